package diagnose

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// unexplained speaks of a false claim that no change of one part mends.
func (q *analysis) unexplained(r *judge.Ruling) Diagnosis {
	d := Diagnosis{Code: verdict.False, Message: message.New("diagnose.false"), Span: resultSpan(r.Expr)}
	stated, isValue := q.model.Value(r.Claim)
	if isValue && q.model.IsSymbolic(stated) && len(r.Mentions) == 1 {
		d.Message = message.New("diagnose.letters").WithPhrase("name", q.model.NameFormula(stated))
		return d
	}
	if slot, other, assigns := r.Assignment(); assigns && q.model.Quantities[slot].Role == problem.Given && isNumeral(other) && !q.startsTrueLink(leftOf(r.Expr)) {
		d.Message = message.New("diagnose.given").WithPhrase("name", q.model.NameFormula(slot))
		return d
	}
	switch lapse := q.believed(q.diagnoser.lapses()); {
	case lapse != nil && lapse.code == Degrees:
		d.Code, d.Message = lapse.code, lapse.message
	case q.isArithmetic(r):
		d.Code, d.Message = Arithmetic, message.New("diagnose.arithmetic")
	case lapse != nil && (!isValue || isTelling(r.Expr)):
		d.Code, d.Message = lapse.code, lapse.message
	case isValue && len(r.Mentions) == 1 && q.model.Measured && r.Residual.Within(2*q.model.File.Tolerance) && !hasOffset(r.Expr):
		d.Code, d.Message = Rounding, message.New("diagnose.near")
	case isValue:
		d.Message = message.New("diagnose.false-value")
	case len(q.faults) == len(q.out.Rulings) && q.isWholeLine(r.Expr):
		d.Span = notation.Span{}
	}
	return d
}

// hasOffset reports whether e has a temperature whose zero is not that of kelvins.
func hasOffset(e expr.Expr) bool {
	return slices.ContainsFunc(e, func(in expr.Instr) bool { return in.Op == expr.Measure && in.Unit().Offset != 0 })
}

// isWholeLine reports whether e is all that the line says, so that marking a side of it would mislead.
func (q *analysis) isWholeLine(e expr.Expr) bool {
	chains := q.out.Line.Chains
	return len(chains) == 1 && len(chains[0].Sides) == 2 && chains[0].Sides[1].Span == rightOf(e).Span()
}

// isArithmetic reports whether a false claim is a sum done wrong: it has no names, or
// it gives a number for something whose working the student has written rightly.
func (q *analysis) isArithmetic(r *judge.Ruling) bool {
	left, right := r.Expr.Operands()
	if right.Has(expr.Var) {
		return false
	}
	if !left.Has(expr.Var) || q.startsTrueLink(left) {
		return true
	}
	slot, lone := left.Lone()
	return lone && slices.ContainsFunc(q.notes.Entries, func(e judge.Entry) bool {
		return e.Verdict == verdict.Correct && !e.Value && len(e.Mentions) == 1 && e.Mentions[0] == slot
	})
}
