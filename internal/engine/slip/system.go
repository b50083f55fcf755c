package slip

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// maxMultiplier is the largest number by which an equation of a system is taken to be multiplied.
const maxMultiplier = 20

// maxSubstitutions bounds the sources that are added by substituting.
const maxSubstitutions = 4

func isMultiplier(k float64) bool { return isWhole(k) && k != 0 && math.Abs(k) <= maxMultiplier }

// equationsOf returns the equations of a system.
func equationsOf(part *term.Term) []*term.Term {
	if part.Op != term.And || len(part.Args) > maxOperands || !part.Has(term.Equal) {
		return nil
	}
	return claimsOf(part)
}

// scaleLeftSides multiplies the left sides of a system as the false line does, and leaves the right ones.
func scaleLeftSides(part *term.Term, wrong *falseLine) []*term.Term {
	var scaled []*term.Term
	for _, equation := range equationsOf(part) {
		left, right := equation.Sides()
		for _, c := range wrong.claims {
			if k, ok := wrong.ratio(c.term.Args[0], left); ok && isMultiplier(k) && left.Op == term.Add {
				scaled = append(scaled, term.New(term.Equal, term.Product(number(k), left), right))
			}
		}
	}
	if scaled == nil {
		return nil
	}
	return []*term.Term{term.All(scaled...)}
}

// combine returns the garbler that adds multiples p and q of two left sides, as the false
// line does, and the right sides with other multipliers.
func combine(wrongly func(p, q float64) [][2]float64) garbler {
	return func(part *term.Term, wrong *falseLine) []*term.Term {
		var results []*term.Term
		equations := equationsOf(part)
		for i, first := range equations {
			for _, second := range equations[:i] {
				side := func(i int, p, q float64) *term.Term {
					return term.Sum(term.Product(number(p), first.Args[i]), term.Product(number(q), second.Args[i]))
				}
				for _, c := range wrong.claims {
					if p, q, ok := c.multipliers(first.Args[0], second.Args[0]); ok {
						for _, other := range wrongly(p, q) {
							results = append(results, term.New(term.Equal, side(0, p, q), side(1, other[0], other[1])))
						}
					}
				}
			}
		}
		return results
	}
}

// multipliers returns the small p and q for which the claim's left side is pa + qb at two points.
func (c *claim) multipliers(a, b *term.Term) (p, q float64, ok bool) {
	if len(c.samples) < minSamples {
		return 0, 0, false
	}
	s, t := c.samples[0], c.samples[1]
	as, bs, at, bt := a.Float(s.at), b.Float(s.at), a.Float(t.at), b.Float(t.at)
	determinant := as*bt - at*bs
	p, q = (s.left*bt-t.left*bs)/determinant, (as*t.left-at*s.left)/determinant
	return math.Round(p), math.Round(q), isMultiplier(p) && isMultiplier(q)
}

func unscaled(p, q float64) [][2]float64 {
	signP, signQ := math.Copysign(1, p), math.Copysign(1, q)
	return [][2]float64{{signP, q}, {p, signQ}, {signP, signQ}}
}

func uncombined(p, q float64) [][2]float64 { return [][2]float64{{p, 0}, {0, q}, {p, -q}, {-p, q}} }

// substitutions returns the equations of the sources with y = 5 - 2x put into them, for each such equation among
// them whose letter the false line lacks. A plan may have chosen another letter or equation than the student did.
func substitutions(b *budget.Budget, sources []*term.Term, wrong *term.Term) []*term.Term {
	if wrong.Op != term.Equal {
		return nil
	}
	var equations, results []*term.Term
	for _, source := range sources {
		for _, condition := range source.Conditions() {
			if condition.Op == term.Equal {
				equations = append(equations, condition)
			}
		}
	}
	for _, definition := range equations {
		letter, value, ok := isolated(definition)
		if !ok || wrong.Mentions(letter) {
			continue
		}
		for _, equation := range equations {
			if !b.Spend(equation.Size()*value.Size()) || len(results) == maxSubstitutions {
				return results
			}
			if equation.Mentions(letter) && !term.Same(equation, definition) && len(term.Letters(equation)) > 1 {
				results = append(results, equation.Substitute(letter, value))
			}
		}
	}
	return results
}
