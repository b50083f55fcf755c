// Package report tells a teacher how a class is doing.
//
// Methods take the acting user, and to anyone who does not teach the class its reports do not
// exist. They change nothing, and count only those who are students of the class now.
//
// A report on a class is read from stored standings and verdicts, in a number of queries that
// does not depend on the class's size. Steps are judged only for a [Replay], which is of one
// attempt, and for those attempts on a [Map] in which a dispute waits.
package report

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A Service makes reports. Goroutines may share it.
type Service struct {
	db      *store.Store
	classes *class.Service
	study   *study.Service
}

// New returns the reports of a store.
func New(db *store.Store, classes *class.Service, studies *study.Service) *Service {
	return &Service{db: db, classes: classes, study: studies}
}

// A Student is all that a report tells of who did the work.
type Student struct {
	ID          store.UserID
	Name, Login string
}

// A Task is a problem of an assignment.
type Task struct {
	store.Task
	Title message.Phrase

	problem *study.Problem
}

// A Scope is what a report on an assignment covers.
type Scope struct {
	Class      store.Class
	Assignment store.Assignment
	Tasks      []Task
	Students   []Student // by name; in a report on one task, those who were set it
}

func (s *Service) scope(ctx context.Context, user store.User, id store.AssignmentID) (scope Scope, err error) {
	if scope.Class, scope.Assignment, err = s.teaching(ctx, user, id); err != nil {
		return Scope{}, err
	}
	tasks, err := s.db.Tasks(ctx, id)
	if err != nil {
		return Scope{}, err
	}
	for _, t := range tasks {
		p, err := s.study.Version(ctx, t.Problem, t.Version)
		if err != nil {
			return Scope{}, err
		}
		scope.Tasks = append(scope.Tasks, Task{Task: t, Title: p.Title(), problem: p})
	}
	scope.Students, err = s.students(ctx, user, scope.Class.ID)
	return scope, err
}

func (s *Service) teaching(ctx context.Context, user store.User, id store.AssignmentID) (c store.Class, a store.Assignment, err error) {
	if a, err = s.db.Assignment(ctx, id); err == nil {
		c, err = s.classes.Teaching(ctx, user, a.Class)
	}
	return c, a, orMissing(err)
}

func (s *Service) students(ctx context.Context, user store.User, id store.ClassID) ([]Student, error) {
	users, err := s.classes.Students(ctx, user, id)
	students := make([]Student, len(users))
	for i, u := range users {
		students[i] = studentOf(u)
	}
	return students, err
}

func studentOf(u store.User) Student { return Student{ID: u.ID, Name: u.Name, Login: u.Login} }

// task returns the task with a name.
func (s Scope) task(name string) (*Task, error) {
	i := slices.IndexFunc(s.Tasks, func(t Task) bool { return t.Problem == name })
	if i < 0 {
		return nil, missing()
	}
	return &s.Tasks[i], nil
}

func (s Scope) tasks() []store.Task {
	tasks := make([]store.Task, len(s.Tasks))
	for i, t := range s.Tasks {
		tasks[i] = t.Task
	}
	return tasks
}

// narrow leaves out of a scope the students who were not set a task.
func (s *Service) narrow(ctx context.Context, scope *Scope, task *Task) error {
	if !scope.Assignment.Pools(task.Task) {
		return nil
	}
	papers, err := s.db.Papers(ctx, scope.Assignment.ID)
	tasks := scope.tasks()
	isTask := func(t store.Task) bool { return t.Problem == task.Problem }
	scope.Students = slices.DeleteFunc(scope.Students, func(student Student) bool {
		return !slices.ContainsFunc(mark.Draw(scope.Assignment, tasks, student.ID, papers[student.ID].Drawn), isTask)
	})
	return err
}

func missing() error { return school.NotFound.Because(message.New("report.none")) }

// orMissing gives one refusal for what does not exist and for what is someone else's.
func orMissing(err error) error {
	if school.IsAbsent(err) {
		return missing()
	}
	return err
}
