package derive

import (
	"fmt"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func TestForgettingChangesNoRuling(t *testing.T) {
	slowtest.Skip(t)
	forRandomTasks(t, 11, func(t *testing.T, exercise *task.Task, solution []Worked) {
		say := func(d *Derivation, text string) string {
			out, err := d.Judge(t.Context(), text)
			next, _ := d.Next(t.Context())
			return fmt.Sprint(out.Verdict, out.Code, out.Rules, out.Message.In(message.English), d.Earned(nil), next.Reveal, err)
		}
		forgets, remembers := New(exercise), New(exercise)
		remembers.sheet.remembers = true
		for i, line := range solution {
			for _, text := range []string{line.Text + " + 1", line.Text}[i%2:] {
				if got, want := say(forgets, text), say(remembers, text); got != want {
					t.Fatalf("%s in %s:\n%s\nWith nothing forgotten:\n%s", text, texts(solution), got, want)
				}
			}
		}
	})
}

func TestTheWorkOfADearLineIsRemembered(t *testing.T) {
	t.Parallel()
	for cost, want := range map[int]bool{dear: false, dear + 1: true} {
		j := New(task.MustParse("solve 2x + 1 = 7")).draft(t.Context())
		j.budget.Spend(cost)
		if j.unburden(); j.remembers != want {
			t.Errorf("after a line of %d operations, remembers is %v", cost, j.remembers)
		}
	}
}
