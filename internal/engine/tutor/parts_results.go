package tutor

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// results are the values that a student last gave to what the parts ask for, by slot.
type results map[int32]result

type result struct {
	value float64 // in SI
	right bool    // though perhaps rounded
}

// A statement is a value that a line writes down, for a name or else for a blank of its part.
type statement struct {
	name  string
	blank int
	value *notation.Node
}

// statementsIn returns what the chains of a line come to, each with the name at its other end if it has one.
// One that starts with "=" carries on from before.
func statementsIn(line *notation.Line, before *notation.Node) (all []statement) {
	if line == nil || line.Supposes || line.Rejects || line.Let != nil {
		return nil
	}
	for _, chain := range line.Chains {
		first, last := chain.Sides[0], chain.Sides[len(chain.Sides)-1]
		if first == nil {
			first = before
		}
		switch {
		case slices.ContainsFunc(chain.Relations, func(r notation.Relation) bool { return r > notation.Approx }):
		case first != nil && first.Op == notation.Symbol:
			all = append(all, statement{name: first.Name.Text, value: last})
		case last != nil && last.Op == notation.Symbol:
			all = append(all, statement{name: last.Name.Text, value: first})
		default:
			all = append(all, statement{value: last})
		}
	}
	return all
}

// note takes what a reply's line says of a result, or of its components, and reports whether that is news.
func (rs results) note(e *Exercise, r problem.Result, reply *Reply) (changed bool) {
	part := e.File.Parts[r.Part]
	about := func(name string, slots []int32) {
		meant := slices.DeleteFunc(slices.Clone(reply.states), func(s statement) bool { return s.name != name })
		if len(meant) == 0 && name == r.Text {
			meant = slices.DeleteFunc(slices.Clone(reply.states), func(s statement) bool {
				// Working has many values, so one without the name needs at least the unit, and overrules no right one.
				return s.blank != r.Blank || part.Finds() && (rs.areRight(r) || !e.mayBeOf(slots[0], s))
			})
		}
		changed = rs.take(e, part, slots, meant, reply) || changed
	}
	about(r.Text, r.Slots())
	for _, slot := range r.Slots() {
		if !r.Value.IsScalar() {
			about(e.Name(slot), []int32{slot})
		}
	}
	return changed
}

// take notes the nearest of some statements, as of several roots, for the value of some slots.
func (rs results) take(e *Exercise, part spec.Part, slots []int32, meant []statement, reply *Reply) (changed bool) {
	var values []float64
	miss := math.Inf(1)
	for _, s := range meant {
		if got, off := e.valuesOf(slots, s.value, part.Finds()); off < miss {
			values, miss = got, off
		}
	}
	allowance := expr.Exact
	switch accepted := reply.Verdict >= verdict.Unsupported; {
	case accepted && part.Task == nil:
		allowance = 0.1 // however it was rounded
	case accepted || e.Measured:
		allowance = e.File.Tolerance
	}
	right := miss <= allowance || reply.Code == Allowed
	// A true line with another value is an aside. A wrong one from nowhere is no result to
	// build on, and neither is a wrong zero, which would leave later parts nothing to work out.
	isZero := !slices.ContainsFunc(values, func(value float64) bool { return value != 0 })
	if values == nil || !right && (reply.Verdict != verdict.Incorrect || reply.bare || isZero) {
		return false
	}
	for i, slot := range slots {
		changed = changed || rs[slot] != result{values[i], right}
		rs[slot] = result{values[i], right}
	}
	return changed
}

// mayBeOf reports whether a statement names none of the problem's quantities, and has a unit that suits one.
func (e *Exercise) mayBeOf(slot int32, s statement) bool {
	cells := constantCells(s.value)
	return e.Dims != nil && e.Vocabulary.Lookup(s.name) == nil && len(cells) > 0 && cells[0].Has(expr.Measure) &&
		(expr.Dimensions{}).Dim(cells[0]).Dimension == e.Dims[slot].Dimension
}

// constantCells returns the entries of a tree, or nil unless they are all numbers.
func constantCells(n *notation.Node) []expr.Expr {
	if n == nil || len((&notation.Line{Chains: []notation.Chain{{Sides: []*notation.Node{n}}}}).Names()) > 0 {
		return nil
	}
	lowered, _ := expr.Lower(n, nil) // it has no cells if it fails
	return lowered.Cells
}

// valuesOf returns the numbers of a tree in SI, and how far off they are, which is infinite if it has none.
// A plain number is in its quantity's own unit. In working it may be in SI, if that is nearer the truth.
func (e *Exercise) valuesOf(slots []int32, n *notation.Node, inWorking bool) (values []float64, miss float64) {
	cells := constantCells(n)
	if len(cells) != len(slots) {
		return nil, math.Inf(1)
	}
	var tape expr.Tape
	for i, slot := range slots {
		value, truth, size := tape.Eval(cells[i], nil), e.Point[slot], e.Size[slot]
		if u := e.Quantities[slot].Unit; u != nil {
			off := func(x float64) float64 { return math.Abs(math.Log(math.Abs(x) / size)) }
			if own := value*u.Scale + u.Offset; !cells[i].Has(expr.Measure) && (!inWorking || off(own) <= off(value)) {
				value = own
			}
			size = cmp.Or(math.Abs(truth-u.Offset), size)
		}
		if !expr.Finite(value) {
			return nil, math.Inf(1)
		}
		values, miss = append(values, value), max(miss, math.Abs(value-truth)/size)
	}
	return values, miss
}

// areRight reports whether the student has all of some results right.
func (rs results) areRight(some ...problem.Result) bool {
	isWrong := func(slot int32) bool { return !rs[slot].right }
	return !slices.ContainsFunc(some, func(r problem.Result) bool { return slices.ContainsFunc(r.Slots(), isWrong) })
}

// pointFrom returns the values that some quantities take if the student's results are trusted, and the results
// that they rest on. The point is nil if they rest on none, or come to nothing.
func (rs results) pointFrom(e *Exercise, uses []int32, earlier []problem.Result) (point []float64, basis []problem.Result) {
	var tape expr.Tape
	var trusted []*judge.Claim
	source := map[*judge.Claim]problem.Result{}
	for _, r := range slices.Backward(earlier) {
		for _, slot := range r.Slots() {
			if own, ok := rs[slot]; ok {
				c := &judge.Claim{Expr: equating(slot, own.value)}
				e.Model.Examine(c, &tape)
				trusted, source[c] = append(trusted, c), r
			}
		}
	}
	world := e.Model.Suppose(&judge.Claim{Mentions: uses}, trusted, func(int) bool { return false }, budget.New(context.Background(), judge.Operations))
	if world == nil || slices.ContainsFunc(uses, func(slot int32) bool { return !expr.Finite(world.Point[slot]) }) {
		return nil, nil
	}
	for _, c := range world.Trusted {
		basis = append(basis, source[c])
	}
	return world.Point, basis
}

func equating(slot int32, value float64) expr.Expr {
	return expr.Binary(expr.Sub, expr.Variable(slot), expr.Number(value))
}

// trueResults are those of a student who has got everything right.
func (e *Exercise) trueResults() results {
	rs := results{}
	for _, r := range e.Results {
		for _, slot := range r.Slots() {
			rs[slot] = result{e.Point[slot], true}
		}
	}
	return rs
}

// tell writes the result of an earlier part into the notebook, where later lines may build on it.
func (w *working) tell(slot int32, r result) {
	if !r.right {
		w.notes.Assume(equating(slot, r.value), verdict.Incorrect)
		return
	}
	w.notes.Assume(equating(slot, r.value), verdict.Correct)
	w.notes.Learn(slot, judge.Knowledge{Stated: true, Reached: true})
}

// isBare reports whether a line does no more than give names a value each.
func isBare(line *notation.Line) bool {
	isName := func(side *notation.Node) bool { return side == nil || side.Op == notation.Symbol }
	isValue := func(side *notation.Node) bool {
		cells := constantCells(side)
		return cells != nil && !slices.ContainsFunc(cells, func(e expr.Expr) bool { return !e.IsValue() })
	}
	return line == nil || !slices.ContainsFunc(line.Chains, func(c notation.Chain) bool {
		rest := slices.DeleteFunc(slices.Clone(c.Sides), isName)
		return len(rest) > 1 || len(rest) == 1 && !isValue(rest[0])
	})
}
