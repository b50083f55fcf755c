package store

import (
	"context"
	"time"
)

// An InvitationID names an invitation in public, as its token must not.
type InvitationID string

// A Purpose says what an invitation lets its holder do.
type Purpose string

// The purposes.
const (
	FirstAccount Purpose = "first-account" // become the administrator of a server that has none
	NewAccount   Purpose = "new-account"
	NewPassword  Purpose = "new-password"
)

// An Invitation is a link that works once. Only its token's hash is kept.
type Invitation struct {
	ID        InvitationID `db:"id"`
	TokenHash []byte       `db:"token_hash"`
	Purpose   Purpose      `db:"purpose"`
	Role      Role         `db:"role"`
	Name      string       `db:"name"`
	User      UserID       `db:"user_id,null"` // whose password it sets
	CreatedAt time.Time    `db:"created_at"`
	ExpiresAt time.Time    `db:"expires_at"`
}

var invitations = tableOf[Invitation]("invitations")

// InvitationByToken returns the invitation with a token's hash, unless it has expired.
func (r Reader) InvitationByToken(ctx context.Context, hash []byte, now time.Time) (Invitation, error) {
	return invitations.one(ctx, r, `WHERE token_hash = $1 AND expires_at > $2`, hash, now)
}

// Invitations returns the invitations for a purpose that still work, newest first.
func (r Reader) Invitations(ctx context.Context, purpose Purpose, now time.Time) ([]Invitation, error) {
	return invitations.all(ctx, r, `WHERE purpose = $1 AND expires_at > $2 ORDER BY created_at DESC, id`, purpose, now)
}

// AddInvitation stores an invitation.
func (tx *Tx) AddInvitation(ctx context.Context, i Invitation) error {
	return invitations.insert(ctx, tx, i)
}

// DeleteInvitation removes an invitation. Of two transactions that try, one gets [ErrNotFound].
func (tx *Tx) DeleteInvitation(ctx context.Context, id InvitationID) error {
	return tx.change(ctx, ErrNotFound, `DELETE FROM invitations WHERE id = $1`, id)
}

// DeleteInvitations is [Tx.DeleteInvitation] for all that have a purpose.
func (tx *Tx) DeleteInvitations(ctx context.Context, purpose Purpose) error {
	return tx.change(ctx, ErrNotFound, `DELETE FROM invitations WHERE purpose = $1`, purpose)
}

// DeleteInvitationsOf removes any links that set a user's password.
func (tx *Tx) DeleteInvitationsOf(ctx context.Context, user UserID) error {
	return tx.exec(ctx, `DELETE FROM invitations WHERE user_id = $1`, user)
}
