// Package labelled reads files of steps that carry the results expected of them.
//
// NAME.cases belongs to the problem NAME.yaml beside it. A line "== each" starts a
// section in which every step is the first of a fresh attempt, and "== attempt" one
// whose steps make one attempt. After "== task LINE" the sections are on that task, and
// need no problem file. A step is written as in a problem's saved tests.
package labelled

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/spec"
)

// A Set is a problem file with its labelled steps.
type Set struct {
	Path    string // of the .cases file
	Problem []byte
	Tests   []spec.Test
}

// ProblemPath returns the path of the set's problem file.
func (s *Set) ProblemPath() string { return strings.TrimSuffix(s.Path, ".cases") + ".yaml" }

// Read returns every set in a tree of files.
func Read(files fs.FS) ([]Set, error) {
	var sets []Set
	err := fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".cases") {
			return err
		}
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		found, err := parse(path, string(text))
		if err != nil {
			return fmt.Errorf("%s:%w", path, err)
		}
		for _, set := range found {
			if set.Problem == nil {
				if set.Problem, err = fs.ReadFile(files, set.ProblemPath()); err != nil {
					return err
				}
			}
			sets = append(sets, set)
		}
		return nil
	})
	return sets, err
}

func parse(path, text string) ([]Set, error) {
	sets := []Set{{Path: path}}
	for i, line := range strings.Split(text, "\n") {
		pos, set := spec.Position{Line: i + 1, Column: 1}, &sets[len(sets)-1]
		title, isHeading := strings.CutPrefix(line, "== ")
		switch task, isTask := strings.CutPrefix(title, "task "); {
		case isHeading && isTask:
			sets = append(sets, Set{Path: path, Problem: []byte("task: " + strconv.Quote(task))})
		case isHeading:
			set.Tests = append(set.Tests, spec.Test{Pos: pos, Name: title, Each: strings.HasPrefix(title, "each")})
		case strings.TrimSpace(line) == "" || strings.HasPrefix(line, "#"):
		case set.Tests == nil:
			return nil, fmt.Errorf(`%d: a step comes before any "== each" or "== attempt"`, pos.Line)
		default:
			step, err := spec.ParseExpectation(line)
			if err != nil {
				return nil, fmt.Errorf("%d: %w", pos.Line, err)
			}
			step.Step.Pos = pos
			last := &set.Tests[len(set.Tests)-1]
			last.Steps = append(last.Steps, step)
		}
	}
	return slices.DeleteFunc(sets, func(set Set) bool { return set.Tests == nil }), nil
}
