package limit

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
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
	case term.Integral:
		if t.Binds() && (t.Variable() == e.letter || !t.Body().Mentions(e.letter)) {
			return e.integral(t)
		}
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
