package store

import (
	"time"
)

// Never is later than any time that can be set.
var Never = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// DueFor returns the time after which a student's work is late, or zero if it never is.
// An extension never shortens the time.
func (a Assignment) DueFor(p Paper) time.Time { return a.stretched(a.DueAt, p) }

// ClosesFor returns the time after which a student can neither write nor begin, or zero if there is none.
func (a Assignment) ClosesFor(p Paper) time.Time { return a.stretched(later(a.DueAt, a.LateUntil), p) }

// stretched moves a time of the class's for one student. Extra time moves it too, since
// it would be of no use in an exam that is open for just as long as its limit.
func (a Assignment) stretched(t time.Time, p Paper) time.Time {
	switch {
	case a.DueAt.IsZero():
		return time.Time{}
	case a.TimeLimit == 0:
		return later(t, p.Extension)
	}
	return later(t, p.Extension).Add(p.ExtraTime.Duration())
}

// LimitFor returns how long a student has from beginning, or zero if there is no limit.
func (a Assignment) LimitFor(p Paper) Minutes {
	if a.TimeLimit == 0 {
		return 0
	}
	return a.TimeLimit + p.ExtraTime
}

// StopsFor is [Assignment.ClosesFor], or the end of the student's time limit if that is running and comes first.
func (a Assignment) StopsFor(p Paper) time.Time {
	closes := a.ClosesFor(p)
	if up := p.BegunAt.Add(a.LimitFor(p).Duration()); a.TimeLimit > 0 && !p.BegunAt.IsZero() && up.Before(closes) {
		return up
	}
	return closes
}

// ResultsAt returns the time until which a student must learn no verdict, progress
// or mark, by any route. It is zero unless the assignment is an exam, which has a due time.
func (a Assignment) ResultsAt(p Paper) time.Time {
	switch {
	case !a.Exam:
		return time.Time{}
	case !a.ReleasedAt.IsZero():
		return a.ClosesFor(p)
	case a.HoldResults:
		return Never
	}
	return a.EndsAt
}

// Withholds reports whether a student's results are still secret.
func (a Assignment) Withholds(p Paper, now time.Time) bool { return !now.After(a.ResultsAt(p)) }

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}
