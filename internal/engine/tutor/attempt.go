package tutor

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// MaxSteps is the most lines that one attempt takes.
const MaxSteps = 2_000

// The codes that the tutor adds to those of the judge.
const (
	TooManySteps verdict.Code = "too-many-steps" // the line is past MaxSteps
	Allowed      verdict.Code = "allowed"        // the line counts by [Attempt.Allow]
)

// An Attempt is one student's work on an exercise. It serves one goroutine at a time.
// The same calls in the same order always give the same replies, so an attempt is stored as its lines.
type Attempt struct {
	exercise *Exercise
	work     work
	steps    int
	help     help
	misses   misses
	tries    tryLog
	past     *past // nil until it is scored with a history
}

// A mode is how a line is to be judged.
type mode uint8

const (
	ordinary mode = iota
	replayed      // its reply will not be read
	allowed       // it counts anyway: a teacher has allowed it, or it is under dispute
)

// A Reply is what the tutor says to one line.
type Reply struct {
	Verdict  verdict.Verdict
	Code     verdict.Code
	Formulas []string // the IDs of those that the line shows; never nil
	Rules    []string // the IDs of its moves; nil unless it is a line of a task
	Part     string   // the label of the part that it went to, where parts are worked apart
	Progress float64
	Score    float64
	Solved   bool
	Message  message.Phrase // plain text, in which an author's words may hold $LaTeX$
	Span     notation.Span  // of the line, where it is at fault; empty if nowhere in particular
	Line     *notation.Line // as it was read; nil if it could not be
	Rulings  []judge.Ruling // the reasons in full, for an author
	Letters  []judge.Letter // the student's own, which this line took for something
	Law      string         // the ID of the standard law that it states, if any

	carriesOn bool // it is wrong only through an earlier error
	finds     bool // it gives the student a value that they lacked

	tries  []try       // not nil for a line of a choice, a single answer or blanks
	strays []strayTry  // at the answers of other parts
	mended bool        // the earlier results that it uses are right
	states []statement // of a line in a part that has results
	bare   bool        // there is no working on the page behind them
}

// Shows returns the IDs of the line's formulas or moves. It is never nil.
func (r *Reply) Shows() []string { return append(slices.Clip(r.Formulas), r.Rules...) }

// LaTeX returns the line as it was read, or "" if it could not be.
func (r *Reply) LaTeX() string {
	if r.Line == nil {
		return ""
	}
	return notation.LaTeX(r.Line)
}

// Step judges one line. It fails only if the context is cancelled, and the attempt is then as it was.
func (a *Attempt) Step(ctx context.Context, text string) (Reply, error) {
	return a.step(ctx, text, ordinary)
}

// Allow is Step for a line that counts whatever the engine thinks of it, as a disputed
// one does. Unless it is correct anyway, it earns the one formula that it best stands in for.
func (a *Attempt) Allow(ctx context.Context, text string) (Reply, error) {
	return a.step(ctx, text, allowed)
}

// Replay leaves the attempt as Step would, but spends nothing on explaining the line.
func (a *Attempt) Replay(ctx context.Context, text string) error {
	_, err := a.take(ctx, text, replayed)
	return err
}

func (a *Attempt) step(ctx context.Context, text string, m mode) (Reply, error) {
	reply, err := a.take(ctx, text, m)
	if err != nil {
		return Reply{}, err
	}
	reply.Progress, reply.Score, reply.Solved = a.Progress(), a.value(), a.Solved()
	return reply, nil
}

// take judges a line if the attempt has room for it. The reply has no progress yet.
func (a *Attempt) take(ctx context.Context, text string, m mode) (Reply, error) {
	if a.steps >= MaxSteps {
		return Reply{Code: TooManySteps, Formulas: []string{}, Message: message.New("step.too-many").With("limit", strconv.Itoa(MaxSteps))}, nil
	}
	reply, err := a.work.step(ctx, text, m)
	if err == nil {
		a.steps++
		if a.tries.note(&reply); reply.tries == nil {
			a.misses.note(text, &reply, a.work)
		}
	}
	return reply, err
}

// Progress returns the largest share of any solution that the steps have shown.
func (a *Attempt) Progress() float64 { return a.work.progress() }

// Solved reports whether everything that the problem asks for has been stated.
func (a *Attempt) Solved() bool { return a.work.solved() }

// Shown returns the file's formulas that the steps have shown, oldest first.
func (a *Attempt) Shown() []int { return a.work.shown() }

// Explain tells an author why the latest step got its verdict. It shows values
// and formulas, so it is not for students.
func (a *Attempt) Explain(reply Reply) message.Phrase {
	if why := a.work.explain(reply); why != nil {
		return why
	}
	return reply.Message
}

// A Preview is how a line would be read, or why it cannot be.
type Preview struct {
	Line    *notation.Line // nil if it cannot be read
	LaTeX   string
	Message message.Phrase // nil if the line can be read
	Span    notation.Span  // that the message is about
}

// Preview reads a line without judging it. It takes the most ordinary reading rather
// than the one that makes the line true, which would give the verdict away.
func (a *Attempt) Preview(text string) Preview { return previewOf(a.work.read(text)) }

func previewOf(line *notation.Line, err error) Preview {
	if bad, ok := errors.AsType[*notation.Error](err); ok {
		return Preview{Message: atColumn(bad.Span, bad.Message), Span: bad.Span}
	}
	return Preview{Line: line, LaTeX: notation.LaTeX(line)}
}
