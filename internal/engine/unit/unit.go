// Package unit reads units of measurement and does arithmetic on their dimensions.
package unit

import "math"

// A Dimension holds the powers of the SI base units: m, kg, s, A, K, mol and cd.
// They are counted in twelfths, so that square and cube roots stay exact.
// The zero Dimension is that of a pure number, and of an angle.
type Dimension [7]int16

const twelfths = 12

// Mul returns the dimension of a product.
func (d Dimension) Mul(e Dimension) Dimension {
	for i := range d {
		d[i] += e[i]
	}
	return d
}

// Div returns the dimension of a quotient.
func (d Dimension) Div(e Dimension) Dimension {
	for i := range d {
		d[i] -= e[i]
	}
	return d
}

// Pow returns the dimension of a power, and whether there is one.
func (d Dimension) Pow(exponent float64) (Dimension, bool) {
	for i := range d {
		power := float64(d[i]) * exponent
		whole := math.Round(power)
		if !(math.Abs(power-whole) < 1e-6 && math.Abs(whole) <= 100*twelfths) {
			return Dimension{}, false
		}
		d[i] = int16(whole)
	}
	return d, true
}

// A Unit converts a number to SI: x of it are x*Scale + Offset.
type Unit struct {
	Text      string // as a student could type it: "km/h"
	LaTeX     string
	Dimension Dimension
	Scale     float64
	Offset    float64 // not zero only for a lone °C or °F read as a temperature
	Angle     bool    // degrees or radians, which have no dimension
	rotation  rotation
}

// A rotation is what a unit counts turning in.
type rotation int8

const (
	arcs  rotation = 1  // radians or degrees
	turns rotation = -1 // revolutions
)

// Turns reports whether u counts turning, in revolutions, radians or degrees.
func (u *Unit) Turns() bool { return u.rotation != 0 }

// For returns u as it measures a quantity whose own unit is given, which may be nil.
// A revolution counts as 1, but is 2π where the quantity counts radians, as one in rad/s does.
func (u *Unit) For(own *Unit) *Unit {
	if own == nil || u.rotation == 0 || u.rotation != -own.rotation || u.Dimension != own.Dimension {
		return u
	}
	converted := *u
	converted.Scale *= math.Pow(2*math.Pi, float64(own.rotation))
	converted.rotation = own.rotation
	return &converted
}
