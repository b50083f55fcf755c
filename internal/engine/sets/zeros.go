package sets

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// zeros are candidates for the isolated zeros of an expression. Some may be false, or undefined.
// Other letters count as numbers in general position.
type zeros struct {
	terms    []*term.Term
	complete bool
}

// maxDepth bounds how often an equation is turned into another.
const maxDepth = 12

// A finder gathers the zeros of an expression in the letter x.
type finder struct {
	*Solver
	x     string
	found zeros
	depth int
}

func (s *Solver) zerosOf(t *term.Term, letter string) zeros {
	q := question{term: t.Key(), letter: letter}
	found, known := s.zeros[q]
	if !known {
		f := finder{Solver: s, x: letter, found: zeros{complete: true}}
		f.find(t)
		if found = f.found; s.calc.Budget.Spent() {
			found.complete = false
		} else {
			s.zeros[q] = found
		}
	}
	return found
}

func (f *finder) giveUp() { f.found.complete = false }

func (f *finder) varies(t *term.Term) bool { return t.Mentions(f.x) }

// find adds the zeros of t.
func (f *finder) find(t *term.Term) {
	count := 0
	for part := range t.Parts() {
		if part.Op == term.Symbol && part.Name == f.x {
			count++
		}
	}
	f.depth++
	switch {
	case count == 0:
	case f.depth > maxDepth || !f.calc.Budget.Spend(2*t.Size()):
		f.giveUp()
	case t.Op == term.Mul:
		for _, factor := range t.Args {
			f.find(factor)
		}
	case t.Op == term.Neg, t.Op == term.Abs, t.Op == term.Div, t.Op == term.Pow:
		f.find(t.Args[0])
	case count == 1 && !f.isLowPolynomial(t):
		f.solve(t, term.Int(0))
	default:
		f.factor(t, f.relate)
	}
	f.depth--
}

// isLowPolynomial reports whether x stands in no function and under no power but a square.
func (f *finder) isLowPolynomial(t *term.Term) bool {
	return !t.Contains(func(part *term.Term) bool {
		return (isKernel(part) || part.Op == term.Pow && !part.Args[1].Is(2)) && f.varies(part)
	})
}

// isKernel reports whether a ring takes a compound term for a variable.
func isKernel(t *term.Term) bool {
	_, exponent := asPower(t)
	return t.Op == term.Call || t.Op == term.Abs || exponent != nil
}

// mapKernels returns t with the outermost kernels changed. A nil leaves one as it is.
func mapKernels(t *term.Term, change func(*term.Term) *term.Term) *term.Term {
	return t.Rewrite(func(part *term.Term) *term.Term {
		if !isKernel(part) {
			return nil
		}
		if other := change(part); other != nil {
			return other
		}
		return part
	})
}

// An equation is an irreducible polynomial in kernels, set to zero.
type equation struct {
	ring    *poly.Ring
	poly    poly.Poly
	varying []int // the kernels that have x
}

func (e equation) term() *term.Term { return e.ring.Term(e.poly) }

// largest returns the largest kernel with x that passes a test, or nil.
func (e equation) largest(test func(*term.Term) bool) (kernel *term.Term) {
	for _, v := range e.varying {
		if k := e.ring.Kernel(v); test(k) && (kernel == nil || k.Size() > kernel.Size()) {
			kernel = k
		}
	}
	return kernel
}

func (e equation) all(test func(*term.Term) bool) bool {
	return e.largest(func(k *term.Term) bool { return !test(k) }) == nil
}

// factor adds the zeros of each factor of t's numerator. It solves those that are
// polynomials in one kernel, or in one product of exponentials, and hands on the others.
func (f *finder) factor(t *term.Term, otherwise func(equation)) {
	r := f.ring()
	above, _, ok := r.Fraction(t)
	if !ok {
		f.giveUp()
		return
	}
	factors := []poly.Factor{{Poly: above}}
	if above.TotalDegree() > 1 {
		if _, found, ok := r.Factor(above); ok {
			factors = found
		}
	}
	for _, factor := range factors {
		e := equation{r, factor.Poly, slices.DeleteFunc(factor.Poly.Vars(), func(v int) bool { return !f.varies(r.Kernel(v)) })}
		if len(e.varying) > 0 && !f.solvePolynomial(e) {
			otherwise(e)
		}
	}
	if r.Failed() {
		f.giveUp()
	}
}

// relate solves an equation in several kernels by what is known of their relations.
func (f *finder) relate(e equation) {
	switch piecewise, radical := e.largest(isPiecewise), e.largest(isRadical); {
	case piecewise != nil:
		f.split(e.term(), piecewise)
	case radical != nil:
		f.rationalise(e.term(), radical)
	case e.largest(isLogarithm) != nil:
		f.factor(f.expandLogarithms(e.term()), f.exponentiate)
	case e.all(f.isExponential):
		f.factor(f.splitExponentials(e.term()), f.splitInside)
	case e.all((*term.Term).IsTrig):
		f.toOneAngle(e)
	default:
		f.splitInside(e)
	}
}

func isPiecewise(t *term.Term) bool {
	return t.Op == term.Abs || t.Calls(notation.Min) || t.Calls(notation.Max)
}

func formulasOf(piecewise *term.Term) []*term.Term {
	if piecewise.Op == term.Abs {
		return bothSigns(piecewise.Args[0])
	}
	return piecewise.Args
}

// split adds the zeros of t for each formula that a piecewise part of it may follow.
func (f *finder) split(t, part *term.Term) {
	if f.calc.Complex {
		f.giveUp()
	}
	for _, formula := range formulasOf(part) {
		f.find(t.Replace(part, formula))
	}
}

// splitInside is the last resort, for an absolute value inside a kernel.
func (f *finder) splitInside(e equation) {
	t := e.term()
	for part := range t.Parts() {
		if isPiecewise(part) && f.varies(part) {
			f.split(t, part)
			return
		}
	}
	f.giveUp()
}

func isRadical(t *term.Term) bool {
	_, exponent := asPower(t)
	return exponent != nil && exponent.Rat() != nil && exponent.Rat().Num().BitLen() < 16 && exponent.Rat().Denom().BitLen() < 16
}

// rationalise adds the zeros of t after it has eliminated every root of one radical's base.
func (f *finder) rationalise(t, radical *term.Term) {
	base, _ := asPower(radical)
	exponentOf := func(kernel *term.Term) *big.Rat {
		if other, exponent := asPower(kernel); isRadical(kernel) && term.Same(other, base) {
			return exponent.Rat()
		}
		return nil
	}
	unit := big.NewRat(1, 1)
	for part := range t.Parts() {
		if exponent := exponentOf(part); exponent != nil {
			unit = commonMeasure(unit, exponent)
		}
	}
	root := term.Letter("√")
	t = mapKernels(t, func(kernel *term.Term) *term.Term {
		if exponent := exponentOf(kernel); exponent != nil {
			return term.Power(root, term.Rat(new(big.Rat).Quo(exponent, unit)))
		}
		return nil
	})
	r := f.ring()
	p, _, okP := r.Fraction(t)
	q, _, okQ := r.Fraction(term.Difference(term.Power(root, term.Rat(new(big.Rat).Inv(unit))), base))
	norm := r.Resultant(p, q, r.Var(root))
	if norm.IsZero() { // as for √(x²) - x, which is zero all along one branch
		q, _ = r.Quo(q, r.GCD(p, q))
		norm = r.Resultant(p, q, r.Var(root))
	}
	if !okP || !okQ || r.Failed() {
		f.giveUp()
		return
	}
	f.find(r.Term(norm))
}

// commonMeasure returns the greatest positive fraction of which both are whole multiples.
func commonMeasure(a, b *big.Rat) *big.Rat {
	above := new(big.Int).GCD(nil, nil, new(big.Int).Mul(a.Num(), b.Denom()), new(big.Int).Mul(b.Num(), a.Denom()))
	return new(big.Rat).SetFrac(above, new(big.Int).Mul(a.Denom(), b.Denom()))
}
