package store

import (
	"context"
	"time"
)

// A SessionID names a session in public, as its token must not.
type SessionID string

// A SessionKind says who holds a session's token.
type SessionKind string

// The kinds of session.
const (
	BrowserSession SessionKind = "browser"
	APISession     SessionKind = "api"
)

// A Session lets whoever holds a token act as a user. Only the token's hash is kept.
type Session struct {
	ID        SessionID   `db:"id"`
	TokenHash []byte      `db:"token_hash"`
	User      UserID      `db:"user_id"`
	Kind      SessionKind `db:"kind"`
	Label     string      `db:"label"`
	CreatedAt time.Time   `db:"created_at"`
	ExpiresAt time.Time   `db:"expires_at"` // zero for never
	RevokedAt time.Time   `db:"revoked_at"`
}

var sessions = tableOf[Session]("sessions")

// A Bearer is the user of a session, with what says whether the session has ended.
type Bearer struct {
	User
	Session   SessionID `db:"session_id"`
	ExpiresAt time.Time `db:"expires_at"`
	RevokedAt time.Time `db:"revoked_at"`
}

var bearers = tableOf[Bearer](`users JOIN (
	SELECT id AS session_id, user_id, token_hash, expires_at, revoked_at FROM sessions
) AS held ON held.user_id = users.id`)

// Bearer returns who holds the token with a hash, even if its session has ended.
func (r Reader) Bearer(ctx context.Context, hash []byte) (Bearer, error) {
	return bearers.one(ctx, r, `WHERE token_hash = $1`, hash)
}

// AddSession stores a session. A token that is taken gives [ErrConflict].
func (tx *Tx) AddSession(ctx context.Context, s Session) error { return sessions.insert(ctx, tx, s) }

// RevokeSession ends one of a user's sessions.
func (tx *Tx) RevokeSession(ctx context.Context, user UserID, id SessionID, at time.Time) error {
	return tx.change(ctx, ErrNotFound, `UPDATE sessions SET revoked_at = COALESCE(revoked_at, $3) WHERE user_id = $1 AND id = $2`, user, id, at)
}

// RevokeSessions ends all of a user's sessions.
func (tx *Tx) RevokeSessions(ctx context.Context, user UserID, at time.Time) error {
	return tx.exec(ctx, `UPDATE sessions SET revoked_at = $2 WHERE user_id = $1 AND revoked_at IS NULL`, user, at)
}

// OpenSessions returns those of a user's sessions that have not ended, newest first.
func (r Reader) OpenSessions(ctx context.Context, user UserID, now time.Time) ([]Session, error) {
	return sessions.all(ctx, r, `WHERE user_id = $1 AND revoked_at IS NULL AND (expires_at IS NULL OR expires_at > $2) ORDER BY created_at DESC, id`, user, now)
}

// RevokeOtherSessions ends all of a user's sessions but one.
func (tx *Tx) RevokeOtherSessions(ctx context.Context, user UserID, keep SessionID, at time.Time) error {
	return tx.exec(ctx, `UPDATE sessions SET revoked_at = $3 WHERE user_id = $1 AND id <> $2 AND revoked_at IS NULL`, user, keep, at)
}
