package study

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// An upgrade changes no mark. Only today's engine is at hand to rebuild an attempt, and it may
// disagree with the one that judged it. So until a [Move] judges such an attempt afresh:
//
//   - how it stood at the upgrade is its legacy, below which it does not fall;
//   - it rises above that only when its student goes on, or disputes a step;
//   - a step keeps its old verdict unless a change alters what today's engine thinks of it.
//
// Say that an invented line and then the answer scored 100%, where today's engine gives 10%.
// The student adds a line. It gets today's verdict, the first two keep theirs, and the score stays 100%.

// LegacyOf returns what earlier engines have left in an attempt, or nil if today's judged all of it.
func LegacyOf(row store.Attempt) *store.Legacy {
	if row.Engine != engine.Fingerprint() && row.Revision > 0 {
		return &store.Legacy{Revision: row.Revision, Standing: row.Standing, Summary: row.Summary}
	}
	return row.Legacy
}

// inherit makes the state one that today's engine writes in. Nothing is stored until it does.
func (st *state) inherit() { st.row.Legacy, st.row.Engine = LegacyOf(st.row), engine.Fingerprint() }

// upholdStanding amends the standing that today's engine has given, by the legacy.
func (st *state) upholdStanding() {
	row, legacy := &st.row, st.row.Legacy
	switch {
	case legacy == nil || legacy.Revision > row.Revision:
		return
	case !slices.ContainsFunc(st.events[legacy.Revision:], st.movesOn):
		row.Standing, row.Summary = legacy.Standing, legacy.Summary
		return
	case row.Score < legacy.Standing.Score:
		row.Score, row.Summary = legacy.Standing.Score, legacy.Summary
		row.Summary.Explanation = store.WordsOf(message.Sentences{legacy.Summary.Explanation, message.New("study.score-kept")})
	}
	row.Progress, row.Solved = max(row.Progress, legacy.Standing.Progress), row.Solved || legacy.Standing.Solved
}

// movesOn reports whether an event leaves something for today's engine to pay for.
func (st *state) movesOn(e store.Event) bool {
	switch e.Kind {
	case store.Submitted, store.Edited, store.Withdrawn, store.Restored:
		return true
	case store.Allowed:
		i := st.find(e.Step)
		return i >= 0 && st.steps[i].Allowed
	default:
		return false
	}
}

// An opinion is what today's engine thinks of a step, whatever its stored verdict.
type opinion struct {
	verdict verdict.Verdict
	code    verdict.Code
}

func opinionOf(reply tutor.Reply) opinion { return opinion{reply.Verdict, reply.Code} }

// takeOpinions must come before a change that has steps judged again. Those with a verdict
// from an earlier engine then keep it, unless the change makes a difference to them.
func (st *state) takeOpinions(ctx context.Context) error {
	if st.row.Legacy == nil {
		return nil
	}
	replies, err := st.playAll(ctx)
	st.opinions = map[int]opinion{}
	for i, reply := range replies {
		if id := st.steps[i].ID; st.isInherited(st.verdictAt(id, st.row.Revision)) {
			st.opinions[id] = opinionOf(reply)
		}
	}
	return err
}

func (st *state) isInherited(v store.Verdict) bool {
	return st.row.Legacy != nil && v.Revision <= st.row.Legacy.Revision
}

// verdictAt returns the verdict that a step had at a revision.
func (st *state) verdictAt(step, revision int) store.Verdict {
	for _, v := range slices.Backward(st.verdicts) {
		if v.Step == step && v.Revision <= revision {
			return v
		}
	}
	return store.Verdict{}
}

// disputedVerdict returns the verdict that a step had before it was last allowed, if an earlier engine gave it.
func (st *state) disputedVerdict(step int) (store.Verdict, bool) {
	for _, e := range slices.Backward(st.events) {
		if e.Kind == store.Allowed && e.Step == step {
			v := st.verdictAt(step, e.Revision-1)
			return v, st.isInherited(v)
		}
	}
	return store.Verdict{}, false
}

// upholdVerdict returns the verdict from an earlier engine that a step has in place of a reply, if one stands.
func (st *state) upholdVerdict(step int, reply tutor.Reply) (store.Verdict, bool) {
	for _, e := range st.added.Events {
		switch {
		case e.Step != step:
		case e.Kind == store.Disallowed:
			return st.disputedVerdict(step)
		default:
			return store.Verdict{}, false
		}
	}
	if before, inherited := st.opinions[step]; inherited && before == opinionOf(reply) {
		return st.verdictAt(step, st.row.Revision), true
	}
	return store.Verdict{}, false
}
