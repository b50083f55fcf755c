package diagnose

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
)

// everyFault reports whether each false row passes a test. Of the rows that a stem
// stands for one is enough, since "x = 2" is about one root.
func (q *analysis) everyFault(passes func(*judge.Ruling) bool) bool {
	if len(q.model.Groups) > 0 {
		return slices.ContainsFunc(q.faults, passes)
	}
	return !slices.ContainsFunc(q.faults, func(r *judge.Ruling) bool { return !passes(r) })
}

// inSomeWriting reports whether a test passes for a claim in some frame, with its
// interchangeable names as they are or exchanged.
func (q *analysis) inSomeWriting(r *judge.Ruling, passes func(*judge.Claim) bool) bool {
	return q.budget.Spend(1+len(r.Expr)/8) && slices.ContainsFunc(q.writingsOf(r), passes)
}

// writingsOf returns what a false claim may have meant. The claim itself comes first.
func (q *analysis) writingsOf(r *judge.Ruling) []*judge.Claim {
	if q.written == r.Claim {
		return q.writings
	}
	q.written, q.writings = r.Claim, q.writings[:0]
	q.addWritings(r, r.Expr)
	for _, group := range q.model.Groups {
		if slices.ContainsFunc(group[:2], r.Mentioned) {
			q.addWritings(r, exchanged(r.Expr, group[0], group[1]))
		}
	}
	return q.writings
}

func (q *analysis) addWritings(r *judge.Ruling, e expr.Expr) {
	first := len(q.writings)
	q.model.InSomeFrame(&judge.Claim{Expr: e, Approximate: r.Approximate, Strict: r.Strict}, r.Answer, func(c *judge.Claim) bool {
		same := func(other *judge.Claim) bool {
			return len(other.Expr) == len(c.Expr) && q.tape.Eval(other.Expr, q.model.Point) == q.tape.Eval(c.Expr, q.model.Point)
		}
		if !slices.ContainsFunc(q.writings[first:], same) {
			q.writings = append(q.writings, c)
		}
		return false
	})
}

func exchanged(e expr.Expr, a, b int32) expr.Expr {
	return e.Rename(func(slot int32) int32 {
		switch slot {
		case a:
			return b
		case b:
			return a
		}
		return slot
	})
}

// hasOwnNumbers reports whether e has a number that may stand for quantities, as the 2 of a square or a half does not.
func (q *analysis) hasOwnNumbers(e expr.Expr) bool {
	for i := range e {
		in := &e[i]
		if in.Op == expr.Num && e[i+1].Op != expr.Pow && (!isPlain(in.Value) || len(q.diagnoser.problemParts().values.near(exactly(in.Value))) > 0) {
			return true
		}
	}
	return false
}

// isPlain reports whether a number is one that formulas are made of.
func isPlain(x float64) bool { return x == 0.5 || x == math.Trunc(x) && x <= 4 }
