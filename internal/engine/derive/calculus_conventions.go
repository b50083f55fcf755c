package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// withCalculusConventions adds what textbooks take for granted: that x lies between the limits of its
// integral, and that where there are none, the letters under a root such as √(x² - a²) are positive.
func withCalculusConventions(t *task.Task) *task.Task {
	whole, other := t.Subject, *t
	if whole.Op != term.Integral {
		return t
	}
	var positive []string
	if whole.Body().Contains(isRootOfSquares) && !whole.Has(term.Abs) {
		positive = term.Letters(whole)
	}
	conditions := []*term.Term{t.Where}
	for _, letter := range slices.DeleteFunc(positive, func(letter string) bool { return t.Where.Mentions(letter) }) {
		conditions = append(conditions, term.New(term.Greater, term.Letter(letter), term.Int(0)))
	}
	if bounds := whole.Bounds(); len(bounds) == 2 && bounds[0].Float(nil) < bounds[1].Float(nil) {
		for i, op := range []term.Op{term.Greater, term.Less} {
			if !bounds[i].Has(term.Infinity) {
				conditions = append(conditions, term.New(op, term.Letter(whole.Variable()), bounds[i]))
			}
		}
	}
	if other.Where = term.All(conditions...); calculus.Ratio(whole.Body(), whole.Body(), whole.Variable()) == nil || !isDefinedSomewhere(whole.Body(), other.Where) {
		return t
	}
	return &other
}

func isRootOfSquares(t *term.Term) bool {
	isRoot := t.Calls(notation.Sqrt) || t.Op == term.Pow && t.Args[1].Rat() != nil && !t.Args[1].Rat().IsInt()
	return isRoot && t.Args[0].Op == term.Add && t.Args[0].Has(term.Pow)
}

// isDefinedSomewhere reports whether an expression seems to have a value at some point that meets a condition.
func isDefinedSomewhere(t, where *term.Term) bool {
	probe := move.NewProbe(&task.Task{Subject: t, Where: where})
	return probe.Equal(t, t)
}

// withConstant adds the constant of integration to one of the tutor's lines that has no integral left.
func withConstant(j *judging, line *term.Term) *term.Term {
	if line.IsStatement() || !calculus.HasIndefinite(j.task.Subject) || calculus.HasOperator(line) || j.task.Subject.Mentions(rule.Constant) {
		return line
	}
	return term.Sum(line, term.Letter(rule.Constant))
}
