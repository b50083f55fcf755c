package mastery

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

func (r record) standings() (all []Standing) {
	for id := range r.Learner {
		all = append(all, r.standing(id))
	}
	slices.SortFunc(all, func(a, b Standing) int { return cmp.Or(cmp.Compare(a.Chance, b.Chance), cmp.Compare(a.ID, b.ID)) })
	return all
}

// own returns the attempts that a user may learn from, and what they come to.
func (s *Service) own(ctx context.Context, user store.UserID) ([]*log, record, error) {
	evidence, err := s.db.UserEvidence(ctx, user)
	if err != nil {
		return nil, record{}, err
	}
	seats, err := s.db.SeatsWithWork(ctx, user)
	if err != nil {
		return nil, record{}, err
	}
	now := time.Now()
	logs := slices.DeleteFunc(logsOf(evidence), func(l *log) bool {
		if l.Assignment == store.Practice {
			return false
		}
		i := slices.IndexFunc(seats, func(seat store.Seat) bool { return seat.ID == l.Assignment })
		return i < 0 || isSecret(l, seats[i], now) // a teacher's preview has no seat
	})
	r, err := s.fold(ctx, logs)
	return logs, r, err
}

// isSecret reports whether an assigned attempt would tell its student something: the results of an
// exam or, by the name of the skill at which they are stuck, how to go on in work that is still open.
func isSecret(l *log, seat store.Seat, now time.Time) bool {
	stops := seat.StopsFor(seat.Paper)
	return seat.Withholds(seat.Paper, now) || !l.Solved && !l.Drill && (stops.IsZero() || !now.After(stops))
}
