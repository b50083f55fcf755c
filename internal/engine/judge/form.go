package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// isUnfinished reports whether a link is no answer, whatever it says: it has calculus left
// to do, or is about a quantity that must have a form. Then [Notebook.noteForms] decides.
func (n *Notebook) isUnfinished(l *link) bool {
	hasForm := func(row expr.Expr) bool {
		return slices.ContainsFunc(row.Slots(), func(slot int32) bool { return n.Model.Forms[slot] != nil })
	}
	return l.right.Op != notation.Piecewise && l.right.Contains((*notation.Node).IsCalculus) || n.Model.Forms != nil && slices.ContainsFunc(l.rows, hasForm)
}

// noteForms takes a true link for the answer if it has the form that is asked for.
func (n *Notebook) noteForms(l *link, rulings []Ruling, b *budget.Budget) {
	m := n.Model
	for slot, form := range m.Forms {
		r := rulings[0]
		isOpen := func(other int32) bool { return other != slot && m.Quantities[other].Role == problem.Unknown }
		if !r.Mentioned(slot) || slices.ContainsFunc(r.Expr.Slots(), isOpen) || l.right.Contains((*notation.Node).IsCalculus) {
			continue
		}
		left, _, _ := n.writeOut(l.left, view{}) // the link has rows
		a, _ := m.TermOf(left, nil)              // nil if it is no term
		if c, _ := m.TermOf(l.right, nil); a != nil && c != nil && form.Fits(b, term.New(term.Equal, a, c)) {
			n.learn(slot, Knowledge{Value: m.Point[slot], Stated: true, Reached: r.Verdict == verdict.Correct})
		}
	}
}
