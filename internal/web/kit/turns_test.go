package kit

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		all, start := &turns{users: newLines(1), visitors: newLines(1), addresses: newLines(2)}, time.Now()
		var requests sync.WaitGroup
		for _, c := range []struct {
			user          store.UserID
			route         string
			takes, begins time.Duration
		}{
			{"ann", "edit", time.Second, 0},
			{"ann", "page", ordinary, 2*time.Second - ordinary}, // after her edit and its rest
			{"ann", "page", ordinary, 2 * time.Second},
			{"bob", "edit", ordinary, 0},
			{"", "check", time.Second, 0},
			{"", "check", ordinary, 2*time.Second - ordinary},
			{"", "page", ordinary, 0},
			{"", "preview", ordinary, ordinary}, // the address has two at a time
		} {
			requests.Go(func() {
				end, err := all.take(t.Context(), Route{Pattern: c.route}, &visit{address: "school", identity: account.Identity{User: store.User{ID: c.user}}})
				if err != nil {
					t.Error(err)
					return
				}
				if began := time.Since(start); began != c.begins {
					t.Errorf("%+v began after %v", c, began)
				}
				time.Sleep(c.takes)
				end()
				end()
			})
			synctest.Wait()
		}
		requests.Wait()
		if n := len(all.users.bySource) + len(all.visitors.bySource) + len(all.addresses.bySource); n > 0 {
			t.Errorf("%d lines are left", n)
		}
	})
}

func TestVisitorsCannotUseUpAMembersRate(t *testing.T) {
	t.Parallel()
	s := newSite(t, Limits{Address: Rate{Burst: 1}})
	err := s.db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
		return tx.AddUser(ctx, store.User{ID: "ann", Role: store.Student, CreatedAt: time.Now()})
	})
	token, unissued := account.New(s.db).Issue(t.Context(), account.Grant{User: "ann", Kind: store.APISession})
	if err := errors.Join(err, unissued); err != nil {
		t.Fatal(err)
	}
	s.ask("GET /page")
	if visitor, member := s.ask("POST /write").Code, s.ask("GET /page", "Authorization: Bearer "+string(token)).Code; visitor != 429 || member != 200 {
		t.Errorf("a visitor got %d, and a member %d", visitor, member)
	}
}

func TestAFormOutlastsItsConnectionAndARefusalIsNotKept(t *testing.T) {
	t.Parallel()
	db, calls := storetest.Open(t), 0
	ctx, hangUp := context.WithCancel(t.Context())
	router, err := NewRouter(Config{Accounts: account.New(db), Store: db, Log: slog.New(slog.DiscardHandler)}, []Route{{
		Pattern: "POST /make", Access: Anyone, Handle: func(w http.ResponseWriter, r *http.Request) error {
			if calls++; calls == 1 {
				return store.ErrUnavailable
			}
			hangUp()
			fmt.Fprint(w, "made ", calls)
			return r.Context().Err()
		},
	}})
	if err != nil {
		t.Fatal(err)
	}
	s := site{Router: router}
	s.ask("POST /make form_key=a")
	first := httptest.NewRequestWithContext(ctx, http.MethodPost, "/make", strings.NewReader("form_key=a"))
	first.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	router.ServeHTTP(httptest.NewRecorder(), first)
	for _, c := range [][2]string{{"form_key=a", "made 2"}, {"form_key=a&x=1", "made 3"}, {"form_key=b", "made 4"}} {
		if got := s.ask("POST /make " + c[0]).Body.String(); got != c[1] {
			t.Errorf("%s: %q", c[0], got)
		}
	}
}
