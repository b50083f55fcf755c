package derive

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// textbookLimits returns tasks on limits, sums and Taylor polynomials, with numbers that a seed draws.
func textbookLimits(t *testing.T, seed uint64) (tasks []*task.Task) {
	data, err := os.ReadFile("testdata/limits.txt")
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(seed, seed))
	for line := range strings.Lines(string(data)) {
		if line[0] == '#' {
			continue
		}
		subject, numbers := task.MustParse("evaluate "+line).Subject, random.Perm(8)
		for i, letter := range []string{"A", "B", "C"} {
			subject = subject.Substitute(letter, term.Int(2+numbers[i]))
		}
		tasks = append(tasks, task.MustParse("evaluate "+term.Tidy(subject).String()))
	}
	return tasks
}

func TestRevealsFinishLimitsOrSayThatTheyCannot(t *testing.T) {
	t.Parallel()
	tasks, finished := textbookLimits(t, 1), 0
	for _, exercise := range tasks {
		d := New(exercise)
		var revealed []string
		hint, more := d.Next(t.Context())
		for ; more && hint.Reveal != ""; hint, more = d.Next(t.Context()) {
			repeated := slices.Contains(revealed, hint.Reveal)
			revealed = append(revealed, hint.Reveal)
			if out, _ := d.Judge(t.Context(), hint.Reveal); out.Verdict != verdict.Correct || repeated {
				t.Errorf("%s: the last of %q is %s (%s)", exercise.Subject, revealed, out.Verdict, out.Code)
				break
			}
		}
		t.Logf("%s: %q", exercise.Subject, revealed)
		switch {
		case d.Progress() == 1:
			finished++
		case !more:
			t.Errorf("%s: the hints end at %q", exercise.Subject, revealed)
		}
	}
	if t.Logf("the reveals finish %d of %d", finished, len(tasks)); 10*finished < 9*len(tasks) {
		t.Fail()
	}
}

func TestEveryMoveKeepsALimit(t *testing.T) {
	t.Parallel()
	for _, exercise := range textbookLimits(t, 2) {
		main, b := New(exercise).sheet.main[0], budget.New(t.Context(), 10*Operations)
		plan, _ := main.solver.Plan(b, exercise.Subject, nil)
		for _, step := range slices.Concat(plan, main.solver.Moves(b, exercise.Subject, nil)) {
			if got := main.compare(b, exercise.Subject, step.Line); got != equiv.Same {
				t.Errorf("%s: %s gives %s, which is %v", exercise.Subject, step.Rule.ID, step.Line, got)
			}
		}
	}
}

func TestALimitBuiltFromTheAnswerEarnsNothing(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 3))
	for _, exercise := range textbookLimits(t, 3) {
		b, of := budget.New(t.Context(), Operations), exercise.Subject
		solution, ok := Solution(t.Context(), exercise)
		if !ok || shortestWay(b, New(exercise).sheet.main[0]) < 2 || !limit.IsFinite(solution[len(solution)-1].Line) {
			continue
		}
		answer, m := solution[len(solution)-1].Line, term.Int(37+random.IntN(60))
		lines := []*term.Term{term.Sum(answer, m, term.Negated(m)), term.New(term.Div, term.Product(m, answer), m)}
		if x := of.Args[1]; of.Op == term.Limit {
			small := term.New(term.Div, m, x)
			if limit.IsFinite(of.Args[2]) {
				small = term.Product(m, term.Difference(x, of.Args[2]))
			}
			lines = append(lines, of.WithBody(answer), of.WithBody(term.Sum(answer, small)), of.WithBody(term.New(term.Div, term.Product(answer, small), small)))
		}
		d, line := New(exercise), lines[random.IntN(len(lines))]
		for _, written := range []*term.Term{line, answer} {
			if _, err := d.Judge(t.Context(), written.String()); err != nil {
				t.Fatal(err)
			}
		}
		if got := d.Earned(nil); got.Working > 0 || got.FollowThrough > 0 {
			t.Errorf("%s: %s, and then %s, earn %+v", of, line, answer, got)
		}
	}
}
