package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
)

// isOwnWork reports whether a claim follows from the student's earlier steps and the givens.
func (w *worker) isOwnWork(c *judge.Claim) bool {
	if len(c.Mentions) == 1 {
		if k, _ := w.notes.Knows(c.Mentions[0]); k.Reached {
			return true
		}
	}
	if c.OwnName && w.statesValue(c) && !slices.ContainsFunc(c.Mentions, w.lacks) {
		return true
	}
	_, ok := w.follows(c, w.premises())
	return ok
}

// fromOwnEquations finds the formula that a student has put their own equations into.
// Once those fix every unknown any true claim follows, so the formula must be in it whole.
func (w *worker) fromOwnEquations(c *judge.Claim) *derivation {
	const recent = 8
	own := w.premises()
	own = own[:min(len(own), recent)]
	var rows []int
	for _, premise := range own {
		for _, slot := range premise.Mentions {
			for _, row := range w.Quantities[slot].Rows {
				if w.lacks(slot) && !slices.Contains(w.notes.Shown, w.Rows[row].Formula) {
					rows = appendNew(rows, row)
				}
			}
		}
	}
	if _, other, assigns := c.Assignment(); assigns && !other.Has(expr.Var) {
		return nil
	}
	for _, row := range rows {
		formula := &judge.Claim{Expr: w.Rows[row].Expr}
		w.Examine(formula, &w.tape)
		shares, ok := w.follows(c, append(slices.Clip(own), formula))
		whole := func(s linear.Share) bool {
			return s.Member == len(own) && expr.Near(math.Abs(s.Factor), 1, 1e-9+c.Slack)
		}
		if ok && len(shares) > 1 && slices.ContainsFunc(shares, whole) {
			return &derivation{rows: []int{row}}
		}
	}
	return nil
}

// premises returns the student's accepted equations, newest first. Their values are not
// among them: a value is a premise only for a quantity that a claim does not mention.
func (w *worker) premises() []*judge.Claim {
	var premises []*judge.Claim
	for _, e := range slices.Backward(w.notes.Entries) {
		if e.Verdict >= judge.Unsupported && !e.Value {
			premises = append(premises, e.Claim)
		}
	}
	return premises
}

// follows reports whether a claim stays true wherever the premises do, with the values
// that the student has held but for those it mentions. It returns how much of each premise it takes.
func (w *worker) follows(c *judge.Claim, premises []*judge.Claim) ([]linear.Share, bool) {
	if len(premises) == 0 {
		return nil, false
	}
	free := func(slot int32) bool { return c.Mentioned(slot) || !w.notes.Has(slot) }
	w.span.Reset()
	for i, premise := range premises {
		if !w.budget.Spend(1 + len(w.span.Members)/4) {
			return nil, false
		}
		w.span.Add(i, slopeOf(premise, free), free, w.Size)
	}
	shares, whole := w.span.Express(c.Slope, free)
	if !whole {
		return nil, false
	}
	p := path{claim: c, bound: w.span.Pivots}
	for _, member := range w.span.Members {
		premise := premises[member]
		// A rounded premise is taken for the true equation that it is nearest to.
		p.equations = append(p.equations, linear.Equation{Expr: premise.Expr, Value: premise.Residual.Value})
		p.slack = max(p.slack, premise.Slack)
		for _, slot := range premise.Mentions {
			if free(slot) && !slices.Contains(p.bound, slot) {
				p.free = appendNew(p.free, slot)
			}
		}
	}
	return shares, w.staysTrue(p)
}

// slopeOf returns the gradient of a premise. At a double root that vanishes, but the premise still fixes its one unknown.
func slopeOf(premise *judge.Claim, free func(int32) bool) linear.Vector {
	if slices.ContainsFunc(premise.Slope, func(e linear.Entry) bool { return free(e.Column) }) {
		return premise.Slope
	}
	var pin linear.Vector
	for _, slot := range premise.Mentions {
		if free(slot) {
			pin = append(pin, linear.Entry{Column: slot, Value: 1, Error: expr.Exact})
		}
	}
	if len(pin) != 1 || premise.Expr.Count(pin[0].Column) == 1 && !premise.Expr.Has(expr.Pow) {
		return nil
	}
	return pin
}
