package trace

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// isOwnWork reports whether a claim follows from the student's earlier steps and the givens.
func (w *worker) isOwnWork(c *judge.Claim) bool {
	if len(c.Mentions) == 1 {
		if k, _ := w.notes.Knows(c.Mentions[0]); k.Reached {
			return true
		}
	}
	if givesOwnNameNumbers(c) && !slices.ContainsFunc(c.Mentions, w.lacks) {
		return true
	}
	_, ok := w.follows(c, w.premises())
	return ok
}

// givesOwnNameNumbers reports whether a claim is "name = numbers", with a name that is not the problem's.
func givesOwnNameNumbers(c *judge.Claim) bool {
	_, numbers := c.Expr.Operands()
	return c.OwnName && !numbers.Has(expr.Var)
}

// fromOwnEquations finds the formula that a student has put their own equations into:
// the claim less the formula follows from those, and they leave all its names free to move.
func (w *worker) fromOwnEquations(c *judge.Claim) *derivation {
	const recent = 8
	own := w.premises()
	own = own[:min(len(own), recent)]
	if _, other, assigns := c.Assignment(); len(own) == 0 || assigns && !other.Has(expr.Var) || slices.ContainsFunc(c.Mentions, w.isFixedBy(own)) {
		return nil
	}
	var rows []int
	for _, premise := range own {
		for _, slot := range premise.Mentions {
			for _, row := range w.model.Quantities[slot].Rows {
				if w.lacks(slot) && !w.notes.HasShown(w.model.Rows[row].Formula) {
					rows = appendNew(rows, row)
				}
			}
		}
	}
	for _, row := range rows {
		formula := w.model.Rows[row].Rewrite(func(i int) expr.Expr {
			if in := w.model.Rows[row].Expr[i]; in.Op == expr.Var && !c.Mentioned(in.Slot) && w.notes.Has(in.Slot) {
				return expr.Number(w.model.Point[in.Slot])
			}
			return nil
		})
		for _, op := range []expr.Op{expr.Sub, expr.Add} {
			rest := &judge.Claim{Expr: expr.Binary(op, c.Expr, formula)}
			w.model.Examine(rest, &w.tape)
			if shares, ok := w.follows(rest, own); ok && len(shares) > 0 {
				return &derivation{rows: []int{row}}
			}
		}
	}
	return nil
}

// isFixedBy returns a test of whether some equations, and the values that the student has, determine an unknown.
func (w *worker) isFixedBy(equations []*judge.Claim) func(slot int32) bool {
	w.span.Reset()
	for i, equation := range equations {
		w.span.Add(i, equation.Slope, w.lacks, w.model.Size)
	}
	return func(slot int32) bool {
		_, whole := w.span.Express(linear.Vector{{Column: slot, Value: 1}}, w.lacks)
		return whole && w.isUnknown(slot)
	}
}

// premises returns the student's accepted equations, newest first. Their values are not
// among them: a value is a premise only for a quantity that a claim does not mention.
func (w *worker) premises() []*judge.Claim {
	var premises []*judge.Claim
	for _, e := range slices.Backward(w.notes.Entries) {
		if e.Verdict >= verdict.Unsupported && !e.Value {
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
		w.span.Add(i, slopeOf(premise, free), free, w.model.Size)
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
