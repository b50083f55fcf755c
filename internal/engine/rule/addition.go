package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the laws for sums of angles.

func (w *rewriter) ofEachAngle(t *term.Term) *term.Term {
	if !t.IsTrig() || !hasBracket(t.Args[0]) {
		return nil
	}
	terms := t.Args[0].Terms()
	if len(terms) == 1 {
		terms = w.multiplied(t.Args[0]).Terms()
	}
	if len(terms) == 1 {
		return nil
	}
	return functionOfSum(t.Func, terms[0], term.Sum(terms[1:]...))
}

// ofTripleAngle opens a function of 3x as one of 2x + x.
func (w *rewriter) ofTripleAngle(t *term.Term) *term.Term {
	if !t.IsTrig() {
		return nil
	}
	if third := scaledAngle(t.Args[0], big.NewRat(1, 3)); w.lineHas(third) {
		return functionOfSum(t.Func, scaledAngle(third, ratOf(2)), third)
	}
	return nil
}

func functionOfSum(f notation.Func, a, b *term.Term) *term.Term {
	b, minus := unsigned(b)
	switch f {
	case notation.Sin:
		return term.Sum(term.Product(sine(a), cosine(b)), negatedIf(minus, term.Product(cosine(a), sine(b))))
	case notation.Cos:
		return term.Sum(term.Product(cosine(a), cosine(b)), negatedIf(!minus, term.Product(sine(a), sine(b))))
	case notation.Tan:
		if isRightAngles(a) || isRightAngles(b) {
			return nil
		}
		x, y := term.Apply(f, a), term.Apply(f, b)
		return quotientOf(term.Sum(x, negatedIf(minus, y)), term.Sum(term.Int(1), negatedIf(!minus, term.Product(x, y))))
	}
	return nil
}

// ofSumOfAngles reads sin a cos b + cos a sin b and its like as one function.
func (w *rewriter) ofSumOfAngles(t *term.Term) *term.Term {
	if t.Op != term.Add {
		return nil
	}
	for _, f := range factorsOfTerms(t) {
		calls := slices.DeleteFunc(slices.Clone(f.Powers), func(p term.Factor) bool { return !p.Base.IsTrig() })
		if len(calls) != 2 || term.Same(calls[0].Base.Args[0], calls[1].Base.Args[0]) {
			continue
		}
		if calls[0].Base.Func == notation.Cos {
			slices.Reverse(calls)
		}
		a, b := calls[0].Base.Args[0], calls[1].Base.Args[0]
		for _, function := range []notation.Func{notation.Sin, notation.Cos} {
			for _, b := range []*term.Term{b, opposite(b)} {
				first, second := functionOfSum(function, a, b).Sides()
				if first.Factors().Kind() != (term.Factors{Powers: calls}).Kind() {
					continue
				}
				if sum := joinPair(t, f, identity{first, second, term.Apply(function, w.multiplied(term.Sum(a, b)))}); sum != nil {
					return sum
				}
			}
		}
	}
	return nil
}

// asProduct writes the sum or the difference of two sines, or of two cosines, as a product.
func (w *rewriter) asProduct(t *term.Term) *term.Term {
	if t.Op != term.Add {
		return nil
	}
	terms := factorsOfTerms(t)
	for i, f := range terms {
		for j := len(terms) - 1; j > i; j-- {
			g := terms[j]
			if !isOneWave(f) || !isOneWave(g) || f.Powers[0].Base.Func != g.Powers[0].Base.Func || !isUnit(ratOver(f.Coefficient, g.Coefficient)) {
				continue
			}
			a, b := f.Powers[0].Base.Args[0], g.Powers[0].Base.Args[0]
			mean, gap := scaledAngle(w.multiplied(term.Sum(a, b)), ratHalf), scaledAngle(w.multiplied(term.Difference(a, b)), ratHalf)
			var product *term.Term
			switch isSine, isSum := f.Powers[0].Base.Func == notation.Sin, f.Coefficient.Sign() == g.Coefficient.Sign(); {
			case isSine && isSum:
				product = term.Product(sine(mean), cosine(gap))
			case isSine:
				product = term.Product(cosine(mean), sine(gap))
			case isSum:
				product = term.Product(cosine(mean), cosine(gap))
			default:
				product = term.Negated(term.Product(sine(mean), sine(gap)))
			}
			args := slices.Clone(t.Args)
			args[i] = scaled(w.solver.settled(w.budget, strategy{reduction}, product), ratTimes(f.Coefficient, ratOf(2)))
			return term.Sum(slices.Delete(args, j, j+1)...)
		}
	}
	return nil
}

// isOneWave reports whether f is a multiple of one sine or cosine.
func isOneWave(f term.Factors) bool {
	return len(f.Powers) == 1 && f.Powers[0].Exponent == 1 && f.Coefficient.Sign() != 0 &&
		(f.Powers[0].Base.Calls(notation.Sin) || f.Powers[0].Base.Calls(notation.Cos))
}
