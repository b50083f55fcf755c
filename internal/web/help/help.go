// Package help serves the manual. A page's address is its path in the manual, so the
// links between its files work as they are.
package help

import (
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const (
	prefix   = "/help/"
	contents = "README.md"
)

// Routes returns the pages and pictures of a manual.
func Routes(manual fs.FS) []kit.Route {
	return []kit.Route{
		{Pattern: "GET /help", Access: kit.Anyone, Handle: start},
		{Pattern: "GET " + prefix, Access: kit.Anyone, Handle: func(w http.ResponseWriter, r *http.Request) error {
			return serve(w, r, manual)
		}},
	}
}

// start sends a reader to their own guide.
func start(w http.ResponseWriter, r *http.Request) error {
	guide := "student/tutor.md"
	if kit.Teacher.Allows(kit.User(r.Context()).Role) {
		guide = "teacher/start.md"
	}
	http.Redirect(w, r, prefix+guide, http.StatusSeeOther)
	return nil
}

func serve(w http.ResponseWriter, r *http.Request, manual fs.FS) error {
	name := strings.TrimPrefix(r.URL.Path, prefix)
	if name == "" {
		name = contents
	}
	if info, err := fs.Stat(manual, name); err != nil || info.IsDir() {
		return school.NotFound.Because(message.New("help.no-page"))
	}
	if path.Ext(name) != ".md" {
		http.ServeFileFS(w, r, manual, name)
		return nil
	}
	p, err := open(manual, name, kit.Language(r.Context()))
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, helpPage(p))
}
