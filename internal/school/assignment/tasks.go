package assignment

import (
	"context"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// tasksFor returns the tasks that some items stand for, in an assignment that has the old ones.
func (s *Service) tasksFor(ctx context.Context, tx *store.Tx, user store.User, id ID, items []Item, old []store.Task) ([]store.Task, error) {
	var tasks []store.Task
	for i, item := range items {
		task, known := find(old, item.Task)
		if !known {
			p, err := s.fetch(ctx, tx, user, item.Source)
			if err != nil {
				return nil, err
			}
			if task, err = newTask(id, p, slices.Concat(old, tasks)); err != nil {
				return nil, err
			}
			task.Skills = item.Skills
		}
		// Two tasks of one problem would each show the way to the other.
		if slices.ContainsFunc(tasks, func(t store.Task) bool {
			return t.Version == task.Version || t.Library != "" && t.Library == task.Library
		}) {
			return nil, Faults{ProblemsField: message.New("assignment.twice").With("number", strconv.Itoa(i+1))}.Refusal()
		}
		task.Position, task.Points, task.ForAll = i+1, item.Points, item.ForAll
		tasks = append(tasks, task)
	}
	return tasks, nil
}

func find(tasks []store.Task, problem string) (store.Task, bool) {
	if i := slices.IndexFunc(tasks, func(t store.Task) bool { return t.Problem == problem }); i >= 0 {
		return tasks[i], true
	}
	return store.Task{}, false
}

// fetch returns the problem of the user's library that a source stands for.
func (s *Service) fetch(ctx context.Context, tx *store.Tx, user store.User, source Source) (p store.LibraryProblem, err error) {
	switch {
	case source.Bank != "":
		p, err = s.library.CopyFromBankIn(ctx, tx, user, source.Bank)
	case source.New != nil:
		p, err = s.library.AddIn(ctx, tx, user, source.New)
	default:
		p, err = tx.LibraryProblem(ctx, source.Library)
	}
	if school.IsAbsent(err) || err == nil && p.Owner != user.ID {
		return store.LibraryProblem{}, Faults{ProblemsField: message.New("assignment.no-problem")}.Refusal()
	}
	return p, err
}

// newTask returns a task for a problem's newest version, named unlike some others.
func newTask(id ID, p store.LibraryProblem, others []store.Task) (store.Task, error) {
	if p.Version == "" {
		return store.Task{}, Faults{ProblemsField: message.New("assignment.draft").WithPhrase("title", p.Title)}.Refusal()
	}
	task := store.Task{Assignment: id, Problem: p.Name, Version: p.Version, Library: p.ID}
	for n := 2; ; n++ {
		if _, taken := find(others, task.Problem); !taken {
			return task, nil
		}
		task.Problem = p.Name + "-" + strconv.Itoa(n)
	}
}
