package assignment

import (
	"context"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Change is an entry of the audit trail with the names of its people.
// A name is empty if the entry has no such person, or no longer has.
type Change struct {
	store.AuditEntry
	ActorName, StudentName string
}

// A Page is a stretch of an audit trail.
type Page struct {
	Student store.UserID // whose entries alone to give; may be empty
	Before  string       // the ID of the last entry of the page before; may be empty
	Size    int
}

// History returns the audit trail of an assignment that the user teaches, newest first.
func (s *Service) History(ctx context.Context, user store.User, id ID, page Page) ([]Change, error) {
	if err := s.mustTeach(ctx, user, id); err != nil {
		return nil, err
	}
	entries, err := s.db.AuditTrail(ctx, id, page.Student, page.Before, page.Size)
	if err != nil {
		return nil, err
	}
	names := map[store.UserID]string{"": ""}
	changes := make([]Change, len(entries))
	for i, e := range entries {
		for _, id := range []store.UserID{e.Actor, e.Student} {
			if _, known := names[id]; !known {
				person, err := s.db.User(ctx, id)
				if err != nil && !school.IsAbsent(err) {
					return nil, err
				}
				names[id] = person.Name
			}
		}
		changes[i] = Change{AuditEntry: e, ActorName: names[e.Actor], StudentName: names[e.Student]}
	}
	return changes, nil
}
