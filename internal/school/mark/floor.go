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
