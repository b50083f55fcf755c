package recipe

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A maker lays out one recipe. It keeps its first misfit and carries on, so a method need not look after each step.
type maker struct {
	*Recipe
	task              *task.Task
	formulas, numbers []*term.Term
	x                 *term.Term // the variable
	where             *term.Term // what holds in the stages that are added from now on
	budget            *budget.Budget
	misfit            string
}

func newMaker(t *task.Task) *maker {
	m := &maker{Recipe: new(Recipe), task: t, x: term.Letter(t.Variable), where: t.Where, budget: budget.New(context.Background(), operations)}
	m.names = names{variable: t.Variable, functions: map[string]function{}, letters: map[string]*term.Term{}}
	m.formulas, m.numbers = t.Operated()
	return m
}

// The reasons why a task cannot be set.
const (
	tooHard    = "recipe.too-hard"
	noneExists = "recipe.none"
	notOfKind  = "recipe.not-of-kind"
)

// need notes a misfit unless a condition holds, and returns that.
func (m *maker) need(holds bool, why string) bool {
	if !holds && m.misfit == "" {
		m.misfit = why
	}
	return holds
}

func (m *maker) why() string { return cmp.Or(m.misfit, tooHard) }

func (m *maker) asks(p task.Property) bool { return m.task.Property == p }

// add adds a stage, and names its rule.
func (m *maker) add(role Role, id string, s *Stage) *Stage {
	s.Role, s.Rule = role, rule.ByID(id)
	m.Stages = append(m.Stages, s)
	return s
}

// after makes the stage plain once any of some others is done. Those that are nil are left out.
func (s *Stage) after(others ...*Stage) *Stage {
	s.After = append(s.After, slices.DeleteFunc(others, func(other *Stage) bool { return other == nil })...)
	return s
}

func (s *Stage) given() *Stage {
	s.Given = true
	return s
}

// pose adds a stage with a task. Only a spare one may be beyond the tutor, and its value is then its subject.
func (m *maker) pose(role Role, id string, t *task.Task, heads ...*term.Term) *Stage {
	if t.Where, t.Decimals = cmp.Or(t.Where, m.where), -1; role == Answer {
		t.Digits, t.Decimals = m.task.Digits, m.task.Decimals
	}
	value, ok := m.endOf(t)
	m.need(ok || role == Spare || t.Subject.Op == term.Integral || t.Subject.Has(term.Integral) && (t.Digits > 0 || t.Decimals >= 0), tooHard)
	return m.add(role, id, &Stage{Task: t, Heads: heads, Value: value.At(notation.Span{}), Routine: rule.IsArithmetic(t.Subject) && !t.Subject.IsStatement()})
}

// endOf returns the line at which the plan of a task ends, or else its subject and false.
func (m *maker) endOf(t *task.Task) (*term.Term, bool) {
	steps, ok := rule.NewSolver(t, rule.ComparerOf(t)).Plan(m.budget, t.Subject, nil)
	if !ok || len(steps) == 0 {
		return t.Subject, ok
	}
	return steps[len(steps)-1].Line, true
}

func toWorkOut(t *term.Term) *task.Task {
	of := &task.Task{Verb: task.Simplify, Subject: t, Decimals: -1}
	if operator := t.First((*term.Term).IsOperator); operator != nil {
		of.Verb, of.Variable = task.Evaluate, operator.Variable()
	} else if t.IsConstant() {
		of.Verb = task.Evaluate
	}
	return of
}

// value adds a stage that works an expression out.
func (m *maker) value(role Role, id string, t *term.Term, heads ...*term.Term) *Stage {
	return m.pose(role, id, toWorkOut(t), heads...)
}

// instead adds another way to the value of a stage.
func (m *maker) instead(of *Stage, t *term.Term) {
	s := m.value(Spare, of.Rule.ID, t, of.Heads...)
	s.InPlaceOf, s.Task.Digits, s.Task.Decimals = of, of.Task.Digits, of.Task.Decimals
}

// solve adds a stage that solves a statement for a letter.
func (m *maker) solve(role Role, id string, statement, unknown *term.Term) *Stage {
	return m.pose(role, id, &task.Task{Verb: task.Solve, Subject: statement, Unknowns: []string{unknown.Name}})
}

// simplest returns an expression as simplifying leaves it, or as it is if that fails.
func (m *maker) simplest(t *term.Term) *term.Term {
	of := toWorkOut(t)
	of.Where = m.where
	simple, _ := m.endOf(of)
	return simple
}

// roots returns those that a stage has solved for, from the least. It needs them to be so many numbers.
func (m *maker) roots(s *Stage) (roots []*term.Term) {
	for _, one := range s.Value.Cases() {
		if m.need(one.Op == term.Equal && one.Args[0].Op == term.Symbol && one.Args[1].IsConstant(), tooHard) {
			roots = append(roots, one.Args[1])
		}
	}
	slices.SortFunc(roots, byValue)
	return roots
}

func byValue(a, b *term.Term) int { return cmp.Compare(a.Float(nil), b.Float(nil)) }

// inOrder lets a point or a list give the values of some stages.
func (m *maker) inOrder(stages ...*Stage) {
	m.Restate = func(t *term.Term) (lines []*term.Term) {
		if t.Op != term.Tuple || len(t.Args) != len(stages) {
			return nil
		}
		for i, s := range stages {
			lines = append(lines, equal(s.Heads[0], t.Args[i]))
		}
		return lines
	}
}

// A curve is an expression in the variable, with the name that it has.
type curve struct {
	name string
	body *term.Term
	x    *term.Term
}

// at returns the curve's expression with a value put in, and not worked out.
func (c curve) at(value *term.Term) *term.Term { return c.body.Substitute(c.x.Name, value) }

// valueAt returns the curve's value at a number, or NaN.
func (c curve) valueAt(x float64) float64 { return c.body.Float(pointWith(c.x.Name, x)) }

// called returns f(3), or with primes f'(3).
func (c curve) called(primes uint8, at *term.Term) *term.Term {
	return term.ValueOf(c.name, primes, at)
}

// function reads the task's one formula as a function, which the working may also call f or y.
func (m *maker) function() curve {
	c := m.curveOf(m.formulas[0], "f")
	for _, name := range []string{"f", "y"} {
		if !c.body.Mentions(name) && name != m.x.Name {
			m.functions[name] = m.functions[c.name]
		}
	}
	m.main = c.name
	return c
}

// curveOf reads a formula as a function, and gives it a name if it has none. An equation is solved for y.
func (m *maker) curveOf(formula *term.Term, name string) curve {
	c := curve{name, formula, m.x}
	switch {
	case formula.Op != term.Equal:
		m.need(!formula.IsStatement(), notOfKind)
	case formula.Args[0].Op == term.Applied:
		c.name, c.body = formula.Args[0].Name, formula.Args[1]
	case formula.Args[0].Op == term.Symbol && formula.Args[0].Name != m.x.Name && !formula.Args[1].Mentions(formula.Args[0].Name):
		c.body = formula.Args[1]
	default:
		solved, _ := m.endOf(&task.Task{Verb: task.Solve, Subject: formula, Unknowns: []string{"y"}, Where: m.where, Decimals: -1})
		if c.body = one; m.need(solved.Op == term.Equal && term.Same(solved.Args[0], y) && !solved.Args[1].Mentions("y"), notOfKind) {
			c.body = solved.Args[1]
		}
	}
	m.functions[c.name] = function{m.x.Name, c.body}
	return c
}

// derivative adds the stage that differentiates a curve, for the time that the primes count, and returns the result as a curve.
func (m *maker) derivative(role Role, c curve, primes uint8) (*Stage, curve) {
	t := &task.Task{Verb: task.Differentiate, Subject: term.DerivativeOf(c.body, m.x.Name), Variable: m.x.Name, Where: term.True}
	s := m.pose(role, "find-derivative", t, c.called(primes, m.x)).given()
	s.Value = m.simplest(s.Value).At(notation.Span{})
	return s, curve{c.name, s.Value, m.x}
}

var (
	zero, one, two = term.Int(0), term.Int(1), term.Int(2)
	x, y           = term.Letter("x"), term.Letter("y")
	pi, infinity   = term.New(term.Pi), term.New(term.Infinity)
)

func equal(a, b *term.Term) *term.Term  { return term.New(term.Equal, a, b) }
func over(a, b *term.Term) *term.Term   { return term.New(term.Div, a, b) }
func squared(t *term.Term) *term.Term   { return term.Power(t, two) }
func rootOf(t *term.Term) *term.Term    { return term.Apply(notation.Sqrt, t) }
func absolute(t *term.Term) *term.Term  { return term.New(term.Abs, t) }
func logarithm(t *term.Term) *term.Term { return term.Apply(notation.Ln, t) }

// minus returns a - b as a formula is filled in, with a negative b in brackets.
func minus(a, b *term.Term) *term.Term { return term.Sum(a, term.New(term.Neg, b)) }

// times multiplies, and leaves out a factor 1.
func times(factors ...*term.Term) *term.Term {
	return term.Product(slices.DeleteFunc(factors, func(t *term.Term) bool { return t.Is(1) })...)
}

// letters returns those of a list with spaces.
func letters(list string) (all []*term.Term) {
	for name := range strings.FieldsSeq(list) {
		all = append(all, term.Letter(name))
	}
	return all
}

// pointWith gives one letter a value, and the others values of no special kind.
func pointWith(letter string, value float64) term.Point { return with(anywhere, letter, value) }

func anywhere(letter string) float64 {
	_, fraction := math.Modf(float64(int(letter[0])+3*int(letter[len(letter)-1])) * math.Phi)
	return 1.1 + fraction
}

func with(at term.Point, letter string, value float64) term.Point {
	return func(other string) float64 {
		if other == letter {
			return value
		}
		return at(other)
	}
}

// agree reports whether two values are equal, but for the error of floats.
func agree(a, b float64) bool {
	return a == b || expr.Finite(a-b) && math.Abs(a-b) <= 1e-7*max(min(math.Abs(a), math.Abs(b)), 1e-3)
}

// alike reports whether two expressions seem equal.
func alike(a, b *term.Term) bool {
	return term.Same(a, b) || agree(a.Float(anywhere), b.Float(anywhere))
}

// areProportional reports whether one function of x seems to be a multiple of another, by a factor that may have other letters.
func areProportional(f, g *term.Term, x string) bool {
	var ratios []float64
	for _, v := range []float64{0.37, 0.83, 1.29, 2.71, 7.7} {
		if r := over(f, g).Float(pointWith(x, v)); expr.Finite(r) && r != 0 {
			ratios = append(ratios, r)
		}
	}
	return len(ratios) > 1 && agree(slices.Min(ratios)/ratios[0], slices.Max(ratios)/ratios[0])
}

func (m *maker) worker() calculus.Worker { return calculus.Worker{Budget: m.budget, Where: m.where} }
