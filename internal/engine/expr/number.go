package expr

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// Written returns how a number was written: its significant digits, and whether it
// was a decimal. Zeros that end a whole number, as in 8200, are not significant
// beyond the second digit. A number that nobody wrote has no digits.
func (in *Instr) Written() (digits int, decimal bool) {
	if in.Op != Num || in.Source == nil || in.Source.Op != notation.Number {
		return 0, false
	}
	zeros := 0 // at its end
	for _, c := range []byte(in.Source.Number.Text) {
		switch {
		case c == 'e' || c == 'E':
			return digits, true
		case c == '.':
			decimal = true
		case c != '0':
			digits, zeros = digits+1, 0
		case digits > 0:
			digits, zeros = digits+1, zeros+1
		}
	}
	if decimal {
		return digits, true
	}
	return max(digits-zeros, min(digits, 2)), false
}

// Rounding returns how far below and above a number the values lie that round to it,
// when it is written to so many significant digits.
func Rounding(value float64, digits int) (below, above float64) {
	magnitude := math.Pow10(int(math.Floor(math.Log10(value) + Exact)))
	above = magnitude * math.Pow10(1-digits) / 2
	if Near(value, magnitude, Exact) {
		return above / 10, above // 9.8 to two digits is not 10
	}
	return above, above
}

// IsValue reports whether e has nothing left to work out, as 8, 3/4, 2 sqrt(2), pi/3,
// 1 h 30 min, 1 + sqrt(5) and 6.02*10^23 have not, and 16/2 has. It must have no quantity in it.
func (e Expr) IsValue() bool {
	e = e.Bare()
	if e.Has(Var) {
		return false
	}
	if root := e.Root(); len(e) == 1 || root.Op == Add && root.Source != nil && root.Source.Mixed {
		return true
	}
	plain, terms := 0, 0
	for term := range e.Terms() {
		rational, ok := term.isValueProduct()
		if terms++; !ok || terms > 3 {
			return false
		}
		if rational {
			plain++
		}
	}
	return plain <= 1
}

// isValueProduct reports whether e is a number or a fraction in lowest terms, times a
// power of ten, times things that no arithmetic makes simpler. It is rational if there are none of those.
func (e Expr) isValueProduct() (rational, ok bool) {
	var top, bottom *Instr
	var tens, surds int
	for factor, divides := range e.Factors() {
		factor = factor.Bare()
		switch root := factor.Root(); {
		case root.Op == Num && divides && bottom == nil:
			bottom = root
		case root.Op == Num && !divides && top == nil:
			top = root
		case factor.isPowerOfTen() && !divides:
			tens++
		case len(factor) < len(e) && (root.Op == Neg || root.Op == Mul || root.Op == Div) && factor.IsValue(), factor.isIrrational(len(factor) < len(e)):
			surds++
		default:
			return false, false
		}
	}
	if tens > 1 || surds > 2 {
		return false, false
	}
	return surds == 0, bottom == nil || lowestTerms(top, bottom)
}

func lowestTerms(top, bottom *Instr) bool {
	a, b := 1.0, bottom.Value
	if top != nil {
		a = top.Value
	}
	if a != math.Trunc(a) || b != math.Trunc(b) || b <= 1 || a+b > 1e15 {
		return false
	}
	for b != 0 {
		a, b = b, math.Mod(a, b)
	}
	return a == 1
}

func (e Expr) isPowerOfTen() bool {
	base, exponent := e.Operands()
	if e.Root().Op != Pow || !base.is(10) {
		return false
	}
	if exponent.Root().Op == Neg {
		exponent = Negate(exponent)
	}
	return len(exponent) == 1 && exponent[0].Op == Num && exponent[0].Value == math.Trunc(exponent[0].Value)
}

// isIrrational reports whether e is a constant, or a function or power of values that
// does not come out even. As a factor it may also be a sum with one of those in it.
func (e Expr) isIrrational(factor bool) bool {
	a, b := e.Operands()
	switch e.Root().Op {
	case Const:
		return true
	case Add, Sub:
		return factor && e.IsValue()
	case Call, Pow:
		if !a.IsValue() || b != nil && !b.IsValue() {
			return false
		}
		if e.Root().Op == Pow && !e.Has(Const) && len(b) == 1 {
			return false // 2.5^3 is still arithmetic
		}
		if e.Root().InverseTrigonometric() || e.Has(Const) {
			return true
		}
		// A square root of a fraction may come out even as another fraction.
		value := math.Abs(new(Tape).Eval(e, nil))
		above, _, even := Fraction(value, 100, Exact*max(value, 0.01))
		return !even || above >= 1e6
	}
	return false
}
