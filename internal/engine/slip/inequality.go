package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// turn points an inequality the other way.
func turn(part *term.Term, _ *falseLine) []*term.Term {
	if !part.IsInequality() {
		return nil
	}
	return []*term.Term{term.New(part.Op.Mirrored(), part.Args...)}
}

// slope returns the coefficient of the letter in a linear inequality, on the side where the
// letter stands, or on the left once it is gathered there. It is 0 for any other line.
func slope(relation *term.Term) float64 {
	side := relation.Gap()
	if relation.Args[0].IsConstant() {
		side = relation.Args[1]
	}
	f := func(x float64) float64 { return side.Float(func(string) float64 { return x }) }
	k := f(1) - f(0)
	if !term.Near(f(17.3)-f(0), 17.3*k) || !term.Near(f(0)-f(-13.7), 13.7*k) {
		return 0
	}
	return k
}

// changedSign reports whether the letter's coefficient has the other sign in the false line.
func changedSign(part *term.Term, wrong *falseLine) bool {
	return slices.ContainsFunc(wrong.claims, func(c *claim) bool { return slope(part)*slope(c.term) < 0 })
}

// keptSign reports whether the letter's coefficient has the same sign in the false line.
func keptSign(part *term.Term, wrong *falseLine) bool {
	return slices.ContainsFunc(wrong.claims, func(c *claim) bool { return slope(part)*slope(c.term) > 0 })
}

// hasSmallBase reports whether a letter is in a power or a logarithm with a base below 1.
func hasSmallBase(part *term.Term, _ *falseLine) bool {
	small := func(base, other *term.Term) bool { return base.Float(nil) < 1 && !other.IsConstant() }
	return part.Contains(func(t *term.Term) bool {
		return t.Op == term.Pow && small(t.Args[0], t.Args[1]) || t.Calls(notation.Log) && small(t.Args[1], t.Args[0])
	})
}

// hasTwoEnds reports whether an inequality is not linear, and the false line is an interval or its outside.
func hasTwoEnds(part *term.Term, wrong *falseLine) bool {
	return slope(part) == 0 && len(wrong.claims) > 1
}

// splitOtherWay opens |f| < c as if it were |f| > c, and the reverse.
func splitOtherWay(part *term.Term, _ *falseLine) []*term.Term {
	if !part.IsInequality() {
		return nil
	}
	op, bars, bound := part.Op, part.Args[0], part.Args[1]
	if bars.Op != term.Abs {
		op, bars, bound = op.Mirrored(), bound, bars
	}
	if bars.Op != term.Abs {
		return nil
	}
	above, below := term.New(op.Mirrored(), bars.Args[0], bound), term.New(op, bars.Args[0], term.Negated(bound))
	if op.Allows(-1) {
		return []*term.Term{term.Any(above, below)}
	}
	return []*term.Term{term.All(above, below)}
}

// toggleEnd makes a strict inequality loose, and a loose one strict.
func toggleEnd(part *term.Term, _ *falseLine) []*term.Term {
	if !part.IsInequality() {
		return nil
	}
	other := map[term.Op]term.Op{
		term.Less: term.LessEqual, term.LessEqual: term.Less,
		term.Greater: term.GreaterEqual, term.GreaterEqual: term.Greater,
	}
	return []*term.Term{term.New(other[part.Op], part.Args...)}
}

// clearLetters multiplies an inequality by a denominator with a letter in it.
func clearLetters(part *term.Term, _ *falseLine) []*term.Term {
	if !part.IsInequality() {
		return nil
	}
	var results []*term.Term
	for _, multiplier := range multipliers(slices.Concat(part.Args[0].Terms(), part.Args[1].Terms())) {
		if !multiplier.IsConstant() {
			results = append(results, multiplyTerms(part, multiplier, func(*term.Term) bool { return false }))
		}
	}
	return results
}

// swapConnective joins inequalities with "or" in place of "and", and the reverse.
func swapConnective(part *term.Term, _ *falseLine) []*term.Term {
	switch {
	case len(part.Args) != 2 || !part.Args[0].IsInequality() || !part.Args[1].IsInequality():
		return nil
	case part.Op == term.And:
		return []*term.Term{term.Any(part.Args...)}
	}
	return []*term.Term{term.All(part.Args...)}
}
