package platform

import (
	"cmp"
	"net/http"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/lti"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const (
	probeCookie = "__Host-steptrace_lti"
	proofCookie = "__Host-steptrace_lti_" // and the state: one for each login, since tabs overlap
)

// setCookie sets one that a frame may keep although third-party cookies are blocked. An empty value removes it.
func setCookie(w http.ResponseWriter, name, value string) {
	c := &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(lti.LoginLife / time.Second),
		Secure: true, HttpOnly: true, SameSite: http.SameSiteNoneMode, Partitioned: true,
	}
	if value == "" {
		c.MaxAge = -1
	}
	http.SetCookie(w, c)
}

func loginURL(login protocol.Login, probed bool) string {
	query := login.Values()
	if probed {
		query.Set("probed", "1")
	}
	return "/lti/login?" + query.Encode()
}

// login first finds out where the browser can keep a proof. A platform honours its hint
// only once, so that must be known before going there, while a new window can still be tried.
func (p pages) login(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return school.Invalid.Because(message.New("lti.bad-login"))
	}
	login := protocol.ReadLogin(r.Form)
	platform, err := p.lti.Platform(r.Context(), login)
	if err != nil {
		return err
	}
	keepsCookies := len(r.CookiesNamed(probeCookie)) > 0
	switch {
	case !keepsCookies && !r.Form.Has("probed"):
		setCookie(w, probeCookie, "1")
		http.Redirect(w, r, loginURL(login, true), http.StatusSeeOther)
		return nil
	case !keepsCookies && login.StorageTarget == "":
		return view.Render(w, r, http.StatusOK, relaunchPage(login))
	}
	shake, err := p.lti.Begin(r.Context(), toolOf(r), platform, login)
	if err != nil {
		return err
	}
	if !keepsCookies {
		return view.Render(w, r, http.StatusOK, keepProofPage(login, platform, shake))
	}
	setCookie(w, proofCookie+shake.State, shake.Proof)
	http.Redirect(w, r, shake.AuthURL, http.StatusSeeOther)
	return nil
}

// launch takes the platform's answer. Any site can post here, so only a cookie counts as proof.
func (p pages) launch(w http.ResponseWriter, r *http.Request) error {
	answer := lti.Answer{State: r.PostFormValue("state"), IDToken: r.PostFormValue("id_token")}
	proof, missing := r.Cookie(proofCookie + answer.State)
	if missing == nil && answer.State != "" {
		setCookie(w, proof.Name, "")
		answer.Proof = proof.Value
	}
	if answer.Proof != "" && !r.PostForm.Has("error") {
		return p.arrive(w, r, answer)
	}
	login, platform, err := p.lti.Pending(r.Context(), answer.State)
	switch {
	case err != nil:
		return err
	case r.PostForm.Has("error"):
		why := cmp.Or(r.PostFormValue("error_description"), r.PostFormValue("error"))
		return school.Forbidden.Because(message.New("lti.platform-error").With("why", why))
	case login.StorageTarget != "":
		return view.Render(w, r, http.StatusOK, fetchProofPage(login, platform, answer))
	}
	return view.Render(w, r, http.StatusForbidden, relaunchPage(login))
}

// prove takes a proof from the platform's storage. Only our own page can post here:
// otherwise someone could send another's browser through a launch of their own.
func (p pages) prove(w http.ResponseWriter, r *http.Request) error {
	return p.arrive(w, r, lti.Answer{State: r.PostFormValue("state"), IDToken: r.PostFormValue("id_token"), Proof: r.PostFormValue("proof")})
}

func (p pages) arrive(w http.ResponseWriter, r *http.Request, answer lti.Answer) error {
	arrival, err := p.lti.Launch(r.Context(), toolOf(r), answer)
	if arrival.Language != "" {
		kit.SetLanguage(w, r, arrival.Language)
	}
	switch {
	case err != nil:
		return err
	case arrival.Picker != "":
		return p.showPicker(w, r, arrival.Picker, lti.Choice{Hints: true}, nil)
	}
	return showSite(w, r, arrival)
}

func showSite(w http.ResponseWriter, r *http.Request, a lti.Arrival) error {
	path := "/"
	if a.Assignment != "" {
		path = view.AssignmentURL(a.Assignment)
	}
	return view.Render(w, r, http.StatusOK, shellPage(a.Session, path))
}

// resume answers a reload. The page finds its token again if the browser has kept it.
func (p pages) resume(w http.ResponseWriter, r *http.Request) error {
	return showSite(w, r, lti.Arrival{})
}
