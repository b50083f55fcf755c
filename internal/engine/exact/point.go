package exact

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Value is a number that can be had to any precision. It serves the calculator that made it.
type Value struct {
	// It comes from a term at a point, or from bounds, or else is only the number.
	term   *term.Term
	at     Point
	bounds func(bits uint) (low, high *big.Rat)

	interval interval
	number   Number // as last worked out
	bits     uint   // the precision of that
	swamped  bool   // as the calculator was by that
}

// Value returns the value of an expression at a point, which must not change afterwards.
func (c *Calculator) Value(t *term.Term, at Point) *Value {
	return &Value{term: t, at: at, interval: c.enclose(t, at)}
}

// ValueOf returns the value of a sound number.
func ValueOf(x Number) *Value {
	v := &Value{number: x, interval: intervalOfNumber(x)}
	if x.exact != nil {
		v.term = term.Rat(x.exact)
	}
	return v
}

// Term returns the expression that v was made of, or nil if it is only a ball.
func (v *Value) Term() *term.Term { return v.term }

// Float returns a float64 near a real value, or NaN if it has none.
func (c *Calculator) Float(v *Value) float64 {
	if x := v.interval; x.isKnown() && x.high-x.low <= 1e-11*math.Abs(x.low) {
		return x.low + (x.high-x.low)/2
	}
	x := c.number(v)
	if x.flaw == Sound && x.Sign() == 0 {
		return 0
	}
	return x.Float()
}

// number returns v at the calculator's precision.
func (c *Calculator) number(v *Value) Number {
	switch {
	case v.number.exact != nil && !v.swamped, v.bits == c.bits, v.term == nil && v.bounds == nil:
	case v.bounds != nil:
		low, high := v.bounds(c.bits)
		width := FromRat(new(big.Rat).Sub(high, low))
		v.number, v.bits = c.rounded(c.newFloat().SetRat(low), width.Log2()), c.bits
	default:
		before := c.swamped
		c.swamped = false
		v.number, v.bits = c.Evaluate(v.term, v.at), c.bits
		v.swamped, c.swamped = c.swamped, before
	}
	if c.Budget.Spent() {
		v.bits = 0 // another budget may do better
	}
	c.swamped = c.swamped || v.swamped
	return v.number
}

// A Point gives values to letters.
type Point []Coordinate

// A Coordinate is the value of one letter.
type Coordinate struct {
	Letter string
	Value  *Value
}

// With returns a point like p in which a letter has the value.
func (p Point) With(letter string, v *Value) Point {
	return append(slices.Clip(p), Coordinate{letter, v})
}

// Of returns the value of a letter, or nil.
func (p Point) Of(letter string) *Value {
	for _, c := range slices.Backward(p) {
		if c.Letter == letter {
			return c.Value
		}
	}
	return nil
}

// Key returns a hash that equal points share, if their values are terms.
func (p Point) Key() (key term.Key) {
	for _, c := range p {
		key += term.New(term.Equal, term.Letter(c.Letter), c.Value.at.Into(c.Value.term)).Key()
	}
	return key
}

// Into returns t with the terms of p's values in place of their letters.
func (p Point) Into(t *term.Term) *term.Term {
	if len(p) == 0 {
		return t
	}
	return t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Symbol {
			return nil
		}
		if v := p.Of(part.Name); v != nil && v.term != nil {
			return v.at.Into(v.term)
		}
		return nil
	})
}

func (c *Calculator) valueOf(letter string, at Point) *Value {
	if v := at.Of(letter); v != nil {
		return v
	}
	return c.constants[letter]
}

// Map returns the value of a term that is made from v's, at the same point.
func (v *Value) Map(c *Calculator, change func(*term.Term) *term.Term) *Value {
	return c.Value(change(v.term), v.at)
}
