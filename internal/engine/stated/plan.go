package stated

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Plan returns the tutor's own lines, from the student's last useful one. A new letter comes with "let", as a problem requires.
func (w *Work) Plan(ctx context.Context) []derive.Worked {
	lines := w.derivation.Plan(ctx)
	for i, line := range lines {
		if line.Line.Op != term.Equal || line.Line.Args[0].Op != term.Symbol {
			continue
		}
		letter := line.Line.Args[0].Name
		if !slices.Contains(w.task.Unknowns, letter) && !w.derivation.Knows(letter) {
			lines[i].Text = "let " + line.Text
		}
	}
	return lines
}
