package diagnose

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// terms offers one of some terms to a sum that lacks it.
func (s *search) terms(i int, kind *slip, terms partsBySize) {
	if op := s.e[i].Op; !s.isTerm(i) && (op == expr.Mul || op == expr.Div || op == expr.Pow) {
		return // any other factor may be what is left of a bracket
	}
	if parent := s.nodes[i].parent; isSum(&s.e[parent]) && parent < len(s.e)-1 || s.e[i].Op == expr.Num && (s.isExponent(i) || s.e[i].Value == 0) {
		return
	}
	for _, wanted := range s.nodes[i].wanted {
		gap := target{wanted.value - s.nodes[i].value, wanted.leeway + s.slack*math.Abs(s.nodes[i].value)}
		if !expr.Finite(gap.value) {
			continue
		}
		for _, p := range terms.near(gap) {
			op, merit := expr.Add, 0
			if p.value*gap.value < 0 {
				op = expr.Sub
			}
			switch {
			case isSum(&s.e[i]) && s.nodes[i].value == 0:
				merit = ifCancelled
			case expr.Near(math.Abs(wanted.value), math.Abs(p.sum), s.slack) && s.isKin(i, p):
				merit = ifUndoes
			case isSum(&s.e[i]):
				merit = 1
			case !s.isTerm(i):
				merit = -1
			}
			s.offer(kind, i, expr.Binary(op, s.e.At(i), p.Expr), merit)
		}
	}
}

// isKin reports whether part i is what is left of a term's own sum. Either side of an
// equation can make up the same value, so it must have a name of that sum, or none at all.
func (s *search) isKin(i int, term part) bool {
	e := s.e.At(i)
	return !e.Has(expr.Var) || slices.ContainsFunc(e, func(in expr.Instr) bool { return in.Op == expr.Var && term.sumOf.Count(in.Slot) > 0 })
}

// ownTerms returns the terms of the sums in the student's last few right equations.
func (s *search) ownTerms() partsBySize {
	const recent = 3
	if _, isValue := s.model.Value(s.claim); isValue || !s.e.Has(expr.Var) {
		return nil // a bare number has no terms to lose
	}
	var terms partsBySize
	for _, e := range s.analysis.notes.Entries[max(len(s.analysis.notes.Entries)-recent, 0):] {
		if e.Verdict != verdict.Correct || e.Frame != s.claim.Frame || !s.analysis.budget.Spend(len(e.Expr)) {
			continue
		}
		s.analysis.tape.Eval(e.Expr, s.model.Point)
		for i, sum := range termsOfSums(e.Expr) {
			terms = append(terms, part{e.Expr.At(i), s.analysis.tape.Value(i), e.Expr.At(sum), s.analysis.tape.Value(sum)})
		}
	}
	terms.sort()
	return terms
}
