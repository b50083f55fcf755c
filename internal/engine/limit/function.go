package limit

import (
	"math"
	"math/big"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file expands functions of a series.

func overFactorial(sign, k int64) number {
	return number{rat: new(big.Rat).SetFrac(big.NewInt(sign), new(big.Int).MulRange(1, k))}
}

func (e *expander) exp(s series) series {
	large, c, small, ok := e.split(s)
	e.sided = e.sided || len(large) > 0 || !ok
	switch {
	case ok:
		first := addend{e.pow(number{other: term.New(term.Euler)}, c), e.exponential(large)}
		return e.scaled(e.composed(small, func(k int64) number { return overFactorial(1, k) }), first)
	case e.size(*s.rest) == 0:
		return series{rest: new(e.exponential(large))}
	case len(large) > 0 && e.sign(large[0].coefficient.term()) < 0: // it is less than the root of what its first term gives
		return series{rest: new(e.raised(e.exponential(large[:1]), fraction(1, 2)))}
	}
	return e.fail(tooFewTerms)
}

func (e *expander) ln(s series) series {
	first, small := e.factored(s)
	if e.sign(first.coefficient.term()) < 0 {
		return e.fail(outsideDomain)
	}
	e.sided = e.sided || e.size(first.monomial) != 0
	head := e.plus(series{terms: e.logarithmOf(first.monomial)}, constant(e.lnOf(first.coefficient)))
	return e.plus(head, e.composed(small, func(k int64) number {
		if k == 0 {
			return whole(0)
		}
		return fraction(2*(k%2)-1, k)
	}))
}

func (f *field) lnOf(x number) number {
	if x.isOne() {
		return whole(0)
	}
	return f.call(notation.Ln, x)
}

// sine returns the sine of an angle plus some quarters of a turn.
func (e *expander) sine(angle *term.Term, s series, quarters int64) series {
	large, c, small, ok := e.split(s)
	if len(large) > 0 && !slices.ContainsFunc(e.waves, angle.SameAs) {
		e.waves = append(e.waves, angle)
	}
	if len(large) > 0 || !ok {
		return bounded
	}
	sin, cos := whole(0), whole(1)
	if !c.isZero() {
		sin, cos = e.call(notation.Sin, c), e.call(notation.Cos, c)
	}
	derivatives := [...]number{sin, cos, sin.neg(), cos.neg()}
	return e.composed(small, func(k int64) number { return e.mul(derivatives[(k+quarters)%4], overFactorial(1, k)) })
}

func (e *expander) atan(s series) series {
	large, c, small, ok := e.split(s)
	switch {
	case len(large) > 0:
		right := e.mul(fraction(int64(e.signOf(s)), 2), number{other: term.New(term.Pi)})
		return e.plus(constant(right), e.atan(e.raisedTo(s, whole(-1))).neg())
	case !ok:
		return bounded
	case !c.isZero():
		below := e.plus(constant(whole(1)), e.scaled(s, addend{coefficient: c}))
		return e.plus(constant(e.call(notation.Atan, c)), e.atan(e.over(small, below)))
	}
	return e.composed(small, func(k int64) number { return fraction(k%2*(2-k%4), max(k, 1)) })
}

func (e *expander) floor(s series) series {
	large, c, small, ok := e.split(s)
	if len(large) > 0 || !ok {
		return e.plus(s, bounded)
	}
	if !c.term().IsConstant() {
		return e.fail(unsupported)
	}
	below := e.call(notation.Floor, c)
	if e.add(below, c.neg()).isZero() && e.signOf(small) < 0 {
		below = e.add(below, whole(-1))
	}
	return constant(below)
}

// factorial is by Stirling's series.
func (e *expander) factorial(n *term.Term) series {
	s := e.expand(n)
	if len(s.terms) == 0 || e.size(s.terms[0].monomial) <= 0 || e.signOf(s) < 0 {
		return e.fail(unsupported)
	}
	logarithm := e.expand(definitions()[notation.Factorial].Substitute(argument, n))
	root := number{other: term.Apply(notation.Sqrt, term.Product(term.Int(2), term.New(term.Pi)))}
	return e.scaled(e.exp(e.plus(logarithm, series{rest: new(e.raised(*s.bound(), whole(-5)))})), addend{coefficient: root})
}

// argument is the letter that the definitions are in.
const argument = "u"

// definitions give functions by those that are expanded directly. That of the factorial is the start of ln(u!/√(2π)).
var definitions = sync.OnceValue(func() map[notation.Func]*term.Term {
	all := map[notation.Func]*term.Term{}
	for f, text := range map[notation.Func]string{
		notation.Sqrt: "u^(1/2)", notation.Exp: "e^u", notation.Ceil: "-floor(-u)",
		notation.Tan: "sin(u)/cos(u)", notation.Cot: "cos(u)/sin(u)", notation.Sec: "1/cos(u)", notation.Csc: "1/sin(u)",
		notation.Asin: "2atan(u/(1 + sqrt(1 - u^2)))", notation.Acos: "pi/2 - asin(u)", notation.Acot: "pi/2 - atan(u)",
		notation.Asec: "acos(1/u)", notation.Acsc: "asin(1/u)",
		notation.Sinh: "(e^u - e^(-u))/2", notation.Cosh: "(e^u + e^(-u))/2", notation.Tanh: "sinh(u)/cosh(u)",
		notation.Coth: "cosh(u)/sinh(u)", notation.Sech: "1/cosh(u)", notation.Csch: "1/sinh(u)",
		notation.Asinh: "ln(u + sqrt(u^2 + 1))", notation.Acosh: "ln(u + sqrt(u^2 - 1))", notation.Atanh: "ln((1 + u)/(1 - u))/2",
		notation.Acoth: "atanh(1/u)", notation.Asech: "acosh(1/u)", notation.Acsch: "asinh(1/u)",
		notation.Factorial: "(u + 1/2)*ln(u) - u + 1/(12u) - 1/(360u^3)",
	} {
		all[f] = term.MustParse(text)
	}
	return all
})

func (e *expander) function(t *term.Term) series {
	u := t.Args[0]
	switch t.Func {
	case notation.Ln:
		return e.ln(e.expand(u))
	case notation.Log:
		return e.over(e.ln(e.expand(u)), e.ln(e.expand(t.Args[1])))
	case notation.Root:
		return e.power(u, term.New(term.Div, term.Int(1), t.Args[1]))
	case notation.Sin:
		return e.sine(u, e.expand(u), 0)
	case notation.Cos:
		return e.sine(u, e.expand(u), 1)
	case notation.Atan:
		return e.atan(e.expand(u))
	case notation.Floor:
		return e.floor(e.expand(u))
	case notation.Factorial:
		return e.factorial(u)
	case notation.Binomial:
		of := func(n *term.Term) *term.Term { return term.Apply(notation.Factorial, term.Tidy(n)) }
		return e.expand(term.New(term.Div, of(u), term.Product(of(t.Args[1]), of(term.Difference(t.Sides())))))
	case notation.Min, notation.Max:
		return e.fold(t.Args, func(a, b series) series {
			if (e.signOf(e.plus(a, b.neg())) < 0) == (t.Func == notation.Min) {
				return a
			}
			return b
		})
	}
	if definition := definitions()[t.Func]; definition != nil {
		return e.expand(definition.Substitute(argument, u))
	}
	return e.fail(unsupported)
}

// mayHaveCorner reports whether a function can have different expansions on the two sides of a point.
func mayHaveCorner(t *term.Term) bool {
	switch t.Op {
	case term.Pow:
		x := t.Args[1].Float(nil)
		return t.Args[0].Op != term.Euler && x != math.Round(x)
	case term.Call:
		return t.Func <= notation.Root || t.Func >= notation.Asin
	}
	return t.Op == term.Abs || t.Op == term.Piecewise
}

// integral integrates a power series term by term, between bounds that tend to one point.
func (e *expander) integral(t *term.Term) series {
	largeFrom, point, from, okFrom := e.split(e.expand(t.Args[2]))
	largeTo, other, to, okTo := e.split(e.expand(t.Args[3]))
	if largeFrom != nil || largeTo != nil || !okFrom || !okTo || !e.add(point, other.neg()).isZero() {
		return e.fail(unsupported)
	}
	coefficients := e.powerSeries(t.Body(), t.Variable(), point.term(), e.precision)
	if coefficients == nil {
		return e.fail(unsupported)
	}
	integrated := func(k int64) number {
		if k == 0 {
			return whole(0)
		}
		return e.mul(coefficients[k-1], fraction(1, k))
	}
	return e.plus(e.composed(to, integrated), e.composed(from, integrated).neg())
}
