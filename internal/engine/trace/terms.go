package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
)

// A term is something that a number in a step may stand for: a quantity, or a part of a
// formula as it is written or solved for one of its quantities.
type term struct {
	expr     expr.Expr
	slots    []int32
	quantity bool // it is slots[0] itself
	framed   bool // it is in other units than SI
	value    float64
	generic  [2]float64 // its value in each generic point
}

// listTerms returns every term, in the order of their sizes.
func (t *Tracer) listTerms() []term {
	pieces := t.Model.Pieces()
	l := termList{tracer: t, seen: make(map[uint64]bool, len(pieces)), terms: make([]term, 0, len(t.Model.Quantities)+len(pieces))}
	l.quantities = judge.NewNumbers(slices.Clone(t.generic[len(t.generic)-1].point))
	for slot := range int32(len(t.Model.Quantities)) {
		if !t.isLetter(slot) {
			l.add(expr.Variable(slot), true)
		}
	}
	for _, piece := range pieces {
		l.addPiece(piece)
	}
	// A term is large, so sorting their places is much quicker than sorting them.
	order := make([]int32, len(l.terms))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(math.Abs(l.terms[a].value), math.Abs(l.terms[b].value)), cmp.Compare(a, b))
	})
	sorted := make([]term, len(order))
	for i, at := range order {
		sorted[i] = l.terms[at]
	}
	return sorted
}

type termList struct {
	tracer     *Tracer
	tape       expr.Tape
	terms      []term
	quantities judge.Numbers // their generic values
	seen       map[uint64]bool
}

func (l *termList) addPiece(e expr.Expr) {
	// A piece that is always equal to a quantity is better read as the quantity.
	free, generic := math.Abs(l.tape.Eval(e, l.tracer.Model.RandomPoint())), l.tape.Eval(e, l.tracer.generic[len(l.tracer.generic)-1].point)
	isWhole := !e.Has(expr.Var) && generic == math.Trunc(generic)
	if !l.seen[fingerprintOf(free)] && !isWhole && !l.quantities.Has(generic, expr.Same) {
		l.seen[fingerprintOf(free)] = true
		l.add(e, false)
	}
}

func (l *termList) add(e expr.Expr, quantity bool) {
	first := len(l.terms)
	l.addInFrame(first, e, quantity, false)
	for _, f := range judge.Frames() {
		if framed := l.tracer.Model.InFrame(e, f); framed != nil {
			l.addInFrame(first, framed, quantity, true)
		}
	}
}

// fingerprintOf keeps the first eleven digits or so of a number.
func fingerprintOf(x float64) uint64 { return math.Float64bits(x) >> 16 }

// addInFrame adds a term unless one since first has its value.
func (l *termList) addInFrame(first int, e expr.Expr, quantity, framed bool) {
	t := l.tracer.termOf(e, &l.tape)
	t.quantity, t.framed = quantity, framed
	same := func(other term) bool { return expr.Near(other.value, t.value, expr.Same) }
	if sum := t.value + t.generic[0] + t.generic[1]; !math.IsNaN(sum-sum) && (t.value != 0 || t.quantity || t.generic != [2]float64{}) && !slices.ContainsFunc(l.terms[first:], same) {
		l.terms = append(l.terms, t)
	}
}

func (t *Tracer) termOf(e expr.Expr, tape *expr.Tape) term {
	made := term{expr: e, slots: e.Slots(), value: tape.Eval(e, t.Model.Point)}
	for i, at := range t.generic {
		made.generic[i] = tape.Eval(e, at.point)
	}
	return made
}

// termsNear returns the terms whose size is within a relative distance of a number's, or the nearest few of them.
func (t *Tracer) termsNear(number, tolerance float64) []term {
	const most = 24
	terms, number := t.terms(), math.Abs(number)
	middle, _ := slices.BinarySearchFunc(terms, number*(1-expr.Same), func(t term, size float64) int { return cmp.Compare(math.Abs(t.value), size) })
	from, to := middle, middle
	for from > 0 && middle-from < most/2 && math.Abs(terms[from-1].value) >= number*(1-tolerance) {
		from--
	}
	for to < len(terms) && to-middle < most && math.Abs(terms[to].value) <= number*(1+tolerance) {
		to++
	}
	return terms[from:to]
}
