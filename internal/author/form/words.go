package form

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// This file guesses which runs of letters in a formula are one name, as KE is, and which are products, as ma is.

var (
	word = lazyregexp.New(`\\?[\pL∆][\pL\d_]+`)
	// usualName matches what is a name wherever it stands: v0, Fnet, Ff, KE and F_тр.
	usualName = lazyregexp.New(`^(\pL(\d+|net|max|min|tot|total|avg|eff|_\p{Cyrillic}+)|F[fgnN]|[KP]E|[GE]PE)$`)
	indexed   = lazyregexp.New(`^\p{Lu}\p{Ll}+$`) // a name if it stands alone on the left: Ek = …
	change    = lazyregexp.New(`[Δ∆]\pL(_?\d+|_\pL+)?`)
	numbered  = lazyregexp.New(`\pL\d+`)
)

// withWords adds to a vocabulary the undeclared words that seem to be names, and returns the others.
func (f *Form) withWords(open, declared *notation.Vocabulary) (_ *notation.Vocabulary, products []string) {
	letters, room := open, mostNames
	for _, e := range f.equations() {
		for _, w := range word.FindAllString(e.text, min(room, mostOffered)) {
			room--
			if _, err := notation.Read(w, declared); err == nil || w[0] == '\\' || isOneWord(w, letters) {
				continue
			}
			found := f.namesIn(w, e.text, letters)
			for _, text := range found {
				if name := (&notation.Name{Text: text}); isName(name) {
					open = open.With(name)
				}
			}
			if found == nil && e.declares && !slices.Contains(products, w) && isName(&notation.Name{Text: w}) {
				products = append(products, w)
			}
		}
	}
	products = slices.DeleteFunc(products, func(w string) bool { return isOneWord(w, open) })
	return open, products[:min(len(products), mostOffered)]
}

// namesIn returns the names that a word of a formula seems to hold: itself, or the m1 and v1 of m1v1.
func (f *Form) namesIn(w, formula string, letters *notation.Vocabulary) []string {
	left, _, _ := strings.Cut(formula, "=")
	switch {
	case usualName.MatchString(w), strings.Contains(formula, "*"), indexed.MatchString(w) && strings.TrimSpace(left) == w,
		slices.Contains(f.assigned(), w), strings.Contains(f.Statement.EN+f.Statement.RU, "{{"+w+"}}"):
		return []string{w}
	case change.MatchString(w):
		return change.FindAllString(w, -1)
	}
	if _, err := notation.Read(w, letters); err != nil {
		return numbered.FindAllString(w, -1)
	}
	return nil
}

// isOneWord reports whether the reader knows a word as a name, such as alpha, or as a function.
func isOneWord(w string, v *notation.Vocabulary) bool {
	if usualName.MatchString(w) {
		return false // the reader might spell it otherwise
	}
	line, err := notation.Read(w+"(1)", v) // a function takes that as its argument
	if err != nil || len(line.Chains) != 1 || line.Continues {
		return false
	}
	n := line.Chains[0].Sides[0]
	return n.Op != notation.Mul || len(line.Names()) == 1 && line.Names()[0].Text == w
}
