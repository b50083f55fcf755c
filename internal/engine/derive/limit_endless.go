package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// endlessValues reads "diverges" and "∞" in any task that may have no number for its value.
func endlessValues() subject {
	return subject{
		takes: func(t *task.Task) bool { return !t.Subject.IsStatement() && t.Subject.Contains((*term.Term).Binds) },
		read:  (*judging).readEndless,
	}
}

// readEndless lets "does not exist" and "diverges" stand for ±∞, as many books do. Others write
// ∞ for a limit that is +∞ on one side and -∞ on the other, so that is not called wrong.
func (j *judging) readEndless(t *term.Term) (*term.Term, ruling) {
	sides := slices.Clone(linksOf(t))
	if len(sides) == 0 || limit.IsFinite(sides[len(sides)-1]) {
		return t, ruling{}
	}
	of, last := j.task.Subject, len(sides)-1
	if last > 0 && sides[0].Contains((*term.Term).Binds) {
		of = j.meaningOf(sides[0])
	}
	var value *term.Term
	for _, candidate := range []*term.Term{limit.Infinity, term.Negated(limit.Infinity), limit.None} {
		if holds, _ := j.main[0].holds(j.budget, term.New(term.Equal, of, candidate)); holds {
			value = candidate
		}
	}
	switch {
	case value != nil && sides[last].Op == term.Undefined:
		sides[last] = value
		return chainOf(sides), ruling{}
	case value == limit.None && sides[last].Op == term.Infinity && of.Op == term.Limit && j.near(of).Grows(of.Body()):
		return nil, unsure("limit.two-infinities")
	}
	return t, ruling{}
}
