package calculus

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A fraction is a rational function of one letter, with numbers for its coefficients.
type fraction struct {
	ring         *poly.Ring
	above, below poly.Poly
}

// fractionOf reads an expression as a fraction, whose letter is the ring's variable 0.
func (in *Integrator) fractionOf(t *term.Term, x string) (fraction, bool) {
	if t.Contains(func(part *term.Term) bool { return part.Op > term.Pow || part.Op == term.Euler }) {
		return fraction{}, false
	}
	ring := poly.NewRing(in.budget)
	ring.Var(term.Letter(x))
	above, below, ok := ring.Fraction(t)
	return fraction{ring, above, below}, ok && !slices.ContainsFunc(append(above.Vars(), below.Vars()...), func(v int) bool { return v > 0 })
}

// splits reports whether a table integral, such as 1/(x² - 4), is taught by partial fractions.
func (in *Integrator) splits(p product) bool {
	return len(p.powers) == 1 && p.powers[0].exponent.Is(-1) && slopeOf(p.powers[0].base, p.x) == nil && in.rational(p) != nil
}

// rational divides an improper fraction, and splits a proper one.
func (in *Integrator) rational(p product) []Step {
	f, ok := in.fractionOf(p.varying().term(), p.x)
	if !ok || !slices.ContainsFunc(p.powers, func(f power) bool { return isNegative(f.exponent) && f.base.Op == term.Add }) {
		return nil
	}
	r := f.ring
	technique, sum := PartialFractions, (*term.Term)(nil)
	if whole, rest := r.QuoRem(f.above, f.below); !whole.IsZero() {
		technique, sum = LongDivision, plus(r.Term(whole), written(r, rest, r.Term(f.below)))
	} else if sum = f.partial(); sum == nil || Ratio(sum, p.term(), p.x) != nil && len(sum.Terms()) == 1 && sum.Size() >= p.varying().term().Size() {
		return nil
	}
	if r.Failed() {
		return nil
	}
	return []Step{rewriting(technique, Scaled(sum, p.constant))}
}

// written returns a fraction whose numerator has whole coefficients.
func written(r *poly.Ring, above poly.Poly, below *term.Term) *term.Term {
	if above.IsZero() {
		return zero
	}
	content, primitive := r.Primitive(above)
	return term.Tidy(over(times(term.Rat(content), r.Term(primitive)), below))
}

// A Partial is one of the partial fractions of a rational function.
type Partial struct {
	Term, Below *term.Term
	Above       []*term.Term // the coefficients that its numerator may have, from the constant up
}

// maxPartials is the highest degree of a denominator that [Apart] splits.
const maxPartials = 12

// Apart returns the whole part of a rational function of x, and its partial fractions, of which some may be 0.
// It returns none for any other expression.
func Apart(b *budget.Budget, t *term.Term, x string) (whole *term.Term, partials []Partial) {
	f, ok := (&Integrator{budget: b}).fractionOf(t, x)
	if !ok || f.below.Degree(0) > maxPartials {
		return nil, nil
	}
	quotient, rest := f.ring.QuoRem(f.above, f.below)
	f.above = rest
	return f.ring.Term(quotient), f.partials()
}

// partial returns the sum of the partial fractions of a proper fraction, or nil.
func (f fraction) partial() *term.Term {
	var terms []*term.Term
	for _, p := range f.partials() {
		terms = append(terms, p.Term)
	}
	if terms == nil {
		return nil
	}
	return plus(terms...)
}

// partials splits a proper fraction. The numerator over a power qᵏ is the whole numerator divided by the rest of the denominator, modulo qᵏ.
func (f fraction) partials() (all []Partial) {
	r := f.ring
	_, factors, ok := r.Factor(f.below)
	if !ok {
		return nil
	}
	for _, q := range factors {
		modulus := r.Pow(q.Poly, q.Power)
		rest, _ := r.Quo(f.below, modulus)
		_, above := r.QuoRem(r.Mul(f.above, inverseModulo(r, rest, modulus)), modulus)
		own := make([]Partial, q.Power)
		for k := q.Power; k > 0; k-- {
			var digit poly.Poly
			above, digit = r.QuoRem(above, q.Poly)
			p := Partial{Below: term.Power(r.Term(q.Poly), term.Int(k)), Above: slices.Repeat([]*term.Term{zero}, q.Poly.Degree(0))}
			for degree, c := range digit.Coefficients(0)[:min(len(digit.Coefficients(0)), len(p.Above))] {
				p.Above[degree] = r.Term(c)
			}
			p.Term = written(r, digit, p.Below)
			own[k-1] = p
		}
		all = append(all, own...)
	}
	return all
}

// inverseModulo is Euclid's algorithm, for polynomials with no common factor.
func inverseModulo(r *poly.Ring, p, modulus poly.Poly) poly.Poly {
	a, b, s, t := modulus, p, poly.Poly{}, poly.Int(1)
	for !b.IsZero() && !r.Failed() {
		q, rest := r.QuoRem(a, b)
		a, b, s, t = b, rest, t, r.Sub(s, r.Mul(q, t))
	}
	if c := a.Const(); c != nil && c.Sign() != 0 {
		return r.Scale(s, new(big.Rat).Inv(c))
	}
	return s
}

// quadratics takes the derivative of a quadratic out of a linear numerator, or completes its square.
func (in *Integrator) quadratics(p product) []Step {
	for i, f := range p.powers {
		if n, _ := f.exponent.Int(); n > 0 || f.base.Op != term.Add {
			continue
		}
		q, ok := in.fractionOf(f.base, p.x)
		if !ok || q.below.Const() == nil || q.above.Degree(0) != 2 {
			continue
		}
		r, factor := q.ring, p.with(f).term()
		quadratic := r.Scale(q.above, new(big.Rat).Inv(q.below.Const()))
		slope := r.Derivative(quadratic, 0)
		if above, ok := r.Poly(p.varying().without(i).term()); ok && above.Degree(0) == 1 && len(above.Vars()) == 1 {
			if k, rest := r.QuoRem(above, slope); !rest.IsZero() {
				sum := plus(times(r.Term(k), r.Term(slope), factor), times(r.Term(rest), factor))
				return []Step{rewriting(SplitNumerator, Scaled(sum, p.constant))}
			}
		}
		if _, complete := squareOf(f.base, p.x); !complete {
			shift := r.Scale(slope, new(big.Rat).Inv(slope.Lead()))
			k, c := r.QuoRem(quadratic, r.Mul(shift, shift))
			square := plus(tidyTimes(r.Term(k), term.Power(r.Term(shift), two)), r.Term(c))
			return []Step{rewriting(CompleteSquare, p.term().Replace(f.base, square))}
		}
	}
	return nil
}

// inLowestTerms returns an expression as one fraction with all cancelled that can be, if that is shorter.
func (in *Integrator) inLowestTerms(t *term.Term) *term.Term {
	if !t.Has(term.Add) || !t.Has(term.Div) {
		return t
	}
	r := poly.NewRing(in.budget)
	above, below, ok := r.Fraction(t)
	if !ok {
		return t
	}
	above, below = r.Cancel(r.Reduce(above), r.Reduce(below))
	if lowest := written(r, above, factored(r, below)); !r.Failed() && lowest.Size() < t.Size() {
		return lowest
	}
	return t
}

func factored(r *poly.Ring, p poly.Poly) *term.Term {
	content, factors, ok := r.Factor(p)
	if !ok || len(factors) == 0 {
		return r.Term(p)
	}
	all := []*term.Term{term.Rat(content)}
	for _, f := range factors {
		all = append(all, term.Power(r.Term(f.Poly), term.Int(f.Power)))
	}
	return times(all...)
}
