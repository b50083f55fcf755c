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
	for _, e := range v {
		if e.Column >= column {
			return e, e.Column == column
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
	columns []uint64 // of each vector
	memory  Vector
	spare   [2]Vector // for the steps of a reduction, in turn
}

// A Mark is a state of a Basis.
type Mark struct{ vectors, memory int }

// Mark returns the present state.
func (b *Basis) Mark() Mark { return Mark{len(b.vectors), len(b.memory)} }

// Undo goes back to an earlier state. The zero Mark empties the basis.
func (b *Basis) Undo(m Mark) {
	b.vectors, b.pivots, b.columns = b.vectors[:m.vectors], b.pivots[:m.vectors], b.columns[:m.vectors]
	b.memory = b.memory[:m.memory]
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
	b.vectors, b.pivots, b.columns = append(b.vectors, reduced), append(b.pivots, entry), append(b.columns, reduced.columns())
}

// Reduce returns what is left of v when the basis has cleared its pivot columns.
func (b *Basis) Reduce(v Vector) Vector { return b.ReduceFrom(v, 0) }

// ReduceFrom is Reduce for a vector that the first few of the basis have reduced already.
func (b *Basis) ReduceFrom(v Vector, first int) Vector {
	columns, changed := v.columns(), false
	for i := first; i < len(b.pivots); i++ {
		pivot := &b.pivots[i]
		if columns&bitOf(pivot.Column) == 0 {
			continue
		}
		if entry, ok := v.At(pivot.Column); ok {
			b.spare[0], b.spare[1] = subtract(b.spare[1], v, entry, b.vectors[i], pivot), b.spare[0]
			v, columns, changed = b.spare[0], columns|b.columns[i], true
		}
	}
	if changed {
		b.memory = append(b.memory, v...)
		v = b.memory[len(b.memory)-len(v):]
	}
	return slices.Clip(v)
}

// columns returns a bit for each column of v. Columns may share a bit, so only one that is clear tells anything.
func (v Vector) columns() (bits uint64) {
	for i := range v {
		bits |= bitOf(v[i].Column)
	}
	return bits
}

func bitOf(column int32) uint64 { return 1 << (column & 63) }

// subtract writes over dst v less the multiple of w that clears their common column.
func subtract(dst, v Vector, inV Entry, w Vector, inW *Entry) Vector {
	factor := inV.Value / inW.Value
	size := math.Abs(factor)
	doubt := (inV.Error + size*inW.Error) / math.Abs(inW.Value)
	dst = slices.Grow(dst[:0], len(v)+len(w))[:len(v)+len(w)]
	n, i := 0, 0
	for _, b := range w {
		for ; i < len(v) && v[i].Column < b.Column; i, n = i+1, n+1 {
			dst[n] = v[i]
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
	return append(dst[:n], v[i:]...)
}
