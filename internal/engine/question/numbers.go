package question

import (
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// numbers are the values that a variant gives to the declared names.
type numbers struct {
	*problem.Variant
	values  []*notation.Node // by symbol; nil for one that stays a letter
	rounded []bool           // by symbol: its value is no exact fraction
}

// sureDigits is how many digits of a computed value can be trusted.
const sureDigits = 12

func newNumbers(v *problem.Variant) *numbers {
	ns := &numbers{Variant: v, values: make([]*notation.Node, len(v.Symbols)), rounded: make([]bool, len(v.Symbols))}
	for i, s := range v.Symbols {
		slots := s.Slots()
		if slices.ContainsFunc(slots, ns.staysLetter) {
			continue
		}
		if ns.values[i] = v.Written(s); ns.values[i] != nil {
			continue
		}
		cells := make([]*notation.Node, len(slots))
		for j, slot := range slots {
			amount, u := splitUnit(v.Measure(slot, v.Point[slot], sureDigits+3))
			number, _, _ := evaluate(amount)
			var exact bool
			if cells[j], exact = ns.numeral(number); u != nil {
				cells[j] = measure(cells[j], u)
			}
			ns.rounded[i] = ns.rounded[i] || !exact
		}
		if ns.values[i] = cells[0]; !s.Value.IsScalar() {
			ns.values[i] = &notation.Node{Op: notation.Matrix, Args: cells, Columns: s.Value.Columns}
		}
	}
	return ns
}

// withoutResults returns the numbers with letters left for what other parts ask for.
func (ns *numbers) withoutResults() *numbers {
	public := &numbers{ns.Variant, slices.Clone(ns.values), ns.rounded}
	for i, s := range ns.Symbols {
		if slices.ContainsFunc(s.Slots(), ns.Withholds) {
			public.values[i] = nil
		}
	}
	return public
}

func (ns *numbers) staysLetter(slot int32) bool {
	if slot < 0 {
		return true
	}
	q := &ns.Quantities[slot]
	if q.Role != problem.Unknown {
		return q.Role == problem.Letter
	}
	return len(q.Rows) == 0 || slices.Contains(ns.Open, slot) || ns.LettersMoved != nil && !expr.Near(ns.LettersMoved[slot], ns.Point[slot], expr.Exact)
}

// numeral writes a value as a person would: a whole number, a fraction, or a short decimal where things are measured.
func (ns *numbers) numeral(value float64) (n *notation.Node, exact bool) {
	const shortDigits, largestDenominator = 8, 10_000
	short := expr.Numeral(value, shortDigits, nil)
	if written, _, _ := evaluate(short); ns.Measured && expr.Near(written, value, 1e-12) {
		return short, true
	}
	switch above, below, ok := expr.Fraction(value, largestDenominator, 1e-12*math.Abs(value)); {
	case !ok || math.Abs(above) >= 1e9:
		return expr.Numeral(value, sureDigits+3, nil), false
	case below == 1:
		return expr.Numeral(above, sureDigits, nil), true
	default:
		return signed(value, node(notation.Div, expr.Numeral(math.Abs(above), sureDigits, nil), expr.Numeral(below, sureDigits, nil))), true
	}
}

func signed(like float64, n *notation.Node) *notation.Node {
	if like < 0 {
		return node(notation.Neg, n)
	}
	return n
}

// has reports whether a node is a name that has a value.
func (ns *numbers) has(n *notation.Node) bool {
	return isSymbol(n) && n.Name.ID >= 0 && ns.values[n.Name.ID] != nil
}

// approximate reports whether a tree needs a value that is known only to so many digits.
func (ns *numbers) approximate(n *notation.Node) bool {
	return slices.ContainsFunc(find(ns.has, n), func(s *notation.Node) bool { return ns.rounded[s.Name.ID] })
}

// put writes the values in, and does no arithmetic.
func (ns *numbers) put(n *notation.Node) *notation.Node {
	switch {
	case ns.has(n):
		return ns.values[n.Name.ID]
	case find(ns.has, n) == nil:
		return n
	}
	return tidy(withArgs(n, ns.put))
}

// workOut writes the values in, and does all the arithmetic on them that comes out even.
func (ns *numbers) workOut(ctx context.Context, n *notation.Node) *notation.Node {
	if ns.has(n) || find(ns.has, n) == nil {
		return ns.put(n)
	}
	written := ns.put(n)
	if value, e, ok := evaluate(written); ok {
		if u := unitOfResult(written, e); u != nil {
			result, _ := ns.numeral(value / u.Scale)
			return measure(result, u)
		}
		result, exact := ns.numeral(value)
		if dim := (expr.Dimensions{}).Dim(e); find(hasDimension, written) != nil && dim.Dimension != (unit.Dimension{}) {
			if si, err := unit.Parse(dim.String()); err == nil {
				return measure(result, &si)
			}
		}
		if ns.approximate(n) {
			return result
		}
		if exact && same(ctx, lineOf(written), lineOf(result)).Verdict == verdict.Correct {
			return result
		}
	}
	return tidy(withArgs(n, func(arg *notation.Node) *notation.Node { return ns.workOut(ctx, arg) }))
}

// unitOfResult returns the unit that arithmetic on measures comes out in, if it is the one that they have for
// its dimension: grams add up to grams, and degrees to degrees. Otherwise it returns nil.
func unitOfResult(written *notation.Node, e expr.Expr) *unit.Unit {
	dim := (expr.Dimensions{}).Dim(e).Dimension
	alike := find(func(n *notation.Node) bool { return isMeasure(n) && n.Unit.Dimension == dim }, written)
	if len(alike) == 0 || dim == (unit.Dimension{}) && !isAngle(written) ||
		slices.ContainsFunc(alike, func(n *notation.Node) bool { return n.Unit.Scale != alike[0].Unit.Scale || n.Unit.Offset != 0 }) {
		return nil
	}
	return alike[0].Unit
}

// isAngle reports whether arithmetic only adds and scales angles.
func isAngle(n *notation.Node) bool {
	switch n.Op {
	case notation.Measure:
		return n.Unit.Angle
	case notation.Add, notation.Sub, notation.Neg:
		return isAngle(n.Args[0]) && isAngle(n.Args[len(n.Args)-1])
	case notation.Mul, notation.Times:
		return isAngle(n.Args[0]) != isAngle(n.Args[1])
	case notation.Div:
		return isAngle(n.Args[0]) && !isAngle(n.Args[1])
	}
	return false
}

// tidy writes x + (-1)y as x - y, as an author would have with these numbers. It leaves sums of numbers alone.
func tidy(n *notation.Node) *notation.Node {
	if len(n.Args) == 0 || isConstant(n) {
		return n
	}
	is := func(n *notation.Node, value float64) bool { return n.Op == notation.Number && n.Number.Value == value }
	a, b := n.Args[0], n.Args[len(n.Args)-1]
	switch n.Op {
	case notation.Neg:
		if a.Op == notation.Neg {
			return a.Args[0]
		}
	case notation.Add, notation.Sub:
		switch {
		case is(b, 0):
			return a
		case is(a, 0) && n.Op == notation.Add:
			return b
		case b.Op == notation.Neg:
			return node(notation.Add+notation.Sub-n.Op, a, b.Args[0])
		}
	case notation.Mul:
		switch {
		case is(a, 0):
			return a
		case is(a, 1):
			return b
		case a.Op == notation.Neg:
			return tidy(node(notation.Neg, tidy(node(notation.Mul, a.Args[0], b))))
		}
	case notation.Div, notation.Pow:
		if is(b, 1) {
			return a
		}
	}
	return n
}
