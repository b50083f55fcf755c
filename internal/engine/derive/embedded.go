package derive

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file serves a task that is only part of a problem. The problem reads the lines, decides
// which of them are the task's, and says when all is solved.

// A Reading is a line that has been read, with one term for each stretch between signs of implication.
type Reading struct {
	Line  *notation.Line
	Terms []*term.Term // at least one
	// SkipSlips is set if the line will be dropped should it be false, so that no slip need be sought in it.
	SkipSlips bool
}

// With returns the derivation that has one more line, and what is said of that line.
// It leaves d as it was. If the line is allowed, it counts as for [Derivation.Allow].
func (d *Derivation) With(ctx context.Context, read Reading, allowed bool) (*Derivation, Outcome, error) {
	next := *d
	j := next.draft(ctx)
	j.line, j.allowed, j.skipSlips = read.Line, allowed, read.SkipSlips
	r := j.stretches(read.Terms)
	out, err := next.keep(ctx, j, r, read.Terms[len(read.Terms)-1].Key)
	out.Message = j.wording(r, &j.sheet) // as if nothing had changed, so that it announces no end
	return &next, out, err
}

// Plan returns the tutor's own lines from the student's last useful one, as far as it can go.
func (d *Derivation) Plan(ctx context.Context) []Worked {
	lines, _ := d.draft(ctx).plan()
	return lines
}

// Knows reports whether a letter has a meaning: it is the task's, or the student has given it one.
func (d *Derivation) Knows(letter string) bool {
	return slices.Contains((&judging{sheet: d.sheet, task: d.task}).letters(), letter)
}
