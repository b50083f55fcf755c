package limit

import (
	"math"
	"math/big"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A trouble is the reason why an expansion is worthless. The first counts, since the others may come of it.
type trouble uint8

const (
	noTrouble trouble = iota
	tooFewTerms
	unsupported
	outsideDomain
)

// An expander expands expressions as one variable tends to a point.
type expander struct {
	*field
	letter    string
	variable  series
	precision int // the most terms that are kept
	trouble   trouble
	waves     []*term.Term // the large arguments of sines and cosines
}

func newExpander(f *field, a approach, precision int) *expander {
	e := &expander{field: f, letter: a.letter, precision: max(precision, 2)}
	if sign := InfiniteSign(a.point); sign != 0 {
		e.variable = single(whole(int64(sign)), monomial{}.timesPower(unit))
	} else {
		e.variable = e.plus(e.constantOf(a.point), single(whole(int64(a.side)), monomial{}.timesPower(-unit)))
	}
	return e
}

func (e *expander) fail(why trouble) series {
	if e.trouble == noTrouble {
		e.trouble = why
	}
	return bounded
}

func (e *expander) spend() bool {
	if !e.budget.Spend(3) {
		e.fail(unsupported)
	}
	return e.trouble == noTrouble
}

// knownSign returns the sign of a coefficient, on which the expansion depends.
func (e *expander) knownSign(x number) int {
	if x.rat != nil {
		return x.rat.Sign()
	}
	sign := e.sign(x.other)
	if sign == 0 {
		e.fail(unsupported)
	}
	return sign
}

func (e *expander) constantOf(t *term.Term) series {
	if t.Contains(func(part *term.Term) bool {
		return part.Op > term.Call || part.Op == term.Infinity || part.Op == term.Imaginary
	}) ||
		t.Rat() == nil && t.IsConstant() && e.calc.Flaw(t, nil) != exact.Sound {
		return e.fail(unsupported)
	}
	return constant(e.number(t))
}

func (e *expander) expand(t *term.Term) series {
	switch {
	case !e.spend():
		return bounded
	case !t.Mentions(e.letter):
		return e.constantOf(t)
	}
	switch t.Op {
	case term.Symbol:
		return e.variable
	case term.Neg:
		return e.expand(t.Args[0]).neg()
	case term.Add:
		return e.fold(t.Args, e.plus)
	case term.Mul:
		return e.fold(t.Args, e.times)
	case term.Div:
		return e.fold(t.Args, e.over)
	case term.Pow:
		return e.power(t.Sides())
	case term.Abs:
		return e.abs(e.expand(t.Args[0]))
	case term.Call:
		return e.function(t)
	case term.Piecewise:
		for value, condition := range t.Pieces() {
			if e.holds(condition) {
				return e.expand(value)
			}
		}
		return e.fail(outsideDomain)
	}
	return e.fail(unsupported)
}

func (e *expander) fold(args []*term.Term, op func(a, b series) series) series {
	s := e.expand(args[0])
	for _, arg := range args[1:] {
		s = op(s, e.expand(arg))
	}
	return s
}

// holds reports whether a condition is true near the point.
func (e *expander) holds(condition *term.Term) bool {
	switch {
	case condition.Op == term.And:
		return !slices.ContainsFunc(condition.Args, func(c *term.Term) bool { return !e.holds(c) })
	case condition.Op == term.Or:
		return slices.ContainsFunc(condition.Args, e.holds)
	case !condition.IsRelation():
		e.fail(unsupported)
		return false
	}
	return condition.Op.Allows(e.signOf(e.expand(condition.Gap())))
}

func (e *expander) signOf(s series) int {
	e.sided = true
	if s.bound() == nil {
		return 0
	}
	first, _ := e.factored(series{s.terms[:min(len(s.terms), 1)], s.rest})
	return e.knownSign(first.coefficient)
}

func (e *expander) abs(s series) series {
	if len(s.terms) > 0 && e.signOf(s) < 0 {
		return s.neg()
	}
	return s
}

func (e *expander) over(a, b series) series { return e.times(a, e.raisedTo(b, whole(-1))) }

func (e *expander) power(base, exponent *term.Term) series {
	switch {
	case base.Op == term.Euler:
		return e.exp(e.expand(exponent))
	case !exponent.Mentions(e.letter):
		e.constantOf(exponent)
		return e.raisedTo(e.expand(base), e.number(exponent))
	case base.Is(0) && e.signOf(e.expand(exponent)) > 0:
		return series{}
	}
	n := e.expand(exponent)
	// Of rⁿ, where r may be negative, only the size is known.
	if !base.Mentions(e.letter) && len(n.terms) > 0 && e.size(*n.bound()) > 0 && e.sign(base) == 0 {
		return series{rest: e.exp(e.scaled(n, addend{coefficient: e.lnOf(number{other: term.New(term.Abs, base)})})).bound()}
	}
	return e.exp(e.times(n, e.ln(e.expand(base))))
}

func (e *expander) raisedTo(s series, exponent number) series {
	if n, ok := inUnits(exponent, 1); ok && 0 <= n && n <= 6 {
		product := constant(whole(1))
		for range n {
			product = e.times(product, s)
		}
		return product
	}
	if _, isWhole := inUnits(exponent, 1); !isWhole && s.bound() != nil && e.size(*s.bound()) != 0 {
		e.sided = true
	}
	if len(s.terms) == 0 && e.sign(exponent.term()) > 0 {
		if s.rest == nil {
			return s
		}
		return series{rest: new(e.raised(*s.rest, exponent))}
	}
	first, small := e.factored(s)
	if (exponent.rat == nil || exponent.rat.Denom().Bit(0) == 0) && e.sign(first.coefficient.term()) < 0 {
		if exponent.rat == nil && !exponent.other.IsConstant() { // it may be meant to be whole
			return e.fail(unsupported)
		}
		return e.fail(outsideDomain)
	}
	binomial := whole(1)
	return e.scaled(e.composed(small, func(k int64) number {
		if k > 0 {
			binomial = e.mul(e.mul(binomial, e.add(exponent, whole(1-k))), fraction(1, k))
		}
		return binomial
	}), addend{e.pow(first.coefficient, exponent), e.raised(first.monomial, exponent)})
}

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
	if len(large) > 0 && !slices.ContainsFunc(e.waves, func(wave *term.Term) bool { return term.Same(wave, angle) }) {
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
