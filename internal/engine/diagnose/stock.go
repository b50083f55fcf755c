package diagnose

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A stock is the parts of a problem that a repair may put into a step.
type stock struct {
	quantities shelf // in SI
	values     shelf // the quantities as numbers, in SI and in their own units
	terms      shelf // of the sums in the formulas
	ratios     shelf // sines, cosines and tangents of the angles
	angles     []int32
}

// A part is an expression with its value at the solution point.
type part struct {
	expr.Expr
	value float64
}

// A shelf is parts in the order of their sizes.
type shelf []part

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
	put := func(on *shelf, e expr.Expr) {
		if value := tape.Eval(e, d.Point); finite(value) {
			*on = append(*on, part{e, value})
		}
	}
	for i, q := range d.Quantities {
		slot := int32(i)
		name := expr.Variable(slot)
		put(&s.quantities, name)
		if d.IsSymbolic(slot) {
			continue
		}
		for _, value := range slices.Compact(d.Values(slot, d.Point[slot])) {
			s.values = append(s.values, part{name, value})
		}
		if q.Angle {
			s.angles = append(s.angles, slot)
			for _, f := range ratios {
				put(&s.ratios, expr.Apply(f, name))
			}
		}
	}
	equations := slices.Clone(d.Stated)
	for _, row := range d.Rows {
		equations = append(equations, row.Expr)
	}
	for _, e := range equations {
		for i := range termsOfSums(e) {
			put(&s.terms, e.At(i))
		}
		// A side is a term too, once the terms of the other have been moved about.
		if left, right := e.Operands(); isSum(left.Root()) != isSum(right.Root()) {
			put(&s.terms, left)
			put(&s.terms, right)
		}
	}
	for _, parts := range []shelf{s.quantities, s.values, s.terms, s.ratios} {
		slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(math.Abs(a.value), math.Abs(b.value)) })
	}
	return &s
}

func isSum(in *expr.Instr) bool { return in.Op == expr.Add || in.Op == expr.Sub }

// termsOfSums yields the instructions that end the terms of every sum in an equation.
func termsOfSums(e expr.Expr) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range len(e) - 1 {
			if !isSum(&e[i]) {
				continue
			}
			for _, term := range [2]int{i - 1 - len(e.At(i-1)), i - 1} {
				if !isSum(&e[term]) && !yield(term) {
					return
				}
			}
		}
	}
}
