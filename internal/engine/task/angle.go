package task

import (
	"github.com/steptrace/steptrace/internal/engine/term"
)

// InDegrees reports whether the task is to be solved for angles in degrees.
func (t *Task) InDegrees() bool {
	return t.Verb == Solve && t.Subject.IsCircular() && (t.Subject.HasDegrees() || t.Where.HasDegrees())
}

// assumeDegrees reads "where 0 <= x < 360" beside a sine as degrees, since nobody means 360 radians.
func (t *Task) assumeDegrees() {
	if t.Verb == Solve && t.Subject.IsCircular() && (t.Subject.HasDegrees() || !t.Subject.Has(term.Pi)) && !t.Where.Has(term.Pi) && t.Where.HasTurns() {
		t.Where, t.writtenWhere = term.WithDegreeSigns(t.Where), nil
	}
}
