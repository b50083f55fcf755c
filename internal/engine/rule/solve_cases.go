package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// solveCases solves an "or". Among cases, a linear factor that is equated with zero is solved for free.
func (w *work) solveCases(line *term.Term) (route, bool) {
	factorsSolved := line.Rewrite(func(part *term.Term) *term.Term {
		if !part.IsRelation() {
			return nil
		}
		if r, ok := w.relation(part); ok {
			return r.solvedFactor()
		}
		return part
	})
	if factorsSolved != line {
		return w.follow(freely(addBothSidesRule, anyOf(factorsSolved.Cases()...)))
	}
	return w.solveAbreast(line.Args, anyOf)
}

// solveConditions solves an "and" in one unknown.
func (w *work) solveConditions(line *term.Term) (route, bool) {
	if w.solver.explicit(line, w.unknowns) {
		return nil, true
	}
	parts := line.Args
	if i := slices.IndexFunc(parts, func(c *term.Term) bool { return !c.Mentions(w.unknowns...) && c.Mentions(w.waiting...) }); i >= 0 {
		// A condition on an unknown that waits is only carried along.
		steps, ok := w.solve(term.All(slices.Delete(slices.Clone(parts), i, i+1)...))
		return within(steps, []*term.Term{nil, parts[i]}, 0), ok
	}
	// An equation leaves so few roots that the other conditions need only be tried on them.
	if i := slices.IndexFunc(parts, func(c *term.Term) bool { return listsRoots(c) && c.Mentions(w.unknowns...) }); i >= 0 {
		steps, ok := w.solve(parts[i])
		roots := endOf(parts[i], steps)
		steps = within(steps, parts, i)
		if !ok {
			return steps, false
		}
		if others := term.All(slices.Delete(slices.Clone(parts), i, i+1)...); roots.Op != term.And {
			kept := w.satisfying(roots, others)
			if kept == nil {
				return steps, false
			}
			return append(steps, freely(checkRootsRule, changed(endOf(line, steps), kept))...), true
		}
		return w.follow(steps)
	}
	inner := *w
	inner.known = slices.DeleteFunc(slices.Clone(parts), func(c *term.Term) bool { return !w.solver.explicit(c, w.unknowns) })
	steps, ok := inner.solveAbreast(parts, func(parts ...*term.Term) *term.Term {
		return w.withKnownBoundsMet(allOf(parts...))
	})
	if end := endOf(line, steps); ok && !w.solver.explicit(end, w.unknowns) && end.Mentions(w.unknowns...) {
		met := w.solutions(end)
		return append(steps, by(intersectRule, met)...), met != nil
	}
	return steps, ok
}

// withKnownBoundsMet intersects the conditions that are solved already, in each case that has others
// still to solve. So the domain of a logarithm stays one short condition.
func (w *work) withKnownBoundsMet(line *term.Term) *term.Term {
	var cases []*term.Term
	for _, c := range line.Cases() {
		var known, open []*term.Term
		for _, condition := range c.Conditions() {
			if w.solver.explicit(condition, w.unknowns) {
				known = append(known, condition)
			} else {
				open = append(open, condition)
			}
		}
		if bounds := term.All(known...); len(open) > 0 && !w.solver.explicit(bounds, w.unknowns) {
			if met := w.solutions(bounds); met != nil {
				c = allOf(append(open, met)...)
			}
		}
		cases = append(cases, c)
	}
	return anyOf(cases...)
}

// within returns the steps of one condition as steps of them all.
func within(steps route, conditions []*term.Term, i int) route {
	whole, conditions := slices.Clone(steps), slices.Clone(conditions)
	for j := range whole {
		conditions[i] = whole[j].Line
		whole[j].Line = allOf(conditions...)
	}
	return whole
}

// solveAbreast solves some parts of a line one by one, and lays their workings side by side. The part with
// the most moves left sets the pace, and every part that is due to make the same move makes it in the same line.
func (w *work) solveAbreast(parts []*term.Term, join func(...*term.Term) *term.Term) (steps route, solved bool) {
	routes := make([]route, len(parts))
	solved = true
	for i, part := range parts {
		var ok bool
		routes[i], ok = w.solve(part)
		solved = solved && ok
	}
	parts = slices.Clone(parts)
	for {
		var pace route
		for _, r := range routes {
			if len(r) > 0 && (pace == nil || !pace[0].Free && (r[0].Free || Cost(r) > Cost(pace))) {
				pace = r
			}
		}
		if pace == nil {
			return steps, solved
		}
		step := Step{Rule: pace[0].Rule, Free: pace[0].Free}
		for i, r := range routes {
			if len(r) > 0 && r[0].Free == step.Free && sameMove(r[0].Rule, step.Rule) {
				parts[i], routes[i] = r[0].Line, r[1:]
				step.Asides, step.Lets = append(step.Asides, r[0].Asides...), append(step.Lets, r[0].Lets...)
			}
		}
		step.Line = join(parts...)
		if len(steps) == 0 || len(step.Asides) > 0 || !term.Same(step.Line, endOf(nil, steps)) {
			steps = append(steps, step)
		}
		if len(step.Line.Args) == 0 { // true or false, whatever the other parts come to
			return steps, true
		}
	}
}

// sameMove reports whether a student would make two moves in one line, each in its own case.
func sameMove(a, b *Rule) bool {
	return a == b || slices.ContainsFunc([][]*Rule{
		{addBothSidesRule, gatherRule, scaleBothSidesRule},
		{factorRule, commonFactorRule, discriminantRule},
		{zeroProductRule, quadraticFormulaRule},
		{equateExponentsRule, takeLogarithmsRule},
	}, func(family []*Rule) bool { return slices.Contains(family, a) && slices.Contains(family, b) })
}

// anyOf joins statements with "or", without repeats or cases that cannot happen.
func anyOf(statements ...*term.Term) *term.Term {
	var cases []*term.Term
	for _, s := range statements {
		for _, c := range s.Cases() {
			if term.Same(c, term.True) {
				return term.True
			}
			cases = appendNew(cases, c)
		}
	}
	return term.Any(cases...)
}

// allOf joins statements with "and", as a choice of cases.
func allOf(statements ...*term.Term) *term.Term {
	cases := [][]*term.Term{nil}
	for _, s := range term.All(statements...).Conditions() {
		var longer [][]*term.Term
		for _, conditions := range cases {
			for _, c := range s.Cases() {
				longer = append(longer, appendNew(slices.Clip(conditions), c.Conditions()...))
			}
		}
		if cases = longer; len(cases) > maxCases {
			return term.All(statements...)
		}
	}
	joined := make([]*term.Term, len(cases))
	for i, conditions := range cases {
		joined[i] = chained(conditions)
	}
	return anyOf(joined...)
}

// chained joins conditions with "and". Two bounds on one thing, if there are no more and they leave room, make a < x < b.
func chained(conditions []*term.Term) *term.Term {
	for i, lower := range conditions {
		for j, upper := range conditions {
			a, b := rising(lower), rising(upper)
			if i == j || a == nil || b == nil || !term.Same(a.Args[1], b.Args[0]) || a.Args[1].IsConstant() || a.Args[0].Float(nil) > b.Args[1].Float(nil) {
				continue
			}
			rest := slices.DeleteFunc(slices.Clone(conditions), func(c *term.Term) bool { return c == lower || c == upper })
			if len(rest) == 0 {
				return term.Chain(a, b)
			}
			if every(rest, func(c *term.Term) bool { return !hasSame(c.Args, a.Args[1]) }) {
				return term.All(slices.Insert(rest, min(i, j), a, b)...)
			}
		}
	}
	return term.All(conditions...)
}

// rising returns an inequality with its lesser side first, and nil for any other statement.
func rising(t *term.Term) *term.Term {
	switch t.Op {
	case term.Less, term.LessEqual:
		return t
	case term.Greater, term.GreaterEqual:
		return mirrored(t)
	}
	return nil
}

// mirrored returns a relation with its sides swapped.
func mirrored(t *term.Term) *term.Term { return term.New(t.Op.Mirrored(), t.Args[1], t.Args[0]) }

func hasSame(list []*term.Term, t *term.Term) bool {
	return slices.ContainsFunc(list, t.SameAs)
}

// appendNew appends the terms that are not in the list yet.
func appendNew(list []*term.Term, terms ...*term.Term) []*term.Term {
	for _, t := range terms {
		if !hasSame(list, t) {
			list = append(list, t)
		}
	}
	return list
}

// changed returns the new term, or nil if it is the same as the old.
func changed(old, now *term.Term) *term.Term {
	if now == nil || term.Same(old, now) {
		return nil
	}
	return now
}
