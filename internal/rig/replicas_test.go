//go:build linux

package rig_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/rig"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/lti/ltitest"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// A course is a lesson on two replicas over PostgreSQL, whose students came from a platform.
type course struct {
	*lesson
	postgres *rig.Postgres
	balancer *rig.Balancer
	replicas [2]*rig.Server

	platform   *ltitest.Platform
	link       *ltitest.Link
	assignment store.AssignmentID
	everyone   []*rig.Student // by their number on the platform; the last is not at work
}

// startCourse returns one in which a first grade of each student has reached the gradebook.
func startCourse(t *testing.T) *course {
	c := &course{lesson: newLesson(t), platform: ltitest.Start(t, ltitest.Moodle), balancer: rig.StartBalancer()}
	t.Cleanup(c.balancer.Close)
	c.postgres, c.url = startPostgres(t, c.lesson), c.balancer.URL
	c.replicas = [2]*rig.Server{c.serveReplica(t), c.serveReplica(t)}
	c.balancer.Route(c.replicas[0].URL, c.replicas[1].URL)
	c.db = storetest.OpenAt(t, c.postgres.URL())
	c.launch(t)
	c.work(t, 4, nil)
	check(t, c.await(c.gradesAreRight))
	return c
}

func (c *course) serveReplica(t *testing.T) *rig.Server {
	return c.serve(t, "STEPTRACE_DATABASE="+c.postgres.URL()+"&pool_max_conns=8", "STEPTRACE_BASE_URL="+c.url, "STEPTRACE_LTI_ALLOW_PRIVATE=true")
}

// launch has a teacher pick problems on the platform, and the students follow the link.
func (c *course) launch(t *testing.T) {
	client := c.platform.Install(c.url)
	check(t, c.db.Write(c.ctx, func(ctx context.Context, tx *store.Tx) error {
		return tx.SetPlatform(ctx, store.Platform{ID: "moodle", Registration: client.Registration(), CreatedAt: time.Now()})
	}))
	c.link = client.NewLink("physics", "week-1")
	check(t, ltitest.NewBrowser().Pick(c.link, ltitest.Instructor("teacher"), "Week 1", "cone-volume", "kettle", "three-resistors", "football-kick"))
	for i := range classSize + 1 {
		page, err := ltitest.NewBrowser().Launch(ltitest.Launch{Link: c.link, User: ltitest.Learner(strconv.Itoa(i))})
		check(t, err)
		token := account.Token(page.Session())
		who, err := account.New(c.db).Identify(c.ctx, token)
		check(t, err)
		c.everyone, c.assignment = append(c.everyone, rig.NewStudent(who.User.ID, token)), store.AssignmentID(path.Base(page.Path()))
	}
	c.students = c.everyone[:classSize]
	school, err := rig.NewSchool(c.ctx, c.db)
	check(t, err)
	tasks, err := c.db.Tasks(c.ctx, c.assignment)
	check(t, err)
	for _, task := range tasks {
		check(t, school.Begin(c.ctx, c.everyone, task))
	}
}

// gradesAreRight compares the platform's gradebook with the marks of those at work.
func (c *course) gradesAreRight() error {
	marks, err := mark.OfClass(c.ctx, c.db.Reader, c.assignment)
	if err != nil {
		return err
	}
	for i, s := range c.students {
		got, _ := c.link.Grade(strconv.Itoa(i))
		if want := marks.Of(s.ID).Share(); want == 0 || math.Abs(got-want) > 1e-4 {
			err = errors.Join(err, fmt.Errorf("student %d has the mark %.4f, and %.4f in the gradebook", i, want, got))
		}
	}
	return err
}

func TestReplicaKilled(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	c := startCourse(t)
	// Each dies in turn, so the last grades are left to a process that saw none of the first.
	for i := range c.replicas {
		victim, survivor := c.replicas[i], c.replicas[1-i]
		refusals := c.work(t, 15, func() error { victim.Kill(); return nil })
		if !slices.Equal(refusals, []int{http.StatusBadGateway}) {
			t.Errorf("the refusals were %v, and should all be the balancer's", refusals)
		}
		c.replicas[i] = c.serveReplica(t)
		c.balancer.Route(c.replicas[i].URL, survivor.URL)
	}
	check(t, c.await(c.gradesAreRight))
}

func TestPostgresRestarted(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	c := startCourse(t)
	for _, end := range []func(){c.postgres.Crash, c.postgres.Stop} {
		refusals := c.work(t, 15, func() error {
			end()
			return errors.Join(
				c.notSaved(c.everyone[classSize]),
				wantStatus(c.url+"/readyz", http.StatusServiceUnavailable),
				wantStatus(c.url+"/healthz", http.StatusOK),
				c.postgres.Start(c.ctx),
				c.await(func() error { return c.db.Ping(c.ctx) }))
		})
		if !slices.Equal(refusals, []int{http.StatusServiceUnavailable}) {
			t.Errorf("the refusals were %v, and should all be 503", refusals)
		}
	}
	check(t, c.await(c.gradesAreRight))
	for _, replica := range c.replicas {
		check(t, errors.Join(c.await(func() error { return wantStatus(replica.URL+"/readyz", http.StatusOK) }), replica.Stop()))
	}
}

func TestPlatformDown(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	c := startCourse(t)
	for _, faults := range []ltitest.Faults{{LoseReplies: true}, {Down: true}} {
		c.platform.Break(faults)
		before := c.platform.Requests("scores")
		if refusals := c.work(t, 15, nil); len(refusals) > 0 {
			t.Errorf("students were refused with %v, though only the platform is out of order", refusals)
		}
		check(t, c.await(func() error {
			if c.platform.Requests("scores") < before+2 {
				return errors.New("no grade has been tried")
			}
			return nil
		}))
	}
	if c.gradesAreRight() == nil {
		t.Fatal("the grades arrived while the platform was down")
	}
	check(t, c.await(func() error { return wantMetric(c.replicas[0], fmt.Sprint("steptrace_grades_failing ", classSize)) }))
	c.platform.Break(ltitest.Faults{})
	check(t, c.await(c.gradesAreRight))
	check(t, c.await(func() error { return wantMetric(c.replicas[1], "steptrace_grades_failing 0") }))
}

func wantMetric(server *rig.Server, line string) error {
	resp, err := http.Get(server.Private + "/metrics")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if all, err := io.ReadAll(resp.Body); !strings.Contains(string(all), "\n"+line+"\n") {
		return errors.Join(err, fmt.Errorf("the metrics lack %q", line))
	}
	return nil
}
