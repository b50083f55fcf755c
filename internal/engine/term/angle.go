package term

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// IsTrig reports whether t is a sine, a cosine or one of their four ratios.
func (t *Term) IsTrig() bool { return t.Op == Call && notation.Sin <= t.Func && t.Func <= notation.Csc }

// IsCircular reports whether t has such a function of something with letters.
func (t *Term) IsCircular() bool {
	return t.Contains(func(part *Term) bool { return part.IsTrig() && !part.IsConstant() })
}

// Degrees returns the angle of so many degrees. It is the number nπ/180, and is printed as n°.
func Degrees(n *Term) *Term { return New(Div, Product(n, New(Pi)), Int(180)) }

// DegreeCount returns the numeral of an angle that is written in degrees, and nil for any other term.
func (t *Term) DegreeCount() *Term {
	if t.Op != Div || !t.Args[1].Is(180) {
		return nil
	}
	if above := t.Args[0]; above.Op == Mul && len(above.Args) == 2 && above.Args[0].value != nil && above.Args[1].Op == Pi {
		return above.Args[0]
	}
	return nil
}

// HasDegrees reports whether t has an angle that is written in degrees.
func (t *Term) HasDegrees() bool {
	return t.Contains(func(part *Term) bool { return part.DegreeCount() != nil })
}

// HasTurns reports whether t has π, or a number of degrees that makes whole right angles, with or without its sign.
func (t *Term) HasTurns() bool {
	return t.Contains(func(part *Term) bool {
		n, whole := part.Int()
		return part.Op == Pi || whole && n != 0 && n%90 == 0
	})
}

// InRadians returns t with each angle in degrees as a tidy multiple of π.
func InRadians(t *Term) *Term {
	return t.Rewrite(func(part *Term) *Term {
		if part.DegreeCount() != nil {
			return Tidy(part)
		}
		return nil
	})
}

// InDegrees returns t with each multiple of π in degrees: 30° + 360°k for π/6 + 2πk.
func InDegrees(t *Term) *Term {
	return t.Rewrite(func(part *Term) *Term {
		if part.DegreeCount() != nil {
			return part
		}
		if part.Op != Pi && part.Op != Mul && part.Op != Div || !part.Has(Pi) {
			return nil
		}
		f := part.Factors()
		i := slices.IndexFunc(f.Powers, func(p Factor) bool { return p.Base.Op == Pi && p.Exponent == 1 })
		if i < 0 {
			return nil
		}
		return withDegreeSign(Factors{
			Coefficient: new(big.Rat).Mul(f.Coefficient, big.NewRat(180, 1)),
			Powers:      slices.Concat(f.Powers[:i], f.Powers[i+1:]),
		})
	})
}

// WithDegreeSigns returns a statement about angles with the signs that were left out: x = 30° + 360°k for x = 30 + 360k.
func WithDegreeSigns(t *Term) *Term {
	switch {
	case t.IsStatement() && t.Op != Whole, t.Op == Add, t.Op == Neg:
		return t.Map(WithDegreeSigns)
	case t.Is(0), t.Op == Whole, t.Has(Pi), t.Has(Call), t.Has(Symbol):
		return t
	case t.Op == Number:
		return Degrees(t).At(t.Span)
	case t.Op == Div && t.Args[0].Op == Add:
		return t.WithArgs(WithDegreeSigns(t.Args[0]), t.Args[1])
	}
	return withDegreeSign(t.Factors()).At(t.Span)
}

// withDegreeSign returns a product whose coefficient is a number of degrees.
func withDegreeSign(f Factors) *Term {
	size := new(big.Rat).Abs(f.Coefficient)
	count := Rat(size)
	if places, exact := size.FloatPrec(); exact && places > 0 {
		count = Decimal(size, places)
	}
	angle := Degrees(count)
	if len(f.Powers) > 0 {
		angle = Product(angle, Factors{Coefficient: one, Powers: f.Powers}.Term())
	}
	if f.Coefficient.Sign() < 0 {
		return New(Neg, angle)
	}
	return angle
}
