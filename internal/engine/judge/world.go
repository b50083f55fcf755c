package judge

import (
	"math"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A World is the values that a student would get by trusting some equations, right or wrong.
type World struct {
	Point   []float64 // NaN where the equations have no root
	Trusted []*Claim  // the trusted equations that the values rest on
	Rows    []int     // the author's rows that they rest on too

	equations []linear.Equation
	unknowns  []int32 // as many as the equations
	size      []float64
}

// Suppose returns the world in which a claim's unknowns take the values that the
// trusted equations give them. An earlier equation wins over a later one, and the
// author's rows, but for those to skip, fill the gaps. It returns nil if no trusted
// equation bears on the claim.
func (m *Model) Suppose(about *Claim, trusted []*Claim, skip func(row int) bool, budget *budget.Budget) *World {
	rows, free := m.around(about)
	if !budget.Spend(len(trusted) + min(len(m.Rows), maxAround)) {
		return nil
	}
	slope := func(member int) linear.Vector {
		if member < len(trusted) {
			return trusted[member].Slope
		}
		return m.Slopes[member-len(trusted)]
	}
	// What cancels from the answer, such as a mass, is solved for only when nothing else can be.
	weight := m.Size
	if len(m.Open) > 0 {
		weight = slices.Clone(weight)
		for _, slot := range m.Open {
			weight[slot] *= expr.Same
		}
	}
	span, _ := spans.Get().(*linear.Span)
	defer spans.Put(span)
	span.Reset()
	for i, c := range trusted {
		if slices.ContainsFunc(c.Slope, func(e linear.Entry) bool { return free(e.Column) }) {
			span.Add(i, c.Slope, free, weight)
		}
	}
	for _, row := range append(m.nearestRows(about, trusted), rows...) {
		if !skip(row) && budget.Spend(len(span.Members)) {
			span.Add(len(trusted)+row, m.Slopes[row], free, weight)
		}
	}
	var members []int
	for _, slot := range about.Mentions {
		shares, _ := span.Express(linear.Vector{{Column: slot, Value: 1}}, free)
		for _, share := range shares {
			members = append(members, share.Member)
		}
	}
	slices.Sort(members)
	if members = slices.Compact(members); len(members) == 0 || members[0] >= len(trusted) {
		return nil
	}
	w := &World{size: m.Size}
	span.Reset()
	for _, member := range members {
		switch {
		case !span.Add(member, slope(member), free, weight):
		case member < len(trusted):
			w.Trusted, w.equations = append(w.Trusted, trusted[member]), append(w.equations, linear.Equation{Expr: trusted[member].Expr})
		default:
			row := member - len(trusted)
			w.Rows, w.equations = append(w.Rows, row), append(w.equations, linear.Equation{Expr: m.Rows[row].Expr})
		}
	}
	if !budget.Spend(len(w.equations) * len(w.equations)) {
		return nil
	}
	w.unknowns = slices.Clone(span.Pivots)
	w.Point = w.From(m.Point)
	return w
}

var spans = sync.Pool{New: func() any { return new(linear.Span) }}

// maxAround is the most rows that a world is made from, but for those that its claim's own unknowns are in.
// Elimination is quadratic, and no error is carried through so many formulas without a line between.
const maxAround = 100

// around returns the rows that are nearest to a claim, in the order in which the problem is solved, and
// a test for the unknowns that they may move. Those at the edge, which have other rows too, keep their values.
func (m *Model) around(c *Claim) (rows []int, free func(slot int32) bool) {
	isUnknown := func(slot int32) bool { return m.Quantities[slot].Role == problem.Unknown }
	if len(m.Rows) <= maxAround {
		return m.Order, isUnknown
	}
	inside, taken := make([]bool, len(m.Quantities)), make([]bool, len(m.Rows))
	queue, count := slices.Clone(c.Mentions), 0
	for i := 0; i < len(queue) && (count < maxAround || i < len(c.Mentions)); i++ {
		if slot := queue[i]; isUnknown(slot) && !inside[slot] {
			inside[slot] = true
			for _, row := range m.Quantities[slot].Rows {
				if !taken[row] {
					taken[row], count, queue = true, count+1, append(queue, m.Rows[row].Slots...)
				}
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(m.Order), func(row int) bool { return !taken[row] }), func(slot int32) bool { return inside[slot] }
}

// From returns the world's values for the givens of another point. Equations with one
// unknown left are solved one by one, so that one with no root spoils only what rests on it.
func (w *World) From(start []float64) []float64 {
	var newton linear.Newton
	x, pending, isOpen := slices.Clone(start), slices.Clone(w.equations), make([]bool, len(start))
	for _, slot := range w.unknowns {
		isOpen[slot] = true
	}
	for i := 0; i < len(pending); i++ {
		slot, ok := onlyOneOf(isOpen, pending[i].Expr)
		if !ok {
			continue
		}
		if !newton.Solve(pending[i:i+1], []int32{slot}, x, w.size) {
			x[slot] = nearestRoot(pending[i].Expr, slot, start[slot], x)
		}
		pending, isOpen[slot], i = slices.Delete(pending, i, i+1), false, -1
	}
	open := slices.DeleteFunc(slices.Clone(w.unknowns), func(slot int32) bool { return !isOpen[slot] })
	if !newton.Solve(pending, open, x, w.size) {
		for _, slot := range open {
			x[slot] = math.NaN()
		}
	}
	return x
}

// onlyOneOf returns the one of some quantities that is written in e, if just one is.
func onlyOneOf(among []bool, e expr.Expr) (slot int32, ok bool) {
	for i := range e {
		if in := &e[i]; in.Op == expr.Var && (!ok || in.Slot != slot) && among[in.Slot] {
			if ok {
				return 0, false
			}
			slot, ok = in.Slot, true
		}
	}
	return slot, ok
}

// nearestRoot solves an equation whose root is too far away for Newton's method, or returns NaN.
func nearestRoot(e expr.Expr, slot int32, near float64, x []float64) float64 {
	var tape expr.Tape
	best := math.NaN()
	for _, branch := range expr.Isolate(e, slot) {
		x[slot] = tape.Eval(branch.Expr, x)
		if tape.Residual(e, x).Zero() && (math.IsNaN(best) || math.Abs(x[slot]-near) < math.Abs(best-near)) {
			best = x[slot]
		}
	}
	return best
}

// nearestRows returns the rows that come first in a world: those that give the claim's unknowns
// straight from what is trusted. Of two alternative formulas, that is the one which the student used.
func (m *Model) nearestRows(about *Claim, trusted []*Claim) []int {
	isTrusted := func(slot int32) bool {
		return slices.ContainsFunc(trusted, func(c *Claim) bool { return c.Mentioned(slot) })
	}
	var rows []int
	for _, slot := range about.Mentions {
		if m.Quantities[slot].Role != problem.Unknown {
			continue
		}
		for _, row := range m.Quantities[slot].Rows {
			others := slices.DeleteFunc(slices.Clone(m.Rows[row].Slots), func(s int32) bool { return s == slot || m.Quantities[s].Role != problem.Unknown })
			if len(others) > 0 && !slices.ContainsFunc(others, func(s int32) bool { return !isTrusted(s) }) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// carriedOn reports whether a claim that is false at the solution point is rightly
// computed from the student's accepted, rounded values. If so it is moved to its frame.
func (n *Notebook) carriedOn(c *Claim, answer *unit.Unit, budget *budget.Budget) bool {
	if !slices.ContainsFunc(n.Entries, func(e Entry) bool { return e.Verdict > verdict.Incorrect && e.Slack > 0 }) || !c.Expr.Has(expr.Num) {
		return false
	}
	n.Model.Examine(c, &n.tape)
	var trusted []*Claim
	for _, e := range slices.Backward(n.Entries) {
		// A value may not vouch for the next of the same quantity, or it could drift for ever.
		if e.Verdict > verdict.Incorrect && (!e.Value || !c.Mentioned(e.Mentions[0])) {
			trusted = append(trusted, e.Claim)
		}
	}
	w := n.Model.Suppose(c, trusted, func(int) bool { return false }, budget)
	return w != nil && n.Model.InSomeFrame(c, answer, func(c *Claim) bool { return n.Model.HoldsAt(c, w.Point, &n.tape) })
}
