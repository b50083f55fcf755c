package platform_test

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/lti/ltitest"
	"github.com/steptrace/steptrace/internal/school/regrade"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func TestTheGradebookFollowsStepsAndManualMarks(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		w := newWorld(t, profile)
		link := w.link("physics")
		pupil, master := w.launch(link, ada), w.launch(link, teacher)
		pupil.solve()
		w.wantGrade(link, ada, noGrade)
		pupil.solve("d = 1 m")
		w.wantGrade(link, ada, 0)
		pupil.solve(solution[0])
		if partial := w.grade(link, ada); partial <= 0 || partial >= 1 {
			t.Errorf("one step earned %v", partial)
		}
		pupil.solve(solution[1:]...)
		w.wantGrade(link, ada, 1)
		for _, mark := range []struct {
			points string
			want   float64
		}{{"0.5", 0.5}, {"0", 0}, {"", 1}} {
			master.do(http.StatusOK, master.path+"/students/"+string(pupil.user.ID)+"/mark", "problem=trip&comment=Why&points="+mark.points)
			w.wantGrade(link, ada, mark.want)
		}
	})
}

func TestTheGradebookFollowsDisputesAndRegrading(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		w, ctx := worldOn(t, db, ltitest.Moodle), t.Context()
		link := w.link("physics")
		pupil, master := w.launch(link, ada), w.launch(link, teacher)
		attempt := pupil.solve("v = a*t", "d = v*t", "d = 180 m")
		before := w.grade(link, ada)
		pupil.do(http.StatusOK, attempt, "dispute=2")
		if disputed := w.grade(link, ada); disputed <= before {
			t.Errorf("a dispute took %v to %v", before, disputed)
		}
		dispute := string(must(db.StudentDisputes(ctx, pupil.assignment().ID, pupil.user.ID))[0].ID)
		master.do(http.StatusOK, "/disputes/"+dispute, "decision=rejected&comment=No&dispute="+dispute)
		w.wantGrade(link, ada, before)

		task := must(db.Tasks(ctx, master.assignment().ID))[0]
		source := strings.Replace(string(must(os.ReadFile("testdata/trip.yaml"))), "v*t/2", "v*t", 1)
		amended, own := must(study.NewProblem(ctx, "trip.yaml", []byte(source), nil)), must(db.LibraryProblem(ctx, task.Library))
		own.Version, own.Revision = amended.Version, own.Revision+1
		w.write(func(ctx context.Context, tx *store.Tx) error {
			return errors.Join(amended.Save(ctx, tx), tx.ReviseLibraryProblem(ctx, own))
		})
		must(w.site.Regrading.Apply(ctx, master.user, task.Assignment, regrade.Order{Versions: map[string]store.VersionID{"trip": amended.Version}}))
		w.wantGrade(link, ada, 1)
	})
}

func TestAnExamsGradeIsSentOnceItMayBeSeen(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Canvas)
	link := w.link("physics")
	pupil, master := w.launch(link, ada), w.launch(link, teacher)
	edit := func(more string) {
		_, form := master.do(http.StatusOK, master.path+"/edit").Form()
		form.Set("due", time.Now().UTC().Add(time.Hour).Format(assignment.TimeLayout))
		master.do(http.StatusOK, master.path+"/edit", form.Encode()+"&title=Test&points=1"+more)
	}
	edit("&exam=on")
	pupil.solve(solution...)
	w.wantGrade(link, ada, noGrade)
	if page := master.do(http.StatusOK, master.classPath()+"/platform"); !strings.Contains(page.Body, `id="held">1<`) {
		t.Errorf("the teacher is not told: %s", page)
	}
	edit("")
	w.wantGrade(link, ada, 1)
}

func TestAnExamDoesNotWaitForAStudentWhoHasGone(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	bo := ltitest.Learner("8")
	for how, leave := range map[string]func(w *world, link *ltitest.Link, master, late visitor){
		"removed": func(w *world, _ *ltitest.Link, master, late visitor) {
			w.ok(w.site.Classes.RemoveStudent(w.t.Context(), master.user, master.assignment().Class, late.user.ID))
		},
		"erased": func(w *world, _ *ltitest.Link, master, late visitor) {
			w.ok(w.site.Accounts.Erase(w.t.Context(), master.user, late.user.ID))
		},
		"made a teacher": func(w *world, link *ltitest.Link, _, _ visitor) { w.launch(link, ltitest.Instructor(bo.ID)) },
	} {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			storetest.Each(t, func(t *testing.T, db *store.Store) {
				w, ctx := worldOn(t, db, ltitest.Moodle), t.Context()
				link := w.link("physics")
				master, late := w.launch(link, teacher), w.launch(link, bo)
				w.launch(link, ada).solve(solution...)
				exam := master.assignment()
				exam.Exam, exam.OpensAt, exam.DueAt = true, time.Now().Add(-2*time.Hour), time.Now().Add(-time.Hour)
				w.write(func(ctx context.Context, tx *store.Tx) error { return tx.UpdateAssignment(ctx, exam) })
				w.ok(w.site.Assignments.Extend(ctx, master.user, exam.ID, late.user.ID, time.Now().Add(time.Hour)))
				w.wantGrade(link, ada, noGrade)

				leave(w, link, master, late)
				w.wantGrade(link, ada, 1)
				if how != "erased" && !must(w.site.Assignments.Work(ctx, w.launch(link, bo).user, exam.ID)).Rules.Closed(time.Now()) {
					t.Error("they can come back and write, now that the results are out")
				}
			})
		})
	}
}

func TestAStudentWhoComesBackGetsTheGradeThatTheyMissed(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		w, ctx := worldOn(t, db, ltitest.Moodle), t.Context()
		link := w.link("physics")
		pupil, master := w.launch(link, ada), w.launch(link, teacher)
		pupil.solve(solution...)
		w.wantGrade(link, ada, 1)

		a := must(w.site.Assignments.Teaching(ctx, master.user, master.assignment().ID))
		w.ok(w.site.Classes.RemoveStudent(ctx, master.user, a.Class.ID, pupil.user.ID))
		plan := a.Plan()
		plan.Items = append(plan.Items, assignment.Item{Source: assignment.Source{Bank: "factor"}, Points: 1})
		w.ok(w.site.Assignments.Update(ctx, master.user, a.ID, plan))
		w.wantGrade(link, ada, 1)
		w.launch(link, ada)
		w.wantGrade(link, ada, 0.5)

		// Now it is the platform that has unenrolled them, and refuses their grade.
		w.platform.Break(ltitest.Faults{ScoreStatus: http.StatusUnprocessableEntity})
		w.ok(w.site.Assignments.SetMark(ctx, master.user, a.ID, assignment.ManualMark{Student: pupil.user.ID, Problem: "trip", Points: new(0.5)}))
		w.wantGrade(link, ada, 0.5)
		w.platform.Break(ltitest.Faults{})
		w.launch(link, ada)
		w.wantGrade(link, ada, 0.25)

	})
}

func TestTheTeacherSeesWhatFailedAndRetries(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		w := worldOn(t, db, ltitest.Canvas)
		link := w.link("physics")
		pupil, master := w.launch(link, ada), w.launch(link, teacher)
		w.platform.Break(ltitest.Faults{ScoreStatus: http.StatusUnprocessableEntity})
		pupil.solve(solution...)
		w.wantGrade(link, ada, noGrade)
		wantSaid(t, master.do(http.StatusOK, master.path), "platform.dispatch-failed")
		path := master.classPath() + "/platform"
		page := master.do(http.StatusOK, path)
		if wantSaid(t, page, "lti.grade-refused"); !strings.Contains(page.Body, ada.Name) || !strings.Contains(page.Body, "still unpublished") {
			t.Errorf("it does not say whose, or the platform's reason: %s", page)
		}
		pupil.do(http.StatusForbidden, path+"/retry", "")

		w.platform.Break(ltitest.Faults{})
		w.wantGrade(link, ada, noGrade)
		master.do(http.StatusOK, path+"/retry", "")
		w.wantGrade(link, ada, 1)
		if page := master.do(http.StatusOK, path); !strings.Contains(page.Body, `id="delivered">1<`) || !strings.Contains(page.Body, `id="failed">0<`) {
			t.Errorf("not shown as delivered: %s", page)
		}
	})
}

func TestAColumnAddedLateGetsEarlierGrades(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Moodle)
	link := w.link("physics")
	w.arrived(must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: ada, Tamper: drop(ltitest.AGS + "claim/endpoint")}))).solve(solution...)
	w.wantGrade(link, ada, noGrade)
	w.launch(link, teacher)
	w.wantGrade(link, ada, 1)
}

func TestPicking(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		w, ctx, b := newWorld(t, profile), t.Context(), ltitest.NewBrowser()
		link := w.link("physics")
		first := w.launch(link, teacher)
		own := must(w.site.Library.List(ctx, first.user))[0]
		picker := func(user ltitest.User) *ltitest.Page {
			return must(b.Launch(ltitest.Launch{Link: link, User: user, Pick: true}))
		}
		if page := must(b.Submit(picker(teacher), url.Values{"cancel": {""}})); !strings.Contains(page.Body, "0 picked") {
			t.Errorf("cancelling: %s", page)
		}
		wantSaid(t, must(b.Submit(picker(ltitest.Instructor("3")), url.Values{"library": {string(own.ID)}})), "library.no-problem")

		page := must(b.Submit(picker(teacher), url.Values{"title": {"Kept"}}))
		if wantSaid(t, page, "lti.pick-some"); !strings.Contains(page.Body, `value="Kept"`) || !strings.Contains(page.Body, string(own.ID)) || !strings.Contains(page.Body, `name="bank" value="trip"`) {
			t.Errorf("the title, the library or the bank is missing: %s", page)
		}
		choice := url.Values{"library": {string(own.ID)}, "bank": {"factor", "trip"}, "time_zone": {"Asia/Tokyo"}}
		must(b.Submit(page, choice))
		wantSaid(t, must(b.Submit(page, url.Values{"bank": {"trip"}})), "lti.picker-gone")

		second := w.launch(link, ada)
		a := second.assignment()
		if tasks := must(w.db.Tasks(ctx, a.ID)); second.path == first.path || len(tasks) != 2 || a.Title != "A braking car" || a.Hints {
			t.Errorf("picked again: %+v with %+v", a, tasks)
		}
		if class := must(w.db.Class(ctx, a.Class)); class.TimeZone != "Asia/Tokyo" || class.Name != "Course physics" {
			t.Errorf("the class is %+v", class)
		}
		second.solve(solution...)
		w.wantGrade(link, ada, 0.5)
	})
}

func TestATeacherPicksForALinkThatWasMadeByHand(t *testing.T) {
	t.Parallel()
	w, b := newWorld(t, ltitest.OpenEdX), ltitest.NewBrowser()
	link := w.client.NewLink("physics", "1")
	link.Unnamed = true
	launch, choice := ltitest.Launch{Link: link, User: teacher}, url.Values{"bank": {"trip"}}
	one, another := must(b.Launch(launch)), must(b.Launch(launch))
	w.arrived(must(b.Submit(one, choice)))
	wantSaid(t, must(b.Submit(another, choice)), "lti.already-picked")
	w.launch(link, ada).solve(solution...)
	w.wantGrade(link, ada, 1)
}

func TestTheGradebookGetsTheMarkLessItsPenalty(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Moodle)
	link := w.link("physics")
	master, pupil, now := w.launch(link, teacher), w.launch(link, ada), time.Now()
	master.edit(func(p *assignment.Plan) {
		p.OpensAt, p.DueAt, p.LateUntil, p.LatePenalty = now.Add(-2*time.Hour), now.Add(-time.Hour), now.Add(time.Hour), 0.25
	})
	pupil.solve(solution...)
	w.wantGrade(link, ada, 0.75)

	preview := master
	preview.path = master.do(http.StatusOK, master.path+"/preview", "go=on").URL.Path
	preview.solve(solution...)
	w.wantGrade(link, teacher, noGrade)

	w.ok(w.site.Assignments.Extend(t.Context(), master.user, master.assignment().ID, pupil.user.ID, now.Add(time.Hour)))
	w.wantGrade(link, ada, 1)
}
