package web_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// A lesson is a class at work on a server with the default limits. Everyone is at one address.
type lesson struct {
	tb       testing.TB
	school   *assignmenttest.School
	site     *web.Site
	url      string
	homework assignment.ID
}

// A pupil has begun the homework.
type pupil struct {
	webtest.Client
	attempt study.AttemptID
}

func newLesson(tb testing.TB) *lesson {
	trip := assignmenttest.Compile(tb, "trip", assignmenttest.Trip)
	s := assignmenttest.New(tb, storetest.Open(tb), trip)
	site, err := web.New(tb.Context(), web.Config{Store: s.DB, Problems: []*study.Problem{trip}, Limits: kit.DefaultLimits(), Log: slog.New(slog.NewTextHandler(tb.Output(), nil))})
	s.Must(err)
	return &lesson{tb, s, site, webtest.Serve(tb, site).URL, s.Assign(assignment.Settings{}, assignment.Source{Bank: "trip"})}
}

func (l *lesson) pupil(lines ...string) pupil {
	user := l.school.Enrol("Pupil", store.Student)
	token, err := l.site.Accounts.Issue(l.tb.Context(), account.Grant{User: user.ID, Kind: store.APISession})
	l.school.Must(err)
	return pupil{webtest.Client{URL: l.url, Token: string(token)}, l.school.Solve(user, l.homework, "trip", lines...).ID}
}

func (p pupil) send(ctx context.Context, method, path, line string) error {
	_, err := webtest.Call[struct{}](ctx, p.Client, method, "/attempts/"+string(p.attempt)+path, map[string]any{"text": line})
	return err
}

// flood has one pupil edit the first of many long lines, and a visitor check the longest working
// that is allowed, each a hundred times at once and until it is stopped. It counts the answers.
func (l *lesson) flood(steps int) (answered *atomic.Int64, stop func()) {
	const atOnce = 100
	lines, working := make([]string, steps), make([]string, 2_000)
	for i := range lines {
		lines[i] = fmt.Sprintf("L = %d s%s", i+3, strings.Repeat(" + v t/(s + v t)", 20))
	}
	for i := range working {
		working[i] = fmt.Sprintf("(x + %d)^9 (x - 2)^8 + sqrt(x^2 + 1) = (x - %d)^17", i, i)
	}
	prankster := l.pupil(lines...)
	ctx, cancel := context.WithCancel(l.tb.Context())
	answered = new(atomic.Int64)
	var senders sync.WaitGroup
	for i := range 2 * atOnce {
		senders.Go(func() {
			for ctx.Err() == nil {
				var err error
				if i < atOnce {
					err = prankster.send(ctx, http.MethodPut, "/steps/1", fmt.Sprint("s = ", i))
				} else {
					_, err = webtest.Call[struct{}](ctx, webtest.Client{URL: l.url}, http.MethodPost, "/check", map[string]any{"task": "solve x^2 = 4", "steps": working})
				}
				if refusal, ok := errors.AsType[*webtest.StatusError](err); ok && refusal.Status != http.StatusRequestEntityTooLarge && refusal.Status != http.StatusServiceUnavailable {
					l.tb.Errorf("the flood is not within the limits: %v", err)
					return
				}
				answered.Add(1)
			}
		})
	}
	for answered.Load() == 0 && !l.tb.Failed() {
		time.Sleep(time.Millisecond)
	}
	return answered, func() { cancel(); senders.Wait() }
}

// work has each of a class send some steps, with a pause before each, and returns how long they took, in order.
func (l *lesson) work(class []pupil, steps int, pause time.Duration) []time.Duration {
	took := make([]time.Duration, len(class)*steps)
	var pupils sync.WaitGroup
	for i, p := range class {
		pupils.Go(func() {
			for step := range steps {
				time.Sleep(rand.N(2*pause + 1))
				began := time.Now()
				if err := p.send(l.tb.Context(), http.MethodPost, "/steps", []string{"s = v t", "L = s", "L = 2 s"}[step%3]); err != nil {
					l.tb.Errorf("a classmate's step: %v", err)
				}
				took[i*steps+step] = time.Since(began)
			}
		})
	}
	pupils.Wait()
	slices.Sort(took)
	return took
}

func (l *lesson) class(size int) (class []pupil) {
	for range size {
		class = append(class, l.pupil())
	}
	return class
}

// The class comes after the flood, and must not have to wait for it.
func TestAClassGoesAheadOfAFlood(t *testing.T) {
	t.Parallel()
	l := newLesson(t)
	class := l.class(5)
	answered, stop := l.flood(100)
	defer stop()
	l.work(class, 3, 0)
	if _, err := webtest.Call[struct{}](t.Context(), webtest.Client{URL: l.url}, http.MethodGet, "/problems/trip", nil); err != nil {
		t.Errorf("another visitor: %v", err)
	}
	if n := answered.Load(); n > 30 {
		t.Errorf("they waited for %d of its requests", n)
	}
}

// Each round is 30 pupils who send 10 steps, about two a second.
func BenchmarkAClassInAFlood(b *testing.B) {
	l := newLesson(b)
	_, stop := l.flood(study.MaxSteps)
	defer stop()
	var took []time.Duration
	for b.Loop() {
		took = append(took, l.work(l.class(30), 10, time.Second/2)...)
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1e3, "p50-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1e3, "p99-ms")
}
