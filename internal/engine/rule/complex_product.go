package rule

import (
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// multiplyComplex multiplies out above and below the line, and leaves i² for the next move.
func (w *rewriter) multiplyComplex(t *term.Term) *term.Term {
	if !t.HasImaginary() || !t.IsProduct() && t.Op != term.Pow {
		return nil
	}
	above, below := t.Factors().Fraction()
	if size, _ := unsigned(above); below.Is(1) || size.Op != term.Add {
		above = w.multipliedInTurn(above)
	}
	if below = w.multipliedInTurn(below); above == nil || below == nil {
		return nil
	}
	if product := quotientOf(above, below); !term.Same(term.Tidy(product), term.Tidy(t)) {
		return product
	}
	return nil
}

// multipliedInTurn multiplies out the first two brackets of a product, or else its one bracket. It returns nil if that is too long.
func (w *rewriter) multipliedInTurn(t *term.Term) *term.Term {
	const maxPower = 8
	f := t.Factors()
	var brackets []*term.Term
	rest := term.Factors{Coefficient: f.Coefficient}
	for _, p := range f.Powers {
		switch {
		case p.Base.Op != term.Add || !p.Base.HasImaginary():
			rest.Powers = append(rest.Powers, p)
		case p.Exponent > maxPower || len(p.Base.Args) > maxPower:
			return nil
		case p.Exponent > 1:
			power := p.Base
			for range p.Exponent - 1 {
				power = term.Tidy(termByTerm(power, p.Base))
			}
			return t.Replace(term.Power(p.Base, term.Int(p.Exponent)), power)
		default:
			brackets = append(brackets, p.Base)
		}
	}
	switch len(brackets) {
	case 0:
		return t
	case 1:
		return termByTerm(rest.Term(), brackets[0])
	}
	product := termByTerm(brackets[0], brackets[1])
	if re, im, ok := partsOf(brackets[0]); ok && term.Same(term.Tidy(term.Rectangular(re, opposite(im))), term.Tidy(brackets[1])) {
		product = term.Sum(w.simplest(squared(re)), w.simplest(squared(im)))
	}
	for _, bracket := range append([]*term.Term{product}, brackets[2:]...) {
		rest.Powers = append(rest.Powers, term.Factor{Base: bracket, Exponent: 1})
	}
	return rest.Term()
}

// termByTerm multiplies two sums, and collects nothing.
func termByTerm(a, b *term.Term) *term.Term {
	var terms []*term.Term
	for _, x := range a.Terms() {
		for _, y := range b.Terms() {
			terms = append(terms, inBookOrder(term.Product(x, y)))
		}
	}
	return term.Sum(terms...)
}

// inBookOrder tidies a product, and puts its number first even if that is all there is to do.
func inBookOrder(product *term.Term) *term.Term { return term.Tidy(product).Factors().Term() }

func (w *rewriter) timesConjugate(t *term.Term) *term.Term {
	if !t.HasImaginary() || !t.IsProduct() && t.Op != term.Pow {
		return nil
	}
	above, below := t.Factors().Fraction()
	re, im, ok := numberParts(below)
	if !ok || !below.HasImaginary() {
		return nil
	}
	conjugate := term.Rectangular(re, opposite(im))
	if above.Is(1) {
		return divided(conjugate, term.Product(below, conjugate))
	}
	above, minus := unsigned(above)
	return negatedIf(minus, divided(term.Product(above, conjugate), term.Product(below, conjugate)))
}

// overSquares is [rewriter.timesConjugate] with the denominator written at once, as a² + b² or as a² - b²i².
func overSquares(keepsI bool) func(*rewriter, *term.Term) *term.Term {
	return func(w *rewriter, t *term.Term) *term.Term {
		quotient := w.timesConjugate(t)
		if quotient == nil {
			return nil
		}
		_, below := t.Factors().Fraction()
		re, im, _ := partsOf(below)
		im, _ = unsigned(im)
		squares := term.Sum(squared(re), squared(im))
		if keepsI {
			squares = term.Difference(term.Tidy(squared(re)), term.Product(term.Tidy(squared(im)), squared(imaginary)))
		}
		quotient, minus := unsigned(quotient)
		return negatedIf(minus, divided(quotient.Args[0], squares))
	}
}

// complexFactors splits a quadratic whose roots are not rational, as it may be over C.
func (w *rewriter) complexFactors(t *term.Term) *term.Term {
	letters := term.Letters(t)
	if t.Op != term.Add || len(letters) != 1 {
		return nil
	}
	solving := w.solver.newWork(w.budget, t, nil).solvingFor(letters...)
	r, _ := solving.relation(term.New(term.Equal, t, term.Int(0)))
	c := r.quadratic()
	if c == nil {
		return nil
	}
	spread, factors := term.Apply(notation.Sqrt, solving.value(discriminantOf(c))), []*term.Term{c[2]}
	for _, sign := range []*term.Term{spread, term.Negated(spread)} {
		root := w.solver.simplest(w.budget, divided(term.Difference(sign, c[1]), term.Product(term.Int(2), c[2])))
		factors = append(factors, term.Sum(term.Letter(letters[0]), opposite(root)))
	}
	return term.Tidy(term.Product(factors...))
}
