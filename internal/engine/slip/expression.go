package slip

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A bracket is a sum in a product, with all that multiplies it.
type bracket struct {
	multiplier term.Factors
	terms      []*term.Term
}

// brackets returns the garbler that does something to each bracket of a product.
func brackets(garble func(bracket) []*term.Term) garbler {
	return func(part *term.Term, _ *falseLine) []*term.Term {
		if !part.IsProduct() || !part.Has(term.Add) {
			return nil
		}
		var results []*term.Term
		f := part.Factors()
		for i, p := range f.Powers {
			if p.Base.Op == term.Add && p.Exponent == 1 {
				rest := term.Factors{Coefficient: f.Coefficient, Powers: slices.Delete(slices.Clone(f.Powers), i, i+1)}
				results = append(results, garble(bracket{rest, p.Base.Args})...)
			}
		}
		return results
	}
}

func (b bracket) times(terms ...*term.Term) *term.Term {
	return term.Product(b.multiplier.Term(), term.Sum(terms...))
}

func (b bracket) isSubtracted() bool { return b.multiplier.Coefficient.Sign() < 0 }

// isBare reports whether nothing but a sign stands before the bracket.
func (b bracket) isBare() bool {
	size, _ := unsigned(b.multiplier.Term())
	return size.Is(1)
}

// multiplyOneTerm makes 3x - 2 or x - 6 of 3(x - 2), and leaves out the last term of a longer bracket.
func multiplyOneTerm(b bracket) []*term.Term {
	if b.isBare() || slices.ContainsFunc(b.multiplier.Powers, func(p term.Factor) bool { return p.Base.Op == term.Add }) {
		return nil
	}
	var results []*term.Term
	for _, n := range slices.Compact([]int{1, len(b.terms) - 1}) {
		results = append(results, term.Sum(b.times(b.terms[:n]...), term.Sum(b.terms[n:]...)))
	}
	return append(results, term.Sum(b.terms[0], b.times(b.terms[1:]...)))
}

// negateFirstTerm makes -2x + 6 of -2(x + 3), and leaves the sign of any one term of a longer bracket.
func negateFirstTerm(b bracket) []*term.Term {
	if !b.isSubtracted() {
		return nil
	}
	results := []*term.Term{b.times(replaced(mapped(b.terms, term.Negated), 0, b.terms[0])...)}
	for i := 1; i < len(b.terms) && len(b.terms) > 2; i++ {
		results = append(results, b.times(replaced(b.terms, i, term.Negated(b.terms[i]))...))
	}
	return results
}

// keepMinuses makes -2x - 6 of -2(x - 3).
func keepMinuses(b bracket) []*term.Term {
	if !b.isSubtracted() || b.isBare() || !slices.ContainsFunc(b.terms, isNegative) {
		return nil
	}
	return []*term.Term{b.times(mapped(b.terms, func(t *term.Term) *term.Term {
		size, _ := unsigned(t)
		return size
	})...)}
}

// keepOneMinus makes -12 of (-3)(-4), and -5 of -(-5).
func keepOneMinus(part *term.Term, _ *falseLine) []*term.Term {
	if n := minuses(part); n > 0 && n%2 == 0 {
		return []*term.Term{term.Negated(part)}
	}
	return nil
}

// minuses counts the minus signs of a product.
func minuses(t *term.Term) int {
	n := 0
	if t.Op == term.Neg {
		n++
	}
	if t.IsProduct() {
		for _, arg := range t.Args {
			n += minuses(arg)
		}
	}
	return n
}

func isSubtractedFraction(part *term.Term, _ *falseLine) bool {
	return part.Op == term.Neg && part.Args[0].Op == term.Div && part.Args[0].Args[0].Op == term.Add
}

// wasShortened reports whether the false line has lost a part, rather than copied it with another sign.
func wasShortened(part *term.Term, wrong *falseLine) bool {
	written, all := numerals(wrong.term), numerals(part)
	return slices.ContainsFunc(all, func(x float64) bool { return !slices.Contains(written, x) })
}

// misaddSigned adds two like terms, one of them negative, with a wrong sign: -12 - 2 makes -10, 10 or 14.
func misaddSigned(part *term.Term, wrong *falseLine) []*term.Term {
	if part.Op != term.Add || len(part.Args) > maxOperands {
		return nil
	}
	var results []*term.Term
	for i, a := range part.Args {
		for j, b := range part.Args[:i] {
			if !isNegative(a) && !isNegative(b) || !alike(a, b) || !wasShortened(term.Sum(a, b), wrong) {
				continue
			}
			for _, sum := range []*term.Term{term.Difference(a, b), term.Difference(b, a), term.Negated(term.Sum(a, b))} {
				results = append(results, term.Sum(append(without(part.Args, i, j), sum)...))
			}
		}
	}
	return results
}

// fractions returns the numerators and the denominators of a sum of fractions, each with the sign of its term.
func fractions(sum *term.Term) (tops, bottoms []*term.Term) {
	if sum.Op != term.Add {
		return nil, nil
	}
	for _, t := range sum.Args {
		size, negative := unsigned(t)
		if size.Op != term.Div {
			return nil, nil
		}
		top, bottom := size.Sides()
		if negative {
			top, bottom = term.Negated(top), term.Negated(bottom)
		}
		tops, bottoms = append(tops, top), append(bottoms, bottom)
	}
	return tops, bottoms
}

// addTopsAndBottoms makes (a + c)/(b + d) of a/b + c/d.
func addTopsAndBottoms(part *term.Term, _ *falseLine) []*term.Term {
	tops, bottoms := fractions(part)
	if tops == nil {
		return nil
	}
	return []*term.Term{over(term.Sum(tops...), term.Sum(bottoms...))}
}

// keepNumerators puts a sum of fractions over their common denominator with the numerators that they had.
func keepNumerators(part *term.Term, _ *falseLine) []*term.Term {
	tops, _ := fractions(part)
	if tops == nil {
		return nil
	}
	return []*term.Term{over(term.Sum(tops...), commonDenominator(part.Args))}
}

// commonDenominator returns the least common multiple of what some terms divide by, as it is written.
func commonDenominator(terms []*term.Term) *term.Term {
	multiple := big.NewInt(1)
	var powers []term.Factor
	for _, t := range terms {
		_, below := writtenFraction(t)
		f := below.Factors()
		if n := new(big.Int).Abs(f.Coefficient.Num()); n.Sign() != 0 {
			multiple.Mul(multiple, n.Quo(n, new(big.Int).GCD(nil, nil, multiple, n)))
		}
		for _, p := range f.Powers {
			if i := slices.IndexFunc(powers, func(q term.Factor) bool { return term.Same(p.Base, q.Base) }); i >= 0 {
				powers[i].Exponent = max(powers[i].Exponent, p.Exponent)
			} else {
				powers = append(powers, p)
			}
		}
	}
	return term.Factors{Coefficient: new(big.Rat).SetInt(multiple), Powers: powers}.Term()
}

// writtenFraction returns what a term has above and below the line, with nothing cancelled.
func writtenFraction(t *term.Term) (above, below *term.Term) {
	switch t = signInside(t); t.Op {
	case term.Div:
		return t.Sides()
	case term.Mul:
		if i := slices.IndexFunc(t.Args, func(arg *term.Term) bool { return signInside(arg).Op == term.Div }); i >= 0 {
			above, below = writtenFraction(t.Args[i])
			return term.Product(replaced(t.Args, i, above)...), below
		}
	}
	return t, term.Int(1)
}

func isNoFraction(part *term.Term, _ *falseLine) bool { return signInside(part).Op != term.Div }

func isMultipleOfLetter(part *term.Term, _ *falseLine) bool {
	return len(part.Args) == 2 && part.Args[1].Op == term.Symbol
}

func isBinomial(part *term.Term, _ *falseLine) bool { return len(part.Args) == 2 }

// unrootFactor takes a square factor out of a root as it is: √12 makes 4√3.
func unrootFactor(part *term.Term, _ *falseLine) []*term.Term {
	if !part.Calls(notation.Sqrt) {
		return nil
	}
	var results []*term.Term
	n, _ := part.Args[0].Int()
	for k := 2; k*k < n && k <= 12; k++ {
		if n%(k*k) == 0 {
			results = append(results, term.Product(term.Int(k), part))
		}
	}
	return results
}

// rebaseOneTerm writes a power with a smaller base, and multiplies only a part of the exponent: 4^(x + 1) makes 2^(2x + 1).
func rebaseOneTerm(part *term.Term, _ *falseLine) []*term.Term {
	if part.Op != term.Pow || part.Args[1].Op != term.Add {
		return nil
	}
	if base, _ := part.Args[0].Int(); base < 4 {
		return nil
	}
	var results []*term.Term
	terms := part.Args[1].Args
	for n := 6; n >= 2; n-- {
		if root := term.RatPower(part.Args[0].Rat(), big.NewRat(1, int64(n))); root != nil {
			results = append(results, term.Power(term.Rat(root), term.Sum(replaced(terms, 0, term.Product(term.Int(n), terms[0]))...)))
		}
	}
	return results
}
