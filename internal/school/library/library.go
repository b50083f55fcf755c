// Package library keeps the problems that a teacher has written, imported or copied from the bank.
//
// A problem is a history of versions, each of which passed the checks and never changes,
// and perhaps a draft: later work that has not passed. Only a version can be assigned.
// Every change names the revision that it began from, so none overwrites another unseen.
//
// Methods touch only the acting user's problems; to them any other does not exist.
// An error that is the caller's to mend is a [school.Refusal].
package library

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// These come from the store as they are.
type (
	// An ID names a problem.
	ID = store.LibraryID
	// A Problem is one of a teacher's own. It can be assigned once it has a Version.
	Problem = store.LibraryProblem
)

// A Service carries out the use cases. Goroutines may share it.
type Service struct {
	db   *store.Store
	bank []*study.Problem
	// checks bounds the checks under way, so that authors leave processors for students.
	checks *semaphore.Weighted
}

// New returns a service that copies from a bank. Of two problems with one name, it copies the later.
func New(db *store.Store, bank []*study.Problem) *Service {
	return &Service{db: db, bank: bank, checks: semaphore.NewWeighted(int64(max(2, runtime.GOMAXPROCS(0)/2)))}
}

// Get returns one of the user's problems, even an archived one.
func (s *Service) Get(ctx context.Context, user store.User, id ID) (Problem, error) {
	if err := mayAuthor(user); err != nil {
		return Problem{}, err
	}
	p, err := s.db.LibraryProblem(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && p.Owner != user.ID {
		return Problem{}, school.NotFound.Because(message.New("library.no-problem"))
	}
	return p, err
}

// List returns the user's problems that are not archived, those of the latest day first.
func (s *Service) List(ctx context.Context, user store.User) ([]Problem, error) {
	all, err := s.All(ctx, user)
	return slices.DeleteFunc(all, func(p Problem) bool { return p.Archived }), err
}

// All is [Service.List] with the archived problems too.
func (s *Service) All(ctx context.Context, user store.User) ([]Problem, error) {
	if err := mayAuthor(user); err != nil {
		return nil, err
	}
	all, err := s.db.LibraryProblems(ctx, user.ID)
	// Within a day they go by title, which keeps the exercises of a worksheet in their order.
	const day = 24 * time.Hour
	order := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(all, func(a, b Problem) int {
		return cmp.Or(b.UpdatedAt.Truncate(day).Compare(a.UpdatedAt.Truncate(day)), order.CompareString(a.Title.In(message.English), b.Title.In(message.English)))
	})
	return all, err
}

// Archive puts a problem away, or brings it back. Its assignments go on as they were.
func (s *Service) Archive(ctx context.Context, user store.User, id ID, archived bool) error {
	if _, err := s.Get(ctx, user, id); err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		return tx.ArchiveLibraryProblem(ctx, id, archived)
	})
}

// IsAssignedInOlderVersion reports whether any assignment could be regraded by a problem's newest version.
func (s *Service) IsAssignedInOlderVersion(ctx context.Context, p Problem) (bool, error) {
	tasks, err := s.db.TasksFrom(ctx, p.ID)
	return slices.ContainsFunc(tasks, func(t store.Task) bool { return t.Version != p.Version }), err
}

// mayAuthor refuses a user who has no library.
func mayAuthor(user store.User) error {
	switch user.Role {
	case store.Teacher, store.Administrator:
		return nil
	case store.Student:
		return school.Forbidden.Because(message.New("library.for-teachers"))
	default:
		return school.Unauthenticated.Because(message.New("library.for-teachers"))
	}
}
