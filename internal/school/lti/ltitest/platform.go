// Package ltitest is a mock learning platform for tests, on loopback.
//
// It has a [Profile] for each of Moodle, Canvas and Open edX, written from their sources and
// documents, and is stricter than any of them. It shares no code with the tool. What the tool
// does wrong is refused as the platform would refuse it, so tests should judge by the gradebook.
//
//	platform := ltitest.Start(t, ltitest.Moodle)
//	client := platform.Install(toolURL)          // and store client.Registration() in the tool
//	link := client.NewLink("physics", "week-1")  // or have a teacher pick problems: Launch.Pick
//	page, err := ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: ltitest.Learner("7")})
//	share, ok := link.Grade("7")
package ltitest

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/steptrace/steptrace/internal/school/store"
)

// A Profile is the platform that a mock behaves as.
type Profile string

// The profiles.
const (
	Moodle  Profile = "moodle"
	Canvas  Profile = "canvas"
	OpenEdX Profile = "openedx"
)

// Each runs a test for every profile, in parallel.
func Each(t *testing.T, test func(t *testing.T, profile Profile)) {
	for _, profile := range []Profile{Moodle, Canvas, OpenEdX} {
		t.Run(string(profile), func(t *testing.T) { t.Parallel(); test(t, profile) })
	}
}

// The prefixes of claims and scopes.
const (
	LTI = "https://purl.imsglobal.org/spec/lti/claim/"
	DL  = "https://purl.imsglobal.org/spec/lti-dl/claim/"
	AGS = "https://purl.imsglobal.org/spec/lti-ags/"
)

// A Platform is a running mock. Goroutines may share it.
type Platform struct {
	Profile Profile
	URL     string // on localhost, which to a browser is another site than 127.0.0.1
	Issuer  string

	mu          sync.Mutex
	serial      int
	keys        []jose.JSONWebKey // the last one signs
	clients     map[string]*Client
	links       map[string]*Link
	launches    map[string]Launch // by the hint that has yet to be spent, or by the page that shows them
	pickers     map[string]Launch // by the secret in their return URL
	tokens      map[string]grant
	usedIDs     map[string]bool
	invitations map[string]bool
	faults      Faults
	skew        time.Duration // of its clock
	requests    map[string]int
}

// Faults are the ways in which a platform may be out of order.
type Faults struct {
	Down         bool // every request gets 503
	LoseReplies  bool // a score is saved, and then the connection is cut
	NoScoreScope bool // access tokens are silently narrowed
	ScoreStatus  int  // every score gets this status, such as Canvas's 422 for an unpublished assignment
}

// spareKeys serve all the mocks of a test binary, since making one is slow.
var spareKeys = [...]func() *rsa.PrivateKey{sync.OnceValue(newKey), sync.OnceValue(newKey), sync.OnceValue(newKey)}

func newKey() *rsa.PrivateKey { return must(rsa.GenerateKey(rand.Reader, 2048)) }

// StrangersKey returns a key that no platform publishes.
func StrangersKey() *rsa.PrivateKey { return spareKeys[2]() }

// must is for what fails only by a mistake in a test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Start runs a platform until the test ends.
func Start(tb testing.TB, profile Profile) *Platform {
	p := &Platform{
		Profile: profile, clients: map[string]*Client{}, links: map[string]*Link{}, launches: map[string]Launch{}, pickers: map[string]Launch{},
		tokens: map[string]grant{}, usedIDs: map[string]bool{}, invitations: map[string]bool{}, requests: map[string]int{},
	}
	p.RotateKey()
	mux := http.NewServeMux()
	for pattern, handle := range map[string]handler{
		"GET /keys": p.serveKeys, "POST /token": p.serveToken,
		"GET /course/{hint}": p.serveCourse, "GET /start/{hint}": p.serveStart, "GET /storage": p.serveStorage,
		"GET /auth": p.serveAuth, "POST /picked": p.servePicked,
		"GET /lms/openid-configuration": p.serveConfiguration, "POST /register": p.serveRegistration,
		"GET " + p.gradesPath() + "{link}/lineitems":                  p.serveLineItems,
		"POST " + p.gradesPath() + "{link}/lineitems":                 p.serveNewLineItem,
		"POST " + p.gradesPath() + "{link}/lineitems/lineitem/scores": p.serveScore,
	} {
		mux.Handle(pattern, p.serve(handle))
	}
	mux.HandleFunc("GET /favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	server := httptest.NewServer(mux)
	tb.Cleanup(server.Close)
	p.URL = strings.Replace(server.URL, "127.0.0.1", "localhost", 1)
	if p.Issuer = p.URL; profile == Moodle {
		p.Issuer += "/lms" // its site's root, path included
	}
	return p
}

// A handler runs with the platform locked. Its error is a refusal, by default with the status 400.
type handler func(http.ResponseWriter, *http.Request) error

type refusal struct {
	status int
	why    string
}

func (r refusal) Error() string { return r.why }

func (p *Platform) serve(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.requests[r.URL.Path[strings.LastIndex(r.URL.Path, "/")+1:]]++
		w.Header().Set("Date", p.now().UTC().Format(http.TimeFormat))
		var err error
		switch {
		case p.faults.Down:
			err = refusal{http.StatusServiceUnavailable, "down for maintenance"}
		case r.UserAgent() == "" || strings.HasPrefix(r.UserAgent(), "Go-http-client"):
			err = refusal{http.StatusForbidden, "no User-Agent"}
		default:
			err = handle(w, r)
		}
		if no, ok := errors.AsType[refusal](err); ok {
			http.Error(w, no.why, no.status)
		} else if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
	}
}

// demands holds named conditions.
type demands map[string]bool

// check names those that do not hold.
func (d demands) check() error {
	var wrong []string
	for name, holds := range d {
		if !holds {
			wrong = append(wrong, name)
		}
	}
	if slices.Sort(wrong); wrong != nil {
		return fmt.Errorf("wrong %s", strings.Join(wrong, ", "))
	}
	return nil
}

type object = map[string]any

func reply[T any](w http.ResponseWriter, status int, body T) error {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	return json.NewEncoder(w).Encode(body)
}

// next returns a small number in a string, as Moodle's IDs are.
func (p *Platform) next() string {
	p.serial++
	return strconv.Itoa(p.serial)
}

// Break puts the platform out of order, or with no faults mends it.
func (p *Platform) Break(f Faults) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.faults = f
}

// SetClock puts the platform's clock ahead of the true time, or behind it.
func (p *Platform) SetClock(ahead time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.skew = ahead
}

func (p *Platform) now() time.Time { return time.Now().Add(p.skew) }

// Requests counts those whose path ended with a word, such as "keys", "token" or "scores".
func (p *Platform) Requests(word string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.requests[word]
}

// RotateKey publishes a new key and signs with it at once.
func (p *Platform) RotateKey() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.keys = append(p.keys, jose.JSONWebKey{Key: spareKeys[len(p.keys)%2](), KeyID: rand.Text()})
}

func (p *Platform) serveKeys(w http.ResponseWriter, _ *http.Request) error {
	var set jose.JSONWebKeySet
	for _, key := range p.keys {
		if p.Profile != OpenEdX {
			key.Algorithm, key.Use = "RS256", "sig"
		}
		set.Keys = append(set.Keys, key.Public())
	}
	return reply(w, http.StatusOK, set)
}

// A Client is one installation of a tool. A platform may have several.
type Client struct {
	ID, Deployment               string
	LoginURL, LaunchURL, KeysURL string
	platform                     *Platform
}

// Install registers the tool at an address, as an administrator would by hand.
func (p *Platform) Install(toolURL string) *Client {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.install(toolURL+"/lti/login", toolURL+"/lti/launch", toolURL+"/lti/jwks.json")
}

func (p *Platform) install(loginURL, launchURL, keysURL string) *Client {
	c := &Client{ID: rand.Text(), Deployment: "1", LoginURL: loginURL, LaunchURL: launchURL, KeysURL: keysURL, platform: p}
	if p.Profile == Canvas {
		c.Deployment = p.next() + ":" + rand.Text()
	}
	p.clients[c.ID] = c
	return c
}

// Client returns an installation, or nil.
func (p *Platform) Client(id string) *Client {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.clients[id]
}

// Registration returns what the tool must be told of the platform.
func (c *Client) Registration() store.Registration {
	p := c.platform
	return store.Registration{
		Issuer: p.Issuer, ClientID: c.ID, Deployments: []string{c.Deployment},
		AuthURL: p.URL + "/auth?site=1", TokenURL: p.URL + "/token", KeysURL: p.URL + "/keys",
	}
}

// verify checks a token that a client has signed for an audience, by the keys that it publishes now.
func (p *Platform) verify(text, audience string, more any) (*Client, jwt.Claims, error) {
	var claims jwt.Claims
	token, err := jwt.ParseSigned(text, []jose.SignatureAlgorithm{jose.RS256})
	if err == nil {
		err = token.UnsafeClaimsWithoutVerification(&claims)
	}
	client := p.clients[claims.Issuer]
	if err != nil || client == nil {
		return nil, claims, errors.New("not a token of a known client")
	}
	resp, err := (&http.Client{Timeout: 10 * time.Second}).Get(client.KeysURL)
	if err != nil {
		return nil, claims, err
	}
	defer resp.Body.Close()
	var set jose.JSONWebKeySet
	if err := json.NewDecoder(resp.Body).Decode(&set); err != nil {
		return nil, claims, err
	}
	keys, age := set.Key(token.Headers[0].KeyID), p.now().Sub(claims.IssuedAt.Time())
	return client, claims, demands{
		"key": token.Headers[0].KeyID != "" && len(keys) == 1 && keys[0].IsPublic() && keys[0].Algorithm == "RS256" && keys[0].Use == "sig" &&
			token.Claims(keys[0], more) == nil,
		"aud": slices.Equal(claims.Audience, jwt.Audience{audience}),
		"iat": age < 5*time.Minute && (age >= 0 || p.Profile != Moodle && age > -30*time.Second),
		"exp": claims.Expiry.Time().After(p.now()),
	}.check()
}
