package account

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
)

const password = "plum tree ladder"

// A fixture is a service, with short ways to use it.
type fixture struct {
	*Service
	t *testing.T
}

func eachStore(t *testing.T, test func(t *testing.T, f fixture)) {
	storetest.Each(t, func(t *testing.T, db *store.Store) { test(t, fixture{New(db), t}) })
}

func (f fixture) want(what string, got, want error) {
	f.t.Helper()
	if !errors.Is(got, want) {
		f.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (f fixture) ok(token Token, err error) Token {
	f.t.Helper()
	f.want("getting a token", err, nil)
	return token
}

func (f fixture) who(token Token) Identity {
	f.t.Helper()
	who, err := f.Identify(f.t.Context(), token)
	f.want("identifying", err, nil)
	return who
}

func (f fixture) ended(token Token) bool {
	_, err := f.Identify(f.t.Context(), token)
	return errors.Is(err, ErrSessionEnded) || errors.Is(err, ErrUnknownToken)
}

func (f fixture) write(change store.Change) {
	f.t.Helper()
	f.want("writing", f.db.Write(f.t.Context(), change), nil)
}

func (f fixture) student(b Browser) Token {
	return f.ok(f.Register(f.t.Context(), b, "Яна Щукина", password, func(context.Context, *store.Tx, User) error { return nil }))
}

func (f fixture) accept(invitation Token, login string) (Token, error) {
	return f.Accept(f.t.Context(), Browser{}, invitation, Credentials{"Ada King", login, password})
}

// attempt stores a user's first attempt at a problem, with one step and its verdict.
func (f fixture) attempt(user User, assignment store.AssignmentID) store.AttemptID {
	version := store.Version{ID: store.NewID[store.VersionID](), Source: []byte("-"), CreatedAt: time.Now()}
	a := store.Attempt{
		ID: store.NewID[store.AttemptID](), User: user.ID, Assignment: assignment, Problem: "trip", Number: 1,
		Version: version.ID, CreatedAt: time.Now(), UpdatedAt: time.Now(),
	}
	f.write(func(ctx context.Context, tx *store.Tx) error {
		err := cmp.Or(tx.AddVersion(ctx, version), tx.AddAttempt(ctx, a))
		a.Revision, a.Score = 1, 0.625
		return cmp.Or(err, tx.Append(ctx, a, store.Log{
			Events:   []store.Event{{Attempt: a.ID, Revision: 1, Kind: store.Submitted, Step: 1, Text: "s = v t", CreatedAt: time.Now()}},
			Verdicts: []store.Verdict{{Attempt: a.ID, Revision: 1, Step: 1, Verdict: "correct"}},
		}))
	})
	return a.ID
}

func TestReplicasCreateOneAdministrator(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f fixture) {
		var created atomic.Int32
		var rivals sync.WaitGroup
		for i, link := range []Token{f.ok(f.Setup(t.Context())), f.ok(f.Setup(t.Context())), f.ok(f.Setup(t.Context()))} {
			rivals.Go(func() {
				if _, err := (fixture{New(f.db), t}).accept(link, "ada"+strconv.Itoa(i)); err == nil {
					created.Add(1)
				}
			})
		}
		if rivals.Wait(); created.Load() != 1 {
			t.Errorf("%d administrators were created", created.Load())
		}
		if f.ok(f.Setup(t.Context())) != "" {
			t.Error("a later start offers a link")
		}
		_, err := f.accept(f.ok(f.invite(t.Context(), store.Invitation{Purpose: store.FirstAccount, Role: store.Administrator}, time.Hour)), "late")
		f.want("the link of a replica that started meanwhile", err, school.NotFound)
	})
}

func TestInvitingSuspendingAndRecovering(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f fixture) {
		ctx, first := t.Context(), f.ok(f.accept(f.ok(f.Setup(t.Context())), "Root"))
		root := f.who(first).User
		admin, _ := f.Administer(root)
		link := f.ok(admin.Invite(ctx, "Ada", store.Teacher))
		_, err := f.accept(link, "root")
		f.want("a login that is taken", err, school.Invalid)
		session := f.ok(f.accept(link, "ada"))
		_, err = f.accept(link, "again")
		f.want("a used link", err, school.NotFound)
		_, err = f.accept(f.ok(f.invite(ctx, store.Invitation{Purpose: store.NewAccount}, -time.Second)), "late")
		f.want("an expired link", err, school.NotFound)

		ada, pupil := f.who(session).User, f.who(f.student(Browser{})).User
		_, err = f.Administer(ada)
		f.want("a teacher administering", err, school.Forbidden)
		f.want("promoting a student", admin.Update(ctx, pupil.ID, Profile{Name: "A", Role: store.Teacher}), school.Invalid)
		f.want("stepping down", admin.Update(ctx, root.ID, Profile{Name: "A", Role: store.Teacher}), school.Forbidden)
		f.want("suspending", admin.Update(ctx, ada.ID, Profile{Name: "A", Role: store.Teacher, Suspended: true}), nil)
		_, err = f.SignIn(ctx, Browser{}, "ada", password)
		f.want("signing in suspended", err, school.Forbidden)

		lost, err := f.Recover(ctx, "")
		f.want("recovering", err, nil)
		if len(lost) != 1 || f.who(f.ok(f.accept(lost[0].Token, ""))).User.ID != root.ID || !f.ended(first) || !f.ended(session) {
			t.Errorf("got %+v, or a session outlived a new password or a suspension", lost)
		}
	})
}

func TestALoginThatExistsIsRefusedLikeOneThatDoesNot(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	eachStore(t, func(t *testing.T, f fixture) {
		ctx, user, classmate := t.Context(), f.who(f.student(Browser{})).User, f.who(f.student(Browser{})).User
		for try := range 11 {
			_, known := f.SignIn(ctx, Browser{}, user.Login, "wrong")
			_, unknown := f.SignIn(ctx, Browser{}, "nobody", "wrong")
			if known.Error() != unknown.Error() || errors.Is(known, school.TooFrequent) != (try == 10) {
				t.Fatalf("try %d: got %q and %q", try, known, unknown)
			}
		}
		_, err := New(f.db).SignIn(ctx, Browser{}, strings.ToUpper(user.Login), password)
		f.want("the right password, on another replica", err, school.TooFrequent)
		f.ok(f.SignIn(ctx, Browser{}, classmate.Login, password))
		f.write(func(ctx context.Context, tx *store.Tx) error {
			return SetPassword(ctx, tx, user.ID, user.PasswordHash, "")
		})
		f.ok(f.SignIn(ctx, Browser{}, " "+user.Login, password+" "))
	})
}

func TestAKnownDeviceCountsItsOwnTries(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	eachStore(t, func(t *testing.T, f fixture) {
		ctx, own, classmates := t.Context(), Browser{Device: NewToken()}, Browser{Device: NewToken()}
		who := f.who(f.student(own))
		f.student(classmates)
		exhaust := func(b Browser) {
			for range passwordFailures {
				_, err := f.SignIn(ctx, b, who.User.Login, "wrong")
				f.want("a wrong password", err, school.Invalid)
			}
			_, err := f.SignIn(ctx, b, who.User.Login, password)
			f.want("one try too many", err, school.TooFrequent)
		}
		exhaust(classmates)
		f.ok(f.SignIn(ctx, own, who.User.Login, password))
		exhaust(own)
		f.want("changing the password", f.ChangePassword(ctx, Browser{Identity: who, Device: own.Device}, password, "pear tree ladder"), nil)
		f.ok(f.SignIn(ctx, own, who.User.Login, "pear tree ladder"))

		for i := range knownDevices {
			f.write(func(ctx context.Context, tx *store.Tx) error {
				return tx.RememberDevice(ctx, store.Device{User: who.User.ID, TokenHash: []byte{byte(i)}, SignedInAt: time.Now().Add(time.Hour)}, knownDevices)
			})
		}
		_, err := f.db.Device(ctx, who.User.ID, own.Device.hash())
		f.want("the oldest device", err, store.ErrNotFound)
	})
}

func TestANewPasswordForgetsOtherDevices(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f fixture) {
		ctx, own, shared := t.Context(), Browser{Device: NewToken()}, Browser{Device: NewToken()}
		own.Identity = f.who(f.student(own))
		user, classmate := own.Identity.User, f.who(f.student(shared)).User
		f.ok(f.SignIn(ctx, shared, user.Login, password))
		lookUp := func(u User, b Browser) error {
			_, err := f.db.Device(ctx, u.ID, b.Device.hash())
			return err
		}

		f.want("changing the password", f.ChangePassword(ctx, own, password, "pear tree ladder"), nil)
		f.want("the browser that changed it", lookUp(user, own), nil)
		f.want("another browser", lookUp(user, shared), store.ErrNotFound)
		f.want("that browser, for a classmate", lookUp(classmate, shared), nil)

		f.write(func(ctx context.Context, tx *store.Tx) error {
			return SetPassword(ctx, tx, user.ID, user.PasswordHash, "")
		})
		f.want("any browser, after a reset", lookUp(user, own), store.ErrNotFound)
	})
}

func TestAThrottleEndsWithItsWindow(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f fixture) {
		start := time.Now()
		for i, want := range []int{1, 2, 1} {
			f.write(func(ctx context.Context, tx *store.Tx) error {
				got, err := tx.CountTry(ctx, "x", start.Add(time.Duration(i)*time.Minute), 90*time.Second)
				if got.Tries != want {
					t.Errorf("minute %d: got %d tries, want %d", i, got.Tries, want)
				}
				return err
			})
		}
	})
}

func TestAGuestKeepsTheirWork(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		guest := func(keep bool) (Browser, Token, store.AttemptID) {
			token := NewToken()
			who, err := f.Admit(ctx, token, store.BrowserSession)
			f.want("admitting", err, nil)
			return Browser{Identity: who, KeepWork: keep}, token, f.attempt(who.User, store.Practice)
		}
		atSchool, planted, first := guest(true)
		user := f.who(f.student(atSchool)).User
		atHome, _, second := guest(true)
		f.ok(f.SignIn(ctx, atHome, user.Login, password))
		borrowed, _, _ := guest(false)
		f.ok(f.SignIn(ctx, borrowed, user.Login, password))

		kept, err := f.db.Attempts(ctx, user.ID, store.Practice)
		if got := each(kept, func(a store.Attempt) store.AttemptID { return a.ID }); !slices.Equal(got, []store.AttemptID{first, second}) {
			t.Errorf("kept %v: %v", got, err)
		}
		if !f.ended(planted) {
			t.Error("the guest's token still works")
		}
	})
}

func TestChangingAPasswordEndsOtherSessions(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f fixture) {
		ctx, here := t.Context(), f.student(Browser{})
		who := f.who(here)
		script := f.ok(f.IssueAPIToken(ctx, who, "Script", time.Hour))
		_, err := f.IssueAPIToken(ctx, f.who(script), "Heir", 0)
		f.want("a token making a token", err, school.Forbidden)
		f.want("not knowing the old one", f.ChangePassword(ctx, Browser{Identity: who}, "wrong", "pear tree ladder"), school.Invalid)
		for _, weak := range []string{"plum", "12345678", "Password1", "aaaaaaaa", who.User.Login} {
			if err := f.ChangePassword(ctx, Browser{Identity: who}, password, weak); FieldOf(err) != PasswordField {
				t.Errorf("%q: got %v", weak, err)
			}
		}
		f.want("changing", f.ChangePassword(ctx, Browser{Identity: who}, password, "ёлка и лестница"), nil)
		if f.ended(here) || !f.ended(script) {
			t.Error("the wrong sessions ended")
		}
		f.ok(f.SignIn(ctx, Browser{}, who.User.Login, "е\u0308лка и лестница"))
		_, err = f.SignIn(ctx, Browser{}, who.User.Login, password)
		f.want("the old password", err, school.Invalid)
	})
}

func TestHashingWaitsItsTurn(t *testing.T) {
	t.Parallel()
	h := newHasher()
	if hash, err := h.hash(t.Context(), password); err != nil || !strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Errorf("got %q and %v", hash, err)
	}
	for range cap(h.turns) {
		h.turns <- struct{}{}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := h.hash(ctx, password); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with every turn taken: %v", err)
	}
}

func TestStem(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"Щукина Яна Ильинична": "shchukina.yana", "Zoë O'Neil": "zoe.oneil", "Игорь Ёж": "igor.ezh", "李伟": "student"} {
		if got := stem(name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
