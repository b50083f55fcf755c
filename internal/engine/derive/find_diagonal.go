package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the method of A = PDP⁻¹. P and D are each right in any order, and so must be held to each other.

// A pairing ties a result to another, whose order it must follow.
type pairing struct {
	other int // that result's stage
	// agree reports whether a value goes with one of the other's, and fitting returns one that does.
	agree   func(k *matrix.Field, own, other matrix.Matrix) bool
	fitting func(k *matrix.Field, other matrix.Matrix) matrix.Matrix
}

func (m *method) diagonalisation(of, _ matrix.Matrix) []int {
	spaces := m.eigenvectors(of, matrix.Matrix{})
	var values matrix.Vector
	var vectors []matrix.Vector
	for i, value := range m.eigenvalues(of) {
		for _, v := range m.j.find.stages[spaces[i]].result.model {
			values, vectors = append(values, value), append(vectors, v.Entries())
		}
	}
	diagonalOf := func(k *matrix.Field, p matrix.Matrix) matrix.Matrix {
		inverse, _ := k.Inverse(p) // it has passed its test
		return k.Product(inverse, k.Product(of, p))
	}
	// columnsFor returns the eigenvectors in the order of a diagonal, as far as it has the eigenvalues.
	columnsFor := func(k *matrix.Field, d matrix.Matrix) matrix.Matrix {
		var columns []matrix.Vector
		used := make([]bool, len(values))
		for i := range d.Height() {
			for n, value := range values {
				if !used[n] && k.Equal(value, d.At(i, i)) {
					used[n], columns = true, append(columns, vectors[n])
					break
				}
			}
		}
		return matrix.OfColumns(columns...)
	}
	own := matrix.OfColumns(vectors...)
	d := m.find(of, m.unused("D", "J"), result{
		rule: "diagonal-matrix", stems: strings.Fields("D Lambda J"), model: []matrix.Matrix{diagonalOf(m.Field, own)},
		test: func(k *matrix.Field, _, d matrix.Matrix, _ []matrix.Vector) string {
			return unless(isDiagonal(d) && columnsFor(k, d).Width() == of.Width(), "matrix.wrong-diagonal")
		},
	}, m.existing(key("characteristic", of))...)
	p := m.find(of, m.unused("P", "S"), result{
		rule: "eigenvector-matrix", stems: strings.Fields("P S C T V Q X"), model: []matrix.Matrix{own}, needs: spaces,
		test: func(k *matrix.Field, _, p matrix.Matrix, _ []matrix.Vector) string {
			return unless(!k.Det(p).IsZero() && isDiagonal(diagonalOf(k, p)), "matrix.wrong-eigenvectors")
		},
	})
	agree := func(k *matrix.Field, d, p matrix.Matrix) bool { return k.Same(diagonalOf(k, p), d) }
	m.j.find.stages[d].result.pairing = &pairing{p, agree, diagonalOf}
	m.j.find.stages[p].result.pairing = &pairing{d, func(k *matrix.Field, p, d matrix.Matrix) bool { return agree(k, d, p) }, columnsFor}
	return []int{d, p}
}

func isDiagonal(m matrix.Matrix) bool {
	for i, row := range m.Rows() {
		if !row[:i].IsZero() || !row[i+1:].IsZero() {
			return false
		}
	}
	return true
}

// isInSight reports whether all the results that another is made of have been found, or are in sight.
func (j *judging) isInSight(res *result) bool {
	return res.needs != nil && !slices.ContainsFunc(res.needs, func(i int) bool {
		return !j.isReady(i) && !slices.ContainsFunc(j.find.stages[i].after, j.isReady)
	})
}

// partner returns the value that a result must go with, if that has been stated.
func (j *judging) partner(res *result) (matrix.Matrix, bool) {
	if res.pairing == nil || j.find.work[res.pairing.other].members == nil {
		return matrix.Matrix{}, false
	}
	return j.find.work[res.pairing.other].members[0].value, true
}

// followsOrder reports whether a value of a stage's result goes with its partner. One that is given for a second time sets a new order, and the partner must then be given again.
func (j *judging) followsOrder(k *matrix.Field, i int, value matrix.Matrix) bool {
	res := j.find.stages[i].result
	if other, ok := j.partner(res); !ok || res.pairing.agree(k, value, other) {
		return true
	}
	if j.find.work[i].members == nil {
		return false
	}
	j.find.work[res.pairing.other].members = nil
	return true
}

// offerFactors offers the P and the D of a product that is written out in three matrices, and equals the task's.
func (j *judging) offerFactors(c chain) (r ruling) {
	product := c.last()
	if product.Op != term.Mul || len(product.Args) < 3 || !slices.ContainsFunc(j.find.stages, func(s stage) bool { return s.result != nil && s.result.pairing != nil }) {
		return r
	}
	for _, factor := range product.Args[:2] {
		if m := j.valueOrZero(factor); matrix.IsLiteral(factor) && m.Height() > 0 {
			if offered := j.offer(offering{span: factor.Span, values: []matrix.Matrix{m}, sides: []*term.Term{factor}, stated: true}); offered.code != "" {
				r = r.and(offered)
			}
		}
	}
	return r
}

// quotesMatrices reports whether an equation has only names of matrices, some with no meaning yet: A = PDP⁻¹, A = LU.
func (j *judging) quotesMatrices(raw chain) bool {
	free := j.freeLetters(raw.mapped(j.writtenOut).sides[1:]...)
	return free != nil && !raw.hasMatrix() && !slices.ContainsFunc(free, func(letter string) bool { return letter[0] < 'A' || letter[0] > 'Z' || letter == "X" })
}
