package cli

import (
	"errors"
	"io"
	"iter"
	"os"

	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/steps"
)

// standardInput is the path that stands for it.
const standardInput = "-"

// readSteps yields the steps and requests for hints in a file, or in standard input.
func (a *app) readSteps(path string) iter.Seq2[steps.Line, error] {
	return func(yield func(steps.Line, error) bool) {
		var source io.Reader = a.stdin
		if path != standardInput {
			file, err := os.Open(path)
			if err != nil {
				yield(steps.Line{}, load.Unreadable(path, err))
				return
			}
			defer file.Close()
			source = file
		}
		for line, err := range steps.Lines(source) {
			if why, ok := errors.AsType[message.Message](err); ok {
				err = message.New("cli.in-file").With("path", path).WithPhrase("why", why)
			} else if err != nil {
				err = load.Unreadable(path, err)
			}
			if !line.IsComment() && !yield(line, err) {
				return
			}
		}
	}
}
