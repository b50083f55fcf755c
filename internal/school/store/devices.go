package store

import (
	"context"
	"time"
)

// A Device is a browser in which a user has signed in. Several users may share one.
type Device struct {
	User       UserID    `db:"user_id"`
	TokenHash  []byte    `db:"token_hash"`
	SignedInAt time.Time `db:"signed_in_at"` // the last time
}

var devices = tableOf[Device]("devices")

// Device returns the user's device with a token's hash.
func (r Reader) Device(ctx context.Context, user UserID, hash []byte) (Device, error) {
	return devices.one(ctx, r, `WHERE user_id = $1 AND token_hash = $2`, user, hash)
}

// RememberDevice stores a device, and forgets all of its user's but the latest few.
func (tx *Tx) RememberDevice(ctx context.Context, d Device, keep int) error {
	if err := devices.upsert(ctx, tx, `ON CONFLICT (user_id, token_hash) DO UPDATE SET signed_in_at = excluded.signed_in_at`, d); err != nil {
		return err
	}
	return tx.exec(ctx, `
		DELETE FROM devices WHERE user_id = $1 AND token_hash NOT IN (
			SELECT token_hash FROM devices WHERE user_id = $1 ORDER BY signed_in_at DESC LIMIT $2)`, d.User, keep)
}

// ForgetDevices removes all of a user's devices.
func (tx *Tx) ForgetDevices(ctx context.Context, user UserID) error {
	return tx.exec(ctx, `DELETE FROM devices WHERE user_id = $1`, user)
}
