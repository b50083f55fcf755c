package rule

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/rule/ruletest"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// stateOf reads "TASK; from LINE; let t = VALUE", where the last two may be left out.
func stateOf(text string) (s *Solver, line *term.Term, lets []Let) {
	parts := strings.Split(text, "; let ")
	for _, definition := range parts[1:] {
		letter, value := term.MustParse(definition).Sides()
		lets = append(lets, Let{letter.Name, value})
	}
	subject, from, given := strings.Cut(parts[0], "; from ")
	if s = solverOf(task.MustParse(subject)); given {
		return s, term.MustParse(from), lets
	}
	return s, s.task.Subject, lets
}

func TestStatementPlans(t *testing.T) {
	for place, row := range rowsOf(t, "statements.txt") {
		s, line, lets := stateOf(row[0])
		steps, ok := s.Plan(ample(t), line, lets)
		moves := strconv.Itoa(Cost(steps))
		if !ok {
			moves = "stuck"
		}
		if moves != row[1] || endOf(line, steps).String() != row[2] {
			t.Errorf("%s: %s: %s, by\n%s", place, row[0], moves, transcript(steps))
		}
	}
}

func TestRoutesThatAreOffered(t *testing.T) {
	for place, row := range rowsOf(t, "routes.txt") {
		s, line, lets := stateOf(row[0])
		moves := s.Moves(ample(t), line, lets)
		if !slices.ContainsFunc(moves, func(step Step) bool { return step.Rule.ID == row[1] && step.Line.String() == row[2] }) {
			t.Errorf("%s: %s offers only\n%s", place, row[0], transcript(moves))
		}
	}
}

func TestFinishedStatements(t *testing.T) {
	for place, row := range rowsOf(t, "answers.txt") {
		if s, line, _ := stateOf(row[0]); s.Finished(line) != (row[1] == "finished") {
			t.Errorf("%s: %s should be %s", place, line, row[1])
		}
	}
}

func randomSolvingTasks(seed uint64, rounds int) (lines []string) {
	for _, drawn := range ruletest.Tasks(seed, rounds*ruletest.Kinds()) {
		if strings.HasPrefix(drawn.Line, "solve") {
			lines = append(lines, drawn.Line)
		}
	}
	return lines
}

// faultOfStep says how a step changes the solutions in a way that its rule does not allow.
func faultOfStep(t *testing.T, s *Solver, from, step Step) string {
	before, after := putBack(from.Line, from.Lets), putBack(step.Line, step.Lets)
	// A step may open a root that an earlier one has squared, and so leave its domain.
	gains := step.Rule.Gains || !term.Same(equiv.Domain(before), equiv.Domain(after))
	if step.Rule == checkRootsRule {
		before, gains = term.All(before, s.task.Subject), true
	}
	switch s.comparer.Compare(ample(t), before, after).Relation {
	case equiv.Loses, equiv.Differs:
		return fmt.Sprintf("%s loses solutions from %v to %v", step.Rule.ID, from.Line, step.Line)
	case equiv.Gains:
		if !gains {
			return fmt.Sprintf("%s gains solutions from %v to %v", step.Rule.ID, from.Line, step.Line)
		}
	}
	return ""
}

func TestPlansEndAtTheSolutions(t *testing.T) {
	t.Parallel()
	for _, line := range randomSolvingTasks(1, 3) {
		s := solverOf(task.MustParse(line))
		steps, ok := s.Plan(ample(t), s.task.Subject, nil)
		if !ok {
			t.Errorf("%s: stuck at %v", line, endOf(s.task.Subject, steps))
			continue
		}
		answer := endOf(s.task.Subject, steps)
		if r := s.comparer.Compare(ample(t), s.task.Subject, answer).Relation; r != equiv.Same && (r != equiv.Unknown || len(term.Letters(s.task.Subject)) == 1) {
			t.Errorf("%s: %v is %v", line, answer, r)
		}
		// A plan from a later line is no longer than the rest of this one, so hints always get nearer.
		for i, step := range steps {
			if rest, ok := s.Plan(ample(t), step.Line, step.Lets); !ok || Cost(rest) > Cost(steps[i+1:])+1 || Cost(rest) >= Cost(steps) && !steps[0].Free {
				t.Errorf("%s: from %v there are %d moves, not %d (finished: %t)", line, step.Line, Cost(rest), Cost(steps[i+1:]), ok)
			}
		}
	}
}

func TestMovesKeepTheSolutions(t *testing.T) {
	t.Parallel()
	for _, line := range randomSolvingTasks(2, 1) {
		s := solverOf(task.MustParse(line))
		plan, _ := s.Plan(ample(t), s.task.Subject, nil)
		for _, from := range append(plan, Step{Line: s.task.Subject}) {
			for _, step := range s.Moves(ample(t), from.Line, from.Lets) {
				if fault := faultOfStep(t, s, from, step); fault != "" {
					t.Errorf("%s: %s", line, fault)
				}
			}
		}
	}
}

func TestPlansStopWithTheBudget(t *testing.T) {
	t.Parallel()
	for _, line := range randomSolvingTasks(3, 1) {
		for operations := 2; operations < 5000; operations *= 3 {
			s, b := solverOf(task.MustParse(line)), budget.New(t.Context(), operations)
			if _, ok := s.Plan(b, s.task.Subject, nil); ok && b.Spent() {
				t.Errorf("%s: a plan that was cut short is given as whole", line)
			}
			s.Moves(budget.New(t.Context(), operations), s.task.Subject, nil)
		}
	}
}

func BenchmarkSolving(b *testing.B) {
	var tasks []*task.Task
	for _, line := range randomSolvingTasks(1, 1) {
		tasks = append(tasks, task.MustParse(line))
	}
	for name, run := range map[string]func(*Solver){
		"plan":  func(s *Solver) { s.Plan(ample(b), s.task.Subject, nil) },
		"moves": func(s *Solver) { s.Moves(ample(b), s.task.Subject, nil) },
	} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				run(solverOf(tasks[i%len(tasks)]))
			}
		})
	}
}

// randomExpression draws a tree that no textbook would print.
func randomExpression(random *rand.Rand, letters []string, depth int) string {
	leaves := append([]string{"0", "1", "2", "3", "4", "(1/2)", "(-1)", "0.5", "pi"}, slices.Repeat(letters, 4)...)
	if depth == 0 || random.IntN(5) == 0 {
		return leaves[random.IntN(len(leaves))]
	}
	shapes := []string{
		"(# + #)", "(# + #)", "(# - #)", "(# - #)", "(# * #)", "(# * #)", "(#/#)", "(#^2)", "(#^3)", "(#^(-1))", "(#^(2/3))", "(#^#)", "(2^#)", "(4^#)", "(3^#)",
		"sqrt(#)", "root(#, 3)", "abs(#)", "ln(#)", "log(#, 2)", "log(#, #)", "exp(#)", "sin(#)", "cos(#)", "tan(#)", "acos(#)",
	}
	parts := strings.Split(shapes[random.IntN(len(shapes))], "#")
	for i := range parts[1:] {
		parts[i] += randomExpression(random, letters, depth-1)
	}
	return strings.Join(parts, "")
}

// FuzzSolving checks on odd statements that a plan which ends has the task's solutions.
func FuzzSolving(f *testing.F) {
	for seed := range uint64(200) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		letters := [][]string{{"x"}, {"x"}, {"x"}, {"x", "a"}, {"x", "y"}}[random.IntN(5)]
		relation := func() string {
			op := []string{"=", "=", "=", "=", "<", ">=", "!="}[random.IntN(7)]
			return randomExpression(random, letters, 3) + " " + op + " " + randomExpression(random, letters, 2)
		}
		line := "solve " + relation()
		if slices.Contains(letters, "y") || random.IntN(8) == 0 {
			line += []string{" and ", " and ", " or "}[random.IntN(3)] + relation()
		}
		if _, err := task.Parse(line); err != nil {
			return
		}
		s := solverOf(task.MustParse(line))
		s.Moves(budget.New(t.Context(), 100_000), s.task.Subject, nil)
		steps, ok := s.Plan(budget.New(t.Context(), 100_000), s.task.Subject, nil)
		answer := endOf(s.task.Subject, steps)
		if !ok || len(term.Letters(s.task.Subject)) > 1 {
			return
		}
		if c := s.comparer.Compare(budget.New(t.Context(), 100_000), s.task.Subject, answer); c.Relation != equiv.Same && c.Relation != equiv.Unknown {
			t.Errorf("%s: %v is wrong at %v", line, answer, c.Witness)
		}
	})
}
