package people

import (
	"net/http"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const roleField account.Field = "role"

// mostUsers is how many a search shows.
const mostUsers = 100

func userPath(id store.UserID) string { return "/admin/users/" + string(id) }

func (p pages) usersPage(r *http.Request, f form) (string, templ.Component, error) {
	admin, err := p.accounts.Administer(kit.User(r.Context()))
	if err != nil {
		return "", nil, err
	}
	query := r.URL.Query().Get("q")
	users, err := admin.Find(r.Context(), query)
	if err != nil {
		return "", nil, err
	}
	invitations, err := admin.Invitations(r.Context())
	return "/admin/users", usersPage(query, users, invitations, f), err
}

func (p pages) invite(w http.ResponseWriter, r *http.Request) error {
	admin, err := p.accounts.Administer(kit.User(r.Context()))
	if err != nil {
		return err
	}
	token, err := admin.Invite(r.Context(), value(r, account.NameField), store.Role(value(r, roleField)))
	if err != nil {
		return err
	}
	return secret{
		Title: message.New("people.invitation-for").With("name", value(r, account.NameField)), Help: message.New("people.invitation-use"),
		Text: token.Link(kit.Origin(r.Context())), Back: view.Link{Label: message.New("nav.users"), URL: "/admin/users"},
	}.answer(w, r)
}

func (p pages) uninvite(w http.ResponseWriter, r *http.Request) error {
	admin, err := p.accounts.Administer(kit.User(r.Context()))
	if err != nil {
		return err
	}
	return finish(w, r, admin.Uninvite(r.Context(), store.InvitationID(r.PathValue("invitation"))), "/admin/users", revoked)
}

func (p pages) userPage(r *http.Request, f form) (string, templ.Component, error) {
	admin, err := p.accounts.Administer(kit.User(r.Context()))
	if err != nil {
		return "", nil, err
	}
	user, err := admin.User(r.Context(), userID(r))
	if err != nil {
		return "", nil, err
	}
	classes, err := p.classes.Of(r.Context(), user)
	if err != nil {
		return "", nil, err
	}
	unerasable, err := p.unerasable(r, user)
	return userPath(user.ID), userPage(user, classes, unerasable, f), err
}

func (p pages) updateUser(w http.ResponseWriter, r *http.Request) error {
	admin, err := p.accounts.Administer(kit.User(r.Context()))
	if err != nil {
		return err
	}
	profile := account.Profile{Name: value(r, account.NameField), Role: store.Role(value(r, roleField)), Suspended: r.PostForm.Has("suspended")}
	return finish(w, r, admin.Update(r.Context(), userID(r), profile), userPath(userID(r)), saved)
}

func (p pages) recoverUser(w http.ResponseWriter, r *http.Request) error {
	admin, err := p.accounts.Administer(kit.User(r.Context()))
	if err != nil {
		return err
	}
	recovery, err := admin.Recover(r.Context(), userID(r))
	if err != nil {
		return err
	}
	user := recovery.User
	return secret{
		Title: message.New("people.recovery-for").With("name", user.Name), Help: message.New("people.recovery-use"),
		Text: recovery.Token.Link(kit.Origin(r.Context())), Back: view.Link{Label: message.Verbatim(user.Name), URL: userPath(user.ID)},
	}.answer(w, r)
}

func (p pages) exportUser(w http.ResponseWriter, r *http.Request) error {
	return p.export(w, r, userID(r))
}

func (p pages) eraseUser(w http.ResponseWriter, r *http.Request) error {
	return finish(w, r, p.accounts.Erase(r.Context(), kit.User(r.Context()), userID(r)), "/admin/users", erased)
}

func roleName(role store.Role) message.Phrase {
	return message.New(map[store.Role]string{
		store.Guest: "people.guest", store.Student: "people.student", store.Teacher: "people.teacher", store.Administrator: "people.administrator",
	}[role])
}

func staffRoles() []view.Option {
	return []view.Option{
		{Value: string(store.Teacher), Label: roleName(store.Teacher)},
		{Value: string(store.Administrator), Label: roleName(store.Administrator)},
	}
}
