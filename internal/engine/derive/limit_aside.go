package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// This file reads what is noted beside a limit: its form [0/0], a sign near the point, and t → 0.

// holdsNearby reports whether a line only tries a value of the variable, or says what is true on a side of the point
// and not everywhere: x - 2 < 0, or |x - 2| = 2 - x.
func (j *judging) holdsNearby(t *term.Term) bool {
	at := j.operator()
	if t.Op == term.Equal && term.Same(t.Args[0], at.Args[1]) && t.Args[1].IsConstant() && !t.Has(term.Limit) {
		return true
	}
	if t = j.meaningOf(t); at.Op != term.Limit || !t.IsStatement() || t.Op == term.Or || calculus.HasOperator(t) || t.Contains(isRemainder) ||
		len(j.newLetters(t)) > 0 || t.Mentions(term.Ditto.Name) || len(t.Relations()) == 0 {
		return false
	}
	return slices.ContainsFunc(limit.Sides(at), func(side int8) bool {
		near := j.near(term.LimitOf(at.Body(), at.Variable(), at.Args[2], side))
		everywhere := true
		return !slices.ContainsFunc(t.Relations(), func(r *term.Term) bool {
			if r.Op != term.Equal {
				everywhere = false
				return !r.Mentions(at.Variable()) || !near.Holds(r)
			}
			if !near.Sample(r.Args[0]).Equals(near.Sample(r.Args[1])) {
				return true
			}
			holds, _ := j.main[0].holds(j.budget, r)
			everywhere = everywhere && holds
			return !r.Mentions(at.Variable())
		}) && !everywhere
	})
}

// withoutForms leaves out the links that only name a form: 0/0, [∞ - ∞], or 5/0 in a limit that is no number.
func (j *judging) withoutForms(sides []*term.Term) []*term.Term {
	of := j.main[j.lane].current.Meaning
	if sides[0].Has(term.Limit) {
		of = j.meaningOf(sides[0])
	}
	return slices.DeleteFunc(sides, func(side *term.Term) bool {
		for (side.Op == term.Matrix || side.Op == term.Tuple) && len(side.Args) == 1 {
			side = side.Args[0]
		}
		if !side.IsConstant() || calculus.HasOperator(side) || len(side.Args) < 2 && side.Op != term.Neg {
			return false
		}
		plan, _ := j.main[j.lane].solver.Plan(j.budget, of, nil)
		readOff := len(plan) > 0 && plan[0].Rule == rule.ByID("put-in-point")
		return side.Contains(func(part *term.Term) bool {
			if len(part.Args) < 2 {
				return false
			}
			values := make([]*term.Term, len(part.Args))
			for i, arg := range part.Args {
				values[i] = j.near(term.LimitOf(arg, "·", limit.Infinity, 0)).Tends(arg.Replace(limit.Infinity, term.Letter("·")))
			}
			switch {
			case slices.Contains(values, nil):
				return false
			case limit.IsIndeterminate(part.Op, values):
				return !readOff || len(j.slips) > 0
			}
			return part.Op == term.Div && values[1].Is(0) && !limit.IsFinite(j.valueOf(of))
		})
	})
}

// isAbout reports whether a limit on the side is one that a limit needs: one side of a corner, or a standard limit of one of its functions.
func (j *judging) isAbout(aside, at *term.Term) bool {
	if aside.Side != 0 && at.Side == 0 && limit.SameApproach(aside, at) {
		return at.Body().Has(term.Abs) || at.Body().Has(term.Piecewise) || !limit.IsFinite(j.valueOf(at))
	}
	if j.near(at).Sample(aside.Body()).Equals(j.near(at).Sample(at.Body())) {
		return false
	}
	return (aside.Body().Op == term.Div || aside.Body().Op == term.Pow) && sharesFunction(aside.Body(), at.Body())
}

// sharesFunction reports whether two expressions have a function of one kind, other than a polynomial.
func sharesFunction(a, b *term.Term) bool {
	isFunction := func(t *term.Term) bool {
		n, whole := t.Args[len(t.Args)-1].Int()
		return !t.IsConstant() && (t.Op == term.Call || t.Op == term.Pow && (!whole || n < 0))
	}
	return a.Contains(func(p *term.Term) bool {
		return len(p.Args) > 0 && isFunction(p) && b.Contains(func(q *term.Term) bool { return q.Op == p.Op && q.Func == p.Func && isFunction(q) })
	})
}

// withTending returns a line in which an arrow between two bare expressions says "tends to", if the task has a limit or a sum.
// In algebra it says "=".
func (j *judging) withTending(line *notation.Line) *notation.Line {
	arrow := notation.RowEquivalent
	if j.operator() == nil && !isCalculus(j.task) {
		arrow = notation.Equal
	}
	if j.task.Subject.IsStatement() || arrow == notation.Equal && j.task.Subject.Has(term.Matrix) {
		return line
	}
	isBare := func(c notation.Chain) bool { return len(c.Sides) == 1 && !c.Sides[0].IsStatement() }
	other := *line
	other.Chains = nil
	for _, c := range line.Chains {
		if last := len(other.Chains) - 1; last >= 0 && c.Joint == notation.Implies && isBare(c) && isBare(other.Chains[last]) {
			before := &other.Chains[last]
			before.Sides, before.Relations = []*notation.Node{before.Sides[0], c.Sides[0]}, []notation.Relation{arrow}
		} else if last >= 0 && c.Joint == notation.Implies && j.recipe.openRecipe != nil && arrow != notation.Equal && isComparedNumber(c) {
			// A test ends in one line: aₙ₊₁/aₙ = (n + 1)/(2n) → 1/2 < 1.
			before := other.Chains[last].Sides
			other.Chains = append(other.Chains, notation.Chain{Sides: []*notation.Node{before[len(before)-1], c.Sides[0]}, Relations: []notation.Relation{arrow}})
			if c.Joint = notation.Comma; len(c.Sides) > 1 {
				other.Chains = append(other.Chains, c)
			}
		} else {
			other.Chains = append(other.Chains, c)
		}
	}
	return &other
}

// isComparedNumber reports whether a chain is a value alone, or one that is compared with 1 or 0.
func isComparedNumber(c notation.Chain) bool {
	return len(c.Sides) == 1 && !c.Sides[0].IsStatement() || len(c.Sides) == 2 && c.Relations[0] > notation.Approx && c.Sides[1].Op == notation.Number
}

// tending judges "t → 3". Between two lines of the working, the arrow only stands for "=".
func (j *judging) tending(at, left, right *term.Term) ruling {
	x := at.Variable()
	switch meaning := j.meaningOf(left); {
	case left.Op == term.Symbol && (left.Name == x || len(j.newLetters(left)) > 0):
		return correct(verdict.Remark, "derive.remark")
	case meaning.IsConstant() || meaning.Has(term.Limit) || j.meaningOf(right).Mentions(x):
		return j.limitLine(left).and(j.limitLine(right))
	}
	approach := j.approachOf(left, at)
	if own := j.operator(); own.Op == term.Limit && j.meaningOf(left).Mentions(own.Variable()) {
		approach = own
	}
	return j.limitChain([]*term.Term{approach.WithBody(left), right}, at)
}

// approachOf returns the limit that an aside is meant in. A letter that is not the variable is taken to be small.
func (j *judging) approachOf(t, at *term.Term) *term.Term {
	if letters := term.Letters(t); len(letters) == 1 && letters[0] != at.Variable() {
		return term.LimitOf(t, letters[0], term.Int(0), 0)
	}
	return at
}

// payAside pays for an aside that the method needs.
func (j *judging) payAside() {
	main := &j.main[j.lane]
	main.prepare(j.budget, main.current)
}

func (j *judging) usefulAside(needed bool) ruling {
	if needed {
		j.payAside()
	}
	j.end = ending{}
	return correct(Aside, "derive.aside")
}
