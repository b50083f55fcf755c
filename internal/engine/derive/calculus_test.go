package derive

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func TestRevealsFinishCalculusOrSayThatTheyCannot(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	data, err := os.ReadFile("testdata/calculus.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		line, hopeless := strings.CutPrefix(line, "? ")
		t.Run(line, func(t *testing.T) {
			d := New(task.MustParse(line))
			var revealed []string
			for hint, more := d.Next(t.Context()); more; hint, more = d.Next(t.Context()) {
				if hint.Reveal == "" && hopeless {
					return
				} else if hint.Reveal == "" || slices.Contains(revealed, hint.Reveal) || len(revealed) > 20 {
					t.Fatalf("the reveals stop at %q: %q", hint.Reveal, revealed)
				}
				revealed = append(revealed, hint.Reveal)
				if out, _ := d.Judge(t.Context(), hint.Reveal); out.Verdict != verdict.Correct {
					t.Fatalf("the last of %q is %s (%s)", revealed, out.Verdict, out.Code)
				}
			}
			if got := d.Earned(revealed); hopeless || got.Working != 1 || !term.Near(got.Revealed, 1) || !got.AnswerRevealed {
				t.Errorf("%q earn %+v", revealed, got)
			}
		})
	}
}

// randomFunction returns an expression in x that has values at least for small positive x.
func randomFunction(random *rand.Rand, depth int) *term.Term {
	number := term.Int(2 + random.IntN(6))
	if depth == 0 {
		x := term.Letter("x")
		return []*term.Term{x, x, term.Product(number, x), term.Sum(x, number), term.Power(x, number)}[random.IntN(5)]
	}
	part := func() *term.Term { return randomFunction(random, random.IntN(depth)) }
	positive := func() *term.Term { return term.Sum(term.Power(part(), term.Int(2)), number) }
	switch random.IntN(8) {
	case 0:
		return term.Sum(part(), term.Product(number, part()))
	case 1:
		return term.Product(part(), part())
	case 2:
		return term.New(term.Div, part(), positive())
	case 3:
		return term.Power(part(), number)
	case 4:
		return term.Apply([]notation.Func{notation.Ln, notation.Sqrt}[random.IntN(2)], positive())
	case 5:
		return term.Power(term.New(term.Euler), term.Apply(notation.Sin, part()))
	}
	return term.Apply([]notation.Func{notation.Sin, notation.Cos, notation.Tan, notation.Atan}[random.IntN(4)], part())
}

func TestRandomDerivativesAndAntiderivatives(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	random := rand.New(rand.NewPCG(13, 1))
	for range 40 {
		f := randomFunction(random, 3)
		slope := term.Tidy(calculus.Derivative(f, "x"))
		for exercise, answer := range map[string]*term.Term{"differentiate " + f.String(): slope, "integrate " + slope.String(): term.Tidy(f)} {
			d := New(task.MustParse(exercise))
			if out, _ := d.Judge(t.Context(), answer.String()); out.Verdict < verdict.Unsupported || !d.Solved() {
				t.Errorf("%s: %s is %s (%s)", exercise, answer, out.Verdict, out.Code)
			}
			spoilt := term.Sum(answer, term.MustParse("x/50"))
			if out, _ := d.Judge(t.Context(), spoilt.String()); out.Verdict != verdict.Incorrect {
				t.Errorf("%s: %s is %s (%s)", exercise, spoilt, out.Verdict, out.Code)
			}
		}
	}
}
