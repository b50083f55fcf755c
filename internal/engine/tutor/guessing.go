package tutor

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// misses counts the wrong lines of an attempt that could be guesses. These are no guesses:
// a line that carries on from an earlier error, one that was counted before, one that the
// next line mends, and any that comes after the whole solution.
type misses struct {
	count    int
	seen     map[string]bool
	mendable bool    // the latest line that said anything was counted
	progress float64 // at that line
}

// note counts the latest line of some work.
func (m *misses) note(text string, reply *Reply, w work) {
	switch {
	case reply.Verdict == verdict.Invalid, reply.carriesOn, reply.Code == verdict.FollowThrough, reply.Code == verdict.Remark:
	case reply.Verdict == verdict.Incorrect || slices.ContainsFunc(reply.Rulings, func(r judge.Ruling) bool { return r.Guess }):
		key, progress := squeezed(text), w.progress()
		if m.seen[key] || progress == 1 && w.solved() {
			return
		}
		if m.seen == nil {
			m.seen = map[string]bool{}
		}
		m.count, m.seen[key], m.mendable, m.progress = m.count+1, true, true, progress
	case m.mendable && reply.Verdict == verdict.Correct && (reply.finds || w.progress() > m.progress):
		m.count, m.mendable = m.count-1, false
	}
}
