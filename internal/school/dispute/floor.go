package dispute

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/school/store"
)

// holdsAfter returns an attempt's holds once a dispute's step has gained or lost its credit, or
// nil if none has that step. Only those that have it are scored again.
func (s *Service) holdsAfter(ctx context.Context, attempt store.Attempt, decided store.Dispute) ([]store.Hold, error) {
	concerned := func(h store.Hold) bool { return slices.Contains(h.Disputes, decided.ID) }
	o, err := s.db.Override(ctx, attempt.Assignment, attempt.User, attempt.Problem)
	if err != nil || !slices.ContainsFunc(o.Holds, concerned) {
		return nil, err
	}
	cases, err := s.db.StudentDisputes(ctx, attempt.Assignment, attempt.User)
	if err != nil {
		return nil, err
	}
	for i, hold := range o.Holds {
		if concerned(hold) {
			if o.Holds[i].Score, err = s.rescore(ctx, attempt, hold, cases, decided); err != nil {
				return nil, err
			}
		}
	}
	return o.Holds, nil
}

// rescore returns a hold's score after a decision. Today's engine may not be the one that gave
// the score, so it may move it only the way that the decision goes.
func (s *Service) rescore(ctx context.Context, attempt store.Attempt, hold store.Hold, cases []store.Case, decided store.Dispute) (float64, error) {
	allow := map[int]bool{}
	for _, c := range cases {
		if slices.Contains(hold.Disputes, c.ID) {
			allow[c.Step] = !c.State.Lost()
		}
	}
	allow[decided.Step] = !decided.State.Lost()
	score, err := s.study.ScoreAt(ctx, attempt, hold, allow)
	if decided.State.Lost() {
		return min(score, hold.Score), err
	}
	return max(score, hold.Score), err
}
