package account

import (
	"context"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Erase deletes a student or a guest with everything that they did. An administrator may
// erase any, and a teacher one who is in their classes and no others. A student may erase
// themselves once they have no class under way, whose marks would go with them.
func (s *Service) Erase(ctx context.Context, actor User, id store.UserID) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		user, err := tx.LockUser(ctx, id)
		if err != nil {
			return err
		}
		if err := mayErase(ctx, tx.Reader, actor, user); err != nil {
			return err
		}
		classes, err := tx.Memberships(ctx, id)
		if err != nil {
			return err
		}
		for _, c := range classes {
			if _, err := tx.EndExtensions(ctx, c.ID, id, time.Now()); err != nil {
				return err
			}
		}
		return tx.DeleteUser(ctx, id)
	})
}

// EraseOwn is [Service.Erase] by the user themselves, who must know their password if they have one.
func (s *Service) EraseOwn(ctx context.Context, user User, password string) error {
	if user.PasswordHash != "" {
		if err := s.confirm(ctx, user, password); err != nil {
			return err
		}
	}
	return s.Erase(ctx, user, user.ID)
}

// MayErase returns the refusal that [Service.Erase] would, and changes nothing.
func (s *Service) MayErase(ctx context.Context, actor, user User) error {
	return mayErase(ctx, s.db.Reader, actor, user)
}

func mayErase(ctx context.Context, r store.Reader, actor, user User) error {
	theirs, err := r.Memberships(ctx, user.ID)
	if err != nil {
		return err
	}
	actors, err := r.Memberships(ctx, actor.ID)
	if err != nil {
		return err
	}
	untaught := func(c store.Membership) bool {
		return !slices.ContainsFunc(actors, func(own store.Membership) bool { return own.ID == c.ID && own.Role == store.Teacher })
	}
	switch {
	case isStaff(user.Role):
		return school.Forbidden.Because(message.New("account.erase-staff"))
	case actor.Role == store.Administrator:
	case actor.ID == user.ID:
		if slices.ContainsFunc(theirs, func(c store.Membership) bool { return !c.Archived() }) {
			return school.Forbidden.Because(message.New("account.erase-in-class"))
		}
	case len(theirs) == 0, slices.ContainsFunc(theirs, untaught):
		return school.Forbidden.Because(message.New("account.erase-shared"))
	}
	return nil
}
