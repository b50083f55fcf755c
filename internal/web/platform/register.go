package platform

import (
	"net/http"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/lti"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/web/view"
)

func applicationOf(r *http.Request) lti.Application {
	return lti.Application{
		Invitation: r.PathValue("invitation"), ConfigurationURL: r.FormValue("openid_configuration"), Token: r.FormValue("registration_token"),
	}
}

// offerRegistration only asks, since a link may be opened by whatever scans the mail that it came in.
func (p pages) offerRegistration(w http.ResponseWriter, r *http.Request) error {
	a := applicationOf(r)
	if err := p.lti.CheckInvitation(r.Context(), a.Invitation); err != nil {
		return err
	}
	if protocol.Origin(a.ConfigurationURL) == "" {
		return school.Invalid.Because(message.New("platform.paste-link"))
	}
	return view.Render(w, r, http.StatusOK, offerPage(a))
}

func (p pages) register(w http.ResponseWriter, r *http.Request) error {
	if _, err := p.lti.Register(r.Context(), toolOf(r), applicationOf(r)); err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, registeredPage())
}
