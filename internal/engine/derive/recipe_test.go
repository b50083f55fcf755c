package derive

import (
	"testing"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// exampleOf returns the task that the message about a property's wording gives.
func exampleOf(p task.Property) string {
	return message.New("task.example-" + string(p)).In(message.English)
}

func TestRevealsFinishEachProperty(t *testing.T) {
	t.Parallel()
	for _, p := range task.Properties() {
		t.Run(string(p), func(t *testing.T) {
			of := task.MustParse(exampleOf(p))
			o := Open(of)
			if of.Property != p || o.Misfit() != nil {
				t.Fatalf("%s is read as %q, with the misfit %v", exampleOf(p), of.Property, o.Misfit())
			}
			d := o.Begin()
			var revealed []string
			for hint, more := d.Next(t.Context()); more; hint, more = d.Next(t.Context()) {
				if revealed = append(revealed, hint.Reveal); hint.Reveal == "" || len(revealed) > 20 {
					t.Fatalf("the reveals do not end: %q", revealed)
				}
				if out := mustJudge(t, d, hint.Reveal); out.Verdict != verdict.Correct {
					t.Fatalf("the last of %q is %s (%s)", revealed, out.Verdict, out.Code)
				}
			}
			if got := d.Earned(revealed); got.Working != 1 || !term.Near(got.Revealed, 1) || !got.Answered || !got.AnswerRevealed {
				t.Errorf("%q earn %+v", revealed, got)
			}
		})
	}
}

func TestEachPropertyIsReadBackInEachLanguage(t *testing.T) {
	for _, p := range task.Properties() {
		of := task.MustParse(exampleOf(p))
		for _, lang := range message.Languages() {
			text := of.Text().In(lang)
			if back, err := task.Parse(text); err != nil || back.Property != p || back.Text().In(lang) != text {
				t.Errorf("%s is read as %v: %v", text, back, err)
			}
		}
	}
}
