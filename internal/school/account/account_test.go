package account

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestRacingFirstWritesFindOneGuest(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		s, token := New(db), NewToken()
		if _, err := s.Identify(t.Context(), token); !errors.Is(err, ErrUnknownToken) {
			t.Fatalf("before any write: %v", err)
		}
		found := make([]Identity, 8)
		var requests sync.WaitGroup
		for i := range found {
			requests.Go(func() { found[i], _ = s.Admit(t.Context(), token, store.BrowserSession) })
		}
		requests.Wait()
		for _, who := range found {
			if who != found[0] || who.User.Role != store.Guest {
				t.Errorf("got %+v and %+v", found[0], who)
			}
		}
	})
}

func TestSessionsEnd(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		ctx, s, first := t.Context(), New(db), NewToken()
		must := func(err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
		}
		expect := func(what string, token Token, want error) {
			t.Helper()
			if _, err := s.Identify(ctx, token); !errors.Is(err, want) {
				t.Errorf("%s: got %v, want %v", what, err, want)
			}
		}
		who, err := s.Admit(ctx, first, store.BrowserSession)
		must(err)
		lasting, err := s.Issue(ctx, Grant{User: who.User.ID, Kind: store.APISession})
		must(err)
		expired, err := s.Issue(ctx, Grant{User: who.User.ID, Kind: store.APISession, Lifetime: -time.Second})
		must(err)
		expect("expired", expired, ErrSessionEnded)

		if err := s.Revoke(ctx, "a stranger", who.Session); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("revoking another's session: %v", err)
		}
		expect("not revoked", first, nil)
		must(s.Revoke(ctx, who.User.ID, who.Session))
		expect("revoked", first, ErrSessionEnded)
		expect("another of the user's", lasting, nil)
		if _, err := s.Admit(ctx, first, store.BrowserSession); !errors.Is(err, ErrSessionEnded) {
			t.Errorf("admitting a revoked token: %v", err)
		}
	})
}
