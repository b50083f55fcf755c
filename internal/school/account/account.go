// Package account says who is asking: it keeps users, their passwords and their sessions.
//
// A token is a secret that only its holder has; the store keeps its hash. A browser is
// given one on its first visit, and nothing is stored until it writes something: the
// token then becomes a guest's. So first writes that race each other find the same guest.
//
// There is no default password. Teachers and administrators come by one-time links, and
// students by a class. Nothing that a visitor can do shows whether a login exists.
package account

import (
	"context"
	"errors"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// A User is someone whom the server knows. The zero User is a visitor who has written nothing.
type User = store.User

// An Identity is a user and the session that they came by.
type Identity struct {
	User    User
	Session store.SessionID
}

// The reasons why a token names nobody.
var (
	ErrUnknownToken = errors.New("the token belongs to no session")
	ErrSessionEnded = errors.New("the session has expired or was revoked")
)

// GuestLifetime is how long a guest keeps their work: the longest that browsers keep a cookie.
const GuestLifetime = 400 * 24 * time.Hour

// A Service keeps accounts in a store.
type Service struct {
	db     *store.Store
	hasher hasher
}

// New returns the accounts of a store.
func New(db *store.Store) *Service { return &Service{db: db, hasher: newHasher()} }

// Identify returns whom a token stands for.
func (s *Service) Identify(ctx context.Context, token Token) (Identity, error) {
	bearer, err := s.db.Bearer(ctx, token.hash())
	switch {
	case errors.Is(err, store.ErrNotFound):
		return Identity{}, ErrUnknownToken
	case err != nil:
		return Identity{}, err
	case !bearer.RevokedAt.IsZero(), !bearer.SuspendedAt.IsZero(), !bearer.ExpiresAt.IsZero() && time.Now().After(bearer.ExpiresAt):
		return Identity{}, ErrSessionEnded
	}
	return Identity{User: bearer.User, Session: bearer.Session}, nil
}

// Admit makes a guest for a token that belongs to nobody yet, and otherwise identifies it.
// Someone else may have planted such a token, so a guest who signs in must be issued a new one.
func (s *Service) Admit(ctx context.Context, token Token, kind store.SessionKind) (Identity, error) {
	guest := User{ID: store.NewID[store.UserID](), Role: store.Guest, CreatedAt: time.Now()}
	session := Grant{User: guest.ID, Kind: kind, Lifetime: GuestLifetime}.session(token)
	err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		if err := tx.AddUser(ctx, guest); err != nil {
			return err
		}
		return tx.AddSession(ctx, session)
	})
	if err != nil && !errors.Is(err, store.ErrConflict) {
		return Identity{}, err
	}
	return s.Identify(ctx, token)
}

// A Grant describes a session to be opened.
type Grant struct {
	User     store.UserID
	Kind     store.SessionKind
	Label    string        // by which its owner will know it
	Lifetime time.Duration // zero for no end
}

func (g Grant) session(token Token) store.Session {
	s := store.Session{
		ID: store.NewID[store.SessionID](), TokenHash: token.hash(),
		User: g.User, Kind: g.Kind, Label: g.Label, CreatedAt: time.Now(),
	}
	if g.Lifetime != 0 {
		s.ExpiresAt = s.CreatedAt.Add(g.Lifetime)
	}
	return s
}

// Issue opens a session and returns its token, which cannot be had again.
func (s *Service) Issue(ctx context.Context, g Grant) (Token, error) {
	token := NewToken()
	err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.AddSession(ctx, g.session(token)) })
	if err != nil {
		return "", err
	}
	return token, nil
}

// Revoke ends one of a user's sessions, on every replica at once.
func (s *Service) Revoke(ctx context.Context, user store.UserID, id store.SessionID) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.RevokeSession(ctx, user, id, time.Now()) })
}
