package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// noteAnswers finds the answers in a true link that lack their units. It also gives the
// value that ends a chain to a name in the middle of it, as in "|c| = p = 2.83".
func (n *Notebook) noteAnswers(out *Outcome, r *reading, l *link) {
	for _, t := range l.tests {
		slot, stated := n.Model.Value(t.Claim)
		if lone, _, assigns := t.Assignment(); assigns && isScaledMatrix(l.right) {
			n.learn(lone, Knowledge{Value: n.Model.Point[lone], Stated: true, Reached: out.Verdict == verdict.Correct})
		}
		if !stated || !slices.Contains(n.Model.Sought, slot) {
			continue
		}
		out.Unitless = slices.DeleteFunc(out.Unitless, func(s int32) bool { return s == slot })
		needsUnit := n.Model.Dims != nil && n.Model.Dims[slot].Dimension != unit.Dimension{}
		if needsUnit && len(t.Mentions) == 1 && !t.Expr.Has(expr.Measure) && n.Model.Point[slot] != 0 {
			out.Unitless = append(out.Unitless, slot)
		}
	}
	n.noteNamelessAnswer(out, l)
	if _, right := l.rows[0].Operands(); len(r.links) == 1 || !n.Model.IsValue(n.Model.ForEachRoot(right)[0]) {
		return
	}
	for _, earlier := range r.links {
		if earlier.right == l.right {
			break
		}
		for _, t := range earlier.tests {
			if _, right := t.Expr.Operands(); earlier.chain == l.chain && earlier.left == l.left && earlier.isEquation() {
				if slot, lone := right.Lone(); lone {
					n.learn(slot, Knowledge{Value: n.Model.Point[slot], Stated: true, Reached: out.Verdict == verdict.Correct})
				}
			}
		}
	}
}

// noteNamelessAnswer takes arithmetic that works a sought quantity out, and ends in its unit if it has one,
// for the answer. A chain of conversion factors is written so, with no name before it.
func (n *Notebook) noteNamelessAnswer(out *Outcome, l *link) {
	last := out.Rulings[len(out.Rulings)-1]
	hasUnit := l.right.Op == notation.Measure
	if !isPlainValue(l.right) || last.Expr.Has(expr.Var) || last.Verdict != verdict.Correct {
		return
	}
	_, result := last.Expr.Operands()
	value := n.tape.Eval(result, nil)
	for _, slot := range last.Computed {
		isResult := slices.ContainsFunc(n.Model.Values(slot, n.Model.Point[slot]), func(own float64) bool { return expr.Near(own, value, 2*n.Model.File.Tolerance) })
		inItsUnit := hasUnit && n.Model.measures(l.right.Unit, slot) || !hasUnit && (n.Model.Dims == nil || n.Model.Dims[slot].Dimension == unit.Dimension{})
		if isResult && slices.Contains(n.Model.Sought, slot) && inItsUnit && !n.Model.Quantities[slot].Precision.IsAsked() {
			n.learn(slot, Knowledge{Value: n.Model.Point[slot], Stated: true, Reached: true})
		}
	}
}
