package expr

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// Simplify cancels like factors and collects like terms, so that a hint can show e. It
// takes every quantity for positive, so the caller must check that the value is the same.
// Package poly cannot do this: the coefficients are measured, and the exponents any numbers.
func Simplify(e Expr) Expr { return sumOf(e).written() }

// A combination is terms with unlike powers.
type combination []monomial

// A monomial is a coefficient times powers of unlike bases.
type monomial struct {
	coefficient float64
	powers      []factor
}

type factor struct {
	base     Expr
	exponent float64
}

func sumOf(e Expr) combination {
	var s combination
	for term, subtracted := range e.Terms() {
		m := monomialOf(term)
		if subtracted {
			m.coefficient = -m.coefficient
		}
		if i := slices.IndexFunc(s, m.isLike); i >= 0 {
			s[i].coefficient += m.coefficient
		} else {
			s = append(s, m)
		}
	}
	return slices.DeleteFunc(s, func(m monomial) bool { return math.Abs(m.coefficient) < 1e-300 })
}

func monomialOf(e Expr) monomial {
	a, b := e.Operands()
	switch root := e.Root(); {
	case root.Op == Num:
		return monomial{coefficient: root.Value}
	case root.Op == Mul:
		return monomialOf(a).times(monomialOf(b))
	case root.Op == Div:
		return monomialOf(a).times(monomialOf(b).to(-1))
	case root.Op == Pow && b.IsValue():
		return monomialOf(a).to(new(Tape).Eval(b, nil))
	case root.Op == Call && root.Func == notation.Sqrt:
		return monomialOf(a).to(0.5)
	case root.Op == Call:
		e = root.Over(Simplify(a), nil)
	case root.Op == Add, root.Op == Sub, root.Op == Neg:
		return sumOf(e).factored()
	}
	return monomial{1, []factor{{e, 1}}}
}

// factored takes out of a sum the powers that all its terms have.
func (s combination) factored() monomial {
	switch len(s) {
	case 0:
		return monomial{}
	case 1:
		return s[0]
	}
	common := monomial{coefficient: 1}
	for _, p := range s[0].powers {
		if !slices.ContainsFunc(s, func(m monomial) bool { return !slices.ContainsFunc(m.powers, p.equal) }) {
			common.powers = append(common.powers, p)
		}
	}
	for i := range s {
		s[i] = s[i].times(common.to(-1))
	}
	return common.times(monomial{1, []factor{{s.written(), 1}}})
}

func (p factor) equal(q factor) bool { return p.exponent == q.exponent && p.base.Equal(q.base) }

func (m monomial) isLike(other monomial) bool {
	return len(m.powers) == len(other.powers) && !slices.ContainsFunc(m.powers, func(p factor) bool { return !slices.ContainsFunc(other.powers, p.equal) })
}

func (m monomial) times(other monomial) monomial {
	product := monomial{m.coefficient * other.coefficient, slices.Clone(m.powers)}
	for _, p := range other.powers {
		if i := slices.IndexFunc(product.powers, func(q factor) bool { return q.base.Equal(p.base) }); i >= 0 {
			product.powers[i].exponent += p.exponent
		} else {
			product.powers = append(product.powers, p)
		}
	}
	product.powers = slices.DeleteFunc(product.powers, func(p factor) bool { return p.exponent == 0 })
	return product
}

func (m monomial) to(exponent float64) monomial {
	raised := monomial{math.Pow(m.coefficient, exponent), slices.Clone(m.powers)}
	for i := range raised.powers {
		raised.powers[i].exponent *= exponent
	}
	return raised
}

func (s combination) written() Expr {
	if len(s) == 0 {
		return Number(0)
	}
	e := s[0].written()
	if s[0].coefficient < 0 {
		e = Negate(e)
	}
	for _, m := range s[1:] {
		if m.coefficient < 0 {
			e = Binary(Sub, e, m.written())
		} else {
			e = Binary(Add, e, m.written())
		}
	}
	return e
}

// written returns the size of a monomial, with whatever is a square root under one sign.
func (m monomial) written() Expr {
	outside, inside := monomial{coefficient: math.Abs(m.coefficient)}, monomial{coefficient: 1}
	if _, _, ok := fraction(outside.coefficient); !ok {
		if _, _, ok := fraction(m.coefficient * m.coefficient); ok {
			outside.coefficient, inside.coefficient = 1, m.coefficient*m.coefficient
		}
	}
	for _, p := range m.powers {
		if math.Abs(math.Mod(p.exponent, 1)) == 0.5 {
			inside.powers = append(inside.powers, factor{p.base, 2 * p.exponent})
		} else {
			outside.powers = append(outside.powers, p)
		}
	}
	if inside.coefficient != 1 || inside.powers != nil {
		outside.powers = append(outside.powers, factor{Apply(notation.Sqrt, inside.quotient()), 1})
	}
	return outside.quotient()
}

func (m monomial) quotient() Expr {
	above, below, _ := fraction(m.coefficient)
	sides := [2]Expr{Number(above), Number(below)}
	for _, p := range m.powers {
		part, side := p.base, &sides[0]
		if p.exponent < 0 {
			side = &sides[1]
		}
		if size := math.Abs(p.exponent); size != 1 {
			part = Binary(Pow, part, monomial{coefficient: size}.quotient())
		}
		if !side.is(1) {
			part = Binary(Mul, *side, part)
		}
		*side = part
	}
	if sides[1].is(1) {
		return sides[0]
	}
	return Binary(Div, sides[0], sides[1])
}

// fraction returns x as a fraction with a small denominator, or else over 1.
func fraction(x float64) (above, below float64, ok bool) { return Fraction(x, 100, 1e-12*math.Abs(x)) }
