package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/engine/tutor"

	"github.com/steptrace/steptrace/internal/slowtest"
)

func report(t *testing.T, python string, parts ...string) string {
	t.Helper()
	var out strings.Builder
	o := options{bank: os.DirFS("testdata/steps"), cases: "testdata/steps", tasks: "testdata/tasks", python: python, parts: parts, rounds: 1, slowest: 8, chain: 12}
	if err := run(t.Context(), &out, o); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func expect(t *testing.T, report string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(report, part) {
			t.Errorf("no %q in\n%s", part, report)
		}
	}
}

func TestReport(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	expect(t, report(t, "", "methods", "guessing", "scale", "tasks"),
		"SymPy was not found",
		"| trace | 100.0% | 100.0% | 0 of 6 | 0 of 4 | 0 of 2 | 0.0% |",
		"| paper | 87.5% | 87.5% | 0 of 6 | 0 of 4 | 1 of 2 | 0.0% |",
		"| andes | 75.0% | 75.0% | 0 of 6 | 0 of 4 | 2 of 2 | 0.0% |",
		"| naive | 62.5% | 62.5% | 0 of 6 | 2 of 4 | 0 of 2 | 0.0% |",
		"| trace | 8 |",
		"| try products of names | ",
		"| `k = u/v` | incorrect |",
		"| a whole attempt | ",
		"| steptrace, on all | 12 |",
		"| solutions counted | 64 | 1152921504606846976 |")
}

func TestSymPyAgreesWithPaper(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	got := report(t, "/usr/bin/python3", "methods")
	if strings.Contains(got, "SymPy was not found") {
		t.Skip("needs Debian's python3-sympy")
	}
	expect(t, got, "| 87.5% | – | 0 of 6 | 0 of 4 | 1 of 2 | 0.0% |", " | 7 | ", "| median of SymPy")
}

func TestSymPyDecidesTheLinesOfTasksAsLabelled(t *testing.T) {
	t.Parallel()
	const python = "/usr/bin/python3"
	if _, err := symPyVersion(t.Context(), python); err != nil || testing.Short() {
		t.Skip("takes seconds, and needs Debian's python3-sympy")
	}
	c, err := load(t.Context(), "testdata/tasks")
	if err != nil {
		t.Fatal(err)
	}
	var questions []question
	for _, p := range c.problems {
		err := c.respond(t.Context(), p, func(step int, reply *tutor.Reply, _ time.Duration) {
			q, ok := questionOf(p.Tasks[0].Task, reply)
			if questions = append(questions, q); !ok {
				t.Fatalf("%s makes no question", c.labels[step].Step.Text)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	answers, err := ask(t.Context(), python, "tasks", questions)
	if err != nil {
		t.Fatal(err)
	}
	for i, a := range answers {
		if want := c.labels[i].Verdicts[0]; a.verdict.String() != want {
			t.Errorf("SymPy finds %v %v, want %s", questions[i], a.verdict, want)
		}
	}
}

func TestAProgramThatGivesNoVerdictsIsNotTimed(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("cat"); err != nil {
		t.Skip(err)
	}
	for _, f := range feedings {
		if _, err := f.measure(t.Context(), 1, []string{`{"verdict": "correct"}` + "\n"}, "cat"); err != nil {
			t.Errorf("%s: %v", f.name, err)
		}
		if _, err := f.measure(t.Context(), 1, []string{"x = 1\n"}, "cat"); err == nil {
			t.Errorf("%s: an echo was timed", f.name)
		}
	}
}

func TestAFolderWithoutCasesIsAnError(t *testing.T) {
	t.Parallel()
	if _, err := load(t.Context(), t.TempDir()); err == nil {
		t.Error("no error")
	}
}

func TestStatistics(t *testing.T) {
	t.Parallel()
	var times []time.Duration
	for i := range time.Duration(201) {
		times = append(times, 201-i)
	}
	if got := [3]time.Duration{mean(times), median(times), p99(times)}; got != [3]time.Duration{101, 101, 199} {
		t.Errorf("mean, median and p99 of 1 to 201 are %v", got)
	}
}
