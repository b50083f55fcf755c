package tutor

// A Reader previews the lines of an attempt whose verdicts are secret, and judges none.
// The attempt's own preview would tell: it fills in the blanks that are right, and knows
// x_1 only after a true equation in x. A reader serves one goroutine at a time.
type Reader struct{ work work }

// NewReader returns a reader that has had no lines.
func (e *Exercise) NewReader() *Reader {
	r := &Reader{e.Start().work}
	if w, ok := r.work.(*working); ok {
		w.notes.NumberAllRoots()
	}
	return r
}

// Preview reads a line as if it were the next.
func (r *Reader) Preview(text string) Preview { return previewOf(r.work.read(text)) }

// Add reads the next line, and learns any name that it defines.
func (r *Reader) Add(text string) Preview {
	line, err := r.work.read(text)
	if w, ok := r.work.(*working); ok && err == nil && line.Let != nil {
		w.notes.Define(line)
	}
	return previewOf(line, err)
}
