package gist_test

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/school/dispute/gist"
)

func variants(t *testing.T, name string) []*tutor.Exercise {
	t.Helper()
	return variantsIn(t, os.DirFS("testdata"), name+".yaml")
}

func variantsIn(t testing.TB, folder fs.FS, name string) []*tutor.Exercise {
	t.Helper()
	source, err := fs.ReadFile(folder, name)
	if err != nil {
		t.Fatal(err)
	}
	p, err := tutor.Compile(name, source, folder)
	if err != nil {
		t.Fatal(err)
	}
	var all []*tutor.Exercise
	for seed := uint64(0); seed < 8 && (seed == 0 || p.Varies()); seed++ {
		e, err := tutor.NewExercise(t.Context(), p, seed)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, e)
	}
	return all
}

// gistOf judges the last of some lines, in which <x> is the variant's value of x in SI, and <<x>> in km/h.
func gistOf(t *testing.T, lens *gist.Lens, e *tutor.Exercise, lines string) gist.Gist {
	t.Helper()
	lines = regexp.MustCompile(`<+\w+>+`).ReplaceAllStringFunc(lines, func(hole string) string {
		value := e.Point[e.SlotsOf(strings.Trim(hole, "<>"))[0]]
		if strings.HasPrefix(hole, "<<") {
			value *= 3.6
		}
		return strconv.FormatFloat(value, 'g', 4, 64)
	})
	var text string
	var reply tutor.Reply
	attempt := e.Start()
	for text = range strings.SplitSeq(lines, "\n") {
		var err error
		if reply, err = attempt.Step(t.Context(), text); err != nil {
			t.Fatal(err)
		}
	}
	if reply.Verdict == verdict.Correct {
		t.Fatalf("%q is correct, so nobody would dispute it", lines)
	}
	return lens.Of(e, text, reply)
}

// Each line is written in a variant of its own.
func TestGroups(t *testing.T) {
	t.Parallel()
	type group struct {
		formula string
		lines   []string
	}
	for name, want := range map[string][]group{
		"braking": {
			{"s = v_0*t", []string{
				"s = v_0 t", `v_0 = \frac{s}{t}`, "s − t·v₀ = 0  # surely", "s = <v_0>*<t>", "s/<t> = <v_0>", "s = <<v_0>>/3.6*<t>",
				"s = <<v_0>> km/h * <t> s", "let k = 2 v_0\n2s = k t", "a = v_0/t, s = t v_0", "s^2 = (v_0 t)^2",
			}},
			{"s = v_0*t + a*t^2/2", []string{"s = <v_0>*<t> + <a>*<t>^2/2", "2(s - v_0 t) = a t^2", "s = v_0 t + 0.5 a t t"}},
			{"s = a*t^2", []string{"s = a t^2", "t = sqrt(s/a)"}},
			{"s = -v_0*t", []string{"s = -v_0 t"}},
			{"", []string{"s = <s> m", "<s> = s", "s = <s>"}},
			{"", []string{"a = <a>"}},
			{"s = 1234", []string{"s = 1234", "s - 234 = 1000"}},
			{"", []string{"s = q z^2", "s=qz^2"}},
			{"", []string{"s < 0"}},
			{"", []string{"s < 1"}},
		},
		"vectors": {
			{"c = a - b", []string{"c = a - b", "c + b = a", "c = [<a_1> - <b_1>; <a_2> - <b_2>]"}},
			{"c_1 = a_1 - b_1", []string{"c_1 = a_1 - b_1"}},
			{"c_2 = b_2 - a_2", []string{"c_2 = <b_2> - (<a_2>)", "c_2 + a_2 = b_2"}},
			{"L = c_1 + c_2", []string{"L = <c_1> + <c_2>", "c_2 = L - c_1"}},
		},
		"triangle": {
			{"c = a + b", []string{"c = 15 + 20", "c - b = a"}},
			{"c = a + b - 10", []string{"c = a + b - 10", "c + 10 = b + a"}},
			{"h = a*b/(2*c)", []string{"h = 15*20/(2*25)", "2 h c = a b"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			all := variants(t, name)
			lens := gist.NewLens(all)
			var gists []gist.Gist
			var lines []string
			for _, g := range want {
				for _, line := range g.lines {
					gists, lines = append(gists, gistOf(t, lens, all[len(gists)%len(all)], line)), append(lines, line)
				}
			}
			var got []group
			for _, g := range lens.Group(gists) {
				found := group{formula: append(g.Formulas, "")[0]}
				for _, i := range g.Members {
					found.lines = append(found.lines, lines[i])
				}
				got = append(got, found)
			}
			if !slices.EqualFunc(got, want, func(a, b group) bool { return a.formula == b.formula && slices.Equal(a.lines, b.lines) }) {
				t.Errorf("got  %q\nwant %q", got, want)
			}
		})
	}
}

func TestTry(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		problem, formula string
		want             gist.Trial
	}{
		{"braking", "s = v_0*t/2", gist.Trial{Tried: 8, Held: 8, General: true}},
		{"braking", "s = v_0*t", gist.Trial{Tried: 8}},
		{"braking", "s = u*t", gist.Trial{Loose: "u"}},
		{"braking", "s = nothing", gist.Trial{}},
		{"triangle", "1/h^2 = 1/a^2 + 1/b^2", gist.Trial{Tried: 1, Held: 1, General: true}},
		{"triangle", "c = 2*b - a", gist.Trial{Tried: 1, Held: 1}},
	} {
		if got := gist.NewLens(variants(t, c.problem)).Try(c.formula); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.formula, got, c.want)
		}
	}
}
