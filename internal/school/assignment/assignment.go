// Package assignment sets problems for a class, and lets its students work on them.
//
// Methods take the acting user. To anyone outside a class its assignments do not exist,
// and to its students neither does their teachers' side. Every change that a teacher makes
// is stored with its audit entry and with the call of the [mark.Hook], or not at all.
package assignment

import (
	"context"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// An ID names an assignment.
type ID = store.AssignmentID

// Config is what a service is made of.
type Config struct {
	Store   *store.Store
	Study   *study.Service // which must be governed by a [Proctor]
	Classes *class.Service
	Library *library.Service
	Marked  mark.Hook // the proctor's
}

// A Service carries out the use cases. Goroutines may share it.
type Service struct {
	db      *store.Store
	study   *study.Service
	classes *class.Service
	library *library.Service
	marked  mark.Hook
}

// New returns a service.
func New(c Config) *Service {
	return &Service{db: c.Store, study: c.Study, classes: c.Classes, library: c.Library, marked: c.Marked}
}

// An Assignment is one as its teachers see it.
type Assignment struct {
	store.Assignment
	Class store.Class
	Tasks []Task
}

// A Task is a problem of an assignment.
type Task struct {
	store.Task
	Content *study.Problem
	Newest  store.VersionID // in the library; Version itself if the library has nothing newer
	Origin  string          // the problem of the bank that it began as, if any
	Own     bool            // the library is that of the teacher who asks
}

// Task returns the task with a name.
func (a Assignment) Task(problem string) (Task, bool) {
	for _, task := range a.Tasks {
		if task.Problem == problem {
			return task, true
		}
	}
	return Task{}, false
}

func noAssignment() error { return school.NotFound.Because(message.New("assignment.none")) }

// hide words any absence alike, so that a refusal does not tell what exists.
func hide(err error) error {
	if school.IsAbsent(err) {
		return noAssignment()
	}
	return err
}

// Role returns what the user is in an assignment's class: [store.Teacher] or [store.Student].
// In a preview its teachers are students, and nobody else is anything.
func (s *Service) Role(ctx context.Context, user store.User, id ID) (store.Role, error) {
	if id.IsPreview() {
		return store.Student, s.mustTeach(ctx, user, id.Real())
	}
	row, err := s.db.Assignment(ctx, id)
	if err != nil {
		return "", hide(err)
	}
	_, role, err := s.classes.Visiting(ctx, user, row.Class)
	return role, hide(err)
}

func (s *Service) mustTeach(ctx context.Context, user store.User, id ID) error {
	role, err := s.Role(ctx, user, id)
	if err == nil && role != store.Teacher {
		return noAssignment()
	}
	return err
}

// Teaching returns an assignment of a class that the user teaches.
func (s *Service) Teaching(ctx context.Context, user store.User, id ID) (a Assignment, err error) {
	if a.Assignment, err = s.db.Assignment(ctx, id); err != nil {
		return Assignment{}, hide(err)
	}
	if a.Class, err = s.classes.Teaching(ctx, user, a.Assignment.Class); err != nil {
		return Assignment{}, hide(err)
	}
	rows, err := s.db.Tasks(ctx, id)
	if err != nil {
		return Assignment{}, err
	}
	for _, row := range rows {
		task := Task{Task: row, Newest: row.Version}
		if task.Content, err = s.study.Version(ctx, row.Problem, row.Version); err != nil {
			return Assignment{}, err
		}
		if row.Library != "" {
			p, err := s.db.LibraryProblem(ctx, row.Library)
			if err != nil {
				return Assignment{}, err
			}
			task.Newest, task.Origin, task.Own = p.Version, p.Origin, p.Owner == user.ID
		}
		a.Tasks = append(a.Tasks, task)
	}
	return a, nil
}

// ClosedIndefinitely returns the practice problems that an assignment closes with no end in sight, for want of a due time.
func (s *Service) ClosedIndefinitely(ctx context.Context, a Assignment) ([]study.Closure, error) {
	if !a.DueAt.IsZero() || a.Class.Archived() {
		return nil, nil
	}
	var running []store.RunningProblem
	for _, task := range a.Tasks {
		if task.Origin == "" { // an exam would have a due time
			running = append(running, store.RunningProblem{Version: task.Version})
		}
	}
	return s.study.ClosedBy(ctx, running)
}
