package blackboard

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

var update = flag.Bool("update", false, "rewrite what the cases expect")

// A case is a blackboard, then this line, and then the outline of its problem. Its numbers are varied if its name ends so.
const divider = "⟶\n"

func TestCases(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, file := range archive.Files {
			if testing.Short() && i%4 != 0 {
				continue
			}
			t.Run(file.Name, func(t *testing.T) {
				text, want, _ := strings.Cut(string(file.Data), divider)
				result := read(t, text, Options{Vary: strings.HasSuffix(file.Name, "varied")})
				got := outline(result)
				if archive.Files[i].Data = []byte(text + divider + got); got != want && !*update {
					t.Errorf("got:\n%swant:\n%s", got, want)
				}
				if result.Form != nil {
					requireFullMarks(t, result.Form)
				}
			})
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func read(t *testing.T, text string, opts Options) Result {
	t.Helper()
	result, err := Read(t.Context(), strings.NewReader(text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func outline(r Result) string {
	var out strings.Builder
	say := func(words ...string) { fmt.Fprintln(&out, strings.Join(strings.Fields(strings.Join(words, " ")), " ")) }
	for _, n := range r.Notes {
		say(fmt.Sprintf("%s at %d:", n.Severity, n.Line), n.Message.In(message.English))
	}
	if r.Form == nil {
		return out.String()
	}
	say(r.Form.Title.EN+":", r.Form.Statement.EN)
	var quantities []string
	for _, q := range r.Form.Quantities {
		row := q.Name
		for _, g := range r.Form.Givens {
			if g.Name == q.Name && g.Draw == form.Range {
				row += " = " + g.From + ".." + g.To + " by " + g.Step
			} else if g.Name == q.Name {
				row += " = " + g.Value.Value
			}
		}
		if q.Unit != "" && !strings.HasSuffix(row, q.Unit) {
			row += " in " + q.Unit
		}
		quantities = append(quantities, strings.TrimSpace(row+" "+q.Where)+" ("+q.About.EN+")")
	}
	say(strings.Join(quantities, "; "))
	for _, f := range r.Form.Formulas {
		words := []string{f.ID + ":", f.Formula, "(" + f.About.EN + ")"}
		for _, hint := range f.Hints {
			words = append(words, hint.EN)
		}
		say(words...)
	}
	if r.Form.Find != "" {
		say("find", r.Form.Find)
	}
	for _, p := range r.Form.Parts {
		say("part", p.Find, p.Ask.EN)
		for _, o := range p.Choice.Options {
			say("option", o.Text.EN, cmp.Or(o.When, strconv.FormatBool(o.Right)))
		}
	}
	if r.Form.Random != "" {
		say("random", r.Form.Random)
	}
	return strings.ReplaceAll(out.String(), " ()", "")
}

// requireFullMarks plays the saved test as a student would type it.
func requireFullMarks(t *testing.T, f *form.Form) {
	t.Helper()
	p, err := tutor.Compile("", f.Source(), nil)
	if err != nil {
		t.Fatal(err)
	}
	e, err := tutor.NewExercise(t.Context(), p, 0)
	if err != nil {
		t.Fatal(err)
	}
	attempt := e.Start()
	for _, want := range p.File.Tests[0].Steps {
		if _, err := attempt.Step(t.Context(), want.Step.Text); err != nil {
			t.Fatal(err)
		}
	}
	if score := attempt.Score(); !attempt.Solved() || !same(score.Value, 1) {
		t.Errorf("the teacher's solution earns %v:\n%s", score.Value, f.Source())
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	if _, err := Read(t.Context(), strings.NewReader(strings.Repeat("x = 1\n", MaxLines+1)), Options{}); err == nil {
		t.Error("too many lines were read")
	}
	var many strings.Builder
	for i := range MaxQuantities + 1 {
		fmt.Fprintf(&many, "x_%d = %d\n", i, i)
	}
	if got := outline(read(t, many.String(), Options{})); !strings.Contains(got, "more than 40 names") {
		t.Errorf("too many names gave %s", got)
	}
}

// FuzzRead checks that any text gives either a fault or a problem file.
func FuzzRead(f *testing.F) {
	f.Add("A 2 kg block, 10 N.\nF = ma, a = ?\nm = 2..5 kg step 1\n= 5 m/s^2 or 3", true)
	f.Add("Дано: v0 = 72 км/ч (60..90)\nНайти: s\ns = v0·2 = 20·2 = 40 м", false)
	f.Fuzz(func(t *testing.T, text string, vary bool) {
		result, err := Read(t.Context(), strings.NewReader(text), Options{Vary: vary})
		switch {
		case err != nil:
		case result.Form == nil && len(result.Notes) == 0:
			t.Error("no problem, and no fault")
		case result.Form != nil:
			if _, err := spec.Parse("", result.Form.Source(), nil); err != nil {
				t.Error(err)
			}
		}
	})
}
