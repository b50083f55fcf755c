package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
)

// credit returns the finding for a claim with a derivation: its formulas, and those of a little mental arithmetic.
func (w *worker) credit(c *judge.Claim, d *derivation) judge.Finding {
	f := judge.Finding{
		Verdict: judge.Correct, Code: judge.Derived, Formulas: w.formulasOf(d.rows),
		Rows: d.rows, Held: d.held, Reading: d.reading, Computed: d.computed,
	}
	f.Rewrite = slices.ContainsFunc(f.Formulas, w.IsStated)
	if d.reading != nil {
		f.Code = judge.Substituted
	}
	for _, slot := range d.held {
		if formula, ok := w.mentalStep(slot, f.Formulas); ok && !w.hidesInConstant(c, d, slot) {
			f.Formulas, f.Computed = appendNew(f.Formulas, formula), append(f.Computed, slot)
		}
	}
	return f
}

// hidesInConstant reports whether a held quantity is only somewhere inside the constant
// of a claim that anyone could fit. Nothing then shows that the student found it.
func (w *worker) hidesInConstant(c *judge.Claim, d *derivation, slot int32) bool {
	if d.reading != nil || len(c.Mentions) != 2 {
		return false
	}
	written := judge.NewNumbers(append(c.Expr.AppendNumbers(nil), w.fingerprint(c.Expr, false)...))
	isWritten := func(value float64) bool { return written.Has(value, 2*c.Slack+1e-9) }
	return !slices.ContainsFunc(w.Values(slot, w.Point[slot]), isWritten) && w.fittedConstants(c) != nil
}

// isNamed reports whether a row is from a base formula, and not from a stated equation that stands in for one.
func (t *Tracer) isNamed(row int) bool { return t.Formulas[t.Rows[row].Formula].ID.Text != "" }

func (t *Tracer) formulasOf(rows []int) []int {
	formulas := make([]int, 0, len(rows))
	for _, row := range rows {
		formulas = appendNew(formulas, t.Rows[row].Formula)
	}
	return formulas
}

// mentalStep returns the formula that gives a quantity which the student lacks from
// values that they have. Of several it takes one already shown, else the most useful.
func (w *worker) mentalStep(slot int32, shown []int) (formula int, ok bool) {
	if w.notes.Has(slot) {
		return 0, false
	}
	best := -1.0
	for _, r := range w.Quantities[slot].Rows {
		row := w.Rows[r]
		if !w.gives(r, slot) {
			continue
		}
		if slices.Contains(shown, row.Formula) || slices.Contains(w.notes.Shown, row.Formula) {
			return row.Formula, true
		}
		if progress := w.progressWith(append(slices.Clip(shown), row.Formula)); progress > best {
			best, formula, ok = progress, row.Formula, true
		}
	}
	return formula, ok
}

// gives reports whether a row gives a quantity from values that the student has.
func (w *worker) gives(row int, slot int32) bool {
	return w.Slopes[row].Has(slot) && !slices.ContainsFunc(w.Rows[row].Slots, func(s int32) bool { return s != slot && !w.notes.Has(s) })
}

func (w *worker) progressWith(formulas []int) float64 {
	shown := slices.Clip(w.notes.Shown)
	for _, formula := range formulas {
		shown = appendNew(shown, formula)
	}
	return w.Graph.Progress(shown)
}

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
			r.likeness += likeness(w.fingerprint(w.Rows[row].Expr, names), parts)
		}
		r.likeness, r.progress = math.Round(r.likeness*1e6), w.progressWith(w.formulasOf(d.rows))
		if best == nil || cmp.Or(cmp.Compare(top.lacking, r.lacking), cmp.Compare(r.likeness, top.likeness), cmp.Compare(r.progress, top.progress)) > 0 {
			best, top = d, r
		}
	}
	return best
}

// fingerprint returns the values of the parts of e at a point where no formula holds.
// Two parts with one value there are the same expression, however they are written.
func (w *worker) fingerprint(e expr.Expr, names bool) []float64 {
	w.tape.Eval(e, w.Free[2])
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
		if parts.Has(value, 1e-9) {
			shared++
		}
	}
	return shared / max(float64(len(own)), 1)
}

// hasNumbersFor reports whether the claim has a number to stand for the held quantities
// that the student lacks, beyond the numbers of the rows themselves.
func (w *worker) hasNumbersFor(c *judge.Claim, d *derivation) bool {
	at := slices.IndexFunc(d.held, func(slot int32) bool { return !w.notes.Has(slot) && w.Point[slot] != 0 })
	if at < 0 {
		return !slices.ContainsFunc(d.held, func(slot int32) bool { return !w.notes.Has(slot) }) ||
			slices.ContainsFunc(c.Expr, func(in expr.Instr) bool { return in.Op == expr.Num && in.Value == 0 })
	}
	var own []float64
	for _, row := range d.rows {
		own = appendCoefficients(own, w.Rows[row].Expr)
	}
	for _, number := range appendCoefficients(nil, c.Expr) {
		i := slices.IndexFunc(own, func(n float64) bool { return n == number || n*number == 1 })
		if i < 0 && number != 0 {
			return true
		}
		if i >= 0 {
			own = slices.Delete(own, i, i+1)
		}
	}
	return false
}

// appendCoefficients appends the numbers in e, but for squares and the 1 of a fraction.
func appendCoefficients(numbers []float64, e expr.Expr) []float64 {
	for i, in := range e {
		isSquare := in.Value == 2 && i+1 < len(e) && e[i+1].Op == expr.Pow
		isUnitFraction := in.Value == 1 && i+2 < len(e) && e[i+1].Op == expr.Num && e[i+2].Op == expr.Div
		if in.Op == expr.Num && !isSquare && !isUnitFraction {
			numbers = append(numbers, in.Value)
		}
	}
	return numbers
}

// isGuessable reports whether a derived claim takes no working to write. That is so of
// a sought quantity's value in letters, and of y = k x^n or y = k ± x, which anyone
// who knows two values can fit. A single formula, or a k that is at hand, accounts for them.
func (w *worker) isGuessable(c *judge.Claim, d *derivation) bool {
	slot, isValue := w.Value(c)
	if isValue && slices.ContainsFunc(d.held, w.lacks) {
		return true
	}
	if !slices.ContainsFunc(d.rows, func(row int) bool { return w.Rows[row].Formula != w.Rows[d.rows[0]].Formula }) {
		return false
	}
	if isValue {
		return slices.Contains(w.Sought, slot) && len(w.notes.Shown) == 0
	}
	if len(c.Mentions) == 2 && slices.ContainsFunc(c.Mentions, w.isLetter) && slices.ContainsFunc(w.Sought, c.Mentioned) {
		return len(w.notes.Shown) == 0 && w.fittedConstants(c) != nil
	}
	if len(c.Mentions) != 2 || !slices.ContainsFunc(d.held, func(slot int32) bool { return w.Point[slot] != 0 }) {
		return false
	}
	constants := w.fittedConstants(c)
	return constants != nil && !slices.ContainsFunc(constants, func(k float64) bool { return w.isAtHand(k, d, 2*c.Slack+1e-9) })
}

// fittedConstants returns k, solved either way round, if a claim in two quantities has
// the form y = k x^n or y = k ± x. It tells the form by comparing slopes at two points.
func (w *worker) fittedConstants(c *judge.Claim) []float64 {
	x, y := c.Mentions[0], c.Mentions[1]
	defer w.goBack(c.Mentions)
	var slopes, powers [2]float64
	for i, move := range [2]float64{0, 0.01} {
		w.x[x] += move * w.Size[x]
		if !w.newton.Solve([]linear.Equation{{Expr: c.Expr, Value: c.Residual.Value}}, []int32{y}, w.x, w.Size) {
			return nil
		}
		w.tape.Residual(c.Expr, w.x)
		w.gradient = w.tape.Gradient(w.gradient[:0], c.Expr)
		gradient := linear.FromGradient(nil, w.gradient, 0)
		byX, _ := gradient.At(x)
		byY, _ := gradient.At(y)
		slopes[i] = -byX.Value / byY.Value
		powers[i] = slopes[i] * w.x[x] / w.x[y]
	}
	tolerance := 1e-7 + c.Slack/20
	switch x0, y0 := w.Point[x], w.Point[y]; {
	case expr.Near(slopes[0], slopes[1], tolerance) && expr.Near(math.Abs(slopes[0]), 1, 1e-7):
		return []float64{y0 - slopes[0]*x0}
	case expr.Near(powers[0], powers[1], tolerance):
		n, x0, y0 := math.Round(powers[0]*12)/12, math.Abs(x0), math.Abs(y0)
		return []float64{y0 / math.Pow(x0, n), x0 / math.Pow(y0, 1/n), math.Pow(x0, n) / y0, math.Pow(y0, 1/n) / x0}
	}
	return nil
}

// isAtHand reports whether k is a value that the student has for a derivation, or one operation on two such.
func (w *worker) isAtHand(k float64, d *derivation, tolerance float64) bool {
	const most = 40
	values := []float64{1}
	for _, slot := range d.held {
		if w.notes.Has(slot) {
			values = append(values, math.Abs(w.Point[slot]))
		}
	}
	for _, row := range d.rows {
		values = appendCoefficients(values, w.Rows[row].Expr)
	}
	values = values[:min(len(values), most)]
	for _, a := range values {
		for _, b := range values {
			for _, result := range [...]float64{a + b, a - b, a * b, a / b} {
				if expr.Near(math.Abs(k), result, tolerance) {
					return true
				}
			}
		}
	}
	return false
}
