package diagnose

import (
	"math"
	"math/bits"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// appliesToValues reports whether a claim is a formula with the student's wrong values put
// in, and returns its rows. It writes the names back in place of those values and traces
// the result like any other step, so it pays only for what would have been paid in symbols.
func (q *analysis) appliesToValues(r *judge.Ruling, premises []*judge.Claim, h *history) (rows []int, ok bool) {
	if !r.Expr.Has(expr.Num) {
		return nil, false
	}
	var doubtful []int32
	for _, c := range h.wrong {
		for _, slot := range c.Mentions {
			if q.model.Quantities[slot].Role == problem.Unknown && !slices.Contains(doubtful, slot) {
				doubtful = append(doubtful, slot)
			}
		}
	}
	w := q.model.Suppose(&judge.Claim{Mentions: doubtful}, premises, func(int) bool { return false }, q.budget)
	if w == nil {
		return nil, false
	}
	doubtful = slices.DeleteFunc(doubtful, func(slot int32) bool {
		return expr.Near(w.Point[slot], q.model.Point[slot], 1e-9) || r.Mentioned(slot) && len(r.Mentions) == 1
	})
	ok = len(doubtful) > 0 && q.inSomeWriting(r, func(c *judge.Claim) bool {
		rows = q.traceRestored(c, q.standIns(c, q.partsWith(doubtful, c.Frame, w.Point), w.Point))
		return rows != nil
	})
	return rows, ok
}

// partsWith returns some quantities, and then the parts of formulas that they are in, with their values at x.
func (q *analysis) partsWith(slots []int32, frame judge.Frame, x []float64) []part {
	const most = 64
	var parts []part
	add := func(e expr.Expr, frame judge.Frame) {
		if framed := q.model.InFrame(e, frame); framed != nil {
			e = framed
		}
		if value := q.tape.Eval(e, x); expr.Finite(value) && len(parts) < most {
			parts = append(parts, part{Expr: e, value: value})
		}
	}
	for _, slot := range slots {
		add(expr.Variable(slot), frame)
		// A claim's frame says little of a quantity that it does not name, or that is inside a sine.
		add(expr.Variable(slot), judge.Frame{})
		add(expr.Variable(slot), judge.Frames()[0])
	}
	for _, slot := range slots {
		for _, r := range q.model.Quantities[slot].Rows {
			row := q.model.Rows[r].Expr
			// A whole side is left out: a number for that is the bare result.
			for i := range len(row) - 2 {
				if e := row.At(i); len(e) > 1 && e.Count(slot) > 0 && i != len(row)-2-len(rightOf(row)) && len(parts) < most {
					add(e, frame)
				}
			}
		}
	}
	return parts
}

// A standIn is a number of a claim and the wrong part that it may stand for.
type standIn struct {
	at   int
	part expr.Expr
}

// standIns matches each number to the first part that has its value, as rounded. If wrong
// values coincide no other match is tried, or declaring them all alike would spare a student
// from knowing which goes where.
func (q *analysis) standIns(c *judge.Claim, parts []part, x []float64) []standIn {
	const most = 5
	var standIns []standIn
	match := func(at int, tolerance float64) {
		value := q.tape.Eval(c.Expr.At(at), x)
		if j := slices.IndexFunc(parts, func(p part) bool { return expr.Near(math.Abs(p.value), value, tolerance) }); j >= 0 && len(standIns) < most {
			meant := parts[j].Expr
			if parts[j].value < 0 {
				meant = expr.Negate(meant)
			}
			standIns = append(standIns, standIn{at, meant})
		}
	}
	for i := range c.Expr {
		in := &c.Expr[i]
		digits, decimal := in.Written()
		if in.Op != expr.Num {
			continue
		}
		at, tolerance := i, 1e-9
		for op := c.Expr[at+1].Op; op == expr.Measure || op == expr.InUnit; op = c.Expr[at+1].Op {
			at++
		}
		if (decimal || q.model.Measured) && in.Value != 0 {
			_, above := expr.Rounding(in.Value, max(digits, 2))
			if tolerance = 1.01 * above / in.Value; q.model.Measured {
				tolerance = max(tolerance, q.model.File.Tolerance)
			}
		}
		// The number may go on as "1.6*10^-19".
		if end := endOfScientific(c.Expr, i); end > at {
			at = end
		}
		match(at, tolerance)
		if at == i && i+3 < len(c.Expr) && c.Expr[i+1].Op == expr.Num && c.Expr[i+2].Op == expr.Div {
			match(i+2, 1e-9) // a fraction
		}
	}
	return standIns
}

// endOfScientific returns the instruction that multiplies the number at i by a power of ten, or i if none does.
func endOfScientific(e expr.Expr, i int) int {
	for end := i + 4; end < min(i+6, len(e)); end++ {
		if e[end].Op == expr.Mul && e[end-1].Op == expr.Pow && e[i+1].Op == expr.Num && e[i+1].Value == 10 && len(e.At(end)) == end+1-i && !e.At(end).Has(expr.Var) {
			return end
		}
	}
	return i
}

// traceRestored returns the rows that a claim shows once some of its numbers are read as
// they may stand, the more the better, or nil if it shows none.
func (q *analysis) traceRestored(c *judge.Claim, standIns []standIn) []int {
	for n := len(standIns); n > 0; n-- {
		for set := range uint(1) << len(standIns) {
			if bits.OnesCount(set) != n || !q.budget.Spend(1+len(c.Expr)/4) {
				continue
			}
			restored := &judge.Claim{Frame: c.Frame, Approximate: c.Approximate, Expr: c.Expr.Rewrite(func(i int) expr.Expr {
				if j := slices.IndexFunc(standIns, func(s standIn) bool { return s.at == i }); j >= 0 && set&(1<<j) != 0 {
					return standIns[j].part
				}
				return nil
			})}
			if !q.model.Holds(restored, &q.tape) || isNumeral(rightOf(c.Expr)) && len(rightOf(restored.Expr).Bare()) > 2 && c.Expr.Has(expr.Var) {
				continue
			}
			q.model.Examine(restored, &q.tape)
			if f := q.diagnoser.tracer.Trace(restored, q.notes, q.budget); f.Verdict == verdict.Correct && len(f.Rows) > 0 {
				return f.Rows
			}
		}
	}
	return nil
}
