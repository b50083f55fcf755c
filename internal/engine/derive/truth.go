package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A truth is how a statement is true of a track's premise, if it is.
type truth uint8

const (
	untrue truth = iota
	unknown
	aside   // true, and not the premise again
	whole   // it has the same solutions
	wider   // it has false roots too, which a taught move brought in
	partial // one case, or one consequence of a system
)

// An assessment is a truth, which may hold only if moves are found that lead to the line.
type assessment struct {
	truth
	ifExplained bool
}

// assess says how a statement stands to the premise.
func (t *track) assess(b *budget.Budget, c claim, asAnswer bool) assessment {
	m := c.Meaning
	if t.isRoots(m) {
		return assessment{truth: t.assessRoots(b, c, asAnswer)}
	}
	if len(m.Relations()) > 0 && !t.isEverything(b) && t.isIdentity(b, m) {
		return assessment{truth: aside}
	}
	relation := t.compare(b, t.premise.Meaning, m)
	closed := !m.Mentions(t.task.Unknowns...)
	switch {
	case relation == equiv.Unknown:
		return assessment{truth: unknown}
	case t.contradictsOwnEquation(b, c):
		return assessment{}
	case relation == equiv.Same:
		return assessment{truth: whole}
	case asAnswer && t.isFinished(c):
		return assessment{}
	case t.isCondition(b, m, relation):
		return assessment{truth: aside}
	case !t.isEquation() && relation == equiv.Gains && t.domain != nil && t.compare(b, t.premise.Meaning, t.within(m)) == equiv.Same:
		return assessment{truth: partial}
	case t.isSystem() && t.isConsequence(b, m, relation):
		return assessment{truth: partial}
	case !t.isSystem() && t.isEquation() && relation == equiv.Gains && m.Has(term.Equal) && t.isAmongCandidates(b, m, t.comparer):
		return assessment{truth: wider}
	case t.isOpenCase(b, m):
		return assessment{partial, closed} // any false arithmetic has the solutions of a case with none
	case relation == equiv.Loses && t.isCaseOfItsOwn(b, c):
		return assessment{truth: partial}
	case t.isSystem() && relation == equiv.Gains:
		return assessment{partial, true}
	case t.isEquation() && relation == equiv.Gains && m.Has(term.Equal):
		return assessment{wider, true}
	case relation == equiv.Gains && m.Op == term.NotEqual && t.premise.Meaning.Has(term.NotEqual):
		return assessment{truth: aside} // one of the values to leave out
	}
	return assessment{}
}

// within returns a statement with the domain that the student has noted.
func (t *track) within(statement *term.Term) *term.Term {
	return term.All(appended(t.domain, statement)...)
}

func (t *track) isEverything(b *budget.Budget) bool {
	return t.isIdentity(b, t.premise.Meaning)
}

// isIdentity reports whether a statement holds whatever the unknowns are.
func (t *track) isIdentity(b *budget.Budget, statement *term.Term) bool {
	differs := func(r *term.Term) bool { return r.Op == term.Equal && !r.IsConstant() && !t.probe.Equal(r.Sides()) }
	if slices.ContainsFunc(statement.Conditions(), differs) {
		return false
	}
	holds, _ := t.holds(b, statement)
	return holds && (statement.IsConstant() || t.isPossible(b, equiv.Domain(statement)))
}

// isCondition reports whether inequalities alone say something that a solver notes beside the
// working: what the roots of an equation satisfy, the domain, or the heading of a case.
func (t *track) isCondition(b *budget.Budget, m *term.Term, relation equiv.Relation) bool {
	relations := m.Relations()
	if len(relations) == 0 || m.Has(term.Equal) {
		return false
	}
	if t.isEquation() && relation == equiv.Gains || t.implies(b, equiv.Domain(t.premise.Meaning), m) {
		return true
	}
	return m.Op != term.Or && slices.ContainsFunc(t.page(), func(line move.Line) bool {
		if t.isEquation() || relation == equiv.Gains && line.Meaning.Contains(isSquareRoot) {
			return !slices.ContainsFunc(relations, func(r *term.Term) bool { return !t.recogniser.GivesSign(r, line.Meaning) })
		}
		return !slices.ContainsFunc(relations, func(r *term.Term) bool {
			return !slices.ContainsFunc(move.Moduli(line.Meaning), func(inside *term.Term) bool { return t.probe.Proportional(r, inside) })
		})
	})
}

func isSquareRoot(t *term.Term) bool { return t.Calls(notation.Sqrt) && !t.IsConstant() }

// isConsequence reports whether a statement follows from a system, or from it in one of the student's cases.
// Anything follows from a system with no solution, so there it must follow from fewer of its equations.
func (t *track) isConsequence(b *budget.Budget, m *term.Term, relation equiv.Relation) bool {
	premise := t.premise.Meaning
	follows := func(from *term.Term) bool { return t.isPossible(b, from) && t.implies(b, from, m) }
	if !t.isPossible(b, premise) {
		return slices.ContainsFunc(withoutOne(premise.Conditions()), func(rest []*term.Term) bool { return follows(term.All(rest...)) })
	}
	return relation == equiv.Gains || slices.ContainsFunc(t.cases(), func(one *term.Term) bool { return follows(term.All(premise, one)) })
}

func (t *track) isPossible(b *budget.Budget, statement *term.Term) bool {
	return t.compare(b, statement, term.False) != equiv.Same
}

// withoutOne returns a list once without each of its members.
func withoutOne(list []*term.Term) [][]*term.Term {
	lists := make([][]*term.Term, len(list))
	for i := range list {
		lists[i] = slices.Concat(list[:i], list[i+1:])
	}
	return lists
}

// isAmongCandidates reports whether all the solutions of a statement are in true lines, or among the roots that the textbook's way has to check.
func (t *track) isAmongCandidates(b *budget.Budget, m *term.Term, comparer *equiv.Comparer) bool {
	within := func(candidates *term.Term) bool {
		r := comparer.Compare(b, m, candidates).Relation
		return r == equiv.Same || r == equiv.Gains
	}
	var written []*term.Term
	for _, line := range t.page() {
		if line.Meaning.Has(term.Equal) && (!t.isSystem() || t.isRoots(line.Meaning)) {
			if within(line.Meaning) {
				return true
			}
			if line.Partial {
				written = append(written, line.Meaning)
			}
		}
	}
	for _, from := range []move.Line{t.current, t.premise} {
		plan, _ := t.solver.Plan(b, from.Written, from.Lets)
		if n := len(plan); n > 1 && plan[n-1].Rule.ID == "check-roots" && within(move.NewLine(plan[n-2].Line, plan[n-2].Lets).Meaning) {
			return true
		}
	}
	return len(written) > 1 && within(term.Any(written...))
}

// cases returns those that the page has opened: by "or", by a product that is 0, by an absolute value, or by being written.
func (t *track) cases() []*term.Term {
	var all []*term.Term
	add := func(cases ...*term.Term) {
		for _, one := range cases {
			if !slices.ContainsFunc(all, one.SameAs) {
				all = append(all, one)
			}
		}
	}
	for _, line := range t.page() {
		if line.Partial || line.Meaning.Op == term.Or {
			add(line.Meaning.Cases()...)
		}
		for _, r := range line.Meaning.Relations() {
			if r != line.Meaning && !t.isSystem() && (r.Op == term.Equal || !t.isEquation() && !t.solver.Finished(line.Written)) {
				add(r)
			}
			add(move.Openings(r)...)
			if factors := move.ZeroFactors(r); r.Op == term.Equal && len(factors) > 1 {
				for _, factor := range factors {
					add(term.New(term.Equal, factor, term.Int(0)))
				}
			}
		}
	}
	return all
}

// isOpenCase reports whether each case of a statement is one that the page has opened.
func (t *track) isOpenCase(b *budget.Budget, m *term.Term) bool {
	open := t.cases()
	isOpen := func(one *term.Term) bool {
		return slices.ContainsFunc(open, func(other *term.Term) bool { return t.compare(b, other, one) == equiv.Same })
	}
	return len(m.Cases()) > 0 && (isOpen(m) || m.Op == term.Or && !slices.ContainsFunc(m.Args, func(one *term.Term) bool { return !isOpen(one) }))
}

// isCaseOfItsOwn reports whether a statement with fewer solutions than the premise plainly leaves the rest for later.
func (t *track) isCaseOfItsOwn(b *budget.Budget, c claim) bool {
	m := c.Meaning
	switch {
	case len(m.Relations()) == 0:
		return false
	case ownRootsIn(c, t.task.Unknowns) != "":
		return true
	case !t.isEquation() && t.isFinished(c): // one interval of several
		solutions, ok := t.comparer.Solutions(b, t.premise.Meaning)
		return ok && !slices.ContainsFunc(m.Cases(), func(one *term.Term) bool {
			return !slices.ContainsFunc(solutions.Cases(), func(interval *term.Term) bool { return t.compare(b, interval, one) == equiv.Same })
		})
	case t.premise.Meaning.IsCircular() && !m.IsCircular() && (m.Has(term.Index) || t.target != t.premise.Meaning): // one angle of several
		return t.keepsPeriod(b, m)
	}
	others := []*term.Term{m}
	for _, a := range t.answers {
		others = append(others, a.meaning)
	}
	return t.hasItsConditions(b, m) || len(others) > 1 && t.compare(b, t.premise.Meaning, term.Any(others...)) == equiv.Same
}

// hasItsConditions reports whether each case of a statement is the premise under conditions that are written with it.
func (t *track) hasItsConditions(b *budget.Budget, m *term.Term) bool {
	return !slices.ContainsFunc(m.Cases(), func(one *term.Term) bool {
		conditions := slices.DeleteFunc(slices.Clone(one.Conditions()), func(r *term.Term) bool {
			return !r.IsRelation() || r.Op == term.Equal || !t.isEquation() &&
				!slices.ContainsFunc(t.page(), func(line move.Line) bool { return t.recogniser.GivesSign(r, line.Meaning) })
		})
		return one.Op != term.And || len(conditions) == 0 || t.compare(b, term.All(append(conditions, t.premise.Meaning)...), one) != equiv.Same
	})
}
