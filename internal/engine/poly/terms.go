package poly

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Poly multiplies an expression out. It reports false, and leaves the ring usable,
// if the expression divides by anything but a number, or is past the limits.
func (r *Ring) Poly(t *term.Term) (Poly, bool) {
	var f fraction
	if !r.try(func() { f = reader{ring: r}.read(t) }) {
		return Poly{}, false
	}
	return f.above, true
}

// Fraction returns an expression as one fraction in lowest terms, with a primitive denominator.
// It reports false, and leaves the ring usable, if the expression divides by zero or is past the limits.
func (r *Ring) Fraction(t *term.Term) (above, below Poly, ok bool) {
	var f fraction
	if !r.try(func() { f = reader{ring: r, divides: true}.read(t) }) {
		return Poly{}, Int(1), false
	}
	return f.above, f.below, true
}

// A fraction is in lowest terms, with a primitive denominator.
type fraction struct{ above, below Poly }

var unit = Int(1)

type reader struct {
	ring    *Ring
	divides bool // by more than numbers
}

func (in reader) fail() fraction { return fraction{in.ring.fail(), unit} }

func (in reader) read(t *term.Term) fraction {
	r := in.ring
	if !r.spend(1) {
		return in.fail()
	}
	if c := t.Rat(); c != nil {
		return fraction{Constant(c), unit}
	}
	switch t.Op {
	case term.Neg:
		f := in.read(t.Args[0])
		return fraction{f.above.Neg(), f.below}
	case term.Add:
		return in.fold(t.Args, in.add)
	case term.Mul:
		return in.fold(t.Args, in.mul)
	case term.Div:
		return in.mul(in.read(t.Args[0]), in.inverse(in.read(t.Args[1])))
	case term.Pow:
		if n, ok := term.Tidy(t.Args[1]).Int(); ok {
			return in.pow(in.read(t.Args[0]), n)
		}
	case term.Symbol, term.Index, term.Pi, term.Euler, term.Imaginary, term.Abs, term.Call:
	default:
		return in.fail()
	}
	r.spend(4 * t.Size())
	tidy := term.Tidy(t)
	if c := tidy.Rat(); c != nil {
		return fraction{Constant(c), unit}
	}
	return fraction{r.Variable(r.number(t, tidy.Key())), unit}
}

func (in reader) fold(args []*term.Term, join func(f, g fraction) fraction) fraction {
	f := in.read(args[0])
	for _, arg := range args[1:] {
		f = join(f, in.read(arg))
	}
	return f
}

func (in reader) cancel(above, below Poly) fraction {
	above, below = in.ring.Cancel(above, below)
	return fraction{above, below}
}

func (in reader) add(f, g fraction) fraction {
	r := in.ring
	if f.below.isConst() && g.below.isConst() {
		return fraction{r.Add(f.above, g.above), unit}
	}
	// Only a factor that the denominators share can cancel.
	common := r.GCD(f.below, g.below)
	forF, forG := r.mustQuo(g.below, common), r.mustQuo(f.below, common)
	sum := in.cancel(r.Add(r.Mul(f.above, forF), r.Mul(g.above, forG)), common)
	return fraction{sum.above, r.Mul(sum.below, r.Mul(forF, forG))}
}

func (in reader) mul(f, g fraction) fraction {
	r := in.ring
	if f.below.isConst() && g.below.isConst() {
		return fraction{r.Mul(f.above, g.above), unit}
	}
	f, g = in.cancel(f.above, g.below), in.cancel(g.above, f.below)
	return fraction{r.Mul(f.above, g.above), r.Mul(f.below, g.below)}
}

func (in reader) inverse(f fraction) fraction {
	if f.above.IsZero() || !in.divides && !f.above.isConst() {
		return in.fail()
	}
	content := f.above.content()
	return fraction{in.ring.scale(f.below, f.above.denominator(), content), f.above.shrunk(content)}
}

func (in reader) pow(f fraction, n int) fraction {
	switch {
	case n < 0:
		f, n = in.inverse(f), -n
	case n == 0 && f.above.IsZero():
		return in.fail()
	}
	if f.below.isConst() {
		return fraction{in.ring.Pow(f.above, n), unit}
	}
	return fraction{in.ring.Pow(f.above, n), in.ring.Pow(f.below, n)}
}

// Term writes a polynomial as a book would: by falling degree in the kernels that have letters,
// and with √6 for √2·√3.
func (r *Ring) Term(p Poly) *term.Term {
	r.spend(8 * p.Len())
	vars := p.Vars()
	slices.SortStableFunc(vars, func(v, w int) int {
		a, b := r.kernels[v], r.kernels[w]
		return cmp.Or(place(a)-place(b), cmp.Compare(a.Name, b.Name))
	})
	constants := slices.DeleteFunc(slices.Clone(vars), func(v int) bool { return !r.kernels[v].IsConstant() })
	letters := func(m monomial) monomial {
		for _, v := range constants {
			m = m.without(v)
		}
		return m
	}
	summands := slices.Clone(p.terms)
	slices.SortStableFunc(summands, func(s, t summand) int {
		m, n := letters(s.monomial), letters(t.monomial)
		return cmp.Or(n.totalDegree()-m.totalDegree(), n.cmp(m), s.monomial.totalDegree()-t.monomial.totalDegree())
	})
	terms := make([]*term.Term, len(summands))
	for i, s := range summands {
		terms[i] = term.Factors{Coefficient: s.coefficient.over(p.denominator()), Powers: r.powers(s.monomial, vars)}.Term()
	}
	return term.Sum(terms...)
}

// place orders the kernels of a product: 2πxy sin x.
func place(kernel *term.Term) int {
	switch {
	case kernel.IsConstant():
		return 0
	case kernel.Op == term.Symbol || kernel.Op == term.Index:
		return 1
	}
	return 2
}

func (r *Ring) powers(m monomial, vars []int) (powers []term.Factor) {
	surd := -1 // where the square root of a whole number stands
	for _, v := range vars {
		kernel, n := r.kernels[v], m.degree(v)
		if n == 0 {
			continue
		}
		if n == 1 && isSurd(kernel) {
			if surd < 0 {
				surd = len(powers)
			} else if a, b := powers[surd].Base.Args[0].Rat(), kernel.Args[0].Rat(); fromBig(a.Num()).gcd(fromBig(b.Num())) == one {
				powers[surd].Base = term.Apply(notation.Sqrt, term.Rat(new(big.Rat).Mul(a, b)))
				continue
			}
		}
		powers = append(powers, term.Factor{Base: kernel, Exponent: n})
	}
	return powers
}

// isSurd reports whether t is the square root of a natural number.
func isSurd(t *term.Term) bool {
	return t.Calls(notation.Sqrt) && t.Args[0].Op == term.Number && t.Args[0].Rat().IsInt()
}
