package follow

import (
	"iter"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// Method returns a method that leaves it to the threads to say which operations have been done.
func Method(tracer judge.Method) judge.Method {
	return judge.Amended{Method: tracer, Amend: withoutOperations}
}

// withoutOperations takes the operations out of a finding. But numbers that are put into
// a derivative, as in f'(2) = 3·2² - 2, show it as well as its letters would.
func withoutOperations(c *judge.Claim, notes *judge.Notebook, f judge.Finding) judge.Finding {
	m := notes.Model
	f.Formulas = slices.DeleteFunc(slices.Clone(f.Formulas), func(formula int) bool { return m.OperationOf(formula) != nil })
	_, isValue := m.Value(c)
	evident := false
	for _, row := range f.Rows {
		if o := m.OperationOf(m.Rows[row].Formula); o != nil && !o.IsCalculus && o.Term.Primes > 0 && !isValue && f.Verdict == verdict.Correct {
			evident = true
			for _, need := range o.Needs {
				f.Formulas = append(f.Formulas, m.OperationAt(need).Formula)
			}
		}
	}
	isEarly := func(slot int32) bool {
		o := m.OperationAt(slot)
		return o != nil && !evident && !isReady(notes, o)
	}
	restsOnEarly := func(row int) bool { return slices.ContainsFunc(m.Rows[row].Slots, isEarly) }
	if isValue && slices.ContainsFunc(f.Rows, func(row int) bool { return m.OperationOf(m.Rows[row].Formula) != nil && restsOnEarly(row) }) {
		return judge.Finding{Verdict: verdict.Unsupported, Code: judge.BareValue}
	}
	f.Computed = slices.DeleteFunc(slices.Clone(f.Computed), isEarly)
	return f
}

// isReady reports whether the student has all that an operation's value follows from by arithmetic.
func isReady(notes *judge.Notebook, o *problem.Operation) bool {
	if !o.IsPuttingIn() {
		return notes.HasShown(o.Formula)
	}
	return !slices.ContainsFunc(o.Needs, func(slot int32) bool {
		if need := notes.Model.OperationAt(slot); need != nil {
			return !isReady(notes, need)
		}
		return !notes.HasReached(slot)
	})
}

func (j *judging) isUnpaid(o *problem.Operation) bool { return o.IsCalculus && !isReady(j.notes, o) }

// settle brings a notebook up to date with the threads, and with what its own lines have reached.
func (w *Work) settle(notes *judge.Notebook) {
	operations := w.model.Calculus.Operations
	for _, o := range operations {
		if !o.IsPuttingIn() && w.share(o, isOwn) == 1 {
			w.pay(notes, o)
		}
	}
	for _, t := range w.threads {
		if s := w.model.Named(t.head.Name); s != nil && t.alone && w.covered(func(other thread) float64 { return count(other.stated && term.Same(other.head, t.head)) }) == 1 {
			notes.Learn(s.Slots()[0], judge.Knowledge{Stated: true})
		}
	}
	for _, o := range operations {
		if !isReady(notes, o) {
			continue
		}
		if !slices.Contains(w.assumed, o.Slot) {
			w.assumed = append(w.assumed, o.Slot)
			w.assume(notes, o.Formula)
		}
		if o.IsPuttingIn() && !w.model.IsFree(o.Slot) && w.isWorkedOut(notes, o) {
			notes.Show(o.Formula)
			w.passOn(notes, o)
		}
	}
}

// passOn gives the value of a function to the quantities that only name it: with Y = H(a), H(10) = 13 is Y.
func (w *Work) passOn(notes *judge.Notebook, o *problem.Operation) {
	k, _ := notes.Knows(o.Slot)
	for formula, slot := range w.namesOf(o) {
		if own, _ := notes.Knows(slot); k.Stated && !own.Stated {
			w.showLawOf(notes, formula)
			notes.Learn(slot, k)
		}
	}
}

func count(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func (w *Work) assume(notes *judge.Notebook, formula int) {
	for _, row := range w.model.Formulas[formula].Rows {
		notes.Assume(w.model.Rows[row].Expr, verdict.Correct)
	}
}

// pay shows an operation, with any formula that only gives it a name, and the derivatives that were taken on the way to it.
func (w *Work) pay(notes *judge.Notebook, o *problem.Operation) {
	if slices.Contains(w.assumed, o.Slot) {
		return
	}
	notes.Show(o.Formula)
	isReached := !slices.ContainsFunc(w.rowOf(o).Slots, func(slot int32) bool { return slot != o.Slot && w.isOpen(notes, slot) })
	if isReached {
		notes.Learn(o.Slot, judge.Knowledge{Reached: true})
	}
	for formula, slot := range w.namesOf(o) {
		if !w.isOpen(notes, slot) && notes.HasShown(formula) {
			continue
		}
		if w.showLawOf(notes, formula); isReached {
			notes.Learn(slot, judge.Knowledge{Reached: true})
		}
	}
	for _, earlier := range w.model.Calculus.Operations {
		isNeeded := slices.Contains(o.Needs, earlier.Slot)
		for _, slot := range w.namesOf(earlier) {
			isNeeded = isNeeded || slices.Contains(o.Needs, slot)
		}
		if isNeeded && earlier.IsCalculus && earlier.Term.Op == term.Applied {
			w.pay(notes, earlier)
		}
	}
}

func (w *Work) rowOf(o *problem.Operation) problem.Row {
	return w.model.Rows[w.model.Formulas[o.Formula].Rows[0]]
}

// namesOf yields each formula that only gives an operation a name, as v = dx/dt does, with the quantity of that name.
func (w *Work) namesOf(o *problem.Operation) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		for _, r := range w.model.Quantities[o.Slot].Rows {
			row := w.model.Rows[r]
			left, right := row.Operands()
			slot, isLone := left.Lone()
			if isLone && w.model.Quantities[slot].Role == problem.Unknown && right.Equal(expr.Variable(o.Slot)) && !yield(row.Formula, slot) {
				return
			}
		}
	}
}

func (w *Work) isOpen(notes *judge.Notebook, slot int32) bool {
	return w.model.Quantities[slot].Role == problem.Unknown && !notes.HasReached(slot)
}

func (w *Work) showLawOf(notes *judge.Notebook, formula int) {
	if !notes.HasShown(formula) {
		notes.Show(formula)
		w.assume(notes, formula)
	}
}

// showLaw shows the formula that a thread's first link sets up in the student's own way.
func (j *judging) showLaw(t *thread) {
	m, s := j.model, j.model.Named(t.head.Name)
	if s == nil || !t.whole || m.IsStem(s.Text) {
		return
	}
	for _, r := range m.Quantities[s.Slots()[0]].Rows {
		if row := m.Rows[r]; m.OperationOf(row.Formula) == nil && slices.ContainsFunc(t.pays, func(o *problem.Operation) bool { return slices.Contains(row.Slots, o.Slot) }) {
			j.showLawOf(j.notes, row.Formula)
		}
	}
}

// isWorkedOut reports whether correct steps have reached a function's value, or something that a formula makes of it.
func (w *Work) isWorkedOut(notes *judge.Notebook, o *problem.Operation) bool {
	m := w.model
	isOpen := func(slot int32) bool {
		k, _ := notes.Knows(slot)
		return slot != o.Slot && m.OperationAt(slot) == nil && w.isOpen(notes, slot) && !k.Stated
	}
	if slices.ContainsFunc(w.rowOf(o).Slots, isOpen) {
		return false
	}
	return notes.HasReached(o.Slot) || slices.ContainsFunc(m.Quantities[o.Slot].Rows, func(r int) bool {
		row := m.Rows[r]
		return notes.HasShown(row.Formula) && !slices.ContainsFunc(row.Slots, isOpen)
	})
}

func isOwn(t thread) float64 { return count(!t.offTrack) * t.derivation.Progress() }

// share returns how much of an operation the threads have done, by some measure of each.
func (w *Work) share(o *problem.Operation, measure func(thread) float64) float64 {
	if o.IsSearch {
		return w.searched(o)
	}
	var parts []float64
	best := w.covered(func(t thread) float64 {
		if !slices.Contains(t.pays, o) {
			return 0
		}
		return measure(t) * (1 + count(t.whole)) / 2
	})
	for _, t := range w.threads {
		if slices.Contains(t.pays, o) && !t.whole && measure(t) == 1 {
			parts = append(parts, t.value)
		}
	}
	if len(parts) > 0 && addUp(parts, o.Value.Float(w.point)) {
		return 1
	}
	return best
}

// covered averages, over the variable's range, the best measure of the threads that are about each point.
func (w *Work) covered(measure func(thread) float64) float64 {
	measures := make([]float64, len(w.threads))
	total := 0.0
	for i, t := range w.threads {
		if measures[i] = measure(t); term.Same(t.where, term.True) {
			total = max(total, measures[i])
		}
	}
	if !slices.ContainsFunc(w.threads, func(t thread) bool { return !term.Same(t.where, term.True) }) || len(w.samples) == 0 {
		return total
	}
	total = 0
	for _, x := range w.samples {
		best := 0.0
		for i, t := range w.threads {
			if t.where.Holds(w.at(x)) {
				best = max(best, measures[i])
			}
		}
		total += best
	}
	return total / float64(len(w.samples))
}

// addUp reports whether a whole is twice one part, or a sum of the latest few with any signs.
func addUp(parts []float64, whole float64) bool {
	const most = 5
	sums := []float64{0}
	for _, part := range parts[max(len(parts)-most, 0):] {
		for _, sum := range sums {
			sums = append(sums, sum+part, sum-part)
		}
	}
	isWhole := func(x float64) bool { return expr.Near(math.Abs(x), math.Abs(whole), 1e-7) }
	return slices.ContainsFunc(sums, isWhole) || slices.ContainsFunc(parts, func(part float64) bool { return isWhole(2 * part) })
}

// A Credit is how much of an operation has been done: rightly, and from a false line.
type Credit struct{ Own, Carried float64 }

// Credits returns those of the operations that are begun and not shown, by their formulas.
func (w *Work) Credits() map[int]Credit {
	if w == nil {
		return nil
	}
	carried := func(t thread) float64 {
		if t.offTrack {
			return t.derivation.Progress()
		}
		return t.derivation.EarnedAfter(nil).FollowThrough
	}
	credits := map[int]Credit{}
	for _, o := range w.model.Calculus.Operations {
		if own := w.share(o, isOwn); o.IsSearch {
			credits[o.Formula] = Credit{Own: own}
		} else if !o.IsPuttingIn() && !slices.Contains(w.assumed, o.Slot) {
			credits[o.Formula] = Credit{own, min(w.share(o, carried), 1-own)}
		}
	}
	return credits
}
