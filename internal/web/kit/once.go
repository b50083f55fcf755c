package kit

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha512"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// FormKey is the field in which every form carries a secret that is new with each page.
//
// A form that comes again with the same key and the same content, by a double click or a reload,
// is not carried out again: it gets the answer that the first got, and waits for it if need be.
// A refusal is not kept, so that can be tried again. The answer may hold a password or a session,
// and is stored sealed with a hash of the form, which only its sender has.
const FormKey = "form_key"

// receiptLife is how long a tab may be left open and still be reloaded safely.
const receiptLife = 7 * 24 * time.Hour

// once calls a route's handler, unless it has handled this very form.
func (rt *Router) once(w http.ResponseWriter, r *http.Request, route Route) error {
	if r.PostForm.Get(FormKey) == "" || route.Pure || route.CrossSite {
		return route.Handle(w, r)
	}
	id, seal, err := fingerprint(r, route)
	if err != nil {
		return err
	}
	deadline, _ := r.Context().Deadline()
	switch sealed, err := rt.claim(r.Context(), id, deadline); {
	case err != nil:
		return err
	case sealed != nil:
		return replay(w, seal, sealed)
	}

	// The second click makes a browser hang up on the first, which must not stop halfway.
	lasting := context.WithoutCancel(r.Context())
	ctx, cancel := context.WithDeadline(lasting, deadline)
	defer cancel()
	a := &receipt{Status: http.StatusOK, Headers: w.Header().Clone()}
	err = route.Handle(a, r.WithContext(ctx))
	if unsettled := rt.settle(lasting, id, seal, a, err == nil && a.Status < http.StatusBadRequest); unsettled != nil {
		Report(ctx, unsettled) // what was done is done, and its sender must know
	}
	if err == nil {
		a.send(w)
	}
	return err
}

// fingerprint returns the name of a form's receipt, and the cipher that seals it. A form that
// anyone may send does not depend on its user, since it may be the one that signs them in.
func fingerprint(r *http.Request, route Route) (id []byte, seal cipher.AEAD, err error) {
	var user store.UserID
	if route.Access != Anyone {
		user = User(r.Context()).ID
	}
	hash := sha512.New()
	fmt.Fprintf(hash, "%q %q %q", user, r.URL.RequestURI(), r.PostForm.Encode())
	if form := r.MultipartForm; form != nil {
		for _, field := range slices.Sorted(maps.Keys(form.File)) {
			for _, header := range form.File[field] {
				file, err := header.Open()
				if err != nil {
					return nil, nil, err
				}
				fmt.Fprintf(hash, " %q %q %d ", field, header.Filename, header.Size)
				_, err = io.Copy(hash, file)
				if err := errors.Join(err, file.Close()); err != nil {
					return nil, nil, err
				}
			}
		}
	}
	sum := hash.Sum(nil)
	block, err := aes.NewCipher(sum[32:])
	if err != nil {
		return nil, nil, err
	}
	seal, err = cipher.NewGCMWithRandomNonce(block)
	return sum[:32], seal, err
}

// claim returns the sealed answer to a form, or nil if it is the caller's to carry out by a deadline.
func (rt *Router) claim(ctx context.Context, id []byte, deadline time.Time) ([]byte, error) {
	const pause = 50 * time.Millisecond
	for {
		held, err := rt.config.Store.Receipt(ctx, id, time.Now())
		if errors.Is(err, store.ErrNotFound) {
			err = rt.config.Store.Write(context.WithoutCancel(ctx), func(ctx context.Context, tx *store.Tx) error {
				return tx.ClaimReceipt(ctx, id, time.Now(), deadline)
			})
			if !errors.Is(err, store.ErrConflict) {
				return nil, err
			}
		} else if err != nil || len(held.Answer) > 0 {
			return held.Answer, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(pause):
		}
	}
}

// A receipt is the answer to a form. A handler writes it as it would any other.
type receipt struct {
	Status  int
	Headers http.Header
	Body    []byte
}

func (a *receipt) Header() http.Header    { return a.Headers }
func (a *receipt) WriteHeader(status int) { a.Status = status }

func (a *receipt) Write(p []byte) (int, error) {
	a.Body = append(a.Body, p...)
	return len(p), nil
}

// settle keeps the answer to a form that was carried out, and frees any other to be sent again.
func (rt *Router) settle(ctx context.Context, id []byte, seal cipher.AEAD, a *receipt, done bool) error {
	ctx, cancel := context.WithTimeout(ctx, DefaultTimeout)
	defer cancel()
	change := func(ctx context.Context, tx *store.Tx) error { return tx.DeleteReceipt(ctx, id) }
	if done {
		text, err := json.Marshal(a)
		if err != nil {
			return err
		}
		kept := store.Receipt{ID: id, Answer: seal.Seal(nil, nil, text, nil), ExpiresAt: time.Now().Add(receiptLife)}
		change = func(ctx context.Context, tx *store.Tx) error { return tx.SetReceipt(ctx, kept) }
	}
	return rt.config.Store.Write(ctx, change)
}

func replay(w http.ResponseWriter, seal cipher.AEAD, sealed []byte) error {
	text, err := seal.Open(nil, nil, sealed, nil)
	if err != nil {
		return err
	}
	var a receipt
	if err := json.Unmarshal(text, &a); err != nil {
		return err
	}
	a.send(w)
	return nil
}

func (a *receipt) send(w http.ResponseWriter) {
	maps.Copy(w.Header(), a.Headers)
	w.WriteHeader(a.Status)
	_, _ = w.Write(a.Body) // it fails only if the client has left
}
