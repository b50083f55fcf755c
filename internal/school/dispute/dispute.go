// Package dispute lets a student say that a step which was not credited is right, and a teacher decide.
//
// A disputed step counts until the teacher decides against it. Every change is a review of
// the attempt, made on the very revision that was examined, so the step, the dispute, the
// mark and the audit trail change together or not at all.
//
// Methods take the acting user. To a student only their own disputes exist, and to a
// teacher only those of their classes.
package dispute

import (
	"context"
	"errors"
	"strconv"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/dispute/gist"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

const (
	// MaxOpen is how many of a student's disputes may wait at once in an assignment. Only
	// the teacher's decision frees a place: editing or withdrawing the step does not.
	MaxOpen = 3
	// MaxNote is the most characters in a student's note or a teacher's comment.
	MaxNote = 1_000
)

// A Service keeps disputes. Goroutines may share it.
type Service struct {
	db      *store.Store
	study   *study.Service
	classes *class.Service
	library *library.Service
}

// New returns the disputes of a store.
func New(db *store.Store, studies *study.Service, classes *class.Service, problems *library.Service) *Service {
	return &Service{db: db, study: studies, classes: classes, library: problems}
}

// errOvertaken means that things changed after they were examined, so they must be examined again.
var errOvertaken = errors.New("the attempt has changed")

// review carries out a review of an attempt, unless that has left the given revision.
func (s *Service) review(ctx context.Context, id store.AttemptID, revision int, r study.Review) error {
	also := r.Also
	r.Also = func(ctx context.Context, tx *store.Tx, before, after store.Attempt) error {
		if before.Revision != revision {
			return errOvertaken
		}
		return also(ctx, tx, before, after)
	}
	_, err := s.study.Review(ctx, id, r)
	if errors.Is(err, store.ErrConflict) || errors.Is(err, school.Conflict) { // the place was taken, or the step withdrawn
		return errOvertaken
	}
	return err
}

// retry tries a change until nothing overtakes it.
func retry(change func() error) error {
	const tries = 20
	for range tries {
		if err := change(); !errors.Is(err, errOvertaken) {
			return err
		}
	}
	return school.Conflict.Because(message.New("dispute.busy"))
}

// lens returns one that sees some variants of a problem.
func (s *Service) lens(ctx context.Context, p *study.Problem) (*gist.Lens, error) {
	seeds := uint64(1)
	if p.Varies() {
		seeds = 8
	}
	var variants []*tutor.Exercise
	for seed := range seeds {
		e, err := s.study.Exercise(ctx, p, seed)
		if _, unsolvable := errors.AsType[spec.Faults](err); unsolvable && seed > 0 {
			continue
		}
		if err != nil {
			return nil, err
		}
		variants = append(variants, e)
	}
	return gist.NewLens(variants), nil
}

// tidy returns a note or a comment as it will be stored.
func tidy(text string) (string, error) {
	text = school.TidyLines(text)
	if utf8.RuneCountInString(text) > MaxNote {
		return "", school.Invalid.Because(message.New("dispute.long-note").With("limit", strconv.Itoa(MaxNote)))
	}
	return text, nil
}

// quote is what the audit trail keeps of a dispute: the line, and what was said of it.
func quote(line, said string) string {
	if said == "" {
		return line
	}
	return line + " — " + said
}
