// Package labelled reads files of steps that carry the results expected of them.
//
// NAME.cases belongs to the problem NAME.yaml beside it. A line "== each" starts a
// section in which every step is the first of a fresh attempt, and "== attempt" one
// whose steps make one attempt. A step is written as in a problem's saved tests.
package labelled

import (
	"fmt"
	"io/fs"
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
		set := Set{Path: path}
		if set.Problem, err = fs.ReadFile(files, set.ProblemPath()); err != nil {
			return err
		}
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		if set.Tests, err = parse(string(text)); err != nil {
			return fmt.Errorf("%s:%w", path, err)
		}
		sets = append(sets, set)
		return nil
	})
	return sets, err
}

func parse(text string) ([]spec.Test, error) {
	var tests []spec.Test
	for i, line := range strings.Split(text, "\n") {
		pos := spec.Position{Line: i + 1, Column: 1}
		if title, ok := strings.CutPrefix(line, "== "); ok {
			tests = append(tests, spec.Test{Pos: pos, Name: title, Each: strings.HasPrefix(title, "each")})
			continue
		}
		if strings.TrimSpace(line) == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if tests == nil {
			return nil, fmt.Errorf(`%d: a step comes before any "== each" or "== attempt"`, pos.Line)
		}
		step, err := spec.ParseExpectation(line)
		if err != nil {
			return nil, fmt.Errorf("%d: %w", pos.Line, err)
		}
		step.Step.Pos = pos
		last := &tests[len(tests)-1]
		last.Steps = append(last.Steps, step)
	}
	return tests, nil
}
