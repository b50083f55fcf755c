package worked

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A Value is what a quantity, or a whole vector or matrix, comes to.
type Value struct {
	Symbol  *problem.Symbol
	Amount  *notation.Node // with its unit; nil if it is in letters, and substitution does not give it
	Rounded bool
}

// Line returns "name = amount", or the name alone if there is no amount.
func (v Value) Line() *notation.Line {
	name := &notation.Node{Op: notation.Symbol, Name: v.Symbol.Name}
	switch {
	case v.Amount == nil:
		return &notation.Line{Chains: []notation.Chain{{Sides: []*notation.Node{name}}}}
	case v.Rounded:
		return notation.Equation(name, notation.Approx, v.Amount)
	}
	return notation.Equation(name, notation.Equal, v.Amount)
}

// Significant digits: of a value that is not rounded at all, and of one that is.
const (
	exactDigits   = 9
	workingDigits = 5
)

// learn returns the values of some quantities, and lets later steps use them.
func (w *worker) learn(slots []int32) []Value {
	var values []Value
	for _, slot := range slots {
		w.known[slot] = w.LettersMoved == nil || expr.Near(w.LettersMoved[slot], w.Point[slot], expr.Exact)
	}
	for _, slot := range slots {
		s := w.Quantities[slot].Symbol
		if s.Of != nil && !slices.ContainsFunc(s.Of.Slots(), func(other int32) bool { return !slices.Contains(slots, other) }) {
			s = s.Of
		}
		if slices.ContainsFunc(values, func(v Value) bool { return v.Symbol == s }) {
			continue
		}
		value := Value{Symbol: s}
		if !slices.ContainsFunc(s.Slots(), func(slot int32) bool { return !w.known[slot] }) {
			value.Amount, value.Rounded = w.amount(s)
		} else {
			value.Amount = w.inLetters(s)
		}
		values = append(values, value)
	}
	return values
}

// amount writes a symbol's value in its own unit: as the statement does, or else exactly if that is short.
func (w *worker) amount(s *problem.Symbol) (n *notation.Node, rounded bool) {
	if written := w.Written(s); written != nil {
		return written, false
	}
	var cells []*notation.Node
	for _, slot := range s.Slots() {
		cell := w.Measure(slot, w.Point[slot], exactDigits)
		if cell.Text() != w.Measure(slot, w.Point[slot], exactDigits+3).Text() {
			cell, rounded = w.Measure(slot, w.Point[slot], workingDigits), true
		}
		cells = append(cells, cell)
	}
	return s.Arrange(cells), rounded
}

// inLetters writes a symbol in terms of the givens, or returns nil if it cannot.
func (w *worker) inLetters(s *problem.Symbol) *notation.Node {
	var cells []*notation.Node
	for _, slot := range s.Slots() {
		e := w.InLetters(w.done, slot)
		if e == nil {
			return nil
		}
		cells = append(cells, e.Tree(w.Tree))
	}
	return s.Arrange(cells)
}
