package review

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/message"
)

// Choice reviews one choice of a variant. The engine has refused those with no right option.
func Choice(v *problem.Variant, c *question.Choice) []Flaw {
	r := reviewer{Variant: v}
	if c.Rights() == len(c.Options) {
		r.report(Warning, Answer, ThisVariant, c.Source.Pos, message.New("choice.lint-all-right"))
	}
	for _, lang := range message.Languages() {
		seen := map[string]int{}
		for place, o := range c.Options {
			text := c.Text(place).In(lang)
			if other, twice := seen[text]; twice {
				r.report(Fault, Answer, ThisVariant, later(o, c.Options[other]).Text.Pos, message.New("choice.lint-twice"))
			}
			seen[text] = place
		}
	}
	for _, o := range c.Options {
		if o.When.Text != "" && o.IsRight && !c.Source.Several && c.Rights() > 1 {
			r.report(Warning, Answer, ThisVariant, o.When.Pos, message.New("choice.lint-overlap"))
		}
	}
	r.checkShown(Warning, func(slot int32, _ []int32, _ map[int32]bool) bool {
		return slices.Contains(c.Uses, slot) || len(v.Sought) == 0 && r.isMentioned(slot)
	})
	return r.flaws
}

func later(a, b problem.Option) problem.Option {
	if p, q := a.Text.Pos, b.Text.Pos; p.Line > q.Line || p.Line == q.Line && p.Column > q.Column {
		return a
	}
	return b
}
