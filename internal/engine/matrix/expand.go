package matrix

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// DeterminantOf returns the square matrix that t is the determinant of, if that is written out.
func (k *Field) DeterminantOf(t *term.Term) (Matrix, bool) {
	if !t.Calls(notation.Det) && t.Op != term.Abs || !IsLiteral(t.Args[0]) {
		return Matrix{}, false
	}
	m, ok := k.Of(t.Args[0])
	return m, ok && m.IsSquare()
}

// InverseOf returns the square matrix that t is the inverse of, if that is written out.
func (k *Field) InverseOf(t *term.Term) (Matrix, bool) {
	if t.Op != term.Pow || !t.Args[1].Is(-1) || !IsLiteral(t.Args[0]) {
		return Matrix{}, false
	}
	m, ok := k.Of(t.Args[0])
	return m, ok && m.IsSquare()
}

// Determinant returns the determinant of m, not worked out.
func Determinant(m Matrix) *term.Term {
	if m.IsScalar() {
		return m.Term()
	}
	return term.Apply(notation.Det, OfRows(m.rows...).Term())
}

// Multiple returns ct as a book writes it: with the sign in front, and no factor 1.
func Multiple(c Number, t *term.Term) *term.Term {
	switch factor := c.Term(); {
	case c == one:
		return t
	case c == Int(-1):
		return term.New(term.Neg, t)
	case factor.Op == term.Neg:
		return term.New(term.Neg, term.Product(factor.Args[0], t))
	default:
		return term.Product(factor, t)
	}
}

// Expansion returns the terms that are not 0 in the expansion of a determinant along a row or, if down is set, a column.
func (k *Field) Expansion(m Matrix, line int, down bool) (terms []*term.Term) {
	signed := k.Chequered(m)
	for across := range m.Width() {
		i, j := line, across
		if down {
			i, j = j, i
		}
		if !m.At(i, j).IsZero() {
			terms = append(terms, Multiple(signed.At(i, j), Determinant(m.Minor(i, j))))
		}
	}
	return terms
}

// Expansions returns the values of the terms in each way to write a determinant as a sum:
// along each row and each column and, for order 3, by its six diagonals.
func (k *Field) Expansions(m Matrix) []Vector {
	cofactors := k.Chequered(k.Minors(m))
	terms := build(m.Height(), m.Width(), func(i, j int) Number { return k.Mul(m.At(i, j), cofactors.At(i, j)) })
	sums := slices.Concat(terms.rows, terms.Columns())
	if m.Height() != 3 {
		return sums
	}
	var diagonals Vector
	for _, slope := range []int{1, -1} {
		for j := range 3 {
			diagonals = append(diagonals, k.Mul(k.Mul(Int(slope), m.At(0, j)), k.Mul(m.At(1, (j+3+slope)%3), m.At(2, (j+3-slope)%3))))
		}
	}
	ones := Vector{one, one, one}
	return append(sums, diagonals, Vector{k.Dot(diagonals[:3], ones), k.Dot(diagonals[3:], ones)})
}

// Pivoted returns m with the rest of a column cleared by one of its entries, which is not 0.
func (k *Field) Pivoted(m Matrix, row, column int) Matrix {
	rows := slices.Clone(m.rows)
	for i, other := range rows {
		if i != row {
			rows[i] = k.Plus(other, k.Neg(k.Quo(other[column], m.At(row, column))), m.rows[row])
		}
	}
	return m.WithRows(rows)
}

// Diagonal returns the entries on the main diagonal.
func (m Matrix) Diagonal() Vector {
	diagonal := make(Vector, min(m.Height(), m.Width()))
	for i := range diagonal {
		diagonal[i] = m.At(i, i)
	}
	return diagonal
}

// Terms writes each entry out.
func (v Vector) Terms() []*term.Term {
	terms := make([]*term.Term, len(v))
	for i, x := range v {
		terms[i] = x.Term()
	}
	return terms
}
