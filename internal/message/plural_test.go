package message

import (
	"regexp"
	"strings"
	"testing"
)

func TestWordsAgreeWithNumbers(t *testing.T) {
	for points, want := range map[string]string{
		"0": "0 points, 0 баллов", "1": "1 point, 1 балл", "2": "2 points, 2 балла", "5": "5 points, 5 баллов",
		"11": "11 points, 11 баллов", "21": "21 points, 21 балл", "112": "112 points, 112 баллов", "1.5": "1.5 points, 1.5 балла",
	} {
		m := New("assigned.worth").With("points", points)
		if got := m.In(English) + ", " + m.In(Russian); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryPluralHasItsFormsAndItsNumber(t *testing.T) {
	plural := regexp.MustCompile(`{{\.(\w+)\|(.*?)}}`)
	for lang, forms := range map[Language]int{English: 2, Russian: 3} {
		for id, text := range entries(t, lang) {
			for _, match := range plural.FindAllStringSubmatch(text, -1) {
				if len(strings.Split(match[2], "|")) != forms || !strings.Contains(text, "{{."+match[1]+"}}") {
					t.Errorf("%s in %s: %s needs %d forms, and its number beside it", id, lang, match[0], forms)
				}
			}
		}
	}
}
