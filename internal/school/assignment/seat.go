package assignment

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// seatIn returns a user's seat in an assignment, or a teacher's in its preview. That is a
// student's, but open before its time and after it, and has the preview's ID.
func seatIn(ctx context.Context, r store.Reader, id ID, user store.UserID) (store.Seat, error) {
	seat, err := r.Seat(ctx, id.Real(), user)
	if err != nil || !id.IsPreview() {
		return seat, hide(err)
	}
	if err := teaches(ctx, r, seat.Class, user); err != nil {
		return store.Seat{}, hide(err)
	}
	seat.ID, seat.Enrolled, seat.PassEndsAt = id, true, store.Never
	seat.OpensAt, seat.ArchivedAt = time.Time{}, time.Time{}
	if time.Now().After(seat.ClosesFor(seat.Paper)) {
		seat.DueAt, seat.TimeLimit = time.Time{}, 0
	}
	return seat, nil
}

// teaches refuses anyone but a teacher of a class, or an administrator.
func teaches(ctx context.Context, r store.Reader, class store.ClassID, id store.UserID) error {
	member, err := r.Member(ctx, class, id)
	if member.Role == store.Teacher || err != nil && !school.IsAbsent(err) {
		return err
	}
	user, err := r.User(ctx, id)
	if err == nil && user.Role != store.Administrator {
		return noAssignment()
	}
	return err
}

func (s *Service) seat(ctx context.Context, user store.User, id ID) (store.Seat, error) {
	seat, err := seatIn(ctx, s.db.Reader, id, user.ID)
	switch {
	case err != nil:
		return store.Seat{}, err
	case !seat.Enrolled:
		return store.Seat{}, noAssignment()
	case seat.Hidden(time.Now()):
		return store.Seat{}, school.NotFound.Because(message.New("study.hidden"))
	}
	return seat, nil
}
