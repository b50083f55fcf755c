package calculus

import (
	"math"
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// moved returns a point with another value for one letter.
func moved(at term.Point, letter string, value *float64) term.Point {
	return func(other string) float64 {
		if other == letter {
			return *value
		} else if at == nil {
			return math.NaN()
		}
		return at(other)
	}
}

// Ratio returns the fraction k for which f seems to be k·g as a function of x, or nil. It is never 0.
func Ratio(f, g *term.Term, x string) *term.Term {
	const enough = 3
	var k, value float64
	seen := 0
	for i, v := range [...]float64{0.37, 0.83, 1.29, 0.61, 2.71, 4.3, 7.7, 13.1, 29.3, 53.1, 131.7, 307.3, 0.11, 0.05, -0.43, -1.7, -3.1, -6.3, -11.9} {
		value = v
		at := moved(generic(i), x, &value)
		switch ratio := f.Float(at) / g.Float(at); {
		case !expr.Finite(ratio):
			continue
		case seen > 0 && math.Abs(ratio-k) > 1e-8*math.Abs(k):
			return nil
		case seen == 0:
			k = ratio
		}
		if seen++; seen == enough {
			break
		}
	}
	p, q, ok := expr.Fraction(math.Abs(k), 1e6, 1e-10*math.Abs(k))
	if seen < enough || !ok || p == 0 || p > 1e15 {
		return nil
	}
	return term.Rat(big.NewRat(int64(math.Copysign(p, k)), int64(q)))
}

// An Estimate is a value that was found numerically.
type Estimate struct{ Value, Error float64 }

// IsSharp reports whether an estimate has about seven sure digits, or as many zeros.
func (e Estimate) IsSharp() bool { return e.Error <= 1e-7*max(math.Abs(e.Value), 1e-3) }

var noEstimate = Estimate{math.NaN(), math.Inf(1)}

// Estimate returns the value of an expression at a point, with its definite integrals found by quadrature.
func (w Worker) Estimate(t *term.Term, at term.Point) Estimate {
	var integrals []*term.Term
	var estimates []Estimate
	t.Rewrite(func(part *term.Term) *term.Term {
		if !part.IsOperator() {
			return nil
		} else if part.Op != term.Integral || !part.Binds() {
			return part // whose own letter has no value here
		}
		integrals, estimates = append(integrals, part), append(estimates, w.quadrature(part, at))
		return part
	})
	// with returns the value of t when one of its integrals, or none, is off by its error.
	with := func(off int) float64 {
		plain := t
		for i, e := range estimates {
			if i == off {
				e.Value += e.Error
			}
			if !expr.Finite(e.Value) {
				return math.NaN()
			}
			plain = plain.Replace(integrals[i], term.Rat(new(big.Rat).SetFloat64(e.Value)))
		}
		return w.WorkOut(plain).Float(at)
	}
	total := Estimate{Value: with(-1)}
	for i := range estimates {
		total.Error += math.Abs(with(i) - total.Value)
	}
	if math.IsNaN(total.Value + total.Error) {
		return noEstimate
	}
	return total
}

// quadrature estimates a definite integral, piece by piece.
func (w Worker) quadrature(t *term.Term, at term.Point) Estimate {
	body := w.WorkOut(t.Body())
	if HasOperator(body) {
		return noEstimate
	}
	var total Estimate
	var x float64
	point := moved(at, t.Variable(), &x)
	f := func(v float64) float64 {
		if x = v; !w.Budget.Spend(1 + body.Size()/4) {
			return math.NaN()
		}
		return body.Float(point)
	}
	cuts := w.Cuts(t.WithBody(body))
	for i := range cuts[1:] {
		e := tanhSinh(f, cuts[i].Float(at), cuts[i+1].Float(at))
		total.Value, total.Error = total.Value+e.Value, total.Error+e.Error
	}
	return total
}

// tanhSinh integrates by the double exponential rule, which copes with infinite limits and with poles at the ends.
func tanhSinh(f func(float64) float64, a, b float64) Estimate {
	const reach, levels = 4, 7
	if a > b {
		e := tanhSinh(f, b, a)
		return Estimate{-e.Value, e.Error}
	}
	var sum, size, previous float64
	var outermost, tails [2]float64 // on each side, the furthest node that had a value, and what it added
	for level := range levels {
		h := math.Ldexp(1, -level)
		for k := -reach << level; k <= reach<<level; k++ {
			t := float64(k) * h
			x, weight := node(t, a, b)
			if level > 0 && k%2 == 0 || x == a || x == b {
				continue
			}
			y := weight * f(x)
			if !expr.Finite(y) {
				if math.Abs(t) < 1.5 {
					return noEstimate
				}
				continue
			}
			sum, size = sum+y, size+math.Abs(y)
			if side := min(max(k, 0), 1); math.Abs(t) > outermost[side] {
				outermost[side], tails[side] = math.Abs(t), math.Abs(y)
			}
		}
		change := math.Abs(sum*h - previous)
		if previous = sum * h; level > 2 && change <= 1e-11*size*h || level == levels-1 {
			return Estimate{previous, change + (tails[0]+tails[1])/32 + 1e-14*size*h}
		}
	}
	return noEstimate
}

// node returns the point of an interval that stands for t, and how fast it moves with t.
func node(t, a, b float64) (x, weight float64) {
	s, speed := math.Pi/2*math.Sinh(t), math.Pi/2*math.Cosh(t)
	switch e := math.Exp(s); {
	case math.IsInf(a, 0) && math.IsInf(b, 0):
		return math.Sinh(s), speed * math.Cosh(s)
	case math.IsInf(b, 0):
		return a + e, speed * e
	case math.IsInf(a, 0):
		return b - e, speed * e
	case t < 0:
		x = a + (b-a)/(1+1/(e*e))
	default:
		x = b - (b-a)/(1+e*e)
	}
	return x, (b - a) / 2 * speed / (math.Cosh(s) * math.Cosh(s))
}
