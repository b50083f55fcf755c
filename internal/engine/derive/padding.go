package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Setting a stage up is work, and whatever has its value might pass for that. This file tells the answer in disguise from it.

// givesAway reports whether a line is the answer, bare or dressed up, and so sets nothing up.
func (t *track) givesAway(b *budget.Budget, c claim) bool {
	isAnswer := func(line *term.Term) bool { return t.isFinished(claim{Line: move.NewLine(line, nil)}) }
	if t.isFinished(c) || isAnswer(c.Meaning) {
		return true
	}
	lines := []*term.Term{t.premise.Meaning}
	plan, _ := t.solver.Plan(b, t.premise.Written, nil)
	for _, step := range plan[:max(len(plan)-1, 0)] {
		lines = append(lines, step.Line)
	}
	if isAnswer(unpadded(c.Meaning)) && !isAnswer(unpadded(t.premise.Meaning)) && !slices.ContainsFunc(lines, c.Meaning.SameAs) {
		return true
	}
	if t.premise.Meaning.Contains((*term.Term).IsOperator) && c.Meaning.IsConstant() && !c.Meaning.Contains((*term.Term).IsOperator) {
		return true // arithmetic shows no integral and no limit
	}
	working := term.New(term.Tuple, lines...)
	return isAnswer(term.Tidy(c.Meaning)) && c.Meaning.Contains(func(part *term.Term) bool {
		return part.Op == term.Number && !working.Contains(func(own *term.Term) bool {
			return own.IsConstant() && term.Near(max(own.Float(nil), -own.Float(nil)), part.Float(nil))
		})
	})
}

// unpadded returns a term without the operations in numbers that do nothing: + 0, × 1, + 7 - 7 and × 2/2.
func unpadded(t *term.Term) *term.Term {
	switch t = t.Map(unpadded); t.Op {
	case term.Add:
		var kept []*term.Term
		for _, addend := range t.Args {
			if i := slices.IndexFunc(kept, term.Negated(addend).SameAs); i >= 0 && addend.Rat() != nil {
				kept = slices.Delete(kept, i, i+1)
			} else if !addend.Is(0) {
				kept = append(kept, addend)
			}
		}
		if len(kept) < len(t.Args) {
			return term.Sum(kept...)
		}
	case term.Mul:
		if kept := slices.DeleteFunc(slices.Clone(t.Args), func(factor *term.Term) bool { return factor.Is(1) }); len(kept) < len(t.Args) {
			return term.Product(kept...)
		}
	case term.Div:
		above, below := t.Sides()
		switch i := slices.IndexFunc(above.Args, below.SameAs); {
		case below.Op != term.Number || below.Is(0):
		case below.Is(1):
			return above
		case above.Op == term.Mul && i >= 0:
			return term.Product(slices.Delete(slices.Clone(above.Args), i, i+1)...)
		case term.Same(above, below):
			return term.Int(1)
		}
	}
	return t
}

// isChanceSum reports whether arithmetic that names nothing only happens to have the value of a stage,
// as 1 + 1 + 1 = 3 may. It is meant if it works on the task's own numbers.
func (j recipeJudge) isChanceSum(line, subject *term.Term) bool {
	if !line.IsConstant() || !line.Has(term.Equal) || !subject.IsConstant() || subject.IsStatement() {
		return false
	}
	own, written := numeralsOf(subject), numeralsOf(line.Relations()[0].Args[0])
	known := numeralsOf(term.New(term.Tuple, subject, j.task.Subject))
	return len(written) < min(len(own), 2) || !slices.ContainsFunc(written, func(n float64) bool { return slices.Contains(known, n) })
}

// numeralsOf returns the different numbers that a term is written with.
func numeralsOf(t *term.Term) (all []float64) {
	for part := range t.Parts() {
		if part.Op == term.Number && !slices.Contains(all, part.Float(nil)) {
			all = append(all, part.Float(nil))
		}
	}
	return all
}
