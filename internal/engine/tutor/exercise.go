// Package tutor keeps a student's attempt: it has each line judged, words the reply,
// gives hints, and reckons progress and the score.
//
// An [Exercise] is one variant of a problem and may be shared between goroutines.
// An [Attempt] belongs to one student. Replies are phrases, in no language yet.
package tutor

import (
	"context"
	"io/fs"

	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/trace"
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

// An Exercise is a variant of a problem, ready for attempts.
type Exercise struct {
	*judge.Model
	// Question is nil unless the problem asks for answers alone.
	Question *question.Question

	tracer    *trace.Tracer
	diagnoser *diagnose.Diagnoser
	baselines baselines
}

// NewExercise draws and solves the variant of a problem for a seed.
// The error is [spec.Faults] or that of the context.
func NewExercise(ctx context.Context, p *problem.Problem, seed uint64) (*Exercise, error) {
	v, err := p.Variant(ctx, seed)
	if err != nil {
		return nil, err
	}
	m := judge.NewModel(v)
	tracer := trace.New(m)
	e := &Exercise{Model: m, tracer: tracer, diagnoser: diagnose.New(tracer), baselines: newBaselines(m)}
	if p.File.Question != nil {
		if e.Question, err = question.New(ctx, v); err != nil {
			return nil, err
		}
	}
	return e, nil
}

// Start begins an attempt.
func (e *Exercise) Start() *Attempt { return e.startWith(e.tracer) }

// startWith begins an attempt whose true steps another method traces.
func (e *Exercise) startWith(method judge.Method) *Attempt {
	if e.Question != nil {
		return &Attempt{exercise: e, work: &answering{e, e.Question.Start()}}
	}
	return &Attempt{exercise: e, work: &working{Exercise: e, notes: judge.NewNotebook(e.Model, method)}}
}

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
