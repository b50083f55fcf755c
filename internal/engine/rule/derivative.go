package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	differentiateRule = define(Rule{ID: "differentiate", task: "differentiate x^3 - 2sin(x)", gives: "3x^2 - 2cos(x)"})
	productRule       = define(Rule{ID: "product-rule", task: "differentiate x^3 cos(x)", gives: "diff(x^3, x)*cos(x) + x^3*diff(cos(x), x)"})
	quotientRule      = define(Rule{ID: "quotient-rule", task: "differentiate sin(x)/x^2", gives: "(diff(sin(x), x)*x^2 - sin(x)*diff(x^2, x))/(x^2)^2"})
	chainRule         = define(Rule{ID: "chain-rule", task: "differentiate sin(x^2)", gives: "cos(x^2)*diff(x^2, x)"})
	logarithmicRule   = define(Rule{ID: "logarithmic-derivative", task: "differentiate x^x where x > 0", gives: "x^x*diff(x ln(x), x)"})
	implicitRule      = define(Rule{ID: "implicit-derivative", task: "solve diff(x^2, x) = diff(6x, x)", gives: "2x = 6", unoffered: true})
	isolateRule       = define(Rule{ID: "isolate-derivative", task: "solve 2y m = -2x for m", gives: "m = -x/y", unoffered: true})
)

func derivatives() subject {
	return subject{
		owns: func(part *term.Term) bool { return part.Op == term.Derivative },
		next: (*Solver).differentiate, finish: (*Solver).finishDerivative, finished: (*Solver).isDerivativeFinished,
	}
}

// differentiate takes the innermost derivatives, all at once. Of a lone one it first shows the rule, for free.
func (s *Solver) differentiate(b *budget.Budget, line *term.Term, _ []Let) []Step {
	step := Step{Free: line.Has(term.Integral) && line.Op != term.Derivative} // d(x²) under an integral
	if line.Op == term.Derivative && !calculus.HasOperator(line.Body()) {
		if r := ruleFor(line.Body(), line.Variable()); r != differentiateRule {
			return []Step{{Rule: r, Line: unfolded(line, r), Free: true}}
		}
	}
	step.Line = line.Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Derivative || part.Body().Has(term.Derivative) || !b.Spend(8*part.Size()) {
			return nil
		}
		if step.Rule == nil || step.Rule == differentiateRule {
			step.Rule = ruleFor(part.Body(), part.Variable())
		}
		return calculus.Derivative(part.Body(), part.Variable())
	})
	if term.Same(step.Line, line) || !b.Spend(step.Line.Size()) {
		return nil
	}
	if step.Line = calculus.Neat(step.Line); line.IsStatement() && s.task.Verb == task.Differentiate {
		step.Rule = implicitRule
	}
	// The next round is easier on a short line.
	if inner := step.Line; inner.Op == term.Derivative && !calculus.HasOperator(inner.Body()) {
		if simple := s.simplest(b, inner.Body()); simple.Size() < inner.Body().Size() {
			step.Line = inner.WithBody(simple)
		}
	}
	return []Step{step}
}

// ruleFor returns the first rule of differentiation that f needs beyond those for sums, multiples and the table.
func ruleFor(f *term.Term, x string) *Rule {
	varying := slices.DeleteFunc(slices.Clone(f.Args), func(arg *term.Term) bool { return !calculus.Varies(arg, x) })
	switch {
	case len(varying) == 0 || f.IsOperator():
	case f.Op == term.Mul && len(varying) > 1:
		return productRule
	case f.Op == term.Div && len(varying) > 1:
		return quotientRule
	case f.Op == term.Pow && len(varying) > 1:
		return logarithmicRule
	case f.Op == term.Add || f.IsProduct() && varying[0] == f.Args[0] || f.Op == term.Mul:
		for _, part := range varying {
			if r := ruleFor(part, x); r != differentiateRule {
				return r
			}
		}
	case f.Op == term.Div && varying[0].Op == term.Pow:
		return ruleFor(varying[0], x)
	case varying[0].Op != term.Symbol:
		return chainRule
	}
	return differentiateRule
}

// unfolded writes a derivative by those of the parts of its function.
func unfolded(derivative *term.Term, r *Rule) *term.Term {
	f, x := derivative.Body(), derivative.Variable()
	if r == logarithmicRule && f.Op == term.Pow {
		return term.Product(f, term.DerivativeOf(term.Product(f.Args[1], logarithm(f.Args[0], euler)), x))
	}
	return calculus.Unfold(f, x, func(part *term.Term) *term.Term {
		if bare, minus := unsigned(part); bare.Op != term.Symbol {
			return negatedIf(minus, term.DerivativeOf(bare, x))
		}
		return calculus.Derivative(part, x)
	})
}

// asksForm reports whether the task's verb asks for more than that its operators be worked out.
func (s *Solver) asksForm() bool {
	return s.task.Verb != task.Evaluate && s.task.Verb != task.Differentiate && s.task.Verb != task.Integrate
}

// finishDerivative has only the task's letters to bring back, since a derivative need not be simplified.
func (s *Solver) finishDerivative(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	switch {
	case line.IsStatement():
		return s.isolateDerivative(b, line)
	case s.asksForm():
		return s.planExpression(b, line, lets)
	}
	if step, ok := restoreLetters(line, lets); ok {
		step.Free = true
		return []Step{step}, true
	}
	return nil, true
}

func (s *Solver) isDerivativeFinished(line *term.Term) bool {
	switch {
	case line.IsStatement():
		return line.Op == term.Equal && (isSolvedFor(line.Args[0], line.Args[1]) || isSolvedFor(line.Args[1], line.Args[0]))
	case s.asksForm():
		return s.expressionFinished(line)
	}
	return s.hasTaskLetters(line)
}

func (s *Solver) hasTaskLetters(line *term.Term) bool {
	return every(term.Letters(line), func(letter string) bool { return s.task.Subject.Mentions(letter) || letter == Constant })
}

func isSlope(t *term.Term) bool { return t.Op == term.Applied && t.Primes == 1 }

func isSolvedFor(slope, value *term.Term) bool { return isSlope(slope) && !value.Contains(isSlope) }

// isolateDerivative solves an equation that has been differentiated implicitly, in which y' is linear.
func (s *Solver) isolateDerivative(b *budget.Budget, line *term.Term) ([]Step, bool) {
	if s.isDerivativeFinished(line) {
		return nil, true
	}
	slope := calculus.Slope
	factor, rest := calculus.Gathered(line)
	if factor == nil {
		return nil, false
	}
	shortest := func(t *term.Term) *term.Term {
		plain := calculus.AsLetters(t)
		if simple := s.simplest(b, plain); simple.Size() <= plain.Size() {
			return calculus.AsFunction(simple)
		}
		return t
	}
	factor, rest = shortest(factor), shortest(rest)
	solved := Step{Rule: isolateRule, Line: term.New(term.Equal, slope, shortest(term.Tidy(quotientOf(rest, factor))))}
	if left := line.Args[0]; line.Count(isSlope) == 1 && left.Op != term.Add && left.Contains(isSlope) || factor.Is(1) {
		return []Step{solved}, true
	}
	return []Step{{Rule: gatherRule, Line: term.New(term.Equal, term.Product(factor, slope), rest)}, solved}, true
}
