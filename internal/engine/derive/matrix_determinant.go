package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// This file serves the asides on the way to a determinant or an inverse: minors, cofactors and the adjugate.

// indexed matches the usual names of a minor, a cofactor and an entry.
var indexed = lazyregexp.New(`^([MCAa])_\{?(\d),?(\d)\}?$`)

// square returns the matrix whose determinant or inverse the task asks for, if there is just one.
func (j *judging) square(k *matrix.Field) (m matrix.Matrix, ok bool) {
	for part := range j.task.Subject.Parts() {
		if len(part.Args) == 0 || part.Args[0].Op != term.Matrix {
			continue
		}
		if part.Calls(notation.Det) || part.Calls(notation.Adj) || part.Op == term.Abs || part.Op == term.Pow && part.Args[1].Is(-1) {
			if ok {
				return m, false
			}
			m, ok = k.Of(part.Args[0])
		}
	}
	return m, ok && m.IsSquare() && !m.IsScalar()
}

// usualCofactor returns what M₁₂, C₁₂, A₁₂ or a₁₂ stands for unless it has been defined, or nil. In det A₁₂ it is a matrix.
func (j *judging) usualCofactor(t *term.Term) *term.Term {
	inside := t.Calls(notation.Det) || t.Op == term.Abs
	if inside {
		t = t.Args[0]
	}
	found := indexed.FindStringSubmatch(t.Name)
	if found == nil || t.Op != term.Symbol || !j.isFree(t.Name) {
		return nil
	}
	m, ok := j.square(matrix.NewField(j.budget))
	row, column := int(found[2][0]-'1'), int(found[3][0]-'1')
	switch {
	case !ok || min(row, column) < 0 || max(row, column) >= m.Height():
		return nil
	case found[1] == "a":
		return m.At(row, column).Term()
	case inside || found[1] == "M" || (row+column)%2 == 0:
		return matrix.Determinant(m.Minor(row, column))
	}
	return term.New(term.Neg, matrix.Determinant(m.Minor(row, column)))
}

// withUsualEntries writes out the a, b, c and d of ad - bc, in a task on a matrix of order 2.
func (j *judging) withUsualEntries(t *term.Term) *term.Term {
	letters := []string{"a", "b", "c", "d"}
	if !slices.Equal(j.freeLetters(t), letters) {
		return t
	}
	if m, ok := j.square(matrix.NewField(j.budget)); ok && m.Height() == 2 {
		for i, entry := range m.Entries().Terms() {
			t = t.Substitute(letters[i], entry).At(t.Span)
		}
	}
	return t
}

// noteCofactors pays for an aside that gives the determinant or the cofactors that an inverse needs, or one minor.
// If it is false, the inverse that it gives is follow-through.
func (j *judging) noteCofactors(c chain) {
	main, k := &j.main[0], matrix.NewField(j.budget)
	m, ok := j.square(k)
	if !ok || c.continues() && j.end.first == nil || c.last().IsStatement() {
		return
	}
	head, last := j.claimOf(c.sides[0]).Meaning, j.claimOf(c.last()).Meaning
	if c.continues() {
		head = j.claimOf(j.end.first).Meaning
	}
	stated := j.valueOrZero(last)
	if stated.Height() == 0 || main.hasValue(j.budget, last) {
		return
	}
	if right := j.valueOrZero(head); !k.Same(stated, right) {
		if head.Op == term.Abs {
			head = term.Apply(notation.Det, head.Args...)
		}
		// The common judge cannot see the determinant and the adjugate inside an inverse.
		unfolded := rule.UnfoldInverses(main.current.Meaning)
		if line := replacePart(unfolded, head, stated.Term()); line != nil && unfolded != main.current.Meaning && matrix.SameShape(stated, right) && !stated.Entries().IsZero() {
			j.foresee(move.NewLine(line, nil), true)
		}
		return
	}
	put := func(f notation.Func, value *term.Term) {
		if line := replacePart(rule.UnfoldInverses(main.current.Meaning), term.Apply(f, m.Term()), value); line != nil {
			j.workedOut(main, line)
		}
	}
	if head.Op == term.Neg {
		head = head.Args[0]
	}
	switch of, isDeterminant := k.DeterminantOf(head); {
	case k.Same(stated, k.Adjugate(m)) && matrix.IsLiteral(last), k.Same(stated.Transposed(), k.Adjugate(m)) && last.Op == term.Matrix:
		put(notation.Adj, k.Adjugate(m).Term())
	case !isDeterminant || matrix.Occurs(last):
	case k.Same(of, m):
		put(notation.Det, k.Det(m).Term())
	case of.Height() == m.Height()-1 && isMinor(k, of, m):
		if _, known := j.statedDeterminant(k, of); !known {
			j.noteDeterminant(of, stated)
		}
		if main.progress = max(main.progress, 0.5/float64(m.Height())/(main.length(j.budget)+1)); len(j.rows.determinants) >= m.Height() {
			main.prepare(j.budget, main.current)
		}
	}
}

func isMinor(k *matrix.Field, minor, m matrix.Matrix) bool {
	for i := range len(m.Entries()) {
		if k.Same(minor, m.Minor(i/m.Width(), i%m.Width())) {
			return true
		}
	}
	return false
}

func (j *judging) noteDeterminant(of, value matrix.Matrix) {
	j.rows.determinants = appended(lastOf(j.rows.determinants, maxLines), [2]matrix.Matrix{of, value})
}

// statedDeterminant returns the value that the student last gave a determinant.
func (j *judging) statedDeterminant(k *matrix.Field, of matrix.Matrix) (matrix.Number, bool) {
	for _, noted := range slices.Backward(j.rows.determinants) {
		if k.Same(noted[0], of) {
			return noted[1].At(0, 0), true
		}
	}
	return matrix.Number{}, false
}
