package account

import (
	"context"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// An Export is all that is kept about a person, but for the hashes of their secrets.
type Export struct {
	ExportedAt time.Time         `json:"exported_at"`
	User       exportedUser      `json:"user"`
	Sessions   []exportedSession `json:"sessions"`
	Devices    []exportedDevice  `json:"devices"`
	Classes    []exportedClass   `json:"classes"`
	AppliedTo  []string          `json:"applied_to,omitempty"` // the names of classes
	Passes     []exportedPass    `json:"platform_passes,omitempty"`
	Practice   []exportedAttempt `json:"practice"`
	// Assignments are those in which they have work, a mark or an extension.
	Assignments []exportedAssignment `json:"assignments"`
}

type exportedUser struct {
	ID          store.UserID `json:"id"`
	Role        store.Role   `json:"role"`
	Name        string       `json:"name"`
	Login       string       `json:"login,omitzero"`
	CreatedAt   time.Time    `json:"created_at"`
	SuspendedAt time.Time    `json:"suspended_at,omitzero"`
	PlatformIDs []string     `json:"platform_ids,omitempty"`
}

type exportedSession struct {
	Kind      store.SessionKind `json:"kind"`
	Label     string            `json:"label"`
	CreatedAt time.Time         `json:"created_at"`
	ExpiresAt time.Time         `json:"expires_at,omitzero"`
	RevokedAt time.Time         `json:"revoked_at,omitzero"`
}

type exportedDevice struct {
	SignedInAt time.Time `json:"signed_in_at"`
}

type exportedPass struct {
	Assignment store.AssignmentID `json:"assignment"`
	ExpiresAt  time.Time          `json:"expires_at"`
}

type exportedClass struct {
	ID       store.ClassID `json:"id"`
	Name     string        `json:"name"`
	Role     store.Role    `json:"role"`
	JoinedAt time.Time     `json:"joined_at"`
}

// A Reserve says which of some practice attempts are at problems that an assignment has closed for practice.
type Reserve func(context.Context, []store.Attempt) (map[store.AttemptID]bool, error)

// Export gathers a person's data: for themselves, for an administrator, or for a teacher who could
// erase it. Their own copy leaves out what the pages would not show them now: the results of an
// exam that is withholding them, and practice that could hold an assigned answer.
func (s *Service) Export(ctx context.Context, actor User, id store.UserID, reserve Reserve) (Export, error) {
	u, err := s.db.User(ctx, id)
	if err == nil && actor.ID != id && actor.Role != store.Administrator {
		err = s.MayErase(ctx, actor, u)
	}
	if err != nil {
		return Export{}, err
	}
	d, err := s.db.UserData(ctx, id)
	if err != nil {
		return Export{}, err
	}
	practice := attemptsIn(d, store.Practice)
	var reserved map[store.AttemptID]bool
	if actor.ID == id {
		if reserved, err = reserve(ctx, practice); err != nil {
			return Export{}, err
		}
	}
	e := Export{
		ExportedAt: time.Now().UTC().Truncate(time.Second),
		User:       exportedUser{u.ID, u.Role, u.Name, u.Login, u.CreatedAt, u.SuspendedAt, d.Subjects},
		Sessions: each(d.Sessions, func(s store.Session) exportedSession {
			return exportedSession{s.Kind, s.Label, s.CreatedAt, s.ExpiresAt, s.RevokedAt}
		}),
		Devices:   each(d.Devices, func(d store.Device) exportedDevice { return exportedDevice{d.SignedInAt} }),
		Classes:   each(d.Classes, func(m store.Membership) exportedClass { return exportedClass{m.ID, m.Name, m.Role, m.JoinedAt} }),
		AppliedTo: each(d.AppliedTo, func(c store.Class) string { return c.Name }),
		Passes:    each(d.Passes, func(p store.Pass) exportedPass { return exportedPass{p.Assignment, p.ExpiresAt} }),
		Practice:  each(practice, func(a store.Attempt) exportedAttempt { return exportPractice(a, d.Logs[a.ID], reserved[a.ID]) }),
	}
	e.Assignments = each(d.Seats, func(seat store.Seat) exportedAssignment {
		return exportAssignment(d, seat, actor.ID == id && seat.Withholds(seat.Paper, time.Now()))
	})
	return e, nil
}

// each converts a list, into one that is never null in JSON.
func each[In, Out any](in []In, convert func(In) Out) []Out {
	out := make([]Out, len(in))
	for i, item := range in {
		out[i] = convert(item)
	}
	return out
}

func where[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keep(item) })
}
