package study

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A state is an attempt in memory: its log as read from the store, what that comes to, and any change not yet stored.
type state struct {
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

// A change is what one request has written in a state.
type change struct {
	added     store.Log
	subject   int
	cause     store.Change    // see [Review]
	movesMark bool            // whatever becomes of the standing
	opinions  map[int]opinion // by step; see [state.takeOpinions]
}

func (s *Service) open(ctx context.Context, row store.Attempt) (*state, error) {
	st, err := s.load(ctx, row)
	if err != nil {
		return nil, err
	}
	st.rules, err = s.rulesOf(ctx, &store.OwnAttempt{Attempt: row})
	return st, err
}

// load returns a state that lacks only its rules.
func (s *Service) load(ctx context.Context, row store.Attempt) (*state, error) {
	st, err := s.read(ctx, row)
	if err != nil {
		return nil, err
	}
	if row.Task != "" {
		st.problem, err = s.ownProblem(ctx, row.Task)
	} else {
		st.problem, err = s.Version(ctx, row.Problem, row.Version)
	}
	if err != nil {
		return nil, err
	}
	st.exercise, err = s.redraw(ctx, st.problem, row.Seed, row.Draw)
	return st, err
}

// read returns a state that has its log, and as yet no rules and no problem.
func (s *Service) read(ctx context.Context, row store.Attempt) (*state, error) {
	log, err := s.db.Log(ctx, row)
	if err != nil {
		return nil, err
	}
	st := &state{}
	st.catchUp(row, log)
	return st, nil
}

// catchUp brings a state to a row, by what the log has gained.
func (st *state) catchUp(row store.Attempt, log store.Log) {
	for i, v := range log.Verdicts {
		log.Verdicts[i].Message = shared(v.Message)
	}
	st.row, st.verdicts = row, append(st.verdicts, log.Verdicts...)
	st.inherit()
	for _, e := range log.Events {
		st.applyEvent(e)
	}
	for _, v := range log.Verdicts {
		st.applyVerdict(v)
	}
	for _, h := range log.Hints {
		st.applyHint(h)
	}
}

// place returns where a step stands, or would. Steps stand in the order of their IDs.
func (st *state) place(id int) (_ int, stands bool) {
	return slices.BinarySearchFunc(st.steps, id, func(s Step, id int) int { return s.ID - id })
}

// find returns the place of a step, or -1.
func (st *state) find(id int) int {
	if i, ok := st.place(id); ok {
		return i
	}
	return -1
}

func (st *state) findWithdrawn(id int) int {
	return slices.IndexFunc(st.withdrawn, func(s Step) bool { return s.ID == id })
}

func (st *state) applyEvent(e store.Event) {
	st.events, st.letters = append(st.events, e), st.letters+len(e.Text)
	if e.Kind != store.Submitted && e.Kind != store.Hinted && e.Kind != store.Planned {
		st.amend(e.Revision)
	}
	switch i, stands := st.place(e.Step); {
	case e.Kind == store.Submitted:
		st.steps = append(st.steps, Step{ID: e.Step, Text: e.Text})
	case e.Kind == store.Restored:
		j := st.findWithdrawn(e.Step)
		st.steps = slices.Insert(st.steps, i, st.withdrawn[j])
		st.withdrawn = slices.Delete(st.withdrawn, j, j+1)
	case !stands:
	case e.Kind == store.Edited:
		st.steps[i] = Step{ID: e.Step, Text: e.Text, Edited: true}
	case e.Kind == store.Withdrawn:
		st.withdrawn = append(st.withdrawn, Step{ID: e.Step, Text: st.steps[i].Text, Edited: st.steps[i].Edited})
		st.steps = slices.Delete(st.steps, i, i+1)
	case e.Kind == store.Allowed, e.Kind == store.Disallowed:
		st.steps[i].Allowed = e.Kind == store.Allowed
	}
}

// amend readies a state for a change to the steps that it has. Neither the engine nor the reader can go back.
func (st *state) amend(revision int) {
	if st.lent {
		st.steps, st.withdrawn, st.lent = slices.Clone(st.steps), slices.Clone(st.withdrawn), false
	}
	st.amended, st.replay, st.reader = revision, replay{}, reader{}
}

func (st *state) applyVerdict(v store.Verdict) {
	if i := st.find(v.Step); i >= 0 {
		st.steps[i] = st.steps[i].judged(v)
	}
}

func (s Step) judged(v store.Verdict) Step {
	s.Verdict, s.Code, s.Formulas, s.Message = v.Verdict, v.Code, v.Formulas, v.Message
	s.Rules, s.Part = v.Rules, v.Part
	s.LaTeX, s.Span = v.LaTeX, notation.Span{Start: v.SpanStart, End: v.SpanEnd}
	return s
}

func (st *state) applyHint(h store.Hint) {
	st.hints = append(st.hints, Hint{
		ID: h.Revision, Plan: h.Plan, Text: h.Text, Formula: h.Formula, Rule: h.Rule, Part: h.Part,
		Level: h.Level, Reveal: h.Reveal, receipt: h.Receipt,
	})
}

// whole returns the attempt with nothing withheld.
func (st *state) whole() *Attempt {
	st.lent = true
	return &Attempt{
		ID: st.row.ID, Assignment: st.row.Assignment, Drill: st.row.Drill, Problem: st.problem, Exercise: st.exercise, Seed: st.row.Seed,
		Revision: st.row.Revision, Amended: st.amended, Draft: st.row.Draft,
		Steps: slices.Clip(st.steps), Withdrawn: slices.Clip(st.withdrawn), Hints: slices.Clip(st.hints),
		Standing: st.row.Standing, Summary: st.row.Summary, Late: st.row.Late, Rules: st.rules, Subject: st.subject,
	}
}

func (st *state) forStudent() *Attempt {
	a := st.whole()
	if a.Assignment != store.Practice {
		a.Seed = 0
	}
	a.readings = st.reader.read(st.exercise, st.steps)
	if st.rules.Withhold {
		a.Steps, a.Standing, a.Summary, a.Hints, a.Late = st.reader.withhold(st.steps, a.readings), Standing{}, Summary{}, nil, nil
	}
	return a
}
