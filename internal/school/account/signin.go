package account

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Browser is where someone is signing in.
type Browser struct {
	Identity Identity // whose it has been until now, if anyone's
	Device   Token    // which it keeps through signing out; may be empty
	Label    string   // such as "Firefox, Windows"
	Remember bool     // it is their own, and not the school's
	KeepWork bool     // what a guest did in it is theirs
}

// How long one stays signed in.
const (
	schoolDay  = 12 * time.Hour
	remembered = 30 * 24 * time.Hour
)

func wrongCredentials() error {
	return school.Invalid.Because(message.New("account.wrong-credentials"))
}

// SignIn opens a session for whoever knows a login and its password. An unknown login is
// refused in the same words, after the same work, and throttled alike.
func (s *Service) SignIn(ctx context.Context, b Browser, login, password string) (Token, error) {
	login = Fold(login)
	user, err := s.db.UserByLogin(ctx, login)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return "", err
	}
	limit, err := s.signInLimit(ctx, b, login, user)
	if err != nil {
		return "", err
	}
	switch right, err := s.tryPassword(ctx, limit, password, user.PasswordHash); {
	case err != nil:
		return "", err
	case !right:
		return "", wrongCredentials()
	case !user.SuspendedAt.IsZero():
		return "", school.Forbidden.Because(message.New("account.suspended"))
	}
	return s.enter(ctx, b, user.ID, func(ctx context.Context, tx *store.Tx) error { return unchanged(ctx, tx, user) })
}

// Register creates a student with a login of the server's making, and signs them in.
// The student exists only if enrol succeeds.
func (s *Service) Register(ctx context.Context, b Browser, name, password string, enrol func(context.Context, *store.Tx, User) error) (_ Token, err error) {
	user := User{ID: store.NewID[store.UserID](), Role: store.Student, CreatedAt: time.Now()}
	if user.Name, err = CheckName(name); err != nil {
		return "", err
	}
	if user.Login, err = s.FreeLogin(ctx, user.Name); err != nil {
		return "", err
	}
	if user.PasswordHash, err = s.hashChosen(ctx, user, password); err != nil {
		return "", err
	}
	return s.enter(ctx, b, user.ID, func(ctx context.Context, tx *store.Tx) error {
		if err := tx.AddUser(ctx, user); err != nil {
			return err
		}
		return enrol(ctx, tx, user)
	})
}

// enter makes a change and hands a browser over to a user, in one transaction. The token is
// always new, since someone else may have planted the old one.
func (s *Service) enter(ctx context.Context, b Browser, user store.UserID, first store.Change) (Token, error) {
	token, grant := NewToken(), Grant{User: user, Kind: store.BrowserSession, Label: b.Label, Lifetime: schoolDay}
	if b.Remember {
		grant.Lifetime = remembered
	}
	err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		if err := first(ctx, tx); err != nil {
			return err
		}
		if err := b.leave(ctx, tx, user); err != nil {
			return err
		}
		if err := b.becomeKnown(ctx, tx, user); err != nil {
			return err
		}
		return tx.AddSession(ctx, grant.session(token))
	})
	if err != nil {
		return "", err
	}
	return token, nil
}

// becomeKnown gives the browser its own count of a user's wrong passwords.
func (b Browser) becomeKnown(ctx context.Context, tx *store.Tx, user store.UserID) error {
	if b.Device == "" {
		return nil
	}
	return tx.RememberDevice(ctx, store.Device{User: user, TokenHash: b.Device.hash(), SignedInAt: time.Now()}, knownDevices)
}

// leave ends the browser's former session. A guest's work goes to their heir, if it is to be kept.
func (b Browser) leave(ctx context.Context, tx *store.Tx, heir store.UserID) error {
	former, err := tx.User(ctx, b.Identity.User.ID)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case err != nil:
		return err
	case former.Role != store.Guest:
		return tx.RevokeSession(ctx, former.ID, b.Identity.Session, time.Now())
	case b.KeepWork:
		if err := tx.MovePractice(ctx, former.ID, heir); err != nil {
			return err
		}
	}
	return tx.DeleteUser(ctx, former.ID)
}

// Sessions returns a user's browsers and API tokens, newest first.
func (s *Service) Sessions(ctx context.Context, user User) ([]store.Session, error) {
	return s.db.OpenSessions(ctx, user.ID, time.Now())
}

// RevokeOthers signs a user out of every browser but the one at hand. API tokens stay.
func (s *Service) RevokeOthers(ctx context.Context, who Identity) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		open, err := tx.OpenSessions(ctx, who.User.ID, time.Now())
		for _, session := range open {
			if session.ID != who.Session && session.Kind != store.APISession {
				err = cmp.Or(err, tx.RevokeSession(ctx, who.User.ID, session.ID, time.Now()))
			}
		}
		return err
	})
}

// IssueAPIToken returns a token that acts as the user for a time, or for ever if that is zero.
// One token cannot make another, which would outlive it.
func (s *Service) IssueAPIToken(ctx context.Context, who Identity, name string, lifetime time.Duration) (Token, error) {
	open, err := s.Sessions(ctx, who.User)
	if err != nil {
		return "", err
	}
	if !slices.ContainsFunc(open, func(s store.Session) bool { return s.ID == who.Session && s.Kind == store.BrowserSession }) {
		return "", school.Forbidden.Because(message.New("account.token-needs-browser"))
	}
	if name, err = CheckName(name); err != nil {
		return "", err
	}
	return s.Issue(ctx, Grant{User: who.User.ID, Kind: store.APISession, Label: name, Lifetime: lifetime})
}
