package study

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/school/store"
)

// Only what a student gains after the due time is penalised, so an attempt keeps a
// checkpoint of its score from before each thing that they do late. Package mark does the sum.
//
// Work that was on time stays so, whenever it comes to be credited: a regrading or a dispute
// scores the checkpoints again. A disputed step counts in them for as long as it counts in the attempt.

// maxCheckpoints bounds those since the due time, each of which a regrading must replay.
// An extension that is given afterwards, and reaches the last, covers all the rest.
const maxCheckpoints = 50

// trackLateness brings the checkpoints up to date with what was written in the state. Its standing is still the old one.
func (st *state) trackLateness(ctx context.Context) error {
	if len(st.added.Events) == 0 {
		return nil
	}
	if e := st.added.Events[0]; st.isLate(e) && len(st.row.Late.Since(st.rules.Late.After)) < maxCheckpoints {
		c := store.Checkpoint{At: e.CreatedAt, Revision: e.Revision - 1, Score: st.row.Score}
		c.Allowed = st.at(c.Revision).allowedSince(c.Revision)
		st.row.Late = append(slices.Clip(st.row.Late), c)
	}
	return st.rescore(func(c store.Checkpoint, allowed []int) (float64, error) {
		if slices.Equal(allowed, c.Allowed) {
			return c.Score, nil
		}
		// The score moves by the difference, since it may be from an earlier engine.
		was, err := st.scoreAt(ctx, c.Revision, c.Allowed)
		if err != nil {
			return 0, err
		}
		is, err := st.scoreAt(ctx, c.Revision, allowed)
		return min(max(c.Score-was+is, 0), 1), err
	})
}

// regradeLateness scores the checkpoints by the state's version and today's engine.
func (st *state) regradeLateness(ctx context.Context) error {
	return st.rescore(func(c store.Checkpoint, allowed []int) (float64, error) { return st.scoreAt(ctx, c.Revision, allowed) })
}

// isLate reports whether an event is the student's own, and came while late work was taken.
func (st *state) isLate(e store.Event) bool {
	byReview := e.Kind == store.Allowed || e.Kind == store.Disallowed || e.Kind == store.Rejudged
	return !byReview && st.rules.TakesLate() && e.CreatedAt.After(st.rules.Late.After)
}

// rescore gives each checkpoint a score, for the disputed steps that now count in it.
func (st *state) rescore(score func(c store.Checkpoint, allowed []int) (float64, error)) (err error) {
	late := slices.Clone(st.row.Late)
	for i, c := range late {
		late[i].Allowed = st.allowedSince(c.Revision)
		if late[i].Score, err = score(c, late[i].Allowed); err != nil {
			return err
		}
		st.movesMark = st.movesMark || late[i].Score != c.Score
	}
	st.row.Late = late
	return nil
}

// allowedSince returns the allowed steps that have stood as they are since a revision.
func (st *state) allowedSince(revision int) (ids []int) {
	for _, step := range st.steps {
		writes := func(e store.Event) bool {
			return e.Step == step.ID && (e.Kind == store.Submitted || e.Kind == store.Edited || e.Kind == store.Restored)
		}
		if step.Allowed && !slices.ContainsFunc(st.events[revision:], writes) {
			ids = append(ids, step.ID)
		}
	}
	return ids
}

// scoreAt returns what today's engine gives for the work up to a revision, with just some steps allowed.
func (st *state) scoreAt(ctx context.Context, revision int, allowed []int) (float64, error) {
	then := st.at(revision)
	for i, step := range then.steps {
		then.steps[i].Allowed = slices.Contains(allowed, step.ID)
	}
	if err := then.judgeFrom(ctx, 0); err != nil {
		return 0, err
	}
	return then.replay.engine.ScoreBy(then.marking()).Value, nil
}

// at returns a state of what was written up to a revision, with the steps yet to be judged. It must not be stored.
func (st *state) at(revision int) *state {
	then := &state{row: store.Attempt{Revision: revision}, problem: st.problem, exercise: st.exercise, rules: st.rules, verdicts: st.verdicts}
	for _, e := range st.events[:revision] {
		then.applyEvent(e)
	}
	then.hints = slices.DeleteFunc(slices.Clone(st.hints), func(h Hint) bool { return h.ID > revision })
	return then
}
