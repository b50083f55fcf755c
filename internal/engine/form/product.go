package form

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A product is a term taken apart. Unlike [term.Factors], it does no arithmetic, since that is what it is asked about.
type product struct {
	factors []factor
	minuses int
	lines   int  // of fractions
	nested  bool // a product or a power is raised to a power
}

// A factor is a base with a whole exponent, which is negative below the line.
type factor struct {
	base  *term.Term
	power int
	bare  bool // no exponent is written
}

func productOf(t *term.Term) product {
	var p product
	p.gather(t, 1, true)
	return p
}

func (p *product) gather(t *term.Term, power int, bare bool) {
	p.nested = p.nested || !bare && (t.Op == term.Neg || t.Op == term.Mul || t.Op == term.Div || t.Op == term.Pow)
	switch exponent, whole := wholeExponent(t); {
	case t.Op == term.Neg:
		p.minuses++
		p.gather(t.Args[0], power, bare)
	case t.Op == term.Div:
		p.lines++
		p.gather(t.Args[0], power, bare)
		p.gather(t.Args[1], -power, bare)
	case t.Op == term.Mul:
		for _, arg := range t.Args {
			p.gather(arg, power, bare)
		}
	case whole && max(power, -power) <= term.MaxExponent:
		p.gather(t.Args[0], power*exponent, false)
	default:
		p.factors = append(p.factors, factor{t, power, bare})
	}
}

// wholeExponent returns the exponent of a power, if it is a whole number.
func wholeExponent(t *term.Term) (exponent int, ok bool) {
	if t.Op != term.Pow {
		return 0, false
	}
	return t.Args[1].Int()
}

// kind returns what like terms share.
func (p product) kind() term.Key {
	var letters term.Factors
	for _, f := range p.factors {
		if f.base.Op != term.Number {
			letters.Powers = append(letters.Powers, term.Factor{Base: undressed(f.base), Exponent: f.power})
		}
	}
	return letters.Kind()
}

// tidy reports whether the product has nothing to gather or work out, leaving aside what is in its sums.
func (p product) tidy() bool {
	var above, below *big.Rat
	var bases []term.Key
	for _, f := range p.factors {
		number := &above
		if f.power < 0 {
			number = &below
		}
		switch base := Writing(f.base); {
		case f.power == 0 || worksOut(f.base) || slices.Contains(bases, base):
			return false
		case f.base.Op != term.Number:
			bases = append(bases, base)
		case !f.bare || *number != nil || f.base.Is(0) && len(p.factors) > 1:
			return false
		default:
			*number = f.base.Rat()
		}
	}
	if below != nil && (!below.IsInt() || below.Num().BitLen() < 2 || above != nil && !coprimeNumbers(above, below)) {
		return false
	}
	return !p.nested && p.minuses <= 1
}

// worksOut reports whether t is no numeral, but comes to a plain fraction, as √4, 3! and sin(π/6) do.
// Where arithmetic cannot tell, the value must agree with a short fraction to the last digits of a float.
func worksOut(t *term.Term) bool {
	if t.Op == term.Number || !t.IsConstant() {
		return false
	}
	tidy := term.Tidy(t)
	if tidy.Rat() != nil {
		return true
	}
	const largestDenominator, largest = 1000, 1e6
	x := tidy.Float(nil)
	_, _, short := expr.Fraction(x, largestDenominator, 1e-14*math.Abs(x))
	return short && (math.Abs(x) < largest || t.Calls(notation.Factorial) || t.Calls(notation.Binomial))
}
