package lint

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
)

var wanted = regexp.MustCompile(`(fault|warning):([a-z-]+)`)

// Each file in testdata names its findings in comments on their lines.
func TestFindings(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/*.yaml")
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var want []string
			for i, line := range newSource(data) {
				for _, mark := range wanted.FindAllString(line, -1) {
					want = append(want, fmt.Sprint(i+1, " ", mark))
				}
			}
			findings, err := File(t.Context(), path, data, nil, DefaultSeeds)
			if err != nil {
				t.Fatal(err)
			}
			for _, f := range findings {
				got := fmt.Sprintf("%d %s:%s", f.Pos.Line, f.Severity, f.Check)
				if i := slices.Index(want, got); i >= 0 {
					want = slices.Delete(want, i, i+1)
				} else {
					t.Errorf("unexpected on line %s: %s", got, f.Message.In(message.English))
				}
			}
			if len(want) > 0 {
				t.Errorf("missing on lines %q", want)
			}
		})
	}
}

// A line of latex.txt has "‸" before the place of its flaw, if it has one.
func TestLaTeX(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/latex.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var got, want []int
		if at := slices.Index([]rune(line), '‸'); at >= 0 {
			want = []int{at}
		}
		for _, f := range markdownFlaws(strings.TrimSpace(strings.ReplaceAll(line, "‸", ""))) {
			got = append(got, f.at)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: flaws at %v", strings.TrimSpace(line), got)
		}
	}
}

func TestPlaceInFoldedText(t *testing.T) {
	t.Parallel()
	const file = "\ufeffstatement: >-\r\n  Найдите $x$,\r\n  если $\\alhpa = 1$.\r\nanswer: 1\r\n"
	findings, _ := File(t.Context(), "p", []byte(file), nil, 1)
	if len(findings) != 1 || findings[0].Pos.Line != 3 || findings[0].Pos.Column != 9 {
		t.Fatalf("got %v", findings)
	}
	if said := findings[0].Message.In(message.English); !strings.Contains(said, `Did you mean \alpha?`) {
		t.Error(said)
	}
}

func TestCancelling(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if findings, err := File(ctx, "p", []byte("answer: 1"), nil, 1); err == nil {
		t.Errorf("got %v", findings)
	}
}

func FuzzLaTeX(f *testing.F) {
	f.Add("$\\begin{a\\left(\\def$ ``` $$\\")
	f.Fuzz(func(t *testing.T, text string) {
		for _, flaw := range markdownFlaws(text) {
			if flaw.at >= len([]rune(text)) {
				t.Errorf("a flaw at %d", flaw.at)
			}
		}
	})
}
