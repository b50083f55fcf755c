package judge

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/naming"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A Model is a variant with what judging needs to know about it. It never changes.
type Model struct {
	*problem.Variant
	// Slopes are the gradients of the rows at the solution point.
	Slopes []linear.Vector
	// RandomPoints are points at which every quantity has moved on its own, so that no formula
	// holds. Each is nearer the solution point than the last, for steps with narrow domains.
	RandomPoints [][]float64

	exact     Numbers // the givens and the numbers in the formulas
	given     Numbers // the givens alone
	unknown   Numbers // the values of the other quantities
	orders    []order
	turning   []*unit.Unit
	extents   map[int32]*unit.Unit // see extentUnits
	spellings *notation.Vocabulary // that a notebook starts with
	whole     []wholeNumber
	interval  []*problem.Symbol // its two ends, if one is sought
	light     *unit.Unit        // its speed, if the problem has that
	molal     *unit.Unit        // that an m after a number is, if it is no metre
	naming    func() *naming.Table

	converts bool // some quantity has a unit other than SI
	precise  bool // some quantity is asked for to so many digits
	thermal  bool // some quantity is a temperature with two scales
}

// NewModel prepares a variant for judging.
func NewModel(v *problem.Variant) *Model {
	m := &Model{Variant: v, Slopes: Slopes(v, v.Point), orders: ordersOf(v.Groups), spellings: vocabularyOf(v)}
	m.turning, m.whole, m.interval = m.turningUnits(), m.wholeNumbers(), m.limits()
	m.extents, m.light, m.molal = m.extentUnits(), m.lightSpeed(), m.molality()
	m.naming = sync.OnceValue(func() *naming.Table { return naming.New(v) })
	m.spellings = m.withUsualNames(m.spellings)
	random := rand.New(rand.NewPCG(1, 2))
	for _, spread := range []float64{0.3, 0.3, 0.05, 0.05, 0.002, 0.002} {
		x := slices.Clone(v.Point)
		for slot := range x {
			x[slot] += v.Size[slot] * spread * math.Copysign(0.3+0.7*random.Float64(), random.NormFloat64())
		}
		m.RandomPoints = append(m.RandomPoints, x)
	}
	var given, unknown []float64
	for slot, q := range v.Quantities {
		m.converts = m.converts || len(m.Values(int32(slot), 1)) > 1
		m.precise = m.precise || q.Precision.IsAsked()
		m.thermal = m.thermal || q.OtherScale != nil
		if q.Role == problem.Given {
			given = append(given, m.Values(int32(slot), v.Point[slot])...)
		} else {
			unknown = append(unknown, m.Values(int32(slot), v.Point[slot])...)
		}
	}
	exact := slices.Clone(given)
	for _, row := range v.Rows {
		exact = row.AppendNumbers(exact)
	}
	for _, stated := range v.Stated {
		exact = stated.AppendNumbers(exact)
	}
	m.exact, m.given, m.unknown = NewNumbers(exact), NewNumbers(given), NewNumbers(unknown)
	return m
}

// RandomPoint returns a point at which no formula holds, yet near enough to be in most domains.
func (m *Model) RandomPoint() []float64 { return m.RandomPoints[2] }

// Slopes returns the gradient of every row at a point.
func Slopes(v *problem.Variant, x []float64) []linear.Vector {
	var tape expr.Tape
	slopes := make([]linear.Vector, len(v.Rows))
	for i, row := range v.Rows {
		tape.Residual(row.Expr, x)
		slopes[i] = linear.FromGradient(nil, tape.Gradient(nil, row.Expr), 0)
	}
	return slopes
}

// Values returns the numbers that a value of a quantity is written as: in SI and in its own units.
func (m *Model) Values(slot int32, value float64) []float64 {
	values := []float64{value}
	for _, f := range Frames() {
		if u := f.unitOf(&m.Quantities[slot]); u != nil {
			values = append(values, (value-u.Offset)/u.Scale)
		}
	}
	if u := m.extents[slot]; u != nil {
		values = append(values, value/u.Scale)
	}
	return values
}

// InStatement reports whether a number is a given or is written in the author's equations.
// Algebra on any equation brings in 1 and 2, so they count too.
func (m *Model) InStatement(number float64) bool {
	return Numbers{1, 2}.Has(number, expr.Exact) || m.exact.Has(number, expr.Exact)
}

// Numbers is a set of magnitudes.
type Numbers []float64

// NewNumbers turns values into the set of their magnitudes.
func NewNumbers(values []float64) Numbers {
	for i, value := range values {
		values[i] = math.Abs(value)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// Near returns the magnitudes that are within a relative error of that of x.
func (ns Numbers) Near(x, tolerance float64) Numbers {
	from, _ := slices.BinarySearch(ns, math.Abs(x)*(1-tolerance))
	to, _ := slices.BinarySearch(ns, math.Abs(x)*(1+tolerance))
	return ns[from:to]
}

// Has reports whether the set has the magnitude of x, to a relative error.
func (ns Numbers) Has(x, tolerance float64) bool {
	x = math.Abs(x)
	i, _ := slices.BinarySearch(ns, x*(1-tolerance))
	return i < len(ns) && ns[i] <= x*(1+tolerance)
}
