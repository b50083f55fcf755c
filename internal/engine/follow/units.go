package follow

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A setting is the units that a student does their calculus in, and the numbers that follow from that.
// Nothing on the page says which they are: x(24 - 2x)² is in centimetres, and x(0.24 - 2x)² in metres.
type setting struct {
	ownUnits bool       // those of the statement, and not SI
	point    term.Point // the solution point
	samples  []float64  // of the variable, within its range
}

func (w *Work) setUnits(own bool) {
	m := w.model
	w.setting = setting{own, m.At(own), slices.Clone(judge.Samples)}
	variable := m.Named(w.variable())
	if variable == nil || m.RoleOf(variable) != problem.Letter {
		return
	}
	for _, scale := range []float64{0.5, 0.9, 1, 1.1, 2} {
		w.samples = append(w.samples, scale*w.point(variable.Text))
	}
	for _, line := range m.WhereLines {
		if terms, err := term.FromLine(line); err == nil && len(terms) == 1 && terms[0].Holds(w.point) {
			w.samples = w.samplesIn(terms[0])
		}
	}
}

// suitsOwnUnits reports whether the formulas hold among the numbers of the statement, as they do if all lengths are in centimetres.
func suitsOwnUnits(m *judge.Model) bool {
	if m.Calculus.OwnUnits() || !m.Converts() {
		return true
	}
	x := make([]float64, len(m.Point))
	for slot := range x {
		x[slot] = m.Number(int32(slot), true)
	}
	for _, o := range m.Calculus.Operations {
		x[o.Slot] = o.Value.Float(m.At(true))
	}
	var tape expr.Tape
	return !slices.ContainsFunc(m.Rows, func(row problem.Row) bool { return !tape.Residual(row.Expr, x).Within(expr.Same) })
}

func (w *Work) at(x float64) term.Point { return judge.With(w.point, w.variable(), x) }

func (w *Work) samplesIn(where *term.Term) []float64 {
	return slices.DeleteFunc(slices.Clone(w.samples), func(x float64) bool { return !where.Holds(w.at(x)) })
}

// pointIn returns the solution point, with the variable moved into a part of its range if need be.
func (w *Work) pointIn(where *term.Term) term.Point {
	if inside := w.samplesIn(where); len(inside) > 0 && !where.Holds(w.point) {
		return w.at(inside[len(inside)/2])
	}
	return w.point
}
