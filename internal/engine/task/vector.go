package task

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

var hatted = lazyregexp.New(`\\(?:hat|vec|widehat)\s*\{?\s*(?:\\\w+\{)?\\?[ijk]|[îĵ]|[ijk][\x{302}\x{20d7}]`)

// axesOf returns how many axes the subject's unit vectors have, or 0 if it has none. Without
// hats, i, j and k are vectors only where two of them are evaluated, with no other letter but givens.
func (t *Task) axesOf(subject piece, givens []string) int {
	marked := hatted.MatchString(subject.text())
	if t.Complex || !marked && (t.Verb != Evaluate || !strings.ContainsAny(subject.text(), "jk")) {
		return 0
	}
	if !marked {
		plain, _, err := subject.read(term.Setting{})
		if err != nil {
			return 0
		}
		letters := slices.DeleteFunc(term.Letters(plain), func(letter string) bool { return slices.Contains(givens, letter) })
		if len(letters) < 2 || slices.ContainsFunc(letters, func(letter string) bool { return !slices.Contains([]string{"i", "j", "k"}, letter) }) {
			return 0
		}
	}
	flat, _, err := subject.readWithAxes(2, term.Setting{})
	if err != nil || flat.Mentions("k") && !slices.Contains(givens, "k") || strings.Contains(subject.text(), "×") || strings.Contains(subject.text(), `\times`) || strings.Contains(subject.text(), "cross") {
		return 3
	}
	return 2
}
