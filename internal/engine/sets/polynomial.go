package sets

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// solvePolynomial solves an equation in one kernel, or in one product of powers such as 2^x/3^x.
// It reports false for any other.
func (f *finder) solvePolynomial(e equation) bool {
	if len(e.varying) > 1 && e.largest(f.isExponential) == nil {
		return false
	}
	unknown, coefficients := e.inOneProduct()
	if unknown == nil || len(e.varying) > 1 && !e.all(f.isExponential) && e.largest(f.variesTwice) == nil {
		return false
	}
	roots, ok := f.roots(e.ring, coefficients)
	for _, root := range roots {
		if len(e.varying) == 1 {
			f.solve(unknown, root)
		} else {
			f.takeLogarithms(unknown, root)
		}
	}
	if ok {
		return true
	}
	for _, v := range e.poly.Vars() {
		if kernel := e.ring.Kernel(v); isRadical(kernel) && !f.varies(kernel) {
			f.rationalise(e.term(), kernel)
			return true
		}
	}
	f.giveUp()
	return true
}

// inOneProduct writes an equation as a polynomial in one product of its kernels' powers, or returns nil.
// It can if the exponents of its terms lie on a line: 4ˣ - 5·6ˣ + 9ˣ is a quadratic in 2ˣ/3ˣ, and x⁶ - x³ - 1 in x³.
func (e equation) inOneProduct() (product *term.Term, coefficients []poly.Poly) {
	type summand struct {
		exponents   []int
		coefficient poly.Poly
	}
	summands := []summand{{nil, e.poly}}
	for _, v := range e.varying {
		var next []summand
		for _, s := range summands {
			for n, c := range s.coefficient.Coefficients(v) {
				if !c.IsZero() {
					next = append(next, summand{append(slices.Clip(s.exponents), n), c})
				}
			}
		}
		summands = next
	}
	first, last := summands[0].exponents, summands[len(summands)-1].exponents
	if len(first) == 1 && first[0] > 0 {
		first = []int{0} // the kernel is a factor
	}
	span := last[0] - first[0]
	if span == 0 {
		return nil, nil
	}
	// The line is cut into the most steps that keep the exponents whole, and then into the fewest that hit each term.
	unit := span
	for _, s := range summands {
		for i, n := range s.exponents {
			if (n-first[i])*span != (last[i]-first[i])*(s.exponents[0]-first[0]) {
				return nil, nil
			}
		}
		for rest := s.exponents[0] - first[0]; rest != 0; {
			unit, rest = rest, unit%rest
		}
	}
	coefficients = make([]poly.Poly, span/unit+1)
	for _, s := range summands {
		coefficients[(s.exponents[0]-first[0])/unit] = s.coefficient
	}
	powers := term.Factors{Coefficient: big.NewRat(1, 1)}
	for i, v := range e.varying {
		powers.Powers = append(powers.Powers, term.Factor{Base: e.ring.Kernel(v), Exponent: (last[i] - first[i]) * unit / span})
	}
	return powers.Term(), coefficients
}

// roots returns the roots of a polynomial with these coefficients, lowest power first, if it can find them all.
func (f *finder) roots(r *poly.Ring, coefficients []poly.Poly) ([]*term.Term, bool) {
	for len(coefficients) > 0 && f.vanishes(r, coefficients[len(coefficients)-1]) {
		coefficients = coefficients[:len(coefficients)-1]
	}
	rational := !slices.ContainsFunc(coefficients, func(c poly.Poly) bool { return c.Const() == nil })
	switch {
	case len(coefficients) < 2:
		return nil, true
	case len(coefficients) == 2 && rational:
		return []*term.Term{term.Rat(new(big.Rat).Quo(coefficients[0].Neg().Const(), coefficients[1].Const()))}, true
	case len(coefficients) == 2:
		return []*term.Term{f.tidy(quotient(r.Term(coefficients[0].Neg()), r.Term(coefficients[1])))}, true
	case rational && !f.calc.Complex:
		return f.isolate(r, coefficients)
	case len(coefficients) == 3:
		return f.quadratic(r, coefficients[2], coefficients[1], coefficients[0]), true
	}
	return nil, false
}

// vanishes reports whether a coefficient is zero, however it is written.
func (f *finder) vanishes(r *poly.Ring, c poly.Poly) bool {
	if c.Const() != nil {
		return c.IsZero()
	}
	t := r.Term(c)
	return isNumber(t) && f.calc.Order(t, term.Int(0), nil) == exact.Order{}
}

func (f *finder) quadratic(r *poly.Ring, a, b, c poly.Poly) []*term.Term {
	discriminant := r.Reduce(r.Sub(r.Mul(b, b), r.Mul(poly.Int(4), r.Mul(a, c))))
	offset := term.Int(0)
	if !f.vanishes(r, discriminant) {
		offset = term.Apply(notation.Sqrt, r.Term(discriminant))
	}
	var roots []*term.Term
	for _, offset := range []*term.Term{term.Negated(offset), offset} {
		roots = append(roots, f.tidy(quotient(term.Sum(r.Term(b.Neg()), offset), r.Term(r.Add(a, a)))))
	}
	return roots
}

// isolate returns the real roots of a polynomial with rational coefficients.
func (f *finder) isolate(r *poly.Ring, coefficients []poly.Poly) ([]*term.Term, bool) {
	var p poly.Poly
	x := r.Variable(r.Var(term.Letter(f.x)))
	for _, c := range slices.Backward(coefficients) {
		p = r.Add(r.Mul(p, x), c)
	}
	roots, ok := r.RealRoots(p)
	terms := make([]*term.Term, len(roots))
	for i, root := range roots {
		if terms[i] = r.RootTerm(root); terms[i] == nil {
			terms[i] = f.define(root)
		}
	}
	return terms, ok
}

func (s *Solver) define(root poly.Root) *term.Term {
	return s.calc.Define(root.Float(), func(bits uint) (low, high *big.Rat) {
		root = s.ring().Refine(root, int(bits))
		return root.Low, root.High
	})
}
