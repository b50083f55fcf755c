package tutor

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// answerKind is the kind of problem that asks for answers alone: one formula, or the blanks of one.
type answerKind struct {
	exercise *Exercise
	question *question.Question
}

// show lists no names, as those that matter are in the statement.
func (k *answerKind) show(v *View) {
	v.Display, v.Template = k.question.Start().LaTeX(), k.question.Source.Template.Text
	v.Answers = true
	v.Demands, v.Blanks, v.Names = k.question.Demands(), k.question.Blanks(), k.exercise.declaredNames()
}

func (k *answerKind) start(string) (work, error) {
	return &answering{k.exercise, k.question.Start(), make([]blank, max(k.question.Blanks(), 1))}, nil
}

func (k *answerKind) reader() lineReader { return eachAlone(k.question.Start().Read) }

func (k *answerKind) manner() manner { return byAnswers }

func (k *answerKind) uses() []int32 { return k.question.Uses() }

func (k *answerKind) traced() bool { return false }

func (k *answerKind) flaws(context.Context) []review.Flaw {
	return review.Question(k.exercise.Variant, k.question)
}

func (k *answerKind) solutions(context.Context, int) Listing {
	return Listing{Count: big.NewInt(1), Exact: true}
}

func (k *answerKind) solution(_ context.Context, index int) (Solution, bool) {
	var s Solution
	sheet := k.question.Start()
	for blank := range sheet.Right() {
		s.Answers = append(s.Answers, WorkedLine{Text: message.Verbatim(sheet.Model(blank))})
	}
	return s, index == 0
}

// answering is the work on an [answerKind].
type answering struct {
	exercise *Exercise
	sheet    *question.Sheet
	blanks   []blank
}

// A blank is how one of them, or the single answer, has fared.
type blank struct {
	answer    string // the first right try
	takenBack bool   // a wrong one has come since the last right one
}

func (w *answering) explain(Reply) message.Phrase { return nil }

func (w *answering) shown() []int { return nil }

func (w *answering) step(ctx context.Context, text string, m mode) (Reply, error) {
	out, err := w.sheet.Answer(ctx, text)
	if err != nil {
		return Reply{}, err
	}
	if m == allowed && out.Verdict < verdict.Correct {
		out = question.Outcome{Verdict: verdict.Correct, Code: Allowed, Message: message.New("step.allowed"), Line: out.Line, Tries: w.sheet.Allow(text)}
	}
	reply := Reply{Verdict: out.Verdict, Code: out.Code, Formulas: []string{}, Message: out.Message, Span: out.Span, Line: out.Line, tries: []try{}}
	for _, t := range out.Tries {
		b, tried := &w.blanks[t.Blank], try{blank: t.Blank, text: squeezed(t.Text), right: t.Verdict == verdict.Correct}
		switch {
		case tried.right:
			b.answer, b.takenBack = cmp.Or(b.answer, tried.text), false
		case t.Verdict == verdict.Incorrect:
			b.takenBack = true
		}
		// One that fails by its form, its rounding or its unit is no guess at the value.
		if tried.right || t.Verdict == verdict.Incorrect && (t.Code == verdict.False || t.Code == question.Mistake) {
			reply.tries = append(reply.tries, tried)
		}
		reply.states = append(reply.states, statement{blank: t.Blank, value: t.Value})
	}
	return reply, nil
}

func (w *answering) read(text string) (*notation.Line, error) { return w.sheet.Read(text) }

// blankName is how receipts and plans speak of a blank, counted from 0.
func blankName(blank int) string { return "?" + strconv.Itoa(blank+1) }

// nextHints gives the author's hints once, and then the answer to one blank after another.
func (w *answering) nextHints(ctx context.Context) ladder {
	right := w.sheet.Right()
	blank := slices.Index(right, false)
	if blank < 0 {
		return ladder{}
	}
	l := w.exercise.answerLadder(w.sheet.Source.Hints, w.plan(ctx))
	l.reveal = func() revelation {
		step := w.sheet.Model(blank)
		line, _ := w.sheet.Read(step) // without it, the step is shown as text
		return revelation{message.New("question.reveal").WithPhrase("step", notation.Formula(step, line)), step, giveaway{Answers: []string{blankName(blank)}}}
	}
	return l
}

// answerLadder returns the hints that come before an answer is revealed: the author's, or else a warning.
func (e *Exercise) answerLadder(hints []spec.Prose, plan message.Phrase) ladder {
	l := ladder{topic: "answer"}
	for _, hint := range hints {
		l.rungs = append(l.rungs, e.Fill(hint))
	}
	if l.rungs == nil {
		l.rungs = append(l.rungs, message.Sentences{plan, message.New("question.hint-last")})
	}
	return l
}

func (w *answering) plan(context.Context) message.Phrase {
	var open message.List
	for blank, right := range w.sheet.Right() {
		if !right {
			open = append(open, message.Verbatim(blankName(blank)))
		}
	}
	said := message.Sentences{message.New("question.plan-blanks").WithPhrase("blanks", open)}
	switch {
	case open == nil:
		return nil
	case w.sheet.Blanks() == 0:
		said = message.Sentences{message.New("question.plan-answer")}
	}
	if demands := w.sheet.Demands(); demands != nil {
		said = append(said, demands)
	}
	return said
}

func (w *answering) progress() float64 { return w.share(func(int) float64 { return 1 }) }

func (w *answering) solved() bool { return !slices.Contains(w.sheet.Right(), false) }

// share is the mean worth of the blanks, counting those that are right.
func (w *answering) share(worth func(blank int) float64) float64 {
	right, sum := w.sheet.Right(), 0.0
	for blank := range right {
		if right[blank] {
			sum += worth(blank)
		}
	}
	return sum / float64(len(right))
}

func (w *answering) score(rule marking, given *giveaway) Score {
	s := Score{solved: w.solved()}
	s.Value = w.share(func(i int) float64 {
		worth, why := rule.worthOfAnswer(rule.triesBefore(try{blank: i, text: w.blanks[i].answer})), "parts.score-tries"
		if rule.lastLines {
			worth, why = 1, "parts.score-last"
		}
		switch {
		case rule.lastLines && w.blanks[i].takenBack:
			worth, s.solved = 0, false
		case slices.Contains(given.Answers, blankName(i)):
			worth, why = worth*rule.Revealed, "score.given-away"
		}
		if worth < 1 {
			s.caveat = message.New(why)
		}
		return worth
	})
	return s.ofAnswers()
}

// ofAnswers explains a score that no working goes into.
func (s Score) ofAnswers() Score {
	switch {
	case s.caveat != nil:
		s.Explanation = s.caveat
	case s.Value == 1:
		s.Explanation = message.New("score.right")
	case s.Value == 0:
		s.Explanation = message.New("score.not-right")
	default:
		s.Explanation = message.New("score.partly-right")
	}
	return s
}
