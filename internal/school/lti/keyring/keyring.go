// Package keyring keeps the keys with which this server signs for platforms.
//
// They live in the store, so replicas share them, and the first is made when it is first
// wanted. A new key is published before it signs, an old one for a while after it has
// stopped, and no two have the same ID.
package keyring

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"errors"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/steptrace/steptrace/internal/school/store"
)

const (
	// Notice is how long platforms have to learn of a new key before it signs.
	Notice = 24 * time.Hour
	// grace is how long an old key is published once it has stopped.
	grace = 7 * 24 * time.Hour
)

// A Ring is the keys of a store. Goroutines may share it.
type Ring struct {
	db     *store.Store
	now    func() time.Time
	making sync.Mutex // so that a crowd of first requests makes one key
}

// New returns the keys of a store.
func New(db *store.Store) *Ring { return &Ring{db: db, now: time.Now} }

// A Key is a public key that platforms should trust.
type Key struct {
	jose.JSONWebKey
	SignsFrom time.Time
	Signs     bool // it is the one in use
}

// Published returns the public keys, newest first.
func (r *Ring) Published(ctx context.Context) ([]Key, error) {
	rows, signing, err := r.live(ctx)
	if err != nil {
		return nil, err
	}
	keys := make([]Key, len(rows))
	for i, row := range rows {
		public, err := x509.ParsePKCS1PublicKey(row.Public)
		if err != nil {
			return nil, err
		}
		keys[i] = Key{JSONWebKey: webKey(row.ID, public), SignsFrom: row.SignsFrom, Signs: i == signing}
	}
	return keys, nil
}

// Signing returns the private key in use.
func (r *Ring) Signing(ctx context.Context) (jose.JSONWebKey, error) {
	rows, signing, err := r.live(ctx)
	if err != nil {
		return jose.JSONWebKey{}, err
	}
	private, err := x509.ParsePKCS1PrivateKey(rows[signing].Private)
	return webKey(rows[signing].ID, private), err
}

func webKey[K *rsa.PublicKey | *rsa.PrivateKey](id string, key K) jose.JSONWebKey {
	return jose.JSONWebKey{Key: key, KeyID: id, Algorithm: string(jose.RS256), Use: "sig"}
}

// Rotate publishes a new key, which takes over after [Notice]. It does nothing if one is waiting to.
func (r *Ring) Rotate(ctx context.Context) error {
	rows, signing, err := r.live(ctx)
	if err != nil || signing > 0 {
		return err
	}
	return r.add(ctx, rows[0].Number+1, r.now().Add(Notice), rows[len(rows)-1].Number)
}

// Replace withdraws every key, as when one has leaked, and signs with a new one at once.
func (r *Ring) Replace(ctx context.Context) error {
	rows, _, err := r.live(ctx)
	if err != nil {
		return err
	}
	next := rows[0].Number + 1
	return r.add(ctx, next, r.now(), next)
}

// live returns the published keys, of which there is at least one, and the place of the one in use.
func (r *Ring) live(ctx context.Context) (rows []store.SigningKey, signing int, err error) {
	if rows, err = r.db.SigningKeys(ctx); err == nil && len(rows) == 0 {
		rows, err = r.begin(ctx)
	}
	if err != nil {
		return nil, 0, err
	}
	now := r.now()
	for signing < len(rows)-1 && rows[signing].SignsFrom.After(now) {
		signing++
	}
	last := signing
	for last < len(rows)-1 && now.Sub(rows[last].SignsFrom) < grace {
		last++
	}
	return rows[:last+1], signing, nil
}

func (r *Ring) begin(ctx context.Context) ([]store.SigningKey, error) {
	r.making.Lock()
	defer r.making.Unlock()
	if rows, err := r.db.SigningKeys(ctx); err != nil || len(rows) > 0 {
		return rows, err
	}
	if err := r.add(ctx, 1, r.now(), 1); err != nil && !errors.Is(err, store.ErrConflict) { // another replica's will do
		return nil, err
	}
	return r.db.SigningKeys(ctx)
}

// add makes a key, and removes those before the oldest to be kept.
func (r *Ring) add(ctx context.Context, number int, signsFrom time.Time, oldest int) error {
	const bits = 2048
	private, err := rsa.GenerateKey(rand.Reader, bits)
	if err != nil {
		return err
	}
	key := store.SigningKey{
		Number: number, ID: store.NewID[string](), SignsFrom: signsFrom,
		Private: x509.MarshalPKCS1PrivateKey(private), Public: x509.MarshalPKCS1PublicKey(&private.PublicKey),
	}
	return r.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		if err := tx.AddSigningKey(ctx, key); err != nil {
			return err
		}
		return tx.DeleteSigningKeys(ctx, oldest)
	})
}
