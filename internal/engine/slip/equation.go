package slip

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// moveWithSign takes a term across as it is, or gathers all the terms so.
func moveWithSign(part *term.Term, _ *falseLine) []*term.Term {
	if !part.IsRelation() {
		return nil
	}
	var results, letters, numbers []*term.Term
	for i, side := range part.Args {
		terms, other := side.Terms(), part.Args[1-i]
		for j, t := range terms {
			if !t.Is(0) {
				results = append(results, related(part, i, term.Sum(without(terms, j)...), term.Sum(other, t)))
			}
			if t.IsConstant() {
				numbers = append(numbers, t)
			} else {
				letters = append(letters, t)
			}
		}
	}
	left, right := part.Sides()
	if left.Op != term.Add && right.Op != term.Add { // with nothing to gather, only "... = 0" is a reason to move
		return slices.DeleteFunc(results, func(*term.Term) bool { return len(letters) < 2 })
	}
	if len(letters) > 0 && len(numbers) > 0 {
		results = append(results, related(part, 0, term.Sum(letters...), term.Sum(numbers...)))
	}
	return append(results, related(part, 0, term.Sum(left, right), term.Int(0)))
}

// subtractOnOneSide takes away one of the two terms of a side, and leaves the other side alone.
func subtractOnOneSide(part *term.Term, _ *falseLine) []*term.Term {
	if !part.IsRelation() {
		return nil
	}
	var results []*term.Term
	for i, side := range part.Args {
		if terms := side.Terms(); len(terms) == 2 && !alike(terms[0], terms[1]) {
			results = append(results, related(part, i, terms[0], part.Args[1-i]), related(part, i, terms[1], part.Args[1-i]))
		}
	}
	return results
}

// scaleOneSide multiplies or divides one side by a number that is written in it, or turns the signs of a sum.
func scaleOneSide(part *term.Term, _ *falseLine) []*term.Term {
	if !part.IsRelation() {
		return nil
	}
	var results []*term.Term
	for i, side := range part.Args {
		if side.IsConstant() {
			continue
		}
		scaled := []*term.Term{term.Product(commonDenominator(side.Terms()), side)}
		for _, t := range side.Terms() {
			if k := t.Factors().Coefficient; k.Sign() != 0 && !term.Rat(k).Is(-1) {
				scaled = append(scaled, over(side, term.Rat(k)))
			}
		}
		if side.Op == term.Add && term.Tidy(side).Op == term.Add {
			scaled = append(scaled, term.Negated(side))
		}
		for _, s := range scaled {
			results = append(results, related(part, i, s, part.Args[1-i]))
		}
	}
	return results
}

// clearSomeTerms multiplies by a denominator, but misses one term, or all that are no fractions.
func clearSomeTerms(part *term.Term, _ *falseLine) []*term.Term {
	if !part.IsRelation() || !part.Has(term.Div) {
		return nil
	}
	terms := slices.Concat(part.Args[0].Terms(), part.Args[1].Terms())
	if len(terms) < 3 || len(terms) > maxOperands {
		return nil
	}
	isWholeTerm := func(t *term.Term) bool {
		_, below := writtenFraction(t)
		return below.Is(1)
	}
	var results []*term.Term
	for _, multiplier := range multipliers(terms) {
		results = append(results, multiplyTerms(part, multiplier, isWholeTerm))
		for _, missed := range terms {
			results = append(results, multiplyTerms(part, multiplier, func(t *term.Term) bool { return t == missed }))
		}
	}
	return results
}

// multipliers returns what might clear the fractions among some terms: their common
// denominator as it is written, or one with a letter, which the others may divide.
func multipliers(terms []*term.Term) []*term.Term {
	common := commonDenominator(terms)
	if common.Is(1) {
		return nil
	}
	all := []*term.Term{common}
	for _, t := range terms {
		_, below := writtenFraction(t)
		if !below.IsConstant() && !slices.ContainsFunc(all, below.SameAs) {
			all = append(all, below)
		}
	}
	return all
}

func multiplyTerms(relation, multiplier *term.Term, missed func(*term.Term) bool) *term.Term {
	return relation.Map(func(side *term.Term) *term.Term {
		return term.Sum(mapped(side.Terms(), func(t *term.Term) *term.Term {
			if missed(t) {
				return t
			}
			return term.Product(multiplier, t)
		})...)
	})
}

// dropDenominators keeps the numerators alone, or multiplies each side by its own denominator.
func dropDenominators(part *term.Term, _ *falseLine) []*term.Term {
	if !part.IsRelation() || !part.Args[0].Has(term.Div) || !part.Args[1].Has(term.Div) {
		return nil
	}
	numerator := func(t *term.Term) *term.Term {
		above, _ := writtenFraction(t)
		return above
	}
	return []*term.Term{
		part.Map(func(side *term.Term) *term.Term { return term.Sum(mapped(side.Terms(), numerator)...) }),
		part.Map(func(side *term.Term) *term.Term { return term.Product(commonDenominator(side.Terms()), side) }),
	}
}

// misreadCancelled takes an equation whose unknown cancels for one with the root 0, or draws the opposite conclusion.
func misreadCancelled(line *term.Term, wrong *falseLine) []*term.Term {
	if line.Op != term.Equal {
		return nil
	}
	gap, ok := wrong.ratio(line.Gap(), term.Int(1))
	if !ok {
		return nil
	}
	results := []*term.Term{term.True}
	if gap == 0 {
		results[0] = term.False
	}
	for _, letter := range term.Letters(wrong.term) {
		results = append(results, term.New(term.Equal, term.Letter(letter), term.Int(0)))
	}
	return results
}

func hasPeriod(part *term.Term, _ *falseLine) bool { return part.Has(term.Index) }

// changePeriod halves or doubles the period of a family.
func changePeriod(part *term.Term, _ *falseLine) []*term.Term {
	if part.Op != term.Index {
		return nil
	}
	return []*term.Term{over(part, term.Int(2)), term.Product(term.Int(2), part)}
}

// A quadratic is ax² + bx + c.
type quadratic struct {
	x       *term.Term
	a, b, c float64
}

// quadraticOf reads an expression in one letter as a trinomial, from its values.
func quadraticOf(t *term.Term) (quadratic, bool) {
	if !t.Has(term.Pow) {
		return quadratic{}, false
	}
	letters := term.Letters(t)
	if len(letters) != 1 {
		return quadratic{}, false
	}
	f := func(x float64) float64 { return t.Float(func(string) float64 { return x }) }
	q := quadratic{x: term.Letter(letters[0]), a: (f(1)+f(-1))/2 - f(0), b: (f(1) - f(-1)) / 2, c: f(0)}
	fits := func(x float64) bool { return term.Near(f(x), (q.a*x+q.b)*x+q.c) }
	return q, defined(q.discriminant()) && q.a != 0 && q.b != 0 && q.c != 0 && fits(7.31) && fits(-4.57)
}

func (q quadratic) discriminant() float64 { return q.b*q.b - 4*q.a*q.c }

// roots returns the statement x = (above ± √discriminant)/below, or nothing if there are no such numbers.
func (q quadratic) roots(above, discriminant, below float64) []*term.Term {
	larger, smaller := (above+math.Sqrt(discriminant))/below, (above-math.Sqrt(discriminant))/below
	if !defined(larger - smaller) {
		return nil
	}
	return []*term.Term{term.Any(term.New(term.Equal, q.x, number(larger)), term.New(term.Equal, q.x, number(smaller)))}
}

// formula returns the garbler that lists wrong roots of a quadratic equation.
func formula(roots func(quadratic) []*term.Term) garbler {
	return func(part *term.Term, wrong *falseLine) []*term.Term {
		if part.Op != term.Equal || len(wrong.probes) < 2 {
			return nil
		}
		left, right := part.Sides()
		if left.Is(0) {
			left, right = right, left
		}
		if q, ok := quadraticOf(term.Difference(left, right)); ok {
			return roots(q)
		}
		return nil
	}
}

func keepSignOfB(q quadratic) []*term.Term { return q.roots(q.b, q.discriminant(), 2*q.a) }

func misdivideRoots(q quadratic) []*term.Term {
	d := q.discriminant()
	return slices.Concat(q.roots(-q.b, d, q.a), q.roots(-q.b, d, 2), q.roots(-q.b*2*q.a, d, 2*q.a))
}

func garbleDiscriminant(q quadratic) []*term.Term {
	var results []*term.Term
	bb, ac, d := q.b*q.b, q.a*q.c, q.discriminant()
	for _, wrong := range []float64{bb + 4*ac, bb - 2*ac, bb - ac, bb - 4*q.c, -bb - 4*ac, d * d} {
		results = append(results, q.roots(-q.b, wrong, 2*q.a)...)
	}
	return results
}

// showsFormula reports whether a false line has a sum over a line, or a root, as the quadratic formula does.
func showsFormula(_ *term.Term, wrong *falseLine) bool {
	return wrong.term.Contains(func(t *term.Term) bool {
		return t.Op == term.Div && t.Args[0].Op == term.Add || t.Calls(notation.Sqrt)
	})
}

// mirrorTrinomial turns the sign of a trinomial's middle term, as swapping the signs in its factors does.
func mirrorTrinomial(part *term.Term, wrong *falseLine) []*term.Term {
	if part.Op != term.Add || !wrong.term.Contains(isFactored) {
		return nil
	}
	q, ok := quadraticOf(part)
	if !ok {
		return nil
	}
	return []*term.Term{part.Replace(q.x, term.Negated(q.x))}
}

func isFactored(t *term.Term) bool {
	return t.Op == term.Mul && len(slices.DeleteFunc(slices.Clone(t.Args), func(f *term.Term) bool { return f.Op != term.Add })) > 1
}
