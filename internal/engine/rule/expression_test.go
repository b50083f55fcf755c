package rule

import (
	"fmt"
	"iter"
	"os"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// rowsOf yields the place and the fields of each row of a data file. Fields are parted by " :: ".
func rowsOf(t testing.TB, file string) iter.Seq2[string, []string] {
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	return func(yield func(string, []string) bool) {
		for i, line := range strings.Split(string(data), "\n") {
			if line != "" && line[0] != '#' && !yield(fmt.Sprintf("%s:%d", file, i+1), strings.Split(line, " :: ")) {
				return
			}
		}
	}
}

func TestExpressionPlans(t *testing.T) {
	for place, row := range rowsOf(t, "expressions.txt") {
		of := task.MustParse(row[0])
		s, line := solverOf(of), firstLine(of)
		steps, ok := s.Plan(ample(t), line, nil)
		if !ok || idsOf(steps) != row[1] || endOf(line, steps).String() != row[2] {
			t.Errorf("%s: %s: ok is %v after\n%s", place, row[0], ok, transcript(steps))
		}
		checkPlan(t, place, s, line, steps)
	}
}

// checkPlan makes sure that a plan keeps the meaning, and is finished at its end and at no line from which a move is left.
func checkPlan(t *testing.T, place string, s *Solver, line *term.Term, steps []Step) {
	t.Helper()
	for i, step := range steps {
		if s.Finished(line) && Cost(steps[i:]) > 0 {
			t.Errorf("%s: %s is finished, but the plan goes on", place, line)
		}
		if at, differ := differAt(s.task, line, step.Line); differ {
			t.Errorf("%s: %s makes %s of %s, which differs at %v", place, step.Rule.ID, step.Line, line, at)
		}
		line = step.Line
	}
	if !s.Finished(line) {
		t.Errorf("%s: the plan ends at %s, which is not finished", place, line)
	}
}

func TestFinishedExpressions(t *testing.T) {
	for place, row := range rowsOf(t, "finished.txt") {
		s := solverOf(task.MustParse(row[0]))
		for _, field := range row[1:] {
			text, unfinished := strings.CutPrefix(field, "not ")
			line := term.MustParse(text)
			if s.Finished(line) == unfinished {
				t.Errorf("%s: Finished(%s) is %v", place, text, unfinished)
			}
			if steps, ok := s.Plan(ample(t), line, nil); !ok || len(steps) > 0 != unfinished {
				t.Errorf("%s: from %s, ok is %v after\n%s", place, text, ok, transcript(steps))
			}
		}
	}
}

func TestBetween(t *testing.T) {
	for place, row := range rowsOf(t, "between.txt") {
		of := task.MustParse(row[0])
		to := term.MustParse(row[1])
		steps, ok := (&search{solverOf(of).Simplifier(), ample(t)}).between(of.Subject, to)
		got := "no way"
		if ok {
			got = idsOf(steps)
		}
		if got != row[2] || ok && !term.Same(endOf(of.Subject, steps), to) {
			t.Errorf("%s: got %s\n%s", place, got, transcript(steps))
		}
	}
}

// A move that only hid what is left to do would let a bare answer pass for worked.
func TestNoMoveFinishesInDisguise(t *testing.T) {
	for place, row := range rowsOf(t, "expressions.txt") {
		of := task.MustParse(row[0])
		s, line := solverOf(of), firstLine(of)
		plan, _ := s.Plan(ample(t), line, nil)
		for _, step := range s.Moves(ample(t), line, nil) {
			if answer := endOf(line, plan); Cost(plan) > 1 && s.Finished(step.Line) && step.Line.Size() > 2*answer.Size() {
				t.Errorf("%s: %s gives %s, which passes for %s", place, step.Rule.ID, step.Line, answer)
			}
		}
	}
}

func TestArithmeticGoesByLevels(t *testing.T) {
	for _, line := range []string{"evaluate 18 - 3(2 - 7)^2/5", "evaluate (3.6 - 1.35)/0.9", "evaluate (1 - 1/4)/(1/2 + 5/8)"} {
		of := task.MustParse(line)
		for _, step := range solverOf(of).Moves(ample(t), of.Subject, nil) {
			if isPlain(step.Line) {
				t.Errorf("%s: %s gives %s in one move", line, step.Rule.ID, step.Line)
			}
		}
	}
}

func TestPlanRestoresLetters(t *testing.T) {
	s := solverOf(task.MustParse("simplify (x - 9)/(sqrt(x) + 3)"))
	line := term.MustParse("(t^2 - 9)/(t + 3)")
	steps, ok := s.Plan(ample(t), line, []Let{{"t", term.MustParse("sqrt(x)")}})
	if !ok || idsOf(steps) != "difference-of-squares cancel restore-letter" || !s.Finished(endOf(line, steps)) || s.Finished(steps[1].Line) {
		t.Errorf("ok is %v after\n%s", ok, transcript(steps))
	}
}

func TestPlanWithinBudget(t *testing.T) {
	of := task.MustParse("expand (x + 1)(x + 2)(x + 3)")
	s := solverOf(of)
	if _, ok := s.Plan(budget.New(t.Context(), 10), of.Subject, nil); ok {
		t.Error("a plan was made with no budget")
	}
	if _, ok := s.Plan(ample(t), of.Subject, nil); !ok {
		t.Error("a plan that ran out of budget was remembered")
	}
	huge := term.MustParse("(x + 1)^1000")
	if _, ok := s.Plan(ample(t), huge, nil); ok || s.Finished(huge) {
		t.Error("a power that is too large to multiply out passed for expanded")
	}
}

// Lines with no value, or past the limits, may leave a plan stuck, but it must end and keep their meaning.
func TestOddExpressions(t *testing.T) {
	slowtest.Skip(t)
	for place, row := range rowsOf(t, "odd.txt") {
		for _, verb := range []string{"simplify ", "expand ", "factor "} {
			of := task.MustParse(verb + row[0])
			s := solverOf(of)
			s.Finished(of.Subject)
			for _, step := range s.Moves(formBudget(), of.Subject, nil) {
				if at, differ := differAt(of, of.Subject, step.Line); differ {
					t.Errorf("%s: %s gives %s, which differs at %v", place, step.Rule.ID, step.Line, at)
				}
			}
			(&search{s.Simplifier(), formBudget()}).between(of.Subject, term.Letter("x"))
		}
	}
}

// BenchmarkPlan plans every task of expressions.txt, each with a new solver.
func BenchmarkPlan(b *testing.B) {
	var tasks []*task.Task
	for _, row := range rowsOf(b, "expressions.txt") {
		tasks = append(tasks, task.MustParse(row[0]))
	}
	for b.Loop() {
		for _, of := range tasks {
			solverOf(of).Plan(ample(b), firstLine(of), nil)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(tasks)), "µs/plan")
}
