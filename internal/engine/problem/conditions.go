package problem

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/solve"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// A condition is a "where" or an "integer: true".
type condition struct {
	solve.Condition
	pos   spec.Position
	words message.Phrase
	whole bool
}

// A comparison is an equation with another relation in place of "=".
type comparison struct {
	difference expr.Expr
	relation   notation.Relation
}

// Compare reports whether a relation holds between two sides whose difference is r.
func Compare(r expr.Residual, relation notation.Relation) bool {
	equal := r.Zero()
	switch relation {
	case notation.NotEqual:
		return !equal && r.Defined()
	case notation.Less:
		return !equal && r.Value < 0
	case notation.LessEqual:
		return equal || r.Value < 0
	case notation.Greater:
		return !equal && r.Value > 0
	case notation.GreaterEqual:
		return equal || r.Value > 0
	}
	return equal
}

// Excludes reports whether a "where" that has no other unknown in it rules out a quantity's value at a point.
func (p *Problem) Excludes(slot int32, x []float64) bool {
	return slices.ContainsFunc(p.conditions, func(c condition) bool {
		hasOther := slices.ContainsFunc(c.Slots, func(s int32) bool { return s != slot && p.isUnknown(s) })
		return !c.whole && !hasOther && slices.Contains(c.Slots, slot) && !c.Holds(x)
	})
}

func (c *compiler) readConditions() {
	for _, s := range c.Symbols {
		q := c.declared[s]
		if q == nil {
			continue
		}
		for _, where := range q.Where {
			c.readWhere(where)
		}
		for _, slot := range c.SlotsOf(s.Text) {
			if q.Precision.IsAsked() {
				c.Quantities[slot].Precision = q.Precision
			}
		}
		if q.Precision.IsAsked() && !slices.ContainsFunc(c.SlotsOf(s.Text), func(slot int32) bool { return slices.Contains(c.Sought, slot) }) {
			c.fault(s.Pos, message.New("problem.precision-not-sought").With("name", s.Text))
		}
		if !q.Integer {
			continue
		}
		for _, slot := range c.SlotsOf(s.Text) {
			own := cmp.Or(c.Quantities[slot].Unit, &unit.Unit{Scale: 1})
			holds := func(x []float64) bool {
				value := (x[slot] - own.Offset) / own.Scale
				return expr.Near(value, math.Round(value), 1e-9)
			}
			words := message.New("problem.whole").With("name", c.Name(slot))
			c.conditions = append(c.conditions, condition{solve.Condition{Slots: []int32{slot}, Holds: holds}, s.Pos, words, true})
		}
	}
}

func (c *compiler) readWhere(text spec.Scalar) {
	if where, line := c.readCondition(text); line != nil {
		c.WhereLines = append(c.WhereLines, line)
		c.conditions = append(c.conditions, condition{where, text.Pos, c.Vocabulary.Formula(text.Text), false})
	}
}

// readCondition reads comparisons that are joined by "and" and "or". The line is nil after a fault.
func (c *compiler) readCondition(text spec.Scalar) (solve.Condition, *notation.Line) {
	line := c.rewriteCalculus(text, c.read(text), c.writtenOut)
	if line == nil {
		return solve.Condition{}, nil
	}
	if line.Continues || len(line.Chains) == 0 || slices.ContainsFunc(line.Chains, func(chain notation.Chain) bool { return len(chain.Sides) < 2 }) {
		c.fault(text.Pos, message.New("problem.not-condition"))
		return solve.Condition{}, nil
	}
	var alternatives [][]comparison // any of which will do
	var slots []int32
	for i, chain := range line.Chains {
		if i == 0 || chain.Joint == notation.Or {
			alternatives = append(alternatives, nil)
		}
		all := &alternatives[len(alternatives)-1]
		for j, relation := range chain.Relations {
			rows, err := expr.LowerEquation(chain.Sides[j], chain.Sides[j+1], c.Meaning)
			if err != nil {
				c.unreadable(text, err)
				return solve.Condition{}, nil
			}
			for _, row := range rows {
				for _, e := range c.ForEachRoot(row) {
					*all, slots = append(*all, comparison{c.inOwnUnit(e), relation}), append(slots, e.Slots()...)
				}
			}
		}
	}
	slices.Sort(slots)
	holds := func(x []float64) bool {
		var tape expr.Tape
		fails := func(c comparison) bool { return !Compare(tape.Residual(c.difference, x), c.relation) }
		return slices.ContainsFunc(alternatives, func(all []comparison) bool { return !slices.ContainsFunc(all, fails) })
	}
	return solve.Condition{Slots: slices.Compact(slots), Holds: holds}, line
}

// inOwnUnit reads a plain number that is compared with a quantity in that quantity's
// unit, so that "theta < 90" means degrees if theta is in degrees.
func (c *compiler) inOwnUnit(difference expr.Expr) expr.Expr {
	left, right := difference.Operands()
	convert := func(quantity, number expr.Expr) expr.Expr {
		slot, lone := quantity.Lone()
		if !lone || c.Quantities[slot].Unit == nil || number.Has(expr.Var) || number.Has(expr.Const) || number.Has(expr.Measure) {
			return number
		}
		return expr.Convert(expr.Measure, number, c.Quantities[slot].Unit)
	}
	return expr.Binary(expr.Sub, convert(right, left), convert(left, right))
}
