package rule

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func (s *Solver) planShow(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	if s.expressionFinished(line) {
		return nil, true
	}
	var steps []Step
	if step, ok := restoreLetters(line, lets); ok {
		steps = append(steps, step)
	}
	rest, ok := (&search{solver: s.Simplifier(), budget: b}).between(endOf(line, steps), s.task.Subject.Args[1])
	steps = append(steps, rest...)
	for i := range steps {
		steps[i].Lets = lets
	}
	return steps, ok
}

// meetingKey is shared by lines that no move lies between.
func (s *Solver) meetingKey(line *term.Term) term.Key {
	if s.numeric {
		return line.Rewrite(func(part *term.Term) *term.Term {
			if isDecimal(part) {
				return term.Rat(part.Rat())
			}
			return nil
		}).Key()
	}
	return term.Tidy(line).Key()
}

// A frontier holds the lines that have been reached from one start, each by its cheapest steps.
type frontier struct {
	start *term.Term
	paths [][]Step // in the order found
	index map[term.Key]int
}

func (s *Solver) newFrontier(start *term.Term) *frontier {
	return &frontier{start: start, paths: [][]Step{nil}, index: map[term.Key]int{s.meetingKey(start): 0}}
}

// extend notes every line that some more steps reach after a path.
func (s *Solver) extend(f *frontier, path, more []Step) []Step {
	for _, step := range more {
		path = append(slices.Clip(path), step)
		key := s.meetingKey(step.Line)
		if i, known := f.index[key]; !known {
			f.index[key], f.paths = len(f.paths), append(f.paths, path)
		} else if Cost(path) < Cost(f.paths[i]) {
			f.paths[i] = path
		}
	}
	return path
}

// A search finds the way between two expressions.
type search struct {
	solver *Solver
	budget *budget.Budget
}

// between returns a short way from an expression to an equal one, whose last line is the other as it is written.
// Both are simplified until they meet, and the way goes back along the second's steps. The result is false
// if they were not seen to meet, which does not prove them different.
func (q *search) between(from, to *term.Term) ([]Step, bool) {
	s, b := q.solver, q.budget
	if s.meetingKey(from) == s.meetingKey(to) {
		return []Step{sameButForWriting(from, to)}, true
	}
	if !b.Spend(from.Size() + to.Size()) {
		return nil, false
	}
	var best []Step
	found := func(steps []Step, ok bool) bool {
		if ok && (best == nil || Cost(steps) < Cost(best)) {
			best = steps
		}
		return best != nil && Cost(best) <= 1
	}
	sides := []*frontier{s.newFrontier(from), s.newFrontier(to)}
	ends := make([][]Step, len(sides))
	for i, f := range sides {
		plan, _ := s.Plan(b, f.start, nil)
		ends[i] = s.extend(f, nil, plan)
	}
	if found(q.meet(sides[0], sides[1])) || found(q.betweenParts(from, to)) {
		return best, true
	}
	// A plan keeps to the usual route even if a trick is shorter, unless the identity is one formula.
	if best != nil {
		moves := s.singleMoves(b, from)
		if i := slices.IndexFunc(moves, func(step Step) bool { return term.Same(step.Line, to) }); i >= 0 {
			return moves[i : i+1], true
		}
		return best, true
	}
	// Plans miss a move that leads sideways or away from the answer.
	for _, f := range sides {
		for _, step := range s.singleMoves(b, f.start) {
			rest, _ := s.follow(b, s.afterIdentity(), step.Line)
			s.extend(f, s.extend(f, nil, []Step{step}), rest)
		}
		if found(q.meet(sides[0], sides[1])) {
			return best, true
		}
	}
	if best != nil {
		return best, true
	}
	// The two sides have simplified to different forms. Each stage takes them on to a more rigid one.
	stages := []struct {
		moves  strategy
		bridge func(from, to *term.Term) ([]Step, bool)
	}{{s.aim().moves, q.betweenParts}, {toNormalForm, q.betweenFractions}, {toExpandedForm, nil}}
	for _, stage := range stages {
		for i, f := range sides {
			more, _ := s.follow(b, stage.moves, endOf(f.start, ends[i]))
			ends[i] = s.extend(f, ends[i], more)
		}
		if stage.bridge != nil {
			if _, met := q.meet(sides[0], sides[1]); !met {
				bridge, _ := stage.bridge(endOf(from, ends[0]), endOf(to, ends[1]))
				s.extend(sides[0], ends[0], bridge)
			}
		}
		if steps, ok := q.meet(sides[0], sides[1]); ok {
			return withoutLoops(steps), true
		}
	}
	return nil, false
}

// withoutLoops leaves out the steps that lead back to an earlier line.
func withoutLoops(steps []Step) []Step {
	var kept []Step
	for _, step := range steps {
		if i := slices.IndexFunc(kept, func(old Step) bool { return term.Same(old.Line, step.Line) }); i >= 0 {
			kept = kept[:i+1]
		} else {
			kept = append(kept, step)
		}
	}
	return kept
}

// sameButForWriting names the free step between two lines that are the same when tidy.
func sameButForWriting(from, to *term.Term) Step {
	step := Step{Rule: rewriteRule, Line: to, Free: true}
	switch before, after := countTerms(from), countTerms(to); {
	case term.Same(from, to):
		step.Rule = reorderRule
	case before > after:
		step.Rule = collectRule
	case before < after:
		step.Rule = splitTermRule
	case from.Size() > to.Size():
		step.Rule = arithmeticRule
	}
	return step
}

// meet returns the cheapest way through a line that both frontiers hold.
func (q *search) meet(forward, backward *frontier) (best []Step, ok bool) {
	for _, there := range forward.paths {
		i, met := backward.index[q.solver.meetingKey(endOf(forward.start, there))]
		if !met {
			continue
		}
		if steps := q.joinWays(forward.start, there, backward.start, backward.paths[i]); !ok || Cost(steps) < Cost(best) {
			best, ok = steps, true
		}
	}
	return best, ok
}

// joinWays goes along one way to the line where it meets another, and then back along that.
func (q *search) joinWays(from *term.Term, there []Step, to *term.Term, back []Step) []Step {
	steps := slices.Clone(there)
	for i, step := range slices.Backward(back) {
		undone := cmp.Or(ByID(step.Rule.Undone), step.Rule)
		steps = append(steps, Step{Rule: undone, Line: endOf(to, back[:i]), Free: step.Free})
	}
	last := sameButForWriting(endOf(from, steps), to)
	if len(steps) == 0 || last.Rule != reorderRule {
		return append(steps, last)
	}
	steps[len(steps)-1].Line = to
	return steps
}

func countTerms(t *term.Term) int {
	n := 0
	for part := range t.Parts() {
		if part.Op == term.Add {
			n += len(part.Args) - 1
		}
	}
	return n
}
