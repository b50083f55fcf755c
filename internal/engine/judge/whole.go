package judge

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// Where a formula rounds to a whole number, students write the value before rounding under the same name:
// n = 201/48 = 4.19, so n = 5.

// A wholeNumber is a quantity that a formula rounds up or down.
type wholeNumber struct {
	slot      int32
	round     notation.Func
	unrounded expr.Expr
	formula   int
}

// wholeNumbers finds the rows of the form n = ceil(x) or n = floor(x).
func (m *Model) wholeNumbers() (all []wholeNumber) {
	for _, row := range m.Rows {
		slot, other, ok := (&Claim{Expr: row.Expr}).Assignment()
		if ok && other.Root().Op == expr.Call && (other.Root().Func == notation.Ceil || other.Root().Func == notation.Floor) {
			all = append(all, wholeNumber{slot, other.Root().Func, other[:len(other)-1], row.Formula})
		}
	}
	return all
}

// beforeRounding reports whether a false claim is true of a whole number before it is rounded, as "n = 201/48" is.
// If so, it becomes a claim about that value.
func (n *Notebook) beforeRounding(c *Claim, l *link) bool {
	_, right := c.Expr.Operands()
	if value := n.tape.Eval(right, n.Model.Point); isPlainNumber(right) && value == math.Trunc(value) {
		return false
	}
	for i, whole := range n.Model.whole {
		exact := Claim{Expr: c.Expr.Substitute(map[int32]expr.Expr{whole.slot: whole.unrounded}), Approximate: c.Approximate}
		if c.Expr.Count(whole.slot) > 0 && n.Model.InSomeFrame(&exact, l.answer, func(c *Claim) bool { return n.Model.Holds(c, &n.tape) }) {
			*c, l.unrounded = exact, &n.Model.whole[i]
			return true
		}
	}
	return false
}

// isNearlyWhole reports whether a claim gives one of the whole numbers a value that only the tolerance makes true.
func (n *Notebook) isNearlyWhole(c *Claim) bool {
	if n.Model.whole == nil {
		return false
	}
	slot, _, assigns := c.Assignment()
	return assigns && slices.ContainsFunc(n.Model.whole, func(whole wholeNumber) bool { return whole.slot == slot }) && !n.tape.Residual(c.Expr, n.Model.Point).Zero()
}

// keepsToWhole reports whether such a claim is true after all: 384.2 is the value before rounding, but 384 is not 385.
func (n *Notebook) keepsToWhole(c *Claim, l *link, budget *budget.Budget) bool {
	_, value, _ := c.Assignment()
	if number := n.tape.Eval(value, n.Model.Point); !isPlainNumber(value) || number != math.Trunc(number) {
		n.beforeRounding(c, l)
		return true
	}
	c.Strict = true
	return n.Model.Holds(c, &n.tape) || n.carriedOn(c, l.answer, budget) || n.byTables(c, l.answer, budget)
}

// traceUnrounded traces such a claim. It shows what it would with the rounding written, but for the rounding itself.
func (n *Notebook) traceUnrounded(c *Claim, l *link, budget *budget.Budget) Finding {
	_, right := c.Expr.Operands()
	if isPlainNumber(right) {
		if c.EndsChain || n.workingOf(right) != nil {
			return Finding{Verdict: verdict.Correct, Code: OwnWork}
		}
		return Finding{Verdict: verdict.Unsupported, Code: BareValue}
	}
	whole := l.unrounded
	rounded := &Claim{Expr: expr.Binary(expr.Sub, expr.Variable(whole.slot), expr.Apply(whole.round, right)), Frame: c.Frame}
	if l.left.Op != notation.Symbol || !n.Model.Holds(rounded, &n.tape) {
		return n.method.Trace(c, n, budget)
	}
	n.Model.Examine(rounded, &n.tape)
	rounded.Slack = max(rounded.Slack, c.Slack) // its numbers are no less rounded for its holding exactly
	f := n.trace(rounded, &link{left: l.left, right: l.right}, budget)
	if f.Formulas = slices.DeleteFunc(slices.Clone(f.Formulas), func(formula int) bool { return formula == whole.formula }); f.Verdict == verdict.Correct {
		n.noteWorking(right)
	}
	f.Computed = slices.DeleteFunc(slices.Clone(f.Computed), func(slot int32) bool { return slot == whole.slot })
	return f
}

// roundedWorking returns the working that a claim rounds to a whole number, with the rounding written, or nil.
func (n *Notebook) roundedWorking(c *Claim) expr.Expr {
	slot, value, assigns := c.Assignment()
	i := slices.IndexFunc(n.Model.whole, func(whole wholeNumber) bool { return whole.slot == slot })
	if !assigns || i < 0 || !isPlainNumber(value) {
		return nil
	}
	exact := n.tape.Eval(n.Model.whole[i].unrounded, n.Model.Point)
	for _, w := range slices.Backward(n.workings) {
		if expr.Near(w.value, exact, n.Model.File.Tolerance) && !n.lacksSome(w.expr) {
			return expr.Apply(n.Model.whole[i].round, w.expr)
		}
	}
	return nil
}

// roundsOwnName takes "x = 5" for the rounding of a name that the student defined as 4.19, if the problem rounds that way.
func (r *resolver) roundsOwnName(chain notation.Chain) bool {
	n, name := r.notes, subjectOf(chain)
	m := n.own.meanings[name]
	if m.role != defined || !m.value.IsScalar() || chain.Sides[1].Op != notation.Number {
		return false
	}
	for _, row := range n.Model.Rows {
		for i, in := range row.Expr {
			if in.Op != expr.Call || in.Func != notation.Ceil && in.Func != notation.Floor {
				continue
			}
			own, whole := n.Model.ForEachRoot(m.value.Cells[0])[0], n.tape.Eval(row.At(i), n.Model.Point)
			if whole == chain.Sides[1].Number.Value && expr.Near(n.tape.Eval(own, n.Model.Point), n.tape.Eval(row.At(i-1), n.Model.Point), n.Model.File.Tolerance) {
				m.value = expr.Scalar(expr.Apply(in.Func, own))
				n.own.give(name, m)
				r.result.defines = append(r.result.defines, name)
				return true
			}
		}
	}
	return false
}

// roundsArithmetic reports whether a chain in numbers alone ends by rounding one of the problem's whole numbers.
func (r *resolver) roundsArithmetic(chain notation.Chain) bool {
	n, last := r.notes, len(chain.Sides)-1
	if len(n.Model.whole) == 0 || last < 2 || chain.Sides[0] == nil || chain.Sides[last].Op != notation.Number || len(lineOf(chain).Names()) > 0 {
		return false
	}
	before, whole := chain.Sides[last-1].Number.Value, chain.Sides[last].Number.Value
	return whole == math.Trunc(whole) && math.Abs(whole-before) < 1 && slices.ContainsFunc(n.Model.whole, func(w wholeNumber) bool {
		return expr.Near(n.tape.Eval(w.unrounded, n.Model.Point), before, n.Model.File.Tolerance)
	})
}
