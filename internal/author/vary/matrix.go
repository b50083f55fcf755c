package vary

import (
	"math/bits"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// tieMatrix adds that a matrix keeps its whole eigenvalues if they are sought. Otherwise it keeps
// those of its minors that are 0, which fix its rank, and its leading ones that are ±1, which keep fractions away.
func (s *ties) tieMatrix(m *term.Term, eigenvalues bool) {
	const largest, lambda = 4, "λ"
	height := len(m.Args) / m.Columns
	if min(height, m.Columns) > largest || max(height, m.Columns) > largest+1 {
		return
	}
	if eigenvalues && height == m.Columns {
		shifted := slices.Clone(m.Args)
		for i := 0; i < len(shifted); i += m.Columns + 1 {
			shifted[i] = term.Difference(shifted[i], term.Letter(lambda))
		}
		s.tieWholeZeros([]*term.Term{minor(m.WithArgs(shifted...), 1<<height-1, 1<<height-1)}, lambda, 1)
		return
	}
	for rows := range uint(1 << height) {
		for columns := range uint(1 << m.Columns) {
			if order := bits.OnesCount(rows); order < 2 || order != bits.OnesCount(columns) {
				continue
			}
			det := minor(m, rows, columns)
			if s.tie(det); rows == columns && rows&(rows+1) == 0 {
				s.tie(term.Difference(det, term.Int(1)))
				s.tie(term.Sum(det, term.Int(1)))
			}
		}
	}
}

func seeksEigenvalues(g task.Goal) bool {
	return slices.Contains([]task.Sought{task.Eigenvalues, task.Eigenvectors, task.Eigenvector, task.Eigenspace}, g.Sought)
}

// minor expands the determinant of some rows and columns, which are sets of bits, along its first row.
func minor(m *term.Term, rows, columns uint) *term.Term {
	if rows == 0 {
		return term.Int(1)
	}
	var terms []*term.Term
	for column := range m.Columns {
		if columns&(1<<column) != 0 {
			entry := m.Args[bits.TrailingZeros(rows)*m.Columns+column]
			terms = append(terms, term.Product(term.Int(1-len(terms)%2*2), entry, minor(m, rows&(rows-1), columns&^(1<<column))))
		}
	}
	return term.Sum(terms...)
}
