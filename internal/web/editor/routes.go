// Package editor holds the pages of a teacher's library, and the editor of its problems.
//
// The editor is one form, and the server keeps nothing of it between requests. Every button
// posts the whole form with a deed, and is answered with the editor as that deed leaves it,
// checked afresh; a deed that fails still returns all that was typed. The script posts the
// same form as the teacher types, and takes only the regions that may have changed.
package editor

import (
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/web/kit"
)

const (
	stylesheet = "app/editor.css"

	libraryURL = "/library"
	newURL     = "/library/new"
	bankURL    = "/library/bank"
	importURL  = "/library/import"

	maxForm       = 8 << 20 // with a picture that is too large, so that the teacher is told so
	importTimeout = 3 * time.Minute
)

type pages struct{ library *library.Service }

// Routes returns the library's pages.
func Routes(l *library.Service) []kit.Route {
	p := pages{l}
	return []kit.Route{
		{Pattern: "GET /library", Access: kit.Teacher, Handle: p.list},
		{Pattern: "GET /library/bank", Access: kit.Teacher, Handle: p.bank},
		{Pattern: "POST /library/bank", Access: kit.Teacher, Handle: p.copyFromBank},
		{Pattern: "GET /library/import", Access: kit.Teacher, Handle: p.importForm},
		{Pattern: "POST /library/import", Access: kit.Teacher, Handle: p.importFiles, MaxBody: library.MaxImportBytes, Timeout: importTimeout},
		{Pattern: "GET /library/export", Access: kit.Teacher, Handle: p.exportAll},
		{Pattern: "GET /library/picture", Access: kit.Teacher, Handle: p.picture},
		{Pattern: "GET /library/blackboard", Access: kit.Teacher, Handle: p.openBlackboard},
		{Pattern: "POST /library/blackboard", Access: kit.Teacher, Handle: p.readBlackboard, MaxBody: maxBlackboard},
		{Pattern: "GET /library/new", Access: kit.Teacher, Handle: p.open},
		{Pattern: "POST /library/new", Access: kit.Teacher, Handle: p.act, MaxBody: maxForm},
		{Pattern: "GET /library/{problem}", Access: kit.Teacher, Handle: p.open},
		{Pattern: "POST /library/{problem}", Access: kit.Teacher, Handle: p.act, MaxBody: maxForm},
		{Pattern: "GET /library/{problem}/export", Access: kit.Teacher, Handle: p.export},
		{Pattern: "POST /library/{problem}/archive", Access: kit.Teacher, Handle: p.archive},
	}
}

// problemURL is the editor of a problem, or of a new one.
func problemURL(id library.ID) string {
	if id == "" {
		return newURL
	}
	return libraryURL + "/" + string(id)
}

func inVersion(address string, number int) string {
	return address + "?version=" + strconv.Itoa(number)
}
