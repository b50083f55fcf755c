package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// isAlternative reports whether a false link does no harm: it is another root, numbered
// or listed beside the right one, or a comparison joined by "or" to a true one. A rejected
// root beside a plainly wrong one is passed over too, so that the wrong one is diagnosed.
func (n *Notebook) isAlternative(r *reading, l *link) bool {
	if (l.left.Numbered || r.line.Rejects) && l.isEquation() && n.isOtherRoot(r, l) {
		return true
	}
	if !l.isEquation() {
		return r.anotherCaseHolds(l)
	}
	for i := range r.links {
		switch other := &r.links[i]; {
		case other.chain == l.chain:
		case !other.isEquation() || !slices.Equal(other.rows[0].Slots(), l.rows[0].Slots()):
		case other.holds() && n.isOtherRoot(r, l), !other.holds() && n.rejectedBy(l) != nil && !n.isOtherRoot(r, other):
			return true
		}
	}
	return false
}

// anotherCaseHolds reports whether all the links of some other case of the same "or" are true.
func (r *reading) anotherCaseHolds(l *link) bool {
	// A case is known by its first chain, and so is the stretch between two arrows.
	cases, stretches := make([]int, len(r.line.Chains)), make([]int, len(r.line.Chains))
	for i := 1; i < len(cases); i++ {
		cases[i], stretches[i] = cases[i-1], stretches[i-1]
		if joint := r.line.Chains[i].Joint; joint == notation.Implies {
			cases[i], stretches[i] = i, i
		} else if joint == notation.Or {
			cases[i] = i
		}
	}
	for chain, first := range cases {
		fails := func(other link) bool { return cases[other.chain] == first && !other.holds() }
		if stretches[chain] == stretches[l.chain] && !slices.ContainsFunc(r.links, fails) {
			return true
		}
	}
	return false
}

// isOtherRoot reports whether a false link states a root that the student may rightly have met.
func (n *Notebook) isOtherRoot(r *reading, l *link) bool {
	return n.rejectedBy(l) != nil || n.solvesOwnEquation(r, l)
}

// hasFalseRoot reports whether a line lists a value that fails a stated equation in that unknown alone.
// Unlike a root that a condition turns down, it is the student's to find and strike out.
func (n *Notebook) hasFalseRoot(r *reading) bool {
	return len(n.Model.Stated) > 0 && slices.ContainsFunc(r.links, func(l link) bool {
		if l.holds() || !l.isEquation() {
			return false
		}
		slot, root, assigns := l.tests[0].Assignment()
		isOther := func(s int32) bool { return s != slot && n.Model.Quantities[s].Role == problem.Unknown }
		return assigns && slices.ContainsFunc(n.Model.Stated, func(e expr.Expr) bool {
			check := Claim{Expr: e.Substitute(map[int32]expr.Expr{slot: root})}
			return !slices.ContainsFunc(e.Slots(), isOther) && !n.Model.InSomeFrame(&check, l.answer, func(c *Claim) bool { return n.Model.Holds(c, &n.tape) })
		})
	})
}

// rejectedBy returns the condition that turns down the root that a false link is true of, or nil.
func (n *Notebook) rejectedBy(l *link) message.Phrase {
	for _, root := range n.Model.Rejected {
		fails := func(t test) bool {
			// Where every term vanishes, as at the start of a motion, any formula holds.
			if len(t.Expr.Slots()) > 1 && n.tape.Residual(t.Expr, root.Point).Size == 0 {
				return true
			}
			c := *t.Claim
			return t.clash != nil || !n.Model.InSomeFrame(&c, l.answer, func(c *Claim) bool { return n.Model.HoldsAt(c, root.Point, &n.tape) })
		}
		if l.isEquation() && !slices.ContainsFunc(l.tests, fails) {
			return n.Model.Objection(root, l.tests[0].Expr.Slots())
		}
	}
	return nil
}

// solvesOwnEquation reports whether a false link is a root of an equation that the
// statement gives or the student has written. The author's formulas may lack it, having divided by t or taken one square root.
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
		// Anything solves an identity, and clearing a denominator brings in its zeros.
		return found && !n.tape.Residual(equation.Expr, n.Model.RandomPoint()).Zero() && (n.Model.Holds(&c, &n.tape) || n.tape.DividesByZero(c.Expr, n.Model.Point))
	}
	return slices.ContainsFunc(n.Model.Stated, func(e expr.Expr) bool { return solves(&Claim{Expr: e}) }) ||
		slices.ContainsFunc(n.Entries, func(e Entry) bool { return e.Verdict == verdict.Correct && !e.Value && solves(e.Claim) }) ||
		slices.ContainsFunc(r.links, func(other link) bool {
			return other.chain < l.chain && other.isEquation() && other.holds() && solves(other.tests[0].Claim)
		})
}
