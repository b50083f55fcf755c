package reports_test

import (
	"bytes"
	"encoding/json"
	"mime"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/report/reporttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// A teacher reads reports from a replica on which none of the work was done.
type teacher struct {
	*reporttest.Class
	tb    testing.TB
	site  *web.Site
	token string
}

func newTeacher(tb testing.TB) teacher {
	tb.Helper()
	c := reporttest.New(tb, storetest.Open(tb))
	site := webtest.Site(tb, c.DB, reporttest.Problems)
	token, err := site.Accounts.Issue(tb.Context(), account.Grant{User: c.Teacher.ID, Kind: store.BrowserSession, Lifetime: time.Hour})
	c.Must(err)
	return teacher{c, tb, site, string(token)}
}

// get asks for a path, with headers in pairs, and wants it to succeed.
func (t teacher) get(path string, headers ...string) *httptest.ResponseRecorder {
	t.tb.Helper()
	r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	r.Header.Set("Authorization", "Bearer "+t.token)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	if t.site.ServeHTTP(w, r); w.Code != http.StatusOK {
		t.tb.Fatalf("%s: %d %s", path, w.Code, w.Body)
	}
	return w
}

func reportOf(id store.AssignmentID) string { return "/assignments/" + string(id) + "/report" }

func TestExports(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	id := c.Assign(assignment.Settings{Title: `../Силы; "2" \ %0d%0a` + "\u202e" + strings.Repeat("я", 150)})
	c.Mark(id, "=1+1", "sledge", 2.5, "@SUM(A1)")

	for path, row := range map[string]string{
		reportOf(id) + ".csv?lang=en":                      "'=1+1,,2.5,,2.5,5,50,1: set by hand\r\n",
		reportOf(id) + ".csv?lang=ru":                      "'=1+1;;2,5;;2,5;5;50;1: выставлено вручную\r\n",
		"/classes/" + string(c.ID) + "/grades.csv?lang=en": "'=1+1,,2.5,2.5,5,50,1: set by hand\r\n",
	} {
		if got := c.get(path).Body.String(); !strings.HasPrefix(got, "\uFEFF") || !strings.HasSuffix(got, "\r\n"+row) {
			t.Errorf("%s: %q", path, got)
		}
	}

	w := c.get(reportOf(id) + ".xlsx?lang=ru")
	kind, params, err := mime.ParseMediaType(w.Header().Get("Content-Disposition"))
	if name := regexp.MustCompile(`^Physics-9B_Силы-2-0d-0a-я{1,30}_\d{4}-\d\d-\d\d\.xlsx$`); err != nil || kind != "attachment" || !name.MatchString(params["filename"]) {
		t.Errorf("%s %v: %v", kind, params, err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(w.Body.Bytes()))
	c.Must(err)
	defer book.Close()
	for _, cell := range []struct {
		sheet, at, value string
		isText           bool
	}{
		{"Баллы", "A2", "=1+1", true}, {"Баллы", "C1", "1. Санки на склоне", true}, {"Баллы", "C2", "2.5", false}, {"Баллы", "D2", "", false},
		{"Подробно", "D2", "2.5", false}, {"Подробно", "J2", "@SUM(A1)", true},
	} {
		value, err := book.GetCellValue(cell.sheet, cell.at)
		c.Must(err)
		kind, _ := book.GetCellType(cell.sheet, cell.at)
		formula, _ := book.GetCellFormula(cell.sheet, cell.at)
		if value != cell.value || formula != "" || (kind == excelize.CellTypeInlineString) != cell.isText {
			t.Errorf("%s %s: %q of type %d, formula %q", cell.sheet, cell.at, value, kind, formula)
		}
	}
}

func TestGradesInTheAPI(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	id := c.Assign(assignment.Settings{Title: "Forces"})
	c.Mark(id, "Ada", "sledge", 2.5, "")
	const marked = `{"earned":2.5,"points":5,"started":true,"solved":false,"provisional":false,"manual":true}`
	for path, want := range map[string]string{
		"/classes":                               `{"classes":[{"id":"` + string(c.ID) + `","name":"Physics 9B","archived":false}]}`,
		"/classes/" + string(c.ID) + "/grades":   `"name":"Ada","total":` + marked + `,"grades":{"` + string(id) + `":` + marked,
		"/assignments/" + string(id) + "/grades": `"total":` + marked + `,"grades":{"sledge":{"earned":2.5,"points":4,`,
	} {
		if got := c.get("/api/v1" + path).Body; !json.Valid(got.Bytes()) || !strings.Contains(got.String(), want) {
			t.Errorf("%s: %s", path, got)
		}
	}
}

func TestAFreshPartIsNotSentAgain(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	id := c.Lesson()
	for _, path := range []string{reportOf(id), reportOf(id) + "/stuck", "/classes/" + string(c.ID) + "/grades"} {
		ask := func(seen string) string {
			return c.get(path+"?seen="+seen, "X-Requested-With", "steptrace").Body.String()
		}
		digest := regexp.MustCompile(`data-digest="(\w+)"`).FindStringSubmatch(ask(""))[1]
		if got := ask(digest); got != "" {
			t.Errorf("%s was sent again: %.80s", path, got)
		}
		if c.Work(id, path, "sledge", "F_f = mu N"); !strings.Contains(ask(digest), ">"+path+"<") {
			t.Errorf("%s lacks a new student", path)
		}
	}
}

func TestPagesWithLittleOrOddData(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	grades := "/classes/" + string(c.ID) + "/grades"
	says := func(path, words string) {
		t.Helper()
		if page := c.get(path).Body.String(); !strings.Contains(page, words) || strings.Contains(page, "<i>") {
			t.Errorf("%s lacks %q, or has a user's markup", path, words)
		}
	}
	says(grades, "no students")
	id := c.Assign(assignment.Settings{Title: "<i>Exam", Exam: true, DueAt: time.Now().Add(time.Hour)})
	says(reportOf(id), "no students")
	says(reportOf(id)+"/stuck", "no students")
	says(reportOf(id)+"/errors", "No errors")
	says(reportOf(id)+"/doubts", "No steps")

	replay := "/attempts/" + string(c.Work(id, "<i>Ada", "sledge").ID) + "/replay"
	says(replay, "No step is written")
	c.Work(id, "<i>Ada", "sledge", "<i>x", "N = m g")
	for _, path := range []string{grades, reportOf(id), reportOf(id) + "/stuck", reportOf(id) + "/errors"} {
		says(path, "&lt;i&gt;Ada")
	}
	for _, at := range []string{"", "2", "99", "x", "99999999999999999999"} {
		says(replay+"?at="+at, "The slope bears") // which the exam withholds from the student
	}
	says(replay+"?at=-1", "No step is written")
}

func TestAReplayPointsOutManyBlindLines(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	id := c.Assign(assignment.Settings{Title: "Homework"})
	for name, lines := range map[string][]string{
		"Ada": {"N = m g", "N = 2 m g"},
		"Bo":  {"N = 1", "N = 2", "N = 3", "N = 4", "N = 5", "N > 6", "N > 7", "N > 8", "N > 9"},
	} {
		page := c.get("/attempts/" + string(c.Work(id, name, "sledge", lines...).ID) + "/replay").Body.String()
		if said := strings.Contains(page, "only tried values out"); said != (name == "Bo") {
			t.Errorf("%s: the replay points it out: %t", name, said)
		}
	}
}
