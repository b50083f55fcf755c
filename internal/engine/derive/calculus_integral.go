package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

func (j calculusJudge) worker() calculus.Worker {
	return calculus.Worker{Budget: j.budget, Where: j.task.Where}
}

// multipleOfTask returns the multiple of the task's integral that a side is, with its limits or without any, or nil.
func (j calculusJudge) multipleOfTask(side *term.Term) *term.Term {
	whole, x := j.task.Subject, j.task.Variable
	shares, rest := calculus.Shares(side)
	if whole.Op != term.Integral || len(shares) == 0 || rest != nil {
		return nil
	}
	var integrands []*term.Term
	for _, share := range shares {
		t := share.Operator
		if t.Op != term.Integral || t.Binds() && !slices.EqualFunc(t.Bounds(), whole.Bounds(), term.Same) || t.Variable() != x && j.letValue(t.Variable()) == nil {
			return nil
		}
		integrands = append(integrands, rule.Integrand(share, x, j.lets))
	}
	return calculus.Ratio(j.worker().WorkOut(term.Sum(integrands...)), whole.Body(), x)
}

// recurs reports whether the task's integral has come back in the current line.
func (j calculusJudge) recurs() bool {
	main := &j.main[0]
	own, _ := main.solver.Recurring(main.current.Written, main.current.Lets)
	return own != nil
}

// equationInIntegral judges kI = E as the line E + (1 - k)I, which is true when that is.
func (j calculusJudge) equationInIntegral(sides []*term.Term) ruling {
	rest := term.Tidy(term.Difference(term.Int(1), j.multipleOfTask(sides[0])))
	var lines []*term.Term
	for _, side := range sides[1:] {
		side, _ = j.withoutConstant(side)
		lines = append(lines, term.Sum(side, calculus.Share{Factor: rest, Operator: j.task.Subject}.Term()))
	}
	r := j.mainSides(lines)
	j.end = ending{first: sides[0], aside: true}
	return r
}

// falseRecurrence rules on a false line in which the task's integral has come back, if it is one. What
// follows from it is what solving for the integral gives, which has another value than the line itself.
func (j calculusJudge) falseRecurrence(side *term.Term) (ruling, bool) {
	main, c := &j.main[0], j.claimOf(side)
	solved := main.solver.SolvedForIntegral(side, j.lets)
	if solved == nil || main.compare(j.budget, main.premise.Meaning, c.Meaning) != equiv.Differs {
		return ruling{}, false
	}
	line := j.claimOf(solved).Line
	if !j.isRepeated(c) && j.slipWith(line.Meaning) != nil {
		return followThrough(), true
	}
	r := j.mainChain([]*term.Term{side}, true)
	j.foresee(line, r.code != verdict.False)
	return r, true
}

// joinsConstants reports whether a chain only puts constants of integration together: C = C₁ + C₂.
func (j calculusJudge) joinsConstants(sides []*term.Term) bool {
	letters := term.Letters(sides...)
	return j.integrates() && len(letters) > 1 && !slices.ContainsFunc(letters, func(l string) bool { return !j.isFree(l) || !strings.ContainsAny(l[:1], "CcKk") })
}

// bounded returns a side of a definite task with the limits that it leaves out, as one does who first finds an antiderivative.
func (j calculusJudge) bounded(side *term.Term) *term.Term {
	whole := j.task.Subject
	if whole.Op != term.Integral || !whole.Binds() || whole.Mentions(j.task.Variable) || !j.claimOf(side).Meaning.Mentions(j.task.Variable) {
		return side
	}
	return j.between(side, whole).At(side.Span)
}

// between takes the antiderivatives and the indefinite integrals in a side between the limits of an integral.
func (j calculusJudge) between(side, integral *term.Term) *term.Term {
	x := j.task.Variable
	// boundsFor returns the limits in a letter, and what to write in it.
	boundsFor := func(t *term.Term, letter string) (*term.Term, string, []*term.Term) {
		switch own := j.letValue(letter); {
		case letter == integral.Variable():
			return t, letter, integral.Bounds()
		case own != nil && integral.Variable() == x:
			return t, letter, j.images(integral, own)
		}
		return j.claimOf(t).Meaning, x, j.task.Subject.Bounds()
	}
	shares, rest := calculus.Shares(side)
	var terms, varying []*term.Term
	for _, t := range rest {
		if j.claimOf(t).Meaning.Mentions(x) {
			varying = append(varying, t)
		} else if slices.ContainsFunc(shares, func(s calculus.Share) bool { return s.Operator.Binds() }) {
			terms = append(terms, t)
		}
	}
	if varying != nil {
		sum, letter := term.Sum(varying...), x
		own := slices.DeleteFunc(term.Letters(sum), func(l string) bool { return !j.claimOf(term.Letter(l)).Meaning.Mentions(x) })
		if len(own) == 1 {
			letter = own[0]
		} else {
			sum = j.claimOf(sum).Meaning
		}
		body, letter, bounds := boundsFor(sum, letter)
		terms = append(terms, term.EvaluatedAt(body, letter, bounds...))
	}
	for _, share := range shares {
		if t := share.Operator; !t.Binds() {
			_, letter, bounds := boundsFor(t, t.Variable())
			share.Operator = term.IntegralOf(t.Body(), letter, bounds...)
			if letter != t.Variable() {
				share.Operator = share.Operator.WithBody(rule.Integrand(calculus.Share{Factor: term.Int(1), Operator: t}, x, j.lets))
			}
		}
		terms = append(terms, share.Term())
	}
	return term.Sum(terms...)
}

// images returns the values of a new letter at the limits of an integral.
func (j calculusJudge) images(integral, value *term.Term) []*term.Term {
	return j.main[0].solver.ChangedBounds(j.budget, integral, value)
}

// areImages reports whether some limits are the task's, changed to those of a new letter.
func (j calculusJudge) areImages(bounds []*term.Term, value *term.Term) bool {
	return slices.EqualFunc(bounds, j.images(j.task.Subject, value), func(a, b *term.Term) bool { return j.main[0].compare(j.budget, a, b) == same })
}

// movingBound returns the new letter that stands in an integral for the improper end of the task's, and the limit at that end.
func (j calculusJudge) movingBound(t *term.Term) (letter string, end *term.Term) {
	whole := j.task.Subject
	if t.Op != term.Integral || whole.Op != term.Integral || !t.Binds() || !whole.Binds() {
		return "", nil
	}
	for i, bound := range t.Bounds() {
		if end = calculus.End(whole, i); bound.Op == term.Symbol && j.isFree(bound.Name) && end.Op == term.Limit &&
			term.Same(t.Bounds()[1-i], whole.Bounds()[1-i]) && j.main[0].probe.Equal(t.Body(), whole.Body()) {
			return bound.Name, end
		}
	}
	return "", nil
}

// points returns the value that x was just given, or else the limits of the task's integral.
func (j calculusJudge) points() []*term.Term {
	switch {
	case j.calculus.point != nil:
		return []*term.Term{j.calculus.point}
	case j.task.Subject.Binds():
		return j.task.Subject.Bounds()
	}
	return nil
}

// holdsAtPoint reports whether an equation in the student's letters holds where x was just given a value, or else at a limit: u = 9.
func (j calculusJudge) holdsAtPoint(equation *term.Term) bool {
	meaning, x := j.claimOf(equation).Meaning, j.task.Variable
	if calculus.HasOperator(equation) && j.integrates() || j.calculus.point == nil && (meaning == equation || equation.Mentions(x)) {
		return false
	}
	return slices.ContainsFunc(j.points(), func(point *term.Term) bool {
		at := func(side *term.Term) *term.Term {
			if !side.Mentions(x) {
				return side
			}
			return term.EvaluatedAt(side, x, point)
		}
		return j.main[0].compare(j.budget, at(meaning.Args[0]), at(meaning.Args[1])) == same
	})
}

// withDifferential returns what a substitution, or parts, make of the host's integrals for one who believes du to be something else.
func (j calculusJudge) withDifferential(u, believed *term.Term) []*term.Term {
	x := j.task.Variable
	lines := j.byParts(func(f *term.Term) (_, du, v *term.Term) {
		return u, believed, calculus.Antiderivative(j.budget, calculus.Quotient(f, u, x), x)
	})
	if k := calculus.Ratio(calculus.Derivative(u, x), j.worker().WorkOut(believed), x); k != nil {
		lines = append(lines, j.eachIntegral(func(t *term.Term) *term.Term { return term.Product(k, t) })...)
	}
	return lines
}

// byParts returns the host with each integral in turn taken by parts, with the choices that a function makes for its integrand.
func (j calculusJudge) byParts(choose func(f *term.Term) (u, du, v *term.Term)) []*term.Term {
	x := j.task.Variable
	return j.eachIntegral(func(t *term.Term) *term.Term {
		u, du, v := choose(t.Body())
		if v == nil || t.Variable() != x {
			return nil
		}
		line := term.Difference(term.Product(u, v), term.IntegralOf(term.Product(v, du), x))
		if t.Binds() {
			return j.between(line, t)
		}
		return line
	})
}

// eachIntegral returns the host with each of its first few integrals changed in turn, where there is a change.
func (j calculusJudge) eachIntegral(change func(*term.Term) *term.Term) (lines []*term.Term) {
	const most = 2
	host := j.host().Written
	for part := range host.Parts() {
		if part.Op == term.Integral && len(lines) < most {
			if changed := change(part); changed != nil {
				lines = append(lines, host.Replace(part, changed))
			}
		}
	}
	return lines
}
