// Package lti lets learning platforms such as Moodle use the tutor, by LTI 1.3.
//
// An administrator registers a platform. Its launches then make what they need: a user for
// each person, a class for each course and an assignment for each link. Every name that a
// platform gives holds within its own registration only, so no platform can reach another's
// people, nor any account made here. A launch opens a session for one class.
//
// Nothing is kept in memory between requests, so any replica may answer any of them.
// An error that is the caller's to mend is a [school.Refusal].
package lti

import (
	"context"
	"errors"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/lti/keyring"
	"github.com/steptrace/steptrace/internal/school/lti/outbox"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Config is what a service is made of.
type Config struct {
	Store    *store.Store
	Accounts *account.Service
	Classes  *class.Service
	Library  *library.Service
	// AllowPrivate lets platforms be at private addresses, and speak plain HTTP.
	AllowPrivate bool
}

// A Service carries out the use cases. Goroutines may share it.
type Service struct {
	Keys   *keyring.Ring
	Outbox *outbox.Outbox

	db       *store.Store
	accounts *account.Service
	classes  *class.Service
	library  *library.Service
	client   *protocol.Client
}

// New returns a service. It calls no platform until it is asked to.
func New(c Config) *Service {
	keys := keyring.New(c.Store)
	client := protocol.NewClient(keys.Signing, c.AllowPrivate)
	return &Service{
		Keys: keys, Outbox: outbox.New(c.Store, client, outbox.Timing{}),
		db: c.Store, accounts: c.Accounts, classes: c.Classes, library: c.Library, client: client,
	}
}

// Sweep removes the logins, pickers and invitations that have expired.
func (s *Service) Sweep(ctx context.Context) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.SweepTickets(ctx, time.Now()) })
}

// refusal turns what the protocol has put into words into a refusal. Any other error stays as it is.
func refusal(reason school.Reason, err error) error {
	if why, ok := errors.AsType[interface {
		error
		message.Phrase
	}](err); ok {
		return reason.Because(why)
	}
	return err
}

// writeRacing makes a change that first looks for what it would add, as a whole class's first
// launches do at once. One that loses the race is tried again, and finds the winner's rows.
func (s *Service) writeRacing(ctx context.Context, change store.Change) (err error) {
	const tries = 4
	for range tries {
		if err = s.db.Write(ctx, change); !errors.Is(err, store.ErrConflict) {
			break
		}
	}
	return err
}
