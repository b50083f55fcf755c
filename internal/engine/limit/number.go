package limit

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/sets"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A number is a coefficient: a fraction, or else an expression that is not zero.
type number struct {
	rat   *big.Rat
	other *term.Term
}

func whole(n int64) number       { return fraction(n, 1) }
func fraction(p, q int64) number { return number{rat: big.NewRat(p, q)} }

func (x number) isZero() bool { return x.rat != nil && x.rat.Sign() == 0 }
func (x number) isOne() bool {
	return x.rat != nil && x.rat.IsInt() && x.rat.Num().IsInt64() && x.rat.Num().Int64() == 1
}

func (x number) term() *term.Term {
	if x.rat != nil {
		return term.Rat(x.rat)
	}
	return x.other
}

func (x number) neg() number {
	if x.rat != nil {
		return number{rat: new(big.Rat).Neg(x.rat)}
	}
	return number{other: term.Negated(x.other)}
}

// A field does the arithmetic of coefficients. Their letters are parameters in general position.
type field struct {
	budget *budget.Budget
	calc   *exact.Calculator
	where  *term.Term
	known  map[term.Key]number
	// sided records that an expansion has depended on the side that it is taken from.
	sided bool
}

func newField(b *budget.Budget, where *term.Term) *field {
	return &field{budget: b, calc: exact.New(b), where: cmp.Or(where, term.True), known: map[term.Key]number{}}
}

func (f *field) add(x, y number) number {
	if x.rat != nil && y.rat != nil {
		return number{rat: new(big.Rat).Add(x.rat, y.rat)}
	}
	return f.number(term.Sum(x.term(), y.term()))
}

func (f *field) mul(x, y number) number {
	switch {
	case x.isOne() || y.isZero():
		return y
	case y.isOne() || x.isZero():
		return x
	case x.rat != nil && y.rat != nil:
		f.budget.Spend(1 + (x.rat.Num().BitLen()+x.rat.Denom().BitLen())/32)
		return number{rat: new(big.Rat).Mul(x.rat, y.rat)}
	case x.rat != nil:
		return number{other: y.other.Factors().Times(term.Factors{Coefficient: x.rat}).Term()}
	case y.rat != nil:
		return f.mul(y, x)
	}
	return f.number(term.Product(x.other, y.other))
}

// pow raises a number that is not zero.
func (f *field) pow(x, exponent number) number {
	if x.isOne() {
		return x
	}
	if x.rat != nil && exponent.rat != nil {
		if r := term.RatPower(x.rat, exponent.rat); r != nil {
			return number{rat: r}
		}
	}
	if exponent.rat != nil && exponent.rat.Cmp(big.NewRat(1, 2)) == 0 {
		return f.call(notation.Sqrt, x)
	}
	return f.number(term.Power(x.term(), exponent.term()))
}

func (f *field) inverse(x number) number { return f.pow(x, whole(-1)) }

func (f *field) call(function notation.Func, x number) number {
	return f.number(term.Apply(function, x.term()))
}

// number returns the value of an expression.
func (f *field) number(t *term.Term) number {
	if r := t.Rat(); r != nil {
		return number{rat: r}
	}
	x, ok := f.known[t.Key()]
	if !ok {
		simple := f.normal(t)
		if x.rat = cmp.Or(simple.Rat(), f.rational(simple)); x.rat == nil {
			x.other = simple
		}
		f.known[t.Key()] = x
	}
	return x
}

// normal writes an expression as one fraction in lowest terms, and so too each argument of a function in it.
func (f *field) normal(t *term.Term) *term.Term {
	if len(t.Args) == 0 || t.Rat() != nil || !f.budget.Spend(t.Size()) {
		return t
	}
	t = t.Rewrite(func(part *term.Term) *term.Term {
		if _, isWhole := term.LastArg(part).Int(); part.Op == term.Call || part.Op == term.Pow && !isWhole {
			return term.Tidy(part.Map(f.normal))
		}
		return nil
	})
	ring := poly.NewRing(f.budget)
	above, below, ok := ring.Fraction(t)
	if !ok {
		return t
	}
	if above, below = ring.Reduce(above), ring.Reduce(below); below.IsZero() {
		return t
	}
	if above, below = ring.Cancel(above, below); ring.Failed() {
		return t
	}
	return term.Tidy(term.New(term.Div, ring.Term(above), ring.Term(below)))
}

// rational returns the fraction that an expression is in disguise, as sin(π/6) and sin²a + cos²a are, or nil.
func (f *field) rational(t *term.Term) *big.Rat {
	letters := term.Letters(t)
	var found *big.Rat
	for n := range 1 + min(len(letters), 1)*2 {
		at := t
		for i, letter := range letters {
			at = at.Substitute(letter, sets.Generic(i, n, n == 2))
		}
		x := at.Float(nil)
		if math.IsNaN(x) {
			continue
		}
		if found = cmp.Or(found, exact.Simplest(x, 1e-12*max(1, math.Abs(x)))); found == nil {
			return nil
		}
		if order := f.calc.Order(at, term.Rat(found), nil); order.Flaw != exact.Sound || order.Sign != 0 {
			return nil
		}
	}
	return found
}

// sign returns the sign that an expression has wherever the conditions hold, and 0 if it has none or is not known to.
func (f *field) sign(t *term.Term) int {
	if r := t.Rat(); r != nil {
		return r.Sign()
	}
	switch letters := term.Letters(t); {
	case len(letters) == 0:
		return f.calc.Order(t, term.Int(0), nil).Sign
	case len(letters) == 1:
		return f.signIn(t, letters[0])
	case t.Op == term.Neg:
		return -f.sign(t.Args[0])
	case t.Op == term.Mul || t.Op == term.Div:
		sign := 1
		for _, arg := range t.Args {
			sign *= f.sign(arg)
		}
		return sign
	case t.Op == term.Add || t.Op == term.Pow:
		if sign := f.sign(t.Args[0]); t.Op == term.Pow {
			return max(sign, 0)
		} else if !slices.ContainsFunc(t.Args, func(arg *term.Term) bool { return f.sign(arg) != sign }) {
			return sign
		}
	}
	return 0
}

// signIn tries an expression in one letter between each two of its zeros.
func (f *field) signIn(t *term.Term, letter string) (sign int) {
	own := slices.DeleteFunc(slices.Clone(f.where.Conditions()), func(c *term.Term) bool { return !slices.Equal(term.Letters(c), []string{letter}) })
	values, all := sets.NewSolver(f.calc).Stretches(term.All(own...), []*term.Term{t}, letter)
	if !all {
		return 0
	}
	for _, v := range values {
		switch order := f.calc.Order(t, term.Int(0), exact.Point{}.With(letter, v)); {
		case order.Flaw == exact.Undefined:
		case order.Sign == 0 || order.Sign == -sign:
			return 0
		default:
			sign = order.Sign
		}
	}
	return sign
}
