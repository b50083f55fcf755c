package equiv

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// SameWriting reports whether a and b differ only in the order of terms and factors, in
// brackets, and in dressing that does nothing, such as +0, *1, /1, ^1 or two minus signs.
func SameWriting(a, b *notation.Node) bool { return spell(a) == spell(b) }

// spell returns a text that all the ways of writing n share.
func spell(n *notation.Node) string { return outline(n).String() }

// A shape is an expression without its dressing: a sum, a product or a leaf.
type shape struct {
	kind     notation.Op // Add, Mul, or Symbol for anything else
	negative bool
	text     string  // of a Symbol
	parts    []shape // the terms, or the factors above the line
	below    []shape
}

func leaf(text string) shape { return shape{kind: notation.Symbol, text: text} }

func (s shape) is(text string) bool { return s.kind == notation.Symbol && s.text == text }

func (s shape) String() string {
	list := func(parts []shape) string {
		texts := make([]string, len(parts))
		for i, part := range parts {
			texts[i] = part.String()
		}
		slices.Sort(texts)
		return strings.Join(texts, " ")
	}
	switch {
	case s.negative && !s.is("0"):
		return "-" + s.negated().String()
	case s.kind == notation.Add:
		return "sum(" + list(s.parts) + ")"
	case s.kind == notation.Mul:
		return "product(" + list(s.parts) + " / " + list(s.below) + ")"
	}
	return s.text
}

func outline(n *notation.Node) shape {
	args := make([]shape, len(n.Args))
	for i, arg := range n.Args {
		args[i] = outline(arg)
	}
	switch n.Op {
	case notation.Number:
		if r := literal(n); r != nil {
			return leaf(r.RatString())
		}
		return leaf(n.Number.Text)
	case notation.Symbol:
		return leaf(fmt.Sprintf("%q", n.Name.Text))
	case notation.Neg:
		return args[0].negated()
	case notation.Add:
		return sumShape(args[0], args[1])
	case notation.Sub:
		return sumShape(args[0], args[1].negated())
	case notation.Mul, notation.Times, notation.Div:
		return productShape(args[0], args[1], n.Op == notation.Div)
	case notation.Pow:
		if args[1].is("1") && !args[1].negative {
			return args[0]
		}
	}
	unit := ""
	if n.Op == notation.Measure {
		unit = n.Unit.Text
	}
	return leaf(fmt.Sprintf("%d.%d.%d%q%v", n.Op, n.Func, n.Columns, unit, args))
}

func (s shape) negated() shape {
	s.negative = !s.negative
	return s
}

func sumShape(a, b shape) shape {
	switch {
	case a.is("0"):
		return b
	case b.is("0"):
		return a
	}
	terms := func(s shape) []shape {
		if s.kind == notation.Add && !s.negative { // opening -(a+b) is work
			return s.parts
		}
		return []shape{s}
	}
	return shape{kind: notation.Add, parts: append(terms(a), terms(b)...)}
}

func productShape(a, b shape, divides bool) shape {
	factors := func(s shape) (above, below []shape) {
		switch s.negative = false; {
		case s.kind == notation.Mul:
			return s.parts, s.below
		case s.is("1"):
			return nil, nil
		}
		return []shape{s}, nil
	}
	if !divides && (a.is("0") || b.is("0")) {
		return leaf("0")
	}
	above, below := factors(a)
	moreAbove, moreBelow := factors(b)
	switch {
	case divides && moreBelow != nil: // turning a fraction over is work
		b.negative, a.negative = false, a.negative != b.negative
		moreAbove, moreBelow = nil, []shape{b}
	case divides:
		moreAbove, moreBelow = nil, moreAbove
	}
	s := shape{kind: notation.Mul, parts: append(above, moreAbove...), below: append(below, moreBelow...)}
	if len(s.below) == 0 && len(s.parts) <= 1 {
		s = append(s.parts, leaf("1"))[0]
	}
	s.negative = a.negative != b.negative
	return s
}

// literal returns the value of a number as it was written, or nil for any other node or a vast number.
func literal(n *notation.Node) *big.Rat {
	if n.Op != notation.Number {
		return nil
	}
	if scaled := strings.ContainsAny(n.Number.Text, "eE"); scaled && (n.Number.Value == 0 || math.IsInf(n.Number.Value, 0)) {
		return nil
	}
	r, _ := new(big.Rat).SetString(n.Number.Text)
	return r
}
