package assignment

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// taskSet returns the task with a name, if the student of a seat is set it. One that they did not draw does not exist for them.
func taskSet(ctx context.Context, r store.Reader, seat store.Seat, student store.UserID, problem string) (store.Task, error) {
	tasks, err := r.Tasks(ctx, seat.ID.Real())
	if err != nil {
		return store.Task{}, err
	}
	task, ok := find(mark.Draw(seat.Assignment, tasks, student, seat.Drawn), problem)
	if !ok {
		return store.Task{}, school.NotFound.Because(message.New("homework.not-set"))
	}
	return task, nil
}

// redraw settles what each student is set once an assignment and its tasks are no longer those of a book.
// Whoever has seen their problems keeps them as far as the new pool allows, and never loses one with
// work or a mark. The others have yet to draw, and so draw from the new pool.
func (e *edit) redraw(ctx context.Context, book *mark.Book, a store.Assignment, tasks []store.Task) error {
	if a.Draw == 0 {
		return nil
	}
	for _, student := range book.Present() {
		total, paper := book.Of(student), book.Papers[student]
		worked := namesWhere(total, func(m mark.Mark) bool { return m.Started || m.Manual })
		opened := namesWhere(total, func(m mark.Mark) bool { return m.Attempt != "" })
		if len(worked)+len(opened)+len(paper.Drawn) == 0 && paper.BegunAt.IsZero() {
			continue
		}
		had := names(book.Set(student))
		has := names(mark.Draw(a, tasks, student, worked, opened, had))
		for _, m := range total.Marks {
			switch {
			case slices.Contains(has, m.Task.Problem):
			case m.Started || m.Manual:
				return Faults{DrawField: message.New("homework.draw-too-few").With("count", strconv.Itoa(a.Draw))}.Refusal()
			case m.Attempt != "":
				if err := e.DeleteAttempt(ctx, m.Attempt); err != nil {
					return err
				}
			}
		}
		if err := e.SetDrawn(ctx, a.ID, student, has); err != nil {
			return err
		}
		if total.Started {
			e.note(store.AuditEntry{Kind: mark.Redrawn, Student: student, Before: listFact(had), After: listFact(has)})
		}
	}
	return nil
}

func names(tasks []store.Task) (all []string) {
	for _, task := range tasks {
		all = append(all, task.Problem)
	}
	return all
}

func namesWhere(total mark.Total, holds func(mark.Mark) bool) (all []string) {
	for _, m := range total.Marks {
		if holds(m) {
			all = append(all, m.Task.Problem)
		}
	}
	return all
}

func listFact(names []string) store.Fact {
	return store.Fact{Text: strings.Join(slices.Sorted(slices.Values(names)), ", ")}
}
