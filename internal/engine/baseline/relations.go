package baseline

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A relation is a computability relation of section 4: a base formula that gives one
// goal from known quantities. It is also an AND node of a tree.
type relation struct {
	// number is that of the base formula: the author's formulas count from 1, and after
	// them those that link a vector to its components, such as (5) to (7).
	number      int
	goal        *problem.Symbol
	known       []*problem.Symbol
	definitions []definition // one for each component of the goal; a link has none

	sons [][]*relation // an OR node for each known quantity
}

// A definition is a row solved for one of its quantities.
type definition struct {
	slot  int32
	row   int
	value expr.Expr
}

// relations returns the ways to compute each symbol. The paper's author enters a formula
// once for each direction (figure 2); here it is solved for each unknown that it has once.
func relations(m *judge.Model) map[*problem.Symbol][]*relation {
	var all []*relation
	for i, f := range m.Formulas {
		found := vectorRelations(m, f.Rows)
		if found == nil {
			found = scalarRelations(m, f.Rows)
		}
		for _, r := range found {
			r.number = i + 1
		}
		all = append(all, found...)
	}
	byGoal := map[*problem.Symbol][]*relation{}
	for _, r := range append(all, links(m)...) {
		byGoal[r.goal] = append(byGoal[r.goal], r)
	}
	return byGoal
}

// scalarRelations solves each row for each of its unknowns.
func scalarRelations(m *judge.Model, rows []int) []*relation {
	var found []*relation
	for _, row := range rows {
		for _, slot := range m.Rows[row].Slots {
			d, ok := define(m, row, slot)
			if !ok {
				continue
			}
			r := &relation{goal: m.Quantities[slot].Symbol, definitions: []definition{d}}
			for _, known := range d.value.Slots() {
				r.known = append(r.known, m.Quantities[known].Symbol)
			}
			found = append(found, r)
		}
	}
	return found
}

// vectorRelations solves a formula such as (4) for each vector that has a component in each row.
func vectorRelations(m *judge.Model, rows []int) []*relation {
	if len(rows) < 2 {
		return nil
	}
	var symbols []*problem.Symbol
	for _, row := range rows {
		for _, slot := range m.Rows[row].Slots {
			s := m.Quantities[slot].Symbol
			if s.Of != nil {
				s = s.Of
			}
			if !slices.Contains(symbols, s) {
				symbols = append(symbols, s)
			}
		}
	}
	var found []*relation
	for i, goal := range symbols {
		slots := goal.Slots()
		if len(slots) != len(rows) {
			continue
		}
		r := &relation{goal: goal, known: slices.Concat(symbols[:i], symbols[i+1:])}
		for j, row := range rows {
			d, ok := define(m, row, slots[j])
			if ok && !slices.ContainsFunc(slots, func(slot int32) bool { return d.value.Count(slot) > 0 }) {
				r.definitions = append(r.definitions, d)
			}
		}
		if len(r.definitions) == len(rows) {
			found = append(found, r)
		}
	}
	return found
}

// links returns the relations that make each vector from its components, and those that
// take a component out of its vector, as unification does in example 4.1.
func links(m *judge.Model) []*relation {
	var found []*relation
	number := len(m.Formulas)
	for _, vector := range m.Symbols {
		slots := vector.Slots()
		if slots[0] < 0 || m.Quantities[slots[0]].Symbol.Of != vector {
			continue
		}
		number++
		whole := &relation{number: number, goal: vector}
		for _, slot := range slots {
			component := m.Quantities[slot].Symbol
			whole.known = append(whole.known, component)
			found = append(found, &relation{number: number, goal: component, known: []*problem.Symbol{vector}})
		}
		found = append(found, whole)
	}
	return found
}

// define solves a row for an unknown, by the branch that the solution point lies on.
func define(m *judge.Model, row int, slot int32) (definition, bool) {
	if m.Quantities[slot].Role != problem.Unknown {
		return definition{}, false
	}
	var tape expr.Tape
	for _, branch := range expr.Isolate(m.Rows[row].Expr, slot) {
		if math.Abs(tape.Eval(branch.Expr, m.Point)-m.Point[slot]) <= 1e-7*m.Size[slot] {
			return definition{slot, row, branch.Expr}, true
		}
	}
	return definition{}, false
}
