package matrix

import (
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// MaxPower is the greatest power of a matrix that is worked out.
const MaxPower = 16

// IsLiteral reports whether t is a matrix or a vector with its entries written out.
func IsLiteral(t *term.Term) bool { return isArray(t) && !slices.ContainsFunc(t.Args, Occurs) }

// Occurs reports whether a matrix or a vector is written anywhere in t.
func Occurs(t *term.Term) bool { return t.Contains(isArray) }

// HasOperation reports whether anything is done to a matrix or a vector in t.
func HasOperation(t *term.Term) bool { return !IsLiteral(t) && Occurs(t) }

func isArray(t *term.Term) bool { return t.Op == term.Matrix || t.Op == term.Tuple }

// Value works an expression out. If its shapes do not fit, or it inverts a singular matrix, the
// error is a [*notation.Error]. The field fails on what it cannot work with, and that is no error.
func (k *Field) Value(t *term.Term) (Matrix, error) {
	if !Occurs(t) {
		return Scalar(k.Number(t)), nil
	}
	args := make([]Matrix, len(t.Args))
	for i, arg := range t.Args {
		var err error
		if args[i], err = k.Value(arg); err != nil {
			return Matrix{}, err
		}
	}
	if m, ok := k.operate(t, args); ok {
		return m, nil
	}
	if k.Failed() {
		return Scalar(Number{}), nil
	}
	why := message.New("matrix.misfit")
	if t.Op == term.Pow && args[0].IsSquare() && args[1].IsScalar() {
		if why = message.New("matrix.power").With("limit", strconv.Itoa(MaxPower)); args[1].At(0, 0).IsWhole(MaxPower) {
			why = message.New("matrix.singular")
		}
	}
	return Matrix{}, &notation.Error{Span: t.Span, Message: why}
}

// Of is Value for a caller that needs no reason.
func (k *Field) Of(t *term.Term) (Matrix, bool) {
	m, err := k.Value(t)
	return m, err == nil && !k.Failed()
}

// operate does the outermost operation of t on some values, if their shapes allow it.
func (k *Field) operate(t *term.Term, args []Matrix) (Matrix, bool) {
	first := args[0]
	switch {
	case isArray(t):
		return k.assemble(t, args)
	case t.Op == term.Transpose:
		return first.Transposed(), true
	case t.Calls(notation.Rank):
		return Scalar(Int(k.Rank(first.rows...))), true
	case t.Calls(notation.Det):
		if !first.IsSquare() {
			return Matrix{}, false
		}
		return Scalar(k.Det(first)), true
	case !slices.ContainsFunc(args, func(m Matrix) bool { return !m.IsScalar() }):
		values := make([]*term.Term, len(args))
		for i, arg := range args {
			values[i] = arg.Term()
		}
		return Scalar(k.Number(t.WithArgs(values...))), true
	case t.Op == term.Neg:
		return k.Times(Int(-1), first), true
	case t.Op == term.Add:
		return fold(args, k.add)
	case t.Op == term.Mul:
		return fold(args, k.multiply)
	case t.Op == term.Div && args[1].IsScalar():
		return k.Times(k.Quo(one, args[1].At(0, 0)), first), true
	case t.Op == term.Pow && args[1].IsScalar() && args[1].At(0, 0).IsWhole(MaxPower):
		return k.power(first, int(args[1].At(0, 0).above))
	case t.Op == term.Abs && first.IsVector():
		return Scalar(k.Sqrt(k.Dot(first.Entries(), first.Entries()))), true
	case t.Op == term.Abs && first.IsSquare():
		return Scalar(k.Det(first)), true
	case t.Calls(notation.Adj) && first.IsSquare():
		return k.Adjugate(first), true
	case t.Calls(notation.Trace) && first.IsSquare():
		return Scalar(k.Dot(first.Entries(), Identity(first.Height()).Entries())), true
	case t.Calls(notation.Dot) && areVectors(first, args[1]):
		return Scalar(k.Dot(first.Entries(), args[1].Entries())), true
	case t.Calls(notation.Cross) && areVectors(first, args[1]) && len(first.Entries()) == 3:
		return OfColumns(k.Chequered(k.Minors(OfRows(make(Vector, 3), first.Entries(), args[1].Entries()))).rows[0]), true
	}
	return Matrix{}, false
}

func areVectors(a, b Matrix) bool {
	return a.IsVector() && b.IsVector() && a.Height()+a.Width() == b.Height()+b.Width()
}

func fold(args []Matrix, join func(a, b Matrix) (Matrix, bool)) (Matrix, bool) {
	m, ok := args[0], true
	for i := 1; ok && i < len(args); i++ {
		m, ok = join(m, args[i])
	}
	return m, ok
}

// assemble makes a matrix of numbers or of blocks. A tuple is a column, or else the scalar product of its two vectors.
func (k *Field) assemble(t *term.Term, args []Matrix) (Matrix, bool) {
	if t.Op == term.Tuple && len(args) == 2 && areVectors(args[0], args[1]) {
		return Scalar(k.Dot(args[0].Entries(), args[1].Entries())), true
	}
	var whole Matrix
	for blocks := range slices.Chunk(args, max(t.Columns, 1)) {
		band := make([]Vector, blocks[0].Height())
		for j, block := range blocks {
			if block.Height() != len(band) || t.Op == term.Tuple && !block.IsScalar() {
				return Matrix{}, false
			}
			if j == t.Bar {
				whole.Bar = len(band[0])
			}
			for i := range band {
				band[i] = append(band[i], block.rows[i]...)
			}
		}
		if whole.rows = append(whole.rows, band...); len(band[0]) != whole.Width() {
			return Matrix{}, false
		}
	}
	return whole, true
}

func (k *Field) add(a, b Matrix) (Matrix, bool) {
	if areVectors(a, b) && !SameShape(a, b) {
		b = b.Transposed()
	}
	if !SameShape(a, b) {
		return Matrix{}, false
	}
	return k.Sum(a, one, b), true
}

// Fitted returns two factors as they are multiplied. Two rows or two columns make a scalar product, and a row stands for a column where only that fits.
func Fitted(a, b Matrix) (left, right Matrix, ok bool) {
	switch {
	case a.Width() == b.Height():
	case areVectors(a, b) && a.Width() == 1:
		a = a.Transposed()
	case b.Height() == 1:
		b = b.Transposed()
	}
	return a, b, a.Width() == b.Height()
}

func (k *Field) multiply(a, b Matrix) (Matrix, bool) {
	switch {
	case a.IsScalar():
		return k.Times(a.At(0, 0), b), true
	case b.IsScalar():
		return k.Times(b.At(0, 0), a), true
	}
	a, b, ok := Fitted(a, b)
	if !ok {
		return Matrix{}, false
	}
	return k.Product(a, b), true
}

func (k *Field) power(m Matrix, n int) (Matrix, bool) {
	if m.IsVector() && n == 2 {
		return k.multiply(m, m)
	}
	ok := m.IsSquare()
	if ok && n < 0 {
		m, ok = k.Inverse(m)
	}
	result := Identity(m.Height())
	for i := 0; ok && i < max(n, -n); i++ {
		result = k.Product(result, m)
	}
	return result, ok
}

// WorkOut returns an expression or a statement with its operations on matrices done. An equation between
// matrices becomes one for each entry, and A ~ B true or false. If it cannot do them all, it returns t.
func WorkOut(b *budget.Budget, t *term.Term) *term.Term {
	if !HasOperation(t) {
		return t
	}
	k, ok := NewField(b), true
	value := func(t *term.Term) Matrix {
		m, worked := k.Of(t)
		ok = ok && worked
		return m
	}
	worked := t.Rewrite(func(part *term.Term) *term.Term {
		switch {
		case !ok || !Occurs(part) || IsLiteral(part):
			return part
		case part.Op == term.RowEquivalent:
			left, right := value(part.Args[0]), value(part.Args[1])
			if ok = ok && !left.IsScalar() && !right.IsScalar(); k.RowEquivalent(left, right) {
				return term.True
			}
			return term.False
		case part.IsRelation():
			if relations, fit := EntryByEntry(part, value(part.Args[0]), value(part.Args[1])); ok && fit {
				return relations
			}
			ok = false
		case part.IsStatement() || part.IsOperator():
			return nil
		default:
			if m := value(part); ok {
				return m.Term()
			}
		}
		return part
	})
	if !ok || k.Failed() {
		return t
	}
	return worked
}

// EntryByEntry writes a relation out between the entries of its sides' values. A 0 stands for any matrix of zeros.
func EntryByEntry(relation *term.Term, left, right Matrix) (*term.Term, bool) {
	switch {
	case right.IsScalar() && right.At(0, 0).IsZero():
		right = build(left.Height(), left.Width(), func(int, int) Number { return Number{} })
	case !SameShape(left, right) && !areVectors(left, right):
		return nil, false
	}
	var relations []*term.Term
	others := right.Entries()
	for i, x := range left.Entries() {
		relations = append(relations, relation.WithArgs(x.Term(), others[i].Term()))
	}
	if relation.Op == term.NotEqual {
		return term.Any(relations...), true
	}
	return term.All(relations...), true
}

// WithIdentity writes out the letters that stand for the identity matrix. Each is as large as the nearest
// matrix beside it, or else has the given order, or stays if that is 0.
func (k *Field) WithIdentity(t *term.Term, order int, letters ...string) *term.Term {
	if !t.Mentions(letters...) {
		return t
	}
	if t.Op == term.Symbol && order > 0 {
		return Identity(order).Term()
	}
	for _, arg := range t.Args {
		if !arg.IsStatement() && !arg.Mentions(letters...) && Occurs(arg) {
			if m, ok := NewField(k.budget).Of(arg); ok && m.Height() > 1 {
				order = m.Height()
				break
			}
		}
	}
	return t.Map(func(arg *term.Term) *term.Term { return k.WithIdentity(arg, order, letters...) })
}
