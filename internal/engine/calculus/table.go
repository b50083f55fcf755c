package calculus

import (
	"math/big"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// integrals is the table for circular and hyperbolic functions of u, by the key of the integrand as a [product] writes it.
var integrals = sync.OnceValue(func() map[term.Key]*term.Term {
	table := map[term.Key]*term.Term{}
	for integrand, integral := range map[string]string{
		"sin(u)": "-cos(u)", "cos(u)": "sin(u)", "tan(u)": "-ln(abs(cos(u)))", "cot(u)": "ln(abs(sin(u)))",
		"sec(u)": "ln(abs(sec(u) + tan(u)))", "csc(u)": "ln(abs(tan(u/2)))",
		"sec(u)^2": "tan(u)", "csc(u)^2": "-cot(u)", "sec(u)*tan(u)": "sec(u)", "csc(u)*cot(u)": "-csc(u)",
		"sinh(u)": "cosh(u)", "cosh(u)": "sinh(u)", "tanh(u)": "ln(cosh(u))", "coth(u)": "ln(abs(sinh(u)))",
		"1/cosh(u)^2": "tanh(u)", "sech(u)^2": "tanh(u)", "1/sinh(u)^2": "-coth(u)", "csch(u)^2": "-coth(u)",
	} {
		table[productOf(term.MustParse(integrand), "u").term().Key()] = term.MustParse(integral)
	}
	return table
})

// FromTable returns the antiderivative of f if each of its terms is in the table of integrals, perhaps with
// ax + b in place of x, and otherwise nil.
func FromTable(f *term.Term, x string) *term.Term {
	var terms []*term.Term
	for _, addend := range f.Terms() {
		p := productOf(addend, x)
		integral := p.fromTable()
		if integral == nil {
			return nil
		}
		terms = append(terms, Scaled(integral, p.constant))
	}
	return term.Tidy(plus(terms...))
}

// fromTable returns the antiderivative of the product without its constant, or nil.
func (p product) fromTable() *term.Term {
	if len(p.powers) == 0 {
		return term.Letter(p.x)
	}
	for _, entry := range []func(product) *term.Term{product.ofPower, product.ofExponentials, product.ofFunction, product.ofSquare, product.ofLogarithm} {
		if integral := entry(p); integral != nil {
			return integral
		}
	}
	return nil
}

func (p product) ofPower() *term.Term {
	f := p.powers[0]
	if len(p.powers) > 1 || f.exponent.Mentions(p.x) {
		return nil
	}
	switch a := slopeOf(f.base, p.x); {
	case f.exponent.Is(1) && f.base.Op == term.Add:
		return FromTable(f.base, p.x)
	case a == nil:
		return nil
	case f.exponent.Is(-1):
		return over(lnOfSize(f.base), a)
	default:
		next := term.Tidy(plus(f.exponent, one))
		return over(p.with(power{f.base, next}).term(), times(a, next))
	}
}

// lnOfSize returns ln|t|, without the bars if t is plainly positive.
func lnOfSize(t *term.Term) *term.Term {
	if isPositive(t) {
		return logarithm(t)
	}
	return logarithm(term.New(term.Abs, t))
}

// isPositive reports whether t is a sum of squares, exponentials and positive numbers.
func isPositive(t *term.Term) bool {
	for _, addend := range t.Terms() {
		f := addend.Factors()
		for _, p := range f.Powers {
			if base, _ := p.Base.AsPower(); p.Exponent%2 != 0 && !(base.Float(nil) > 0) && !p.Base.Calls(notation.Sqrt) {
				return false
			}
		}
		if f.Coefficient.Sign() < 0 {
			return false
		}
	}
	return true
}

func (p product) ofExponentials() *term.Term {
	var rates []*term.Term
	for _, f := range p.powers {
		a := slopeOf(f.exponent, p.x)
		if a == nil || f.base.Mentions(p.x) {
			return nil
		}
		rates = append(rates, times(a, logarithm(f.base)))
	}
	return over(p.varying().term(), plus(rates...))
}

func (p product) ofFunction() *term.Term {
	if p.powers[0].base.Op != term.Call {
		return nil
	}
	angle := p.powers[0].base.Args[0]
	a, f := slopeOf(angle, p.x), p.varying().term().Replace(angle, term.Letter("u"))
	if integral := integrals()[f.Key()]; a != nil && integral != nil && !p.varying().term().Replace(angle, one).Mentions(p.x) {
		return over(integral.Substitute("u", angle), a)
	}
	return nil
}

var minusHalf = term.Rat(big.NewRat(-1, 2))

// ofSquare integrates 1/(w² ± r²) and 1/√(±w² ± r²).
func (p product) ofSquare() *term.Term {
	f := p.powers[0]
	if len(p.powers) > 1 || !f.exponent.Is(-1) && !term.Same(f.exponent, minusHalf) {
		return nil
	}
	q, ok := squareOf(f.base, p.x)
	if !ok {
		return nil
	}
	w, r := tidyTimes(rootOf(q.k), q.linear), rootOf(q.c)
	a, ratio := times(rootOf(q.k), slopeOf(q.linear, p.x)), cancelled(over(w, r))
	if f.exponent.Is(-1) && isNegative(q.k) {
		a = term.Negated(a)
	}
	switch alike := isNegative(q.k) == isNegative(q.c); {
	case f.exponent.Is(-1) && alike:
		return over(term.Apply(notation.Atan, ratio), times(a, r))
	case f.exponent.Is(-1):
		return over(lnOfSize(over(minus(w, r), plus(w, r))), times(two, a, r))
	case isNegative(q.k):
		return over(term.Apply(notation.Asin, ratio), a)
	}
	return over(lnOfSize(plus(w, sqrt(f.base))), a)
}

// ofLogarithm integrates g'/g.
func (p product) ofLogarithm() *term.Term {
	for i, f := range p.powers {
		if !f.exponent.Is(-1) || f.base.Op != term.Add {
			continue
		}
		if k := Ratio(p.varying().without(i).term(), Derivative(f.base, p.x), p.x); k != nil {
			return times(k, lnOfSize(f.base))
		}
	}
	return nil
}
