// Package study is what a student does: find a problem, and work at it line by line.
//
// An attempt is its log in the store. Each change is judged on the engine's replay of that
// log, and appended only if the log has not grown meanwhile; otherwise it is judged again.
// So a change is stored before it is returned, tabs and replicas need not know of each
// other, and what this package keeps in memory only saves time.
//
// Methods that take a user touch only that user's attempts; to them any other does not
// exist. An error that is the caller's to mend is a [school.Refusal].
package study

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// These come from the store as they are.
type (
	// An AttemptID names an attempt.
	AttemptID = store.AttemptID
	// A Standing is how far an attempt has come.
	Standing = store.Standing
	// A Summary is the detail behind a standing.
	Summary = store.Summary
)

// Config is what a service is made of.
type Config struct {
	Store *store.Store
	// Problems are offered for practice. Of two with one name, the later is.
	Problems []*Problem
	// Assignments governs the attempts that are not practice. Without it there are none.
	Assignments Assignments
	// MarkDrill stores and returns a round's [store.Attempt.Mastery], in the transaction that
	// has solved it or judged it again. Only a site with drills needs it.
	MarkDrill func(ctx context.Context, tx *store.Tx, round store.Attempt) (float64, error)

	// NoOwnTasks refuses the tasks that users type for themselves.
	NoOwnTasks bool
	// Timeout is the most that the engine may spend on one request of a student's; zero for no limit.
	Timeout time.Duration
	// Memory is how many bytes the process may take, if someone has said. The more, the fewer attempts are replayed.
	Memory int64
}

// A Service carries out the use cases. Goroutines may share it.
type Service struct {
	db          *store.Store
	assignments Assignments
	markDrill   func(context.Context, *store.Tx, store.Attempt) (float64, error)
	catalogue   catalogue
	noOwnTasks  bool
	limiter     limiter

	versions  *cache[store.VersionID, *problem.Problem] // those that the catalogue lacks
	exercises *cache[variant, *tutor.Exercise]
	states    *cache[AttemptID, *state]
	traits    *cache[store.VersionID, []trait]
	twins     *twins // apart, or its cleanups would keep the whole service alive
}

// New returns a service, having stored the versions of its problems.
func New(ctx context.Context, config Config) (*Service, error) {
	s := &Service{
		db: config.Store, assignments: config.Assignments, catalogue: newCatalogue(config.Problems), limiter: newLimiter(config.Timeout),
		noOwnTasks: config.NoOwnTasks, markDrill: config.MarkDrill,
		versions:  newCache[store.VersionID, *problem.Problem](versionsBytes),
		exercises: newCache[variant, *tutor.Exercise](exercisesBytes),
		states:    newStates(config.Memory),
		traits:    newCache[store.VersionID, []trait](traitsBytes),
		twins:     new(twins),
	}
	err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		// Replicas that start together insert in the same order, and so cannot deadlock.
		for _, p := range s.catalogue.sorted {
			if err := p.Save(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s, nil
}

// NewKey returns a key for one request. A request that is sent again with the same
// key is stored only once. An empty key gives no such promise.
func NewKey() string { return store.NewID[string]() }
