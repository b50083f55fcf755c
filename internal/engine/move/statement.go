package move

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// statement explains a true equation or inequality, or several joined by "and" and "or".
func (s *search) statement(line Line) (Path, bool) {
	relations := line.Meaning.Relations()
	solved := !slices.ContainsFunc(relations, func(r *term.Term) bool { return s.Root(r) == nil })
	// Intervals and families have many spellings, so they are found as sets and not one relation at a time.
	if solved && (!line.Meaning.Has(term.Equal) || line.Meaning.Has(term.Index)) {
		if p, ok := s.cover(line, 0); ok || s.solver.Finished(line.Written) {
			return p, ok
		}
	}
	if p, ok := s.relations(line, solved); ok {
		return p, solved || s.isAnswerIn(p) || !s.isAnswerInDisguise(line, p)
	}
	if !solved && s.task.Subject.IsCircular() && !line.Meaning.IsCircular() { // an angle may be written in many ways
		return s.cover(line, 1)
	}
	return Path{}, false
}

// isAnswerInDisguise reports whether a line that is no list of roots is an answer all the same: one with a
// free unknown, or x - 4 = 0 where it took a division, which hides all the numbers of the working.
func (s *search) isAnswerInDisguise(line Line, p Path) bool {
	if !line.Partial && s.solver.Finished(line.Written) {
		return true
	}
	unknowns := s.unknownsIn(line.Meaning)
	if !line.Meaning.IsRelation() || len(unknowns) != 1 || !slices.Contains(p.Rules, rule.ByID("scale-both-sides")) {
		return false
	}
	gap, x := s.probe.of(line.Meaning), s.probe.of(term.Letter(unknowns[0]))
	_, rises := gap.minus(x).constant()
	_, falls := gap.plus(x).constant()
	return rises || falls
}

// Root returns the value that a relation sets against an unknown alone, or nil if it is not of that form.
func (r *Recogniser) Root(relation *term.Term) *term.Term {
	if !relation.IsRelation() {
		return nil
	}
	for i, side := range relation.Args {
		if other := relation.Args[1-i]; side.Op == term.Symbol && side.Mentions(r.task.Unknowns...) && !other.Mentions(r.task.Unknowns...) {
			return other
		}
	}
	return nil
}

// relations explains each relation of a line, but for the conditions that come with its cases.
func (s *search) relations(line Line, solved bool) (Path, bool) {
	var path Path
	found := false
	for _, relation := range line.Meaning.Relations() {
		if relation.Op != term.Equal && s.task.Subject.Has(term.Equal) || term.Same(relation.Sides()) && relation != line.Meaning {
			continue
		}
		p, ok := s.relation(relation, solved || line.Meaning.Op != term.Or && len(s.task.Unknowns) == 1)
		if !ok && relation != line.Meaning && s.isSignCondition(relation) {
			p, ok = start(s.origins[0]).path.then(taught("split-cases")), true
		}
		if !ok {
			return Path{}, false
		}
		if !found || p.Moves > path.Moves {
			path.From = p.From
		}
		path, found = path.beside(p), true
	}
	return path, found
}

// isSignCondition reports whether an inequality gives a sign to a denominator, a modulus or a factor on the page.
func (s *search) isSignCondition(relation *term.Term) bool {
	return relation.Op != term.Equal && slices.ContainsFunc(s.origins, func(origin Line) bool {
		return s.GivesSign(relation, origin.Meaning) || slices.ContainsFunc(equiv.Domain(origin.Meaning).Relations(),
			func(condition *term.Term) bool { return s.probe.Proportional(relation, condition) })
	})
}

// GivesSign reports whether a relation compares with 0 something whose sign splits a statement into cases.
func (r *Recogniser) GivesSign(relation, statement *term.Term) bool {
	parts := slices.Concat(Denominators(statement), Moduli(statement))
	for _, other := range statement.Relations() {
		if factors := ZeroFactors(other); len(factors) > 1 {
			parts = append(parts, factors...)
		}
		if other.Contains(func(t *term.Term) bool { return t.Calls(notation.Sqrt) || t.Op == term.Abs }) {
			parts = append(parts, other.Args...) // before squaring
		}
	}
	return slices.ContainsFunc(parts, func(part *term.Term) bool { return !part.IsConstant() && r.probe.Proportional(relation, part) })
}

// relation explains one equation or inequality, the cheapest searches first. A root
// is an answer, unless it stands beside a case or an equation that is not solved yet.
func (s *search) relation(relation *term.Term, asAnswer bool) (Path, bool) {
	link := s.linkTo(relation, asAnswer)
	starts := s.starts()
	for _, from := range starts {
		for _, st := range casesOf(from) {
			if term.Same(st.line.Meaning, relation) && s.Root(relation) == nil {
				return st.path, true
			}
		}
		states := s.reach(from, onPlan)
		for _, exact := range []bool{true, false} {
			if p, ok := link(states, exact); ok {
				return p, true
			}
		}
	}
	if p, ok := s.combination(relation); ok {
		return p, true
	}
	for _, from := range slices.Concat(s.substitutions(), starts) {
		states := []state{from}
		switch {
		case from.path.Moves == 0:
			states = s.reach(from, offPlan)
			for _, st := range s.reach(from, onPlan) {
				if st.path.Moves < 2 {
					states = append(states, variations(st)...)
				}
			}
		case len(s.unknownsIn(from.line.Meaning)) == 1:
			states = s.reach(from, onPlan)
		}
		if p, ok := link(states, false); ok {
			return p, true
		}
	}
	if s.Root(relation) != nil {
		return s.inDoubt()
	}
	return Path{}, false
}

// linkTo returns the search for the shortest path to a relation through one of the states that come from another.
func (s *search) linkTo(relation *term.Term, asAnswer bool) func(states []state, exact bool) (Path, bool) {
	if root := s.Root(relation); root != nil && asAnswer {
		return func(states []state, _ bool) (Path, bool) { return s.linkRoot(states, relation, root) }
	}
	most := maxMoves
	if relation.Args[1].Is(0) && relation.Args[0].Op == term.Add && relation.Has(term.Pow) && brackets(relation.Args[0].Args[0]) == 0 {
		most++ // a polynomial is gathered to one side as it is multiplied out
	}
	return func(states []state, exact bool) (best Path, ok bool) {
		best.Moves = most + 1
		for _, st := range states {
			for _, other := range st.line.Meaning.Relations() {
				fresh := st.path.Moves == 0
				if st.path.Moves > min(best.Moves, maxMoves) || !fresh && s.Root(other) != nil && !s.isGathered(relation) || !s.budget.Spend(8) {
					continue
				}
				// The solver's names are the more exact, so a later state wins a tie.
				p, found := s.operate(change{other, relation, fresh, exact})
				if p = st.path.then(p); found && p.Moves <= most && (p.Moves < best.Moves || p.Moves == best.Moves && st.path.Moves == p.Moves && !best.Taught && !fresh) {
					best, ok = p, true
				}
			}
		}
		return best, ok
	}
}

// linkRoot finds a root among some states. It is an answer, and so must be near, unless
// it still has arithmetic to do on the numbers of the working, as x = 20/4 has.
// In a system, t = (x - 1)/2 is working in the same way, though its letters leave nothing to work out.
func (s *search) linkRoot(states []state, relation, root *term.Term) (Path, bool) {
	for _, st := range states {
		same := func(other *term.Term) bool {
			value := s.Root(other)
			return value != nil && (other.Op == term.Equal) == (relation.Op == term.Equal) && s.probe.Equal(value, root) &&
				slices.Equal(s.unknownsIn(other), s.unknownsIn(relation))
		}
		if !slices.ContainsFunc(st.line.Meaning.Relations(), same) {
			continue
		}
		isWorkedOut := s.solver.Finished(relation) && (len(s.task.Unknowns) == 1 || root.IsConstant())
		if s.isAnswerIn(s.withExpansion(st, root)) || !isWorkedOut && s.showsWorking(states, relation, root) {
			return s.withArithmetic(st, relation), true
		}
	}
	return Path{}, false
}

// withExpansion returns the path to a state, and one more move if a root in letters has multiplied out what was put in.
// From x = 2t + 1 and y = t², one move gives y = ((x - 1)/2)², and it takes two to reach x²/4 - x/2 + 1/4.
func (s *search) withExpansion(st state, root *term.Term) Path {
	if value := s.Root(st.line.Meaning); value != nil && slices.Contains(st.path.Rules, rule.ByID("put-in")) && hasBrackets(value) && !hasBrackets(root) {
		return st.path.then(by("expand", 1))
	}
	return st.path
}

// hasBrackets reports whether a sum with letters in it is a factor anywhere in a term.
func hasBrackets(t *term.Term) bool {
	return t.Contains(func(part *term.Term) bool { return part.Op != term.Add && !part.IsConstant() && brackets(part) > 0 })
}

// isAnswerIn reports whether an answer may be written straight down at the end of a path.
// The roots of an unfactored quadratic task may not, although its formula is one move.
func (s *search) isAnswerIn(p Path) bool {
	return p.Moves <= answerLimit(p.From) && (p.From.Advanced || !s.isUnfactoredQuadratic(p.From.Meaning))
}

func (s *search) isUnfactoredQuadratic(line *term.Term) bool {
	if !line.IsRelation() || len(s.task.Unknowns) != 1 || brackets(line.Args[0]) > 0 && line.Args[0].Op != term.Add {
		return false
	}
	ring := poly.NewRing(s.budget)
	p, ok := ring.Poly(line.Gap())
	x := ring.Var(term.Letter(s.task.Unknowns[0]))
	return ok && p.Degree(x) == 2 && !p.Coefficients(x)[1].IsZero() && len(ZeroFactors(line)) < 2
}

// showsWorking reports whether a root is the quotient that the working ends in, not yet worked out:
// that of the quadratic formula, or the two numbers of an equation such as 4x = 20.
func (s *search) showsWorking(states []state, relation, root *term.Term) bool {
	if root.Op == term.Neg {
		root = root.Args[0]
	}
	if root.Op != term.Div {
		return s.isMonicFormula(root) && slices.ContainsFunc(states, func(st state) bool { return s.isUnfactoredQuadratic(st.line.Meaning) })
	}
	gap := s.probe.of(relation).times(s.probe.of(root.Args[1]))
	return slices.ContainsFunc(states, func(st state) bool {
		return slices.ContainsFunc(st.line.Meaning.Relations(), func(other *term.Term) bool {
			value := s.Root(other)
			if value == nil {
				return gap.equals(s.probe.of(other)) || gap.scaled(-1).equals(s.probe.of(other))
			}
			return value.Op == term.Div && !s.solver.Finished(other) && s.isSameQuotient(value, root)
		})
	})
}

// isMonicFormula reports whether a root is -p/2 ± √((p/2)² - q), with the difference not yet worked out.
func (s *search) isMonicFormula(root *term.Term) bool {
	if root.Op != term.Add || len(root.Args) != 2 {
		return false
	}
	half, spread := root.Args[0], root.Args[1]
	if spread.Op == term.Neg {
		spread = spread.Args[0]
	}
	return spread.Calls(notation.Sqrt) && len(spread.Args[0].Terms()) == 2 && s.probe.Equal(spread.Args[0].Terms()[0], term.Product(half, half))
}

// isSameQuotient reports whether two quotients have the same terms above the line, and the same
// number below. With several terms, all may have been divided by one number, as a quadratic often is.
func (s *search) isSameQuotient(a, b *term.Term) bool {
	terms, others := a.Args[0].Terms(), b.Args[0].Terms()
	scale := s.probe.of(b.Args[1]).over(s.probe.of(a.Args[1]))
	return len(terms) == len(others) && (len(terms) > 1 || scale.equals(uniform(1))) && !slices.ContainsFunc(terms, func(t *term.Term) bool {
		return !slices.ContainsFunc(others, func(other *term.Term) bool { return s.probe.of(t).times(scale).equals(s.probe.of(other)) })
	})
}

// withArithmetic names the free move from a state whose root had yet to be worked out.
func (s *search) withArithmetic(st state, relation *term.Term) Path {
	if st.path.Rules == nil && s.solver.Finished(relation) && !s.solver.Finished(st.line.Written) {
		return st.path.then(by("arithmetic", 0))
	}
	return st.path
}

// cover explains a line by the solved states that make up its solution set, with so many moves to spare.
func (s *search) cover(line Line, spare int) (Path, bool) {
	var path Path
	var inner []*term.Term
	outer := []*term.Term{equiv.Domain(s.task.Subject)}
	isLine := func(t *term.Term) bool { return s.comparer.Compare(s.budget, t, line.Meaning).Relation == equiv.Same }
	for _, b := range []breadth{onPlan, offPlan} {
		for _, from := range s.starts() {
			origin := from.path.From
			for _, st := range s.reach(from, b) {
				near := st.path
				if near.Moves -= spare; !s.isAnswerIn(near) || !s.solver.Finished(st.line.Written) {
					continue
				}
				path = st.path.beside(path)
				switch s.comparer.Compare(s.budget, st.line.Meaning, line.Meaning).Relation {
				case equiv.Same:
					return st.path, true
				case equiv.Gains:
					if inner = append(inner, st.line.Meaning); isLine(term.Any(inner...)) {
						return path, true
					}
				case equiv.Loses:
					if outer = append(outer, st.line.Meaning); !origin.Partial && from.line.Written == origin.Written || line.Partial {
						return st.path, true
					} else if isLine(term.All(outer...)) {
						return path, true
					}
				}
			}
		}
	}
	return s.inDoubt()
}
