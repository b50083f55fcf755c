package dispute

import (
	"context"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// AddFormula accepts the lines, and makes a version of the problem that has a new formula.
// The assignment keeps its version until it is regraded.
func (s *Service) AddFormula(ctx context.Context, user store.User, ids []store.DisputeID, f library.Formula) error {
	return s.decide(ctx, user, ids, decision{state: store.DisputeFormula}, &amendment{mark.FormulaAdded, f.Equation, func(by library.Author, id store.LibraryID) error {
		_, err := s.library.AddFormula(ctx, by, id, f)
		return err
	}})
}

// AddMistake rejects the lines with a mistake's message, and makes a version of the problem that knows the mistake.
func (s *Service) AddMistake(ctx context.Context, user store.User, ids []store.DisputeID, m library.Mistake) error {
	return s.decide(ctx, user, ids, decision{state: store.DisputeMistake, comment: m.Message}, &amendment{mark.MistakeAdded, m.Equation, func(by library.Author, id store.LibraryID) error {
		_, err := s.library.AddMistake(ctx, by, id, m)
		return err
	}})
}

// An amendment is a change to the problem that goes with a decision.
type amendment struct {
	kind     store.AuditKind
	equation string
	apply    func(library.Author, store.LibraryID) error
}

func (s *Service) amend(ctx context.Context, user store.User, c store.Case, change *amendment) error {
	task, err := s.db.Task(ctx, c.Assignment, c.Problem)
	if err != nil {
		return err
	}
	by, err := s.author(ctx, user, task)
	if err != nil {
		return err
	}
	if err := change.apply(by, task.Library); err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		return mark.Audit(ctx, tx, store.AuditEntry{
			Assignment: c.Assignment, Problem: c.Problem, Actor: user.ID, Kind: change.kind, Comment: change.equation,
		})
	})
}

// author lets a teacher of a task's class add to its problem for the owner, who chose it for the
// class. The owner must have taught it ever since the assignment was made: one who has left
// closes their library to it, and any colleague could add them back.
func (s *Service) author(ctx context.Context, user store.User, task store.Task) (library.Author, error) {
	p, err := s.db.LibraryProblem(ctx, task.Library)
	if err == nil && p.Owner != user.ID {
		err = s.taughtThroughout(ctx, p.Owner, task.Assignment)
	}
	by := library.Author{User: user}
	if err == nil {
		by.Owner, err = s.db.User(ctx, p.Owner)
	}
	if school.IsAbsent(err) {
		err = school.Forbidden.Because(notYours())
	}
	return by, err
}

func (s *Service) taughtThroughout(ctx context.Context, teacher store.UserID, id store.AssignmentID) error {
	a, err := s.db.Assignment(ctx, id)
	if err != nil {
		return err
	}
	m, err := s.db.Member(ctx, a.Class, teacher)
	if err == nil && (m.Role != store.Teacher || m.JoinedAt.After(a.CreatedAt)) {
		return school.Forbidden.Because(notYours())
	}
	return err
}
