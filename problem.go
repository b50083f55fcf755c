package steptrace

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
)

// A Problem is a problem file, checked and solved. Goroutines may share it.
type Problem struct {
	compiled *problem.Problem
	variants *lru.Cache[uint64, *tutor.Exercise]
}

// Load reads the problem file at a path or, if there is none, the built-in problem of
// that name. If the file is faulty the error is [Faults].
func Load(pathOrName string) (*Problem, error) { return newProblem(load.Problem(pathOrName)) }

// LoadFS reads a problem file, and its picture, from a file system. If the file is faulty the error is [Faults].
func LoadFS(files fs.FS, name string) (*Problem, error) { return newProblem(load.FS(files, name)) }

// Parse reads a problem from the text of its file. The name is used in errors, which are [Faults].
func Parse(name string, data []byte) (*Problem, error) {
	return newProblem(tutor.Compile(name, data, nil))
}

// Task makes a problem of one line, such as "solve 3(x - 2) = 5x + 4". If it cannot be read
// or set, the error is [Faults], whose path is "task" and whose column is in the line.
func Task(line string) (*Problem, error) {
	file := spec.OfTask(line)
	file.Path = "task"
	return newProblem(problem.Compile(file))
}

// newProblem draws the first variant, so that a problem with no solution fails when it is loaded.
func newProblem(compiled *problem.Problem, err error) (*Problem, error) {
	const variantsKept = 256
	if err != nil {
		return nil, publicError(err)
	}
	p := &Problem{compiled: compiled}
	if p.variants, err = lru.New[uint64, *tutor.Exercise](variantsKept); err != nil {
		return nil, err
	}
	if _, err := p.variant(context.Background(), 0); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Problem) variant(ctx context.Context, seed uint64) (*tutor.Exercise, error) {
	if !p.compiled.Varies() {
		seed = 0
	}
	if e, ok := p.variants.Get(seed); ok {
		return e, nil
	}
	e, err := tutor.NewExercise(ctx, p.compiled, seed)
	if err != nil {
		return nil, publicError(err)
	}
	p.variants.Add(seed, e)
	return e, nil
}

// Options say how an attempt begins. The zero Options are the first variant, in English.
type Options struct {
	// Seed picks the variant, if the problem's givens vary.
	Seed uint64
	// Language is a tag or a locale, such as "ru" or "ru_RU.UTF-8". English stands in for one that the tutor lacks.
	Language string
}

// Start begins an attempt. It fails with [Faults] if the seed's variant has no solution, or with the context's error.
func (p *Problem) Start(ctx context.Context, opts Options) (*Attempt, error) {
	e, err := p.variant(ctx, opts.Seed)
	if err != nil {
		return nil, err
	}
	lang, _ := message.ParseLanguage(opts.Language)
	return &Attempt{exercise: e, attempt: e.Start(), lang: lang}, nil
}

// A Fault is something wrong at one place in a problem file.
type Fault struct {
	Path         string
	Line, Column int    // from 1; columns count characters
	Message      string // what is wrong and how to mend it, in English
}

// Faults is all that is wrong with a problem file.
type Faults []Fault

// Error gives each fault on a line of its own, as "file:line:column: message".
func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, f := range faults {
		lines[i] = fmt.Sprintf("%s:%d:%d: %s", f.Path, f.Line, f.Column, f.Message)
	}
	return strings.Join(lines, "\n")
}

// publicError turns the faults of a file into [Faults], and leaves any other error as it is.
func publicError(err error) error {
	found, ok := errors.AsType[spec.Faults](err)
	if !ok {
		return err
	}
	faults := make(Faults, len(found))
	for i, f := range found {
		faults[i] = Fault{f.Path, max(f.Pos.Line, 1), max(f.Pos.Column, 1), f.Message.In(message.English)}
	}
	return faults
}
