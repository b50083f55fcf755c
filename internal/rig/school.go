package rig

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/problems"
)

// A School puts classes and their homework straight into a database, which a server must have started on.
type School struct {
	db     *store.Store
	bank   []*study.Problem // those that ask for working
	turn   int              // of the problem to set next
	random *rand.Rand
}

// A Class is some students who are set the same problems.
type Class struct {
	ID       store.ClassID
	Students []*Student
}

// NewSchool returns one that sets the built-in problems in turn, on the same variants every time.
func NewSchool(ctx context.Context, db *store.Store) (*School, error) {
	bank, faults := study.ReadFolder(ctx, problems.FS, "")
	bank = slices.DeleteFunc(bank, func(p *study.Problem) bool {
		e, err := tutor.NewExercise(ctx, p.Problem, 0)
		return err != nil || !e.View().Working
	})
	return &School{db: db, bank: bank, random: rand.New(rand.NewPCG(1, 1))}, errors.Join(faults...)
}

// NewClass enrols new students in a new class, and signs them in.
func (s *School) NewClass(ctx context.Context, size int) (Class, error) {
	now, class := time.Now(), Class{ID: store.NewID[store.ClassID]()}
	for i := range size {
		class.Students = append(class.Students, &Student{ID: store.UserID(fmt.Sprint(class.ID, i))})
	}
	err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		err := tx.AddClass(ctx, store.Class{ID: class.ID, Name: "A class", TimeZone: "UTC", CreatedAt: now})
		for _, student := range class.Students {
			err = errors.Join(err,
				tx.AddUser(ctx, store.User{ID: student.ID, Role: store.Student, Name: "A student", CreatedAt: now}),
				tx.Enrol(ctx, class.ID, student.ID, store.Student))
		}
		return err
	})
	for _, student := range class.Students {
		if err == nil {
			student.token, err = account.New(s.db).Issue(ctx, account.Grant{User: student.ID, Kind: store.APISession})
		}
	}
	return class, err
}

// SetHomework sets a class assignments of one problem, until each student has so many steps left to send.
func (s *School) SetHomework(ctx context.Context, class Class, steps int) error {
	for slices.ContainsFunc(class.Students, func(student *Student) bool { return student.Left() < steps }) {
		p, now := s.bank[s.turn%len(s.bank)], time.Now()
		s.turn++
		task := store.Task{Assignment: store.NewID[store.AssignmentID](), Problem: p.Name, Position: 1, Version: p.Version, Points: 1}
		err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
			return errors.Join(
				tx.AddAssignment(ctx, store.Assignment{ID: task.Assignment, Class: class.ID, Title: "Homework", OpensAt: now, Hints: true, CreatedAt: now}),
				tx.SetTasks(ctx, task))
		})
		if err == nil {
			err = s.Begin(ctx, class.Students, task)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Begin opens a task, which is a built-in problem, for each student on a variant of their
// own, and adds its solution to the steps that they will send.
func (s *School) Begin(ctx context.Context, students []*Student, task store.Task) error {
	i := slices.IndexFunc(s.bank, func(p *study.Problem) bool { return p.Version == task.Version })
	if i < 0 {
		return fmt.Errorf("%s is not a built-in problem with working", task.Problem)
	}
	attempts := make([]store.Attempt, len(students))
	for k, student := range students {
		a := store.Attempt{
			ID: store.NewID[store.AttemptID](), User: student.ID, Assignment: task.Assignment, Problem: task.Problem,
			Number: 1, Version: task.Version, Seed: uint64(s.random.Uint32()), CreatedAt: time.Now(), UpdatedAt: time.Now(),
		}
		exercise, err := tutor.NewExercise(ctx, s.bank[i].Problem, a.Seed)
		if err != nil {
			return err
		}
		for _, text := range s.solve(ctx, exercise) {
			student.Plan(a.ID, text)
		}
		a.Draw = exercise.Draw() // as opening the page leaves it
		attempts[k] = a
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) (err error) {
		for _, a := range attempts {
			err = errors.Join(err, tx.AddAttempt(ctx, a))
		}
		return err
	})
}

// solve writes out the author's solution.
// One line in five is first sent wrong, since a mistake costs the tutor more than a right step.
func (s *School) solve(ctx context.Context, e *tutor.Exercise) (texts []string) {
	solution, _ := e.Solution(ctx, 0)
	for _, line := range slices.Concat(solution.Steps...) {
		if line.Line == nil {
			continue
		}
		text := notation.Text(line.Line)
		if s.random.IntN(5) == 0 {
			texts = append(texts, "2*"+text)
		}
		texts = append(texts, text)
	}
	return texts
}
