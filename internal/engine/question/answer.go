package question

import (
	"context"
	"errors"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// An answer is what one blank, or the whole question, expects.
type answer struct {
	spec.Answer
	*target
	model  string         // a right answer that can be typed back
	from   *notation.Line // nil if the question hands nothing over
	wrongs []wrongAnswer

	forbidden []*term.Term // parts of the question that would make it a copy
}

type wrongAnswer struct {
	spec.WrongAnswer
	*target
	equivalent bool // to the right answer, so that only its form is wrong
	right      bool
}

// newAnswer prepares an answer, or says why it would not be marked right itself.
func (q *Question) newAnswer(ctx context.Context, written spec.Answer) (*answer, message.Phrase) {
	a := &answer{Answer: written}
	if line := q.lines[written.From]; line != nil {
		a.from = withSides(line, q.numbers.put)
	}
	// Arithmetic is usually wanted done, but p^2*q may be the factors of a number.
	var refusal Outcome
	for _, workOut := range []bool{true, false} {
		a.target = q.newTarget(ctx, written.Formula, written, workOut)
		a.model = a.text()
		a.settleOperators(ctx)
		if _, single := a.single(); !single && q.Source.Template.Text != "" {
			return a, message.New("question.blank-is-list")
		}
		if a.digits > 0 && !a.numeric() {
			return a, message.New("question.digits-of-formula")
		}
		out := q.mark(ctx, a, a.model)
		if out.Verdict == verdict.Correct {
			q.forbidCopies(ctx, a)
			q.addWrongs(ctx, a)
			return a, nil
		}
		if workOut {
			refusal = out
		}
	}
	return a, message.New("question.own-answer").With("answer", a.model).WithPhrase("reply", refusal.Message)
}

func (q *Question) addWrongs(ctx context.Context, a *answer) {
	for _, written := range a.Wrong {
		w := wrongAnswer{WrongAnswer: written, target: q.newTarget(ctx, written.Formula, a.Answer, true)}
		got := q.mark(ctx, a, w.text()).Verdict
		w.right, w.equivalent = got == verdict.Correct, got >= verdict.Unsupported
		a.wrongs = append(a.wrongs, w)
	}
}

// mark judges a student's text by its best reading.
func (q *Question) mark(ctx context.Context, a *answer, text string) Outcome {
	lines, err := q.readings(text)
	if err != nil {
		return unreadable(err)
	}
	if len(a.values) > 1 && len(lines[0].Chains) < len(a.values) {
		listed, _ := q.readings(commasAsSemicolons(text)) // "2,3" is then hardly a decimal
		lines = append(lines, listed...)
	}
	var best Outcome
	for i, line := range lines {
		out := q.markReading(ctx, a, line)
		if out.Line = line; i == 0 || out.Verdict > best.Verdict {
			best = out
		}
		if best.Verdict == verdict.Correct {
			break
		}
	}
	return best
}

func (q *Question) markReading(ctx context.Context, a *answer, line *notation.Line) Outcome {
	if out, found := q.strayLetter(a, line); found {
		return out
	}
	if a.from != nil && sameWriting(line, a.from) {
		return outcome(verdict.Unsupported, Copy, "question.copy")
	}
	out, given := a.compare(ctx, line)
	if out.Verdict == verdict.Correct {
		out = a.checkForm(given)
	}
	if out.Verdict == verdict.Correct && given.values != nil && hasOperator(given.nodes()...) {
		out = outcome(verdict.Unsupported, Form, "question.unworked")
	}
	if out.Verdict == verdict.Correct || out.Verdict == verdict.Invalid {
		return out
	}
	for _, w := range a.wrongs {
		match, given := w.compare(ctx, line)
		if match.Verdict == verdict.Correct && (!w.equivalent || sameWriting(given.line(), w.line())) {
			out.Code, out.Message = Mistake, q.numbers.Fill(w.Message)
			break
		}
	}
	return out
}

// strayLetter finds a name whose number should have been put in, or one that the question does not have.
// Without this, typing the author's own letters would be a right answer.
func (q *Question) strayLetter(a *answer, line *notation.Line) (Outcome, bool) {
	written := sides(line)
	if given := statementOf(line); given.values != nil && a.values != nil {
		written = given.nodes()
	}
	for _, n := range find(isSymbol, written...) {
		why := message.New("question.unknown-letter")
		if q.numbers.has(n) {
			why = message.New("question.put-in")
		} else if n.Name.ID >= 0 || q.vocabulary.Lookup(n.Name.Text) != nil || a.set.allows(n.Name.Text, line) || a.takesConstant() {
			continue
		}
		return Outcome{Verdict: verdict.Invalid, Code: Letter, Message: why.With("name", n.Name.Text), Span: n.Span}, true
	}
	return Outcome{}, false
}

// same compares a student's line with an author's.
func same(ctx context.Context, students, authors *notation.Line) Outcome {
	return sameUnder(ctx, students, authors, equiv.Assumptions{})
}

func sameUnder(ctx context.Context, students, authors *notation.Line, a equiv.Assumptions) Outcome {
	got, err := equiv.CompareLines(ctx, students, authors, a)
	bad, _ := errors.AsType[*equiv.Error](err)
	switch {
	case bad != nil && bad.Side == equiv.First:
		return Outcome{Verdict: verdict.Invalid, Code: verdict.Shape, Message: bad.Reason, Span: bad.Span}
	case err != nil:
		return outcome(verdict.Suspicious, verdict.Undecided, "question.undecided")
	case got.Relation == equiv.Same:
		return right()
	}
	return wrong()
}

// stem is a name without its subscript: the x of x_1.
func stem(name string) string {
	before, _, _ := strings.Cut(name, "_")
	return before
}
