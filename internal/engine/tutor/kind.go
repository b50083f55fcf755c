package tutor

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// A kind is all that differs between kinds of problem, or of part, for one variant. Callers ask the
// [Exercise] for its view, its flaws or its solutions, and never which kind it has.
// Goroutines share a kind.
type kind interface {
	// show adds to a view what is asked and how it is answered.
	show(v *View)
	// start begins the work of an attempt. It fails if the method refuses the problem.
	start(method string) (work, error)
	// reader returns one that has had no lines.
	reader() lineReader
	manner() manner
	// uses returns the quantities whose values it takes as known.
	uses() []int32
	traced() bool
	flaws(ctx context.Context) []review.Flaw
	solutions(ctx context.Context, limit int) Listing
	// solution works one through, counted from 0 as they are listed.
	solution(ctx context.Context, index int) (Solution, bool)
}

// A manner is how a kind is answered.
type manner uint8

const (
	byWorking manner = iota // lines, each of which is true or false of the problem
	byAnswers               // tries that are typed
	byPicks                 // tries that are options
)

// newKind returns the kind of a whole exercise. Parts that all find quantities are one piece of working.
func newKind(ctx context.Context, e *Exercise) (kind, error) {
	if first := e.File.Asked()[0]; first.Label == "" || e.File.OnlyFinds() {
		return kindOf(ctx, e, first)
	}
	return newPartsKind(ctx, e)
}

// kindOf is the one place that tells the kinds apart.
func kindOf(ctx context.Context, e *Exercise, asked spec.Part) (kind, error) {
	switch {
	case asked.Question != nil:
		q, err := question.New(ctx, e.Variant, asked.Question)
		return &answerKind{e, q}, err
	case asked.Choice != nil:
		return &choiceKind{e, question.NewChoice(e.Variant, e.Choice(asked.Choice))}, nil
	case asked.Task != nil && e.Task(asked.Task).Reaction != nil:
		return &balancingKind{e, e.Task(asked.Task)}, nil
	case asked.Task != nil:
		return newTaskKind(e, e.Task(asked.Task))
	}
	return newFormulaKind(e), nil
}

// work is what differs between kinds of problem, for one attempt.
type work interface {
	// step judges a line. It leaves the reply's progress
	// and solved to the attempt. If it fails, nothing has changed.
	step(ctx context.Context, text string, m mode) (Reply, error)
	read(text string) (*notation.Line, error)
	// nextHints returns the hints on what to do next, and plan the list of what remains.
	nextHints(ctx context.Context) ladder
	plan(ctx context.Context) message.Phrase
	next(ctx context.Context) Move
	progress() float64
	solved() bool
	// score leaves the cost of hints to the attempt.
	score(rule marking, given *giveaway) Score
	// explain gives the reasons for the latest reply in full, or nil if its message says it all.
	explain(reply Reply) message.Phrase
	// shown returns the file's formulas that the steps have shown.
	shown() []int
}
