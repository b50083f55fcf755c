package equiv

import (
	"math"
	"math/big"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// A univariate is a polynomial in one variable, lowest power first. Its last coefficient is not zero.
type univariate []*big.Rat

func (u univariate) remainder(divisor univariate) univariate {
	u = slices.Clone(u)
	for len(u) >= len(divisor) {
		shift := len(u) - len(divisor)
		times := new(big.Rat).Quo(u[len(u)-1], divisor[len(divisor)-1])
		for i, c := range divisor {
			part := new(big.Rat).Mul(times, c)
			u[shift+i] = part.Sub(u[shift+i], part)
		}
		for len(u) > 0 && u[len(u)-1].Sign() == 0 {
			u = u[:len(u)-1]
		}
	}
	return u
}

func (u univariate) gcd(v univariate) univariate {
	for len(v) > 0 {
		u, v = v, u.remainder(v).primitive()
	}
	return u
}

func (u univariate) derivative() univariate {
	d := make(univariate, len(u)-1)
	for i := range d {
		d[i] = new(big.Rat).Mul(u[i+1], big.NewRat(int64(i+1), 1))
	}
	return d
}

// primitive scales u to whole coefficients with no common divisor.
func (u univariate) primitive() univariate {
	if len(u) == 0 {
		return u
	}
	divisor, multiple := new(big.Int), big.NewInt(1)
	for _, c := range u {
		divisor.GCD(nil, nil, divisor, c.Num())
		shared := new(big.Int).GCD(nil, nil, multiple, c.Denom())
		multiple.Mul(multiple, shared.Quo(c.Denom(), shared))
	}
	scale, scaled := new(big.Rat).SetFrac(multiple, divisor), make(univariate, len(u))
	for i, c := range u {
		scaled[i] = new(big.Rat).Mul(c, scale)
	}
	return scaled
}

// maxSubsets bounds the search for a factor. It is complete up to degree 16.
const maxSubsets = 50_000

// irreducible looks for a factor among the products of its complex roots, and confirms it by exact division.
func (u univariate) irreducible() bool {
	switch u = u.primitive(); {
	case len(u) == 2:
		return true
	case u[0].Sign() == 0 || len(u.gcd(u.derivative())) > 1:
		return false
	}
	lead, _ := u[len(u)-1].Float64()
	search := factorSearch{of: u, left: maxSubsets}
	roots := u.roots()
	for degree := 1; degree <= len(roots)/2; degree++ {
		if search.finds([]complex128{complex(lead, 0)}, roots, degree) {
			return false
		}
	}
	return true
}

// roots returns the eigenvalues of the companion matrix, or nil if floats cannot hold it.
func (u univariate) roots() []complex128 {
	n := len(u) - 1
	companion := mat.NewDense(n, n, nil)
	for i := range n {
		c, _ := new(big.Rat).Quo(u[i], u[n]).Float64()
		if !expr.Finite(c) {
			return nil
		}
		if companion.Set(i, n-1, -c); i > 0 {
			companion.Set(i, i-1, 1)
		}
	}
	var eigen mat.Eigen
	if !eigen.Factorize(companion, mat.EigenNone) {
		return nil
	}
	return eigen.Values(nil)
}

type factorSearch struct {
	of   univariate
	left int
}

// finds reports whether a factor arises from multiplying by (x - root) for so many more of the roots.
func (s *factorSearch) finds(partial, roots []complex128, more int) bool {
	if more == 0 {
		s.left--
		return s.divides(partial)
	}
	for i := 0; i+more <= len(roots) && s.left > 0; i++ {
		next := append([]complex128{0}, partial...)
		for k, c := range partial {
			next[k] -= c * roots[i]
		}
		if s.finds(next, roots[i+1:], more-1) {
			return true
		}
	}
	return false
}

func (s *factorSearch) divides(coefficients []complex128) bool {
	candidate := make(univariate, len(coefficients))
	for i, c := range coefficients {
		whole := math.Round(real(c))
		if !(cmplx.Abs(c-complex(whole, 0)) < 0.05) {
			return false
		}
		candidate[i] = new(big.Rat).SetFloat64(whole)
	}
	return len(s.of.remainder(candidate)) == 0
}
