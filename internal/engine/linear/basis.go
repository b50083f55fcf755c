// Package linear is the numerical kit of tracing: Gaussian elimination on sparse
// gradients that know their own error, and Newton's method to move along equations.
package linear

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// An Entry is a number in a column, known to within Error.
type Entry struct {
	Column       int32
	Value, Error float64
}

// A Vector is its entries in the order of their columns. One that its error could
// account for is zero and is left out, so a rounded number does no harm, and a
// small number is not mistaken for none.
type Vector []Entry

// FromGradient appends to dst a gradient that is known to a relative error.
func FromGradient(dst Vector, gradient []expr.Partial, slack float64) Vector {
	slack += expr.Exact
	for _, p := range gradient {
		if !p.Cancels(slack) {
			dst = append(dst, Entry{p.Slot, p.Slope, slack * p.Gross})
		}
	}
	return dst
}

// At returns the entry in a column, and whether there is one.
func (v Vector) At(column int32) (Entry, bool) {
	for i := range v {
		if v[i].Column >= column {
			return v[i], v[i].Column == column
		}
	}
	return Entry{}, false
}

// Has reports whether v is not zero in a column.
func (v Vector) Has(column int32) bool {
	_, ok := v.At(column)
	return ok
}

// A Basis is a stack of vectors in echelon form: each is zero in the pivot columns
// of those before it. The zero Basis is empty. The vectors that it returns live in
// its own memory, until Undo goes back past them.
type Basis struct {
	vectors []Vector
	pivots  []Entry
	memory  Vector
}

// A Mark is a state of a Basis.
type Mark struct{ vectors, memory int }

// Mark returns the present state.
func (b *Basis) Mark() Mark { return Mark{len(b.vectors), len(b.memory)} }

// Undo goes back to an earlier state. The zero Mark empties the basis.
func (b *Basis) Undo(m Mark) {
	b.vectors, b.pivots, b.memory = b.vectors[:m.vectors], b.pivots[:m.vectors], b.memory[:m.memory]
}

// Len returns the number of vectors.
func (b *Basis) Len() int { return len(b.vectors) }

// Pivot returns the pivot column of the i-th vector.
func (b *Basis) Pivot(i int) int32 { return b.pivots[i].Column }

// Vector returns the i-th vector.
func (b *Basis) Vector(i int) Vector { return b.vectors[i] }

// IsPivot reports whether some vector has its pivot in a column.
func (b *Basis) IsPivot(column int32) bool {
	return slices.ContainsFunc(b.pivots, func(e Entry) bool { return e.Column == column })
}

// Push adds a reduced vector, which must not be zero in the pivot column.
func (b *Basis) Push(reduced Vector, pivot int32) {
	entry, _ := reduced.At(pivot)
	b.vectors, b.pivots = append(b.vectors, reduced), append(b.pivots, entry)
}

// Reduce returns what is left of v when the basis has cleared its pivot columns.
func (b *Basis) Reduce(v Vector) Vector { return b.ReduceFrom(v, 0) }

// ReduceFrom is Reduce for a vector that the first few of the basis have reduced already.
func (b *Basis) ReduceFrom(v Vector, first int) Vector {
	start := len(b.memory)
	for i := first; i < len(b.pivots); i++ {
		if entry, ok := v.At(b.pivots[i].Column); ok {
			end := len(b.memory)
			b.memory = subtract(b.memory, v, entry, b.vectors[i], b.pivots[i])
			if v = b.memory[end:]; end > start { // only the last result is kept
				b.memory = append(b.memory[:start], v...)
				v = b.memory[start:]
			}
		}
	}
	return slices.Clip(v)
}

// subtract appends to dst v less the multiple of w that clears their common column.
func subtract(dst, v Vector, inV Entry, w Vector, inW Entry) Vector {
	factor := inV.Value / inW.Value
	size := math.Abs(factor)
	doubt := (inV.Error + size*inW.Error) / math.Abs(inW.Value)
	i, n := 0, len(dst)
	dst = slices.Grow(dst, len(v)+len(w))[:n+len(v)+len(w)]
	for j := range w {
		b := &w[j]
		for ; i < len(v) && v[i].Column < b.Column; i++ {
			dst[n], n = v[i], n+1
		}
		e := Entry{b.Column, -factor * b.Value, size*b.Error + doubt*math.Abs(b.Value)}
		if i < len(v) && v[i].Column == b.Column {
			e.Value, e.Error, i = e.Value+v[i].Value, e.Error+v[i].Error, i+1
			if b.Column == inW.Column || math.Abs(e.Value) <= e.Error {
				continue
			}
		}
		dst[n], n = e, n+1
	}
	for ; i < len(v); i++ {
		dst[n], n = v[i], n+1
	}
	return dst[:n]
}
