package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// This file deals with what a line says beside its step: a formula that it quotes, a proviso, or a conclusion.

// withoutSome returns a list of statements without those that a test picks, unless it picks them all.
func withoutSome(t *term.Term, picks func(*term.Term) bool) *term.Term {
	if t.Op != term.And || t.Chained {
		return t
	}
	all := listedChains(t)
	if rest := slices.DeleteFunc(slices.Clone(all), picks); len(rest) > 0 && len(rest) < len(all) {
		return term.All(rest...)
	}
	return t
}

// withoutQuoted takes off a line the general formula that it uses: by log a + log b = log ab, log(2x) = 1.
func (j *judging) withoutQuoted(t *term.Term) *term.Term {
	return withoutSome(t, func(c *term.Term) bool {
		return len(j.newLetters(c)) > 0 && c.Op == term.Equal && c.Args[0].Op != term.Symbol && j.quotesFormula(c)
	})
}

// withoutProvisos takes off a line the values of a parameter that it leaves out, as the task itself does: if k ≠ 1, y = 1/(k - 1).
func (j *judging) withoutProvisos(t *term.Term) *term.Term {
	return withoutSome(t, func(c *term.Term) bool {
		return c.Op == term.NotEqual && !c.IsConstant() && !j.meaningOf(c).Mentions(j.task.Unknowns...) && len(j.newLetters(c)) == 0
	})
}

// withConclusion adds to the ruling on a line's statements the expression that it ends with, if that is a step forward:
// "putting x = 4 gives 1/4". If it is not, it may be the value of anything.
func (j *judging) withConclusion(r ruling) ruling {
	if r.verdict != verdict.Correct || j.line == nil || j.line.Conclusion == "" {
		return r
	}
	tried := *j
	tried.sheet, tried.skipSlips = j.clone(), true
	next := tried.judge(j.line.Conclusion)
	if next.code != Move {
		return r
	}
	line := *j.line
	line.Chains = slices.Concat(line.Chains, tried.line.Chains)
	j.sheet, j.line = tried.sheet, &line
	return r.and(next)
}

// stepsIn returns the equations of a list in one unknown, if each is the one before in another form: 2x = 4, x = 2.
func (j *judging) stepsIn(t *term.Term) []*term.Term {
	if j.task.Verb != task.Solve || t.Op != term.And || t.Chained || len(j.newLetters(t)) > 0 || len(term.Letters(j.meaningOf(t))) != 1 {
		return nil
	}
	steps := listedChains(t)
	for i, step := range steps {
		meaning := j.meaningOf(step)
		if !meaning.Has(term.Equal) || !meaning.Mentions(j.task.Unknowns...) || i > 0 && j.main[0].compare(j.budget, j.meaningOf(steps[i-1]), meaning) != equiv.Same {
			return nil
		}
	}
	return steps
}

// paired reads "x = 3 gives y = 4 and x = -4 gives y = -3", whose middle stretch ends one solution and begins another.
func (j *judging) paired(stretches []*term.Term) []*term.Term {
	if len(stretches) != 3 || !j.main[0].isSystem() || stretches[1].Op != term.And || len(stretches[1].Args) != 2 {
		return stretches
	}
	first, second := stretches[0], stretches[1].Args[1]
	if !j.givesValue(first) || !j.givesValue(second) || !term.Same(first.Args[0], second.Args[0]) {
		return stretches
	}
	return []*term.Term{term.Any(first, second), term.Any(term.All(first, stretches[1].Args[0]), term.All(second, stretches[2]))}
}

// notesRow reports whether a stretch works out one row on the side: R_3 - 2R_1 = (0, 1, 2). The matrix that it goes into is checked.
func (j *judging) notesRow(t *term.Term) bool {
	sides := sidesOf(t)
	return sides != nil && matrix.IsLiteral(sides[len(sides)-1]) && slices.ContainsFunc(j.freeLetters(sides[0]), func(letter string) bool { return stemOf(letter) == "R" && letter != "R" })
}
