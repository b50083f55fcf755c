package lti

import (
	"context"
	"errors"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

// An invitation lets one platform register itself. Without one, anybody could have this server
// fetch an address, and become a teacher in it.
type invitation struct{ By store.UserID }

var invitations = ticketKind[invitation]{name: "invitation", life: 7 * 24 * time.Hour, gone: "lti.invitation-gone"}

// Invite returns a token with which one platform may register within a week.
func (a Administration) Invite(ctx context.Context) (string, error) {
	return invitations.issue(ctx, a.service.db, invitation{a.actor})
}

// CheckInvitation refuses a token that can no longer be used, as when its maker is no longer an administrator.
func (s *Service) CheckInvitation(ctx context.Context, token string) error {
	i, err := invitations.read(ctx, s.db.Reader, token)
	if err != nil {
		return err
	}
	maker, err := s.db.User(ctx, i.By)
	if err == nil && (maker.Role != store.Administrator || !maker.SuspendedAt.IsZero()) {
		err = store.ErrNotFound
	}
	return invitations.explain(err)
}

// An Application is a platform's wish to register, as its administrator's browser brings it.
type Application struct{ Invitation, ConfigurationURL, Token string }

// Register carries out Dynamic Registration. The invitation is spent only if that succeeds.
func (s *Service) Register(ctx context.Context, tool protocol.Tool, a Application) (store.Platform, error) {
	if err := s.CheckInvitation(ctx, a.Invitation); err != nil {
		return store.Platform{}, err
	}
	registration, err := s.client.Register(ctx, tool, a.ConfigurationURL, a.Token)
	if err != nil {
		return store.Platform{}, refusal(school.Invalid, err)
	}
	p := store.Platform{
		ID: store.NewID[store.PlatformID](), Name: hostOf(a.ConfigurationURL),
		Registration: store.Registration(registration), CreatedAt: time.Now(),
	}
	err = s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		if err := invitations.spend(ctx, tx, a.Invitation); err != nil {
			return err
		}
		return tx.SetPlatform(ctx, p)
	})
	if errors.Is(err, store.ErrConflict) {
		err = school.Conflict.Because(message.New("lti.registered-already"))
	}
	return p, err
}
