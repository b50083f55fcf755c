package derive

import (
	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// One case of an equation may end in a false root, and that is right working. The root then waits:
// the task is not answered until it is turned down, or an answer is stated without it. On |x - 1| = 2x + 4:
//
//	x - 1 = 2x + 4, x = -5        correct, and it waits
//	1 - x = 2x + 4, x = -1        correct, and not yet the answer
//	Answer: x = -1                the answer

// endsOwnCase reports whether a root is all that the latest line gives, which is one case with work left to do.
func (t *track) endsOwnCase(b *budget.Budget, root *term.Term) bool {
	if len(t.lines) == 0 || t.isSystem() {
		return false
	}
	last := t.lines[len(t.lines)-1]
	return last.explained && t.isCase(b, last.Line) && !t.isFinished(claim{Line: last.Line}) && t.compare(b, last.Meaning, root) == equiv.Same
}

// isCase reports whether a line is one case of the premise. If that has no solution, even one case has more than it.
func (t *track) isCase(b *budget.Budget, line move.Line) bool {
	return line.Partial || t.premise.Meaning.Has(term.Abs) && !line.Meaning.Has(term.Abs) && !line.Meaning.Has(term.Pow) && !t.isPossible(b, t.premise.Meaning)
}

// awaitCheck follows a ruling on a true statement. It notes a root that is false, and holds the answer back while one waits.
func (j *judging) awaitCheck(c claim, r ruling) ruling {
	main := &j.main[0]
	if r.verdict != verdict.Correct || r.code == Aside || main.isSystem() || c.Meaning.Op != term.Equal || c.Meaning.Has(term.Index) || !main.isFinished(c) {
		j.waiting = j.waiting && !j.line.Answer
		return r
	}
	last := len(main.answers) - 1
	switch {
	case last < 0 || main.answers[last].meaning != c.Meaning:
		return r
	case main.answers[last].relation != equiv.Same && main.answers[last].relation != equiv.Loses:
		j.waiting = true
	case j.line.Answer || last > 0 && main.repeats(main.answers[last-1].meaning, c.Meaning) && j.end.first != nil && term.Same(j.end.last, c.Written.Args[1]):
		j.waiting = false
	}
	if j.waiting {
		j.answered, r.code = false, GainsRoots
	}
	return r
}

// afterCheck follows a ruling on a line that turns a value down.
func (j *judging) afterCheck(r ruling) ruling {
	if j.waiting && r.verdict == verdict.Correct {
		j.waiting, j.answered = false, j.main[0].solved
	}
	return r
}
