package worksheet_test

import (
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// A site is a class, and a server that shares its store.
type site struct {
	*assignmenttest.School
	web *web.Site
}

func newSite(t *testing.T) site {
	db := storetest.Open(t)
	return site{assignmenttest.New(t, db), webtest.Site(t, db, fstest.MapFS{})}
}

func (s site) token(user store.User) string {
	token, err := s.web.Accounts.Issue(s.TB.Context(), account.Grant{User: user.ID, Kind: store.BrowserSession})
	s.Must(err)
	return string(token)
}

// A reply is a page, and its form as a browser would send it back.
type reply struct {
	*httptest.ResponseRecorder
	form url.Values
}

var (
	control   = regexp.MustCompile(`(?s)<input[^>]*>|<textarea[^>]*>\n(.*?)</textarea>`)
	attribute = regexp.MustCompile(`([\w-]+)(?:="([^"]*)")?`)
)

// post sends a form, with some pairs of a name and a value changed. An empty value unticks.
func (s site) post(user store.User, form url.Values, changes ...string) reply {
	for i := 0; i < len(changes); i += 2 {
		form.Set(changes[i], changes[i+1])
	}
	r := httptest.NewRequestWithContext(s.TB.Context(), http.MethodPost, "/worksheet", strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.AddCookie(&http.Cookie{Name: kit.SessionCookie, Value: s.token(user)})
	got := reply{httptest.NewRecorder(), url.Values{"class": form["class"]}}
	s.web.ServeHTTP(got, r)
	for _, c := range control.FindAllStringSubmatch(got.Body.String(), -1) {
		has := map[string]string{"value": c[1]}
		tag, _, _ := strings.Cut(c[0], ">")
		for _, a := range attribute.FindAllStringSubmatch(tag, -1) {
			has[a[1]] = a[2]
		}
		if _, checked := has["checked"]; checked {
			has["value"] = "on"
		}
		got.form.Set(has["name"], html.UnescapeString(has["value"]))
	}
	return got
}

func (s site) paste(text string) reply {
	return s.post(s.Teacher, url.Values{}, "class", string(s.Class.ID), "text", text)
}

func (r reply) want(t *testing.T, status int, texts ...string) {
	t.Helper()
	if r.Code != status {
		t.Fatalf("status %d, want %d: %s", r.Code, status, r.Body)
	}
	for _, text := range texts {
		if !strings.Contains(html.UnescapeString(r.Body.String()), text) {
			t.Errorf("the page does not say %q", text)
		}
	}
}

// assigned returns the assignment at an address.
func (s site) assigned(address string) assignment.Roll {
	_, id, _ := strings.Cut(address, "/assignments/")
	roll, err := s.web.Assignments.Roll(s.TB.Context(), s.Teacher, assignment.ID(id))
	s.Must(err)
	return roll
}

func (s site) shelved() int {
	problems, err := s.web.Library.List(s.TB.Context(), s.Teacher)
	s.Must(err)
	return len(problems)
}

func TestAFaultIsMendedInPlaceAndNothingIsLost(t *testing.T) {
	s := newSite(t)
	const text = "Week <3>\nSolve:\n1. 2x + 1 = 7 [2]\n2. 3(x - 2 = 9\n3. Sketch y = x^2"
	r := s.paste(text)
	r.want(t, http.StatusOK, "never closed", "2 exercises cannot be set yet", "x = 3")

	r = s.post(s.Teacher, r.form, "do", "assign", "task-2", "Solve: 3(x - 2) = 9", "due", "2099-01-15T18:00")
	r.want(t, http.StatusUnprocessableEntity, "1 exercise must first be mended")
	if r.form.Get("text") != text || r.form.Get("due") != "2099-01-15T18:00" {
		t.Errorf("the form has become %v", r.form)
	}

	// A changed text is previewed before it is set, and the mended row stays mended.
	r = s.post(s.Teacher, r.form, "do", "assign", "keep-3", "", "text", text+"\n4. 5x = 20")
	r.want(t, http.StatusOK, "4 exercises", "Solve: 3(x - 2) = 9")

	r = s.post(s.Teacher, r.form, "do", "assign", "due", "2001-01-15T18:00")
	if r.want(t, http.StatusUnprocessableEntity); s.shelved() != 0 {
		t.Error("an assignment that was refused has left problems in the library")
	}

	r = s.post(s.Teacher, r.form, "do", "assign", "due", "")
	r.want(t, http.StatusSeeOther)
	roll := s.assigned(r.Header().Get("Location"))
	if roll.Title != "Week <3>" || len(roll.Tasks) != 3 || roll.Tasks[0].Points != 2 || roll.Tasks[0].Content.Varies() {
		t.Fatalf("%q has %d problems; the first is %+v", roll.Title, len(roll.Tasks), roll.Tasks[0].Task)
	}
	ann := s.Enrol("Ann Lee", store.Student)
	s.Solve(ann, roll.ID, roll.Tasks[1].Problem, "3x - 6 = 9", "3x = 15", "x = 5")
	if got := s.Total(ann, roll.ID); got.Earned != 1 || got.Points != 4 {
		t.Errorf("Ann has %v of %v", got.Earned, got.Points)
	}
}

func TestWhatIsPreviewedIsWhatIsSaved(t *testing.T) {
	s := newSite(t)
	r := s.post(s.Teacher, s.paste("1. Solve 2x + 1 = 7\n2. Simplify x^2 * x^3\n3. Factor x^2 + 5x + 6").form, "do", "vary")
	r.want(t, http.StatusOK, "11 more variants", "no numbers to change")
	done := s.post(s.Teacher, r.form, "do", "assign", "vary-3", "")
	tasks := s.assigned(done.Header().Get("Location")).Tasks
	if tasks[1].Content.Varies() || tasks[2].Content.Varies() || len(tasks[0].Content.File.Task.Variants) != 11 {
		t.Fatalf("got %+v", tasks)
	}
	for _, variant := range tasks[0].Content.File.Task.Variants {
		r.want(t, http.StatusOK, strings.TrimPrefix(variant.Text, "Solve "))
	}

	again := s.post(s.Teacher, s.paste(r.form.Get("text")).form, "do", "save")
	if again.want(t, http.StatusSeeOther); s.shelved() != 4 {
		t.Errorf("the library has %d problems, and only the first exercise is new", s.shelved())
	}
}

func TestRefusals(t *testing.T) {
	s := newSite(t)
	s.paste(strings.Repeat("2x = 6\n", 101)).want(t, http.StatusUnprocessableEntity, "at most 100 exercises", "2x = 6\n2x = 6")
	s.paste("Homework").want(t, http.StatusUnprocessableEntity, "No exercise was found")
	s.post(s.Teacher, s.paste("2x = 6").form, "do", "assign", "keep-1", "").want(t, http.StatusUnprocessableEntity, "at least one")
	s.post(s.Outsider("Olga", store.Teacher), s.paste("2x = 6").form, "do", "assign").want(t, http.StatusNotFound)
}

func TestMoreSettingsOpensTheWholeFormWithAllThatWasTyped(t *testing.T) {
	s := newSite(t)
	r := s.paste("Test 1\nSolve:\n1. 2x + 1 = 7\n2. 5x = 20 [3]")
	r = s.post(s.Teacher, r.form, "do", "adjust", "due", "2099-01-15T18:00", "instructions", "No calculators.")
	r.want(t, http.StatusOK, `action="/classes/`+string(s.Class.ID)+`/assignments/new"`, "Test 1, 1", "Test 1, 2", `name="time_limit"`)
	for name, want := range map[string]string{"title": "Test 1", "instructions": "No calculators.", "due": "2099-01-15T18:00", "points": "3"} {
		if got := r.form.Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestTheLibraryKeepsAWorksheetInItsOrder(t *testing.T) {
	s := newSite(t)
	r := s.paste("Sheet\nSolve:\n8. 2x = 8\n9. 3x = 9\n10. 5x = 10\n11. 4x = 12")
	s.post(s.Teacher, r.form, "do", "save").want(t, http.StatusSeeOther)
	problems, err := s.web.Library.List(t.Context(), s.Teacher)
	s.Must(err)
	var names []string
	for _, p := range problems {
		names = append(names, p.Name)
	}
	if got := strings.Join(names, " "); got != "sheet-8 sheet-9 sheet-10 sheet-11" {
		t.Errorf("the library has %s", got)
	}
}
