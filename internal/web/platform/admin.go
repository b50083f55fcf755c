package platform

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"net/http"

	"github.com/steptrace/steptrace/internal/school/lti"
	"github.com/steptrace/steptrace/internal/school/lti/keyring"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const platformsPath = "/admin/platforms"

// An admin answers one administrator's request.
type admin struct {
	lti.Administration
	keys *keyring.Ring
}

func (p pages) administer(handle func(admin, http.ResponseWriter, *http.Request) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		a, err := p.lti.Administer(kit.User(r.Context()))
		if err != nil {
			return err
		}
		return handle(admin{a, p.lti.Keys}, w, r)
	}
}

// An overview is the platforms, and all that one may ask to be told of this tool.
type overview struct {
	platforms []lti.Listing
	tool      protocol.Tool
	keys      []keyring.Key
	pem, jwk  string // the newest key
}

func (a admin) list(w http.ResponseWriter, r *http.Request) (err error) {
	o := overview{tool: toolOf(r)}
	if o.platforms, err = a.Platforms(r.Context()); err != nil {
		return err
	}
	if o.keys, err = a.keys.Published(r.Context()); err != nil {
		return err
	}
	der, err := x509.MarshalPKIXPublicKey(o.keys[0].Key)
	if err != nil {
		return err
	}
	jwk, err := json.Marshal(o.keys[0].JSONWebKey)
	if err != nil {
		return err
	}
	o.pem, o.jwk = string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: der})), string(jwk)
	return view.Render(w, r, http.StatusOK, o.page())
}

// find returns the platform at the request's address, which is a blank one for a new platform.
func (a admin) find(r *http.Request) (lti.Listing, error) {
	if id := r.PathValue("platform"); id != "" {
		return a.Platform(r.Context(), store.PlatformID(id))
	}
	return lti.Listing{}, nil
}

func (a admin) edit(w http.ResponseWriter, r *http.Request) error {
	p, err := a.find(r)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, editPage(p, nil))
}

func (a admin) save(w http.ResponseWriter, r *http.Request) error {
	p, err := a.find(r)
	if err != nil {
		return err
	}
	p.Name, p.Registration = r.PostFormValue("name"), store.Registration{
		Issuer: r.PostFormValue("issuer"), ClientID: r.PostFormValue("client_id"),
		AuthURL: r.PostFormValue("authorization_endpoint"), TokenURL: r.PostFormValue("token_endpoint"), KeysURL: r.PostFormValue("jwks_uri"),
		Audience: r.PostFormValue("audience"), Deployments: r.PostForm["deployments"],
	}
	faults, err := a.Save(r.Context(), p.Platform)
	if len(faults) > 0 {
		return view.Render(w, r, http.StatusUnprocessableEntity, editPage(p, faults))
	}
	return then(w, r, platformsPath, err)
}

func (a admin) remove(w http.ResponseWriter, r *http.Request) error {
	return then(w, r, platformsPath, a.Remove(r.Context(), store.PlatformID(r.PathValue("platform"))))
}

func (a admin) rotate(w http.ResponseWriter, r *http.Request) error {
	return then(w, r, platformsPath+"#keys", a.RotateKey(r.Context(), r.PostForm.Has("at_once")))
}

func (a admin) invite(w http.ResponseWriter, r *http.Request) error {
	token, err := a.Invite(r.Context())
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, invitationPage(string(toolOf(r))+registrationPath(token)))
}

// then goes on to a page, unless there was an error.
func then(w http.ResponseWriter, r *http.Request, path string, err error) error {
	if err == nil {
		http.Redirect(w, r, path, http.StatusSeeOther)
	}
	return err
}
