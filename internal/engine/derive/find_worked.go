package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file says when a true result is explained by its own line, or by the numbers on the page.

// isWorked reports whether a value comes from members that are explained, or from a formula.
func (j *judging) isWorked(k *matrix.Field, res *result, w stageWork, o offering, value matrix.Matrix) bool {
	explained := slices.DeleteFunc(slices.Clone(w.members), func(m member) bool { return !m.explained })
	switch {
	case len(explained) > 0 && !res.ordered && !isNewMember(k, explained, value):
		return true
	case !res.byFormula:
		return slices.ContainsFunc(w.formula, func(m matrix.Matrix) bool { return k.Same(m, value) }) || slices.ContainsFunc(o.sides, func(side *term.Term) bool {
			return side.Contains(func(part *term.Term) bool {
				return matrix.IsLiteral(part) && isMultiple(k, j.valueOrZero(part), res.inverse)
			})
		})
	case res.ordered && j.isKnown(k, value), !value.IsVector() && len(o.sides) > 0:
		return true
	}
	return j.isFromProducts(k, res, value) || slices.ContainsFunc(w.formula, func(m matrix.Matrix) bool { return areParallel(k, m, value) }) ||
		slices.ContainsFunc(o.sides, func(side *term.Term) bool { return j.isFormula(k, side, value) })
}

// noteProduct notes the factors of a scalar product of known vectors that has been worked out.
func (j *judging) noteProduct(k *matrix.Field, product *term.Term) {
	if product.Op != term.Mul && product.Op != term.Tuple && !product.Calls(notation.Dot) || len(product.Args) != 2 {
		return
	}
	u, v := j.valueOrZero(product.Args[0]), j.valueOrZero(product.Args[1])
	if u.IsVector() && v.IsVector() && j.isKnown(k, u) && j.isKnown(k, v) {
		j.find.factors = appended(lastOf(j.find.factors, maxLines), u.Entries(), v.Entries())
	}
}

// isFromProducts reports whether a vector is made of those whose scalar products have been worked out. For a projection, they take in what is projected.
func (j *judging) isFromProducts(k *matrix.Field, res *result, value matrix.Matrix) bool {
	factors := slices.DeleteFunc(slices.Clone(j.find.factors), func(v matrix.Vector) bool { return len(v) != len(value.Entries()) })
	return len(factors) > 0 && spans(k, matrix.OfRows(factors...), value.Entries()) && (res.ordered || slices.ContainsFunc(j.task.Goals, func(g task.Goal) bool {
		return g.Sought == task.Projection && slices.ContainsFunc(factors, func(v matrix.Vector) bool { return k.SameVector(v, j.valueOrZero(g.With).Entries()) })
	}))
}

// isFormula reports whether an expression makes a vector of those that are known, and has nothing else of its size.
func (j *judging) isFormula(k *matrix.Field, t *term.Term, value matrix.Matrix) bool {
	known := 0
	for part := range t.Parts() {
		if !matrix.IsLiteral(part) {
			continue
		}
		if m := j.valueOrZero(part); j.isKnown(k, m) {
			known++
		} else if len(m.Entries()) == len(value.Entries()) {
			return false
		}
	}
	return known > 1 || known == 1 && t.Op == term.Mul
}

// isGiven reports whether a value is one of the task's own.
func (j *judging) isGiven(k *matrix.Field, value matrix.Matrix) bool {
	return slices.ContainsFunc(j.givens(), func(given matrix.Matrix) bool { return k.Same(given, value) })
}

func (j *judging) givens() (all []matrix.Matrix) {
	for _, g := range j.task.Goals {
		of := j.valueOrZero(g.Of)
		if all = slices.Concat(all, []matrix.Matrix{of, of.Transposed()}, asColumns(of.Columns())); g.With != nil {
			all = append(all, j.valueOrZero(g.With))
		}
	}
	return all
}

// isKnown reports whether a value is a multiple of one of the task's own, or of one that explained lines have given.
func (j *judging) isKnown(k *matrix.Field, value matrix.Matrix) bool {
	known := j.givens()
	for _, w := range j.find.work {
		known = append(known, w.formula...)
		for _, m := range w.members {
			if m.explained {
				known = append(known, m.value)
			}
		}
	}
	return slices.ContainsFunc(known, func(m matrix.Matrix) bool { return areParallel(k, m, value) })
}
