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
// to do, or is about a quantity that must have a form. Then [Notebook.noteForm] decides.
func (n *Notebook) isUnfinished(l *link) bool {
	hasForm := func(row expr.Expr) bool {
		return slices.ContainsFunc(row.Slots(), func(slot int32) bool { return n.Model.Forms[slot] != nil })
	}
	return l.right.Op != notation.Piecewise && l.right.Contains((*notation.Node).IsCalculus) || n.Model.Forms != nil && slices.ContainsFunc(l.rows, hasForm)
}

// formed returns the sought quantity that a true link gives in the form that is asked for, if there is one.
func (n *Notebook) formed(c *Claim, l *link, b *budget.Budget) (slot int32, ok bool) {
	m := n.Model
	if m.Forms == nil || l.right.Contains((*notation.Node).IsCalculus) {
		return 0, false
	}
	unknowns := slices.DeleteFunc(c.Expr.Slots(), func(slot int32) bool { return m.Quantities[slot].Role != problem.Unknown })
	if len(unknowns) != 1 || m.Forms[unknowns[0]] == nil {
		return 0, false
	}
	left, _, _ := n.writeOut(l.left, view{}) // the link has rows
	name, _ := m.TermOf(left, nil)           // nil if it is no term
	if value, _ := m.TermOf(l.right, nil); name != nil && value != nil {
		return unknowns[0], m.Forms[unknowns[0]].Fits(b, term.New(term.Equal, name, value))
	}
	return 0, false
}

// unlessBareForm finds no work in an answer such as 3x - y = 5 that comes before any line about its quantity,
// unless the student has worked out the unknowns that its numbers stand for.
func (n *Notebook) unlessBareForm(f Finding, c *Claim, l *link, b *budget.Budget) Finding {
	slot, ok := n.formed(c, l, b)
	isGiven := func(slot int32) bool { return n.Model.Quantities[slot].Role == problem.Given }
	isNew := func(slot int32) bool {
		return !slices.ContainsFunc(n.Entries, func(e Entry) bool { return e.Verdict == verdict.Correct && e.Mentioned(slot) })
	}
	if _, isValue := n.Model.Value(c); !ok || isValue || slices.ContainsFunc(c.Mentions, isGiven) || !isNew(slot) {
		return f
	}
	if used := slices.DeleteFunc(slices.Clone(f.Held), isGiven); len(used) > 0 && !slices.ContainsFunc(used, isNew) {
		return f
	}
	return Finding{Verdict: verdict.Unsupported, Code: BareValue}
}

// noteForm takes a true link for the answer if it has the form that is asked for.
func (n *Notebook) noteForm(r Ruling, l *link, b *budget.Budget) {
	if slot, ok := n.formed(r.Claim, l, b); ok {
		n.Learn(slot, Knowledge{Stated: true, Reached: r.Verdict == verdict.Correct})
	}
}
