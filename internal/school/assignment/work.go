package assignment

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// Work is an assignment as one of its students may see it.
type Work struct {
	ID           ID
	Class        store.Class
	Rules        study.Rules
	Exam         bool
	Extended     bool
	TimeLimit    store.Minutes // with any extra time; zero for none
	Instructions string        // empty until it opens
	// Total has the tasks that the student is set, and none until the assignment opens and they have
	// begun. While the rules withhold results, it says only which were started and what they are worth.
	mark.Total
	Titles []message.Phrase // of the tasks; only from [Service.Work]
}

// A Phase is where an assignment stands in time.
type Phase int

// The phases, in the order in which they matter to a student.
const (
	Open    Phase = iota
	Overdue       // late work is taken
	Upcoming
	Closed
)

// Phase returns where the assignment stands for this student.
func (w Work) Phase(now time.Time) Phase {
	switch {
	case now.Before(w.Rules.Opens):
		return Upcoming
	case w.Rules.Closed(now):
		return Closed
	case w.Rules.IsLate(now):
		return Overdue
	}
	return Open
}

// Missed reports whether a task is one of an exam that ended before the student opened it.
func (w Work) Missed(m mark.Mark, now time.Time) bool {
	return w.Exam && m.Attempt == "" && w.Rules.Closed(now)
}

// Work returns an assignment of a class that the user attends.
func (s *Service) Work(ctx context.Context, user store.User, id ID) (Work, error) {
	seat, err := s.seat(ctx, user, id)
	if err != nil {
		return Work{}, err
	}
	c, err := s.db.Class(ctx, seat.Class)
	if err != nil {
		return Work{}, err
	}
	w, err := s.work(ctx, user, c, seat)
	for _, m := range w.Marks {
		p, err := s.study.Version(ctx, m.Task.Problem, m.Task.Version)
		if err != nil {
			return Work{}, err
		}
		w.Titles = append(w.Titles, p.Title())
	}
	return w, err
}

// WorkIn returns the assignments of a class that the user attends, the most pressing first.
func (s *Service) WorkIn(ctx context.Context, user store.User, class store.ClassID) ([]Work, error) {
	c, err := s.classes.Attending(ctx, user, class)
	if err != nil {
		return nil, err
	}
	return s.workIn(ctx, user, c)
}

// AllWork is [Service.WorkIn] for all of the user's classes that are not over.
func (s *Service) AllWork(ctx context.Context, user store.User) ([]Work, error) {
	memberships, err := s.classes.Of(ctx, user)
	if err != nil {
		return nil, err
	}
	var classes []store.Class
	for _, m := range memberships {
		if m.Role == store.Student && !m.Archived() {
			classes = append(classes, m.Class)
		}
	}
	return s.workIn(ctx, user, classes...)
}

func (s *Service) workIn(ctx context.Context, user store.User, classes ...store.Class) (all []Work, _ error) {
	for _, c := range classes {
		seats, err := s.db.Seats(ctx, c.ID, user.ID)
		if err != nil {
			return nil, err
		}
		for _, seat := range slices.DeleteFunc(seats, func(seat store.Seat) bool { return seat.Hidden(time.Now()) }) {
			w, err := s.work(ctx, user, c, seat)
			if err != nil {
				return nil, err
			}
			all = append(all, w)
		}
	}
	now := time.Now()
	slices.SortStableFunc(all, func(a, b Work) int {
		return cmp.Or(cmp.Compare(a.Phase(now), b.Phase(now)), cmp.Compare(a.distance(now), b.distance(now)))
	})
	return all, nil
}

// distance is how far off the time is that matters in the work's phase. No due time is the farthest.
func (w Work) distance(now time.Time) time.Duration {
	if w.Phase(now) == Upcoming {
		return w.Rules.Opens.Sub(now)
	}
	if w.Rules.IsLate(now) {
		return w.Rules.Due.Sub(now)
	}
	return now.Sub(w.Rules.OnTimeUntil()).Abs()
}

func (s *Service) work(ctx context.Context, user store.User, c store.Class, seat store.Seat) (w Work, err error) {
	now := time.Now()
	w = Work{ID: seat.ID, Class: c, Rules: rulesOf(seat, now), Exam: seat.Exam, TimeLimit: seat.LimitFor(seat.Paper)}
	if w.Extended = w.Rules.Late.After.After(seat.DueAt); w.Phase(now) == Upcoming {
		return w, nil
	}
	if w.Instructions = seat.Instructions; w.Rules.NotBegun {
		return w, nil
	}
	if w.Total, err = mark.OfSeat(ctx, s.db.Reader, seat, user.ID); w.Rules.Withhold {
		w.Total = w.Withheld()
	}
	w.Marks = slices.DeleteFunc(w.Marks, func(m mark.Mark) bool { return m.NotSet })
	return w, err
}

// Override returns what stands between the engine's score and the mark on an attempt that
// package study gave to the user. In practice, in a round of a drill, and while results are withheld, nothing does.
func (s *Service) Override(ctx context.Context, user store.UserID, a *study.Attempt) (store.Override, error) {
	if a.Assignment == store.Practice || a.Drill || a.Rules.Withhold {
		return store.Override{}, nil
	}
	return s.db.Override(ctx, a.Assignment, user, a.Problem.Name)
}
