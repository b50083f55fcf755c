package notation

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// An example is a line of testdata/*.txt, or of an "examples" block in the manual:
//
//	names: m g v_0=u, units      declares names (with an alias) for the lines below
//	names: any                   or takes the open vocabulary
//	TEXT  ⟶  FIRST READING
//	      ⟶  SECOND READING
//	TEXT  ⟶  error: ID at COLUMN
//	TEXT  ⟶  latex: FIRST READING
type example struct {
	place      string
	vocabulary *Vocabulary
	text       string
	want       []string
}

func examples(t testing.TB) []example {
	t.Helper()
	files, _ := filepath.Glob("testdata/*.txt")
	var all []example
	for _, file := range append(files, "../../../docs/student/formulas.md") {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var v *Vocabulary
		for i, line := range strings.Split(string(data), "\n") {
			if list, ok := strings.CutPrefix(line, "names: "); ok {
				v = declare(t, list)
			}
			text, want, ok := strings.Cut(line, " ⟶ ")
			if !ok {
				continue
			}
			if text = strings.TrimSpace(text); text != "" {
				all = append(all, example{place: fmt.Sprintf("%s:%d", file, i+1), vocabulary: v, text: text})
			}
			last := &all[len(all)-1]
			last.want = append(last.want, strings.TrimSpace(want))
		}
	}
	return all
}

// subjects are the endings of a list of names that bring in a subject's notation.
var subjects = map[string]func(*Vocabulary) *Vocabulary{
	", calculus":   func(v *Vocabulary) *Vocabulary { return v.WithCalculus().WithFunctions("f") },
	", function f": func(v *Vocabulary) *Vocabulary { return v.WithFunctions("f") },
	", rows":       (*Vocabulary).WithRows,
	", complex":    (*Vocabulary).WithComplex,
	", vectors":    func(v *Vocabulary) *Vocabulary { return v.WithUnitVectors(3) },
}

func declare(t testing.TB, list string) *Vocabulary {
	t.Helper()
	if list == "any" {
		return OpenVocabulary()
	}
	if list, ok := strings.CutSuffix(list, ", on paper"); ok {
		return declare(t, list).OnPaper(func(word string) bool { return word == "emf" })
	}
	for suffix, widen := range subjects {
		if list, ok := strings.CutSuffix(list, suffix); ok {
			return widen(declare(t, list))
		}
	}
	list, units := strings.CutSuffix(list, ", units")
	list, matrices := strings.CutSuffix(list, ", matrices")
	var names []*Name
	for i, field := range strings.Fields(list) {
		spellings := strings.Split(field, "=")
		names = append(names, &Name{ID: i, Text: spellings[0], Aliases: spellings[1:]})
	}
	v, err := NewVocabulary(names, Options{Units: units, Matrices: matrices})
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func (e example) outcome() []string {
	var got []string
	for line, err := range Readings(e.text, e.vocabulary) {
		if fault, ok := errors.AsType[*Error](err); ok {
			return []string{fmt.Sprintf("error: %s at %d", strings.TrimPrefix(fault.Message.ID, "notation."), fault.Column())}
		}
		if strings.HasPrefix(e.want[0], "latex:") {
			return []string{"latex: " + LaTeX(line)}
		}
		got = append(got, Text(line))
	}
	return got
}

func TestExamples(t *testing.T) {
	t.Parallel()
	for _, e := range examples(t) {
		if got := e.outcome(); !slices.Equal(got, e.want) {
			t.Errorf("%s: %s\n got %q\nwant %q", e.place, e.text, got, e.want)
		}
	}
}
