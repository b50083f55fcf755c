package study

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// record adds an event to the state, as its next revision.
func (st *state) record(e store.Event) {
	st.row.Revision++
	st.row.UpdatedAt = store.Time(time.Now())
	e.Attempt, e.Revision, e.CreatedAt = st.row.ID, st.row.Revision, st.row.UpdatedAt
	if e.Kind == store.Submitted {
		e.Step = e.Revision
	}
	st.added.Events, st.subject = append(st.added.Events, e), subjectOf(e)
	st.applyEvent(e)
}

// justBegun reports whether the attempt's first event is among those added.
func (st *state) justBegun() bool {
	return st.row.Revision > 0 && st.row.Revision == len(st.added.Events)
}

// subjectOf returns the ID of an event's step or hint.
func subjectOf(e store.Event) int {
	if e.Kind == store.Hinted || e.Kind == store.Planned {
		return e.Revision
	}
	return e.Step
}

func (st *state) recordHint(hint tutor.Hint, plan bool) {
	h := store.Hint{
		Attempt: st.row.ID, Revision: st.row.Revision, Plan: plan, Text: store.WordsOf(hint.Text),
		Formula: hint.Formula, Rule: hint.Rule, Part: hint.Part, Level: hint.Level, Reveal: hint.Reveal, Receipt: hint.Receipt,
	}
	st.added.Hints = append(st.added.Hints, h)
	st.applyHint(h)
}

// judge plays the next step, and records its verdict unless that is the one it has.
func (st *state) judge(ctx context.Context) error {
	i := st.replay.steps
	reply, err := st.replay.play(ctx, st.steps[i])
	if err != nil {
		return err
	}
	v, upheld := st.upholdVerdict(st.steps[i].ID, reply)
	if !upheld {
		v = store.Verdict{
			Verdict: reply.Verdict.String(), Code: string(reply.Code), Formulas: reply.Formulas, Rules: reply.Rules, Part: reply.Part,
			Message: shared(store.WordsOf(reply.Message)), LaTeX: reply.LaTeX(), SpanStart: reply.Span.Start, SpanEnd: reply.Span.End,
		}
	}
	v.Attempt, v.Revision, v.Step = st.row.ID, st.row.Revision, st.steps[i].ID
	if judged := st.steps[i].judged(v); !reflect.DeepEqual(judged, st.steps[i]) {
		st.added.Verdicts, st.steps[i] = append(st.added.Verdicts, v), judged
	}
	return nil
}

// judgeFrom judges the steps from a place on, which the engine has yet to pass. Those before it keep their verdicts.
func (st *state) judgeFrom(ctx context.Context, from int) error {
	err := st.replay.advance(ctx, st.exercise, st.steps[:from], st.hints)
	for err == nil && st.replay.steps < len(st.steps) {
		err = st.judge(ctx)
	}
	return err
}

// playAll returns what today's engine says to each step, and records nothing.
func (st *state) playAll(ctx context.Context) ([]tutor.Reply, error) {
	engine, err := rebuild(ctx, st.exercise, nil, st.hints)
	replies := make([]tutor.Reply, len(st.steps))
	for i := 0; i < len(st.steps) && err == nil; i++ {
		replies[i], err = play(ctx, engine, st.steps[i])
	}
	return replies, err
}

// mark sets the standing from the engine and the legacy.
func (st *state) mark(engine *tutor.Attempt) {
	score := engine.ScoreBy(st.marking())
	st.row.Standing = Standing{Progress: engine.Progress(), Score: score.Value, Solved: engine.Solved()}
	st.row.Summary = Summary{Shown: engine.Shown(), Explanation: store.WordsOf(score.Explanation), Route: st.route(engine)}
	for _, p := range score.Parts {
		st.row.Summary.Parts = append(st.row.Summary.Parts, store.Part{Label: p.Label, Earned: p.Earned, Marks: p.Marks, Solved: p.Solved})
	}
	st.upholdStanding()
	st.row.Summary.RevealsNext = engine.RevealsNext()
}

// route sums up the moves of an attempt, so that a report on a class need replay none.
func (st *state) route(engine *tutor.Attempt) store.Route {
	with := func(moves []store.Move, m store.Move) []store.Move {
		if m.Rule == "" || slices.Contains(moves, m) {
			return moves
		}
		return append(moves, m)
	}
	r := store.Route{Next: store.Move(engine.Next())}
	for _, step := range st.steps {
		for _, rule := range step.Rules {
			r.Made = with(r.Made, store.Move{Part: step.Part, Rule: rule})
		}
	}
	for _, hint := range st.hints {
		r.Hinted = with(r.Hinted, store.Move{Part: hint.Part, Rule: hint.Rule})
	}
	return r
}

// commit stores what was written in a state. With it go also, which may be nil, and
// whatever the assignment does about a new mark. After [store.ErrOvertaken] the change must be made again.
func (s *Service) commit(ctx context.Context, st *state, also store.Change) error {
	if err := st.trackLateness(ctx); err != nil {
		return err
	}
	before := st.row.Standing
	st.mark(st.replay.engine)
	return s.save(ctx, st, before, also)
}

// save is the transaction of a commit.
func (s *Service) save(ctx context.Context, st *state, before Standing, also store.Change) error {
	st.row.Draw = st.exercise.Draw()
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		err := tx.Append(ctx, st.row, st.added)
		if err == nil && st.cause != nil {
			err = st.cause(ctx, tx)
		}
		if err == nil && st.row.Drill {
			err = s.markRound(ctx, tx, st)
		}
		if err == nil && also != nil {
			err = also(ctx, tx)
		}
		if err == nil && st.row.Assignment != store.Practice && (st.row.Standing != before || st.justBegun() || st.movesMark) {
			err = s.assignments.Marked(ctx, tx, st.row)
		}
		return err
	})
}
