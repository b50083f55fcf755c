package study

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/steptrace/steptrace/internal/school/store"
)

// The methods of this file take no user and obey no rule but that of scoring.
// The caller decides who may use them, and what of the result to show.

// A Review judges all of an attempt's steps again, by the version that it has. The zero Review
// does only that. It is no regrading: what an earlier engine said stands as far as it can.
type Review struct {
	// Allow says, by their IDs, which steps count from now on whatever the engine thinks, as
	// disputed ones do, and which no longer do. An edit ends a step's allowance.
	Allow map[int]bool
	// Legacy replaces that of the attempt, unless it is nil; see [LegacyOf].
	Legacy *store.Legacy
	// Cause stores what the review is made for, such as a dispute, before any mark is worked out. It may be nil.
	Cause store.Change

	// Also runs later in the same transaction, before [Assignments.Marked]. It may be nil.
	Also func(ctx context.Context, tx *store.Tx, before, after store.Attempt) error
	// MovesMark says that Also may change the mark, so [Assignments.Marked] is called even if the standing stays.
	MovesMark bool
}

// Inspect returns anyone's attempt, with nothing withheld.
func (s *Service) Inspect(ctx context.Context, id AttemptID) (*Attempt, error) {
	st, err := s.openAny(ctx, id)
	if err != nil {
		return nil, err
	}
	return st.whole(), nil
}

// Review carries out a review and stores it.
func (s *Service) Review(ctx context.Context, id AttemptID, review Review) (*Attempt, error) {
	for {
		st, err := s.openAny(ctx, id)
		if err != nil {
			return nil, err
		}
		before := st.row
		if err := st.review(ctx, review); err != nil {
			return nil, err
		}
		var also store.Change
		if review.Also != nil {
			also = func(ctx context.Context, tx *store.Tx) error { return review.Also(ctx, tx, before, st.row) }
		}
		switch err := s.commit(ctx, st, also); {
		case err == nil:
			return st.whole(), nil
		case !errors.Is(err, store.ErrOvertaken):
			return nil, err
		}
	}
}

func (s *Service) openAny(ctx context.Context, id AttemptID) (*state, error) {
	row, err := s.db.Attempt(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		err = noAttempt()
	}
	if err != nil {
		return nil, err
	}
	return s.open(ctx, row)
}

func (st *state) review(ctx context.Context, review Review) error {
	if err := st.takeOpinions(ctx); err != nil {
		return err
	}
	worked := st.row.UpdatedAt
	for _, step := range slices.Sorted(maps.Keys(review.Allow)) {
		if err := st.require(step); err != nil {
			return err
		}
		kind := store.Disallowed
		if review.Allow[step] {
			kind = store.Allowed
		}
		st.record(store.Event{Kind: kind, Step: step})
	}
	st.cause, st.movesMark, st.row.Legacy = review.Cause, review.MovesMark, cmp.Or(review.Legacy, st.row.Legacy)
	st.record(store.Event{Kind: store.Rejudged, Text: string(st.row.Version)})
	st.row.UpdatedAt = worked // or a platform would take a teacher's decision for late work
	return st.judgeFrom(ctx, 0)
}
