package readback

import (
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A Shape is what a [Term] is in every variant.
type Shape struct {
	Expr     expr.Expr
	Slots    []int32
	Quantity bool // it is Slots[0] itself
	Framed   bool // it is in other units than SI
}

// shapes are those of a problem's quantities and of its pieces. Each is listed in SI, and then in the other frames.
type shapes struct{ quantities, pieces [][]Shape }

func shapesOf(m *judge.Model) shapes {
	return problem.Shared(m.Problem, func() (all shapes) {
		for slot, q := range m.Quantities {
			if q.Role != problem.Letter {
				all.quantities = append(all.quantities, inFrames(m, expr.Variable(int32(slot)), true))
			}
		}
		for _, piece := range m.Pieces() {
			all.pieces = append(all.pieces, inFrames(m, piece, false))
		}
		return all
	})
}

func inFrames(m *judge.Model, e expr.Expr, quantity bool) []Shape {
	slots := e.Slots()
	framed := []Shape{{e, slots, quantity, false}}
	for _, f := range judge.Frames() {
		if other := m.InFrame(e, f); other != nil {
			framed = append(framed, Shape{other, slots, quantity, true})
		}
	}
	return framed
}
