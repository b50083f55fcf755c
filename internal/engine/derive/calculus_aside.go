package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// calculusAside judges sides that should each have the value of the first. If they continue an aside, that is its head.
func (j calculusJudge) calculusAside(sides []*term.Term, continued bool) ruling {
	head, before := sides[0], sides[0]
	if continued {
		before = j.end.last
	} else {
		j.calculus.host = j.main[0].current
	}
	var r ruling
	for _, side := range sides[1:] {
		if calculus.HasIndefinite(head) {
			side, _ = j.withoutConstant(side, term.Letters(head)...)
		}
		if found, ok := j.findCoefficients(head, side); ok {
			r = r.and(found)
		} else {
			r = r.and(j.rounded(side, func(c claim) ruling { return j.calculusLink(head, before, c.Written) }))
		}
		before = side
		j.end = ending{head, side, true}
	}
	return r
}

// calculusLink judges one side of an aside.
func (j calculusJudge) calculusLink(head, before, side *term.Term) ruling {
	main := &j.main[0]
	equation := term.New(term.Equal, head, side)
	known := equation
	if letter, _ := j.movingBound(head); letter != "" {
		known = equation.Substitute(letter, term.Int(1))
	}
	if refused, strange := j.strangeLetter(known); strange {
		if j.isFormula(equation) {
			return correct(Aside, "derive.aside")
		}
		return refused
	}
	meaning := func(t *term.Term) *term.Term { return j.claimOf(t).Meaning }
	switch relation := main.compare(j.budget, meaning(head), meaning(side)); {
	case relation == same:
		return j.use(head, side)
	case j.holdsAtPoint(equation):
		return correct(Aside, "derive.aside")
	case relation == equiv.Unknown:
		return undecided()
	case before != head && main.compare(j.budget, meaning(before), meaning(side)) == same:
		return followThrough()
	}
	if !calculus.HasOperator(equation) {
		if r, ok := j.onTheSide(j.claimOf(equation)); ok {
			return r
		}
	}
	premises := j.consequences(head, side)
	if slices.ContainsFunc(premises, j.followsSlip) {
		return followThrough()
	}
	r := j.falseAside(term.New(term.Equal, meaning(before).At(before.Span), meaning(side).At(side.Span)))
	for _, premise := range premises {
		j.foresee(premise, r.code != verdict.False)
	}
	return r
}

// foresee opens a track from the line that a false one will lead to.
func (j calculusJudge) foresee(line move.Line, paid bool) {
	j.openSlip(line, paid)
	j.slips[len(j.slips)-1].foreseen = true
}

// followsSlip reports whether a line has the value of a false one, and is not that line again.
func (j calculusJudge) followsSlip(line move.Line) bool {
	return slices.ContainsFunc(j.slips, func(t track) bool {
		return !term.Same(t.premise.Meaning, line.Meaning) && t.hasValue(j.budget, line.Meaning)
	})
}

// isFormula reports whether an equation in letters with no meaning holds whatever they are: (uv)' = u'v + uv', or ∫ xⁿ dx = xⁿ⁺¹/(n + 1).
func (j calculusJudge) isFormula(equation *term.Term) bool {
	main, x := &j.main[0], term.Letter(j.task.Variable)
	holds := func(t *term.Term) bool {
		t = j.claimOf(t).Meaning
		return !t.Has(term.Applied) && main.compare(j.budget, t.Args[0], t.Args[1]) == same
	}
	if holds(equation) {
		return true
	}
	// Any two functions with no likeness stand for all.
	samples := map[string]*term.Term{"u": term.MustParse("x^3 + 2x"), "v": term.MustParse("e^(2x)"), "w": term.MustParse("x^2 + 1")}
	general := equation.Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Applied || samples[part.Name] == nil {
			return nil
		}
		value := term.Letter(part.Name)
		for range part.Primes {
			value = term.DerivativeOf(value, x.Name)
		}
		return value
	})
	for _, name := range j.newLetters(general) {
		if sample := samples[name]; sample != nil {
			general = general.Substitute(name, sample.Substitute("x", x))
		}
	}
	return holds(general)
}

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
			main.lines = appended(main.lines[max(len(main.lines)-maxLines, 0):], entry{c.Line, true})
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
func (j calculusJudge) isGuess(head, side *term.Term) bool {
	return j.integrates() && head.Op == term.Derivative && j.main[0].probe.Proportional(j.claimOf(side).Meaning, j.operand()) &&
		j.main[0].length(j.budget) < 4
}

// putIn returns the host of an aside with another side in place of its head, or of a multiple of it. It is nil if the host has none.
func (j calculusJudge) putIn(head, side *term.Term) *term.Term {
	host, x := j.calculus.host, j.task.Variable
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
	case head.Contains(isPart(whole)):
		return calculus.Solved(head.Replace(whole, term.Ditto), side, term.Ditto.Name)
	}
	return nil
}

// putInIntegral is putIn for a head that is one integral. An antiderivative serves a definite one too.
func (j calculusJudge) putInIntegral(head calculus.Share, side *term.Term) *term.Term {
	host, x := j.calculus.host, j.task.Variable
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
		lines = append(lines, j.calculus.host.Meaning.Rewrite(func(part *term.Term) *term.Term {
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
