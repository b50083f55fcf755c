// Package grade marks the working that a class has handed in.
//
// A problem and the paths of text files go in, and a [Mark] for each file comes out, in the
// same order. A file gets the score that "steptrace check" gives it, however many are marked
// at once, and one that cannot be marked says why and disturbs no other.
package grade

import (
	"context"
	"errors"
	"runtime"
	"strconv"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/steps"
)

// A Mark is what one file has earned.
type Mark struct {
	Paper
	// Fault says why the file could not be marked. The fields below are then empty.
	Fault message.Phrase

	Seed     uint64
	Verdicts [verdict.Correct + 1]int // how many steps got each
	Hints    int
	Progress float64
	Solved   bool
	Score    tutor.Score
}

// Steps returns how many steps the file has.
func (m *Mark) Steps() (n int) {
	for _, count := range m.Verdicts {
		n += count
	}
	return n
}

// All marks papers in parallel. One that names no variant in a comment, such as "# seed: 7",
// gets that of seed. After each paper, report is told how many are done, by one goroutine at a time.
// All fails if that seed has no variant, or if the context is cancelled.
func All(ctx context.Context, p *problem.Problem, seed uint64, papers []Paper, lang message.Language, report func(done int)) ([]Mark, error) {
	const keptVariants = 64
	variants, err := lru.New[uint64, *tutor.Exercise](keptVariants)
	if err != nil {
		return nil, err
	}
	m := marker{p, seed, lang, variants}
	if _, err := m.variant(ctx, seed); err != nil {
		return nil, err
	}

	marks := make([]Mark, len(papers))
	var workers errgroup.Group
	var reporting sync.Mutex
	done := 0
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, paper := range papers {
		workers.Go(func() error {
			mark, err := m.mark(ctx, paper)
			if err != nil {
				fault, ok := errors.AsType[phrasedError](err)
				if !ok {
					return err
				}
				mark = Mark{Paper: paper, Fault: fault}
			}
			marks[i] = mark
			reporting.Lock()
			defer reporting.Unlock()
			done++
			report(done)
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	return marks, nil
}

type phrasedError interface {
	error
	message.Phrase
}

type marker struct {
	problem  *problem.Problem
	seed     uint64
	lang     message.Language // helps to tell the encoding of a file
	variants *lru.Cache[uint64, *tutor.Exercise]
}

func (m marker) variant(ctx context.Context, seed uint64) (*tutor.Exercise, error) {
	if exercise, ok := m.variants.Get(seed); ok {
		return exercise, nil
	}
	exercise, err := tutor.NewExercise(ctx, m.problem, seed)
	if err == nil {
		m.variants.Add(seed, exercise)
	}
	return exercise, err
}

func (m marker) mark(ctx context.Context, paper Paper) (Mark, error) {
	if err := ctx.Err(); err != nil {
		return Mark{}, err
	}
	lines, seed, err := read(paper.Path, m.seed, m.lang)
	if err != nil {
		return Mark{}, err
	}
	exercise, err := m.variant(ctx, seed)
	if err != nil {
		return Mark{}, err
	}
	mark, attempt := Mark{Paper: paper, Seed: seed}, exercise.Start()
	for _, line := range lines {
		if err := mark.play(ctx, attempt, line); err != nil {
			return Mark{}, err
		}
	}
	// Whoever wrote a paper saw no verdicts.
	mark.Progress, mark.Solved, mark.Score = attempt.Progress(), attempt.Solved(), attempt.ScoreBy(tutor.Marking{Rule: exercise.File.Scoring, Exam: true})
	return mark, nil
}

// play gives a line to the attempt, and counts it.
func (m *Mark) play(ctx context.Context, attempt *tutor.Attempt, line string) error {
	switch line {
	case tutor.AskPlan:
		m.Hints++
		attempt.Plan()
		return nil
	case tutor.AskHint:
		m.Hints++
		_, err := attempt.Hint(ctx)
		return err
	}
	reply, err := attempt.Step(ctx, line)
	m.Verdicts[reply.Verdict]++
	return err
}

// read returns the lines of a file, and the seed that it names first, or else the usual one.
func read(path string, usual uint64, lang message.Language) (lines []string, seed uint64, err error) {
	seed, named := usual, false
	refuse := func(why message.Message) error { return why.With("path", path) }
	for line, err := range steps.File(path, lang) {
		switch {
		case err != nil:
			return nil, 0, err
		case !named && line.Seed() != "":
			if seed, err = strconv.ParseUint(line.Seed(), 10, 64); err != nil {
				return nil, 0, refuse(message.New("grade.seed").With("line", strconv.Itoa(line.Number)))
			}
			named = true
		case line.IsComment():
		case len(lines) == tutor.MaxSteps:
			return nil, 0, refuse(message.New("grade.too-long").With("limit", strconv.Itoa(tutor.MaxSteps)))
		default:
			lines = append(lines, line.Text)
		}
	}
	return lines, seed, nil
}
