package disputes_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

// A room is a class on a running site, with the sail as its assignment.
type room struct {
	t       *testing.T
	db      *store.Store
	site    *web.Site
	url     string
	class   store.ClassID
	teacher person
	id      store.AssignmentID
}

type person struct {
	store.User
	webtest.Client
	attempt string // the path of a student's
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newRoom(t *testing.T, settings assignment.Settings) *room {
	r := &room{t: t, db: storetest.Open(t), class: store.NewID[store.ClassID]()}
	r.site = webtest.Site(t, r.db, os.DirFS("../../school/dispute/testdata"))
	r.url = webtest.Serve(t, r.site).URL
	must(t, r.db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
		return tx.AddClass(ctx, store.Class{ID: r.class, Name: "9A", TimeZone: "UTC", CreatedAt: time.Now()})
	}))
	r.teacher = r.enrol("Vera Petrova", store.Teacher)
	settings.Title, settings.OpensAt = "Triangles", time.Now().Add(-2*time.Hour)
	set, err := r.site.Assignments.Create(t.Context(), r.teacher.User, r.class, assignment.Plan{
		Settings: settings, Items: []assignment.Item{{Source: assignment.Source{Bank: "sail"}, Points: 10}},
	})
	must(t, err)
	r.id = set.ID
	return r
}

func (r *room) enrol(name string, role store.Role) person {
	u := store.User{ID: store.NewID[store.UserID](), Role: role, Name: name, CreatedAt: time.Now()}
	must(r.t, r.db.Write(r.t.Context(), func(ctx context.Context, tx *store.Tx) error {
		return errors.Join(tx.AddUser(ctx, u), tx.Enrol(ctx, r.class, u.ID, role))
	}))
	token, err := r.site.Accounts.Issue(r.t.Context(), account.Grant{User: u.ID, Kind: store.BrowserSession})
	must(r.t, err)
	return person{User: u, Client: webtest.Client{URL: r.url, Token: string(token)}}
}

// student returns one who has written some lines.
func (r *room) student(name string, lines ...string) person {
	p := r.enrol(name, store.Student)
	a, err := r.site.Assignments.Start(r.t.Context(), p.User, r.id, "sail")
	must(r.t, err)
	p.attempt = "/attempts/" + string(a.ID)
	for _, line := range lines {
		_, err := r.site.Study.Submit(r.t.Context(), p.ID, a.ID, "", line)
		must(r.t, err)
	}
	return p
}

type attempt struct {
	Score       float64
	Provisional bool
	Steps       []struct{ Disputable bool }
	Disputes    []struct{ State, Note string }
}

func (p person) dispute(ctx context.Context, step int, body map[string]any) (attempt, error) {
	return webtest.Call[attempt](ctx, p.Client, "POST", fmt.Sprintf("%s/steps/%d/dispute", p.attempt, step), body)
}

func (r *room) open(p person, device browsertest.Device, path string) *browsertest.Tab {
	tab := browser.Open(r.t, device)
	tab.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, network.SetCookie, network.SetCookieParams{Name: kit.SessionCookie, Value: p.Token, URL: r.url})
		return err
	}))
	tab.Visit(r.url + path)
	return tab
}

func TestTheAPI(t *testing.T) {
	t.Parallel()
	r, ctx := newRoom(t, assignment.Settings{}), t.Context()
	ada := r.student("Ada", "h = b/2", "S = a h")
	before, err := webtest.Call[attempt](ctx, ada.Client, "GET", ada.attempt, nil)
	if must(t, err); before.Steps[0].Disputable || !before.Steps[1].Disputable || before.Provisional {
		t.Errorf("before: %+v", before)
	}
	after, err := ada.dispute(ctx, 2, map[string]any{"note": "Base times height."})
	if must(t, err); after.Score <= before.Score || !after.Provisional || after.Steps[1].Disputable || fmt.Sprint(after.Disputes) != "[{open Base times height.}]" {
		t.Errorf("after: %+v", after)
	}

	practice, err := r.site.Study.Start(ctx, ada.ID, "braking")
	must(t, err)
	_, err = r.site.Study.Submit(ctx, ada.ID, practice.ID, "", "s = v_0 t")
	must(t, err)
	ada.attempt = "/attempts/" + string(practice.ID)
	_, err = ada.dispute(ctx, 1, nil)
	if refusal, ok := errors.AsType[*webtest.StatusError](err); !ok || refusal.Status != http.StatusForbidden {
		t.Errorf("in practice: %v", err)
	}
}

func TestAfterAnExamOnAPhone(t *testing.T) {
	t.Parallel()
	r := newRoom(t, assignment.Settings{Exam: true, DueAt: time.Now().Add(time.Hour)})
	ada := r.student("Ада Королёва", "h = b/2", "S = a h", "S = ((")
	russian := browsertest.Phone
	russian.Language = "ru"
	tab := r.open(ada, russian, ada.attempt)
	if tab.Wait("#steps"); tab.Count(".dispute") > 0 {
		t.Fatal("the button tells which steps are wrong")
	}

	must(t, r.db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
		a, err := tx.LockAssignment(ctx, r.id)
		a.DueAt = time.Now().Add(-time.Hour)
		return errors.Join(err, tx.UpdateAssignment(ctx, a))
	}))
	tab.Reload()
	tab.Click(`[data-step="2"] summary`)
	tab.Fill("#note-2", "<b>a h</b>")
	// Coming back from another tab reads the steps afresh, and must not lose the note.
	browsertest.Eval[bool](tab, `(window.note = document.activeElement, document.dispatchEvent(new Event("visibilitychange")))`)
	tab.Until(`!window.note.isConnected`)
	tab.Audit("dispute-form-phone")
	tab.Click(`[name=dispute][value="2"]`)
	tab.WaitText(`[data-step="2"] [data-dispute=open]`, "<b>a h</b>")
	tab.WaitText("#progress", "Предварительно")

	teacher := r.open(r.teacher, russian, "/classes/"+string(r.class)+"/disputes")
	teacher.Audit("queue-phone")
	teacher.Click("#queue a")
	teacher.WaitText(".grounds", "<b>a h</b>")
	teacher.Click("#rejected summary")
	teacher.Fill("#rejected-comment", "That is a parallelogram.")
	teacher.Audit("detail-phone")
	teacher.Click("#rejected button")
	teacher.WaitText("#decided", "Ада Королёва")

	tab.Visit(r.url + "/work")
	tab.WaitText("#work", "Учитель ответил")
	tab.Visit(r.url + ada.attempt)
	tab.WaitText(`[data-step="2"] [data-dispute=rejected]`, "That is a parallelogram.")
	tab.Audit("dispute-rejected-phone")
	if tab.Visit(r.url + "/work"); strings.Contains(tab.Text("#work"), "Учитель ответил") {
		t.Error("it is still news once it has been seen")
	}

	teacher.Click("#decided a")
	teacher.Click("#accepted summary")
	teacher.Audit("overturning-phone")
	teacher.Click("#accepted button")
	teacher.WaitText("#decided", "Принята")
	tab.Visit(r.url + ada.attempt)
	tab.Wait(`[data-step="2"] [data-dispute=accepted]`)
}

func TestTheQueue(t *testing.T) {
	t.Parallel()
	r := newRoom(t, assignment.Settings{})
	for _, p := range []person{r.student("Bo", "h = b/2", "S/a = h"), r.student("Cy", "h = b/2", "h a = S"), r.student("Di", "h = b/2", "S = area")} {
		_, err := p.dispute(t.Context(), 2, nil)
		must(t, err)
	}
	plain := browsertest.Desktop
	plain.NoScripts = true
	ada := r.student("Ada", "S = a h")
	student := r.open(ada, plain, ada.attempt)
	student.Click(".dispute summary")
	student.Fill("#note-1", "Base times height.")
	student.Click("[name=dispute]")
	student.WaitText("[data-dispute=open]", "Base times height.")
	student.Click("[name=withdraw]")
	student.WaitText("#lapsed", "S = a h")

	tab := r.open(r.teacher, browsertest.Desktop, "/classes")
	tab.WaitText(".class-tile", "4 disputes")
	tab.Click(".class-tile")
	tab.WaitText(`.tabs [href$="/disputes"] .badge`, "4")
	tab.Click(`.tabs [href$="/disputes"]`)
	if tab.WaitText("#queue > li", "Bo, Cy, Ada"); tab.Count("#queue > li") != 2 {
		t.Fatalf("the queue is %q", tab.Text("#queue"))
	}
	tab.Audit("queue")
	tab.Click("#queue a")
	tab.Click(".case a")
	tab.Until(`document.querySelectorAll(".case").length === 1`)
	tab.Click("#accepted summary")
	tab.Click("#accepted button")
	tab.WaitText("#queue > li", "Cy, Ada")

	tab.Click("#queue a")
	tab.Click("#formula summary")
	tab.Expect("422")
	tab.Fill("#formula-equation", "S = a*h"+kb.Enter)
	tab.WaitText("#refusal", "false")
	if got := tab.Value("#formula-equation"); got != "S = a*h" {
		t.Errorf("the refused formula came back as %q", got)
	}
	tab.Audit("detail")
	tab.Click("#mistake summary")
	tab.Fill("#mistake-comment", "Halve it.")
	tab.Click("#mistake button")
	tab.Wait("#apply")

	student.Reload()
	student.WaitText("#lapsed [data-dispute=mistake]", "Halve it.")
}
