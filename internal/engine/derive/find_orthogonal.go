package derive

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the methods of the goals that rest on the scalar product.

// isOrthogonal tests a member of an orthogonal basis of a matrix's columns.
func isOrthogonal(k *matrix.Field, of, v matrix.Matrix, earlier []matrix.Vector) string {
	if slices.ContainsFunc(earlier, func(u matrix.Vector) bool { return !k.Dot(u, v.Entries()).IsZero() }) {
		return "matrix.not-orthogonal"
	}
	return inSpan(k, of.Columns(), v)
}

// along writes the projection of a vector on another as a multiple of that one.
func (m *method) along(v, on matrix.Vector) *term.Term {
	return term.Product(term.New(term.Div, m.Dot(v, on).Term(), m.Dot(on, on).Term()), matrix.OfColumns(on).Term())
}

func (m *method) orthogonal(of matrix.Matrix) int {
	r := result{rule: "gram-schmidt", stems: basisStems, byFormula: true, ordered: true}
	r.test = func(k *matrix.Field, _, v matrix.Matrix, earlier []matrix.Vector) string {
		return isOrthogonal(k, of, v, earlier)
	}
	stem := m.unused("w", "f", "g")
	for i, w := range m.Orthogonalised(of.Columns()) {
		if w.IsZero() {
			continue
		}
		terms := []*term.Term{matrix.OfColumns(of.Columns()[i]).Term()}
		for _, earlier := range r.model {
			terms = append(terms, term.Negated(m.along(of.Columns()[i], earlier.Entries())))
		}
		r.lines = append(r.lines, chained(term.Letter(numbered(stem, len(r.model))), term.Sum(terms...), matrix.OfColumns(w).Term()))
		r.model = append(r.model, matrix.OfColumns(w))
	}
	return m.find(of, stem, r)
}

// unit returns a vector divided by its length, as it is written and as its value.
func (m *method) unit(v matrix.Vector) (*term.Term, matrix.Matrix) {
	v = m.Primitive(v)
	length := m.Sqrt(m.Dot(v, v))
	value := m.Times(m.Quo(matrix.Int(1), length), matrix.OfColumns(v))
	if length == matrix.Int(1) {
		return value.Term(), value
	}
	return term.Product(term.New(term.Div, term.Int(1), length.Term()), matrix.OfColumns(v).Term()), value
}

func isUnit(k *matrix.Field, v matrix.Matrix) string {
	return unless(k.Dot(v.Entries(), v.Entries()) == matrix.Int(1), "matrix.not-unit")
}

func (m *method) orthonormal(of, _ matrix.Matrix) []int {
	r := result{rule: "normalise", stems: basisStems, byFormula: true, ordered: true}
	r.test = func(k *matrix.Field, _, v matrix.Matrix, earlier []matrix.Vector) string {
		return cmp.Or(isOrthogonal(k, of, v, earlier), isUnit(k, v))
	}
	stem := m.unused("u", "e", "q")
	for i, w := range m.j.find.stages[m.orthogonal(of)].result.model {
		written, value := m.unit(w.Entries())
		r.lines, r.model = append(r.lines, chained(term.Letter(numbered(stem, i)), written)), append(r.model, value)
	}
	return []int{m.find(of, stem, r)}
}

func (m *method) projection(of, with matrix.Matrix) []int {
	basis := []matrix.Matrix{of}
	if !of.IsVector() {
		basis = m.j.find.stages[m.orthogonal(of)].result.model
	}
	var terms []*term.Term
	for _, w := range basis {
		terms = append(terms, m.along(with.Entries(), w.Entries()))
	}
	value, stem := m.j.valueOrZero(term.Sum(terms...)), m.unused("p", "y", "z")
	return []int{m.find(of, stem, result{
		rule: "projection", stems: []string{"p"}, model: []matrix.Matrix{value}, test: is("matrix.wrong-projection", always(value)), byFormula: true,
		lines: []*term.Term{chained(term.Letter(stem), term.Sum(terms...), value.Term())},
	})}
}

// gram adds the stage of AᵀA, and returns its value and its formula.
func (m *method) gram(of matrix.Matrix) (matrix.Matrix, *term.Term) {
	value, formula := m.Product(of.Transposed(), of), term.Product(term.New(term.Transpose, m.nameOf(of)), m.nameOf(of))
	m.find(of, "G", result{
		rule: "gram-matrix", model: []matrix.Matrix{value}, test: is("derive.false-aside", always(value)), byFormula: true,
		lines: []*term.Term{chained(formula, value.Term())},
	})
	return value, formula
}

func (m *method) leastSquares(of, with matrix.Matrix) []int {
	unknown := m.j.task.Goals[m.goal].Unknown
	gram, _ := m.gram(of)
	normal := matrix.Augmented(gram, m.Product(of.Transposed(), matrix.OfColumns(with.Entries())))
	rows := m.reduce(normal, false, system{stems: []string{unknown}, setUp: normal.Term()})
	return []int{m.solve("read-solution", unknown, normal, rows)}
}

func (m *method) singularValues(of matrix.Matrix) int {
	gram, _ := m.gram(of)
	var values []matrix.Matrix
	for _, square := range m.eigenvalues(gram) {
		if !square.IsZero() {
			values = append(values, matrix.Scalar(m.Sqrt(square)))
		}
	}
	i := m.find(of, "sigma", result{rule: "singular-values", stems: []string{"s"}, model: values, test: func(k *matrix.Field, _, x matrix.Matrix, _ []matrix.Vector) string {
		return unless(x.Term().Float(nil) >= 0 && k.Det(k.Shifted(gram, k.Mul(x.At(0, 0), x.At(0, 0)))).IsZero(), "matrix.wrong-singular-value")
	}}, m.characteristic(gram))
	m.keys[i] = key("singular", of)
	return i
}

func (m *method) singularVectors(of, _ matrix.Matrix) []int {
	gram, formula := m.gram(of)
	m.characteristic(gram)
	greatest := m.eigenvalues(gram)[0]
	direction := m.nullBasis(m.Shifted(gram, greatest))[0]
	written, v := m.unit(direction.Entries())
	right := m.find(of, "v", result{rule: "right-singular-vector", model: []matrix.Matrix{v}, lines: []*term.Term{chained(term.Letter("v_1"), written)},
		test: func(k *matrix.Field, from, v matrix.Matrix, _ []matrix.Vector) string {
			return cmp.Or(inNullSpace("matrix.no-eigenvector")(k, from, v, nil), isUnit(k, v))
		}}, m.shifted(gram, formula, greatest))
	image, u := m.unit(m.Product(of, direction).Entries())
	outer := m.Shifted(m.Product(of, of.Transposed()), greatest)
	left := m.find(of, "u", result{rule: "left-singular-vector", model: []matrix.Matrix{u}, lines: []*term.Term{chained(term.Letter("u_1"), image)},
		test: func(k *matrix.Field, _, u matrix.Matrix, _ []matrix.Vector) string {
			return cmp.Or(inNullSpace("matrix.wrong-left-vector")(k, outer, u, nil), isUnit(k, u))
		}}, right)
	m.j.find.stages[right].result.first, m.j.find.stages[left].result.first = true, true
	return []int{right, left}
}
