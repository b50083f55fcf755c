package review

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/message"
)

// Question reviews a variant that asks for answers alone. The engine has tried the author's own.
func Question(v *problem.Variant, q *question.Question) []Flaw {
	r := reviewer{Variant: v}
	for _, wrong := range q.RightWrongs() {
		r.report(Fault, Answer, AllVariants, wrong.Formula.Pos, message.New("lint.wrong-is-right"))
		r.report(Warning, Answer, ThisVariant, wrong.Formula.Pos, message.New("lint.lucky-mistake"))
	}
	if filled := q.Doubtful(); filled != "" {
		r.report(Warning, Answer, ThisVariant, q.Source.Template.Pos, message.New("lint.no-identity").With("filled", filled))
	}
	r.checkRepeatedUnits()
	// It is only a warning, as the given may be the answer in disguise.
	r.checkShown(Warning, func(_ int32, given []int32, shown map[int32]bool) bool { return !r.hinted(q, given, shown) })
	return r.flaws
}

// hinted reports whether a question shows any part of a given, or something that is computed from the givens.
func (r *reviewer) hinted(q *question.Question, given []int32, shown map[int32]bool) bool {
	return slices.ContainsFunc(given, func(slot int32) bool { return shown[slot] }) ||
		slices.ContainsFunc(q.Shows(), func(slot int32) bool {
			return slices.Contains(given, slot) || slot >= 0 && r.Quantities[slot].Role == problem.Unknown && r.isMentioned(slot)
		})
}
