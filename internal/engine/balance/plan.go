package balance

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/chem"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/message"
)

// A Step is one of the tutor's own lines.
type Step struct {
	Reaction chem.Reaction
	Rule     *rule.Rule
	// Count says what is out of balance before it. It is nil if nothing is.
	Count message.Phrase
}

// Plan returns the lines that remain, by inspection: it keeps as many of the student's coefficients as it
// can, settles the others element by element, and clears any fractions at the end.
func (w *Working) Plan() (steps []Step) {
	if w.Solved() {
		return nil
	}
	current, goal := slices.Clone(w.current), w.goal()
	for {
		of, open := w.nextElement(current, goal)
		if open == nil {
			break
		}
		left, right := w.with(current).Totals(of)
		count := message.New("chem.count").WithPhrase("element", name(of)).With("left", left.RatString()).With("right", right.RatString())
		for _, i := range open {
			current[i] = goal[i]
		}
		step := Step{Reaction: w.with(current), Rule: moveFor(of)}
		if left.Cmp(right) != 0 {
			step.Count = count
		}
		steps = append(steps, step)
	}
	if balanced := w.reaction.Balanced; steps == nil || current[0].Cmp(balanced.Terms[0].Coefficient) != 0 {
		steps = append(steps, Step{Reaction: balanced, Rule: rule.WholeCoefficients})
	}
	return steps
}

// goal returns the multiple of the answer that has most of the current coefficients.
// Among equals it keeps that of the largest formula.
func (w *Working) goal() (best []*big.Rat) {
	terms, bestMerit := w.reaction.Balanced.Terms, -1
	for i, anchor := range terms {
		if w.current[i].Sign() == 0 {
			continue
		}
		scale := new(big.Rat).Quo(w.current[i], anchor.Coefficient)
		goal, merit := make([]*big.Rat, len(terms)), len(anchor.Atoms)
		for j, t := range terms {
			if goal[j] = new(big.Rat).Mul(scale, t.Coefficient); goal[j].Cmp(w.current[j]) == 0 {
				merit += 100
			}
		}
		if merit > bestMerit && w.isNatural(goal) {
			best, bestMerit = goal, merit
		}
	}
	if best == nil {
		for _, t := range terms {
			best = append(best, t.Coefficient)
		}
	}
	return best
}

// isNatural reports whether some coefficients have no fractions but the student's own, and halves of a gas such as O2.
func (w *Working) isNatural(coefficients []*big.Rat) bool {
	for i, c := range coefficients {
		isHalfOfGas := len(w.reaction.Balanced.Terms[i].Atoms) == 1 && new(big.Rat).Mul(c, big.NewRat(int64(w.reaction.Balanced.Terms[i].Atoms[0].Count), 1)).IsInt()
		if !c.IsInt() && !isHalfOfGas && c.Cmp(w.current[i]) != 0 {
			return false
		}
	}
	return true
}

// nextElement returns what to balance next, and the terms that have it and are still to be settled:
// the fewest that there are. An element that is out of balance comes before one that is not.
func (w *Working) nextElement(current, goal []*big.Rat) (next string, open []int) {
	unbalanced, least := w.unbalanced(current), 0
	for _, of := range w.reaction.Balanced.Conserved() {
		var terms []int
		for i, t := range w.reaction.Balanced.Terms {
			if t.Amount(of) != 0 && current[i].Cmp(goal[i]) != 0 {
				terms = append(terms, i)
			}
		}
		cost := len(terms)
		if !slices.Contains(unbalanced, of) {
			cost += chem.MaxTerms
		}
		if terms != nil && (open == nil || cost < least) {
			next, open, least = of, terms, cost
		}
	}
	return next, open
}
