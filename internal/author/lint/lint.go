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
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/review"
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
	l := &linter{path: path, source: newSource(data), exercises: map[uint64]*tutor.Exercise{}}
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
	source    source
	exercises map[uint64]*tutor.Exercise // by seed; nil for one that fails
	findings  []Finding
}

func (l *linter) run(ctx context.Context, data []byte, files fs.FS, seeds int) {
	file, err := spec.Parse(l.path, data, files)
	if err != nil {
		l.refused(review.Unreadable, err, nil)
		return
	}
	l.checkLaTeX(file)
	l.checkLanguages(file)
	if l.Problem, err = tutor.Compile(l.path, data, files); err != nil {
		l.refused(review.Unreadable, err, nil)
		return
	}
	exercises := l.draw(ctx, seeds)
	l.weigh(ctx, exercises)
	for _, e := range exercises {
		l.followHints(ctx, e)
	}
	l.checkVariety(exercises)
	for _, test := range file.Tests {
		l.play(ctx, test)
	}
}

// Seeds returns how many variants of a problem are checked when so many are asked for. Those that a task lists are all checked.
func Seeds(p *problem.Problem, asked int) int {
	switch {
	case !p.Varies():
		return 1
	case p.ListsVariants() && len(p.File.Givens) == 0:
		return len(p.File.Task.Variants) + 1
	}
	return asked
}

// draw returns the variants that work.
func (l *linter) draw(ctx context.Context, seeds int) []*tutor.Exercise {
	const hopeless = 2 // failures with no success, since each of them is slow
	seeds = Seeds(l.Problem, seeds)
	var exercises []*tutor.Exercise
	for seed := 0; seed < seeds && ctx.Err() == nil && (seed < hopeless || exercises != nil); seed++ {
		if e := l.exercise(ctx, uint64(seed)); e != nil {
			exercises = append(exercises, e)
		}
	}
	return exercises
}

// weigh reports the flaws that enough of the variants have.
func (l *linter) weigh(ctx context.Context, exercises []*tutor.Exercise) {
	type identity struct {
		pos     spec.Position
		message string
	}
	identify := func(f review.Flaw) identity { return identity{f.Pos, f.Message.In(message.English)} }
	flaws, variantsWith := make([][]review.Flaw, len(exercises)), map[identity]int{}
	for i, e := range exercises {
		flaws[i] = e.Flaws(ctx)
		for _, f := range flaws[i] {
			variantsWith[identify(f)]++
		}
	}
	for i, e := range exercises {
		for _, f := range flaws[i] {
			switch count := variantsWith[identify(f)]; {
			case f.Extent == review.SomeVariants && count >= len(exercises):
			case f.Extent == review.ThisVariant, f.Extent == review.SomeVariants:
				l.report(f.Severity, f.Check, f.Pos, f.Message, l.inSeed(e.Seed))
			case f.Extent == review.WholeProblem, count >= len(exercises), f.Extent == review.MostVariants && count > len(exercises)/2:
				l.report(f.Severity, f.Check, f.Pos, f.Message)
			}
		}
	}
}

// checkVariety finds givens that are meant to vary and come out the same for everyone.
func (l *linter) checkVariety(exercises []*tutor.Exercise) {
	const enough = 12 // for two equally likely variants to both turn up
	differs := func(e *tutor.Exercise) bool { return !slices.Equal(e.Point, exercises[0].Point) }
	if l.GivensVary() && len(exercises) >= enough && !l.ListsVariants() && !slices.ContainsFunc(exercises, differs) {
		l.report(review.Warning, review.OneVariant, l.File.Givens[0].Name.Pos, message.New("lint.one-variant").With("count", strconv.Itoa(len(exercises))))
	}
}

// exercise returns the variant for a seed. If there is none, it reports why and returns nil.
func (l *linter) exercise(ctx context.Context, seed uint64) *tutor.Exercise {
	e, tried := l.exercises[seed]
	if !tried {
		var err error
		if e, err = tutor.NewExercise(ctx, l.Problem, seed); err != nil {
			l.refused(review.Refusal(l.File), err, l.inSeed(seed))
		}
		l.exercises[seed] = e
	}
	return e
}

// refused reports the faults for which the engine turned the file down.
func (l *linter) refused(check review.Check, err error, note message.Phrase) {
	faults, ok := errors.AsType[spec.Faults](err)
	if !ok {
		faults = spec.Faults{{Message: message.Verbatim(err.Error())}}
	}
	for _, f := range faults {
		l.report(review.Fault, check, f.Pos, f.Message, note)
	}
}
