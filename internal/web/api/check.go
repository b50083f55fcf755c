package api

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/web/kit"
)

type checkRequest struct {
	Problem string   `json:"problem,omitempty" example:"distance"`
	Task    string   `json:"task,omitempty" doc:"In place of problem: an exercise in one line, such as solve 3(x - 2) = 5x + 4."`
	Seed    uint64   `json:"seed,omitempty" doc:"Which variant."`
	Steps   []string `json:"steps" maxItems:"2000" doc:"One step each; ? asks for a hint and ?? for a plan. Blank lines and # comments get no result."`
}

type checkResults struct {
	Results []tutor.Result `json:"results" nullable:"false"`
}

func (h handlers) check(ctx context.Context, in *struct{ Body checkRequest }) (*response[checkResults], error) {
	var results []tutor.Result
	var err error
	switch body := in.Body; {
	case (body.Problem == "") == (body.Task == ""):
		return nil, school.Invalid.Because(message.New("own.problem-or-task"))
	case body.Task != "":
		results, err = h.study.CheckOwn(ctx, kit.User(ctx).ID, body.Task, body.Steps, kit.Language(ctx))
	default:
		results, err = h.study.Check(ctx, body.Problem, body.Seed, body.Steps, kit.Language(ctx))
	}
	return respond(checkResults{results}), err
}
