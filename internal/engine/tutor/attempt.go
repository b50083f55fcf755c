package tutor

import (
	"context"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// MaxSteps is the most lines that one attempt takes.
const MaxSteps = 2_000

// TooManySteps is the code of a line past [MaxSteps].
const TooManySteps judge.Code = "too-many-steps"

// An Attempt is one student's work on an exercise. It serves one goroutine at a time.
type Attempt struct {
	exercise *Exercise
	notes    *judge.Notebook
	steps    int
}

// A Reply is what the tutor says to one line.
type Reply struct {
	Verdict  judge.Verdict
	Code     judge.Code
	Formulas []string // the IDs of those that the line shows; never nil
	Progress float64
	Solved   bool
	Message  message.Phrase
	Span     notation.Span  // of the line, where it is at fault; empty if nowhere in particular
	Line     *notation.Line // as it was read; nil if it could not be
	Rulings  []judge.Ruling // the reasons in full, for an author
}

// LaTeX returns the line as it was read, or "" if it could not be.
func (r *Reply) LaTeX() string {
	if r.Line == nil {
		return ""
	}
	return notation.LaTeX(r.Line)
}

// Step judges one line. It fails only if the context is cancelled, and the attempt is then as it was.
func (a *Attempt) Step(ctx context.Context, text string) (Reply, error) {
	if a.steps >= MaxSteps {
		why := message.New("step.too-many").With("limit", strconv.Itoa(MaxSteps))
		return Reply{Code: TooManySteps, Formulas: []string{}, Progress: a.Progress(), Solved: a.Solved(), Message: why}, nil
	}
	notes, budget := a.notes, judge.NewBudget(ctx)
	if ctx.Done() != nil {
		notes = notes.Clone()
	}
	wasSolved := notes.Solved()
	out := notes.Judge(text, budget)
	reply := Reply{Verdict: out.Verdict, Code: out.Code, Formulas: a.exercise.IDs(out.Formulas), Span: out.Span, Line: out.Line, Rulings: out.Rulings}
	switch out.Verdict {
	case judge.Invalid:
		reply.Message = refusal(out)
	case judge.Incorrect, judge.Suspicious:
		d := a.exercise.diagnoser.Diagnose(out, notes, budget)
		reply.Code, reply.Message, reply.Span = d.Code, d.Message, d.Span
		notes.Remember(out)
	}
	if err := ctx.Err(); err != nil {
		return Reply{}, err
	}
	a.notes = notes
	a.steps++
	reply.Progress, reply.Solved = a.Progress(), a.Solved()
	if out.Verdict >= judge.Unsupported {
		reply.Message = a.acceptance(out, &reply, wasSolved)
	}
	return reply, nil
}

// Progress returns the largest share of any solution that the steps have shown.
func (a *Attempt) Progress() float64 {
	if a.notes.SolvedByRewriting() {
		return 1
	}
	return a.exercise.Graph.Progress(a.notes.Shown)
}

// Solved reports whether every sought quantity has been stated as a value.
func (a *Attempt) Solved() bool { return a.notes.Solved() }

// Shown returns the formulas that the steps have shown, oldest first.
func (a *Attempt) Shown() []int { return slices.Clone(a.notes.Shown) }

// IDs returns the author's IDs of some formulas.
func (e *Exercise) IDs(formulas []int) []string {
	ids := make([]string, 0, len(formulas))
	for _, f := range formulas {
		if id := e.Formulas[f].ID.Text; id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}
