package tutor

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/worked"
)

// inOwnUnit returns the value of a quantity in the unit that the author gave it.
func (e *Exercise) inOwnUnit(slot int32) float64 {
	if u := e.Quantities[slot].Unit; u != nil {
		return (e.Point[slot] - u.Offset) / u.Scale
	}
	return e.Point[slot]
}

// roundedAsAsked writes the value of a quantity to the digits or the decimals that the problem asks for, or returns nil if it asks for none.
func (e *Exercise) roundedAsAsked(slot int32) *notation.Node {
	p := e.Quantities[slot].Precision
	if !p.IsAsked() {
		return nil
	}
	// Measure has the sign and the unit right, but drops the zeros that end a number.
	return e.Measure(slot, e.Point[slot], 1).Rewrite(func(n *notation.Node) *notation.Node {
		if n.Op != notation.Number {
			return nil
		}
		return &notation.Node{Op: notation.Number, Number: numeralTo(p, math.Abs(e.inOwnUnit(slot)))}
	})
}

var plainExponent = strings.NewReplacer(".e+0", "e", ".e+", "e", ".e-0", "e-", ".e", "e", "e+0", "e", "e+", "e", "e-0", "e-")

// numeralTo rounds a number that is not negative.
func numeralTo(p spec.Precision, value float64) notation.Numeral {
	value *= 1 + 1e-13 // so that a half goes up
	text := fmt.Sprintf("%#.*g", p.Digits, value)
	if p.Decimals != nil {
		text = strconv.FormatFloat(value, 'f', *p.Decimals, 64)
	}
	value, _ = strconv.ParseFloat(text, 64) // it was just printed
	return notation.Numeral{Text: strings.TrimSuffix(plainExponent.Replace(text), "."), Value: value}
}

// roundedAnswer returns the line that gives a value to the precision that the problem asks for, or nil if it asks for none.
func (e *Exercise) roundedAnswer(v worked.Value) *notation.Line {
	var cells []*notation.Node
	v.Rounded = false
	for _, slot := range v.Symbol.Slots() {
		cell := e.roundedAsAsked(slot)
		if cell == nil || e.Model.IsSymbolic(slot) {
			return nil
		}
		exact := math.Abs(e.inOwnUnit(slot))
		v.Rounded = v.Rounded || !expr.Near(numeralTo(e.Quantities[slot].Precision, exact).Value, exact, expr.Exact)
		cells = append(cells, cell)
	}
	v.Amount = v.Symbol.Arrange(cells)
	return v.Line()
}
