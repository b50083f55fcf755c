package question

import (
	"math"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// sameWriting reports whether two lines differ only in dressing, or in being written from right to left.
func sameWriting(a, b *notation.Line) bool {
	mine, theirs := sides(a), sides(b)
	if slices.EqualFunc(mine, theirs, equiv.SameWriting) {
		return slices.EqualFunc(a.Chains, b.Chains, func(x, y notation.Chain) bool { return slices.Equal(x.Relations, y.Relations) })
	}
	slices.Reverse(mine)
	return len(a.Chains) == len(b.Chains) && slices.EqualFunc(mine, theirs, equiv.SameWriting) && (len(a.Chains) > 1 || mirrors(a.Chains[0], b.Chains[0]))
}

func mirrors(a, b notation.Chain) bool {
	turned := map[notation.Relation]notation.Relation{
		notation.Less: notation.Greater, notation.Greater: notation.Less,
		notation.LessEqual: notation.GreaterEqual, notation.GreaterEqual: notation.LessEqual,
	}
	for i, relation := range a.Relations {
		if other, ok := turned[relation]; ok {
			relation = other
		}
		if relation != b.Relations[len(b.Relations)-1-i] {
			return false
		}
	}
	return true
}

// forbid bars an expression of the question from a student's answer, as it is written and with
// its arithmetic done. A lone name or number is not barred, nor what the author's own answer has.
func (a *answer) forbid(handed *notation.Node) {
	for _, n := range []*notation.Node{handed, undressed(handed)} {
		if _, plain := plainNumber(n); !plain && len(n.Args) > 0 && !carries(a.nodes(), n) {
			a.forbidden = append(a.forbidden, n)
		}
	}
}

// dressesUp reports whether some values have the question inside them, as sqrt(4*3) + 1 - 1 has sqrt(12).
func (a *answer) dressesUp(values ...*notation.Node) bool {
	return slices.ContainsFunc(a.forbidden, func(n *notation.Node) bool { return carries(values, n) })
}

// carries reports whether part is written in some trees, once they are undressed if not before.
func carries(trees []*notation.Node, part *notation.Node) bool {
	most := 4 * size(part) // a larger one is dressing around a smaller, and costly to compare
	same := func(n *notation.Node) bool { return size(n) <= most && equiv.SameWriting(n, part) }
	return slices.ContainsFunc(trees, func(n *notation.Node) bool { return find(same, n, undressed(n)) != nil })
}

func size(n *notation.Node) int {
	total := 1
	for _, arg := range n.Args {
		total += size(arg)
	}
	return total
}

// undressed returns n with its arithmetic on plain numbers done, and every square root written as one.
func undressed(n *notation.Node) *notation.Node {
	n = withArgs(n, undressed)
	last, plain := 0.0, len(n.Args) > 0
	for _, arg := range n.Args {
		value, ok := plainNumber(arg)
		last, plain = value, plain && ok
	}
	switch n.Op {
	case notation.Call, notation.Pow:
		if n.Op == notation.Pow && last == 0.5 || n.Func == notation.Root && last == 2 {
			return &notation.Node{Op: notation.Call, Func: notation.Sqrt, Args: n.Args[:1]}
		}
		plain = plain && n.Op == notation.Pow && last == math.Trunc(last)
	case notation.Add, notation.Sub, notation.Mul, notation.Times, notation.Div:
	default:
		return n
	}
	if !plain {
		return n
	}
	value, _, ok := evaluate(n)
	if !ok {
		return n
	}
	const digits = 12 // fewer than a float has, so that 0.1 + 0.2 is 0.3
	number := &notation.Node{Op: notation.Number, Number: notation.Numeral{Text: strconv.FormatFloat(math.Abs(value), 'g', digits, 64), Value: math.Abs(value)}}
	if value < 0 {
		return node(notation.Neg, number)
	}
	return number
}

// plainNumber returns the value of a numeral, which may have a minus sign.
func plainNumber(n *notation.Node) (float64, bool) {
	if n.Op == notation.Neg {
		value, ok := plainNumber(n.Args[0])
		return -value, ok
	}
	return n.Number.Value, n.Op == notation.Number
}
