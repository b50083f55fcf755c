package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file finds what an aside does to the line that it works out a part of.

// use accepts a true aside. It counts as the line that it makes of its host, short of being the answer.
func (j calculusJudge) use(head, side *term.Term) ruling {
	main, r := &j.main[0], correct(Aside, "derive.aside")
	line := j.putIn(head, side)
	switch {
	case term.Same(head, side):
	case line != nil:
		c := j.claimOf(line)
		if path, explained := j.explain(main, c); explained && main.isUseful(j.budget, c.Line, c.Line, path) {
			c.Advanced, r.rules = true, path.Rules
			main.remember(c.Line, true)
			main.advance(j.budget, c.Line)
		}
	case !calculus.HasOperator(side) && (!j.integrates() && j.isAboutPart(head) || j.isGuess(head, side)):
		main.prepare(j.budget, main.current)
	}
	// It may also work out the student's own false line.
	if c := j.claimOf(side); calculus.HasOperator(head) && line == nil {
		if t := j.slipWith(j.claimOf(head).Meaning); t != nil {
			path, explained := j.explain(t, c)
			t.record(j.budget, c, path, explained)
		}
	}
	return r
}

// isAboutPart reports whether the head of an aside has the derivative of a part of the function.
func (j calculusJudge) isAboutPart(head *term.Term) bool {
	return j.claimOf(head).Meaning.Contains(func(part *term.Term) bool { return part.Op == term.Derivative && j.isOnPage(part.Body()) })
}

// isGuess reports whether an aside differentiates a function, and finds a multiple of the integrand.
// That is how the chain rule is reversed. What parts or partial fractions give is not guessed, but copied.
func (j calculusJudge) isGuess(head, side *term.Term) bool {
	main := &j.main[0]
	if !j.integrates() || head.Op != term.Derivative || !main.probe.Proportional(j.claimOf(side).Meaning, j.operand()) {
		return false
	}
	plan, _ := main.solver.Plan(j.budget, main.premise.Written, nil)
	return main.length(j.budget) < 4 && !slices.ContainsFunc(plan, func(step rule.Step) bool { return step.Rule.ID == "parts" || step.Rule.ID == "partial-fractions" })
}

// putIn returns the host of an aside with another side in place of its head, or of a multiple of it. It is nil if the host has none.
func (j calculusJudge) putIn(head, side *term.Term) *term.Term {
	host, x := j.host(), j.task.Variable
	if letter, end := j.movingBound(head); letter != "" {
		return term.LimitOf(side, letter, end.Bounds()[0], end.Side)
	}
	if line := j.solvedForDerivative(head, side); line != nil {
		return line
	}
	if own, rest := calculus.Shares(head); len(own) == 1 && rest == nil {
		return j.putInIntegral(own[0], side)
	}
	if line := replacePart(host.Written, head, side); line != nil && head.Op != term.Symbol && head.Op != term.Number {
		return line
	}
	meaning := j.claimOf(head).Meaning
	if meaning.IsConstant() || meaning.Op == term.Symbol {
		return nil
	}
	worker := j.worker()
	value := worker.WorkOut(meaning)
	line := host.Written.Rewrite(func(part *term.Term) *term.Term {
		if len(part.Args) == 0 || part.Contains(calculus.IsIntegration) || calculus.HasOperator(part) != calculus.HasOperator(meaning) || !j.budget.Spend(16*part.Size()) {
			return nil
		}
		k := calculus.Ratio(worker.WorkOut(move.NewLine(part, host.Lets).Meaning), value, x)
		if k == nil || part.Mentions(x) != side.Mentions(x) && host.Written.Contains(calculus.IsIntegration) {
			return nil
		}
		if host.Written.Has(term.Derivative) {
			side = j.claimOf(side).Meaning
		}
		if k.Is(1) {
			return side
		}
		return term.Product(k, side)
	})
	if line == host.Written {
		return nil
	}
	return line
}

// solvedForDerivative returns the task's derivative by what is said of ln y, of its derivative or of y'/y. Of any other head it is nil.
func (j calculusJudge) solvedForDerivative(head, side *term.Term) *term.Term {
	whole, y := j.task.Subject, j.operand()
	if whole.Op != term.Derivative || whole.Body() != y {
		return nil
	}
	isLogarithmOfY := func(t *term.Term) bool {
		return isLogarithm(t) && (term.Same(t.Args[0], y) || t.Args[0].Op == term.Abs && term.Same(t.Args[0].Args[0], y))
	}
	switch head = j.claimOf(head).Meaning; {
	case isLogarithmOfY(head):
		return term.Product(y, whole.WithBody(j.claimOf(side).Meaning))
	case head.Op == term.Derivative && isLogarithmOfY(head.Body()):
		return term.Product(y, side)
	case head.Contains(whole.SameAs):
		return calculus.Solved(head.Replace(whole, term.Ditto), side, term.Ditto.Name)
	}
	return nil
}

// putInIntegral is putIn for a head that is one integral. An antiderivative serves a definite one too.
func (j calculusJudge) putInIntegral(head calculus.Share, side *term.Term) *term.Term {
	host := j.host()
	if line := j.putInShare(host, head, side); line != nil {
		return line
	}
	host.Written = host.Written.Rewrite(termByTerm)
	return j.putInShare(host, head, side)
}

// termByTerm is a replacement that writes the integral of a sum as a sum of integrals.
func termByTerm(t *term.Term) *term.Term {
	if t.Op != term.Integral || t.Body().Op != term.Add {
		return nil
	}
	return t.Body().Map(t.WithBody)
}

func (j calculusJudge) putInShare(host move.Line, head calculus.Share, side *term.Term) *term.Term {
	x := j.task.Variable
	shares, _ := calculus.Shares(host.Written)
	for _, share := range shares {
		t := share.Operator
		k := calculus.Ratio(rule.Integrand(calculus.Share{Factor: term.Int(1), Operator: t}, x, host.Lets), rule.Integrand(head, x, j.lets), x)
		value := side
		switch {
		case k == nil || t.Op != head.Operator.Op || head.Operator.Binds() && !t.Binds():
			continue
		case head.Operator.Binds():
			if !j.main[0].probe.Equal(t, term.Product(k, head.Term())) && !slices.EqualFunc(t.Bounds(), head.Operator.Bounds(), term.Same) {
				continue
			}
		case t.Binds():
			value = j.between(side, t)
		}
		return calculus.Opened(host.Written.Replace(t, term.Product(k, value)))
	}
	return nil
}

// consequences returns the lines that a student who believes a false aside would come to.
func (j calculusJudge) consequences(head, side *term.Term) []move.Line {
	x, meaning := j.task.Variable, j.claimOf(head).Meaning
	believed := j.claimOf(side).Meaning
	var lines []*term.Term
	switch line := j.putIn(head, side); {
	case head.Op == term.Symbol && j.calculus.fractions.has(head.Name):
		lines = j.withCoefficient(head.Name, believed)
	case meaning.Op == term.Derivative && j.integrates():
		lines = j.withDifferential(meaning.Body(), believed)
	case line != nil:
		lines = append(lines, line)
	case meaning.Op == term.Derivative:
		probe := j.main[0].probe
		var derivative func(f *term.Term) *term.Term
		derivative = func(f *term.Term) *term.Term {
			if probe.Equal(f, meaning.Body()) {
				return believed
			}
			return calculus.Unfold(f, x, derivative)
		}
		lines = append(lines, j.host().Meaning.Rewrite(func(part *term.Term) *term.Term {
			if part.Op == term.Derivative && !part.Body().Has(term.Derivative) {
				return derivative(part.Body())
			}
			return nil
		}))
	case calculus.IsIndefinite(meaning):
		lines = j.byParts(func(f *term.Term) (u, du, v *term.Term) {
			u = calculus.Quotient(f, meaning.Body(), x)
			return u, calculus.Derivative(u, x), believed
		})
	}
	var premises []move.Line
	for _, line := range lines {
		if premise := j.claimOf(line).Line; !j.main[0].hasValue(j.budget, premise.Meaning) {
			premises = append(premises, premise)
		}
	}
	return premises
}
