package grade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/tutor"
)

func cube(t *testing.T) *problem.Problem {
	t.Helper()
	p, err := tutor.Compile("cube.yaml", []byte("quantities: {x: , y: }\ngiven: {x: {from: 2, to: 90}}\nfind: y\nformulas: {cube: y = x^3}"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func handIn(t *testing.T, files map[string]string) []Paper {
	t.Helper()
	dir, folder := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, folder); err != nil {
		t.Fatal(err)
	}
	return Collect([]string{dir, dir})
}

func TestCollectMakesAClassList(t *testing.T) {
	t.Parallel()
	files := map[string]string{}
	for name := range strings.FieldsSeq("Zoe.TXT ann.lee b/10.txt b/9.txt Ёлкин.txt Жуков.txt .DS_Store .git/x ~$a.docx a.txt~ Thumbs.db p.yaml marks.csv") {
		files[name] = ""
	}
	var got []string
	for _, paper := range handIn(t, files) {
		got = append(got, paper.Student)
	}
	if want := []string{"ann.lee", "b/9", "b/10", "Zoe", "Ёлкин", "Жуков"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachPaperIsMarkedOnItsOwnVariant(t *testing.T) {
	t.Parallel()
	p, files := cube(t), map[string]string{}
	const students = 30
	for seed := range uint64(students) {
		v, err := p.Variant(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		files[fmt.Sprint(seed)] = fmt.Sprintf("# seed: %d\ny = x^3 = %.0f", seed, v.Point[v.Sought[0]])
	}
	var reported []int
	marks, err := All(t.Context(), p, 99, handIn(t, files), "", func(done int) { reported = append(reported, done) })
	if err != nil || len(marks) != students || len(reported) != students || !slices.IsSorted(reported) {
		t.Fatalf("got %d marks, the reports %v and %v", len(marks), reported, err)
	}
	for i, mark := range marks {
		if mark.Seed != uint64(i) || mark.Score.Value != 1 || mark.Steps() != 1 {
			t.Errorf("paper %d got %+v", i, mark)
		}
	}
}

func TestWhatNamesASeed(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"#seed=7":                               "7",
		"y = x^3\n# Вариант №7.":                "7",
		"# Variant 7, Ann\n# seed: 8":           "7",
		"# seed 7.5":                            "3",
		"# I tried variant 7":                   "3",
		"y = x^3 # seed: 7":                     "3",
		"# seed: 99999999999999999999":          "fault",
		"%PDF-1.7":                              "fault",
		strings.Repeat("?\n", tutor.MaxSteps+1): "fault",
	} {
		marks, err := All(t.Context(), cube(t), 3, handIn(t, map[string]string{"ann": text}), "", func(int) {})
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprint(marks[0].Seed)
		if marks[0].Fault != nil {
			got = "fault"
		}
		if got != want {
			t.Errorf("%.40q gave %s, want %s", text, got, want)
		}
	}
}

func TestCancellingGivesNoMarks(t *testing.T) {
	t.Parallel()
	papers := slices.Repeat(handIn(t, map[string]string{"ann": "y = x^3"}), 10_000)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if marks, err := All(ctx, cube(t), 0, papers, "", func(int) { cancel() }); marks != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %d marks and %v", len(marks), err)
	}
}
