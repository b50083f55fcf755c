package assignments_test

import (
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// bank has a problem that varies, one in two parts that does not, and a question.
var bank = fstest.MapFS{
	"trip.yaml": {Data: []byte(assignmenttest.Trip)},
	"box.yaml": {Data: []byte(`title: {en: A box, ru: Коробка}
topic: geometry
statement: A box has sides $a = {{a}}$, $b = {{b}}$ and $h = {{h}}$.
quantities: {a: length, b: width, h: height, S: area of the base, V: volume}
given: {a: 3, b: 5, h: 7}
parts:
  - {ask: Find the area of its base., find: S}
  - {ask: Find its volume., find: V}
formulas: {base: S = a b, volume: V = S h}
`)},
	"square.yaml": {Data: []byte("title: A square\ntopic: algebra\nstatement: Expand $(x + 1)^2$.\nanswer: x^2 + 2x + 1\n")},
}

// A site is a class, and a server that shares its store.
type site struct {
	*assignmenttest.School
	web *web.Site
}

func newSite(t *testing.T) site {
	db := storetest.Open(t)
	served := webtest.Site(t, db, bank)
	return site{assignmenttest.New(t, db, served.Library.Bank()...), served}
}

// ownTrip is a teacher's own problem that is the same as one of the bank.
func (s site) ownTrip() assignment.Source {
	return s.Shelve(assignmenttest.Compile(s.TB, "own-trip", assignmenttest.Trip))
}

func (s site) token(user store.User) string {
	token, err := s.web.Accounts.Issue(s.TB.Context(), account.Grant{User: user.ID, Kind: store.BrowserSession})
	s.Must(err)
	return string(token)
}

// send returns the status and the text of a response. With a body, the request is a POST.
func (s site) send(user store.User, path, body string) (int, string) {
	r := httptest.NewRequestWithContext(s.TB.Context(), http.MethodGet, path, strings.NewReader(body))
	if body != "" {
		r.Method = http.MethodPost
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if strings.HasPrefix(path, "/api/") {
			r.Header.Set("Content-Type", "application/json")
		}
	}
	if user.ID != "" {
		r.AddCookie(&http.Cookie{Name: kit.SessionCookie, Value: s.token(user)})
	}
	w := httptest.NewRecorder()
	s.web.ServeHTTP(w, r)
	text, _ := io.ReadAll(w.Body)
	return w.Code, w.Header().Get("Location") + html.UnescapeString(string(text))
}

func (s site) want(user store.User, path, body string, status int, texts ...string) string {
	s.TB.Helper()
	got, page := s.send(user, path, body)
	if got != status {
		s.TB.Errorf("%s: status %d, want %d", path, got, status)
	}
	for _, text := range texts {
		if !strings.Contains(page, text) {
			s.TB.Errorf("%s does not say %q", path, text)
		}
	}
	return page
}

// Two students sit an exam. One is right and the other wrong, in lines that differ by a
// digit. But for that digit and their IDs, all that they are sent must be the same.
func TestAnExamLooksTheSameWhetherRightOrWrong(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.Assign(assignment.Settings{Exam: true, DueAt: time.Now().Add(time.Hour)}, assignment.Source{Bank: "box"}, assignment.Source{Bank: "square"})
	right, wrong := s.Enrol("Student", store.Student), s.Enrol("Student", store.Student)
	lines := map[string][]string{"box": {"S = a b #/111", "S = 1665/#", "V = S h #/111", "V = 11655/#", "V = ("}, "square": {"x^2 + 2x + #/111"}}
	ids := regexp.MustCompile(`\b[a-z2-7]{20}\b`)
	sit := func(student store.User, number string, write bool) (seen []string) {
		see := func(path, body string) {
			status, text := s.send(student, path, body)
			text = strings.NewReplacer("111", "#", "777", "#").Replace(ids.ReplaceAllString(text, "ID"))
			seen = append(seen, strconv.Itoa(status)+text)
		}
		for _, problem := range []string{"box", "square"} {
			attempt := "/attempts/" + string(s.Solve(student, id, problem).ID)
			for _, line := range lines[problem] {
				line = `{"text": "` + strings.ReplaceAll(line, "#", number) + `"}`
				if see("/api/v1"+attempt+"/preview", line); write {
					see("/api/v1"+attempt+"/steps", line)
				}
			}
			see("/api/v1"+attempt+"/hints", "{}")
			see(attempt, "dispute=1")
			for _, path := range []string{attempt, attempt + "/replay", "/api/v1" + attempt, "/api/v1" + attempt + "/problem"} {
				see(path, "")
			}
		}
		for _, path := range []string{"/", "/skills", "/api/v1/problems", "/work", "/classes", "/classes/" + string(s.Class.ID), "/assignments/" + string(id)} {
			see(path, "")
		}
		return seen
	}
	differences := func(write bool) (n int) {
		a, b := sit(right, "111", write), sit(wrong, "777", write)
		for i := range a {
			if a[i] != b[i] {
				n++
			}
		}
		return n
	}
	if n := differences(true); n > 0 {
		t.Errorf("%d responses differ during the exam", n)
	}
	if a, b := s.Total(right, id).Share(), s.Total(wrong, id).Share(); a < b+0.5 {
		t.Fatalf("the students have %v and %v", a, b)
	}
	s.Must(s.Assignments.Extend(t.Context(), s.Teacher, id, s.Enrol("Late", store.Student).ID, time.Now().Add(2*time.Hour)))
	s.End(id)
	if n := differences(false); n > 0 {
		t.Errorf("%d responses differ during a classmate's extension", n)
	}
	s.want(s.Teacher, "/assignments/"+string(id), "", http.StatusOK, "Release the results")
	s.want(s.Teacher, "/assignments/"+string(id)+"/release", "confirm", http.StatusSeeOther)
	if differences(false) == 0 {
		t.Error("nothing differs once the results are out")
	}
}

func TestNeitherTheSeedNorPracticeGivesAVariantAway(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id, ann := s.Assign(assignment.Settings{Hints: true}, s.ownTrip()), s.Enrol("Ann", store.Student)
	attempt := s.Solve(ann, id, "own-trip", "s = v t")
	path, seed := "/attempts/"+string(attempt.ID), strconv.FormatUint(attempt.Exercise.Seed, 10)
	for _, path := range []string{path, "/api/v1" + path, "/api/v1" + path + "/problem", "/assignments/" + string(id)} {
		if strings.Contains(s.want(ann, path, "", http.StatusOK), seed) {
			t.Errorf("%s shows the seed", path)
		}
	}
	for _, user := range []store.User{ann, {}} {
		for path, body := range map[string]string{
			"/api/v1/check":                      `{"problem": "trip", "seed": ` + seed + `, "steps": ["?"]}`,
			"/api/v1/problems/trip?seed=" + seed: "",
			"/problems/trip":                     "",
			"/problems/trip?":                    "hint=&seed=0",
			"/problems/trip/preview":             "text=L",
		} {
			s.want(user, path, body, http.StatusForbidden, "closed for practice")
		}
	}
	s.want(ann, "/problems/box", "", http.StatusOK)
}

func TestEveryoneIsToldWhyPracticeIsClosedAndUntilWhen(t *testing.T) {
	t.Parallel()
	s, guest := newSite(t), store.User{}
	const warning = "has no due time"
	due := time.Date(2099, 1, 15, 18, 0, 0, 0, time.UTC)
	s.Assign(assignment.Settings{DueAt: due}, s.ownTrip())
	id := s.Assign(assignment.Settings{}, s.ownTrip())
	path := "/assignments/" + string(id)
	s.want(guest, "/", "", http.StatusOK, "1 problem is closed for practice")
	s.want(guest, "/problems/trip", "", http.StatusForbidden, warning)
	s.want(s.Teacher, path, "", http.StatusOK, warning, "server: A trip.")

	s.Must(s.Edit(id, func(p *assignment.Plan) { p.DueAt = due.Add(-time.Hour) }))
	s.want(guest, "/problems/trip", "", http.StatusForbidden, "until 2099-01-15 18:00 UTC")
	fromBank := s.Assign(assignment.Settings{}, assignment.Source{Bank: "box"})
	own := s.Assign(assignment.Settings{}, s.Shelve(assignmenttest.Compile(t, "own", "title: Own\nstatement: Halve $4y$.\nanswer: 2y\n")))
	for _, path := range []string{path, "/assignments/" + string(own), "/assignments/" + string(fromBank)} {
		if strings.Contains(s.want(s.Teacher, path, "", http.StatusOK), warning) {
			t.Errorf("%s warns for nothing", path)
		}
	}
}

func TestAnExportLeavesOutPracticeThatIsClosed(t *testing.T) {
	t.Parallel()
	s, ctx := newSite(t), t.Context()
	ann := s.Enrol("Ann", store.Student)
	for problem, lines := range map[string][]string{"box": {"S = 3*5", "?", "?", "?", "?"}, "trip": {"s = v t"}} {
		a, err := s.Study.Start(ctx, ann.ID, problem)
		s.Must(err)
		for _, line := range lines {
			_, err = s.Study.Submit(ctx, ann.ID, a.ID, "", line)
			s.Must(err)
		}
		s.Must(s.Study.SaveDraft(ctx, ann.ID, a.ID, "draft of "+problem))
	}
	telling := []string{"S = 3*5", `"revealed"`, "draft of box"}
	id := s.Assign(assignment.Settings{Exam: true, DueAt: time.Now().Add(time.Hour)}, assignment.Source{Bank: "box"})
	export := s.want(ann, "/account/export", "", http.StatusOK, "s = v t", `"problem": "box"`, `"withheld": true`)
	for _, text := range telling {
		if strings.Contains(export, text) {
			t.Errorf("the export has %s", text)
		}
	}
	s.want(s.Teacher, "/classes/"+string(s.Class.ID)+"/students/"+string(ann.ID)+"/export", "", http.StatusOK, telling...)
	s.End(id)
	s.want(ann, "/account/export", "", http.StatusOK, telling...)
}

func TestTheSolvingPageShowsTheMarkThatCounts(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id, ann := s.Assign(assignment.Settings{DueAt: time.Now().Add(time.Hour)}, assignment.Source{Bank: "box"}), s.Enrol("Ann", store.Student)
	path := "/attempts/" + string(s.Solve(ann, id, "box", "S = a b").ID)
	setMark := func(points *float64) {
		s.Must(s.Assignments.SetMark(t.Context(), s.Teacher, id, assignment.ManualMark{Student: ann.ID, Problem: "box", Points: points, Comment: "See me"}))
	}
	score := regexp.MustCompile(`class="score">.*?</span> (\d+%)`)
	wantScore := func(when, want string, texts ...string) {
		t.Helper()
		var got string
		if match := score.FindStringSubmatch(s.want(ann, path, "", http.StatusOK, texts...)); match != nil {
			got = match[1]
		}
		if got != want {
			t.Errorf("%s: the score is %q, want %q", when, got, want)
		}
	}
	setMark(new(4.0))
	wantScore("unsolved", "40%", "Set by the teacher", "See me")
	s.Solve(ann, id, "box", "S = 15", "V = S h", "V = 105")
	wantScore("solved", "40%", "Set by the teacher", "The checker gives 100%")

	s.Must(s.Edit(id, func(p *assignment.Plan) { p.Exam = true }))
	if wantScore("in an exam", ""); strings.Contains(s.want(ann, path, "", http.StatusOK), "See me") {
		t.Error("an exam shows the comment")
	}
	s.End(id)
	setMark(nil)
	wantScore("handed back", "100%", "See me")
}

func TestTheFormKeepsWhatItRefuses(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	path := "/classes/" + string(s.Class.ID) + "/assignments/new"
	form := url.Values{
		"title": {"Week <1>"}, "opens": {"2099-03-01T08:00"}, "due": {"2099-03-29T02:30"}, "item": {"bank:box"}, "points": {"2,5"}, "pick": {"bank:trip"},
		"scoring": {"on"}, "answer": {"50"}, "bare_answer": {"33.33"}, "follow_through": {"50"}, "revealed": {"0"}, "hint_cost": {"2,5"},
		"error_cost": {"20"}, "free_errors": {"5"},
	}
	s.want(s.Teacher, path, form.Encode(), http.StatusUnprocessableEntity, "from 02:00 to 03:00", `value="Week <1>"`, `value="2,5"`, `name="item" value="bank:trip"`, "Same numbers", "formulas are public", "as a guest, and get verdicts and hints")
	form.Set("due", "2099-03-29T03:30")
	path = s.want(s.Teacher, path, form.Encode(), http.StatusSeeOther)
	s.want(s.Teacher, path, "", http.StatusOK, "03:30\u00a0CEST", "2.5 points", "% of the score: 2.5")

	// Saving the form as it stands changes nothing.
	form["item"], form["points"] = []string{"task:box", "task:trip"}, []string{"2.5", "1"}
	form.Del("pick")
	form.Set("hint_cost", "2.5")
	s.want(s.Teacher, path+"/edit", form.Encode(), http.StatusSeeOther)
	if history := s.want(s.Teacher, path+"/history", "", http.StatusOK); strings.Count(history, `scope="row"`) != 1 {
		t.Error("the history has more than the creation")
	}
	s.want(s.Teacher, path+"/edit", form.Encode(), http.StatusConflict, "another window", `name="revision" value="1"`)
	page := s.want(s.Teacher, path+"/edit", form.Encode()+"&up=1", http.StatusOK)
	if strings.Index(page, "task:trip") > strings.Index(page, "task:box") {
		t.Error("the second problem did not move up")
	}
}

func TestAMarkReturnsOnlyToThisSite(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id, ann := s.Assign(assignment.Settings{}, assignment.Source{Bank: "trip"}), s.Enrol("Ann", store.Student)
	path := "/assignments/" + string(id) + "/students/" + string(ann.ID)
	for back, want := range map[string]string{"/attempts/a/replay#mark": "/attempts/a/replay#mark", "//example.org": path + "?saved", `/\example.org`: path + "?saved"} {
		if got := s.want(s.Teacher, path+"/mark", "problem=trip&points=7,5&back="+url.QueryEscape(back), http.StatusSeeOther); got != want {
			t.Errorf("%s led to %s", back, got)
		}
	}
	s.want(s.Teacher, path+"/mark", "problem=trip&points=many&comment=Kept", http.StatusUnprocessableEntity, "from 0 to 10", "Kept")
	s.want(ann, "/work", "", http.StatusOK, "7.5 of 10")
}

func TestAllThatIsTypedForAStudentIsSaved(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	due := time.Now().Add(time.Hour)
	id, ann := s.Assign(assignment.Settings{DueAt: due}, assignment.Source{Bank: "trip"}, assignment.Source{Bank: "box"}), s.Enrol("Ann", store.Student)
	path := "/assignments/" + string(id) + "/students/" + string(ann.ID)
	blank := regexp.MustCompile(`name="shown" value="(\w+)"`).FindStringSubmatch(s.want(s.Teacher, path, "", http.StatusOK))[1]
	typed := func(trip, box string) string {
		return url.Values{"problem": {"trip", "box"}, "points": {trip, box}, "comment": {"", ""}, "shown": {blank, blank}, "due": {"2099-01-16T18:00"}}.Encode()
	}
	wantTotal := func(want float64) {
		t.Helper()
		if got := s.Total(ann, id).Earned; got != want {
			t.Errorf("Ann has %v, want %v", got, want)
		}
	}
	s.want(s.Teacher, path+"/extension", typed("5", "2.5"), http.StatusSeeOther)
	wantTotal(7.5)
	s.want(s.Teacher, path, "", http.StatusOK, "2099-01-16T18:00")
	s.want(s.Teacher, path+"/mark", typed("many", "5"), http.StatusUnprocessableEntity, `value="many"`)
	wantTotal(10)
	s.want(s.Teacher, path+"/mark", typed("", "10"), http.StatusSeeOther) // from a page that was opened before all that
	wantTotal(15)
}

func TestAProblemCanBeReadBeforeItIsSet(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	pages := []string{"/problems/box", "/library/" + string(s.ownTrip().Library)}
	for _, page := range pages {
		s.want(s.Teacher, "/classes/"+string(s.Class.ID)+"/assignments/new", "", http.StatusOK, `href="`+page+`" target="_blank"`)
		s.want(s.Teacher, page, "", http.StatusOK)
	}
}
