// Package regrade moves an assignment's attempts to the newest versions of its problems,
// and to today's engine.
//
// Each attempt moves in one transaction with its floor, its audit entry and the mark's hook,
// and only if its student has written nothing meanwhile; otherwise it is judged again. An
// attempt that has moved is not touched a second time. So a regrading may be interrupted and
// repeated, and may run while the class works. An attempt whose numbers the new version
// would change stays where it is.
package regrade

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A Service regrades. Goroutines may share it.
type Service struct {
	db          *store.Store
	study       *study.Service
	assignments *assignment.Service
}

// New returns a service.
func New(db *store.Store, studies *study.Service, assignments *assignment.Service) *Service {
	return &Service{db: db, study: studies, assignments: assignments}
}

// Holders returns the user's assignments in which a problem of a library can be regraded.
func (s *Service) Holders(ctx context.Context, user store.User, problem store.LibraryID) (holders []assignment.Assignment, _ error) {
	tasks, err := s.db.TasksFrom(ctx, problem)
	if err != nil {
		return nil, err
	}
	for _, row := range tasks {
		switch roll, err := s.assignments.Roll(ctx, user, row.Assignment); {
		case errors.Is(err, school.NotFound):
		case err != nil:
			return nil, err
		default:
			if task, ok := roll.Task(row.Problem); ok && roll.Outdated(task) {
				holders = append(holders, roll.Assignment)
			}
		}
	}
	return holders, nil
}

// move returns what takes a task's attempts to its newest version.
func (s *Service) move(ctx context.Context, a assignment.Assignment, task assignment.Task) (study.Move, error) {
	p, err := s.study.Version(ctx, task.Problem, task.Newest)
	return study.Move{To: p, Marking: study.MarkingOf(a.Assignment)}, err
}

// edition returns the number that a version has in the history of a task's problem, or "".
func edition(ctx context.Context, r store.Reader, task store.Task, version store.VersionID) (string, error) {
	editions, err := r.Editions(ctx, task.Library)
	for _, e := range editions {
		if e.Version == version {
			return strconv.Itoa(e.Number), nil
		}
	}
	return "", err
}

// byStudent groups attempts, each student's oldest first. The rounds of a drill must move in
// that order, since the mark is worked out from them all after each.
func byStudent(rows []store.Attempt) (groups [][]store.Attempt) {
	slices.SortFunc(rows, func(a, b store.Attempt) int { return cmp.Or(cmp.Compare(a.User, b.User), a.Number-b.Number) })
	for i, row := range rows {
		if i == 0 || row.User != rows[i-1].User {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], row)
	}
	return groups
}

// inParallel calls do for each number below n, on some workers for every core, and stops at the first error.
func inParallel(ctx context.Context, n, perCore int, do func(ctx context.Context, i int) error) error {
	group, running := errgroup.WithContext(ctx)
	next := make(chan int, n)
	for i := range n {
		next <- i
	}
	close(next)
	for range min(n, perCore*runtime.GOMAXPROCS(0)) {
		group.Go(func() error {
			for i := range next {
				if err := running.Err(); err != nil {
					return err
				}
				if err := do(running, i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
