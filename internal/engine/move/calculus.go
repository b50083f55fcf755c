package move

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// IsCalculus reports whether a task is to work out derivatives or integrals, and no more.
func IsCalculus(t *task.Task) bool {
	return (t.Verb == task.Evaluate || t.Verb == task.Differentiate || t.Verb == task.Integrate) && !t.Subject.Has(term.Matrix) && startsWithCalculus(t.Subject)
}

// startsWithCalculus reports whether the outermost operator is one of calculus, or the limit of an improper integral.
func startsWithCalculus(t *term.Term) bool {
	if t.Op == term.Limit {
		shares, _ := calculus.Shares(t)
		return slices.ContainsFunc(shares, func(s calculus.Share) bool { return s.Factor.IsConstant() })
	}
	return t.IsOfCalculus() || !t.IsOperator() && slices.ContainsFunc(t.Args, startsWithCalculus)
}

// calculus explains a line of such a task. Its algebra is not counted, so a line costs the moves of calculus that it saves.
func (s *search) calculus(line Line) (Path, bool) {
	line.Written = line.Written.Rewrite(s.undisguised)
	if to := s.remainderOf(line); len(to.shares) > 0 && to.all.isZero() && to.open.isZero() && calculus.HasIndefinite(line.Written) {
		line.Written = term.Sum(to.rest...) // integrals that come to nothing do not stand between a line and the answer
	} else if line.Written.Contains(calculus.IsIntegration) {
		return s.integration(line)
	}
	for _, origin := range s.origins {
		most := answerLimit(origin)
		if line.Written.Has(term.Derivative) {
			most = maxMoves
		} else if s.hasLimitsPutIn(origin, line) {
			most++
		}
		if p, known := s.saving(origin, line); known && p.Moves <= most {
			return start(origin).path.then(p), true
		}
	}
	if latest := s.origins[0]; latest.Advanced && s.isFromTable(line) {
		return start(latest).path.then(by("rewrite", 1)).then(taught("table-integral")), true
	}
	return s.inDoubt()
}

// undisguised is a replacement that writes ∫ dF as F, where F comes from nowhere: it is the answer, and no step towards it.
func (s *search) undisguised(t *term.Term) *term.Term {
	if !calculus.IsIndefinite(t) || t.Body().Op != term.Derivative || t.Variable() != s.task.Variable || !s.isInvented(t.Body().Body(), s.origins[0]) {
		return nil
	}
	return t.Body().Body()
}

// isFromTable reports whether each term of an antiderivative is in the table, so that one rewriting of the integrand leads to it.
func (s *search) isFromTable(line Line) bool {
	x := s.task.Variable
	return calculus.HasIndefinite(s.task.Subject) && !slices.ContainsFunc(line.Meaning.Terms(), func(t *term.Term) bool {
		return calculus.FromTable(calculus.Neat(calculus.Derivative(t, x)), x) == nil
	})
}

// withoutRenaming returns a line without the student's letters that only stand for other letters.
func withoutRenaming(line Line) *term.Term {
	written := line.Written
	for _, let := range line.Lets {
		if let.Value.Op == term.Symbol {
			written = written.Replace(term.Letter(let.Letter), let.Value)
		}
	}
	return written
}

// operatorSteps returns a line's plan as far as it has derivatives or integrals, and the moves of that. Any limit that is left is one more.
func (s *search) operatorSteps(line Line) (steps []rule.Step, moves int, known bool) {
	plan, _ := s.solver.Plan(s.budget, line.Written, line.Lets)
	last := line.Written
	for _, step := range plan {
		if !last.Contains((*term.Term).IsOfCalculus) {
			break
		}
		steps, last = append(steps, step), step.Line
	}
	if moves = rule.Cost(steps); calculus.HasOperator(last) {
		moves++
	}
	return steps, moves, !last.Contains((*term.Term).IsOfCalculus)
}

// saving returns the moves by which one line is nearer to the answer than another, and whether that is known.
func (s *search) saving(from, to Line) (Path, bool) {
	steps, before, knownBefore := s.operatorSteps(from)
	_, after, knownAfter := s.operatorSteps(to)
	saved := before - after
	switch known := knownBefore && knownAfter; {
	case term.Same(from.Written, to.Written):
		return Path{}, true
	case known && saved > 0:
		for rule.Cost(steps) > saved {
			steps = steps[:len(steps)-1]
		}
		p := along(steps...)
		if len(steps) == 0 {
			p = taught("rewrite")
		}
		p.Moves = saved
		return p, true
	case s.Alike(withoutRenaming(from), withoutRenaming(to)) && (!to.Written.Contains(repeatsDenominator) || from.Written.Contains(repeatsDenominator)):
		return by("arithmetic", 0), true
	case len(steps) > 0 && unfolds(from.Written, to.Written):
		return Path{Rules: []*rule.Rule{steps[0].Rule}, Taught: true}, known
	default:
		p := by("rewrite", 0)
		p.Rewrites = true
		return p, known
	}
}

// repeatsDenominator reports whether a fraction has its denominator among the terms above the line, as adding and subtracting leaves it.
func repeatsDenominator(t *term.Term) bool {
	return t.Op == term.Div && t.Args[1].Op == term.Add && !slices.ContainsFunc(t.Args[1].Args, func(below *term.Term) bool {
		return !slices.ContainsFunc(t.Args[0].Terms(), below.SameAs)
	})
}

// unfolds reports whether a line has more operators than another, or has them on smaller parts and more beside them.
func unfolds(from, to *term.Term) bool {
	measure := func(line *term.Term) (count, outside int) {
		return line.Count((*term.Term).IsOfCalculus),
			line.Rewrite(func(t *term.Term) *term.Term {
				if t.IsOfCalculus() {
					return term.Int(0)
				}
				return nil
			}).Size()
	}
	count, outside := measure(from)
	more, further := measure(to)
	return to.Has(term.Derivative) && !to.Has(term.Integral) && (more > count || further > outside)
}

// hasLimitsPutIn reports whether a line is made of the values that an antiderivative takes at the limits.
func (s *search) hasLimitsPutIn(origin, line Line) bool {
	steps, _, known := s.operatorSteps(origin)
	if !known || len(steps) == 0 || steps[len(steps)-1].Rule.ID != "put-in-limits" {
		return false
	}
	planned, groups := s.leaves(steps[len(steps)-1].Line, uniform(1))
	written, _ := s.leaves(line.Meaning, uniform(1))
	return len(written) > 1 && !slices.ContainsFunc(written, func(v values) bool {
		return !slices.ContainsFunc(slices.Concat(planned, groups), func(w values) bool { return v.equals(w) || v.isZero() && w.isZero() })
	})
}

// leaves returns the values of the terms that opening all brackets gives, and those of the brackets.
func (s *search) leaves(t *term.Term, factor values) (terms, brackets []values) {
	if t.Op == term.Limit {
		t = t.Body()
	}
	whole := factor.times(s.probe.of(t))
	f := t.Factors()
	i := slices.IndexFunc(f.Powers, func(p term.Factor) bool { return p.Base.Op == term.Add && p.Exponent == 1 })
	if i < 0 {
		return []values{whole}, nil
	}
	sum := f.Powers[i].Base
	f.Powers = slices.Delete(f.Powers, i, i+1)
	for _, arg := range sum.Args {
		more, inner := s.leaves(arg, factor.times(s.probe.of(f.Term())))
		terms, brackets = append(terms, more...), append(brackets, inner...)
	}
	return terms, append(brackets, whole)
}
