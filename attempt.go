package steptrace

import (
	"context"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// An Attempt is one student's work on one variant of a problem. It serves one goroutine at a time.
type Attempt struct {
	exercise *tutor.Exercise
	attempt  *tutor.Attempt
	lang     message.Language
}

// A Verdict is what is said of a step.
type Verdict string

// The verdicts, worst first.
const (
	Invalid     Verdict = "invalid"     // it cannot be read
	Incorrect   Verdict = "incorrect"   // it is false
	Suspicious  Verdict = "suspicious"  // it is true only by the accident of these numbers
	Unsupported Verdict = "unsupported" // it is a right value with no working behind it
	Correct     Verdict = "correct"
)

// A Result is what the tutor says of one step.
type Result struct {
	Verdict  Verdict
	Code     string   // a stable word for the reason, such as "derived" or "sign"
	Formulas []string // the IDs of the base formulas that the step shows
	Rules    []string // in a task, the IDs of the step's moves, such as "expand"
	Part     string   // where parts are worked apart, the label of the one that the step went to
	Message  string   // for the student
	LaTeX    string   // the step as it was read; empty if it could not be
	Span     Span     // where the step is at fault; empty if nowhere in particular
}

// A Span is the runes of a step from Start up to End, counted from 0.
type Span struct{ Start, End int }

// Step judges one line. It fails only if the context is cancelled, and the attempt is then as it was.
func (a *Attempt) Step(ctx context.Context, text string) (Result, error) {
	reply, err := a.attempt.Step(ctx, text)
	if err != nil {
		return Result{}, err
	}
	return Result{
		Verdict: Verdict(reply.Verdict.String()), Code: string(reply.Code), Formulas: reply.Formulas, Rules: reply.Rules, Part: reply.Part,
		Message: reply.Message.In(a.lang), LaTeX: reply.LaTeX(), Span: Span(reply.Span),
	}, nil
}

// A Hint is the tutor's answer to a student who is stuck.
type Hint struct {
	Text    string
	Formula string // the ID of the formula that it is about, if it is about one
	Rule    string // in a task, the ID of the move that it is about
	Level   int    // from 1, the gentlest; 0 when nothing is left to do
	Reveal  string // in the last hint on a topic: a step that can be typed back
}

// Hint returns a hint on the next step of the solution that the student is on. Asking
// again goes deeper. It fails only if the context is cancelled.
func (a *Attempt) Hint(ctx context.Context) (Hint, error) {
	hint, err := a.attempt.Hint(ctx)
	if err != nil {
		return Hint{}, err
	}
	return Hint{Text: hint.Text.In(a.lang), Formula: hint.Formula, Rule: hint.Rule, Level: hint.Level, Reveal: hint.Reveal}, nil
}

// Plan returns a hint that lists what remains to be found, in order. The score counts it as one hint.
func (a *Attempt) Plan() string { return a.attempt.Plan().Text.In(a.lang) }

// Progress returns the largest share of any solution that the steps have shown, from 0 to 1. It never falls.
func (a *Attempt) Progress() float64 { return a.attempt.Progress() }

// Solved reports whether everything that the problem asks for has been stated.
func (a *Attempt) Solved() bool { return a.attempt.Solved() }

// Score returns what the attempt has earned, from 0 to 1, and a sentence that explains it.
func (a *Attempt) Score() (score float64, explanation string) {
	s := a.attempt.Score()
	return s.Value, s.Explanation.In(a.lang)
}

// Title returns the problem's title.
func (a *Attempt) Title() string { return a.exercise.Title().In(a.lang) }

// Statement returns all that is asked, with the variant's numbers in it, as Markdown with $LaTeX$: the
// statement and then its parts. Each is followed by any formula to work on or to complete, any form that
// the answer must take, and the options of a choice, each after the letter by which a step picks it.
func (a *Attempt) Statement() string {
	view := a.exercise.View()
	paragraphs := a.asked(view.Statement, view.Prompt)
	for _, part := range view.Parts {
		if part.Ask.In(a.lang) == "" && part.Finds != nil {
			part.Ask = message.New("cli.find").With("names", strings.Join(part.Finds, ", "))
		}
		paragraphs = append(paragraphs, "("+part.Label+") "+strings.Join(a.asked(part.Ask, part.Prompt), "\n\n"))
	}
	return strings.Join(paragraphs, "\n\n")
}

// asked returns the paragraphs of the statement or of one part.
func (a *Attempt) asked(words message.Phrase, prompt tutor.Prompt) (paragraphs []string) {
	text := words.In(a.lang)
	if !strings.Contains(text, prompt.Display) {
		text += " $" + prompt.Display + "$"
	}
	if text = strings.TrimSpace(text); text != "" {
		paragraphs = append(paragraphs, text)
	}
	if prompt.Demands != nil {
		paragraphs = append(paragraphs, prompt.Demands.In(a.lang))
	}
	if prompt.Choice != nil {
		for _, o := range prompt.Choice.Options {
			paragraphs = append(paragraphs, o.Key+". "+o.Text.In(a.lang))
		}
	}
	return paragraphs
}

// A Choice is a question that is answered by picking. A step names options by their keys: "B", or "c) A, D" in a part.
type Choice struct {
	Part    string // its label; empty if it is the whole problem
	Several bool   // a step may pick more than one
	Options []Option
}

// An Option is one thing to pick.
type Option struct {
	Key  string
	Text string // Markdown with $LaTeX$
}

// Choices returns the problem's choices, with their options in this variant's order. They give no answer away.
func (a *Attempt) Choices() []Choice {
	var choices []Choice
	for part, prompt := range a.exercise.View().Prompts() {
		if prompt.Choice == nil {
			continue
		}
		choice := Choice{Part: part, Several: prompt.Choice.Several}
		for _, o := range prompt.Choice.Options {
			choice.Options = append(choice.Options, Option{o.Key, o.Text.In(a.lang)})
		}
		choices = append(choices, choice)
	}
	return choices
}

// A Name is one of the names that a student may use.
type Name struct {
	Text       string // what to type
	LaTeX      string
	About      string
	Unit       string
	Sought     bool
	Components []Name // of a vector or a matrix, by rows
}

// Names returns the table of notation, which gives no value and no formula away.
func (a *Attempt) Names() []Name { return a.names(a.exercise.View().Names) }

func (a *Attempt) names(rows []tutor.Notation) []Name {
	var names []Name
	for _, row := range rows {
		names = append(names, Name{
			Text: row.Name, LaTeX: row.LaTeX, About: row.About.In(a.lang), Unit: row.Unit,
			Sought: row.Sought, Components: a.names(row.Components),
		})
	}
	return names
}
