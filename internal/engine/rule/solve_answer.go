package rule

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// statementFinished reports whether each case of a statement is explicit, with no arithmetic left.
func (s *Solver) statementFinished(line *term.Term) bool {
	unknowns := s.task.Unknowns
	if len(unknowns) == 1 && slices.ContainsFunc(term.Letters(line), func(letter string) bool {
		return letter != unknowns[0] && !s.task.Subject.Mentions(letter)
	}) {
		return false // Only a system's answer may have a parameter of its own.
	}
	return s.explicit(line, unknowns) || s.explicit(withoutPlusMinus(line), unknowns)
}

// withoutPlusMinus returns twin families as one, less the term that they differ in. Books leave π/12 ± π/9 + πk so.
func withoutPlusMinus(line *term.Term) *term.Term {
	cases := line.Cases()
	if len(cases) != 2 || !every(cases, func(c *term.Term) bool { return c.Op == term.Equal && c.Args[1].Has(term.Index) }) {
		return line
	}
	first, second := cases[0].Args[1].Terms(), cases[1].Args[1].Terms()
	for i, t := range first {
		rest := slices.Concat(first[:i], first[i+1:])
		if term.IsTidy(term.InRadians(t)) && term.Same(term.Sum(append(rest, term.Negated(t))...), term.Sum(second...)) {
			return cases[0].WithArgs(cases[0].Args[0], term.Sum(rest...))
		}
	}
	return line
}

// explicit reports whether each case of a statement gives the unknowns: each by one equation whose
// other side has none that is given, or by bounds that leave room for it.
func (s *Solver) explicit(line *term.Term, unknowns []string) bool {
	return !slices.ContainsFunc(line.Cases(), func(c *term.Term) bool { return !s.explicitCase(c, unknowns) })
}

func (s *Solver) explicitCase(c *term.Term, unknowns []string) bool {
	var given []string
	var bounds []*term.Term
	for _, condition := range c.Conditions() {
		if condition.Op == term.Whole {
			continue
		}
		bound := asBound(condition, unknowns, given)
		if bound == nil || !s.isValue(bound.Args[1]) || slices.ContainsFunc(bounds, func(other *term.Term) bool { return !compatible(bound, other) }) {
			return false
		}
		if bounds = append(bounds, bound); bound.Op == term.Equal {
			given = append(given, bound.Args[0].Name)
		}
	}
	return !slices.ContainsFunc(bounds, func(bound *term.Term) bool { return bound.Args[1].Mentions(given...) })
}

// asBound returns a relation that has an unknown alone on one side with that side first, and otherwise nil.
func asBound(t *term.Term, unknowns, given []string) *term.Term {
	if !t.IsRelation() {
		return nil
	}
	for _, bound := range []*term.Term{t, mirrored(t)} {
		if x, value := bound.Sides(); x.Op == term.Symbol && x.Mentions(unknowns...) && !x.Mentions(given...) && !value.Mentions(x.Name) {
			return bound
		}
	}
	return nil
}

// compatible reports whether two bounds may stand together in an answer: neither says what the other does, or denies it.
func compatible(a, b *term.Term) bool {
	if !term.Same(a.Args[0], b.Args[0]) {
		return true
	}
	if a.Op == term.Equal || b.Op == term.Equal {
		return false
	}
	difference := term.Tidy(term.Sum(a.Args[1], opposite(b.Args[1]))).Float(nil)
	if math.IsNaN(difference) {
		return a.Op.Allows(1) != b.Op.Allows(1) || a.Op == term.NotEqual || b.Op == term.NotEqual
	}
	side := int(math.Copysign(1, difference)) // of a's end, as seen from b's
	return difference != 0 && b.Op.Allows(side) && a.Op.Allows(-side)
}

// isValue reports whether an expression has no arithmetic left. A family of angles is judged by its parts.
func (s *Solver) isValue(t *term.Term) bool {
	switch {
	case t.Op == term.Infinity || t.Op == term.Neg && t.Args[0].Op == term.Infinity:
		return true
	case t.Rat() != nil:
		return term.IsTidy(t)
	case t.Has(term.Index):
		if radians := term.InRadians(t); radians != t {
			return len(term.Tidy(radians).Terms()) == len(t.Terms())
		}
		return term.IsTidy(t) && !isNested(t) && every(t.Args, s.isValue)
	}
	return s.Simplifier().Finished(t)
}
