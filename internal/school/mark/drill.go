package mark

import (
	"cmp"

	"github.com/steptrace/steptrace/internal/school/store"
)

// withRound merges the rounds of a drill into one attempt: the latest that has any work, with the best
// mastery of all as its standing. Mastery counts no disputed line that waits, so nothing is pending.
func withRound(work, round store.Work) store.Work {
	mastery, answered := max(work.Mastery, round.Mastery), work.Answered || round.Answered
	if cmp.Or(min(round.Revision, 1)-min(work.Revision, 1), round.Number-work.Number) > 0 {
		work = round
	}
	work.Mastery, work.Answered, work.Pending = mastery, answered, store.Pending{}
	work.Standing = store.Standing{Progress: mastery, Score: mastery, Solved: mastery >= 1}
	return work
}
