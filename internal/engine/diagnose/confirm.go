package diagnose

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// confirm returns the likeliest repair that is no accident of the numbers, or nil.
func (q *analysis) confirm(fault *judge.Ruling, repairs []repair) *repair {
	const mostTraced, closely = 3, 3e-4
	if len(repairs) > 0 && repairs[0].general {
		return withTwins(repairs)
	}
	if _, isValue := q.model.Value(fault.Claim); isValue && isNumeral(rightOf(fault.Expr)) {
		return q.confirmValue(fault, repairs)
	}
	var evident *repair
	traced := 0
	for i := range repairs {
		r := &repairs[i]
		switch {
		case len(fault.Mentions) > 1 && q.model.GivensMoved != nil && !q.hasOwnNumbers(r.claim.Expr):
			continue // in symbols alone, it would have held generally
		case r.narrow && (r.undoes || fault.Clash != nil):
			return r
		case !r.evident && r.slip != &wrongNumber && !q.tape.Residual(r.claim.Expr, q.model.Point).Within(closely) && !q.isFamiliar(fault.Expr):
			continue // a number from nowhere is within the tolerance of some repair or other
		case traced == mostTraced:
			return evident
		}
		traced++
		switch f := q.trace(&r.claim); {
		case f.Verdict == verdict.Correct && q.vouchesFor(f, r):
			return r
		case evident == nil && r.evident && (f.Code != judge.Accident || len(fault.Mentions) < 2):
			evident = r
		}
	}
	return evident
}

// withTwins returns the first repair. If changing another name would mend the claim just as
// well, as either h of h^2 + h^2 would, nothing tells which is at fault, and the span takes in both.
func withTwins(repairs []repair) *repair {
	best := &repairs[0]
	for _, r := range repairs[1:] {
		if r.slip == &wrongName && best.slip == r.slip && r.merit == best.merit {
			best.span = best.span.Join(r.span)
		}
	}
	return best
}

// confirmNarrow is confirm without the long shots.
func (q *analysis) confirmNarrow(fault *judge.Ruling, repairs []repair) *repair {
	return q.confirm(fault, slices.DeleteFunc(repairs, func(r repair) bool { return !r.narrow && !r.general }))
}

// confirmKeepingNames is confirm without the repairs that change a name.
func (q *analysis) confirmKeepingNames(fault *judge.Ruling, repairs []repair) *repair {
	return q.confirm(fault, slices.DeleteFunc(repairs, func(r repair) bool { return r.code == SwappedName }))
}

// confirmValue is confirm for a bare value, which has no working to trace.
func (q *analysis) confirmValue(fault *judge.Ruling, repairs []repair) *repair {
	telling := isTelling(fault.Expr) && !q.isArithmetic(fault)
	for i := range repairs {
		if r := &repairs[i]; r.evident || r.narrow && telling && r.code != SwappedName {
			return r
		}
	}
	return nil
}

// vouchesFor reports whether the kind of correct step that a repair makes is evidence enough for it.
func (q *analysis) vouchesFor(f judge.Finding, r *repair) bool {
	switch {
	case r.slip == &wrongNumber:
		return f.Code == judge.Substituted
	case r.slip == &missingFactor:
		return len(f.Formulas) == 1
	case len(f.Formulas) > 0, f.Copy, f.Code == judge.OwnWork && len(r.claim.Mentions) > 1:
		return true
	}
	// Any true claim about a value that the student has reached is their own work.
	_, isValue := q.model.Value(q.faults[0].Claim)
	return r.narrow && !isValue && r.claim.Expr.Has(expr.Var)
}

// trace traces a mended claim. One that needs a long search is not worth a student's wait.
func (q *analysis) trace(c *judge.Claim) judge.Finding {
	const operations = 400
	if !q.budget.Spend(operations) {
		return judge.Finding{}
	}
	q.model.Examine(c, &q.tape)
	return q.diagnoser.tracer.Trace(c, q.notes, budget.New(context.Background(), operations))
}

// isNumeral reports whether e is one number, perhaps with a sign and a unit.
func isNumeral(e expr.Expr) bool {
	return !slices.ContainsFunc(e, func(in expr.Instr) bool { return in.Op.Arity() == 2 || in.Op == expr.Call || in.Op == expr.Var })
}

// isFamiliar reports whether every number in e comes from the problem or from an earlier line.
func (q *analysis) isFamiliar(e expr.Expr) bool {
	for i := range e {
		in := &e[i]
		if in.Op != expr.Num || isPlain(in.Value) || q.model.InStatement(in.Value) || e[i+1].Op == expr.Pow {
			continue
		}
		t, s := asWritten(in), q.diagnoser.problemParts()
		wrote := func(earlier judge.Entry) bool {
			return slices.ContainsFunc(earlier.Expr, func(other expr.Instr) bool { return other.Op == expr.Num && other.Value == in.Value })
		}
		if len(s.values.near(t))+len(s.ratios.near(t))+len(s.terms.near(t)) == 0 && !slices.ContainsFunc(q.notes.Entries, wrote) {
			return false
		}
	}
	return true
}

// isTelling reports whether e has a number with too many digits to match another by chance.
func isTelling(e expr.Expr) bool {
	return slices.ContainsFunc(e, func(in expr.Instr) bool {
		digits, _ := in.Written()
		return digits >= 3
	})
}

// holdsGenerally reports whether an equation stays true when the givens move.
func (q *analysis) holdsGenerally(e expr.Expr) bool {
	at := q.model.GenericFor(e)
	return at != nil && q.tape.Residual(e, at).Zero()
}
