package study

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A book is an attempt that has been read from the store, and perhaps written in since.
type book struct {
	row      store.Attempt
	problem  *Problem
	exercise *tutor.Exercise
	rules    Rules

	events    []store.Event
	verdicts  []store.Verdict // that are stored
	steps     []Step
	withdrawn []Step
	hints     []Hint
	amended   int  // see [Attempt]
	letters   int  // in the texts of all the events
	lent      bool // an [Attempt] has the lists, so they may be added to but not changed

	// These have had the first so many steps, and are given the rest when they are needed.
	replay replay
	reader reader

	erasures erasures
	change
}

// A change is what one request has written in a book.
type change struct {
	added     store.Log
	subject   int
	cause     store.Change    // see [Review]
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
	b.exercise, err = s.redraw(ctx, b.problem, row.Seed, row.Draw)
	return b, err
}

// read returns a book that has its log, and as yet no rules and no problem.
func (s *Service) read(ctx context.Context, row store.Attempt) (*book, error) {
	log, err := s.db.Log(ctx, row)
	if err != nil {
		return nil, err
	}
	b := &book{}
	b.catchUp(row, log)
	return b, nil
}

// catchUp brings a book to a row, by what the log has gained.
func (b *book) catchUp(row store.Attempt, log store.Log) {
	b.row, b.verdicts = row, append(b.verdicts, log.Verdicts...)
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
	b.events, b.letters = append(b.events, e), b.letters+len(e.Text)
	if e.Kind != store.Submitted && e.Kind != store.Hinted && e.Kind != store.Planned {
		b.amend(e.Revision)
	}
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

// amend readies a book for a change to the steps that it has. Neither the engine nor the reader can go back.
func (b *book) amend(revision int) {
	if b.lent {
		b.steps, b.withdrawn, b.lent = slices.Clone(b.steps), slices.Clone(b.withdrawn), false
	}
	b.amended, b.replay, b.reader = revision, replay{}, reader{}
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
	b.lent = true
	return &Attempt{
		ID: b.row.ID, Assignment: b.row.Assignment, Drill: b.row.Drill, Problem: b.problem, Exercise: b.exercise, Seed: b.row.Seed,
		Revision: b.row.Revision, Amended: b.amended, Draft: b.row.Draft,
		Steps: slices.Clip(b.steps), Withdrawn: slices.Clip(b.withdrawn), Hints: slices.Clip(b.hints),
		Standing: b.row.Standing, Summary: b.row.Summary, Late: b.row.Late, Rules: b.rules, Subject: b.subject,
	}
}

func (b *book) forStudent() *Attempt {
	a := b.whole()
	if a.Assignment != store.Practice {
		a.Seed = 0
	}
	a.readings = b.reader.read(b.exercise, b.steps)
	if b.rules.Withhold {
		a.Steps, a.Standing, a.Summary, a.Hints, a.Late = b.reader.withhold(b.steps), Standing{}, Summary{}, nil, nil
	}
	return a
}
