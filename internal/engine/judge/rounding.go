package judge

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/spec"
)

// HoldsAt reports whether a claim is true at a point: exactly, or as nearly as its
// rounded numbers allow.
func (m *Model) HoldsAt(c *Claim, x []float64, tape *expr.Tape) bool {
	r := tape.Residual(c.Expr, x)
	return r.Zero() || r.Defined() && m.rounding(c, tape, r).explains()
}

// Holds reports whether a claim is true at the solution point, whatever the letters stand for.
func (m *Model) Holds(c *Claim, tape *expr.Tape) bool {
	return m.HoldsAt(c, m.Point, tape) && (m.LettersMoved == nil || m.HoldsAt(c, m.LettersMoved, tape))
}

// drownsNames reports whether a claim's error is as large as the share of its quantities. Numbers
// that nearly cancel, as those of a mass defect do, may excuse that much even in the wrong units.
func (m *Model) drownsNames(c *Claim, tape *expr.Tape) bool {
	miss, share := math.Abs(tape.Residual(c.Expr, m.Point).Value), 0.0
	for i := range c.Expr {
		if c.Expr[i].Op == expr.Var {
			share += math.Abs(tape.Slope(i) * tape.Value(i))
		}
	}
	return share > 0 && miss > share/2
}

// A rounding weighs an equation's error against the numbers in it that may be rounded.
type rounding struct {
	miss     float64 // the error
	reach    float64 // how much of it the numbers could make up between them
	total    float64 // their share in the equation
	least    float64 // the smallest share of one
	coarsest float64 // the largest relative rounding of one
}

func (r rounding) explains() bool { return r.miss <= r.reach*(1+expr.Same) }

// slack estimates the relative error of the numbers. Their last digits alone would
// overstate it, since 1.5 may well be exact; the error alone would understate it,
// since two may cancel.
func (r rounding) slack() float64 {
	const most = 0.08
	if r.total == 0 {
		return 0
	}
	return min(2*max(2*r.miss/r.total, min(r.coarsest, 20*r.miss/r.least)), most)
}

// hiddenSlack returns the slack of an equation that holds exactly. It has some if two
// long decimals are in it, since their roundings may have cancelled.
func (m *Model) hiddenSlack(e expr.Expr) float64 {
	long, slack := 0, 0.0
	for i := range e {
		if digits, decimal := e[i].Written(); decimal && digits >= 3 && !m.InStatement(e[i].Value) {
			_, above := expr.Rounding(e[i].Value, digits)
			long, slack = long+1, max(slack, 2*above/e[i].Value)
		}
	}
	if long < 2 {
		return 0
	}
	return slack
}

// rounding looks at the numbers of a claim that the tape has just evaluated.
func (m *Model) rounding(c *Claim, tape *expr.Tape, residual expr.Residual) rounding {
	r := rounding{miss: math.Abs(residual.Value), least: math.Inf(1)}
	left, right := c.Expr.Operands()
	isValue, nameless := [2]bool{isResult(left), isResult(right)}, !c.Expr.Has(expr.Var)
	asked, _ := m.precisionOf(c)
	var reach [2]float64
	for i := range c.Expr {
		in, slope := &c.Expr[i], tape.Slope(i)
		if in.Op != expr.Num || in.Value == 0 || isScaffolding(c.Expr, i) {
			continue
		}
		if c.Expr[i+1].Op == expr.Pow { // the tape takes a written exponent for exact
			slope = tape.Slope(i+1) * tape.Value(i+1) * math.Log(tape.Value(i-1))
		}
		// An error of a radian or more is no rounding, but degrees misread.
		if slope == 0 || math.IsNaN(slope) || c.Expr[i+1].Trigonometric() && in.Value > 2*math.Pi {
			continue
		}
		side := min(i/len(left), 1)
		below, above := m.leeway(in, use{
			result: isValue[side], approximate: c.Approximate || c.Expr[i+1].Op == expr.Measure,
			nameless: nameless, strict: c.Strict, asked: asked,
		})
		if above == 0 {
			continue
		}
		if slope*residual.Value > 0 {
			reach[side] += math.Abs(slope) * below
		} else {
			reach[side] += math.Abs(slope) * above
		}
		share := math.Abs(slope) * in.Value
		r.total, r.least, r.coarsest = r.total+share, min(r.least, share), max(r.coarsest, above/in.Value)
		if digits, _ := in.Written(); digits > 3 {
			r.coarsest = min(r.coarsest, max(r.miss/share, 1e-3))
		}
	}
	// Of two plain values one may be the other rounded, but 24 and 25 are not both 24.5.
	if r.reach = reach[0] + reach[1]; nameless && isValue[0] && isValue[1] {
		r.reach = max(reach[0], reach[1])
	}
	return r
}

// isResult reports whether a side is a value with no function still to apply to its numbers.
func isResult(side expr.Expr) bool { return !side.Has(expr.Call) && side.IsValue() }

// isScaffolding reports whether the number at i is the 10 of a power of ten, or part of
// a whole or fractional exponent. Nobody rounds those.
func isScaffolding(e expr.Expr, i int) bool {
	if _, decimal := e[i].Written(); decimal {
		return false
	}
	for j := i + 1; j < min(i+5, len(e)); j++ {
		if e[j].Op != expr.Pow {
			continue
		}
		base, exponent := e.At(j).Operands()
		if i >= j-len(exponent) && !exponent.Has(expr.Var) && !exponent.Has(expr.Mul) || i == j-len(exponent)-1 && len(base) == 1 && e[i].Value == 10 {
			return true
		}
	}
	return false
}

// A use is how a number is used in a claim.
type use struct {
	result      bool // its side has nothing left to work out
	approximate bool // it follows ≈, or has a unit
	nameless    bool // the claim is arithmetic alone
	strict      bool
	asked       spec.Precision // of the answer that it is
}

// leeway returns how far below and above a written number the true one may lie.
// Only a result may be a rounding when it is also a number of the statement.
func (m *Model) leeway(in *expr.Instr, u use) (below, above float64) {
	digits, decimal := in.Written()
	tolerant := m.Measured || u.approximate && !decimal || u.asked.IsAsked()
	switch {
	case digits == 0, !tolerant && !decimal:
		return 0, 0
	case u.result:
	case m.isExact(in.Value, digits, decimal), u.nameless && !decimal && !m.mayStandForAnother(in.Value, digits):
		return 0, 0
	}
	if digits >= 2 || u.strict && u.result {
		below, above = expr.Rounding(in.Value, digits)
	}
	floor := 0.0
	switch {
	case u.asked.IsAsked():
		floor = halfStep(u.asked, in.Value)
	case u.strict:
	case tolerant:
		floor = m.File.Tolerance * in.Value / (1 - min(m.File.Tolerance, 0.5))
	case !u.result && digits >= 4:
		// A coefficient is often worked out from other rounded numbers.
		floor = max(3*above, 5e-5*in.Value)
	}
	return max(below, floor), max(above, floor)
}

// isExact reports whether a number in the working is no rounding: it is from the statement, or a count.
func (m *Model) isExact(value float64, digits int, decimal bool) bool {
	if decimal && m.Measured && !m.exact.Has(value, expr.Exact) {
		return false // 2.0 is a measurement, where no formula has a 2
	}
	return m.InStatement(value) && !m.mayStandForAnother(value, digits) || digits == 1 && m.isCount(value)
}

// isCount reports whether a whole number is exactly some unknown, and near no other.
func (m *Model) isCount(value float64) bool {
	near := m.unknown.Near(value, 2*m.File.Tolerance)
	return value == math.Trunc(value) && len(near) == 1 && expr.Near(near[0], value, expr.Exact)
}

// mayStandForAnother reports whether a number of the statement is also some other quantity, rounded.
// To stand for another given, as 44 for 44.1, it must be both rightly rounded and within the tolerance.
func (m *Model) mayStandForAnother(value float64, digits int) bool {
	rounding := 0.0
	if _, above := expr.Rounding(value, digits); digits >= 2 {
		rounding = above / value
	}
	isAnother := func(given float64) bool { return !expr.Near(given, value, expr.Exact) }
	return slices.ContainsFunc(m.given.Near(value, min(rounding, m.File.Tolerance)), isAnother) ||
		m.unknown.Has(value, max(rounding, m.File.Tolerance)) && !m.unknown.Has(value, expr.Exact)
}
