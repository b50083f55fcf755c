package tutor

import (
	"context"
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// A Listing is the first few solutions of an exercise.
type Listing struct {
	Outlines []string // the IDs of each one's formulas or moves, in working order; nil if there is no working
	Count    *big.Int // of them all
	Exact    bool     // or else the count is a lower bound
}

// A Solution is one way to the answer, worked as a textbook would.
type Solution struct {
	Givens  []WorkedLine
	Steps   [][]WorkedLine
	Answers []WorkedLine
}

// A WorkedLine is a line of a solution. Each line of a step would be a true one.
type WorkedLine struct {
	Text message.Phrase // as it can be typed; or, if there is no Line, words in its place
	Line *notation.Line
	Name message.Phrase // of the formula or the move that it shows; nil if it only works one out
	Move Move
}

// Solutions lists the solutions, up to a limit. The first is the one that hints lead along.
func (e *Exercise) Solutions(ctx context.Context, limit int) Listing {
	return e.kind.solutions(ctx, limit)
}

// Solution works one through, counted from 0 as they are listed. It is false if there is no such solution.
func (e *Exercise) Solution(ctx context.Context, index int) (Solution, bool) {
	return e.kind.solution(ctx, index)
}
