package api

import (
	"context"

	reading "github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
)

type attempt struct {
	ID          string      `json:"id"`
	Problem     string      `json:"problem"`
	Version     string      `json:"version"`
	Seed        uint64      `json:"seed"`
	Revision    int         `json:"revision" doc:"Grows with every change but that of the draft."`
	Since       int         `json:"since,omitempty" doc:"If it is there, steps and hints have only those that came after this revision."`
	Steps       []step      `json:"steps" nullable:"false"`
	Hints       []hint      `json:"hints" nullable:"false" doc:"Those received so far."`
	Draft       string      `json:"draft"`
	Progress    float64     `json:"progress" minimum:"0" maximum:"1"`
	Score       float64     `json:"score" minimum:"0" maximum:"1" doc:"The checker's. In an assignment, a teacher's mark or a regrading may override it."`
	Solved      bool        `json:"solved"`
	Explanation string      `json:"explanation,omitempty" doc:"Of the score."`
	Parts       []partScore `json:"parts,omitempty"`
	Subject     int         `json:"subject,omitempty" doc:"The id of the step or hint that this request was about."`

	Provisional bool           `json:"provisional,omitempty" doc:"The score counts a step that the teacher has yet to decide on."`
	Disputes    []disputedStep `json:"disputes,omitempty"`
}

type partScore struct {
	Label  string  `json:"label"`
	Earned float64 `json:"earned"`
	Marks  float64 `json:"marks"`
	Solved bool    `json:"solved"`
}

type step struct {
	ID       int         `json:"id" doc:"Stays the same through edits."`
	Text     string      `json:"text"`
	Verdict  string      `json:"verdict" enum:"correct,unsupported,suspicious,incorrect,invalid,withheld"`
	Code     string      `json:"code" doc:"A stable word for the reason."`
	Formulas []string    `json:"formulas" nullable:"false" doc:"The ids of those that the step shows."`
	Rules    []string    `json:"rules,omitzero" nullable:"false" doc:"The ids of its moves, in a task."`
	Part     string      `json:"part,omitempty" doc:"The label of the part that it went to, where some parts are tasks."`
	Message  string      `json:"message"`
	LaTeX    string      `json:"latex" doc:"The step as it was read; empty if it could not be."`
	Span     *tutor.Span `json:"span,omitempty" doc:"The characters at fault, in code points from 0."`
	Edited   bool        `json:"edited"`

	Disputable bool `json:"disputable,omitempty"`
}

type hint struct {
	ID      int    `json:"id"`
	Kind    string `json:"kind" enum:"step,plan"`
	Text    string `json:"text"`
	Formula string `json:"formula,omitempty" doc:"The id of the formula that it is about."`
	Rule    string `json:"rule,omitempty" doc:"The id of the move that it is about, in a task."`
	Level   int    `json:"level,omitempty" doc:"From 1, the gentlest."`
	Reveal  string `json:"reveal,omitempty" doc:"A step that can be typed back."`
}

// The kinds of hint.
const (
	stepHint = "step"
	planHint = "plan"
)

// answer returns the function that turns the outcome of a use case into a response.
func (h handlers) answer(ctx context.Context) func(*study.Attempt, error) (*response[attempt], error) {
	return h.answerSince(ctx, 0)
}

// answerSince is answer for a client that has the attempt at some revision.
func (h handlers) answerSince(ctx context.Context, since int) func(*study.Attempt, error) (*response[attempt], error) {
	return func(a *study.Attempt, err error) (*response[attempt], error) {
		if err != nil {
			return nil, err
		}
		disputed, err := h.disputes.List(ctx, kit.User(ctx).ID, a)
		if err != nil {
			return nil, err
		}
		steps, hints, onlyAdded := a.Since(since)
		if !onlyAdded {
			since = 0
		}
		return respond(attempt{
			ID: string(a.ID), Problem: a.Problem.Name, Version: string(a.Problem.Version), Seed: a.Seed, Revision: a.Revision, Since: since,
			Draft: a.Draft, Progress: a.Progress, Score: a.Score, Solved: a.Solved, Explanation: word(ctx, a.Explanation), Subject: a.Subject,
			Steps: each(steps, func(s study.Step) step {
				return step{s.ID, s.Text, s.Verdict, s.Code, s.Formulas, s.Rules, s.Part, word(ctx, s.Message), s.LaTeX, spanOf(s.Span), s.Edited, disputed.Offers(s)}
			}),
			Hints: each(hints, func(h study.Hint) hint { return hintOf(ctx, h) }),
			Parts: each(a.Parts, func(p store.Part) partScore { return partScore(p) }),

			Provisional: disputed.Pending().Counted, Disputes: each(disputed.Entries(), disputedStepOf),
		}), nil
	}
}

func hintOf(ctx context.Context, h study.Hint) hint {
	kind := stepHint
	if h.Plan {
		kind = planHint
	}
	return hint{h.ID, kind, word(ctx, h.Text), h.Formula, h.Rule, h.Level, h.Reveal}
}

func spanOf(s reading.Span) *tutor.Span {
	if s == (reading.Span{}) {
		return nil
	}
	return &tutor.Span{Start: s.Start, End: s.End}
}

// AttemptPath names an attempt. It and [Change] are exported so that huma can fill them in when embedded.
type AttemptPath struct {
	ID study.AttemptID `path:"id"`
}

// Change is what every request that adds to an attempt has.
type Change struct {
	AttemptPath
	Key string `header:"Idempotency-Key" doc:"Any text of your own. The same request with the same key is stored once."`
}

type line struct {
	Text string `json:"text" example:"c = a - b"`
}

type (
	startRequest struct {
		Problem string `json:"problem" example:"distance"`
	}
	hintRequest struct {
		Kind string `json:"kind,omitempty" enum:"step,plan" default:"step"`
	}
	submitInput struct {
		Change
		Since int `query:"since" minimum:"0" doc:"A revision that you have. If steps and hints have only been added since, the answer leaves out the earlier ones."`
		Body  line
	}
	editInput struct {
		Change
		Step int `path:"step" minimum:"1"`
		Body line
	}
	withdrawInput struct {
		Change
		Step int `path:"step" minimum:"1"`
	}
	hintInput struct {
		Change
		Body *hintRequest
	}
	lineInput struct {
		AttemptPath
		Body line
	}
)

func (h handlers) start(ctx context.Context, in *struct{ Body startRequest }) (*response[attempt], error) {
	return h.answer(ctx)(h.study.Start(ctx, kit.User(ctx).ID, in.Body.Problem))
}

func (h handlers) attempt(ctx context.Context, in *AttemptPath) (*response[attempt], error) {
	return h.answer(ctx)(h.study.Attempt(ctx, kit.User(ctx).ID, in.ID))
}

func (h handlers) next(ctx context.Context, in *AttemptPath) (*response[attempt], error) {
	return h.answer(ctx)(h.study.AnotherVariant(ctx, kit.User(ctx).ID, in.ID))
}

func (h handlers) submit(ctx context.Context, in *submitInput) (*response[attempt], error) {
	return h.answerSince(ctx, in.Since)(h.study.Submit(ctx, kit.User(ctx).ID, in.ID, in.Key, in.Body.Text))
}

func (h handlers) edit(ctx context.Context, in *editInput) (*response[attempt], error) {
	return h.answer(ctx)(h.study.Edit(ctx, kit.User(ctx).ID, in.ID, in.Key, in.Step, in.Body.Text))
}

func (h handlers) withdraw(ctx context.Context, in *withdrawInput) (*response[attempt], error) {
	return h.answer(ctx)(h.study.Withdraw(ctx, kit.User(ctx).ID, in.ID, in.Key, in.Step))
}

func (h handlers) hint(ctx context.Context, in *hintInput) (*response[attempt], error) {
	ask := h.study.Hint
	if in.Body != nil && in.Body.Kind == planHint {
		ask = h.study.Plan
	}
	return h.answer(ctx)(ask(ctx, kit.User(ctx).ID, in.ID, in.Key))
}

func (h handlers) saveDraft(ctx context.Context, in *lineInput) (*struct{}, error) {
	return nil, h.study.SaveDraft(ctx, kit.User(ctx).ID, in.ID, in.Body.Text)
}

type preview struct {
	LaTeX   string      `json:"latex" doc:"Empty if the line cannot be read."`
	Message string      `json:"message,omitempty" doc:"Why it cannot."`
	Span    *tutor.Span `json:"span,omitempty"`
}

func (h handlers) preview(ctx context.Context, in *lineInput) (*response[preview], error) {
	a, err := h.study.Attempt(ctx, kit.User(ctx).ID, in.ID)
	if err != nil {
		return nil, err
	}
	p, err := h.study.Preview(ctx, a, in.Body.Text)
	return respond(preview{p.LaTeX, word(ctx, p.Fault), spanOf(p.Span)}), err
}
