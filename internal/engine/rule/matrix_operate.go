package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// An operation works out one part of a line whose arguments are written out. It returns nil if the part is not of its kind.
type operation func(k *matrix.Field, t *term.Term) (*term.Term, *Rule)

// operateInnermost makes one move in every place where it can. An adjugate waits for the rest, as it is a move's work by itself.
func operateInnermost(k *matrix.Field, line *term.Term) (Step, bool) {
	for _, operations := range [][]operation{{unfoldInverse}, {determinant, multiplyMatrices, ofVectors, countPivots, entryWise}, {adjugate}} {
		var step Step
		step.Line = line.Rewrite(func(part *term.Term) *term.Term {
			if !matrix.HasOperation(part) {
				return part
			}
			for _, operate := range operations {
				if other, r := operate(k, part); other != nil {
					if step.Rule == nil {
						step.Rule = r
					}
					return other
				}
			}
			return nil
		})
		if step.Rule != nil {
			step.Free = step.Rule == entriesRule || step.Rule == inverseRule && step.Line.Contains(isAdjugate)
			return step, true
		}
	}
	return Step{}, false
}

func isAdjugate(t *term.Term) bool { return t.Calls(notation.Adj) }

// UnfoldInverses writes each inverse in a line as an adjugate over a determinant.
func UnfoldInverses(line *term.Term) *term.Term {
	return line.Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Pow || !part.Args[1].Is(-1) || !matrix.IsLiteral(part.Args[0]) {
			return nil
		}
		return term.Product(term.New(term.Div, term.Int(1), term.Apply(notation.Det, part.Args[0])), term.Apply(notation.Adj, part.Args[0]))
	})
}

func unfoldInverse(k *matrix.Field, t *term.Term) (*term.Term, *Rule) {
	m, ok := k.InverseOf(t)
	switch {
	case !ok || k.Det(m).IsZero():
		return nil, nil
	case m.Height() == 2:
		return term.Product(term.New(term.Div, term.Int(1), byDiagonals(m)), k.Adjugate(m).Term()), inverseRule
	}
	return UnfoldInverses(t), inverseRule
}

func adjugate(k *matrix.Field, t *term.Term) (*term.Term, *Rule) {
	if !isAdjugate(t) || !matrix.IsLiteral(t.Args[0]) {
		return nil, nil
	}
	return valueOrNil(k, t), adjugateRule
}

func valueOrNil(k *matrix.Field, t *term.Term) *term.Term {
	if m, ok := k.Of(t); ok {
		return m.Term()
	}
	return nil
}

func byDiagonals(m matrix.Matrix) *term.Term {
	product := func(i, j int) *term.Term { return term.Product(m.At(0, i).Term(), m.At(1, j).Term()) }
	return term.Sum(product(0, 1), term.New(term.Neg, product(1, 0)))
}

// determinant takes one order off, along the line with the most zeros. A large one has a column cleared first.
func determinant(k *matrix.Field, t *term.Term) (*term.Term, *Rule) {
	m, ok := k.DeterminantOf(t)
	switch {
	case !ok:
		return nil, nil
	case m.IsTriangular():
		return term.Product(m.Diagonal().Terms()...), diagonalsRule
	case m.Height() == 2:
		return byDiagonals(m), diagonalsRule
	}
	shortest := k.Expansion(m, 0, false)
	for line := range 2 * m.Height() {
		if terms := k.Expansion(m, line%m.Height(), line >= m.Height()); len(terms) < len(shortest) {
			shortest = terms
		}
	}
	if m.Height() == 3 || len(shortest) < 2 || !t.IsConstant() {
		return term.Sum(shortest...), cofactorsRule
	}
	for j, column := range m.Columns() {
		if i := slices.IndexFunc(column, func(x matrix.Number) bool { return !x.IsZero() && x.IsWhole(1) }); i >= 0 {
			return matrix.Determinant(k.Pivoted(m, i, j)), byRowsRule
		}
	}
	return matrix.Determinant(k.Pivoted(m, m.Columns()[0].Lead(), 0)), byRowsRule
}

// multiplyMatrices makes one product: the last of a row that ends with a vector, and otherwise the first.
func multiplyMatrices(k *matrix.Field, t *term.Term) (*term.Term, *Rule) {
	if t.Op == term.Pow && matrix.IsLiteral(t.Args[0]) {
		return squareMatrix(k, t), matrixProductRule
	}
	var places []int
	for i, factor := range t.Args {
		if t.Op == term.Mul && matrix.Occurs(factor) {
			places = append(places, i)
		}
	}
	if len(places) < 2 {
		return nil, nil
	}
	if first := t.Args[places[0]]; t.Args[places[len(places)-1]].Columns == 1 && first.Columns != 1 {
		places = places[len(places)-2:]
	}
	left, right := t.Args[places[0]], t.Args[places[1]]
	if !matrix.IsLiteral(left) || !matrix.IsLiteral(right) {
		return nil, nil
	}
	product, r := valueOrNil(k, term.Product(left, right)), matrixProductRule
	if product == nil {
		return nil, nil
	} else if !matrix.Occurs(product) {
		product, r = sumOfProducts(left, right), dotRule
	}
	factors := slices.Clone(t.Args)
	factors[places[0]] = product
	return term.Product(slices.Delete(factors, places[1], places[1]+1)...), r
}

// squareMatrix halves the exponent of a power.
func squareMatrix(k *matrix.Field, t *term.Term) *term.Term {
	base := t.Args[0]
	n, whole := t.Args[1].Int()
	switch square := valueOrNil(k, term.Power(base, term.Int(2))); {
	case !whole || square == nil || n == -1:
		return nil
	case n < 0:
		return term.Power(term.Power(base, term.Int(-n)), term.Int(-1))
	case n < 2:
		return valueOrNil(k, t)
	case n%2 == 1:
		return term.Product(term.Power(square, term.Int(n/2)), base)
	default:
		return term.Power(square, term.Int(n/2))
	}
}

func sumOfProducts(u, v *term.Term) *term.Term {
	terms := make([]*term.Term, len(u.Args))
	for i := range terms {
		terms[i] = term.Product(u.Args[i], v.Args[i])
	}
	return term.Sum(terms...)
}

// ofVectors writes out a trace, a length, or a product of vectors.
func ofVectors(k *matrix.Field, t *term.Term) (*term.Term, *Rule) {
	if t.Op != term.Call && t.Op != term.Abs || !every(t.Args, matrix.IsLiteral) || valueOrNil(k, t) == nil {
		return nil, nil
	}
	switch m, _ := k.Of(t.Args[0]); {
	case t.Calls(notation.Trace):
		return term.Sum(m.Diagonal().Terms()...), traceRule
	case t.Calls(notation.Dot):
		return sumOfProducts(t.Sides()), dotRule
	case t.Calls(notation.Cross):
		return valueOrNil(k, t), crossRule
	case t.Op == term.Abs:
		squares := t.Args[0].Map(func(entry *term.Term) *term.Term { return term.Power(entry, term.Int(2)) })
		return term.Apply(notation.Sqrt, term.Sum(squares.Args...)), lengthRule
	}
	return nil, nil
}

func countPivots(k *matrix.Field, t *term.Term) (*term.Term, *Rule) {
	if !t.Calls(notation.Rank) || !matrix.IsLiteral(t.Args[0]) {
		return nil, nil
	}
	m, _ := k.Of(t.Args[0])
	if steps := k.Eliminate(m, false); steps != nil {
		return t.WithArgs(steps[0].Term()), OfRows(steps[0].Kind)
	}
	return valueOrNil(k, t), rankRule
}

// entryWise does what takes one entry at a time: a sum, a multiple, a transpose, or an equation.
func entryWise(k *matrix.Field, t *term.Term) (*term.Term, *Rule) {
	isReady := func(arg *term.Term) bool {
		if arg.Op == term.Neg && t.Op == term.Add {
			arg = arg.Args[0]
		}
		return !matrix.HasOperation(arg)
	}
	if !every(t.Args, isReady) {
		return nil, nil
	}
	switch t.Op {
	case term.Add:
		return valueOrNil(k, t), matrixSumRule
	case term.Neg, term.Mul, term.Div, term.Matrix:
		return valueOrNil(k, t), matrixMultipleRule
	case term.Transpose:
		return valueOrNil(k, t), transposeRule
	case term.Equal:
		left, _ := k.Of(t.Args[0])
		right, _ := k.Of(t.Args[1])
		entries, _ := matrix.EntryByEntry(t, left, right)
		return entries, entriesRule
	}
	return nil, nil
}
