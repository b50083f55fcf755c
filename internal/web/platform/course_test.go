package platform_test

import (
	"context"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/lti/ltitest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/internal/web/view"
)

func (v visitor) edit(change func(*assignment.Plan)) {
	v.t.Helper()
	a := must(v.site.Assignments.Teaching(v.t.Context(), v.user, v.assignment().ID))
	plan := a.Plan()
	change(&plan)
	v.ok(v.site.Assignments.Update(v.t.Context(), v.user, a.ID, plan))
}

func TestAStudentGetsOnlyTheLinksThatTheyLaunch(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		w := worldOn(t, db, ltitest.Moodle)
		shown, hidden := w.link("physics"), w.client.NewLink("physics", "2")
		w.ok(ltitest.NewBrowser().Pick(hidden, teacher, "Surprise test", "trip"))
		secret, pupil := w.launch(hidden, teacher).path, w.launch(shown, ada)
		for _, list := range []string{pupil.classPath(), "/work"} {
			if page := pupil.do(http.StatusOK, list); strings.Contains(page.Body, "Surprise") || !strings.Contains(page.Body, "Week 1") {
				t.Errorf("%s: %s", list, page)
			}
		}
		pupil.do(http.StatusNotFound, secret)
		pupil.do(http.StatusNotFound, secret+"/problems/trip")
		w.launch(hidden, ada)
		pupil.do(http.StatusOK, secret+"/problems/trip")
	})
}

func TestACopyKeepsTheProblemsAndRulesOfItsOriginal(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		w, ctx := newWorld(t, profile), t.Context()
		link := w.link("physics")
		master := w.launch(link, teacher)
		w.ok(w.site.Classes.Configure(ctx, master.user, master.assignment().Class, class.Settings{Name: "9B", TimeZone: "Asia/Tokyo"}))
		master.edit(func(p *assignment.Plan) {
			p.Exam, p.HoldResults, p.Hints, p.DueAt, p.Instructions = true, true, false, time.Now().Add(time.Hour), "No calculators"
			p.Scoring = &store.Scoring{Answer: 0.5}
			p.Items = []assignment.Item{{Source: assignment.Source{Bank: "factor"}, Points: 7}}
		})
		wantLike := func(copied, original visitor) {
			t.Helper()
			plan := func(v visitor) assignment.Plan {
				p := must(w.site.Assignments.Teaching(ctx, master.user, v.assignment().ID)).Plan()
				p.Revision = 0
				return p
			}
			zone := must(w.db.Class(ctx, copied.assignment().Class)).TimeZone
			if got, want := plan(copied), plan(original); copied.path == original.path || !reflect.DeepEqual(got, want) || zone != "Asia/Tokyo" {
				t.Errorf("the copy is %+v in %s, and the original %+v", got, zone, want)
			}
		}
		sibling := w.launch(link.Copy("parallel class", "2"), teacher)
		wantLike(sibling, master)
		if profile != ltitest.OpenEdX { // which does not say what it has copied
			sibling.edit(func(p *assignment.Plan) { p.Exam = false })
			wantLike(w.launch(link.Copy("next year", "3"), teacher), master)
		}
	})
}

func TestClocksMayDisagree(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	for _, skew := range []time.Duration{-time.Minute, -3 * time.Second, 20 * time.Second, time.Minute} {
		t.Run(skew.String(), func(t *testing.T) {
			ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
				w := newWorld(t, profile)
				w.platform.SetClock(skew)
				link := w.link("physics")
				pupil := w.launch(link, ada)
				for _, line := range solution {
					pupil.solve(line)
					w.grade(link, ada)
				}
				w.wantGrade(link, ada, 1)
			})
		})
	}
}

func TestAnEmptiedGradebookIsFilledAgain(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		w := newWorld(t, profile)
		link := w.link("physics")
		master := w.launch(link, teacher)
		w.launch(link, ada).solve(solution...)
		w.wantGrade(link, ada, 1)
		for _, resend := range []func(){
			func() { w.launch(link, ada) },
			func() { master.do(http.StatusOK, master.classPath()+"/platform/resend", "") },
		} {
			link.Reset()
			w.wantGrade(link, ada, noGrade)
			resend()
			w.wantGrade(link, ada, 1)
		}
	})
}

func TestALaunchLeavesATypedGradeAlone(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	for profile, afterAChange := range map[ltitest.Profile]float64{ltitest.Moodle: 0.5, ltitest.Canvas: 1} {
		w := newWorld(t, profile)
		link := w.link("physics")
		w.launch(link, ada).solve("d = 1 m")
		w.wantGrade(link, ada, 0)
		link.SetGrade(ada.ID, 0.5, time.Now())
		pupil := w.launch(link, ada)
		w.wantGrade(link, ada, 0.5)
		pupil.solve(solution...)
		w.wantGrade(link, ada, afterAChange)
	}
}

func TestPickingAgainEndsTheOldAssignmentAndTakesItsGradesBack(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		w := worldOn(t, db, ltitest.Moodle)
		link := w.link("physics")
		pupil, old := w.launch(link, ada), w.launch(link, teacher)
		attempt := pupil.solve(solution...)
		w.wantGrade(link, ada, 1)
		old.edit(func(p *assignment.Plan) { p.Exam, p.DueAt = true, time.Now().Add(time.Hour) })
		w.ok(ltitest.NewBrowser().Pick(link, teacher, "Week 1", "factor"))
		if a := w.launch(link, teacher).assignment(); !a.Exam || !a.DueAt.After(time.Now()) || old.assignment().EndsAt.After(time.Now()) {
			t.Errorf("the new one is %+v, and the old %+v", a, old.assignment())
		}
		w.wantGrade(link, ada, noGrade)
		pupil.do(http.StatusNotFound, attempt, "text=v=1")
		old.do(http.StatusOK, attempt+"/replay")
	})
}

func TestATeacherWhoSwitchesRoleStaysATeacher(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Moodle)
	link, asLearner := w.link("physics"), ltitest.Learner(teacher.ID)
	master := w.launch(link, teacher)
	pupil := w.arrived(must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: asLearner, Switched: true})))
	pupil.solve(solution...)
	pupil.do(http.StatusForbidden, master.path+"/report")
	w.wantGrade(link, teacher, noGrade)
	if page := master.do(http.StatusOK, master.classPath()+"/platform"); !strings.Contains(page.Body, `id="failed">0<`) {
		t.Errorf("their own grade is shown as failed: %s", page)
	}

	w.launch(link, asLearner).solve("d = 1 m") // now the platform has made a student of them
	master.do(http.StatusOK, master.classPath()+"/platform/resend", "")
	w.wantGrade(link, teacher, 1)
}

func TestCanvasIsToldOfSubmissionsAndPasses(t *testing.T) {
	t.Parallel()
	w, ctx := newWorld(t, ltitest.Canvas), t.Context()
	link := w.link("physics")
	link.PassFail, link.Attempts = true, 1
	admin := w.launch(link, ltitest.User{ID: "1", Roles: []string{ltitest.Vocabulary + "institution/person#Administrator"}})
	passMark := admin.classPath() + "/platform/pass-mark"
	admin.do(http.StatusUnprocessableEntity, passMark, "percent=101&assignment="+string(admin.assignment().ID))
	admin.do(http.StatusOK, passMark, "percent=80&assignment="+string(admin.assignment().ID))

	pupil := w.launch(link, ada)
	pupil.solve(solution[0])
	w.wantGrade(link, ada, 0)
	worked := must(w.db.LatestAttempt(ctx, pupil.user.ID, pupil.assignment().ID, "trip")).UpdatedAt

	yesterday := must(w.db.Deliveries(ctx, pupil.assignment().Class))[0] // so the next work is a submission too many
	yesterday.SubmittedAt = worked.Add(-24 * time.Hour)
	w.write(func(ctx context.Context, tx *store.Tx) error { return tx.SettleDelivery(ctx, yesterday) })
	pupil.solve(solution[1:]...)
	w.wantGrade(link, ada, 1)
	if got := link.Submissions(ada.ID); len(got) != 1 || !got[0].Equal(worked) {
		t.Errorf("submitted at %v, and worked at %v", got, worked)
	}
}

func TestAPoolMayBePickedAgainWithFewerProblems(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Moodle)
	link := w.link("physics")
	w.launch(link, teacher).edit(func(p *assignment.Plan) {
		p.Draw, p.Items = 2, append(p.Items, assignment.Item{Source: assignment.Source{Bank: "factor"}, Points: 1})
	})
	w.ok(ltitest.NewBrowser().Pick(link, teacher, "Week 1", "trip"))
	w.launch(link, ada).solve(solution...)
	w.wantGrade(link, ada, 1)
}

func TestAWorksheetCanBePastedForTheLaunchedCourseAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Moodle)
	master := w.launch(w.link("physics"), teacher)
	other := must(w.site.Classes.Create(t.Context(), master.user, class.Settings{Name: "Other", TimeZone: "UTC"}))
	master.do(http.StatusOK, view.WorksheetURL(master.assignment().Class))
	master.do(http.StatusNotFound, view.WorksheetURL(other.ID))
	master.do(http.StatusNotFound, "/worksheet", "class="+string(other.ID))
}
