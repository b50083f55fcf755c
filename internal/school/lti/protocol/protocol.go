// Package protocol speaks LTI 1.3 as a tool: login and launch, Deep Linking, Assignment and
// Grade Services, and Dynamic Registration.
//
// It stores nothing and knows no users. Whatever a platform or a browser sends is distrusted:
// a [Launch] exists only once its token is verified, and every request to a platform goes
// through one bounded [Client]. Errors that are a platform's doing are phrases for people.
package protocol

import (
	"context"
	"crypto/rand"
	"net/url"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
)

const version = "1.3.0"

// leeway is how far a platform's clock may be from ours. Moodle allows none, so what we sign is
// dated that much earlier; Canvas takes what is up to five minutes old.
const leeway = 90 * time.Second

// A Registration is this tool's place in one platform. The issuer and the client ID name it
// together, since every school on hosted Canvas has the same issuer.
type Registration struct {
	Issuer   string `json:"issuer"`
	ClientID string `json:"client_id"`
	AuthURL  string `json:"auth_url"`
	TokenURL string `json:"token_url"`
	KeysURL  string `json:"keys_url"`
	// Audience is that of our requests for access tokens; empty for the TokenURL.
	Audience string `json:"audience,omitzero"`
	// Deployments are those that may launch. With none listed, any that the platform signs for may.
	Deployments []string `json:"deployments,omitzero"`
}

// A Tool is the public address of this server, with no final slash.
type Tool string

// LoginURL has no query, since Open edX would append a second.
func (t Tool) LoginURL() string { return string(t) + "/lti/login" }

// LaunchURL is both the redirection URI and the target of every link.
func (t Tool) LaunchURL() string { return string(t) + "/lti/launch" }

// KeysURL is that of our public keys.
func (t Tool) KeysURL() string { return string(t) + "/lti/jwks.json" }

// Origin returns the scheme and host of a web address as a browser would write them, or "".
func Origin(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.User != nil {
		return ""
	}
	usualPort, ok := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	if !ok {
		return ""
	}
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), usualPort)
}

// withQuery adds parameters to an address, and leaves those that it has as they are written.
func withQuery(address string, more url.Values) string {
	address, _, _ = strings.Cut(address, "#")
	if strings.Contains(address, "?") {
		return address + "&" + more.Encode()
	}
	return address + "?" + more.Encode()
}

// A KeySource returns the private key to sign with now.
type KeySource func(context.Context) (jose.JSONWebKey, error)

// sign returns a short-lived token from this tool, with any further claims.
func (c *Client) sign(ctx context.Context, r Registration, audience string, more map[string]any) (string, error) {
	key, err := c.key(ctx)
	if err != nil {
		return "", err
	}
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.RS256, Key: key}, (&jose.SignerOptions{}).WithType("JWT"))
	if err != nil {
		return "", err
	}
	now := time.Now()
	return jwt.Signed(signer).Claims(jwt.Claims{
		Issuer: r.ClientID, Audience: jwt.Audience{audience}, ID: rand.Text(),
		IssuedAt: jwt.NewNumericDate(now.Add(-leeway)), Expiry: jwt.NewNumericDate(now.Add(5 * time.Minute)),
	}).Claims(more).Serialize()
}
