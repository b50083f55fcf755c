package problem

import (
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/solve"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// explain turns a failure to solve into a fault at the place that the author should look at.
func (p *Problem) explain(err error) error {
	if e, ok := errors.AsType[*solve.Contradiction](err); ok {
		why := message.New("problem.contradiction")
		if len(e.With) == 0 {
			why = message.New("problem.contradicts-givens")
		}
		return p.Fault(p.equationAt(e.Equation).Equation.Pos, why.
			With("left", expr.Numeral(e.Left, 6, nil).Text()).
			With("right", expr.Numeral(e.Right, 6, nil).Text()).
			WithPhrase("others", p.formulaNames(e.With)))
	}
	if e, ok := errors.AsType[*solve.NoRoot](err); ok {
		var names message.List
		for _, slot := range e.Slots {
			names = append(names, message.Verbatim(p.Name(slot)))
		}
		why := message.New("problem.no-root").WithPhrase("names", names).WithPhrase("formulas", p.formulaNames(e.Equations))
		return p.Fault(p.equationAt(e.Equations[0]).Equation.Pos, why)
	}
	if e, ok := errors.AsType[*solve.Excluded](err); ok {
		c := p.conditions[e.Condition]
		return p.Fault(c.pos, message.New("problem.excluded").WithPhrase("condition", c.words).WithPhrase("values", numerals(e.Values)))
	}
	if e, ok := errors.AsType[*solve.Ambiguous](err); ok {
		return p.quantityFault(e.Slot, message.New("problem.several-roots").WithPhrase("values", numerals(e.Values)))
	}
	if e, ok := errors.AsType[*solve.Undetermined](err); ok {
		return p.quantityFault(e.Slot, message.New("problem.open"))
	}
	if e, ok := errors.AsType[*graph.OpenError](err); ok {
		return p.quantityFault(int32(e.Unknown), message.New("problem.open"))
	}
	if _, ok := errors.AsType[*solve.TooHard](err); ok {
		return p.Fault(p.equationAt(0).Equation.Pos, message.New("problem.too-hard"))
	}
	return err
}

func (p *Problem) quantityFault(slot int32, why message.Message) spec.Faults {
	return p.Fault(p.Quantities[slot].Symbol.Pos, why.With("name", p.Name(slot)))
}

// equationAt returns what the author wrote for one of the solver's equations: the rows, then the stated.
func (p *Problem) equationAt(i int) spec.Formula {
	if i < len(p.Rows) {
		return p.Formulas[p.Rows[i].Formula].Formula
	}
	return spec.Formula{Equation: p.statedAt[i-len(p.Rows)]}
}

func (p *Problem) formulaNames(equations []int) message.List {
	const most = 6
	var names message.List
	for _, i := range equations {
		f := p.equationAt(i)
		name := message.Verbatim(f.ID.Text)
		if name == "" {
			name = message.Verbatim(f.Equation.Text)
		}
		if !slices.Contains(names, message.Phrase(name)) {
			names = append(names, name)
		}
		if len(names) > most {
			return append(names[:most], message.Verbatim("…"))
		}
	}
	return names
}

func numerals(values []float64) message.List {
	var list message.List
	for _, value := range values {
		list = append(list, message.Verbatim(expr.Numeral(value, 6, nil).Text()))
	}
	return list
}
