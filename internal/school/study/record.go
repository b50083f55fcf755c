package study

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// record adds an event to the book, as its next revision.
func (b *book) record(e store.Event) {
	b.row.Revision++
	b.row.UpdatedAt = store.Time(time.Now())
	e.Attempt, e.Revision, e.CreatedAt = b.row.ID, b.row.Revision, b.row.UpdatedAt
	if e.Kind == store.Submitted {
		e.Step = e.Revision
	}
	b.added.Events, b.subject = append(b.added.Events, e), subjectOf(e)
	b.applyEvent(e)
}

// justBegun reports whether the attempt's first event is among those added.
func (b *book) justBegun() bool { return b.row.Revision > 0 && b.row.Revision == len(b.added.Events) }

// subjectOf returns the ID of an event's step or hint.
func subjectOf(e store.Event) int {
	if e.Kind == store.Hinted || e.Kind == store.Planned {
		return e.Revision
	}
	return e.Step
}

func (b *book) recordHint(hint tutor.Hint, plan bool) {
	h := store.Hint{
		Attempt: b.row.ID, Revision: b.row.Revision, Plan: plan, Text: store.WordsOf(hint.Text),
		Formula: hint.Formula, Rule: hint.Rule, Part: hint.Part, Level: hint.Level, Reveal: hint.Reveal, Receipt: hint.Receipt,
	}
	b.added.Hints = append(b.added.Hints, h)
	b.applyHint(h)
}

// judge plays the next step, and records its verdict unless that is the one it has.
func (b *book) judge(ctx context.Context) error {
	i := b.replay.steps
	reply, err := b.replay.play(ctx, b.steps[i])
	if err != nil {
		return err
	}
	v, upheld := b.upholdVerdict(b.steps[i].ID, reply)
	if !upheld {
		v = store.Verdict{
			Verdict: reply.Verdict.String(), Code: string(reply.Code), Formulas: reply.Formulas, Rules: reply.Rules, Part: reply.Part,
			Message: store.WordsOf(reply.Message), LaTeX: reply.LaTeX(), SpanStart: reply.Span.Start, SpanEnd: reply.Span.End,
		}
	}
	v.Attempt, v.Revision, v.Step = b.row.ID, b.row.Revision, b.steps[i].ID
	if judged := b.steps[i].judged(v); !reflect.DeepEqual(judged, b.steps[i]) {
		b.added.Verdicts, b.steps[i] = append(b.added.Verdicts, v), judged
	}
	return nil
}

// judgeFrom judges the steps from a place on, which the engine has yet to pass. Those before it keep their verdicts.
func (b *book) judgeFrom(ctx context.Context, from int) error {
	err := b.replay.advance(ctx, b.exercise, b.steps[:from], b.hints)
	for err == nil && b.replay.steps < len(b.steps) {
		err = b.judge(ctx)
	}
	return err
}

// playAll returns what today's engine says to each step, and records nothing.
func (b *book) playAll(ctx context.Context) ([]tutor.Reply, error) {
	engine, err := rebuild(ctx, b.exercise, nil, b.hints)
	replies := make([]tutor.Reply, len(b.steps))
	for i := 0; i < len(b.steps) && err == nil; i++ {
		replies[i], err = play(ctx, engine, b.steps[i])
	}
	return replies, err
}

// mark sets the standing from the engine and the legacy.
func (b *book) mark(engine *tutor.Attempt) {
	score := engine.ScoreBy(b.marking())
	b.row.Standing = Standing{Progress: engine.Progress(), Score: score.Value, Solved: engine.Solved()}
	b.row.Summary = Summary{Shown: engine.Shown(), Explanation: store.WordsOf(score.Explanation), Route: b.route(engine)}
	for _, p := range score.Parts {
		b.row.Summary.Parts = append(b.row.Summary.Parts, store.Part{Label: p.Label, Earned: p.Earned, Marks: p.Marks, Solved: p.Solved})
	}
	b.upholdStanding()
	b.row.Summary.RevealsNext = engine.RevealsNext()
}

// route sums up the moves of an attempt, so that a report on a class need replay none.
func (b *book) route(engine *tutor.Attempt) store.Route {
	with := func(moves []store.Move, m store.Move) []store.Move {
		if m.Rule == "" || slices.Contains(moves, m) {
			return moves
		}
		return append(moves, m)
	}
	r := store.Route{Next: store.Move(engine.Next())}
	for _, step := range b.steps {
		for _, rule := range step.Rules {
			r.Made = with(r.Made, store.Move{Part: step.Part, Rule: rule})
		}
	}
	for _, hint := range b.hints {
		r.Hinted = with(r.Hinted, store.Move{Part: hint.Part, Rule: hint.Rule})
	}
	return r
}

// commit stores what was written in a book. With it go also, which may be nil, and
// whatever the assignment does about a new mark. After [store.ErrOvertaken] the change must be made again.
func (s *Service) commit(ctx context.Context, b *book, also store.Change) error {
	if err := b.trackLateness(ctx); err != nil {
		return err
	}
	before := b.row.Standing
	b.mark(b.replay.engine)
	return s.save(ctx, b, before, also)
}

// save is the transaction of a commit.
func (s *Service) save(ctx context.Context, b *book, before Standing, also store.Change) error {
	b.row.Draw = b.exercise.Draw()
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		err := tx.Append(ctx, b.row, b.added)
		if err == nil && b.cause != nil {
			err = b.cause(ctx, tx)
		}
		if err == nil && b.row.Drill {
			err = s.markRound(ctx, tx, b)
		}
		if err == nil && also != nil {
			err = also(ctx, tx)
		}
		if err == nil && b.row.Assignment != store.Practice && (b.row.Standing != before || b.justBegun() || b.movesMark) {
			err = s.assignments.Marked(ctx, tx, b.row)
		}
		return err
	})
}
