package move

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// All limits with one value are equal, so their values say nothing of work. Their bodies do. A line is
// explained if, with the signs of its limits taken away, it is one of these near the point:
//
//	the function of a state, in another form      (x + 2)/(x + 3) for (x² - x - 6)/(x² - 9)
//	that function in another variable             (t - 3)/(t² - 9), where t = √(x + 4)
//	that function with some parts approximated    7x/tan 2x for sin 7x/tan 2x
//
// L'Hôpital's rule and logarithms lead to other functions, and package rule gives those as states.

func limitsAndSums() subject {
	return subject{
		takes:   func(t *task.Task) bool { return !t.Subject.IsStatement() && hasLimiting(t.Subject) },
		explain: (*search).limiting,
	}
}

func hasLimiting(t *term.Term) bool { return t.Contains((*term.Term).IsLimiting) }

func (s *search) limiting(line Line) (Path, bool) {
	// The limit of a number is that number, and no move.
	plain := line.Meaning.Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Limit && !part.Body().Mentions(part.Variable()) {
			return part.Body()
		}
		return nil
	})
	switch {
	case line.Meaning.IsStatement():
		return s.statement(line)
	case s.task.Subject.Op == term.Taylor:
		return s.taylor(line)
	case !hasLimiting(plain):
		return s.value(plain)
	}
	if !plain.Has(term.Limit) {
		return s.sums(line)
	}
	return s.limits(line)
}

// statesFrom returns the states within a line's moves of each origin in turn.
func (s *search) statesFrom(b breadth) (states []state) {
	for _, origin := range s.origins {
		states = append(states, s.reach(start(origin), b)...)
	}
	return states
}

// A function is a line without the signs of its limits.
type function struct {
	body  *term.Term
	limit *term.Term // the first of them
}

func (s *search) functionOf(line *term.Term) (function, bool) {
	bare, first, ok := limit.Bare(line)
	return function{calculus.Worker{Budget: s.budget, Where: s.task.Where}.WorkOut(bare), first}, ok && first != nil
}

// A target is a line with limits that is to be explained.
type target struct {
	function
	line   Line
	near   *limit.Near
	sample limit.Sample
}

// is reports whether a body is the target's function. Anybody can make a constant such as 5x/(6x) of
// the answer, so that must have the very denominator, or the one that a factorial of a series makes of it.
func (t *target) is(body *term.Term) bool {
	if !t.near.Sample(body).Equals(t.sample) {
		return false
	}
	below := func(quotient *term.Term) limit.Sample {
		var divisors []*term.Term
		for _, factor := range factorsOf(quotient) {
			if factor.Op == term.Div {
				divisors = append(divisors, factor.Args[1])
			}
		}
		return t.near.Sample(term.Product(divisors...))
	}
	ratio := math.Abs(below(t.body).Ratio(below(body)))
	return !t.sample.IsConstant() || term.Same(body, t.body) ||
		!below(body).IsConstant() && slices.ContainsFunc([]float64{1, 2, 6, 24}, func(k float64) bool { return term.Near(max(ratio, 1/ratio), k) })
}

// limits explains a line that has some. The cheaper searches come first.
func (s *search) limits(line Line) (Path, bool) {
	to, ok := s.functionOf(line.Meaning)
	if !ok {
		return Path{}, false
	}
	near := s.solver.Near(s.budget, to.limit)
	t := &target{to, line, near, near.Sample(to.body)}
	planned := s.statesFrom(onPlan)
	if p, ok := s.sameFunction(planned, t); ok {
		return p, true
	}
	if p, ok := s.approximated(planned, 0, t); ok {
		return p, true
	}
	others := s.statesFrom(offPlan)
	if p, ok := s.sameFunction(others, t); ok {
		return p, true
	}
	if p, ok := s.sameFunction(s.byLHopitalAgain(others), t); ok {
		return p, true
	}
	if t.sample.IsConstant() { // a number is judged as the answer would be
		return s.finishedExpression(line)
	}
	return s.approximated(slices.Concat(planned, others), 1, t)
}

// sameFunction looks for a state that is the target in another form, or in another variable.
func (s *search) sameFunction(states []state, t *target) (Path, bool) {
	for _, st := range states {
		if term.Same(st.line.Meaning, t.line.Meaning) || !t.sample.IsConstant() && s.Alike(st.line.Meaning, t.line.Meaning) {
			return st.path, true
		}
	}
	for _, st := range states {
		switch from, ok := s.functionOf(st.line.Meaning); {
		case !ok:
		case limit.SameApproach(from.limit, t.limit):
			if t.is(from.body) || st.path.Moves == 0 && t.near.Sample(from.body).Equals(t.sample) {
				return s.inAnotherForm(st, from, t), true
			}
		case st.path.Moves < maxMoves && !t.sample.IsConstant() && s.changesVariable(t.line, from, t.function):
			p := by("limit-substitution", 1)
			p.Rewrites = !s.Alike(from.body.Substitute(from.limit.Variable(), t.limit.Args[1]), t.body)
			return st.path.then(p), true
		}
	}
	return Path{}, false
}

// approximated looks among the states that so many moves lead to for one that the target approximates.
func (s *search) approximated(states []state, moves int, t *target) (Path, bool) {
	const most = 4
	var tried []term.Key
	for _, st := range states {
		if st.path.Moves != moves || len(tried) == most || slices.Contains(tried, st.line.Meaning.Key()) {
			continue
		}
		from, ok := s.functionOf(st.line.Meaning)
		if !ok || !limit.SameApproach(from.limit, t.limit) {
			continue
		}
		tried = append(tried, st.line.Meaning.Key())
		for _, rough := range t.near.Approximations(from.body)[1:] {
			if t.is(rough) {
				return st.path.then(taught(approximationName(from.body, rough))), true
			}
		}
	}
	return Path{}, false
}

// byLHopitalAgain returns the states that the rule leads to from those that it has just led to.
func (s *search) byLHopitalAgain(states []state) (more []state) {
	lhopital := rule.ByID("lhopital")
	queue := slices.DeleteFunc(slices.Concat(s.statesFrom(onPlan), states), func(st state) bool {
		return len(st.path.Rules) == 0 || st.path.Rules[len(st.path.Rules)-1] != lhopital || st.path.From.Written != s.origins[0].Written
	})
	for i := 0; i < len(queue); i++ {
		if queue[i].path.Moves == maxMoves {
			continue
		}
		for _, step := range s.solver.Moves(s.budget, queue[i].line.Written, queue[i].line.Lets) {
			if step.Rule == lhopital && !slices.ContainsFunc(queue, func(st state) bool { return term.Same(st.line.Written, step.Line) }) {
				queue, more = append(queue, queue[i].after(step)), append(more, queue[i].after(step))
			}
		}
	}
	return more
}

// inAnotherForm names the move between two forms of one function. It is the plan's, if the line has come as far.
func (s *search) inAnotherForm(st state, from function, t *target) Path {
	line, near, to := t.line, t.near, t.function
	left := func(l Line) int {
		plan, _ := s.solver.Plan(s.budget, l.Written, l.Lets)
		return rule.Cost(plan)
	}
	reached := st
	for _, next := range s.reach(st, onPlan)[1:] {
		if f, ok := s.functionOf(next.line.Meaning); !ok || !near.Sample(f.body).Equals(near.Sample(to.body)) || left(next.line) < left(line) {
			break
		}
		reached = next
	}
	switch {
	case reached.path.Moves > 0:
		return reached.path
	case s.Alike(from.body, to.body):
		return st.path.then(by("limit-laws", 0))
	}
	p := s.rewrite(from.body, to.body)
	if p.Moves = 1; len(p.Rules) == 0 {
		p = by("rewrite", 1)
	}
	// Multiplying above and below by a number gets nowhere.
	above := func(f function) limit.Sample {
		numerator, _ := f.body.Factors().Fraction()
		return near.Sample(numerator)
	}
	scale := above(from).Ratio(above(to))
	p.Taught, p.Rewrites = false, math.IsNaN(scale) || term.Near(scale, 1)
	return st.path.then(p)
}

// changesVariable reports whether one function is another in a new variable: the student's, or a plain one that they left unsaid.
func (s *search) changesVariable(line Line, from, to function) bool {
	x, point, one := from.limit.Args[1], from.limit.Args[2], term.Int(1)
	meanings := []*term.Term{x, term.Negated(x), term.Sum(x, one), term.Difference(x, one), term.Difference(x, point), term.Difference(point, x)}
	for _, let := range line.Lets {
		meanings = append(meanings, let.Value)
	}
	for part := range from.body.Parts() {
		if part != from.body && part.Mentions(x.Name) {
			meanings = append(meanings, part, term.New(term.Div, one, part))
		}
	}
	near := s.solver.Near(s.budget, from.limit)
	sample := near.Sample(from.body)
	return slices.ContainsFunc(meanings, func(meaning *term.Term) bool {
		return near.Sample(to.body.Substitute(to.limit.Variable(), meaning)).Equals(sample)
	})
}

// approximationName tells series from equivalents, and both from the dropping of small terms.
func approximationName(from, rough *term.Term) string {
	isSum := func(t *term.Term) bool { return t.Op == term.Add }
	isFunction := func(t *term.Term) bool { return t.Op == term.Call || t.Op == term.Pow && !t.Args[1].IsConstant() }
	switch {
	case rough.Count(isFunction) == from.Count(isFunction):
		return "leading-terms"
	case rough.Count(isSum) > from.Count(isSum):
		return "limit-series"
	}
	return "equivalents"
}
