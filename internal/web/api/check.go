package api

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/web/kit"
)

type checkRequest struct {
	Problem string   `json:"problem" example:"distance"`
	Seed    uint64   `json:"seed,omitempty" doc:"Which variant."`
	Steps   []string `json:"steps" maxItems:"2000" doc:"One step each; ? asks for a hint and ?? for a plan. Blank lines and # comments get no result."`
}

type checkResults struct {
	Results []tutor.Result `json:"results" nullable:"false"`
}

func (h handlers) check(ctx context.Context, in *struct{ Body checkRequest }) (*response[checkResults], error) {
	results, err := h.study.Check(ctx, in.Body.Problem, in.Body.Seed, in.Body.Steps, kit.Language(ctx))
	return respond(checkResults{results}), err
}
