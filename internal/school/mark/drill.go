package mark

import "github.com/steptrace/steptrace/internal/school/store"

// withRound returns the work on a drill as one attempt: its latest round, with what any round means for the mark.
func withRound(work, round store.Work) store.Work {
	if round.Number > work.Number {
		work, round = round, work
	}
	work.Mastery, work.Revision = max(work.Mastery, round.Mastery), work.Revision+round.Revision
	work.Waiting, work.Answered = work.Waiting || round.Waiting, work.Answered || round.Answered
	return work
}

// ofDrill returns the mark on a drill, which is the student's progress to mastery. That never
// falls and counts no disputed line that waits, so it needs no floor and is never provisional.
func ofDrill(work store.Work, t Terms) Mark {
	t.Floor, t.Holds = 0, nil // they are the scores of single rounds
	return New(store.Standing{Progress: work.Mastery, Score: work.Mastery, Solved: work.Mastery >= 1}, nil, t, store.Pending{})
}
