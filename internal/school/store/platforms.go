package store

import (
	"context"
	"time"
)

// A PlatformID names a platform.
type PlatformID string

// A Platform is one registration of this server in a learning platform, by LTI.
type Platform struct {
	ID   PlatformID `db:"id"`
	Name string     `db:"name"`
	Registration
	CreatedAt time.Time `db:"created_at"`
}

// A Registration is how to know a platform and where to call it.
type Registration struct {
	Issuer      string   `db:"issuer"`
	ClientID    string   `db:"client_id"`
	AuthURL     string   `db:"auth_url"`
	TokenURL    string   `db:"token_url"`
	KeysURL     string   `db:"keys_url"`
	Audience    string   `db:"audience"`
	Deployments []string `db:"deployments,json"`
}

// A SigningKey is one with which this server signs for platforms.
type SigningKey struct {
	Number    int       `db:"number"` // from 1, in the order of their making
	ID        string    `db:"id"`
	Private   []byte    `db:"private_key"` // PKCS #1
	Public    []byte    `db:"public_key"`
	SignsFrom time.Time `db:"signs_from"`
}

// A Ticket is what a short-lived token stands for. Only the token's hash is kept.
type Ticket struct {
	TokenHash []byte    `db:"token_hash"`
	Content   string    `db:"content"`
	ExpiresAt time.Time `db:"expires_at"`
}

var (
	platforms   = tableOf[Platform]("lti_platforms")
	signingKeys = tableOf[SigningKey]("lti_keys")
	tickets     = tableOf[Ticket]("lti_tickets")
)

// Platform returns a platform.
func (r Reader) Platform(ctx context.Context, id PlatformID) (Platform, error) {
	return platforms.one(ctx, r, `WHERE id = $1`, id)
}

// Platforms returns them all, oldest first.
func (r Reader) Platforms(ctx context.Context) ([]Platform, error) {
	return platforms.all(ctx, r, `ORDER BY created_at, id`)
}

// PlatformsByIssuer returns those with an issuer, and with a client ID unless that is empty.
func (r Reader) PlatformsByIssuer(ctx context.Context, issuer, clientID string) ([]Platform, error) {
	return platforms.all(ctx, r, `WHERE issuer = $1 AND $2 IN (client_id, '')`, issuer, clientID)
}

// SetPlatform stores a platform, new or changed. An issuer and client ID that another has give [ErrConflict].
func (tx *Tx) SetPlatform(ctx context.Context, p Platform) error {
	return platforms.upsert(ctx, tx, `ON CONFLICT (id) DO UPDATE
		SET name = excluded.name, issuer = excluded.issuer, client_id = excluded.client_id, auth_url = excluded.auth_url,
			token_url = excluded.token_url, keys_url = excluded.keys_url, audience = excluded.audience, deployments = excluded.deployments`, p)
}

// DeletePlatform removes a platform and ends its users' sessions. Their classes and work stay.
func (tx *Tx) DeletePlatform(ctx context.Context, id PlatformID) error {
	if err := tx.exec(ctx, `DELETE FROM sessions WHERE user_id IN (SELECT u.user_id FROM lti_users u WHERE u.platform_id = $1)`, id); err != nil {
		return err
	}
	return tx.change(ctx, ErrNotFound, `DELETE FROM lti_platforms WHERE id = $1`, id)
}

// SigningKeys returns them all, newest first.
func (r Reader) SigningKeys(ctx context.Context) ([]SigningKey, error) {
	return signingKeys.all(ctx, r, `ORDER BY number DESC`)
}

// AddSigningKey stores a key. A number that is taken gives [ErrConflict].
func (tx *Tx) AddSigningKey(ctx context.Context, k SigningKey) error {
	return signingKeys.insert(ctx, tx, k)
}

// DeleteSigningKeys removes those with lower numbers than the given one.
func (tx *Tx) DeleteSigningKeys(ctx context.Context, below int) error {
	return tx.exec(ctx, `DELETE FROM lti_keys WHERE number < $1`, below)
}

// Ticket returns one that has not expired.
func (r Reader) Ticket(ctx context.Context, hash []byte, now time.Time) (Ticket, error) {
	return tickets.one(ctx, r, `WHERE token_hash = $1 AND expires_at > $2`, hash, now)
}

// AddTicket stores a ticket.
func (tx *Tx) AddTicket(ctx context.Context, t Ticket) error { return tickets.insert(ctx, tx, t) }

// SpendTicket removes a ticket. Of several who try, all but one get [ErrNotFound].
func (tx *Tx) SpendTicket(ctx context.Context, hash []byte) error {
	return tx.change(ctx, ErrNotFound, `DELETE FROM lti_tickets WHERE token_hash = $1`, hash)
}

// SweepTickets removes those that have expired.
func (tx *Tx) SweepTickets(ctx context.Context, now time.Time) error {
	return tx.exec(ctx, `DELETE FROM lti_tickets WHERE expires_at <= $1`, now)
}
