package derive

import (
	"slices"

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
	tried.sheet, tried.hasty = j.clone(), true
	next := tried.judge(j.line.Conclusion)
	if next.code != Move {
		return r
	}
	line := *j.line
	line.Chains = slices.Concat(line.Chains, tried.line.Chains)
	j.sheet, j.line = tried.sheet, &line
	return r.and(next)
}
