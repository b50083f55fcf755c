// Package readback reads the numbers of an equation back as the names that they stand for.
//
// An [Index] has the value of every quantity and every part of a formula, so each number has
// a few meanings. A [Reader] combines them from the leaves up, keeping for each subexpression
// the values that it could have for other givens. Where a = 2, b = 3 and h = 3, and other
// givens are 2.1, 2.9 and 3.2, which make S = ah equal to 6.72:
//
//	S = 2*3      2 is itself or a; 3 is itself, b or h
//	2*3          could be 6, 6.3, 5.8, 6.09, 6.4 or 6.72
//	S = a*h      is the one reading whose sides still agree
//
// The caller says which meanings a number may have, since that depends on what the student
// knows. [Reader.Formulas] and [Reader.IsGeneral] need no student.
package readback

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
)

// A Meaning is a term that a number, or a piece of arithmetic, may stand for.
type Meaning struct {
	*Term
	Negated bool
	Origin  Origin
	Score   int32 // what it adds to the fullness of a reading
}

// An Origin is the caller's note of where a meaning came from.
type Origin uint8

// Written returns what stands in place of the number.
func (m Meaning) Written() expr.Expr {
	if m.Negated {
		return expr.Unary(expr.Neg, m.Expr)
	}
	return m.Expr
}

// Meanings appends those of the constant that instruction i ends, whose value is given.
type Meanings func(meanings []Meaning, i int, value float64) []Meaning

// A Reading is one choice of meanings for an equation.
type Reading struct {
	Score int32
	Sides [2]float64 // their values at the point

	left, right int32 // options
}

// A Reader reads one equation at a time, and keeps its memory for the next. It serves one goroutine.
type Reader struct {
	// Pruned is set when a search has had to drop some options, so that a wider one may find more.
	Pruned bool

	index    *Index
	equation expr.Expr
	actual   []float64 // the value of each instruction as written
	meanings []Meaning
	ofNumber []stretch // by instruction: its meanings
	options  []option
	ofInstr  []stretch // by instruction: its options
	tape     expr.Tape
}

// NewReader returns a reader of the index's variant.
func (x *Index) NewReader() *Reader { return &Reader{index: x} }

// Reuse is NewReader that takes over the memory of an earlier reader, of any variant.
func (x *Index) Reuse(r *Reader) *Reader {
	if r == nil {
		return x.NewReader()
	}
	r.index = x
	return r
}

// A stretch is the indices [from, to).
type stretch struct{ from, to int32 }

// An option is one reading of a subexpression: a meaning, or the instruction as
// written, applied to an option of each operand.
type option struct {
	value       float64
	score, rank int32
	meaning     int32 // or none
	left, right int32 // or none
}

const none = -1

// Start lists the meanings of every constant in an equation, and reports whether there are any.
func (r *Reader) Start(equation expr.Expr, of Meanings) bool {
	r.equation, r.actual, r.meanings, r.ofNumber = equation, r.actual[:0], r.meanings[:0], r.ofNumber[:0]
	r.tape.Eval(equation, r.index.model.Point)
	for i := range len(equation) - 1 {
		r.actual = append(r.actual, r.tape.Value(i))
	}
	lastName := none
	for i, value := range r.actual {
		from := len(r.meanings)
		if equation[i].Op == expr.Var {
			lastName = i
		}
		if i-len(equation.At(i)) >= lastName {
			r.meanings = of(r.meanings, i, value)
		}
		r.ofNumber = append(r.ofNumber, stretch{int32(from), int32(len(r.meanings))})
	}
	return len(r.meanings) > 0
}

// MeaningsOf returns those of the constant that instruction i ends.
func (r *Reader) MeaningsOf(i int) []Meaning { return r.meanings[r.ofNumber[i].from:r.ofNumber[i].to] }

// Readings returns those whose sides are within a distance of each other at one of the index's
// points, fullest first. It keeps so many options for each subexpression.
func (r *Reader) Readings(at, width int, within float64, b *budget.Budget) []Reading {
	r.options, r.ofInstr, r.Pruned = r.options[:0], r.ofInstr[:0], false
	for i := range r.actual {
		if !r.addOptions(i, at, width, b) {
			return nil
		}
	}
	side, _ := r.equation.Operands()
	left, right := r.ofInstr[len(side)-1], r.ofInstr[len(r.ofInstr)-1]
	var readings []Reading
	for i := left.from; i < left.to; i++ {
		for j := right.from; j < right.to; j++ {
			if x, y := &r.options[i], &r.options[j]; math.Abs(x.value-y.value) <= within {
				readings = append(readings, Reading{x.score + y.score, [2]float64{x.value, y.value}, i, j})
			}
		}
	}
	slices.SortStableFunc(readings, func(a, b Reading) int { return cmp.Compare(b.Score, a.Score) })
	return readings
}

// addOptions lists the options of instruction i, from those of its operands.
func (r *Reader) addOptions(i, at, width int, b *budget.Budget) bool {
	e, in, from := r.equation, &r.equation[i], len(r.options)
	switch in.Op.Arity() {
	case 0:
		o := option{value: in.Value, meaning: none, left: none, right: none}
		if in.Op == expr.Var {
			o.value = r.index.Points[at][in.Slot]
		}
		r.options = append(r.options, o)
	case 1:
		for j := r.ofInstr[i-1].from; j < r.ofInstr[i-1].to; j++ {
			x := r.options[j]
			r.options = append(r.options, option{in.Compute(x.value, 0), x.score, x.rank, none, j, none})
		}
	default:
		left, right := r.ofInstr[i-1-len(e.At(i-1))], r.ofInstr[i-1]
		if !b.Spend(int((left.to - left.from) * (right.to - right.from) / 4)) {
			return false
		}
		for j := left.from; j < left.to; j++ {
			for k := right.from; k < right.to; k++ {
				x, y := &r.options[j], &r.options[k]
				r.options = append(r.options, option{in.Compute(x.value, y.value), x.score + y.score, x.rank + y.rank, none, j, k})
			}
		}
	}
	for j := r.ofNumber[i].from; j < r.ofNumber[i].to; j++ {
		m := r.meanings[j]
		o := option{m.Moved[at], m.Score, m.Score, j, none, none}
		if m.Negated {
			o.value = -o.value
		}
		r.options = append(r.options, o)
	}
	if len(r.options)-from > width {
		r.options = r.options[:from+r.prune(r.options[from:], i, at, width)]
	}
	r.ofInstr = append(r.ofInstr, stretch{int32(from), int32(len(r.options))})
	return true
}

// prune moves the most promising options of instruction i to the front and returns how many they are.
// Those are the ones that make a part of some formula, a constant as it is written, and then the fullest.
func (r *Reader) prune(options []option, i, at, width int) int {
	const anchored = 1 << 10 // for each instruction
	r.Pruned = true
	var room [32]float64
	parts, actual := room[:0], r.actual[i]
	for _, t := range r.index.Near(actual, 2*r.index.model.File.Tolerance) {
		parts = append(parts, t.Moved[at])
	}
	anchors, size := judge.NewNumbers(parts), int32(len(r.equation.At(i)))
	for j := range options {
		if o := &options[j]; o.score == 0 && o.value == actual || anchors.Has(o.value, expr.Same) {
			o.rank += anchored * size
		}
	}
	slices.SortFunc(options, func(a, b option) int {
		return cmp.Or(int(b.rank-a.rank), int(a.left-b.left), int(a.right-b.right), int(a.meaning-b.meaning))
	})
	kept := 0
	for _, o := range options {
		if kept == width {
			break
		}
		if !math.IsNaN(o.value) && !slices.ContainsFunc(options[:kept], func(k option) bool { return k.value == o.value }) {
			options[kept], kept = o, kept+1
		}
	}
	return kept
}

// A Choice has, by instruction, the meaning that a reading gave it, or nil.
type Choice []*Meaning

// Choice returns the meanings of one of the latest readings.
func (r *Reader) Choice(reading Reading) Choice {
	chosen := make(Choice, len(r.equation))
	side, _ := r.equation.Operands()
	r.unfold(len(side)-1, reading.left, chosen)
	r.unfold(len(r.equation)-2, reading.right, chosen)
	return chosen
}

func (r *Reader) unfold(i int, at int32, chosen Choice) {
	switch o := r.options[at]; {
	case o.meaning != none:
		chosen[i] = &r.meanings[o.meaning]
	case o.right != none:
		r.unfold(i-1-len(r.equation.At(i-1)), o.left, chosen)
		r.unfold(i-1, o.right, chosen)
	case o.left != none:
		r.unfold(i-1, o.left, chosen)
	}
}

// Write returns an equation with the chosen meanings in place of its numbers.
func (c Choice) Write(equation expr.Expr) expr.Expr {
	return equation.Rewrite(func(i int) expr.Expr {
		if c[i] == nil {
			return nil
		}
		return c[i].Written()
	})
}
