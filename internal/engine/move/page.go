package move

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A page is what a student has to work with in some lines: their numbers, and their other parts up to a factor.
type page struct {
	probe   *Probe
	numbers []float64 // without signs
	growths []float64 // sorted, with both signs
}

func (p *Probe) page(lines ...*term.Term) *page {
	pg := &page{probe: p, growths: []float64{0}}
	for _, line := range lines {
		for part := range line.Parts() {
			if part.IsStatement() {
				continue
			}
			if x, ok := p.of(part).constant(); ok {
				pg.numbers = append(pg.numbers, math.Abs(x))
				continue
			}
			k, _ := part.Factors().Coefficient.Float64()
			pg.numbers = append(pg.numbers, math.Abs(k))
			if g := p.of(part).growth(); expr.Finite(g) {
				pg.growths = append(pg.growths, g, -g)
			}
		}
	}
	slices.Sort(pg.growths)
	pg.growths = slices.CompactFunc(pg.growths, term.Near)
	return pg
}

func (pg *page) hasNumber(x float64) bool {
	return slices.ContainsFunc(pg.numbers, func(y float64) bool { return term.Near(math.Abs(x), y) })
}

func (pg *page) hasMultipleOf(x float64) bool {
	return slices.ContainsFunc(pg.numbers, func(y float64) bool { return y != 0 && isWhole(y/x) })
}

// hasNumbersOf reports whether every numeral in t is on the page.
func (pg *page) hasNumbersOf(t *term.Term) bool {
	return !t.Contains(func(part *term.Term) bool { return part.Op == term.Number && !pg.hasNumber(part.Float(nil)) })
}

// makes reports whether an expression is a number times a product or a quotient of at most three parts of the page.
func (pg *page) makes(v values) bool {
	const tolerance = 1e-10
	want := v.growth()
	if !expr.Finite(want) {
		return true // it cannot be compared, and so passes
	}
	for i, a := range pg.growths {
		for _, b := range pg.growths[i:] {
			at, _ := slices.BinarySearch(pg.growths, want-a-b-tolerance)
			if at < len(pg.growths) && pg.growths[at] < want-a-b+tolerance {
				return true
			}
		}
	}
	return false
}

// makesBracketsOf reports whether every sum inside t is made of parts of the page.
func (pg *page) makesBracketsOf(t *term.Term) bool {
	return !t.Contains(func(part *term.Term) bool { return part != t && part.Op == term.Add && !pg.makes(pg.probe.of(part)) })
}

// isInflated reports whether a fraction in t can be cancelled by something that no denominator of some lines brings in.
func isInflated(b *budget.Budget, t *term.Term, lines []*term.Term) bool {
	ring := poly.NewRing(b)
	var denominators []poly.Poly
	for _, line := range lines {
		for part := range line.Parts() {
			if part.Op == term.Div {
				above, below, _ := ring.Fraction(part.Args[1])
				denominators = append(denominators, above, below)
			}
		}
	}
	return t.Contains(func(part *term.Term) bool {
		if part.Op != term.Div {
			return false
		}
		above, whole := ring.Poly(part.Args[0])
		below, wholeBelow := ring.Poly(part.Args[1])
		if !whole || !wholeBelow || above.IsZero() {
			return false
		}
		common := commonFactor(ring, above, below)
		for _, d := range denominators {
			if !d.IsZero() {
				common, _ = ring.Quo(common, commonFactor(ring, common, d))
			}
		}
		return !ring.Failed() && !common.Equal(poly.Int(1))
	})
}

// commonFactor returns the greatest common divisor of two polynomials, with the whole number that divides both.
func commonFactor(ring *poly.Ring, p, q poly.Poly) poly.Poly {
	a, _ := ring.Primitive(p)
	b, _ := ring.Primitive(q)
	_, common := ring.Primitive(ring.GCD(p, q))
	return ring.Scale(common, new(big.Rat).SetInt(new(big.Int).GCD(nil, nil, a.Num(), b.Num())))
}

// clears reports whether a whole number is one that a student would multiply by to be rid of the fractions in t.
func clears(n int64, t *term.Term) bool {
	product := big.NewInt(1)
	for part := range t.Parts() {
		switch {
		case part.Op == term.Number && !part.Rat().IsInt():
			product.Mul(product, big.NewInt(100)).Mul(product, part.Rat().Denom())
		case part.Op == term.Div:
			product.Mul(product, part.Args[1].Factors().Coefficient.Num())
		}
	}
	return product.Mod(product, big.NewInt(n)).Sign() == 0
}

// fraction returns the fraction with a small denominator that x is, without its sign.
func fraction(x float64) (above, below int64, ok bool) {
	p, q, ok := expr.Fraction(math.Abs(x), 1e4, 1e-10*math.Abs(x))
	return int64(p), int64(q), ok && p != 0
}

func isWhole(x float64) bool { return term.Near(x, math.Round(x)) }
