package problem

import (
	"cmp"
	"context"
	"math"
	"slices"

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
	formulas := v.withTold(v.Linearised())
	var err error
	if v.Graph, err = v.trueSolutions(ctx, formulas, v.Sought); err != nil && len(v.Stated) > 0 {
		v.untangle(formulas)
		v.Graph, err = v.trueSolutions(ctx, formulas, v.Sought)
	}
	if err != nil {
		return v.explain(err)
	}
	for _, asked := range v.File.Parts {
		if !asked.Finds() {
			continue
		}
		part := Part{Part: asked, Sought: v.slotsOfAll(asked.Find)}
		if part.Graph, err = v.trueSolutions(ctx, formulas, part.Sought); err != nil {
			return v.explain(err)
		}
		v.Parts = append(v.Parts, part)
	}
	return nil
}

// trueSolutions is Solutions of the problem's own formulas, without those that only a stationary point makes.
func (v *Variant) trueSolutions(ctx context.Context, formulas []graph.Formula, sought []int32) (*graph.Graph, error) {
	const rounds = 4
	g, err := v.Solutions(ctx, formulas, sought)
	formulas = slices.Clone(formulas)
	for i := 0; err == nil && i < rounds && v.leaveStationary(formulas, g, sought); i++ {
		if better, err := v.Solutions(ctx, formulas, sought); err == nil {
			g = better
		}
	}
	return g, cmp.Or(err, ctx.Err())
}

// Solutions finds the sets of some formulas that determine some quantities.
func (v *Variant) Solutions(ctx context.Context, formulas []graph.Formula, sought []int32) (*graph.Graph, error) {
	system := graph.System{Unknowns: len(v.Quantities), Formulas: formulas}
	for _, slot := range sought {
		system.Sought = append(system.Sought, int(slot))
	}
	return graph.New(ctx, system)
}

// untangle takes the slopes of the stated equations a little way off the solution. At a multiple
// root they vanish or fall in line, though the solver has found that the equations fix the point.
func (v *Variant) untangle(formulas []graph.Formula) {
	off := slices.Clone(v.Point)
	for slot := range off {
		off[slot] += v.Size[slot] * nearby / math.Sqrt(float64(slot+2))
	}
	for i, f := range v.linearisedAt(off) {
		if !v.Formulas[i].Named() {
			formulas[i] = f
		}
	}
}

// Linearised takes the formulas' slopes at a generic point, where no zero hides a dependency.
func (v *Variant) Linearised() []graph.Formula { return v.linearisedAt(v.generic()) }

func (v *Variant) generic() []float64 {
	if v.GivensMoved == nil {
		return v.Point
	}
	return v.GivensMoved
}

func (v *Variant) linearisedAt(at []float64) []graph.Formula {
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
	return v.withNeeds(formulas)
}
