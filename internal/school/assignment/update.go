package assignment

import (
	"context"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Update makes an assignment what a plan says. Once students have begun, it refuses what
// would lose their work or mark it by two rules: removing their tasks, and changing the scoring.
func (s *Service) Update(ctx context.Context, user store.User, id ID, plan Plan) error {
	return s.change(ctx, user, id, func(ctx context.Context, e *edit) error {
		if plan.Revision != e.old.Revision {
			return school.Conflict.Because(message.New("assignment.overtaken"))
		}
		a := plan.applyTo(e.old, time.Now())
		if err := e.lockDropped(ctx, plan); err != nil {
			return err
		}
		book, err := mark.OfClass(ctx, e.Reader, id)
		if err != nil {
			return err
		}
		faults := check(a, plan.Items)
		for _, task := range book.Tasks {
			if !book.Begun(task.Problem) {
				continue
			}
			if !reflect.DeepEqual(a.Scoring, e.old.Scoring) {
				faults[ScoringField] = message.New("assignment.scoring-fixed")
			}
			if reopens(e.old, a, time.Now()) && !plan.Reopen {
				faults[ReopenField] = message.New("assignment.reopens")
			}
			if !plan.keeps(task) {
				faults[ProblemsField] = message.New("assignment.has-work").With("problem", task.Problem)
			}
		}
		if err := faults.Refusal(); err != nil {
			return err
		}
		tasks, err := s.tasksFor(ctx, e.Tx, user, id, plan.Items, book.Tasks)
		if err != nil {
			return err
		}
		if err := checkDrills(a, tasks); err != nil {
			return err
		}
		if err := e.setSettings(ctx, a); err != nil {
			return err
		}
		if err := e.setTasks(ctx, book.Tasks, tasks); err != nil {
			return err
		}
		return e.redraw(ctx, book, a, tasks)
	})
}

// reopens reports whether an edit lets students write again in an exam that has ended.
func reopens(old, a store.Assignment, now time.Time) bool {
	return old.Exam && now.After(old.ClosesFor(store.Paper{})) && (a.DueAt.IsZero() || a.ClosesFor(store.Paper{}).After(now))
}

// lockDropped holds still the work on the tasks that a plan drops, so that no first step
// can come between finding that nobody has begun and removing them. With a pool, any may be dropped for some student.
func (e *edit) lockDropped(ctx context.Context, plan Plan) error {
	tasks, err := e.Tasks(ctx, e.old.ID)
	if plan.Draw == 0 {
		tasks = slices.DeleteFunc(tasks, plan.keeps)
	}
	for _, task := range tasks {
		if err := e.LockWork(ctx, e.old.ID, task.Problem); err != nil {
			return err
		}
	}
	return err
}

func (e *edit) setSettings(ctx context.Context, a store.Assignment) error {
	for _, setting := range []struct {
		kind store.AuditKind
		of   func(store.Assignment) store.Fact
	}{
		{mark.Retitled, func(a store.Assignment) store.Fact { return store.Fact{Text: a.Title} }},
		{mark.Instructed, func(a store.Assignment) store.Fact { return store.Fact{Text: a.Instructions} }},
		{mark.OpeningMoved, func(a store.Assignment) store.Fact { return timeFact(a.OpensAt) }},
		{mark.DueMoved, func(a store.Assignment) store.Fact { return timeFact(a.DueAt) }},
		{mark.LateEndMoved, func(a store.Assignment) store.Fact { return timeFact(a.LateUntil) }},
		{mark.PenaltyChanged, func(a store.Assignment) store.Fact { return mark.Score(a.LatePenalty) }},
		{mark.LimitChanged, func(a store.Assignment) store.Fact { return countFact(int(a.TimeLimit)) }},
		{mark.DrawChanged, func(a store.Assignment) store.Fact { return countFact(a.Draw) }},
		{mark.ExamSwitched, func(a store.Assignment) store.Fact { return store.Fact{On: &a.Exam} }},
		{mark.HoldSwitched, func(a store.Assignment) store.Fact { return store.Fact{On: &a.HoldResults} }},
		{mark.HintsSwitched, func(a store.Assignment) store.Fact { return store.Fact{On: &a.Hints} }},
		{mark.ScoringChanged, func(a store.Assignment) store.Fact { return store.Fact{Scoring: a.Scoring} }},
		{mark.ResultsReleased, func(a store.Assignment) store.Fact { return store.Fact{On: new(!a.ReleasedAt.IsZero())} }},
	} {
		e.note(store.AuditEntry{Kind: setting.kind, Before: setting.of(e.old), After: setting.of(a)})
	}
	a.Revision++
	return e.UpdateAssignment(ctx, a)
}

func (e *edit) setTasks(ctx context.Context, old, tasks []store.Task) error {
	for _, task := range old {
		if _, kept := find(tasks, task.Problem); !kept {
			e.note(store.AuditEntry{Kind: mark.TaskRemoved, Problem: task.Problem, Before: store.Fact{Points: &task.Points}})
			if err := e.DeleteTask(ctx, e.old.ID, task.Problem); err != nil {
				return err
			}
		}
	}
	place := func(t store.Task) store.Fact { return store.Fact{Text: strconv.Itoa(t.Position)} }
	for _, task := range tasks {
		points := store.Fact{Points: &task.Points}
		if was, ok := find(old, task.Problem); ok {
			e.note(store.AuditEntry{Kind: mark.PointsChanged, Problem: task.Problem, Before: store.Fact{Points: &was.Points}, After: points})
			e.note(store.AuditEntry{Kind: mark.TaskMoved, Problem: task.Problem, Before: place(was), After: place(task)})
			e.note(store.AuditEntry{Kind: mark.ForAllSwitched, Problem: task.Problem, Before: store.Fact{On: &was.ForAll}, After: store.Fact{On: &task.ForAll}})
		} else {
			e.note(store.AuditEntry{Kind: mark.TaskAdded, Problem: task.Problem, After: points})
		}
	}
	return e.SetTasks(ctx, tasks...)
}

// Release lets the students of an exam see results that were held back, or that wait for a
// classmate with an extension. That classmate sees nothing until their own end.
func (s *Service) Release(ctx context.Context, user store.User, id ID) error {
	return s.change(ctx, user, id, func(ctx context.Context, e *edit) error {
		a, now := e.old, time.Now()
		switch {
		case !a.Exam || !now.After(a.ClosesFor(store.Paper{})):
			return school.Conflict.Because(message.New("assignment.nothing-to-release"))
		case !a.ReleasedAt.IsZero():
			return nil
		}
		a.ReleasedAt = now
		return e.setSettings(ctx, a)
	})
}

// Delete removes an assignment with all the work on it.
func (s *Service) Delete(ctx context.Context, user store.User, id ID) error {
	return s.change(ctx, user, id, func(ctx context.Context, e *edit) error { return e.DeleteAssignment(ctx, id) })
}
