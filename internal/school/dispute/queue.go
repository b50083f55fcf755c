package dispute

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/dispute/gist"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A Group is the disputes in one task whose lines claim the same.
type Group struct {
	Assignment store.Assignment
	Task       store.Task
	Problem    *study.Problem // at the task's version
	Cases      []store.Case   // oldest first

	// Formula is the claim in the problem's names. It is empty if the lines are no
	// equations, or only state the right Values of some names.
	Formula, LaTeX string
	Values         []string
	Trial          gist.Trial // of the formula
	Nearest        string     // the ID of the problem's formula that it is most like
}

// A Queue is the disputes of a class.
type Queue struct {
	Class   store.Class
	Groups  []Group      // of the open ones, the largest first
	Decided []store.Case // lately, newest first
}

// Queue returns the disputes of a class that the user teaches.
func (s *Service) Queue(ctx context.Context, user store.User, id store.ClassID) (*Queue, error) {
	const lately = 30
	class, err := s.classes.Teaching(ctx, user, id)
	if err != nil {
		return nil, err
	}
	open, err := s.db.OpenDisputes(ctx, id)
	if err != nil {
		return nil, err
	}
	q := &Queue{Class: class}
	for len(open) > 0 {
		var together []store.Case
		together, open = splitTask(open, open[0])
		groups, err := s.group(ctx, together)
		if err != nil {
			return nil, err
		}
		q.Groups = append(q.Groups, groups...)
	}
	slices.SortStableFunc(q.Groups, func(a, b Group) int { return cmp.Compare(len(b.Cases), len(a.Cases)) })
	q.Decided, err = s.db.DecidedDisputes(ctx, id, lately)
	return q, err
}

func sameTask(a, b store.Case) bool { return a.Assignment == b.Assignment && a.Problem == b.Problem }

// Waiting returns how many disputes are open in a class that the user teaches.
func (s *Service) Waiting(ctx context.Context, user store.User, id store.ClassID) (int, error) {
	if _, err := s.classes.Teaching(ctx, user, id); err != nil {
		return 0, err
	}
	open, err := s.db.OpenDisputes(ctx, id)
	return len(open), err
}

// splitTask parts the disputes that are in the same task as one from the rest.
func splitTask(all []store.Case, one store.Case) (same, rest []store.Case) {
	for _, c := range all {
		if sameTask(c, one) {
			same = append(same, c)
		} else {
			rest = append(rest, c)
		}
	}
	return same, rest
}

// group sorts some disputes of one task into groups.
func (s *Service) group(ctx context.Context, cases []store.Case) ([]Group, error) {
	assignment, err := s.db.Assignment(ctx, cases[0].Assignment)
	if err != nil {
		return nil, err
	}
	task, err := s.db.Task(ctx, assignment.ID, cases[0].Problem)
	if err != nil {
		return nil, err
	}
	problem, err := s.study.Version(ctx, task.Problem, task.Version)
	if err != nil {
		return nil, err
	}
	lens, err := s.lens(ctx, problem)
	if err != nil {
		return nil, err
	}
	gists := make([]gist.Gist, len(cases))
	for i, c := range cases {
		gists[i] = gist.Gist(c.Finding.Gist)
	}
	var groups []Group
	for _, alike := range lens.Group(gists) {
		g := Group{Assignment: assignment, Task: task, Problem: problem, Values: alike.Values}
		for _, i := range alike.Members {
			g.Cases = append(g.Cases, cases[i])
		}
		if len(alike.Formulas) > 0 {
			g.Formula = alike.Formulas[0]
			g.LaTeX, g.Trial, g.Nearest = lens.LaTeX(g.Formula), lens.Try(g.Formula), lens.Nearest(g.Formula)
		}
		groups = append(groups, g)
	}
	return groups, nil
}

// A Hearing is all that a teacher needs to decide on a group.
type Hearing struct {
	Group
	Class    store.Class
	Attempts []*study.Attempt // one for each case, as it is now
	// Fixed says why the user cannot add to the problem. It is nil if they can.
	Fixed message.Phrase
}

// Hear returns a dispute in a class that the user teaches, with those that claim the same and
// are open as it is, or were decided with it. It comes alone if that is asked for.
func (s *Service) Hear(ctx context.Context, user store.User, id store.DisputeID, alone bool) (*Hearing, error) {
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
	h := &Hearing{Class: class, Group: groups[slices.IndexFunc(groups, func(g Group) bool { return slices.ContainsFunc(g.Cases, is) })]}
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

func notYours() message.Phrase { return message.New("dispute.not-your-problem") }

// find returns a dispute in a class that the user teaches.
func (s *Service) find(ctx context.Context, user store.User, id store.DisputeID) (c store.Case, class store.Class, err error) {
	var assignment store.Assignment
	if c, err = s.db.Dispute(ctx, id); err == nil {
		assignment, err = s.db.Assignment(ctx, c.Assignment)
	}
	if err == nil {
		class, err = s.classes.Teaching(ctx, user, assignment.Class)
	}
	if school.IsAbsent(err) {
		return store.Case{}, store.Class{}, noDispute()
	}
	return c, class, err
}

func noDispute() error { return school.NotFound.Because(message.New("dispute.none")) }
