package recipe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func firstTerms(m *maker) {
	definition := m.formulas[0]
	if definition.Op != term.Equal {
		definition = equal(term.Letter("a_"+m.x.Name), definition)
	}
	n, _ := m.numbers[0].Int()
	if !m.need(task.IsDefinition(definition) && definition.Args[0].Op == term.Symbol && n > 0 && n <= maxStrips, notOfKind) {
		return
	}
	stem, _, _ := strings.Cut(definition.Args[0].Name, "_")
	m.formulas = []*term.Term{definition}
	for i := range n {
		m.formulas = append(m.formulas, term.Letter(stem+"_"+strconv.Itoa(i+1)))
	}
	values(m)
}

// progression finds a term of an arithmetic or a geometric sequence from its first few, or the formula for them all.
func progression(m *maker) {
	terms, n, index := m.numbers, term.Letter("n"), "n"
	place := n
	if last := len(terms) - 1; m.asks("term") {
		terms, place, index = terms[:last], terms[last], terms[last].String()
	}
	fits := func(general *term.Term) bool {
		return !slices.ContainsFunc(terms, func(t *term.Term) bool {
			return !agree(general.Float(pointWith("n", float64(slices.Index(terms, t)+1))), t.Float(nil))
		})
	}
	change := m.value(Working, "common-difference", minus(terms[1], terms[0]), letters("d")...).given()
	general := term.Sum(terms[0], term.Product(minus(n, one), change.Value))
	if !fits(general) {
		m.Stages = nil
		change = m.value(Working, "common-ratio", over(terms[1], terms[0]), letters("r q")...).given()
		general = term.Product(terms[0], term.Power(change.Value, minus(n, one)))
	}
	m.need(len(terms) > 2 && fits(general), "recipe.no-progression")
	m.let("a", terms[0])
	var heads []*term.Term
	for _, stem := range []string{"a_", "u_", "b_"} {
		m.functions[stem], heads = function{"n", general}, append(heads, term.Letter(stem+index))
	}
	if place != n {
		heads = append(heads, term.Letter("a_n"))
		m.Notes = []*term.Term{equal(n, place)}
	}
	answer := m.value(Answer, "term-formula", general.Substitute("n", place), heads...).after(change)
	if simple := m.simplest(general); place != n { // the formula for all the terms may be found first
		answer.after(m.test(Spare, "term-formula", func(line *term.Term) bool {
			return line.Op == term.Equal && term.Tidy(line.Args[1]).Key() == term.Tidy(simple).Key()
		}))
	}
}
