package rule

import (
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A trigFormula rewrites a function of an angle. In its two sides, a stands for the angle.
type trigFormula struct {
	rule     *Rule
	from, to *term.Term
}

// trigFormulas are the ways to bring an equation to one function, or to a product.
var trigFormulas = sync.OnceValue(func() (all []trigFormula) {
	for _, row := range []struct {
		rule     *Rule
		from, to string
	}{
		{doubleAngleRule, "cos(2a)", "1 - 2 sin(a)^2"},
		{doubleAngleRule, "cos(2a)", "2 cos(a)^2 - 1"},
		{doubleAngleRule, "cos(2a)", "cos(a)^2 - sin(a)^2"},
		{doubleAngleRule, "sin(2a)", "2 sin(a) cos(a)"},
		{doubleAngleRule, "tan(2a)", "2 tan(a)/(1 - tan(a)^2)"},
		{pythagoreanRule, "sin(a)^2", "1 - cos(a)^2"},
		{pythagoreanRule, "cos(a)^2", "1 - sin(a)^2"},
		{pythagoreanRule, "sec(a)^2", "1 + tan(a)^2"},
		{pythagoreanRule, "csc(a)^2", "1 + cot(a)^2"},
		{pythagoreanRule, "tan(a)^2", "sec(a)^2 - 1"},
		{pythagoreanRule, "cot(a)^2", "csc(a)^2 - 1"},
		{tangentRule, "cot(a)", "1/tan(a)"},
	} {
		all = append(all, trigFormula{row.rule, term.MustParse(row.from), term.MustParse(row.to)})
	}
	return all
})

// rewritings returns each way in which an identity changes the relation, all the double angles of a kind at once.
func (r relation) rewritings() (all []route) {
	calls := r.find((*term.Term).IsTrig)
	var angles []*term.Term
	for _, call := range calls {
		angles = appendNew(angles, call.Args[0])
	}
	if len(calls) < 2 {
		return nil
	}
	for _, a := range angles {
		product, doubleSine := term.Product(sine(a), cosine(a)), sine(timesEach(a, term.Int(2)))
		add := func(rule *Rule, line *term.Term) {
			if line = changed(r.written, line); line != nil {
				all = append(all, by(rule, line))
			}
		}
		for _, id := range trigFormulas() {
			line := r.rewritten(r.written, id, a)
			if id.rule == doubleAngleRule && line != r.written {
				line = line.Replace(doubleSine, term.Product(term.Int(2), product))
			}
			add(id.rule, line)
		}
		add(doubleAngleRule, r.written.Map(func(side *term.Term) *term.Term {
			products, rest := separate(side, func(t *term.Term) bool {
				_, kernel := r.apart(t)
				return term.Same(kernel, product)
			})
			if len(products) != 1 {
				return side
			}
			c, _ := r.apart(products[0])
			return term.Tidy(term.Sum(append(rest, divided(term.Product(c, doubleSine), term.Int(2)))...))
		}))
		if _, fixed := separate(r.gap(), r.varies); len(fixed) > 0 && len(angles) == 1 && r.isEquation() {
			varying, _ := separate(r.gap(), r.varies)
			one := term.Sum(squared(sine(a)), squared(cosine(a)))
			line := r.equal(term.Sum(varying...), term.Product(opposite(term.Sum(fixed...)), one))
			if every(varying, func(t *term.Term) bool { return degreeOf(t) == 2 }) {
				add(pythagoreanRule, line)
			}
		}
	}
	return append(all, r.sumsAsProducts()...)
}

// rewritten applies an identity at an angle. One for a square also serves every even power.
func (r relation) rewritten(line *term.Term, id trigFormula, angle *term.Term) *term.Term {
	call, power := id.from, 1
	if call.Op == term.Pow {
		call, power = call.Args[0], 2
	}
	at := angle
	if call.Args[0].Op == term.Mul {
		at = timesEach(angle, term.Int(2))
	}
	call = term.Apply(call.Func, at)
	return line.Rewrite(func(part *term.Term) *term.Term {
		if power == 1 && term.Same(part, call) {
			return id.to.Substitute("a", angle)
		}
		if power == 2 && part.Op == term.Pow && term.Same(part.Args[0], call) {
			if n, ok := part.Args[1].Int(); ok && n > 0 && n%2 == 0 {
				return term.Power(id.to.Substitute("a", angle), term.Int(n/2))
			}
		}
		return nil
	})
}

// sumsAsProducts returns each way to turn two terms, such as sin 3x + sin x, into a product.
func (r relation) sumsAsProducts() (all []route) {
	terms := r.gap().Terms()
	for i, first := range terms {
		for j, second := range terms[:i] {
			a, p := r.apart(first)
			b, q := r.apart(second)
			ratio := term.Tidy(divided(b, a))
			if !isSineOrCosine(p) || !q.Calls(p.Func) || !ratio.Is(1) && !ratio.Is(-1) {
				continue
			}
			mean := r.expanded(divided(term.Sum(p.Args[0], q.Args[0]), term.Int(2)))
			half := r.expanded(divided(term.Difference(p.Args[0], q.Args[0]), term.Int(2)))
			if leadsWithMinus(half) {
				a, half = b, opposite(half)
			}
			fns := [2]notation.Func{p.Func, notation.Cos}
			if ratio.Is(-1) {
				if fns = [2]notation.Func{notation.Cos, notation.Sin}; p.Func == notation.Cos {
					fns[0], a = notation.Sin, opposite(a)
				}
			}
			rest := slices.Delete(slices.Delete(slices.Clone(terms), i, i+1), j, j+1)
			product := term.Product(term.Int(2), a, term.Apply(fns[0], mean), term.Apply(fns[1], half))
			all = append(all, by(sumToProductRule, r.with(r.op, term.Sum(product, term.Sum(rest...)), term.Int(0))))
		}
	}
	return all
}

// trigIdentity picks the identity that leaves one function, or else a product, or else a homogeneous equation.
func (r relation) trigIdentity() route {
	rewritings := r.rewritings()
	if len(rewritings) == 0 {
		return nil
	}
	goals := []func(poly.Poly) bool{
		func(p poly.Poly) bool { return len(r.kernelsOf(p)) <= 1 },
		func(p poly.Poly) bool {
			_, _, ok := r.splits(r.ring.Term(p))
			return ok || p.Len() == 1
		},
		func(p poly.Poly) bool { return r.homogeneous(p) != nil },
	}
	now, _, _ := r.ring.Fraction(r.written.Gap())
	for _, reached := range goals {
		if reached(now) {
			return nil
		}
		for _, steps := range rewritings {
			if p, _, ok := r.ring.Fraction(steps[0].Line.Gap()); ok && reached(p) {
				return steps
			}
		}
	}
	return nil
}

// lastIdentity opens what is left to open: reductions, sums of angles, tangents, double angles.
func (r relation) lastIdentity() route {
	if len(r.find((*term.Term).IsTrig)) < 2 {
		return nil
	}
	for _, m := range []*move{reduction, toSinCos, angleSum} {
		if step, ok := r.work.solver.apply(r.work.budget, m, r.written); ok {
			return route{step}
		}
	}
	return first(slices.DeleteFunc(r.rewritings(), func(steps route) bool { return steps[0].Rule != doubleAngleRule }))
}

// inSineAndCosine returns the angle of a polynomial in one sine and its cosine, and their variables.
func (r relation) inSineAndCosine(p poly.Poly) (angle *term.Term, sine, cosine int) {
	vars := r.kernelsOf(p)
	if len(vars) != 2 {
		return nil, 0, 0
	}
	if sine, cosine = vars[0], vars[1]; r.ring.Kernel(cosine).Calls(notation.Sin) {
		sine, cosine = cosine, sine
	}
	if s := r.ring.Kernel(sine); s.Calls(notation.Sin) && term.Same(r.ring.Kernel(cosine), term.Apply(notation.Cos, s.Args[0])) {
		return s.Args[0], sine, cosine
	}
	return nil, 0, 0
}

// homogeneous divides a polynomial whose terms all have one degree in sin a and cos a by that power
// of the cosine. It returns nil for any other, and for one that vanishes with the cosine.
func (r relation) homogeneous(p poly.Poly) *term.Term {
	angle, sine, cosine := r.inSineAndCosine(p)
	if angle == nil || slices.ContainsFunc(p.Terms(), func(t poly.Poly) bool { return t.Degree(sine)+t.Degree(cosine) != p.Degree(sine) }) {
		return nil
	}
	return r.ring.Term(r.ring.Substitute(p, cosine, poly.Int(1))).Replace(r.ring.Kernel(sine), term.Apply(notation.Tan, angle))
}

// divideByCosine turns a homogeneous equation into one in the tangent.
func (r relation) divideByCosine() route {
	if !r.isEquation() || !r.written.Contains(isSineOrCosine) || r.hasBrackets() {
		return nil
	}
	p, ok := r.ring.Poly(r.gap())
	inTangent := r.homogeneous(p)
	if !ok || inTangent == nil {
		return nil
	}
	line := r.equal(inTangent, term.Int(0))
	if next, ok := r.work.relation(line); ok && !r.right.Is(0) {
		line = next.solvedFactor()
	}
	return by(divideByCosineRule, line)
}

// auxiliaryAngle writes a sin f + b cos f = c as R sin(f + φ) = c.
func (r relation) auxiliaryAngle() route {
	if !r.written.Contains(isSineOrCosine) {
		return nil
	}
	p, ok := r.ring.Poly(r.gap())
	angle, sine, cosine := r.inSineAndCosine(p)
	if !ok || angle == nil || slices.ContainsFunc(p.Terms(), func(t poly.Poly) bool { return t.Degree(sine)+t.Degree(cosine) > 1 }) {
		return nil
	}
	bySine := p.Coefficients(sine)
	byCosine := bySine[0].Coefficients(cosine)
	a, b, c := r.ring.Term(bySine[1]), r.ring.Term(byCosine[1]), r.ring.Term(byCosine[0].Neg())
	sign := r.work.sign(a)
	if sign == 0 {
		return nil
	}
	radius := r.work.value(term.Apply(notation.Sqrt, r.expanded(term.Sum(term.Product(a, a), term.Product(b, b)))))
	shifted := term.Apply(notation.Sin, term.Sum(angle, r.principal(notation.Tan, r.work.quotient(b, a))))
	return by(auxiliaryAngleRule, r.with(r.opTimes(sign), term.Product(radius, shifted), timesEach(c, term.Int(sign))))
}

// substituteSum brings in a letter for sin a ± cos a, where that leaves a quadratic.
func (r relation) substituteSum() route {
	return first(r.substitutes(r.sumSubstitutions(), func(_ substitution, degree, _ int) bool { return degree == 2 }))
}

// sumSubstitutions returns t = sin a + cos a and t = sin a - cos a, under which sin a cos a is ±(t² - 1)/2.
func (r relation) sumSubstitutions() (all []substitution) {
	for _, call := range r.find(func(t *term.Term) bool { return t.Calls(notation.Cos) }) {
		a := call.Args[0]
		if !r.shows(sine(a)) {
			continue
		}
		for _, minus := range []bool{false, true} {
			all = append(all, substitution{value: term.Sum(sine(a), negatedIf(minus, call)), write: func(part, t *term.Term) *term.Term {
				rest := term.Difference(t, sine(a))
				part = part.Replace(sine(timesEach(a, term.Int(2))), term.Product(term.Int(2), sine(a), call)).Replace(call, negatedIf(minus, rest))
				if written := remainder(r.ring, part, term.Sum(squared(sine(a)), squared(rest), term.Int(-1)), sine(a)); written != nil && !r.varies(written) {
					return written
				}
				return nil
			}})
		}
	}
	return all
}
