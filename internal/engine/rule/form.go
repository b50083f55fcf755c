package rule

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A form is one that a task names. It stands in for the verb's strategy.
type form struct {
	has func(s *Solver, b *budget.Budget, line *term.Term) bool
	// plan is given a line that lacks the form, and returns none if it knows no way.
	plan func(s *Solver, b *budget.Budget, line *term.Term) []Step
}

func formOf(f task.Form) form {
	switch f {
	case task.PartialFractions:
		return form{(*Solver).isApart, (*Solver).planApart}
	case task.CompletedSquare:
		return form{(*Solver).isSquareCompleted, (*Solver).planSquare}
	case task.SumOfWaves:
		return byStrategy(isSumOfWaves, strategy{collect, productToSum, reduction, clearBrackets, signInFront})
	case task.ProductOfWaves:
		return byStrategy(isProductOfWaves, strategy{collect, sumToProduct, reduction, signInFront})
	}
	return numberForms[f].form()
}

func (s *Solver) wantsForm() bool { return s.task.Form != "" && !s.ofParts }

// hasForm reports whether a line has the task's form. No line's key tells that, as 42% and 42/100 share one.
func (s *Solver) hasForm(line *term.Term) bool {
	return formOf(s.task.Form).has(s, formBudget(), line)
}

func (s *Solver) planForm(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	f := formOf(s.task.Form)
	var steps []Step
	if restored, ok := restoreLetters(line, lets); ok {
		restored.Line = term.Tidy(restored.Line)
		if s.task.Form == task.PartialFractions {
			restored.Rule = findNumeratorsRule
		}
		steps, line = []Step{restored}, restored.Line
	}
	if !f.has(s, b, line) {
		steps = append(steps, f.plan(s, b, line)...)
	}
	return steps, f.has(s, b, endOf(line, steps))
}

func byStrategy(has func(*term.Term) bool, moves strategy) form {
	return form{
		has: func(_ *Solver, _ *budget.Budget, line *term.Term) bool { return has(term.InRadians(line)) },
		plan: func(s *Solver, b *budget.Budget, line *term.Term) []Step {
			steps, _ := s.follow(b, moves, term.InRadians(line))
			if s.task.Subject.HasDegrees() {
				for i := range steps {
					steps[i].Line = term.InDegrees(steps[i].Line)
				}
			}
			return steps
		},
	}
}

var (
	productToSumRule = define(Rule{ID: "product-to-sum", task: "write 2sin(3x)cos(x) as a sum", gives: "sin(4x) + sin(2x)"})
	productToSum     = shallow(productToSumRule, (*rewriter).asSum)

	findNumeratorsRule = define(Rule{ID: "find-numerators", task: "write 2/(x^2 - 1) in partial fractions", gives: "1/(x - 1) - 1/(x + 1)"})
	makeSquareRule     = define(Rule{ID: "add-square", task: "complete the square x^2 + 6x + 1", gives: "x^2 + 6x + 9 - 9 + 1"})
)

// asSum writes the product of two sines or cosines, which may be one squared, as a sum.
func (w *rewriter) asSum(t *term.Term) *term.Term {
	f := t.Factors()
	var pair []*term.Term
	for i, p := range f.Powers {
		for ; f.Powers[i].Exponent > 0 && len(pair) < 2 && (p.Base.Calls(notation.Sin) || p.Base.Calls(notation.Cos)); f.Powers[i].Exponent-- {
			pair = append(pair, p.Base)
		}
	}
	if len(pair) < 2 {
		return nil
	}
	if pair[0].Calls(notation.Cos) {
		slices.Reverse(pair)
	}
	a, b := pair[0].Args[0], pair[1].Args[0]
	sum, gap := w.multiplied(term.Sum(a, b)), w.multiplied(term.Difference(a, b))
	both := term.Sum(cosine(gap), cosine(sum))
	if pair[1].Calls(notation.Sin) {
		both = term.Difference(cosine(gap), cosine(sum))
	} else if pair[0].Calls(notation.Sin) {
		both = term.Sum(sine(sum), sine(gap))
	}
	f.Coefficient = ratTimes(f.Coefficient, ratHalf)
	return w.multiplied(term.Product(netted(f).Term(), term.Tidy(both.Replace(cosine(term.Int(0)), term.Int(1)).Replace(sine(term.Int(0)), term.Int(0)))))
}

// isSumOfWaves reports whether no two functions are multiplied. A number may stay outside the bracket.
func isSumOfWaves(line *term.Term) bool {
	isWavy := func(t *term.Term) bool { return t.Contains((*term.Term).IsTrig) }
	return hasTidyAngles(line) && !line.Contains(func(part *term.Term) bool {
		return part.Op == term.Pow && isWavy(part) || part.IsProduct() && (countFactors(part, isWavy) > 1 || countFactors(part, isPlain) > 2)
	})
}

func isProductOfWaves(line *term.Term) bool {
	return line.Op != term.Add && !hasBracket(line) && hasTidyAngles(line) && term.IsTidy(line)
}

func hasTidyAngles(line *term.Term) bool {
	return line.Contains((*term.Term).IsTrig) && !line.Contains(func(part *term.Term) bool {
		return part.IsTrig() && (!term.IsTidy(part.Args[0]) || hasBracket(part.Args[0]))
	})
}

// isApart reports whether a line has each of the task's partial fractions as a term, and no other fraction.
func (s *Solver) isApart(b *budget.Budget, line *term.Term) bool {
	x := s.task.Variable
	_, wanted := calculus.Apart(b, s.task.Subject, x)
	wanted = slices.DeleteFunc(wanted, func(p calculus.Partial) bool { return p.Term.Is(0) })
	written := slices.DeleteFunc(slices.Clone(line.Terms()), func(t *term.Term) bool { return !isFraction(t) && !hasBracket(t) })
	return len(wanted) > 0 && len(written) == len(wanted) && every(written, func(t *term.Term) bool {
		return slices.ContainsFunc(wanted, func(p calculus.Partial) bool {
			k := calculus.Ratio(t, p.Term, x)
			_, below := t.Factors().Fraction()
			return k != nil && k.Is(1) && degreeOf(below) == degreeOf(p.Below)
		})
	})
}

// planApart writes the fractions with letters for their numerators, and then finds those.
func (s *Solver) planApart(b *budget.Budget, line *term.Term) []Step {
	whole, partials := calculus.Apart(b, line, s.task.Variable)
	if partials == nil {
		return nil
	}
	var general, found []*term.Term
	if !whole.Is(0) {
		general, found = whole.Terms(), whole.Terms()
	}
	var lets []Let
	for _, p := range partials {
		var above []*term.Term
		for degree, value := range slices.Backward(p.Above) {
			letter := term.Letter(string("ABCDFGHKLMNPQR"[len(lets)]))
			if lets = append(lets, Let{letter.Name, value}); degree > 0 {
				letter = term.Product(letter, term.Power(term.Letter(s.task.Variable), term.Int(degree)))
			}
			above = append(above, letter)
		}
		general, found = append(general, term.New(term.Div, term.Sum(above...), p.Below)), append(found, p.Term)
	}
	found = slices.DeleteFunc(found, func(t *term.Term) bool { return t.Is(0) })
	return []Step{{Rule: ByID("partial-fractions"), Line: term.Sum(general...), Lets: lets}, {Rule: findNumeratorsRule, Line: term.Sum(found...), Lets: lets}}
}

// isSquareCompleted reports whether a line is a(x - h)² + k.
func (s *Solver) isSquareCompleted(_ *budget.Budget, line *term.Term) bool {
	varying := slices.DeleteFunc(slices.Clone(line.Terms()), (*term.Term).IsConstant)
	if len(varying) != 1 || !term.IsTidy(line) {
		return false
	}
	f := varying[0].Factors().Powers
	return len(f) == 1 && f[0].Exponent == 2 && degreeOf(f[0].Base) == 1 && !isNested(f[0].Base) && !hasBracket(f[0].Base.Terms()[0])
}

// planSquare adds and subtracts the square of half the coefficient, unless the line shows that this is done.
func (s *Solver) planSquare(b *budget.Budget, line *term.Term) []Step {
	w := &rewriter{solver: s, budget: b, line: line}
	quadratic := s.collected(s.settled(b, slices.Concat(ofLetters, expanding), line))
	square := w.squareCompleted(quadratic)
	if square == nil {
		return nil
	}
	first := square.Terms()[0].Factors()
	a, x := first.Coefficient, first.Powers[0].Base.Args[0]
	half := first.Powers[0].Base.Args[1].Rat()
	added := term.Rat(ratTimes(half, half))
	rest := term.Difference(scaled(added, ratTimes(a, ratOf(-1))), term.Negated(term.Tidy(quadratic.Substitute(x.Name, term.Int(0)))))
	done := []Step{{Rule: completeSquareRule, Line: term.Sum(square.Terms()[0], rest)}}
	if !term.Same(done[0].Line, square) {
		done = append(done, Step{Rule: arithmeticRule, Line: square, Free: true})
	}
	if s.isSquareCompleted(b, term.Tidy(line)) {
		return []Step{{Rule: arithmeticRule, Line: square, Free: true}}
	}
	isBegun := func(part *term.Term) bool {
		return part.IsConstant() && term.Near(part.Float(nil), added.Float(nil)) && !part.Is(0) || part != line && part.Op == term.Add && !part.IsConstant()
	}
	if line.Count(isBegun) > s.task.Subject.Count(isBegun) && !term.Same(line, s.task.Subject) {
		return done
	}
	inside := term.Sum(squared(x), scaled(x, ratTimes(half, ratOf(2))), added)
	if !isUnit(a) || a.Sign() < 0 {
		inside = scaled(inside, a)
	}
	return append([]Step{{Rule: makeSquareRule, Line: term.Sum(inside, rest)}}, done...)
}

// A numberForm is a way to write a number, which takes one move.
type numberForm struct {
	rule  *Rule
	has   func(unsigned *term.Term) bool
	write func(unsigned *term.Term) *term.Term // is given a tidy value
}

var numberForms = map[task.Form]numberForm{
	task.Decimal: {
		define(Rule{ID: "to-decimal", task: "write 3/8 as a decimal", gives: "0.375"}),
		func(t *term.Term) bool { return t.Op == term.Number }, asNumeral,
	},
	task.Fraction: {
		define(Rule{ID: "to-fraction", task: "write 0.35 as a fraction", gives: "7/20"}),
		func(t *term.Term) bool { return isLowestFraction(t) && !t.Mixed }, func(t *term.Term) *term.Term { return t },
	},
	task.Mixed: {
		define(Rule{ID: "to-mixed", task: "write 17/5 as a mixed number", gives: "3 2/5"}),
		func(t *term.Term) bool { return isLowestFraction(t) && (t.Mixed || !isImproper(t)) },
		func(t *term.Term) *term.Term {
			if isImproper(t) {
				return term.MixedNumber(t.Sides())
			}
			return t
		},
	},
	task.Percent: {
		define(Rule{ID: "to-percent", task: "write 0.42 as a percentage", gives: "42%"}),
		func(t *term.Term) bool { return t.Percent && isPlain(t.Args[0]) },
		func(t *term.Term) *term.Term { return term.Percentage(asNumeral(scaled(t, ratOf(100)))) },
	},
	task.Scientific: {
		define(Rule{ID: "to-scientific", task: "write 0.00045 in scientific notation", gives: "4.5*10^(-4)"}),
		isStandardForm, inStandardForm,
	},
	task.Degrees: {
		define(Rule{ID: "to-degrees", task: "write 7pi/12 in degrees", gives: "105°"}),
		func(t *term.Term) bool { return t.DegreeCount() != nil && term.IsTidy(t.DegreeCount()) || t.Is(0) },
		term.InDegrees,
	},
	task.Radians: {
		define(Rule{ID: "to-radians", task: "write 150° in radians", gives: "5pi/6"}),
		func(t *term.Term) bool { return term.IsTidy(t) && !t.HasDegrees() && !t.Has(term.Call) }, func(t *term.Term) *term.Term { return t },
	},
}

func (n numberForm) form() form {
	return form{
		has: func(s *Solver, _ *budget.Budget, line *term.Term) bool {
			bare, _ := unsigned(line)
			// A rounded angle stands for its exact value, which may have no count of degrees.
			return n.has(bare) || s.task.Form == task.Degrees && (s.task.Digits > 0 || s.task.Decimals >= 0) && term.IsTidy(bare)
		},
		plan: func(s *Solver, b *budget.Budget, line *term.Term) (steps []Step) {
			value := term.Tidy(line)
			// A calculation is worked out first, and writing its value in the form is then free.
			if !isOneNumber(s.task.Subject) && s.task.Form != task.Scientific {
				steps, _ = s.Simplifier().Plan(b, line, nil)
				value = term.Tidy(endOf(line, steps))
			}
			if value.Has(term.Pi) && s.task.Form == task.Degrees || s.task.Form == task.Radians {
				value = netted(value.Factors()).Term()
			}
			bare, minus := unsigned(value)
			if !isPlain(bare) && s.task.Form != task.Degrees && s.task.Form != task.Radians {
				return steps
			}
			return append(steps, Step{Rule: n.rule, Line: negatedIf(minus, n.write(bare)), Free: Cost(steps) > 0})
		},
	}
}

// isOneNumber reports whether a term is a number in one of its forms, with nothing to work out.
func isOneNumber(t *term.Term) bool {
	t, _ = unsigned(t)
	return isPlain(t) || t.Percent || t.DegreeCount() != nil || isStandardForm(t) || term.IsTidy(t) && !t.Has(term.Call)
}

func isLowestFraction(t *term.Term) bool {
	return isPlain(t) && !t.Percent && term.IsTidy(t) && !t.Contains(isDecimal)
}

func isImproper(t *term.Term) bool { return t.Op == term.Div && t.Rat().Cmp(ratOne) > 0 }

// asNumeral writes a plain number as a decimal, if that ends.
func asNumeral(t *term.Term) *term.Term {
	if places, ends := t.Rat().FloatPrec(); ends && places > 0 {
		return term.Decimal(t.Rat(), places)
	}
	return t
}

func inStandardForm(t *term.Term) *term.Term {
	if t.Is(0) {
		return t
	}
	exponent := int(math.Floor(math.Log10(t.Float(nil)) + 1e-12))
	scale := term.RatPower(ratOf(10), ratOf(-exponent))
	if scale == nil {
		return t
	}
	return term.Product(asNumeral(term.Rat(new(big.Rat).Mul(t.Rat(), scale))), term.New(term.Pow, term.Int(10), term.Int(exponent)))
}
