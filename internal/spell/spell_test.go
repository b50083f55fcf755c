package spell

import "testing"

func TestNearest(t *testing.T) {
	t.Parallel()
	known := []string{"formula", "formulas", "find", "to"}
	for word, want := range map[string]string{"formual": "formula", "Formulas": "formulas", "fnd": "find", "fnid": "find", "ofrmual": "formula", "ot": "to", "x": "", "title": ""} {
		if got := Nearest(word, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
