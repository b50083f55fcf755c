package editor_test

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode"

	"golang.org/x/net/html"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

// A teacher is signed in to a site with the bank.
type teacher struct {
	t     *testing.T
	site  *web.Site
	db    *store.Store
	user  store.User
	token string
}

func newTeacher(t *testing.T) teacher {
	t.Helper()
	db := storetest.Open(t)
	c := teacher{t: t, db: db, site: webtest.Site(t, db, problems.FS)}
	c.user = store.User{ID: store.NewID[store.UserID](), Role: store.Teacher, Name: "Ada", CreatedAt: time.Now()}
	c.must(db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error { return tx.AddUser(ctx, c.user) }))
	token, err := c.site.Accounts.Issue(t.Context(), account.Grant{User: c.user.ID, Kind: store.BrowserSession, Lifetime: time.Hour})
	c.must(err)
	c.token = string(token)
	return c
}

func (c teacher) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c teacher) copyOf(name string) library.Problem {
	c.t.Helper()
	p, err := c.site.Library.CopyFromBank(c.t.Context(), c.user, name)
	c.must(err)
	return p
}

func (c teacher) stored(id library.ID) (library.Problem, *form.Form) {
	c.t.Helper()
	p, f, err := c.site.Library.Open(c.t.Context(), c.user, id, 0)
	c.must(err)
	return p, f
}

func (c teacher) call(method, path, contentType string, body io.Reader) *httptest.ResponseRecorder {
	r := httptest.NewRequestWithContext(c.t.Context(), method, path, body)
	r.Header.Set("Content-Type", contentType)
	r.AddCookie(&http.Cookie{Name: kit.SessionCookie, Value: c.token})
	w := httptest.NewRecorder()
	c.site.ServeHTTP(w, r)
	return w
}

func (c teacher) get(path string) *httptest.ResponseRecorder {
	return c.call(http.MethodGet, path, "", nil)
}

// press posts a form as a browser without scripts does.
func (c teacher) press(path, deed string, fields url.Values) *httptest.ResponseRecorder {
	return c.call(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(fields.Encode()+"&do="+url.QueryEscape(deed)))
}

func (c teacher) upload(path, field string, fields url.Values, files ...library.File) *httptest.ResponseRecorder {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for name := range fields {
		c.must(parts.WriteField(name, fields.Get(name)))
	}
	for _, file := range files {
		w, err := parts.CreateFormFile(field, file.Name)
		c.must(err)
		_, err = w.Write(file.Data)
		c.must(err)
	}
	c.must(parts.Close())
	return c.call(http.MethodPost, path, parts.FormDataContentType(), &body)
}

// fieldsIn returns what a browser would send from a page.
func (c teacher) fieldsIn(page *httptest.ResponseRecorder) url.Values {
	root, err := html.Parse(strings.NewReader(page.Body.String()))
	c.must(err)
	fields := url.Values{}
	for n := range root.Descendants() {
		name, _ := attribute(n, "name")
		value, _ := attribute(n, "value")
		kind, _ := attribute(n, "type")
		_, checked := attribute(n, "checked")
		_, selected := attribute(n, "selected")
		switch {
		case n.Type != html.ElementNode:
		case n.Data == "input" && kind != "file" && (kind != "checkbox" || checked):
			fields.Add(name, strings.ReplaceAll(value, "\n", ""))
		case n.Data == "textarea" && n.FirstChild != nil:
			fields.Add(name, strings.ReplaceAll(n.FirstChild.Data, "\n", "\r\n"))
		case n.Data == "option" && selected:
			name, _ = attribute(n.Parent, "name")
			fields.Add(name, value)
		}
	}
	return fields
}

func attribute(n *html.Node, key string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

func wantPage(t *testing.T, page *httptest.ResponseRecorder, status int, texts ...string) {
	t.Helper()
	if page.Code != status {
		t.Errorf("got status %d, want %d", page.Code, status)
	}
	for _, text := range texts {
		if !strings.Contains(page.Body.String(), text) {
			t.Errorf("the page lacks %q", text)
		}
	}
}

// Package form tests that a form means what its file does. This tests that the page holds all of the form.
// traits returns what a page could lose of a value: each field that is filled in, each that has
// several lines, and each sign in any of them.
func traits(v reflect.Value, at string) (all []string) {
	switch v = reflect.Indirect(v); {
	case !v.IsValid() || v.IsZero():
		return nil
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			all = append(all, traits(v.Field(i), at+"."+v.Type().Field(i).Name)...)
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			all = append(all, traits(v.Index(i), at)...)
		}
	case v.Kind() == reflect.String:
		for _, r := range v.String() {
			if r == '\n' {
				all = append(all, at+"\n")
			} else if !unicode.IsLetter(r) {
				all = append(all, string(r))
			}
		}
	}
	return append(all, at)
}

// Opening a page lints its problem, which is slow, so a problem with no new trait is passed over.
func TestThePageSendsBackEveryFieldOfTheBank(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	c := newTeacher(t)
	seen := map[string]bool{}
	for _, original := range c.site.Library.Bank() {
		p, want := c.stored(c.copyOf(original.Name).ID)
		before := len(seen)
		for _, trait := range traits(reflect.ValueOf(want), string(want.Kind)) {
			seen[trait] = true
		}
		if len(seen) == before {
			continue
		}
		if got := form.Decode(c.fieldsIn(c.get("/library/" + string(p.ID)))); !bytes.Equal(got.Source(), want.Source()) || got.Picture != want.Picture {
			t.Errorf("%s comes back as\n%s", p.Name, got.Source())
		}
	}
}

// full returns a form in which every field and every list has something in it.
func full(kind form.Kind) *form.Form {
	text, note := form.Text{EN: "<b>one</b>\ntwo", RU: "</textarea>раз"}, form.Note{Comment: "c", Allow: "hints latex"}
	value := form.Value{Draw: form.Range, Value: "1", From: "2", To: "3", Step: "4", Choices: "5"}
	answer := form.Answer{
		Note: note, Formula: "x", Expanded: true, Factored: true, LowestTerms: true, WithUnit: true, Digits: "2", From: "y",
		Wrong: []form.Wrong{{Formula: "z", Message: text}},
	}
	choice := form.Options{Note: note, Several: "false", Ordered: true, Options: []form.Option{{Text: text, Right: true, When: "w", Message: text, Last: true}}}
	return &form.Form{
		Note: note, Kind: kind, Bilingual: true, Title: text, Statement: text, Topic: `"t"`, Picture: form.Picture{ID: "i", File: "f", Alt: text},
		Quantities: []form.Quantity{{
			Note: note, Name: "n", About: text, Unit: "u", Components: "c", Where: "w", Integer: true, Aliases: "a", LaTeX: "l", Difference: "false", Digits: "3", Decimals: "2",
		}},
		Givens: []form.Given{{Note: note, Name: "n", Value: value, Cells: []form.Value{value}, Columns: "1"}},
		Find:   "f", Choice: choice,
		Parts: []form.Part{{
			Note: note, Label: "l", Ask: text, Marks: "2", Kind: cmp.Or(kind, form.Finds), Find: "f", Task: "t",
			Template: "?1", Answers: []form.Answer{answer, answer}, Choice: choice, Hints: []form.Text{text}, Gives: "g", Uses: "u",
		}},
		Formulas: []form.Formula{{Note: note, ID: "i", Formula: "f", About: text, Hints: []form.Text{text}, Weight: "w"}},
		Stated:   []form.Stated{{Note: note, Formula: "s"}}, Interchangeable: "i", Random: "r",
		Mistakes:  []form.Mistake{{Note: note, InsteadOf: "gone", Formula: "m", Message: text}},
		Tolerance: "t", Score: form.Score{Answer: "1", BareAnswer: "2", FollowThrough: "3", Revealed: "4", HintCost: "5", FreeErrors: "6", ErrorCost: "7"},
		Template: "?1", Answers: []form.Answer{answer, answer}, Hints: []form.Text{text},
		Tests: []form.Test{{Note: note, Name: "n", Seed: "1", Each: true, Steps: "a\nb"}},
	}
}

func TestADraftKeepsEvenTheFieldsThatDoNotApply(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	for _, kind := range []form.Kind{form.Working, form.SingleAnswer, form.FillIn, form.Pick} {
		p, _, err := c.site.Library.Save(t.Context(), c.user, "", 0, full(kind))
		c.must(err)
		path := "/library/" + string(p.ID)
		page := c.get(path)
		if strings.Contains(page.Body.String(), "<b>") {
			t.Error("a teacher's text became markup")
		}
		wantPage(t, c.press(path, "save", c.fieldsIn(page)), http.StatusSeeOther)
		if again, _ := c.stored(p.ID); again.Draft != p.Draft || p.Draft == "" {
			t.Errorf("the draft\n%s\ncomes back as\n%s", p.Draft, again.Draft)
		}
	}
}

func TestAQuestionIsWrittenWithoutScripts(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	fields := c.fieldsIn(c.get("/library/new"))
	fields.Set("kind", "fill")
	fields.Set("title-en", "A square")
	fields.Set("statement-en", "Fill in the blanks.")
	fields.Set("template", "(x+3)^2 = x^2 + ?1 x + ?2")
	fields.Set("answers-0-formula", "6")
	page := c.press("/library/new", "add:answers", fields)
	wantPage(t, page, http.StatusOK, "Fill this in.", "Unfinished")
	fields = c.fieldsIn(page)
	fields.Set("answers-1-formula", "9")
	fields.Set("do", "upload")
	page = c.upload("/library/new", "upload", fields, library.File{Name: "a.jpg", Data: []byte("\xff\xd8\xff")})
	wantPage(t, page, http.StatusUnprocessableEntity, "neither a PNG nor an SVG", "Ready to assign")

	const drawing = `<svg xmlns="http://www.w3.org/2000/svg"><circle r="77"/></svg>`
	page = c.upload("/library/new", "upload", fields, library.File{Name: "Square.svg", Data: []byte(drawing)})
	fields = c.fieldsIn(page)
	picture := c.get("/library/picture?id=" + fields.Get("picture-id"))
	if h := picture.Header(); strings.Contains(page.Body.String(), `r="77"`) || picture.Body.String() != drawing ||
		h.Get("Content-Disposition") != "attachment" || !strings.Contains(h.Get("Content-Security-Policy"), "sandbox") {
		t.Errorf("the picture could be a document: %v", h)
	}
	fields.Set("picture-alt-en", "A square")
	saved := c.press("/library/new", "save", fields).Header().Get("Location")
	wantPage(t, c.get(saved), http.StatusOK, "Saved as version 1.")

	archive := c.get(strings.TrimSuffix(saved, "?saved") + "/export")
	other := newTeacher(t)
	wantPage(t, other.upload("/library/import", "files", nil, library.File{Name: "a.zip", Data: archive.Body.Bytes()}), http.StatusOK, "Ready to assign")
	wantPage(t, other.upload("/library/import", "files", nil, library.File{Name: "a.docx"}), http.StatusUnprocessableEntity, "no problem among these")
}

func TestANewVersionOfAnAssignedProblemLeadsToRegrading(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	c := newTeacher(t)
	p := c.copyOf("kettle")
	c.must(c.db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
		class := store.Class{ID: store.NewID[store.ClassID](), Name: "9B", TimeZone: "UTC", CreatedAt: time.Now()}
		if err := tx.AddClass(ctx, class); err != nil {
			return err
		}
		tasks, err := assignment.TasksOf(p)
		if err == nil {
			_, err = assignment.Model{Settings: assignment.Settings{Title: "Heat"}, Tasks: tasks}.Set(ctx, tx, c.user.ID, class.ID)
		}
		return err
	}))
	path, link := "/library/"+string(p.ID), `href="/regrade/`+string(p.ID)+`"`
	page := c.get(path)
	if strings.Contains(page.Body.String(), link) {
		t.Error("regrading is offered before any change")
	}
	fields := c.fieldsIn(page)
	fields.Set("title-en", "First tab")
	wantPage(t, c.press(path, "save", fields), http.StatusSeeOther)
	wantPage(t, c.get(path), http.StatusOK, link, "Changed: statement")

	fields.Set("title-en", "Second tab")
	wantPage(t, c.press(path, "save", fields), http.StatusConflict, `value="Second tab"`, "save-over:2")
	wantPage(t, c.press(path, "save-over:1", fields), http.StatusConflict)
	wantPage(t, c.press(path, "save-copy", fields), http.StatusSeeOther)
	wantPage(t, c.get("/library"), http.StatusOK, "First tab", "Second tab")
}

func TestAGivenOfABankCopyCanBeChanged(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	c := newTeacher(t)
	p := c.copyOf("stopping-distance")
	path := "/library/" + string(p.ID)
	fields := c.fieldsIn(c.get(path))
	fields.Set("givens-0-draw", "")
	fields.Set("givens-0-value", "37")
	wantPage(t, c.press(path, "export", fields), http.StatusOK, ": 37")
	c.press(path, "save", fields)
	if p, _ = c.stored(p.ID); p.Number != 2 || p.Draft != "" {
		t.Errorf("it was saved as version %d, with the draft %q", p.Number, p.Draft)
	}
	wantPage(t, c.press(path+"?version=1", "check", fields), http.StatusOK, `id="export" class="button small" href="`+path+`/export?version=1"`)
}
