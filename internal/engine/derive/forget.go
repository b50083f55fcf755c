package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/rule"
)

// A track's tools remember all that they work out, which is several times the size of the lines, and
// little of which the next line asks for. A server holds thousands of derivations, so they forget it
// after each line. That is part of taking a line, and no caller's choice: what is remembered costs
// no budget, so a derivation that forgot at other times could rule otherwise.

// dear is the cost of a line whose work is worth remembering. Ninety-nine lines in a hundred
// cost less, and to work so much out again takes a small share of the next line's budget.
const dear = Operations / 40

// unburden has the tools forget a line's work, until some line has been dear.
func (j *judging) unburden() {
	if j.remembers = j.remembers || Operations-j.budget.Left() > dear; !j.remembers {
		j.sheet.unburden()
	}
}

// unburden goes through the tracks. One that it misses only takes more memory.
func (s *sheet) unburden() {
	for _, t := range slices.Concat(s.main, s.sides, s.slips) {
		t.unburden()
	}
	for _, r := range slices.Concat(s.rows.open, s.rows.strayed) {
		r.unburden()
	}
	for _, w := range s.find.work {
		if w.sheet != nil {
			w.sheet.unburden()
		}
	}
	for _, n := range s.recipe.notes {
		if n.sheet != nil {
			n.sheet.unburden()
		}
	}
	if s.parts != nil {
		s.parts.sheet.unburden()
	}
}

// unburden keeps the plans that the next line and the score are sure to need, and what was compared, which is small.
func (t *track) unburden() {
	t.solver.Forget(rule.State{Line: t.premise.Written, Lets: t.premise.Lets}, rule.State{Line: t.current.Written, Lets: t.current.Lets})
	t.recogniser.Forget()
	t.comparer.Forget()
	if t.literal != t.comparer {
		t.literal.Forget()
	}
}
