package task

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// This file reads the tasks that ask for the values of a parameter:
//
//	for which values of k does x + 2y = 3, 2x + ky = 5 have no solution?
//	find k so that [1, k; k, 4] is singular

// countWords are those for how many solutions a system has.
var countWords = map[matrix.Count]*lazyregexp.Regexp{
	matrix.NoSolution:    anywhere(`no solutions?|inconsistent|не имеет решени[йя]|решений нет|нет решений|несовместна`),
	matrix.OneSolution:   anywhere(`(?:an? )?unique solution|(?:exactly|only) one solution|(?:единственное|ровно одно) решение`),
	matrix.ManySolutions: anywhere(`infinitely many(?: solutions)?|infinite (?:number of )?solutions|бесконечно много(?: решений)?|бесконечное множество решений`),
}

// counts are what each goal about a parameter asks for.
var counts = map[Sought]matrix.Count{NoSolution: matrix.NoSolution, OneSolution: matrix.OneSolution, ManySolutions: matrix.ManySolutions}

// Count returns how many solutions a goal wants its system to have, or 0 if it is not about a parameter.
func (g Goal) Count() matrix.Count { return counts[g.Sought] }

// CountsSaid returns the numbers of solutions that a line of working speaks of, and the line with a mere word for each.
func CountsSaid(line string) (said []matrix.Count, rest string) {
	for count := matrix.NoSolution; count <= matrix.ManySolutions; count++ {
		if words, ok := (piece{line, 0, len(line)}).find(countWords[count]); ok {
			line = words.blanked()
			said, line = append(said, count), line[:words.from]+" ok"+line[words.from+len(" ok"):]
		}
	}
	return said, line
}

var (
	// whichValues opens such a task. Its group is the parameter.
	whichValues = spaced(`(?:for (?:which|what)(?: values?(?:\(s\))? of)?|(?:find|determine)(?: all)?(?: the)?(?: values?(?:\(s\))? of)?|` +
		`при как(?:их|ом)(?: значени(?:ях|и))?|най(?:ди|дите|ти)(?: все)? значени[ея])(?: the parameter| параметра)? (` + aLetter + `),? ` +
		`(?:(?:for which|such that|so that|if|does|is|will|при котор(?:ых|ом)) )?(?:the )?(?:following )?(?:(?:system(?: of equations)?|matrix|система(?: уравнений)?|матрица):? )?`)
	verbOfHaving = lazyregexp.New(`(?i)((?:\s(?:has|have|is|be|имеет|является))?\s*)$`)
	singular     = anywhere(`singular|not invertible|non-?invertible|no inverse|вырожден(?:а|н(?:ая|ой))|необратима|не имеет обратной`)
	invertible   = anywhere(`non-?singular|invertible|an inverse|невырожден(?:а|н(?:ая|ой))|обратима`)
)

// parseParameter reads such a task. It returns nil and no error if the line is none.
func parseParameter(line piece, givens []string) (*Task, error) {
	at := whichValues.FindStringSubmatchIndex(line.text())
	if at == nil {
		return nil, nil
	}
	letters, rest := line.part(at[2], at[3]).letters(), piece{line.line, line.from + at[1], line.to}
	t := &Task{Verb: Find, Where: term.True, Decimals: -1}
	// about reads what stands before a property that ends the line.
	about := func(property *lazyregexp.Regexp) (operand *term.Term, found bool, err error) {
		words, ok := rest.find(property)
		if !ok || len(letters) != 1 || aWord.MatchString(rest.line[words.to:rest.to]) {
			return nil, false, nil
		}
		subject := piece{rest.line, rest.from, words.from}
		verb, _ := subject.find(verbOfHaving)
		subject.to = verb.from
		operand, err = t.readOperand(subject)
		return operand, true, err
	}
	for _, sought := range []Sought{NoSolution, OneSolution, ManySolutions} {
		if system, found, err := about(countWords[counts[sought]]); err != nil {
			return nil, err
		} else if found {
			t.Goals = []Goal{{Sought: sought, Unknown: letters[0], written: []*term.Term{system}}}
			return t.checked(line.trimmed(), givens)
		}
	}
	for i, property := range []*lazyregexp.Regexp{singular, invertible} {
		if m, found, err := about(property); err != nil {
			return nil, err
		} else if found && t.writtenOut(m).Mentions(letters...) {
			t.Verb, t.Unknowns, t.Subject = Solve, letters, term.New([]term.Op{term.Equal, term.NotEqual}[i], determinantOf(t.writtenOut(m)), term.Int(0))
			return t.checked(line.trimmed(), givens)
		}
	}
	return nil, nil
}

// hasSpecialValues returns the need of a goal about a parameter: some values give the system so many solutions, and others do not.
func hasSpecialValues(count matrix.Count) need {
	return func(o operandValues) string {
		if !slices.Equal(term.Letters(o.of.Term()), []string{o.unknown}) || o.of.Width() < 2 {
			return "matrix.needs-parameter"
		}
		special, _ := o.SpecialValues(o.of, o.unknown)
		usually := o.Count(o.of) == count
		return unless(slices.ContainsFunc(special, func(value matrix.Number) bool {
			return o.Count(o.With(o.of, o.unknown, value)) == count != usually
		}), "matrix.needs-special-values")
	}
}
