package sets

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func isLogarithm(t *term.Term) bool { return t.Calls(notation.Ln) || t.Calls(notation.Log) }

func (f *finder) isExponential(t *term.Term) bool {
	_, exponent := asPower(t)
	return exponent != nil && f.varies(exponent)
}

// variesTwice reports whether x is in both the base and the exponent of a power.
func (f *finder) variesTwice(t *term.Term) bool {
	base, _ := asPower(t)
	return f.isExponential(t) && f.varies(base)
}

// primePowers factors a fraction that is not zero, as far as small primes do.
func primePowers(r *big.Rat) (powers []term.Factor) {
	for i, part := range []*big.Int{r.Num(), r.Denom()} {
		rest := new(big.Int).Abs(part)
		for p := int64(2); p < 100 && rest.IsInt64() && rest.Int64() > 1; p++ {
			count := 0
			for ; rest.Int64()%p == 0; count++ {
				rest.SetInt64(rest.Int64() / p)
			}
			if count > 0 {
				powers = append(powers, term.Factor{Base: term.Int(int(p)), Exponent: count * (1 - 2*i)})
			}
		}
		if rest.BitLen() > 1 {
			powers = append(powers, term.Factor{Base: term.Rat(new(big.Rat).SetInt(rest)), Exponent: 1 - 2*i})
		}
	}
	return powers
}

// An exponential is base^(times·monomial).
type exponential struct {
	base, monomial *term.Term
	times          *big.Rat
}

func (e exponential) kind() term.Key { return term.New(term.Pow, e.base, e.monomial).Key() }

// exponentials takes a power apart: 12^(x + 1) is 12 times 2^(2x) and 3^x.
func (f *finder) exponentials(kernel *term.Term) (constant *term.Term, parts []exponential) {
	base, exponent := asPower(kernel)
	r := f.ring()
	if p, ok := r.Poly(exponent); ok {
		exponent = r.Term(p)
	}
	bases := []term.Factor{{Base: base, Exponent: 1}}
	if inner, power := asPower(base); power != nil && power.Rat() != nil && inner.Rat() != nil {
		base, exponent = inner, term.Sum(times(power, exponent.Terms())...)
	}
	if c := term.Tidy(base).Rat(); c != nil && c.Sign() > 0 {
		bases = primePowers(c)
	}
	var rest []*term.Term
	for _, summand := range exponent.Terms() {
		if !f.varies(summand) {
			rest = append(rest, summand)
			continue
		}
		factors := summand.Factors()
		monomial := term.Factors{Coefficient: big.NewRat(1, 1), Powers: factors.Powers}.Term()
		for _, b := range bases {
			parts = append(parts, exponential{b.Base, monomial, new(big.Rat).Mul(factors.Coefficient, big.NewRat(int64(b.Exponent), 1))})
		}
	}
	return term.Tidy(term.Power(base, term.Sum(rest...))), parts
}

func times(factor *term.Term, terms []*term.Term) []*term.Term {
	products := make([]*term.Term, len(terms))
	for i, t := range terms {
		products[i] = term.Product(factor, t)
	}
	return products
}

// splitExponentials writes the exponentials of t as whole powers of as few as it can.
func (f *finder) splitExponentials(t *term.Term) *term.Term {
	units := map[term.Key]*big.Rat{}
	mapKernels(t, func(kernel *term.Term) *term.Term {
		if f.isExponential(kernel) {
			_, parts := f.exponentials(kernel)
			for _, e := range parts {
				if units[e.kind()] == nil {
					units[e.kind()] = e.times
				}
				units[e.kind()] = commonMeasure(units[e.kind()], e.times)
			}
		}
		return nil
	})
	return mapKernels(t, func(kernel *term.Term) *term.Term {
		if !f.isExponential(kernel) {
			return nil
		}
		product, parts := f.exponentials(kernel)
		for _, e := range parts {
			if unit := units[e.kind()]; unit.Sign() != 0 {
				power := term.New(term.Pow, e.base, term.Tidy(term.Product(term.Rat(unit), e.monomial)))
				product = term.Product(product, term.Power(power, term.Rat(new(big.Rat).Quo(e.times, unit))))
			}
		}
		return product
	})
}

// takeLogarithms adds the values of x at which a product of powers has a value.
func (f *finder) takeLogarithms(product, value *term.Term) {
	if f.calc.Complex {
		f.giveUp()
	}
	if value = f.tidy(value); !value.Is(0) {
		f.find(f.expandLogarithms(term.Difference(ln(product), ln(value))))
	}
}

// expandLogarithms writes the logarithms of t as sums of natural ones that cannot be split.
func (f *finder) expandLogarithms(t *term.Term) *term.Term {
	return mapKernels(t, func(kernel *term.Term) *term.Term {
		switch {
		case kernel.Calls(notation.Ln):
			return f.logarithm(kernel.Args[0])
		case kernel.Calls(notation.Log):
			return quotient(f.logarithm(kernel.Args[0]), f.logarithm(kernel.Args[1]))
		}
		return nil
	})
}

// logarithm returns ln|t|, expanded.
func (f *finder) logarithm(t *term.Term) *term.Term {
	var sum []*term.Term
	add := func(n int, t *term.Term) { sum = append(sum, term.Product(term.Int(n), t)) }
	switch base, exponent := asPower(t); {
	case t.Op == term.Euler:
		return term.Int(1)
	case t.Op == term.Abs:
		return f.logarithm(t.Args[0])
	case exponent != nil:
		return term.Product(f.expandLogarithms(exponent), f.logarithm(base))
	case t.Rat() != nil && t.Rat().Sign() != 0:
		for _, p := range primePowers(t.Rat()) {
			add(p.Exponent, ln(p.Base))
		}
		return term.Sum(sum...)
	}
	r := f.ring()
	above, below, ok := r.Fraction(t)
	for i, p := range []poly.Poly{above, below} {
		content, factors, factored := r.Factor(p)
		if !ok || !factored || p.IsZero() {
			return ln(term.New(term.Abs, t))
		}
		add(1-2*i, f.logarithm(term.Rat(content)))
		for _, factor := range factors {
			u := r.Term(factor.Poly)
			if _, exponent := asPower(u); exponent != nil || u.Op == term.Abs || u.Op == term.Euler {
				add((1-2*i)*factor.Power, f.logarithm(u))
			} else {
				add((1-2*i)*factor.Power, ln(term.New(term.Abs, u)))
			}
		}
	}
	return term.Sum(sum...)
}

// exponentiate solves a·ln|u| + b·ln|v| + c = 0, where a : b is rational, as uᵃvᵇ = ±e⁻ᶜ.
func (f *finder) exponentiate(e equation) {
	r := e.ring
	logarithms := slices.DeleteFunc(slices.Clone(e.varying), func(v int) bool { return !isLogarithm(r.Kernel(v)) })
	if len(logarithms) == 0 {
		f.relate(e)
		return
	}
	rest := e.poly
	for _, v := range logarithms {
		rest = rest.Coefficients(v)[0]
	}
	scale := e.poly.Coefficients(logarithms[0])[1]
	linear, divides := r.Quo(r.Sub(e.poly, rest), scale)
	if !divides || linear.TotalDegree() != 1 || len(linear.Vars()) != len(logarithms) || f.varies(r.Term(scale)) || f.calc.Complex {
		f.giveUp()
		return
	}
	content, linear := r.Primitive(linear)
	scale = r.Scale(scale, content)
	value := term.Power(euler, quotient(r.Term(rest.Neg()), r.Term(scale)))
	if rest, divides := r.Quo(rest.Neg(), scale); divides {
		value = exponentOf(r.Term(rest))
	}
	for _, value := range bothSigns(value) {
		f.find(term.Difference(exponentOf(r.Term(linear)), value))
	}
}

// exponentOf returns e to the power of a sum, up to its sign, with e^(a·ln|u|) written as uᵃ.
func exponentOf(sum *term.Term) *term.Term {
	var product []*term.Term
	for _, summand := range sum.Terms() {
		base, exponent := euler, summand.Factors()
		if i := slices.IndexFunc(exponent.Powers, func(p term.Factor) bool { return p.Base.Calls(notation.Ln) && p.Exponent == 1 }); i >= 0 {
			base = exponent.Powers[i].Base.Args[0]
			exponent.Powers = slices.Delete(exponent.Powers, i, i+1)
		}
		if _, whole := exponent.Term().Int(); whole && base.Op == term.Abs {
			base = base.Args[0]
		}
		product = append(product, term.Power(base, exponent.Term()))
	}
	return term.Product(product...)
}
