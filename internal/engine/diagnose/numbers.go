package diagnose

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

const degree = math.Pi / 180

// conversions are the ratios between units that are not powers of ten.
var conversions = [...]float64{60, 3600, 3.6}

// units offers to read a measure in another unit of its kind.
func (s *search) units(i int) {
	n, u := &s.nodes[i], s.e[i].Unit()
	switch {
	case u.Angle:
		s.rescale(&wrongAngleUnit, i, degree)
		return
	case u.Dimension == celsius.Dimension:
		for _, offset := range [2]float64{celsius.Offset, -celsius.Offset} {
			if n.wants(n.value + offset) {
				s.offer(&wrongUnit, i, expr.Binary(expr.Add, s.e.At(i), expr.Number(offset)), 0)
			}
		}
	}
	if tens := math.Round(math.Log10(n.wanted[0].value / n.value)); tens != 0 && math.Abs(tens) <= 12 {
		s.rescale(&wrongUnit, i, math.Pow10(int(math.Abs(tens))))
	}
	for _, k := range conversions {
		if u.Dimension[seconds] != 0 && u.Dimension[kilograms] == 0 {
			s.rescale(&wrongUnit, i, k)
		}
	}
}

// The places of two base units in a dimension.
const kilograms, seconds = 1, 2

var celsius, _ = unit.Parse("°C") // a spelling from the unit table

// rescale offers to multiply or to divide part i by k.
func (s *search) rescale(kind *slip, i int, k float64) {
	for _, factor := range [2]float64{k, 1 / k} {
		if s.nodes[i].wants(s.nodes[i].value * factor) {
			s.offer(kind, i, expr.Binary(expr.Mul, s.e.At(i), expr.Number(factor)), 0)
		}
	}
}

// numbers offers what a written number should have been.
func (s *search) numbers(i int) {
	n, in := &s.nodes[i], &s.e[i]
	if digits, _ := in.Written(); digits == 0 || in.Value == 0 || s.isExponent(i) {
		return
	}
	s.roundings(i)
	written := asWritten(in)
	if s.e[i+1].Op != expr.Measure {
		s.angles(i, written)
		s.conversions(i, written)
	}
	// A quantity's value belongs there, and the number is that of another, or is miscopied.
	isValue := len(s.values.near(written)) > 0
	for _, wanted := range n.wanted {
		for _, p := range s.values.near(wanted) {
			if value := expr.Number(math.Copysign(p.value, wanted.value)); isValue {
				s.offer(&wrongValue, i, value, 0)
			} else if s.notes.Has(p.Root().Slot) && !isPlain(in.Value) {
				s.offer(&wrongNumber, i, value, 0)
			}
		}
	}
	// A coefficient is wrong, as the 3 of b^2 - 3ac is.
	if k := math.Round(n.wanted[0].value); k > 0 && k <= 12 && isPlain(in.Value) && n.wants(k) && !s.isTerm(i) && !isValue {
		s.offer(&wrongFactor, i, expr.Number(k), -1)
	}
}

// asWritten returns the values that a number may be written for.
func asWritten(number *expr.Instr) target {
	t := exactly(number.Value)
	if digits, _ := number.Written(); digits > 1 && number.Value != math.Trunc(number.Value) {
		_, t.leeway = expr.Rounding(number.Value, digits)
	}
	return t
}

// conversions offers a quantity's value in another of its units, for a number that is its value in one.
func (s *search) conversions(i int, written target) {
	if s.Dims == nil {
		return
	}
	n := &s.nodes[i]
	for _, p := range s.values.near(written) {
		slot := p.Root().Slot
		for _, value := range s.Values(slot, s.Point[slot]) {
			if value = math.Abs(value); !written.has(value) && n.wants(value) && !s.Quantities[slot].Angle {
				merit := 0
				if value == math.Abs(s.Point[slot]) {
					merit = ifUndoes // SI is what students are taught to convert to
				}
				s.offer(&unconverted, i, expr.Number(value), merit)
			}
		}
	}
}

// angles offers repairs for a number that is an angle, or the sine, cosine or tangent of one.
func (s *search) angles(i int, written target) {
	n := &s.nodes[i]
	if s.e[i+1].Trigonometric() {
		s.rescale(&wrongAngleUnit, i, degree)
	}
	for _, slot := range s.stock.angles {
		angle := s.Point[slot]
		if written.has(angle/degree) && n.wants(angle) {
			s.offer(&wrongAngleUnit, i, expr.Number(angle), 0)
		}
		for _, f := range ratios {
			right, inRadians := apply(f, angle), apply(f, angle/degree)
			if !n.wants(right) && !n.wants(-right) {
				continue
			}
			mended := expr.Apply(f, expr.Variable(slot))
			if !n.wants(right) {
				mended = expr.Negate(mended)
			}
			if written.has(math.Abs(inRadians)) {
				s.offer(&radianMode, i, mended, 0)
			}
			for _, other := range ratios {
				if other != f && written.has(math.Abs(apply(other, angle))) {
					s.offer(&wrongFunction, i, mended, 0)
				}
			}
		}
	}
}

// roundings offers the value that a number is a coarse rounding of: that of a quantity,
// of a ratio or of π, or whatever is wanted if the number is the step's result.
func (s *search) roundings(i int) {
	in, wanted := &s.e[i], s.nodes[i].wanted[0]
	digits, decimal := in.Written()
	if !decimal && math.Mod(in.Value, 10) == 0 && digits == 2 && math.Mod(in.Value, math.Pow10(int(math.Log10(in.Value)+expr.Exact))) == 0 {
		digits = 1
	}
	below, above := expr.Rounding(in.Value, digits)
	// The rest of the digits may have been cut off, though from one digit that leaves too little to go by.
	above = max(above*1.1, min(2*above, in.Value/8))
	roundsFrom := func(x float64) bool {
		return in.Value-below <= x && x < in.Value+above && x != in.Value && (s.Measured || !expr.Near(x, math.Round(x), 1e-9))
	}
	side, right := s.e.Operands()
	if i >= len(side) {
		side = right
	}
	if isNumeral(side) || decimal && side.IsValue() {
		if roundsFrom(wanted.value) {
			s.offer(&roundedTooFar, i, expr.Number(wanted.value), 0)
		}
		return
	}
	if roundsFrom(math.Pi) && wanted.has(math.Pi) {
		s.offer(&roundedTooFar, i, expr.Pi(), 0)
	}
	for _, parts := range [2]shelf{s.values, s.ratios} {
		for _, p := range parts.near(wanted) {
			if value := math.Abs(p.value); roundsFrom(value) {
				s.offer(&roundedTooFar, i, expr.Number(value), -ifUndoes)
			}
		}
	}
}
