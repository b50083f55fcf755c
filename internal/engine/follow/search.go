package follow

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// The least whole number that meets a condition is found by trial. That takes the calculation
// for two numbers: the last that fails, and the first that will do.

// A trial is the calculation for one of them.
type trial struct {
	search *problem.Operation
	n      int
}

func (w *Work) trialsOf(o *problem.Operation) []trial {
	n := int(math.Round(w.model.Point[o.Slot]))
	if n == 1 {
		return []trial{{o, n}}
	}
	return []trial{{o, n - 1}, {o, n}}
}

// measures returns what a student might work out in a trial: the side of the condition that varies, and any sum in it.
func (j *judging) measures(t trial) (written []*term.Term) {
	name := j.model.Name(t.search.Slot)
	for part := range t.search.Term.Parts() {
		if part.Mentions(name) && part.Op != term.Symbol && (part.IsOperator() || part.Op == term.Applied || slices.Contains(t.search.Term.Args, part)) {
			written = append(written, part.Substitute(name, term.Int(t.n)))
		}
	}
	return written
}

func (j *judging) float(t *term.Term) float64 {
	if t != nil {
		t = j.notes.WrittenOut(t)
	}
	if t == nil {
		return math.NaN()
	}
	return t.Float(j.point)
}

// noteTrials credits the trials that a true line shows the arithmetic of.
func (j *judging) noteTrials() {
	for _, o := range j.model.Calculus.Operations {
		if !o.IsSearch || j.step.Outcome.Verdict < verdict.Correct || j.step.Outcome.Written == nil {
			continue
		}
		for _, t := range j.trialsOf(o) {
			if !slices.Contains(j.tried, t) && j.shows(t) {
				j.tried = append(slices.Clip(j.tried), t)
			}
		}
	}
}

func (j *judging) shows(t trial) bool {
	next := j.measures(trial{t.search, t.n + 1})
	for i, measure := range j.measures(t) {
		value := j.float(measure)
		slack := math.Abs(j.float(next[i])-value) / 4 // so that rounding does no harm, and no other trial passes
		if anySide(j.step.Outcome.Written, func(n *notation.Node) bool {
			side := j.termOf(n)
			return len(n.Args) > 1 && side != nil && math.Abs(j.float(side)-value) < slack
		}) {
			return true
		}
	}
	return false
}

// searched returns the share of its trials that a search has had.
func (w *Work) searched(o *problem.Operation) float64 {
	trials := w.trialsOf(o)
	left := slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return slices.Contains(w.tried, t) })
	return 1 - float64(len(left))/float64(len(trials))
}

// searchPlan returns the condition with each number put in that has yet to be tried, and its value.
func (j *judging) searchPlan(o *problem.Operation) (lines []derive.Worked) {
	for _, t := range j.trialsOf(o) {
		if slices.Contains(j.tried, t) {
			continue
		}
		measure := j.withNumbers(j.measures(t)[0])
		line := term.New(term.Equal, measure, problem.Rounded(j.float(measure), 4))
		lines = append(lines, derive.Worked{Text: measure.String() + " ≈ " + line.Args[1].String(), Line: line, Rule: rule.ByID("arithmetic")})
	}
	return lines
}
