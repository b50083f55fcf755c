package outbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/lti/ltitest"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// A rig is one linked assignment of one task, and an outbox whose clock can be put forward.
type rig struct {
	*Outbox
	t        *testing.T
	platform *ltitest.Platform
	link     *ltitest.Link
	ahead    time.Duration
}

func newRig(t *testing.T, db *store.Store, profile ltitest.Profile, unnamed bool) *rig {
	key := jose.JSONWebKey{Key: ltitest.StrangersKey(), KeyID: "k", Algorithm: "RS256", Use: "sig"}
	tool := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(jose.JSONWebKeySet{Keys: []jose.JSONWebKey{key.Public()}})
	}))
	t.Cleanup(tool.Close)
	r := &rig{t: t, platform: ltitest.Start(t, profile)}
	client := r.platform.Install(tool.URL)
	r.link = client.NewLink("course", "link")
	r.link.Unnamed = unnamed
	r.Outbox = New(db, protocol.NewClient(func(context.Context) (jose.JSONWebKey, error) { return key, nil }, true), Timing{FirstWait: time.Minute, Lease: time.Minute})
	r.now = func() time.Time { return time.Now().Add(r.ahead) }
	now, version := time.Now(), store.NewVersion([]byte("a problem"), "", nil)
	version.CreatedAt = now
	r.write(func(ctx context.Context, tx *store.Tx) error {
		return errors.Join(
			tx.SetPlatform(ctx, store.Platform{ID: "p", Registration: client.Registration(), CreatedAt: now}),
			tx.AddClass(ctx, store.Class{ID: "c", CreatedAt: now}),
			tx.AddCourse(ctx, store.Course{Class: "c", Platform: "p"}),
			tx.AddVersion(ctx, version),
			tx.AddAssignment(ctx, store.Assignment{ID: "a", Class: "c", Title: "Week 1", OpensAt: now, CreatedAt: now}),
			tx.SetTasks(ctx, store.Task{Assignment: "a", Problem: "task", Version: version.ID, Points: 4}),
			tx.AddLink(ctx, store.Link{Assignment: "a", Class: "c", ID: r.link.ID, Graded: true, GradeEndpoint: r.link.Endpoint()}),
		)
	})
	r.enrol("ada")
	return r
}

func (r *rig) write(change store.Change) {
	r.t.Helper()
	if err := r.db.Write(r.t.Context(), change); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) enrol(name store.UserID) {
	r.link.Enrol(string(name))
	r.write(func(ctx context.Context, tx *store.Tx) error {
		return errors.Join(
			tx.AddUser(ctx, store.User{ID: name, Role: store.Student, CreatedAt: time.Now()}),
			tx.AddPlatformUser(ctx, store.PlatformUser{User: name, Platform: "p", Subject: string(name)}),
			tx.Enrol(ctx, "c", name, store.Student),
		)
	})
}

func marking(name store.UserID, share float64) store.Change {
	return func(ctx context.Context, tx *store.Tx) error {
		o := store.Override{Assignment: "a", User: name, Problem: "task", Manual: true, ManualScore: share}
		return errors.Join(tx.SetManualMark(ctx, o), Queue(ctx, tx, "a", name))
	}
}

func (r *rig) mark(share float64) { r.write(marking("ada", share)) }

// after lets some time pass and then delivers.
func (r *rig) after(d time.Duration) {
	r.t.Helper()
	r.ahead += d
	if err := r.Deliver(r.t.Context()); err != nil {
		r.t.Fatal(err)
	}
}

const noGrade = -1

// want checks the gradebook, and how many scores have been posted so far.
func (r *rig) want(share float64, posts int) {
	r.t.Helper()
	got, ok := r.link.Grade("ada")
	if !ok {
		got = noGrade
	}
	if math.Abs(got-share) > 1e-5 || r.platform.Requests("scores") != posts {
		r.t.Fatalf("the gradebook has %v after %d posts, want %v after %d; %+v", got, r.platform.Requests("scores"), share, posts, r.delivery())
	}
}

func (r *rig) delivery() store.Delivery {
	r.t.Helper()
	all, err := r.db.Deliveries(r.t.Context(), "c")
	if err != nil || len(all) == 0 {
		r.t.Fatalf("deliveries: %v, %v", all, err)
	}
	return all[0]
}

func (r *rig) wantFault(words string, willRetry bool) {
	r.t.Helper()
	if d := r.delivery(); !strings.Contains(d.Fault.In(message.English), words) || d.Failures == 0 || d.DueAt.IsZero() == willRetry {
		r.t.Fatalf("got %+v, want a fault with %q", d, words)
	}
}

func onEachPlatform(t *testing.T, test func(*rig)) {
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) { test(newRig(t, storetest.Open(t), profile, false)) })
}

func onEachDatabase(t *testing.T, test func(*rig)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) { test(newRig(t, db, ltitest.Moodle, false)) })
}

func TestOnlyTheNewestScoreIsSentAndEveryChangeArrives(t *testing.T) {
	onEachPlatform(t, func(r *rig) {
		r.mark(0.25)
		r.mark(0.5)
		r.after(0)
		r.after(0)
		r.want(0.5, 1)
		for i, share := range []float64{1, 0, 0.75} { // within one second, and down to zero
			r.mark(share)
			r.after(0)
			r.want(share, 2+i)
		}
		if n := r.platform.Requests("token"); n != 1 {
			r.t.Errorf("%d access tokens were fetched", n)
		}
		r.platform.ExpireTokens()
		r.mark(0.5)
		r.after(0)
		r.want(0.5, 6)
	})
}

func TestAMarkThatIsUndoneQueuesNothing(t *testing.T) {
	onEachDatabase(t, func(r *rig) {
		regret := errors.New("regret")
		err := r.db.Write(r.t.Context(), func(ctx context.Context, tx *store.Tx) error { return errors.Join(marking("ada", 1)(ctx, tx), regret) })
		if all, _ := r.db.Deliveries(r.t.Context(), "c"); !errors.Is(err, regret) || len(all) > 0 {
			r.t.Errorf("got %v, %v", all, err)
		}
	})
}

func TestNoWorkAndNoLearnerGetNoGrade(t *testing.T) {
	onEachDatabase(t, func(r *rig) {
		r.write(func(ctx context.Context, tx *store.Tx) error { return Queue(ctx, tx, "a", "ada") })
		r.after(0)
		r.mark(1)
		r.write(func(ctx context.Context, tx *store.Tx) error { return tx.Enrol(ctx, "c", "ada", store.Teacher) })
		r.after(0)
		r.want(noGrade, 0)
		if d := r.delivery(); !d.DueAt.IsZero() {
			r.t.Errorf("still due: %+v", d)
		}
	})
}

func TestAPlatformThatIsDownIsTriedLessAndLessOften(t *testing.T) {
	onEachDatabase(t, func(r *rig) {
		r.mark(0.25)
		r.after(0)
		r.platform.Break(ltitest.Faults{Down: true})
		for i, longest := range []time.Duration{1, 2, 4, 8, 15, 15} {
			r.mark(0.5)
			r.after(15 * time.Minute)
			r.mark(1) // which does not cut the wait short
			r.after(0)
			r.want(0.25, 2+i)
			r.wantFault("503", true)
			if wait := r.delivery().DueAt.Sub(r.now()); wait > longest*time.Minute || wait < longest*time.Minute/3 {
				r.t.Errorf("wait %d is %v", i, wait)
			}
		}
		r.platform.Break(ltitest.Faults{})
		r.after(15 * time.Minute)
		r.want(1, 8)
		if d := r.delivery(); d.Failures != 0 || d.Fault != nil || !d.DueAt.IsZero() {
			r.t.Errorf("not settled: %+v", d)
		}
	})
}

func TestALostReplyDoesNoHarm(t *testing.T) {
	onEachPlatform(t, func(r *rig) {
		r.platform.Break(ltitest.Faults{LoseReplies: true})
		r.mark(0.5)
		r.after(0)
		r.wantFault("could not reach", true)
		r.platform.Break(ltitest.Faults{})
		r.write(func(ctx context.Context, tx *store.Tx) error {
			return tx.RetryDelivery(ctx, store.Delivery{Assignment: "a", User: "ada"}, time.Now())
		})
		r.after(0)
		r.want(0.5, 2)
		if d := r.delivery(); d.Failures != 0 {
			r.t.Errorf("not settled: %+v", d)
		}
	})
}

func TestAStaleScoreIsSentUntilItIsNot(t *testing.T) {
	onEachPlatform(t, func(r *rig) {
		r.link.SetGrade("ada", 0.1, time.Now().Add(10*time.Minute))
		r.mark(0.5)
		r.after(0)
		r.after(0)
		r.want(0.1, 2)
		r.wantFault("later grade", true)
		r.after(15 * time.Minute)
		if d := r.delivery(); d.Failures != 0 || d.DeliveredAt.IsZero() {
			r.t.Errorf("not delivered: %+v", d)
		}
	})
}

func TestALockedColumnIsExplainedAndGivenUpOn(t *testing.T) {
	onEachDatabase(t, func(r *rig) {
		r.link.SetLocked(true)
		r.mark(0.5)
		r.after(0)
		r.wantFault("locked", true)
		for range 20 {
			r.after(time.Hour)
		}
		r.want(noGrade, 12)
		r.wantFault("locked", false)
	})
}

func TestARefusalIsNotRepeatedUntilTheMarkChanges(t *testing.T) {
	t.Parallel()
	for _, status := range []int{http.StatusBadRequest, http.StatusNotFound, http.StatusUnprocessableEntity} {
		r := newRig(t, storetest.Open(t), ltitest.Canvas, false)
		r.platform.Break(ltitest.Faults{ScoreStatus: status})
		r.mark(0.5)
		r.after(0)
		r.after(time.Hour)
		r.want(noGrade, 1)
		r.wantFault("unpublished", false)
		r.platform.Break(ltitest.Faults{})
		r.mark(1)
		r.after(0)
		r.want(1, 2)
	}
}

func TestANarrowedScopeIsNoticed(t *testing.T) {
	onEachPlatform(t, func(r *rig) {
		r.platform.Break(ltitest.Faults{NoScoreScope: true})
		r.mark(1)
		r.after(0)
		r.wantFault("does not allow", true)
		r.platform.Break(ltitest.Faults{})
		r.after(time.Minute)
		r.want(1, 1)
	})
}

func TestAColumnThatLaunchesDoNotNameIsFound(t *testing.T) {
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		r := newRig(t, storetest.Open(t), profile, true)
		r.mark(0.5)
		r.after(0)
		asked := r.platform.Requests("lineitems")
		r.mark(1)
		r.after(0)
		if r.want(1, 2); r.platform.Requests("lineitems") != asked {
			t.Error("the column was looked up again")
		}
	})
}

func TestAnExamsGradeWaitsForItsResults(t *testing.T) {
	onEachDatabase(t, func(r *rig) {
		r.write(func(ctx context.Context, tx *store.Tx) error {
			return tx.UpdateAssignment(ctx, store.Assignment{ID: "a", Exam: true, OpensAt: time.Now(), DueAt: time.Now().Add(time.Hour)})
		})
		r.mark(0.5)
		r.after(0)
		r.want(noGrade, 0)
		r.enrol("bob")
		r.write(func(ctx context.Context, tx *store.Tx) error {
			return tx.SetExtension(ctx, store.Extension{Assignment: "a", User: "bob", DueAt: time.Now().Add(3 * time.Hour)})
		})
		r.after(2 * time.Hour)
		r.want(noGrade, 0)
		r.after(2 * time.Hour)
		r.want(0.5, 1)
	})
}

func TestAKilledReplicasLeaseRunsOutAndItsLateScoreLoses(t *testing.T) {
	onEachDatabase(t, func(r *rig) {
		ctx := r.t.Context()
		r.mark(0.25)
		held := r.delivery()
		old, err := r.gradeOf(ctx, held)
		if err != nil {
			r.t.Fatal(err)
		}
		stamp := r.now().Truncate(time.Millisecond)
		r.write(func(ctx context.Context, tx *store.Tx) error {
			return tx.LeaseDelivery(ctx, held, stamp, stamp.Add(r.Lease))
		})
		held.StampedAt = stamp

		r.mark(1)
		r.after(0)
		r.want(noGrade, 0)
		r.after(r.Lease)
		r.want(1, 1)

		if err := r.send(ctx, held, old); !prospectIs(err, protocol.Stale) {
			r.t.Errorf("the late score: %v", err)
		}
		if _, err := (&round{Outbox: r.Outbox}).try(ctx, held, old, time.Time{}); !errors.Is(err, store.ErrConflict) {
			r.t.Errorf("restamping it: %v", err)
		}
		r.want(1, 2)
	})
}

func TestAMarkMadeWhileSendingIsSentToo(t *testing.T) {
	onEachDatabase(t, func(r *rig) {
		r.mark(0.25)
		read := r.delivery()
		r.mark(0.5)
		if err := (&round{Outbox: r.Outbox}).deliver(r.t.Context(), read); err != nil || r.delivery().DueAt.IsZero() {
			r.t.Errorf("got %+v, %v", r.delivery(), err)
		}
	})
}

func TestReplicasSendEachGradeOnce(t *testing.T) {
	onEachDatabase(t, func(r *rig) {
		const students = 20
		for i := range students {
			name := store.UserID(fmt.Sprint(i))
			r.enrol(name)
			r.write(marking(name, float64(i)/students))
		}
		var replicas sync.WaitGroup
		for range 3 {
			replicas.Go(func() {
				if err := New(r.db, r.client, r.Timing).Deliver(r.t.Context()); err != nil {
					r.t.Error(err)
				}
			})
		}
		replicas.Wait()
		r.want(noGrade, students)
		for i := range students {
			if share, ok := r.link.Grade(fmt.Sprint(i)); !ok || share != float64(i)/students {
				r.t.Errorf("student %d has %v, %v", i, share, ok)
			}
		}
	})
}
