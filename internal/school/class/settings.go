package class

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// The fields of this package's forms, beside those of an account.
const (
	TimeZoneField account.Field = "time_zone"
	CodeField     account.Field = "code"
)

// Settings are what a teacher says of a class.
type Settings struct{ Name, TimeZone string }

func (s Settings) applyTo(c *Class) (err error) {
	if c.Name, err = account.CheckName(s.Name); err != nil {
		return err
	}
	c.TimeZone = strings.ReplaceAll(school.Tidy(s.TimeZone), " ", "_")
	if _, err := time.LoadLocation(c.TimeZone); err != nil || c.TimeZone == "" || strings.HasPrefix(strings.ToLower(c.TimeZone), "local") {
		return TimeZoneField.Refuse(message.New("class.bad-zone")) // the local one differs between replicas
	}
	return nil
}

// Create starts a class that the user teaches, and that students can join.
func (s *Service) Create(ctx context.Context, user account.User, settings Settings) (Class, error) {
	if user.Role != store.Teacher && user.Role != store.Administrator {
		return Class{}, school.Forbidden.Because(message.New("server.forbidden"))
	}
	c := Class{ID: store.NewID[store.ClassID](), JoinCode: newCode(), CreatedAt: time.Now()}
	if err := settings.applyTo(&c); err != nil {
		return Class{}, err
	}
	return c, s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		return cmp.Or(tx.AddClass(ctx, c), tx.Enrol(ctx, c.ID, user.ID, store.Teacher))
	})
}

// Configure renames a class or changes its time zone. Times that are set stay the same moments.
func (s *Service) Configure(ctx context.Context, user account.User, id store.ClassID, settings Settings) error {
	return s.update(ctx, user, id, settings.applyTo)
}

// SetArchived puts a class away, or brings it back. Nobody can join an archived class.
func (s *Service) SetArchived(ctx context.Context, user account.User, id store.ClassID, archived bool) error {
	return s.update(ctx, user, id, func(c *Class) error {
		if c.ArchivedAt = (time.Time{}); archived {
			c.ArchivedAt = time.Now()
		}
		return nil
	})
}

// SetJoining ends a class's code and, if joining is to be open, gives it a new one.
func (s *Service) SetJoining(ctx context.Context, user account.User, id store.ClassID, open bool) error {
	return s.update(ctx, user, id, func(c *Class) error {
		if c.JoinCode = ""; open {
			c.JoinCode = newCode()
		}
		return nil
	})
}

func (s *Service) update(ctx context.Context, user account.User, id store.ClassID, edit func(*Class) error) error {
	return s.change(ctx, user, id, func(ctx context.Context, tx *store.Tx, c Class) error {
		if err := edit(&c); err != nil {
			return err
		}
		return tx.UpdateClass(ctx, c)
	})
}

// change runs a transaction on a class that the user teaches, with no other beside it.
func (s *Service) change(ctx context.Context, user account.User, id store.ClassID, do func(context.Context, *store.Tx, Class) error) error {
	if _, err := s.Teaching(ctx, user, id); err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		c, err := tx.LockClass(ctx, id)
		if err != nil {
			return err
		}
		return do(ctx, tx, c)
	})
}
