package mark

import (
	"slices"

	"github.com/steptrace/steptrace/internal/school/store"
)

// AddHold returns an override with one more hold, and a floor that is no lower than it was.
func AddHold(o store.Override, hold store.Hold) store.Override {
	holds := slices.Clone(o.Holds)
	if o.Floor > best(holds) { // it is from before holds were kept
		holds = append(holds, store.Hold{Score: o.Floor})
	}
	return WithHolds(o, append(holds, hold))
}

// WithHolds returns an override with other holds, and the floor that they give.
func WithHolds(o store.Override, holds []store.Hold) store.Override {
	o.Holds, o.Floor = holds, best(holds)
	return o
}

func best(holds []store.Hold) (score float64) {
	for _, hold := range holds {
		score = max(score, hold.Score)
	}
	return score
}

// Award returns the hold of a teacher's award for a disputed step of an attempt. It is late if the step was.
func Award(d store.Dispute, score float64, a store.Attempt) store.Hold {
	before := slices.DeleteFunc(slices.Clone(a.Late), func(c store.Checkpoint) bool { return slices.Contains(c.Allowed, d.Step) })
	for i := range before {
		before[i].Score = min(before[i].Score, score) // it may count other disputes, which this hold does not follow
	}
	return store.Hold{Award: d.ID, Score: score, Late: before}
}

// Restate returns a hold with the score that a decision on a disputed step gives it.
// Where the step was on time, what the hold had earned on time moves by as much.
func Restate(h store.Hold, step int, score float64) store.Hold {
	h.Late = slices.Clone(h.Late)
	for i, c := range h.Late {
		if slices.Contains(c.Allowed, step) {
			h.Late[i].Score = max(c.Score+score-h.Score, 0)
		}
	}
	h.Score = score
	return h
}
