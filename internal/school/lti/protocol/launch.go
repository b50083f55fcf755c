package protocol

import (
	"context"
	"crypto/rsa"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/steptrace/steptrace/internal/message"
)

// A Login is a platform's request to begin a launch. None of it is signed.
type Login struct {
	Issuer, ClientID       string
	LoginHint, MessageHint string
	StorageTarget          string // the frame in which Canvas offers to keep a value
}

// ReadLogin takes a login from a query or a form.
func ReadLogin(v url.Values) Login {
	return Login{
		Issuer: v.Get("iss"), ClientID: v.Get("client_id"), LoginHint: v.Get("login_hint"),
		MessageHint: v.Get("lti_message_hint"), StorageTarget: v.Get("lti_storage_target"),
	}
}

// Values is the inverse of [ReadLogin].
func (l Login) Values() url.Values {
	return url.Values{
		"iss": {l.Issuer}, "client_id": {l.ClientID}, "login_hint": {l.LoginHint},
		"lti_message_hint": {l.MessageHint}, "lti_storage_target": {l.StorageTarget},
	}
}

// AuthURL returns where to send the browser for a token.
func (l Login) AuthURL(r Registration, tool Tool, state, nonce string) string {
	query := url.Values{
		"scope": {"openid"}, "response_type": {"id_token"}, "response_mode": {"form_post"}, "prompt": {"none"},
		"client_id": {r.ClientID}, "redirect_uri": {tool.LaunchURL()},
		"state": {state}, "nonce": {nonce}, "login_hint": {l.LoginHint},
	}
	if l.MessageHint != "" {
		query.Set("lti_message_hint", l.MessageHint)
	}
	return withQuery(r.AuthURL, query)
}

// The types of message that a platform may send.
const (
	ResourceLinkRequest = "LtiResourceLinkRequest"
	DeepLinkingRequest  = "LtiDeepLinkingRequest"
)

// A Launch is what a platform has signed. Anything that verifying does not demand may be missing.
type Launch struct {
	jwt.Claims        // with no Subject for an anonymous visitor
	Party      string `json:"azp"`
	Nonce      string `json:"nonce"`
	Name       string `json:"name"`
	GivenName  string `json:"given_name"`
	FamilyName string `json:"family_name"`

	Version     string       `json:"https://purl.imsglobal.org/spec/lti/claim/version"`
	Type        string       `json:"https://purl.imsglobal.org/spec/lti/claim/message_type"`
	Deployment  string       `json:"https://purl.imsglobal.org/spec/lti/claim/deployment_id"`
	Target      string       `json:"https://purl.imsglobal.org/spec/lti/claim/target_link_uri"`
	Roles       []string     `json:"https://purl.imsglobal.org/spec/lti/claim/roles"`
	Course      Named        `json:"https://purl.imsglobal.org/spec/lti/claim/context"`
	Link        Named        `json:"https://purl.imsglobal.org/spec/lti/claim/resource_link"`
	Custom      Custom       `json:"https://purl.imsglobal.org/spec/lti/claim/custom"`
	Display     Presentation `json:"https://purl.imsglobal.org/spec/lti/claim/launch_presentation"`
	Grades      Endpoint     `json:"https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"`
	DeepLinking DeepLinking  `json:"https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"`
}

// Named is a course or a link. Its ID means something only within one registration.
type Named struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// Presentation is how the platform shows the tool.
type Presentation struct {
	Locale string `json:"locale"`
}

// Custom holds the parameters of a link.
type Custom map[string]string

// UnmarshalJSON keeps the strings and overlooks the rest, such as PHP's [] for an empty map.
func (c *Custom) UnmarshalJSON(text []byte) error {
	_ = json.Unmarshal(text, (*map[string]string)(c))
	return nil
}

const vocabulary = "http://purl.imsglobal.org/vocab/lis/v2/"

// A Role is someone's part in the course that they came from.
type Role int

// The roles.
const (
	Visitor Role = iota // anonymous, or neither of the others, as a parent is
	Learner
	Instructor
)

// Role heeds only roles in the course. Teaching elsewhere in the institution counts for
// nothing, and so does being an assistant, which Open edX says of forum moderators. The exception
// is an administrator of the platform who has no role in the course, as in Canvas.
func (l *Launch) Role() Role {
	has := func(name string) bool {
		return slices.Contains(l.Roles, vocabulary+"membership#"+name) || slices.Contains(l.Roles, name)
	}
	inCourse := slices.ContainsFunc(l.Roles, func(role string) bool { return strings.HasPrefix(role, vocabulary+"membership") })
	switch {
	case l.Subject == "":
		return Visitor
	case has("Instructor"), has("ContentDeveloper"), has("Administrator"):
		return Instructor
	case has("Learner"):
		return Learner
	case !inCourse && slices.Contains(l.Roles, vocabulary+"institution/person#Administrator"):
		return Instructor
	}
	return Visitor
}

// FullName returns the user's name, or "" if the platform keeps it back.
func (l *Launch) FullName() string {
	if name := strings.TrimSpace(l.Name); name != "" {
		return name
	}
	return strings.TrimSpace(l.GivenName + " " + l.FamilyName)
}

// Parameter returns a custom parameter, or else one from the query of the signed target.
func (l *Launch) Parameter(name string) string {
	target, err := url.Parse(l.Target)
	if l.Custom[name] != "" || err != nil {
		return l.Custom[name]
	}
	return target.Query().Get(name)
}

// Verify returns the launch in an ID token that answers the login with a nonce.
// The error is a [message.Message] that names the fault, or a [*Failure].
func (c *Client) Verify(ctx context.Context, r Registration, tool Tool, nonce, idToken string) (*Launch, error) {
	token, err := jose.ParseSignedCompact(idToken, []jose.SignatureAlgorithm{jose.RS256})
	if err != nil {
		return nil, message.New("lti.bad-token")
	}
	keys, err := c.platformKeys(ctx, r.KeysURL, token.Signatures[0].Header.KeyID)
	if err != nil {
		return nil, err
	}
	var payload []byte
	if !slices.ContainsFunc(keys, func(key *rsa.PublicKey) bool {
		payload, err = token.Verify(key)
		return err == nil
	}) {
		return nil, message.New("lti.bad-signature")
	}
	var l Launch
	if json.Unmarshal(payload, &l) != nil {
		return nil, message.New("lti.bad-token")
	}
	if err := l.checkIdentity(r, nonce, time.Now()); err != nil {
		return nil, err
	}
	if err := l.checkMessage(r, tool); err != nil {
		return nil, err
	}
	return &l, nil
}

// checkIdentity does without [jwt.Claims.Validate], which passes what is missing.
func (l *Launch) checkIdentity(r Registration, nonce string, now time.Time) error {
	foreign := func(audience string) bool { return audience != r.ClientID }
	switch {
	case l.Issuer != r.Issuer:
		return message.New("lti.bad-issuer")
	case len(l.Audience) == 0 || slices.ContainsFunc(l.Audience, foreign):
		return message.New("lti.bad-audience")
	case l.Party != "" && foreign(l.Party):
		return message.New("lti.bad-party")
	case l.Expiry == nil || now.Add(-leeway).After(l.Expiry.Time()):
		return message.New("lti.expired")
	case l.IssuedAt == nil || now.Add(leeway).Before(l.IssuedAt.Time()) || now.Add(leeway).Before(l.NotBefore.Time()):
		return message.New("lti.early")
	case nonce == "" || l.Nonce != nonce:
		return message.New("lti.bad-nonce")
	}
	return nil
}

func (l *Launch) checkMessage(r Registration, tool Tool) error {
	switch {
	case l.Version != version:
		return message.New("lti.bad-version")
	case l.Deployment == "" || len(r.Deployments) > 0 && !slices.Contains(r.Deployments, l.Deployment):
		return message.New("lti.bad-deployment").With("id", l.Deployment)
	case Origin(l.Target) == "" || Origin(l.Target) != Origin(string(tool)):
		return message.New("lti.foreign-target").With("url", tool.LaunchURL())
	case l.Type == ResourceLinkRequest && l.Link.ID != "":
		return nil
	case l.Type == DeepLinkingRequest && Origin(l.DeepLinking.ReturnURL) != "":
		return nil
	}
	return message.New("lti.bad-message")
}
