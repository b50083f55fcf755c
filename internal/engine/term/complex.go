package term

import (
	"math"
	"math/cmplx"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// HasImaginary reports, at no cost, whether i is written in t.
func (t *Term) HasImaginary() bool { return t.Has(Imaginary) }

// IsPartOfComplex reports whether t is a conjugate, a real or an imaginary part, or an argument.
func (t *Term) IsPartOfComplex() bool {
	return t.Op == Call && notation.Conj <= t.Func && t.Func <= notation.Arg
}

// slant is what i counts for in [Term.Float]. It is no number that a task could hold.
const slant = 0.7390851332151607

// Complex is [Term.Float] in complex numbers, with the principal branches. Letters are real.
func (t *Term) Complex(at Point) complex128 {
	arg := func(i int) complex128 { return t.Args[i].Complex(at) }
	switch t.Op {
	case Imaginary:
		return 1i
	case Neg:
		return 0 - arg(0) // and not -0, which lies below the cut
	case Add:
		var sum complex128
		size := 0.0
		for i := range t.Args {
			z := arg(i)
			sum, size = sum+z, max(size, cmplx.Abs(z))
		}
		return withoutDust(sum, size)
	case Mul:
		product := complex128(1)
		for i := range t.Args {
			product *= arg(i)
		}
		return withoutDust(product, 0)
	case Div:
		return withoutDust(arg(0)/arg(1), 0)
	case Pow:
		return withoutDust(cmplx.Pow(arg(0), arg(1)), 0)
	case Abs:
		return complex(cmplx.Abs(arg(0)), 0)
	case Call:
		if f := complexFunctions[t.Func]; f != nil {
			return withoutDust(f(arg(0)), 0)
		}
		if z := arg(0); t.Has(Imaginary) && len(t.Args) == 1 && imag(z) == 0 && t.Func <= notation.Ceil {
			return complex((&expr.Instr{Op: expr.Call, Func: t.Func}).Compute(real(z), 0), 0)
		}
	}
	if t.Has(Imaginary) {
		return cmplx.NaN()
	}
	return complex(t.Float(at), 0)
}

var complexFunctions = map[notation.Func]func(complex128) complex128{
	notation.Sqrt: cmplx.Sqrt, notation.Exp: cmplx.Exp, notation.Ln: cmplx.Log, notation.Conj: cmplx.Conj,
	notation.Sin: cmplx.Sin, notation.Cos: cmplx.Cos, notation.Sinh: cmplx.Sinh, notation.Cosh: cmplx.Cosh,
	notation.Re:  func(z complex128) complex128 { return complex(real(z), 0) },
	notation.Im:  func(z complex128) complex128 { return complex(imag(z), 0) },
	notation.Arg: func(z complex128) complex128 { return complex(cmplx.Phase(z), 0) },
}

// withoutDust makes 0 of a part that is only the rounding error of a number of some size, or of z's own.
func withoutDust(z complex128, size float64) complex128 {
	least := 1e-13 * max(size, cmplx.Abs(z))
	clean := func(x float64) float64 {
		if math.Abs(x) <= least && !math.IsInf(x, 0) {
			return 0
		}
		return x
	}
	return complex(clean(real(z)), clean(imag(z)))
}

// Rectangular returns re + im·i, without a part that is 0.
func Rectangular(re, im *Term) *Term {
	if im.Is(0) {
		return re
	}
	f := im.Factors()
	f.Powers = append([]Factor{{New(Imaginary), 1}}, f.Powers...)
	multiple := f.Term()
	if size := im; im.Contains(func(part *Term) bool { return part.Op == Number && part.Name != "" }) && im.value != nil { // a decimal stays one
		if im.Op == Neg {
			size = im.Args[0]
		}
		if multiple = Product(size, New(Imaginary)); im.Op == Neg {
			multiple = Negated(multiple)
		}
	}
	if re.Is(0) {
		return multiple
	}
	return Sum(re, multiple)
}

// RealAndImaginary returns the two parts of an expression whose letters are real, with nothing
// multiplied out. It reports false if i stands inside a function, or a power that is not a small whole one.
func (t *Term) RealAndImaginary() (re, im *Term, ok bool) {
	const maxPower, maxSize = 8, 2000
	if !t.Has(Imaginary) && !t.Contains((*Term).IsPartOfComplex) {
		return t, Int(0), true
	}
	parts := make([]pair, len(t.Args))
	for i, arg := range t.Args {
		if parts[i].re, parts[i].im, ok = arg.RealAndImaginary(); !ok {
			return nil, nil, false
		}
	}
	z := pair{Int(1), Int(0)}
	switch {
	case t.Op == Imaginary:
		z = pair{Int(0), Int(1)}
	case t.Op == Neg:
		z = pair{Negated(parts[0].re), Negated(parts[0].im)}
	case t.Op == Add:
		z = parts[0]
		for _, w := range parts[1:] {
			z = pair{plus(z.re, w.re), plus(z.im, w.im)}
		}
	case t.Op == Mul:
		for _, w := range parts {
			z = z.times(w)
		}
	case t.Op == Div:
		z = parts[0].over(parts[1])
	case t.Op == Abs && !parts[0].im.Is(0):
		z.re = Apply(notation.Sqrt, parts[0].norm())
	case t.Calls(notation.Conj):
		z = parts[0].conjugate()
	case t.Calls(notation.Re):
		z.re = parts[0].re
	case t.Calls(notation.Im):
		z.re = parts[0].im
	case t.Op == Pow && !parts[0].im.Is(0):
		n, whole := t.Args[1].Int()
		if !whole || max(n, -n) > maxPower {
			return nil, nil, false
		}
		for range max(n, -n) {
			z = z.times(parts[0])
		}
		if n < 0 {
			z = pair{Int(1), Int(0)}.over(z)
		}
	default:
		args := make([]*Term, len(parts))
		for i, part := range parts {
			if args[i] = part.re; !part.im.Is(0) || t.Calls(notation.Arg) {
				return nil, nil, false
			}
		}
		z.re = t.WithArgs(args...)
	}
	return z.re, z.im, z.re.size+z.im.size <= maxSize
}

// A pair is the real and the imaginary part of an expression.
type pair struct{ re, im *Term }

func (z pair) conjugate() pair { return pair{z.re, Negated(z.im)} }

func (z pair) norm() *Term { return Sum(Power(z.re, Int(2)), Power(z.im, Int(2))) }

func (z pair) times(w pair) pair {
	return pair{plus(times(z.re, w.re), Negated(times(z.im, w.im))), plus(times(z.re, w.im), times(z.im, w.re))}
}

func (z pair) over(w pair) pair {
	below := w.re
	if !w.im.Is(0) {
		z, below = z.times(w.conjugate()), w.norm()
	}
	return pair{New(Div, z.re, below), times(z.im, New(Div, Int(1), below))}
}

func plus(a, b *Term) *Term {
	switch {
	case a.Is(0):
		return b
	case b.Is(0):
		return a
	}
	return Sum(a, b)
}

func times(a, b *Term) *Term {
	switch {
	case a.Is(0) || b.Is(1):
		return a
	case b.Is(0) || a.Is(1):
		return b
	}
	return Product(a, b)
}

// InRealParts returns a statement whose letters are real as one without i: an equation becomes
// one for each part. It returns nil if it cannot.
func (t *Term) InRealParts() *Term {
	split := true
	parted := t.Rewrite(func(part *Term) *Term {
		if !part.IsRelation() {
			return nil
		}
		a, b, okLeft := part.Args[0].RealAndImaginary()
		c, d, okRight := part.Args[1].RealAndImaginary()
		if split = split && okLeft && okRight; !split {
			return part
		}
		re, im := part.WithArgs(a, c), part.WithArgs(b, d)
		switch {
		case Same(b, d):
			return re
		case part.Op == Equal && Same(a, c):
			return im
		case part.Op == Equal:
			return All(re, im)
		}
		split = part.Op == NotEqual
		return Any(re, im)
	})
	if !split {
		return nil
	}
	return parted
}
