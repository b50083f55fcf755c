package kit

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"golang.org/x/text/language"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// The cookies.
const (
	SessionCookie  = "steptrace_session"
	DeviceCookie   = "steptrace_device"
	LanguageCookie = "steptrace_language"
)

// A visit is what the router has learnt of a request.
type visit struct {
	identity  account.Identity
	language  message.Language
	origin    string
	address   string
	reading   bool  // the request changes nothing
	explained error // the last that the handler put into its own response
}

type visitKey struct{}

func visitOf(ctx context.Context) *visit {
	if v, ok := ctx.Value(visitKey{}).(*visit); ok {
		return v
	}
	return &visit{language: message.English}
}

// User returns who sent the request. It is the zero User for a visitor who has written nothing.
func User(ctx context.Context) account.User { return visitOf(ctx).identity.User }

// Session returns the session that the request came by, or "".
func Session(ctx context.Context) store.SessionID { return visitOf(ctx).identity.Session }

// Language returns the language to answer in.
func Language(ctx context.Context) message.Language { return visitOf(ctx).language }

// SetLanguage changes the language, for the rest of this request and for later ones.
func SetLanguage(w http.ResponseWriter, r *http.Request, lang message.Language) {
	visitOf(r.Context()).language = lang
	SetCookie(w, r, LanguageCookie, string(lang))
}

// SetSession gives the browser a token, as signing in and out must.
func SetSession(w http.ResponseWriter, r *http.Request, token account.Token) {
	SetCookie(w, r, SessionCookie, string(token))
}

// Device returns the token by which a browser is known when someone signs in, and renews or issues it.
func Device(w http.ResponseWriter, r *http.Request) account.Token {
	token, ok := account.ParseToken(cookie(r, DeviceCookie))
	if !ok {
		token = account.NewToken()
	}
	SetCookie(w, r, DeviceCookie, string(token))
	return token
}

// SetCookie sets a lasting cookie that scripts cannot read.
func SetCookie(w http.ResponseWriter, r *http.Request, name, value string) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(account.GuestLifetime / time.Second),
		HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: strings.HasPrefix(Origin(r.Context()), "https:"),
	})
}

func cookie(r *http.Request, name string) string {
	if c, err := r.Cookie(name); err == nil {
		return c.Value
	}
	return ""
}

// chooseLanguage takes ?lang=, which a page also remembers, then the cookie, then Accept-Language.
func chooseLanguage(w http.ResponseWriter, r *http.Request, route Route) message.Language {
	if lang, ok := message.ParseLanguage(r.URL.Query().Get("lang")); ok {
		if !route.Asset && !isAPI(r) {
			SetCookie(w, r, LanguageCookie, string(lang))
		}
		return lang
	}
	if lang, ok := message.ParseLanguage(cookie(r, LanguageCookie)); ok {
		return lang
	}
	const longest = 256 // far more than browsers send
	header := r.Header.Get("Accept-Language")
	if first, _, _ := strings.Cut(header, ","); !strings.Contains(first, ";") { // none can outweigh it
		if lang, ok := message.ParseLanguage(first); ok {
			return lang
		}
	}
	preferred, _, _ := language.ParseAcceptLanguage(header[:min(len(header), longest)])
	for _, tag := range preferred {
		if lang, ok := message.ParseLanguage(tag.String()); ok {
			return lang
		}
	}
	return message.English
}

// ByBearer reports whether a request carries its session in a header, as those from a platform's
// frame do. Whatever the browser then fetches by itself, such as an image, comes with no session.
func ByBearer(r *http.Request) bool {
	_, ok := bearerToken(r)
	return ok
}

func bearerToken(r *http.Request) (account.Token, bool) {
	scheme, text, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return account.Token(strings.TrimSpace(text)), strings.EqualFold(scheme, "Bearer")
}

// identify finds the user by a bearer token if there is one, and otherwise by the cookie.
// It also returns the token, by which a visitor can be made a guest.
func (rt *Router) identify(w http.ResponseWriter, r *http.Request, route Route) (account.Identity, account.Token, error) {
	token, ok := bearerToken(r)
	if !ok {
		return rt.identifyBrowser(w, r, route)
	}
	who, err := rt.config.Accounts.Identify(r.Context(), token)
	if errors.Is(err, account.ErrUnknownToken) || errors.Is(err, account.ErrSessionEnded) {
		err = school.Unauthenticated.Because(message.New("server.bad-token"))
	}
	return who, token, err
}

func (rt *Router) identifyBrowser(w http.ResponseWriter, r *http.Request, route Route) (account.Identity, account.Token, error) {
	token, usable := account.ParseToken(cookie(r, SessionCookie))
	if usable {
		who, err := rt.config.Accounts.Identify(r.Context(), token)
		if usable = errors.Is(err, account.ErrUnknownToken); !usable && !errors.Is(err, account.ErrSessionEnded) {
			return who, token, err
		}
	}
	// A cross-site post comes without the cookie that the browser has, and must not replace it.
	if !usable && (route.Access == Guest || isRead(r) && !isAPI(r) && route.Pattern != unrouted) {
		token = account.NewToken()
		SetSession(w, r, token)
	}
	return account.Identity{}, token, nil
}
