package move

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A stock is what an honest student can take from a line with matrices, in the moves of one line.
type stock struct {
	*matrix.Field
	value        matrix.Matrix // of the whole line
	matrices     []matrix.Matrix
	determinants []matrix.Matrix
	numbers      matrix.Vector
	sums         matrix.Vector // the terms that its value may be written as a sum of
}

func newStock(s *search, line *term.Term) *stock {
	st := &stock{Field: matrix.NewField(s.budget), numbers: matrix.Vector{matrix.Int(0), matrix.Int(1)}}
	if !line.IsStatement() {
		st.value, _ = st.Of(line)
	}
	plan, _ := s.solver.Plan(s.budget, line, nil)
	st.take(line)
	for _, step := range firstMoves(plan, maxMoves) {
		if step.Line.Rat() == nil {
			st.take(step.Line)
		}
	}
	return st
}

// take stocks the parts of a line, and what they come to.
func (st *stock) take(line *term.Term) {
	for part := range line.Parts() {
		if part.IsStatement() {
			continue
		}
		m, ok := st.Of(part)
		switch {
		case !ok:
		case !m.IsScalar():
			st.matrices, st.numbers = append(st.matrices, m, m.Transposed()), append(st.numbers, m.Entries()...)
		case part != line:
			st.numbers = append(st.numbers, m.At(0, 0))
		}
		for _, addend := range part.Args {
			if x, ok := st.Of(addend); ok && part.Op == term.Add && x.IsScalar() {
				st.sums = append(st.sums, x.At(0, 0))
			}
		}
		if square, ok := st.DeterminantOf(part); ok {
			st.takeDeterminant(square)
		}
		if part.Op == term.Pow || part.Calls(notation.Adj) {
			st.takePowers(part.Args[0])
		}
		if part.Calls(notation.Cross) {
			st.takeCrossed(part.Args[0], part.Args[1])
		}
		if part.Op == term.Mul || part.Op == term.Add {
			st.takePairs(part)
		}
	}
}

func (st *stock) takeDeterminant(m matrix.Matrix) {
	if slices.ContainsFunc(st.determinants, func(old matrix.Matrix) bool { return st.Same(old, m) }) || m.IsScalar() {
		return
	}
	st.determinants = append(st.determinants, m)
	terms := slices.Concat(st.Expansions(m)...)
	st.sums, st.numbers = append(st.sums, terms...), slices.Concat(st.numbers, terms, st.Minors(m).Entries())
	for _, step := range st.Eliminate(m, false) {
		st.numbers = append(st.numbers, step.Diagonal()...)
	}
	for i := 0; i < 9 && m.Height() == 3; i++ {
		st.numbers = append(st.numbers, st.Expansions(m.Minor(i/3, i%3))[0]...)
	}
}

// takeCrossed stocks the products that the entries of a cross product are differences of.
func (st *stock) takeCrossed(left, right *term.Term) {
	a, _ := st.Of(left)
	b, _ := st.Of(right)
	st.numbers = append(st.numbers, st.Product(matrix.OfColumns(a.Entries()), matrix.OfRows(b.Entries())).Entries()...)
}

// takePowers stocks what a power or an inverse of a matrix is made from.
func (st *stock) takePowers(base *term.Term) {
	m, ok := st.Of(base)
	if !ok || !m.IsSquare() || m.IsScalar() {
		return
	}
	square, minors := st.Product(m, m), st.Minors(m)
	st.matrices = append(st.matrices, square, st.Product(square, m), minors, st.Chequered(minors), st.Adjugate(m))
	st.numbers = slices.Concat(st.numbers, square.Entries(), minors.Entries(), matrix.Vector{st.Det(m)})
	st.takeProducts(term.Mul, base, base)
	st.takeDeterminant(m)
}

// takePairs stocks what neighbours come to, since a student may start anywhere, open a bracket first, or split a power.
func (st *stock) takePairs(t *term.Term) {
	pieces := func(arg *term.Term) []*term.Term {
		if arg.Op == term.Pow || arg.Op == term.Add {
			return append(slices.Clip(arg.Args), arg)
		}
		return []*term.Term{arg}
	}
	for i := 1; i < len(t.Args); i++ {
		for _, left := range pieces(t.Args[i-1]) {
			for _, right := range pieces(t.Args[i]) {
				if m, ok := st.Of(t.WithArgs(left, right)); ok && !m.IsScalar() {
					st.matrices = append(st.matrices, m, m.Transposed())
					st.takeProducts(t.Op, left, right)
				}
			}
		}
	}
}

// takeProducts stocks the terms that the entries of a product of matrices are sums of.
func (st *stock) takeProducts(op term.Op, left, right *term.Term) {
	a, _ := st.Of(left)
	b, _ := st.Of(right)
	if a, b, ok := matrix.Fitted(a, b); ok && op == term.Mul {
		for i, column := range a.Columns() {
			st.numbers = append(st.numbers, st.Product(matrix.OfColumns(column), matrix.OfRows(b.Rows()[i])).Entries()...)
		}
	}
}

// makes reports whether a line is made of the stock, and by which rules if it has determinants of its own.
// The value of the whole is in stock only if it is near.
func (st *stock) makes(line *term.Term, near bool) (rules []*rule.Rule, ok bool) {
	if !matrix.Occurs(line) {
		return nil, !line.IsConstant() || st.makesSum(line)
	}
	ok, literals, isValue := true, 0, false
	line.Rewrite(func(part *term.Term) *term.Term {
		if square, found := st.DeterminantOf(part); found && matrix.IsLiteral(part.Args[0]) {
			by, made := st.makesDeterminant(square)
			if ok, literals = ok && made, literals+1; by != nil && !slices.Contains(rules, by) {
				rules = append(rules, by)
			}
			return part
		}
		if part.Op != term.Matrix {
			return nil
		}
		m, _ := st.Of(part)
		if literals++; slices.ContainsFunc(part.Args, func(entry *term.Term) bool { return matrix.Occurs(entry) || !term.IsTidy(entry) }) {
			ok = ok && st.hasNumbersOf(part)
		} else {
			isValue = isValue || st.Same(m, st.value)
		}
		ok = ok && slices.ContainsFunc(st.matrices, func(old matrix.Matrix) bool {
			c, multiple := st.Ratio(m.Entries(), old.Entries())
			return multiple && !c.IsZero() || st.Same(m, old)
		})
		return part
	})
	return rules, ok && (near || !isValue || literals > 1) && !st.Failed()
}

// makesSum reports whether arithmetic has the numbers of the working and, if it is a sum, its terms.
func (st *stock) makesSum(line *term.Term) bool {
	return st.hasNumbersOf(line) && (line.Op != term.Add || !slices.ContainsFunc(line.Args, func(addend *term.Term) bool {
		x := st.Number(addend)
		return !x.IsZero() && !st.has(st.sums, x) && !slices.ContainsFunc(st.numbers, func(c matrix.Number) bool {
			return len(st.determinants) > 0 && !c.IsZero() && addend.Op != term.Number && st.has(st.sums, st.Quo(x, c))
		})
	}))
}

func (st *stock) has(numbers matrix.Vector, x matrix.Number) bool {
	opposite := st.Neg(x)
	return slices.ContainsFunc(numbers, func(y matrix.Number) bool { return st.Equal(x, y) || st.Equal(opposite, y) })
}

// hasNumbersOf reports whether every number in t is in stock, other than in exponents.
func (st *stock) hasNumbersOf(t *term.Term) bool {
	switch {
	case t.Rat() != nil && st.has(st.numbers, st.Number(t)):
		return true
	case t.Op == term.Number:
		return false
	case t.Op == term.Pow:
		return st.hasNumbersOf(t.Args[0])
	}
	return !slices.ContainsFunc(t.Args, func(arg *term.Term) bool { return !st.hasNumbersOf(arg) })
}

// makesDeterminant returns the rule by which a determinant comes from one in stock, which is nil if it is that one.
func (st *stock) makesDeterminant(m matrix.Matrix) (*rule.Rule, bool) {
	// by reports whether operations on rows or on columns lead from a matrix to m, and pass a test.
	by := func(from matrix.Matrix, passes func(matrix.Change) bool) bool {
		return slices.ContainsFunc([][2]matrix.Matrix{{from, m}, {from.Transposed(), m.Transposed()}}, func(pair [2]matrix.Matrix) bool {
			change := st.Recognise(pair[0], pair[1])
			// Clearing a column of a minor of order 2 does not count, since any number can be written as such a minor.
			return change.Strange == nil && passes(change) && (m.Height() > 2 || st.determinants[0].Height() == 2 || len(change.Cleared) == 0)
		})
	}
	for _, old := range st.determinants {
		switch {
		case st.Same(st.determinants[0], m):
			return nil, true
		case old.Height() == m.Height() && (st.Same(old.Transposed(), m) || by(old, func(c matrix.Change) bool {
			return c.Moves() <= maxMoves && (len(c.Cleared) < m.Height() || !m.IsCleared()) && (m.Height() > 2 || !c.Mixed)
		})):
			if old.Height() < st.determinants[0].Height() {
				return rule.ByID("expand-determinant"), true
			}
			return rule.ByID("determinant-by-rows"), true
		case old.Height() == m.Height()+1 && slices.ContainsFunc(st.orderLess(old), func(smaller matrix.Matrix) bool {
			return by(smaller, func(c matrix.Change) bool { return !c.Mixed && len(c.Cleared) < 2 })
		}):
			return rule.ByID("expand-determinant"), true
		}
	}
	return nil, false
}

// orderLess returns the minors of a square matrix, as they are and after a column has been cleared.
func (st *stock) orderLess(m matrix.Matrix) (all []matrix.Matrix) {
	for i := range m.Height() {
		for j := range m.Width() {
			if all = append(all, m.Minor(i, j)); !m.At(i, j).IsZero() {
				all = append(all, st.Pivoted(m, i, j).Minor(i, j))
			}
		}
	}
	return all
}
