package people

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

type handler = func(http.ResponseWriter, *http.Request) error

// A page gathers what it shows, around a form that may have been refused.
// It also returns its own address, which is not that of a post.
type page func(r *http.Request, f form) (path string, _ templ.Component, _ error)

// A form is what was posted and why it was refused. The zero form is one not yet filled in.
type form struct {
	action string
	values url.Values
	field  account.Field // "" if the refusal is of no one field
	why    message.Phrase
	done   message.Phrase // what the post before this page did
}

// at returns the form if it was posted to an address, and otherwise an empty one.
func (f form) at(action string) form {
	if f.action != action {
		return form{}
	}
	return f
}

// input returns a required field, holding what was typed or else a first value.
func (f form) input(name account.Field, label, first, autocomplete string) view.Field {
	field := view.Field{Name: string(name), Label: message.New(label), Value: first, Attributes: templ.Attributes{"required": true, "autocomplete": autocomplete}}
	if f.values.Has(field.Name) {
		field.Value = f.values.Get(field.Name)
	}
	if f.field == name {
		field.Error, field.Attributes["autofocus"] = f.why, true
	}
	return field
}

// verbatim is [form.input] for text that a phone must not correct.
func (f form) verbatim(name account.Field, label, first, autocomplete string) view.Field {
	field := f.input(name, label, first, autocomplete)
	field.Attributes["autocapitalize"], field.Attributes["spellcheck"] = "none", "false"
	return field
}

// password returns a field that is never filled in.
func (f form) password(name account.Field, label, autocomplete string) view.Field {
	field := f.verbatim(name, label, "", autocomplete)
	field.Value = ""
	return field
}

func (f form) newPassword(label string) view.Field {
	field := f.password(account.PasswordField, label, "new-password")
	field.Attributes["minlength"] = strconv.Itoa(account.ShortestPassword)
	return helped(field, message.New("people.password-help").With("least", strconv.Itoa(account.ShortestPassword)))
}

func (f form) checked(name string, first bool) bool {
	if len(f.values) == 0 {
		return first
	}
	return f.values.Has(name)
}

func helped(field view.Field, help message.Phrase) view.Field {
	field.Help = help
	return field
}

func value(r *http.Request, field account.Field) string { return r.PostFormValue(string(field)) }

// show answers with a page whose forms are empty.
func show(p page) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return p.answer(w, r, http.StatusOK, form{done: outcome(r.URL.Query().Get("done")).phrase()})
	}
}

// submit runs a handler and, if its user can mend what was refused, answers with the page of its form.
func submit(handle handler, p page) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := handle(w, r)
		if _, refused := errors.AsType[*school.Refusal](err); !refused || errors.Is(err, school.NotFound) {
			return err
		}
		status, why := kit.Report(r.Context(), err)
		return p.answer(w, r, status, form{action: r.URL.Path, values: r.PostForm, field: account.FieldOf(err), why: why})
	}
}

func (p page) answer(w http.ResponseWriter, r *http.Request, status int, f form) error {
	path, content, err := p(r, f)
	if err != nil {
		return err
	}
	return render(w, r, status, path, content)
}

// render answers with a page on which a change of language leads to path.
func render(w http.ResponseWriter, r *http.Request, status int, path string, content templ.Component) error {
	frame := view.FrameOf(r.Context())
	frame.Path = path
	return view.Render(w, r.WithContext(view.WithFrame(r.Context(), frame)), status, content)
}

// An outcome is what a post did, for the page that follows it to say.
type outcome string

const (
	saved           outcome = "saved"
	passwordChanged outcome = "password"
	revoked         outcome = "revoked"
	removed         outcome = "removed"
	erased          outcome = "erased"
	signedOut       outcome = "signed-out"
	joined          outcome = "joined"
	registered      outcome = "registered"
)

func (o outcome) phrase() message.Phrase {
	id, ok := map[outcome]string{
		saved: "people.done-saved", passwordChanged: "people.done-password", revoked: "people.done-revoked",
		removed: "people.done-removed", erased: "people.done-erased", signedOut: "people.done-signed-out",
		joined: "people.done-joined", registered: "people.done-joined",
	}[o]
	if !ok {
		return nil
	}
	return message.New(id)
}

// finish ends a post: with its error, or by sending the browser to a page that says what was done.
func finish(w http.ResponseWriter, r *http.Request, err error, path string, done outcome) error {
	if err != nil {
		return err
	}
	if done != "" {
		path += "?done=" + string(done)
	}
	http.Redirect(w, r, path, http.StatusSeeOther)
	return nil
}
