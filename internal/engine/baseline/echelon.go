package baseline

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/linear"
)

// roomy is a length that few vectors exceed, so that most are worked on the stack.
const roomy = 16

// An echelon is a sparse factorisation of gradients. Solving with it touches only the
// factors that a gradient needs, however many others there are.
type echelon struct {
	column  []int32  // of each quantity, by slot
	factors []factor // by their first column; empty where none starts
}

// A factor is a combination of gradients.
type factor struct {
	gradient linear.Vector
	shares   linear.Vector // of the equations, by their numbers
}

// newEchelon returns an empty table whose columns are the quantities in the given order.
func newEchelon(order []int32) echelon {
	t := echelon{column: make([]int32, len(order)), factors: make([]factor, len(order))}
	for column, slot := range order {
		t.column[slot] = int32(column)
	}
	return t
}

// add enters the gradient of an equation. If the earlier ones make it up, add returns
// the combination of it and them that is zero.
func (t *echelon) add(equation int32, gradient linear.Vector) linear.Vector {
	rest, taken := t.reduce(gradient)
	shares := addMultiple(nil, linear.Vector{{Column: equation, Value: 1}}, taken, linear.Entry{Value: -1})
	if len(rest) == 0 {
		return shares
	}
	t.factors[rest[0].Column] = factor{rest, shares}
	return nil
}

// express returns the shares of the equations that make up a gradient, if any do.
func (t *echelon) express(gradient linear.Vector) (shares linear.Vector, ok bool) {
	rest, shares := t.reduce(gradient)
	return shares, len(rest) == 0
}

// reduce takes factors away from a gradient until none starts where the rest does.
func (t *echelon) reduce(gradient linear.Vector) (rest, shares linear.Vector) {
	var room [3][roomy]linear.Entry
	v, spare, taken := linear.Vector(room[0][:0]), linear.Vector(room[1][:0]), linear.Vector(room[2][:0])
	for _, e := range gradient {
		e.Column = t.column[e.Column]
		v = append(v, e)
	}
	slices.SortFunc(v, byColumn)
	for len(v) > 0 && t.factors[v[0].Column].gradient != nil {
		f := &t.factors[v[0].Column]
		k := quotient(v[0], f.gradient[0])
		v, spare = addMultiple(spare[:0], v[1:], f.gradient[1:], negated(k)), v
		for _, share := range f.shares {
			taken = append(taken, product(share, k))
		}
	}
	return append(rest, v...), append(shares, gather(taken)...)
}

// gather turns entries into a vector, in place, by adding up those of each column.
func gather(entries linear.Vector) linear.Vector {
	slices.SortFunc(entries, byColumn)
	sums := entries[:0]
	for _, e := range entries {
		if last := len(sums) - 1; last >= 0 && sums[last].Column == e.Column {
			sums[last] = sum(sums[last], e)
		} else {
			sums = append(sums, e)
		}
	}
	return slices.DeleteFunc(sums, isZero)
}

// addMultiple appends v + k·w to dst.
func addMultiple(dst, v, w linear.Vector, k linear.Entry) linear.Vector {
	for _, e := range w {
		for len(v) > 0 && v[0].Column < e.Column {
			dst, v = append(dst, v[0]), v[1:]
		}
		e = product(e, k)
		if len(v) > 0 && v[0].Column == e.Column {
			if e, v = sum(e, v[0]), v[1:]; isZero(e) {
				continue
			}
		}
		dst = append(dst, e)
	}
	return append(dst, v...)
}

func byColumn(a, b linear.Entry) int { return int(a.Column - b.Column) }

// The arithmetic of entries carries their errors along, and keeps the column of the first.

func isZero(a linear.Entry) bool { return math.Abs(a.Value) <= a.Error }

func negated(a linear.Entry) linear.Entry {
	return linear.Entry{Column: a.Column, Value: -a.Value, Error: a.Error}
}

func sum(a, b linear.Entry) linear.Entry {
	return linear.Entry{Column: a.Column, Value: a.Value + b.Value, Error: a.Error + b.Error}
}

func product(a, b linear.Entry) linear.Entry {
	return linear.Entry{Column: a.Column, Value: a.Value * b.Value, Error: a.Error*math.Abs(b.Value) + b.Error*math.Abs(a.Value)}
}

func quotient(a, b linear.Entry) linear.Entry {
	q := a.Value / b.Value
	return linear.Entry{Column: a.Column, Value: q, Error: (a.Error + math.Abs(q)*b.Error) / math.Abs(b.Value)}
}
