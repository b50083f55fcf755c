package task

import (
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/term"
)

var asCombination = anywhere(`as a linear combination of|в виде линейной комбинации`)

// parseCombination reads "write b as a linear combination of u, v" as the equation for the weights c₁ and c₂.
// It returns nil and no error if the line is none.
func parseCombination(line piece, givens []string) (*Task, error) {
	verb, ok := line.find(vagueVerb)
	if !ok {
		return nil, nil
	}
	phrase, ok := line.find(asCombination)
	if !ok {
		return nil, nil
	}
	t := &Task{Verb: Solve, Where: term.True, Decimals: -1}
	list, clauses := split(piece{line.line, phrase.to, line.to})
	target, err := t.readOperand(piece{line.line, verb.to, phrase.from})
	if err != nil {
		return nil, err
	}
	var terms []*term.Term
	for i, p := range list.withoutFiller().operands() {
		vector, err := t.readOperand(p)
		if err != nil {
			return nil, err
		}
		t.Unknowns = append(t.Unknowns, "c_"+strconv.Itoa(i+1))
		terms = append(terms, term.Product(term.Letter(t.Unknowns[i]), vector))
	}
	t.Subject = term.New(term.Equal, term.Sum(terms...), target)
	for _, c := range clauses {
		if err := t.readClause(c); err != nil {
			return nil, err
		}
	}
	if err := t.countUnknowns(list); err != nil {
		return nil, err
	}
	return t.checked(line.trimmed(), givens)
}
