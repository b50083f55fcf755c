package matrix

import (
	"math"
	"slices"
)

// Scaled returns cv.
func (k *Field) Scaled(v Vector, c Number) Vector { return k.Plus(make(Vector, len(v)), c, v) }

// Plus returns u + cv.
func (k *Field) Plus(u Vector, c Number, v Vector) Vector {
	if c.IsZero() {
		return u
	}
	k.budget.Spend(1 + len(u)/2)
	sum := make(Vector, len(u))
	for i := range sum {
		sum[i] = k.Add(u[i], k.Mul(c, v[i]))
	}
	return sum
}

// Dot returns the scalar product of two vectors of one length.
func (k *Field) Dot(u, v Vector) (sum Number) {
	k.budget.Spend(1 + len(u)/2)
	for i := range u {
		sum = k.Add(sum, k.Mul(u[i], v[i]))
	}
	return sum
}

// SameVector reports whether two vectors are equal.
func (k *Field) SameVector(u, v Vector) bool { return slices.EqualFunc(u, v, k.Equal) }

// Same reports whether two matrices are equal. A row stands for a column, as it is easier to type.
func (k *Field) Same(a, b Matrix) bool {
	if a.IsVector() && b.IsVector() {
		return k.SameVector(a.Entries(), b.Entries())
	}
	return slices.EqualFunc(a.rows, b.rows, k.SameVector)
}

// Ratio returns the c for which u = cv, if v is not 0 and there is one.
func (k *Field) Ratio(u, v Vector) (Number, bool) {
	if len(u) != len(v) || v.IsZero() {
		return Number{}, false
	}
	c := k.Quo(u[v.Lead()], v[v.Lead()])
	return c, k.SameVector(u, k.Scaled(v, c))
}

// Primitive returns the multiple of a vector of fractions whose entries are whole and have no
// common divisor. It returns any other vector as it is.
func (k *Field) Primitive(v Vector) Vector {
	above, below := int64(0), int64(1)
	for _, x := range v {
		p, q, ok := x.Fraction()
		if !ok || below > math.MaxInt32 {
			return v
		}
		above, below = gcd(above, p), below/gcd(below, q)*q
	}
	return k.Scaled(v, fraction(below, max(above, 1)))
}

// Times returns cm.
func (k *Field) Times(c Number, m Matrix) Matrix {
	return m.Map(func(x Number) Number { return k.Mul(c, x) })
}

// Sum returns a + cb, of two matrices of one shape.
func (k *Field) Sum(a Matrix, c Number, b Matrix) Matrix {
	return build(a.Height(), a.Width(), func(i, j int) Number { return k.Add(a.At(i, j), k.Mul(c, b.At(i, j))) })
}

// Product returns ab, where a is as wide as b is high.
func (k *Field) Product(a, b Matrix) Matrix {
	columns := b.Columns()
	return build(a.Height(), b.Width(), func(i, j int) Number { return k.Dot(a.rows[i], columns[j]) })
}

// A Reduction is a matrix in reduced row echelon form.
type Reduction struct {
	Matrix
	Pivots []int // the column of each row's first entry; as many as the rank

	scale Number // the factor by which the operations have divided a determinant
}

// Reduce brings a matrix to its reduced row echelon form.
func (k *Field) Reduce(m Matrix) Reduction {
	rows := slices.Clone(m.rows)
	r := Reduction{Matrix: m.WithRows(rows), scale: one}
	for j := 0; j < m.Width() && !k.Failed(); j++ {
		top := len(r.Pivots)
		i := top + slices.IndexFunc(rows[top:], func(row Vector) bool { return !row[j].IsZero() })
		if i < top {
			continue
		}
		if i != top {
			rows[top], rows[i], r.scale = rows[i], rows[top], k.Neg(r.scale)
		}
		r.Pivots, r.scale = append(r.Pivots, j), k.Mul(r.scale, rows[top][j])
		rows[top] = k.Scaled(rows[top], k.Quo(one, rows[top][j]))
		for i, row := range rows {
			if i != top {
				rows[i] = k.Plus(row, k.Neg(row[j]), rows[top])
			}
		}
	}
	return r
}

// Rank returns the number of independent vectors among some.
func (k *Field) Rank(vectors ...Vector) int { return len(k.Reduce(OfRows(vectors...)).Pivots) }

// Spans reports whether a vector is a combination of the rows of a reduced matrix.
func (k *Field) Spans(r Reduction, v Vector) bool {
	if len(v) != r.Width() {
		return false
	}
	for i, j := range r.Pivots {
		v = k.Plus(v, k.Neg(v[j]), r.rows[i])
	}
	return v.IsZero()
}

// RowEquivalent reports whether two matrices have the same row space. Either may lack rows of zeros.
func (k *Field) RowEquivalent(a, b Matrix) bool {
	if a.Width() != b.Width() {
		return false
	}
	r, s := k.Reduce(a), k.Reduce(b)
	return slices.EqualFunc(r.rows[:len(r.Pivots)], s.rows[:len(s.Pivots)], k.SameVector)
}

// NullSpace returns a basis of the solutions of mx = 0: a vector for each free unknown, in which that is 1 and the others 0.
func (k *Field) NullSpace(m Matrix) (basis []Vector) {
	r := k.Reduce(m)
	for free := range m.Width() {
		if slices.Contains(r.Pivots, free) {
			continue
		}
		v := make(Vector, m.Width())
		v[free] = one
		for i, j := range r.Pivots {
			v[j] = k.Neg(r.At(i, free))
		}
		basis = append(basis, v)
	}
	return basis
}

// Weights returns the multipliers by which some vectors add up to another, if there are any. Those that are free are 0.
func (k *Field) Weights(vectors []Vector, sum Vector) (Vector, bool) {
	n := len(vectors)
	r := k.Reduce(OfColumns(append(slices.Clip(vectors), sum)...))
	weights := make(Vector, n)
	for i, j := range r.Pivots {
		if j == n {
			return nil, false
		}
		weights[j] = r.At(i, n)
	}
	return weights, true
}

// Det returns the determinant of a square matrix.
func (k *Field) Det(m Matrix) Number {
	if r := k.Reduce(m); len(r.Pivots) == m.Height() {
		return r.scale
	}
	return Number{}
}

// Inverse returns the inverse of a square matrix, if it has one.
func (k *Field) Inverse(m Matrix) (Matrix, bool) {
	n := m.Height()
	r := k.Reduce(Augmented(m, Identity(n)))
	return r.Block(n, 2*n), len(r.Pivots) == n && r.Pivots[n-1] < n
}

// Minors returns the matrix of the minors of a square one, of order 2 or more.
func (k *Field) Minors(m Matrix) Matrix {
	return build(m.Height(), m.Width(), func(i, j int) Number { return k.Det(m.Minor(i, j)) })
}

// Chequered returns m with the sign of every other entry changed, which makes cofactors of minors.
func (k *Field) Chequered(m Matrix) Matrix {
	return build(m.Height(), m.Width(), func(i, j int) Number { return k.Mul(Int(1-(i+j)%2*2), m.At(i, j)) })
}

// Adjugate returns the transposed matrix of cofactors.
func (k *Field) Adjugate(m Matrix) Matrix { return k.Chequered(k.Minors(m)).Transposed() }

// Projection returns the part of v that lies along a vector that is not 0.
func (k *Field) Projection(v, along Vector) Vector {
	return k.Scaled(along, k.Quo(k.Dot(v, along), k.Dot(along, along)))
}

// Orthogonalised returns what Gram and Schmidt make of some vectors: each less its parts along those before. Some may be 0.
func (k *Field) Orthogonalised(vectors []Vector) []Vector {
	all := slices.Clone(vectors)
	for i, v := range vectors {
		for _, earlier := range all[:i] {
			if !earlier.IsZero() {
				all[i] = k.Plus(all[i], Int(-1), k.Projection(v, earlier))
			}
		}
	}
	return all
}
