package trace

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem/problemtest"
)

const (
	square = `
quantities: {a: , b: , c: , s: }
given: {a: 7, b: 4}
find: s
formulas: {difference: c = a - b, square: s = c^2}`
	shortcut = `
quantities: {a: , b: , c: , s: }
given: {a: 7, b: 4}
find: s
formulas: {difference: c = a - b, square: s = c^2, direct: s = (a - b)^2}`
	cell = `
quantities: {E: , r: , R: , S: , I: , J: }
given: {R: 4.5, S: 12, I: 0.8, J: 0.35}
find: E
formulas: {first: E = I*(R + r), second: E = J*(S + r)}`
	stated = `
quantities: {x: , y: }
find: [x, y]
stated: [x + y = 10, 2x - 3y = 5]`
	fall = `
quantities: {g: , h: , t: {where: t > 0}, v: }
given: {g: any, h: any}
find: v
formulas: {height: h = g*t^2/2, speed: v = g*t}`
	letters = `
quantities: {a: , b: , p: , q: }
given: {a: any, b: any}
find: q
formulas: {sum: p = a + b, product: q = p*a}`
)

// Each case is some lines, the rule that decides the last, and the formulas that it shows.
var ruleCases = []struct{ problem, lines, rule, shows string }{
	{stated, "x + y = 10", "copy", ""},
	{square, "7 - 4 = 3", "formula-in-givens", "difference"},
	{square, "a + b = 11", "givens-alone", ""},
	{stated, "y = 3 | 2x - 9 = 5", "trial", ""},
	{stated, "2x = 20 - 2y", "algebra-on-stated", ""},
	{letters, "q = a^2 + a b | q = a (a + b)", "own-work", ""},
	{letters, "q = a^2 + a b | p = a + b | q = a (a + b)", "answer-rearranged", ""},
	{shortcut, "s = (a - b)^2 | s = 3^2", "tidying", ""},
	{square, "s = (a - b)^2", "formulas", "difference square"},
	{square, "s = (a - 4)^2", "formulas", "difference square"},
	{square, "s = (7 - 4)^2", "formulas", "difference square"},
	{square, "s = (7 - 4)^2 | s = 9", "own-work", ""},
	{fall, "v = sqrt(2gh)", "standard-law", "height speed"},
	{cell, "E = 4.667*I/0.8", "fitted", ""},
	{cell, "E = 5.833 I", "fitted", ""},
	{cell, "E = 5.833*0.8", "fitted", ""},
	{cell, "r = 1.333 | E = 5.833 I", "formulas", "first"},
	{square, "c = 3 + a - 7", "fitted", ""},
	{square, "c = a - 4", "formulas", "difference"},
	{square, "s = 9", "bare-value", ""},
	{square, "s = 9 + 0", "accident", ""},
	{square, "s = a + 2", "accident", ""},
}

// recorder notes what the tracer said last.
type recorder struct {
	*Tracer
	finding judge.Finding
	rule    string
}

func (r *recorder) Trace(c *judge.Claim, notes *judge.Notebook, b *budget.Budget) judge.Finding {
	r.finding, r.rule = r.trace(c, notes, b)
	return r.finding
}

func TestRules(t *testing.T) {
	for _, c := range ruleCases {
		m := judge.NewModel(problemtest.Variant(t, c.problem))
		r := &recorder{Tracer: New(m)}
		notes := judge.NewNotebook(m, r)
		for line := range strings.SplitSeq(c.lines, " | ") {
			notes.Judge(line, budget.New(t.Context(), judge.Operations))
		}
		if shows := problemtest.IDs(m.Variant, r.finding.Formulas); r.rule != c.rule || shows != c.shows {
			t.Errorf("%s: rule %s shows %q, want %s and %q", c.lines, r.rule, shows, c.rule, c.shows)
		}
	}
}

func TestASpentBudgetIsUndecided(t *testing.T) {
	m := judge.NewModel(problemtest.Variant(t, square))
	r := &recorder{Tracer: New(m)}
	judge.NewNotebook(m, r).Judge("s = (a - b)^2", budget.New(t.Context(), 1))
	if r.rule != "undecided" {
		t.Errorf("the rule is %s", r.rule)
	}
}
