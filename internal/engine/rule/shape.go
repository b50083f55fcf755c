package rule

import (
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file reads and builds the shapes that many laws share.

func isPlain(t *term.Term) bool { return t.Rat() != nil }

func every[T any](list []T, test func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !test(item) })
}

// anyFactor reports whether a test holds of a factor of t, as it is written above or below the line.
// Unlike [term.Term.Factors] it allocates nothing, so laws try it first.
func anyFactor(t *term.Term, test func(factor *term.Term, below bool) bool) bool {
	return anyFactorFrom(t, false, test)
}

func anyFactorFrom(t *term.Term, below bool, test func(*term.Term, bool) bool) bool {
	if !t.IsProduct() {
		return test(t, below)
	}
	for i, arg := range t.Args {
		if anyFactorFrom(arg, below != (t.Op == term.Div && i == 1), test) {
			return true
		}
	}
	return false
}

// countFactors returns how many factors of t pass a test.
func countFactors(t *term.Term, test func(*term.Term) bool) int {
	n := 0
	anyFactor(t, func(factor *term.Term, _ bool) bool {
		if test(factor) {
			n++
		}
		return false
	})
	return n
}

// wholePower reads t as a base with a whole exponent, which may be 1.
func wholePower(t *term.Term) (base *term.Term, exponent int) {
	if t.Op == term.Pow {
		if n, ok := t.Args[1].Int(); ok {
			return t.Args[0], n
		}
	}
	return t, 1
}

// isBracket reports whether a factor is a sum, or a whole power of one.
func isBracket(factor *term.Term) bool {
	base, _ := wholePower(factor)
	return base.Op == term.Add
}

func hasBracket(t *term.Term) bool { return countFactors(t, isBracket) > 0 }

// isNested reports whether t is a sum with a bracket in one of its terms.
func isNested(t *term.Term) bool { return t.Op == term.Add && slices.ContainsFunc(t.Args, hasBracket) }

// isFraction reports whether a product divides by something other than a plain number.
func isFraction(t *term.Term) bool {
	return anyFactor(t, func(factor *term.Term, below bool) bool {
		base, n := wholePower(factor)
		return below != (n < 0) && !isPlain(base)
	})
}

// unsigned returns t without a minus in front, and whether it had one.
func unsigned(t *term.Term) (*term.Term, bool) {
	if t.Op != term.Neg {
		return t, false
	}
	inner, minus := unsigned(t.Args[0])
	return inner, !minus
}

func negatedIf(minus bool, t *term.Term) *term.Term {
	if minus {
		return term.Negated(t)
	}
	return t
}

// opposite returns -t with the sign of each term changed, and a positive term first if there is one.
func opposite(t *term.Term) *term.Term {
	var terms []*term.Term
	for _, addend := range t.Terms() {
		terms = append(terms, scaled(addend, ratOf(-1)))
	}
	if len(terms) == 2 && terms[0].Op == term.Neg && terms[1].Op != term.Neg {
		slices.Reverse(terms)
	}
	return term.Sum(terms...)
}

// scaled returns a product with its coefficient multiplied by a number.
func scaled(t *term.Term, by *big.Rat) *term.Term {
	f := t.Factors()
	if f.Coefficient = ratTimes(f.Coefficient, by); f.Coefficient.Sign() == 0 {
		return term.Int(0)
	}
	return f.Term()
}

// quotientOf returns above/below, or above alone if below is 1.
func quotientOf(above, below *term.Term) *term.Term {
	if below.Is(1) {
		return above
	}
	return term.New(term.Div, above, below)
}

// ratio returns the number k for which a is k times b term by term, or nil. Both must be collected.
func ratio(a, b *term.Term) *big.Rat {
	if term.Same(a, b) {
		return ratOne
	}
	if a.Op != term.Add || b.Op != term.Add || len(a.Args) != len(b.Args) {
		return nil
	}
	others := factorsOfTerms(b)
	var k *big.Rat
	for _, f := range factorsOfTerms(a) {
		i := slices.IndexFunc(others, func(g term.Factors) bool { return g.Kind() == f.Kind() })
		if i < 0 || others[i].Coefficient.Sign() == 0 || f.Coefficient.Sign() == 0 {
			return nil
		}
		next := ratOver(f.Coefficient, others[i].Coefficient)
		if k != nil && k.Cmp(next) != 0 {
			return nil
		}
		k, others = next, slices.Delete(others, i, i+1)
	}
	return k
}

func factorsOfTerms(sum *term.Term) []term.Factors {
	terms := sum.Terms()
	all := make([]term.Factors, len(terms))
	for i, addend := range terms {
		all[i] = addend.Factors()
	}
	return all
}

// aligned returns f with each bracket that is the opposite of a model's turned round: 2 - x as -(x - 2).
func aligned(f term.Factors, models []term.Factor) term.Factors {
	f.Powers = slices.Clone(f.Powers)
	for i, p := range f.Powers {
		for _, model := range models {
			if k := ratio(p.Base, model.Base); k != nil && isUnit(k) {
				if f.Powers[i].Base = model.Base; p.Exponent%2 != 0 {
					f.Coefficient = ratTimes(f.Coefficient, k)
				}
				break
			}
		}
	}
	return f
}

// exponentIn returns the exponent that a base has in all among some factors.
func exponentIn(powers []term.Factor, base *term.Term) int {
	n := 0
	for _, p := range powers {
		if term.Same(p.Base, base) {
			n += p.Exponent
		}
	}
	return n
}

// netted returns f with each base once, and none that has cancelled out.
func netted(f term.Factors) term.Factors {
	net := term.Factors{Coefficient: f.Coefficient}
	for _, p := range f.Powers {
		if n := exponentIn(f.Powers, p.Base); n != 0 && exponentIn(net.Powers, p.Base) == 0 {
			net.Powers = append(net.Powers, term.Factor{Base: p.Base, Exponent: n})
		}
	}
	return net
}

// inverse returns 1/f. The coefficient must not be 0.
func inverse(f term.Factors) term.Factors {
	g := term.Factors{Coefficient: new(big.Rat).Inv(f.Coefficient)}
	for _, p := range f.Powers {
		g.Powers = append(g.Powers, term.Factor{Base: p.Base, Exponent: -p.Exponent})
	}
	return g
}

var (
	euler  = term.New(term.Euler)
	piSign = term.New(term.Pi)
)

func isRoot(t *term.Term) bool { return t.Calls(notation.Sqrt) || t.Calls(notation.Root) }

var halfTerm = term.Rat(ratHalf)

// asRoot reads t as a root, whether it is written with the sign or with the exponent 1/n.
func asRoot(t *term.Term) (radicand *term.Term, degree int, ok bool) {
	base, exponent := t.AsPower()
	r := exponent.Rat()
	if r == nil || r.IsInt() || r.Num().Cmp(bigOne) != 0 || r.Denom().BitLen() > 7 {
		return nil, 0, false
	}
	return base, int(r.Denom().Int64()), true
}

// isRadical reports whether t is a root or a power with a fraction for its exponent.
func isRadical(t *term.Term) bool {
	return isRoot(t) || t.Op == term.Pow && isPlain(t.Args[1]) && !t.Args[1].Rat().IsInt()
}

// isBrokenPower reports whether t is a power whose exponent is not a whole number, or a root.
func isBrokenPower(t *term.Term) bool {
	base, _ := t.AsPower()
	whole, _ := wholePower(t)
	return base != t && whole == t
}

func rootOf(radicand *term.Term, degree int) *term.Term {
	switch {
	case degree == 1 || radicand.Is(1):
		return radicand
	case degree == 2:
		return term.Apply(notation.Sqrt, radicand)
	}
	return term.Apply(notation.Root, radicand, term.Int(degree))
}

// inOrder writes a product as books do: the number, then the letters by the alphabet, then the rest.
func inOrder(product *term.Term) *term.Term {
	f := product.Factors()
	rank := func(t *term.Term) string {
		switch {
		case t.Op == term.Symbol || t.Op == term.Index:
			return "2" + t.Name
		case t.Op == term.Pi || isRoot(t) && t.IsConstant():
			return "1"
		}
		return "3"
	}
	slices.SortStableFunc(f.Powers, func(p, q term.Factor) int { return strings.Compare(rank(p.Base), rank(q.Base)) })
	return f.Term()
}

// isOfNumbers reports whether every factor of t is a plain number.
func isOfNumbers(t *term.Term) bool {
	return !anyFactor(t, func(factor *term.Term, _ bool) bool { return !isPlain(factor) })
}
