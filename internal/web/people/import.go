package people

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"io"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/roster"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

func importPath(id store.ClassID) string { return classPath(id) + "/import" }

func (p pages) importPage(r *http.Request, f form) (string, templ.Component, error) {
	c, err := p.classes.Teaching(r.Context(), kit.User(r.Context()), classID(r))
	groups, noGroups := p.classes.Elsewhere(r.Context(), kit.User(r.Context()), c.ID)
	return importPath(c.ID), importPage(c, groups, f), cmp.Or(err, noGroups)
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
	preview, err := p.classes.PreviewImport(ctx, user, c.ID, file, r.PostFormValue("encoding"))
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, importPath(c.ID), previewPage(c, preview, file))
}

// uploaded returns the file that a preview sent back, or that was chosen, or else the list that was typed.
func uploaded(r *http.Request) ([]byte, error) {
	if again, err := base64.StdEncoding.DecodeString(r.PostFormValue("again")); err == nil && len(again) > 0 {
		return again, nil
	}
	file, _, err := r.FormFile("file")
	if err != nil { // the router has read the form, so there is none
		return []byte(r.PostFormValue("list")), nil
	}
	defer file.Close()
	return io.ReadAll(file)
}

// codePages lists the choice of them, each with how it spells the first words of a file that are not ASCII.
func codePages(file []byte, used string) (options []view.Option) {
	const mostWords, longest = 3, 40
	var words [][]byte
	for word := range bytes.FieldsFuncSeq(file, func(r rune) bool { return r < 'A' }) {
		if len(words) < mostWords && slices.Max(word) > unicode.MaxASCII {
			words = append(words, word)
		}
	}
	sample := bytes.Join(words, []byte(" "))
	pages := charset.CodePages()
	if e := charset.Named(used); !e.IsCodePage() {
		pages = slices.Insert(pages, 0, e)
	}
	for _, e := range pages {
		spelt := school.Tidy(e.Decode(sample[:min(len(sample), longest)]))
		options = append(options, view.Option{Value: e.Name, Label: message.Verbatim(e.Name + ": " + spelt)})
	}
	return options
}

// pack puts a student into the value of its checkbox. A login has no space.
func pack(login, name string) string { return login + " " + name }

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
	chosen := r.PostForm["student"]
	if r.PostForm.Has("all") {
		chosen = r.PostForm["listed"]
	}
	for _, packed := range chosen {
		entries = append(entries, unpack(packed))
	}
	slips, err := p.classes.Import(ctx, user, c.ID, entries)
	if err != nil || len(slips) == 0 {
		return finish(w, r, err, view.StudentsTab.URL(c.ID), saved)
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
