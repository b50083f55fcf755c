package blackboard

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// mark has the tutor mark the working against the problem with the teacher's numbers.
func (b *board) mark(ctx context.Context) {
	e := b.pose(ctx, false)
	if e == nil {
		return
	}
	for _, q := range b.sought() {
		stated, isStated := b.lastValue(q)
		if value, ok := valueIn(e, q); ok && isStated && value.number != 0 {
			b.misfit = max(b.misfit, min(math.Abs(stated.si()/value.si()-1), math.Abs(stated.number/value.number-1)))
		}
	}
	attempt := e.Start()
	for _, c := range b.steps() {
		if c.rejected || c.either {
			continue
		}
		r, err := attempt.Step(ctx, c.text)
		if err == nil && r.Verdict <= verdict.Incorrect && r.Code != verdict.Remark {
			b.fault(c.line.Number, b.whyWrong(e, c, &r))
			return // what follows may only be wrong because of it
		}
	}
}

// pose writes the form and returns its first variant. If there is none, it says why.
func (b *board) pose(ctx context.Context, varied bool) *tutor.Exercise {
	var lines map[form.Field]int
	b.form, lines = b.write(varied)
	p, err := tutor.Compile("", b.form.Source(), nil)
	if err == nil {
		var e *tutor.Exercise
		if e, err = tutor.NewExercise(ctx, p, 0); err == nil {
			return e
		}
	}
	if b.lint(ctx, lines); !b.failed() {
		b.fault(0, message.Verbatim(err.Error()))
	}
	return nil
}

// lint reports the form's findings at the lines that their rows came from.
func (b *board) lint(ctx context.Context, lines map[form.Field]int) {
	const seeds = 6
	report, _ := b.form.Check(ctx, nil, seeds) // the caller looks at the context
	for _, found := range report.Findings {
		list, rest, _ := strings.Cut(string(found.Field), "-")
		row, _, _ := strings.Cut(rest, "-")
		line := lines[form.Field(list).At(row)]
		if found.Severity == review.Fault {
			b.fault(line, found.Message)
		} else {
			b.warn(line, found.Message)
		}
	}
}

// steps returns the claims that a student could have written.
func (b *board) steps() []*claim {
	return slices.DeleteFunc(slices.Clone(b.claims), func(c *claim) bool {
		return c.asks || c.bounds != nil || len(c.Sides) > 1 && !c.equates() || len(c.Sides) == 1 && c.line.section != inAnswer
	})
}

// whyWrong says what a claim's subject comes to, if that is not its value, and otherwise what the tutor said.
func (b *board) whyWrong(e *tutor.Exercise, c *claim, r *tutor.Reply) message.Phrase {
	const rounded = 0.01
	if stated, ok := amountOf(c.Sides[len(c.Sides)-1]); ok && c.subject() != nil && stated.isWorkedOut() {
		q := b.quantity(c.subject())
		if value, ok := valueIn(e, q); ok && !expr.Near(value.si(), stated.si(), rounded) {
			id := "blackboard.disagrees"
			if q.isGiven() {
				id = "blackboard.given-twice"
			}
			return q.say(id).WithPhrase("stated", stated.tree.Formula()).WithPhrase("value", value.tree.Formula())
		}
	}
	return message.New("blackboard.wrong").With("text", c.text).WithPhrase("why", r.Message)
}

// valueIn returns a quantity's value in a variant, as an answer would give it.
func valueIn(e *tutor.Exercise, q *quantity) (amount, bool) {
	const digits = 4
	slots := e.SlotsOf(q.Text)
	if len(slots) != 1 || slices.Contains(e.Open, slots[0]) {
		return amount{}, false
	}
	if !e.Measured {
		return amountOf(e.Measure(slots[0], e.Point[slots[0]], 3*digits))
	}
	return amountOf(e.Measure(slots[0], e.Point[slots[0]], digits))
}

// finish gives the problem its ranges and its test, and has lint look at it.
func (b *board) finish(ctx context.Context, vary bool) {
	if vary {
		b.vary()
	}
	e := b.pose(ctx, true)
	if e == nil {
		return
	}
	for _, q := range b.quantities {
		if q.source == fromTeacher && q.list == nil && !b.countsData(q) && b.statement != "" && !b.isShown(q) && q.bounds == nil && q.values[0].number != 0 && b.isInFormula(q) && !q.isFromTables() {
			b.warn(q.line, q.say("blackboard.untold").WithPhrase("value", q.values[0].tree.Formula()))
		}
	}
	b.warnOfAsks()
	b.saveTest(ctx, e)
	_, lines := b.write(true)
	b.lint(ctx, lines)
}

// saveTest keeps the working as the teacher wrote it, if that is of the only variant and earns full marks, and otherwise in letters.
func (b *board) saveTest(ctx context.Context, e *tutor.Exercise) {
	var turns []form.Turn
	var score tutor.Score
	if !e.Varies() {
		if turns, score = b.play(ctx, e, b.asWritten()); !same(score.Value, 1) {
			b.warn(0, message.New("blackboard.not-full").WithPhrase("why", score.Explanation))
		}
	}
	if !same(score.Value, 1) {
		if turns, score = b.play(ctx, e, b.inLetters(e)); !same(score.Value, 1) {
			b.fault(0, message.New("blackboard.never-full").WithPhrase("why", score.Explanation))
		}
	}
	b.form.AddTest(0, turns)
	b.form.Tests[0].Name = message.New("blackboard.test").In(b.language)
}

// play tries some lines as a student, and ends them with the answers if they stop short.
func (b *board) play(ctx context.Context, e *tutor.Exercise, lines []string) ([]form.Turn, tutor.Score) {
	turns, score, _ := form.Try(ctx, e, strings.Join(lines, "\n")) // the caller looks at the context
	if slices.ContainsFunc(turns, func(t form.Turn) bool { return t.Reply != nil && t.Reply.Solved }) {
		return turns, score
	}
	for _, q := range b.sought() {
		if value, ok := valueIn(e, q); ok {
			lines = append(lines, q.Text+" = "+value.text())
		}
	}
	if decided, _ := b.decision(); decided != question.NoDecision {
		lines = append(lines, b.sayDecision(decided))
	}
	turns, score, _ = form.Try(ctx, e, strings.Join(lines, "\n"))
	return turns, score
}

// asWritten returns the teacher's steps, without the givens.
func (b *board) asWritten() (lines []string) {
	for _, c := range b.steps() {
		switch {
		case c.gives || c.rejected:
		case isAlternative(c.Chain) && len(lines) > 0:
			if c.Joint == notation.Or {
				lines[len(lines)-1] += " or " + c.text
			}
		default:
			lines = append(lines, c.text)
		}
	}
	return lines
}

// inLetters returns the teacher's formulas, each with the value that it has in a variant.
func (b *board) inLetters(e *tutor.Exercise) (lines []string) {
	for _, f := range b.formulas {
		line := notation.Text(f.line())
		if f.left.Op == notation.Symbol && !b.quantity(f.left.Name).isGiven() {
			if value, ok := valueIn(e, b.quantity(f.left.Name)); ok {
				line += " = " + value.text()
			}
		}
		lines = append(lines, line)
	}
	return lines
}
