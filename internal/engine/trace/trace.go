// Package trace finds the work behind a true step: which base formulas it comes
// from, or that it only imitates them.
//
// It gathers evidence about a claim, and then the first of a table of rules that the evidence
// meets says what the claim earns. No algebra is done: gradients propose, and evaluation at
// nearby points confirms. With the formulas c = a - b and s = c², and the givens a = 7 and b = 4:
//
//	s = (a - b)²   its gradient combines theirs, and it holds as a and b move: derived from both
//	s = (a - 4)²   the same with b held at 4, which the student has: derived
//	s = (7 - 4)²   read back as s = (a - b)², it holds for other givens: substituted
//	s = 9          it follows from one of those lines, as own work; without them it is a bare value
//	c = 3 + a - 7  its numbers only echo the values of its names: fitted
//	s = a + 2      it holds along no formula while a can move: an accident
//
// evidence.go has the questions, rules.go the table, and fitted.go the test of lines that need
// no knowledge. The other files are the searches that answer the questions.
package trace

import (
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/readback"
)

// A Tracer is the [judge.Method] for one variant. Goroutines may share it.
type Tracer struct {
	Model *judge.Model
	Index *readback.Index

	actual    linearisation
	generic   []linearisation // at each of the index's points; none if the givens cannot move
	stated    [][]float64     // the terms of each stated equation, at the mixed point
	copies    []bool          // by formula: see IsStated
	mixed     []float64       // the givens as they are, and the rest free of the formulas
	constants judge.Numbers   // that are written in the formulas
}

// A linearisation is a solution of all the formulas, with the gradients of the rows there.
type linearisation struct {
	point      []float64
	slopes     []linear.Vector
	keepsZeros bool // givens that are zero have not moved
}

// New prepares to trace the steps of a variant.
func New(m *judge.Model) *Tracer {
	t := &Tracer{Model: m, Index: readback.NewIndex(m), actual: linearisation{m.Point, m.Slopes, true}}
	if m.GivensMoved != nil || m.NonzeroGivensMoved != nil {
		for _, point := range t.Index.Points {
			t.generic = append(t.generic, linearisation{point, judge.Slopes(m.Variant, point), !slices.Equal(point, m.GivensMoved)})
		}
	}
	var constants []float64
	for _, row := range m.Rows {
		constants = row.AppendNumbers(constants)
	}
	t.constants = judge.NewNumbers(constants)
	t.prepareCopies()
	return t
}

// workers serve all tracers. A server has thousands of those, and each is idle for longer than a pool keeps anything.
var workers = sync.Pool{New: func() any { return new(worker) }}

// worker borrows one. If it has served another variant, it keeps only the memory that fits any.
func (t *Tracer) worker() *worker {
	w, _ := workers.Get().(*worker)
	if m := t.Model; w.tracer != t {
		*w = worker{
			tracer: t, model: m, reader: t.Index.Reuse(w.reader), x: slices.Clone(m.Point),
			taken: make([]bool, len(m.Rows)), stamps: slotSet{added: make([]int, len(m.Point))},
			trail: trail{mentioned: slotSet{added: make([]int, len(m.Point))}},
			tape:  w.tape, gradient: w.gradient, slope: w.slope, basis: w.basis, span: w.span, newton: w.newton,
		}
	}
	return w
}

// A worker searches for one claim at a time, and keeps its memory for the next.
type worker struct {
	tracer    *Tracer
	model     *judge.Model
	notes     *judge.Notebook
	budget    *budget.Budget
	largeSets int // that may still be tried: see largeSetsFor
	evidence  evidence

	tape     expr.Tape
	gradient []expr.Partial
	slope    linear.Vector
	basis    linear.Basis
	span     linear.Span
	newton   linear.Newton
	x        []float64 // the solution point, between uses
	taken    []bool    // by row: in the search's set, or ruled out of it
	stamps   slotSet
	trail    trail
	reader   *readback.Reader
}

// Trace says what work a true claim shows.
func (t *Tracer) Trace(c *judge.Claim, notes *judge.Notebook, budget *budget.Budget) judge.Finding {
	f, _ := t.trace(c, notes, budget)
	return f
}

// trace also names the rule that decided.
func (t *Tracer) trace(c *judge.Claim, notes *judge.Notebook, budget *budget.Budget) (judge.Finding, string) {
	w := t.worker()
	w.notes, w.budget, w.largeSets, w.evidence = notes, budget, largeSetsFor(c), evidence{worker: w, claim: c}
	f, name := decide(&w.evidence)
	w.notes, w.budget, w.evidence = nil, nil, evidence{}
	workers.Put(w)
	return f, name
}

func (w *worker) isUnknown(slot int32) bool { return w.model.Quantities[slot].Role == problem.Unknown }

func (w *worker) isLetter(slot int32) bool { return w.model.Quantities[slot].Role == problem.Letter }

func (w *worker) lacks(slot int32) bool { return !w.notes.Has(slot) }

// isUnreached reports whether a quantity is an unknown that no correct steps have reached.
func (w *worker) isUnreached(slot int32) bool {
	k, _ := w.notes.Knows(slot)
	return w.isUnknown(slot) && !k.Reached
}
