package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A World is the values that a student would get by trusting some equations, right or wrong.
type World struct {
	Point   []float64
	Trusted []*Claim // the trusted equations that the values rest on
	Rows    []int    // the author's rows that they rest on too
}

// Suppose returns the world in which a claim's unknowns take the values that the
// trusted equations give them. An earlier equation wins over a later one, and the
// author's rows, but for those to skip, fill the gaps. It returns nil if no trusted
// equation bears on the claim, or they cannot be solved.
func (m *Model) Suppose(about *Claim, trusted []*Claim, skip func(row int) bool, budget *Budget) *World {
	free := func(slot int32) bool { return m.Quantities[slot].Role == problem.Unknown }
	if !budget.Spend(len(trusted) + len(m.Rows)) {
		return nil
	}
	slope := func(member int) linear.Vector {
		if member < len(trusted) {
			return trusted[member].Slope
		}
		return m.Slopes[member-len(trusted)]
	}
	var span linear.Span
	for i := range trusted {
		span.Add(i, slope(i), free, m.Size)
	}
	for _, row := range m.nearestRows(about, trusted) {
		if !skip(row) && budget.Spend(len(span.Members)) {
			span.Add(len(trusted)+row, m.Slopes[row], free, m.Size)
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
	w := &World{Point: slices.Clone(m.Point)}
	var equations []linear.Equation
	span.Reset()
	for _, member := range members {
		switch {
		case !span.Add(member, slope(member), free, m.Size):
		case member < len(trusted):
			w.Trusted, equations = append(w.Trusted, trusted[member]), append(equations, linear.Equation{Expr: trusted[member].Expr})
		default:
			row := member - len(trusted)
			w.Rows, equations = append(w.Rows, row), append(equations, linear.Equation{Expr: m.Rows[row].Expr})
		}
	}
	if !budget.Spend(len(equations)*len(equations)) || !new(linear.Newton).Solve(equations, span.Pivots, w.Point, m.Size) {
		return nil
	}
	return w
}

// nearestRows orders the author's rows for a world. First come those that give the
// claim's unknowns straight from what is trusted, since of two alternative formulas
// that is the one which the student used. The rest follow as the problem is solved.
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
	return append(rows, m.Order...)
}

// carriedOn reports whether a claim that is false at the solution point is rightly
// computed from the student's accepted, rounded values. If so it is moved to its frame.
func (n *Notebook) carriedOn(c *Claim, answer *unit.Unit, budget *Budget) bool {
	if !slices.ContainsFunc(n.Entries, func(e Entry) bool { return e.Verdict > Incorrect && e.Slack > 0 }) || !c.Expr.Has(expr.Num) {
		return false
	}
	n.Examine(c, &n.tape)
	var trusted []*Claim
	for _, e := range slices.Backward(n.Entries) {
		// A value may not vouch for the next of the same quantity, or it could drift for ever.
		if e.Verdict > Incorrect && !(e.Value && c.Mentioned(e.Mentions[0])) {
			trusted = append(trusted, e.Claim)
		}
	}
	w := n.Suppose(c, trusted, func(int) bool { return false }, budget)
	return w != nil && n.InSomeFrame(c, answer, func(c *Claim) bool { return n.HoldsAt(c, w.Point, &n.tape) })
}
