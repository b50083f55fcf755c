package protocol

import (
	"context"
	"encoding/json"
	"net/url"
	"path"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

const toolName = "steptrace"

// A configuration is as much as we need of what a platform says of itself.
type configuration struct {
	Issuer          string `json:"issuer"`
	AuthURL         string `json:"authorization_endpoint"`
	TokenURL        string `json:"token_endpoint"`
	KeysURL         string `json:"jwks_uri"`
	RegistrationURL string `json:"registration_endpoint"`
	Platform        struct {
		Family string `json:"product_family_code"`
	} `json:"https://purl.imsglobal.org/spec/lti-platform-configuration"`
}

// Register introduces the tool to the platform whose configuration is at an address, with the
// token that the platform gave for the purpose. The error is a [message.Phrase].
func (c *Client) Register(ctx context.Context, tool Tool, address, token string) (Registration, error) {
	var config configuration
	if err := c.call(ctx, request{url: address, mediaType: "application/json", bearer: token}, &config); err != nil {
		return Registration{}, err
	}
	if !liesUnder(address, config.Issuer) {
		return Registration{}, message.New("lti.foreign-issuer")
	}
	for _, endpoint := range []string{config.AuthURL, config.TokenURL, config.KeysURL} {
		if why := c.CheckURL(endpoint); why != nil {
			return Registration{}, &Failure{Phrase: why, Prospect: Final}
		}
	}
	canvas := config.Platform.Family == "canvas"
	body, err := json.Marshal(tool.description(canvas))
	if err != nil {
		return Registration{}, err
	}
	var reply struct {
		ClientID string `json:"client_id"`
		Tool     struct {
			Deployment string `json:"deployment_id"`
		} `json:"https://purl.imsglobal.org/spec/lti-tool-configuration"`
	}
	if err := c.call(ctx, request{url: config.RegistrationURL, mediaType: "application/json", bearer: token, body: body}, &reply); err != nil {
		return Registration{}, err
	}
	if reply.ClientID == "" {
		return Registration{}, message.New("lti.bad-reply").With("host", Origin(config.RegistrationURL))
	}
	r := Registration{Issuer: config.Issuer, ClientID: reply.ClientID, AuthURL: config.AuthURL, TokenURL: config.TokenURL, KeysURL: config.KeysURL}
	if reply.Tool.Deployment != "" && !canvas { // which makes another for each installation
		r.Deployments = []string{reply.Tool.Deployment}
	}
	return r, nil
}

// liesUnder keeps one site from registering in the name of another.
func liesUnder(address, issuer string) bool {
	folder := func(address string) string {
		u, err := url.Parse(address)
		if err != nil {
			return ""
		}
		return strings.TrimSuffix(path.Clean("/"+u.Path), "/") + "/"
	}
	return Origin(address) == Origin(issuer) && strings.HasPrefix(folder(address), folder(issuer))
}

func (t Tool) description(canvas bool) map[string]any {
	picker := map[string]any{"type": DeepLinkingRequest, "target_link_uri": t.LaunchURL(), "label": toolName}
	if canvas {
		picker["placements"] = []string{"assignment_selection", "link_selection"}
	}
	_, domain, _ := strings.Cut(Origin(string(t)), "://")
	return map[string]any{
		"application_type":           "web",
		"response_types":             []string{"id_token"},
		"grant_types":                []string{"implicit", "client_credentials"},
		"token_endpoint_auth_method": "private_key_jwt",
		"client_name":                toolName,
		"initiate_login_uri":         t.LoginURL(),
		"redirect_uris":              []string{t.LaunchURL()},
		"jwks_uri":                   t.KeysURL(),
		"scope":                      scopeScore + " " + scopeLineItem,
		"https://purl.imsglobal.org/spec/lti-tool-configuration": map[string]any{
			"domain": domain, "target_link_uri": t.LaunchURL(),
			"claims":   []string{"iss", "sub", "name", "given_name", "family_name"},
			"messages": []map[string]any{picker},
			"https://canvas.instructure.com/lti/privacy_level": "name_only",
		},
	}
}
