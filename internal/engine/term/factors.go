package term

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// Factors is a product or a quotient taken apart: -6x²(x + 1)/(4y) is -3/2 times x², x + 1 and y⁻¹.
type Factors struct {
	Coefficient *big.Rat // never changed in place
	Powers      []Factor // in the order written, with repeats
}

// A Factor is a base with a whole exponent, which is negative below the line.
// Any other power, such as 2^x, is a base itself.
type Factor struct {
	Base     *Term
	Exponent int
}

// MaxExponent is the greatest exponent that [Term.Factors] reads as a whole number.
const MaxExponent = 1 << 12

// IsProduct reports whether t is a product, a quotient or a negation: what [Term.Factors] takes apart.
func (t *Term) IsProduct() bool { return t.Op == Neg || t.Op == Mul || t.Op == Div }

// AsPower reads a power, a root or an exponential as a base and an exponent. Anything else is its own first power.
func (t *Term) AsPower() (base, exponent *Term) {
	switch {
	case t.Op == Pow:
		return t.Sides()
	case t.Calls(notation.Sqrt):
		return t.Args[0], oneHalf
	case t.Calls(notation.Root):
		return t.Args[0], New(Div, Int(1), t.Args[1])
	case t.Calls(notation.Exp):
		return New(Euler), t.Args[0]
	}
	return t, Int(1)
}

var oneHalf = New(Div, Int(1), Int(2))

// Factors takes a product apart. It does not look inside a power, so (2x)³ is one factor.
func (t *Term) Factors() Factors {
	f := Factors{Coefficient: one}
	f.gather(t, 1)
	return f
}

var (
	one      = fraction(1, 1)
	minusOne = fraction(-1, 1)
)

func (f *Factors) gather(t *Term, sign int) {
	switch plain := t.value != nil && areShort(f.Coefficient, t.value); {
	case plain && sign > 0:
		f.scale(t.value)
	case plain && t.value.Sign() != 0:
		f.Coefficient = ratQuotient(f.Coefficient, t.value)
	case t.Op == Neg:
		f.scale(minusOne)
		f.gather(t.Args[0], sign)
	case t.Op == Mul:
		for _, arg := range t.Args {
			f.gather(arg, sign)
		}
	case t.Op == Div:
		f.gather(t.Args[0], sign)
		f.gather(t.Args[1], -sign)
	default:
		factor := Factor{t, sign}
		if t.Op == Pow {
			if n, ok := t.Args[1].Int(); ok && -MaxExponent <= n && n <= MaxExponent {
				factor = Factor{t.Args[0], sign * n}
			}
		}
		f.Powers = append(f.Powers, factor)
	}
}

func (f *Factors) scale(r *big.Rat) {
	if f.Coefficient == one {
		f.Coefficient = r
	} else {
		f.Coefficient = ratProduct(f.Coefficient, r)
	}
}

// Times returns the product of f and g, with nothing merged.
func (f Factors) Times(g Factors) Factors {
	f.scale(g.Coefficient)
	f.Powers = slices.Concat(f.Powers, g.Powers)
	return f
}

// Fraction returns what stands above and below the line. The sign is above.
func (f Factors) Fraction() (above, below *Term) {
	above, below = f.unsigned()
	if f.Coefficient.Sign() < 0 {
		above = Negated(above)
	}
	return above, below
}

func (f Factors) unsigned() (above, below *Term) {
	top, bottom := make([]*Term, 0, 8), make([]*Term, 0, 8)
	if n := natural(f.Coefficient.Num()); !n.Is(1) {
		top = append(top, n)
	}
	if !f.Coefficient.IsInt() {
		bottom = append(bottom, natural(f.Coefficient.Denom()))
	}
	for _, p := range f.Powers {
		if p.Exponent < 0 {
			bottom = append(bottom, Power(p.Base, Int(-p.Exponent)))
		} else {
			top = append(top, Power(p.Base, Int(p.Exponent)))
		}
	}
	return Product(top...), Product(bottom...)
}

// Term puts the product together again, with one sign and at most one line.
func (f Factors) Term() *Term {
	t, below := f.unsigned()
	if !below.Is(1) {
		t = New(Div, t, below)
	}
	if f.Coefficient.Sign() < 0 {
		t = Negated(t)
	}
	return t
}

// Kind returns what like terms share: the key of the product without its coefficient.
func (f Factors) Kind() Key {
	var sum uint64
	for _, p := range f.Powers {
		sum += mix(uint64(p.Base.key), uint64(p.Exponent))
	}
	return Key(sum)
}
