package study

import (
	"context"
	"errors"
	"sort"
	"time"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// An Attempt is a student's work as it stood at one revision. Its steps and hints are
// what the student was told, whatever the engine would say now.
//
// Problem and Exercise hold the formulas and the answers: send only chosen parts of them.
// Its lists are shared with later requests: change nothing in them.
type Attempt struct {
	ID         AttemptID // empty for a blank one that has not been stored
	Assignment store.AssignmentID
	Drill      bool // it is a round of a task that is repeated until mastered
	Problem    *Problem
	Exercise   *tutor.Exercise
	Seed       uint64 // zero for the student of an assignment, who could replay the variant with it
	Revision   int    // grows with every change but that of the draft
	Amended    int    // the last revision that did more than add a step or a hint
	Steps      []Step
	Withdrawn  []Step // with no verdicts, the last withdrawn last
	Hints      []Hint
	Draft      string
	Standing
	Summary
	Late  store.Lateness
	Rules Rules

	// Subject is the ID of the step or hint that the request was about, even if it was a repeat.
	Subject int
	// Untouched says that the request's change found no dispute of the student's in the
	// assignment, and no override of this mark. If it is false, nothing is known of those.
	Untouched bool

	readings readings
}

// Since returns the steps and hints that came after a revision, and true. If more has
// happened than that they were added, or there is no such revision, it returns them all.
func (a *Attempt) Since(revision int) (_ []Step, _ []Hint, onlyAdded bool) {
	if revision < max(a.Amended, 1) || revision > a.Revision {
		return a.Steps, a.Hints, false
	}
	steps := sort.Search(len(a.Steps), func(i int) bool { return a.Steps[i].ID > revision })
	hints := sort.Search(len(a.Hints), func(i int) bool { return a.Hints[i].ID > revision })
	return a.Steps[steps:], a.Hints[hints:], true
}

// A Step is a line that has not been withdrawn, with its latest verdict.
type Step struct {
	ID       int // stays the same through edits; no hint has it
	Text     string
	Verdict  string // of [verdict.Verdict], or [Withheld]
	Code     string
	Formulas []string
	Rules    []string // the IDs of its moves; nil unless it is a line of a task
	Part     string   // the label of the part that it went to, where parts are worked apart
	Message  message.Phrase
	LaTeX    string
	Span     notation.Span
	Edited   bool
	Allowed  bool // it counts whatever the engine thinks; see [Review]
}

// A Hint is one that the student has received.
type Hint struct {
	ID      int
	Plan    bool
	Text    message.Phrase
	Formula string
	Rule    string
	Part    string
	Level   int
	Reveal  string

	receipt string
}

// Attempt returns one of the user's attempts.
func (s *Service) Attempt(ctx context.Context, user store.UserID, id AttemptID) (*Attempt, error) {
	row, err := s.own(ctx, user, id)
	if err != nil {
		return nil, err
	}
	return s.showOwn(ctx, row)
}

// own reads an attempt of the user's.
func (s *Service) own(ctx context.Context, user store.UserID, id AttemptID) (*store.OwnAttempt, error) {
	row, err := s.db.OwnAttempt(ctx, user, id)
	if errors.Is(err, store.ErrNotFound) {
		err = noAttempt()
	}
	return row, err
}

func noAttempt() error { return school.NotFound.Because(message.New("study.no-attempt")) }

// show returns an attempt as its student may see it.
func (s *Service) show(ctx context.Context, row store.Attempt) (*Attempt, error) {
	return s.showOwn(ctx, &store.OwnAttempt{Attempt: row})
}

func (s *Service) showOwn(ctx context.Context, row *store.OwnAttempt) (*Attempt, error) {
	st, err := s.openForStudent(ctx, row)
	if err != nil {
		return nil, err
	}
	return s.finish(st), nil
}

// finish returns what its student may see of a state that is stored, and puts the state back.
func (s *Service) finish(st *state) *Attempt {
	defer s.putBack(st)
	return st.forStudent()
}

func (s *Service) openForStudent(ctx context.Context, row *store.OwnAttempt) (*state, error) {
	rules, err := s.rulesOf(ctx, row)
	switch {
	case err != nil:
		return nil, err
	case rules.Hidden:
		return nil, school.NotFound.Because(message.New("study.hidden"))
	case time.Now().Before(rules.Opens):
		return nil, school.Forbidden.Because(message.New("study.not-open"))
	case rules.NotBegun:
		return nil, school.Forbidden.Because(message.New("homework.not-begun"))
	}
	st, err := s.fetch(ctx, row.Attempt)
	if err != nil {
		return nil, err
	}
	switch st.rules = rules; {
	case row.Task != "":
		return st, s.AllowOwn(ctx, row.User)
	case row.Drill:
		return st, s.allowDrill(ctx, row.User, st.problem)
	case row.Assignment == store.Practice:
		return st, s.allowPractice(ctx, st.problem)
	}
	return st, nil
}
