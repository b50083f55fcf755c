package slip

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var integralRules = []*Rule{
	{ID: "pole-ignored", from: "int(1/x^2, x, -1, 3)", to: "-4/3", garble: ignorePole},
	{ID: "limits-not-changed", from: "int(2x cos(x^2), x, 0, 3)", to: "int(cos(u), u, 0, 3)", garble: stepping(calculus.Substitution, keepLimits)},
	{ID: "inner-factor", from: "int(cos(3x), x)", to: "sin(3x)", garble: integrating(forgetInnerFactor)},
	{ID: "integral-sign", from: "int(x + sin(3x), x)", to: "x^2/2 + cos(3x)/3", garble: integrating(turnIntegralSign)},
	{ID: "lost-du", from: "int(x(x^2 + 3)^5, x)", to: "(x^2 + 3)^6/6", garble: stepping(calculus.Substitution, loseDifferential)},
	{ID: "parts-sign", from: "int(x cos(3x), x)", to: "x sin(3x)/3 + int(sin(3x)/3, x)", garble: stepping(calculus.Parts, turnPartsSign)},
	{ID: "differentiated-instead", from: "int(x^3, x)", to: "3x^2", garble: integrating(differentiateInstead)},
	{ID: "power-integral", from: "int(x^3, x)", to: "x^4", garble: integrating(garblePowerIntegral)},
	{ID: "exponential-integral", from: "int(3^x, x)", to: "3^(x + 1)/(x + 1)", garble: integrating(garbleExponentialIntegral)},
	{ID: "arctangent-factor", from: "int(1/(x^2 + 9), x)", to: "arctan(x/3)", garble: integrating(forgetArcFactor)},
	{ID: "logarithm-of-denominator", from: "int(1/(x^2 + 5), x)", to: "ln(x^2 + 5)", garble: integrating(takeLogarithm)},
	{ID: "outer-integral", from: "int(cos(x)^3, x)", to: "cos(x)^4/4", garble: integrating(integrateOuter)},
	{ID: "product-of-integrals", from: "int(x^3 cos(x), x)", to: "x^4 sin(x)/4", garble: integrating(multiplyIntegrals)},
	{ID: "parts-derivative", from: "int(x^3 ln(x), x)", to: "x^4 ln(x)/4 - int(x^4/4, x)", garble: stepping(calculus.Parts, forgetPartsDerivative)},
	{
		ID: "fraction-coefficients", from: "int((5x + 1)/((x - 1)(x + 2)), x)", to: "int(3/(x - 1) + 2/(x + 2), x)",
		garble: stepping(calculus.PartialFractions, miscountFractions),
	},
	{ID: "limits-swapped", from: "[x^3]_1^3", to: "1 - 27", garble: atLimits(func(upper, lower *term.Term) *term.Term { return term.Difference(lower, upper) })},
	{ID: "lower-limit-forgotten", from: "[e^x]_0^3", to: "e^3", garble: atLimits(func(upper, _ *term.Term) *term.Term { return upper })},
	{ID: "limits-added", from: "[x^3]_1^3", to: "27 + 1", garble: atLimits(func(upper, lower *term.Term) *term.Term { return term.Sum(upper, lower) })},
}

// garblingBudget bounds the calculus that one wrong rule does on one integral.
func garblingBudget() *budget.Budget { return budget.New(context.Background(), 10_000) }

func isPlainIntegral(t *term.Term) bool {
	const maxParts = 60
	return t.Op == term.Integral && t.Size() <= maxParts && !calculus.HasOperator(t.Body())
}

// integrating returns the garbler that integrates one term of an integrand wrongly, or all. The wrong
// rule is given the term without its constant factor.
func integrating(wrong func(f *term.Term, x string) []*term.Term) garbler {
	return func(part *term.Term, _ *falseLine) []*term.Term {
		if !isPlainIntegral(part) {
			return nil
		}
		var results, habit []*term.Term
		terms, x := part.Body().Terms(), part.Variable()
		for i, addend := range terms {
			piece := calculus.PieceOf(addend, x)
			own := part.WithBody(addend)
			for n, variant := range wrong(piece.Integrand, x) {
				variant = calculus.Between(term.Product(piece.Constant, variant), part)
				if results = append(results, term.Sum(variant, part.WithBody(term.Sum(without(terms, i)...)))); n == 0 {
					own = variant
				}
			}
			habit = append(habit, own)
		}
		if len(terms) > 1 && len(results) > 1 {
			results = append(results, term.Sum(habit...))
		}
		return results
	}
}

// linearSlope returns the a of the outermost ax + b inside a function, unless it is 1. Otherwise it is nil.
func linearSlope(f *term.Term, x string) *term.Term {
	for part := range f.Parts() {
		if a := term.Tidy(calculus.Derivative(part, x)); part != f && part.Op != term.Symbol && !a.Mentions(x) && !a.Is(0) && !a.Is(1) {
			return a
		}
	}
	return nil
}

func forgetInnerFactor(f *term.Term, x string) []*term.Term {
	right, a := calculus.FromTable(f, x), linearSlope(f, x)
	if right == nil || a == nil {
		return nil
	}
	return []*term.Term{term.Product(a, right), term.Product(a, a, right)}
}

func turnIntegralSign(f *term.Term, x string) []*term.Term {
	if right := calculus.FromTable(f, x); right != nil && f.IsCircular() {
		return []*term.Term{term.Negated(right)}
	}
	return nil
}

func differentiateInstead(f *term.Term, x string) []*term.Term {
	if !f.Mentions(x) {
		return nil
	}
	return []*term.Term{calculus.Derivative(f, x)}
}

func garblePowerIntegral(f *term.Term, x string) []*term.Term {
	_, base, n, ok := asPower(f, x)
	if f.Op == term.Symbol {
		base, n, ok = f, term.Int(1), true
	}
	if !ok || calculus.FromTable(base, x) == nil || calculus.Derivative(base, x).Mentions(x) {
		return nil
	}
	up, down := term.Tidy(term.Sum(n, term.Int(1))), term.Tidy(term.Difference(n, term.Int(1)))
	raised, lowered := term.Power(base, up), term.Power(base, down)
	return []*term.Term{raised, over(raised, n), term.Product(up, raised), over(f, up), over(lowered, down), over(lowered, n)}
}

func garbleExponentialIntegral(f *term.Term, x string) []*term.Term {
	if f.Op != term.Pow || f.Args[0].Mentions(x) {
		return nil
	}
	up := term.Sum(f.Args[1], term.Int(1))
	return []*term.Term{over(term.Power(f.Args[0], up), up), f, over(f, f.Args[1])}
}

// forgetArcFactor writes an inverse tangent or sine without the factor before it, or with one too many.
func forgetArcFactor(f *term.Term, x string) []*term.Term {
	right := calculus.FromTable(f, x)
	if right == nil {
		return nil
	}
	for part := range right.Parts() {
		if part.Calls(notation.Atan) || part.Calls(notation.Asin) {
			a := calculus.Derivative(part.Args[0], x)
			return []*term.Term{part, term.Product(a, right), over(right, a), part.WithArgs(term.Letter(x))}
		}
	}
	return nil
}

func takeLogarithm(f *term.Term, x string) []*term.Term {
	if f.Op != term.Div || f.Args[0].Mentions(x) && f.Args[1].Op != term.Add {
		return nil
	}
	ln := term.Product(f.Args[0], term.Apply(notation.Ln, term.New(term.Abs, f.Args[1])))
	return []*term.Term{ln, over(ln, calculus.Derivative(f.Args[1], x))}
}

// integrateOuter treats an inner function as if it were the letter, and perhaps divides by its derivative.
func integrateOuter(f *term.Term, x string) []*term.Term {
	inner := innerOf(f, x)
	if _, base, _, ok := asPower(f, x); ok {
		inner = base
	}
	if inner == nil || inner.Op == term.Symbol {
		return nil
	}
	outer := calculus.FromTable(f.Replace(inner, term.Letter(x)), x)
	if outer == nil {
		return nil
	}
	outer = outer.Substitute(x, inner)
	results := []*term.Term{outer, over(outer, calculus.Derivative(inner, x))}
	if a := linearSlope(f, x); a != nil {
		results = append(results, over(outer, a))
	}
	return results
}

// multiplyIntegrals integrates the factors of a product or a quotient one by one, or only one of them.
func multiplyIntegrals(f *term.Term, x string) []*term.Term {
	if f.Op != term.Mul && f.Op != term.Div || len(varying(f, x)) != 2 || len(f.Args) != 2 {
		return nil
	}
	a, b := calculus.FromTable(f.Args[0], x), calculus.FromTable(f.Args[1], x)
	if a == nil || b == nil {
		return nil
	}
	return []*term.Term{f.WithArgs(a, b), f.WithArgs(a, f.Args[1]), f.WithArgs(f.Args[0], b)}
}

// stepping returns the garbler that garbles each step of one technique that an integral allows.
func stepping(technique calculus.Technique, wrong func(integral *term.Term, step calculus.Step, line *falseLine) []*term.Term) garbler {
	return func(part *term.Term, line *falseLine) []*term.Term {
		if !isPlainIntegral(part) {
			return nil
		}
		var results []*term.Term
		for _, step := range calculus.Steps(garblingBudget(), part.Body(), part.Variable()) {
			if step.Technique == technique {
				results = append(results, wrong(part, step, line)...)
			}
		}
		return results
	}
}

// left returns the integral that a step leaves, with the old letter and the old limits.
func left(integral *term.Term, step calculus.Step) *term.Term {
	return term.Product(step.Left[0].Constant, integral.WithBody(step.Left[0].Integrand))
}

func keepLimits(integral *term.Term, step calculus.Step, line *falseLine) []*term.Term {
	if !integral.Binds() {
		return nil
	}
	if shares, _ := calculus.Shares(line.term); len(shares) == 1 && slices.EqualFunc(shares[0].Operator.Bounds(), integral.Bounds(), term.Same) {
		x, letter := integral.Variable(), shares[0].Operator.Variable()
		if letter != x && calculus.Ratio(shares[0].Integrand().Substitute(letter, term.Letter(x)), step.Left[0].Integrand, x) != nil {
			return []*term.Term{line.term}
		}
	}
	return []*term.Term{left(integral, step)}
}

// loseDifferential writes du for dx, or loses the number or the sign by which they differ, or turns that number over.
func loseDifferential(integral *term.Term, step calculus.Step, _ *falseLine) []*term.Term {
	x := integral.Variable()
	slope := calculus.Derivative(step.Inner, x)
	k := calculus.PieceOf(slope, x).Constant
	results := []*term.Term{term.Product(k, integral), term.Product(k, k, integral), integral.WithBody(term.Product(integral.Body(), slope))}
	if isNegative(k) {
		results = append(results, term.Negated(integral))
	}
	return results
}

func turnPartsSign(integral *term.Term, step calculus.Step, _ *falseLine) []*term.Term {
	return []*term.Term{term.Difference(calculus.Between(step.Done, integral), left(integral, step))}
}

// forgetPartsDerivative leaves ∫ v dx or ∫ uv dx in place of ∫ v du, or no integral at all.
func forgetPartsDerivative(integral *term.Term, step calculus.Step, _ *falseLine) []*term.Term {
	done := calculus.Between(step.Done, integral)
	return []*term.Term{term.Difference(done, integral.WithBody(over(step.Done, step.U))), term.Difference(done, integral.WithBody(step.Done)), done}
}

// miscountFractions takes a false line for itself if it integrates the right fractions with other numbers above them.
func miscountFractions(integral *term.Term, step calculus.Step, line *falseLine) []*term.Term {
	x := integral.Variable()
	var written []*term.Term
	shares, rest := calculus.Shares(line.term)
	for _, share := range shares {
		written = append(written, share.Operator.Body().Terms()...)
	}
	for _, t := range rest {
		written = append(written, calculus.Derivative(t, x))
	}
	right := step.Left[0].Integrand.Terms()
	if len(written) != len(right) || slices.ContainsFunc(right, func(fraction *term.Term) bool {
		return !slices.ContainsFunc(written, func(t *term.Term) bool { return calculus.Ratio(t, fraction, x) != nil })
	}) {
		return nil
	}
	return []*term.Term{line.term}
}

// atLimits returns the garbler that joins the values at the two limits wrongly.
func atLimits(join func(upper, lower *term.Term) *term.Term) garbler {
	return func(part *term.Term, _ *falseLine) []*term.Term {
		if part.Op != term.Evaluated || len(part.Bounds()) != 2 {
			return nil
		}
		return []*term.Term{join(calculus.End(part, 1), calculus.End(part, 0))}
	}
}

func ignorePole(part *term.Term, _ *falseLine) []*term.Term {
	if !isPlainIntegral(part) || !part.Binds() || len(calculus.Worker{Budget: garblingBudget(), Where: term.True}.Cuts(part)) == 2 {
		return nil
	}
	if antiderivative := calculus.Antiderivative(garblingBudget(), part.Body(), part.Variable()); antiderivative != nil {
		return []*term.Term{calculus.Between(antiderivative, part)}
	}
	return nil
}
