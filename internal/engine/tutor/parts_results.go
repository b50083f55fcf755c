package tutor

import (
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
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

// statementsIn returns how the chains of a line end, if they start with a name or with none.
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
		default:
			all = append(all, statement{value: last})
		}
	}
	return all
}

// note takes what a reply's line says of a result. Of several roots, the nearest is meant.
func (rs results) note(e *Exercise, r problem.Result, reply *Reply) (changed bool) {
	const roughly = 0.1
	slots, finds := r.Slots(), e.File.Parts[r.Part].Finds()
	isNamed := func(s statement) bool { return s.name == r.Text }
	onlyNamed := finds || slices.ContainsFunc(reply.states, isNamed)
	var values []float64
	miss := math.Inf(1)
	for _, s := range reply.states {
		if s.blank == r.Blank && (isNamed(s) || !onlyNamed) {
			if got, off := e.valuesOf(slots, s.value); off < miss {
				values, miss = got, off
			}
		}
	}
	accepted := reply.Verdict >= verdict.Unsupported
	right := miss <= e.File.Tolerance && e.Measured || miss <= expr.Exact || accepted && miss <= roughly || reply.Code == Allowed
	// A true line with another value is an aside, and a wrong one from nowhere is no result to build on.
	if values == nil || !right && (reply.Verdict != verdict.Incorrect || reply.bare) {
		return false
	}
	for i, slot := range slots {
		changed = changed || rs[slot] != result{values[i], right}
		rs[slot] = result{values[i], right}
	}
	return changed
}

// valuesOf returns the numbers of a tree in SI, and how far off they are, which is infinite if it has none.
func (e *Exercise) valuesOf(slots []int32, n *notation.Node) (values []float64, miss float64) {
	if n == nil || len((&notation.Line{Chains: []notation.Chain{{Sides: []*notation.Node{n}}}}).Names()) > 0 {
		return nil, math.Inf(1)
	}
	lowered, err := expr.Lower(n, nil)
	if err != nil || len(lowered.Cells) != len(slots) {
		return nil, math.Inf(1)
	}
	var tape expr.Tape
	for i, slot := range slots {
		value := tape.Eval(lowered.Cells[i], nil)
		// A plain number is in the quantity's own unit, unless it is plainly the value in SI.
		if u := e.Quantities[slot].Unit; u != nil && !lowered.Cells[i].Has(expr.Measure) && !expr.Near(value, e.Point[slot], e.File.Tolerance) {
			value = value*u.Scale + u.Offset
		}
		if !expr.Finite(value) {
			return nil, math.Inf(1)
		}
		values, miss = append(values, value), max(miss, math.Abs(value-e.Point[slot])/e.Size[slot])
	}
	return values, miss
}

// areRight reports whether the student has all of some results right.
func (rs results) areRight(some ...problem.Result) bool {
	return !slices.ContainsFunc(some, func(r problem.Result) bool { return !rs[r.Slots()[0]].right })
}

// worldOf returns the values that some quantities take if the student's results are trusted, and the results
// that they rest on. The point is nil if they rest on none, or come to nothing.
func (rs results) worldOf(e *Exercise, uses []int32, earlier []problem.Result) (point []float64, basis []problem.Result) {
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

// isBare reports whether the page, up to the end of a line, has nothing but values.
func (w *working) isBare(line *notation.Line) bool {
	isUnknown := func(slot int32) bool { return w.exercise.Quantities[slot].Role == problem.Unknown }
	return line != nil && !slices.ContainsFunc(line.Chains, func(c notation.Chain) bool { return len(c.Sides) > 2 }) &&
		!slices.ContainsFunc(w.page, func(e pageEntry) bool {
			_, isValue := w.exercise.Model.Value(e.Claim)
			return !isValue && slices.ContainsFunc(e.Mentions, isUnknown)
		})
}
