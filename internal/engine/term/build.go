package term

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// The statements that always and never hold.
var (
	True  = New(And)
	False = New(Or)
)

// New returns the term with exactly these arguments.
func New(op Op, args ...*Term) *Term { return seal(&Term{Op: op, Args: args}) }

// Letter returns a symbol.
func Letter(name string) *Term { return seal(&Term{Op: Symbol, Name: name}) }

// AnyWhole returns an [Index].
func AnyWhole(name string) *Term { return seal(&Term{Op: Index, Name: name}) }

// Apply returns a call of a function.
func Apply(f notation.Func, args ...*Term) *Term { return seal(&Term{Op: Call, Func: f, Args: args}) }

// smallNumbers saves making the commonest numbers again.
var smallNumbers = func() (all [128]*Term) {
	for n := range all {
		all[n] = seal(&Term{value: fraction(int64(n), 1)})
	}
	return all
}()

// Int returns a whole number.
func Int(n int) *Term {
	if 0 <= n && n < len(smallNumbers) {
		return smallNumbers[n]
	}
	return Rat(fraction(int64(n), 1))
}

// Rat returns a number as a person writes it: 3, -3 or -3/4.
func Rat(r *big.Rat) *Term {
	t := natural(r.Num())
	if !r.IsInt() {
		t = New(Div, t, natural(r.Denom()))
	}
	if r.Sign() < 0 {
		t = New(Neg, t)
	}
	return t
}

// natural returns the absolute value of n.
func natural(n *big.Int) *Term {
	if n.BitLen() < 8 {
		return smallNumbers[max(n.Int64(), -n.Int64())]
	}
	r := new(big.Rat).SetInt(n)
	return seal(&Term{value: r.Abs(r)})
}

// Decimal returns a number rounded to so many decimal places, and written with them all.
func Decimal(r *big.Rat, places int) *Term {
	digits := new(big.Rat).Abs(r).FloatString(places)
	value, _ := new(big.Rat).SetString(digits) // it was just printed
	t := seal(&Term{Name: digits, value: value})
	if r.Sign() < 0 && value.Sign() != 0 {
		return New(Neg, t)
	}
	return t
}

// Percentage returns so many hundredths, written with the sign %.
func Percentage(count *Term) *Term {
	return seal(&Term{Op: Div, Percent: true, Args: []*Term{count, Int(100)}})
}

// MixedNumber returns a fraction that is written with its whole part in front: 7/3 as 2 1/3.
func MixedNumber(above, below *Term) *Term {
	return seal(&Term{Op: Div, Mixed: true, Args: []*Term{above, below}})
}

// Sum adds terms as they stand, without brackets around a sum among them. Of none it is 0.
func Sum(terms ...*Term) *Term { return joined(Add, terms, Int(0)) }

// Product multiplies factors as they stand, without brackets around a product among them. Of none it is 1.
func Product(factors ...*Term) *Term { return joined(Mul, factors, Int(1)) }

// All joins statements with "and".
func All(statements ...*Term) *Term { return joined(And, statements, True) }

// Any joins statements with "or".
func Any(statements ...*Term) *Term { return joined(Or, statements, False) }

func joined(op Op, parts []*Term, ofNone *Term) *Term {
	if len(parts) == 1 {
		return parts[0]
	}
	size := 0
	for _, part := range parts {
		if size++; part.Op == op {
			size += len(part.Args) - 1
		}
	}
	flat := make([]*Term, 0, size)
	for _, part := range parts {
		if part.Op == op {
			flat = append(flat, part.Args...)
		} else {
			flat = append(flat, part)
		}
	}
	switch len(flat) {
	case 0:
		return ofNone
	case 1:
		return flat[0]
	}
	return New(op, flat...)
}

// Negated returns -t, with no double minus.
func Negated(t *Term) *Term {
	switch {
	case t.Op == Neg:
		return t.Args[0]
	case t.Is(0):
		return t
	}
	return New(Neg, t)
}

// Difference returns a - b, or a if b is 0.
func Difference(a, b *Term) *Term {
	if b.Is(0) {
		return a
	}
	return Sum(a, Negated(b))
}

// Power returns base^exponent, or the base if the exponent is 1.
func Power(base, exponent *Term) *Term {
	if exponent.Is(1) {
		return base
	}
	return New(Pow, base, exponent)
}

// WithArgs returns a term of t's kind with other arguments, or t itself if they are its own.
func (t *Term) WithArgs(args ...*Term) *Term {
	if slices.Equal(args, t.Args) {
		return t
	}
	switch t.Op {
	case Add:
		return Sum(args...)
	case Mul:
		return Product(args...)
	case Or:
		return Any(args...)
	case And:
		if !t.Chained || !isChain(args) {
			return All(args...)
		}
	}
	other := t.copy()
	other.Args, other.value, other.Span = args, nil, notation.Span{}
	return seal(other)
}

// copy returns a term like t that is not yet shared, and of which nothing has been found out.
func (t *Term) copy() *Term {
	return &Term{
		Op: t.Op, Func: t.Func, Chained: t.Chained, Approximate: t.Approximate, Mixed: t.Mixed, Percent: t.Percent, Side: t.Side, Primes: t.Primes,
		Columns: t.Columns, Bar: t.Bar, Name: t.Name, Args: t.Args, Span: t.Span, value: t.value, key: t.key, kinds: t.kinds, size: t.size,
	}
}

// isChain reports whether each of some relations starts where the one before it ends.
func isChain(links []*Term) bool {
	for i, link := range links {
		if !link.IsRelation() || i > 0 && !Same(links[i-1].Args[1], link.Args[0]) {
			return false
		}
	}
	return len(links) > 1
}

// Chain joins relations with "and", and writes them as one chain if they make one.
func Chain(links ...*Term) *Term {
	if !isChain(links) {
		return All(links...)
	}
	return seal(&Term{Op: And, Chained: true, Args: links})
}

// At returns t with the place where it was written.
func (t *Term) At(span notation.Span) *Term {
	placed := t.copy()
	placed.Span = span
	return placed
}
