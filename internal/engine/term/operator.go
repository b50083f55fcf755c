package term

import (
	"iter"
	"slices"
)

// DerivativeOf returns d/dx f.
func DerivativeOf(f *Term, x string) *Term { return New(Derivative, f, Letter(x)) }

// IntegralOf returns ∫ f dx, with no bounds or with two.
func IntegralOf(f *Term, x string, bounds ...*Term) *Term {
	return New(Integral, append([]*Term{f, Letter(x)}, bounds...)...)
}

// EvaluatedAt returns f at one value of x, or the change in f from one value to another.
func EvaluatedAt(f *Term, x string, bounds ...*Term) *Term {
	return New(Evaluated, append([]*Term{f, Letter(x)}, bounds...)...)
}

// LimitOf returns the limit of f as x tends to a, from one [Term.Side] or from both.
func LimitOf(f *Term, x string, a *Term, side int8) *Term {
	return seal(&Term{Op: Limit, Side: side, Args: []*Term{f, Letter(x), a}})
}

// SeriesOf returns the sum of f over the whole k from one bound to another.
func SeriesOf(f *Term, k string, from, to *Term) *Term { return New(Series, f, Letter(k), from, to) }

// ValueOf returns the value of a named function, or of its derivative if it has primes.
func ValueOf(name string, primes uint8, args ...*Term) *Term {
	return seal(&Term{Op: Applied, Name: name, Primes: primes, Args: args})
}

// IsOperator reports whether t is a derivative, an integral, an [Evaluated], a limit, a sum Σ or a [Taylor].
func (t *Term) IsOperator() bool { return Derivative <= t.Op && t.Op <= Taylor }

// IsOfCalculus reports whether t is a derivative, an integral or an [Evaluated].
func (t *Term) IsOfCalculus() bool { return Derivative <= t.Op && t.Op <= Evaluated }

// IsLimiting reports whether t is one of the other operators: a limit, a sum Σ or a [Taylor].
func (t *Term) IsLimiting() bool { return Limit <= t.Op && t.Op <= Taylor }

// Body returns what an operator acts on.
func (t *Term) Body() *Term { return t.Args[0] }

// Variable returns the letter that an operator acts in.
func (t *Term) Variable() string { return t.Args[1].Name }

// Bounds returns the limits of an operator, or the point that a limit tends to.
func (t *Term) Bounds() []*Term { return slices.Clip(t.Args[2:]) }

// WithBody returns the same operator, acting on another body.
func (t *Term) WithBody(body *Term) *Term {
	return t.WithArgs(append([]*Term{body}, t.Args[1:]...)...)
}

// Pieces yields each value of a [Piecewise] with its condition. The first that holds counts,
// and "otherwise" is [True].
func (t *Term) Pieces() iter.Seq2[*Term, *Term] {
	return func(yield func(value, condition *Term) bool) {
		for piece := range slices.Chunk(t.Args, 2) {
			if !yield(piece[0], piece[1]) {
				return
			}
		}
	}
}

// MatrixOf returns the matrix whose entries go by rows, with a bar after so many columns, or none after 0.
func MatrixOf(columns, bar int, entries ...*Term) *Term {
	return seal(&Term{Op: Matrix, Columns: columns, Bar: bar, Args: entries})
}
