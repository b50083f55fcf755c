// Package student holds the pages on which problems are chosen and solved.
//
// Every page is whole without scripts: a form is posted, and the answer redirects to the
// page. The scripts post the same forms, and are answered with the regions that changed.
// A page shows only what its student has written or has asked for.
package student

import (
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
)

// Stylesheet is the name of the styles that these pages, and any that show [Steps], need.
const Stylesheet = "app/student.css"

type pages struct {
	study       *study.Service
	assignments *assignment.Service
	disputes    *dispute.Service
}

// Routes returns the student's pages. A problem's address stands for the student's latest
// attempt at it, which need not exist until something is written.
func Routes(s *study.Service, assignments *assignment.Service, disputes *dispute.Service) []kit.Route {
	p := pages{s, assignments, disputes}
	return []kit.Route{
		{Pattern: "GET /{$}", Access: kit.Anyone, Handle: p.catalogue},
		{Pattern: "GET /courses/{id}", Access: kit.Anyone, Handle: p.course},
		{Pattern: "GET /problems/{name}", Access: kit.Anyone, Handle: p.show},
		{Pattern: "POST /problems/{name}", Access: kit.Guest, Handle: p.act},
		{Pattern: "POST /problems/{name}/preview", Access: kit.Anyone, Handle: p.preview, Pure: true},
		{Pattern: "GET /own", Access: kit.Anyone, Handle: p.showOwn},
		{Pattern: "POST /own", Access: kit.Guest, Handle: p.startOwn, Rate: ownTaskRate},
		{Pattern: "POST /own/preview", Access: kit.Anyone, Handle: p.previewOwn, Pure: true},
		{Pattern: "GET /attempts/{id}", Access: kit.Anyone, Handle: p.show},
		{Pattern: "POST /attempts/{id}", Access: kit.AnyUser, Handle: p.act},
		{Pattern: "POST /attempts/{id}/preview", Access: kit.AnyUser, Handle: p.preview, Pure: true},
	}
}
