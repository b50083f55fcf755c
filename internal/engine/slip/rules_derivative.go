package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var derivativeRules = []*Rule{
	{ID: "chain-rule-forgotten", from: "diff((2x^2 - 5)^4, x)", to: "4(2x^2 - 5)^3", reach: solved, garble: differentiating(forgetInner)},
	{ID: "inner-misplaced", from: "diff(sin(x^3), x)", to: "cos(3x^2)", reach: solved, garble: differentiating(misplaceInner)},
	{ID: "product-of-derivatives", from: "diff(x^3 cos(x), x)", to: "-3x^2 sin(x)", reach: solved, garble: differentiating(multiplyDerivatives)},
	{ID: "half-product-rule", from: "diff(x^3 cos(x), x)", to: "3x^2 cos(x)", reach: solved, garble: differentiating(halveProductRule)},
	{ID: "quotient-of-derivatives", from: "diff(sin(x)/x^3, x)", to: "cos(x)/(3x^2)", reach: solved, garble: differentiating(divideDerivatives)},
	{ID: "quotient-formula", from: "diff(sin(x)/(x + 3), x)", to: "(sin(x) - (x + 3)cos(x))/(x + 3)^2", reach: solved, garble: differentiating(garbleQuotientRule)},
	{ID: "exponent-as-constant", from: "diff(3^x, x)", to: "x*3^(x - 1)", reach: solved, garble: differentiating(misreadExponential)},
	{ID: "base-forgotten", from: "diff(3^x, x)", to: "3^x", reach: solved, garble: differentiating(forgetBase)},
	{ID: "power-rule", from: "diff(x^(-3), x)", to: "-3x^(-2)", reach: solved, garble: differentiating(garblePowerRule)},
	{ID: "derivative-sign", from: "diff(x + cos(3x), x)", to: "1 + 3sin(3x)", reach: solved, garble: differentiating(turnSign)},
	{ID: "constant-kept", from: "diff(x^3 + 7, x)", to: "3x^2 + 7", reach: solved, garble: differentiating(keepConstant)},
}

// A misstep returns what a student might take for the derivative of one part. The function d gives right ones.
type misstep func(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term

// differentiating returns the garbler that works a derivative out with a misstep at one part of its function, or at all.
func differentiating(wrong misstep) garbler {
	return func(part *term.Term, _ *falseLine) []*term.Term {
		const maxParts = 80
		if part.Op != term.Derivative || part.Body().Has(term.Derivative) || part.Size() > maxParts {
			return nil
		}
		x := part.Variable()
		right := func(f *term.Term) *term.Term { return calculus.Derivative(f, x) }
		// with differentiates the whole, and takes the ith variant at the parts that pass a test.
		with := func(i int, test func(*term.Term) bool) *term.Term {
			var d func(*term.Term) *term.Term
			d = func(f *term.Term) *term.Term {
				if test(f) {
					if variants := wrong(f, x, d); i < len(variants) {
						return variants[i]
					}
				}
				return calculus.Unfold(f, x, d)
			}
			return d(part.Body())
		}
		var results []*term.Term
		for f := range part.Body().Parts() {
			if calculus.Varies(f, x) {
				for i := range wrong(f, x, right) {
					results = append(results, with(i, func(other *term.Term) bool { return other == f }))
				}
			}
		}
		if len(results) > 1 {
			results = append(results, with(0, func(*term.Term) bool { return true }))
		}
		return results
	}
}

// varying returns the arguments of f that depend on x.
func varying(f *term.Term, x string) []*term.Term {
	return slices.DeleteFunc(slices.Clone(f.Args), func(arg *term.Term) bool { return !calculus.Varies(arg, x) })
}

// innerOf returns the inner function of a composition, or nil.
func innerOf(f *term.Term, x string) *term.Term {
	inner := varying(f, x)
	if len(inner) != 1 || inner[0].Op == term.Symbol || f.Op != term.Pow && f.Op != term.Call && (f.Op != term.Div || inner[0] != f.Args[1]) {
		return nil
	}
	return inner[0]
}

func outerDerivative(f *term.Term, x string) *term.Term {
	return calculus.Unfold(f, x, func(*term.Term) *term.Term { return term.Int(1) })
}

func forgetInner(f *term.Term, x string, _ func(*term.Term) *term.Term) []*term.Term {
	if f.Op == term.Applied && f.Primes == 0 && len(f.Args) == 0 { // the y of an implicit equation
		return []*term.Term{term.Int(1)}
	}
	if innerOf(f, x) == nil {
		return nil
	}
	return []*term.Term{outerDerivative(f, x)}
}

// misplaceInner puts the inner derivative, or x, in place of the inner function, or raises only its letter.
func misplaceInner(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	inner := innerOf(f, x)
	if inner == nil || f.Op == term.Div {
		return nil
	}
	outer := outerDerivative(f, x)
	results := []*term.Term{outer.Replace(inner, d(inner)), term.Product(outer.Replace(inner, term.Letter(x)), d(inner)), over(outer, d(inner))}
	if k := inner.Factors(); len(k.Powers) == 1 {
		square := term.Product(term.Rat(k.Coefficient), term.Power(k.Powers[0].Base, term.Int(2*k.Powers[0].Exponent)))
		results = append(results, term.Product(outer.Replace(term.Power(inner, term.Int(2)), square), d(inner)))
	}
	return results
}

func multiplyDerivatives(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	if f.Op != term.Mul || len(varying(f, x)) < 2 {
		return nil
	}
	return []*term.Term{f.Map(func(arg *term.Term) *term.Term {
		if calculus.Varies(arg, x) {
			return d(arg)
		}
		return arg
	})}
}

func halveProductRule(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	if f.Op != term.Mul || len(varying(f, x)) < 2 {
		return nil
	}
	var results []*term.Term
	for i, arg := range f.Args {
		if calculus.Varies(arg, x) {
			results = append(results, term.Product(replaced(f.Args, i, d(arg))...))
		}
	}
	return results
}

func divideDerivatives(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	if f.Op != term.Div || !calculus.Varies(f.Args[1], x) {
		return nil
	}
	if !calculus.Varies(f.Args[0], x) {
		return []*term.Term{over(f.Args[0], d(f.Args[1]))}
	}
	return []*term.Term{f.Map(d)}
}

func garbleQuotientRule(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	if f.Op != term.Div || len(varying(f, x)) < 2 {
		return nil
	}
	u, v := f.Sides()
	first, second, square := term.Product(d(u), v), term.Product(u, d(v)), term.Power(v, term.Int(2))
	above := term.Difference(first, second)
	return []*term.Term{over(term.Difference(second, first), square), over(term.Sum(first, second), square), over(above, v), above}
}

// misreadExponential holds a varying exponent constant, or a varying base under one.
func misreadExponential(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	if f.Op != term.Pow || !calculus.Varies(f.Args[1], x) {
		return nil
	}
	base, exponent := f.Sides()
	lowered := term.Product(exponent, term.Power(base, term.Difference(exponent, term.Int(1))))
	return []*term.Term{
		lowered, term.Product(lowered, d(base)), term.Product(lowered, d(exponent)), term.Product(exponent, f),
		term.Product(f, term.Apply(notation.Ln, base), d(exponent)),
	}
}

// forgetBase takes an exponential or a logarithm for the natural one.
func forgetBase(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	switch {
	case f.Op == term.Pow && f.Args[0].Op != term.Euler && !calculus.Varies(f.Args[0], x):
		return []*term.Term{term.Product(f, d(f.Args[1])), over(term.Product(f, d(f.Args[1])), term.Apply(notation.Ln, f.Args[0]))}
	case f.Calls(notation.Log):
		return []*term.Term{over(d(f.Args[0]), f.Args[0]), over(term.Product(d(f.Args[0]), term.Apply(notation.Ln, f.Args[1])), f.Args[0])}
	}
	return nil
}

// asPower reads xⁿ, √x and k/xⁿ as a multiple of a power whose exponent is constant.
func asPower(f *term.Term, x string) (k, base, exponent *term.Term, ok bool) {
	switch one := term.Int(1); {
	case f.Op == term.Pow && !calculus.Varies(f.Args[1], x):
		return one, f.Args[0], f.Args[1], true
	case f.Calls(notation.Sqrt):
		return one, f.Args[0], over(one, term.Int(2)), true
	case f.Op == term.Div && !calculus.Varies(f.Args[0], x):
		if _, base, exponent, ok = asPower(f.Args[1], x); !ok {
			base, exponent = f.Args[1], one
		}
		return f.Args[0], base, term.Negated(exponent), true
	}
	return nil, nil, nil, false
}

func garblePowerRule(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	k, base, n, ok := asPower(f, x)
	if !ok {
		return nil
	}
	with := func(factor *term.Term, shift int) *term.Term {
		return term.Product(k, factor, term.Power(base, term.Tidy(term.Sum(n, term.Int(shift)))), d(base))
	}
	return []*term.Term{with(n, 0), with(n, 1), with(term.Int(1), -1), with(term.Difference(n, term.Int(1)), -1)}
}

func turnSign(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	if f.Op != term.Call || f.Func < notation.Sin || f.Func > notation.Coth {
		return nil
	}
	return []*term.Term{term.Negated(calculus.Unfold(f, x, d))}
}

func keepConstant(f *term.Term, x string, d func(*term.Term) *term.Term) []*term.Term {
	if f.Op != term.Add || len(varying(f, x)) == len(f.Args) {
		return nil
	}
	return []*term.Term{f.Map(func(arg *term.Term) *term.Term {
		if calculus.Varies(arg, x) {
			return d(arg)
		}
		return arg
	})}
}
