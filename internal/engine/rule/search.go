package rule

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// byIdentity are the moves among which [Solver.byIdentities] searches.
var byIdentity = strategy{
	toTangent, toDoubleAngle, toAngleSum, toSinCos, doubleAngle, toCosines, toSines,
	sumToProduct, angleSum, tripleAngle, toSmallAngles, byConjugate, factorOnce,
}

// The limits of one search among identities.
const (
	maxSearchedLines = 8
	searchBudget     = 40_000
)

// byIdentities returns the trigonometric identities, each with the simplifying after it, that make a
// settled line as light as can be found. It returns none for a line that is that already.
func (s *Solver) byIdentities(b *budget.Budget, line *term.Term) []Step {
	if !line.Contains((*term.Term).IsTrig) {
		return nil
	}
	steps, known := s.lighter[line.Key()]
	if known {
		return steps
	}
	b.Within(searchBudget, func(b *budget.Budget) { steps = s.searchIdentities(b, line) })
	if len(steps) > 0 {
		steps = slices.Concat(steps, s.byIdentities(b, endOf(line, steps)))
	}
	if !b.Spent() {
		s.lighter[line.Key()] = steps
	}
	return steps
}

// searchIdentities goes on from the lightest line so far, since no order of identities suits every task.
func (s *Solver) searchIdentities(b *budget.Budget, line *term.Term) []Step {
	type path struct {
		steps  []Step
		weight int
	}
	best, moves := path{weight: weight(line)}, s.afterIdentity()
	open, seen := []path{best}, map[term.Key]bool{line.Key(): true}
	heaviest := 2*best.weight + 2
	for n := 0; n < maxSearchedLines && len(open) > 0; n++ {
		slices.SortStableFunc(open, func(p, q path) int { return cmp.Compare(p.weight, q.weight) })
		from := open[0]
		open = open[1:]
		for _, m := range byIdentity {
			step, ok := s.apply(b, m, endOf(line, from.steps))
			if !ok {
				continue
			}
			rest, ok := s.follow(b, moves, step.Line)
			end := endOf(step.Line, rest)
			if !ok || seen[end.Key()] || weight(end) > heaviest {
				continue
			}
			seen[end.Key()] = true
			p := path{slices.Concat(from.steps, []Step{step}, rest), weight(end)}
			if open = append(open, p); p.weight < best.weight {
				best = p
			}
			if best.weight <= functionWeight {
				return best.steps
			}
		}
	}
	return best.steps
}

// afterIdentity is the task's strategy, but opens 3(1 - cos²x) before it can turn back into 3sin²x.
func (s *Solver) afterIdentity() strategy {
	return slices.Concat(strategy{cancelAtOnce, collect, clearBrackets}, s.aim().moves)
}

const functionWeight = 2

// weight measures how far from simple a trigonometric line looks, by its functions and its plus and minus signs.
func weight(line *term.Term) int {
	return functionWeight*line.Count((*term.Term).IsTrig) + countTerms(line)
}
