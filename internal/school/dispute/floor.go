package dispute

import (
	"context"

	"github.com/steptrace/steptrace/internal/school/store"
)

// floorAfter returns the floor of an attempt's mark once a dispute is as given. A regrading keeps
// the score that the student had, provisional credit and all, so each score that was kept is
// worked out again without the steps whose disputes are lost.
func (s *Service) floorAfter(ctx context.Context, attempt store.Attempt, decided store.Dispute) (float64, error) {
	o, err := s.db.Override(ctx, attempt.Assignment, attempt.User, attempt.Problem)
	if err != nil || len(o.Holds) == 0 {
		return o.Floor, err
	}
	cases, err := s.db.StudentDisputes(ctx, attempt.Assignment, attempt.User)
	if err != nil {
		return 0, err
	}
	var floor float64
	for _, hold := range o.Holds {
		lost := map[int]bool{}
		for _, c := range cases { // oldest first, since a step counted by its latest dispute
			if c.ID == decided.ID {
				c.Dispute = decided
			}
			if c.Attempt == attempt.ID && c.Revision < hold.Revision {
				lost[c.Step] = c.State.Lost()
			}
		}
		score, err := s.study.ScoreAt(ctx, attempt, hold, lost)
		if err != nil {
			return 0, err
		}
		floor = max(floor, score)
	}
	return floor, nil
}
