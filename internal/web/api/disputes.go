package api

import (
	"context"

	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/web/kit"
)

type disputedStep struct {
	Step    int    `json:"step" doc:"The id of the step."`
	Text    string `json:"text" doc:"Of the step, when it was disputed."`
	Stands  bool   `json:"stands" doc:"The step has not been edited or withdrawn since."`
	State   string `json:"state" enum:"open,accepted,rejected,formula,mistake" doc:"The last two are accepted and rejected, and added to the problem."`
	Note    string `json:"note,omitempty" doc:"The student's."`
	Comment string `json:"comment,omitempty" doc:"The teacher's."`
}

func disputedStepOf(e dispute.Entry) disputedStep {
	return disputedStep{e.Step, e.Text, e.Stands, string(e.State), e.Note, e.Comment}
}

type (
	disputeRequest struct {
		Note string `json:"note,omitempty" doc:"Why the step is right."`
	}
	disputeInput struct {
		AttemptPath
		Step int `path:"step" minimum:"1"`
		Body *disputeRequest
	}
)

func (h handlers) dispute(ctx context.Context, in *disputeInput) (*response[attempt], error) {
	var note string
	if in.Body != nil {
		note = in.Body.Note
	}
	return h.answer(ctx)(h.disputes.Raise(ctx, kit.User(ctx).ID, in.ID, in.Step, note))
}
