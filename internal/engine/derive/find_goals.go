package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the textbook's method for each goal, and the test that knows its answer.

// The letters that students give to vectors and to their unknown entries.
var (
	vectorStems  = strings.Fields("v u w x X e h n p f xi")
	basisStems   = strings.Fields("w u v e q f b g B")
	unknownStems = strings.Fields("x v u y xi")
	weightStems  = strings.Fields("c x a k alpha lambda")
)

// The stems of results that have no letter.
const (
	rankStem      = "rank"
	conditionStem = "condition"
)

func unless(holds bool, why string) string {
	if holds {
		return ""
	}
	return why
}

// is returns the test of a result that has one value, which a function works out from the source's matrix.
func is(why string, value func(k *matrix.Field, from matrix.Matrix) matrix.Matrix) func(*matrix.Field, matrix.Matrix, matrix.Matrix, []matrix.Vector) string {
	return func(k *matrix.Field, from, m matrix.Matrix, _ []matrix.Vector) string {
		return unless(k.Same(m, value(k, from)), why)
	}
}

func always(m matrix.Matrix) func(*matrix.Field, matrix.Matrix) matrix.Matrix {
	return func(*matrix.Field, matrix.Matrix) matrix.Matrix { return m }
}

// inNullSpace returns the test of a vector other than 0 that the source's matrix takes to 0.
func inNullSpace(why string) func(*matrix.Field, matrix.Matrix, matrix.Matrix, []matrix.Vector) string {
	return func(k *matrix.Field, from, v matrix.Matrix, _ []matrix.Vector) string {
		if v.Entries().IsZero() {
			return "matrix.zero-vector"
		}
		return unless(k.Product(from, matrix.OfColumns(v.Entries())).Entries().IsZero(), why)
	}
}

func inSpan(k *matrix.Field, vectors []matrix.Vector, v matrix.Matrix) string {
	if v.Entries().IsZero() {
		return "matrix.zero-vector"
	}
	return unless(k.Spans(k.Reduce(matrix.OfRows(vectors...)), v.Entries()), "matrix.outside-span")
}

// nullBasis returns a basis of a null space, in whole numbers where it can.
func (m *method) nullBasis(of matrix.Matrix) (basis []matrix.Matrix) {
	for _, v := range m.NullSpace(of) {
		basis = append(basis, matrix.OfColumns(m.Primitive(v)))
	}
	return basis
}

func (m *method) rank(of, _ matrix.Matrix) []int {
	rank := func(k *matrix.Field, from matrix.Matrix) matrix.Matrix {
		return matrix.Scalar(matrix.Int(k.Rank(from.Rows()...)))
	}
	after := append([]int{m.reduce(of, true, system{}), m.spare(m.reduce(of.Transposed(), true, system{}))}, m.existing(key("singular", of))...)
	if len(after) > 2 {
		m.spare(after[0])
	}
	return []int{m.find(of, rankStem, result{
		rule: "count-pivots", stems: []string{"r"}, model: []matrix.Matrix{rank(m.Field, of)}, test: is("matrix.wrong-rank", rank),
		lines: []*term.Term{chained(term.Apply(notation.Rank, m.nameOf(of)), rank(m.Field, of).Term())},
	}, after...)}
}

func (m *method) characteristic(of matrix.Matrix) int {
	i := m.add(key("characteristic", of), func() stage {
		entries := of.Entries().Terms()
		for i := 0; i < len(entries); i += of.Width() + 1 {
			entries[i] = term.Tidy(term.Difference(entries[i], term.Letter(lambda)))
		}
		equation := term.New(term.Equal, term.Apply(notation.Det, term.MatrixOf(of.Width(), 0, entries...)), term.Int(0))
		return stage{equation: &task.Task{Verb: task.Solve, Subject: equation, Unknowns: []string{lambda}, Where: term.True, Complex: m.j.task.Complex, Decimals: -1}}
	})
	own := New(m.j.find.stages[i].equation).sheet
	own.main[0].prepared = of.IsTriangular() // its eigenvalues are in plain sight
	m.j.find.work[i].sheet = &own
	return i
}

// eigenvalues returns each of them once.
func (m *method) eigenvalues(of matrix.Matrix) matrix.Vector {
	values, _ := m.Eigenvalues(of, m.j.task.Complex) // the task has checked that they can be found
	return slices.CompactFunc(values, m.Equal)
}

func (m *method) eigenvectors(of, _ matrix.Matrix) (answers []int) {
	m.characteristic(of)
	count := 0
	for _, value := range m.eigenvalues(of) {
		i := m.eigenspace(of, value, m.unused("v", "u", "w"), 0)
		res := m.j.find.stages[i].result
		for n, vector := range res.model {
			res.lines[n] = chained(term.Letter(numbered(m.unused("v", "u", "w"), count)), vector.Term())
			count++
		}
		answers = append(answers, i)
	}
	return answers
}

// shifted returns the stage that reduces A - λI. In order 2 an eigenvector is in sight once the eigenvalue is.
func (m *method) shifted(of matrix.Matrix, name *term.Term, value matrix.Number) int {
	start := m.Shifted(of, value)
	formula := term.Sum(name, matrix.Multiple(m.Neg(value), term.Letter("I")))
	if value.IsZero() {
		formula = name
	}
	var after []int
	if of.Height() == 2 {
		after = m.existing(key("characteristic", of))
	}
	return m.reduce(start, false, system{stems: unknownStems, setUp: chained(formula, start.Term())}, after...)
}

// eigenspace returns the stage of so many eigenvectors, or of a basis of them if that is 0.
func (m *method) eigenspace(of matrix.Matrix, value matrix.Number, stem string, count int) int {
	basis := m.nullBasis(m.Shifted(of, value))
	if count > 0 {
		basis = basis[:count]
	}
	r := result{rule: "eigenvector", stems: vectorStems, model: basis, test: inNullSpace("matrix.no-eigenvector")}
	return m.find(m.Shifted(of, value), stem, r, m.shifted(of, m.nameOf(of), value))
}

func (m *method) nullSpace(of, _ matrix.Matrix) []int {
	r := result{rule: "null-space", stems: append(vectorStems, "b", "B"), model: m.nullBasis(of), test: inNullSpace("matrix.outside-null-space")}
	return []int{m.find(of, m.unused("v", "u", "w"), r, m.reduce(of, false, system{stems: unknownStems}))}
}

func (m *method) dependence(of, _ matrix.Matrix) []int {
	weights := m.nullBasis(of)[:1]
	var values []*term.Term
	for i, x := range weights[0].Entries() {
		values = append(values, chained(term.Letter(numbered(m.unused("c", "x", "k"), i)), x.Term()))
	}
	r := result{rule: "dependence", stems: weightStems, model: weights, lines: []*term.Term{term.All(values...)}, test: inNullSpace("matrix.no-dependence")}
	return []int{m.find(of, "c", r, m.reduce(of, false, system{stems: weightStems}))}
}

func (m *method) span(of, _ matrix.Matrix) []int {
	var basis []matrix.Vector
	for _, j := range m.Reduce(of).Pivots {
		basis = append(basis, of.Columns()[j])
	}
	return m.basis(of, of.Columns(), basis, "pivot-columns")
}

func (m *method) rowSpace(of, _ matrix.Matrix) []int {
	rows := of.Rows()
	if steps := m.Eliminate(of, false); steps != nil {
		rows = steps[len(steps)-1].Rows()
	}
	return m.basis(of, of.Rows(), rows[:m.Rank(rows...)], "pivot-rows")
}

// basis returns the stages of a basis of the span of some vectors, which may be reduced as rows or as columns.
func (m *method) basis(of matrix.Matrix, vectors, model []matrix.Vector, rule string) []int {
	r := result{rule: rule, stems: basisStems, model: asColumns(model)}
	r.test = func(k *matrix.Field, _, v matrix.Matrix, _ []matrix.Vector) string { return inSpan(k, vectors, v) }
	return []int{m.find(of, m.unused("b", "e", "f"), r, m.reduce(of, true, system{}), m.spare(m.reduce(of.Transposed(), true, system{})))}
}

func (m *method) factors(of, _ matrix.Matrix) []int {
	lower, upper, _ := m.LU(of) // the task has checked that it has them
	rows := m.reduce(of, true, system{})
	u := m.find(of, "U", result{rule: "upper-factor", model: []matrix.Matrix{upper}, test: is("matrix.wrong-upper", always(upper))}, rows)
	l := m.find(of, "L", result{rule: "lower-factor", model: []matrix.Matrix{lower}, test: func(k *matrix.Field, _, l matrix.Matrix, _ []matrix.Vector) string {
		if k.Same(k.Sum(l, matrix.Int(1), lower), k.Times(matrix.Int(2), matrix.Identity(of.Height()))) && !k.Same(l, lower) {
			return "matrix.lower-signs"
		}
		return unless(k.Same(l, lower), "matrix.wrong-lower")
	}}, rows)
	m.j.find.stages[rows].system.steps = m.lowerSteps(of)
	m.keys[l] = key("lower", of)
	return []int{u, l}
}

// lowerSteps returns the matrices of an elimination with no swaps and no scaling.
func (m *method) lowerSteps(of matrix.Matrix) (steps []matrix.Matrix) {
	for j := range of.Height() - 1 {
		rows := slices.Concat(of.Rows()[:j], m.Pivoted(matrix.OfRows(of.Rows()[j:]...), 0, j).Rows())
		if next := matrix.OfRows(rows...); !m.Same(next, of) {
			of, steps = next, append(steps, next)
		}
	}
	return steps
}

// solve returns the stage of the one solution of an augmented matrix, which another stage reduces.
func (m *method) solve(rule, stem string, augmented matrix.Matrix, rows int) int {
	solution := func(k *matrix.Field, from matrix.Matrix) matrix.Matrix {
		n := from.Width() - 1
		if x, ok := k.Weights(from.Columns()[:n], from.Columns()[n]); ok {
			return matrix.OfColumns(x)
		}
		return matrix.Matrix{}
	}
	r := result{rule: rule, stems: m.j.find.stages[rows].system.stems, model: []matrix.Matrix{solution(m.Field, augmented)}, test: is("matrix.no-solution", solution)}
	if coefficients := augmented.Block(0, augmented.Bar); coefficients.IsSquare() {
		r.inverse, _ = m.Inverse(coefficients) // the solution is unique
	}
	return m.find(augmented, stem, r, rows)
}

func (m *method) solution(of, with matrix.Matrix) []int {
	unknown, right := m.j.task.Goals[m.goal].Unknown, matrix.OfColumns(with.Entries())
	augmented, stems := matrix.Augmented(of, right), []string{unknown}
	if m.existing(key("lower", of)) == nil {
		return []int{m.solve("read-solution", unknown, augmented, m.reduce(augmented, false, system{stems: stems}))}
	}
	lower, _, _ := m.LU(of)
	forward := matrix.Augmented(lower, right)
	own := slices.DeleteFunc([]string{"y", "c", "z", "d"}, func(stem string) bool { return stem == unknown })
	setUp := chained(term.Product(lower.Term(), term.Letter(m.unused(own...))), right.Term())
	rows := m.reduce(forward, false, system{stems: own, setUp: setUp, direct: true}, m.existing(key("lower", of))...)
	between := m.solve("forward-substitution", m.unused(own...), forward, rows)
	return []int{m.solve("back-substitution", unknown, augmented, m.spare(m.reduce(augmented, false, system{stems: stems}, between)))}
}

func (m *method) consistency(of, _ matrix.Matrix) []int {
	letters := term.Letters(of.Term())
	conditions := func(k *matrix.Field, from matrix.Matrix) (rows []matrix.Vector) {
		for _, x := range k.Conditions(from) {
			if row, ok := k.Row(term.New(term.Equal, x.Term(), term.Int(0)), letters); ok {
				rows = append(rows, row)
			}
		}
		return rows
	}
	r := result{rule: "consistency", test: func(k *matrix.Field, from, row matrix.Matrix, _ []matrix.Vector) string {
		return unless(inSpan(k, conditions(k, from), row) == "", "matrix.wrong-condition")
	}}
	reduced := m.Reduce(matrix.OfRows(conditions(m.Field, of)...))
	for _, row := range reduced.Rows()[:len(reduced.Pivots)] {
		r.model, r.lines = append(r.model, matrix.OfColumns(row)), append(r.lines, matrix.Equation(m.Primitive(row), letters))
	}
	of.Bar = of.Width() - 1
	return []int{m.find(of, conditionStem, r, m.reduce(of, true, system{stems: unknownStems[:1]}))}
}
