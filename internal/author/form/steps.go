package form

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// MaxTried is the most lines that [Try] plays.
const MaxTried = 100

// A Turn is a line that an author tried as a student, and what came of it.
type Turn struct {
	Line        string
	Reply       *tutor.Reply   // nil if the line asks for a hint
	Said        message.Phrase // to the student
	Explanation message.Phrase // for the author; may be nil
}

// Try plays lines as one attempt. It fails only if the context is cancelled.
func Try(ctx context.Context, e *tutor.Exercise, lines string) ([]Turn, tutor.Score, error) {
	var turns []Turn
	attempt := e.Start()
	for line := range strings.Lines(lines) {
		if isBlank(line) || isComment(line) || len(turns) == MaxTried {
			continue
		}
		turn, err := play(ctx, attempt, strings.TrimSpace(line))
		if err != nil {
			return nil, tutor.Score{}, err
		}
		if turn.Reply != nil {
			turn.Explanation = attempt.Explain(*turn.Reply)
		}
		turns = append(turns, turn)
	}
	return turns, attempt.Score(), nil
}

func play(ctx context.Context, attempt *tutor.Attempt, line string) (Turn, error) {
	switch line {
	case tutor.AskPlan:
		return Turn{Line: line, Said: attempt.Plan().Text}, nil
	case tutor.AskHint:
		hint, err := attempt.Hint(ctx)
		return Turn{Line: line, Said: hint.Text}, err
	}
	reply, err := attempt.Step(ctx, line)
	return Turn{Line: line, Reply: &reply, Said: reply.Message}, err
}

// AddTest saves turns as a test that expects the same replies, and returns its row.
func (f *Form) AddTest(seed uint64, turns []Turn) Field {
	f.Tests = append(f.Tests, readTest(spec.Test{Seed: seed, Steps: each(turns, Turn.expectation)}))
	return Field("tests").Row(len(f.Tests) - 1)
}

// Retest makes the saved tests expect what the form's problem now replies, where that has
// changed. It fails only if the context is cancelled.
func (f *Form) Retest(ctx context.Context, p *problem.Problem) error {
	f.Tests = slices.DeleteFunc(f.Tests, func(t Test) bool { return isBlank(t.Name, t.Steps) })
	for i, test := range p.File.Tests[:min(len(p.File.Tests), len(f.Tests))] {
		e, err := tutor.NewExercise(ctx, p, test.Seed)
		if err != nil {
			continue // lint says why
		}
		attempt, steps := e.Start(), slices.Clone(test.Steps)
		for j, want := range test.Steps {
			if test.Each {
				attempt = e.Start()
			}
			turn, err := play(ctx, attempt, want.Step.Text)
			if err != nil {
				return err
			}
			if turn.Reply != nil && turn.Reply.Unexpected(want) != nil {
				steps[j] = turn.expectation()
				f.Tests[i].Steps = stepsText(steps)
			}
		}
	}
	return ctx.Err()
}

func (t Turn) expectation() spec.Expectation {
	e := spec.Expectation{Step: spec.Scalar{Text: t.Line}}
	if t.Reply == nil {
		return e
	}
	e.Verdicts = []string{t.Reply.Verdict.String()}
	if t.Reply.Verdict != verdict.Correct {
		e.Code = string(t.Reply.Code)
		return e
	}
	if shows := t.Reply.Shows(); !slices.ContainsFunc(shows, isUnspeakable) {
		e.Formulas = shows
	}
	if t.Reply.Solved {
		e.Solved = new(true)
	}
	return e
}

// isUnspeakable reports whether a formula's ID would be read as something else after "=>".
func isUnspeakable(id string) bool {
	e, err := spec.ParseExpectation("x => correct " + id)
	return err != nil || !slices.Equal(e.Formulas, []string{id})
}

// stepsText writes steps as a test holds them, with their arrows in line.
func stepsText(steps []spec.Expectation) string {
	const widest = 48
	column := 0
	for _, e := range steps {
		if length := utf8.RuneCountInString(e.Step.Text); length <= widest {
			column = max(column, length)
		}
	}
	return strings.Join(each(steps, func(e spec.Expectation) string {
		step := strings.ReplaceAll(e.Step.Text, "\n", " ")
		if len(e.Verdicts) == 0 {
			return step
		}
		return step + strings.Repeat(" ", max(column-utf8.RuneCountInString(step), 0)) + " => " + expected(e)
	}), "\n")
}

func expected(e spec.Expectation) string {
	words := append([]string{strings.Join(e.Verdicts, "|")}, e.Formulas...)
	if e.Formulas != nil && len(e.Formulas) == 0 {
		words = append(words, "-")
	}
	for _, bound := range e.Bounds {
		words = append(words, bound.String())
	}
	if e.Solved != nil && *e.Solved {
		words = append(words, "solved")
	} else if e.Solved != nil {
		words = append(words, "unsolved")
	}
	if e.Code != "" {
		words = append(words, "code="+e.Code)
	}
	return strings.Join(words, " ")
}
