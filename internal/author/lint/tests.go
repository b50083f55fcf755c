package lint

import (
	"context"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// play runs a saved test.
func (l *linter) play(ctx context.Context, test spec.Test) {
	e := l.exercise(ctx, test.Seed)
	if e == nil {
		return
	}
	a := e.Start()
	for _, want := range test.Steps {
		if test.Each {
			a = e.Start()
		}
		if line := strings.TrimSpace(want.Step.Text); line == tutor.AskHint || line == tutor.AskPlan {
			if _, err := a.Respond(ctx, line, message.English); err != nil {
				return
			}
			continue
		}
		reply, err := a.Step(ctx, want.Step.Text)
		if err != nil {
			return
		}
		if why := reply.Unexpected(want); why != nil {
			l.report(review.Fault, review.SavedTest, want.Step.Pos, message.New("lint.saved-test").With("step", want.Step.Text).
				WithPhrase("why", why).With("code", string(reply.Code)).WithPhrase("reply", reply.Message))
		}
	}
}
