// Package question marks problems that ask for answers alone: one formula, the blanks of one, or a [Choice].
//
// A variant of a problem goes in, and its numbers are put into the author's answers. A [Sheet]
// then takes a student's lines and says of each whether it is right. Answers are compared by
// meaning, never by spelling; one that is true but not in the form that was asked for is
// unsupported, not incorrect; and a blank that is right stays right.
package question

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A Question is one variant of a problem with "answer" or "fill". Goroutines may share it.
type Question struct {
	*language
	numbers  *numbers
	public   *numbers   // those that a student may be shown
	where    *term.Term // what is declared of the letters
	answers  []*answer  // one for each blank
	template *template  // nil for a single answer
}

// Check reads the formulas of a problem's questions. The error is [spec.Faults].
func Check(p *problem.Problem) error {
	for _, source := range p.File.Questions() {
		if _, err := newLanguage(p, source); err != nil {
			return err
		}
	}
	return nil
}

// New puts a variant's numbers into a question, and makes sure that the author's own
// answers would be marked right. The error is [spec.Faults] or that of the context.
func New(ctx context.Context, v *problem.Variant, source *spec.Question) (*Question, error) {
	lang, err := newLanguage(v.Problem, source)
	if err != nil {
		return nil, err
	}
	q := &Question{language: lang, numbers: newNumbers(v)}
	q.public = q.numbers.withoutResults()
	q.where = q.conditions()
	var faults spec.Faults
	for _, written := range source.Answers {
		a, why := q.newAnswer(ctx, written)
		if why != nil {
			faults = append(faults, v.Fault(written.Formula.Pos, why)...)
		}
		q.answers = append(q.answers, a)
	}
	if text := source.Template; text.Text != "" && faults == nil {
		if why := q.newTemplate(ctx, text); why != nil {
			faults = v.Fault(text.Pos, why)
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case faults != nil:
		return nil, faults
	}
	return q, nil
}

// Blanks returns the number of blanks, which is 0 for a single answer.
func (q *Question) Blanks() int {
	if q.template == nil {
		return 0
	}
	return len(q.answers)
}

// Demands tells a student which forms are asked for. It is nil if none is.
func (q *Question) Demands() message.Phrase {
	var all message.Sentences
	for i, a := range q.answers {
		if demands := a.demands(); demands != nil {
			all = append(all, q.about(i, demands))
		}
	}
	if all == nil {
		return nil
	}
	return all
}

// Shows returns the quantities whose values are written in the template or in "from".
func (q *Question) Shows() []int32 {
	texts := []spec.Scalar{q.Source.Template}
	for _, a := range q.answers {
		texts = append(texts, a.From)
	}
	return q.slotsIn(texts)
}

// Uses returns the quantities that are written anywhere in the question.
func (q *Question) Uses() []int32 { return q.slotsIn(formulasOf(q.Source)) }

func (q *Question) slotsIn(texts []spec.Scalar) (slots []int32) {
	for _, text := range texts {
		for _, name := range namesIn(sides(q.lines[text])...) {
			if name.ID >= 0 {
				slots = append(slots, q.Symbols[name.ID].Slots()...)
			}
		}
	}
	return slots
}

// RightWrongs returns the "wrong" answers whose feedback nobody would see, as they are right.
func (q *Question) RightWrongs() []spec.WrongAnswer {
	var right []spec.WrongAnswer
	for _, a := range q.answers {
		for _, w := range a.wrongs {
			if w.right {
				right = append(right, w.WrongAnswer)
			}
		}
	}
	return right
}

// about says which blank a phrase is about, if there are several.
func (q *Question) about(blank int, said message.Phrase) message.Phrase {
	if len(q.answers) == 1 {
		return said
	}
	return message.New("question.blank").With("number", strconv.Itoa(blank+1)).WithPhrase("said", said)
}

// An Outcome is what is said of a line, or of one answer in it.
type Outcome struct {
	Verdict verdict.Verdict
	Code    verdict.Code
	Message message.Phrase
	Span    notation.Span  // of the line, where it is at fault
	Line    *notation.Line // as it was read, in the template if there is one; nil if it could not be
	Tries   []Try          // one for each blank that the line fills
}

// A Try is what a line offers for one blank, or for the single answer.
type Try struct {
	Blank   int
	Text    string
	Value   *notation.Node // nil unless it is a single one
	Verdict verdict.Verdict
	Code    verdict.Code
}

// The reasons for a verdict, besides those of the judge.
const (
	Right      verdict.Code = "right"
	Mistake    verdict.Code = "mistake"    // one of the author's wrong answers
	Form       verdict.Code = "form"       // true, and not in the form that is asked for
	Copy       verdict.Code = "copy"       // the question, handed back
	Incomplete verdict.Code = "incomplete" // some of the values in a list
	Rounding   verdict.Code = "rounding"   // close, and not close enough
	Letter     verdict.Code = "letter"     // it has a letter that no answer could
	FalseLink  verdict.Code = "false-link" // a right answer, said to equal something that it does not
)

func outcome(verdict verdict.Verdict, code verdict.Code, id string) Outcome {
	return Outcome{Verdict: verdict, Code: code, Message: message.New(id)}
}

func right() Outcome { return outcome(verdict.Correct, Right, "question.right") }
func wrong() Outcome { return outcome(verdict.Incorrect, verdict.False, "question.wrong") }

func unreadable(err error) Outcome {
	bad, _ := errors.AsType[*notation.Error](err)
	why := message.New("step.at-column").With("column", strconv.Itoa(bad.Column())).WithPhrase("why", bad.Message)
	return Outcome{Verdict: verdict.Invalid, Code: verdict.Unreadable, Message: why, Span: bad.Span}
}

// sides returns every side of every chain of a line, which may be nil.
func sides(line *notation.Line) []*notation.Node {
	if line == nil {
		return nil
	}
	var all []*notation.Node
	for _, chain := range line.Chains {
		all = append(all, chain.Sides...)
	}
	return slices.DeleteFunc(all, func(n *notation.Node) bool { return n == nil })
}
