package ltitest

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// A Link is an activity in a course, with its column of the gradebook.
type Link struct {
	ID, Course string
	// Unnamed leaves the column out of launches, so that the tool must look it up. On Open edX
	// it must also make it. Set it before the first launch.
	Unnamed bool
	// PassFail and Attempts are those of an assignment in Canvas. Zero attempts are any number.
	PassFail bool
	Attempts int

	client     *Client
	path       string
	title, url string
	custom     map[string]string
	ancestry   []string // the courses that it was copied from, nearest first
	locked     bool
	made       int // columns that the tool has made
	learners   map[string]bool
	results    map[string]*result
}

type result struct {
	stamp       time.Time
	share       float64
	graded      bool
	overridden  bool // in Moodle, by a teacher
	submissions []time.Time
}

// NewLink adds an activity for which nothing has been picked. Its IDs may be those of another client's.
func (c *Client) NewLink(course, id string) *Link {
	p := c.platform
	p.mu.Lock()
	defer p.mu.Unlock()
	l := &Link{ID: id, Course: course, client: c, path: p.next(), learners: map[string]bool{}, results: map[string]*result{}}
	p.links[l.path] = l
	return l
}

// Copy returns what the link becomes when its course is copied.
func (l *Link) Copy(course, id string) *Link {
	c := l.client.NewLink(course, id)
	defer l.lock()()
	c.title, c.url, c.custom, c.ancestry = l.title, l.url, l.custom, append([]string{l.Course}, l.ancestry...)
	return c
}

func (l *Link) lock() (unlock func()) {
	l.client.platform.mu.Lock()
	return l.client.platform.mu.Unlock
}

// Enrol makes a learner of a user who has not launched the link.
func (l *Link) Enrol(user string) {
	defer l.lock()()
	l.learners[user] = true
}

// Grade returns what the gradebook holds for a user, from 0 to 1, if it holds anything.
func (l *Link) Grade(user string) (share float64, ok bool) {
	defer l.lock()()
	r := cmp.Or(l.results[user], &result{})
	return r.share, r.graded
}

// SetGrade is a teacher's writing in the gradebook, at a time by the platform's clock.
func (l *Link) SetGrade(user string, share float64, at time.Time) {
	defer l.lock()()
	l.results[user] = &result{stamp: at, share: share, graded: true, overridden: l.client.platform.Profile == Moodle}
}

// Submissions returns the times at which Canvas has a user down as handing in.
func (l *Link) Submissions(user string) []time.Time {
	defer l.lock()()
	return slices.Clone(cmp.Or(l.results[user], &result{}).submissions)
}

// Reset empties the column, as resetting a course or enrolling its students anew does.
func (l *Link) Reset() {
	defer l.lock()()
	clear(l.results)
}

// SetLocked locks Moodle's column, or unlocks it.
func (l *Link) SetLocked(locked bool) {
	defer l.lock()()
	l.locked = locked
}

// Endpoint returns what launches say of the link's grades.
func (l *Link) Endpoint() store.GradeEndpoint {
	e := store.GradeEndpoint{Scopes: []string{AGS + "scope/lineitem", AGS + "scope/score"}, LineItems: l.gradesURL("")}
	if !l.Unnamed {
		e.LineItem = l.gradesURL("/lineitem")
	}
	return e
}

func (l *Link) endpoint() object {
	e := l.Endpoint()
	claim := object{"scope": e.Scopes, "lineitems": e.LineItems}
	if e.LineItem != "" {
		claim["lineitem"] = e.LineItem
	}
	return claim
}

func (p *Platform) gradesPath() string {
	if p.Profile == OpenEdX {
		return "/api/lti_consumer/v1/lti/"
	}
	return "/grades/"
}

func (l *Link) gradesURL(tail string) string {
	p := l.client.platform
	address := p.URL + p.gradesPath() + l.path + "/lineitems" + tail
	if p.Profile == Moodle {
		address += "?type_id=3"
	}
	return address
}

// A grant is what an access token allows.
type grant struct {
	client *Client
	scopes []string
}

// ExpireTokens ends every access token before its time.
func (p *Platform) ExpireTokens() {
	p.mu.Lock()
	defer p.mu.Unlock()
	clear(p.tokens)
}

func (p *Platform) serveToken(w http.ResponseWriter, r *http.Request) error {
	client, claims, err := p.verify(r.PostFormValue("client_assertion"), p.URL+"/token", &object{})
	err = errors.Join(err, demands{
		"media type":            r.Header.Get("Content-Type") == "application/x-www-form-urlencoded",
		"grant_type":            r.PostFormValue("grant_type") == "client_credentials",
		"client_assertion_type": r.PostFormValue("client_assertion_type") == "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
		"sub":                   claims.Subject == claims.Issuer,
		"jti":                   p.isFresh(claims.ID),
		"scope":                 strings.HasPrefix(r.PostFormValue("scope"), AGS+"scope/"),
	}.check())
	if err != nil {
		return err
	}
	scopes := slices.DeleteFunc(strings.Fields(r.PostFormValue("scope")), func(scope string) bool {
		return p.faults.NoScoreScope && scope == AGS+"scope/score"
	})
	token, kind := rand.Text(), "Bearer"
	if p.tokens[token] = (grant{client, scopes}); p.Profile == OpenEdX {
		kind = "bearer"
	}
	return reply(w, http.StatusOK, object{"access_token": token, "token_type": kind, "expires_in": 3600, "scope": strings.Join(scopes, " ")})
}

// authorised returns the link of a request that has a token for a scope, and a media type in a header.
func (p *Platform) authorised(r *http.Request, scope, header, mediaType string) (*Link, error) {
	token, bears := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	g, l := p.tokens[token], p.links[r.PathValue("link")]
	switch {
	case l == nil, p.Profile == Moodle && r.URL.Query().Get("type_id") != "3":
		return nil, refusal{http.StatusNotFound, "no such line item"}
	case !bears || g.client != l.client || !slices.Contains(g.scopes, AGS+"scope/"+scope):
		return nil, refusal{http.StatusUnauthorized, "no token for this"}
	case r.Header.Get(header) != "application/vnd.ims.lis."+mediaType+"+json":
		return nil, refusal{http.StatusUnsupportedMediaType, "wrong " + header}
	}
	return l, nil
}

func (l *Link) hasColumn() bool {
	return !l.Unnamed || l.client.platform.Profile != OpenEdX || l.made > 0
}

func (p *Platform) serveLineItems(w http.ResponseWriter, r *http.Request) error {
	l, err := p.authorised(r, "lineitem", "Accept", "v2.lineitemcontainer")
	if err != nil {
		return err
	}
	items := []object{}
	if l.hasColumn() && r.URL.Query().Get("resource_link_id") == l.ID {
		items = append(items, object{"id": l.gradesURL("/lineitem"), "scoreMaximum": 100, "label": l.title, "resourceLinkId": l.ID})
	}
	return reply(w, http.StatusOK, items)
}

func (p *Platform) serveNewLineItem(w http.ResponseWriter, r *http.Request) error {
	l, err := p.authorised(r, "lineitem", "Content-Type", "v2.lineitem")
	if err != nil {
		return err
	}
	var item struct {
		ScoreMaximum          float64
		Label, ResourceLinkID string
	}
	err = errors.Join(json.NewDecoder(r.Body).Decode(&item), demands{
		"scoreMaximum": item.ScoreMaximum > 0, "label": item.Label != "", "resourceLinkId": item.ResourceLinkID == l.ID, "second column": !l.hasColumn(),
	}.check())
	if err != nil {
		return err
	}
	l.made++
	return reply(w, http.StatusCreated, object{"id": l.gradesURL("/lineitem"), "scoreMaximum": item.ScoreMaximum, "label": item.Label})
}

type score struct {
	User       string   `json:"userId"`
	Timestamp  string   `json:"timestamp"`
	Activity   string   `json:"activityProgress"`
	Grading    string   `json:"gradingProgress"`
	Given      *float64 `json:"scoreGiven"`
	Maximum    float64  `json:"scoreMaximum"`
	Submission struct {
		New       *bool     `json:"new_submission"`
		At        time.Time `json:"submitted_at"`
		KeepGrade bool      `json:"prioritize_non_tool_grade"`
	} `json:"https://canvas.instructure.com/lti/submission"`
}

var withMilliseconds = regexp.MustCompile(`:\d\d\.\d{3}`)

func (p *Platform) serveScore(w http.ResponseWriter, r *http.Request) error {
	l, err := p.authorised(r, "score", "Content-Type", "v1.score")
	if err != nil {
		return err
	}
	if status := p.faults.ScoreStatus; status != 0 {
		return refusal{status, "This assignment is still unpublished"}
	}
	var s score
	if err := json.NewDecoder(r.Body).Decode(&s); err != nil {
		return err
	}
	stamp, err := time.Parse(time.RFC3339, s.Timestamp)
	err = demands{
		"line item":        l.hasColumn(),
		"userId":           s.User != "",
		"time":             err == nil && withMilliseconds.MatchString(s.Timestamp),
		"activityProgress": slices.Contains([]string{"Initialized", "Started", "InProgress", "Submitted", "Completed"}, s.Activity),
		"gradingProgress":  slices.Contains([]string{"NotReady", "Failed", "Pending", "PendingManual", "FullyGraded"}, s.Grading),
		"scoreGiven":       s.Given == nil || *s.Given >= 0 && s.Maximum > 0,
	}.check()
	if err != nil {
		return err
	}
	held := cmp.Or(l.results[s.User], &result{})
	if err := p.admit(l, s, stamp, held); err != nil {
		return err
	}
	if held.stamp, l.results[s.User] = stamp, held; p.Profile == Moodle {
		held.stamp = p.now() // whatever the score said
	}
	counts := s.Given != nil && (s.Grading == "FullyGraded" || p.Profile == Canvas && s.Grading == "PendingManual")
	switch {
	case p.Profile == OpenEdX && (!counts || *s.Given == 0): // the gradebook is left alone
	case held.overridden:
	case p.Profile == Canvas && counts && s.Submission.KeepGrade && held.graded:
	case p.Profile == Canvas && counts && l.PassFail:
		held.share, held.graded = math.Ceil(*s.Given/s.Maximum), true
	case counts:
		held.share, held.graded = *s.Given/s.Maximum, true
	default:
		held.share, held.graded = 0, false
	}
	if p.faults.LoseReplies {
		panic(http.ErrAbortHandler)
	}
	if p.Profile == OpenEdX {
		return reply(w, http.StatusCreated, s)
	}
	return nil
}

// admit applies each platform's own rules for who may be graded, when and how often.
func (p *Platform) admit(l *Link, s score, stamp time.Time, held *result) error {
	switch learner := l.learners[s.User]; {
	case !learner && p.Profile == Canvas:
		return refusal{http.StatusUnprocessableEntity, "User not found in course or is not a student"}
	case !learner:
		return refusal{http.StatusBadRequest, "Incorrect score received"}
	case p.Profile == Moodle && stamp.Unix() <= held.stamp.Unix():
		return refusal{http.StatusConflict, "Refusing score with an earlier timestamp"}
	case p.Profile == Moodle && l.locked:
		return refusal{http.StatusInternalServerError, ""}
	case p.Profile == Canvas && s.Submission.At.After(p.now().Add(time.Minute)):
		return refusal{http.StatusBadRequest, "The submitted_at timestamp is in the future"}
	case p.Profile == OpenEdX && !stamp.After(held.stamp), stamp.Before(held.stamp):
		return refusal{http.StatusBadRequest, "The timestamp is not after that of the last score"}
	case p.Profile == Canvas && s.Activity != "Initialized" && (s.Submission.New == nil || *s.Submission.New):
		if l.Attempts > 0 && len(held.submissions) == l.Attempts {
			return refusal{http.StatusUnprocessableEntity, "The maximum number of allowed attempts has been reached"}
		}
		held.submissions = append(held.submissions, cmp.Or(s.Submission.At, p.now()))
	}
	return nil
}
