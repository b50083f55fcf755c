package unit

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
)

type example struct{ place, text, want string }

func examples(t testing.TB, file string) []example {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var all []example
	for i, line := range strings.Split(string(data), "\n") {
		if text, want, ok := strings.Cut(line, " =>"); ok && line[0] != '#' {
			all = append(all, example{fmt.Sprintf("%s:%d", file, i+1), text, strings.TrimSpace(want)})
		}
	}
	return all
}

func near(x, y float64) bool { return math.Abs(x-y) <= 1e-9*math.Abs(y) }

func TestParse(t *testing.T) {
	t.Parallel()
	for _, e := range examples(t, "testdata/units.txt") {
		u, err := Parse(e.text)
		if part, refused := strings.CutPrefix(e.want, "! "); refused {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%s: got %v, want an error with %q", e.place, err, part)
			}
			continue
		}
		want := append(strings.Split(e.want, " | "), "")
		scale, _ := strconv.ParseFloat(want[1], 64)
		offset, _ := strconv.ParseFloat(want[3], 64)
		if err != nil || u.Text != want[0] || !near(u.Scale, scale) || u.Dimension.String() != want[2] ||
			!near(u.Offset, offset) || u.Angle != (want[3] == "angle") {
			t.Errorf("%s: got %+v, %v; want %s", e.place, u, err, e.want)
		}
	}
}

func TestPrefixes(t *testing.T) {
	t.Parallel()
	for _, e := range examples(t, "testdata/prefixes.txt") {
		var got []string
		text := []rune(e.text)
		for _, m := range Prefixes(text) {
			got = append(got, fmt.Sprintf("%s «%s»", m.Unit.Text, strings.TrimSpace(string(text[m.Len:]))))
		}
		if got := strings.Join(got, ", "); got != e.want {
			t.Errorf("%s: got %s, want %s", e.place, got, e.want)
		}
	}
}

func TestNoMatchAllocatesNothing(t *testing.T) {
	for _, e := range examples(t, "testdata/prefixes.txt") {
		if text := []rune(e.text); e.want == "" && testing.AllocsPerRun(10, func() { Prefixes(text) }) > 0 {
			t.Errorf("%s: allocates", e.place)
		}
	}
}

func checkReadsBack(t *testing.T, u Unit) {
	t.Helper()
	same := func(v Unit) bool {
		return v.Dimension == u.Dimension && near(v.Scale, u.Scale) && v.Offset == u.Offset && v.Angle == u.Angle
	}
	if again, err := Parse(u.Text); err != nil || !same(again) {
		t.Errorf("%+v reads back as %+v, %v", u, again, err)
	}
	latex := []rune(u.LaTeX)
	if m := Prefixes(latex); u.Text != "1" && (len(m) == 0 || m[0].Len != len(latex) || !same(m[0].Unit)) {
		t.Errorf("the LaTeX of %+v reads back as %+v", u, m)
	}
}

func TestEverySpellingReadsBack(t *testing.T) {
	t.Parallel()
	for name, s := range spellings() {
		if s.symbol == nil || strings.Contains(name, "_") {
			continue
		}
		for _, text := range []string{name, "kg/" + name + "^2", name + "*s"} {
			u, err := Parse(text)
			if err != nil {
				t.Errorf("%s: %v", text, err)
				continue
			}
			checkReadsBack(t, u)
		}
	}
}

func TestDegree(t *testing.T) {
	t.Parallel()
	if u := Degree(); !u.Angle || !near(180*u.Scale, math.Pi) {
		t.Errorf("got %+v", u)
	}
}

func FuzzParse(f *testing.F) {
	for _, e := range append(examples(f, "testdata/units.txt"), examples(f, "testdata/prefixes.txt")...) {
		f.Add(e.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse(text); err != nil && !errors.As(err, new(message.Message)) {
			t.Errorf("the error is a %T", err)
		}
		runes := []rune(text)
		longer := len(runes) + 1
		for _, m := range Prefixes(runes) {
			if m.Len <= 0 || m.Len >= longer {
				t.Errorf("a match of %d runes follows one of %d", m.Len, longer)
			}
			longer = m.Len
			checkReadsBack(t, m.Unit)
		}
	})
}

func BenchmarkPrefixes(b *testing.B) {
	for name, text := range map[string]string{"operator": " + 3x", "name": "ab + 1", "unit": " m/s^2 * t"} {
		runes := []rune(text)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Prefixes(runes)
			}
		})
	}
}
