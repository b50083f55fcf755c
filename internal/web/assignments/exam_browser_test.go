package assignments_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/browsertest"
)

func TestATimedExamFromAPool(t *testing.T) {
	s := newSite(t)
	w := s.open(t, "ru", browsertest.Phone)
	ann := s.Enrol("Ann Lee", store.Student)
	s.Enrol("Борис Ким", store.Student)
	w.visit(s.Teacher, "/classes/"+string(s.Class.ID)+"/assignments/new")
	w.Fill("#title", "Test 1")
	w.setTime("#opens", "2099-01-15T09:00")
	w.setTime("#due", "2099-01-15T18:00")
	w.pick("trip", "box", "square")
	w.Click("#add")
	w.Click("#chosen ~ .field #pool")
	w.Fill("#draw", "1")
	w.Click(`[name=for_all][value="bank:trip"]`)
	w.Click("#exam")
	w.Fill("#time_limit", "40")
	w.Click("#late")
	w.setTime("#late_until", "2099-01-16T18:00")
	w.Audit("form")
	w.follow("#save", "#drawn", "roll")
	path := w.path()
	id := assignment.ID(strings.TrimPrefix(path, "/assignments/"))

	w.follow("#as-student", "#begin", "before")
	w.follow("#begin", "#countdown", "begun")
	w.Click(`#problems a[href$="/trip"]`)
	w.Fill("#line", "s = v t"+kb.Enter)
	w.Wait(`[data-verdict="withheld"]`)
	w.Click("#previewing a")

	w.follow("#sheets", ".paper", "sheets")
	for _, side := range []struct {
		key   string
		pages int
	}{{"", 2}, {"answers", 1}, {"solutions", 2}} {
		w.Visit(w.url + path + "/sheets?key=" + side.key)
		if pages, problems := w.Print("key-"+side.key), w.Count(".exercises > li"); pages != side.pages || problems != 4 {
			t.Errorf("key %q: %d problems on %d pages", side.key, problems, pages)
		}
	}
	w.Audit("solutions")

	s.Must(s.Edit(id, func(p *assignment.Plan) { p.OpensAt = time.Time{} }))
	s.Write(func(ctx context.Context, tx *store.Tx) error {
		return tx.StartClock(ctx, id, ann.ID, time.Now().Add(-36*time.Minute))
	})
	w.visit(ann, path+"/problems/trip")
	w.WaitText(".soon [role=timer]", "03:")
	w.Audit("nearly-up")
	s.Must(s.Assignments.GiveExtraTime(t.Context(), s.Teacher, id, ann.ID, 20))
	w.Fill("#line", "s = v t"+kb.Enter)
	w.WaitText("#countdown:not(.soon) [role=timer]", "23:")

	w.visit(s.Teacher, path+"/students/"+string(ann.ID))
	w.Fill("#extra", "25")
	w.follow("#give-extra", "#saved", "extra")
	w.visit(s.Teacher, path)
	w.follow("#copy", "#class", "copy")
	w.Fill("#title", "Resit"+kb.Enter)
	w.WaitText("h1", "Resit")

	s.Must(s.Edit(id, func(p *assignment.Plan) { p.Exam = false }))
	w.visit(ann, path+"/problems/trip")
	s.Overdue(id, 0.2)
	w.Fill("#line", "L = 2 s"+kb.Enter)
	w.WaitText("#penalty", "7%")
	w.WaitText("#overdue", "20%")
	w.Audit("late-step")
	w.visit(ann, path)
	w.Audit("late-work")
	w.visit(s.Teacher, path+"/report")
	w.Wait(".marks .late")
	w.Audit("report")
}
