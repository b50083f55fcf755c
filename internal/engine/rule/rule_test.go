package rule

import (
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

func ample(t testing.TB) *budget.Budget { return budget.New(t.Context(), 2_000_000) }

func solverOf(of *task.Task) *Solver {
	return NewSolver(of, equiv.NewComparer(equiv.Assumptions{Where: of.Where, Unknowns: of.Unknowns, Complex: of.Complex}))
}

// firstLine returns the line at which a task's working starts.
func firstLine(of *task.Task) *term.Term {
	if of.Verb == task.Show {
		return of.Subject.Args[0]
	}
	return of.Subject
}

func TestExamples(t *testing.T) {
	for _, r := range All() {
		if Results()[r] != "" || r == BalanceElement || r == BalanceCharge || r == WholeCoefficients {
			continue // packages derive and balance try them
		}
		t.Run(r.ID, func(t *testing.T) {
			of := task.MustParse(r.task)
			s, from, gives := solverOf(of), firstLine(of), term.MustParse(r.gives)
			if of.Complex {
				gives = gives.Substitute("i", imaginary)
			}
			if r.from != "" {
				from = term.MustParse(r.from)
			}
			plan, _ := s.Plan(ample(t), from, nil)
			steps := slices.Concat(s.Moves(ample(t), from, nil), plan)
			i := slices.IndexFunc(steps, func(step Step) bool {
				return step.Rule == r && (term.Same(step.Line, gives) || step.Line.String() == gives.String())
			})
			switch {
			case i >= 0:
				for _, let := range steps[i].Lets {
					gives = gives.Substitute(let.Letter, let.Value)
				}
			case !r.unoffered:
				t.Errorf("from %s it does not give %s, among\n%s", from, gives, transcript(steps))
			}
			if of.Verb == task.Reduce {
				from, gives = term.True, term.New(term.RowEquivalent, from, gives)
			}
			if got := s.comparer.Compare(ample(t), from, gives).Relation; got != equiv.Same && (got != equiv.Gains || !r.Gains) {
				t.Errorf("from %s to %s: %v", from, gives, got)
			}
		})
	}
}

func TestRulesHaveWords(t *testing.T) {
	for _, r := range All() {
		for _, phrase := range []message.Phrase{r.Name(), r.Aim(), r.Hint()} {
			if text := phrase.In(message.English); strings.HasPrefix(text, "rule.") {
				t.Errorf("%s is not in the catalogue", text)
			}
		}
		if r.Undone != "" && ByID(r.Undone) == nil {
			t.Errorf("%s is undone by %s, which is no rule", r.ID, r.Undone)
		}
	}
}

// idsOf lists the rules of some steps, with the free ones in brackets.
func idsOf(steps []Step) string {
	var ids []string
	for _, step := range steps {
		if step.Free {
			ids = append(ids, "("+step.Rule.ID+")")
		} else {
			ids = append(ids, step.Rule.ID)
		}
	}
	return strings.Join(ids, " ")
}

func transcript(steps []Step) string {
	var b strings.Builder
	for i, step := range steps {
		b.WriteString("\t" + step.Line.String() + "\t" + idsOf(steps[i:i+1]) + "\n")
	}
	return b.String()
}
