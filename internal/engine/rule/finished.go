package rule

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// formBudget bounds the work of judging one line's form. A line that needs more is not finished.
func formBudget() *budget.Budget { return budget.New(context.Background(), 200_000) }

func (s *Solver) expressionFinished(line *term.Term) bool {
	if s.task.Verb == task.Show {
		return s.meetingKey(line) == s.meetingKey(s.task.Subject.Args[1])
	}
	if !s.ofParts && !s.task.Subject.IsStatement() && !every(term.Letters(line), func(letter string) bool { return s.task.Subject.Mentions(letter) }) {
		return false
	}
	if s.wantsForm() {
		return s.hasForm(line)
	}
	line = term.InRadians(line)
	finished, known := s.finished[line.Key()]
	if !known {
		b := formBudget()
		if s.isComplex(line) {
			finished = s.complexFinished(b, line)
		} else {
			finished = s.passes(b, line) || s.isSettled(b, line)
		}
		s.finished[line.Key()] = finished
	}
	return finished
}

// isSettled reports whether the task's strategy has nothing to do.
func (s *Solver) isSettled(b *budget.Budget, line *term.Term) bool {
	g := s.aim()
	if _, ok := s.next(b, g.moves, line); ok {
		return false
	}
	return !s.keepsBracket(line) && (!g.identities || len(s.byIdentities(b, line)) == 0) && !b.Spent()
}

// keepsBracket reports whether a line that is to be expanded has a bracket too large to multiply out.
func (s *Solver) keepsBracket(line *term.Term) bool {
	return s.task.Verb == task.Expand && slices.ContainsFunc(line.Terms(), func(addend *term.Term) bool {
		above, _ := addend.Factors().Fraction()
		above, _ = unsigned(above)
		return above.Op != term.Add && hasBracket(above)
	})
}

// passes reports whether a teacher would accept a line, although the strategy would go on.
func (s *Solver) passes(b *budget.Budget, line *term.Term) bool {
	if !s.ofParts && term.Same(line, term.InRadians(s.task.Subject)) {
		return false
	}
	if s.task.Verb == task.Factor {
		return s.repeatsFactors(b, line)
	}
	return s.aim().lenient && s.isFairForm(b, line)
}

// repeatsFactors reports whether a line is fully factored, but has (x - 3)(x - 3) for (x - 3)².
func (s *Solver) repeatsFactors(b *budget.Budget, line *term.Term) bool {
	return line.IsProduct() && !isFraction(line) && countFactors(line, isBracket) > 1 && countFactors(line, isPlain) <= 1 &&
		!anyFactor(line, func(factor *term.Term, _ bool) bool { return !s.isSettled(b, factor) })
}

// isFairForm reports whether a line is one of the other ways to write a simplified expression.
func (s *Solver) isFairForm(b *budget.Budget, line *term.Term) bool {
	if line.Op != term.Add {
		return isStandardForm(line) || s.isTidy(line) && s.isSineTimesCosine(b, line)
	}
	w := &rewriter{solver: s, budget: b, line: line}
	return !line.Contains(func(part *term.Term) bool { return part.IsTrig() && !part.IsConstant() }) && s.isTidy(line) &&
		(w.isMixedFraction(line) || w.isSumOfStrangers(line) || isSumOfPrimeLogarithms(line) && s.staysLogarithm(b, line)) &&
		every(line.Args, func(addend *term.Term) bool { return s.isSettled(b, addend) })
}

// isStandardForm accepts 2·10⁻⁵.
func isStandardForm(line *term.Term) bool {
	line, _ = unsigned(line)
	if line.Op != term.Mul || len(line.Args) != 2 || line.Args[1].Op != term.Pow || !line.Args[1].Args[0].Is(10) {
		return false
	}
	mantissa, _ := unsigned(line.Args[0])
	exponent := line.Args[1].Args[1]
	_, whole := exponent.Int()
	return whole && term.IsTidy(exponent) && mantissa.Op == term.Number && mantissa.Float(nil) >= 1 && mantissa.Float(nil) < 10
}

// isSineTimesCosine accepts 2 sin x cos x beside sin 2x.
func (s *Solver) isSineTimesCosine(b *budget.Budget, line *term.Term) bool {
	if countFactors(line, (*term.Term).IsTrig) != 2 || line.IsConstant() {
		return false
	}
	f := line.Factors()
	return len(f.Powers) == 2 && slices.ContainsFunc(f.Powers, func(p term.Factor) bool {
		return p.Exponent == 1 && p.Base.Calls(notation.Sin) && exponentIn(f.Powers, cosine(p.Base.Args[0])) == 1 && s.isSettled(b, p.Base)
	})
}

// isMixedFraction accepts a whole part and one proper fraction: m - 1 + 1/(m + 1), 2A/h - a, or 1 + 1/ln 2.
func (w *rewriter) isMixedFraction(sum *term.Term) bool {
	i := slices.IndexFunc(sum.Args, isFraction)
	if i < 0 {
		return false
	}
	whole := slices.Delete(slices.Clone(sum.Args), i, i+1)
	if slices.ContainsFunc(whole, isFraction) || slices.ContainsFunc(whole, hasBracket) {
		return false
	}
	above, below := sum.Args[i].Factors().Fraction()
	if sum.Contains(isRadical) {
		return every(whole, isPlain) && isPlain(above)
	}
	if !above.IsConstant() && !below.IsConstant() && !above.Mentions(term.Letters(append(whole, below)...)...) {
		return true
	}
	return above.IsConstant() && !above.Contains(isLogarithm) || below.IsConstant() && every(whole, isPlain) || degreeOf(above) < degreeOf(below)
}

// degreeOf returns the total degree of a polynomial as it is written.
func degreeOf(t *term.Term) int {
	degree := 0
	switch base, n := wholePower(t); {
	case t.IsConstant():
	case base != t:
		degree = n * degreeOf(base)
	case t.Op == term.Add:
		for _, arg := range t.Args {
			degree = max(degree, degreeOf(arg))
		}
	case t.Op == term.Mul, t.Op == term.Neg:
		for _, arg := range t.Args {
			degree += degreeOf(arg)
		}
	default:
		degree = 1
	}
	return degree
}

// isSumOfStrangers accepts brackets in a sum if no like terms would come out of them: (1 + ln 7)/2 + πk.
func (w *rewriter) isSumOfStrangers(sum *term.Term) bool {
	if !isNested(sum) || slices.ContainsFunc(sum.Args, isFraction) {
		return false
	}
	var terms []*term.Term
	for _, addend := range sum.Args {
		if bare, _ := unsigned(addend); bare.Op == term.Add || countFactors(addend, isBracket) > 1 {
			return false
		}
		terms = append(terms, w.multiplied(addend).Terms()...)
	}
	return term.IsTidy(term.Sum(terms...))
}

// isSumOfPrimeLogarithms accepts 2 ln 2 - ln 3, where joining the logarithms would cancel nothing.
func isSumOfPrimeLogarithms(sum *term.Term) bool {
	var seen []logTerm
	for _, addend := range sum.Args {
		l, ok := asLogTerm(addend)
		if !ok {
			if hasBracket(addend) || isFraction(addend) {
				return false
			}
			continue
		}
		if _, whole := l.argument.Int(); !whole || !every(seen, func(other logTerm) bool {
			return term.Same(l.base, other.base) && coprime(l.argument.Rat().Num(), other.argument.Rat().Num())
		}) {
			return false
		}
		seen = append(seen, l)
	}
	return len(seen) > 1
}

// staysLogarithm tells ln 2 + ln 5 from lg 2 + lg 5.
func (s *Solver) staysLogarithm(b *budget.Budget, sum *term.Term) bool {
	return s.settled(b, s.aim().moves, sum).Contains(isLogarithm)
}
