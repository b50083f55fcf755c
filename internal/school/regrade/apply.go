package regrade

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// An Order says what to regrade.
type Order struct {
	Versions   map[string]store.VersionID // that the preview showed, by the names of the tasks to regrade
	NeverLower bool
}

// An Outcome counts the attempts of a regrading.
type Outcome struct {
	Moved  int
	Stayed int // since their numbers would have changed
}

// writersPerCore keeps the cores judging while other workers wait for the disk, and lets
// the store commit many attempts at once.
const writersPerCore = 16

// Apply regrades an assignment that the user teaches. It refuses if a problem has changed
// again since the preview. After an error some attempts may have moved: the same order
// then moves the rest.
func (s *Service) Apply(ctx context.Context, user store.User, id assignment.ID, order Order) (outcome Outcome, _ error) {
	a, err := s.assignments.Teaching(ctx, user, id)
	if err != nil {
		return outcome, err
	}
	if len(order.Versions) == 0 {
		return outcome, school.Invalid.Because(message.New("regrade.nothing-chosen"))
	}
	for problem, version := range order.Versions {
		if task, ok := a.Task(problem); !ok || task.Newest != version {
			return outcome, school.Conflict.Because(message.New("regrade.overtaken"))
		}
	}
	for _, task := range a.Tasks {
		if order.Versions[task.Problem] == "" {
			continue
		}
		move, err := s.move(ctx, a, task)
		if err != nil {
			return outcome, err
		}
		move.Also = marker{user.ID, order.NeverLower}.record
		if err := s.advance(ctx, user.ID, task); err != nil {
			return outcome, err
		}
		if err := s.sweep(ctx, task.Task, move, &outcome); err != nil {
			return outcome, err
		}
	}
	return outcome, nil
}

// advance makes the newest version the one that students start on.
func (s *Service) advance(ctx context.Context, actor store.UserID, task assignment.Task) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		if _, err := tx.LockAssignment(ctx, task.Assignment); err != nil {
			return err
		}
		row, err := tx.Task(ctx, task.Assignment, task.Problem)
		if err != nil || row.Version == task.Newest {
			return err
		}
		entry := store.AuditEntry{Assignment: row.Assignment, Problem: row.Problem, Actor: actor, Kind: mark.VersionChanged}
		if entry.Before.Text, err = edition(ctx, tx.Reader, row, row.Version); err != nil {
			return err
		}
		if entry.After.Text, err = edition(ctx, tx.Reader, row, task.Newest); err != nil {
			return err
		}
		row.Version = task.Newest
		if err := tx.SetTasks(ctx, row); err != nil {
			return err
		}
		return mark.Audit(ctx, tx, entry)
	})
}

// sweep moves a task's attempts, and then any that were begun at the old version meanwhile.
func (s *Service) sweep(ctx context.Context, task store.Task, move study.Move, outcome *Outcome) error {
	const passes = 3 // two regradings to different versions must not chase each other for ever
	var counting sync.Mutex
	stayed := map[store.AttemptID]bool{}
	count := func(row store.Attempt, err error) error {
		counting.Lock()
		defer counting.Unlock()
		switch {
		case err == nil:
			outcome.Moved++
		case errors.Is(err, study.ErrOtherNumbers):
			outcome.Stayed++
			stayed[row.ID] = true
		case !errors.Is(err, store.ErrNotFound): // else its student has just been erased
			return err
		}
		return nil
	}
	for range passes {
		rows, err := s.study.Behind(ctx, task, move)
		rows = slices.DeleteFunc(rows, func(row store.Attempt) bool { return stayed[row.ID] })
		if err != nil || len(rows) == 0 {
			return err
		}
		students := byStudent(rows)
		err = inParallel(ctx, len(students), writersPerCore, func(ctx context.Context, i int) error {
			for _, row := range students[i] {
				if err := count(row, s.study.Move(ctx, row, move)); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// A marker writes down what a move does to a mark.
type marker struct {
	actor      store.UserID
	neverLower bool
}

func (m marker) record(ctx context.Context, tx *store.Tx, before, after store.Attempt) error {
	entry := store.AuditEntry{Actor: m.actor, Kind: mark.Regraded}
	if after.Drill { // the score of a round is no mark
		terms, err := mark.TermsOf(ctx, tx.Reader, after)
		if err != nil || after.Mastery <= max(before.Mastery, terms.Mastery) {
			return err
		}
		return mark.AuditReview(ctx, tx, entry, before, after)
	}
	changed, lowered := compare(before, after)
	if m.neverLower {
		if err := hold(ctx, tx, before, lowered); err != nil {
			return err
		}
		if lowered {
			entry.Kind = mark.Held
		}
	}
	if !changed {
		return nil
	}
	return mark.AuditReview(ctx, tx, entry, before, after)
}

// compare reports whether a move has changed or lowered an attempt's score, or one that it had before some late work.
func compare(before, after store.Attempt) (changed, lowered bool) {
	note := func(was, is float64) {
		if mark.Differ(was, is) {
			changed, lowered = true, lowered || is < was
		}
	}
	note(before.Score, after.Score)
	for i, c := range before.Late {
		note(c.Score, after.Late[i].Score)
	}
	return changed, lowered
}

// hold keeps the score that an attempt had, if a move has lowered it or a decision on a dispute
// may yet. It does so under a manual mark too, which may be taken away later.
func hold(ctx context.Context, tx *store.Tx, a store.Attempt, lowered bool) error {
	disputes, err := tx.StandingDisputes(ctx, a.ID)
	if err != nil || !lowered && len(disputes) == 0 {
		return err
	}
	o, err := tx.Override(ctx, a.Assignment, a.User, a.Problem)
	if err != nil {
		return err
	}
	h := store.Hold{Version: a.Version, Revision: a.Revision, Score: a.Score, Late: a.Late}
	for _, d := range disputes {
		h.Disputes = append(h.Disputes, d.ID)
	}
	return tx.SetFloor(ctx, mark.AddHold(o, h))
}
