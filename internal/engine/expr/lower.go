package expr

import (
	"fmt"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// A Value is a scalar, a vector or a matrix of expressions.
type Value struct {
	Rows, Columns int
	Cells         []Expr // by rows
}

// Scalar returns e as a Value.
func Scalar(e Expr) Value { return Value{1, 1, []Expr{e}} }

// IsScalar reports whether v has one entry.
func (v Value) IsScalar() bool { return len(v.Cells) == 1 }

// Size returns the number of instructions in all of v's entries.
func (v Value) Size() (total int) {
	for _, cell := range v.Cells {
		total += len(cell)
	}
	return total
}

func (v Value) isVector() bool { return !v.IsScalar() && (v.Rows == 1 || v.Columns == 1) }

// Shape describes v to a student.
func (v Value) Shape() message.Message {
	switch {
	case v.IsScalar():
		return message.New("shape.scalar")
	case v.isVector():
		return message.New("shape.vector").With("n", fmt.Sprint(len(v.Cells)))
	}
	return message.New("shape.matrix").With("size", fmt.Sprintf("%d×%d", v.Rows, v.Columns))
}

// fits reports whether v and w match entry by entry. A row stands for a column.
func (v Value) fits(w Value) bool {
	return len(v.Cells) == len(w.Cells) && (v.Rows == w.Rows || v.isVector() && w.isVector())
}

// A Scope gives the meaning of every name in a tree.
type Scope func(*notation.Name) Value

// An Error says which part of a formula makes no sense, and why.
type Error struct {
	Span    notation.Span
	Message message.Message
}

func (e *Error) Error() string { return e.Message.Error() }

// Lower writes out a syntax tree. It fails with an [*Error] if shapes do not fit
// or an entry would be larger than [MaxSize].
func Lower(n *notation.Node, scope Scope) (Value, error) { return lowerBeside(n, n, scope) }

// LowerEquation is [Equate] for two sides that are still to be lowered. The error is an [*Error].
func LowerEquation(left, right *notation.Node, scope Scope) ([]Expr, error) {
	l := lowering{scope: scope}
	if row, ok := l.scalar(make(Expr, 0, size(left)+size(right)+1), left); ok {
		if row, ok = l.scalar(row, right); ok {
			return []Expr{append(row, Instr{Op: Sub, size: uint16(len(row) + 1)})}, nil
		}
	}
	a, err := lowerBeside(left, right, scope)
	if err != nil {
		return nil, err
	}
	b, err := lowerBeside(right, left, scope)
	if err != nil {
		return nil, err
	}
	return Equate(a, b, right.Span)
}

// lowerBeside is [Lower] for one side of an equation. An identity matrix in it may take its size from the other.
func lowerBeside(n, other *notation.Node, scope Scope) (Value, error) {
	l := lowering{scope: scope, sides: [2]*notation.Node{n, other}}
	if e, ok := l.scalar(make(Expr, 0, size(n)), n); ok {
		return Scalar(e), nil
	}
	v := l.value(n)
	if l.err != nil {
		return Value{}, l.err
	}
	return v, nil
}

// Equate returns the rows of the equation left = right, which was written at span.
func Equate(left, right Value, span notation.Span) ([]Expr, error) {
	left, right = left.zeroLike(right), right.zeroLike(left)
	if !left.fits(right) {
		return nil, &Error{span, mismatch("shape.equation", left, right)}
	}
	rows := make([]Expr, len(left.Cells))
	for i := range rows {
		rows[i] = Binary(Sub, left.Cells[i], right.Cells[i])
	}
	return rows, nil
}

// zeroLike gives a lone 0 the shape of w, since 0 is also the zero vector.
func (v Value) zeroLike(w Value) Value {
	if w.IsScalar() || !v.IsScalar() || !v.Cells[0].is(0) {
		return v
	}
	return w.each(func(Expr) Expr { return v.Cells[0] })
}

func mismatch(id string, a, b Value) message.Message {
	return message.New(id).WithPhrase("left", a.Shape()).WithPhrase("right", b.Shape())
}

func size(n *notation.Node) int {
	total := 1
	for _, arg := range n.Args {
		total += size(arg)
	}
	return total
}

// A lowering keeps its first error and carries on with zeros, which spares every step a check.
type lowering struct {
	scope Scope
	sides [2]*notation.Node
	work  int // instructions written so far
	err   *Error
}

// maxWork bounds the instructions written for one tree, whatever its matrices multiply out to.
const maxWork = 100 * MaxSize

func (l *lowering) fail(n *notation.Node, why message.Message) Value {
	if l.err == nil {
		l.err = &Error{n.Span, why}
	}
	return Scalar(Number(0))
}

// instruction returns the one instruction that n is when its operands are scalars, if there is one.
func instruction(n *notation.Node) (Instr, bool) {
	in := Instr{Source: n}
	switch n.Op {
	case notation.Number:
		in.Op, in.Value = Num, n.Number.Value
	case notation.Pi:
		in.Op, in.Value = Const, math.Pi
	case notation.Euler:
		in.Op, in.Value = Const, math.E
	case notation.Call:
		in.Op, in.Func = Call, n.Func
		return in, len(n.Args) == 1 && int(n.Func) < len(functions) && functions[n.Func].value != nil
	default:
		if int(n.Op) >= len(operators) || operators[n.Op] == Num {
			return in, false
		}
		in.Op = operators[n.Op]
	}
	return in, true
}

var operators = [...]Op{
	notation.Measure: Measure, notation.Neg: Neg, notation.Add: Add, notation.Sub: Sub, notation.Mul: Mul,
	notation.Times: Mul, notation.Div: Div, notation.Pow: Pow, notation.Bars: Abs,
}

// scalar appends n to out if it is plain scalar arithmetic, as nearly every step is.
func (l *lowering) scalar(out Expr, n *notation.Node) (Expr, bool) {
	if n.Op == notation.Symbol {
		v := l.scope(n.Name)
		if !v.IsScalar() || len(v.Cells[0]) > 1 {
			return out, false
		}
		return append(out, attribute(v.Cells[0][0], n)), true
	}
	start := len(out)
	in, ok := instruction(n)
	for i := 0; ok && i < len(n.Args); i++ {
		out, ok = l.scalar(out, n.Args[i])
	}
	in.size = uint16(len(out) + 1 - start)
	return append(out, in), ok
}

// attribute makes an instruction of a name's meaning point at the place where the name is used.
func attribute(in Instr, use *notation.Node) Instr {
	if in.Op == Var || in.Source == nil {
		in.Source = use
		return in
	}
	source := *in.Source
	source.Span = use.Span
	in.Source = &source
	return in
}

// lacking returns the message for notation that has no arithmetic of its own. It must be worked out before it is lowered.
func lacking(n *notation.Node) (id string, lacks bool) {
	switch {
	case n.Op == notation.Integral || n.Op == notation.Evaluated:
		return "notation.no-integrals", true
	case n.Op == notation.Limit || n.Op == notation.Undefined:
		return "notation.no-limits", true
	case n.Op == notation.Series || n.Op == notation.Ellipsis:
		return "notation.no-sums", true
	case n.Op == notation.Piecewise || n.Op == notation.Call && n.Func >= notation.Conj && n.Func < notation.Phi:
		return "notation.no-function", true
	}
	return "notation.no-derivatives", n.IsCalculus()
}

func (l *lowering) value(n *notation.Node) Value {
	if n.IsSet() || n.IsStatement() || n.Op == notation.Infinity {
		return l.fail(n, message.New("notation.not-a-value"))
	}
	if why, lacks := lacking(n); lacks {
		return l.fail(n, message.New(why))
	}
	if n.IsShorthand() {
		return l.value(n.Args[0])
	}
	if n.Op == notation.Identity {
		return l.identityBeside(n)
	}
	if n.Op == notation.Symbol {
		meaning := l.scope(n.Name)
		if l.work += meaning.Size(); l.work > maxWork {
			return l.fail(n, message.New("shape.too-large"))
		}
		return meaning.each(func(e Expr) Expr {
			e = slices.Clone(e)
			for i := range e {
				e[i] = attribute(e[i], n)
			}
			return e
		})
	}
	args := make([]Value, len(n.Args))
	for i, arg := range n.Args {
		if args[i] = l.value(arg); l.err != nil {
			return args[i]
		}
	}
	in, plain := instruction(n)
	if plain && !slices.ContainsFunc(args, func(v Value) bool { return !v.IsScalar() }) {
		var operands [2]Expr
		for i, arg := range args {
			operands[i] = arg.Cells[0]
		}
		return Scalar(l.join(in, operands[0], operands[1]))
	}
	if n.Op == notation.Call {
		return l.call(n, args)
	}
	return l.arrayOperation(n, in, args)
}

// join is Over, within the limits.
func (l *lowering) join(in Instr, a, b Expr) Expr {
	l.work += len(a) + len(b) + 1
	if len(a)+len(b) >= MaxSize || l.work > maxWork {
		return l.fail(in.Source, message.New("shape.too-large")).Cells[0]
	}
	return in.Over(a, b)
}

func (l *lowering) binary(n *notation.Node, op Op, a, b Expr) Expr {
	return l.join(Instr{Op: op, Source: n}, a, b)
}

func (l *lowering) apply(n *notation.Node, f notation.Func, a Expr) Expr {
	return l.join(Instr{Op: Call, Func: f, Source: n}, a, nil)
}

// fold joins one or more expressions from the left.
func (l *lowering) fold(n *notation.Node, op Op, cells []Expr) Expr {
	result := cells[0]
	for _, cell := range cells[1:] {
		result = l.binary(n, op, result, cell)
	}
	return result
}

func (l *lowering) call(n *notation.Node, args []Value) Value {
	switch n.Func {
	case notation.Dot:
		return l.dot(n, args[0], args[1])
	case notation.Cross:
		return l.cross(n, args[0], args[1])
	case notation.Det:
		return l.determinant(n, args[0])
	case notation.Trace:
		return l.trace(n, args[0])
	case notation.Rank, notation.Adj:
		l.fail(n, message.New("matrix.only-in-tasks"))
		return args[0]
	}
	cells, ok := l.scalars(n, args)
	if !ok {
		return args[0]
	}
	if n.Func >= notation.Phi {
		return Scalar(l.statistic(n, cells))
	}
	switch n.Func {
	case notation.Root:
		return Scalar(l.binary(n, Pow, cells[0], l.binary(n, Div, Number(1), cells[1])))
	case notation.Log:
		return Scalar(l.binary(n, Div, l.apply(n, notation.Ln, cells[0]), l.apply(n, notation.Ln, cells[1])))
	case notation.Min:
		return Scalar(l.fold(n, Min, cells))
	case notation.Max:
		return Scalar(l.fold(n, Max, cells))
	}
	return Scalar(l.fold(n, Binomial, cells))
}

// scalars returns the arguments of n, which must all be scalars.
func (l *lowering) scalars(n *notation.Node, args []Value) ([]Expr, bool) {
	cells := make([]Expr, len(args))
	for i, arg := range args {
		if !arg.IsScalar() {
			l.fail(n.Args[i], message.New("shape.needs-scalar").WithPhrase("shape", arg.Shape()))
			return nil, false
		}
		cells[i] = arg.Cells[0]
	}
	return cells, true
}
