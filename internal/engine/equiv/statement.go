package equiv

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A condition relates two scalars.
type condition struct {
	gap      expr.Expr // the left side minus the right
	relation notation.Relation
}

// A statement holds where all the conditions of one of its cases do.
type statement [][]condition

// A truth is ordered so that "and" is min and "or" is max.
type truth uint8

const (
	senseless truth = iota // false, because something is undefined
	fails
	unknown
	holds
)

func (c *calculator) meets(cond condition, at point) truth {
	left, right := cond.gap.Operands()
	got := c.order(left, right, at)
	if got.flaw == undefined {
		return senseless
	}
	if got.flaw != sound {
		return unknown
	}
	if cond.allows(got.sign) {
		return holds
	}
	return fails
}

// allows reports whether the condition is met when its gap has the given sign.
func (cond condition) allows(sign int) bool {
	switch cond.relation {
	case notation.NotEqual:
		return sign != 0
	case notation.Less:
		return sign < 0
	case notation.LessEqual:
		return sign <= 0
	case notation.Greater:
		return sign > 0
	case notation.GreaterEqual:
		return sign >= 0
	}
	return sign == 0
}

func (cond condition) isEquation() bool { return !cond.allows(-1) && !cond.allows(1) }

func (c *calculator) satisfies(s statement, at point) truth {
	some := senseless
	for _, conditions := range s {
		all := holds
		for i := 0; i < len(conditions) && all > fails; i++ {
			all = min(all, c.meets(conditions[i], at))
		}
		some = max(some, all)
	}
	return some
}

// againstZero returns the side that stands against a plain 0, or nil.
func (cond condition) againstZero() expr.Expr {
	isZero := func(e expr.Expr) bool { return e.Root().Op == expr.Num && e.Root().Value == 0 }
	switch left, right := cond.gap.Operands(); {
	case isZero(right):
		return left
	case isZero(left):
		return right
	}
	return nil
}

// rows returns expressions that are all zero on the boundary of the condition.
// For a sum of squares, absolute values and roots, they are what is inside those.
func (cond condition) rows() []expr.Expr {
	side := cond.againstZero()
	if side == nil {
		return []expr.Expr{cond.gap}
	}
	var rows []expr.Expr
	for term, subtracted := range side.Terms() {
		inner, exponent := term.Operands()
		in := term.Root()
		even := in.Op == expr.Pow && exponent.Root().Op == expr.Num && math.Mod(exponent.Root().Value, 2) == 0
		if subtracted || !even && in.Op != expr.Abs && (in.Op != expr.Call || in.Func != notation.Sqrt) {
			return []expr.Expr{cond.gap}
		}
		rows = append(rows, inner)
	}
	return rows
}
