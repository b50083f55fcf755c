package poly

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A sampler draws polynomials in x, y and z.
type sampler struct {
	ring   *Ring
	random *rand.Rand
}

func sample(t *testing.T, rounds int, property func(r *Ring, s sampler) bool) {
	t.Helper()
	for seed := range uint64(rounds) {
		r := newRing()
		for _, name := range []string{"x", "y", "z"} {
			r.Var(term.Letter(name))
		}
		if holds := property(r, sampler{r, rand.New(rand.NewPCG(seed, 0))}); !holds || r.Failed() {
			t.Fatalf("seed %d: holds %v, past the limits %v", seed, holds, r.Failed())
		}
	}
}

func (s sampler) number() *big.Rat {
	size := []int64{3, 3, 9, 9, 100, 1 << 34}[s.random.IntN(6)]
	return big.NewRat(s.random.Int64N(2*size+1)-size, []int64{1, 1, 1, 2, 3}[s.random.IntN(5)])
}

// poly is never a number.
func (s sampler) poly(vars, degree int) (p Poly) {
	for n := 0; n < 4 || p.isConst(); n++ {
		t := Constant(s.number())
		for range s.random.IntN(degree + 1) {
			t = s.ring.Mul(t, s.ring.Variable(s.random.IntN(vars)))
		}
		p = s.ring.Add(p, t)
	}
	return p
}

func TestArithmeticAgreesWithValues(t *testing.T) {
	sample(t, 300, func(r *Ring, s sampler) bool {
		p, q, point := s.poly(3, 3), s.poly(3, 3), []*big.Rat{s.number(), s.number(), s.number()}
		value := func(p Poly) *big.Rat {
			t := r.Term(p)
			for v, c := range point {
				t = t.Replace(r.Kernel(v), term.Rat(c))
			}
			return term.Tidy(t).Rat()
		}
		again, _ := r.Poly(r.Term(p))
		return again.Equal(p) &&
			value(r.Mul(p, q)).Cmp(new(big.Rat).Mul(value(p), value(q))) == 0 &&
			value(r.Sub(p, q)).Cmp(new(big.Rat).Sub(value(p), value(q))) == 0
	})
}

func TestDivision(t *testing.T) {
	sample(t, 300, func(r *Ring, s sampler) bool {
		p, q := s.poly(3, 4), s.poly(3, 2)
		quo, rem := r.QuoRem(p, q)
		_, exact := r.Quo(p, q)
		back, _ := r.Quo(r.Mul(p, q), q)
		return r.Add(r.Mul(quo, q), rem).Equal(p) && exact == rem.IsZero() && back.Equal(p)
	})
}

func TestGCDFindsACommonFactor(t *testing.T) {
	sample(t, 300, func(r *Ring, s sampler) bool {
		vars := 1 + s.random.IntN(3)
		common, p := s.poly(vars, 3), s.poly(vars, 2)
		coprime := r.Add(r.Mul(p, s.poly(vars, 1)), Int(1))
		return r.GCD(r.Mul(common, p), r.Mul(common, coprime)).Equal(common.primitive())
	})
}

func TestResultantIsAProductOfValuesAtRoots(t *testing.T) {
	sample(t, 200, func(r *Ring, s sampler) bool {
		p, q, want := Int(1), s.poly(2, 4), Int(1)
		for range 1 + s.random.IntN(4) {
			root := r.Substitute(s.poly(2, 1), 0, Int(1))
			p, want = r.Mul(p, r.Sub(r.Variable(0), root)), r.Mul(want, r.Substitute(q, 0, root))
		}
		return r.Resultant(p, q, 0).Equal(want)
	})
}

// The factors multiply back, and a product has exactly the factors of its parts.
func TestFactorsOfAProduct(t *testing.T) {
	sample(t, 300, func(r *Ring, s sampler) bool {
		flat := func(p Poly) (all []Poly) {
			content, factors, ok := r.Factor(p)
			for _, f := range factors {
				all = append(all, slices.Repeat([]Poly{f.Poly}, f.Power)...)
			}
			if !ok || !r.Scale(r.product(all), content).Equal(p) {
				t.Errorf("%v: factored %v, as %v", r.Term(p), ok, factors)
			}
			return all
		}
		vars := 1 + s.random.IntN(3)
		product, want := Int(1), []Poly(nil)
		for range 5 - vars {
			p := s.poly(vars, []int{6, 3, 2}[vars-1])
			product, want = r.Mul(product, p), append(want, flat(p)...)
		}
		return slices.EqualFunc(slices.SortedFunc(slices.Values(flat(product)), compare), slices.SortedFunc(slices.Values(want), compare), Poly.Equal)
	})
}

func TestRealRootsOfQuadratics(t *testing.T) {
	sample(t, 200, func(r *Ring, s sampler) bool {
		p, x := Int(1), r.Variable(0)
		var want []float64
		for range 3 {
			centre, square := s.random.IntN(21)-10, s.random.IntN(40)-8
			p = r.Mul(p, r.Sub(r.Pow(r.Sub(x, Int(centre)), 2), Int(square)))
			if offset := math.Sqrt(float64(square)); square >= 0 {
				want = append(want, float64(centre)-offset, float64(centre)+offset)
			}
		}
		slices.Sort(want)
		roots, _ := r.RealRoots(p)
		other := s.poly(1, 2)
		for i, root := range roots {
			fine := r.Refine(root, 80)
			if !overlap(root, fine) || fine.width().Cmp(one.over(powerOfTwo(80))) > 0 || r.SignAt(p, root) != 0 ||
				r.SignAt(other, root) != signAt(other.dense(0), fine.Low) || !term.Near(r.RootTerm(root).Float(nil), root.Float()) ||
				i > 0 && roots[i-1].High.Cmp(root.Low) >= 0 {
				return false
			}
		}
		return slices.EqualFunc(roots, slices.Compact(want), func(x Root, want float64) bool { return term.Near(x.Float(), want) })
	})
}
