package plain

import (
	"os"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestProse(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/prose.txt")
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		markdown, want, _ := strings.Cut(line, " => ")
		if got := Prose(markdown); got != want {
			t.Errorf("prose.txt:%d: got %q, want %q", i+2, got, want)
		}
	}
}

func FuzzProse(f *testing.F) {
	f.Add(`**$\sqrt[3]{\frac{a_1}{\begin{array}{cc}1&2\\}}^$**`)
	f.Add("$" + strings.Repeat(`\frac{`, 1000) + "$")
	f.Fuzz(func(t *testing.T, markdown string) {
		if got := Prose(markdown); utf8.ValidString(markdown) && !utf8.ValidString(got) {
			t.Errorf("got %q, which is not UTF-8", got)
		}
	})
}
