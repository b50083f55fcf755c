package people

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const teacherField account.Field = "teacher"

func (p pages) classesPage(r *http.Request, f form) (string, templ.Component, error) {
	all, err := p.classes.Of(r.Context(), kit.User(r.Context()))
	current := slices.DeleteFunc(slices.Clone(all), store.Membership.Archived)
	archived := slices.DeleteFunc(all, func(m store.Membership) bool { return !m.Archived() })
	awaited, noAwaited := p.classes.AppliedTo(r.Context(), kit.User(r.Context()))
	done := outcome(r.URL.Query().Get("done"))
	if len(awaited) > 0 && (done == joined || done == registered) {
		f.done = nil
	}
	return "/classes", classesPage(current, archived, awaited, done == registered, f), cmp.Or(err, noAwaited)
}

func settingsOf(r *http.Request) class.Settings {
	return class.Settings{Name: value(r, account.NameField), TimeZone: value(r, class.TimeZoneField)}
}

func (p pages) createClass(w http.ResponseWriter, r *http.Request) error {
	c, err := p.classes.Create(r.Context(), kit.User(r.Context()), settingsOf(r))
	return finish(w, r, err, view.StudentsTab.URL(c.ID), "")
}

func (p pages) settingsPage(r *http.Request, f form) (string, templ.Component, error) {
	ctx, user := r.Context(), kit.User(r.Context())
	c, noClass := p.classes.Teaching(ctx, user, classID(r))
	teachers, noTeachers := p.classes.Teachers(ctx, user, c.ID)
	colleagues, noColleagues := p.classes.Colleagues(ctx, user, c.ID)
	var options []view.Option
	for _, u := range colleagues {
		options = append(options, view.Option{Value: string(u.ID), Label: message.List{message.Verbatim(u.Name), message.Verbatim(u.Login)}})
	}
	return view.SettingsTab.URL(c.ID), settingsPage(c, teachers, options, f), cmp.Or(noClass, noTeachers, noColleagues)
}

func (p pages) configure(w http.ResponseWriter, r *http.Request) error {
	err := p.classes.Configure(r.Context(), kit.User(r.Context()), classID(r), settingsOf(r))
	return finish(w, r, err, view.SettingsTab.URL(classID(r)), saved)
}

func (p pages) archive(w http.ResponseWriter, r *http.Request) error {
	err := p.classes.SetArchived(r.Context(), kit.User(r.Context()), classID(r), !r.PostForm.Has("restore"))
	return finish(w, r, err, view.SettingsTab.URL(classID(r)), saved)
}

func (p pages) addTeacher(w http.ResponseWriter, r *http.Request) error {
	err := p.classes.AddTeacher(r.Context(), kit.User(r.Context()), classID(r), store.UserID(value(r, teacherField)))
	return finish(w, r, err, view.SettingsTab.URL(classID(r)), saved)
}

func (p pages) removeTeacher(w http.ResponseWriter, r *http.Request) error {
	user, next := kit.User(r.Context()), view.SettingsTab.URL(classID(r))
	if user.ID == userID(r) {
		next = "/classes"
	}
	return finish(w, r, p.classes.RemoveTeacher(r.Context(), user, classID(r), userID(r)), next, saved)
}
