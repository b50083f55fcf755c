package tutor

import (
	"context"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// choiceKind is the kind of problem that is answered by picking among options.
type choiceKind struct {
	exercise *Exercise
	choice   *question.Choice
}

// A ChoiceView is the options of a choice, in the student's order. Nothing in it depends on which are right.
type ChoiceView struct {
	Several bool // any number of them may be ticked
	Options []OptionView
	HowTo   message.Phrase // to pick by typing
	Price   message.Phrase // of a wrong try, where the student sees verdicts
}

// An OptionView is one thing to pick.
type OptionView struct {
	Key  string         // what a line calls it: A, B, …
	Text message.Phrase // Markdown with $LaTeX$
}

// Picked returns the options that a line picks, or nil if it is no pick, and the label of their part.
// That is the line's own label, or else the one given, of the part that it is known to have gone to.
func (e *Exercise) Picked(part, text string) (label string, options []OptionView) {
	if !e.hasTries {
		return "", nil
	}
	k := e.kind
	if parts, ok := k.(*partsKind); ok {
		line := parts.unlabel(text)
		if line.section < 0 {
			line = parts.unlabel(withLabel(part, text))
		}
		if line.section < 0 {
			return "", nil
		}
		k, label, text = parts.sections[line.section].kind, line.label, line.text
	}
	if c, ok := k.(*choiceKind); ok {
		pick, _ := c.choice.Read(text)
		for _, place := range pick {
			options = append(options, c.option(place))
		}
	}
	return label, options
}

func (k *choiceKind) option(place int) OptionView {
	return OptionView{question.Key(place), k.choice.Text(place)}
}

func (k *choiceKind) show(v *View) {
	c := k.choice
	v.Choice = &ChoiceView{Several: c.Source.Several, HowTo: c.HowTo(), Price: message.New("choice.first-try")}
	if worthOfPick(1, len(c.Options)) > 0 {
		v.Choice.Price = message.New("choice.second-try")
	}
	for place := range c.Options {
		v.Choice.Options = append(v.Choice.Options, k.option(place))
	}
}

func (k *choiceKind) start(string) (work, error) { return &choosing{choiceKind: k}, nil }

func (k *choiceKind) reader() lineReader { return eachAlone(k.read) }

func (k *choiceKind) read(text string) (*notation.Line, error) {
	pick, err := k.choice.Read(text)
	if err != nil {
		return nil, err
	}
	return pick.Line(), nil
}

func (k *choiceKind) manner() manner { return byPicks }

func (k *choiceKind) uses() []int32 { return k.choice.Uses }

func (k *choiceKind) traced() bool { return false }

func (k *choiceKind) flaws(context.Context) []review.Flaw {
	return review.Choice(k.exercise.Variant, k.choice)
}

func (k *choiceKind) solutions(context.Context, int) Listing {
	return Listing{Count: big.NewInt(1), Exact: true}
}

func (k *choiceKind) solution(_ context.Context, index int) (Solution, bool) {
	// The words are a remark, so that the line can be typed back.
	model := k.choice.Model()
	return Solution{Answers: []WorkedLine{{Text: message.Sentences{message.Verbatim(model.String() + " #"), k.choice.Words(model)}}}}, index == 0
}

// key says which options are right.
func (k *choiceKind) key() message.Phrase {
	model := k.choice.Model()
	return message.New("choice.reveal").With("keys", model.String()).WithPhrase("words", k.choice.Words(model))
}

// choosing is the work on a [choiceKind].
type choosing struct {
	*choiceKind
	credits map[string]float64 // of each pick so far
	last    string
}

func (w *choosing) step(ctx context.Context, text string, m mode) (Reply, error) {
	if err := ctx.Err(); err != nil {
		return Reply{}, err
	}
	out, pick := w.choice.Mark(text)
	reply := Reply{Verdict: out.Verdict, Code: out.Code, Formulas: []string{}, Message: out.Message, Line: out.Line, tries: []try{}}
	credit := w.choice.Credit(pick)
	if m == allowed && out.Verdict < verdict.Correct {
		reply.Verdict, reply.Code, reply.Message, credit = verdict.Correct, Allowed, message.New("step.allowed"), 1
	}
	if reply.Verdict == verdict.Invalid {
		return reply, nil
	}
	if credit < 1 && w.solved() {
		reply.Message = message.Sentences{reply.Message, message.New("question.stays-right")}
	}
	if w.credits == nil {
		w.credits = map[string]float64{}
	}
	w.last = pick.String()
	w.credits[w.last] = max(w.credits[w.last], credit)
	reply.tries = []try{{text: w.last, right: credit == 1}}
	return reply, nil
}

func (w *choosing) nextHints(ctx context.Context) ladder {
	if w.solved() {
		return ladder{}
	}
	l := w.exercise.answerLadder(w.choice.Source.Hints, w.plan(ctx))
	l.reveal = func() revelation {
		return revelation{w.key(), w.choice.Model().String(), giveaway{Answers: []string{blankName(0)}}}
	}
	return l
}

func (w *choosing) plan(context.Context) message.Phrase {
	if w.solved() {
		return nil
	}
	return message.New("choice.plan")
}

func (w *choosing) next(context.Context) Move { return Move{} }

func (w *choosing) solved() bool {
	for _, credit := range w.credits {
		if credit == 1 {
			return true
		}
	}
	return false
}

// progress is all or nothing, or it would tell how near a pick had come.
func (w *choosing) progress() float64 {
	if w.solved() {
		return 1
	}
	return 0
}

// score pays for the last pick if the student saw no verdicts, and otherwise for the one that is worth most.
func (w *choosing) score(rule marking, given *giveaway) Score {
	value, best := w.credits[w.last], w.credits[w.last]
	if !rule.exam {
		value = 0
		for pick, credit := range w.credits {
			value, best = max(value, credit*worthOfPick(rule.triesBefore(try{text: pick}), len(w.choice.Options))), max(best, credit)
		}
	}
	s := Score{Value: value, solved: best == 1}
	switch {
	case value > 0 && slices.Contains(given.Answers, blankName(0)) && rule.Revealed < 1:
		s.Value, s.caveat = value*rule.Revealed, message.New("score.given-away")
	case value < best:
		s.caveat = message.New("choice.score-tries")
	case 0 < value && value < 1:
		s.caveat = message.New("choice.score-partly")
	}
	return s.ofAnswers()
}

func (w *choosing) explain(reply Reply) message.Phrase {
	if reply.Verdict != verdict.Incorrect {
		return nil
	}
	return w.key()
}

func (w *choosing) shown() []int { return nil }
