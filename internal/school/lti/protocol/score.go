package protocol

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/message"
)

// A Score is a learner's grade. Its time must be at least a second after that of the last one sent.
type Score struct {
	Subject        string
	Given, Maximum float64
	Time           time.Time
	Erase          bool // the learner is to have no grade

	// Only Canvas heeds these.
	Repeat    bool      // a grade that it has stays, since a teacher may have typed it
	Submitted time.Time // unless it is zero, it records a submission at this time, by which it tells lateness
}

type scoreBody struct {
	User      string   `json:"userId"`
	Given     *float64 `json:"scoreGiven,omitzero"`
	Maximum   float64  `json:"scoreMaximum"`
	Timestamp string   `json:"timestamp"`
	Activity  string   `json:"activityProgress"`
	Grading   string   `json:"gradingProgress"`
	Canvas    struct {
		New         bool   `json:"new_submission"`
		SubmittedAt string `json:"submitted_at,omitzero"`
		KeepGrade   bool   `json:"prioritize_non_tool_grade,omitzero"`
	} `json:"https://canvas.instructure.com/lti/submission"`
}

func (s Score) body(openEdX bool) scoreBody {
	const layout = "2006-01-02T15:04:05.000-07:00"
	b := scoreBody{
		User: s.Subject, Given: &s.Given, Maximum: s.Maximum, Timestamp: s.Time.UTC().Format(layout),
		Activity: "Submitted", Grading: "FullyGraded", // anything else erases the grade
	}
	switch {
	case openEdX && (s.Erase || s.Given == 0): // it neither erases nor takes a zero, and would keep the old grade
		b.Given = new(s.Maximum * 1e-6)
	case s.Erase:
		b.Given, b.Activity, b.Grading = nil, "Initialized", "NotReady"
	}
	if b.Canvas.KeepGrade = s.Repeat; !s.Submitted.IsZero() {
		b.Canvas.New, b.Canvas.SubmittedAt = true, s.Submitted.UTC().Format(layout)
	}
	return b
}

// PostScore puts a score into a column. What the platform refuses is a [*Failure].
func (c *Client) PostScore(ctx context.Context, r Registration, lineItem string, s Score) error {
	path, query, hasQuery := strings.Cut(lineItem, "?")
	address := strings.TrimSuffix(path, "/") + "/scores"
	if hasQuery {
		address += "?" + query
	}
	body, err := json.Marshal(s.body(isOpenEdX(path)))
	if err != nil {
		return err
	}
	err = c.callWith(ctx, r, scopeScore, request{url: address, mediaType: "application/vnd.ims.lis.v1.score+json", body: body}, nil)
	f, ok := errors.AsType[*Failure](err)
	if !ok {
		return err
	}
	says := func(words string) bool { return strings.Contains(strings.ToLower(f.said), words) }
	switch {
	case f.Prospect == Passing && f.status == http.StatusInternalServerError:
		f.Prospect = Doubtful
		return explained(message.New("lti.maybe-locked"), f)
	case f.Prospect != Final:
		return err
	case !s.Submitted.IsZero() && (says("attempts") || says("submitted_at")): // the grade matters more than the submission
		s.Submitted = time.Time{}
		return c.PostScore(ctx, r, lineItem, s)
	case f.status == http.StatusConflict, f.status == http.StatusBadRequest && says("timestamp"):
		f.Prospect = Stale
		return explained(message.New("lti.newer-grade"), f)
	case f.status == http.StatusNotFound, f.status == http.StatusGone:
		return explained(message.New("lti.column-gone"), f)
	}
	return explained(message.New("lti.grade-refused"), f)
}
