package move

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A state is a line that a textbook would reach, and the way to it.
type state struct {
	line Line
	path Path
}

// A breadth is how far a search looks from the plan. The wider costs more, and is seldom needed.
type breadth uint8

const (
	onPlan breadth = iota
	offPlan
)

// maxWide is the most lines that one search leaves the plan from.
const maxWide = 3

// isSystem reports whether a line has several unknowns. Its moves are many, and are recognised without the solver.
func (s *search) isSystem(line Line) bool {
	return len(s.task.Unknowns) > 1 && len(s.unknownsIn(line.Meaning)) > 1 && !line.Meaning.Has(term.Pow)
}

type reachKey struct {
	line     term.Key
	advanced bool
	moves    int
	breadth  breadth
}

func start(origin Line) state { return state{origin, Path{From: origin}} }

// reach returns the states within a line's moves of a state.
func (s *search) reach(from state, b breadth) []state {
	key := reachKey{from.line.Written.Key(), from.path.From.Advanced, from.path.Moves, b}
	states, ok := s.reached[key]
	if ok {
		return states
	}
	switch {
	case b == onPlan:
		states = s.follow(from)
	case s.wide < maxWide && !s.isSystem(from.line):
		s.wide++
		if s.Opening.isStart(from) {
			states = slices.Clip(s.Opening.offPlan.For(s.budget))
		} else {
			states = s.leavePlan(from, s.reach(from, onPlan))
		}
	}
	s.reached[key] = states
	return states
}

// leavePlan returns the states that leave a plan at its start, or after its first move.
func (s *search) leavePlan(from state, planned []state) []state {
	states := s.branch(from, planned)
	if i := slices.IndexFunc(planned, func(st state) bool { return st.path.Moves > from.path.Moves }); i >= 0 {
		for i+1 < len(planned) && planned[i+1].path.Moves == planned[i].path.Moves {
			i++
		}
		states = append(states, s.branch(planned[i], planned)...)
	}
	return states
}

// follow returns a state and those after it on its plan.
func (s *search) follow(from state) []state {
	states := []state{from}
	plan, _ := s.solver.Plan(s.budget, from.line.Written, from.line.Lets)
	for _, step := range plan {
		if from = from.after(step); from.path.Moves > maxMoves {
			break
		}
		states = append(states, from)
	}
	return states
}

// branch makes each move that is not planned, and follows the plan from there.
func (s *search) branch(from state, planned []state) []state {
	var states []state
	for _, step := range s.solver.Moves(s.budget, from.line.Written, from.line.Lets) {
		next := from.after(step)
		known := slices.ContainsFunc(planned, func(st state) bool {
			return term.Same(st.line.Written, step.Line) && st.path.Moves <= next.path.Moves
		})
		if !known && next.path.Moves <= maxMoves {
			states = append(states, s.follow(next)...)
		}
	}
	return states
}

func (st state) after(step rule.Step) state {
	lets := step.Lets
	if lets == nil {
		lets = st.line.Lets
	}
	return state{NewLine(step.Line, lets), st.path.then(along(step))}
}

// untidyAnswers returns the page of the states that have only collecting and arithmetic left, and of the answer.
func (s *search) untidyAnswers(from state) *page {
	var lines []*term.Term
	for _, st := range slices.Concat(s.reach(from, onPlan), s.reach(from, offPlan)) {
		if s.isAnswer(st.line) {
			lines = append(lines, st.line.Meaning)
		}
	}
	if !slices.ContainsFunc(lines, func(line *term.Term) bool { return !s.solver.Finished(line) }) {
		lines = nil
	}
	return s.probe.page(lines...)
}

// isStuck reports whether the solver has no plan from a line, and so cannot say how far the answer is.
func (s *search) isStuck(line Line) bool {
	steps, ok := s.solver.Plan(s.budget, line.Written, line.Lets)
	return !ok && rule.Cost(steps) < maxToAnswer
}

// inDoubt explains an answer by an advanced line from which the solver knows no way.
func (s *search) inDoubt() (Path, bool) {
	if latest := s.origins[0]; latest.Advanced && !latest.Partial && s.isStuck(latest) {
		return start(latest).path.then(by("rewrite", 1)), true
	}
	return Path{}, false
}
