package outbox

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A grade is what a platform should be told now. One that is neither ready nor held is nothing to tell.
type grade struct {
	mark.Total
	link      store.Link
	ready     bool
	heldUntil time.Time
}

func (o *Outbox) gradeOf(ctx context.Context, d store.Delivery) (g grade, err error) {
	if g.link, err = o.db.LinkOf(ctx, d.Assignment); err != nil || !g.link.Graded {
		return g, err
	}
	member, err := o.db.Member(ctx, g.link.Class, d.User)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return g, err
	}
	if member.Role != store.Student { // platforms take scores only for learners
		return g, nil
	}
	// The mark is read before the rules, so that none made under an exam's rules can slip out.
	if g.Total, err = mark.OfStudent(ctx, o.db.Reader, d.Assignment, d.User); err != nil {
		return g, err
	}
	if g.Points == 0 || !g.Started { // no work is no grade, so one that was sent must be taken back
		g.ready = g.Points > 0 && !d.StampedAt.IsZero() && !d.Repeated
		return g, nil
	}
	seat, err := o.db.Seat(ctx, d.Assignment, d.User)
	if g.ready = !seat.Withholds(seat.Paper, o.now()); !g.ready {
		g.heldUntil = seat.ResultsAt(seat.Paper).Add(time.Millisecond)
	}
	return g, err
}

func (o *Outbox) send(ctx context.Context, d store.Delivery, g grade) error {
	platform, err := o.db.Platform(ctx, d.Platform)
	if err != nil {
		return err
	}
	registration := protocol.Registration(platform.Registration)
	item := cmp.Or(g.link.LineItem, g.link.FoundItem)
	if item == "" {
		found, err, _ := o.lookups.Do(string(d.Assignment), func() (any, error) { return o.findItem(ctx, registration, d, g) })
		if err != nil {
			return err
		}
		item = found.(string)
	}
	return o.client.PostScore(ctx, registration, item, g.score(d))
}

// sitting is how long a student may go on before their work counts as another submission.
const sitting = 15 * time.Minute

func (g grade) score(d store.Delivery) protocol.Score {
	s := protocol.Score{Subject: d.Subject, Given: g.Earned, Maximum: g.Points, Time: d.StampedAt, Erase: !g.Started, Repeat: d.Repeated}
	if pass := g.link.PassMark; pass > 0 {
		if s.Given = g.Points; g.Share() < pass && mark.Differ(g.Share(), pass) {
			s.Given = 0
		}
	}
	for _, m := range g.Marks {
		if m.Started && m.UpdatedAt.After(s.Submitted) && m.UpdatedAt.Sub(d.SubmittedAt) > sitting {
			s.Submitted = m.UpdatedAt
		}
	}
	return s
}

// findItem asks the platform for a link's column. If replicas race, all use the first one stored.
func (o *Outbox) findItem(ctx context.Context, r protocol.Registration, d store.Delivery, g grade) (string, error) {
	item, err := o.client.LineItem(ctx, r, protocol.Endpoint(g.link.GradeEndpoint), g.link.ID, d.Title, g.Points)
	if err != nil {
		return "", err
	}
	if err := o.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.SetFoundItem(ctx, d.Assignment, item) }); err != nil {
		return "", err
	}
	link, err := o.db.LinkOf(ctx, d.Assignment)
	return cmp.Or(link.FoundItem, item), err
}
