package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A matrixRule is a wrong rule for one operation on matrices. It is tried by exact value.
type matrixRule struct {
	*Rule
	garble matrixGarbler
}

var matrixRules = []matrixRule{
	{&Rule{ID: "entrywise-product", from: "[2, -1; 3, 4]*[1, 5; -2, 0]", to: "[2, -5; -6, 0]"}, ofProduct(entrywise)},
	{&Rule{ID: "product-order", from: "[2, -1; 3, 4]*[1, 5; -2, 0]", to: "[17, 19; -4, 2]"}, ofProduct(func(a, b matrix.Matrix) *term.Term {
		return term.Product(b.Term(), a.Term())
	})},
	{&Rule{ID: "rows-by-rows", from: "[2, -1; 3, 4]*[1, 5; -2, 0]", to: "[-3, -4; 23, -6]"}, ofProduct(func(a, b matrix.Matrix) *term.Term {
		if b.IsVector() {
			return term.Product(a.Transposed().Term(), b.Term())
		}
		return term.Product(a.Term(), b.Transposed().Term())
	})},
	{&Rule{ID: "entrywise-power", from: "[1, 2; -1, 3]^2", to: "[1, 4; 1, 9]"}, entrywisePower},
	{&Rule{ID: "not-transposed", from: "2[1, 2; 0, 3]^T", to: "[2, 4; 0, 6]"}, untransposed},
	{&Rule{ID: "diagonals-added", from: "det([4, 7; 2, 5])", to: "20 + 14"}, ofSquare(isDeterminant, func(k *matrix.Field, m matrix.Matrix) []matrix.Matrix {
		if m.Height() > 2 {
			return nil
		}
		return []matrix.Matrix{matrix.Scalar(k.Add(k.Mul(m.At(0, 0), m.At(1, 1)), k.Mul(m.At(0, 1), m.At(1, 0))))}
	})},
	{&Rule{ID: "determinant-sign", from: "det([0, 3, 6; 1, 2, 1; 2, 5, 7])", to: "det([1, 2, 1; 0, 3, 6; 2, 5, 7])"},
		ofSquare(isDeterminant, func(k *matrix.Field, m matrix.Matrix) []matrix.Matrix {
			return []matrix.Matrix{matrix.Scalar(k.Neg(k.Det(m)))}
		})},
	{&Rule{ID: "cofactor-signs", from: "det([2, -1, 3; 1, 4, 2; 5, 0, -2])", to: "2det([4, 2; 0, -2]) - det([1, 2; 5, -2]) + 3det([1, 4; 5, 0])"}, withoutSigns},
	{&Rule{ID: "cofactors-not-transposed", from: "[2, 1, 0; 0, 1, 3; 1, 0, 1]^-1", to: "(1/5)[1, 3, -1; -1, 2, 1; 3, -6, 2]"},
		ofAdjugate(func(_ *matrix.Field, _, adjugate matrix.Matrix) matrix.Matrix { return adjugate.Transposed() })},
	{&Rule{ID: "diagonal-not-exchanged", from: "[4, 7; 2, 5]^-1", to: "(1/6)[4, -7; -2, 5]"},
		ofAdjugate(func(k *matrix.Field, m, _ matrix.Matrix) matrix.Matrix { return k.Chequered(m) })},
	{&Rule{ID: "determinant-forgotten", from: "[4, 7; 2, 5]^-1", to: "[5, -7; -2, 4]"}, ofSquare(isInverse, func(k *matrix.Field, m matrix.Matrix) []matrix.Matrix {
		return []matrix.Matrix{k.Adjugate(m), k.Times(k.Det(m), k.Adjugate(m)), k.Times(k.Quo(matrix.Int(-1), k.Det(m)), k.Adjugate(m))}
	})},
}

// Slips in a line with matrices that no wrong value of an operation explains.
var (
	lostFactor  = &Rule{ID: "determinant-factor", from: "det([0, 3, 6; 1, 2, 1; 2, 5, 7])", to: "det([0, 1, 2; 1, 2, 1; 2, 5, 7])"}
	matrixEntry = &Rule{ID: "matrix-entry", from: "[2, -1; 3, 4]*[1, 5; -2, 0]", to: "[4, 10; -5, 16]"}
	oneTerm     = &Rule{ID: "determinant-term", from: "det([2, -1, 3; 1, 4, 2; 5, 0, -2])", to: "2(-8) + (-11) + 3(-20)"}
)

// ofMatrices returns the wrong rules of linear algebra.
func ofMatrices() []*Rule {
	all := slices.Concat(rowRules, []*Rule{lostFactor, matrixEntry, oneTerm})
	for _, r := range matrixRules {
		all = append(all, r.Rule)
	}
	return all
}

func untransposed(_ *matrix.Field, t *term.Term, args []matrix.Matrix) []matrix.Matrix {
	if t.Op != term.Transpose {
		return nil
	}
	return args
}

func isDeterminant(t *term.Term) bool { return t.Calls(notation.Det) || t.Op == term.Abs }

func isInverse(t *term.Term) bool { return t.Op == term.Pow && t.Args[1].Is(-1) }

// A matrixGarbler returns the values that a student might wrongly give an operation, whose arguments have these.
type matrixGarbler func(*matrix.Field, *term.Term, []matrix.Matrix) []matrix.Matrix

// ofSquare garbles some operations on a square matrix.
func ofSquare(is func(*term.Term) bool, garble func(*matrix.Field, matrix.Matrix) []matrix.Matrix) matrixGarbler {
	return func(k *matrix.Field, t *term.Term, args []matrix.Matrix) []matrix.Matrix {
		if !is(t) || !args[0].IsSquare() || args[0].IsScalar() {
			return nil
		}
		return garble(k, args[0])
	}
}

// ofAdjugate garbles an adjugate, alone or as it stands in an inverse.
func ofAdjugate(garble func(k *matrix.Field, m, adjugate matrix.Matrix) matrix.Matrix) matrixGarbler {
	return func(k *matrix.Field, t *term.Term, args []matrix.Matrix) []matrix.Matrix {
		m := args[0]
		if !m.IsSquare() || m.IsScalar() || !isInverse(t) && !t.Calls(notation.Adj) {
			return nil
		}
		garbled := garble(k, m, k.Adjugate(m))
		if isInverse(t) {
			garbled = k.Times(k.Quo(matrix.Int(1), k.Det(m)), garbled)
		}
		return []matrix.Matrix{garbled}
	}
}

// ofProduct garbles the product of two neighbours in a product.
func ofProduct(garble func(a, b matrix.Matrix) *term.Term) matrixGarbler {
	return func(k *matrix.Field, t *term.Term, args []matrix.Matrix) (values []matrix.Matrix) {
		for i := 1; t.Op == term.Mul && i < len(args); i++ {
			if args[i-1].IsScalar() || args[i].IsScalar() {
				continue
			}
			if pair := garble(args[i-1], args[i]); pair != nil {
				if m, ok := k.Of(term.Product(slices.Concat(t.Args[:i-1], []*term.Term{pair}, t.Args[i+1:])...)); ok {
					values = append(values, m)
				}
			}
		}
		return values
	}
}

func entrywise(a, b matrix.Matrix) *term.Term {
	if !matrix.SameShape(a, b) {
		return nil
	}
	entries := a.Entries().Terms()
	for i, x := range b.Entries() {
		entries[i] = term.Product(entries[i], x.Term())
	}
	return term.MatrixOf(a.Width(), 0, entries...)
}

func entrywisePower(k *matrix.Field, t *term.Term, args []matrix.Matrix) []matrix.Matrix {
	if t.Op != term.Pow || args[0].IsScalar() {
		return nil
	}
	return []matrix.Matrix{args[0].Map(func(x matrix.Number) matrix.Number {
		if x.IsZero() {
			return x
		}
		return k.Number(term.Power(x.Term(), args[1].Term()))
	})}
}

// withoutSigns takes minors for cofactors: in any expansion of a determinant, or in an adjugate.
func withoutSigns(k *matrix.Field, t *term.Term, args []matrix.Matrix) (values []matrix.Matrix) {
	if m := args[0]; isDeterminant(t) && m.IsSquare() && m.Height() > 2 {
		minors := k.Minors(m)
		for i := range m.Height() {
			values = append(values, matrix.Scalar(k.Dot(m.Rows()[i], minors.Rows()[i])), matrix.Scalar(k.Dot(m.Columns()[i], minors.Columns()[i])))
		}
		return values
	}
	return ofAdjugate(func(k *matrix.Field, _, adjugate matrix.Matrix) matrix.Matrix { return k.Chequered(adjugate) })(k, t, args)
}
