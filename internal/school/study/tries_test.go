package study

import (
	"fmt"
	"math"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

const speeding = `
quantities: {s: , t: , v: }
given: {s: 140, t: 7}
formulas: {speed: v = s/t}
parts:
  - find: v
  - choice: {shuffle: false, options: [{text: fast, right: v > 22}, {text: slow, right: v <= 22}]}
  - answer: 3v
`

func assignSpeeding(t *testing.T, rules Rules) desk {
	t.Helper()
	db := storetest.Open(t)
	d := desk{TB: t, Service: service(t, db, fstest.MapFS{"p.yaml": {Data: []byte(speeding)}}, &homework{rules: rules}), user: newGuest(t, db)}
	d.id = d.must(d.StartTask(t.Context(), d.user, Task{Assignment: "homework", Problem: "p", Version: d.catalogue.byName["p"].Version})).ID
	return d
}

func TestTriesCountInTheOrderInWhichTheyWereWritten(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name    string
		exam    bool
		actions []string
		marks   float64
	}{
		{"withdrawn", false, []string{"b) A", "withdraw 1", "b) B"}, 0},
		{"edited", false, []string{"b) A", "edit 1 b) B"}, 0},
		{"the right one is put before it", false, []string{"a)", "b) A", "edit 1 b) B"}, 0},
		{"withdrawn after the right one", false, []string{"b) B", "b) A", "withdraw 2"}, 1},
		{"answers edited in turn", false, []string{"c) 58", "edit 1 59", "edit 1 c) 61", "edit 1 c) 62", "edit 1 c) 60"}, 0.25},
		{"the result is mended by an edit", false, []string{"v = s/t = 25", "b) A", "edit 1 v = s/t = 20", "b) B"}, 2},
		{"changed in an exam", true, []string{"b) A", "edit 1 b) B"}, 1},
	} {
		if got := 3 * assignSpeeding(t, Rules{Marking: Marking{Exam: c.exam}}).do(c.actions...).Score; math.Abs(got-c.marks) > 1e-6 {
			t.Errorf("%s: %g marks, want %g", c.name, got, c.marks)
		}
	}
}

func TestAnExamShowsARightPickAsItDoesAWrongOne(t *testing.T) {
	t.Parallel()
	seen := func(pick string) string {
		a := assignSpeeding(t, Rules{Withhold: true, Marking: Marking{Exam: true}}).do("b) " + pick)
		step := a.Steps[0]
		step.Text, step.LaTeX = "", ""
		if !reflect.DeepEqual(a.Summary, Summary{}) {
			t.Errorf("the summary is %+v", a.Summary)
		}
		return fmt.Sprint(step, a.Standing)
	}
	if right, wrong := seen("B"), seen("A"); right != wrong {
		t.Errorf("right: %s\nwrong: %s", right, wrong)
	}
}
