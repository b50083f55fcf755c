package rule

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
	waiting  []string     // unknowns that are not being solved for just now
	around   *term.Term   // the system that the line belongs to, whose indexes are taken
	known    []*term.Term // solved conditions that stand beside the line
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
	steps, ok := s.newWork(b, line, lets).plan(line)
	for i := range steps {
		lets = withLets(lets, steps[i].Lets)
		steps[i].Lets = lets
	}
	return steps, ok && !b.Spent() && s.statementFinished(endOf(line, steps))
}

// plan solves a whole line, and checks what it finds against the task.
func (w *work) plan(line *term.Term) (steps route, ok bool) {
	if !w.solver.statementFinished(line) {
		if steps, ok = w.solve(line); !ok {
			return untilShortest(line, steps), false
		}
	}
	steps = append(steps, w.unite(endOf(line, steps))...)
	check, ok := w.checkRoots(endOf(line, steps))
	if last := len(steps) - 1; (check != nil || !ok) && last >= 0 && steps[last].Free && term.Same(steps[last].Line, term.True) {
		steps = steps[:last] // "Every number" would be a wrong answer, not a list of candidates.
	}
	if steps = append(steps, check...); len(steps) > 0 {
		steps[len(steps)-1].Line = w.inOrder(endOf(line, steps))
	}
	return steps, ok
}

// inOrder lists the unknowns of each case of an answer as the task does.
func (w *work) inOrder(answer *term.Term) *term.Term {
	if answer.Op == term.Or {
		return answer.Map(w.inOrder)
	}
	if answer.Op != term.And || len(w.unknowns) < 2 || answer.Chained {
		return answer
	}
	place := func(row *term.Term) int { return slices.Index(w.unknowns, row.Args[0].Name) }
	return term.All(slices.SortedStableFunc(slices.Values(answer.Args), func(a, b *term.Term) int { return place(a) - place(b) })...)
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
