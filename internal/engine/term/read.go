package term

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// Ditto is the first side of a line that starts with "=". It stands for the line before.
var Ditto = Letter("″")

// FromLine returns what a line says: a statement or an expression for each stretch between
// two ⇒ or ⇔, and nothing for a remark. A list of expressions is a [Tuple], and "let u = x²"
// is u = x². The error is a [*notation.Error].
func FromLine(line *notation.Line) ([]*Term, error) {
	var all, cases, conditions []*Term
	for i, chain := range line.Chains {
		var sides, links []*Term
		if line.Let != nil {
			sides, chain.Relations = []*Term{Letter(line.Let.Text)}, append([]notation.Relation{notation.Equal}, chain.Relations...)
		}
		for _, side := range chain.Sides {
			t, err := FromNode(side)
			if err != nil {
				return nil, err
			}
			sides = append(sides, t)
		}
		for j, r := range chain.Relations {
			links = append(links, New([]Op{Equal, Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual}[r], sides[j], sides[j+1]))
		}
		if i > 0 && chain.Joint != notation.And {
			cases, conditions = append(cases, All(conditions...)), nil
		}
		if chain.Joint == notation.Implies {
			all, cases = append(all, Any(cases...)), nil
		}
		if links == nil {
			conditions = append(conditions, sides[0])
		} else {
			conditions = append(conditions, Chain(links...))
		}
	}
	if conditions == nil {
		return nil, nil
	}
	return append(all, Any(append(cases, All(conditions...))...)), nil
}

// FromNode returns the term of a syntax tree. The error is a [*notation.Error].
func FromNode(n *notation.Node) (*Term, error) {
	if n == nil {
		return Ditto, nil
	}
	args := make([]*Term, len(n.Args))
	for i, arg := range n.Args {
		var err error
		if args[i], err = FromNode(arg); err != nil {
			return nil, err
		}
	}
	var t *Term
	switch n.Op {
	case notation.Number:
		value, _ := new(big.Rat).SetString(n.Number.Text)
		t = &Term{value: value}
		if strings.ContainsAny(n.Number.Text, ".eE") {
			t.Name = n.Number.Text
		}
		t = seal(t)
	case notation.Symbol:
		t = Letter(n.Name.Text)
	case notation.Add:
		t = Sum(args...)
	case notation.Sub:
		t = Sum(args[0], New(Neg, args[1]).At(n.Args[1].Span))
	case notation.Mul, notation.Times:
		t = Product(args...)
	case notation.Call:
		t = Apply(n.Func, args...)
	default:
		op, ok := opsOfNodes[n.Op]
		if !ok {
			return nil, &notation.Error{Span: n.Span, Message: message.New("notation.unexpected").With("text", n.Text())}
		}
		t = seal(&Term{Op: op, Args: args, Columns: n.Columns})
	}
	t.Span = n.Span
	return t, nil
}

var opsOfNodes = map[notation.Op]Op{
	notation.Pi: Pi, notation.Euler: Euler, notation.Neg: Neg, notation.Div: Div, notation.Pow: Pow,
	notation.Bars: Abs, notation.Tuple: Tuple, notation.Matrix: Matrix,
}

// Parse reads one statement or expression, in which every letter is a symbol.
func Parse(text string) (*Term, error) {
	line, err := notation.Read(text, notation.OpenVocabulary())
	if err != nil {
		return nil, err
	}
	terms, err := FromLine(line)
	if err != nil {
		return nil, err
	}
	if len(terms) != 1 {
		return nil, &notation.Error{Message: message.New("equiv.not-a-formula")}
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
