package stated

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Plan returns the tutor's own lines, from the student's last useful one. A new letter
// comes with "let", as a problem requires, and is not one that the problem has for a quantity.
func (w *Work) Plan(ctx context.Context) []derive.Worked {
	w, err := w.caughtUp(ctx)
	if err != nil {
		return nil
	}
	isFree := func(letter string) bool {
		return w.model.Vocabulary.Lookup(letter) == nil && !w.derivation.Knows(letter)
	}
	lines := w.derivation.Plan(ctx)
	for i, line := range lines {
		letter := w.defines(line.Line)
		if letter == "" {
			continue
		}
		// A discriminant is known by its letter, so under another it is only a number.
		if spare := slices.IndexFunc(spareLetters, isFree); !isFree(letter) && spare >= 0 && !line.Line.Args[1].IsConstant() {
			line.Line = line.Line.Substitute(letter, term.Letter(spareLetters[spare]))
		}
		lines[i].Text = "let " + line.Line.String()
	}
	return lines
}

var spareLetters = []string{"t", "u", "v", "w", "z"}

// defines returns the new letter that a line gives a meaning, or "".
func (w *Work) defines(line *term.Term) string {
	if line.Op != term.Equal || line.Args[0].Op != term.Symbol || slices.Contains(w.task.Unknowns, line.Args[0].Name) || w.derivation.Knows(line.Args[0].Name) {
		return ""
	}
	return line.Args[0].Name
}
