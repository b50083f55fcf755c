package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/slowtest"
)

func report(t *testing.T, python string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), &out, options{bank: os.DirFS("testdata"), cases: "testdata", python: python, rounds: 1, slowest: 8}); err != nil {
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
	t.Parallel()
	expect(t, report(t, ""),
		"SymPy was not found",
		"| trace | 100.0% | 100.0% | 0 of 6 | 0 of 4 | 0 of 2 | 0.0% |",
		"| paper | 87.5% | 87.5% | 0 of 6 | 0 of 4 | 1 of 2 | 0.0% |",
		"| andes | 75.0% | 75.0% | 0 of 6 | 0 of 4 | 2 of 2 | 0.0% |",
		"| naive | 62.5% | 62.5% | 0 of 6 | 2 of 4 | 0 of 2 | 0.0% |",
		"| trace | 8 |",
		"| try products of names | ",
		"| `k = u/v` | incorrect |",
		"| solutions counted | 64 | 1152921504606846976 |")
}

func TestSymPyAgreesWithPaper(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	got := report(t, "/usr/bin/python3")
	if strings.Contains(got, "SymPy was not found") {
		t.Skip("needs Debian's python3-sympy")
	}
	expect(t, got, "| 87.5% | – | 0 of 6 | 0 of 4 | 1 of 2 | 0.0% |", " | 7 | ", "| median of SymPy")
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
