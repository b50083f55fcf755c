package people

import (
	"io"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/roster"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

func importPath(id store.ClassID) string { return classPath(id) + "/import" }

func (p pages) importPage(r *http.Request, f form) (string, templ.Component, error) {
	c, err := p.classes.Teaching(r.Context(), kit.User(r.Context()), classID(r))
	return importPath(c.ID), importPage(c, f), err
}

func (p pages) previewImport(w http.ResponseWriter, r *http.Request) error {
	ctx, user := r.Context(), kit.User(r.Context())
	c, err := p.classes.Teaching(ctx, user, classID(r))
	if err != nil {
		return err
	}
	file, err := uploaded(r)
	if err != nil {
		return err
	}
	preview, err := p.classes.PreviewImport(ctx, user, c.ID, file)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, importPath(c.ID), previewPage(c, preview))
}

// uploaded returns the file that was chosen, or else the list that was typed.
func uploaded(r *http.Request) ([]byte, error) {
	file, _, err := r.FormFile("file")
	if err != nil { // the router has read the form, so there is none
		return []byte(r.PostFormValue("list")), nil
	}
	defer file.Close()
	return io.ReadAll(file)
}

// pack puts a row of a preview into the value of its checkbox. A login has no space.
func pack(c class.Candidate) string { return c.Login + " " + c.Name }

func unpack(packed string) roster.Entry {
	login, name, _ := strings.Cut(packed, " ")
	return roster.Entry{Name: name, Login: login}
}

func (p pages) importRoster(w http.ResponseWriter, r *http.Request) error {
	ctx, user := r.Context(), kit.User(r.Context())
	c, err := p.classes.Teaching(ctx, user, classID(r))
	if err != nil {
		return err
	}
	var entries []roster.Entry
	for _, packed := range r.PostForm["student"] {
		entries = append(entries, unpack(packed))
	}
	slips, err := p.classes.Import(ctx, user, c.ID, entries)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, view.StudentsTab.URL(c.ID), slipsPage(c, message.New("people.first-passwords"), slips))
}

// tally says how many rows are ready, and how many are not.
func tally(candidates []class.Candidate) message.Phrase {
	ready := 0
	for _, c := range candidates {
		if c.Fault == nil && c.Doubt == nil {
			ready++
		}
	}
	words := message.Sentences{view.Counted("people.rows-ready", ready)}
	if rest := len(candidates) - ready; rest > 0 {
		words = append(words, view.Counted("people.rows-left", rest))
	}
	return words
}
