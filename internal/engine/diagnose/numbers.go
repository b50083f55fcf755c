package diagnose

import (
	"math"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

const degree = math.Pi / 180

// everyday are the units that are neither in SI nor a power of ten away from it.
var everyday = sync.OnceValue(func() []unit.Unit { return unitsOf("°C", "min", "h", "km/h", "eV", "cal", "kWh", "atm", "u") })

func unitsOf(texts ...string) []unit.Unit {
	var units []unit.Unit
	for _, text := range texts {
		if u, err := unit.Parse(text); err == nil {
			units = append(units, u)
		}
	}
	return units
}

// units offers to read a measure in another unit of its kind.
func (s *search) units(i int) {
	n, written := &s.nodes[i], s.e[i].Unit()
	if written.Angle {
		s.rescale(&wrongAngleUnit, i, degree)
		return
	}
	if tens := math.Round(math.Abs(math.Log10(n.wanted[0].value / n.value))); tens != 0 && tens <= 12 {
		s.rescale(&wrongUnit, i, math.Pow10(int(tens)))
	}
	for _, u := range everyday() {
		if u.Dimension != written.Dimension {
			continue
		}
		s.rescale(&wrongUnit, i, u.Scale)
		for _, offset := range [2]float64{u.Offset, -u.Offset} {
			if offset != 0 && n.wants(n.value+offset) {
				s.offer(&wrongUnit, i, expr.Binary(expr.Add, s.e.At(i), expr.Number(offset)), 0)
			}
		}
	}
}

// rescale offers to multiply or to divide part i by k.
func (s *search) rescale(kind *slip, i int, k float64) {
	for _, factor := range [2]float64{k, 1 / k} {
		if k != 1 && s.nodes[i].wants(s.nodes[i].value*factor) {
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
	isValue := len(s.known.values.near(written)) > 0
	for _, wanted := range n.wanted {
		for _, p := range s.known.values.near(wanted) {
			if value := expr.Number(math.Copysign(p.value, wanted.value)); isValue {
				s.offer(&wrongValue, i, value, 0)
			} else if s.analysis.notes.Has(p.Root().Slot) && !isPlain(in.Value) {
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
	if s.model.Dims == nil {
		return
	}
	n := &s.nodes[i]
	for _, u := range everyday() {
		for _, p := range s.known.quantities.near(target{written.value * u.Scale, (written.leeway + s.slack*written.value) * u.Scale}) {
			if u.Scale != 1 && s.model.Dims[p.Root().Slot].Dimension == u.Dimension && n.wants(math.Abs(p.value)) {
				s.offer(&unconverted, i, expr.Number(math.Abs(p.value)), 0)
			}
		}
	}
	for _, p := range s.known.values.near(written) {
		slot := p.Root().Slot
		if p.value != s.model.Point[slot] && !s.model.Quantities[slot].Angle {
			s.rescale(&unconverted, i, 1000) // millilitres beside moles per litre, say
		}
		for _, value := range s.model.Values(slot, s.model.Point[slot]) {
			if value = math.Abs(value); !written.has(value) && n.wants(value) && !s.model.Quantities[slot].Angle {
				merit := 0
				if value == math.Abs(s.model.Point[slot]) {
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
	for _, slot := range s.known.angles {
		angle := s.model.Point[slot]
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

// roundings offers the value that a number is a coarse rounding of: that of a quantity or
// its half, of a ratio or of π, or whatever is wanted if the number is the step's result.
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
		return in.Value-below <= x && x < in.Value+above && x != in.Value && (s.model.Measured || !expr.Near(x, math.Round(x), 1e-9))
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
	for _, p := range s.known.values.near(wanted.over(0.5)) {
		if half := math.Abs(p.value) / 2; roundsFrom(half) && !isPlain(in.Value) {
			s.offer(&roundedTooFar, i, expr.Binary(expr.Div, expr.Number(2*half), expr.Number(2)), -ifUndoes)
		}
	}
	for _, parts := range [2]partsBySize{s.known.values, s.known.ratios} {
		for _, p := range parts.near(wanted) {
			if value := math.Abs(p.value); roundsFrom(value) {
				s.offer(&roundedTooFar, i, expr.Number(value), -ifUndoes)
			}
		}
	}
}
