package cli

import (
	"context"
	"iter"
	"os"

	"github.com/steptrace/steptrace/internal/steps"
)

// standardInput is the path that stands for it.
const standardInput = "-"

// readLines yields the lines of a file, or of standard input.
func (a *app) readLines(path string) iter.Seq2[steps.Line, error] {
	if path == standardInput {
		return steps.Lines(a.stdin, a.lang)
	}
	return steps.File(path, a.lang)
}

// readSteps is readLines without the comments.
func (a *app) readSteps(path string) iter.Seq2[steps.Line, error] {
	return func(yield func(steps.Line, error) bool) {
		for line, err := range a.readLines(path) {
			if !line.IsComment() && !yield(line, err) {
				return
			}
		}
	}
}

// An interruptible is a file whose Read gives up when the context is cancelled,
// so that Ctrl-C ends a command that waits for input.
type interruptible struct {
	*os.File
	ctx context.Context
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	data := make([]byte, len(p)) // an abandoned read must not write to p
	done := make(chan error, 1)
	go func() {
		n, err := r.File.Read(data)
		data = data[:n]
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, data), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
