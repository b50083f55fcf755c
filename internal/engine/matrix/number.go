package matrix

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Number is an entry in lowest terms. The zero value is 0.
type Number struct {
	// A small fraction, as nearly every entry is, is above/(1 + belowLessOne).
	above, belowLessOne int64
	other               *term.Term // anything else
}

var one = Int(1)

// Int returns a small whole number.
func Int(n int) Number { return Number{above: int64(n)} }

// IsZero reports whether x is 0.
func (x Number) IsZero() bool { return x == Number{} }

// Fraction returns the numerator and the denominator of x, if it is a small fraction.
func (x Number) Fraction() (above, below int64, ok bool) {
	return x.above, x.belowLessOne + 1, x.other == nil
}

// IsWhole reports whether x is a whole number of at most some size.
func (x Number) IsWhole(most int64) bool {
	return x.other == nil && x.belowLessOne == 0 && max(x.above, -x.above) <= most
}

// IsConstant reports whether x has no letters.
func (x Number) IsConstant() bool { return x.other == nil || x.other.IsConstant() }

// Term writes x out.
func (x Number) Term() *term.Term {
	if x.other != nil {
		return x.other
	}
	t := term.Int(int(max(x.above, -x.above)))
	if x.belowLessOne > 0 {
		t = term.New(term.Div, t, term.Int(int(x.belowLessOne+1)))
	}
	if x.above < 0 {
		return term.New(term.Neg, t)
	}
	return t
}

// fraction returns above/below in lowest terms. Both must fit 63 bits.
func fraction(above, below int64) Number {
	if below != 1 {
		common := gcd(above, below)
		if below < 0 {
			common = -common
		}
		above, below = above/common, below/common
	}
	if max(above, -above, below) > math.MaxInt32 {
		return Number{other: term.Rat(big.NewRat(above, below))}
	}
	return Number{above: above, belowLessOne: below - 1}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func ofRat(r *big.Rat) Number {
	if r.Num().BitLen() > 31 || r.Denom().BitLen() > 31 {
		return Number{other: term.Rat(r)}
	}
	return Number{above: r.Num().Int64(), belowLessOne: r.Denom().Int64() - 1}
}

// A Field does the arithmetic of one job. It serves one goroutine.
type Field struct {
	budget *budget.Budget
	failed bool
}

// NewField returns a field that spends a budget.
func NewField(b *budget.Budget) *Field { return &Field{budget: b} }

// Failed reports whether an operation has divided by 0, or passed a limit or the budget. No result since can be trusted.
func (k *Field) Failed() bool { return k.failed || k.budget.Spent() }

// Number returns the value of an expression with no matrices in it.
func (k *Field) Number(t *term.Term) Number {
	if r := t.Rat(); r != nil {
		return ofRat(r)
	}
	r := poly.NewRing(k.budget)
	above, below, ok := r.Fraction(t)
	above, below = rationalised(r, r.Reduce(above), r.Reduce(below))
	if ok = ok && !below.IsZero(); ok {
		above, below = r.Cancel(above, below)
	}
	if !ok || r.Failed() {
		k.failed = true
		return Number{}
	}
	if c := below.Const(); c != nil {
		t = r.Term(r.Scale(above, new(big.Rat).Inv(c)))
	} else {
		t = term.Tidy(term.New(term.Div, r.Term(above), r.Term(below)))
	}
	switch {
	case t.Rat() != nil:
		return ofRat(t.Rat())
	case seemsZero(r, above):
		return Number{}
	}
	if i := slices.IndexFunc(t.Terms(), func(addend *term.Term) bool { return addend.Op != term.Neg }); i == 1 && len(t.Args) == 2 {
		t = term.Sum(t.Args[1], t.Args[0]) // 4 - λ
	}
	return Number{other: t}
}

// rationalised clears the square roots of numbers, and i, from a denominator with no letters, by their conjugates.
func rationalised(r *poly.Ring, above, below poly.Poly) (poly.Poly, poly.Poly) {
	for range poly.MaxVars {
		vars := below.Vars()
		i := slices.IndexFunc(vars, func(v int) bool { return r.Kernel(v).Op == term.Imaginary || r.Kernel(v).Calls(notation.Sqrt) })
		if i < 0 || slices.ContainsFunc(vars, func(v int) bool { return !r.Kernel(v).IsConstant() }) {
			break
		}
		conjugate := r.Substitute(below, vars[i], r.Variable(vars[i]).Neg())
		above, below = r.Reduce(r.Mul(above, conjugate)), r.Reduce(r.Mul(below, conjugate))
	}
	return above, below
}

// seemsZero reports whether functions cancel by a law that polynomials do not know, as in sin²x + cos²x - 1.
func seemsZero(r *poly.Ring, p poly.Poly) bool {
	if !slices.ContainsFunc(p.Vars(), func(v int) bool { return len(r.Kernel(v).Args) > 0 }) {
		return false
	}
	terms := r.Term(p).Terms()
	letters := term.Letters(terms...)
	for _, start := range []float64{0.37, 1.91, -2.23} {
		at := func(letter string) float64 { return start + 0.173*float64(slices.Index(letters, letter)) }
		var sum, size float64
		for _, t := range terms {
			sum, size = sum+t.Float(at), size+math.Abs(t.Float(at))
		}
		if cancels := math.Abs(sum) <= 1e-12*size; !cancels {
			return false
		}
	}
	return true
}

// Add returns x + y.
func (k *Field) Add(x, y Number) Number {
	switch {
	case x.IsZero():
		return y
	case y.IsZero():
		return x
	case x.other == nil && y.other == nil:
		return fraction(x.above*(y.belowLessOne+1)+y.above*(x.belowLessOne+1), (x.belowLessOne+1)*(y.belowLessOne+1))
	}
	return k.slowly(term.Add, (*big.Rat).Add, x, y)
}

// Mul returns xy.
func (k *Field) Mul(x, y Number) Number {
	switch {
	case x.IsZero() || y == one:
		return x
	case y.IsZero() || x == one:
		return y
	case x.other == nil && y.other == nil:
		return fraction(x.above*y.above, (x.belowLessOne+1)*(y.belowLessOne+1))
	}
	return k.slowly(term.Mul, (*big.Rat).Mul, x, y)
}

// slowly does an operation on numbers that are not both small fractions.
func (k *Field) slowly(op term.Op, ofFractions func(z, x, y *big.Rat) *big.Rat, x, y Number) Number {
	a, b := x.Term(), y.Term()
	if a.Rat() == nil || b.Rat() == nil {
		return k.Number(term.New(op, a, b))
	}
	r := ofFractions(new(big.Rat), a.Rat(), b.Rat())
	if bits := r.Num().BitLen() + r.Denom().BitLen(); !k.budget.Spend(8+bits/32) || bits > term.MaxBits {
		k.failed = true
		return Number{}
	}
	return ofRat(r)
}

// Neg returns -x.
func (k *Field) Neg(x Number) Number { return k.Mul(Int(-1), x) }

// Sub returns x - y.
func (k *Field) Sub(x, y Number) Number { return k.Add(x, k.Neg(y)) }

// Quo returns x/y.
func (k *Field) Quo(x, y Number) Number {
	if y.other == nil && !y.IsZero() {
		return k.Mul(x, fraction(y.belowLessOne+1, y.above))
	}
	return k.Number(term.New(term.Div, x.Term(), y.Term()))
}

// Equal reports whether two numbers are equal.
func (k *Field) Equal(x, y Number) bool {
	if x.other == nil || y.other == nil {
		return x == y
	}
	return term.Same(x.other, y.other) || k.Sub(x, y).IsZero()
}

// Sqrt returns the square root of x.
func (k *Field) Sqrt(x Number) Number { return k.Number(term.Apply(notation.Sqrt, x.Term())) }
