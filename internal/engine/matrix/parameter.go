package matrix

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Count is how many solutions a linear system has.
type Count uint8

// The counts. The zero Count is none of them.
const (
	NoSolution Count = iota + 1
	OneSolution
	ManySolutions
)

// Count returns that of an augmented matrix, whose letters stand for any value that is not special.
func (k *Field) Count(augmented Matrix) Count {
	unknowns, pivots := augmented.Width()-1, k.Reduce(augmented).Pivots
	switch {
	case slices.Contains(pivots, unknowns):
		return NoSolution
	case len(pivots) == unknowns:
		return OneSolution
	}
	return ManySolutions
}

// With returns a matrix with a value in place of a letter.
func (k *Field) With(m Matrix, letter string, value Number) Matrix {
	with := m.Map(func(x Number) Number { return k.Number(x.Term().Substitute(letter, value.Term())) })
	with.Bar = m.Bar
	return with
}

// SpecialValues returns the real values of an augmented matrix's one letter at which its rank, or that of its
// coefficients, falls. Each is a root of a largest minor that is not 0. It reports false if they cannot be found.
func (k *Field) SpecialValues(augmented Matrix, letter string) (special Vector, ok bool) {
	for _, m := range []Matrix{augmented.Block(0, augmented.Width()-1), augmented} {
		columns, rows := k.Reduce(m).Pivots, k.Reduce(m.Transposed()).Pivots
		if len(rows) == 0 || slices.ContainsFunc(m.Entries(), func(x Number) bool { return !isPolynomial(x) }) {
			return nil, false
		}
		minor := k.Det(OfRows(pick(OfRows(pick(m.Rows(), rows)...).Columns(), columns)...))
		if minor.IsConstant() {
			continue
		}
		roots, ok := k.rootsOf(minor, term.Letter(letter), false)
		if !ok {
			return nil, false
		}
		for _, root := range roots {
			if k.Rank(k.With(m, letter, root).Rows()...) < len(rows) && !slices.ContainsFunc(special, func(x Number) bool { return k.Equal(x, root) }) {
				special = append(special, root)
			}
		}
	}
	return special, !k.Failed()
}
