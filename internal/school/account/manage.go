package account

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// An Administration is what an administrator can do to other people's accounts. They cannot
// demote or suspend themselves, so that the server is not left with none.
type Administration struct {
	service *Service
	actor   User
}

// Administer returns a user's powers, or a refusal if they are not an administrator.
func (s *Service) Administer(actor User) (Administration, error) {
	if actor.Role != store.Administrator {
		return Administration{}, school.Forbidden.Because(message.New("server.forbidden"))
	}
	return Administration{s, actor}, nil
}

func isStaff(role store.Role) bool { return role == store.Teacher || role == store.Administrator }

// Staff returns the teachers and the administrators, by name.
func Staff(ctx context.Context, r store.Reader) ([]User, error) {
	teachers, err := r.Users(ctx, store.Teacher)
	if err != nil {
		return nil, err
	}
	staff, err := r.Users(ctx, store.Administrator)
	staff = append(staff, teachers...)
	SortByName(staff)
	return staff, err
}

// Find returns the users whose name or login has every word of a query, by name.
// With no words, it returns the staff.
func (a Administration) Find(ctx context.Context, query string) ([]User, error) {
	staff, err := Staff(ctx, a.service.db.Reader)
	words := strings.Fields(Fold(query))
	if err != nil || len(words) == 0 {
		return staff, err
	}
	students, err := a.service.db.Users(ctx, store.Student)
	found := slices.DeleteFunc(append(staff, students...), func(u User) bool {
		known := Fold(u.Name) + " " + u.Login
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(known, word) })
	})
	SortByName(found)
	return found, err
}

// User returns anyone's account.
func (a Administration) User(ctx context.Context, id store.UserID) (User, error) {
	return a.service.db.User(ctx, id)
}

// Invite returns a token with which someone creates the account of a teacher or an administrator.
func (a Administration) Invite(ctx context.Context, name string, role store.Role) (Token, error) {
	name, err := CheckName(name)
	if err != nil {
		return "", err
	}
	if !isStaff(role) {
		return "", school.Invalid.Because(message.New("account.bad-role"))
	}
	return a.service.invite(ctx, store.Invitation{Purpose: store.NewAccount, Role: role, Name: name}, invitationLifetime)
}

// Invitations returns those that have not been accepted, and still can be.
func (a Administration) Invitations(ctx context.Context) ([]store.Invitation, error) {
	return a.service.db.Invitations(ctx, store.NewAccount, time.Now())
}

// Uninvite ends an invitation.
func (a Administration) Uninvite(ctx context.Context, id store.InvitationID) error {
	return a.service.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.DeleteInvitation(ctx, id) })
}

// Recover returns a token with which a user sets a new password. It ends any earlier one.
func (a Administration) Recover(ctx context.Context, id store.UserID) (Recovery, error) {
	user, err := a.User(ctx, id)
	if err != nil {
		return Recovery{}, err
	}
	return a.service.recovery(ctx, user)
}

// A Profile is what an administrator decides about a user.
type Profile struct {
	Name      string
	Role      store.Role
	Suspended bool
}

// Update changes a user. A student stays a student, since their teachers may know their
// password, and so does one who comes by a learning platform stay what it says they are.
func (a Administration) Update(ctx context.Context, id store.UserID, p Profile) error {
	name, err := CheckName(p.Name)
	if err != nil {
		return err
	}
	return a.service.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		user, err := tx.LockUser(ctx, id)
		switch {
		case err != nil:
			return err
		case id == a.actor.ID && (p.Suspended || p.Role != user.Role):
			return school.Forbidden.Because(message.New("account.not-yourself"))
		case p.Role != user.Role && (!HasChoiceOfRole(user) || !isStaff(p.Role)):
			return school.Invalid.Because(message.New("account.bad-role"))
		}
		if p.Suspended || p.Role != user.Role {
			err = cmp.Or(tx.RevokeSessions(ctx, id, time.Now()), tx.DeleteInvitationsOf(ctx, id))
		}
		user.Name, user.Role, user.SuspendedAt = name, p.Role, time.Time{}
		if p.Suspended {
			user.SuspendedAt = time.Now()
		}
		return cmp.Or(err, tx.UpdateUser(ctx, user))
	})
}

// HasChoiceOfRole reports whether a user can be made a teacher or an administrator.
func HasChoiceOfRole(user User) bool { return isStaff(user.Role) && user.Login != "" }
