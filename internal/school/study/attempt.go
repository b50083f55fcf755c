package study

import (
	"context"
	"errors"
	"slices"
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
type Attempt struct {
	ID         AttemptID // empty for a blank one that has not been stored
	Assignment store.AssignmentID
	Problem    *Problem
	Exercise   *tutor.Exercise
	Seed       uint64 // zero for the student of an assignment, who could replay the variant with it
	Revision   int    // grows with every change but that of the draft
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
	return s.show(ctx, row)
}

// own reads an attempt of the user's.
func (s *Service) own(ctx context.Context, user store.UserID, id AttemptID) (store.Attempt, error) {
	row, err := s.db.Attempt(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && row.User != user {
		return store.Attempt{}, noAttempt()
	}
	return row, err
}

func noAttempt() error { return school.NotFound.Because(message.New("study.no-attempt")) }

// show returns an attempt as its student may see it.
func (s *Service) show(ctx context.Context, row store.Attempt) (*Attempt, error) {
	b, err := s.openForStudent(ctx, row)
	if err != nil {
		return nil, err
	}
	return b.forStudent(), nil
}

func (s *Service) openForStudent(ctx context.Context, row store.Attempt) (*book, error) {
	b, err := s.open(ctx, row)
	switch {
	case err != nil:
		return nil, err
	case b.rules.Hidden:
		return nil, school.NotFound.Because(message.New("study.hidden"))
	case time.Now().Before(b.rules.Opens):
		return nil, school.Forbidden.Because(message.New("study.not-open"))
	case b.rules.Sealed:
		return nil, school.Forbidden.Because(message.New("homework.not-begun"))
	case row.Task != "":
		return b, s.AllowOwn(ctx, row.User)
	case row.Assignment == store.Practice:
		return b, s.allowPractice(ctx, b.problem)
	}
	return b, nil
}

// A book is an attempt that has been read from the store, and perhaps written in since.
type book struct {
	row      store.Attempt
	problem  *Problem
	exercise *tutor.Exercise
	rules    Rules

	events    []store.Event
	verdicts  []store.Verdict // as they were read
	steps     []Step
	withdrawn []Step
	hints     []Hint

	added     store.Log // since it was read
	subject   int
	movesMark bool            // whatever becomes of the standing
	opinions  map[int]opinion // by step; see [book.takeOpinions]
}

func (s *Service) open(ctx context.Context, row store.Attempt) (*book, error) {
	b, err := s.read(ctx, row)
	if err != nil {
		return nil, err
	}
	if b.rules, err = s.rulesOf(ctx, row); err != nil {
		return nil, err
	}
	if row.Task != "" {
		b.problem, err = s.ownProblem(ctx, row.Task)
	} else {
		b.problem, err = s.Version(ctx, row.Problem, row.Version)
	}
	if err != nil {
		return nil, err
	}
	b.exercise, err = s.Exercise(ctx, b.problem, row.Seed)
	return b, err
}

// read returns a book that has its log, and as yet no rules and no problem.
func (s *Service) read(ctx context.Context, row store.Attempt) (*book, error) {
	log, err := s.db.Log(ctx, row)
	if err != nil {
		return nil, err
	}
	b := &book{row: row, verdicts: log.Verdicts}
	b.inherit()
	for _, e := range log.Events {
		b.applyEvent(e)
	}
	for _, v := range log.Verdicts {
		b.applyVerdict(v)
	}
	for _, h := range log.Hints {
		b.applyHint(h)
	}
	return b, nil
}

// place returns where a step stands, or would. Steps stand in the order of their IDs.
func (b *book) place(id int) (_ int, stands bool) {
	return slices.BinarySearchFunc(b.steps, id, func(s Step, id int) int { return s.ID - id })
}

// find returns the place of a step, or -1.
func (b *book) find(id int) int {
	if i, ok := b.place(id); ok {
		return i
	}
	return -1
}

func (b *book) findWithdrawn(id int) int {
	return slices.IndexFunc(b.withdrawn, func(s Step) bool { return s.ID == id })
}

func (b *book) applyEvent(e store.Event) {
	b.events = append(b.events, e)
	switch i, stands := b.place(e.Step); {
	case e.Kind == store.Submitted:
		b.steps = append(b.steps, Step{ID: e.Step, Text: e.Text})
	case e.Kind == store.Restored:
		j := b.findWithdrawn(e.Step)
		b.steps = slices.Insert(b.steps, i, b.withdrawn[j])
		b.withdrawn = slices.Delete(b.withdrawn, j, j+1)
	case !stands:
	case e.Kind == store.Edited:
		b.steps[i] = Step{ID: e.Step, Text: e.Text, Edited: true}
	case e.Kind == store.Withdrawn:
		b.withdrawn = append(b.withdrawn, Step{ID: e.Step, Text: b.steps[i].Text, Edited: b.steps[i].Edited})
		b.steps = slices.Delete(b.steps, i, i+1)
	case e.Kind == store.Allowed, e.Kind == store.Disallowed:
		b.steps[i].Allowed = e.Kind == store.Allowed
	}
}

func (b *book) applyVerdict(v store.Verdict) {
	if i := b.find(v.Step); i >= 0 {
		b.steps[i] = b.steps[i].judged(v)
	}
}

func (s Step) judged(v store.Verdict) Step {
	s.Verdict, s.Code, s.Formulas, s.Message = v.Verdict, v.Code, v.Formulas, v.Message
	s.Rules, s.Part = v.Rules, v.Part
	s.LaTeX, s.Span = v.LaTeX, notation.Span{Start: v.SpanStart, End: v.SpanEnd}
	return s
}

func (b *book) applyHint(h store.Hint) {
	b.hints = append(b.hints, Hint{
		ID: h.Revision, Plan: h.Plan, Text: h.Text, Formula: h.Formula, Rule: h.Rule, Part: h.Part,
		Level: h.Level, Reveal: h.Reveal, receipt: h.Receipt,
	})
}

// whole returns the attempt with nothing withheld.
func (b *book) whole() *Attempt {
	return &Attempt{
		ID: b.row.ID, Assignment: b.row.Assignment, Problem: b.problem, Exercise: b.exercise, Seed: b.row.Seed,
		Revision: b.row.Revision, Steps: b.steps, Withdrawn: b.withdrawn, Hints: b.hints, Draft: b.row.Draft,
		Standing: b.row.Standing, Summary: b.row.Summary, Late: b.row.Late, Rules: b.rules, Subject: b.subject,
	}
}

func (b *book) forStudent() *Attempt {
	a := b.whole()
	if a.Assignment != store.Practice {
		a.Seed = 0
	}
	if b.rules.Withhold {
		a.withhold()
	}
	return a
}
