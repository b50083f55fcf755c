package rule

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// truthOf decides a relation without unknowns, or returns nil. Other letters are in general position.
func (w *work) truthOf(t *term.Term) *term.Term {
	holds := t.Holds(nil)
	switch {
	case t.Has(term.Index):
		return truthForSomeIndex(t)
	case t.IsConstant():
		if gap := term.Tidy(t.Gap()).Rat(); gap != nil { // floats take 10¹⁰ for 10¹⁰ + 1
			holds = t.Op.Allows(gap.Sign())
		}
	default:
		gap := w.value(t.Gap())
		sign := w.sign(gap)
		if sign == 0 && !gap.Is(0) {
			if t.Op != term.Equal && t.Op != term.NotEqual {
				return nil
			}
			sign = 1
		}
		holds = t.Op.Allows(sign)
	}
	if holds {
		return term.True
	}
	return term.False
}

// truthForSomeIndex decides a + bk = 0, which holds if some whole k makes it. It returns nil for any other relation.
func truthForSomeIndex(t *term.Term) *term.Term {
	at := func(k float64) float64 { return t.Gap().Float(func(string) float64 { return k }) }
	step := at(1) - at(0)
	switch k := -at(0) / step; {
	case t.Op != term.Equal || len(term.Letters(t)) > 0 || t.Count(func(part *term.Term) bool { return part.Op == term.Index }) > 1,
		step == 0 || !term.Near(at(3)-at(0), 3*step):
		return nil
	case term.Near(k, math.Round(k)):
		return term.True
	}
	return term.False
}

// sign returns the sign of an expression without unknowns, and 0 if it is zero or not known.
func (w *work) sign(t *term.Term) int {
	if !t.IsConstant() {
		return w.solver.sign(w.budget, t)
	}
	switch x := t.Float(nil); {
	case x > 0:
		return 1
	case x < 0:
		return -1
	}
	return 0
}

// value works out an expression without unknowns.
func (w *work) value(t *term.Term) *term.Term {
	switch t = term.Tidy(t); {
	case t.Rat() != nil:
		return t
	case t.Has(term.Index):
		var terms []*term.Term
		for _, f := range factorsOfTerms(term.Tidy(w.solver.workedOut(w.budget, w.opened(t)))) {
			terms = append(terms, netted(f).Term())
		}
		t = term.Sum(terms...)
	case t.IsConstant():
		t = term.Tidy(w.solver.workedOut(w.budget, t))
	}
	if !w.solver.isValue(t) {
		t = w.solver.simplest(w.budget, t)
	}
	if t.Op == term.Neg && t.Args[0].Op == term.Add {
		return opposite(t.Args[0])
	}
	return t
}

// opened multiplies out the brackets among the terms of a sum.
func (w *work) opened(t *term.Term) *term.Term {
	if !isNested(t) {
		return t
	}
	return w.solver.settled(w.budget, strategy{multiplyOut}, t)
}

// workOutConstants puts in the table values of functions, such as cos(π/2) and log_2(8).
func (r relation) workOutConstants() route {
	if !r.written.Contains(func(t *term.Term) bool { return t.Op == term.Call && !isRoot(t) && t.IsConstant() }) || r.written.Contains(func(t *term.Term) bool {
		return isLogarithm(t) && r.varies(t)
	}) {
		return nil
	}
	step, ok := r.work.solver.next(r.work.budget, strategy{trigValues, logValues}, r.written)
	if !ok {
		return nil
	}
	return freely(step.Rule, step.Line)
}
