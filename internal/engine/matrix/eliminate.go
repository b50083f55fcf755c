package matrix

import "slices"

// A Kind is a kind of elementary row operation.
type Kind uint8

// The kinds of operation.
const (
	Swap Kind = iota
	Scale
	Clear // multiples of a row are added to others, to make zeros in a column
	Mix   // they are added, and make no zero
)

// A Step is one move of an elimination, and the matrix after it.
type Step struct {
	Kind
	Matrix
}

// Eliminate returns the textbook's way to an echelon form, and on to the reduced one if that is asked for.
// It looks for pivots that bring in no fractions, and otherwise scales the rows last.
func (k *Field) Eliminate(m Matrix, reduced bool) (steps []Step) {
	rows := slices.Clone(m.rows)
	note := func(kind Kind) {
		if !slices.EqualFunc(rows, m.rows, k.SameVector) {
			m = m.WithRows(slices.Clone(rows))
			steps = append(steps, Step{kind, m})
		}
	}
	clearBy := func(pivot Vector, others []Vector) {
		if pivot.IsZero() { // scaling it has failed
			return
		}
		for i, row := range others {
			others[i] = k.Plus(row, k.Neg(k.Quo(row[pivot.Lead()], pivot[pivot.Lead()])), pivot)
		}
		note(Clear)
	}
	rank := 0
	for ; rank < len(rows) && !k.Failed(); rank++ {
		i := rank + k.bestPivot(rows[rank:])
		if rows[i].IsZero() {
			break
		}
		rows[rank], rows[i] = rows[i], rows[rank]
		note(Swap)
		if pivot := rows[rank]; !k.dividesColumn(pivot, rows[rank+1:]) && k.dividesRow(pivot) {
			rows[rank] = k.normalised(pivot)
			note(Scale)
		}
		clearBy(rows[rank], rows[rank+1:])
	}
	if !reduced {
		return steps
	}
	for i := range rank {
		rows[i] = k.normalised(rows[i])
	}
	note(Scale)
	for i := rank - 1; i > 0 && !k.Failed(); i-- {
		clearBy(rows[i], rows[:i])
	}
	return steps
}

// normalised returns a row divided by its first entry.
func (k *Field) normalised(row Vector) Vector {
	if row.IsZero() {
		return row
	}
	return k.Scaled(row, k.Quo(one, row[row.Lead()]))
}

// bestPivot returns the row that starts furthest left. Of several it takes the first that is easy to clear the others with.
func (k *Field) bestPivot(rows []Vector) (best int) {
	merit := func(row Vector) int {
		switch {
		case row.IsZero() || !row[row.Lead()].IsConstant():
			return 0
		case k.dividesColumn(row, rows) || k.dividesRow(row):
			return 2
		}
		return 1
	}
	for i, row := range rows {
		if lead := rows[best].Lead(); row.Lead() < lead || row.Lead() == lead && merit(row) > merit(rows[best]) {
			best = i
		}
	}
	return best
}

func (k *Field) dividesColumn(pivot Vector, rows []Vector) bool {
	j := pivot.Lead()
	return !slices.ContainsFunc(rows, func(row Vector) bool { return !isIntegral(k.Quo(row[j], pivot[j])) })
}

func (k *Field) dividesRow(row Vector) bool {
	return row[row.Lead()].IsConstant() && !slices.ContainsFunc(k.normalised(row), func(x Number) bool { return !isIntegral(x) })
}
