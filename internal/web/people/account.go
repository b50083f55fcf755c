package people

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/mastery"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

type ownAccount struct {
	account.Identity
	Browsers, Tokens []store.Session
	Unerasable       message.Phrase // nil if it can be erased
}

func (p pages) accountPage(r *http.Request, f form) (string, templ.Component, error) {
	own := ownAccount{Identity: identity(r)}
	sessions, err := p.accounts.Sessions(r.Context(), own.User)
	if err != nil {
		return "", nil, err
	}
	for _, session := range sessions {
		if session.Kind == store.APISession {
			own.Tokens = append(own.Tokens, session)
		} else {
			own.Browsers = append(own.Browsers, session)
		}
	}
	own.Unerasable, err = p.unerasable(r, own.User)
	return "/account", accountPage(own, f), err
}

// unerasable returns why the request's sender cannot erase a user, or nil.
func (p pages) unerasable(r *http.Request, user account.User) (message.Phrase, error) {
	err := p.accounts.MayErase(r.Context(), kit.User(r.Context()), user)
	if refusal, ok := errors.AsType[*school.Refusal](err); ok {
		return refusal.Why, nil
	}
	return nil, err
}

func (p pages) changePassword(w http.ResponseWriter, r *http.Request) error {
	err := p.accounts.ChangePassword(r.Context(), browserOf(w, r), value(r, account.CurrentPasswordField), value(r, account.PasswordField))
	return finish(w, r, err, "/account", passwordChanged)
}

func (p pages) revoke(w http.ResponseWriter, r *http.Request) error {
	err := p.accounts.Revoke(r.Context(), kit.User(r.Context()).ID, store.SessionID(r.PathValue("session")))
	return finish(w, r, err, "/account", revoked)
}

func (p pages) revokeOthers(w http.ResponseWriter, r *http.Request) error {
	return finish(w, r, p.accounts.RevokeOthers(r.Context(), identity(r)), "/account", revoked)
}

// daysField is how long an API token lasts; 0 is for ever.
const daysField account.Field = "days"

func (p pages) issueToken(w http.ResponseWriter, r *http.Request) error {
	days, err := strconv.ParseUint(value(r, daysField), 10, 16)
	if err != nil {
		return daysField.Refuse(message.New("server.bad-form"))
	}
	token, err := p.accounts.IssueAPIToken(r.Context(), identity(r), value(r, account.NameField), time.Duration(days)*24*time.Hour)
	if err != nil {
		return err
	}
	return secret{
		Title: message.New("people.token-made"), Help: message.New("people.token-use"), Text: string(token),
		Back: view.Link{Label: message.New("people.account"), URL: "/account"},
	}.answer(w, r)
}

// A secret is a token or a link that is shown once.
type secret struct {
	Title, Help message.Phrase
	Text        string
	Back        view.Link
}

func (s secret) answer(w http.ResponseWriter, r *http.Request) error {
	return render(w, r, http.StatusOK, s.Back.URL, secretPage(s))
}

func (p pages) exportOwn(w http.ResponseWriter, r *http.Request) error {
	return p.export(w, r, kit.User(r.Context()).ID)
}

func (p pages) export(w http.ResponseWriter, r *http.Request, id store.UserID) error {
	export, err := p.accounts.Export(r.Context(), kit.User(r.Context()), id, p.reserve)
	if err != nil {
		return err
	}
	skills, err := p.mastery.Export(r.Context(), id)
	if err != nil {
		return err
	}
	kit.SetDownload(w, "steptrace-"+cmp.Or(export.User.Login, string(id))+".json", "application/json")
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	return out.Encode(struct {
		account.Export
		mastery.Estimates
	}{export, skills})
}

func (p pages) eraseOwn(w http.ResponseWriter, r *http.Request) error {
	return leave(w, r, p.accounts.EraseOwn(r.Context(), kit.User(r.Context()), value(r, account.CurrentPasswordField)), erased)
}
