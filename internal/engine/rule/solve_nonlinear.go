package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A choice is a row of a system and an unknown to solve it for.
type choice struct {
	row     int
	unknown string
	cost    []int
}

// choices lists the unknowns that rows might be solved for, the easiest first: in a linear row, and with a coefficient of 1.
func (s system) choices() (all []choice) {
	for i, row := range s.rows {
		if x, _ := s.given(i); x != "" || row.Op != term.Equal {
			continue
		}
		kernels, coefficients := s.terms(i)
		for _, x := range s.work.unknownsIn(row) {
			if s.gives(x) {
				continue
			}
			places, awkward := 0, 2
			for n, kernel := range kernels {
				if !kernel.Mentions(x) {
					continue
				}
				if places++; kernel.Op == term.Symbol {
					if awkward = 1; coefficients[n].Is(1) || coefficients[n].Is(-1) {
						awkward = 0
					}
				}
			}
			degree := s.degree(row)
			if degree < 0 {
				degree = 2
			}
			all = append(all, choice{i, x, []int{min(degree, 2), places, len(s.work.unknownsIn(row)), s.rowsWith(x, nil), awkward, row.Size()}})
		}
	}
	slices.SortStableFunc(all, func(a, b choice) int { return slices.Compare(a.cost, b.cost) })
	return all
}

// gives reports whether some row is solved for an unknown.
func (s system) gives(x string) bool {
	return slices.ContainsFunc(s.equations(), func(i int) bool {
		y, _ := s.given(i)
		return y == x
	})
}

// express solves a row for an unknown, in terms of the others. A linear row takes one move.
func (s system) express(i int, x string) route {
	inner := s.work.solvingFor(x)
	steps, ok := inner.solve(s.rows[i])
	if !ok || len(steps) == 0 {
		return nil
	}
	if s.degree(s.rows[i]) == 1 {
		steps = by(expressRule, endOf(nil, steps))
	}
	return within(steps, s.rows, i)
}

// factors returns the different factors of a row that hold unknowns, if there are several or one is repeated.
func (s system) factors(row *term.Term) []term.Factor {
	p, ok := s.ring.Poly(row.Gap())
	if !ok || p.TotalDegree() < 2 {
		return nil
	}
	_, all, _ := s.ring.Factor(p)
	var factors []term.Factor
	for _, f := range all {
		if base := s.ring.Term(f.Poly); s.varies(base) {
			factors = append(factors, term.Factor{Base: base, Exponent: f.Power})
		}
	}
	if len(factors) == 0 || len(factors) == 1 && factors[0].Exponent == 1 {
		return nil
	}
	return factors
}

// factorRow factors an equation, and equates its factors with zero.
func (s system) factorRow() route {
	for _, i := range s.equations() {
		factors := s.factors(s.rows[i])
		if factors == nil {
			continue
		}
		var steps route
		if left, right := s.rows[i].Sides(); left.Op == term.Add || !right.Is(0) {
			product := term.Factors{Coefficient: big.NewRat(1, 1), Powers: factors}
			steps = by(factorRule, s.with(i, term.New(term.Equal, product.Term(), term.Int(0))))
		}
		var cases []*term.Term
		for _, f := range factors {
			cases = append(cases, s.standard(f.Base))
		}
		return append(steps, by(zeroProductRule, s.with(i, term.Any(cases...)))...)
	}
	return nil
}

// substituteSymmetric writes a symmetric system in the sum and the product of its two unknowns,
// unless one of its rows gives either of those already.
func (s system) substituteSymmetric() route {
	if slices.ContainsFunc(s.equations(), func(i int) bool {
		kernels, _ := s.terms(i)
		return s.degree(s.rows[i]) == 1 || len(kernels) <= 2 && s.degree(s.rows[i]) == 2
	}) {
		return nil
	}
	return s.inSumAndProduct()
}

func (s system) inSumAndProduct() route {
	unknowns := s.work.unknownsIn(term.All(s.rows...))
	letters := s.work.freshLetters(2, "u", "v", "s", "p")
	if len(unknowns) != 2 || letters == nil || len(s.rows) != 2 || len(s.equations()) != 2 {
		return nil
	}
	x, y, u, v := term.Letter(unknowns[0]), term.Letter(unknowns[1]), term.Letter(letters[0]), term.Letter(letters[1])
	var rows []*term.Term
	for _, row := range s.rows {
		// With y = u - x, a symmetric polynomial is left without x once x² is replaced by ux - v.
		gap := remainder(s.ring, row.Gap().Replace(y, term.Difference(u, x)), term.Sum(term.Product(x, term.Difference(x, u)), v), x)
		if gap == nil || s.varies(gap) {
			return nil
		}
		rows = append(rows, s.work.solvingFor(letters...).system(gap).standard(gap))
	}
	return letting(term.All(rows...), Let{u.Name, term.Sum(x, y)}, Let{v.Name, term.Product(x, y)})
}

// inKernels names the two kernels that a system is linear in, such as 1/x and 1/y.
func (s system) inKernels() route {
	var kernels []*term.Term
	for _, i := range s.equations() {
		all, _ := s.terms(i)
		kernels = appendNew(kernels, slices.DeleteFunc(all, func(k *term.Term) bool { return k.Is(1) })...)
	}
	letters := s.work.freshLetters(2, "u", "v", "s", "p")
	if len(kernels) != 2 || letters == nil || len(s.rows) < 2 || len(s.rows) != len(s.equations()) || kernels[0].Op == term.Symbol && kernels[1].Op == term.Symbol {
		return nil
	}
	var rows []*term.Term
	for i := range s.rows {
		all, terms := s.terms(i)
		if !hasSame(all, kernels[0]) || !hasSame(all, kernels[1]) {
			return nil
		}
		for n, kernel := range all {
			if at := slices.IndexFunc(kernels, kernel.SameAs); at >= 0 {
				terms[n] = term.Product(terms[n], term.Letter(letters[at]))
			}
		}
		gap := term.Sum(terms...)
		rows = append(rows, s.work.solvingFor(letters...).system(gap).standard(gap))
	}
	return letting(term.All(rows...), Let{letters[0], kernels[0]}, Let{letters[1], kernels[1]})
}

// remainder divides one polynomial by another in a kernel, and returns what is left, or nil.
// The divisor's highest power of the kernel must have a number for its coefficient.
func remainder(ring *poly.Ring, dividend, divisor, kernel *term.Term) *term.Term {
	p, ok := ring.Poly(dividend)
	d, alsoOK := ring.Poly(divisor)
	v := ring.Var(kernel)
	if !ok || !alsoOK || ring.Failed() {
		return nil
	}
	degree := d.Degree(v)
	d = ring.Scale(d, new(big.Rat).Inv(d.Coefficients(v)[degree].Const()))
	for n := p.Degree(v); n >= degree; n = p.Degree(v) {
		p = ring.Sub(p, ring.Mul(d, ring.Mul(p.Coefficients(v)[n], ring.Pow(ring.Variable(v), n-degree))))
	}
	if ring.Failed() {
		return nil
	}
	return ring.Term(p)
}
