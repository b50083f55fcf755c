// Package tutor keeps a student's attempt: it has each line judged, words the reply,
// gives hints, and reckons progress and the score.
//
// An [Exercise] is one variant of a problem and may be shared between goroutines. An [Attempt] belongs
// to one student. It hands each line to the work of the problem's kind, which kind.go picks: step.go
// has the pipeline of a formula problem, and deriving.go calls package derive for a task. Replies are
// phrases, in no language yet. With the formulas c = a - b and s = c², and the givens a = 7 and b = 4:
//
//	line         verdict                     progress   score
//	c = a + b    incorrect: a sign           0          0
//	s = 11²      incorrect: follow-through   0          0.175
//	c = a - b    correct                     0.5        0.525
//	s = c² = 9   correct, and solved         1          1
//
// Progress counts only correct work. The score also pays for follow-through and for the answer: see score.go.
package tutor

import (
	"context"
	"errors"
	"io/fs"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/message"
)

// Compile reads a problem file. Its picture is looked for in files, which may be nil.
// The error is [spec.Faults].
func Compile(path string, data []byte, files fs.FS) (*problem.Problem, error) {
	file, err := spec.Parse(path, data, files)
	if err != nil {
		return nil, err
	}
	p, err := problem.Compile(file)
	if err != nil {
		return nil, err
	}
	if err := question.Check(p); err != nil {
		return nil, err
	}
	return p, nil
}

// CompileTask makes a problem of a task's line. The error is a [*notation.Error] or a [message.Message].
func CompileTask(ctx context.Context, line string) (*problem.Problem, error) {
	if _, err := task.Parse(line); err != nil {
		return nil, err
	}
	p, err := problem.Compile(spec.OfTask(line))
	if err == nil {
		_, err = p.Variant(ctx, 0)
	}
	if faults, ok := errors.AsType[spec.Faults](err); ok { // there is no file for them to name
		return nil, message.New("deriving.refused").WithPhrase("why", faults[0].Message)
	}
	return p, err
}

// An Exercise is a variant of a problem, ready for attempts.
type Exercise struct {
	*problem.Variant
	Model *judge.Model
	kind  kind

	hasTries bool
}

// NewExercise draws and solves the variant of a problem for a seed.
// The error is [spec.Faults] or that of the context.
func NewExercise(ctx context.Context, p *problem.Problem, seed uint64) (*Exercise, error) {
	return RedrawExercise(ctx, p, seed, "")
}

// RedrawExercise is [NewExercise] by way of [problem.Problem.Redraw].
func RedrawExercise(ctx context.Context, p *problem.Problem, seed uint64, draw string) (*Exercise, error) {
	v, err := p.Redraw(ctx, seed, draw)
	if err != nil {
		return nil, err
	}
	return ExerciseOf(ctx, v)
}

// ExerciseOf is [NewExercise] for a variant that has been drawn.
func ExerciseOf(ctx context.Context, v *problem.Variant) (_ *Exercise, err error) {
	e := &Exercise{Variant: v, Model: judge.NewModel(v), hasTries: len(v.File.Questions())+len(v.File.Choices()) > 0}
	if e.kind, err = newKind(ctx, e); err != nil {
		return nil, err
	}
	return e, nil
}

// As returns the exercise of a variant that has the same [problem.Variant.Key]. The two share all their plans and tables.
func (e *Exercise) As(twin *problem.Variant) *Exercise {
	same := *e
	same.Variant = e.Variant.As(twin)
	return &same
}

// Start begins an attempt.
func (e *Exercise) Start() *Attempt {
	attempt, _ := e.StartBy(defaultMethod) // it refuses no problem
	return attempt
}

// Traced reports whether steps earn the file's formulas, so that those can be drawn and amended.
func (e *Exercise) Traced() bool { return e.kind.traced() }

// Flaws returns what the author should look at in this variant.
func (e *Exercise) Flaws(ctx context.Context) []review.Flaw { return e.kind.flaws(ctx) }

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
