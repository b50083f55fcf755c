package regrade

import (
	"testing"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestStudentsKeepTheirVariantOfATask(t *testing.T) {
	t.Parallel()
	const first = "task: solve 2x = 6\nvariants: [solve 3x = 12, solve 4x = 20]\n"
	db := storetest.Open(t)
	s := assignmenttest.New(t, db)
	l := lesson{s, New(db, s.Study, s.Assignments), s.Assign(assignment.Settings{}, s.Shelve(assignmenttest.Compile(t, "trip", first)))}
	l.Solve(l.Enrol("Ann", store.Student), l.id, "trip", "x = 1")

	l.apply(l.revise("task: solve 2x = 8\nvariants: [solve 3x = 15, solve 4x = 24]\n", false), Outcome{Stayed: 1})
	l.apply(l.revise(first+"hints: Divide.\n", false), Outcome{Moved: 1})
}
