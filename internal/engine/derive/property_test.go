package derive

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/rule/ruletest"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// forRandomTasks runs a test on textbook tasks of every kind, each with the tutor's own solution.
func forRandomTasks(t *testing.T, seed uint64, test func(t *testing.T, exercise *task.Task, solution []Worked)) {
	t.Parallel()
	for _, drawn := range ruletest.Tasks(seed, 2*ruletest.Kinds()) {
		t.Run(drawn.Line, func(t *testing.T) {
			exercise := task.MustParse(drawn.Line)
			solution, ok := Solution(t.Context(), exercise)
			if !ok {
				t.Fatal("the tutor has no solution")
			}
			test(t, exercise, solution)
		})
	}
}

// work writes lines that must all be correct and finish the task.
func work(t *testing.T, exercise *task.Task, lines []Worked) {
	t.Helper()
	d := New(exercise)
	for i, line := range lines {
		before := d.Progress()
		if out, _ := d.Judge(t.Context(), line.Text); out.Verdict != verdict.Correct {
			t.Fatalf("line %d of %s is %s (%s)", i+1, texts(lines), out.Verdict, out.Code)
		}
		if d.Progress() < before {
			t.Fatalf("progress falls at line %d of %s", i+1, texts(lines))
		}
	}
	if got := d.Earned(nil); got != (Earned{Working: 1, Answered: true}) {
		t.Errorf("%s earns %+v", texts(lines), got)
	}
}

func texts(lines []Worked) string {
	var all []string
	for _, line := range lines {
		all = append(all, line.Text)
	}
	return fmt.Sprintf("%q", all)
}

func TestOwnSolutionEarnsAll(t *testing.T) { forRandomTasks(t, 1, work) }

func TestEverySecondLineMayBeLeftOut(t *testing.T) {
	slowtest.Skip(t)
	forRandomTasks(t, 2, func(t *testing.T, exercise *task.Task, solution []Worked) {
		var kept []Worked
		for i, line := range solution {
			// Without its definition a letter means nothing.
			defines := line.Rule.ID == "substitute" && line.Line.Op == term.Equal && line.Line.Args[0].Op == term.Symbol
			if i%2 == 0 || i == len(solution)-1 || defines {
				kept = append(kept, line)
			}
		}
		work(t, exercise, kept)
	})
}

func TestRevealsFinishTheTask(t *testing.T) {
	slowtest.Skip(t)
	forRandomTasks(t, 3, func(t *testing.T, exercise *task.Task, _ []Worked) {
		d := New(exercise)
		var revealed []string
		for hint, more := d.Next(t.Context()); more; hint, more = d.Next(t.Context()) {
			if slices.Contains(revealed, hint.Reveal) || len(revealed) > 40 {
				t.Fatalf("the reveals go round at %q: %q", hint.Reveal, revealed)
			}
			revealed = append(revealed, hint.Reveal)
			if out, _ := d.Judge(t.Context(), hint.Reveal); out.Verdict != verdict.Correct {
				t.Fatalf("the last of %q is %s (%s)", revealed, out.Verdict, out.Code)
			}
		}
		if got := d.Earned(revealed); got.Working != 1 || !term.Near(got.Revealed, 1) || !got.AnswerRevealed {
			t.Errorf("%q earn %+v", revealed, got)
		}
	})
}

// disguises dress an expression up, by two random numbers and a letter.
var disguises = []string{
	"A + M - M", "(M A + N)/M - N/M", "M A/M", "A (X + M)/(X + M)", "(A + N) - N", "(X^2 + M) A/(X^2 + M)", "M A - (M - 1) A",
}

// disguisedRelations dress up the two sides of a solved relation.
var disguisedRelations = [][2]string{
	{"A + M", "B + M"}, {"M A", "M B"}, {"M A + N", "M B + N"}, {"A^3 + M A", "B^3 + M B"}, {"M (A - B)", "0"}, {"(A - B)(A^2 + M)", "0"}, {"A", "B + M - M"},
}

func TestALineBuiltFromTheAnswerEarnsNothing(t *testing.T) {
	slowtest.Skip(t)
	random := rand.New(rand.NewPCG(4, 4))
	fill := func(pattern string, parts map[string]*term.Term) *term.Term {
		return term.MustParse(pattern).Rewrite(func(part *term.Term) *term.Term { return parts[part.Name] })
	}
	forRandomTasks(t, 4, func(t *testing.T, exercise *task.Task, solution []Worked) {
		main := New(exercise).sheet.main[0]
		if shortestWay(budget.New(t.Context(), Operations), main) <= 3 {
			return
		}
		answer := solution[len(solution)-1].Line
		for range 4 {
			parts := map[string]*term.Term{"M": term.Int([]int{37, 41, 53, 101, 700}[random.IntN(5)]), "N": term.Int(59 + random.IntN(900)), "A": answer, "X": term.Int(2)}
			if letters := term.Letters(answer); letters != nil {
				parts["X"] = term.Letter(letters[0])
			}
			line := fill(disguises[random.IntN(len(disguises))], parts)
			if answer.IsStatement() {
				sides, worked := disguisedRelations[random.IntN(len(disguisedRelations))], random.IntN(2) == 0
				line = answer.Rewrite(func(part *term.Term) *term.Term {
					if !part.IsRelation() {
						return nil
					}
					parts["A"], parts["B"] = part.Sides()
					if part = term.New(part.Op, fill(sides[0], parts), fill(sides[1], parts)); worked {
						return term.Tidy(part)
					}
					return part
				})
			}
			d := New(exercise)
			for _, typed := range []*term.Term{line, answer} {
				if _, err := d.Judge(t.Context(), typed.String()); err != nil {
					t.Fatal(err)
				}
			}
			if got := d.Earned(nil); got.Working > 0 || got.FollowThrough > 0 {
				t.Errorf("%s, and then %s, earn %+v", line, answer, got)
			}
		}
	})
}

// shortestWay returns the fewest moves to the answer, by any first move.
func shortestWay(b *budget.Budget, t track) int {
	plan, _ := t.solver.Plan(b, t.premise.Written, nil)
	least := rule.Cost(plan)
	for _, step := range t.solver.Moves(b, t.premise.Written, nil) {
		if rest, ok := t.solver.Plan(b, step.Line, step.Lets); ok {
			least = min(least, rule.Cost(append([]rule.Step{step}, rest...)))
		}
	}
	return least
}
