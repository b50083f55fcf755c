package stated

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Plan returns the tutor's own lines, from the student's last useful one. A new letter comes
// with "let", as a problem requires. One that the problem has for a quantity is written out instead.
func (w *Work) Plan(ctx context.Context) (lines []derive.Worked) {
	taken := map[string]*term.Term{}
	writtenOut := func(t *term.Term) *term.Term {
		if t.Op != term.Symbol {
			return nil
		}
		return taken[t.Name]
	}
	for _, line := range w.derivation.Plan(ctx) {
		line.Line = line.Line.Rewrite(writtenOut)
		line.Text = line.Line.String()
		switch letter := w.defines(line.Line); {
		case letter == "":
		case w.model.Vocabulary.Lookup(letter) != nil:
			taken[letter] = line.Line.Args[1]
			continue
		default:
			line.Text = "let " + line.Text
		}
		lines = append(lines, line)
	}
	return lines
}

// defines returns the new letter that a line gives a meaning, or "".
func (w *Work) defines(line *term.Term) string {
	if line.Op != term.Equal || line.Args[0].Op != term.Symbol || slices.Contains(w.task.Unknowns, line.Args[0].Name) || w.derivation.Knows(line.Args[0].Name) {
		return ""
	}
	return line.Args[0].Name
}
