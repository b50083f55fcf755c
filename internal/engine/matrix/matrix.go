// Package matrix is exact linear algebra, on entries that may hold fractions, roots and letters.
//
// A [Field] does the arithmetic. It works out the matrix operations in a term, reduces rows, and
// says which row operations lead from one matrix to another. For the last it writes each new row
// as a combination of as few old ones as it can, and asks whether anyone would choose those multipliers:
//
//	[1, 2 | 3]        [1,  2 |  3]    R₁
//	[4, 5 | 6]   ~    [0, -3 | -6]    R₂ - 4R₁, which clears the first column: a move
//	                  [23, 31 | 39]   3R₁ + 5R₂ has small multipliers: a move
//	                  [97, 131 | 165] 13R₁ + 21R₂ is true, but from nowhere
//
// Letters are in general position: an entry that is not 0 for all their values may be a pivot.
package matrix

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Matrix never changes. One of a single entry is a scalar, and one of a single row or column a vector.
type Matrix struct {
	rows []Vector
	// Bar is the number of columns before the bar of an augmented matrix, or 0.
	Bar int
}

// A Vector is a row or a column.
type Vector []Number

// OfRows returns the matrix with these rows, of which there is at least one.
func OfRows(rows ...Vector) Matrix { return Matrix{rows: rows} }

// OfColumns returns the matrix with these columns, of which there is at least one.
func OfColumns(columns ...Vector) Matrix { return OfRows(columns...).Transposed() }

// Scalar returns a number as a matrix.
func Scalar(x Number) Matrix { return OfRows(Vector{x}) }

func build(height, width int, entry func(i, j int) Number) Matrix {
	rows, entries := make([]Vector, height), make(Vector, height*width)
	for i := range rows {
		rows[i] = entries[i*width : (i+1)*width : (i+1)*width]
		for j := range width {
			rows[i][j] = entry(i, j)
		}
	}
	return OfRows(rows...)
}

// Identity returns the identity matrix of an order.
func Identity(order int) Matrix {
	return build(order, order, func(i, j int) Number {
		if i == j {
			return one
		}
		return Number{}
	})
}

// Height returns the number of rows, which is 0 only for the zero value.
func (m Matrix) Height() int { return len(m.rows) }

// Width returns the number of columns.
func (m Matrix) Width() int {
	if len(m.rows) == 0 {
		return 0
	}
	return len(m.rows[0])
}

// At returns an entry. Rows and columns count from 0.
func (m Matrix) At(i, j int) Number { return m.rows[i][j] }

// Rows returns the rows. The caller must not change them.
func (m Matrix) Rows() []Vector { return slices.Clip(m.rows) }

// Columns returns the columns.
func (m Matrix) Columns() []Vector { return m.Transposed().rows }

// Entries returns the entries by rows.
func (m Matrix) Entries() Vector { return slices.Concat(m.rows...) }

// IsScalar reports whether m has one entry.
func (m Matrix) IsScalar() bool { return m.Height() == 1 && m.Width() == 1 }

// IsVector reports whether m is one row or one column, of several entries.
func (m Matrix) IsVector() bool { return (m.Height() == 1) != (m.Width() == 1) }

// IsSquare reports whether m has as many rows as columns.
func (m Matrix) IsSquare() bool { return m.Height() == m.Width() }

// SameShape reports whether two matrices have as many rows, and as many columns.
func SameShape(a, b Matrix) bool { return a.Height() == b.Height() && a.Width() == b.Width() }

// Transposed returns the matrix whose rows are the columns of m.
func (m Matrix) Transposed() Matrix {
	return build(m.Width(), m.Height(), func(i, j int) Number { return m.At(j, i) })
}

// Map returns m with each entry changed.
func (m Matrix) Map(change func(Number) Number) Matrix {
	return m.WithRows(build(m.Height(), m.Width(), func(i, j int) Number { return change(m.At(i, j)) }).rows)
}

// WithRows returns a matrix of other rows, with the bar of m.
func (m Matrix) WithRows(rows []Vector) Matrix { return Matrix{rows, m.Bar} }

// Minor returns m without one row and one column.
func (m Matrix) Minor(row, column int) Matrix {
	past := func(i, gap int) int {
		if i >= gap {
			return i + 1
		}
		return i
	}
	return build(m.Height()-1, m.Width()-1, func(i, j int) Number { return m.At(past(i, row), past(j, column)) })
}

// Block returns the columns from one up to another.
func (m Matrix) Block(from, to int) Matrix {
	return build(m.Height(), to-from, func(i, j int) Number { return m.At(i, from+j) })
}

// Augmented returns [a | b], of two matrices of one height.
func Augmented(a, b Matrix) Matrix {
	rows := make([]Vector, a.Height())
	for i := range rows {
		rows[i] = slices.Concat(a.rows[i], b.rows[i])
	}
	return Matrix{rows, a.Width()}
}

// Stacked returns m with more rows below it.
func (m Matrix) Stacked(rows ...Vector) Matrix { return m.WithRows(slices.Concat(m.rows, rows)) }

// Padded returns m with rows of zeros below it, up to a height. Students leave such rows out.
func (m Matrix) Padded(height int) Matrix {
	return m.Stacked(slices.Repeat([]Vector{make(Vector, m.Width())}, max(height-m.Height(), 0))...)
}

// Term writes m out: a scalar as a number, and anything else in brackets.
func (m Matrix) Term() *term.Term {
	if m.IsScalar() {
		return m.At(0, 0).Term()
	}
	entries := make([]*term.Term, 0, m.Height()*m.Width())
	for _, row := range m.rows {
		for _, x := range row {
			entries = append(entries, x.Term())
		}
	}
	return term.MatrixOf(m.Width(), m.Bar, entries...)
}

// Lead returns the place of the first entry that is not 0, or the length if there is none.
func (v Vector) Lead() int {
	if i := slices.IndexFunc(v, func(x Number) bool { return !x.IsZero() }); i >= 0 {
		return i
	}
	return len(v)
}

// IsZero reports whether every entry is 0.
func (v Vector) IsZero() bool { return v.Lead() == len(v) }

// IsEchelon reports whether each row starts further right than the one above, and rows of zeros come last.
func (m Matrix) IsEchelon() bool {
	for i := 1; i < m.Height(); i++ {
		if !m.rows[i].IsZero() && m.rows[i].Lead() <= m.rows[i-1].Lead() {
			return false
		}
	}
	return true
}

// IsCleared reports whether the first entry of each row is alone in its column, so that only scaling and swapping are left.
func (m Matrix) IsCleared() bool {
	for i, row := range m.rows {
		for other := range m.rows {
			if other != i && !row.IsZero() && !m.At(other, row.Lead()).IsZero() {
				return false
			}
		}
	}
	return true
}

// IsReduced reports whether m is in reduced row echelon form.
func (m Matrix) IsReduced() bool {
	return m.IsEchelon() && m.IsCleared() && !slices.ContainsFunc(m.rows, func(row Vector) bool { return !row.IsZero() && row[row.Lead()] != one })
}

// IsTriangular reports whether a square matrix has only zeros on one side of its diagonal.
func (m Matrix) IsTriangular() bool {
	isUpper := func(m Matrix) bool {
		for i, row := range m.rows {
			if row.Lead() < i {
				return false
			}
		}
		return true
	}
	return m.IsSquare() && (isUpper(m) || isUpper(m.Transposed()))
}
