package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the moves that write the body of a limit in another form.

var (
	conjugateRule    = define(Rule{ID: "limit-conjugate", task: "evaluate limit(sqrt(x + 1) - sqrt(x), x, inf)", from: "limit((sqrt(x + 1) - sqrt(x))(sqrt(x + 1) + sqrt(x))/(sqrt(x + 1) + sqrt(x)), x, inf)", gives: "limit(1/(sqrt(x + 1) + sqrt(x)), x, inf)"})
	highestPowerRule = define(Rule{ID: "highest-power", task: "evaluate limit((2x + 1)/(x - 3), x, inf)", gives: "limit((2 + 1/x)/(1 - 3/x), x, inf)"})
	factorialsRule   = define(Rule{ID: "common-factorial", task: "evaluate limit((n + 1)!/n!, n, inf)", gives: "limit((n + 1)*n!/n!, n, inf)"})
	toQuotientRule   = define(Rule{ID: "to-quotient", task: "evaluate limit(x*e^(-x), x, inf)", gives: "limit(x/e^x, x, inf)"})
)

func (a *analyst) cancelling() []Step {
	cancelled := a.cancelled(a.body)
	if cancelled != nil && !a.varies(cancelled) {
		return oneStep(cancelRule, cancelled)
	}
	return a.onBody(cancelRule, cancelled)
}

// tidying leaves a negative exponent where it is, since it was put there to make a quotient.
func (a *analyst) tidying() []Step {
	if a.body.Op == term.Div && anyFactor(a.body.Args[1], func(factor *term.Term, below bool) bool { return below || hasNegativeExponent(factor) }) {
		return nil
	}
	return atNoCost(a.onBody(collectRule, a.solver.collected(a.body)))
}

// canReadOff reports whether the limit of another body can be read off.
func (a *analyst) canReadOff(body *term.Term) bool {
	line, _ := a.readOff(body)
	return line != nil
}

// byAlgebra simplifies the body until its limit can be read off, if that ever happens.
func (a *analyst) byAlgebra() []Step {
	plan, _ := a.solver.follow(a.budget, a.solver.aim().moves, a.body)
	end := slices.IndexFunc(plan, func(step Step) bool { return a.canReadOff(step.Line) })
	if end < 0 && a.body.Contains((*term.Term).IsTrig) && a.byEquivalents() == nil {
		plan, _ = a.solver.Plan(a.budget, a.body, nil)
		end = slices.IndexFunc(plan, func(step Step) bool { return a.canReadOff(step.Line) })
	}
	var steps []Step
	for i, step := range plan[:end+1] {
		if a.varies(step.Line) {
			step.Line = a.node.WithBody(step.Line)
		}
		if !step.Free || step.Rule == collectRule || i == end {
			steps = append(steps, step)
		}
	}
	return steps
}

// withoutBrackets multiplies out each polynomial whose highest terms may cancel.
func (a *analyst) withoutBrackets() []Step {
	return a.onBody(expandRule, a.body.Rewrite(func(part *term.Term) *term.Term {
		if isNested(part) && limit.IsPolynomial(part, a.x) && a.IsIndeterminate(part) {
			return a.multiplied(part)
		}
		return nil
	}))
}

// conjugateOf returns the conjugate of a difference of roots that makes the form indeterminate, and their product. Both are nil for anything else.
func (a *analyst) conjugateOf(p term.Factor) (conjugate, product *term.Term) {
	at := slices.IndexFunc(p.Base.Terms(), func(addend *term.Term) bool { return a.varies(addend) && countFactors(addend, isSquareRootFactor) > 0 })
	if p.Base.Op != term.Add || at < 0 || p.Exponent*p.Exponent != 1 {
		return nil, nil
	}
	root, rest := p.Base.Args[at], term.Sum(slices.Delete(slices.Clone(p.Base.Args), at, at+1)...)
	if !a.TendsTo(term.New(term.Div, root, rest), -1) || a.TendsTo(root, 0) {
		return nil, nil
	}
	if root.Op == term.Neg {
		root, rest = rest, root
	}
	return term.Sum(root, opposite(rest)), a.multiplied(term.Difference(a.squared(root), a.squared(rest)))
}

// byConjugate multiplies above and below by the conjugate of each such difference.
func (a *analyst) byConjugate() []Step {
	if a.body.Contains(func(part *term.Term) bool { _, degree, _ := asRoot(part); return degree > 2 }) {
		return nil // a higher root would be left, and factoring it would bring the square root back
	}
	f := a.body.Factors()
	for _, p := range f.Powers {
		if conjugate, _ := a.conjugateOf(p); conjugate != nil {
			f.Powers = append(f.Powers, term.Factor{Base: conjugate, Exponent: 1}, term.Factor{Base: conjugate, Exponent: -1})
		}
	}
	if len(f.Powers) == len(a.body.Factors().Powers) {
		return nil
	}
	return a.onBody(conjugateRule, f.Term())
}

// withConjugatesMultiplied finishes that move, before the conjugates can be cancelled again.
func (a *analyst) withConjugatesMultiplied() []Step {
	f := a.body.Factors()
	changed := false
	for i, p := range f.Powers {
		conjugate, product := a.conjugateOf(p)
		if conjugate == nil {
			continue
		}
		if k := slices.IndexFunc(f.Powers, func(q term.Factor) bool { return q.Exponent == p.Exponent && term.Same(q.Base, conjugate) }); k >= 0 {
			f.Powers[i].Base, f.Powers[k].Base, changed = product, term.Int(1), true
		}
	}
	if !changed {
		return nil
	}
	return atNoCost(a.onBody(conjugateRule, term.Tidy(f.Term())))
}

func isSquareRootFactor(t *term.Term) bool {
	_, degree, ok := asRoot(t)
	return ok && degree == 2
}

// squared returns the square of a product, with its roots undone.
func (a *analyst) squared(t *term.Term) *term.Term {
	f := t.Factors()
	factors := []*term.Term{term.Rat(ratTimes(f.Coefficient, f.Coefficient))}
	for _, p := range f.Powers {
		if radicand, _, _ := asRoot(p.Base); isSquareRootFactor(p.Base) {
			factors = append(factors, term.Power(radicand, term.Int(p.Exponent)))
		} else {
			factors = append(factors, term.Power(p.Base, term.Int(2*p.Exponent)))
		}
	}
	return a.multiplied(term.Tidy(term.Product(factors...)))
}

// asOneTerm makes a fraction or a logarithm of a factor that has the form ∞ - ∞.
func (a *analyst) asOneTerm() []Step {
	for _, p := range a.body.Factors().Powers {
		if p.Base.Op != term.Add || !a.IsIndeterminate(p.Base) {
			continue
		}
		for _, m := range []*move{combineLogs, toSinCos, commonDenominator} {
			if step, ok := a.solver.apply(a.budget, m, p.Base); ok {
				return a.onBody(step.Rule, a.body.Replace(p.Base, step.Line))
			}
		}
	}
	return nil
}

// asQuotient turns 0·∞ into a quotient. What gets simpler by being differentiated stays above the line.
func (a *analyst) asQuotient() []Step { return a.quotientWithout(slices.MinFunc) }

func (a *analyst) asOtherQuotient() []Step { return a.quotientWithout(slices.MaxFunc) }

func (a *analyst) quotientWithout(choose func([]*term.Term, func(p, q *term.Term) int) *term.Term) []Step {
	if a.body.Op != term.Mul || !a.IsIndeterminate(a.body) {
		return nil
	}
	ease := func(factor *term.Term) int {
		switch base, exponent := factor.AsPower(); {
		case a.varies(exponent):
			return 0
		case base.IsTrig():
			return 1
		case !base.Has(term.Call) && !base.Contains(func(part *term.Term) bool { return part.Op == term.Pow && a.varies(part.Args[1]) }):
			return 2
		}
		return 3
	}
	candidates := slices.DeleteFunc(slices.Clone(a.body.Args), func(factor *term.Term) bool { return !a.TendsTo(factor, 0) && !a.Grows(factor) })
	if len(candidates) < 2 {
		return nil
	}
	moved := choose(candidates, func(p, q *term.Term) int { return ease(p) - ease(q) })
	if i := slices.IndexFunc(candidates, func(factor *term.Term) bool { return ease(factor) == 2 }); i >= 0 && moved.IsTrig() && a.TendsTo(moved, 0) {
		moved = candidates[i] // x·sin(1/x) is sin(1/x)/(1/x)
	}
	at := slices.Index(a.body.Args, moved)
	return a.onBody(toQuotientRule, term.New(term.Div, term.Product(slices.Delete(slices.Clone(a.body.Args), at, at+1)...), reciprocal(moved)))
}

// reciprocal returns 1/t as it is easiest to differentiate.
func reciprocal(t *term.Term) *term.Term {
	switch base, exponent := t.AsPower(); {
	case t.Calls(notation.Tan):
		return term.Apply(notation.Cot, t.Args...)
	case t.Calls(notation.Cot):
		return term.Apply(notation.Tan, t.Args...)
	case base != t:
		return term.Power(base, term.Negated(exponent))
	}
	return term.New(term.Div, term.Int(1), t)
}
