package ltitest

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const toolConfiguration = "https://purl.imsglobal.org/spec/lti-tool-configuration"

// Invite returns the address that the platform opens when its administrator gives it
// a tool's registration URL. Open edX has no Dynamic Registration.
func (p *Platform) Invite(registrationURL string) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	token, configuration := rand.Text(), p.URL+"/lms/openid-configuration"
	if p.invitations[token] = true; p.Profile == Canvas {
		configuration += "?registration_token=" + token
	}
	return registrationURL + "?" + url.Values{"openid_configuration": {configuration}, "registration_token": {token}}.Encode()
}

func (p *Platform) serveConfiguration(w http.ResponseWriter, r *http.Request) error {
	token := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	switch {
	case p.Profile == OpenEdX:
		return refusal{http.StatusNotFound, "no Dynamic Registration"}
	case p.Profile == Canvas && (!p.invitations[token] || r.URL.Query().Get("registration_token") != token):
		return refusal{http.StatusUnauthorized, "no registration token"}
	}
	return reply(w, http.StatusOK, object{
		"issuer": p.Issuer, "authorization_endpoint": p.URL + "/auth?site=1", "token_endpoint": p.URL + "/token",
		"jwks_uri": p.URL + "/keys", "registration_endpoint": p.URL + "/register", "authorization_server": "localhost",
		"https://purl.imsglobal.org/spec/lti-platform-configuration": object{"product_family_code": p.Profile},
	})
}

func (p *Platform) serveRegistration(w http.ResponseWriter, r *http.Request) error {
	token := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	if !p.invitations[token] {
		return refusal{http.StatusUnauthorized, "the registration token is unknown or spent"}
	}
	delete(p.invitations, token)
	type toolMessage struct {
		Type       string
		Placements []string
	}
	var tool struct {
		Application   string   `json:"application_type"`
		ResponseTypes []string `json:"response_types"`
		GrantTypes    []string `json:"grant_types"`
		AuthMethod    string   `json:"token_endpoint_auth_method"`
		Name          string   `json:"client_name"`
		LoginURL      string   `json:"initiate_login_uri"`
		Redirects     []string `json:"redirect_uris"`
		KeysURL       string   `json:"jwks_uri"`
		Scope         string   `json:"scope"`
		LTI           struct {
			Domain   string
			Target   string `json:"target_link_uri"`
			Claims   []string
			Messages []toolMessage
		} `json:"https://purl.imsglobal.org/spec/lti-tool-configuration"`
	}
	if err := json.NewDecoder(r.Body).Decode(&tool); err != nil {
		return err
	}
	target, err := url.Parse(tool.LTI.Target)
	err = demands{
		"media type":                 r.Header.Get("Content-Type") == "application/json",
		"application_type":           tool.Application == "web",
		"response_types":             slices.Equal(tool.ResponseTypes, []string{"id_token"}),
		"grant_types":                slices.Equal(tool.GrantTypes, []string{"implicit", "client_credentials"}),
		"token_endpoint_auth_method": tool.AuthMethod == "private_key_jwt",
		"client_name":                tool.Name != "",
		"initiate_login_uri":         tool.LoginURL != "" && !strings.Contains(tool.LoginURL, "?"),
		"redirect_uris":              len(tool.Redirects) == 1,
		"jwks_uri":                   tool.KeysURL != "",
		"scope":                      slices.Contains(strings.Fields(tool.Scope), AGS+"scope/score"),
		"domain":                     err == nil && target.Host != "" && target.Host == tool.LTI.Domain,
		"claims":                     slices.Contains(tool.LTI.Claims, "sub"),
		"messages": slices.ContainsFunc(tool.LTI.Messages, func(m toolMessage) bool {
			return m.Type == "LtiDeepLinkingRequest" && (p.Profile != Canvas || slices.Contains(m.Placements, "assignment_selection"))
		}),
	}.check()
	if err != nil {
		if p.Profile == Canvas {
			return refusal{http.StatusUnprocessableEntity, err.Error()}
		}
		return err
	}
	c := p.install(tool.LoginURL, tool.Redirects[0], tool.KeysURL)
	if p.Profile == Canvas {
		return reply(w, http.StatusOK, object{"client_id": c.ID, "application_type": "web", toolConfiguration: object{"domain": tool.LTI.Domain}})
	}
	return reply(w, http.StatusOK, object{"client_id": c.ID, "application_type": []string{"web"}, toolConfiguration: object{"deployment_id": c.Deployment}})
}
