package equiv

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// Expanded reports whether n is a sum of unlike terms, none of which has a bracket
// to multiply out, a repeated base or arithmetic left in its coefficient.
func Expanded(n *notation.Node) bool { return everyEntry(n, expanded) }

// Factored reports whether n is a product or quotient of numbers and of polynomials that are
// irreducible over the rationals, with their common factors taken out. A whole number must be a
// product of primes. Anything that is no polynomial, such as sin x or √2, counts as one more variable.
func Factored(n *notation.Node) bool { return everyEntry(n, factored) }

// LowestTerms reports whether n is at most one fraction, with no
// common factor above and below its line and no arithmetic left undone.
func LowestTerms(n *notation.Node) bool { return everyEntry(n, lowestTerms) }

// everyEntry looks through a unit and into a matrix.
func everyEntry(n *notation.Node, has func(*notation.Node) bool) bool {
	switch n.Op {
	case notation.Measure, notation.Matrix, notation.Tuple:
		return !slices.ContainsFunc(n.Args, func(arg *notation.Node) bool { return !everyEntry(arg, has) })
	}
	return has(n)
}

func isSum(n *notation.Node) bool { return n.Op == notation.Add || n.Op == notation.Sub }

func isProduct(n *notation.Node) bool {
	return n.Op == notation.Mul || n.Op == notation.Times || n.Op == notation.Div || n.Op == notation.Neg
}

// terms returns the terms of a sum with their signs. A subtracted bracket stays whole.
func terms(n *notation.Node) []*notation.Node {
	switch n.Op {
	case notation.Add:
		return append(terms(n.Args[0]), terms(n.Args[1])...)
	case notation.Sub:
		return append(terms(n.Args[0]), &notation.Node{Op: notation.Neg, Args: n.Args[1:]})
	}
	return []*notation.Node{n}
}

// A product is a term taken apart.
type product struct {
	factors []factor
	minuses int
	bars    int  // of fractions
	nested  bool // a product or a power is raised to a power
}

// A factor is a base with a whole exponent, which is negative below the line.
type factor struct {
	base  *notation.Node
	power int
	bare  bool // no exponent is written
}

func productOf(n *notation.Node) product {
	var p product
	p.gather(n, 1, true)
	return p
}

func (p *product) gather(n *notation.Node, power int, bare bool) {
	p.nested = p.nested || !bare && (isProduct(n) || n.Op == notation.Pow)
	switch exponent, whole := wholeExponent(n); {
	case n.Op == notation.Neg:
		p.minuses++
		p.gather(n.Args[0], power, bare)
	case n.Op == notation.Div:
		p.bars++
		p.gather(n.Args[0], power, bare)
		p.gather(n.Args[1], -power, bare)
	case isProduct(n):
		p.gather(n.Args[0], power, bare)
		p.gather(n.Args[1], power, bare)
	case whole && math.Abs(float64(power)) <= maxWritten:
		p.gather(n.Args[0], power*exponent, false)
	default:
		p.factors = append(p.factors, factor{n, power, bare})
	}
}

// maxWritten is the greatest exponent that is read as a whole number.
const maxWritten = 1 << 15

// wholeExponent returns the exponent of a power, if it is written as a whole number.
func wholeExponent(n *notation.Node) (exponent int, ok bool) {
	if n.Op != notation.Pow {
		return 0, false
	}
	sign, written := 1, n.Args[1]
	if written.Op == notation.Neg {
		sign, written = -1, written.Args[0]
	}
	r := literal(written)
	if r == nil || !r.IsInt() || written.Number.Value > maxWritten {
		return 0, false
	}
	return sign * int(r.Num().Int64()), true
}

// tidy reports whether the product has nothing to gather or work out, leaving aside what is in its sums.
func (p product) tidy() bool {
	var above, below *big.Rat
	var bases []string
	for _, f := range p.factors {
		number := &above
		if f.power < 0 {
			number = &below
		}
		switch r := literal(f.base); {
		case f.power == 0 || r == nil && isRational(f.base):
			return false
		case r == nil:
			bases = append(bases, spell(f.base))
		case !f.bare || *number != nil || r.Sign() == 0 && len(p.factors) > 1:
			return false
		default:
			*number = r
		}
	}
	if below != nil && (!below.IsInt() || below.Num().BitLen() < 2 || above != nil && (!above.IsInt() || !coprimeInts(above.Num(), below.Num()))) {
		return false
	}
	return !p.nested && p.minuses <= 1 && distinct(bases)
}

func distinct(texts []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(texts)))) == len(texts)
}

// isRational reports whether n works out to a plain fraction, as sqrt(4), 3! and sin(π/6) do.
func isRational(n *notation.Node) bool {
	l := lowering{slots: map[string]int32{}, system: si()}
	v, err := l.value(n)
	if err != nil || !v.IsScalar() || len(l.slots) > 0 || l.measured {
		return false
	}
	c := calculator{bits: baseBits, budget: &budget{ctx: context.Background(), left: maxWork / 100}}
	x := c.evaluate(v.Cells[0], nil)
	if x.middle == nil {
		return x.flaw == sound
	}
	near := simplest(x.float(), expr.Exact)
	return near != nil && c.sub(x, number{exact: near}).sign() == 0 && !c.swamped
}

func expanded(n *notation.Node) bool {
	all := terms(n)
	var kinds []string
	for _, term := range all {
		p := productOf(term)
		var kind []string
		for _, f := range p.factors {
			switch r := literal(f.base); {
			case r != nil && r.Sign() == 0 && len(all) > 1:
				return false
			case isSum(f.base) && (f.power > 0 || f.power < -1 || !expanded(f.base)):
				return false
			case r == nil:
				kind = append(kind, spell(f.base)+"^"+strconv.Itoa(f.power))
			}
		}
		if !p.tidy() {
			return false
		}
		slices.Sort(kind)
		kinds = append(kinds, strings.Join(kind, " "))
	}
	return distinct(kinds)
}

func factored(n *notation.Node) bool {
	factors := productOf(n).factors
	if !slices.ContainsFunc(factors, func(f factor) bool { return literal(f.base) == nil }) {
		return primes(factors)
	}
	for _, f := range factors {
		if !isSum(f.base) {
			if literal(f.base) == nil && isRational(f.base) {
				return false
			}
			continue
		}
		p := new(ring).polynomial(f.base)
		if p == nil || !expanded(f.base) || !p.primitive() || !p.irreducible() {
			return false
		}
	}
	return true
}

// primes reports whether numbers are all primes, or a lone 0 or 1. A 1 may also stand above the line.
func primes(factors []factor) bool {
	for i, f := range factors {
		r := literal(f.base)
		unit := r.Num().BitLen() <= 1 && f.bare && i == 0 && (len(factors) == 1 || factors[1].power < 0)
		if !r.IsInt() || f.power == 0 || !unit && !r.Num().ProbablyPrime(0) {
			return false
		}
	}
	return true
}

func lowestTerms(n *notation.Node) bool {
	p := productOf(n)
	if !p.tidy() || p.bars > 1 {
		return false
	}
	var r ring
	var above, below []polynomial
	for _, f := range p.factors {
		if isSum(f.base) && (!expanded(f.base) || slices.ContainsFunc(terms(f.base), isFraction)) {
			return false
		}
		if q := r.polynomial(f.base); f.power > 0 {
			above = append(above, q)
		} else {
			below = append(below, q)
		}
	}
	for _, x := range above {
		for _, y := range below {
			if x == nil || y == nil || !x.whole() || !y.whole() || !coprimeInts(x.content().Num(), y.content().Num()) || !coprime(x, y) {
				return false
			}
		}
	}
	return true
}

func isFraction(n *notation.Node) bool {
	return slices.ContainsFunc(productOf(n).factors, func(f factor) bool { return f.power < 0 })
}
