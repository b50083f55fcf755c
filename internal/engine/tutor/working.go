package tutor

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/follow"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/stated"
	"github.com/steptrace/steptrace/internal/engine/trace"
	"github.com/steptrace/steptrace/internal/message"
)

// working is the work on a [formulaKind].
type working struct {
	exercise   *Exercise
	tracer     *trace.Tracer
	diagnoser  *diagnose.Diagnoser
	plans      *graph.Memo[[]graph.Stage]
	neededRows *graph.Memo[[]int]
	notes      *judge.Notebook
	algebra    *stated.Work    // on the stated equations; nil if they make no task
	solving    *stated.Solving // of the formulas, where nothing is stated
	calculus   *follow.Work
	reductions *derive.Derivation // of matrices, on the side; nil until a line may be one

	begun   bool // some line has been more than a value; only kept where parts have results
	page    page
	applied []int // formulas that were rightly applied to a wrong value
}

func (w *working) read(text string) (*notation.Line, error) {
	return w.exercise.readWithLegend(w.notes, text)
}

func (w *working) progress() float64 {
	if len(w.exercise.Stated) == 0 && w.calculus == nil {
		return w.exercise.Graph.Progress(w.notes.Shown)
	}
	credit := make([]float64, len(w.exercise.Formulas))
	for formula, begun := range w.calculus.Credits() {
		credit[formula] = begun.Own
	}
	for _, formula := range w.earned(w.exercise.Sought) {
		credit[formula] = 1
	}
	return w.credit(w.exercise.Graph, credit, stated.Full)
}

func (w *working) solved() bool { return w.notes.Solved() }

// nameOf returns what the student types for a quantity.
func (w *working) nameOf(slot int32) message.Formula {
	return w.exercise.NameFormula(w.notes.NameOf(slot))
}

func (w *working) shown() []int { return slices.Clone(w.notes.Shown) }
