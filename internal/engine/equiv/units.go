package equiv

import (
	"math"
	"math/big"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A unitSystem gives a size to each base unit. Two formulas agree in their
// dimensions exactly when they stay equivalent under a change of those sizes.
type unitSystem [len(unit.Dimension{})]int

func si() unitSystem       { return unitSystem{1, 1, 1, 1, 1, 1, 1} }
func rescaled() unitSystem { return unitSystem{2, 3, 5, 7, 11, 13, 17} }

// twelfths is what a unit.Dimension counts its powers in.
const twelfths = 12

// convert is a replacement for [notation.Node.Rewrite] that puts plain arithmetic in place of each unit.
func (s unitSystem) convert(n *notation.Node) *notation.Node {
	if n.Op != notation.Measure {
		return nil
	}
	node := func(op notation.Op, args ...*notation.Node) *notation.Node {
		return &notation.Node{Op: op, Args: args, Span: n.Span}
	}
	u := n.Unit
	value := node(notation.Mul, n.Args[0].Rewrite(s.convert), exactly(u.Scale).Node())
	if u.Offset != 0 {
		value = node(notation.Add, value, exactly(u.Offset).Node())
	}
	for i, power := range u.Dimension {
		if power != 0 && s[i] != 1 {
			value = node(notation.Mul, value, term.Power(term.Int(s[i]), term.Rat(big.NewRat(int64(power), twelfths))).Node())
		}
	}
	return value
}

// exactly recovers the number that a unit's factor was rounded from: 5/18 for km/h, π/180 for a degree.
func exactly(x float64) *term.Term {
	const longest = 36 // bits; a longer fraction fits by chance
	for _, factor := range []*term.Term{term.Int(1), term.New(term.Pi)} {
		for _, decade := range []int64{1, 1e3, 1e6, 1e9} {
			share := x * float64(decade) / factor.Float(nil)
			if r := exact.Simplest(share, 1e-15*math.Abs(share)); r != nil && r.Num().BitLen()+r.Denom().BitLen() < longest {
				return term.Product(term.Rat(r.Quo(r, big.NewRat(decade, 1))), factor)
			}
		}
	}
	decimal, _ := new(big.Rat).SetString(strconv.FormatFloat(x, 'g', 15, 64)) // it was just printed
	return term.Rat(decimal)
}
