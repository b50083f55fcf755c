package dispute

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A regrading may leave a hold under a mark, and an upgrade leaves a legacy. Each keeps how an
// attempt once stood, with the disputed steps that it had then, so each follows their fate.

// A reversal is a decision by which a disputed step gains or loses its credit.
type reversal struct {
	service *Service
	attempt store.Attempt
	decided store.Dispute
	cases   []store.Case // all of the attempt's, as they were before it
}

func (s *Service) reversalOf(ctx context.Context, attempt store.Attempt, decided store.Dispute) (reversal, error) {
	cases, err := s.db.StudentDisputes(ctx, attempt.Assignment, attempt.User)
	cases = slices.DeleteFunc(cases, func(c store.Case) bool { return c.Attempt != attempt.ID })
	return reversal{s, attempt, decided, cases}, err
}

func (r reversal) concerns(h store.Hold) bool { return slices.Contains(h.Disputes, r.decided.ID) }

// holds returns the attempt's holds after the decision, or nil if none has the step.
func (r reversal) holds(ctx context.Context) ([]store.Hold, error) {
	o, err := r.service.db.Override(ctx, r.attempt.Assignment, r.attempt.User, r.attempt.Problem)
	if err != nil || !slices.ContainsFunc(o.Holds, r.concerns) {
		return nil, err
	}
	for i, hold := range o.Holds {
		if r.concerns(hold) {
			kept, err := r.restate(ctx, hold, store.Legacy{Standing: store.Standing{Score: hold.Score}})
			if err != nil {
				return nil, err
			}
			o.Holds[i] = mark.Restate(hold, r.decided.Step, kept.Standing.Score)
		}
	}
	return o.Holds, nil
}

// legacy returns the attempt's legacy after the decision, or nil if it has none with the step.
func (r reversal) legacy(ctx context.Context) (*store.Legacy, error) {
	legacy := study.LegacyOf(r.attempt)
	if legacy == nil {
		return nil, nil //nolint:nilnil // there is nothing to change
	}
	log, err := r.service.db.Log(ctx, r.attempt)
	if err != nil {
		return nil, err
	}
	at := store.Hold{Version: r.attempt.Version, Revision: legacy.Revision}
	for _, c := range r.cases {
		ends := func(e store.Event) bool {
			return e.Step == c.Step && (e.Kind == store.Edited || e.Kind == store.Withdrawn)
		}
		if c.Revision < at.Revision && !slices.ContainsFunc(log.Events[c.Revision:at.Revision], ends) {
			at.Disputes = append(at.Disputes, c.ID)
		}
	}
	if !r.concerns(at) {
		return nil, nil //nolint:nilnil // there is nothing to change
	}
	kept, err := r.restate(ctx, at, *legacy)
	return &kept, err
}

// restate returns what was kept of a moment, as the decision leaves it. If today's engine
// gives the kept score, it is trusted with the new one. If not, another engine gave it, and
// the score moves by what the step earned when it was disputed.
func (r reversal) restate(ctx context.Context, at store.Hold, kept store.Legacy) (store.Legacy, error) {
	allow := map[int]bool{}
	for _, c := range r.cases {
		if slices.Contains(at.Disputes, c.ID) {
			allow[c.Step] = !c.State.Lost()
		}
	}
	before, err := r.service.study.Suppose(ctx, r.attempt, at, allow)
	if err != nil {
		return kept, err
	}
	lost := r.decided.State.Lost()
	allow[r.decided.Step] = !lost
	after, err := r.service.study.Suppose(ctx, r.attempt, at, allow)
	if err != nil {
		return kept, err
	}
	worth, gave, err := r.earnings(ctx)
	if err != nil {
		return kept, err
	}
	// Without the step, any two engines may agree on 0.
	paysLess := !lost && worth > 0 && after.Score < gave && mark.Differ(after.Score, gave)
	switch {
	case !mark.Differ(before.Score, kept.Standing.Score) && mark.Differ(before.Score, after.Score) && !paysLess:
		return store.Legacy{Revision: kept.Revision, Standing: after.Standing, Summary: after.Summary}, nil
	case worth == 0:
		return kept, nil
	}
	s := &kept.Standing
	if lost {
		s.Score, s.Progress = max(s.Score-worth, 0), max(s.Progress-worth, 0)
		s.Solved = s.Solved && (after.Solved || !before.Solved && s.Score > 0)
	} else {
		s.Score, s.Progress, s.Solved = min(s.Score+worth, 1), min(s.Progress+worth, 1), s.Solved || after.Solved || s.Score+worth >= 1
	}
	kept.Summary = store.Summary{Shown: after.Shown, Explanation: store.WordsOf(message.New("dispute.score-moved"))}
	return kept, nil
}

// earnings returns what disputing the step added to the mark, and the mark that this gave, as the audit trail has them.
func (r reversal) earnings(ctx context.Context) (worth, gave float64, _ error) {
	d := r.decided
	trail, err := r.service.db.AuditOf(ctx, d.User)
	for _, e := range trail {
		raised := e.Kind == mark.DisputeRaised && e.Assignment == d.Assignment && e.Problem == d.Problem
		if raised && e.Comment == quote(d.Text, d.Note) && !e.CreatedAt.Before(d.CreatedAt) {
			return max(*e.After.Score-*e.Before.Score, 0), *e.After.Score, nil
		}
	}
	return 0, 0, err
}
