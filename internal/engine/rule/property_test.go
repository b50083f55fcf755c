package rule

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// differAt looks for a point of the task's domain at which a line is defined, and the next has another value or none.
func differAt(of *task.Task, from, to *term.Term) (map[string]float64, bool) {
	random := rand.New(rand.NewPCG(1, 2))
	letters := term.Letters(of.Subject, from, to)
	for range 12 {
		values := map[string]float64{}
		for _, letter := range letters {
			values[letter] = 8*random.Float64() - 4
		}
		at := func(letter string) float64 { return values[letter] }
		// Floats say nothing near a pole, or of a root of what should have been 0.
		delicate := func(part *term.Term) bool {
			size := math.Abs(part.Float(at))
			return !part.IsStatement() && (!(size < 1e6) || size < 1e-6 && part.Op != term.Number)
		}
		if !of.Where.Holds(at) || of.Subject.Contains(delicate) || from.Contains(delicate) {
			continue
		}
		if x, y := from.Float(at), to.Float(at); !(math.Abs(x-y) <= 1e-5*(1+math.Abs(x))) {
			return values, true
		}
	}
	return nil, false
}

// A generator makes random expressions of the kinds that it is given.
type generator struct {
	*rand.Rand
	letters   []string
	fractions bool
	functions []func(g *generator, depth int) *term.Term
}

func (g *generator) number() *term.Term {
	switch g.IntN(10) {
	case 0:
		return term.Rat(big.NewRat(g.Int64N(7)+1, g.Int64N(5)+2))
	case 1:
		return term.Decimal(big.NewRat(g.Int64N(30)+1, 10), 1)
	}
	return term.Int([]int{1, 1, 2, 2, 3, 4, 5, 6, 8, 9, 12}[g.IntN(11)])
}

func (g *generator) atom() *term.Term {
	if len(g.letters) == 0 || g.IntN(3) == 0 {
		return g.number()
	}
	return term.Letter(g.letters[g.IntN(len(g.letters))])
}

func (g *generator) expression(depth int) *term.Term {
	if depth == 0 {
		return g.atom()
	}
	part := func() *term.Term { return g.expression(depth - 1 - g.IntN(depth)/2) }
	switch kind := g.IntN(10); {
	case kind < 2:
		return term.Sum(part(), part())
	case kind < 4:
		return term.Sum(part(), term.New(term.Neg, part()))
	case kind < 5:
		return term.Power(part(), term.Int(2+g.IntN(4)/3))
	case kind < 6 && g.fractions:
		return term.New(term.Div, part(), part())
	case kind > 6 && len(g.functions) > 0:
		return g.functions[g.IntN(len(g.functions))](g, depth-1)
	}
	return term.Product(part(), part())
}

var (
	randomPowers = []func(*generator, int) *term.Term{
		func(g *generator, depth int) *term.Term { return rootOf(g.expression(depth), 2+g.IntN(5)/2) },
		func(g *generator, depth int) *term.Term { return term.New(term.Abs, g.expression(depth)) },
		func(g *generator, depth int) *term.Term {
			return term.New(term.Pow, g.expression(depth), term.Rat(big.NewRat(g.Int64N(8)-3, g.Int64N(4)+1)))
		},
	}
	randomLogarithms = []func(*generator, int) *term.Term{
		func(g *generator, depth int) *term.Term {
			return logarithm(g.expression(depth), []*term.Term{euler, term.Int(2), term.Int(4), halfTerm}[g.IntN(4)])
		},
		func(g *generator, depth int) *term.Term {
			return term.New(term.Pow, g.number(), g.expression(min(depth, 1)))
		},
	}
	randomWaves = []func(*generator, int) *term.Term{
		func(g *generator, _ int) *term.Term {
			angle := scaled(term.Letter("x"), ratOf([]int{1, 1, 1, 2, 2, -1, 3}[g.IntN(7)]))
			switch turn := scaled(piSign, big.NewRat(g.Int64N(25)-12, []int64{2, 6, 12, 9}[g.IntN(4)])); g.IntN(6) {
			case 0:
				angle = turn
			case 1:
				angle = term.Sum(angle, turn)
			}
			return term.Power(term.Apply(notation.Sin+notation.Func(g.IntN(2)+g.IntN(8)/7*2*(1+g.IntN(2))), angle), term.Int(1+g.IntN(2)))
		},
	}
)

// randomTasks calls a check on up to so many tasks of each kind, leaving out those with no value.
func randomTasks(t *testing.T, n int, check func(*testing.T, *task.Task)) {
	for _, kind := range []struct {
		name string
		verb task.Verb
		generator
	}{
		{"numbers", task.Evaluate, generator{fractions: true}},
		{"surds", task.Simplify, generator{fractions: true, functions: randomPowers}},
		{"expand", task.Expand, generator{letters: []string{"x", "y"}}},
		{"factor", task.Factor, generator{letters: []string{"x", "x", "y"}}},
		{"fractions", task.Simplify, generator{letters: []string{"x", "x", "y"}, fractions: true}},
		{"powers", task.Simplify, generator{letters: []string{"x", "x", "y"}, fractions: true, functions: randomPowers}},
		{"logarithms", task.Simplify, generator{letters: []string{"x"}, fractions: true, functions: randomLogarithms}},
		{"trigonometry", task.Simplify, generator{fractions: true, functions: randomWaves}},
	} {
		t.Run(kind.name, func(t *testing.T) {
			kind.Rand = rand.New(rand.NewPCG(7, 8))
			for range n {
				subject := kind.expression(3)
				if size := math.Abs(subject.Float(func(letter string) float64 { return map[string]float64{"x": 1.37, "y": 2.19}[letter] })); size < 1e9 {
					check(t, &task.Task{Verb: kind.verb, Subject: subject, Where: term.True, Decimals: -1})
				}
			}
		})
	}
}

const tasksOfAKind = 120

func TestMovesKeepTheMeaning(t *testing.T) {
	randomTasks(t, tasksOfAKind, func(t *testing.T, of *task.Task) {
		s := solverOf(of)
		for _, line := range []*term.Term{of.Subject, s.collected(of.Subject)} {
			for _, step := range s.Moves(ample(t), line, nil) {
				if at, differ := differAt(of, line, step.Line); differ {
					t.Errorf("%s makes %s of %s, which differs at %v", step.Rule.ID, step.Line, line, at)
				}
			}
		}
	})
}

func TestRandomTasksGetFinished(t *testing.T) {
	randomTasks(t, tasksOfAKind, func(t *testing.T, of *task.Task) {
		s := solverOf(of)
		steps, ok := s.Plan(ample(t), of.Subject, nil)
		if !ok {
			t.Errorf("%s is stuck after\n%s", of.Subject, transcript(steps[max(0, len(steps)-3):]))
			return
		}
		checkPlan(t, of.Subject.String(), s, of.Subject, steps)
	})
}
