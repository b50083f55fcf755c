package problem

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/solve"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// A Choice is one of a file's choices, as a variant sets it.
type Choice struct {
	Source  *spec.Choice
	Options []Option // in the student's order
	Uses    []int32  // the quantities that say which are right
}

// An Option is one thing to pick.
type Option struct {
	*spec.Option
	IsRight bool // with the variant's numbers
}

func (c *compiler) readChoices() {
	c.rightWhen = map[*spec.Option]solve.Condition{}
	for _, choice := range c.File.Choices() {
		for i := range choice.Options {
			if o := &choice.Options[i]; o.When.Text != "" {
				c.rightWhen[o], _ = c.readCondition(o.When)
			}
		}
	}
}

// shuffles reports whether the order of some options depends on the seed.
func (p *Problem) shuffles() bool {
	return slices.ContainsFunc(p.File.Choices(), func(c *spec.Choice) bool { return !c.Ordered })
}

// Choice returns a choice of the file's with its options in order, and judged by the variant's numbers.
func (v *Variant) Choice(source *spec.Choice) Choice {
	choice := Choice{Source: source}
	for i := range source.Options {
		o := &source.Options[i]
		when, depends := v.rightWhen[o]
		choice.Options = append(choice.Options, Option{o, o.Right || depends && when.Holds(v.Point)})
		choice.Uses = append(choice.Uses, when.Slots...)
	}
	if !source.Ordered {
		slices.SortStableFunc(choice.Options, func(a, b Option) int { return bytes.Compare(v.rank(a), v.rank(b)) })
	}
	return choice
}

// rank places an option by its words and the seed alone. The order then says nothing of the
// author's, who often puts the right one first, and stays when the key or the feedback is corrected.
func (v *Variant) rank(o Option) []byte {
	if o.Last {
		return []byte{1}
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s", v.Seed, o.Text.In(message.English)))
	return append([]byte{0}, sum[:]...)
}

// Rights counts the options that are right.
func (c Choice) Rights() (count int) {
	for _, o := range c.Options {
		if o.IsRight {
			count++
		}
	}
	return count
}

// checkChoices fails with [spec.Faults] if the numbers of a draw leave a choice with no right option.
func (v *Variant) checkChoices(s *solve.Solution) error {
	for _, source := range v.File.Choices() {
		choice := v.Choice(source)
		for _, slot := range choice.Uses {
			if slices.Contains(s.Open, slot) || slices.Contains(s.Floating, slot) || v.Quantities[slot].Role == Letter {
				return v.quantityFault(slot, message.New("choice.open"))
			}
		}
		if choice.Rights() == 0 {
			return v.Fault(source.Pos, message.New("choice.none-right"))
		}
	}
	return nil
}
