package main

import (
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/regrade"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

// In verdicts.db, Tess has set one assignment, which the first release marked. Ada has fakes that
// scored 100% and an honest line that was called incorrect, there and in practice. Bo and Cy have
// disputes waiting. Di has only typed back what hints revealed.
const password = "correct horse battery"

// An upgraded is today's server on that database.
type upgraded struct {
	*testing.T
	db         *store.Store
	site       *web.Site
	users      map[string]store.User // by name
	class      string
	assignment store.AssignmentID
}

func afterUpgrade(t *testing.T, test func(u upgraded)) {
	t.Parallel()
	storetest.EachAddress(t, func(t *testing.T, address string) {
		fixture := released(t, "verdicts.db")[0]
		path := copyOf(t, fixture)
		u := upgraded{T: t, users: map[string]store.User{}, class: column(t, path, "SELECT id FROM classes")[0]}
		u.assignment = store.AssignmentID(column(t, path, "SELECT id FROM assignments")[0])
		ids := column(t, path, "SELECT id FROM users")
		u.db = upgrade(t, fixture, address)
		u.site = webtest.Site(t, u.db, problems.FS)
		for _, id := range ids {
			user := must(u.db.User(t.Context(), store.UserID(id)))
			u.users[user.Name] = user
		}
		test(u)
	})
}

// upgrade opens a copy of a fixture, in the kind of database that an address is of.
func upgrade(t *testing.T, fixture, address string) *store.Store {
	t.Helper()
	path := copyOf(t, fixture)
	if !store.IsPostgres(address) {
		return storetest.OpenAt(t, path)
	}
	must(store.CopyToPostgres(t.Context(), path, address)) // it copies the old tables, so PostgreSQL migrates them itself
	return storetest.OpenAt(t, address)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// work returns all that is stored of the students' work and marks.
func (u upgraded) work() (all []store.UserData) {
	for _, name := range []string{"Ada", "Bo", "Cy", "Di"} {
		d := must(u.db.UserData(u.Context(), u.users[name].ID))
		d.Sessions, d.Devices = nil, nil
		all = append(all, d)
	}
	return all
}

func (u upgraded) attempts() (all []store.Attempt) {
	for _, d := range u.work() {
		all = append(all, d.Attempts...)
	}
	return all
}

func (u upgraded) attempt(name, problem string) *study.Attempt {
	row := must(u.db.LatestAttempt(u.Context(), u.users[name].ID, u.assignment, problem))
	return must(u.site.Study.Inspect(u.Context(), row.ID))
}

// endAssignment opens its problems for practice again.
func (u upgraded) endAssignment() {
	u.browser("Tess")("/classes/"+u.class+"/archive", url.Values{})
}

// browser signs someone in, and returns what gets their pages, or posts a form if there is one.
func (u upgraded) browser(name string) func(path string, form url.Values) string {
	token := must(u.site.Accounts.SignIn(u.Context(), account.Browser{}, u.users[name].Login, password))
	return func(path string, form url.Values) string {
		u.Helper()
		w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(u.Context(), http.MethodGet, path, strings.NewReader(form.Encode()))
		if form != nil {
			r.Method = http.MethodPost
			r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		}
		r.AddCookie(&http.Cookie{Name: kit.SessionCookie, Value: string(token)})
		if u.site.ServeHTTP(w, r); w.Code >= http.StatusBadRequest {
			u.Errorf("%s, %s: status %d", name, path, w.Code)
		}
		return w.Body.String()
	}
}

func TestLookingAtOldWorkChangesNothing(t *testing.T) {
	slowtest.Skip(t)
	afterUpgrade(t, func(u upgraded) {
		before, teacher, at := u.work(), u.browser("Tess"), "/assignments/"+string(u.assignment)
		for _, page := range []string{"", "/regrade", "/history", "/edit", "/report", "/report.csv", "/report.xlsx", "/report/errors", "/report/doubts"} {
			teacher(at+page, nil)
		}
		for _, page := range []string{"", "/grades", "/grades.csv", "/disputes"} {
			teacher("/classes/"+u.class+page, nil)
		}
		for _, task := range must(u.db.Tasks(u.Context(), u.assignment)) {
			teacher(at+"/report/stuck?problem="+task.Problem, nil)
		}
		for _, c := range must(u.db.OpenDisputes(u.Context(), store.ClassID(u.class))) {
			teacher("/disputes/"+string(c.ID), nil)
		}
		u.endAssignment()
		for i, name := range []string{"Ada", "Bo", "Cy", "Di"} {
			student := u.browser(name)
			student("/account/export", nil)
			for _, row := range before[i].Attempts {
				page := student("/attempts/"+string(row.ID), nil)
				if score := fmt.Sprintf("</span> %.0f%%</p>", 100*row.Score); row.Solved && !strings.Contains(page, score) {
					u.Errorf("%s, %s: the page lacks %s", name, row.Problem, score)
				}
				if row.Assignment == store.Practice {
					continue
				}
				for revision := range row.Revision + 1 {
					teacher(fmt.Sprint("/attempts/", row.ID, "/replay?at=", revision), nil)
				}
			}
		}
		for i, d := range u.work() {
			d.Classes, d.Seats = before[i].Classes, before[i].Seats // the class was archived
			if !reflect.DeepEqual(d, before[i]) {
				u.Errorf("stored work was %+v\nand is %+v", before[i], d)
			}
		}
	})
}

func verdictsOf(steps []study.Step) (said []string) {
	for _, step := range steps {
		said = append(said, step.Verdict+": "+step.Message.In(message.English))
	}
	return said
}

func TestGoingOnWithOldWorkLosesNothing(t *testing.T) {
	slowtest.Skip(t)
	afterUpgrade(t, func(u upgraded) {
		ctx, s := u.Context(), u.site.Study
		goOn := func(row store.Attempt) {
			old := must(s.Attempt(ctx, row.User, row.ID))
			check := func(what string, standing int, a *study.Attempt) *study.Attempt {
				if a.Score < old.Score || a.Progress < old.Progress || old.Solved && !a.Solved {
					u.Errorf("%s: %s took %+v to %+v", row.Problem, what, old.Standing, a.Standing)
				}
				if was, is := verdictsOf(old.Steps[:standing]), verdictsOf(a.Steps[:standing]); !slices.Equal(was, is) {
					u.Errorf("%s: %s took %q to %q", row.Problem, what, was, is)
				}
				return a
			}
			check("a hint", len(old.Steps), must(s.Hint(ctx, row.User, row.ID, "")))
			added := check("a line", len(old.Steps), must(s.Submit(ctx, row.User, row.ID, "", "x = 1234"))).Subject
			check("an edit", len(old.Steps), must(s.Edit(ctx, row.User, row.ID, "", added, "1 = 2")))
			for _, step := range old.Steps {
				check("editing an old line", 0, must(s.Edit(ctx, row.User, row.ID, "", step.ID, "x = 4321")))
				check("withdrawing it", 0, must(s.Withdraw(ctx, row.User, row.ID, "", step.ID)))
			}
		}
		var practice []store.Attempt
		for _, row := range u.attempts() {
			if row.Assignment == store.Practice {
				practice = append(practice, row)
			} else {
				goOn(row)
			}
		}
		u.endAssignment()
		for _, row := range practice {
			goOn(row)
		}
	})
}

func TestOldDisputesCanBeDecided(t *testing.T) {
	afterUpgrade(t, func(u upgraded) {
		ctx, disputes, teacher := u.Context(), u.site.Disputes, u.users["Tess"]
		for _, c := range []struct {
			name, problem string
			with, without float64 // the disputed line, as the first release marked them
		}{
			{"Bo", "modulus-equation", 1, 0},
			{"Bo", "distance", 0.35, 0.175},
			{"Bo", "two-roots", 1, 0},
			{"Cy", "exponential", 0.7, 0},
			{"Cy", "radical-equation", 0.7, 0},
		} {
			old := u.attempt(c.name, c.problem)
			cases := must(u.db.StudentDisputes(ctx, u.assignment, u.users[c.name].ID))
			ids := []store.DisputeID{cases[slices.IndexFunc(cases, func(d store.Case) bool { return d.Attempt == old.ID })].ID}
			after := func(what string, err error, score float64, verdict string) {
				a, last := u.attempt(c.name, c.problem), len(old.Steps)-1
				if err != nil || math.Abs(a.Score-score) > 1e-9 || a.Solved != (score == 1) || a.Steps[last].Verdict != verdict ||
					!slices.Equal(verdictsOf(a.Steps[:last]), verdictsOf(old.Steps[:last])) {
					u.Errorf("%s, %s: after %s: %+v, %q, %v", c.name, c.problem, what, a.Standing, verdictsOf(a.Steps), err)
				}
			}
			after("accepting", disputes.Accept(ctx, teacher, ids, ""), c.with, "correct")
			after("rejecting", disputes.Overturn(ctx, teacher, ids, false, "No."), c.without, "incorrect")
			after("accepting after all", disputes.Overturn(ctx, teacher, ids, true, ""), c.with, "correct")
		}
	})
}

func TestATeacherRegradesOldWork(t *testing.T) {
	slowtest.Skip(t)
	for name, neverLower := range map[string]bool{"never lower": true, "lower too": false} {
		t.Run(name, func(t *testing.T) {
			afterUpgrade(t, func(u upgraded) { u.regrade(neverLower) })
		})
	}
}

func (u upgraded) regrade(neverLower bool) {
	ctx, tess, teacher, at := u.Context(), u.users["Tess"], u.browser("Tess"), "/assignments/"+string(u.assignment)
	const notice = "The checker has been updated."
	must(u.site.Study.Plan(ctx, u.users["Ada"].ID, u.attempt("Ada", "distance").ID, "")) // going on is no regrading
	if page := teacher(at, nil); !strings.Contains(page, notice) || !strings.Contains(page, "The 21 attempts") {
		u.Errorf("the teacher is not told: %s", page)
	}
	preview, form := must(u.site.Regrading.Preview(ctx, tess, u.assignment)), url.Values{}
	for _, f := range preview.Forecasts {
		form.Add("task", string(f.Newest)+":"+f.Problem)
	}
	if neverLower {
		form.Set("never_lower", "on")
	}
	teacher(at+"/regrade", form)

	roll := must(u.site.Assignments.Roll(ctx, tess, u.assignment))
	for _, f := range preview.Forecasts {
		for _, shift := range f.Shifts {
			want, a := shift.After, u.attempt(shift.Student.Name, f.Problem)
			if neverLower {
				want = max(want, shift.Before)
			}
			if got := roll.Book.Of(shift.Student.ID).Marks[f.Position-1].Share; got != want || a.Score != shift.After || shift.Effect == regrade.Stays {
				u.Errorf("%s: foreseen %+v; the score is %v and the mark %v", f.Problem, shift, a.Score, got)
			}
			if shift.Student.Name == "Di" && a.Score > 0 {
				u.Errorf("%s: what old hints revealed now earns %v", f.Problem, a.Score)
			}
		}
	}
	if left := must(u.site.Regrading.Preview(ctx, tess, u.assignment)).Forecasts; len(left) > 0 || strings.Contains(teacher(at, nil), notice) {
		u.Errorf("still to regrade: %+v", left)
	}
}

func TestAnOldAssignmentKeepsItsScoringRule(t *testing.T) {
	afterUpgrade(t, func(u upgraded) {
		if a := must(u.db.Assignment(u.Context(), u.assignment)); !study.MarkingOf(a).Lenient {
			u.Error("its wrong lines now have a cost")
		}
	})
}
