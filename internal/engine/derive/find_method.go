package derive

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A method lays out the stages of a task's goals. Goals share the stages that they have in common.
type method struct {
	*matrix.Field
	j    *judging
	goal int
	keys []string // of the stages
}

// methods has a function for each kind of goal, which lays out its stages and returns those that are answers.
func methods() map[task.Sought]func(m *method, of, with matrix.Matrix) []int {
	return map[task.Sought]func(m *method, of, with matrix.Matrix) []int{
		task.Rank:             (*method).rank,
		task.Eigenvalues:      func(m *method, of, _ matrix.Matrix) []int { return []int{m.characteristic(of)} },
		task.Eigenvectors:     (*method).eigenvectors,
		task.Eigenvector:      func(m *method, of, with matrix.Matrix) []int { return []int{m.eigenspace(of, with.At(0, 0), "v", 1)} },
		task.Eigenspace:       func(m *method, of, with matrix.Matrix) []int { return []int{m.eigenspace(of, with.At(0, 0), "v", 0)} },
		task.Diagonalisation:  (*method).diagonalisation,
		task.NullSpace:        (*method).nullSpace,
		task.ColumnSpace:      (*method).span,
		task.Span:             (*method).span,
		task.RowSpace:         (*method).rowSpace,
		task.OrthogonalBasis:  func(m *method, of, _ matrix.Matrix) []int { return []int{m.orthogonal(of)} },
		task.OrthonormalBasis: (*method).orthonormal,
		task.Dependence:       (*method).dependence,
		task.Projection:       (*method).projection,
		task.LU:               (*method).factors,
		task.Solution:         (*method).solution,
		task.LeastSquares:     (*method).leastSquares,
		task.SingularValues:   func(m *method, of, _ matrix.Matrix) []int { return []int{m.singularValues(of)} },
		task.SingularVectors:  (*method).singularVectors,
		task.Consistency:      (*method).consistency,
		task.NoSolution:       (*method).parameterValues,
		task.OneSolution:      (*method).parameterValues,
		task.ManySolutions:    (*method).parameterValues,
	}
}

// layOut begins the working of a task that says "find".
func (j *judging) layOut() {
	j.staged = true
	m := &method{Field: matrix.NewField(j.budget), j: j}
	j.find.usual = map[string]*term.Term{}
	for i, g := range slices.Backward(j.task.Goals) {
		m.goal = i
		m.nameUsually(g)
	}
	for i, g := range j.task.Goals {
		m.goal = i
		var with matrix.Matrix
		if g.With != nil {
			with = j.valueOrZero(g.With)
		}
		for _, answer := range methods()[g.Sought](m, j.valueOrZero(g.Of), with) {
			j.find.stages[answer].answer = true
		}
	}
	for _, s := range j.find.stages {
		j.main[0].stages += s.weight()
	}
}

// nameUsually lets A stand for a goal's matrix, v₁ or a₁ for its columns, b for its vector and λ for its eigenvalue.
func (m *method) nameUsually(g task.Goal) {
	usual := m.j.find.usual
	usual["A"] = g.Of
	switch g.Sought {
	case task.Span, task.ColumnSpace, task.OrthogonalBasis, task.OrthonormalBasis, task.Dependence, task.Projection:
		for i, column := range m.j.valueOrZero(g.Of).Columns() {
			if m.nameOf(matrix.OfColumns(column)).Op == term.Matrix || usual[numbered("v", i)] != nil {
				usual[numbered("v", i)], usual[numbered("a", i)] = matrix.OfColumns(column).Term(), matrix.OfColumns(column).Term()
			}
		}
	}
	if g.With != nil && matrix.Occurs(g.With) {
		usual["b"] = g.With
	} else if g.With != nil && !slices.ContainsFunc(m.j.task.Goals, func(other task.Goal) bool { return other.Sought == task.Eigenvalues }) {
		usual[lambda] = g.With
	}
}

func numbered(stem string, i int) string { return stem + "_" + strconv.Itoa(i+1) }

// nameOf returns the task's name for a value, or else the value.
func (m *method) nameOf(value matrix.Matrix) *term.Term {
	for _, name := range m.j.task.Named {
		if m.Same(m.j.valueOrZero(name.Value), value) {
			return term.Letter(name.Letter)
		}
	}
	return value.Term()
}

// unused returns the first of some letters that the task has not taken, alone or with a number.
func (m *method) unused(stems ...string) string {
	i := slices.IndexFunc(stems, func(stem string) bool {
		return !slices.ContainsFunc(m.j.task.Named, func(name task.Name) bool { return stemOf(name.Letter) == stem }) && m.j.find.usual[numbered(stem, 0)] == nil
	})
	return stems[max(i, 0)]
}

// stemOf returns a name without its number or its primes.
func stemOf(letter string) string {
	stem, _, _ := strings.Cut(strings.TrimRight(letter, "'"), "_")
	return stem
}

func key(kind string, of ...matrix.Matrix) string {
	for _, m := range of {
		kind += " " + m.Term().String()
	}
	return kind
}

// add returns the stage with a key, which it makes unless an earlier goal has.
func (m *method) add(key string, build func() stage) int {
	q := &m.j.find
	i := slices.Index(m.keys, key)
	if i < 0 {
		s := build()
		i, m.keys, q.stages, q.work = len(q.stages), append(m.keys, key), append(q.stages, s), append(q.work, stageWork{})
	}
	q.stages[i].goals = append(q.stages[i].goals, m.goal)
	return i
}

// existing returns the stage with a key if an earlier goal has it, as a list of one or none.
func (m *method) existing(key string) []int {
	if i := slices.Index(m.keys, key); i >= 0 {
		return []int{i}
	}
	return nil
}

// reduce returns the stage that reduces a matrix, to the end or only to an echelon form.
func (m *method) reduce(start matrix.Matrix, echelon bool, s system, after ...int) int {
	for _, i := range m.existing(key("reduce", start)) { // this goal may write equations where an earlier one does not
		shared := m.j.find.stages[i].system
		shared.stems = slices.Concat(shared.stems, s.stems)
	}
	return m.add(key("reduce", start), func() stage {
		r := m.j.newReduction(start, echelon)
		r.serves, r.prepared = true, true
		s.reduction, m.j.rows.open = len(m.j.rows.open), append(m.j.rows.open, r)
		return stage{system: &s, after: after}
	})
}

// spare marks a stage that no earlier goal has as another way.
func (m *method) spare(i int) int {
	s := &m.j.find.stages[i]
	s.spare = len(s.goals) == 1
	return i
}

// find returns the stage of a result. Unless it has lines of its own, each member is given by a name with the stem.
func (m *method) find(of matrix.Matrix, stem string, r result, after ...int) int {
	return m.add(key(r.rule+stem, append([]matrix.Matrix{of}, r.model...)...), func() stage {
		for i := len(r.lines); i < len(r.model); i++ {
			name := stem
			if len(r.model) > 1 {
				name = numbered(stem, i)
			}
			r.lines = append(r.lines, term.New(term.Equal, term.Letter(name), r.model[i].Term()))
		}
		r.stems, r.source = append(slices.Clip(r.stems), stemOf(stem)), -1
		if len(after) > 0 && m.j.find.stages[after[0]].system != nil {
			r.source = after[0]
		}
		return stage{result: &r, after: after}
	})
}

func chained(sides ...*term.Term) *term.Term {
	return chain{sides: slices.CompactFunc(sides, term.Same)}.term()
}

func asColumns(vectors []matrix.Vector) (columns []matrix.Matrix) {
	for _, v := range vectors {
		columns = append(columns, matrix.OfColumns(v))
	}
	return columns
}
