package rule

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// terms returns the kernels of a row's terms with their coefficients. The constant term's kernel is 1.
func (s system) terms(i int) (kernels, coefficients []*term.Term) {
	left, right := s.rows[i].Sides()
	for _, t := range term.Tidy(term.Sum(left, opposite(right))).Terms() {
		c, kernel := apart(t, s.varies)
		if j := slices.IndexFunc(kernels, kernel.SameAs); j >= 0 {
			coefficients[j] = term.Sum(coefficients[j], c)
		} else {
			kernels, coefficients = append(kernels, kernel), append(coefficients, c)
		}
	}
	return kernels, coefficients
}

// eliminated combines two rows so that a kernel goes, with the least multipliers. It also returns how
// large those are. The row is nil if either lacks the kernel.
func (s system) eliminated(i, j int, kernel *term.Term) (row *term.Term, effort float64) {
	var kernels, coefficients [2][]*term.Term
	var pivots [2]*term.Term
	for side, number := range []int{i, j} {
		kernels[side], coefficients[side] = s.terms(number)
		at := slices.IndexFunc(kernels[side], kernel.SameAs)
		if at < 0 || coefficients[side][at].Is(0) || coefficients[side][at].Has(term.Index) {
			return nil, 0
		}
		pivots[side] = coefficients[side][at]
	}
	above, below := term.Tidy(divided(pivots[1], pivots[0])).Factors().Fraction()
	var terms []*term.Term
	for side, multiplier := range []*term.Term{above, term.Negated(below)} {
		for n, k := range kernels[side] {
			if !term.Same(k, kernel) {
				terms = append(terms, term.Product(multiplier, coefficients[side][n], k))
			}
		}
	}
	gap := term.Tidy(term.Sum(terms...))
	if p, ok := s.ring.Poly(gap); ok && !term.Sum(pivots[:]...).IsConstant() {
		gap = s.ring.Term(p)
	}
	size := func(t *term.Term) float64 { return math.Abs(t.Float(func(string) float64 { return 2 })) }
	return s.standard(gap), size(above) + size(below)
}

// eliminateLinear takes one step of Gaussian elimination. Rows that alone have some unknown are set aside, since
// they will give it. Among the rest, the unknown that the fewest have goes from one, with the least multipliers.
func (s system) eliminateLinear() route {
	open := s.equations()
	if slices.ContainsFunc(open, func(i int) bool { return s.degree(s.rows[i]) != 1 }) {
		return nil
	}
	for {
		at := slices.IndexFunc(open, func(i int) bool {
			return slices.ContainsFunc(s.work.unknownsIn(s.rows[i]), func(x string) bool { return s.rowsWith(x, open) == 1 })
		})
		if at < 0 {
			break
		}
		open = slices.Delete(open, at, at+1)
	}
	var best *term.Term
	var least []float64
	for _, x := range s.work.unknowns {
		for _, i := range open {
			for _, j := range open {
				if i == j || !s.rows[i].Mentions(x) || !s.rows[j].Mentions(x) {
					continue
				}
				row, effort := s.eliminated(i, j, term.Letter(x))
				if row == nil {
					continue
				}
				cost := []float64{float64(s.rowsWith(x, open)), float64(len(s.work.unknownsIn(row))), effort, float64(s.rows[i].Size())}
				if best == nil || slices.Compare(cost, least) < 0 {
					best, least = s.with(j, row), cost
				}
			}
		}
	}
	return by(eliminateRule, best)
}

// eliminateKernel combines two rows of a system that is not linear, where that leaves
// one unknown, a linear row or a row that factors.
func (s system) eliminateKernel() route {
	if s.hasLinearRow() {
		return nil
	}
	for _, good := range []func(*term.Term) bool{
		func(row *term.Term) bool { return len(s.work.unknownsIn(row)) < 2 || s.degree(row) == 1 },
		func(row *term.Term) bool { return s.factors(row) != nil },
	} {
		if slices.ContainsFunc(s.rows, func(row *term.Term) bool { return row.Op == term.Equal && good(row) }) {
			continue
		}
		if steps := first(s.eliminations(good)); steps != nil {
			return steps
		}
	}
	return nil
}

// eliminations returns each way to make a kernel go from a pair of rows, whose result passes a test.
func (s system) eliminations(good func(row *term.Term) bool) (all []route) {
	equations := s.equations()
	for n, j := range equations {
		kernels, _ := s.terms(j)
		for _, i := range equations[:n] {
			for _, kernel := range kernels {
				if kernel.Is(1) && s.hasLinearRow() {
					continue
				}
				if row, _ := s.eliminated(i, j, kernel); row != nil && good(row) {
					longer := j
					if s.rows[i].Size() > s.rows[j].Size() {
						longer = i
					}
					all = append(all, by(eliminateRule, s.with(longer, row)))
				}
			}
		}
	}
	return all
}
