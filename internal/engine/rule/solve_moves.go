package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func (s *Solver) statementMoves(b *budget.Budget, line *term.Term, lets []Let) []Step {
	plan, _ := s.Plan(b, line, lets)
	moves := slices.Clone(plan[:min(len(plan), 1)])
	if line.Size() > maxLineSize {
		return moves
	}
	for _, step := range s.newWork(b, line, lets).moves(line) {
		known := func(other Step) bool { return other.Rule == step.Rule && term.Same(other.Line, step.Line) }
		if (len(step.Asides) > 0 || !term.Same(step.Line, line)) && !slices.ContainsFunc(moves, known) {
			step.Lets = withLets(lets, step.Lets)
			moves = append(moves, step)
		}
	}
	return moves
}

// moves returns the steps that might be taken from a statement.
func (w *work) moves(line *term.Term) (all []Step) {
	if !w.budget.Spend(line.Size()) {
		return nil
	}
	if lets := w.letsIn(line); len(lets) > 0 {
		var letters []string
		for _, let := range lets {
			if let.Value.Mentions(w.unknowns...) {
				letters = append(letters, let.Letter)
			}
		}
		if all = by(substituteBackRule, putBack(line, lets)); len(letters) > 0 {
			all = append(all, w.solvingFor(letters...).moves(line)...)
		}
		return all
	}
	switch {
	case line.Op == term.Or:
		return w.movesAbreast(line.Args, anyOf)
	case line.Op == term.And:
		all = w.movesAbreast(line.Args, allOf)
	case line.IsRelation():
		all = w.movesOfSides(line)
		for _, x := range w.unknownsIn(line) {
			r, _ := w.solvingFor(x).relation(line)
			all = append(all, r.moves()...)
		}
	}
	if len(w.unknownsIn(line)) > 1 {
		all = append(all, w.system(line).moves()...)
	}
	return all
}

// movesAbreast returns the moves of each part alone, and each move made in all the parts that can make it.
func (w *work) movesAbreast(parts []*term.Term, join func(...*term.Term) *term.Term) (all []Step) {
	together, count := map[*Rule][]*term.Term{}, map[*Rule]int{}
	var shared []Step
	for i, part := range parts {
		for _, step := range w.moves(part) {
			if together[step.Rule] == nil {
				together[step.Rule] = slices.Clone(parts)
			}
			if together[step.Rule][i] == part && len(step.Lets) == 0 {
				if together[step.Rule][i], count[step.Rule] = step.Line, count[step.Rule]+1; count[step.Rule] == 2 {
					shared = append(shared, step)
				}
			}
			step.Line = join(slices.Concat(parts[:i], []*term.Term{step.Line}, parts[i+1:])...)
			for _, let := range step.Lets {
				if step.Rule == substituteRule {
					step.Line = step.Line.Replace(let.Value, term.Letter(let.Letter))
				}
			}
			all = append(all, step)
		}
	}
	for i, step := range shared {
		shared[i].Line, shared[i].Asides = join(together[step.Rule]...), nil
	}
	return append(shared, all...)
}

// movesOfSides returns what the laws of algebra do to either side of a relation, or to both.
func (w *work) movesOfSides(t *term.Term) (all []Step) {
	var sides [2][]Step
	for i, side := range t.Args {
		if len(side.Args) > 0 {
			sides[i] = slices.DeleteFunc(w.solver.Simplifier().Moves(w.budget, side, nil), func(step Step) bool {
				// What a fraction is multiplied by, above and below, may vanish at a root.
				return (step.Rule == rationaliseRule || step.Rule.ID == "scale-fraction") && side.Mentions(w.unknowns...)
			})
		}
	}
	for i, steps := range sides {
		for _, step := range steps {
			args := slices.Clone(t.Args)
			args[i] = step.Line
			all = append(all, Step{Rule: step.Rule, Free: step.Free, Line: t.WithArgs(args...)})
			if j := slices.IndexFunc(sides[1], func(other Step) bool { return other.Rule == step.Rule }); i == 0 && j >= 0 {
				all = append(all, Step{Rule: step.Rule, Free: step.Free, Line: t.WithArgs(step.Line, sides[1][j].Line)})
			}
		}
	}
	return all
}

// otherTactics are taught too, though a plan does not take them, or not always.
var otherTactics = []tactic{
	relation.gather, relation.scaleAlone, relation.divideByShared, relation.swapSides,
	relation.clearDenominators, relation.crossMultiply, relation.splitByDenominator, relation.splitByFactors,
	relation.factorOnce, relation.factorFully, relation.formula, relation.vieta, relation.completeSquare,
	relation.square, relation.logarithmsOfSides, relation.rewriteInOneFunction,
}

// moves returns the first step of every tactic that applies.
func (r relation) moves() (all []Step) {
	if r.left.Op == term.Symbol && r.isIsolated() {
		return nil
	}
	routes := slices.Concat(
		r.isolations(func(t *term.Term) bool { return r.hasRoot(t) || t.Has(term.Abs) }),
		r.substitutes(append(r.substitutions(), r.sumSubstitutions()...), func(substitution, int, int) bool { return true }),
		r.rewritings())
	if r.ring.Failed() {
		return nil
	}
	for _, tactic := range slices.Concat(r.tactics(), otherTactics) {
		routes = append(routes, r.try(tactic))
	}
	return firstSteps(routes)
}

// moves returns the steps that concern several rows, or several unknowns of one.
func (s system) moves() []Step {
	routes := []route{s.putKnownIn(), s.openRows(), s.factorRow(), s.inSumAndProduct(), s.inKernels()}
	routes = append(routes, s.eliminations(func(*term.Term) bool { return true })...)
	for _, choice := range s.choices() {
		routes = append(routes, s.express(choice.row, choice.unknown))
	}
	nonlinear := slices.ContainsFunc(s.rows, func(row *term.Term) bool { return row.IsRelation() && s.degree(row) > 1 })
	for i, source := range s.rows {
		if nonlinear && source.Op == term.Equal && s.degree(source) == 1 {
			routes = append(routes, by(squareBothSidesRule, s.with(i, term.Tidy(source.Map(squared)))))
		}
		x, value := s.given(i)
		for j, row := range s.rows {
			if x != "" && j != i && row.Mentions(x) {
				routes = append(routes, by(putInRule, s.with(j, row.Substitute(x, value))))
			}
		}
	}
	if s.ring.Failed() {
		return nil
	}
	return firstSteps(routes)
}

func firstSteps(routes []route) (steps []Step) {
	for _, r := range routes {
		steps = append(steps, r[:min(len(r), 1)]...)
	}
	return steps
}
