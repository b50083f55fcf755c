package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var complexRules = []*Rule{
	{
		ID: "conjugate-product", from: "(1 + 8i)/((2 - 3i)(2 + 3i))", to: "(1 + 8i)/(4 - 9)",
		reach: solved, garble: withParts(term.Mul, func(product, re, im *term.Term) []*term.Term {
			if !slices.ContainsFunc(product.Args[1:], func(other *term.Term) bool { return other.Complex(nil) == complex(re.Float(nil), -im.Float(nil)) }) {
				return nil
			}
			return []*term.Term{term.Product(append(slices.Clone(product.Args[2:]), term.Difference(square(re), square(im)))...)}
		}),
	},
	{
		ID: "square-of-i", from: "12 - 7i - 10i^2", to: "2 - 7i",
		reach: solved, garble: squareOfIAsOne,
	},
	{
		ID: "power-of-i", from: "(-2i)^3 - i", to: "-8i - i",
		reach: solved, garble: func(part *term.Term, _ *falseLine) []*term.Term {
			if part.Op != term.Pow || !part.Args[0].HasImaginary() || part.Args[0].Op == term.Add {
				return nil
			}
			i := term.New(term.Imaginary)
			return []*term.Term{term.Negated(part), term.Product(i, part), term.Negated(term.Product(i, part))}
		},
	},
	{
		ID: "complex-modulus", from: "|5 + 12i|", to: "17",
		reach: solved, garble: withParts(term.Abs, func(_, re, im *term.Term) []*term.Term {
			root := func(t *term.Term) *term.Term { return term.Apply(notation.Sqrt, t) }
			norm := term.Sum(square(re), square(im))
			return []*term.Term{term.Sum(term.New(term.Abs, re), term.New(term.Abs, im)), term.Sum(re, im), norm, root(term.Difference(square(re), square(im)))}
		}),
	},
	{
		ID: "complex-conjugate", from: "conj(2 + 3i)", to: "-2 - 3i",
		reach: solved, garble: ofFunction(notation.Conj, func(z *term.Term) []*term.Term {
			return []*term.Term{term.Negated(z), term.Negated(term.Apply(notation.Conj, z)), z}
		}),
	},
	{
		ID: "imaginary-part", from: "Im(2 + 3i)", to: "3i",
		reach: solved, garble: ofFunction(notation.Im, func(z *term.Term) []*term.Term {
			return []*term.Term{term.Product(term.Apply(notation.Im, z), term.New(term.Imaginary))}
		}),
	},
	{
		ID: "argument-quadrant", from: "arg(-1 + i)", to: "-pi/4",
		reach: solved, garble: ofFunction(notation.Arg, func(z *term.Term) []*term.Term {
			arctan := term.Apply(notation.Atan, term.New(term.Div, term.Apply(notation.Im, z), term.Apply(notation.Re, z)))
			return []*term.Term{arctan, term.Negated(arctan)}
		}),
	},
	{
		ID: "de-moivre", from: "(2(cos(pi/7) + i sin(pi/7)))^3", to: "2(cos(3pi/7) + i sin(3pi/7))",
		reach: solved, garble: func(part *term.Term, _ *falseLine) []*term.Term {
			if part.Op != term.Pow || part.Args[0].Op != term.Mul || !part.HasImaginary() {
				return nil
			}
			z, n := part.Sides()
			size := term.New(term.Abs, z)
			turn := term.New(term.Div, z, size)
			return []*term.Term{term.Product(size, term.Power(turn, n)), term.Product(n, size, term.Power(turn, n)), term.Product(term.Power(size, n), turn)}
		},
	},
	{
		ID: "divided-parts", from: "(6 + 8i)/(2 + 4i)", to: "3 + 2i",
		reach: solved, garble: withParts(term.Div, func(quotient, re, im *term.Term) []*term.Term {
			c, d, ok := quotient.Args[1].RealAndImaginary()
			if !ok || d.Is(0) {
				return nil
			}
			a, b := term.New(term.Div, re, c), term.New(term.Div, im, d)
			return []*term.Term{term.Rectangular(a, b), term.Sum(a, b)}
		}),
	},
}

func square(t *term.Term) *term.Term { return term.Power(t, term.Int(2)) }

// withParts returns a garbler of the terms of one kind whose first argument is a + bi.
func withParts(op term.Op, garble func(part, re, im *term.Term) []*term.Term) garbler {
	return func(part *term.Term, _ *falseLine) []*term.Term {
		if part.Op != op || part.Args[0].Op != term.Add || !part.Args[0].HasImaginary() {
			return nil
		}
		if re, im, ok := part.Args[0].RealAndImaginary(); ok {
			return garble(part, re, im)
		}
		return nil
	}
}

// ofFunction returns a garbler of the calls of one function.
func ofFunction(f notation.Func, garble func(argument *term.Term) []*term.Term) garbler {
	return func(part *term.Term, _ *falseLine) []*term.Term {
		if !part.Calls(f) {
			return nil
		}
		return garble(part.Args[0])
	}
}

// squareOfIAsOne takes i² for 1, where it is written or where two numbers are multiplied.
func squareOfIAsOne(part *term.Term, _ *falseLine) []*term.Term {
	if !part.HasImaginary() || part.Op != term.Mul && (part.Op != term.Pow || !part.Args[1].Is(2)) {
		return nil
	}
	first, second := part.Args[0], part.Args[0]
	if part.Op == term.Mul {
		second = term.Product(part.Args[1:]...)
	}
	_, b, okFirst := first.RealAndImaginary()
	_, d, okSecond := second.RealAndImaginary()
	if !okFirst || !okSecond || b.Is(0) || d.Is(0) {
		return nil
	}
	return []*term.Term{term.Sum(part, term.Product(term.Int(2), b, d))}
}
