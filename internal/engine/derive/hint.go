package derive

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A Hint is the help for the next line.
type Hint struct {
	Topic  string           // changes when the next line does
	Rule   string           // the ID of the move; empty if there is no plan
	Rungs  []message.Phrase // what to aim for, then which move
	Reveal string           // the line itself, to be typed back; empty if there is no plan
}

// A Worked line is one of the tutor's own.
type Worked struct {
	Text string // as it is typed
	Line *term.Term
	Rule *rule.Rule
	// Answer marks a line that gives a part of a property. Any other task has one answer, in its last line.
	Answer bool
}

// worked returns a line of a plan, typed after a lead unless only its move is wanted.
func (j *judging) worked(lead string, line *term.Term, r *rule.Rule) Worked {
	if j.movesOnly {
		return Worked{Line: line, Rule: r}
	}
	return Worked{Text: lead + line.String(), Line: line, Rule: r}
}

// plan returns the lines that remain, from the student's last useful one.
func (j *judging) plan() (lines []Worked, ok bool) {
	t := &j.main[j.lane]
	if j.progress() == 1 {
		return nil, true
	}
	for _, s := range subjectsOf(j.task) {
		if s.plan != nil {
			if lines = s.plan(j); lines != nil {
				return lines, len(lines) > 0
			}
		}
	}
	write := func(line *term.Term, r *rule.Rule) {
		for _, s := range subjectsOf(j.task) {
			if s.spell != nil {
				line = s.spell(j, line)
			}
		}
		lead := ""
		if !line.IsStatement() {
			lead = "= "
		}
		lines = append(lines, j.worked(lead, line, r))
	}
	steps, ok := t.solver.Plan(j.budget, t.current.Written, j.lets)
	last := t.current.Written
	steps = j.inOwnLetters(steps)
	for i, step := range steps {
		if i+1 < len(steps) && steps[i+1].Rule.ID == "check-roots" && step.Line.Op == term.Equal && !step.Line.Has(term.Index) {
			continue // a false root on a line of its own would be incorrect
		}
		for _, aside := range step.Asides {
			if !j.hasAside(aside) {
				write(aside, step.Rule)
			}
		}
		line := step.Line
		if j.task.InDegrees() {
			line = term.InDegrees(line)
		}
		if !term.Same(line, last) {
			write(line, step.Rule)
		}
		last = line
	}
	if final := roundedAsAsked(j.task, last); ok && (lines == nil || !term.Same(final, last)) {
		write(final, rule.ByID("arithmetic"))
	}
	return lines, ok
}

// inOwnLetters returns a plan that uses the student's letter for anything that they have named already.
func (j *judging) inOwnLetters(steps []rule.Step) []rule.Step {
	steps = slices.Clone(steps)
	for i, step := range steps {
		for _, planned := range step.Lets {
			k := slices.IndexFunc(j.lets, func(own rule.Let) bool { return j.main[0].probe.Equal(own.Value, planned.Value) })
			if k < 0 || isDiscriminant(planned.Letter) {
				continue
			}
			rename := func(t *term.Term) *term.Term {
				return t.Replace(term.Letter(planned.Letter), term.Letter(j.lets[k].Letter))
			}
			steps[i].Line, steps[i].Asides = rename(steps[i].Line), slices.Clone(steps[i].Asides)
			for a, aside := range steps[i].Asides {
				steps[i].Asides[a] = rename(aside)
			}
		}
	}
	return steps
}

// hasAside reports whether the student has written what a step asks for first: its new letter, or its discriminant.
func (j *judging) hasAside(aside *term.Term) bool {
	if sides := sidesOf(aside); sides != nil && isDiscriminant(sides[0].Name) {
		return slices.ContainsFunc(j.noted, func(value *term.Term) bool { return j.main[0].probe.Equal(value, sides[len(sides)-1]) })
	}
	if sides := sidesOf(aside); sides != nil && isWorkedAside(sides[0]) {
		return slices.ContainsFunc(j.heads, sides[0].SameAs)
	}
	return len(j.newLetters(aside)) == 0
}

// isWorkedAside reports whether an aside that starts so works something out, and gives no letter a meaning.
func isWorkedAside(head *term.Term) bool { return head.IsOperator() || head.Op == term.Applied }

// noteHeads remembers what the asides of a correct line have worked out, so that no hint asks for it again.
func (j *judging) noteHeads(stretches []*term.Term) {
	for _, t := range stretches {
		for _, r := range t.Relations() {
			if head := r.Args[0]; isWorkedAside(head) && !slices.ContainsFunc(j.heads, head.SameAs) {
				j.heads = appended(j.heads, head)
			}
		}
	}
}

// Next returns the hints on the next line. It reports false when nothing is left to do.
func (d *Derivation) Next(ctx context.Context) (Hint, bool) {
	j := d.draft(ctx)
	lines, ok := j.plan()
	if len(lines) == 0 {
		return Hint{Topic: "no plan", Rungs: []message.Phrase{message.New("derive.no-plan")}}, !ok
	}
	next := lines[0]
	h := Hint{Topic: next.Text, Rule: next.Rule.ID, Rungs: []message.Phrase{next.Rule.Aim(), next.Rule.Hint()}, Reveal: next.Text}
	if j.offTrack && !j.staged {
		from := message.New("derive.go-on-from").WithPhrase("line", j.main[j.lane].current.Written.Formula())
		h.Rungs[0] = message.Sentences{from, h.Rungs[0]}
	}
	return h, true
}

// Remaining returns the moves that are left, in order.
func (d *Derivation) Remaining(ctx context.Context) []*rule.Rule {
	j := d.draft(ctx)
	j.movesOnly = true
	lines, _ := j.plan()
	var rules []*rule.Rule
	for _, line := range lines {
		rules = append(rules, line.Rule)
	}
	return slices.Compact(rules)
}

// Solution returns the tutor's own working of a task. If ok is false it stops short of the answer.
func Solution(ctx context.Context, t *task.Task) (lines []Worked, ok bool) {
	return Open(t).Solution(ctx)
}

// Solution is [Solution] of the opening's task.
func (o *Opening) Solution(ctx context.Context) (lines []Worked, ok bool) {
	return o.Begin().draft(ctx).plan()
}
