package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/steptrace/steptrace/internal/author/blackboard"
	"github.com/steptrace/steptrace/internal/author/lint"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/problems"
)

const mostSeeds = 10_000

func (a *app) lintCommand() *cobra.Command {
	var seeds int
	var strict, asJSON bool
	cmd := &cobra.Command{
		Use:     "lint PATH...",
		Short:   a.text("lint.short"),
		Long:    a.text("lint.long"),
		Example: "  steptrace lint braking.yaml\n  steptrace lint --seeds 200 --strict problems",
		Args:    takes(1, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			if seeds < 1 || seeds > mostSeeds {
				return wrongCall(cmd, message.New("lint.bad-seeds").With("most", strconv.Itoa(mostSeeds)))
			}
			var paths []string
			for _, arg := range args {
				found, err := lintPaths(arg)
				if err != nil {
					return err
				}
				paths = append(paths, found...)
			}
			return a.lint(cmd.Context(), paths, seeds, strict, asJSON)
		},
	}
	cmd.Flags().IntVar(&seeds, "seeds", lint.DefaultSeeds, a.text("lint.flag-seeds"))
	cmd.Flags().BoolVar(&strict, "strict", false, a.text("lint.flag-strict"))
	cmd.Flags().BoolVar(&asJSON, "json", false, a.text("lint.flag-json"))
	return cmd
}

// lintPaths returns a path itself, or the problem files in and below it if it is a folder.
func lintPaths(root string) ([]string, error) {
	if info, _ := os.Stat(root); info == nil || !info.IsDir() { // a missing file is reported in its turn
		return []string{root}, nil
	}
	var paths []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		switch {
		case err != nil:
			return load.Unreadable(path, err)
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && load.IsProblemFile(name):
			paths = append(paths, path)
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = message.New("lint.no-files").With("path", root)
	}
	return paths, err
}

type lintResult struct {
	findings []lint.Finding
	err      error
}

// lint checks files in parallel, and reports on them in order as they are done.
func (a *app) lint(ctx context.Context, paths []string, seeds int, strict, asJSON bool) error {
	results := make([]chan lintResult, len(paths))
	for i := range results {
		results[i] = make(chan lintResult, 1)
	}
	go func() {
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for i, path := range paths {
			workers.Go(func() error {
				findings, err := lintFile(ctx, path, seeds)
				results[i] <- lintResult{findings, err}
				return nil
			})
		}
	}()
	count, checked := map[review.Severity]int{}, 0
	for _, done := range results {
		result := <-done
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case result.err != nil:
			a.complain(result.err)
			continue
		}
		checked++
		for _, f := range result.findings {
			count[f.Severity]++
			if err := a.printFinding(f, asJSON); err != nil {
				return err
			}
		}
	}
	if !asJSON && checked > 0 {
		fmt.Fprintln(a.stderr, message.New("lint.summary").With("files", strconv.Itoa(checked)).
			With("faults", strconv.Itoa(count[review.Fault])).With("warnings", strconv.Itoa(count[review.Warning])).In(a.lang))
	}
	switch {
	case checked < len(paths):
		return exitTrouble
	case count[review.Fault] > 0, strict && count[review.Warning] > 0:
		return exitNo
	}
	return nil
}

// lintFile checks the file at a path or, if there is none, the bank's problem of that name.
func lintFile(ctx context.Context, path string, seeds int) ([]lint.Finding, error) {
	if isBlackboard(path) {
		result, err := readBlackboard(ctx, path, nil, blackboard.Options{})
		return findingsOf(path, result), err
	}
	file, err := os.Open(path)
	if err != nil {
		if source, err := load.Source(path); err == nil {
			return lint.File(ctx, path+".yaml", source, problems.FS, seeds)
		}
		return nil, load.Unreadable(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, spec.MaxBytes+1))
	if err != nil {
		return nil, load.Unreadable(path, err)
	}
	return lint.File(ctx, path, data, os.DirFS(filepath.Dir(path)), seeds)
}

func (a *app) printFinding(f lint.Finding, asJSON bool) error {
	if asJSON {
		out := json.NewEncoder(a.stdout)
		out.SetEscapeHTML(false)
		return out.Encode(struct {
			File     string          `json:"file"`
			Line     int             `json:"line"`
			Column   int             `json:"column"`
			Severity review.Severity `json:"severity"`
			Check    review.Check    `json:"check"`
			Message  string          `json:"message"`
		}{f.Path, f.Pos.Line, f.Pos.Column, f.Severity, f.Check, f.Message.In(a.lang)})
	}
	colours, colour := a.palette(a.stdout), yellow
	if f.Severity == review.Fault {
		colour = red
	}
	_, err := fmt.Fprintf(a.stdout, "%s:%d:%d: %s: %s %s\n", printable(f.Path), f.Pos.Line, f.Pos.Column,
		colours.paint(colour, f.Severity.In(a.lang)), printable(f.Message.In(a.lang)), colours.paint(faint, "["+string(f.Check)+"]"))
	return err
}
