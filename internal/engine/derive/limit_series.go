package derive

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// This file reads power series that are cut short, and the working of a Taylor polynomial.

// isRemainder reports whether t is "…", o(u) or O(u).
func isRemainder(t *term.Term) bool {
	return t.Op == term.Ellipsis || t.Op == term.Applied && strings.EqualFold(t.Name, "o") && len(t.Args) == 1
}

// cutShort returns an expression without its remainders.
func cutShort(t *term.Term) *term.Term {
	if isRemainder(t) {
		return term.Int(0)
	}
	if t.Op == term.Add {
		t = term.Sum(slices.DeleteFunc(slices.Clone(t.Args), func(addend *term.Term) bool {
			return isRemainder(addend) || addend.Op == term.Neg && isRemainder(addend.Args[0])
		})...)
	}
	return t.Map(cutShort)
}

// withoutRemainders cuts the series in a limit short. It returns nil if an o(u) is too large to be left out.
func (j *judging) withoutRemainders(side *term.Term) *term.Term {
	if !side.Contains(isRemainder) {
		return side
	}
	short, at := cutShort(side), j.latestLimit()
	// For o(u) stands u times something that tends to 0 more slowly than any power.
	fading := term.MustParse("1/ln(|x|)").Substitute("x", at.Args[1])
	if limit.IsFinite(at.Args[2]) {
		fading = fading.Substitute(at.Variable(), term.Difference(at.Args[1], at.Args[2]))
	}
	count := 1
	largest := side.Rewrite(func(part *term.Term) *term.Term {
		switch count += 2; {
		case !isRemainder(part):
			return nil
		case part.Op == term.Ellipsis:
			return term.Int(0)
		case part.Name == "o":
			return term.Product(term.Int(count), part.Args[0], fading)
		}
		return term.Product(term.Int(count), part.Args[0])
	})
	if side.Has(term.Limit) && j.main[0].compare(j.budget, j.meaningOf(short), j.meaningOf(largest)) != equiv.Same {
		return nil
	}
	return short
}

// approximation judges "sin x = x - x³/6 + …", in which a function is set against the beginning of its series.
// It reports false for any other line.
func (j *judging) approximation(t, at *term.Term) (ruling, bool) {
	sides := sidesOf(t)
	if len(sides) < 2 || t.Contains((*term.Term).Binds) || term.Same(sides[0], term.Ditto) || sides[0].Op == term.Symbol {
		return ruling{}, false
	}
	function := j.valueOf(j.meaningOf(sides[0]))
	at = j.approachOf(function, at)
	x, near := at.Variable(), j.near(at)
	if !function.Mentions(x) || function.Contains(isRemainder) || limit.IsPolynomial(function, x) {
		return ruling{}, false
	}
	said := t.Contains(func(part *term.Term) bool { return isRemainder(part) || part.Approximate })
	for _, side := range sides[1:] {
		series := j.meaningOf(cutShort(side))
		if near.Sample(series).Equals(near.Sample(function)) {
			if !said {
				return ruling{}, false
			}
			continue
		}
		if !said && (!limit.IsPolynomial(series, x) || len(series.Terms()) < 2 || function.Op == term.Div && j.operator().Op == term.Limit) {
			return ruling{}, false
		}
		// What is left out must be small beside each term that is written, and as small as it is said to be.
		left := term.Difference(function, series)
		for _, scale := range j.meaningOf(side).Terms() {
			bounded := scale.Name == "O"
			switch {
			case scale.Op == term.Applied && isRemainder(scale):
				scale = scale.Args[0]
			case scale.Contains(isRemainder) || term.Tidy(scale).Is(0):
				scale = term.Int(1)
			}
			switch ratio := near.Tends(term.New(term.Div, left, scale)); {
			case ratio == nil:
				return undecided(), true
			case !ratio.Is(0) && (!bounded || !limit.IsFinite(ratio)):
				return ruling{verdict: verdict.Incorrect, code: verdict.False, why: message.New("limit.not-its-series"), span: side.Span}, said || j.operator().Op == term.Taylor
			}
		}
	}
	source := j.operator().Body()
	if j.task.Verb == task.Show {
		source = j.task.Subject
	}
	return j.usefulAside(sharesFunction(function, source) || j.operator().Op == term.Taylor), true
}

// functionMark ends the name under which a student's function is kept among their letters.
const functionMark = "()"

// withFunctions writes out f(x), f”(0), y' and P₃(x), and takes "g(x) = …" for a definition. Then it returns nil.
func (j *judging) withFunctions(t *term.Term) (*term.Term, ruling) {
	operator := j.operator()
	x := operator.Args[1]
	function := func(name string) *term.Term {
		i := slices.IndexFunc(j.lets, func(let rule.Let) bool {
			return let.Letter == name+functionMark || let.Letter == name && let.Value.Mentions(x.Name)
		})
		stem, index, _ := strings.Cut(name, "_")
		switch degree, err := strconv.Atoi(index); {
		case i >= 0:
			return j.lets[i].Value
		case name == "f" || name == "y":
			return operator.Body()
		case operator.Op != term.Taylor || len(stem) != 1 || !strings.ContainsAny(stem, "PTMpt"):
			return nil
		case err == nil:
			return operator.WithArgs(operator.Body(), x, operator.Args[2], term.Int(degree))
		}
		return operator
	}
	if t.Op == term.Equal && t.Args[0].Op == term.Applied && !isRemainder(t.Args[0]) && t.Args[0].Primes == 0 && slices.EqualFunc(t.Args[0].Args, []*term.Term{x}, term.Same) {
		name := t.Args[0].Name
		if !t.Args[1].Has(term.Applied) && len(j.newLetters(t.Args[1])) == 0 && (function(name) == nil || operator.Op != term.Taylor && name == "f") {
			j.forget(name + functionMark)
			r := j.let(name+functionMark, t.Args[1])
			if r.code == verdict.Definition {
				r.why = defined(name).why
			}
			return nil, r
		}
	}
	var writeOut func(*term.Term) *term.Term
	writeOut = func(part *term.Term) *term.Term {
		if part.Op == term.Derivative && part.Variable() == "" {
			return term.DerivativeOf(part.Body().Rewrite(writeOut), x.Name)
		}
		if part.Op != term.Applied || isRemainder(part) || len(part.Args) > 1 || function(part.Name) == nil {
			return nil
		}
		value := function(part.Name)
		for range part.Primes {
			value = term.DerivativeOf(value, x.Name)
		}
		if len(part.Args) == 1 && !term.Same(part.Args[0], x) {
			value = value.Substitute(x.Name, part.Args[0].Rewrite(writeOut))
		}
		return value.At(part.Span)
	}
	return t.Rewrite(writeOut), ruling{}
}

// taylorLine judges a line of a task that asks for a Taylor polynomial. Shown is the line with its f(0) and f'(x).
func (j *judging) taylorLine(t, shown *term.Term) ruling {
	main, taylor := &j.main[j.lane], j.operator()
	x, at := taylor.Variable(), term.LimitOf(taylor.Body(), taylor.Variable(), taylor.Args[2], 0)
	if t.Op == term.RowEquivalent {
		return j.stretch(t.Args[0]).and(j.stretch(t.Args[1]))
	}
	sides := slices.Clone(linksOf(t))
	if sides == nil {
		return j.plainStretch(t)
	}
	// Any expression stands for its own polynomial, so terms of a higher degree do no harm.
	excess := false
	asPolynomial := func(side *term.Term) *term.Term {
		side = cutShort(side)
		meaning := j.meaningOf(side)
		own := taylor.WithBody(meaning)
		if !meaning.Mentions(x) || meaning.Op == term.Taylor || main.probe.Equal(meaning, own) {
			return side
		}
		excess = limit.IsPolynomial(meaning, x)
		return own
	}
	head, last := sides[0], cutShort(sides[len(sides)-1])
	isName := head.Op == term.Symbol && len(j.newLetters(head)) > 0 && limit.IsPolynomial(j.meaningOf(last), x) && !main.probe.Equal(j.meaningOf(last), taylor.Body()) && main.probe.Equal(taylor, taylor.WithBody(j.meaningOf(last)))
	continuesAside := len(sides) > 1 && j.end.aside && j.end.last != nil && main.probe.Equal(j.meaningOf(j.end.last), j.meaningOf(sides[1]))
	isMain := len(sides) == 1 || term.Same(head, term.Ditto) && !continuesAside || isName ||
		len(j.newLetters(head)) == 0 && (head.Op == term.Symbol || head.Mentions(x)) && j.meaningOf(head).Mentions(x) && !head.Has(term.Derivative) && main.probe.Equal(taylor, taylor.WithBody(j.meaningOf(head)))
	if isMain && (head.Op == term.Taylor || len(sides) == 1 || term.Same(head, term.Ditto) || isName || !j.stopsEarly(t, last)) {
		for i, side := range sides {
			sides[i] = asPolynomial(side)
		}
		r := j.plainStretch(chainOf(sides))
		if excess && r.verdict == verdict.Correct {
			r.note = "limit.higher-terms"
		}
		return r
	}
	if !t.Has(term.Derivative) {
		if r, ok := j.approximation(t, at); ok {
			return r
		}
	}
	r := j.plainStretch(cutShort(t))
	isDerivative := func(part *term.Term) bool {
		return part.Op == term.Applied && part.Primes > 0 || part.Op == term.Derivative
	}
	if r.code == Aside && (shown.Contains(isDerivative) && !term.Same(head, sides[len(sides)-1]) || t.Has(term.Series)) {
		j.payAside()
	}
	return r
}

// stopsEarly reports whether a line that is said to be approximate has the Taylor polynomial of a lower degree.
func (j *judging) stopsEarly(t, last *term.Term) bool {
	taylor, probe := j.operator(), j.main[0].probe
	if !t.Contains(func(part *term.Term) bool { return isRemainder(part) || part.Approximate }) || probe.Equal(taylor, j.meaningOf(last)) {
		return false
	}
	degree, _ := taylor.Args[3].Int()
	for lower := range min(degree, limit.MaxDegree+1) {
		if probe.Equal(taylor.WithArgs(taylor.Body(), taylor.Args[1], taylor.Args[2], term.Int(lower)), j.meaningOf(last)) {
			return true
		}
	}
	return false
}
