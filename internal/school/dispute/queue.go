package dispute

import (
	"cmp"
	"context"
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
