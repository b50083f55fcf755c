// Package school holds what its use cases share: the way they say no, and how they tidy what is typed.
//
// An error of a use case is a [Refusal], which is the caller's to mend and is worded for
// them, or else a fault of the server or its database, which is not.
package school

import (
	"errors"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Reason is a kind of refusal, and is the refusal's target for [errors.Is].
type Reason string

// The reasons.
const (
	Invalid         Reason = "invalid"         // the request makes no sense
	Unauthenticated Reason = "unauthenticated" // the caller must say who they are
	Forbidden       Reason = "forbidden"       // their role or the rules do not allow it
	NotFound        Reason = "not-found"       // there is no such thing, or it is someone else's
	Conflict        Reason = "conflict"        // things are no longer as the caller thinks
	TooLarge        Reason = "too-large"
	TooFrequent     Reason = "too-frequent"
)

func (r Reason) Error() string { return string(r) }

// Because returns a refusal for this reason.
func (r Reason) Because(why message.Phrase) error { return &Refusal{Reason: r, Why: why} }

// A Refusal is a request that was turned down, and changed nothing.
type Refusal struct {
	Reason Reason
	Why    message.Phrase
}

// In words the refusal.
func (r *Refusal) In(lang message.Language) string { return r.Why.In(lang) }

func (r *Refusal) Error() string { return r.In(message.English) }
func (r *Refusal) Unwrap() error { return r.Reason }

// IsAbsent reports whether an error says that a thing does not exist, or is someone else's.
// A use case words both alike, so that its refusal does not tell which.
func IsAbsent(err error) bool { return errors.Is(err, store.ErrNotFound) || errors.Is(err, NotFound) }
