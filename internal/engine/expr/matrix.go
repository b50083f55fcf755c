package expr

import (
	"fmt"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// Determinants and powers are written out in full, so they must stay small.
const (
	maxDeterminant = 6
	maxMatrixPower = 16
)

func (v Value) each(f func(Expr) Expr) Value {
	return tabulate(v.Rows, v.Columns, func(r, c int) Expr { return f(v.at(r, c)) })
}

func (v Value) at(row, column int) Expr { return v.Cells[row*v.Columns+column] }

func tabulate(rows, columns int, entry func(row, column int) Expr) Value {
	v := Value{rows, columns, make([]Expr, rows*columns)}
	for i := range v.Cells {
		v.Cells[i] = entry(i/columns, i%columns)
	}
	return v
}

func (v Value) transposed() Value {
	return tabulate(v.Columns, v.Rows, func(r, c int) Expr { return v.at(c, r) })
}

func identity(order int) Value {
	return tabulate(order, order, func(r, c int) Expr {
		if r == c {
			return Number(1)
		}
		return Number(0)
	})
}

// identityBeside returns the identity that fits the first square matrix of the equation.
func (l *lowering) identityBeside(n *notation.Node) Value {
	order := l.squareOrder(l.sides[:])
	if order == 0 {
		return l.fail(n, message.New("shape.lone-identity").With("name", n.Name.Text))
	}
	return identity(order)
}

// squareOrder returns the rows of the first square matrix in some trees, or 0.
func (l *lowering) squareOrder(trees []*notation.Node) int {
	for _, n := range trees {
		if n.Op == notation.Symbol {
			if v := l.scope(n.Name); v.Rows > 1 && v.Rows == v.Columns {
				return v.Rows
			}
		}
		if n.Op == notation.Matrix && n.Columns > 1 && len(n.Args) == n.Columns*n.Columns {
			return n.Columns
		}
		if order := l.squareOrder(n.Args); order > 0 {
			return order
		}
	}
	return 0
}

// minor returns v without one row and one column.
func (v Value) minor(row, column int) Value {
	skip := func(i, gone int) int {
		if i >= gone {
			return i + 1
		}
		return i
	}
	return tabulate(v.Rows-1, v.Columns-1, func(r, c int) Expr { return v.at(skip(r, row), skip(c, column)) })
}

// arrayOperation lowers an operator that takes or makes a vector or a matrix.
func (l *lowering) arrayOperation(n *notation.Node, in Instr, args []Value) Value {
	a, b := args[0], args[len(args)-1]
	switch n.Op {
	case notation.Neg, notation.Measure:
		return a.each(func(e Expr) Expr { return l.join(in, e, nil) })
	case notation.Add, notation.Sub:
		if !a.fits(b) {
			return l.fail(n, mismatch("shape.sum", a, b))
		}
		return tabulate(a.Rows, a.Columns, func(r, c int) Expr { return l.join(in, a.at(r, c), b.Cells[r*a.Columns+c]) })
	case notation.Mul, notation.Times:
		return l.product(n, a, b)
	case notation.Div:
		if !b.IsScalar() {
			return l.fail(n.Args[1], message.New("shape.divisor").WithPhrase("shape", b.Shape()))
		}
		return a.each(func(e Expr) Expr { return l.join(in, e, b.Cells[0]) })
	case notation.Pow:
		return l.power(n, a, b)
	case notation.Bars:
		if a.isVector() {
			return Scalar(l.apply(n, notation.Sqrt, l.square(n, a)))
		}
		return l.determinant(n, a)
	case notation.Transpose:
		return a.transposed()
	}
	if n.Op == notation.Tuple && len(args) == 2 && a.isVector() {
		return l.dot(n, a, b)
	}
	return l.literal(n, args)
}

// literal lowers a tuple or a matrix. A row of vectors is a matrix of columns, as in det([a, b]).
func (l *lowering) literal(n *notation.Node, args []Value) Value {
	if len(args) > 1 && !slices.ContainsFunc(args, func(v Value) bool { return !v.isVector() || !v.fits(args[0]) }) {
		byRows := tabulate(len(args), len(args[0].Cells), func(r, c int) Expr { return args[r].Cells[c] })
		if args[0].Rows == 1 {
			return byRows
		}
		return byRows.transposed()
	}
	cells, ok := l.scalars(n, args)
	if !ok {
		return args[0]
	}
	columns := max(n.Columns, 1)
	return Value{len(cells) / columns, columns, cells}
}

func (l *lowering) product(n *notation.Node, a, b Value) Value {
	switch {
	case a.IsScalar():
		return b.each(func(e Expr) Expr { return l.binary(n, Mul, a.Cells[0], e) })
	case b.IsScalar():
		return a.each(func(e Expr) Expr { return l.binary(n, Mul, e, b.Cells[0]) })
	case a.isVector() && b.isVector():
		// In a*[1, 2] the row is only a way to type a vector.
		typedAsRow := n.Args[1].Op == notation.Matrix && n.Args[0].Op != notation.Matrix
		if a.Columns == 1 && b.Rows == 1 && !typedAsRow {
			break
		}
		if n.Op == notation.Times && a.Rows == b.Rows {
			return l.cross(n, a, b)
		}
		return l.dot(n, a, b)
	case b.Rows == 1 && a.Columns == b.Columns:
		b = b.transposed()
	}
	if a.Columns != b.Rows {
		return l.fail(n, mismatch("shape.product", a, b))
	}
	return l.multiply(n, a, b)
}

func (l *lowering) multiply(n *notation.Node, a, b Value) Value {
	terms := make([]Expr, a.Columns)
	return tabulate(a.Rows, b.Columns, func(r, c int) Expr {
		for k := range terms {
			terms[k] = l.binary(n, Mul, a.at(r, k), b.at(k, c))
		}
		return l.fold(n, Add, terms)
	})
}

func (l *lowering) dot(n *notation.Node, a, b Value) Value {
	if !a.isVector() || !a.fits(b) {
		return l.fail(n, mismatch("shape.dot", a, b))
	}
	return l.multiply(n, Value{1, len(a.Cells), a.Cells}, Value{len(b.Cells), 1, b.Cells})
}

func (l *lowering) square(n *notation.Node, a Value) Expr {
	return l.fold(n, Add, a.each(func(e Expr) Expr { return l.binary(n, Pow, e, Number(2)) }).Cells)
}

// cross returns the cross product, which in the plane is a scalar.
func (l *lowering) cross(n *notation.Node, a, b Value) Value {
	if !a.isVector() || !a.fits(b) || len(a.Cells) > 3 {
		return l.fail(n, mismatch("shape.cross", a, b))
	}
	area := func(i, j int) Expr {
		return l.binary(n, Sub, l.binary(n, Mul, a.Cells[i], b.Cells[j]), l.binary(n, Mul, a.Cells[j], b.Cells[i]))
	}
	if len(a.Cells) == 2 {
		return Scalar(area(0, 1))
	}
	return Value{3, 1, []Expr{area(1, 2), area(2, 0), area(0, 1)}}
}

func (l *lowering) isSquare(n *notation.Node, a Value) bool {
	if a.Rows != a.Columns {
		l.fail(n, message.New("shape.needs-square").WithPhrase("shape", a.Shape()))
	}
	return a.Rows == a.Columns
}

func (l *lowering) trace(n *notation.Node, a Value) Value {
	if !l.isSquare(n, a) {
		return a
	}
	return Scalar(l.fold(n, Add, tabulate(a.Rows, 1, func(r, _ int) Expr { return a.at(r, r) }).Cells))
}

// determinant expands along the first row.
func (l *lowering) determinant(n *notation.Node, a Value) Value {
	if l.err != nil || !l.isSquare(n, a) || a.IsScalar() {
		return a
	}
	if a.Rows > maxDeterminant {
		return l.fail(n, message.New("shape.large-determinant").With("limit", fmt.Sprint(maxDeterminant)))
	}
	var total Expr
	for c := range a.Columns {
		term := l.binary(n, Mul, a.at(0, c), l.determinant(n, a.minor(0, c)).Cells[0])
		if c == 0 {
			total = term
		} else {
			total = l.binary(n, [2]Op{Add, Sub}[c%2], total, term)
		}
	}
	return Scalar(total)
}

func (l *lowering) inverse(n *notation.Node, a Value) Value {
	det := l.determinant(n, a).Cells[0]
	return tabulate(a.Rows, a.Columns, func(r, c int) Expr {
		cofactor := l.determinant(n, a.minor(c, r)).Cells[0]
		if (r+c)%2 == 1 {
			cofactor = l.join(Instr{Op: Neg, Source: n}, cofactor, nil)
		}
		return l.binary(n, Div, cofactor, det)
	})
}

func (l *lowering) power(n *notation.Node, a, b Value) Value {
	exponent := math.NaN()
	if b.IsScalar() && !b.Cells[0].Has(Var) {
		exponent = new(Tape).Eval(b.Cells[0], nil)
	}
	if a.isVector() && exponent == 2 {
		return Scalar(l.square(n, a))
	}
	if exponent != math.Trunc(exponent) || math.Abs(exponent) > maxMatrixPower {
		return l.fail(n.Args[1], message.New("shape.exponent").With("limit", fmt.Sprint(maxMatrixPower)))
	}
	switch {
	case !l.isSquare(n, a):
		return a
	case exponent == 0:
		return identity(a.Rows)
	case exponent < 0:
		a = l.inverse(n, a)
	}
	result := a
	for range int(math.Abs(exponent)) - 1 {
		result = l.multiply(n, result, a)
	}
	return result
}
