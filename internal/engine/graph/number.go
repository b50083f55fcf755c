package graph

import "math"

const (
	// noise is the share of its terms below which a sum has cancelled.
	noise = 1e-9
	// doubt is the share of its terms above which that is only a guess.
	doubt = 1e-6
	// roundoff is the error that one sum may add, in units of a slope's error.
	roundoff = 3e-4
	// Fractions stay between 1/wide and wide, so no product of two overflows.
	wide = 0x1p200
)

// A number is frac × 2^exp. A product of a thousand slopes does not fit a
// float64, and must not become a zero: only cancellation makes zeros.
//
// Several partial cancellations lose as many digits as one deep one. To see
// that, every slope and every sum is given a small arbitrary error, and drift is
// the relative error that has reached this number, in units of a slope's error.
type number struct {
	frac  float64
	exp   int32
	drift float32
}

var one = number{frac: 1}

func (a number) isZero() bool { return a.frac == 0 }

// inRange moves the scale of a very large or small fraction to the exponent.
func (a number) inRange() number {
	if size := math.Abs(a.frac); size > wide || size < 1/wide {
		frac, exp := math.Frexp(a.frac)
		a.frac, a.exp = frac, a.exp+int32(exp)
	}
	return a
}

func (a number) neg() number { return number{-a.frac, a.exp, a.drift} }

func (a number) times(b number) number {
	return number{a.frac * b.frac, a.exp + b.exp, a.drift + b.drift}.inRange()
}

func (a number) over(b number) number {
	return number{a.frac / b.frac, a.exp - b.exp, a.drift - b.drift}.inRange()
}

// plus returns a + b. It is not sure of a zero if the terms had few good digits.
func (a number) plus(b number) (_ number, sure bool) {
	switch {
	case a.isZero():
		return b, true
	case b.isZero():
		return a, true
	case a.exp < b.exp:
		a, b = b, a
	}
	if a.exp != b.exp {
		b.frac = math.Ldexp(b.frac, int(b.exp-a.exp))
	}
	sum := a.frac + b.frac
	jitter := roundoff * float64(int8(math.Float64bits(a.frac))) / 128
	drift := a.frac*(float64(a.drift)+jitter) + b.frac*float64(b.drift)
	if size := math.Abs(sum); size <= noise*math.Abs(a.frac) || size <= noise*math.Abs(drift) {
		return number{}, size <= doubt*math.Abs(a.frac)
	}
	return number{sum, a.exp, float32(drift / sum)}.inRange(), true
}

// rounded returns the sign, the exponent and the first 30 bits of a. Numbers
// that differ by noise nearly always round alike; when they don't, the search
// only does some work twice.
func (a number) rounded() uint64 {
	const kept, dropped = 30, 52 - 30
	magnitude := (math.Float64bits(math.Abs(a.frac)) + 1<<(dropped-1)) >> dropped
	return (magnitude+uint64(a.exp)<<kept)<<1 | math.Float64bits(a.frac)>>63
}
