package term

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

type example struct {
	place, text, want string
	unknowns, taken   []string
}

func examples(t testing.TB) (all []example) {
	t.Helper()
	data, err := os.ReadFile("testdata/lines.txt")
	if err != nil {
		t.Fatal(err)
	}
	var unknowns, taken string
	for i, line := range strings.Split(string(data), "\n") {
		if about, ok := strings.CutPrefix(line, "about:"); ok {
			unknowns, taken, _ = strings.Cut(about, ";")
		}
		if text, want, ok := strings.Cut(line, "  ⟶  "); ok {
			all = append(all, example{fmt.Sprint("testdata/lines.txt:", i+1), text, want, strings.Fields(unknowns), strings.Fields(taken)})
		}
	}
	return all
}

func (e example) read() ([]*Term, error) {
	line, err := notation.Read(e.text, notation.OpenVocabulary())
	if err != nil {
		return nil, err
	}
	return FromLineAbout(line, e.unknowns, e.taken)
}

func TestLines(t *testing.T) {
	for _, e := range examples(t) {
		terms, err := e.read()
		var got []string
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			got = append(got, "error: "+strings.TrimPrefix(fault.Message.ID, "notation."))
		}
		for _, term := range terms {
			got = append(got, term.String())
			readsBack(t, e.text, term)
		}
		if got := strings.Join(got, " ⇒ "); got != e.want {
			t.Errorf("%s: %s\n got %q\nwant %q", e.place, e.text, []string{got}, []string{e.want})
		}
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
