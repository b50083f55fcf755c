package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file plans limits, sums and Taylor polynomials. Each has a table of tactics, and the first that
// applies to the innermost operator is taken. For a limit, the form of its body says which those are:
//
//	lim (√(x + 4) - 3)/(x - 5)                 0/0, with a root
//	lim (x - 5)/((x - 5)(√(x + 4) + 3))        conjugate
//	lim 1/(√(x + 4) + 3)                       cancel
//	1/(√(5 + 4) + 3)                           put-in: no form is indeterminate

func limitsAndSums() subject {
	return subject{
		owns:     func(t *term.Term) bool { return t.IsLimiting() || limit.IsUnbounded(t) },
		next:     (*Solver).nextOnLimits,
		moves:    (*Solver).movesOnLimits,
		finish:   (*Solver).finishLimits,
		finished: (*Solver).limitsFinished,
	}
}

// An analyst works on one limit, sum or Taylor polynomial. The lines of its steps stand for that operator alone.
type analyst struct {
	*rewriter
	*limit.Near
	node *term.Term
	body *term.Term
	x    string
}

// A way is a tactic for an operator. It returns no steps where it does not apply.
type way func(*analyst) []Step

// ways returns those of an operator in the order in which they are tried, and those that only a student takes.
// If none applies to a sum, it may still be a known one.
func ways(op term.Op) (planned, others []way) {
	switch op {
	case term.Limit:
		return []way{
			(*analyst).putIn, (*analyst).byOneSidedLimits, (*analyst).withoutCorners, (*analyst).withConjugatesMultiplied,
			(*analyst).cancelling, (*analyst).tidying,
			(*analyst).byLimitLaws, (*analyst).withOneFactorial, (*analyst).withoutBrackets, (*analyst).byHighestPower, (*analyst).byConjugate, (*analyst).byLimitForE,
			(*analyst).byAlgebra, (*analyst).byEquivalents, (*analyst).byLogarithm, (*analyst).asOneTerm, (*analyst).byGrowth,
			(*analyst).bySeriesIfShorter, (*analyst).byLHopital, (*analyst).asQuotient, (*analyst).bySeries,
		}, []way{(*analyst).asOtherQuotient, (*analyst).byLHopitalOnFactors}
	case term.Series:
		return []way{
			(*analyst).diverging, (*analyst).writtenOutIfShort, (*analyst).geometric, (*analyst).ofPowers, (*analyst).telescoping,
			(*analyst).splitting, (*analyst).writtenOut,
		}, []way{(*analyst).arithmeticSeries, (*analyst).byPartialSums}
	}
	return []way{(*analyst).truncated, (*analyst).byStandardSeries, (*analyst).byDerivatives}, nil
}

// Near returns the surroundings of a limit's point, with what the solver has found out about them.
func (s *Solver) Near(b *budget.Budget, of *term.Term) *limit.Near {
	return limit.NewNear(b, of, s.task.Where, s.memory.limits)
}

// isWaiting reports whether an argument has an operator that must be worked out first. A definite
// integral need not be, since L'Hôpital's rule may take it away.
func isWaiting(arg *term.Term) bool {
	return isUnworked(arg.Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Integral && part.Binds() {
			return part.Body()
		}
		return nil
	}))
}

// innermost returns an analyst for each operator of ours that holds no other.
func (s *Solver) innermost(b *budget.Budget, line *term.Term) (all []*analyst) {
	for part := range line.Parts() {
		if !part.IsLimiting() || slices.ContainsFunc(part.Args, isWaiting) || calculus.Improper(part) != nil ||
			slices.ContainsFunc(all, func(a *analyst) bool { return term.Same(a.node, part) }) {
			continue
		}
		approach := part
		if part.Op != term.Limit {
			approach = term.LimitOf(part.Body(), part.Variable(), part.Args[2], 0)
		}
		w := &rewriter{solver: s.Simplifier(), budget: b, line: part.Body()}
		all = append(all, &analyst{w, s.Near(b, approach), part, part.Body(), part.Variable()})
	}
	return all
}

func (a *analyst) next() []Step {
	planned, _ := ways(a.node.Op)
	for _, try := range planned {
		if steps := try(a); steps != nil || a.budget.Spent() {
			return steps
		}
	}
	return a.byKnownSum()
}

// within returns the steps of an operator as steps of the line that it is in.
func (a *analyst) within(line *term.Term, steps []Step) []Step {
	for i := range steps {
		steps[i].Line = line.Replace(a.node, steps[i].Line)
	}
	return steps
}

func (s *Solver) nextOnLimits(b *budget.Budget, line *term.Term, _ []Let) (steps []Step) {
	for _, a := range s.innermost(b, line) {
		// Operators that take the same move take it in one line.
		switch own := a.next(); {
		case steps == nil:
			steps = a.within(line, own)
		case len(own) == 1 && len(steps) == 1 && (own[0].Rule == steps[0].Rule || isSumFormula(own[0].Rule) && isSumFormula(steps[0].Rule)):
			steps[0].Line = steps[0].Line.Replace(a.node, own[0].Line)
		}
	}
	if steps != nil {
		return steps
	}
	worked := line.Rewrite(func(part *term.Term) *term.Term {
		if limit.IsUnbounded(part) {
			return limit.Extended(b, part, s.task.Where)
		}
		return nil
	})
	if worked == line {
		return nil
	}
	return []Step{{Rule: arithmeticRule, Line: worked, Free: true}}
}

func (s *Solver) movesOnLimits(b *budget.Budget, line *term.Term, lets []Let) (steps []Step) {
	for _, a := range s.innermost(b, line) {
		planned, others := ways(a.node.Op)
		for _, try := range slices.Concat(planned, others) {
			own := a.within(line, try(a))
			if len(own) == 0 {
				continue
			}
			// A student takes the limit inside without saying so.
			if steps = append(steps, own[0]); own[0].Rule == limitLawsRule && a.putIn() == nil {
				steps = append(steps, s.movesOnLimits(b, own[0].Line, lets)...)
			}
		}
	}
	return steps
}

// finishLimits simplifies what the operators have left. That is one move at most, and none for a number.
func (s *Solver) finishLimits(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	if s.limitsFinished(line) {
		return nil, true
	}
	if s.task.Subject.Op == term.Taylor {
		return s.finishTaylor(b, line, lets)
	}
	steps, ok := s.planExpression(b, line, lets)
	if last := len(steps) - 1; last >= 0 {
		steps[last].Line = withSignInFront(steps[last].Line)
	}
	paid := line.IsConstant()
	for i := range steps {
		steps[i].Free, paid = steps[i].Free || paid, paid || !steps[i].Free
	}
	return steps, ok
}

func (s *Solver) limitsFinished(line *term.Term) bool {
	switch {
	case !limit.IsFinite(line):
		return true
	case s.task.Subject.Op == term.Taylor:
		return s.isTaylorForm(line)
	}
	return s.expressionFinished(line) || line.IsConstant() && s.Simplifier().Finished(line.Rewrite(hideLongPower))
}

// hideLongPower is a replacement that leaves 2⁵⁰ or 20! as a letter: nobody is asked to work it out.
func hideLongPower(t *term.Term) *term.Term {
	const long = 1e6
	if x := t.Float(nil); (t.Op == term.Pow || t.Calls(notation.Factorial)) && every(t.Args, isPlain) && (x*x > long*long || x*x < 1/(long*long)) {
		return term.Letter("N")
	}
	return nil
}

// oneStep returns a move that leaves something in place of the operator.
func oneStep(r *Rule, line *term.Term) []Step { return []Step{{Rule: r, Line: line}} }

// onBody returns a move on the operator's body.
func (a *analyst) onBody(r *Rule, body *term.Term) []Step {
	if body == nil || term.Same(body, a.body) {
		return nil
	}
	return oneStep(r, a.node.WithBody(body))
}

func atNoCost(steps []Step) []Step {
	for i := range steps {
		steps[i].Free = true
	}
	return steps
}

func (a *analyst) varies(t *term.Term) bool { return t.Mentions(a.x) }

func (a *analyst) simplest(t *term.Term) *term.Term {
	return withSignInFront(a.solver.simplest(a.budget, t))
}

// withSignInFront writes 4/(-3) as -4/3.
func withSignInFront(t *term.Term) *term.Term {
	if t.Op == term.Div && isPlain(t) {
		return term.Rat(t.Rat())
	}
	return t
}
