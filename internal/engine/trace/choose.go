package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
)

// choose takes, of equally small derivations, the one that holds only what the student
// has, then the one that the claim looks most like, then the one that gives most progress.
func (w *worker) choose(c *judge.Claim, found []derivation) *derivation {
	if len(found) == 1 {
		return &found[0]
	}
	type rank struct{ lacking, likeness, progress float64 }
	// Names tell single formulas apart, but a combination has lost most of its names.
	names := len(found[0].rows) == 1
	parts := judge.NewNumbers(w.fingerprint(c.Expr, names))
	var best *derivation
	var top rank
	for i := range found {
		d, r := &found[i], rank{}
		if slices.ContainsFunc(d.held, func(slot int32) bool { return !w.notes.Has(slot) }) {
			r.lacking = 1
		}
		for _, row := range d.rows {
			r.likeness += likeness(w.fingerprint(w.model.Rows[row].Expr, names), parts)
		}
		r.likeness, r.progress = math.Round(r.likeness*1e6), w.progressWith(w.tracer.formulasOf(d.rows))
		if best == nil || cmp.Or(cmp.Compare(top.lacking, r.lacking), cmp.Compare(r.likeness, top.likeness), cmp.Compare(r.progress, top.progress)) > 0 {
			best, top = d, r
		}
	}
	return best
}

// fingerprint returns the values of the parts of e at a point where no formula holds.
// Two parts with one value there are the same expression, however they are written.
func (w *worker) fingerprint(e expr.Expr, names bool) []float64 {
	w.tape.Eval(e, w.model.RandomPoint())
	values := make([]float64, 0, len(e))
	for i := range len(e) - 1 {
		if value := w.tape.Value(i); e[i].Op != expr.Num && (names || e[i].Op != expr.Var) && !math.IsNaN(value) {
			values = append(values, value)
		}
	}
	return values
}

// likeness returns the share of a row's parts that are among some others.
func likeness(own []float64, parts judge.Numbers) float64 {
	shared := 0.0
	for _, value := range own {
		if parts.Has(value, expr.Same) {
			shared++
		}
	}
	return shared / max(float64(len(own)), 1)
}
