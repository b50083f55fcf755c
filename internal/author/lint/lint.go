// Package lint finds what would hurt a class in a problem file, before the class does.
//
// A file goes in, and findings come out: each with its place, its severity and its cure,
// in no language yet. Every check uses the engine as a student's attempt would, and the
// same file and seeds always get the same findings.
package lint

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// DefaultSeeds is how many variants are enough for a look while a file is being written.
const DefaultSeeds = 20

// File checks the problem file at path, whose content is data, in the variants of seeds
// 0 to seeds-1. Its picture is looked for in files, which may be nil.
// The findings are in order of place. It fails only if the context is cancelled.
func File(ctx context.Context, path string, data []byte, files fs.FS, seeds int) ([]Finding, error) {
	l := &linter{path: path, exercises: map[uint64]*tutor.Exercise{}}
	l.run(ctx, data, files, max(seeds, 1))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	slices.SortStableFunc(l.findings, func(a, b Finding) int {
		return cmp.Or(a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
	return l.findings, nil
}

type linter struct {
	*problem.Problem
	path      string
	exercises map[uint64]*tutor.Exercise // by seed; nil for one that fails
	findings  []Finding
}

func (l *linter) run(ctx context.Context, data []byte, files fs.FS, seeds int) {
	var err error
	if l.Problem, err = tutor.Compile(l.path, data, files); err != nil {
		l.refused(Unreadable, err, nil)
		return
	}
	if !l.Varies() {
		seeds = 1
	}
	for seed := range uint64(seeds) {
		l.exercise(ctx, seed)
	}
	for _, test := range l.File.Tests {
		l.play(ctx, test)
	}
}

// exercise returns the variant for a seed. If there is none, it reports why and returns nil.
func (l *linter) exercise(ctx context.Context, seed uint64) *tutor.Exercise {
	e, tried := l.exercises[seed]
	if !tried {
		var err error
		if e, err = tutor.NewExercise(ctx, l.Problem, seed); err != nil {
			l.refused(Unsolvable, err, l.inSeed(seed))
		}
		l.exercises[seed] = e
	}
	return e
}

// refused reports the faults for which the engine turned the file down.
func (l *linter) refused(check Check, err error, note message.Phrase) {
	faults, ok := errors.AsType[spec.Faults](err)
	if !ok {
		faults = spec.Faults{{Message: message.Verbatim(err.Error())}}
	}
	for _, f := range faults {
		l.report(Fault, check, f.Pos, f.Message, note)
	}
}
