package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A Frame is the units that a step's bare numbers are in. The zero Frame is SI.
type Frame struct {
	declared bool       // quantities are in their declared units
	given    bool       // but givens are in the units they were given in
	degrees  bool       // angles are in degrees
	radians  bool       // angles are in radians, whatever their own unit
	thermal  bool       // temperatures alone are on the other scale: °C for K, and K for °C
	lengths  bool       // areas and volumes that are not given are in the powers of the given lengths' unit
	answer   *unit.Unit // quantities of its dimension are in this unit
}

// Frames returns the frames other than SI that any step may be in.
func Frames() [3]Frame {
	return [3]Frame{{declared: true}, {declared: true, given: true}, {declared: true, degrees: true}}
}

func (f Frame) unitOf(q *problem.Quantity) *unit.Unit {
	var u *unit.Unit
	switch {
	case f.thermal:
		u = q.OtherScale
	case f.degrees && q.Angle:
		u = unit.Degree()
	case f.radians && q.Angle:
	case f.given:
		u = q.GivenIn
	case f.declared:
		u = q.Unit
	}
	if u == nil || u.Scale == 1 && u.Offset == 0 {
		return nil
	}
	return u
}

// InFrame returns e with its quantities expressed in the units of a frame, or nil if
// that changes nothing. The argument of a sine stays in radians.
func (m *Model) InFrame(e expr.Expr, f Frame) expr.Expr {
	changed, alone := false, f.answer != nil && len(e.Slots()) == 1
	unitOf := func(slot int32) *unit.Unit {
		if f.answer != nil && m.measures(f.answer, slot) && (alone || m.Quantities[slot].Role == problem.Unknown) {
			return f.answer
		}
		if f.lengths && m.extents[slot] != nil {
			return m.extents[slot]
		}
		return f.unitOf(&m.Quantities[slot])
	}
	inDegrees := f.degrees || slices.ContainsFunc(e, func(in expr.Instr) bool {
		return in.Op == expr.Var && m.Quantities[in.Slot].Angle && unitOf(in.Slot) != nil
	})
	mayChange := func(in expr.Instr) bool {
		return in.Op == expr.Var && unitOf(in.Slot) != nil || in.Op == expr.Measure || in.InverseTrigonometric()
	}
	if !slices.ContainsFunc(e, mayChange) {
		return nil
	}
	framed := e.Rewrite(func(i int) expr.Expr {
		var u *unit.Unit
		switch in := &e[i]; {
		case in.Op == expr.Var:
			u = unitOf(in.Slot)
		case in.Trigonometric():
			return e.At(i)
		case in.InverseTrigonometric() && inDegrees:
			u = unit.Degree()
		case in.Op == expr.Measure && f.thermal:
			return e.At(i)
		case in.Op == expr.Measure:
			if u = m.unitLike(in.Unit(), e, f, unitOf); u == nil {
				return e.At(i)
			}
		}
		if u == nil {
			return nil
		}
		changed = true
		return expr.Convert(expr.InUnit, e.At(i), u)
	})
	if !changed {
		return nil
	}
	return framed
}

// extentUnits returns the unit in which each unknown area and volume comes out of the given lengths, where
// those have one unit and the problem declares another: the cm³ of 80 × 50 × 40, for a volume in litres.
func (m *Model) extentUnits() (units map[int32]*unit.Unit) {
	var length *unit.Unit
	for slot, q := range m.Quantities {
		if q.Role != problem.Given || q.GivenIn == nil || !m.measures(lookUpMetre(), int32(slot)) {
			continue
		}
		if length != nil && length.Scale != q.GivenIn.Scale {
			return nil
		}
		length = q.GivenIn
	}
	if length == nil || length.Scale == 1 {
		return nil
	}
	for _, power := range []string{"^2", "^3"} {
		u, err := unit.Parse(length.Text + power)
		for slot, q := range m.Quantities {
			if err == nil && q.Role == problem.Unknown && m.measures(&u, int32(slot)) && (q.Unit == nil || !expr.Near(q.Unit.Scale, u.Scale, expr.Same)) {
				if units == nil {
					units = map[int32]*unit.Unit{}
				}
				units[int32(slot)] = &u
			}
		}
	}
	return units
}

// measures reports whether a quantity can be given in a unit.
func (m *Model) measures(u *unit.Unit, slot int32) bool {
	if q := &m.Quantities[slot]; u.Dimension == (unit.Dimension{}) {
		return u.Angle == q.Angle && (m.Dims == nil || m.Dims[slot].Dimension == u.Dimension)
	}
	return m.Dims != nil && m.Dims[slot].Dimension == u.Dimension
}

// unitLike returns the frame's unit for a number that was written in u: that of a
// quantity of the same kind, in the step if there is one.
func (m *Model) unitLike(u *unit.Unit, step expr.Expr, f Frame, unitOf func(int32) *unit.Unit) *unit.Unit {
	for _, slot := range step.Slots() {
		if m.measures(u, slot) {
			return unitOf(slot)
		}
	}
	if f.answer != nil && f.answer.Dimension == u.Dimension {
		return f.answer
	}
	for slot := range m.Quantities {
		if m.measures(u, int32(slot)) {
			return unitOf(int32(slot))
		}
	}
	return nil
}

// hasBareNumber reports whether e has a number that no unit follows, other than an exponent.
func hasBareNumber(e expr.Expr) bool {
	a, b := e.Operands()
	switch op := e.Root().Op; {
	case op == expr.Num:
		return true
	case op == expr.Measure || a == nil:
		return false
	case op == expr.Pow || b == nil:
		return hasBareNumber(a)
	}
	return hasBareNumber(a) || hasBareNumber(b)
}

// InSomeFrame moves a claim that is in SI to the first frame in which it holds, if there is one.
// The answer is the unit of the next result in its chain, or nil.
func (m *Model) InSomeFrame(c *Claim, answer *unit.Unit, holds func(*Claim) bool) bool {
	if holds(c) {
		return true
	}
	frames := make([]Frame, 0, 8)
	if common := Frames(); m.converts && hasBareNumber(c.Expr) {
		frames = append(frames, common[:]...)
		if slices.ContainsFunc(c.Expr, func(in expr.Instr) bool { return in.Op == expr.Var && m.Quantities[in.Slot].Angle }) {
			frames = append(frames, Frame{declared: true, given: true, radians: true})
		}
		if m.extents != nil {
			frames = append(frames, Frame{declared: true, given: true, lengths: true})
		}
	}
	if answer != nil && hasBareNumber(c.Expr) {
		frames = append(frames, Frame{answer: answer}, Frame{declared: true, given: true, answer: answer})
	}
	if m.thermal && m.mayBeOnOtherScale(c.Expr) {
		frames = append(frames, Frame{thermal: true})
	}
	for _, f := range frames {
		framed := Claim{Expr: m.InFrame(c.Expr, f), Frame: f, Approximate: c.Approximate, Strict: c.Strict}
		if framed.Expr != nil && holds(&framed) {
			c.Expr, c.Frame = framed.Expr, f
			return true
		}
	}
	return false
}
