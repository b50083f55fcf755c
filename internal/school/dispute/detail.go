package dispute

import (
	"context"
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A Detail is all that a teacher needs to decide on a group.
type Detail struct {
	Group
	Class    store.Class
	Attempts []*study.Attempt // one for each case, as it is now
	// Fixed says why the user cannot add to the problem. It is nil if they can.
	Fixed message.Phrase
}

// Detail returns a dispute in a class that the user teaches, with those that claim the same and
// are open as it is, or were decided with it. It comes alone if that is asked for.
func (s *Service) Detail(ctx context.Context, user store.User, id store.DisputeID, alone bool) (*Detail, error) {
	c, class, err := s.find(ctx, user, id)
	if err != nil {
		return nil, err
	}
	is := func(other store.Case) bool { return other.ID == id }
	cases := []store.Case{c}
	if !alone {
		peers, err := s.peers(ctx, class.ID, c)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(peers, is) {
			cases = peers
		}
	}
	groups, err := s.group(ctx, cases)
	if err != nil {
		return nil, err
	}
	h := &Detail{Class: class, Group: groups[slices.IndexFunc(groups, func(g Group) bool { return slices.ContainsFunc(g.Cases, is) })]}
	for _, c := range h.Cases {
		a, err := s.study.Inspect(ctx, c.Attempt)
		if err != nil {
			return nil, err
		}
		h.Attempts = append(h.Attempts, a)
	}
	if c.Finding.Gist.Task != "" {
		h.Fixed = message.New("dispute.of-task")
	} else if a := h.Attempts[0]; !a.Exercise.Traced() || isTry(a, h.Cases[0].Step) {
		h.Fixed = message.New("dispute.no-formulas")
	} else if _, err = s.author(ctx, user, h.Task); errors.Is(err, school.Forbidden) {
		h.Fixed, err = notYours(), nil
	}
	return h, err
}

// isTry reports whether a step is of an answer or a choice, which no formula would credit.
func isTry(a *study.Attempt, id int) bool {
	return slices.ContainsFunc(a.Steps, func(step study.Step) bool { return step.ID == id && a.Exercise.TakesTries(step.Part) })
}

// peers returns the disputes of a task that stand as one of them does.
func (s *Service) peers(ctx context.Context, class store.ClassID, c store.Case) ([]store.Case, error) {
	if c.State != store.DisputeOpen {
		return s.db.DecidedWith(ctx, c.Dispute)
	}
	open, err := s.db.OpenDisputes(ctx, class)
	same, _ := splitTask(open, c)
	return same, err
}
