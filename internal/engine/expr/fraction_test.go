package expr

import (
	"math"
	"testing"
)

func TestFraction(t *testing.T) {
	for _, c := range []struct {
		x, above, below float64
		ok              bool
	}{
		{0, 0, 1, true},
		{0.1 + 0.2, 3, 10, true},
		{-22.0 / 7, -22, 7, true},
		{math.Nextafter(3, 0), 3, 1, true},
		{math.Nextafter(1.0/3, 1), 1, 3, true},
		{1.0 / 101, 1.0 / 101, 1, false},
		{math.Pi, math.Pi, 1, false},
		{math.Inf(1), math.Inf(1), 1, false},
	} {
		if above, below, ok := Fraction(c.x, 100, 1e-12); above != c.above || below != c.below || ok != c.ok {
			t.Errorf("%v gives %v/%v, %v; want %v/%v, %v", c.x, above, below, ok, c.above, c.below, c.ok)
		}
	}
}
