package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkCheckJSON times a long run from the reading of a line to the writing of its reply.
func BenchmarkCheckJSON(b *testing.B) {
	const problem, repeats = "../../testdata/generated/physics/incline", 100
	cases, err := os.ReadFile(problem + ".cases")
	if err != nil {
		b.Fatal(err)
	}
	var lines []string
	for line := range strings.Lines(string(cases)) {
		if step, _, ok := strings.Cut(line, "=>"); ok {
			lines = append(lines, step+"\n")
		}
	}
	path := filepath.Join(b.TempDir(), "steps.txt")
	if err := os.WriteFile(path, []byte(strings.Repeat(strings.Join(lines, ""), repeats)), 0o600); err != nil {
		b.Fatal(err)
	}
	discard, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		b.Fatal(err)
	}
	defer discard.Close()
	a := &app{stdout: discard, stderr: os.Stderr, getenv: func(string) string { return "" }}
	b.ReportAllocs()
	for b.Loop() {
		if status := a.run(b.Context(), []string{"check", problem + ".yaml", path, "--json", "--each"}); status != 0 {
			b.Fatal(status)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*repeats*len(lines)), "µs/step")
}
