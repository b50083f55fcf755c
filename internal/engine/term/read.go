package term

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// Ditto is the first side of a line that starts with "=". It stands for the line before.
var Ditto = Letter("″")

// FromLine returns what a line says: a statement or an expression for each stretch between
// two ⇒ or ⇔, and nothing for a remark. Sets are written out as statements, a list of
// expressions is a [Tuple], "x = 2, x = 3" is an [Or], and the k of "x = πk, k ∈ Z" is an [Index].
// The error is a [*notation.Error].
func FromLine(line *notation.Line) ([]*Term, error) { return FromLineAbout(line, nil, nil) }

// FromLineAbout is [FromLine] for the working of a task with unknowns, in which some other
// letters are taken. A bare set, interval, tuple or list is about the unknowns, x_1 = 2 states
// a root, and the k of x = πk is an [Index] though that is left unsaid.
func FromLineAbout(line *notation.Line, unknowns, taken []string) ([]*Term, error) {
	return Setting{Unknowns: unknowns, Taken: taken}.Read(line)
}

// A Setting is what a task tells about its working, which a line may therefore leave unsaid.
type Setting struct {
	Unknowns, Taken []string // as for [FromLineAbout]
	Complex         bool     // i is [Imaginary]
	// Variable is that of (x²)', ∫ x² and [x²]₀¹. Without it, it is the usual one of their letters.
	Variable string
	// Subject has the limit or the sum that a bare lim or Σ repeats. It may be nil.
	Subject *Term
}

// Read is [FromLineAbout] in a setting.
func (s Setting) Read(line *notation.Line) ([]*Term, error) {
	var all []*Term
	r := reader{unknowns: s.Unknowns, taken: s.Taken, setting: s}
	line.Rewrite(func(side *notation.Node) *notation.Node {
		isAlone := len(line.Chains) == 1 && len(line.Chains[0].Sides) == 1 && side.Op != notation.Tuple && s.Subject == nil && s.Unknowns == nil
		r.unbounded = r.unbounded || isAlone || side.Contains((*notation.Node).IsOperator)
		return side
	})
	for _, n := range line.Statements() {
		n, err := r.withSubjects(n).WithoutSets()
		if err != nil {
			return nil, err
		}
		t := r.term(n)
		if r.err != nil {
			return nil, r.err
		}
		all = append(all, t)
	}
	return r.withIndexes(all), nil
}

// FromNode returns the term of an expression's syntax tree. The error is a [*notation.Error].
func FromNode(n *notation.Node) (*Term, error) {
	if n == nil {
		return Ditto, nil
	}
	var r reader
	if t := r.term(n); r.err == nil {
		return t, nil
	}
	return nil, r.err
}

// Parse reads one statement or expression, in which every letter is a symbol.
func Parse(text string) (*Term, error) {
	line, err := notation.Read(text, notation.LettersVocabulary())
	if err != nil {
		return nil, err
	}
	terms, err := FromLine(line)
	if err != nil {
		return nil, err
	}
	if len(terms) != 1 {
		return nil, &notation.Error{Message: message.New("notation.not-one-formula")}
	}
	return terms[0], nil
}

// MustParse is Parse for a text in the program itself.
func MustParse(text string) *Term {
	t, err := Parse(text)
	if err != nil {
		panic(fmt.Sprintf("term: %q: %v", text, err))
	}
	return t
}

// A reader makes terms of syntax trees. It keeps its first error and carries on.
type reader struct {
	unknowns, taken []string
	setting         Setting
	unbounded       bool // the line has an operator, or is one expression, so ∞ may be a value
	err             *notation.Error
}

func (r *reader) fail(n *notation.Node, m message.Message) *Term {
	if r.err == nil {
		r.err = &notation.Error{Span: n.Span, Message: m}
	}
	return Int(0)
}

// The kinds of node and the relations that are a kind of term.
var (
	opsOfNodes = map[notation.Op]Op{
		notation.Pi: Pi, notation.Euler: Euler, notation.Infinity: Infinity, notation.Neg: Neg, notation.Div: Div,
		notation.Pow: Pow, notation.Bars: Abs, notation.Tuple: Tuple, notation.Matrix: Matrix,
		notation.Transpose: Transpose, notation.Piecewise: Piecewise, notation.Differential: Differential,
		notation.Undefined: Undefined, notation.Ellipsis: Ellipsis, notation.Derivative: Derivative, notation.Integral: Integral,
		notation.Evaluated: Evaluated, notation.Limit: Limit, notation.Taylor: Taylor, notation.Series: Series,
	}
	opsOfRelations = []Op{
		notation.Equal: Equal, notation.Approx: Equal, notation.NotEqual: NotEqual, notation.Less: Less,
		notation.LessEqual: LessEqual, notation.Greater: Greater, notation.GreaterEqual: GreaterEqual,
		notation.RowEquivalent: RowEquivalent,
	}
)

func (r *reader) term(n *notation.Node) *Term {
	switch {
	case n.Op == notation.Ditto:
		return Ditto
	case n.Op == notation.Infinity && !r.unbounded && r.setting.Variable == "": // as the end of an interval it has gone
		return r.fail(n, message.New("notation.stray-infinity"))
	case n.IsOperator():
		return r.operator(n).At(n.Span)
	case n.Op == notation.Comparison && n.Relation == notation.In && n.Args[1].Op == notation.Integers:
		return New(Whole, r.term(n.Args[0])).At(n.Span)
	}
	args := make([]*Term, len(n.Args))
	for i, arg := range n.Args {
		args[i] = r.term(arg)
	}
	var t *Term
	switch n.Op {
	case notation.Comparison:
		return r.comparison(n, args[0], args[1]).At(n.Span)
	case notation.Junction:
		return r.junction(n, args)
	case notation.Number:
		return r.number(n)
	case notation.Measure:
		return r.measure(n, args[0]).At(n.Span)
	case notation.Symbol:
		if t = Letter(n.Name.Text); r.setting.Complex && t.Name == "i" {
			t = New(Imaginary)
		}
	case notation.Applied:
		t = ValueOf(n.Name.Text, n.Primes, args...)
	case notation.Add:
		t = sum(n, args[0], args[1])
	case notation.Sub:
		t = Sum(args[0], New(Neg, args[1]).At(n.Args[1].Span))
	case notation.Mul, notation.Times:
		if t = Product(args...); n.Op == notation.Times && isSpatial(args[0]) && isSpatial(args[1]) {
			t = Apply(notation.Cross, args...)
		}
	case notation.Call:
		if n.Func >= notation.Phi { // statistics has no exact values
			return r.fail(n, message.New("notation.unexpected").With("text", n.Text()))
		}
		t = Apply(n.Func, args...)
	default:
		if n.Op == notation.Div && args[0].Op == Differential && args[1].Op == Differential && args[1].Args[0].Op == Symbol {
			return New(Derivative, args[0].Args[0], args[1].Args[0]).At(n.Span)
		}
		if n.InUnitVectors {
			return MatrixOf(1, 0, args...).At(n.Span)
		}
		op, ok := opsOfNodes[n.Op]
		if !ok {
			return r.fail(n, message.New("notation.unexpected").With("text", n.Text()))
		}
		t = seal(&Term{Op: op, Args: args, Columns: n.Columns, Bar: n.Bar})
	}
	t.Span = n.Span
	return t
}

func (r *reader) number(n *notation.Node) *Term {
	text := n.Number.Text
	if text == "" {
		text = strconv.FormatFloat(n.Number.Value, 'g', -1, 64)
	}
	if small, err := strconv.Atoi(text); err == nil {
		return Int(small).At(n.Span)
	}
	digits, negative := strings.CutPrefix(text, "-")
	value, ok := new(big.Rat).SetString(strings.TrimLeft(digits, "0")) // a leading 0 would mean octal
	if n.Number.Value == 0 {
		value, ok = new(big.Rat), true
	}
	if !ok || value.Num().BitLen() > MaxBits || value.Denom().BitLen() > MaxBits {
		return r.fail(n, message.New("notation.number-range"))
	}
	t := seal(&Term{value: value, Span: n.Span})
	if strings.ContainsAny(digits, ".eE") {
		t.Name = digits
	}
	if negative {
		return New(Neg, t)
	}
	return t
}

// sum returns a + b. A mixed number is one fraction, since it leaves no arithmetic to do.
func sum(n *notation.Node, a, b *Term) *Term {
	if !n.Mixed || !a.isWholeNumeral() || b.Op != Div || b.value == nil {
		return Sum(a, b)
	}
	above := new(big.Rat).Mul(a.value, b.Args[1].value)
	return MixedNumber(Rat(above.Add(above, b.Args[0].value)), b.Args[1])
}

// measure returns the pure number that an angle or a percentage is.
func (r *reader) measure(n *notation.Node, amount *Term) *Term {
	switch u := n.Unit; {
	case u.Text == "%":
		return Percentage(amount)
	case u.Angle && u.Scale == unit.Degree().Scale:
		return Degrees(amount)
	case u.Angle && u.Scale == 1:
		return amount
	}
	return r.fail(n, message.New("notation.stray-unit").With("text", n.Unit.Text))
}

// comparison returns a relation, or those between the entries of two tuples.
func (r *reader) comparison(n *notation.Node, left, right *Term) *Term {
	if n.Relation >= notation.In {
		return r.fail(n, message.New("notation.compared-sets"))
	}
	op := opsOfRelations[n.Relation]
	if left.Op != Tuple || right.Op != Tuple || len(left.Args) != len(right.Args) || op > NotEqual {
		return seal(&Term{Op: op, Approximate: n.Relation == notation.Approx, Args: []*Term{left, right}})
	}
	entries := make([]*Term, len(left.Args))
	for i := range entries {
		entries[i] = r.comparison(n, left.Args[i], right.Args[i]).At(right.Args[i].Span)
	}
	if op == NotEqual {
		return Any(entries...)
	}
	return All(entries...)
}

func (r *reader) junction(n *notation.Node, parts []*Term) *Term {
	bare := slices.IndexFunc(parts, func(t *Term) bool { return !t.IsStatement() })
	var t *Term
	switch {
	case bare >= 0 && slices.ContainsFunc(parts, (*Term).IsStatement):
		return r.fail(n.Args[bare], message.New("notation.bare-in-list"))
	case bare >= 0:
		t = New(Tuple, parts...)
	case n.Joint == notation.Link:
		t = Chain(parts...)
	case n.Joint == notation.Twin && parts[0].Op == NotEqual: // x ≠ ±3 excludes both
		t = All(parts...)
	case n.IsOr():
		t = Any(parts...)
	case n.Joint == notation.Comma, len(r.unknowns) == 1 && n.Joint == notation.And:
		t = r.list(parts)
	default:
		t = All(parts...)
	}
	if len(t.Args) == 0 {
		return t // so that it is True or False itself
	}
	return t.At(n.Span)
}
