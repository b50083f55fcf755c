package dispute

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// The methods of this file decide disputes of one task, in a class that the user teaches.
// They take the disputes by name, so that one which came after the teacher looked is not
// decided unseen, and pass over any that someone else has decided meanwhile.

// Accept lets the lines count for good. The comment may be empty.
func (s *Service) Accept(ctx context.Context, user store.User, ids []store.DisputeID, comment string) error {
	return s.decide(ctx, user, ids, decision{state: store.DisputeAccepted, comment: comment}, nil)
}

// Award is [Service.Accept] or, after a rejection, [Service.Overturn] for lines that are worth more than a
// step, as an answer is that the engine could not read. The problem then earns at least a share of its points.
func (s *Service) Award(ctx context.Context, user store.User, ids []store.DisputeID, share float64, overturns bool, comment string) error {
	if ok := share >= 0 && share <= 1; !ok {
		return school.Invalid.Because(message.New("dispute.bad-award"))
	}
	return s.decide(ctx, user, ids, decision{state: store.DisputeAccepted, comment: comment, award: share, overturns: overturns}, nil)
}

// Reject takes the lines' credit away, and tells the students why.
func (s *Service) Reject(ctx context.Context, user store.User, ids []store.DisputeID, comment string) error {
	return s.decide(ctx, user, ids, decision{state: store.DisputeRejected, comment: comment}, nil)
}

// Overturn accepts lines that were rejected, or rejects lines that were accepted.
// What was added to the problem with the first decision stays.
func (s *Service) Overturn(ctx context.Context, user store.User, ids []store.DisputeID, accept bool, comment string) error {
	r := decision{state: store.DisputeRejected, comment: comment, overturns: true}
	if accept {
		r.state = store.DisputeAccepted
	}
	return s.decide(ctx, user, ids, r, nil)
}

// A decision is what a teacher says of some disputes in one act.
type decision struct {
	state     store.DisputeState
	comment   string
	award     float64
	overturns bool      // it is for disputes that were decided the other way, and not for open ones
	at        time.Time // by which they are known to have been decided together
}

func (r decision) appliesTo(c store.Case) bool {
	if c.State == store.DisputeOpen {
		return !r.overturns
	}
	return r.overturns && c.State.Lost() != r.state.Lost()
}

// floor returns an override with its holds restated, unless those are nil, and with the decision's award for a dispute.
func (r decision) floor(o store.Override, restated []store.Hold, d store.Dispute, a store.Attempt) store.Override {
	if restated != nil {
		o = mark.WithHolds(o, restated)
	}
	if i := slices.IndexFunc(o.Holds, func(h store.Hold) bool { return h.Award == d.ID }); i >= 0 {
		o = mark.WithHolds(o, slices.Concat(o.Holds[:i], o.Holds[i+1:]))
	}
	if r.award > 0 {
		o = mark.AddHold(o, mark.Award(d, r.award, a))
	}
	return o
}

func (s *Service) decide(ctx context.Context, user store.User, ids []store.DisputeID, r decision, change *amendment) error {
	cases, err := s.subjectTo(ctx, user, ids, r)
	if err != nil {
		return err
	}
	if r.comment, err = tidy(r.comment); err != nil {
		return err
	}
	if r.comment == "" && r.state.Lost() {
		return school.Invalid.Because(message.New("dispute.say-why"))
	}
	if r.award > 0 {
		if err := s.mayAward(ctx, cases[0]); err != nil {
			return err
		}
	}
	if change != nil {
		if err := s.amend(ctx, user, cases[0], change); err != nil {
			return err
		}
	}
	r.at = time.Now()
	for _, c := range cases {
		if err := retry(func() error { return s.settle(ctx, user, c.Dispute, r) }); err != nil {
			return err
		}
	}
	return nil
}

// mayAward refuses an award in a drill, whose mark no single round decides.
func (s *Service) mayAward(ctx context.Context, c store.Case) error {
	task, err := s.db.Task(ctx, c.Assignment, c.Problem)
	if task.IsDrill() {
		return school.Invalid.Because(message.New("skills.no-award"))
	}
	return err
}

// subjectTo returns those of some disputes that a decision still applies to: one at least. All must be of one task.
func (s *Service) subjectTo(ctx context.Context, user store.User, ids []store.DisputeID, r decision) ([]store.Case, error) {
	cases := make([]store.Case, len(ids))
	for i, id := range ids {
		c, _, err := s.find(ctx, user, id)
		if err != nil {
			return nil, err
		}
		if cases[i] = c; !sameTask(c, cases[0]) {
			return nil, noDispute()
		}
	}
	cases = slices.DeleteFunc(cases, func(c store.Case) bool { return !r.appliesTo(c) })
	if len(cases) == 0 {
		return nil, school.Conflict.Because(message.New("dispute.decided-already"))
	}
	return cases, nil
}

func (s *Service) settle(ctx context.Context, user store.User, d store.Dispute, r decision) error {
	attempt, err := s.db.Attempt(ctx, d.Attempt) // first, so that the case is no older than the revision
	if err != nil {
		return err
	}
	c, err := s.db.Dispute(ctx, d.ID)
	if err != nil || !r.appliesTo(c) {
		return err
	}
	d.State, d.Comment, d.DecidedAt = r.state, r.comment, r.at
	var review study.Review
	var holds []store.Hold // nil if they stay as they are
	if d.State.Lost() != c.State.Lost() {
		if c.Stands {
			review.Allow = map[int]bool{d.Step: !d.State.Lost()}
		}
		reversed, err := s.reversalOf(ctx, attempt, d)
		if err != nil {
			return err
		}
		if holds, err = reversed.holds(ctx); err != nil {
			return err
		}
		if review.Legacy, err = reversed.legacy(ctx); err != nil {
			return err
		}
	}
	review.MovesMark = holds != nil || r.award > 0 || r.overturns
	entry := store.AuditEntry{
		Assignment: d.Assignment, Problem: d.Problem, Student: d.User,
		Actor: user.ID, Kind: mark.DisputeAccepted, Comment: quote(d.Text, d.Comment),
	}
	if d.State.Lost() {
		entry.Kind = mark.DisputeRejected
	}
	review.Cause = func(ctx context.Context, tx *store.Tx) error { return tx.DecideDispute(ctx, d, c.State) }
	review.Also = func(ctx context.Context, tx *store.Tx, before, after store.Attempt) error {
		terms, err := mark.TermsOf(ctx, tx.Reader, after)
		if err != nil {
			return err
		}
		entry.Before = mark.Score(terms.Of(before))
		if floored := r.floor(terms.Override, holds, d, after); !reflect.DeepEqual(floored, terms.Override) {
			terms.Override = floored
			if err := tx.SetFloor(ctx, floored); err != nil {
				return err
			}
		}
		entry.After = mark.Score(terms.Of(after))
		return mark.Audit(ctx, tx, entry)
	}
	return s.review(ctx, d.Attempt, attempt.Revision, review)
}
