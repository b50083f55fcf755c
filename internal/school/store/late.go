package store

import (
	"time"
)

// A LateRule is what one student's late work costs.
type LateRule struct {
	After   time.Time // zero if no work is late
	Penalty float64   // the share of what is gained after that time that is lost
	Exam    bool      // so a late change of mind may lower the mark, or it would be a free second guess
}

// LateRuleFor returns a student's.
func (a Assignment) LateRuleFor(p Paper) LateRule {
	return LateRule{a.DueFor(p), a.LatePenalty, a.Exam}
}

// A Checkpoint is how an attempt stood just before its student did something late.
type Checkpoint struct {
	At       time.Time `json:"at"` // when they did it
	Revision int       `json:"revision"`
	Score    float64   `json:"score"`
	Allowed  []int     `json:"allowed,omitempty"` // the disputed steps that the score counts
}

// Lateness is an attempt's checkpoints, oldest first. There is more than one so that
// the due time can be moved afterwards, with no need to judge anything again.
type Lateness []Checkpoint

// Since returns the checkpoints of what was done after a due time, which may be zero for never.
// The first of them is how the attempt stood at that time.
func (l Lateness) Since(due time.Time) Lateness {
	for i, c := range l {
		if !due.IsZero() && c.At.After(due) {
			return l[i:]
		}
	}
	return nil
}
