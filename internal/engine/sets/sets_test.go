package sets_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/sampling"
	"github.com/steptrace/steptrace/internal/engine/sets"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// shapes are the equations of school. Each # is a small number, each @ a small positive one, and ~ a relation.
var shapes = []string{
	"#x + # ~ #(x + #)", "#x^2 + #x + # ~ 0", "x^4 + #x^2 + # ~ 0", "(x + #)^3 ~ #", "x^3 + #x^2 + #x ~ #",
	"(x + #)/(x + #) ~ #", "#/(x + #) + #/(x + #) ~ #x", "(x^2 + #x + #)/(x^2 - @) ~ 1",
	"sqrt(#x + #) ~ x + #", "sqrt(x + #) + #sqrt(#x + @) ~ #", "(x + #) sqrt(x^2 + #) ~ 0", "root(x + #, 3) ~ #x", "x^(2/3) + #x^(1/3) ~ #",
	"|#x + #| ~ #x + #", "|x + #| + #|x + #| ~ #", "||x| + #| ~ |x + #|", "|x^2 + #x| ~ x + @", "max(x, #) ~ min(#x, #)",
	"4^x + #*2^(x + #) ~ #", "@^(x + #) ~ @^(#x)", "#*9^x + #*6^x ~ #*4^x", "e^x + #e^(-x) ~ #", "(1/@)^(x^2) ~ @^(x + #)", "x e^x ~ #x",
	"log(x + #, 2) + #log(x + #, 2) ~ #", "ln(x)^2 + #ln(x^2) ~ #", "lg(#x + #) ~ lg(x^2 + #)", "log(x + @, x) ~ 2", "log(x, 2) + log(x, 8) ~ #", "x^(log(x, 2)) ~ @x",
	"#sin(@x) ~ #", "#cos(x)^2 + #sin(x) ~ #", "#sin(x) + #cos(x) ~ #", "sin(2x) ~ #cos(x)", "cos(2x) + #cos(x) ~ #", "tan(x) + #cot(x) ~ #",
	"2cos(@x + pi/@) ~ sqrt(3) and 0 <= x < 2pi", "sin(x + pi/3) ~ #cos(x)", "sin(3x) ~ sin(x)", "sqrt(sin(x)) ~ cos(x)", "(x + #) cos(x) ~ 0 and |x| < 9", "asin(x/@) ~ #/4",
}

func draw(r *rand.Rand, shape string) *term.Term {
	var text strings.Builder
	for _, c := range shape {
		switch c {
		case '#':
			fmt.Fprintf(&text, "(%d)", r.IntN(11)-5)
		case '@':
			fmt.Fprint(&text, 1+r.IntN(6))
		case '~':
			text.WriteString([]string{"=", "=", "=", "<", ">=", "!="}[r.IntN(6)])
		default:
			text.WriteRune(c)
		}
	}
	return term.MustParse(text.String())
}

// The search shares no algebra with the solver, so it would find a boundary that the solver missed.
func TestSamplingAgreesWithTheSolver(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 4 * len(shapes) {
		statement := draw(r, shapes[i%len(shapes)])
		c := exact.New(budget.New(t.Context(), 20_000_000))
		s := sets.NewSolver(c)
		set := s.Solve(statement, "x", nil)
		if !set.Complete {
			t.Errorf("%v is not solved", statement)
		}
		explicit, closed := s.Explicit(set)
		if !closed {
			if explicit == nil || !explicit.Contains(exact.IsDefined) {
				t.Errorf("%v has no closed form", statement)
			}
			continue
		}
		if found := sampling.Solutions(c, statement, explicit); found.Lost != nil || found.Gained != nil {
			t.Errorf("%v is not %v at %v", statement, explicit, c.Float(append(found.Lost, found.Gained...).Of("x")))
		}
	}
}

// A system is built around a point, which must then be among its solutions.
func TestSystemsKeepAPlantedSolution(t *testing.T) {
	t.Parallel()
	sides := []string{"#x + #y", "x^2 + y^2", "x y", "x^2 + #y", "x^2 + #x y + #y^2", "x + #y + #x y"}
	r := rand.New(rand.NewPCG(5, 6))
	for range 150 {
		x, y := term.Int(r.IntN(9)-4), term.Int(r.IntN(9)-4)
		var equations []*term.Term
		for _, i := range r.Perm(len(sides))[:2] {
			side := draw(r, sides[i])
			equations = append(equations, term.New(term.Equal, side, term.Tidy(side.Substitute("x", x).Substitute("y", y))))
		}
		c := exact.New(budget.New(t.Context(), 1_000_000))
		statement, planted := term.All(equations...), term.All(term.New(term.Equal, term.Letter("x"), x), term.New(term.Equal, term.Letter("y"), y))
		system := sets.NewSolver(c).SolveSystem(statement, []string{"x", "y"}, nil)
		has := slices.ContainsFunc(system.Points, func(at exact.Point) bool { return c.Truth(planted, at) == exact.True })
		if !has && system.Coverage != sets.Sampled || system.Coverage == sets.Partly {
			t.Errorf("%v: coverage %d, and %v is there: %v", statement, system.Coverage, planted, has)
		}
	}
}
