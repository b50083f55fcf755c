package follow

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// standsFor returns the operations that working an expression out would do, and whether it would do all of each.
// It returns none if any operator in it is foreign to them, since that may have been fitted to the answer.
func (j *judging) standsFor(source, where *term.Term) (pays []*problem.Operation, whole bool) {
	at, foreign := j.pointIn(where), false
	source.Rewrite(func(part *term.Term) *term.Term {
		if !part.IsOperator() && !j.isDerivative(part) || part.Op == term.Evaluated {
			return nil
		}
		related := slices.DeleteFunc(slices.Clone(j.model.Calculus.Operations), func(o *problem.Operation) bool { return !o.IsCalculus || !j.isAlike(part, o, at) })
		if exact := slices.DeleteFunc(slices.Clone(related), func(o *problem.Operation) bool { return !j.isAll(part, o, where) }); len(exact) > 0 {
			related, whole = exact, true
		}
		pays, foreign = append(pays, related...), foreign || len(related) == 0
		return part
	})
	if foreign {
		return nil, false
	}
	return pays, whole || slices.ContainsFunc(pays, func(o *problem.Operation) bool { return j.isResult(source, o, where) })
}

// isAlike reports whether an operator does the work of an operation, or for an integral a part of that.
func (j *judging) isAlike(operator *term.Term, o *problem.Operation, at term.Point) bool {
	switch {
	case j.isDerivative(operator):
		return j.isDerivative(o.Term) && j.agree(operator, o.Term, term.True)
	case operator.Op != o.Term.Op:
		return false
	}
	x := operator.Variable()
	samples := judge.Samples
	if operator.Op == term.Integral && operator.Binds() && o.Term.Binds() && !operator.Has(term.Infinity) {
		from, to := operator.Bounds()[0].Float(at), operator.Bounds()[1].Float(at)
		if slices.ContainsFunc(operator.Bounds(), func(bound *term.Term) bool { return !j.isLandmark(bound, o, at) }) {
			return false
		}
		samples = nil
		for _, share := range []float64{0.07, 0.23, 0.41, 0.62, 0.77, 0.94} {
			samples = append(samples, from+share*(to-from))
		}
	}
	body, authors := j.notes.WrittenOut(operator.Body()), o.Term.Body().Substitute(o.Term.Variable(), operator.Args[1])
	candidates := []*term.Term{authors}
	for _, t := range authors.Terms() {
		if t.Mentions(x) {
			candidates = append(candidates, t)
		}
	}
	return body != nil && slices.ContainsFunc(candidates, func(c *term.Term) bool {
		c = j.notes.WrittenOut(c)
		return c != nil && proportional(body, c, func(value float64) term.Point { return judge.With(at, x, value) }, samples)
	})
}

// isLandmark reports whether a student has a reason to cut an integral at a bound: it is the variable or one of
// the problem's points, the integrand is zero or changes its formula there, or is symmetric about it.
func (j *judging) isLandmark(bound *term.Term, o *problem.Operation, at term.Point) bool {
	x := bound.Float(at)
	isIt := func(point *term.Term) bool { return expr.Near(point.Float(at), x, 1e-3) }
	if bound.Mentions(j.variable()) || slices.ContainsFunc(j.model.Calculus.Points, isIt) || slices.ContainsFunc(o.Term.Bounds(), isIt) {
		return true
	}
	body := j.notes.WrittenOut(o.Term.Body())
	if body == nil {
		return false
	}
	size := func(t *term.Term, x float64) float64 { return math.Abs(t.Float(judge.With(at, o.Term.Variable(), x))) }
	step := 0.137 * max(math.Abs(x), math.Abs(o.Term.Bounds()[0].Float(at)))
	vanishes := func(t *term.Term) bool { return size(t, x) <= 1e-2*max(size(t, x+step), size(t, x-step)) }
	return vanishes(body) || slices.ContainsFunc(function.Edges(body, o.Term.Variable()), vanishes) || step > 0 && term.Near(size(body, x-step), size(body, x+step))
}

// isAll reports whether an operator that is like an operation is all of it. An antiderivative is, of all the integrand.
func (j *judging) isAll(operator *term.Term, o *problem.Operation, where *term.Term) bool {
	if !calculus.IsIndefinite(operator) {
		authors := o.Term
		if operator.Op == term.Integral && !operator.Mentions(j.variable()) && !j.isSought(o) {
			authors = authors.Substitute(j.variable(), operator.Bounds()[1]) // only its value at one point is wanted
		}
		return j.agree(operator, authors, where) || j.agree(term.Negated(operator), authors, where)
	}
	body := j.notes.WrittenOut(operator.Body())
	authors := j.notes.WrittenOut(o.Term.Body().Substitute(o.Term.Variable(), operator.Args[1]))
	at := func(value float64) term.Point { return judge.With(j.point, operator.Variable(), value) }
	return authors != nil && proportional(body, authors, at, j.samplesIn(where))
}

func (j *judging) isSought(o *problem.Operation) bool {
	for _, slot := range j.namesOf(o) {
		if slices.Contains(j.model.Sought, slot) {
			return true
		}
	}
	return false
}

// isResult reports whether an expression has the value of an operation, or of a quantity that a formula gives by it.
func (j *judging) isResult(source *term.Term, o *problem.Operation, where *term.Term) bool {
	m := j.model
	return !calculus.HasIndefinite(source) && slices.ContainsFunc(m.Quantities[o.Slot].Rows, func(row int) bool {
		left, _ := m.Rows[row].Operands()
		slot, lone := left.Lone()
		if !lone {
			return false
		}
		result, _ := m.TermOf(m.Tree(slot), m.Calculus.Functions) // a name is a term
		return j.agree(source, result, where)
	})
}

// proportional reports whether one expression is a multiple of another, at each sample where both have a value.
func proportional(a, b *term.Term, at func(float64) term.Point, samples []float64) bool {
	ratio, count := math.NaN(), 0
	for _, x := range samples {
		r := a.Float(at(x)) / b.Float(at(x))
		if !expr.Finite(r) {
			continue
		}
		if count++; count > 1 && !expr.Near(r, ratio, 1e-7) {
			return false
		}
		ratio = r
	}
	return count > 2 && ratio != 0
}
