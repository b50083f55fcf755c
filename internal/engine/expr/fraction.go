package expr

import "math"

// Fraction returns the simplest fraction within a tolerance of x, if its denominator is at most
// the limit. It tries the convergents of x's continued fraction, which are its best approximations.
func Fraction(x, limit, tolerance float64) (above, below float64, ok bool) {
	p, q, lastP, lastQ := 1.0, 0.0, 0.0, 1.0
	for rest := math.Abs(x); Finite(rest); rest = 1 / (rest - math.Floor(rest)) {
		p, q, lastP, lastQ = math.Floor(rest)*p+lastP, math.Floor(rest)*q+lastQ, p, q
		if q > limit {
			break
		}
		if math.Abs(math.Abs(x)-p/q) <= tolerance {
			return math.Copysign(p, x), q, true
		}
	}
	return x, 1, false
}
