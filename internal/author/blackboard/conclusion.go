package blackboard

import (
	"slices"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// The conclusion of a test is a choice: "p < 0.05, so reject H0" makes that option right whenever p < 0.05.

// ofTest matches a page with a test on it. On others, it is a root that is rejected, or a bulb.
var ofTest = lazyregexp.New(`(?i)hypothes|\bnull\b|H_?\{?[0₀]|significan|p-value|\btest (?:at|whether|if|the claim)\b|гипотез|значимост`)

// decision returns what the working decides about a hypothesis, and the line that does.
func (b *board) decision() (question.Decision, line) {
	if !b.statistics || !ofTest.MatchString(b.whole) {
		return question.NoDecision, line{}
	}
	for _, l := range slices.Backward(b.working) {
		if d := question.DecisionIn(l.Text); d != question.NoDecision {
			return d, l
		}
	}
	return question.NoDecision, line{}
}

func (b *board) sayDecision(d question.Decision) string {
	if d == question.Reject {
		return message.New("blackboard.reject").In(b.language)
	}
	return message.New("blackboard.keep").In(b.language)
}

// withConclusion returns the parts with the choice after them, if the working comes to a decision.
func (b *board) withConclusion(parts []form.Part) []form.Part {
	const marksOfWorking = "3"
	decided, l := b.decision()
	if decided == question.NoDecision {
		return parts
	}
	if len(parts) == 1 {
		parts[0].Marks = marksOfWorking
	}
	choice := form.Options{Ordered: true}
	holds, fails := b.criterion(l)
	for _, d := range []question.Decision{question.Reject, question.Keep} {
		o := form.Option{Text: text(b.sayDecision(d)), When: fails}
		if d == decided {
			o.When, o.Right = holds, holds == ""
		}
		choice.Options = append(choice.Options, o)
	}
	return append(parts, form.Part{Kind: form.Pick, Ask: text(message.New("blackboard.decide").In(b.language)), Choice: choice})
}

var opposites = map[notation.Relation]notation.Relation{
	notation.Less: notation.GreaterEqual, notation.GreaterEqual: notation.Less,
	notation.Greater: notation.LessEqual, notation.LessEqual: notation.Greater,
}

// criterion returns the last comparison of the problem's quantities up to a line, and its opposite. They are "" if there is none.
func (b *board) criterion(l line) (holds, fails string) {
	isKnown := func(side *notation.Node) bool {
		return !slices.ContainsFunc(b.quantitiesIn(side), func(q *quantity) bool { return !b.isFixed(q) })
	}
	for _, c := range slices.Backward(b.claims) {
		i := slices.IndexFunc(c.Relations, func(r notation.Relation) bool { return opposites[r] != 0 })
		if i < 0 || c.line.Number > l.Number {
			continue
		}
		left, right := c.Sides[0], c.Sides[i+1]
		if !isKnown(right) {
			right = c.Sides[len(c.Sides)-1] // p < α = 0.05
		}
		if hasNames(left) && isKnown(left) && isKnown(right) {
			return notation.Text(notation.Equation(left, c.Relations[i], right)), notation.Text(notation.Equation(left, opposites[c.Relations[i]], right))
		}
	}
	return "", ""
}
