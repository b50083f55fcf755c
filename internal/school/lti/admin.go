package lti

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

// An Administration is what only an administrator may do.
type Administration struct {
	service *Service
	actor   store.UserID
}

// Administer refuses anyone but an administrator.
func (s *Service) Administer(actor account.User) (Administration, error) {
	if actor.Role != store.Administrator {
		return Administration{}, school.Forbidden.Because(message.New("server.forbidden"))
	}
	return Administration{s, actor.ID}, nil
}

// A Listing is a platform with the courses that have come from it.
type Listing struct {
	store.Platform
	Courses []store.Course
}

// Platforms lists them all, oldest first.
func (a Administration) Platforms(ctx context.Context) ([]Listing, error) {
	platforms, err := a.service.db.Platforms(ctx)
	listings := make([]Listing, len(platforms))
	for i, p := range platforms {
		if listings[i], err = a.listing(ctx, p); err != nil {
			break
		}
	}
	return listings, err
}

// Platform returns one.
func (a Administration) Platform(ctx context.Context, id store.PlatformID) (Listing, error) {
	p, err := a.service.db.Platform(ctx, id)
	if err != nil {
		return Listing{}, err
	}
	return a.listing(ctx, p)
}

func (a Administration) listing(ctx context.Context, p store.Platform) (Listing, error) {
	courses, err := a.service.db.Courses(ctx, p.ID)
	return Listing{p, courses}, err
}

// Faults says what is wrong with a registration, by the names that LTI gives its fields.
type Faults map[string]message.Phrase

// Save stores a platform, which is new if it has no ID, unless it has faults.
func (a Administration) Save(ctx context.Context, p store.Platform) (Faults, error) {
	for _, field := range []*string{&p.Issuer, &p.ClientID, &p.AuthURL, &p.TokenURL, &p.KeysURL, &p.Audience} {
		*field = school.Tidy(*field)
	}
	p.Name = cmp.Or(nameFrom(p.Name), hostOf(p.Issuer))
	p.Deployments = strings.Fields(strings.ReplaceAll(school.Tidy(strings.Join(p.Deployments, " ")), ",", " "))
	if faults := a.service.check(p.Registration); len(faults) > 0 {
		return faults, nil
	}
	if p.ID == "" {
		p.ID, p.CreatedAt = store.NewID[store.PlatformID](), time.Now()
	} else if old, err := a.service.db.Platform(ctx, p.ID); err == nil {
		p.CreatedAt = old.CreatedAt
	} else {
		return nil, err
	}
	err := a.service.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.SetPlatform(ctx, p) })
	if errors.Is(err, store.ErrConflict) {
		return Faults{"client_id": message.New("lti.registered-already")}, nil
	}
	return nil, err
}

func (s *Service) check(r store.Registration) Faults {
	faults := Faults{}
	if protocol.Origin(r.Issuer) == "" { // it is only a name, and is never called
		faults["issuer"] = message.New("lti.not-a-url")
	}
	if r.ClientID == "" {
		faults["client_id"] = message.New("lti.no-client")
	}
	for field, address := range map[string]string{"authorization_endpoint": r.AuthURL, "token_endpoint": r.TokenURL, "jwks_uri": r.KeysURL} {
		if why := s.client.CheckURL(address); why != nil {
			faults[field] = why
		}
	}
	return faults
}

func hostOf(address string) string {
	if u, err := url.Parse(address); err == nil {
		return u.Host
	}
	return ""
}

// SeenDeployments returns those that the platform's courses came by.
func (l Listing) SeenDeployments() []string {
	var seen []string
	for _, c := range l.Courses {
		seen = append(seen, c.Deployment)
	}
	slices.Sort(seen)
	return slices.Compact(seen)
}

// Remove ends a platform's launches, sessions and grades. The classes and the work in them stay.
func (a Administration) Remove(ctx context.Context, id store.PlatformID) error {
	return a.service.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.DeletePlatform(ctx, id) })
}

// RotateKey announces a new key or, at once, replaces all the old ones with it.
func (a Administration) RotateKey(ctx context.Context, atOnce bool) error {
	if atOnce {
		return a.service.Keys.Replace(ctx)
	}
	return a.service.Keys.Rotate(ctx)
}
