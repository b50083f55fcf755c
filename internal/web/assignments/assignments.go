// Package assignments holds the pages on which work is set, followed, marked by hand and
// regraded, and those on which students find it. All of them are whole without scripts.
//
// A class and an assignment each have one address, which shows teachers and students their own side.
package assignments

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/regrade"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// Stylesheet is the name of the styles that these pages, and any that show a [MarkForm], need.
const Stylesheet = "app/assignments.css"

// Pages are made of these.
type Pages struct {
	Assignments *assignment.Service
	Regrading   *regrade.Service
	Classes     *class.Service
	Library     *library.Service
	Study       *study.Service
}

// Routes returns the pages.
func (p Pages) Routes() []kit.Route {
	const long = 10 * time.Minute // a whole class is judged again
	return []kit.Route{
		{Pattern: "GET /work", Access: kit.Member, Handle: p.allWork},
		{Pattern: "GET /classes/{class}", Access: kit.Member, Handle: p.home},
		{Pattern: "GET /classes/{class}/assignments/new", Access: kit.Teacher, Handle: p.compose},
		{Pattern: "POST /classes/{class}/assignments/new", Access: kit.Teacher, Handle: p.compose},
		{Pattern: "GET /assignments/{assignment}", Access: kit.Member, Handle: p.show},
		{Pattern: "GET /assignments/{assignment}/problems/{problem}", Access: kit.Member, Handle: p.start},
		{Pattern: "POST /assignments/{assignment}/begin", Access: kit.Member, Handle: p.begin},
		{Pattern: "POST /assignments/{assignment}/preview", Access: kit.Teacher, Handle: p.viewAsStudent},
		{Pattern: "GET /assignments/{assignment}/sheets", Access: kit.Teacher, Handle: p.sheets, Timeout: 2 * time.Minute},
		// A copy crosses classes, so it lies outside the addresses that a platform's session may use.
		{Pattern: "GET /copy/assignments/{assignment}", Access: kit.Teacher, Handle: p.copy},
		{Pattern: "POST /copy/assignments/{assignment}", Access: kit.Teacher, Handle: p.copy},
		{Pattern: "GET /assignments/{assignment}/edit", Access: kit.Teacher, Handle: p.compose},
		{Pattern: "POST /assignments/{assignment}/edit", Access: kit.Teacher, Handle: p.compose},
		{Pattern: "GET /assignments/{assignment}/release", Access: kit.Teacher, Handle: p.ask(releasing)},
		{Pattern: "POST /assignments/{assignment}/release", Access: kit.Teacher, Handle: p.release},
		{Pattern: "GET /assignments/{assignment}/delete", Access: kit.Teacher, Handle: p.ask(deleting)},
		{Pattern: "POST /assignments/{assignment}/delete", Access: kit.Teacher, Handle: p.delete},
		{Pattern: "GET /assignments/{assignment}/students/{user}", Access: kit.Teacher, Handle: p.student},
		{Pattern: "POST /assignments/{assignment}/students/{user}/extension", Access: kit.Teacher, Handle: p.saveRecord},
		{Pattern: "POST /assignments/{assignment}/students/{user}/mark", Access: kit.Teacher, Handle: p.saveRecord},
		{Pattern: "GET /assignments/{assignment}/history", Access: kit.Teacher, Handle: p.history},
		{Pattern: "GET /assignments/{assignment}/regrade", Access: kit.Teacher, Handle: p.preview, Timeout: long},
		{Pattern: "POST /assignments/{assignment}/regrade", Access: kit.Teacher, Handle: p.regrade, Timeout: long},
		{Pattern: "GET /regrade/{problem}", Access: kit.Teacher, Handle: p.holders},
	}
}

func idOf(r *http.Request) assignment.ID { return assignment.ID(r.PathValue("assignment")) }

func classURL(id store.ClassID) string { return view.AssignmentsTab.URL(id) }

func redirect(w http.ResponseWriter, r *http.Request, to string) error {
	http.Redirect(w, r, to, http.StatusSeeOther)
	return nil
}

func page(title message.Phrase) view.Page {
	return view.Page{Title: title, Styles: []string{Stylesheet}}
}

func backTo(a assignment.Assignment) *view.Link {
	return &view.Link{Label: message.Verbatim(a.Title), URL: view.AssignmentURL(a.ID)}
}

// faultsOf returns what a refusal says of each field, which may be nothing.
func faultsOf(err error) assignment.Faults {
	var faults assignment.Faults
	if refusal, ok := errors.AsType[*school.Refusal](err); ok {
		faults, _ = refusal.Why.(assignment.Faults)
	}
	return faults
}

// figure writes a number for a field, without the noise that scaling leaves in it.
func figure(n float64) string { return strconv.FormatFloat(n, 'g', 12, 64) }

// count writes a number for a field in which nothing stands for zero.
func count(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// readCount reads such a field. What is no whole number is -1, which every use case refuses.
func readCount(text string) int {
	n, err := strconv.Atoi(cmp.Or(strings.TrimSpace(text), "0"))
	if err != nil {
		return -1
	}
	return n
}

// clock writes a time, which may be zero, for a field.
func clock(t time.Time, zone *time.Location) string {
	if t.IsZero() {
		return ""
	}
	return t.In(zone).Format(assignment.TimeLayout)
}

func outOf(part, whole float64) message.Phrase {
	return message.New("assigned.out-of").WithPhrase("part", view.Number(part)).WithPhrase("whole", view.Number(whole))
}
