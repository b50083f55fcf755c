package rule

// Statements are solved by descent. An "or" is solved case by case and an "and" condition by
// condition, and the workings are then laid side by side, so that parts which take the same move
// take it in one line. One relation is solved by the first tactic in a table whose result can be
// solved in turn. A new letter is solved for as an unknown of its own, and then put back:
//
//	9^x - 3^(x+1) = 54
//	t² - 3t = 54            substitute t = 3^x
//	...
//	t = 9 or t = -6         zero-product, and its factors solved for free
//	3^x = 9 or 3^x = -6     substitute-back
//	3^x = 9                 conclude, for free
//	x = 2                   equate-exponents
//
// Moves that may gain roots are made freely, and the roots are checked once, at the end.

import (
	"iter"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Limits of one plan.
const (
	maxDepth    = 40  // lines that follow one from another
	maxDeadEnds = 24  // tactics that are tried and led nowhere
	maxCases    = 32  // in one line
	maxLineSize = 600 // by [term.Term.Size]
)

// A route is some steps in a row. Until they leave the package, their Lets are only those that they bring in.
type route []Step

// by returns the route of one move, or none if there is no line.
func by(rule *Rule, line *term.Term) route {
	if line == nil {
		return nil
	}
	return route{{Rule: rule, Line: line}}
}

// freely is [by] for a step that costs no move.
func freely(rule *Rule, line *term.Term) route {
	if line == nil {
		return nil
	}
	return route{{Rule: rule, Line: line, Free: true}}
}

// A work is the solving of a line for some letters.
type work struct {
	solver   *Solver
	budget   *budget.Budget
	unknowns []string
	waiting  []string   // unknowns that are not being solved for just now
	around   *term.Term // the system that the line belongs to, whose indexes are taken
	trail    *trail
}

// A trail is what the works of one plan share.
type trail struct {
	lets     []Let // each in the letters that were in force before it
	given    int   // how many of them are the student's
	path     []term.Key
	deadEnds int
}

func (s *Solver) newWork(b *budget.Budget, line *term.Term, lets []Let) *work {
	return &work{
		solver: s, budget: b, unknowns: s.task.Unknowns, around: line,
		trail: &trail{lets: slices.Clone(lets), given: len(lets)},
	}
}

// solvingFor returns a work on other letters, while the unknowns of this one wait.
func (w *work) solvingFor(letters ...string) *work {
	inner := *w
	inner.unknowns = letters
	inner.waiting = slices.DeleteFunc(slices.Concat(w.waiting, w.unknowns), func(x string) bool { return slices.Contains(letters, x) })
	return &inner
}

// unknownsIn returns the unknowns that a term mentions.
func (w *work) unknownsIn(t *term.Term) []string {
	return slices.DeleteFunc(slices.Clone(w.unknowns), func(x string) bool { return !t.Mentions(x) })
}

func (s *Solver) planStatement(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	w := s.newWork(b, line, lets)
	var steps route
	ok := true
	if !s.statementFinished(line) || len(w.letsIn(line)) > 0 && len(w.unknowns) == 1 {
		steps, ok = w.solve(line)
	}
	if ok {
		steps = append(steps, w.unite(endOf(line, steps))...)
		check := w.checkRoots(endOf(line, steps))
		if last := len(steps) - 1; check != nil && last >= 0 && steps[last].Free && term.Same(steps[last].Line, term.True) {
			steps = steps[:last] // "Every number" would be a wrong answer, not a list of candidates.
		}
		steps = append(steps, check...)
	} else {
		steps = untilShortest(line, steps)
	}
	for i := range steps {
		lets = withLets(lets, steps[i].Lets)
		steps[i].Lets = lets
	}
	return steps, ok && !b.Spent() && s.statementFinished(endOf(line, steps))
}

// untilShortest cuts off the steps of a failed plan that only made its line longer again.
func untilShortest(line *term.Term, steps route) route {
	keep, least := 0, line.Size()
	for i, step := range steps {
		if size := step.Line.Size(); size < least {
			keep, least = i+1, size
		}
	}
	return steps[:keep]
}

// solve returns the way from a statement to one that is explicit in the unknowns.
func (w *work) solve(line *term.Term) (route, bool) {
	if size := line.Size(); size > maxLineSize || !w.budget.Spend(size) {
		return nil, false
	}
	switch lets := w.letsIn(line); {
	case len(lets) > 0:
		return w.solveThrough(line, lets)
	case line.Op == term.Or:
		return w.solveCases(line)
	case len(w.unknownsIn(line)) > 1:
		return w.solveSystem(line)
	case line.Op == term.And:
		return w.solveConditions(line)
	case line.IsRelation():
		return w.solveRelation(line)
	}
	return nil, true
}

// follow goes on solving from the end of a route.
func (w *work) follow(first route) (route, bool) {
	rest, ok := w.solve(first[len(first)-1].Line)
	return slices.Concat(first, rest), ok
}

// firstThatSolves follows each opening from a line in turn, until one leads to the end.
// If none does, it returns how far the first one led.
func (w *work) firstThatSolves(line *term.Term, openings iter.Seq[route]) (stuck route, ok bool) {
	t := w.trail
	if len(t.path) >= maxDepth {
		return nil, false
	}
	t.path = append(t.path, unturned(line))
	defer func() { t.path = t.path[:len(t.path)-1] }()
	for opening := range openings {
		if len(opening) == 0 || slices.Contains(t.path, unturned(endOf(line, opening))) {
			continue
		}
		known := len(t.lets)
		for _, step := range opening {
			t.lets = append(t.lets, step.Lets...)
		}
		steps, ok := w.follow(opening)
		if ok {
			return steps, true
		}
		if stuck == nil {
			stuck = steps
		}
		t.lets = t.lets[:known]
		if t.deadEnds++; t.deadEnds > maxDeadEnds {
			break
		}
	}
	return stuck, false
}

// unturned returns a key that a relation shares with its mirror image.
func unturned(line *term.Term) term.Key {
	if line.IsRelation() {
		return min(line.Key(), mirrored(line).Key())
	}
	return line.Key()
}
