package report_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/school/report/reporttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
)

func TestTasksAreReportedByMove(t *testing.T) {
	t.Parallel()
	c := reporttest.New(t, storetest.Open(t))
	id := c.Drill()
	m, err := c.Reports.Map(t.Context(), c.Teacher, id, "drill")
	c.Must(err)
	var got []string
	for _, move := range m.Moves {
		var stuck []string
		for _, work := range move.Stuck {
			stuck = append(stuck, work.Name)
		}
		if stuck != nil {
			got = append(got, fmt.Sprintf("%s %s %v made %d hinted %d", move.Part, move.Rule, stuck, move.Shown, move.Hinted))
		}
	}
	want := []string{"a expand [Ben Cy] made 2 hinted 1", "a gather [Dee] made 1 hinted 0", "b square-both-sides [Ada] made 0 hinted 1"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}

	ben := m.Working[1].Attempt
	replay, err := c.Reports.Replay(t.Context(), c.Teacher, ben, report.Latest)
	c.Must(err)
	if reason := replay.Reasons[replay.Steps[0].ID].In(message.English); !strings.Contains(reason, "x = -5") {
		t.Errorf("the reason for a false line is %q", reason)
	}
}

func TestALineOfATaskIsDisputed(t *testing.T) {
	t.Parallel()
	c := reporttest.New(t, storetest.Open(t))
	id, ctx := c.Drill(), t.Context()
	q, err := c.Disputes.Queue(ctx, c.Teacher, c.ID)
	c.Must(err)
	if len(q.Groups) != 1 || len(q.Groups[0].Cases) != 2 {
		t.Fatalf("one line in two spellings makes %d groups", len(q.Groups))
	}
	cy := q.Groups[0].Cases[0].ID
	h, err := c.Disputes.Detail(ctx, c.Teacher, cy, false)
	c.Must(err)
	if h.Fixed == nil {
		t.Error("the teacher is offered to add a formula")
	}
	c.Must(c.Disputes.Accept(ctx, c.Teacher, []store.DisputeID{cy}, ""))
	if a := c.Work(id, "Cy", "drill"); a.Score <= 0 || a.Score >= 0.5 {
		t.Errorf("one accepted line scores %v", a.Score)
	}
	c.Must(c.Disputes.Overturn(ctx, c.Teacher, []store.DisputeID{cy}, false, "Multiply both terms."))
	if a := c.Work(id, "Cy", "drill"); a.Score != 0 {
		t.Errorf("a rejected line scores %v", a.Score)
	}

	before := c.Work(id, "Eve", "drill", "y = 9").Score
	if after := c.Work(id, "Eve", "drill", "dispute 1").Score; after <= before {
		t.Errorf("a disputed leap scores %v, and %v before", after, before)
	}
}

func TestAnExamTellsNothingOfATask(t *testing.T) {
	t.Parallel()
	c := reporttest.New(t, storetest.Open(t))
	id := c.AssignDrill(assignment.Settings{Title: "Test", Exam: true, DueAt: time.Now().Add(time.Hour)})
	right, wrong := c.Work(id, "Ada", "drill", "3x - 6 = 5x + 4", "y = 9"), c.Work(id, "Ben", "drill", "3x - 2 = 5x + 4", "y = 2")
	told := func(a *study.Attempt) []study.Step {
		steps := slices.Clone(a.Steps)
		for i := range steps {
			steps[i].Text, steps[i].LaTeX = "", ""
		}
		return steps
	}
	if !reflect.DeepEqual(told(right), told(wrong)) || !reflect.DeepEqual(right.Summary, wrong.Summary) || right.Standing != wrong.Standing {
		t.Errorf("right and wrong work can be told apart:\n%+v\n%+v", right, wrong)
	}
	const ambiguous = "1/2x = -5/2" // true in one of its readings
	ours, err := c.Study.Preview(t.Context(), right, ambiguous)
	theirs, other := c.Study.Preview(t.Context(), wrong, strings.ReplaceAll(ambiguous, "5", "7"))
	c.Must(errors.Join(err, other))
	if strings.ReplaceAll(ours.LaTeX, "5", "7") != theirs.LaTeX || ours.Fault != nil {
		t.Errorf("a true line is read as %s, and a false one as %s", ours.LaTeX, theirs.LaTeX)
	}
}
