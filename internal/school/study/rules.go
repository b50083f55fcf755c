package study

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Assignments governs the attempts that belong to an assignment; see [Service.StartTask].
type Assignments interface {
	// Rules returns those that hold for an attempt's student now. It is asked at every
	// request, and may refuse. The attempt has its seat if that has just been read with it.
	Rules(ctx context.Context, a *store.OwnAttempt) (Rules, error)
	// Admit runs in the transaction that stores a new attempt, and refuses one whose task is gone.
	Admit(ctx context.Context, tx *store.Tx, a store.Attempt) error
	// Marked is called when work begins, since a zero is a mark too, and when the mark may have changed.
	// It runs in the transaction that stores the change, which is not stored if it fails.
	Marked(ctx context.Context, tx *store.Tx, a store.Attempt) error
	// Running returns the problems that practice must keep clear of.
	Running(ctx context.Context) ([]store.RunningProblem, error)
}

// Rules say what a student may do in an attempt. The zero Rules are those of practice.
type Rules struct {
	Opens    time.Time // before which it cannot be seen
	Due      time.Time // after which it cannot be changed; zero for never
	Frozen   bool      // it cannot be changed whatever the time, as when its student has left the class
	Hidden   bool      // its student must come to it by their platform
	NotBegun bool      // it cannot be seen until its student starts the clock
	NoHints  bool
	Late     store.LateRule
	Marking  Marking
	// Withhold hides verdicts, progress and the score, as in an exam. They are stored all the
	// same, and appear once it is unset. There are no hints, since they would tell.
	Withhold bool

	// For telling the student of the above.
	Timed    bool      // a clock is counting down to Due
	Title    string    // of the assignment
	TimeZone string    // that its times are told in
	Results  time.Time // when Withhold is to end; [store.Never] if that is for the teacher to say
}

// Withheld is the verdict of a step whose true one the rules hide.
const Withheld = "withheld"

func (s *Service) rulesOf(ctx context.Context, a *store.OwnAttempt) (Rules, error) {
	switch {
	case a.Assignment == store.Practice:
		return Rules{}, nil
	case s.assignments == nil:
		return Rules{}, noAttempt()
	}
	rules, err := s.assignments.Rules(ctx, a)
	rules.NoHints = rules.NoHints || rules.Withhold
	return rules, err
}

// Closed reports whether the attempt can no longer be changed.
func (r Rules) Closed(now time.Time) bool { return r.Frozen || !r.Due.IsZero() && now.After(r.Due) }

// TakesLate reports whether the attempt can still be changed after its work is due.
func (r Rules) TakesLate() bool { return r.Due.After(r.Late.After) && !r.Late.After.IsZero() }

// OnTimeUntil returns the last moment at which work is taken and is not late; zero if there is none.
func (r Rules) OnTimeUntil() time.Time {
	if r.TakesLate() {
		return r.Late.After
	}
	return r.Due
}

// IsLate reports whether work is taken at some time, but as late.
func (r Rules) IsLate(now time.Time) bool {
	return r.TakesLate() && now.After(r.Late.After) && !r.Closed(now)
}

func (r Rules) allow(kind store.EventKind, now time.Time) error {
	switch {
	case r.Closed(now):
		return school.Forbidden.Because(message.New("study.closed"))
	case r.NoHints && (kind == store.Hinted || kind == store.Planned):
		return school.Forbidden.Because(message.New("study.no-hints"))
	}
	return nil
}
