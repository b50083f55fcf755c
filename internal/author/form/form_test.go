package form_test

import (
	"encoding/json"
	"io/fs"
	"net/url"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

// meaning is all that a file says, without the places where it says it.
func meaning(t *testing.T, file *spec.File) string {
	t.Helper()
	text, err := json.MarshalIndent(file, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`"(Line|Column)": \d+`).ReplaceAllString(string(text), "")
}

func TestAFormKeepsAllThatAFileMeans(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	for _, folder := range []fs.FS{problems.FS, os.DirFS("../../engine/spec/testdata"), os.DirFS("testdata")} {
		names, _ := fs.Glob(folder, "*.yaml")
		if len(names) == 0 {
			t.Fatal("a folder has no problems")
		}
		for _, name := range names {
			t.Run(name, func(t *testing.T) {
				source, _ := fs.ReadFile(folder, name)
				file, err := spec.Parse(name, source, folder)
				if err != nil {
					t.Fatal(err)
				}
				f, picture := form.Of(file, source), []byte(nil)
				if file.Picture != nil {
					f.Picture.File, picture = "p.svg", file.Picture.Data
				}
				written := f.Source()
				again, err := spec.Parse(name, written, f.Folder(picture))
				if err != nil {
					t.Fatalf("%v\n%s", err, written)
				}
				if meaning(t, again) != meaning(t, file) {
					t.Errorf("it means something else as\n%s", written)
				}
				for _, comment := range regexp.MustCompile(`(?m)(?:^| )# (.*)`).FindAllSubmatch(source, -1) {
					if !strings.Contains(string(written), string(comment[1])) {
						t.Errorf("the comment %q is lost from\n%s", comment[1], written)
					}
				}
				reread := form.Of(again, written)
				if reread.Picture.File = f.Picture.File; !reflect.DeepEqual(reread, f) {
					t.Errorf("a second reading differs:\n%s\n%s", written, reread.Source())
				}
			})
		}
	}
}

func TestAnyTextComesBackAsTyped(t *testing.T) {
	t.Parallel()
	pieces := strings.Split(`a|Б|1| | |,|:|: | #|#|'|"|\|\n|\theta|-|- |?|[|]|{{|}}|(|)|*|&|!|%|@|>|<<|$|;|“|”|’|~|null|---|...|`+"`|\n|\n\n|\n ", "|")
	texts := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(append(pieces, "|")), 1, 8), func(p []string) string { return strings.TrimSpace(strings.Join(p, "")) }).
		Filter(func(s string) bool { return s != "" && !strings.Contains(s, " \n") })
	rapid.Check(t, func(t *rapid.T) {
		a, b := texts.Draw(t, "a"), texts.Draw(t, "b")
		f := braking()
		f.Statement, f.Title = form.Text{EN: a, RU: b}, form.Text{EN: b}
		f.Formulas[0].Hints = []form.Text{{EN: a}, {EN: b}}
		f.Quantities[0].About = form.Text{EN: a}
		if rapid.Bool().Draw(t, "on one line") {
			f.Accept("formulas-0-formula", "hints")
		}
		file, err := spec.Parse("", f.Source(), nil)
		if err != nil {
			t.Fatalf("%v\n%s", err, f.Source())
		}
		got := []string{file.Statement.In(message.English), file.Statement.In(message.Russian), file.Title.In(message.English), file.Quantities[0].About.In(message.English)}
		for _, hint := range file.Formulas[0].Hints {
			got = append(got, hint.In(message.English))
		}
		if want := []string{a, b, b, a, a, b}; !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q from\n%s", got, want, f.Source())
		}
	})
}

func braking() *form.Form {
	return &form.Form{
		Title:      form.Text{EN: "Braking"},
		Statement:  form.Text{EN: "A car at {{v}} brakes at {{a}}."},
		Quantities: []form.Quantity{{Name: "v", Unit: "m/s"}, {Name: "a", Unit: "m/s^2"}, {Name: "t", Unit: "s"}, {Name: "s", Unit: "m"}},
		Givens: []form.Given{
			{Name: "v", Value: form.Value{Draw: form.Choice, Choices: "54 km/h; 72 km/h"}},
			{Name: "a", Value: form.Value{Draw: form.Range, From: "4", To: "8", Step: "0,5"}},
		},
		Find:     "s",
		Formulas: []form.Formula{{ID: "f1", Formula: "v = a*t"}, {ID: "f2", Formula: "s = v*t/2"}},
	}
}

func check(t *testing.T, f *form.Form) form.Report {
	t.Helper()
	report, err := f.Check(t.Context(), nil, 3)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAFindingIsAtItsField(t *testing.T) {
	t.Parallel()
	if report := check(t, braking()); !report.Passes() || len(report.Findings) > 0 {
		t.Fatalf("a sound form has %v", report.Findings)
	}
	for _, c := range []struct {
		field form.Field
		says  string
		spoil func(*form.Form)
	}{
		{"formulas-1-formula", "dimensions", func(f *form.Form) { f.Formulas[1].Formula = "s = v*t^2" }},
		{"formulas-1-formula", "q is not declared", func(f *form.Form) { f.Formulas[1].Formula = "s = v*q" }},
		{"formulas-1-formula", "bracket", func(f *form.Form) { f.Formulas[1].Formula, f.Find = "s = (v", "" }},
		{"formulas-0-weight", "above zero", func(f *form.Form) { f.Formulas[0].Weight = "-1" }},
		{"formulas-0-hints-1-ru", "never ends", func(f *form.Form) { f.Formulas[0].Hints = []form.Text{{}, {EN: "Fine.", RU: `Ой $\alpha`}} }},
		{"quantities-2-unit", "", func(f *form.Form) { f.Quantities[2].Unit = "parsnips" }},
		{"quantities-4-name", "used twice", func(f *form.Form) { f.Declare("v") }},
		{"givens-1-to", "Fill this in", func(f *form.Form) { f.Givens[1].To = " " }},
		{"givens-0-choices", "", func(f *form.Form) { f.Givens[0].Choices = "5; 7 kg" }},
		{"givens-1-name", "never shows", func(f *form.Form) { f.Statement.EN = "A car at {{v}}." }},
		{"statement-en", "not given", func(f *form.Form) { f.Statement.EN += "\n\nAnd {{t}}." }},
		{"find", "Say what", func(f *form.Form) { f.Find = "," }},
		{"mistakes-0-formula", "is true", func(f *form.Form) {
			f.Mistakes = []form.Mistake{{InsteadOf: "f1", Formula: "t = v/a", Message: form.Text{EN: "No."}}}
		}},
		{"picture", "is missing", func(f *form.Form) { f.Picture = form.Picture{File: "a.svg", Alt: form.Text{EN: "A car"}} }},
		{"tolerance", "relative", func(f *form.Form) { f.Tolerance = "much" }},
		{"answers-0-formula", "Fill this in", func(f *form.Form) { f.Kind = form.SingleAnswer }},
		{"tests-0-steps", "verdict", func(f *form.Form) { f.Tests = []form.Test{{Steps: "t = v/a => correct\ns = v*t => correct"}} }},
	} {
		f := braking()
		c.spoil(f)
		report := check(t, f)
		if report.Passes() || !slices.ContainsFunc(report.Findings, func(found form.Finding) bool {
			return found.Field == c.field && strings.Contains(found.Message.In(message.English), c.says)
		}) {
			t.Errorf("want %q at %s, got %v", c.says, c.field, report.Findings)
		}
	}
}

func TestAWarningCanBeAccepted(t *testing.T) {
	t.Parallel()
	f := braking()
	f.Declare("m")
	found := check(t, f).Findings
	if len(found) != 1 || found[0].Check != review.UnusedQuantity {
		t.Fatalf("got %v", found)
	}
	if f.Accept(found[0].Field, string(found[0].Check)); len(check(t, f).Findings) > 0 {
		t.Errorf("it is still there in\n%s", f.Source())
	}
}

func TestListsAreReadAsTyped(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"2; 3":           "[2, 3]",
		"2,3,5":          "[2, 3, 5]",
		"2,5; 3":         "['2,5', 3]",
		"2,5, 3":         "['2,5', 3]",
		"[1, 2], [3, 4]": "[[1, 2], [3, 4]]",
		"[1,2];[3,4]":    "[[1, 2], [3, 4]]",
		"[1,2;3,4];":     "[[[1, 2], [3, 4]]]",
		"[1,5, 2];":      "[['1,5', 2]]",
	} {
		f := braking()
		if f.Givens[0].Choices = typed; !strings.Contains(string(f.Source()), "v: {one_of: "+want+"}") {
			t.Errorf("%s: want %s in\n%s", typed, want, f.Source())
		}
	}
}

func TestUndeclaredNamesAreOffered(t *testing.T) {
	t.Parallel()
	for formula, want := range map[string]string{
		"F = ma":                    "F m",
		"v = v0 + a t":              "v0",
		"R = R1 + R2":               "R R1 R2",
		"p = m1v1":                  "p m1 v1",
		"Fnet = F - Ff":             "Fnet F Ff",
		"KE = mv^2/2":               "KE m",
		"Ek = mv^2/2":               "Ek m",
		"ΔE = mcΔT":                 "ΔE m c ΔT",
		"pV = nRT":                  "p V n R T",
		"KE = m*v^2/2":              "KE m",
		`N = mg\cos\alpha`:          "N m g alpha",
		"F_тр = μ*N + sin(phi_0)":   "F_тр mu N phi_0",
		"F_net = pi*r^2*exp(v*t/s)": "F_net r",
		"s = 4.9 m/s^2 * t^2":       "",
	} {
		f := braking()
		f.Formulas[0].Formula = formula
		reading := f.Read(nil)
		if got := strings.Join(reading.Undeclared, " "); got != want || reading.LaTeX["formulas-0-formula"] == "" {
			t.Errorf("%s: offered %q, want %q; typeset as %q", formula, got, want, reading.LaTeX["formulas-0-formula"])
		}
		if f.Declare(reading.Undeclared...); len(f.Read(nil).Undeclared) > 0 {
			t.Errorf("%s: %q are offered again", formula, f.Read(nil).Undeclared)
		}
	}
}

func TestAProductIsOfferedAsANameToo(t *testing.T) {
	t.Parallel()
	f := braking()
	f.Formulas[0].Formula = "AB = vt sin(alpha)"
	if got := f.Read(nil).Products; !slices.Equal(got, []string{"AB"}) {
		t.Errorf("offered %q", got)
	}
}

func TestAUnitThatFitsNoFormulaMustBeMeant(t *testing.T) {
	t.Parallel()
	f := braking()
	f.Formulas, f.Quantities[3].Unit = []form.Formula{{ID: "f1", Formula: "v^2 = 2a s"}}, "kg"
	report := check(t, f)
	i := slices.IndexFunc(report.Findings, form.Finding.Blocks)
	if report.IsReady() || i < 0 || !report.Findings[i].CanBeAccepted() {
		t.Fatalf("got %v", report.Findings)
	}
	if f.Accept(report.Findings[i].Field, string(report.Findings[i].Check)); !check(t, f).IsReady() {
		t.Error("it cannot be accepted")
	}
}

func TestFindingsNameFormulasAndNumbersAsTheFormShowsThem(t *testing.T) {
	t.Parallel()
	for want, spoil := range map[string]func(*form.Form){
		`contradicts "v = a*t"`: func(f *form.Form) { f.Formulas = append(f.Formulas, form.Formula{ID: "f3", Formula: "t = 2v/a"}) },
		`(When v = 20 m/s`: func(f *form.Form) {
			f.Givens = []form.Given{{Name: "v", Value: form.Value{Draw: form.Choice, Choices: "20; 30"}}, {Name: "a", Value: form.Value{Value: "5"}}}
			f.Kind, f.Find = form.SingleAnswer, ""
			f.Answers = []form.Answer{{Formula: "t", Wrong: []form.Wrong{{Formula: "4", Message: form.Text{EN: "No."}}}}}
		},
	} {
		f := braking()
		spoil(f)
		var all strings.Builder
		for _, found := range check(t, f).Findings {
			all.WriteString(found.Message.In(message.English))
		}
		if said := all.String(); !strings.Contains(said, want) || strings.Contains(said, "f1") || strings.Contains(said, "Variant") {
			t.Errorf("want %s in %s", want, said)
		}
	}
}

func TestRowsAreDecodedAddedAndRemoved(t *testing.T) {
	t.Parallel()
	values, _ := url.ParseQuery("formulas-0&formulas-0-id=f1&formulas-1&formulas-1-id=f2&formulas-1-hints-0&formulas-1-hints-0-en=a%0D%0Ab&formulas-9&bilingual=on")
	f := form.Decode(values)
	got := []form.Field{f.Add("formulas"), f.Add("formulas-1-hints"), f.Remove("formulas-0"), f.Add("title"), f.Remove("formulas-7"), f.Remove("3")}
	if want := []form.Field{"formulas-2", "formulas-1-hints-1", "formulas", "", "", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	want := &form.Form{Bilingual: true, Formulas: []form.Formula{{ID: "f2", Hints: []form.Text{{EN: "a\nb"}, {}}}, {ID: "f3"}}}
	if !reflect.DeepEqual(f, want) {
		t.Errorf("got %+v", f)
	}
}

func TestTriedStepsBecomeATestThatNoticesAChange(t *testing.T) {
	t.Parallel()
	f := braking()
	e, err := tutor.NewExercise(t.Context(), check(t, f).Problem, 3)
	if err != nil {
		t.Fatal(err)
	}
	turns, _, err := form.Try(t.Context(), e, "t = v/a\n\n?\ns = v*t")
	if err != nil {
		t.Fatal(err)
	}
	f.AddTest(3, turns)
	if steps := f.Tests[0].Steps; !strings.HasPrefix(steps, "t = v/a => correct f1\n?\ns = v*t => incorrect code=") || !check(t, f).Passes() {
		t.Fatalf("the test is\n%s", steps)
	}
	f.Formulas[0].ID = "stop"
	if check(t, f).Passes() {
		t.Fatal("the test misses a change")
	}
	compiled, _ := tutor.Compile("", f.Source(), nil)
	if err := f.Retest(t.Context(), compiled); err != nil || !check(t, f).Passes() {
		t.Errorf("after a retest: %v\n%s", err, f.Tests[0].Steps)
	}
}
