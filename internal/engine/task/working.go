package task

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Vocabulary returns the one in which the task's working is read. It has the notation
// of the task's subject, wherever the task does not use the same letters for quantities.
func (t *Task) Vocabulary() *notation.Vocabulary {
	v, letters := notation.OpenVocabulary().WithUnitVectors(t.Axes), term.Letters(t.Subject, t.Where)
	if t.Variable != "" {
		functions := []string{"f", "g", "F", "G", "o", "O"}
		v = v.WithFunctions(slices.DeleteFunc(functions, func(name string) bool { return slices.Contains(letters, name) })...)
		if !slices.Contains(letters, "d") {
			v = v.WithCalculus()
		}
	}
	mayBeRow := func(letter string) bool {
		return len(letter) > 1 && strings.Contains("RrLCS", letter[:1]) && letter[1] == '_'
	}
	if (t.Subject.Has(term.Matrix) || len(t.Unknowns) > 1) && !slices.ContainsFunc(letters, mayBeRow) {
		v = v.WithRows()
	}
	if t.Complex {
		v = v.WithComplex()
	}
	return v
}

// Read returns what a line of the task's working says, as [term.FromLineAbout] does. Taken are the letters in use.
func (t *Task) Read(line *notation.Line, taken []string) ([]*term.Term, error) {
	if t.Verb == Find {
		line = withLists(line)
	}
	return term.Setting{Unknowns: t.Unknowns, Taken: taken, Complex: t.Complex, Variable: t.Variable, Subject: t.Subject}.Read(line)
}

// HasRealUnknowns reports whether the task is one equation over C for two real numbers, as in (x + iy)(2 + i) = 5.
func (t *Task) HasRealUnknowns() bool {
	return t.Complex && len(t.Unknowns) == 2 && t.Subject.Op == term.Equal && !t.Subject.Mentions("z", "w")
}
