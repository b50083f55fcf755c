package question

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A target is one of the author's answers, right or wrong, with the numbers put in.
type target struct {
	statement
	precision
	set       *solutionSet // nil unless it is one
	named     bool         // its values are those of different unknowns, so that their order matters
	equation  bool         // another equation with the same solutions would do, as for y = 2x + 1
	solvedFor bool         // it has its unknown alone, and so must the student's
}

func (q *Question) newTarget(ctx context.Context, text spec.Scalar, of spec.Answer, workOut bool) *target {
	written := q.lines[text]
	labels := map[*notation.Node]bool{}
	for _, chain := range written.Chains {
		labels[chain.Sides[0]] = isolated(chain, 0)
	}
	t := &target{precision: precision{digits: of.Digits, tolerance: q.File.Tolerance, where: q.where}}
	t.statement = statementOf(withSides(written, func(n *notation.Node) *notation.Node {
		switch t.approximate = t.approximate || q.numbers.approximate(n); {
		case labels[n]:
			return n
		case workOut:
			return q.numbers.workOut(ctx, n)
		}
		return q.numbers.put(n)
	}))
	t.approximate = t.approximate || q.Measured || find(hasDimension, t.nodes()...) != nil
	if slices.ContainsFunc(t.values, func(v value) bool { return len(v.working) > 0 }) {
		t.values = nil // an equation, such as x^2 + y^2 = 25
	}
	if t.set = solutionSetOf(t.statement); t.set != nil {
		t.values = nil
	}
	unknowns := len(lettersIn(sides(t.written)...))
	t.solvedFor = solved(t.written) && (t.set != nil || unknowns <= len(t.written.Chains) || of.From.Text != "")
	t.equation = t.values == nil || t.values[0].label != "" && !t.solvedFor
	asked := lettersIn(sides(q.lines[of.From])...)
	for _, v := range t.values {
		first := t.values[0].label
		t.named = t.named || v.label != first && v.label != "" && first != "" && (stem(v.label) != stem(first) || slices.Contains(asked, v.label))
	}
	return t
}

// text writes the target as a student could type it.
func (t *target) text() string {
	if t.values == nil {
		return notation.Text(t.written)
	}
	return notation.Text(withSides(t.written, t.rounded))
}

// numeric reports whether the target is numbers alone.
func (t *target) numeric() bool {
	return t.values != nil && !slices.ContainsFunc(t.values, func(v value) bool { _, _, ok := evaluate(v.Node); return !ok })
}

// compare judges the meaning of a line. It returns the line as it understood it.
func (t *target) compare(ctx context.Context, line *notation.Line) (Outcome, statement) {
	given := statementOf(line)
	listed := wrong()
	if given.values != nil && t.values != nil {
		if listed = t.compareValues(ctx, &given); listed.Code != verdict.False {
			return listed, given
		}
	}
	assumptions, isSet := equiv.Assumptions{Where: t.where}, beyondValues(line)
	wanted := t.asEquation(append(line.Names(), &notation.Name{Text: "x"})[0])
	switch {
	case t.set != nil:
		assumptions.Unknowns, line = []string{t.set.unknownOf(line)}, t.set.stated(line)
	case len(line.Chains[0].Relations) == 0 && !isSet || wanted == nil:
		return listed, given
	}
	out := sameUnder(ctx, line, wanted, assumptions)
	if out.Verdict == verdict.Correct && (!t.equation && !isSet || t.solvedFor && !solved(line)) {
		out = outcome(verdict.Unsupported, Form, "question.unsolved")
	}
	return out, statement{written: line}
}

// asEquation returns the target as an equation or an inequality, or nil if it is an expression.
// Numbers alone are the roots of an equation in the unknown.
func (t *target) asEquation(unknown *notation.Name) *notation.Line {
	if t.set != nil || len(t.written.Chains[0].Relations) > 0 {
		return t.written
	}
	if !t.numeric() {
		return nil
	}
	line := &notation.Line{}
	for _, root := range t.nodes() {
		sides := []*notation.Node{{Op: notation.Symbol, Name: unknown}, root}
		line.Chains = append(line.Chains, notation.Chain{Joint: notation.Or, Sides: sides, Relations: []notation.Relation{notation.Equal}})
	}
	return line
}

// compareValues pairs the student's values with the target's.
func (t *target) compareValues(ctx context.Context, given *statement) Outcome {
	if n, ok := given.single(); ok && len(t.values) > 1 && (n.Op == notation.Tuple || n.Op == notation.Matrix) {
		given.values = nil
		for _, arg := range n.Args {
			given.values = append(given.values, value{Node: arg})
		}
	}
	if len(given.values) > 2*len(t.values) {
		return wrong()
	}
	worst, paired := right(), make([]bool, len(t.values))
	for i, v := range given.values {
		out := t.pair(ctx, v, i, paired)
		for _, earlier := range v.working {
			if out.Verdict >= verdict.Unsupported && !v.describedBy(earlier) && !t.agree(ctx, earlier, v.Node) {
				out = outcome(verdict.Incorrect, FalseLink, "question.false-link")
				out.Span = earlier.Span
			}
		}
		if out.Verdict < worst.Verdict {
			worst = out
		}
	}
	if worst.Verdict == verdict.Correct && slices.Contains(paired, false) {
		return outcome(verdict.Unsupported, Incomplete, "question.incomplete")
	}
	return worst
}

// pair finds the best partner for the student's i-th value. A double root may be written twice.
func (t *target) pair(ctx context.Context, v value, i int, paired []bool) Outcome {
	best, partner := wrong(), -1
	for j, wanted := range t.values {
		switch {
		case t.named && v.label == "" && i != j, t.named && v.label != "" && v.label != wanted.label:
			continue
		case v.label != "" && wanted.label != "" && stem(v.label) != stem(wanted.label):
			continue
		}
		switch out := t.match(ctx, v.Node, wanted.Node); {
		case out.Verdict == verdict.Invalid:
			return out
		case out.Verdict > best.Verdict, out.Verdict == best.Verdict && out.Code != verdict.False && (partner < 0 || paired[partner]):
			best, partner = out, j
		}
	}
	if partner >= 0 {
		paired[partner] = true
	}
	return best
}
