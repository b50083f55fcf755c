package worksheet

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

var update = flag.Bool("update", false, "rewrite the .want files")

// describe lists all that is read from a text, with each task's answer or fault.
func describe(t *testing.T, text string) string {
	t.Helper()
	sheet, err := Read(text)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	fmt.Fprintf(&out, "title: %s\nnotes: %q\nleft out: %q\n", sheet.Title, sheet.Notes, sheet.LeftOut)
	for _, e := range sheet.Exercises {
		fmt.Fprintf(&out, "%s (line %d, %g marks) %s", e.Label, e.Line, e.Marks, e.Task)
		switch r, err := Check(t.Context(), e.Task, 0, 0); {
		case err != nil:
			t.Fatal(err)
		case r.Fault != nil:
			fmt.Fprintf(&out, "  !! %.50s", r.Fault.In(message.English))
		default:
			fmt.Fprintf(&out, "  => %s", r.Answer(message.English))
		}
		if e.Guessed {
			out.WriteString("  (guessed)")
		}
		if e.Ask != "" {
			out.WriteString("  ask: " + e.Ask)
		}
		out.WriteString("\n")
	}
	return out.String()
}

func sheets(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("testdata/*.t??")
	all := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[path] = string(data)
	}
	if len(all) == 0 {
		t.Fatal("there are no sheets")
	}
	return all
}

func TestSheets(t *testing.T) {
	for path, text := range sheets(t) {
		got := describe(t, text)
		if *update {
			if err := os.WriteFile(path+".want", []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path + ".want"); err != nil || got != string(want) {
			t.Errorf("%s (%v):\n%s\nwant:\n%s", path, err, got, want)
		}
		if saved := describe(t, "\ufeff"+strings.NewReplacer("\n", " \r\n", " = ", "\u00a0=\u00a0").Replace(text)); saved != got {
			t.Errorf("%s, as Windows saves it:\n%s\nwant:\n%s", path, saved, got)
		}
	}
}

func TestWhatLooksLikeALabelMayBeMathematics(t *testing.T) {
	for text, want := range map[string]string{
		"1.5x = 3\n2.5x = 10":                      "solve 1.5x = 3|solve 2.5x = 10",
		"1.2x = 6\n2.3x = 9\n3.4x = 8":             "solve 2x = 6|solve 3x = 9|solve 4x = 8",
		"1) 3(x + 2) = 4 - (x - 2) + 1":            "solve 3(x + 2) = 4 - (x - 2) + 1",
		"1. 2x + 1 = 2. ":                          "solve 2x + 1 = 2",
		"Expand\na) (a + b) (a - b)":               "Expand: (a + b) (a - b)",
		"Work out\n2 1/2 + 1/4\n3 1/3 - 1/6":       "Work out: 2 1/2 + 1/4|Work out: 3 1/3 - 1/6",
		"Work out\n1. 5 (2)":                       "Work out: 5 (2)",
		"1. x1 + x2 = 3\nx1 - x2 = 1":              "solve x1 + x2 = 3; x1 - x2 = 1",
		"Solve\n1. log2(x) = 3\n2. (x + 1)2 = ln2": "Solve: log2(x) = 3|Solve: (x + 1)^2 = ln2",
		"Solve {█(x+y=3@x-y=1)┤":                   "Solve x+y=3; x-y=1",
	} {
		sheet, err := Read(text)
		var tasks []string
		for _, e := range sheet.Exercises {
			tasks = append(tasks, e.Task)
		}
		if got := strings.Join(tasks, "|"); got != want {
			t.Errorf("%q: got %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "worksheet.empty",
		"Homework\nSolve:":              "worksheet.empty",
		strings.Repeat("x", MaxBytes+1): "worksheet.too-long",
		strings.Repeat("2x = 4\n", MaxExercises+1): "worksheet.too-many",
	} {
		_, err := Read(text)
		if why, _ := errors.AsType[message.Message](err); why.ID != want {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestAFileHoldsTheExerciseAndItsVariants(t *testing.T) {
	e := Exercise{Label: "2b", Task: `Solve: \frac{x}{2} = 3`, Ask: "Solve and plot: #1"}
	p, err := tutor.Compile("", e.File("Ann's sheet", []string{`Solve: \frac{x}{4} = 5`}), nil)
	if err != nil {
		t.Fatal(err)
	}
	if f := p.File; f.Title.In(message.English) != "Ann's sheet, 2b" || f.Statement.In(message.English) != e.Ask || f.Task.Line.Text != e.Task || !p.Varies() {
		t.Errorf("got %+v", f)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range sheets(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		sheet, _ := Read(text)
		labels := map[string]bool{}
		for _, e := range sheet.Exercises {
			if labels[e.Label] || strings.Contains(e.Task, "\n") {
				t.Fatalf("%+v repeats a label, or is not one line", e)
			}
			labels[e.Label] = true
		}
	})
}
