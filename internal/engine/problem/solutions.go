package problem

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/spec"
)

// A Part is a question within the problem, with the solutions of that question alone.
type Part struct {
	spec.Part
	Sought []int32
	Graph  *graph.Graph
}

// buildGraphs finds the solutions of the problem and of each of its parts.
func (v *Variant) buildGraphs(ctx context.Context) error {
	formulas := v.linearised()
	solutionsFor := func(sought []int32) (*graph.Graph, error) {
		system := graph.System{Unknowns: len(v.Quantities), Formulas: formulas}
		for _, slot := range sought {
			system.Sought = append(system.Sought, int(slot))
		}
		return graph.New(ctx, system)
	}
	var err error
	if v.Graph, err = solutionsFor(v.Sought); err != nil {
		return v.explain(err)
	}
	for _, asked := range v.File.Parts {
		if asked.Task != nil {
			continue
		}
		part := Part{Part: asked}
		for _, name := range asked.Find {
			part.Sought = append(part.Sought, v.SlotsOf(name.Text)...)
		}
		if part.Graph, err = solutionsFor(part.Sought); err != nil {
			return v.explain(err)
		}
		v.Parts = append(v.Parts, part)
	}
	return nil
}

// linearised takes the formulas' slopes at a generic point, where no zero hides a dependency.
func (v *Variant) linearised() []graph.Formula {
	at := v.Generic
	if at == nil {
		at = v.Point
	}
	var tape expr.Tape
	formulas := make([]graph.Formula, len(v.Formulas))
	for i, f := range v.Formulas {
		formulas[i].Weight = f.Weight
		for _, r := range f.Rows {
			var row graph.Row
			tape.Residual(v.Rows[r].Expr, at)
			for _, p := range tape.Gradient(nil, v.Rows[r].Expr) {
				if v.Quantities[p.Slot].Role == Unknown && !p.Cancels(expr.Exact) {
					row = append(row, graph.Entry{Unknown: int(p.Slot), Slope: p.Slope * v.Size[p.Slot]})
				}
			}
			formulas[i].Rows = append(formulas[i].Rows, row)
		}
	}
	return formulas
}
