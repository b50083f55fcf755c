package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/author/blackboard"
	"github.com/steptrace/steptrace/internal/author/lint"
	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
)

func (a *app) blackboardCommand() *cobra.Command {
	var vary bool
	cmd := &cobra.Command{
		Use:     "blackboard TEXT [FILE]",
		Short:   a.text("blackboard.short"),
		Long:    a.text("blackboard.long"),
		Example: "  steptrace blackboard slope.txt\n  steptrace blackboard --vary slope.txt mechanics/slope.yaml",
		Args:    takes(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			text := args[0]
			result, err := readBlackboard(cmd.Context(), text, a.stdin, blackboard.Options{Language: a.lang, Vary: vary})
			if err != nil {
				return err
			}
			for _, f := range findingsOf(text, result) {
				fmt.Fprintf(a.stderr, "%s:%d: %s: %s\n", printable(text), f.Pos.Line, f.Severity.In(a.lang), printable(f.Message.In(a.lang)))
			}
			if result.Form == nil {
				return exitNo
			}
			stem := strings.TrimSuffix(text, filepath.Ext(text))
			if path := argumentOr(args, 1, stem); path != standardInput {
				return a.createProblem(problemPath(path, filepath.Base(stem)), result.Form.Source(), nil)
			}
			_, err = a.stdout.Write(result.Form.Source())
			return err
		},
	}
	cmd.Flags().BoolVar(&vary, "vary", false, a.text("blackboard.flag-vary"))
	return cmd
}

// problemKey starts a line of a problem file, which may be named .txt too, and of no blackboard.
var problemKey = lazyregexp.New(`(?m)(?:^|[{,]\s*)"?(?:quantities|formulas|task|parts|fill|choice)"?\s*:|^answer:|"answer"\s*:`)

func isBlackboard(path string) bool {
	if !strings.EqualFold(filepath.Ext(path), ".txt") {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, spec.MaxBytes))
	return err == nil && !problemKey.MatchString(charset.Unicode(head).Decode(head))
}

// readBlackboard reads the file at a path, or for "-" the stream.
func readBlackboard(ctx context.Context, path string, stream io.Reader, opts blackboard.Options) (blackboard.Result, error) {
	if path != standardInput {
		file, err := os.Open(path)
		if err != nil {
			return blackboard.Result{}, load.Unreadable(path, err)
		}
		defer file.Close()
		stream = file
	}
	result, err := blackboard.Read(ctx, stream, opts)
	if _, refused := errors.AsType[message.Message](err); refused {
		err = load.InFile(path, err)
	} else if err != nil && ctx.Err() == nil {
		err = load.Unreadable(path, err)
	}
	return result, err
}

func findingsOf(path string, result blackboard.Result) (findings []lint.Finding) {
	for _, n := range result.Notes {
		findings = append(findings, lint.Finding{Path: path, Pos: spec.Position{Line: max(n.Line, 1), Column: 1}, Severity: n.Severity, Check: "blackboard", Message: n.Message})
	}
	return findings
}

// loadProblem is [load.Problem], which takes a blackboard too.
func loadProblem(ctx context.Context, pathOrName string) (*problem.Problem, error) {
	if !isBlackboard(pathOrName) {
		return load.Problem(pathOrName)
	}
	result, err := readBlackboard(ctx, pathOrName, nil, blackboard.Options{})
	if err != nil {
		return nil, err
	}
	if result.Form != nil {
		return tutor.Compile(pathOrName, result.Form.Source(), nil)
	}
	var faults spec.Faults
	for _, f := range findingsOf(pathOrName, result) {
		faults = append(faults, spec.Fault{Path: f.Path, Pos: f.Pos, Message: f.Message})
	}
	return nil, faults
}
