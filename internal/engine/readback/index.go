package readback

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A Term is something that a number in a step may stand for: a quantity, or a part of a
// formula as it is written or solved for one of its quantities.
type Term struct {
	Expr     expr.Expr
	Slots    []int32
	Quantity bool // it is Slots[0] itself
	Framed   bool // it is in other units than SI
	Value    float64
	Moved    [2]float64 // its value at each of the index's points
}

// Constant returns the term of a number that stands for itself.
func Constant(value float64) Term {
	return Term{Expr: expr.Number(value), Value: value, Moved: [2]float64{value, value}}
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
	t := Term{Expr: e, Slots: e.Slots(), Value: tape.Eval(e, x.model.Point)}
	for i, point := range x.Points {
		t.Moved[i] = tape.Eval(e, point)
	}
	return t
}

func (x *Index) list() []Term {
	m, pieces, generic := x.model, x.model.Pieces(), x.Points[len(x.Points)-1]
	terms := make([]Term, 0, len(m.Quantities)+len(pieces))
	var tape expr.Tape
	for slot, q := range m.Quantities {
		if q.Role != problem.Letter {
			terms = x.appendFrames(terms, expr.Variable(int32(slot)), true, &tape)
		}
	}
	quantities, seen := judge.NewNumbers(slices.Clone(generic)), make(map[uint64]bool, len(pieces))
	for _, e := range pieces {
		// The first eleven digits or so at a random point tell different pieces apart.
		key, value := math.Float64bits(math.Abs(tape.Eval(e, m.RandomPoint())))>>16, tape.Eval(e, generic)
		isWhole := !e.Has(expr.Var) && value == math.Trunc(value)
		// A piece that is always equal to a quantity is better read as the quantity.
		if !seen[key] && !isWhole && !quantities.Has(value, expr.Same) {
			seen[key], terms = true, x.appendFrames(terms, e, false, &tape)
		}
	}
	return bySize(terms)
}

// appendFrames appends the term of e in SI, and in each other frame that changes its value.
func (x *Index) appendFrames(terms []Term, e expr.Expr, quantity bool, tape *expr.Tape) []Term {
	first := len(terms)
	add := func(e expr.Expr, framed bool) {
		t := x.Term(e, tape)
		t.Quantity, t.Framed = quantity, framed
		same := func(other Term) bool { return expr.Near(other.Value, t.Value, expr.Same) }
		alwaysZero := t.Value == 0 && t.Moved == [2]float64{}
		if expr.Finite(t.Value+t.Moved[0]+t.Moved[1]) && (quantity || !alwaysZero) && !slices.ContainsFunc(terms[first:], same) {
			terms = append(terms, t)
		}
	}
	add(e, false)
	for _, f := range judge.Frames() {
		if framed := x.model.InFrame(e, f); framed != nil {
			add(framed, true)
		}
	}
	return terms
}

func bySize(terms []Term) []Term {
	// A term is large, so sorting their places is much quicker than sorting them.
	order := make([]int32, len(terms))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(math.Abs(terms[a].Value), math.Abs(terms[b].Value)), cmp.Compare(a, b))
	})
	sorted := make([]Term, len(order))
	for i, at := range order {
		sorted[i] = terms[at]
	}
	return sorted
}
