package assignments_test

import (
	"context"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// A phone is a browser on a site, in Russian.
type phone struct {
	*browsertest.Tab
	origin string
	token  func(store.User) string
}

func openPhone(t *testing.T, site *web.Site, token func(store.User) string) phone {
	device := browsertest.Phone
	device.Language = "ru"
	return phone{browser.Open(t, device), webtest.Serve(t, site).URL, token}
}

func (p phone) visit(user store.User, path string) {
	p.Visit(p.origin + "/healthz")
	browsertest.Eval[string](p.Tab, `document.cookie = "`+kit.SessionCookie+`=`+p.token(user)+`; path=/"`)
	p.Visit(p.origin + path)
}

func (p phone) follow(button, awaited, name string) {
	p.Click(button)
	p.Wait(awaited)
	p.Audit(name)
}

func TestAFormOutlivesItsSession(t *testing.T) {
	s := newSite(t)
	p := openPhone(t, s.web, s.token)
	slip, err := s.web.Accounts.NewSlip(t.Context(), s.Teacher)
	s.Must(err)
	slip.User.Login = "teacher"
	s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.UpdateUser(ctx, slip.User) })

	p.visit(s.Teacher, "/classes/"+string(s.Class.ID)+"/assignments/new")
	p.Fill("#title", `Неделя "1" & <2>`)
	p.Fill("#instructions", "Раз"+kb.Enter+"два")
	browsertest.Eval[bool](p.Tab, `document.querySelector('[value="bank:trip"]').checked = true`)
	s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.RevokeSessions(ctx, s.Teacher.ID, time.Now()) })
	p.Expect("401")
	p.Expect("422")
	p.follow("#save", "#sign-in", "ended")
	p.Fill("#login", "teacher")
	p.Fill("#password", "not this one"+kb.Enter)
	p.Wait(`[role="alert"]`)
	p.Fill("#password", slip.Password)
	p.follow("#sign-in", "#resume", "resume")
	p.Click("#resume")
	p.Wait("#students")
	if all, err := s.DB.Assignments(t.Context(), s.Class.ID); err != nil || len(all) != 1 || all[0].Title != `Неделя "1" & <2>` || all[0].Instructions != "Раз\nдва" {
		t.Errorf("got %+v, %v", all, err)
	}
}

func TestAnExamFromJoiningToReopening(t *testing.T) {
	s := newSite(t)
	p, ann, bob := openPhone(t, s.web, s.token), s.Enrol("Анна Ли", store.Student), s.Outsider("Борис Ким", store.Student)
	s.Class.JoinCode = "ABCD2345"
	s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.UpdateClass(ctx, s.Class) })
	id := s.Assign(assignment.Settings{Exam: true, HoldResults: true, DueAt: time.Now().Add(time.Hour)}, assignment.Source{Bank: "trip"})
	students, exam := "/classes/"+string(s.Class.ID)+"/students", "/assignments/"+string(id)

	p.visit(s.Teacher, students)
	p.Click("#approval")
	p.Wait("#approval:not([name])")
	p.visit(bob, "/join/ABCD-2345")
	p.follow("#join", ".awaited", "awaited")
	p.visit(s.Teacher, students)
	p.Audit("applicants")
	p.Click("#admit")
	p.WaitText("#roster", bob.Name)

	p.visit(s.Outsider("Root", store.Administrator), "/")
	p.WaitText("#closures", s.Class.Name)
	p.Audit("closures")

	s.Solve(ann, id, "trip", "s = v t")
	s.End(id)
	p.visit(bob, exam)
	if p.Audit("missed"); p.Count("#problems a") > 0 {
		t.Error("one who missed the exam is offered its problems")
	}
	p.visit(s.Teacher, exam)
	p.follow("#release", "#confirm", "release")
	p.Click("#confirm")
	p.Click("#edit")
	p.Wait("#due")
	browsertest.Eval[string](p.Tab, `document.querySelector("#due").value = "2099-01-15T18:00"`)
	p.Expect("422")
	p.follow("#save", "#reopen", "reopen")
	p.Click("#reopen")
	p.Click("#save")
	p.WaitText("#rules", "2099")
}

func TestWorkCanBeGotBack(t *testing.T) {
	s := newSite(t)
	p := openPhone(t, s.web, s.token)
	p.visit(s.Enrol("Анна Ли", store.Student), "/problems/trip")
	p.Fill("#line", "s = v t"+kb.Enter)
	p.follow(`[name="withdraw"]`, `[name="restore"]`, "withdrawn")
	p.Click(`[name="restore"]`)
	p.Wait(`[data-verdict="correct"]`)
	p.follow(`[name="variant"]`, "#others", "others")
	p.Click("#others a")
	p.Wait(`[data-verdict="correct"]`)
}
