package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/problem"
)

// Replaces reports whether a claim is another try at what an earlier one said, and not a further
// equation: it has the same unknowns, or gives the same quantity without bringing in another.
// So N = mg cos α replaces N = mg, but F = ma does not replace F = μN.
func (m *Model) Replaces(c, earlier *Claim) bool {
	own, theirs := m.unknownsOf(c), m.unknownsOf(earlier)
	if len(own) == 0 || slices.ContainsFunc(own, func(slot int32) bool { return !earlier.Mentioned(slot) }) {
		return false
	}
	subject, _, assigns := c.Assignment()
	before, _, assigned := earlier.Assignment()
	return len(own) == len(theirs) || assigns && assigned && subject == before
}

func (m *Model) unknownsOf(c *Claim) []int32 {
	return slices.DeleteFunc(slices.Clone(c.Mentions), func(slot int32) bool { return m.Quantities[slot].Role != problem.Unknown })
}
