package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// isAlternative reports whether a false link does no harm: it is another root, numbered
// or listed beside the right one, or a comparison joined by "or" to a true one.
func (n *Notebook) isAlternative(r *reading, l *link) bool {
	if l.left.Numbered && l.isEquation() && (n.rejectedBy(l) != nil || n.solvesOwnEquation(r, l)) {
		return true
	}
	for i := range r.links {
		other := &r.links[i]
		if other.chain == l.chain {
			continue
		}
		isSibling := l.isEquation() && other.isEquation() && slices.Equal(other.rows[0].Slots(), l.rows[0].Slots())
		if !other.holds() {
			if isSibling && n.rejectedBy(l) != nil && n.rejectedBy(other) == nil && !n.solvesOwnEquation(r, other) && !other.left.Numbered {
				return true // the line is wrong, but in its other root
			}
			continue
		}
		if !l.isEquation() && r.line.Chains[max(l.chain, other.chain)].Joint == notation.Or {
			return true
		}
		if isSibling && (n.rejectedBy(l) != nil || n.solvesOwnEquation(r, l)) {
			return true
		}
	}
	return false
}

// rejectedBy returns the condition that turns down the root that a false link is true of, or nil.
func (n *Notebook) rejectedBy(l *link) message.Phrase {
	for _, root := range n.Rejected {
		fails := func(t test) bool {
			// Where every term vanishes, as at the start of a motion, any formula holds.
			if len(t.Expr.Slots()) > 1 && n.tape.Residual(t.Expr, root.Point).Size == 0 {
				return true
			}
			c := *t.Claim
			return t.clash != nil || !n.InSomeFrame(&c, l.answer, func(c *Claim) bool { return n.HoldsAt(c, root.Point, &n.tape) })
		}
		if l.isEquation() && !slices.ContainsFunc(l.tests, fails) {
			return n.Objection(root, l.tests[0].Expr.Slots())
		}
	}
	return nil
}

// solvesOwnEquation reports whether a false link is a root of an equation that the
// student has written. The author's formulas may lack it, having divided by t or taken one square root.
func (n *Notebook) solvesOwnEquation(r *reading, l *link) bool {
	named, root := l.tests[0].Expr.Operands()
	solves := func(equation *Claim) bool {
		found := false
		c := Claim{Expr: equation.Expr.Rewrite(func(i int) expr.Expr {
			if !equation.Expr.At(i).Equal(named) {
				return nil
			}
			found = true
			return root
		})}
		// Clearing a denominator brings in its zeros.
		return found && (n.Holds(&c, &n.tape) || !n.Measured && n.tape.DividedByZero(c.Expr))
	}
	return slices.ContainsFunc(n.Entries, func(e Entry) bool { return e.Verdict == Correct && !e.Value && solves(e.Claim) }) ||
		slices.ContainsFunc(r.links, func(other link) bool {
			return other.chain < l.chain && other.isEquation() && other.holds() && solves(other.tests[0].Claim)
		})
}
