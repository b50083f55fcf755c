package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A dozen answers to "x > 5", "x > 7" and so on would give x to three digits. So a comparison
// that could narrow down a value which the student lacks is not tested at all: then neither its
// verdict, nor its reading, nor what becomes of the rest of its line can depend on its truth.

// probes reports whether a comparison could narrow down a value that the student lacks.
func (n *Notebook) probes(row expr.Expr, relation notation.Relation) bool {
	lacking := slices.DeleteFunc(row.Slots(), func(slot int32) bool { return !n.lacksUnknown(slot) })
	if len(lacking) == 0 || n.asksOnlyOrder(row) && !slices.ContainsFunc(lacking, n.Model.decidesChoice) {
		return false
	}
	return !n.isBound(row, relation, lacking) && !n.isCritical(row, lacking) && !n.determines(lacking)
}

// decidesChoice reports whether it depends on a quantity which options are right. Even its order would then give an answer away.
func (m *Model) decidesChoice(slot int32) bool {
	return slices.ContainsFunc(m.File.Choices(), func(c *spec.Choice) bool { return slices.Contains(m.Choice(c).Uses, slot) })
}

func (n *Notebook) lacksUnknown(slot int32) bool {
	return n.Model.Quantities[slot].Role == problem.Unknown && !n.Has(slot)
}

// comparisonFinding is what is said of a comparison that is true, or was not tested.
func comparisonFinding(l *link) Finding {
	if slices.ContainsFunc(l.tests, func(t test) bool { return t.untested }) {
		return Finding{Verdict: verdict.Unsupported, Code: Inequality}
	}
	return Finding{Verdict: verdict.Correct, Code: Inequality}
}

// asksOnlyOrder reports whether a comparison has no number that could be varied. It asks for
// the sign of a product or of a part of a formula, or which of some names is the larger.
func (n *Notebook) asksOnlyOrder(row expr.Expr) bool {
	isZero := func(e expr.Expr) bool { return len(e.Bare()) == 1 && e[0].Op == expr.Num && e[0].Value == 0 }
	side, other := row.Operands()
	if isZero(side) {
		side, other = other, side
	}
	if isZero(other) {
		x := n.Model.RandomPoint()
		value := n.tape.Eval(side, x)
		isPiece := func(piece expr.Expr) bool { return expr.Near(n.tape.Eval(piece, x), value, expr.Same) }
		if !side.Has(expr.Add) && !side.Has(expr.Sub) && !side.Has(expr.Call) && !side.Has(expr.Min) && !side.Has(expr.Max) || slices.ContainsFunc(n.Model.Pieces(), isPiece) {
			return true
		}
	}
	for i, in := range row {
		isSquare := in.Value == 2 && row[i+1].Op == expr.Pow
		if in.Op == expr.Const || in.Op == expr.Num && in.Value != 0 && !isSquare || in.Op == expr.Var && row.Count(in.Slot) > 1 {
			return false
		}
	}
	return true
}

// isBound reports whether the problem's conditions give a comparison: they rule out a value just on its false side.
func (n *Notebook) isBound(row expr.Expr, relation notation.Relation, lacking []int32) bool {
	m, slot := n.Model, lacking[0]
	if inOwnUnits := m.InFrame(row, Frame{declared: true}); inOwnUnits != nil && hasBareNumber(row) && !row.Has(expr.Const) {
		row = inOwnUnits
	}
	limits := expr.Isolate(row, slot)
	if len(lacking) > 1 || len(limits) != 1 || !problem.Compare(n.tape.Residual(row, m.Point), relation) {
		return false
	}
	x := slices.Clone(m.Point)
	limit := n.tape.Eval(limits[0].Expr, x)
	if x[slot] = limit; relation != notation.NotEqual {
		x[slot] += (limit - m.Point[slot]) * 1e-6
	}
	return m.Excludes(slot, x)
}

// isCritical reports whether a comparison turns where a part of a stated equation vanishes,
// as those for its domain and its cases do: x ≥ 2 for √(x - 2), and x < 3 for |x - 3|.
func (n *Notebook) isCritical(row expr.Expr, lacking []int32) bool {
	m, slot := n.Model, lacking[0]
	if len(lacking) > 1 || len(m.Stated) == 0 {
		return false
	}
	x := slices.Clone(m.Point)
	if !new(linear.Newton).Solve([]linear.Equation{{Expr: row}}, lacking, x, m.Size) || expr.Near(x[slot], m.Point[slot], expr.Same) {
		return false
	}
	return slices.ContainsFunc(m.Stated, func(e expr.Expr) bool {
		for i := range len(e) - 1 {
			if part := e.At(i); part.Count(slot) > 0 && n.tape.Residual(part, x).Within(expr.Same) {
				return true
			}
		}
		return false
	})
}

// determines reports whether the student's own equations fix some quantities.
func (n *Notebook) determines(slots []int32) bool {
	var span linear.Span
	for i, e := range n.Entries {
		if e.Verdict == verdict.Correct {
			span.Add(i, e.Slope, n.lacksUnknown, n.Model.Size)
		}
	}
	return !slices.ContainsFunc(slots, func(slot int32) bool {
		_, whole := span.Express(linear.Vector{{Column: slot, Value: 1}}, n.lacksUnknown)
		return !whole
	})
}

// IsUntested reports whether a line has a comparison that was not tested. Nobody else may then say whether it is true.
func (o *Outcome) IsUntested() bool {
	return slices.ContainsFunc(o.Rulings, func(r Ruling) bool { return r.Code == Inequality && r.Verdict == verdict.Unsupported })
}
