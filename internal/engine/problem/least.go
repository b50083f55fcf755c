package problem

import (
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// The most whole numbers that are tried for a "least", and the most that their conditions may come to if they have letters.
const (
	maxTrials    = 200
	maxTrialSize = 3_000
)

// readLeast makes an operation of a quantity that is the least whole number to meet a condition,
// such as the number of terms that a series needs. It is 1 if that will do, or else 2 if that will, and so on.
func (c *compiler) readLeast(s *Symbol) {
	q := c.declared[s]
	if q == nil || q.Least.Text == "" {
		return
	}
	line := c.read(q.Least)
	if line == nil {
		return
	}
	condition, err := c.TermOf(&notation.Node{Op: notation.Junction, Joint: notation.And, Args: line.Statements()}, c.Calculus.Functions)
	if err != nil || !condition.IsRelation() || condition.Op == term.Equal || !condition.Mentions(s.Text) || !s.Value.IsScalar() || c.RoleOf(s) != Unknown {
		c.fault(q.Least.Pos, message.New("function.bad-least").With("name", s.Text))
		return
	}
	var pieces []*term.Term
	worker := c.worker()
	for n, size := 1, 0; n <= maxTrials && size < maxTrialSize; n++ {
		trial := c.Calculus.Functions.WrittenOut(worker, condition.Substitute(s.Text, term.Int(n)))
		switch {
		case trial == nil:
			size = maxTrialSize
		case !trial.IsConstant():
			pieces, size = append(pieces, term.Int(n), trial), size+trial.Size()
		case trial.Holds(nil):
			pieces, size = append(pieces, term.Int(n), term.True), maxTrialSize
		}
	}
	if pieces == nil {
		c.fault(q.Least.Pos, message.New("function.no-least").With("name", s.Text))
		return
	}
	value := function.Branch(term.New(term.Piecewise, pieces...), nil)
	c.Calculus.Operations = append(c.Calculus.Operations, &Operation{Term: condition, Value: value, Slot: s.Slots()[0], Formula: -1, IsSearch: true})
}
