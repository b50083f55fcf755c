package store

import (
	"context"
	"time"
)

// A Receipt says that a form has been taken. Only the form's sender can name it, or read its answer.
type Receipt struct {
	ID        []byte    `db:"id"`
	Answer    []byte    `db:"answer"` // empty while the form is being carried out
	ExpiresAt time.Time `db:"expires_at"`
}

var receipts = tableOf[Receipt]("receipts")

// Receipt returns one that has not expired.
func (r Reader) Receipt(ctx context.Context, id []byte, now time.Time) (Receipt, error) {
	return receipts.one(ctx, r, `WHERE id = $1 AND expires_at > $2`, id, now)
}

// ClaimReceipt stores one with no answer yet. Of several who try, all but one get [ErrConflict].
func (tx *Tx) ClaimReceipt(ctx context.Context, id []byte, now, until time.Time) error {
	return tx.change(ctx, ErrConflict, `
		INSERT INTO receipts (id, expires_at) VALUES ($1, $3)
		ON CONFLICT (id) DO UPDATE SET answer = NULL, expires_at = excluded.expires_at WHERE receipts.expires_at <= $2`, id, now, until)
}

// SetReceipt stores one with its answer.
func (tx *Tx) SetReceipt(ctx context.Context, r Receipt) error {
	return receipts.upsert(ctx, tx, `ON CONFLICT (id) DO UPDATE SET answer = excluded.answer, expires_at = excluded.expires_at`, r)
}

// DeleteReceipt removes one, unless it is gone already.
func (tx *Tx) DeleteReceipt(ctx context.Context, id []byte) error {
	return tx.exec(ctx, `DELETE FROM receipts WHERE id = $1`, id)
}

// SweepReceipts deletes those that have expired.
func (s *Store) SweepReceipts(ctx context.Context, now time.Time) error {
	return s.sweep(ctx, "receipts", `expires_at <= $1`, now)
}
