package move

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// expression explains a line that has the value of the task.
func (s *search) expression(line Line) (Path, bool) {
	if s.solver.Finished(line.Written) && (s.task.Verb != task.Show || term.IsTidy(line.Written)) {
		return s.finishedExpression(line)
	}
	if s.task.FactorsNumber() && line.Written.Op == term.Mul {
		p := by("prime-factors", 1) // any divisor will do, though it is not on the page
		p.Taught = !slices.ContainsFunc(line.Written.Args, func(factor *term.Term) bool { return factor.Is(1) })
		return start(s.origins[0]).path.then(p), true
	}
	// A line that only has arithmetic left is the answer in disguise, unless its numbers come from the working.
	disguised := s.isAnswer(line)
	for _, b := range []breadth{onPlan, offPlan} {
		for _, origin := range s.origins {
			p, ok := s.rewritingFrom(start(origin), b, line)
			if ok && (!disguised || p.Moves <= answerLimit(origin) || s.untidyAnswers(start(origin)).hasNumbersOf(line.Meaning)) {
				return p, true
			}
		}
	}
	// If the answer would be explained here, so is any other way to write its value.
	if p, ok := s.finishedExpression(line); ok {
		return start(p.From).path.then(by("rewrite", p.Moves)), true
	}
	return Path{}, false
}

// isAnswer reports whether a line is finished, but for what costs no move.
func (s *search) isAnswer(line Line) bool {
	return s.solver.Finished(line.Written) || !s.numeric && s.solver.Finished(term.Tidy(line.Written))
}

func (s *search) finishedExpression(line Line) (Path, bool) {
	for _, b := range []breadth{onPlan, offPlan} {
		for _, origin := range s.origins {
			for _, st := range s.reach(start(origin), b) {
				if st.path.Moves <= answerLimit(origin) && s.solver.Finished(st.line.Written) {
					if st.path.Rules == nil { // from one finished form to another
						return st.path.then(s.rewrite(origin.Meaning, line.Meaning)), true
					}
					return st.path, true
				}
			}
		}
	}
	return s.inDoubt()
}

// rewritingFrom returns the shortest path to a line through a state that is reached from another.
func (s *search) rewritingFrom(from state, b breadth, line Line) (best Path, ok bool) {
	states := s.reach(from, b)
	for _, st := range states {
		if s.Alike(st.line.Meaning, line.Meaning) {
			return st.path.then(s.rewrite(st.line.Meaning, line.Meaning)), true
		}
	}
	best.Moves = maxMoves + 1
	for _, st := range states {
		if st.path.Moves+1 >= best.Moves || st.path.Moves > 0 && s.isAnswer(st.line) {
			continue
		}
		s.spent = st.path.Moves
		if p := st.path.then(s.rewrite(st.line.Meaning, line.Meaning)); !p.foreign && p.Moves < best.Moves {
			best = p
		}
	}
	return best, best.Moves <= maxMoves && !s.skips(from.line, line)
}

// skips reports whether a line is too much nearer to a goal that simplifying does not lead to.
func (s *search) skips(from, to Line) bool {
	if s.task.Verb != task.Factor && s.task.Verb != task.Show {
		return false
	}
	before, known := s.solver.Plan(s.budget, from.Written, from.Lets)
	after, _ := s.solver.Plan(s.budget, to.Written, to.Lets)
	return known && rule.Cost(before)-rule.Cost(after) > maxMoves
}

// Rewriting returns the moves between two expressions of the same value, if they are few enough for one line.
func (r *Recogniser) Rewriting(b *budget.Budget, from, to *term.Term) (Path, bool) {
	if hasLimiting(from) || from.Has(term.Matrix) {
		return r.Explain(b, []Line{{Written: from, Meaning: from, Advanced: true}}, NewLine(to, nil))
	}
	p := (&search{Recogniser: r, budget: b}).rewrite(from, to)
	return p, p.Moves <= maxMoves && !p.foreign
}

// rewrite returns the moves between two expressions of the same value. Parts
// that keep their values are compared with each other, and change side by side.
func (s *search) rewrite(from, to *term.Term) Path {
	switch {
	case !s.budget.Spend(from.Size() + to.Size()):
		return Path{Moves: maxMoves + 1}
	case term.Same(from, to):
		return Path{}
	case !s.numeric && from.IsConstant() && to.IsConstant():
		return by("arithmetic", 0)
	case s.Alike(from, to) && to.Size() < from.Size():
		return by("collect", 0)
	case s.Alike(from, to) && len(to.Terms()) > len(from.Terms()) && s.task.Verb == task.Factor && s.groups(to.Terms()):
		p := by("split-term", 0)
		p.Taught = true
		return p
	case s.Alike(from, to):
		return Path{}
	}
	pairs, path := s.align(from, to)
	if pairs == nil {
		return s.rewriteWhole(from, to)
	}
	var parts Path
	foreign := true
	for _, pair := range pairs {
		rewrite := s.rewrite
		if pair.from.Size()+pair.to.Size() >= from.Size()+to.Size() { // splitting it again might never end
			rewrite = s.rewriteWhole
		}
		p := rewrite(pair.from, pair.to)
		parts, foreign = parts.beside(p), foreign && p.foreign
	}
	// An unchanged part shows that the line comes from the page only if it starts from a line that the student wrote.
	parts.foreign = foreign || parts.foreign && s.spent > 0
	if path = path.then(parts); path.Moves > 1 {
		if whole := s.rewriteWhole(from, to); !whole.foreign && whole.Moves < path.Moves {
			return whole
		}
	}
	return path
}

// groups reports whether four terms make two pairs with a factor in common, as a split middle term leaves them.
func (s *search) groups(terms []*term.Term) bool {
	if len(terms) != 4 || slices.ContainsFunc(terms, func(t *term.Term) bool { return t.Is(0) }) {
		return false
	}
	return s.probe.Equal(term.Product(terms[0], terms[3]), term.Product(terms[1], terms[2]))
}

// rewriteWhole prices a change of form by how much simplifying it saves.
func (s *search) rewriteWhole(from, to *term.Term) Path {
	simplifier := s.solver.Simplifier()
	if s.task.Verb == task.Expand {
		simplifier = s.solver
	}
	plan, _ := simplifier.Plan(s.budget, from, nil)
	working := []*term.Term{from}
	for i, step := range plan {
		if s.Alike(step.Line, to) {
			p := along(plan[:i+1]...)
			p.Rewrites, p.Taught = true, p.Taught && s.task.Verb != task.Factor
			return p
		}
		working = append(working, step.Line)
	}
	before := rule.Cost(plan)
	skipped := before
	if s.task.Verb == task.Factor {
		factoring, _ := s.solver.Plan(s.budget, from, nil)
		for _, step := range factoring {
			working = append(working, step.Line)
		}
		skipped = max(before, rule.Cost(factoring))
	}
	if completesSquare(from, to) && before == 0 && s.task.Verb != task.Expand {
		p := by("complete-square", 1)
		p.Rewrites, p.Taught = true, s.task.Verb == task.Solve || s.task.Verb == task.Factor
		return p
	}
	if s.spent+skipped > maxToAnswerAtOnce && s.isForeign(to, working) {
		return Path{Moves: max(skipped, 1), foreign: true, Rules: by("rewrite", 0).Rules}
	}
	back, _ := simplifier.Plan(s.budget, to, nil)
	p := s.name(from, to, plan, back)
	saved := before - rule.Cost(back)
	p.Moves, p.Rewrites, p.Taught = max(1, saved, brackets(to)-brackets(from)), true, saved > 0 && s.task.Verb != task.Factor
	return p
}

// completesSquare reports whether a sum with no brackets became the square of one, and a rest with no letter of its first term.
func completesSquare(from, to *term.Term) bool {
	isBracket := func(t *term.Term) bool { return t != from && t.Op == term.Add }
	if from.Op != term.Add || to.Op != term.Add || from.Contains(isBracket) {
		return false
	}
	for i, t := range to.Args {
		if f := t.Factors().Powers; len(f) == 1 && f[0].Exponent == 2 && f[0].Base.Op == term.Add {
			rest := term.Sum(slices.Concat(to.Args[:i], to.Args[i+1:])...)
			return !rest.Mentions(term.Letters(f[0].Base.Args[0])...)
		}
	}
	return false
}

// isForeign reports whether an expression has brackets, or in arithmetic numbers, that no state of some working has.
func (s *search) isForeign(t *term.Term, working []*term.Term) bool {
	if t.IsConstant() {
		return t.Rat() == nil && !s.probe.page(working[:max(len(working)-1, 1)]...).hasNumbersOf(t)
	}
	return !s.probe.page(working...).makesBracketsOf(t) || isInflated(s.budget, t, working)
}

// brackets counts the sums that an expression is a product of.
func brackets(t *term.Term) (n int) {
	for _, factor := range t.Factors().Powers {
		if factor.Base.Op == term.Add && factor.Exponent > 0 {
			n++
		}
	}
	return n
}

// name says what kind of move a change of form is, given the ways to simplify each end of it.
func (s *search) name(from, to *term.Term, plan, back []rule.Step) Path {
	for _, step := range s.solver.Simplifier().Moves(s.budget, from, nil) {
		if s.Alike(step.Line, to) {
			return along(step)
		}
	}
	if saved := rule.Cost(plan) - rule.Cost(back); saved > 0 {
		for rule.Cost(plan) > saved {
			plan = plan[:len(plan)-1]
		}
		return along(plan...)
	}
	if from.Op == term.Add && to.Op != term.Add && brackets(to) > 0 && !to.Has(term.Div) {
		return by("factor", 1)
	}
	if len(back) > 0 && back[0].Rule.Undone != "" {
		return by(back[0].Rule.Undone, 1)
	}
	return by("rewrite", 1)
}
