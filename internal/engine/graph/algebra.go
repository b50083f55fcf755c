package graph

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
)

// A term is a vector's non-zero coefficient in one column.
type term struct {
	column int32
	number
}

// A vector is sparse, sorted by column, and never changed once it is shared.
type vector []term

// pivot returns the first column of a non-zero vector.
func (v vector) pivot() int32 { return v[0].column }

func (v vector) at(column int32) number {
	lo, hi := 0, len(v)
	for lo < hi {
		switch mid := (lo + hi) / 2; {
		case v[mid].column < column:
			lo = mid + 1
		case v[mid].column > column:
			hi = mid
		default:
			return v[mid].number
		}
	}
	return number{}
}

func unit(column int32) vector { return vector{{column, one}} }

// A space is a subspace in reduced row echelon form: its vectors are sorted by
// pivot, are one there, and are zero at each other's pivots. Equal subspaces
// therefore look alike. A space is never changed once it is shared.
type space []vector

// from returns the part of s that is zero before the column.
func (s space) from(column int32) space {
	for len(s) > 0 && s[0].pivot() < column {
		s = s[1:]
	}
	return s
}

// An algebra does arithmetic on vectors and spaces, and counts the work.
type algebra struct {
	budget  *budget.Budget
	unsure  bool // some zero may not be one
	buffers [2]vector
}

// callCost is what a small allocation or a map look-up counts as, where an
// operation on one term counts as one.
const callCost = 8

func (a *algebra) sum(x, y number) number {
	sum, sure := x.plus(y)
	a.unsure = a.unsure || !sure
	return sum
}

// subtract returns v - k×w, written over dst.
func (a *algebra) subtract(dst, v vector, k number, w vector) vector {
	a.budget.Spend(callCost + len(v) + len(w))
	dst, k = slices.Grow(dst[:0], max(len(v), len(w))), k.neg()
	for _, t := range w {
		for len(v) > 0 && v[0].column < t.column {
			dst, v = append(dst, v[0]), v[1:]
		}
		t.number = t.times(k)
		if len(v) > 0 && v[0].column == t.column {
			t.number, v = a.sum(t.number, v[0].number), v[1:]
		}
		if !t.isZero() {
			dst = append(dst, t)
		}
	}
	return append(dst, v...)
}

func (a *algebra) dot(v, w vector) number {
	if len(v) > len(w) {
		v, w = w, v
	}
	a.budget.Spend(len(v))
	var sum number
	for _, t := range v {
		if k := w.at(t.column); !k.isZero() {
			sum = a.sum(sum, t.times(k))
		}
	}
	return sum
}

// normalised returns the multiple of a non-zero vector that is one at its pivot.
func (a *algebra) normalised(v vector) vector {
	if v[0].number == one {
		return v
	}
	a.budget.Spend(callCost + len(v))
	scaled := make(vector, len(v))
	for i, t := range v {
		scaled[i] = term{t.column, t.over(v[0].number)}
	}
	return scaled
}

// reduce returns what is left of v modulo s: nothing, if v lies in s.
func (a *algebra) reduce(v vector, s space) vector {
	a.budget.Spend(len(s))
	rest, steps := v, 0
	for _, w := range s {
		if k := v.at(w.pivot()); !k.isZero() {
			buffer := &a.buffers[steps%2]
			*buffer = a.subtract(*buffer, rest, k, w)
			rest = *buffer
			steps++
		}
	}
	if steps == 0 {
		return v
	}
	return slices.Clone(rest)
}

// extend returns the span of s and v, which must already be reduced modulo s.
func (a *algebra) extend(s space, v vector) space {
	if len(v) == 0 {
		return s
	}
	a.budget.Spend(callCost + len(s))
	v = a.normalised(v)
	span := make(space, 0, len(s)+1)
	for ; len(s) > 0 && s[0].pivot() < v.pivot(); s = s[1:] {
		w := s[0]
		if k := w.at(v.pivot()); !k.isZero() {
			w = a.subtract(nil, w, k, v)
		}
		span = append(span, w)
	}
	return append(append(span, v), s...)
}

// orthogonal returns the part of s that is orthogonal to m. Unless that is all
// of s, it also returns the vector of s that was given up to clear the others.
func (a *algebra) orthogonal(s space, m vector) (part space, spent vector) {
	for i, v := range slices.Backward(s) {
		along := a.dot(v, m)
		if along.isZero() {
			continue
		}
		// The last such vector leaves the pivots of the earlier ones in place.
		a.budget.Spend(callCost + len(s))
		part = slices.Concat(s[:i], s[i+1:])
		for j, w := range s[:i] {
			if k := a.dot(w, m); !k.isZero() {
				part[j] = a.subtract(nil, w, k.over(along), v)
			}
		}
		return part, v
	}
	return s, nil
}

// motion returns the vector orthogonal to s that is one in the given column,
// which must not be a pivot, and zero in the other such columns.
func (a *algebra) motion(s space, column int32) vector {
	a.budget.Spend(callCost + len(s))
	var m vector
	for _, v := range s {
		if k := v.at(column); !k.isZero() {
			m = append(m, term{v.pivot(), k.neg()})
		}
	}
	return append(m, term{column, one})
}
