package calculus

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A product is one term of an integrand, in the form that the techniques read: each base once,
// roots as powers, and tangents and secants as sines and cosines. 3x√x/(2 sec x) is 3/2, x^(3/2) and cos x.
type product struct {
	x        string
	constant *term.Term
	powers   []power
}

// A power has a base or an exponent that varies.
type power struct{ base, exponent *term.Term }

func productOf(t *term.Term, x string) product {
	p := product{x: x, constant: one}
	p.gather(t, one)
	p.constant = cancelled(p.constant)
	p.powers = slices.DeleteFunc(p.powers, func(f power) bool { return f.exponent.Is(0) })
	return p
}

// asWaves gives the exponents of the sine and the cosine in the other circular functions.
var asWaves = map[notation.Func][2]int{notation.Tan: {1, -1}, notation.Cot: {-1, 1}, notation.Sec: {0, -1}, notation.Csc: {-1, 0}}

func (p *product) gather(t, exponent *term.Term) {
	_, whole := exponent.Int()
	base, inner := t.AsPower()
	waves, circular := asWaves[t.Func]
	switch {
	case t.Rat() != nil && exponent.Is(-1):
		p.constant = over(p.constant, t)
	case !t.Mentions(p.x) && !exponent.Mentions(p.x):
		p.constant = times(p.constant, raised(t, exponent))
	case whole && t.Op == term.Neg:
		p.gather(term.Int(-1), exponent)
		p.gather(t.Args[0], exponent)
	case whole && t.Op == term.Mul:
		for _, arg := range t.Args {
			p.gather(arg, exponent)
		}
	case whole && t.Op == term.Div:
		p.gather(t.Args[0], exponent)
		p.gather(t.Args[1], term.Negated(exponent))
	case whole && circular:
		p.gather(term.Apply(notation.Sin, t.Args[0]), tidyTimes(exponent, term.Int(waves[0])))
		p.gather(term.Apply(notation.Cos, t.Args[0]), tidyTimes(exponent, term.Int(waves[1])))
	case base != t && (!base.Mentions(p.x) || !isEven(inner) || !isEvenRoot(exponent)):
		p.gather(base, tidyTimes(inner, exponent))
	default:
		if i := slices.IndexFunc(p.powers, func(f power) bool { return term.Same(f.base, t) }); i >= 0 {
			p.powers[i].exponent = term.Tidy(plus(p.powers[i].exponent, exponent))
		} else {
			p.powers = append(p.powers, power{t, exponent})
		}
	}
}

func tidyTimes(a, b *term.Term) *term.Term {
	if a.Rat() != nil && b.Rat() != nil {
		return term.Rat(new(big.Rat).Mul(a.Rat(), b.Rat()))
	}
	return term.Tidy(times(a, b))
}

func isEven(t *term.Term) bool { return t.Rat() != nil && t.Rat().Num().Bit(0) == 0 }

func isEvenRoot(exponent *term.Term) bool {
	return exponent.Rat() != nil && exponent.Rat().Denom().Bit(0) == 0
}

// term writes the product as a book would.
func (p product) term() *term.Term {
	f := p.constant.Factors()
	for _, factor := range p.withTangents() {
		f.Powers = append(f.Powers, factor.written())
	}
	return cancelled(f.Term())
}

// varying returns the product without its constant.
func (p product) varying() product { return p.with(p.powers...) }

// with returns the product of some powers in the same letter.
func (p product) with(powers ...power) product { return product{p.x, one, powers} }

// without returns the product less its ith power.
func (p product) without(i int) product {
	p.powers = slices.Concat(p.powers[:i], p.powers[i+1:])
	return p
}

func (f power) written() term.Factor {
	if n, whole := f.exponent.Int(); whole {
		return term.Factor{Base: f.base, Exponent: n}
	}
	exponent, side := f.exponent, 1
	if r := exponent.Rat(); r != nil && r.Sign() < 0 {
		exponent, side = term.Rat(new(big.Rat).Neg(r)), -1
	}
	if term.Same(exponent, half) {
		return term.Factor{Base: term.Apply(notation.Sqrt, f.base), Exponent: side}
	}
	return term.Factor{Base: term.Power(f.base, exponent), Exponent: side}
}

// withTangents returns the powers with sinⁿ/cosⁿ as tanⁿ again.
func (p product) withTangents() []power {
	powers := slices.Clone(p.powers)
	for i, f := range powers {
		n, whole := f.exponent.Int()
		if !whole || !f.base.Calls(notation.Sin) {
			continue
		}
		angle := f.base.Args[0]
		if k := slices.IndexFunc(powers, func(g power) bool { return term.Same(g.base, cos(angle)) && g.exponent.Is(-n) }); k >= 0 {
			if powers[i] = (power{term.Apply(notation.Tan, angle), f.exponent}); n < 0 {
				powers[i] = power{term.Apply(notation.Cot, angle), term.Int(-n)}
			}
			return slices.Delete(powers, k, k+1)
		}
	}
	return powers
}

func sin(angle *term.Term) *term.Term { return term.Apply(notation.Sin, angle) }
func cos(angle *term.Term) *term.Term { return term.Apply(notation.Cos, angle) }

// waves reads the product as sinᵐ·cosⁿ of one angle.
func (p product) waves() (angle *term.Term, m, n int, ok bool) {
	for _, f := range p.powers {
		k, whole := f.exponent.Int()
		if !whole || !isWave(f.base) || angle != nil && !term.Same(angle, f.base.Args[0]) {
			return nil, 0, 0, false
		}
		if angle = f.base.Args[0]; f.base.Calls(notation.Sin) {
			m = k
		} else {
			n = k
		}
	}
	return angle, m, n, angle != nil
}

func isWave(t *term.Term) bool { return t.Calls(notation.Sin) || t.Calls(notation.Cos) }

// slopeOf returns the a of ax + b, or nil for any other expression.
func slopeOf(t *term.Term, x string) *term.Term {
	if t.Contains(func(part *term.Term) bool { return part.Op >= term.Pow && part.Mentions(x) }) {
		return nil
	}
	if a := term.Tidy(Derivative(t, x)); !a.Mentions(x) && !a.Is(0) {
		return a
	}
	return nil
}

// A square is k·L² + c, in which L is linear.
type square struct{ k, linear, c *term.Term }

func squareOf(t *term.Term, x string) (square, bool) {
	var q square
	var constants []*term.Term
	for _, addend := range t.Terms() {
		switch p := productOf(addend, x); {
		case len(p.powers) == 0:
			constants = append(constants, addend)
		case q.k != nil || len(p.powers) > 1 || !p.powers[0].exponent.Is(2) || slopeOf(p.powers[0].base, x) == nil:
			return q, false
		default:
			q.k, q.linear = p.constant, p.powers[0].base
		}
	}
	q.c = term.Tidy(plus(constants...))
	return q, q.k != nil && !q.c.Is(0)
}

// isNegative reports whether a constant is so when its letters are positive, as tables of integrals take them.
func isNegative(constant *term.Term) bool { return constant.Float(generic(0)) < 0 }

// generic returns the nth of some points at which every letter is positive and of no special kind.
func generic(n int) term.Point {
	return func(letter string) float64 {
		_, fraction := math.Modf(float64(int(letter[0])+7*n+len(letter)) * math.Phi)
		return 1.1 + fraction
	}
}

// rootOf returns the square root of the size of a constant, with its squares taken out.
func rootOf(constant *term.Term) *term.Term {
	if isNegative(constant) {
		constant = term.Negated(constant)
	}
	f := term.Tidy(constant).Factors()
	outside := term.Factors{Coefficient: big.NewRat(1, 1)}
	above, below := term.Rat(new(big.Rat).SetInt(f.Coefficient.Num())), term.Rat(new(big.Rat).SetInt(f.Coefficient.Denom()))
	var inside []*term.Term
	for _, p := range f.Powers {
		if p.Exponent%2 == 0 {
			outside.Powers = append(outside.Powers, term.Factor{Base: p.Base, Exponent: p.Exponent / 2})
		} else {
			inside = append(inside, term.Power(p.Base, term.Int(p.Exponent)))
		}
	}
	return term.Tidy(over(times(outside.Term(), sqrt(times(append(inside, above)...))), sqrt(below)))
}

func sqrt(t *term.Term) *term.Term { return term.Apply(notation.Sqrt, t) }
