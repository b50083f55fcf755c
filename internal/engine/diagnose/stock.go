package diagnose

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A stock is the parts of a problem that a repair may put into a step.
type stock struct {
	quantities shelf // in SI
	values     shelf // the quantities as numbers, in SI and in their own units
	terms      shelf // of the sums in the formulas
	ratios     shelf // sines, cosines and tangents of the angles
	angles     []int32
	loose      [2][]float64 // points with the givens as they are, and all else free of the formulas
}

// A part is an expression with its value at the solution point.
type part struct {
	expr.Expr
	value float64

	// For a term, the sum that it is in and the value of that.
	sumOf expr.Expr
	sum   float64
}

// A shelf is parts in the order of their sizes.
type shelf []part

func (s shelf) sort() {
	slices.SortStableFunc(s, func(a, b part) int { return cmp.Compare(math.Abs(a.value), math.Abs(b.value)) })
}

// near returns the first few parts whose size is that of a target.
func (s shelf) near(t target) shelf {
	const most = 8
	size := math.Abs(t.value)
	from, _ := slices.BinarySearchFunc(s, size-t.leeway, func(p part, least float64) int { return cmp.Compare(math.Abs(p.value), least) })
	to := from
	for to < min(len(s), from+most) && math.Abs(s[to].value) <= size+t.leeway {
		to++
	}
	return s[from:to]
}

var ratios = [...]notation.Func{notation.Sin, notation.Cos, notation.Tan}

func (d *Diagnoser) takeStock() *stock {
	var s stock
	var tape expr.Tape
	put := func(on *shelf, e, sum expr.Expr) {
		if value := tape.Eval(e, d.Point); expr.Finite(value) {
			p := part{Expr: e, value: value, sumOf: sum}
			if sum != nil {
				p.sum = tape.Eval(sum, d.Point)
			}
			*on = append(*on, p)
		}
	}
	for i, q := range d.Quantities {
		slot := int32(i)
		name := expr.Variable(slot)
		put(&s.quantities, name, nil)
		if d.IsSymbolic(slot) {
			continue
		}
		for _, value := range slices.Compact(d.Values(slot, d.Point[slot])) {
			s.values = append(s.values, part{Expr: name, value: value})
		}
		if q.Angle {
			s.angles = append(s.angles, slot)
			for _, f := range ratios {
				put(&s.ratios, expr.Apply(f, name), nil)
			}
		}
	}
	for i := range s.loose {
		s.loose[i] = slices.Clone(d.Free[i])
		for _, slot := range d.withRole(problem.Given) {
			s.loose[i][slot] = d.Point[slot]
		}
	}
	equations := slices.Clone(d.Stated)
	for _, row := range d.Rows {
		equations = append(equations, row.Expr)
	}
	for _, e := range equations {
		for i, sum := range termsOfSums(e) {
			put(&s.terms, e.At(i), e.At(sum))
		}
		// A side is a term too, once the terms of the other have been moved about.
		if left, right := e.Operands(); isSum(left.Root()) != isSum(right.Root()) {
			put(&s.terms, left, nil)
			put(&s.terms, right, nil)
		}
	}
	for _, parts := range []shelf{s.quantities, s.values, s.terms, s.ratios} {
		parts.sort()
	}
	return &s
}

func isSum(in *expr.Instr) bool { return in.Op == expr.Add || in.Op == expr.Sub }

// termsOfSums yields the instructions that end the terms of every sum in an equation, each with that of its whole sum.
func termsOfSums(e expr.Expr) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		whole := make([]int, len(e))
		for i := len(e) - 2; i > 0; i-- {
			if !isSum(&e[i]) {
				continue
			}
			whole[i] = cmp.Or(whole[i], i)
			for _, term := range [2]int{i - 1 - len(e.At(i-1)), i - 1} {
				if whole[term] = whole[i]; !isSum(&e[term]) && !yield(term, whole[i]) {
					return
				}
			}
		}
	}
}
