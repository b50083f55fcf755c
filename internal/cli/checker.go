package cli

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// A checker answers the lines of one attempt or, with --each, of a fresh attempt each.
type checker struct {
	checkFlags
	lang     message.Language
	exercise *tutor.Exercise
	attempt  *tutor.Attempt
}

// A response is a line of the output of --json.
type response struct {
	tutor.Result
	Explanation string `json:"explanation,omitzero"`

	read *notation.Line // nil for a hint, and for a step that could not be read
}

func (c *checker) restart() (err error) {
	c.attempt, err = c.exercise.StartBy(c.method)
	return err
}

func (c *checker) respond(ctx context.Context, line string) (*response, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// The work on a line is short, and an attempt that may be cancelled within one must copy its notes first.
	ctx = context.WithoutCancel(ctx)
	if c.each {
		if err := c.restart(); err != nil {
			return nil, err
		}
	}
	if asksForHint(line) {
		result, err := c.attempt.Respond(ctx, line, c.lang)
		return &response{Result: result}, err
	}
	reply, err := c.attempt.Step(ctx, line)
	if err != nil {
		return nil, err
	}
	r := &response{Result: c.attempt.StepResult(line, &reply, c.lang), read: reply.Line}
	if c.explain {
		r.Explanation = c.attempt.Explain(reply).In(c.lang)
	}
	return r, nil
}

func asksForHint(line string) bool { return line == tutor.AskHint || line == tutor.AskPlan }
