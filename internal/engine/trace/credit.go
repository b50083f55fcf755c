package trace

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// credit returns the finding for a claim with a derivation: its formulas, and those of a little mental arithmetic.
func (w *worker) credit(c *judge.Claim, d *derivation) judge.Finding {
	f := judge.Finding{
		Verdict: verdict.Correct, Code: judge.Derived, Formulas: w.tracer.formulasOf(d.rows),
		Rows: d.rows, Held: d.held, Reading: d.reading, Computed: d.computed,
	}
	if d.reading != nil {
		f.Code = judge.Substituted
	}
	for _, slot := range d.held {
		if row, ok := w.mentalStep(slot, f.Formulas); ok && !slices.Contains(d.hidden, slot) && !w.hidesInConstant(c, d, slot) {
			f.Formulas, f.Rows, f.Computed = appendNew(f.Formulas, w.model.Rows[row].Formula), appendNew(f.Rows, row), append(f.Computed, slot)
		}
	}
	return f
}

// hidesInConstant reports whether a held quantity is only somewhere inside the constant
// of a claim that anyone could fit. Nothing then shows that the student found it.
func (w *worker) hidesInConstant(c *judge.Claim, d *derivation, slot int32) bool {
	if d.reading != nil {
		if c = d.partial; c == nil || countCoefficients(c.Expr) > 1 {
			return false
		}
	}
	if len(c.Mentions) != 2 || c.Mentioned(slot) {
		return false
	}
	written := judge.NewNumbers(append(c.Expr.AppendNumbers(nil), w.fingerprint(c.Expr, false)...))
	isWritten := func(value float64) bool { return written.Has(value, 2*c.Slack+expr.Same) }
	return !slices.ContainsFunc(w.model.Values(slot, w.model.Point[slot]), isWritten) && w.fitOf(c) != nil
}

// isNamed reports whether a row is from a base formula, and not from a stated equation that stands in for one.
func (t *Tracer) isNamed(row int) bool { return t.Model.Formulas[t.Model.Rows[row].Formula].Named() }

func (t *Tracer) formulasOf(rows []int) []int {
	formulas := make([]int, 0, len(rows))
	for _, row := range rows {
		formulas = appendNew(formulas, t.Model.Rows[row].Formula)
	}
	return formulas
}

// mentalStep returns the row that gives a quantity which the student lacks from
// values that they have. Of several it takes one already shown, else the most useful.
func (w *worker) mentalStep(slot int32, shown []int) (best int, ok bool) {
	if w.notes.Has(slot) {
		return 0, false
	}
	most := -1.0
	for _, r := range w.model.Quantities[slot].Rows {
		row := w.model.Rows[r]
		if !w.gives(r, slot) {
			continue
		}
		if slices.Contains(shown, row.Formula) || w.notes.HasShown(row.Formula) {
			return r, true
		}
		if progress := w.progressWith(append(slices.Clip(shown), row.Formula)); progress > most {
			most, best, ok = progress, r, true
		}
	}
	return best, ok
}

// gives reports whether a row gives a quantity from values that the student has.
func (w *worker) gives(row int, slot int32) bool {
	return w.model.Slopes[row].Has(slot) && !slices.ContainsFunc(w.model.Rows[row].Slots, func(s int32) bool { return s != slot && !w.notes.Has(s) })
}

func (w *worker) progressWith(formulas []int) float64 {
	shown := slices.Clip(w.notes.Shown)
	for _, formula := range formulas {
		shown = appendNew(shown, formula)
	}
	return w.model.Graph.Progress(shown)
}
