// Package trace finds the work behind a true step: which base formulas it comes
// from, or that it only imitates them.
//
// A claim is tried as each kind of correct step in turn. It is derived if it stays
// true while the quantities move along some formulas; substituted if it becomes
// derived when its numbers are read back as quantities; own work if it follows from
// the student's earlier steps; trivial if it says nothing about the unknowns. No
// algebra is done: gradients propose, and evaluation at nearby points confirms.
package trace

import (
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A Tracer is the [judge.Method] for one variant. Goroutines may share it.
type Tracer struct {
	Model     *judge.Model
	actual    linearisation
	generic   []linearisation // the one with the zeros at rest first, if there are any
	stated    [][]float64     // the terms of each stated equation, at the mixed point
	copies    []bool          // by formula: see IsStated
	mixed     []float64       // the givens as they are, and the rest free of the formulas
	terms     func() []term
	constants judge.Numbers // that are written in the formulas
	workers   sync.Pool
}

// A linearisation is a solution of all the formulas, with the gradients of the rows there.
type linearisation struct {
	point      []float64
	slopes     []linear.Vector
	keepsZeros bool // givens that are zero have not moved
}

// New prepares to trace the steps of a variant.
func New(m *judge.Model) *Tracer {
	t := &Tracer{Model: m, actual: linearisation{m.Point, m.Slopes, true}}
	if m.NonzeroGivensMoved != nil && !slices.Equal(m.NonzeroGivensMoved, m.GivensMoved) {
		t.generic = append(t.generic, linearisation{m.NonzeroGivensMoved, judge.Slopes(m.Variant, m.NonzeroGivensMoved), true})
	}
	if m.GivensMoved != nil {
		t.generic = append(t.generic, linearisation{m.GivensMoved, judge.Slopes(m.Variant, m.GivensMoved), false})
	}
	var constants []float64
	for _, row := range m.Rows {
		constants = row.AppendNumbers(constants)
	}
	t.constants = judge.NewNumbers(constants)
	t.prepareCopies()
	t.terms = sync.OnceValue(t.listTerms)
	t.workers.New = func() any {
		return &worker{tracer: t, model: m, x: slices.Clone(m.Point), taken: make([]bool, len(m.Rows))}
	}
	return t
}

// A worker traces one claim at a time, and keeps its memory for the next.
type worker struct {
	tracer    *Tracer
	model     *judge.Model
	notes     *judge.Notebook
	budget    *budget.Budget
	largeSets int // that may still be tried: see largeSetsFor

	tape     expr.Tape
	gradient []expr.Partial
	basis    linear.Basis
	span     linear.Span
	newton   linear.Newton
	x        []float64 // the solution point, between uses
	taken    []bool    // by row: in the search's set, or ruled out of it
	reader   reader
}

// Trace says what work a true claim shows.
func (t *Tracer) Trace(c *judge.Claim, notes *judge.Notebook, budget *budget.Budget) judge.Finding {
	w, _ := t.workers.Get().(*worker)
	w.notes, w.budget, w.largeSets = notes, budget, largeSetsFor(c)
	f := w.trace(c)
	w.notes, w.budget = nil, nil
	t.workers.Put(w)
	return f
}

var (
	trivial  = judge.Finding{Verdict: verdict.Correct, Code: judge.Trivial}
	copied   = judge.Finding{Verdict: verdict.Correct, Code: judge.Trivial, Copy: true}
	ownWork  = judge.Finding{Verdict: verdict.Correct, Code: judge.OwnWork}
	bare     = judge.Finding{Verdict: verdict.Unsupported, Code: judge.BareValue}
	accident = judge.Finding{Verdict: verdict.Suspicious, Code: judge.Accident}
)

func (w *worker) trace(c *judge.Claim) judge.Finding {
	switch {
	case w.isCopy(c):
		return copied
	case w.aboutGivens(c):
		return w.traceGivens(c)
	}

	d := w.fromFormulas(c)
	_, isValue := w.model.Value(c)
	switch {
	case d != nil && !d.guessed:
		return w.creditOrOwnWork(c, d)
	case w.isOwnWork(c), c.EndsChain && w.statesValue(c):
		return ownWork
	case d != nil && isValue:
		return bare
	}
	if harder := w.fromHarderReadings(c, d != nil); harder != nil {
		d = harder
	}
	switch {
	case d != nil && d.guessed:
		return judge.Finding{Verdict: verdict.Unsupported, Code: judge.Fitted, Rows: d.rows, Held: d.held}
	case d != nil:
		return w.creditOrOwnWork(c, d)
	case w.statesValue(c):
		return bare
	case w.budget.Spent(), w.largeSets < 0 && countCoefficients(c.Expr) > 1:
		return judge.Finding{Verdict: verdict.Suspicious, Code: verdict.Undecided}
	}
	return accident
}

// creditOrOwnWork pays for a derivation, unless the student is likelier to have got the claim without it.
func (w *worker) creditOrOwnWork(c *judge.Claim, d *derivation) judge.Finding {
	switch stated := !slices.ContainsFunc(d.rows, w.tracer.isNamed); {
	case stated && slices.ContainsFunc(d.held, w.isGuessed):
		return trivial
	case stated, w.rearrangesGuess(c):
		return ownWork
	}
	// Any number may stand for a value that the student lacks, and arithmetic that tidies
	// a chain may resemble another formula. Neither is a sign that they used it.
	isNew := func(row int) bool { return !slices.Contains(w.notes.Shown, w.model.Rows[row].Formula) }
	if (slices.ContainsFunc(d.held, w.lacks) || d.reading != nil && c.EndsChain) && slices.ContainsFunc(d.rows, isNew) && w.isOwnWork(c) {
		return ownWork
	}
	return w.credit(c, d)
}

// isGuessed reports whether a quantity is an unknown that no correct steps have reached.
func (w *worker) isGuessed(slot int32) bool {
	k, _ := w.notes.Knows(slot)
	return w.tracer.isUnknown(slot) && !k.Reached
}

func (w *worker) lacks(slot int32) bool { return !w.notes.Has(slot) }

// fromHarderReadings tries the searches that cost more and are seldom needed. A claim that has
// the form of a fit is cleared only by a reading of all its numbers.
func (w *worker) fromHarderReadings(c *judge.Claim, isFit bool) *derivation {
	if isFit {
		if countCoefficients(c.Expr) < 2 {
			return nil
		}
		return w.readBack(c, w.operands(c))
	}
	if d := w.readSomeNumbers(c); d != nil || w.statesValue(c) && !hasArgument(c.Expr) {
		return d
	}
	// Where two quantities can move, holding the rest has already explained any number but one made of them.
	if (len(c.Slope) <= 1 || hasArgument(c.Expr)) && c.Expr.Has(expr.Num) && len(w.tracer.generic) > 0 {
		if d := w.readBack(c, w.operands(c)); d != nil {
			return d
		}
	}
	if regrouped := withFractionsWhole(c.Expr); regrouped != nil {
		other := *c
		other.Expr = regrouped
		if d := w.readBack(&other, nil); d != nil {
			return d
		}
	}
	return w.fromOwnEquations(c)
}

// fromFormulas tries the first two kinds of correct step: derived, then substituted.
func (w *worker) fromFormulas(c *judge.Claim) *derivation {
	d := w.derive(c, len(w.model.Rows))
	_, isValue := w.model.Value(c)
	switch {
	case d == nil:
	case d.guessed && isValue:
		return d
	case !d.guessed && (!slices.ContainsFunc(d.held, w.tracer.isUnknown) || !hasArithmetic(c.Expr) && countCoefficients(c.Expr) <= mostForOneHeld):
		return d
	}
	if fuller := w.readBack(c, nil); fuller != nil && (d == nil || d.guessed || len(fuller.rows) > len(d.rows)) {
		return fuller
	}
	return d
}

// aboutGivens reports whether a claim mentions no unknown.
func (w *worker) aboutGivens(c *judge.Claim) bool {
	return !slices.ContainsFunc(c.Mentions, w.tracer.isUnknown)
}

// traceGivens traces a claim with no unknown in it. That is mere copying, unless it
// works a formula out: in numbers alone, or with a side of the formula written in full.
func (w *worker) traceGivens(c *judge.Claim) judge.Finding {
	var d *derivation
	if !c.Expr.Has(expr.Var) {
		d = w.readBack(c, nil)
	} else if len(c.Mentions) > 0 && w.writesOutSide(c) {
		d = w.fromFormulas(c)
	}
	if d == nil || d.guessed || !slices.ContainsFunc(d.rows, w.tracer.isNamed) || w.checksGuesses(d) {
		return trivial
	}
	return w.credit(c, d)
}

// checksGuesses reports whether a claim in numbers alone only tries answers out: several in
// a formula, or any that no correct steps have reached when the statement gives the equation.
func (w *worker) checksGuesses(d *derivation) bool {
	guesses := 0
	for _, slot := range d.held {
		switch {
		case !slices.Contains(w.model.Sought, slot):
		case len(w.tracer.stated) > 0 && w.isGuessed(slot):
			return true
		case w.lacks(slot):
			guesses++
		}
	}
	return guesses > 1
}

// writesOutSide reports whether a side of the claim is a side of some formula.
func (w *worker) writesOutSide(c *judge.Claim) bool {
	x := w.model.RandomPoint()
	left, right := c.Expr.Operands()
	for _, r := range w.model.Quantities[c.Mentions[0]].Rows {
		a, b := w.model.Rows[r].Operands()
		for _, side := range []expr.Expr{a, b} {
			if _, lone := side.Lone(); lone || !side.Has(expr.Var) {
				continue
			}
			if value := w.tape.Eval(side, x); expr.Near(value, w.tape.Eval(left, x), expr.Same+c.Slack) || expr.Near(value, w.tape.Eval(right, x), expr.Same+c.Slack) {
				return true
			}
		}
	}
	return false
}

// statesValue reports whether a claim only gives the value of one quantity, or of a
// power, multiple or function of it: "x = 26", "2x = 52", "cos(phi) = 0.587".
func (w *worker) statesValue(c *judge.Claim) bool {
	if _, ok := w.model.Value(c); ok {
		return true
	}
	named, other := c.Expr.Operands()
	if other.Has(expr.Var) {
		named, other = other, named
	}
	if c.OwnName && other.IsValue() {
		return true
	}
	if len(c.Mentions) != 1 || named.Count(c.Mentions[0]) != 1 || !other.IsValue() {
		return false
	}
	isZero := len(other) == 1 && other[0].Value == 0
	return isZero && len(named) <= 4 || !named.Has(expr.Add) && !named.Has(expr.Sub)
}

func (t *Tracer) isUnknown(slot int32) bool { return t.Model.Quantities[slot].Role == problem.Unknown }

func (t *Tracer) isLetter(slot int32) bool { return t.Model.Quantities[slot].Role == problem.Letter }

// mostForOneHeld is the most numbers that a claim needs to hold an unknown. More hint at further formulas.
const mostForOneHeld = 3

func countCoefficients(e expr.Expr) int {
	var room [8]float64
	return len(appendCoefficients(room[:0], e))
}

// hasArithmetic reports whether e has numbers in it that are still to be worked out.
func hasArithmetic(e expr.Expr) bool {
	if !e.Has(expr.Var) {
		return !e.IsValue()
	}
	a, b := e.Operands()
	return a != nil && hasArithmetic(a) || b != nil && hasArithmetic(b)
}
