package limit

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// simpleTerms takes a summand apart as a book does before it telescopes: into partial fractions, logarithms
// of factors, roots above the line, or factorials.
func (f *field) simpleTerms(t *term.Term, k string) (terms []*term.Term) {
	if IsPolynomial(t, k) {
		return []*term.Term{t}
	}
	if t.Op == term.Add {
		for _, arg := range t.Args {
			terms = append(terms, f.simpleTerms(arg, k)...)
		}
		return terms
	}
	factors := t.Factors()
	for i, p := range factors.Powers {
		rest := term.Factors{Coefficient: factors.Coefficient, Powers: slices.Delete(slices.Clone(factors.Powers), i, i+1)}.Term()
		switch {
		case p.Exponent == 1 && !rest.Mentions(k):
			if p.Base.Op == term.Add {
				terms = f.simpleTerms(p.Base, k)
			} else if p.Base.Calls(notation.Ln) || p.Base.Calls(notation.Log) {
				terms = f.logarithms(p.Base)
			}
			for i, simple := range terms {
				terms[i] = term.Tidy(term.Product(rest, simple))
			}
		case p.Base.Calls(notation.Factorial) && IsPolynomial(rest, k):
			terms = f.factorials(rest, p, k)
		case p.Exponent == -1 && len(p.Base.Terms()) == 2 && p.Base.Contains(func(part *term.Term) bool { return part.Calls(notation.Sqrt) }):
			conjugate := term.Difference(p.Base.Sides())
			if below := f.normal(term.Product(p.Base, conjugate)); !below.Mentions(k) && !below.Is(0) {
				for _, root := range conjugate.Terms() {
					terms = append(terms, term.Tidy(term.New(term.Div, term.Product(rest, root), below)))
				}
			}
		}
		if terms != nil {
			return terms
		}
	}
	if terms = f.partialFractions(t, k); terms != nil {
		return terms
	}
	return []*term.Term{t}
}

// logarithms writes the logarithm of a fraction of polynomials as those of its factors.
func (f *field) logarithms(t *term.Term) (terms []*term.Term) {
	ring := poly.NewRing(f.budget)
	above, below, ok := ring.Fraction(t.Args[0])
	for i, p := range []poly.Poly{above, below} {
		content, factors, factored := ring.Factor(p)
		if !ok || !factored || content.Sign() <= 0 {
			return nil
		}
		add := func(of *term.Term, times int) {
			if !of.Is(1) {
				terms = append(terms, term.Product(term.Int(times*(1-2*i)), t.WithArgs(append([]*term.Term{of}, t.Args[1:]...)...)))
			}
		}
		add(term.Rat(content), 1)
		for _, factor := range factors {
			add(ring.Term(factor.Poly), factor.Power)
		}
	}
	return terms
}

// factorials writes c·n·n! as c·(n + 1)! - c·n!, and c·(n - 1)/n! as c/(n - 1)! - c/n!. It returns nil for anything else.
func (f *field) factorials(rest *term.Term, p term.Factor, k string) []*term.Term {
	n := p.Base.Args[0]
	if p.Exponent*p.Exponent != 1 {
		return nil
	}
	c := f.normal(term.New(term.Div, rest, term.Sum(n, term.Int(min(p.Exponent, 0)))))
	if c.Mentions(k) {
		return nil
	}
	times := func(n *term.Term) *term.Term {
		return term.Tidy(term.Product(c, term.Power(p.Base.WithArgs(n), term.Int(p.Exponent))))
	}
	return []*term.Term{times(term.Sum(n, term.Int(p.Exponent))), term.Negated(times(n))}
}

// partialFractions returns those of a fraction in k whose denominator has linear factors alone, or nil.
func (f *field) partialFractions(t *term.Term, k string) (terms []*term.Term) {
	ring := poly.NewRing(f.budget)
	v := ring.Var(term.Letter(k))
	above, below, ok := ring.Fraction(t)
	if !ok || !IsPolynomial(ring.Term(above), k) || !IsPolynomial(ring.Term(below), k) {
		return nil
	}
	_, factors, ok := ring.Factor(below)
	if !ok {
		return nil
	}
	for _, factor := range factors {
		if degree := factor.Poly.Degree(v); degree == 0 {
			continue
		} else if degree > 1 {
			return nil
		}
		// The numerators are the first coefficients of what is left when the pole is multiplied away.
		c, linear := factor.Poly.Coefficients(v), ring.Term(factor.Poly)
		root := term.New(term.Div, ring.Term(c[0].Neg()), ring.Term(c[1]))
		numerators := f.coefficients(approach{letter: k, point: root, side: 1}, term.Product(t, term.Power(linear, term.Int(factor.Power))), factor.Power-1)
		if numerators == nil {
			return nil
		}
		for j, numerator := range numerators {
			if numerator = f.mul(numerator, f.pow(f.number(ring.Term(c[1])), whole(int64(-j)))); !numerator.isZero() {
				terms = append(terms, term.Tidy(term.New(term.Div, numerator.term(), term.Power(linear, term.Int(factor.Power-j)))))
			}
		}
	}
	if polynomial := f.normal(term.Difference(t, term.Sum(terms...))); !polynomial.Is(0) {
		terms = append(terms, polynomial)
	}
	// A book starts with a plus.
	if len(terms) == 2 && terms[0].Op == term.Neg {
		slices.Reverse(terms)
	}
	return terms
}
