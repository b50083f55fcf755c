package rule

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	limitsRule   = define(Rule{ID: "put-in-limits", task: "integrate 2x from 1 to 3", from: "[x^2]_1^3", gives: "3^2 - 1^2"})
	intervalRule = define(Rule{ID: "split-interval", task: "integrate |x| from -1 to 2", gives: "int(-x, x, -1, 0) + int(x, x, 0, 2)"})
	improperRule = define(Rule{ID: "improper-integral", task: "integrate 1/x^2 from 1 to inf", gives: "limit(int(1/x^2, x, 1, b), b, inf)"})
	symmetryRule = define(Rule{ID: "symmetry", task: "integrate x^3 cos(x) from -1 to 1", gives: "0"})
	divergesRule = define(Rule{ID: "divergent-piece", task: "integrate 1/x^2 from -1 to 1", from: "[-1/x]_(-1)^0 + [-1/x]_0^1", gives: "inf"})
)

func (s *Solver) worker(b *budget.Budget) calculus.Worker {
	return calculus.Worker{Budget: b, Where: s.task.Where}
}

// prepareDefinite returns the step that a definite integral needs before an antiderivative is of use, if it needs one.
func (s *Solver) prepareDefinite(b *budget.Budget, line, integral *term.Term, lets []Let) []Step {
	if !integral.Binds() {
		return nil
	}
	if pieces := term.Sum(s.worker(b).Pieces(integral)...); !term.Same(pieces, integral) {
		return []Step{{Rule: intervalRule, Line: line.Replace(integral, pieces), Free: pieces.Op != term.Add}}
	}
	ends := []*term.Term{calculus.End(integral, 0), calculus.End(integral, 1)}
	isLimit := func(t *term.Term) bool { return t.Op == term.Limit }
	i := slices.IndexFunc(ends, isLimit)
	if i < 0 && isOdd(integral) {
		return []Step{{Rule: symmetryRule, Line: calculus.Opened(line.Replace(integral, term.Int(0)))}}
	}
	// With two bad ends, or beside other integrals, the limits are taken when the bounds are put in.
	letter := s.unusedLetter(line, lets, "b", "c", "r", "M")
	if i < 0 || isLimit(ends[1-i]) || line != integral || !term.Same(line, s.task.Subject) || letter == "" {
		return nil
	}
	bounds := slices.Clone(integral.Bounds())
	bounds[i] = term.Letter(letter)
	proper := term.IntegralOf(integral.Body(), integral.Variable(), bounds...)
	return []Step{{Rule: improperRule, Line: term.LimitOf(proper, letter, integral.Bounds()[i], ends[i].Side), Free: true}}
}

// reflected returns the integrand with its interval turned round.
func reflected(integral *term.Term) *term.Term {
	x := integral.Variable()
	return integral.Body().Substitute(x, term.Tidy(term.Difference(term.Sum(integral.Bounds()...), term.Letter(x))))
}

// isOdd reports whether an odd function is integrated from -a to a.
func isOdd(integral *term.Term) bool {
	if !term.Tidy(term.Sum(integral.Bounds()...)).Is(0) {
		return false
	}
	k := calculus.Ratio(reflected(integral), integral.Body(), integral.Variable())
	return k != nil && k.Is(-1)
}

// symmetries turns the interval of a definite integral round, and adds the result to it.
func symmetries(line, integral *term.Term) []Step {
	if !integral.Binds() || integral.Has(term.Infinity) {
		return nil
	}
	sum := integral.WithBody(term.Sum(integral.Body(), reflected(integral)))
	var steps []Step
	for _, other := range []*term.Term{integral.WithBody(reflected(integral)), quotientOf(sum, term.Int(2)), term.Difference(sum, integral)} {
		steps = append(steps, Step{Rule: symmetryRule, Line: line.Replace(integral, other)})
	}
	return steps
}

// ChangedBounds returns the values of a new letter at the bounds of an integral.
func (s *Solver) ChangedBounds(b *budget.Budget, integral, value *term.Term) []*term.Term {
	bounds := make([]*term.Term, len(integral.Bounds()))
	for i := range bounds {
		if bounds[i] = s.worker(b).WorkOut(calculus.End(integral.WithBody(value), i)); limit.IsFinite(bounds[i]) && !calculus.HasOperator(bounds[i]) {
			bounds[i] = s.simplest(b, bounds[i])
		}
	}
	return bounds
}

// keepsValue reports whether a substitution holds between the limits, as one that jumps there does not.
func (s *Solver) keepsValue(b *budget.Budget, line, changed *term.Term) bool {
	if !line.IsConstant() || !changed.IsConstant() || line.Has(term.Limit) {
		return true
	}
	before, after := s.worker(b).Estimate(line, nil), s.worker(b).Estimate(changed, nil)
	return !before.IsSharp() || math.Abs(before.Value-after.Value) <= 1e-6*math.Abs(before.Value)+100*(before.Error+after.Error)
}

// putInLimits writes out every antiderivative at its bounds.
func (s *Solver) putInLimits(b *budget.Budget, line *term.Term) []Step {
	next := line.Rewrite(func(part *term.Term) *term.Term {
		switch {
		case part.Op != term.Evaluated || calculus.HasOperator(part.Body()):
			return nil
		case len(part.Bounds()) == 1:
			return part.Body().Substitute(part.Variable(), part.Bounds()[0])
		}
		return term.Sum(calculus.End(part, 1), term.New(term.Neg, calculus.End(part, 0)))
	})
	if next == line {
		return nil
	}
	if next.Count(func(t *term.Term) bool { return t.Op == term.Limit }) > 1 {
		if value := s.worker(b).WorkOut(line); !limit.IsFinite(value) {
			return []Step{{Rule: divergesRule, Line: value}}
		}
	}
	return []Step{{Rule: limitsRule, Line: next}}
}

// finishValue simplifies the value of a definite integral in one free step.
func (s *Solver) finishValue(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	restored, _ := restoreLetters(line, lets)
	value := s.worker(b).WorkOut(restored.Line)
	if term.Same(value, line) && s.isValueFinished(line) {
		return nil, true
	}
	if limit.IsFinite(value) {
		value = s.simplest(b, value)
	}
	return []Step{{Rule: arithmeticRule, Line: value, Free: true, Lets: lets}}, s.isValueFinished(value)
}

// isValueFinished accepts any exact value with no arithmetic left, even once its brackets are opened: (e² - 1)/2, or e²/2 - 1/2.
func (s *Solver) isValueFinished(line *term.Term) bool {
	if !limit.IsFinite(line) {
		return true
	}
	if line.Has(term.Infinity) || !s.hasTaskLetters(line) {
		return false
	}
	b := formBudget()
	if _, more := s.apply(b, values, line); s.isTidy(line) && !more {
		w := &rewriter{solver: s, budget: b, line: line}
		if line.Op != term.Add || !isNested(line) || w.isSumOfStrangers(line) {
			return true
		}
	}
	return s.expressionFinished(line)
}
