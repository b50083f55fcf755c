package account

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// How long a link works.
const (
	invitationLifetime = 7 * 24 * time.Hour
	recoveryLifetime   = 24 * time.Hour
)

// Link returns the address at which an invitation's token is used, on a server at an origin.
func (t Token) Link(origin string) string { return origin + "/setup/" + string(t) }

func (s *Service) invite(ctx context.Context, i store.Invitation, lifetime time.Duration) (Token, error) {
	token, now := NewToken(), time.Now()
	i.ID, i.TokenHash, i.CreatedAt, i.ExpiresAt = store.NewID[store.InvitationID](), token.hash(), now, now.Add(lifetime)
	err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		return cmp.Or(tx.DeleteInvitationsOf(ctx, i.User), tx.AddInvitation(ctx, i))
	})
	if err != nil {
		return "", err
	}
	return token, nil
}

// administrators returns those who are not suspended, by name.
func administrators(ctx context.Context, r store.Reader) ([]User, error) {
	all, err := r.Users(ctx, store.Administrator)
	SortByName(all)
	return slices.DeleteFunc(all, func(u User) bool { return !u.SuspendedAt.IsZero() }), err
}

// Setup returns a token that creates the administrator, or "" if there is one. Each
// start of each replica has its own, and the first to be used ends them all.
func (s *Service) Setup(ctx context.Context) (Token, error) {
	if found, err := administrators(ctx, s.db.Reader); err != nil || len(found) > 0 {
		return "", err
	}
	return s.invite(ctx, store.Invitation{Purpose: store.FirstAccount, Role: store.Administrator}, invitationLifetime)
}

// A Recovery is a token with which a user sets a new password.
type Recovery struct {
	User  User
	Token Token
}

// Recover is for whoever runs the server, and asks for no authority. It returns the
// recovery of a login or, if that is "", of each administrator.
func (s *Service) Recover(ctx context.Context, login string) ([]Recovery, error) {
	lost, err := administrators(ctx, s.db.Reader)
	if login != "" {
		lost = make([]User, 1)
		lost[0], err = s.db.UserByLogin(ctx, Fold(login))
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil, school.NotFound.Because(message.New("account.no-login").With("login", strconv.Quote(login)))
	} else if err != nil {
		return nil, err
	}
	recoveries := make([]Recovery, len(lost))
	for i, user := range lost {
		if recoveries[i], err = s.recovery(ctx, user); err != nil {
			return nil, err
		}
	}
	return recoveries, nil
}

func (s *Service) recovery(ctx context.Context, user User) (Recovery, error) {
	switch {
	case user.Login == "":
		return Recovery{}, school.Forbidden.Because(message.New("account.no-password"))
	case !user.SuspendedAt.IsZero():
		return Recovery{}, school.Forbidden.Because(message.New("account.suspended"))
	}
	token, err := s.invite(ctx, store.Invitation{Purpose: store.NewPassword, Role: user.Role, Name: user.Name, User: user.ID}, recoveryLifetime)
	return Recovery{user, token}, err
}

func spentLink() error { return school.NotFound.Because(message.New("account.spent-link")) }

// Invitation returns what a token is good for, and the user as far as they are known. It uses nothing up.
func (s *Service) Invitation(ctx context.Context, token Token) (store.Invitation, User, error) {
	i, err := s.db.InvitationByToken(ctx, token.hash(), time.Now())
	user := User{Role: i.Role, Name: i.Name}
	if i.User != "" {
		user, err = s.db.User(ctx, i.User)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = spentLink()
	}
	return i, user, err
}

// Credentials are what the holder of an invitation chooses. For a new password, only that is read.
type Credentials struct{ Name, Login, Password string }

// Accept uses an invitation up, and signs its holder in.
func (s *Service) Accept(ctx context.Context, b Browser, invitation Token, c Credentials) (Token, error) {
	i, user, err := s.Invitation(ctx, invitation)
	if err != nil {
		return "", err
	}
	if i.Purpose != store.NewPassword {
		var badName, badLogin error
		user.ID, user.CreatedAt = store.NewID[store.UserID](), time.Now()
		user.Name, badName = CheckName(c.Name)
		user.Login, badLogin = CheckLogin(c.Login)
		if err := cmp.Or(badName, badLogin); err != nil {
			return "", err
		}
	}
	if user.PasswordHash, err = s.hashChosen(ctx, user, c.Password); err != nil {
		return "", err
	}
	return s.enter(ctx, b, user.ID, func(ctx context.Context, tx *store.Tx) error {
		switch err := spend(ctx, tx, i); {
		case errors.Is(err, store.ErrNotFound):
			return spentLink()
		case err != nil:
			return err
		case i.Purpose == store.NewPassword:
			return SetPassword(ctx, tx, user.ID, user.PasswordHash, "")
		}
		err := tx.AddUser(ctx, user)
		if errors.Is(err, store.ErrConflict) {
			return LoginField.Refuse(message.New("account.login-taken"))
		}
		return err
	})
}

// spend deletes an invitation, or gives [store.ErrNotFound] if someone else came first.
func spend(ctx context.Context, tx *store.Tx, i store.Invitation) error {
	if i.Purpose != store.FirstAccount {
		return tx.DeleteInvitation(ctx, i.ID)
	}
	// Deleting them all makes rivals wait, and the later then finds the earlier's account.
	if err := tx.DeleteInvitations(ctx, store.FirstAccount); err != nil {
		return err
	}
	found, err := administrators(ctx, tx.Reader)
	if len(found) > 0 {
		return store.ErrNotFound
	}
	return err
}
