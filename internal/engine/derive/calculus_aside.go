package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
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

// host returns the line that an aside works out a part of: the current one, until an aside has begun.
func (j calculusJudge) host() move.Line {
	if j.calculus.host.Written == nil {
		return j.main[0].current
	}
	return j.calculus.host
}
