package tutor

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/balance"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// balancingKind is the kind of task that is a chemical equation to balance.
type balancingKind struct {
	exercise *Exercise
	task     problem.Task
}

func (k *balancingKind) begin() *balance.Working { return balance.New(k.task.Reaction) }

func (k *balancingKind) show(v *View) {
	v.Statement, v.Working = message.Lines{v.Statement, k.task.Statement()}, true
	v.Tasks = []TaskView{{Opening: k.task.Reaction.Written.String(), Balances: true}}
	for _, t := range k.task.Reaction.Written.Terms {
		v.Tasks[0].Letters = append(v.Tasks[0].Letters, Notation{Name: t.String(), LaTeX: t.LaTeX()})
	}
}

func (k *balancingKind) start(string) (work, error) { return &balancing{k, k.begin()}, nil }

func (k *balancingKind) reader() lineReader {
	return eachAlone(func(text string) (*notation.Line, error) { return k.begin().Read(text) })
}

func (k *balancingKind) manner() manner { return byWorking }

func (k *balancingKind) uses() []int32 { return nil }

func (k *balancingKind) traced() bool { return false }

func (k *balancingKind) flaws(context.Context) []review.Flaw {
	return review.Reaction(k.exercise.Variant, k.task)
}

func (k *balancingKind) solutions(_ context.Context, limit int) Listing {
	var moves []string
	for _, step := range k.begin().Plan() {
		moves = append(moves, step.Rule.ID)
	}
	return Listing{Outlines: []string{strings.Join(slices.Compact(moves), " → ")}[:min(limit, 1)], Count: big.NewInt(1), Exact: true}
}

func (k *balancingKind) solution(_ context.Context, index int) (s Solution, ok bool) {
	for _, step := range k.begin().Plan() {
		line := WorkedLine{Text: message.Verbatim(step.Reaction.String()), Line: balance.Line(step.Reaction), Name: step.Rule.Name(), Move: Move{Rule: step.Rule.ID}}
		s.Steps = append(s.Steps, []WorkedLine{line})
	}
	answer := k.task.Reaction.Balanced
	s.Answers = []WorkedLine{{Text: answer.Formula(), Line: balance.Line(answer)}}
	return s, index == 0
}

// balancing is the work on a [balancingKind].
type balancing struct {
	kind    *balancingKind
	working *balance.Working
}

func (w *balancing) step(_ context.Context, text string, m mode) (Reply, error) {
	out := w.working.Judge(text)
	if m == allowed && out.Verdict < verdict.Correct {
		w.working.Allow()
		return Reply{Verdict: verdict.Correct, Code: Allowed, Formulas: []string{}, Rules: []string{}, Message: message.New("step.allowed"), Line: out.Line}, nil
	}
	return Reply{Verdict: out.Verdict, Code: out.Code, Formulas: []string{}, Rules: out.Rules, Message: out.Message, Span: out.Span, Line: out.Line}, nil
}

func (w *balancing) read(text string) (*notation.Line, error) { return w.working.Read(text) }

func (w *balancing) progress() float64 { return w.working.Progress() }

func (w *balancing) solved() bool { return w.working.Solved() }

func (w *balancing) shown() []int { return nil }

func (w *balancing) next(context.Context) Move {
	if plan := w.working.Plan(); plan != nil {
		return Move{Rule: plan[0].Rule.ID}
	}
	return Move{}
}

func (w *balancing) nextHints(context.Context) ladder {
	plan := w.working.Plan()
	if plan == nil {
		return ladder{}
	}
	next, text := plan[0], plan[0].Reaction.String()
	l := ladder{topic: text, rule: next.Rule.ID, rungs: w.kind.exercise.openingHints(w.kind.task, w.progress())}
	hint := message.Sentences{next.Rule.Hint()}
	if next.Count != nil {
		hint = message.Sentences{next.Count, next.Rule.Hint()}
	}
	l.rungs = append(l.rungs, next.Rule.Aim(), hint)
	l.reveal = func() revelation {
		return revelation{message.New("deriving.reveal").WithPhrase("step", next.Reaction.Formula()), text, giveaway{Rewrites: []string{text}}}
	}
	return l
}

func (w *balancing) plan(context.Context) message.Phrase {
	var moves message.List
	for _, step := range slices.CompactFunc(w.working.Plan(), func(a, b balance.Step) bool { return a.Rule == b.Rule }) {
		moves = append(moves, step.Rule.Name())
	}
	if moves == nil {
		return nil
	}
	return message.New("deriving.plan").WithPhrase("moves", moves)
}

func (w *balancing) score(scoring marking, given *giveaway) Score {
	return scoreOfTask(scoring, w.working.Earned(union(slices.Clone(given.Rewrites), given.lines)))
}

func (w *balancing) explain(reply Reply) message.Phrase {
	if reply.Verdict != verdict.Incorrect {
		return nil
	}
	return message.New("deriving.explain-answer").WithPhrase("answer", w.kind.task.Reaction.Balanced.Formula())
}
