package readback

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
)

// A Term is something that a number in a step may stand for: a quantity, or a part of a
// formula as it is written or solved for one of its quantities.
type Term struct {
	*Shape
	Value float64
	Moved [2]float64 // its value at each of the index's points
}

// Constant returns the term of a number that stands for itself.
func Constant(value float64) Term {
	return Term{Shape: &Shape{Expr: expr.Number(value)}, Value: value, Moved: [2]float64{value, value}}
}

// An Index finds the terms of a variant by their values. Goroutines may share it.
type Index struct {
	// Points are where readings are tested: solutions for other givens, and first the one that
	// keeps the zeros, if there are any. A variant whose givens cannot move has a random point.
	Points [][]float64

	model *judge.Model
	terms func() []Term
}

// NewIndex returns the index of a variant. It lists the terms when it is first asked for one.
func NewIndex(m *judge.Model) *Index {
	x := &Index{model: m}
	if m.NonzeroGivensMoved != nil && !slices.Equal(m.NonzeroGivensMoved, m.GivensMoved) {
		x.Points = append(x.Points, m.NonzeroGivensMoved)
	}
	if m.GivensMoved != nil {
		x.Points = append(x.Points, m.GivensMoved)
	}
	if x.Points == nil {
		x.Points = append(x.Points, m.RandomPoint())
	}
	x.terms = sync.OnceValue(x.list)
	return x
}

// All returns every term, in the order of their sizes.
func (x *Index) All() []Term { return x.terms() }

// Near returns the terms whose size is within a relative distance of a number's, or the nearest few of them.
func (x *Index) Near(number, tolerance float64) []Term {
	const most = 24
	terms, number := x.terms(), math.Abs(number)
	middle := sort.Search(len(terms), func(i int) bool { return math.Abs(terms[i].Value) >= number*(1-expr.Same) })
	from, to := middle, middle
	for from > 0 && middle-from < most/2 && math.Abs(terms[from-1].Value) >= number*(1-tolerance) {
		from--
	}
	for to < len(terms) && to-middle < most && math.Abs(terms[to].Value) <= number*(1+tolerance) {
		to++
	}
	return terms[from:to]
}

// Term returns the term of any expression.
func (x *Index) Term(e expr.Expr, tape *expr.Tape) Term {
	return x.termOf(&Shape{Expr: e, Slots: e.Slots()}, tape)
}

func (x *Index) termOf(s *Shape, tape *expr.Tape) Term {
	t := Term{Shape: s, Value: tape.Eval(s.Expr, x.model.Point)}
	for i, point := range x.Points {
		t.Moved[i] = tape.Eval(s.Expr, point)
	}
	return t
}

func (x *Index) list() []Term {
	m, all, generic := x.model, shapesOf(x.model), x.Points[len(x.Points)-1]
	terms := make([]Term, 0, len(all.quantities)+len(all.pieces))
	var tape expr.Tape
	for _, frames := range all.quantities {
		terms = x.appendFrames(terms, frames, &tape)
	}
	quantities, seen := judge.NewNumbers(slices.Clone(generic)), make(map[uint64]bool, len(all.pieces))
	for _, frames := range all.pieces {
		// The first eleven digits or so at a random point tell different pieces apart.
		e := frames[0].Expr
		key, value := math.Float64bits(math.Abs(tape.Eval(e, m.RandomPoint())))>>16, tape.Eval(e, generic)
		isWhole := !e.Has(expr.Var) && value == math.Trunc(value)
		// A piece that is always equal to a quantity is better read as the quantity.
		if !seen[key] && !isWhole && !quantities.Has(value, expr.Same) {
			seen[key], terms = true, x.appendFrames(terms, frames, &tape)
		}
	}
	slices.SortStableFunc(terms, func(a, b Term) int { return cmp.Compare(math.Abs(a.Value), math.Abs(b.Value)) })
	return slices.Clone(terms) // which has no room to spare
}

// appendFrames appends a term in SI, and in each other frame that changes its value.
func (x *Index) appendFrames(terms []Term, frames []Shape, tape *expr.Tape) []Term {
	first := len(terms)
	for i := range frames {
		t := x.termOf(&frames[i], tape)
		same := func(other Term) bool { return expr.Near(other.Value, t.Value, expr.Same) }
		alwaysZero := t.Value == 0 && t.Moved == [2]float64{}
		if expr.Finite(t.Value+t.Moved[0]+t.Moved[1]) && (t.Quantity || !alwaysZero) && !slices.ContainsFunc(terms[first:], same) {
			terms = append(terms, t)
		}
	}
	return terms
}
