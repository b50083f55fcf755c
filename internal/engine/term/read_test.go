package term

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/slowtest"
)

type example struct {
	place, text, want string
	unknowns, taken   []string
}

// examples reads testdata/*.txt. A line is TEXT  ⟶  FIRST READING  ¦  SECOND READING, and
// "about: UNKNOWNS; TAKEN" holds for the lines below it.
func examples(t testing.TB) (all []example) {
	t.Helper()
	files, _ := filepath.Glob("testdata/*.txt")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var unknowns, taken string
		for i, line := range strings.Split(string(data), "\n") {
			if about, ok := strings.CutPrefix(line, "about:"); ok {
				unknowns, taken, _ = strings.Cut(about, ";")
			}
			if text, want, ok := strings.Cut(line, "  ⟶  "); ok {
				all = append(all, example{fmt.Sprint(file, ":", i+1), text, want, strings.Fields(unknowns), strings.Fields(taken)})
			}
		}
	}
	return all
}

// readings says what each reading of the text means, and checks that it can be typed back.
func (e example) readings(t *testing.T) (all []string) {
	t.Helper()
	for line, err := range notation.Readings(e.text, notation.OpenVocabulary()) {
		var terms []*Term
		if err == nil {
			terms, err = FromLineAbout(line, e.unknowns, e.taken)
		}
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			all = append(all, "error: "+strings.TrimPrefix(fault.Message.ID, "notation."))
			continue
		}
		var stretches []string
		for _, term := range terms {
			stretches = append(stretches, term.String())
			readsBack(t, e.text, term)
		}
		said := cmp.Or(strings.Join(stretches, " ⇒ "), "remark")
		if line.Answer {
			said = "answer: " + said
		}
		if line.Rejects {
			said = "rejects: " + said
		}
		all = append(all, said)
	}
	return all
}

func TestLines(t *testing.T) {
	for _, e := range examples(t) {
		if got := strings.Join(e.readings(t), "  ¦  "); got != e.want {
			t.Errorf("%s: %s\n got %q\nwant %q", e.place, e.text, []string{got}, []string{e.want})
		}
	}
}

// TestScrambledLines splices the examples, which reaches odd corners sooner than random bytes do.
func TestScrambledLines(t *testing.T) {
	slowtest.Skip(t)
	all, random := examples(t), rand.New(rand.NewPCG(1, 2))
	for range 10000 {
		e := all[random.IntN(len(all))]
		e.text = ""
		for range 1 + random.IntN(3) {
			part := []rune(all[random.IntN(len(all))].text)
			from := random.IntN(2) * random.IntN(len(part))
			e.text += string(part[from:max(from+1+random.IntN(len(part)-from), random.IntN(2)*len(part))]) + strings.Repeat(" ", random.IntN(2))
		}
		e.readings(t)
	}
}

func FuzzReadings(f *testing.F) {
	for _, e := range examples(f) {
		f.Add(e.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, unknowns := range [][]string{nil, {"x"}, {"x", "y"}} {
			example{text: text, unknowns: unknowns}.readings(t)
		}
	})
}

func BenchmarkLine(b *testing.B) {
	for _, text := range []string{"3(x - 2) = 5x + 4", "divide both sides by 2: x = 3"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				line, _ := notation.Read(text, notation.OpenVocabulary())
				if _, err := FromLineAbout(line, []string{"x"}, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func readsBack(t *testing.T, source string, term *Term) {
	t.Helper()
	for _, printed := range []string{term.String(), term.LaTeX()} {
		if again, err := Parse(printed); err != nil || !Same(again, term) {
			t.Errorf("%q prints as %q, which reads as %v (%v)", source, printed, again, err)
		}
	}
}

func TestVastNumeralIsRefused(t *testing.T) {
	if _, err := Parse("0." + strings.Repeat("1", 1500)); err == nil {
		t.Error("no error")
	}
}
