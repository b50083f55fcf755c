package rule

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	standardSeriesRule = define(Rule{ID: "standard-series", task: "evaluate taylor(e^(2x), x, 0, 2)", gives: "1 + 2x + (2x)^2/2!"})
	taylorFormulaRule  = define(Rule{ID: "taylor-formula", task: "evaluate taylor(x^3, x, 1, 2)", gives: "1 + 3(x - 1) + 6*((x - 1)^2/2!)"})
	coefficientsRule   = define(Rule{ID: "taylor-coefficients", task: "evaluate taylor(e^(2x), x, 0, 2)", from: "1 + 2x + (2x)^2/2!", gives: "1 + 2x + 2x^2"})
)

// truncated finishes from the student's own series, which only begins like the function.
func (a *analyst) truncated() []Step {
	own, value := a.solver.task.Subject, a.value()
	if value == nil || own.Op != term.Taylor || a.Sample(a.body).Equals(a.Sample(own.Body())) {
		return nil
	}
	return oneStep(coefficientsRule, a.solver.inPowers(a.budget, a.node, value))
}

// byStandardSeries puts in the series of the functions of the table, if they give the polynomial and no higher terms.
func (a *analyst) byStandardSeries() []Step {
	degree, _ := a.node.Args[3].Int()
	value := a.value()
	for ; degree > 0 && value != nil; degree-- {
		line := a.withSeries(a.body, degree)
		if terms := a.Standard(a.body, degree); terms != nil {
			line = term.Sum(terms...)
		}
		if line == a.body {
			break
		}
		if limit.IsPolynomial(line, a.x) && a.Sample(line).Equals(a.Sample(value)) {
			return oneStep(standardSeriesRule, line)
		}
	}
	return nil
}

// byDerivatives is Taylor's formula.
func (a *analyst) byDerivatives() []Step {
	const longest = 300
	degree, _ := a.node.Args[3].Int()
	value, x, centre := a.value(), a.node.Args[1], a.node.Args[2]
	if value == nil {
		return nil
	}
	var asides, terms []*term.Term
	derivative := a.body
	for k := range degree + 1 {
		if k > 0 {
			if derivative = term.Tidy(calculus.Derivative(derivative, a.x)); derivative.Size() < longest/4 {
				derivative = a.simplest(derivative)
			}
			asides = append(asides, term.New(term.Equal, term.ValueOf("f", uint8(k), x), derivative))
		}
		at := derivative.Substitute(a.x, centre)
		if derivative.Size() > longest || at.IsConstant() && math.IsNaN(at.Float(nil)) {
			return oneStep(standardSeriesRule, a.solver.inPowers(a.budget, a.node, value))
		}
		at = a.simplest(at)
		asides = append(asides, term.New(term.Equal, term.ValueOf("f", uint8(k), centre), at))
		switch power := term.Power(term.Difference(x, centre), term.Int(k)); {
		case at.Is(0):
		case k == 0:
			terms = append(terms, at)
		case k == 1:
			terms = append(terms, withCoefficient(at, power))
		default:
			terms = append(terms, withCoefficient(at, term.New(term.Div, power, term.Apply(notation.Factorial, term.Int(k)))))
		}
	}
	line := term.Sum(terms...)
	if len(terms) > 1 {
		line = term.New(term.Add, terms...)
	}
	return []Step{{Rule: taylorFormulaRule, Asides: asides, Line: line}}
}

// inPowers writes a Taylor polynomial by rising powers of x - a, with tidy coefficients.
func (s *Solver) inPowers(b *budget.Budget, taylor, polynomial *term.Term) *term.Term {
	x, centre := taylor.Args[1], taylor.Args[2]
	offset := term.Letter("·")
	w := &rewriter{solver: s.Simplifier(), budget: b, line: polynomial}
	opened := w.multiplied(term.Tidy(polynomial.Substitute(x.Name, term.Sum(offset, centre))))
	degree, _ := taylor.Args[3].Int()
	coefficients := make([][]*term.Term, degree+1)
	for _, f := range factorsOfTerms(opened) {
		k := exponentIn(f.Powers, offset)
		f.Powers = slices.DeleteFunc(f.Powers, func(p term.Factor) bool { return term.Same(p.Base, offset) })
		if k < 0 || k > degree {
			return polynomial
		}
		coefficients[k] = append(coefficients[k], f.Term())
	}
	var terms []*term.Term
	for k, parts := range coefficients {
		f := s.simplest(b, term.Sum(parts...)).Factors()
		if k > 0 {
			f.Powers = append(f.Powers, term.Factor{Base: term.Difference(x, centre), Exponent: k})
		}
		if f.Coefficient.Sign() != 0 {
			terms = append(terms, f.Term())
		}
	}
	if len(terms) < 2 {
		return term.Sum(terms...)
	}
	return term.New(term.Add, terms...)
}

func (s *Solver) finishTaylor(b *budget.Budget, _ *term.Term, lets []Let) ([]Step, bool) {
	value := limit.Value(b, s.task.Subject, s.task.Where)
	if value == nil {
		return nil, false
	}
	return []Step{{Rule: coefficientsRule, Line: s.inPowers(b, s.task.Subject, value), Lets: lets}}, true
}

// isTaylorForm reports whether a line has each power of x, or of x - a, once and with a tidy coefficient. It may keep 1/k!.
func (s *Solver) isTaylorForm(line *term.Term) bool {
	x := s.task.Subject.Variable()
	if !every(term.Letters(line), func(letter string) bool { return s.task.Subject.Mentions(letter) }) {
		return false
	}
	offset := term.Letter("·")
	if centre := s.task.Subject.Args[2]; !centre.Is(0) {
		difference := term.Tidy(term.Difference(term.Letter(x), centre))
		line = line.Rewrite(func(part *term.Term) *term.Term {
			if part.Op != term.Add {
				return nil
			} else if term.Same(part, difference) {
				return offset
			}
			return nil
		})
	}
	var seen []term.Key
	return every(line.Terms(), func(addend *term.Term) bool {
		if isUnit(addend.Factors().Coefficient) {
			addend = addend.Rewrite(func(part *term.Term) *term.Term {
				if part.Calls(notation.Factorial) && isPlain(part.Args[0]) {
					return term.Int(2)
				}
				return nil
			})
		}
		f := addend.Factors()
		powers := slices.DeleteFunc(slices.Clone(f.Powers), func(p term.Factor) bool { return !p.Base.Mentions(x, offset.Name) })
		f.Powers = slices.DeleteFunc(f.Powers, func(p term.Factor) bool { return p.Base.Mentions(x, offset.Name) })
		if len(powers) > 1 || len(powers) == 1 && (powers[0].Base.Op != term.Symbol || powers[0].Exponent < 0) {
			return false
		}
		kind := addend.Factors().Kind()
		repeated := slices.Contains(seen, kind)
		seen = append(seen, kind)
		return !repeated && (term.IsTidy(addend) || line.Is(0)) && s.Simplifier().Finished(f.Term())
	})
}
