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

// problemParts are the parts of a problem that a repair may put into a step.
type problemParts struct {
	quantities partsBySize // in SI
	values     partsBySize // the quantities as numbers, in SI and in their own units
	terms      partsBySize // of the sums in the formulas
	ratios     partsBySize // sines, cosines and tangents of the angles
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

// partsBySize are parts in the order of their sizes.
type partsBySize []part

func (s partsBySize) sort() {
	slices.SortStableFunc(s, func(a, b part) int { return cmp.Compare(math.Abs(a.value), math.Abs(b.value)) })
}

// near returns the first few parts whose size is that of a target.
func (s partsBySize) near(t target) partsBySize {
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

func (d *Diagnoser) listParts() *problemParts {
	var s problemParts
	var tape expr.Tape
	put := func(on *partsBySize, e, sum expr.Expr) {
		if value := tape.Eval(e, d.model.Point); expr.Finite(value) {
			p := part{Expr: e, value: value, sumOf: sum}
			if sum != nil {
				p.sum = tape.Eval(sum, d.model.Point)
			}
			*on = append(*on, p)
		}
	}
	for i, q := range d.model.Quantities {
		slot := int32(i)
		name := expr.Variable(slot)
		put(&s.quantities, name, nil)
		if d.model.IsSymbolic(slot) {
			continue
		}
		for _, value := range slices.Compact(d.model.Values(slot, d.model.Point[slot])) {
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
		s.loose[i] = slices.Clone(d.model.RandomPoints[i])
		for _, slot := range d.withRole(problem.Given) {
			s.loose[i][slot] = d.model.Point[slot]
		}
	}
	equations := slices.Clone(d.model.Stated)
	for _, row := range d.model.Rows {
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
	for _, parts := range []partsBySize{s.quantities, s.values, s.terms, s.ratios} {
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
