// Package reports holds the pages on which a teacher sees how a class is doing.
//
// They only read, and each is whole without scripts. A script keeps the live ones fresh by
// asking for them again, so the server remembers nothing of who is watching and any replica will do.
package reports

import (
	"net/url"
	"strconv"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const stylesheet = "app/reports.css"

type pages struct{ reports *report.Service }

// Routes returns the reports and their exports.
func Routes(reports *report.Service) []kit.Route {
	p := pages{reports}
	return []kit.Route{
		{Pattern: "GET /classes/{class}/grades", Access: kit.Teacher, Handle: p.grades},
		{Pattern: "GET /classes/{class}/grades.csv", Access: kit.Teacher, Handle: p.exportGrades},
		{Pattern: "GET /classes/{class}/grades.xlsx", Access: kit.Teacher, Handle: p.exportGrades},
		{Pattern: "GET /assignments/{assignment}/report", Access: kit.Teacher, Handle: p.grid},
		{Pattern: "GET /assignments/{assignment}/report.csv", Access: kit.Teacher, Handle: p.exportGrid},
		{Pattern: "GET /assignments/{assignment}/report.xlsx", Access: kit.Teacher, Handle: p.exportGrid},
		{Pattern: "GET /assignments/{assignment}/report/stuck", Access: kit.Teacher, Handle: p.stuck},
		{Pattern: "GET /assignments/{assignment}/report/errors", Access: kit.Teacher, Handle: p.errors},
		{Pattern: "GET /assignments/{assignment}/report/doubts", Access: kit.Teacher, Handle: p.doubts},
		{Pattern: "GET /attempts/{attempt}/replay", Access: kit.Teacher, Handle: p.replay},
	}
}

// A tab is one of the reports on an assignment, by its path under the first.
type tab string

const (
	marksTab  tab = ""
	stuckTab  tab = "/stuck"
	errorsTab tab = "/errors"
	doubtsTab tab = "/doubts"
)

func (t tab) url(id store.AssignmentID) string { return view.AssignmentURL(id) + "/report" + string(t) }

// about returns the address of the report on one task, or on no task in particular if it is nil.
func (t tab) about(id store.AssignmentID, task *report.Task) string {
	if task == nil {
		return t.url(id)
	}
	return t.url(id) + "?" + url.Values{"problem": {task.Problem}}.Encode()
}

func (t tab) label() message.Phrase {
	return message.New(map[tab]string{marksTab: "report.marks", stuckTab: "report.stuck", errorsTab: "report.errors", doubtsTab: "report.doubts"}[t])
}

func momentURL(id store.AttemptID, revision int) string {
	return view.ReplayURL(id) + "?at=" + strconv.Itoa(revision)
}

func outOf(count, total int) message.Phrase {
	return view.Counted("report.n-of", count).With("total", strconv.Itoa(total))
}

func share(count, total int) float64 { return float64(count) / float64(max(total, 1)) }
