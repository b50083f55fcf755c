package calculus

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// In implicit differentiation y is a named function, so that it has a derivative. To be
// evaluated, it and its derivatives become letters.
var (
	function = term.ValueOf("y", 0)
	// Slope is y'.
	Slope = term.ValueOf("y", 1)
)

// AsFunction returns t with the letters y, y' and y″ as a function and its derivatives.
func AsFunction(t *term.Term) *term.Term {
	for primes, name := range primed {
		t = t.Replace(term.Letter(name), term.ValueOf("y", uint8(primes)))
	}
	return t
}

// AsLetters undoes [AsFunction].
func AsLetters(t *term.Term) *term.Term {
	for primes, name := range primed {
		t = t.Replace(term.ValueOf("y", uint8(primes)), term.Letter(name))
	}
	return t
}

var primed = [...]string{"y", "y'", "y''"}

// Gathered reads an equation as factor·y' = rest. The factor is nil if the equation is not linear in y'.
func Gathered(equation *term.Term) (factor, rest *term.Term) {
	gap := AsLetters(equation.Gap())
	if factor = term.Tidy(Derivative(gap, primed[1])); factor.Is(0) || factor.Mentions(primed[1:]...) || gap.Mentions(primed[2]) {
		return nil, nil
	}
	rest = term.Tidy(gap.Substitute(primed[1], zero))
	if isNegative(factor.Terms()[0]) {
		return AsFunction(Scaled(factor, term.Int(-1))), AsFunction(rest)
	}
	return AsFunction(factor), AsFunction(Scaled(rest, term.Int(-1)))
}

// WithSlope returns t in the letters x and y, with y' and y″ written out by a value of y'.
func WithSlope(t, slope *term.Term, x string) *term.Term {
	if second := term.ValueOf("y", 2); t.Contains(second.SameAs) {
		t = t.Replace(second, Derivative(slope, x))
	}
	return AsLetters(t.Replace(Slope, slope))
}

// PointsOn returns some points of the curve of an equation in x and y, at which a condition holds.
func (w Worker) PointsOn(equation *term.Term, x string) []term.Point {
	const most, steps = 8, 48
	gap := AsLetters(equation.Gap())
	var points []term.Point
	for i, v := range [...]float64{0.37, 1.29, -0.61, 2.71, 0.83, -1.7, 4.3, 0.11, 7.7, -4.1, 13.1, 29.3} {
		at := moved(generic(i), x, &v)
		var y float64
		probe := moved(at, function.Name, &y)
		value := func(at float64) float64 { y = at; return gap.Float(probe) }
		for k := -steps; k < steps && len(points) < most && w.Budget.Spend(gap.Size()); k++ {
			low, high := math.Sinh((float64(k)+0.31)/10), math.Sinh((float64(k)+1.31)/10)
			if root, ok := Bisect(value, low, high); ok && w.Where.Holds(moved(at, function.Name, &root)) {
				points = append(points, moved(at, function.Name, &root))
			}
		}
	}
	return points
}

// Bisect finds where a function changes sign between two points, unless that is at a pole.
func Bisect(f func(float64) float64, low, high float64) (root float64, ok bool) {
	a, b := f(low), f(high)
	if !expr.Finite(a*b) || a*b > 0 {
		return 0, false
	}
	for range 55 {
		if root = (low + high) / 2; f(root)*a > 0 {
			low = root
		} else {
			high = root
		}
	}
	return root, math.Abs(f(root)) < 1e-9*(math.Abs(a)+math.Abs(b))
}
