package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// inMatrices is [Find] for a source with matrices.
func inMatrices(b *budget.Budget, source, wrong *term.Term) (Diagnosis, bool) {
	if source.Op == term.Equal && wrong.Op == term.Equal {
		source, wrong = source.Gap(), wrong.Gap().At(wrong.Span)
	} else if wrong.Op == term.Equal && !source.IsStatement() {
		wrong = wrong.Args[1]
	}
	if source.IsStatement() || wrong.IsStatement() {
		return Diagnosis{}, false
	}
	k := matrix.NewField(b)
	right, known := k.Of(source)
	value, ok := k.Of(wrong)
	if !known || !ok || k.Same(right, value) {
		return Diagnosis{}, false
	}
	d, found := inDeterminant(k, source, wrong)
	for _, r := range matrixRules {
		if !found && slices.ContainsFunc(r.results(b, source), func(m matrix.Matrix) bool { return k.Same(m, value) }) {
			d, found = diagnosis(r.Rule, firstDifference(k, source, wrong)), true
		}
	}
	if !found {
		d, found = inOneEntry(k, source, wrong)
	}
	if !found {
		d, found = inOneTerm(k, source, wrong)
	}
	return d, found && !k.Failed()
}

// results returns the values of a line with one of its operations garbled, and with all of them garbled alike.
func (r matrixRule) results(b *budget.Budget, line *term.Term) (values []matrix.Matrix) {
	k := matrix.NewField(b)
	garbled := func(t *term.Term) []matrix.Matrix {
		if !matrix.HasOperation(t) {
			return nil
		}
		args := make([]matrix.Matrix, len(t.Args))
		for i, arg := range t.Args {
			args[i], _ = k.Of(arg) // the whole has a value
		}
		return r.garble(k, t, args)
	}
	add := func(line *term.Term) {
		if m, ok := matrix.NewField(b).Of(line); ok {
			values = append(values, m)
		}
	}
	for part := range line.Parts() {
		for _, m := range garbled(part) {
			add(line.Replace(part, m.Term()))
		}
	}
	add(line.Rewrite(func(part *term.Term) *term.Term {
		if variants := garbled(part); len(variants) > 0 {
			return variants[0].Term()
		}
		return nil
	}))
	return values
}

// literalsIn returns the matrices that are written out in a line.
func literalsIn(k *matrix.Field, line *term.Term) (all []Written) {
	for part := range line.Parts() {
		if matrix.IsLiteral(part) {
			m, _ := k.Of(part)
			all = append(all, Written{m, part})
		}
	}
	return all
}

// valuesIn returns those of the parts of a line, and the matrices on the way to an inverse or in a determinant's expansion.
func valuesIn(k *matrix.Field, line *term.Term) (all []matrix.Matrix) {
	for part := range line.Parts() {
		if !matrix.Occurs(part) {
			continue
		}
		m, _ := k.Of(part)
		all = append(all, m)
		if square, ok := k.InverseOf(part); ok {
			all = append(all, k.Adjugate(square), k.Adjugate(square).Transposed())
		}
		if square, ok := k.DeterminantOf(part); ok && square.Height() > 2 {
			for i := range len(square.Entries()) {
				all = append(all, square.Minor(i/square.Width(), i%square.Width()))
			}
		}
	}
	return all
}

// firstDifference returns the place of the first matrix in a false line that is not the value of a part of its source.
func firstDifference(k *matrix.Field, source, wrong *term.Term) notation.Span {
	values := valuesIn(k, source)
	for _, w := range literalsIn(k, wrong) {
		if !slices.ContainsFunc(values, func(m matrix.Matrix) bool { return k.Same(m, w.Matrix) }) {
			return w.Term.Span
		}
	}
	return wrong.Span
}

// inOneEntry finds the one entry of a false line that makes it true when it is mended.
func inOneEntry(k *matrix.Field, source, wrong *term.Term) (Diagnosis, bool) {
	right, _ := k.Of(source)
	values := valuesIn(k, source)
	for _, w := range literalsIn(k, wrong) {
		for _, meant := range values {
			if len(meant.Entries()) != len(w.Entries()) || !matrix.SameShape(meant, w.Matrix) && !meant.IsVector() {
				continue
			}
			m := missOf(k, meant.Entries(), meant.Entries(), w.Entries())
			if len(m.columns) != 1 {
				continue
			}
			if mended, ok := k.Of(wrong.Replace(w.Term, meant.Term())); ok && k.Same(mended, right) {
				return diagnosis(matrixEntry, w.Term.Args[m.columns[0]].Span), true
			}
		}
	}
	return Diagnosis{}, false
}

// inDeterminant finds a slip in the operations on the rows or the columns of the one determinant in a line.
func inDeterminant(k *matrix.Field, source, wrong *term.Term) (Diagnosis, bool) {
	before, after := literalsIn(k, source), literalsIn(k, wrong)
	if len(before) != 1 || len(after) != 1 || !source.Contains(isDeterminant) || !wrong.Contains(isDeterminant) || !before[0].IsSquare() {
		return Diagnosis{}, false
	}
	from, to := before[0].Matrix, after[0]
	sources := []matrix.Matrix{from}
	if j := from.Columns()[0].Lead(); j < from.Height() && to.Height() < from.Height() {
		sources[0] = k.Pivoted(from, j, 0).Minor(j, 0)
	}
	if !matrix.SameShape(sources[0], to.Matrix) {
		return Diagnosis{}, false
	}
	right, _ := k.Of(source)
	value, _ := k.Of(wrong)
	byRows, byColumns := k.Recognise(sources[0], to.Matrix), k.Recognise(sources[0].Transposed(), to.Transposed())
	// A slip in the last row of a triangle passes for a scaling, so an entry that is off by one operation is looked for first.
	if d, ok := inClearing(k, sources[0], to); ok {
		return d, true
	}
	if byRows.Strange == nil && !byRows.Mixed || byColumns.Strange == nil && !byColumns.Mixed {
		return diagnosis(lostFactor, wrong.Span), !k.Same(k.Times(matrix.Int(-1), right), value)
	}
	return InRows(k, sources, to, false)
}

// inClearing finds the one entry in which a matrix differs from another with a column cleared.
func inClearing(k *matrix.Field, from matrix.Matrix, to Written) (Diagnosis, bool) {
	for i, row := range from.Rows() {
		for j, pivot := range row {
			if pivot.IsZero() || !k.SameVector(row, to.Rows()[i]) {
				continue
			}
			var misses []Diagnosis
			for r, meant := range k.Pivoted(from, i, j).Rows() {
				old, written := from.Rows()[r], to.Rows()[r]
				if m := missOf(k, old, meant, written); m.columns != nil && !k.SameVector(old, written) {
					if len(m.columns) > 1 || !written[j].IsZero() || old[j].IsZero() || k.SameVector(written, k.Scaled(meant, pivot)) {
						m.rule = nil
					}
					misses = append(misses, Diagnosis{Rule: m.rule, Span: to.SpanOf(r, m.columns...)})
				}
			}
			if len(misses) == 1 && misses[0].Rule != nil {
				return diagnosis(misses[0].Rule, misses[0].Span), true
			}
		}
	}
	return Diagnosis{}, false
}

// inOneTerm finds the one term of a sum that is not that of a determinant's expansion, or of the source.
func inOneTerm(k *matrix.Field, source, wrong *term.Term) (Diagnosis, bool) {
	valuesOf := func(sum *term.Term) (values matrix.Vector) {
		for _, addend := range sum.Terms() {
			m, _ := k.Of(addend)
			values = append(values, m.At(0, 0))
		}
		return values
	}
	if right, _ := k.Of(source); wrong.Op != term.Add || !right.IsScalar() || !source.Contains(isDeterminant) {
		return Diagnosis{}, false
	}
	sums := []matrix.Vector{valuesOf(source)}
	if m, ok := k.DeterminantOf(source); ok {
		sums = k.Expansions(m)
	}
	for _, sum := range sums {
		left, odd := slices.DeleteFunc(slices.Clone(sum), matrix.Number.IsZero), []*term.Term(nil)
		shared := len(left)
		for i, x := range valuesOf(wrong) {
			if at := slices.IndexFunc(left, func(y matrix.Number) bool { return k.Equal(x, y) }); at >= 0 {
				left = slices.Delete(left, at, at+1)
			} else if !x.IsZero() {
				odd = append(odd, wrong.Args[i])
			}
		}
		if len(odd) == 1 && len(left) <= 1 && shared > len(left) {
			return diagnosis(oneTerm, odd[0].Span), true
		}
	}
	return Diagnosis{}, false
}
