// Package term is exact algebra's one kind of tree: expressions, and statements about them.
//
// A term keeps the way it was written, since a form is what a student is judged on:
// 2(x + 1), 2x + 2 and x + x + 2 are three terms. Only the order of a sum, a product,
// an "and" or an "or" is ignored by [Same]. [Tidy] does what costs a student no move.
//
// An operator, such as an integral or a limit, is a term too. It may bind its letter: see [Term.Binds].
//
// Terms never change, so they share their parts and goroutines share them.
package term

import (
	"math/big"
	"math/bits"
	"sync/atomic"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A Term is an expression or a statement. Make one with a function of this package.
type Term struct {
	Op   Op
	Func notation.Func // of a Call
	// Chained marks an And that was written as one chain: a < x < b, A = B = C.
	Chained bool
	// Approximate marks an Equal that was written with ≈.
	Approximate bool
	// Mixed marks a Div that was written as a mixed number: 7/3 as 2 1/3.
	Mixed bool
	// Percent marks a Div by 100 that was written with the sign %.
	Percent bool
	Side    int8  // of a Limit: -1 from the left, +1 from the right, 0 from both
	Primes  uint8 // of an Applied: which derivative of its function it is
	Columns int   // of a Matrix, whose Args go by rows
	// Bar is the number of columns before the bar of an augmented Matrix, or 0. [Same] ignores it.
	Bar int
	// Name is the letter of a Symbol, an Index or an Applied, and the digits of a Number that was written as a decimal.
	Name string
	Args []*Term
	Span notation.Span // where it was read; empty for a term that was computed

	value *big.Rat // of a plain number: 2, 0.5, -3/4
	key   Key
	kinds kinds // of its parts
	size  int32
	tidy  atomic.Bool // [Tidy] has found nothing to do in it
}

// kinds is a set of kinds of term. It spares the many searches for what a term does not have.
type kinds uint64

const lettered kinds = 1<<Symbol | 1<<Index | 1<<Applied

// An Op is the kind of a term.
type Op uint8

// The kinds of expression, then of statement.
const (
	Number       Op = iota // whole or decimal, and never negative
	Symbol                 // a letter
	Index                  // a letter for any whole number, chosen anew in each case: the k of x = πk
	Pi                     //
	Euler                  //
	Imaginary              // i
	Infinity               //
	Neg                    // a - b is Add(a, Neg(b))
	Add                    // two or more
	Mul                    // two or more
	Div                    //
	Pow                    //
	Abs                    //
	Call                   // Func(Args...), with the arguments that package notation gives it
	Tuple                  //
	Matrix                 //
	Transpose              //
	Applied                // a named function's value: f(3), f'(x), and y' with no Args
	Piecewise              // Args are a value, its condition, a value, its condition…
	Differential           // of its argument: the du and the dx of du = 2x dx
	Undefined              // the value of a limit, a sum or an integral that has none, not even ±∞
	Ellipsis               // the … of 1 + 2 + … + n

	// The operators, whose Args are a body, its variable as a Symbol, and then any bounds.
	Derivative // [f, x]; a higher one is nested, and a partial one is no different
	Integral   // [f, x] or [f, x, a, b]
	Evaluated  // [F, x, a, b] is F(b) - F(a), and [F, x, a] is F(a)
	Limit      // [f, x, a]
	Series     // [f, k, a, b]: the sum Σ
	Taylor     // [f, x, a, n]: the polynomial of degree n about a, which is still a function of x

	Equal
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
	RowEquivalent // A ~ B. It has two sides, but is no relation between numbers
	Whole         // its argument is a whole number
	And           // of nothing, true
	Or            // of nothing, false
)

// A Key is a hash that terms share when they are the [Same].
type Key uint64

// Key returns the term's hash.
func (t *Term) Key() Key { return t.key }

// Same reports whether two terms are written alike, but for the order of terms, cases and factors other than matrices.
func Same(a, b *Term) bool { return a.key == b.key }

// SameAs is [Same] as a method, so that a term can be the test in a search: line.Contains(part.SameAs).
func (t *Term) SameAs(other *Term) bool { return Same(t, other) }

// seal finishes a new term.
func seal(t *Term) *Term {
	h := mix(uint64(uint8(t.Side))<<48|uint64(t.Primes)<<40|uint64(t.Op)<<32|uint64(t.Func)<<16|uint64(t.Columns), 0)
	switch t.Op {
	case Number:
		h = mixInt(mixInt(h, t.value.Num()), denominator(t.value))
	case Add, Mul, And, Or:
		var sum uint64
		for _, arg := range t.Args {
			if sum += uint64(arg.key); t.Op == Mul && arg.Has(Matrix) { // whose place among the factors matters
				h = mix(h, uint64(arg.key))
			}
		}
		h = mix(h, sum)
	case Symbol, Index, Applied:
		for i := range len(t.Name) {
			h = mix(h, uint64(t.Name[i]))
		}
		fallthrough
	default:
		for _, arg := range t.Args {
			h = mix(h, uint64(arg.key))
		}
	}
	t.key, t.size, t.kinds = Key(h), 1, 1<<t.Op
	for _, arg := range t.Args {
		t.size, t.kinds = min(t.size+arg.size, maxCounted), t.kinds|arg.kinds
	}
	if t.value == nil {
		t.value = plainValue(t)
	}
	return t
}

// mix adds a word to a hash. Both go in again after the first product, which forgets one if the other makes it 0.
func mix(h, x uint64) uint64 {
	high, low := bits.Mul64(h^0xa0761d6478bd642f, x^0xe7037ed1a0b428db)
	high, low = bits.Mul64(high^h^0x8ebc6af09c88c6e3, low^x^0x589965cc75374cc3)
	return high ^ low
}

func mixInt(h uint64, n *big.Int) uint64 {
	for _, word := range n.Bits() {
		h = mix(h, uint64(word))
	}
	return mix(h, uint64(len(n.Bits())))
}

// plainValue returns the value of a negated number or of a fraction of two whole ones.
func plainValue(t *Term) *big.Rat {
	switch {
	case t.Op == Neg && t.Args[0].value != nil:
		return ratProduct(minusOne, t.Args[0].value)
	case t.Op == Div && t.Args[0].isWholeNumeral() && t.Args[1].isWholeNumeral() && t.Args[1].value.Sign() != 0:
		return ratQuotient(t.Args[0].value, t.Args[1].value)
	}
	return nil
}

func (t *Term) isWholeNumeral() bool { return t.Op != Div && t.value != nil && t.value.IsInt() }

// Rat returns the value of a plain number, such as 2, 0.5 or -6/8, and nil for any other term.
// The caller must not change it.
func (t *Term) Rat() *big.Rat { return t.value }

// Int returns the value of a plain number that is whole and fits 32 bits.
func (t *Term) Int() (n int, ok bool) {
	if t.value == nil || !t.value.IsInt() {
		return 0, false
	}
	whole, ok := short(t.value.Num())
	return int(whole), ok
}

// Is reports whether t is the plain number n.
func (t *Term) Is(n int) bool {
	m, ok := t.Int()
	return ok && m == n
}

// Calls reports whether t is a call of the function.
func (t *Term) Calls(f notation.Func) bool { return t.Op == Call && t.Func == f }

// IsStatement reports whether t is true or false, rather than a value.
func (t *Term) IsStatement() bool { return t.Op >= Equal }

// IsRelation reports whether t is one equation or inequality.
func (t *Term) IsRelation() bool { return Equal <= t.Op && t.Op <= GreaterEqual }

// IsInequality reports whether t is one relation of order, which ≠ is not.
func (t *Term) IsInequality() bool { return Less <= t.Op && t.Op <= GreaterEqual }

// Sides returns the two sides of a relation, or the two arguments of a quotient or a power.
func (t *Term) Sides() (left, right *Term) { return t.Args[0], t.Args[1] }

// Gap returns the left side of a relation minus the right.
func (t *Term) Gap() *Term { return Difference(t.Sides()) }

// Mirrored returns the relation that holds with the sides swapped: > for <.
func (op Op) Mirrored() Op {
	switch op {
	case Less:
		return Greater
	case LessEqual:
		return GreaterEqual
	case Greater:
		return Less
	case GreaterEqual:
		return LessEqual
	}
	return op
}

// Allows reports whether the relation holds when its [Term.Gap] has the given sign.
func (op Op) Allows(sign int) bool {
	switch op {
	case NotEqual:
		return sign != 0
	case Less:
		return sign < 0
	case LessEqual:
		return sign <= 0
	case Greater:
		return sign > 0
	case GreaterEqual:
		return sign >= 0
	}
	return sign == 0
}

// LastArg returns the last argument of a term, or the term itself if it has none.
func LastArg(t *Term) *Term {
	if len(t.Args) == 0 {
		return t
	}
	return t.Args[len(t.Args)-1]
}
