// Package platform holds the pages by which learning platforms use the tutor: the endpoints of
// LTI, the picker, the administrator's registrations, and the teacher's view of grades sent.
//
// A launch may be in a frame with no cookies. It ends in a page that holds the session's token
// and shows the site's ordinary pages inside itself, fetching each with that token. So the token
// is never in an address, and no page that a cookie opens can be framed.
package platform

import (
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/go-jose/go-jose/v4"

	"github.com/steptrace/steptrace/internal/school/lti"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

type handler = func(http.ResponseWriter, *http.Request) error

type pages struct{ lti *lti.Service }

// Routes returns the pages. Those that a platform shows act on its proof or on a token, never on a cookie's session.
func Routes(s *lti.Service) []kit.Route {
	p := pages{s}
	return []kit.Route{
		{Pattern: "GET /lti/jwks.json", Access: kit.Anyone, Handle: p.keys},
		{Pattern: "GET /lti/login", Access: kit.Anyone, Frameable: true, Handle: framed(p.login)},
		{Pattern: "POST /lti/login", Access: kit.Anyone, Frameable: true, CrossSite: true, Handle: framed(p.login)},
		{Pattern: "GET /lti/launch", Access: kit.Anyone, Frameable: true, Handle: framed(p.resume)},
		{Pattern: "POST /lti/launch", Access: kit.Anyone, Frameable: true, CrossSite: true, Handle: framed(p.launch)},
		{Pattern: "POST /lti/proof", Access: kit.Anyone, Frameable: true, Handle: framed(p.prove)},
		{Pattern: "POST /lti/pick", Access: kit.Anyone, Frameable: true, Handle: framed(p.pick)},
		{Pattern: "GET /lti/register/{invitation}", Access: kit.Anyone, Frameable: true, Handle: framed(p.offerRegistration)},
		{Pattern: "POST /lti/register/{invitation}", Access: kit.Anyone, Frameable: true, Handle: framed(p.register), Timeout: time.Minute},

		{Pattern: "GET /classes/{class}/platform", Access: kit.Teacher, Handle: p.dispatch},
		{Pattern: "POST /classes/{class}/platform/retry", Access: kit.Teacher, Handle: p.retry},
		{Pattern: "POST /classes/{class}/platform/resend", Access: kit.Teacher, Handle: p.resend, Timeout: 5 * time.Minute},
		{Pattern: "POST /classes/{class}/platform/pass-mark", Access: kit.Teacher, Handle: p.setPassMark},

		{Pattern: "GET /admin/platforms", Access: kit.Administrator, Handle: p.administer(admin.list)},
		{Pattern: "GET /admin/platforms/new", Access: kit.Administrator, Handle: p.administer(admin.edit)},
		{Pattern: "POST /admin/platforms/new", Access: kit.Administrator, Handle: p.administer(admin.save)},
		{Pattern: "GET /admin/platforms/{platform}", Access: kit.Administrator, Handle: p.administer(admin.edit)},
		{Pattern: "POST /admin/platforms/{platform}", Access: kit.Administrator, Handle: p.administer(admin.save)},
		{Pattern: "POST /admin/platforms/{platform}/remove", Access: kit.Administrator, Handle: p.administer(admin.remove)},
		{Pattern: "POST /admin/platforms/invitations", Access: kit.Administrator, Handle: p.administer(admin.invite)},
		{Pattern: "POST /admin/platforms/keys", Access: kit.Administrator, Handle: p.administer(admin.rotate)},
	}
}

func toolOf(r *http.Request) protocol.Tool { return protocol.Tool(kit.Origin(r.Context())) }

func (p pages) keys(w http.ResponseWriter, r *http.Request) error {
	keys, err := p.lti.Keys.Published(r.Context())
	if err != nil {
		return err
	}
	var set jose.JSONWebKeySet
	for _, key := range keys {
		set.Keys = append(set.Keys, key.JSONWebKey)
	}
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(set)
}

// framed shows a handler's error in a page with no links, which would lead out of the frame's reach.
func framed(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := handle(w, r)
		if err == nil {
			return nil
		}
		status, why := kit.Report(r.Context(), err)
		return view.Render(w, r, status, troublePage(why))
	}
}

// leave shows a page whose form goes to a platform, which may redirect it anywhere.
func leave(w http.ResponseWriter, r *http.Request, page templ.Component) error {
	const header = "Content-Security-Policy"
	w.Header().Set(header, strings.Replace(w.Header().Get(header), "form-action 'self'; ", "", 1))
	return view.Render(w, r, http.StatusOK, page)
}
