package matrix

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Shifted returns m - λI.
func (k *Field) Shifted(m Matrix, lambda Number) Matrix {
	return k.Sum(m, k.Neg(lambda), Identity(m.Height()))
}

// Eigenvalues returns those of a square matrix of fractions, the greatest first, each as often as it is a root. Those that
// are not real are left out unless they are asked for. It reports false if they need more than square roots.
func (k *Field) Eigenvalues(m Matrix, withComplex bool) (values Vector, ok bool) {
	lambda := term.Letter("λ")
	return k.rootsOf(k.Det(k.Shifted(m, k.Number(lambda))), lambda, withComplex)
}

// rootsOf returns those of a polynomial in one letter, in the same way.
func (k *Field) rootsOf(polynomial Number, letter *term.Term, withComplex bool) (values Vector, ok bool) {
	r := poly.NewRing(k.budget)
	v := r.Var(letter)
	p, ok := r.Poly(polynomial.Term())
	if !ok || len(p.Vars()) != 1 {
		return nil, false
	}
	_, factors, ok := r.Factor(p)
	if !ok {
		return nil, false
	}
	for _, f := range factors {
		var c Vector
		for _, coefficient := range f.Poly.Coefficients(v) {
			c = append(c, ofRat(coefficient.Const()))
		}
		if len(c) > 3 {
			return nil, false
		}
		values = append(values, slices.Repeat(k.roots(c, withComplex), f.Power)...)
	}
	slices.SortStableFunc(values, func(x, y Number) int { return cmp.Compare(y.Term().Float(nil), x.Term().Float(nil)) })
	return values, !k.Failed()
}

// roots returns those of a polynomial of degree 1 or 2, given its coefficients from the constant up.
func (k *Field) roots(c Vector, withComplex bool) Vector {
	if len(c) == 2 {
		return Vector{k.Neg(k.Quo(c[0], c[1]))}
	}
	middle := k.Quo(c[1], k.Mul(Int(-2), c[2]))
	square := k.Sub(k.Mul(middle, middle), k.Quo(c[0], c[2]))
	var offset Number
	switch {
	case square.Term().Float(nil) > 0:
		offset = k.Sqrt(square)
	case withComplex:
		offset = k.Mul(k.Sqrt(k.Neg(square)), k.Number(term.New(term.Imaginary)))
	default:
		return nil
	}
	return Vector{k.Add(middle, offset), k.Sub(middle, offset)}
}

// LU returns the factors of a square matrix, lower with ones on its diagonal and upper, if elimination needs no swap and finds every pivot.
func (k *Field) LU(m Matrix) (lower, upper Matrix, ok bool) {
	lower, rows := Identity(m.Height()), slices.Clone(m.rows)
	for j, pivot := range rows {
		if pivot[j].IsZero() {
			return lower, m, false
		}
		for i := j + 1; i < len(rows); i++ {
			lower.rows[i][j] = k.Quo(rows[i][j], pivot[j])
			rows[i] = k.Plus(rows[i], k.Neg(lower.rows[i][j]), pivot)
		}
	}
	return lower, OfRows(rows...), true
}

// Conditions returns what must be 0 for an augmented matrix to be consistent: a value for each combination of its rows that has no unknown.
func (k *Field) Conditions(augmented Matrix) (values Vector) {
	n := augmented.Width() - 1
	for _, weights := range k.NullSpace(augmented.Block(0, n).Transposed()) {
		if x := k.Dot(weights, augmented.Columns()[n]); !x.IsZero() {
			values = append(values, x)
		}
	}
	return values
}
