package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// signedCounts reads the working of a percentage or an angle, in which the signs % and ° come and go:
// 0.42 × 100 = 42%, or 150° × π/180 = 5π/6.
func signedCounts() subject {
	return subject{takes: func(t *task.Task) bool { return signOf(t.Form) != nil }, read: (*judging).readCounts}
}

// signOf returns what puts on a count the sign that a form has or takes off, or nil if it has to do with none.
func signOf(f task.Form) func(count *term.Term) *term.Term {
	switch f {
	case task.Percent:
		return term.Percentage
	case task.Degrees, task.Radians:
		return term.Degrees
	}
	return nil
}

func (j *judging) readCounts(t *term.Term) (*term.Term, ruling) {
	sides, value := slices.Clone(linksOf(t)), j.task.Subject.Float(nil)
	if sides == nil {
		return t, ruling{}
	}
	isNear := func(side *term.Term) bool { // a rounded count is judged once it has its sign
		const roughly = 0.02
		ratio := side.Float(nil) / value
		return ratio > 1-roughly && ratio < 1+roughly
	}
	for i, side := range sides {
		meant := side.Rewrite((*term.Term).DegreeCount)
		if j.task.Form != task.Radians {
			bare, negative := side, side.Op == term.Neg
			if negative {
				bare = side.Args[0]
			}
			if meant = signOf(j.task.Form)(bare); negative {
				meant = term.Negated(meant)
			}
		}
		if !isNear(side) && isNear(meant) {
			sides[i] = meant.At(side.Span)
		}
	}
	return chainOf(sides), ruling{}
}
