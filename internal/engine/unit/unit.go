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
}
