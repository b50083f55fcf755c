package tutor

import "github.com/steptrace/steptrace/internal/engine/notation"

// A Reader previews the lines of an attempt whose verdicts are secret, and judges none.
// The attempt's own preview would tell: it fills in the blanks that are right, and knows
// x_1 only after a true equation in x. A reader never changes, so goroutines may share it.
type Reader struct{ lines lineReader }

// A lineReader reads a line. If that changes how later ones read, as by defining a name, it also returns their reader.
type lineReader func(text string) (_ *notation.Line, next lineReader, _ error)

// eachAlone returns the reader of lines that read the same whatever came before.
func eachAlone(read func(text string) (*notation.Line, error)) lineReader {
	return func(text string) (*notation.Line, lineReader, error) {
		line, err := read(text)
		return line, nil, err
	}
}

// NewReader returns a reader that has had no lines.
func (e *Exercise) NewReader() Reader { return Reader{e.kind.reader()} }

// NeedsNoVerdicts reports whether a reader previews every line just as an attempt would, as it does a task's.
func (e *Exercise) NeedsNoVerdicts() bool {
	_, isTask := e.kind.(*taskKind)
	return isTask
}

// Preview reads a line as if it were the next.
func (r Reader) Preview(text string) Preview {
	p, _ := r.Read(text)
	return p
}

// Read is Preview that also returns the reader of the line after, which knows any name that this one defines.
func (r Reader) Read(text string) (Preview, Reader) {
	line, next, err := r.lines(text)
	if next != nil {
		r.lines = next
	}
	return previewOf(line, err), r
}
