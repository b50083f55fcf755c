package tutor

import "github.com/steptrace/steptrace/internal/engine/notation"

// A Reader previews the lines of an attempt whose verdicts are secret, and judges none.
// The attempt's own preview would tell: it fills in the blanks that are right, and knows
// x_1 only after a true equation in x. A reader serves one goroutine at a time.
type Reader struct{ lines lineReader }

// A lineReader reads a line. One that is kept may define a name for those after it.
type lineReader func(text string, keep bool) (*notation.Line, error)

// NewReader returns a reader that has had no lines.
func (e *Exercise) NewReader() *Reader { return &Reader{e.kind.reader()} }

// NeedsNoVerdicts reports whether a reader previews every line just as an attempt would, as it does a task's.
func (e *Exercise) NeedsNoVerdicts() bool {
	_, isTask := e.kind.(*taskKind)
	return isTask
}

// Preview reads a line as if it were the next.
func (r *Reader) Preview(text string) Preview { return previewOf(r.lines(text, false)) }

// Add reads the next line, and learns any name that it defines.
func (r *Reader) Add(text string) Preview { return previewOf(r.lines(text, true)) }
