package store_test

import (
	"maps"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

func TestWordsKeepBothFormsOfAFormula(t *testing.T) {
	words := store.WordsOf(message.Formula{Text: "m*a", LaTeX: func(lang message.Language) string { return string(lang) }})
	if got := words.Typeset(message.Russian); got != "$ru$" {
		t.Errorf("a page gets %q", got)
	}
	plain := store.Words{message.English: "m*a", message.Russian: "m*a"}
	if !maps.Equal(words.Plain(), plain) {
		t.Errorf("an export gets %v", words.Plain())
	}
	if got := plain.Typeset(message.Russian); got != "m*a" {
		t.Errorf("words that were stored as text alone give %q", got)
	}
}
