package rig

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Student has some steps to send, in order, and a connection of their own. One goroutine may use it at a time.
type Student struct {
	ID store.UserID
	// Via, unless it is nil, takes their requests in place of that connection.
	Via http.RoundTripper

	token        account.Token
	browser      wire
	steps        []step
	acknowledged int
	edition      string // of the steps that their page shows
}

type step struct {
	attempt store.AttemptID
	text    string
}

// NewStudent returns a user who has signed in, and has no work yet.
func NewStudent(id store.UserID, token account.Token) *Student { return &Student{ID: id, token: token} }

// Plan adds a step to those that the student will send.
func (s *Student) Plan(attempt store.AttemptID, text string) {
	s.steps = append(s.steps, step{attempt, text})
}

// Left returns how many steps have not been acknowledged.
func (s *Student) Left() int { return len(s.steps) - s.acknowledged }

// A Refusal is an answer that is not a success.
type Refusal struct {
	Status int
	Body   string
}

func (r *Refusal) Error() string { return fmt.Sprintf("status %d", r.Status) }

// Send posts the next step as the solving page's script does. After a failure, that is the same request again.
func (s *Student) Send(ctx context.Context, site string) error {
	next := s.steps[s.acknowledged]
	form := url.Values{"text": {next.text}, "key": {strconv.Itoa(s.acknowledged)}, "edition": {s.edition}}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, site+"/attempts/"+string(next.attempt), strings.NewReader(form.Encode()))
	if err != nil {
		return err
	}
	req.Header = http.Header{
		"Authorization": {"Bearer " + string(s.token)}, "Content-Type": {"application/x-www-form-urlencoded"},
		"X-Requested-With": {"steptrace"}, "Accept-Language": {"en"}, "Accept-Encoding": {"gzip"},
	}
	resp, err := cmp.Or[http.RoundTripper](s.Via, &s.browser).RoundTrip(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	body, err := textOf(resp)
	switch {
	case resp.StatusCode != http.StatusOK:
		return &Refusal{resp.StatusCode, body}
	case err != nil:
		return err
	}
	_, rest, _ := strings.Cut(body, `data-edition="`)
	edition, _, _ := strings.Cut(rest, `"`)
	s.acknowledged, s.edition = s.acknowledged+1, strings.Clone(edition)
	return nil
}

// unzippers keep the students from taking processor time that the servers could use.
var unzippers = sync.Pool{New: func() any { return new(gzip.Reader) }}

// textOf returns as much of a body as came.
func textOf(resp *http.Response) (string, error) {
	var body io.Reader = resp.Body
	if resp.Header.Get("Content-Encoding") == "gzip" {
		unzipper := unzippers.Get().(*gzip.Reader)
		defer unzippers.Put(unzipper)
		if err := unzipper.Reset(body); err != nil {
			return "", err
		}
		body = unzipper
	}
	text, err := io.ReadAll(body)
	return string(text), err
}

// Leave closes the student's connection.
func (s *Student) Leave() { s.browser.hangUp() }

// Audit checks that a database has each acknowledged step once and in order. It may
// also have the one after them, which can have been stored without an answer.
func (s *Student) Audit(ctx context.Context, db *store.Store) error {
	var stored []step
	for _, first := range slices.CompactFunc(slices.Clone(s.steps), func(a, b step) bool { return a.attempt == b.attempt }) {
		attempt, err := db.Attempt(ctx, first.attempt)
		if err != nil {
			return err
		}
		log, err := db.Log(ctx, attempt)
		if err != nil {
			return err
		}
		for _, e := range log.Events {
			stored = append(stored, step{attempt.ID, e.Text})
		}
	}
	if !slices.Equal(stored, s.steps[:s.acknowledged]) && !slices.Equal(stored, s.steps[:min(s.acknowledged+1, len(s.steps))]) {
		return fmt.Errorf("student %s was promised\n%q, and has\n%q", s.ID, s.steps[:s.acknowledged], stored)
	}
	return nil
}
