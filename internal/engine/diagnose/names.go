package diagnose

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// names offers the quantities that have the value wanted of a name.
func (s *search) names(i int) {
	for _, wanted := range s.nodes[i].wanted {
		for _, p := range s.known.quantities.near(wanted) {
			if wanted.has(p.value) && p.Root().Slot != s.e[i].Slot {
				s.offer(&wrongName, i, p.Expr, 0)
			}
		}
	}
}

// exchanges offers to put two names in each other's places.
func (s *search) exchanges() {
	const most = 8
	slots := s.e.Slots()
	if len(slots) > most {
		return
	}
	s.scratch = append(s.scratch[:0], s.model.Point...)
	x := s.scratch
	for n, a := range slots {
		for _, b := range slots[:n] {
			x[a], x[b] = x[b], x[a]
			if s.analysis.tape.Residual(s.e, x).Within(s.slack) {
				s.keep(&exchangedNames, exchanged(s.e, a, b), s.analysis.within(placeOf(s.e, a), placeOf(s.e, b)), 0)
			}
			x[a], x[b] = x[b], x[a]
		}
	}
}

// arrays offers another vector or matrix of the same shape for each that is named.
func (s *search) arrays() {
	var tried *notation.Node
	for i := range s.e {
		use := s.e[i].Source
		if s.e[i].Op != expr.Var || use == nil || use == tried || use.Name == nil || use.Name.ID < 0 || s.model.Symbols[use.Name.ID].Value.IsScalar() {
			continue
		}
		tried = use
		written := s.model.Symbols[use.Name.ID]
		for _, other := range s.model.Symbols {
			if other == written || other.Value.Rows != written.Value.Rows || other.Value.Columns != written.Value.Columns || len(s.repairs) == maxRepairs || s.analysis.budget.Spent() {
				continue
			}
			from := written.Slots()
			s.keep(&wrongName, s.e.Rewrite(func(j int) expr.Expr {
				if cell := slices.Index(from, s.e[j].Slot); s.e[j].Source == use && cell >= 0 {
					return other.Value.Cells[cell]
				}
				return nil
			}), use.Span, 0)
		}
	}
}

// placeOf returns where a quantity is last written in e.
func placeOf(e expr.Expr, slot int32) notation.Span {
	for i := range slices.Backward(e) {
		if e[i].Op == expr.Var && e[i].Slot == slot {
			return e.At(i).Span()
		}
	}
	return notation.Span{}
}

// families are the functions that are taken for one another.
var families = [...][]notation.Func{
	{notation.Sin, notation.Cos, notation.Tan, notation.Cot},
	{notation.Asin, notation.Acos, notation.Atan, notation.Acot},
	{notation.Sinh, notation.Cosh, notation.Tanh},
	{notation.Exp, notation.Ln},
	{notation.Floor, notation.Ceil},
}

func (s *search) functions(i int) {
	n, argument := &s.nodes[i], s.e.At(i-1)
	for _, family := range families {
		if !slices.Contains(family, s.e[i].Func) {
			continue
		}
		for _, f := range family {
			if f != s.e[i].Func && n.wants(apply(f, s.nodes[i-1].value)) {
				s.offer(&wrongFunction, i, expr.Apply(f, argument), 0)
			}
		}
	}
	if s.e[i].Func == notation.Ln && n.wants(n.value/math.Ln10) {
		s.offer(&wrongFunction, i, expr.Binary(expr.Div, s.e.At(i), expr.Apply(notation.Ln, expr.Number(10))), 0)
	}
}
