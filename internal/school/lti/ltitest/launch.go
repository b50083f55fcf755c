package ltitest

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
)

// Vocabulary is the prefix of roles.
const Vocabulary = "http://purl.imsglobal.org/vocab/lis/v2/"

// A User is someone in a course. With no ID they are anonymous.
type User struct {
	ID, Name string
	Roles    []string
}

// Learner returns a student, who as Canvas would have it also teaches elsewhere.
func Learner(id string) User {
	return User{ID: id, Name: "Learner " + id, Roles: []string{Vocabulary + "institution/person#Instructor", Vocabulary + "membership#Learner"}}
}

// Instructor returns a teacher.
func Instructor(id string) User {
	return User{ID: id, Name: "Instructor " + id, Roles: []string{Vocabulary + "membership#Instructor"}}
}

// A Launch is a user's click on a link.
type Launch struct {
	Link *Link
	User User
	Pick bool // to choose what the link is for, by Deep Linking
	// Switched says that the user only has their roles by Moodle's "Switch role to", and so cannot be graded.
	Switched bool

	NoStorage     bool         // Canvas offers none
	SilentStorage bool         // it offers, but never answers, as its mobile apps do
	Error         string       // the platform answers the login with this in place of a token
	Tamper        func(*Token) // changes the token before it is signed
}

// A Token is an ID token that has yet to be signed.
type Token struct {
	Claims    map[string]any
	Algorithm jose.SignatureAlgorithm // "none" leaves it unsigned
	Key       jose.JSONWebKey
	State     string // that is posted beside it
}

func (t *Token) sign() string {
	if t.Algorithm == "none" {
		t.Algorithm = jose.RS256
		return "eyJhbGciOiJub25lIn0." + strings.Split(t.sign(), ".")[1] + "." // {"alg":"none"}
	}
	signer := must(jose.NewSigner(jose.SigningKey{Algorithm: t.Algorithm, Key: t.Key}, nil))
	return must(jwt.Signed(signer).Claims(t.Claims).Serialize())
}

// URL returns the address of a page of the course, which shows the launch in the frame #tool.
func (l Launch) URL() string { return l.address("/course/") }

func (l Launch) address(path string) string {
	p, hint := l.Link.client.platform, rand.Text()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.launches[hint] = l
	return p.URL + path + hint
}

func (p *Platform) messageHint(hint string) string {
	if p.Profile == Moodle {
		return `{"cmid": 2, "launchid": "` + hint + `"}`
	}
	return hint
}

// serveStart sends the browser to the tool's login.
func (p *Platform) serveStart(w http.ResponseWriter, r *http.Request) error {
	l, ok := p.launches[r.PathValue("hint")]
	if !ok {
		return errors.New("no such launch")
	}
	c := l.Link.client
	fields := url.Values{
		"iss": {p.Issuer}, "client_id": {c.ID}, "target_link_uri": {cmp.Or(l.Link.url, c.LaunchURL)},
		"login_hint": {"user " + l.User.ID}, "lti_message_hint": {p.messageHint(r.PathValue("hint"))},
	}
	switch p.Profile {
	case OpenEdX:
		fields.Set("target_link_uri", c.LaunchURL) // the block's, whatever the token will say
		http.Redirect(w, r, c.LoginURL+"?"+fields.Encode(), http.StatusFound)
		return nil
	case Canvas:
		if fields.Set("deployment_id", c.Deployment); !l.NoStorage {
			fields.Set("lti_storage_target", "post_message_forwarding")
		}
	case Moodle:
		fields.Set("lti_deployment_id", c.Deployment)
	}
	return post(w, c.LoginURL, fields)
}

var base64URL = regexp.MustCompile(`^[\w-]{16,}$`)

// serveAuth answers the tool's login with a token, once.
func (p *Platform) serveAuth(w http.ResponseWriter, r *http.Request) error {
	q := r.URL.Query()
	hint := strings.TrimSuffix(q.Get("lti_message_hint"), `"}`)
	hint = hint[strings.LastIndex(hint, `"`)+1:]
	l, ok := p.launches[hint]
	if delete(p.launches, hint); !ok {
		return errors.New("the hint is unknown or spent")
	}
	c := l.Link.client
	err := demands{
		"site":             q.Get("site") == "1",
		"scope":            q.Get("scope") == "openid",
		"response_type":    q.Get("response_type") == "id_token",
		"response_mode":    q.Get("response_mode") == "form_post",
		"prompt":           q.Get("prompt") == "none",
		"client_id":        q.Get("client_id") == c.ID,
		"redirect_uri":     q.Get("redirect_uri") == c.LaunchURL,
		"state":            base64URL.MatchString(q.Get("state")) && p.isFresh(q.Get("state")),
		"nonce":            base64URL.MatchString(q.Get("nonce")) && p.isFresh(q.Get("nonce")),
		"login_hint":       q.Get("login_hint") == "user "+l.User.ID,
		"lti_message_hint": q.Get("lti_message_hint") == p.messageHint(hint),
	}.check()
	if err != nil {
		return err
	}
	if l.Error != "" {
		return post(w, c.LaunchURL, url.Values{"state": {q.Get("state")}, "error": {l.Error}, "error_description": {"Sign in to the platform."}})
	}
	token := &Token{Claims: p.claims(l, q.Get("nonce")), Algorithm: jose.RS256, Key: p.keys[len(p.keys)-1], State: q.Get("state")}
	if l.Tamper != nil {
		l.Tamper(token)
	}
	return post(w, c.LaunchURL, url.Values{"state": {token.State}, "id_token": {token.sign()}})
}

func (p *Platform) isFresh(id string) bool {
	used := p.usedIDs[id]
	p.usedIDs[id] = true
	return id != "" && !used
}

func (p *Platform) claims(l Launch, nonce string) object {
	link, c, now, life := l.Link, l.Link.client, p.now(), time.Hour
	if p.Profile == Moodle {
		life = time.Minute
	}
	claims := object{
		"iss": p.Issuer, "aud": c.ID, "iat": now.Unix(), "exp": now.Add(life).Unix(), "nonce": nonce,
		LTI + "version": "1.3.0", LTI + "deployment_id": c.Deployment, LTI + "roles": append([]string{}, l.User.Roles...),
		LTI + "context": object{"id": link.Course, "title": "Course " + link.Course},
	}
	if p.Profile != Moodle {
		claims["azp"] = c.ID
	}
	if l.User.ID != "" {
		claims["sub"] = l.User.ID
	}
	if l.User.Name != "" {
		claims["name"] = l.User.Name
	}
	if !l.Pick || p.Profile == OpenEdX {
		claims[LTI+"resource_link"] = object{"id": link.ID, "title": link.title}
	}
	if l.Pick {
		secret := rand.Text()
		p.pickers[secret] = l
		settings := object{
			"deep_link_return_url": p.URL + "/picked?course=2&sesskey=" + secret,
			"accept_types":         []string{"link", "ltiResourceLink"}, "accept_multiple": p.Profile != Canvas,
		}
		if p.Profile != Moodle {
			settings["data"] = "data " + secret
		}
		claims[LTI+"message_type"], claims[LTI+"target_link_uri"], claims[DL+"deep_linking_settings"] = "LtiDeepLinkingRequest", c.LaunchURL, settings
		return claims
	}
	claims[LTI+"message_type"], claims[LTI+"target_link_uri"] = "LtiResourceLinkRequest", cmp.Or(link.url, c.LaunchURL)
	if claims[AGS+"claim/endpoint"] = link.endpoint(); link.custom != nil && p.Profile != OpenEdX {
		claims[LTI+"custom"] = link.parameters()
	}
	link.learners[l.User.ID] = isLearner(l.User) && !l.Switched
	return claims
}

// parameters returns the link's custom ones, with their variables filled in.
func (l *Link) parameters() map[string]string {
	filled := maps.Clone(l.custom)
	for name, value := range filled {
		if value == "$Context.id.history" {
			filled[name] = strings.Join(l.ancestry, ",")
		}
	}
	return filled
}

func isLearner(u User) bool {
	for _, role := range u.Roles {
		if role == "Learner" || role == Vocabulary+"membership#Learner" {
			return true
		}
	}
	return false
}

type pickedItem struct {
	Type     string            `json:"type"`
	Title    string            `json:"title"`
	URL      string            `json:"url"`
	Custom   map[string]string `json:"custom"`
	LineItem *struct {
		ScoreMaximum float64 `json:"scoreMaximum"`
	} `json:"lineItem"`
}

// servePicked takes the answer to a Deep Linking request.
func (p *Platform) servePicked(w http.ResponseWriter, r *http.Request) error {
	secret := r.URL.Query().Get("sesskey")
	l, ok := p.pickers[secret]
	if delete(p.pickers, secret); !ok || r.URL.Query().Get("course") != "2" {
		return errors.New("the query of the return URL was changed")
	}
	var answer struct {
		Nonce      string       `json:"nonce"`
		Deployment string       `json:"https://purl.imsglobal.org/spec/lti/claim/deployment_id"`
		Type       string       `json:"https://purl.imsglobal.org/spec/lti/claim/message_type"`
		Version    string       `json:"https://purl.imsglobal.org/spec/lti/claim/version"`
		Data       *string      `json:"https://purl.imsglobal.org/spec/lti-dl/claim/data"`
		Items      []pickedItem `json:"https://purl.imsglobal.org/spec/lti-dl/claim/content_items"`
	}
	client, _, err := p.verify(r.PostFormValue("JWT"), p.Issuer, &answer)
	if err != nil {
		return err
	}
	err = demands{
		"iss":           client == l.Link.client,
		"nonce":         p.isFresh(answer.Nonce),
		"deployment_id": answer.Deployment == client.Deployment,
		"message_type":  answer.Type == "LtiDeepLinkingResponse",
		"version":       answer.Version == "1.3.0",
		"data":          p.Profile == Moodle && answer.Data == nil || answer.Data != nil && *answer.Data == "data "+secret,
		"content_items": answer.Items != nil && (len(answer.Items) <= 1 || p.Profile != Canvas),
	}.check()
	for _, item := range answer.Items {
		if err == nil {
			err = l.Link.fill(item)
		}
	}
	if err != nil {
		return err
	}
	return page(w, "picked", len(answer.Items))
}

func (l *Link) fill(item pickedItem) error {
	checks := demands{
		"type":         item.Type == "ltiResourceLink",
		"title":        item.Title != "" && len([]rune(item.Title)) <= 255,
		"url":          strings.HasPrefix(item.URL, l.client.LaunchURL) && len(item.URL) <= 500,
		"scoreMaximum": item.LineItem != nil && item.LineItem.ScoreMaximum > 0,
	}
	for name, value := range item.Custom {
		checks[fmt.Sprintf("custom %q", name)] = name == strings.ToLower(name) && !strings.ContainsAny(value, "\r\n")
	}
	err := checks.check()
	if err == nil {
		l.title, l.url, l.custom = item.Title, item.URL, item.Custom
	}
	return err
}
