package people

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

func (p pages) signInPage(_ *http.Request, f form) (string, templ.Component, error) {
	return "/sign-in", signInPage(f), nil
}

func (p pages) signIn(w http.ResponseWriter, r *http.Request) error {
	token, err := p.accounts.SignIn(r.Context(), browserOf(w, r), value(r, account.LoginField), value(r, account.PasswordField))
	next := localPath(r.URL.Query().Get("next"))
	held, _ := url.ParseQuery(r.PostFormValue(view.HeldField)) // whatever of it can be read
	if err != nil || !r.PostForm.Has(view.HeldField) {
		return enter(w, r, token, err, next, "")
	}
	kit.SetSession(w, r, token)
	bare := view.Frame{Path: "/classes", Links: []view.Link{}} // the usual header would still be a visitor's
	return view.Render(w, r.WithContext(view.WithFrame(r.Context(), bare)), http.StatusOK, view.Resume(next, held))
}

// enter ends a post that signs its sender in.
func enter(w http.ResponseWriter, r *http.Request, token account.Token, err error, path string, done outcome) error {
	if err == nil {
		kit.SetSession(w, r, token)
	}
	return finish(w, r, err, path, done)
}

// localPath returns where to go after signing in, which is never another site.
func localPath(next string) string {
	if _, err := url.Parse(next); err != nil || !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") || strings.Contains(next, `\`) {
		return "/classes"
	}
	return next
}

func (p pages) signOut(w http.ResponseWriter, r *http.Request) (err error) {
	if who := identity(r); who.Session != "" {
		err = p.accounts.Revoke(r.Context(), who.User.ID, who.Session)
	}
	return leave(w, r, err, signedOut)
}

// leave ends a post that ended its sender's session. The next to use the browser finds no unsent drafts.
func leave(w http.ResponseWriter, r *http.Request, err error, done outcome) error {
	if err == nil {
		w.Header().Set("Clear-Site-Data", `"storage"`)
	}
	return enter(w, r, account.NewToken(), err, "/sign-in", done)
}

func (p pages) setupPage(r *http.Request, f form) (string, templ.Component, error) {
	invitation, user, err := p.accounts.Invitation(r.Context(), account.Token(r.PathValue("token")))
	return r.URL.Path, setupPage(invitation.Purpose, user, f), err
}

func (p pages) setup(w http.ResponseWriter, r *http.Request) error {
	token, err := p.accounts.Accept(r.Context(), browserOf(w, r), account.Token(r.PathValue("token")), account.Credentials{
		Name: value(r, account.NameField), Login: value(r, account.LoginField), Password: value(r, account.PasswordField),
	})
	return enter(w, r, token, err, "/classes", "")
}

func (p pages) codePage(_ *http.Request, f form) (string, templ.Component, error) {
	return "/join", codePage(f), nil
}

func (p pages) admit(r *http.Request, code string) (class.Admission, error) {
	knock := class.Knock{Code: code, Browser: string(kit.User(r.Context()).ID)}
	if cookie, err := r.Cookie(kit.SessionCookie); err == nil && knock.Browser == "" {
		knock.Browser = cookie.Value
	}
	return p.classes.Admit(r.Context(), knock)
}

func joinPath(c class.Class) string { return "/join/" + class.SpellCode(c.JoinCode) }

func (p pages) findClass(w http.ResponseWriter, r *http.Request) error {
	admission, err := p.admit(r, value(r, class.CodeField))
	return finish(w, r, err, joinPath(admission.Class()), "")
}

func (p pages) joinPage(r *http.Request, f form) (string, templ.Component, error) {
	admission, err := p.admit(r, r.PathValue("code"))
	return joinPath(admission.Class()), joinPage(admission.Class(), f), err
}

func (p pages) join(w http.ResponseWriter, r *http.Request) error {
	admission, err := p.admit(r, r.PathValue("code"))
	if err != nil {
		return err
	}
	if user := kit.User(r.Context()); kit.Member.Allows(user.Role) {
		return finish(w, r, p.classes.Join(r.Context(), admission, user), "/classes", joined)
	}
	token, err := p.classes.JoinAsNew(r.Context(), admission, browserOf(w, r), value(r, account.NameField), value(r, account.PasswordField))
	return enter(w, r, token, err, "/classes", registered)
}

func browserOf(w http.ResponseWriter, r *http.Request) account.Browser {
	return account.Browser{
		Identity: identity(r), Device: kit.Device(w, r), Label: describe(r.UserAgent()),
		Remember: r.PostForm.Has("remember"), KeepWork: r.PostForm.Has("keep_work"),
	}
}

// describe names a browser well enough for its owner to know it: "Firefox, Windows".
func describe(agent string) string {
	type sign struct{ text, name string }
	var names []string
	// Each browser also claims to be those after it.
	for _, signs := range [][]sign{
		{{"Edg", "Edge"}, {"YaBrowser", "Yandex"}, {"OPR", "Opera"}, {"Firefox", "Firefox"}, {"FxiOS", "Firefox"}, {"Chrome", "Chrome"}, {"CriOS", "Chrome"}, {"Safari", "Safari"}},
		{{"Windows", "Windows"}, {"Android", "Android"}, {"iPhone", "iPhone"}, {"iPad", "iPad"}, {"CrOS", "ChromeOS"}, {"Mac OS", "macOS"}, {"Linux", "Linux"}},
	} {
		if i := slices.IndexFunc(signs, func(s sign) bool { return strings.Contains(agent, s.text) }); i >= 0 {
			names = append(names, signs[i].name)
		}
	}
	return strings.Join(names, ", ")
}
