package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the moves that give a limit another body, which only has the same limit.

var (
	equivalentsRule = define(Rule{ID: "equivalents", task: "evaluate limit(sin(7x)/tan(2x), x, 0)", gives: "limit(7x/(2x), x, 0)"})
	lhopitalRule    = define(Rule{ID: "lhopital", task: "evaluate limit((x - sin(x))/x^3, x, 0)", gives: "limit((1 - cos(x))/(3x^2), x, 0)"})
	limitForERule   = define(Rule{ID: "limit-for-e", task: "evaluate limit((1 + 3/x)^(2x), x, inf)", gives: "e^limit((3/x)*2x, x, inf)"})
	logarithmRule   = define(Rule{ID: "limit-logarithm", task: "evaluate limit(x^(1/x), x, inf)", gives: "e^limit(ln(x)/x, x, inf)"})
	seriesRule      = define(Rule{ID: "limit-series", task: "evaluate limit((x - sin(x))/x^3, x, 0)", gives: "limit((x - (x - x^3/3!))/x^3, x, 0)"})

	_ = define(Rule{ID: "limit-substitution", unoffered: true, task: "evaluate limit(x*sin(1/x), x, inf)", gives: "limit(sin(t)/t, t, 0)"})
	_ = define(Rule{ID: "leading-terms", unoffered: true, task: "evaluate limit((2x + 1)/(x - 3), x, inf)", gives: "limit(2x/x, x, inf)"})
)

// equivalent returns the first term of a standard infinitesimal, such as sin u or 1 - cos u, and its u. Both are nil for anything else.
func (a *analyst) equivalent(t *term.Term) (equivalent, small *term.Term) {
	function, sign := t, false
	if t.Op == term.Add {
		at := slices.IndexFunc(t.Args, a.varies)
		if len(t.Args) != 2 || at < 0 || !isPlain(t.Args[1-at]) {
			return nil, nil
		}
		function, sign = unsigned(t.Args[at])
	}
	if function.Op != term.Call && function.Op != term.Pow || !a.TendsTo(t, 0) {
		return nil, nil
	}
	terms := slices.DeleteFunc(a.Standard(function, 2), func(addend *term.Term) bool { return !a.varies(addend) })
	if len(terms) == 0 {
		return nil, nil
	}
	if small = function.Args[slices.IndexFunc(function.Args, a.varies)]; !a.TendsTo(small, 0) {
		small = term.Tidy(term.Difference(small, term.Int(1)))
	}
	return negatedIf(sign, terms[0].Replace(term.Apply(notation.Factorial, term.Int(2)), term.Int(2))), small
}

// byEquivalents puts its equivalent for each factor that is a standard infinitesimal.
func (a *analyst) byEquivalents() []Step {
	var replace func(*term.Term) *term.Term
	replace = func(t *term.Term) *term.Term {
		if base, n := wholePower(t); base != t {
			return term.Power(replace(base), term.Int(n))
		} else if t.IsProduct() {
			return t.Map(replace)
		}
		if equivalent, _ := a.equivalent(t); equivalent != nil {
			return equivalent
		}
		if t.Calls(notation.Cot) && a.TendsTo(t.Args[0], 0) {
			return term.New(term.Div, term.Int(1), t.Args[0])
		}
		return t
	}
	return a.onBody(equivalentsRule, replace(a.body))
}

func (a *analyst) byLimitForE() []Step {
	small := a.nearOne(a.body)
	if small == nil {
		return nil
	}
	return oneStep(limitForERule, term.New(term.Pow, euler, a.node.WithBody(term.Product(small, a.body.Args[1]))))
}

func (a *analyst) byLogarithm() []Step {
	if a.body.Op != term.Pow || !a.IsIndeterminate(a.body) {
		return nil
	}
	exponent := term.Tidy(term.Product(a.body.Args[1], term.Apply(notation.Ln, a.body.Args[0])))
	return oneStep(logarithmRule, term.New(term.Pow, euler, a.node.WithBody(exponent)))
}

// byLHopital differentiates above and below the line as it is written.
func (a *analyst) byLHopital() []Step {
	if bare, minus := unsigned(a.body); bare.Op == term.Div {
		return a.lhopital(negatedIf(minus, bare.Args[0]), bare.Args[1])
	}
	return nil
}

// byLHopitalOnFactors first gathers all the factors over one line.
func (a *analyst) byLHopitalOnFactors() []Step { return a.lhopital(a.body.Factors().Fraction()) }

func (a *analyst) lhopital(above, below *term.Term) []Step {
	const longest = 56 // past this it only makes things worse
	quotient := term.New(term.Div, above, below)
	if quotient.Size() > longest || !a.IsIndeterminate(quotient) || quotient.Contains(func(part *term.Term) bool {
		return part.Calls(notation.Factorial) || part.Calls(notation.Floor) || part.Op == term.Pow && a.varies(part.Args[1]) && part.Args[0].Float(nil) < 0
	}) {
		return nil
	}
	body := quotientOf(term.Tidy(calculus.Derivative(above, a.x)), term.Tidy(calculus.Derivative(below, a.x)))
	// The rule says nothing if the new limit does not exist.
	if calculus.HasOperator(body) || a.Tends(body) == nil || a.Tends(body) == limit.None && a.Tends(a.body) != limit.None {
		return nil
	}
	return a.onBody(lhopitalRule, body)
}

// bySeriesIfShorter is for a limit that L'Hôpital's rule would only make longer.
func (a *analyst) bySeriesIfShorter() []Step {
	const growth = 4
	if steps := a.byLHopital(); steps == nil || steps[0].Line.Size() <= a.node.Size()+growth || a.canReadOff(steps[0].Line.Body()) {
		return nil
	}
	if steps := a.bySeries(); steps != nil && limit.IsPolynomial(term.Sum(steps[0].Line.Body().Factors().Fraction()), a.x) {
		return steps
	}
	return nil
}

// bySeries puts standard series in, as short as will leave the limit as it is.
func (a *analyst) bySeries() []Step {
	const highest = 7
	value := a.Tends(a.body)
	for degree := 1; degree <= highest && value != nil; degree++ {
		body := a.withSeries(a.body, degree)
		if body == a.body {
			break
		}
		if other := a.Tends(body); other != nil && (term.Same(value, other) || limit.IsFinite(value) && limit.IsFinite(other) && a.TendsTo(term.Difference(value, other), 0)) {
			return a.onBody(seriesRule, body)
		}
	}
	return nil
}

// withSeries returns an expression with each function of something small as its standard series, up to a degree in that.
func (a *analyst) withSeries(t *term.Term, degree int) *term.Term {
	return t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Div {
			return nil
		}
		if terms := a.Standard(part, degree); terms != nil {
			return term.Sum(terms...)
		}
		return nil
	})
}
