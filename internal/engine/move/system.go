package move

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func (s *search) unknownsIn(t *term.Term) []string {
	return slices.DeleteFunc(term.Letters(t), func(letter string) bool { return !slices.Contains(s.task.Unknowns, letter) })
}

// starts returns the lines on the page, and each relation of those that are systems.
func (s *search) starts() []state {
	var states []state
	for _, origin := range s.origins {
		states = append(states, start(origin))
	}
	for _, origin := range s.origins {
		if both := origin.Written; both.Op == term.And && !both.Has(term.Equal) && !s.solver.Finished(both) {
			for _, inequality := range both.Args {
				states = append(states, state{NewLine(inequality, origin.Lets), Path{From: origin}})
			}
		}
	}
	for _, equation := range s.equations() {
		if !slices.ContainsFunc(s.origins, func(origin Line) bool { return term.Same(origin.Meaning, equation.line.Meaning) }) {
			states = append(states, equation)
		}
	}
	return states
}

// equations returns the different equations on the page of a system, the latest first.
func (s *search) equations() []state {
	const most = 12
	if len(s.task.Unknowns) < 2 {
		return nil
	}
	var states []state
	for _, origin := range s.origins {
		for _, relation := range origin.Meaning.Relations() {
			known := func(st state) bool { return term.Same(st.line.Meaning, relation) }
			if relation.Op == term.Equal && !slices.ContainsFunc(states, known) {
				states = append(states, state{NewLine(relation, nil), Path{From: origin}})
			}
		}
	}
	if excess := len(states) - most; excess > 0 { // the task's own come last, and stay
		states = slices.Delete(states, most/2, most/2+excess)
	}
	return states
}

// joint returns the path of a move that takes several equations.
func joint(id string, equations ...state) Path {
	p := equations[0].path.then(taught(id))
	for _, e := range equations {
		p.From.Advanced = p.From.Advanced || e.path.From.Advanced
	}
	return p
}

// combination explains an equation as a sum of multiples of two or three on the page.
func (s *search) combination(relation *term.Term) (Path, bool) {
	equations := s.equations()
	if relation.Op != term.Equal {
		return Path{}, false
	}
	for i, a := range equations {
		for _, b := range equations[i+1:] {
			if p, ok := s.combine(relation, a, b); ok {
				return p, true
			}
		}
	}
	for i, a := range equations {
		for j, b := range equations[:i] {
			for _, c := range equations[:j] {
				if p, ok := s.combine(relation, c, b, a); ok {
					return p, true
				}
			}
		}
	}
	return Path{}, false
}

// combine reports whether a student would make a relation of the equations: so that an unknown goes, or with small multipliers.
func (s *search) combine(relation *term.Term, equations ...state) (Path, bool) {
	multipliers := s.multipliers(relation, equations)
	if multipliers == nil || !s.isGathered(relation) && !s.probe.page(meanings(equations)...).hasNumbersOf(relation) && !s.isSumOfSides(relation, equations, multipliers) {
		return Path{}, false
	}
	path := joint("eliminate", equations...)
	if slices.ContainsFunc(equations, func(e state) bool { return isolated(e.line.Meaning, s.task.Unknowns) >= 0 }) {
		path = joint("put-in", equations...)
	}
	small, whole, unit := true, true, false
	for _, m := range multipliers {
		above, below, ok := fraction(m)
		small, whole, unit = small && ok && above <= smallMultiplier && below <= 4, whole && below == 1, unit || above == 1 && below == 1
	}
	fewer := len(s.unknownsIn(relation)) < len(s.unknownsIn(term.All(meanings(equations)...)))
	eliminates := fewer && len(equations) == 2
	path.Taught = fewer || !s.isLinear(relation) // any two linear equations can be added, to no purpose
	if !whole && !unit || len(equations) > 2 {
		path = path.then(by("scale-both-sides", 1))
	}
	if root := s.Root(relation); root != nil {
		// A quotient that is not worked out shows the equation that the combination gave, as Cramer's rule does.
		shown := false
		if root.Op == term.Div && !s.solver.Finished(relation) && !root.Args[1].Is(1) {
			unknown := term.Letter(s.unknownsIn(relation)[0])
			_, shown = s.combine(term.New(term.Equal, term.Product(root.Args[1], unknown), root.Args[0]), equations...)
		}
		counted := path
		showsPuttingIn := root.Op == term.Add && hasBrackets(root)
		if !whole && unit && !path.From.Advanced && !showsPuttingIn { // to divide an equation first is a move too
			counted.Moves++
		}
		return path, shown || s.isAnswerIn(counted) && (eliminates || small)
	}
	return path, (small || eliminates) && (whole || unit || hasCoprimeCoefficients(relation))
}

func meanings(states []state) []*term.Term {
	terms := make([]*term.Term, len(states))
	for i, st := range states {
		terms[i] = st.line.Meaning
	}
	return terms
}

// isSumOfSides reports whether a relation's left side is that combination of the left sides.
func (s *search) isSumOfSides(relation *term.Term, equations []state, multipliers []float64) bool {
	var sum values
	for i, e := range equations {
		sum = sum.plus(s.probe.of(e.line.Meaning.Args[0]).scaled(multipliers[i]))
	}
	return sum.equals(s.probe.of(relation.Args[0]))
}

// hasCoprimeCoefficients reports whether an equation is as a student leaves it after dividing through.
func hasCoprimeCoefficients(relation *term.Term) bool {
	var common int64
	for _, t := range gathered(relation).Terms() {
		k := t.Factors().Coefficient
		if !k.IsInt() || !k.Num().IsInt64() {
			return false
		}
		for n := k.Num().Int64(); n != 0; {
			common, n = n, common%n
		}
	}
	return common == 1 || common == -1
}

// multipliers returns the numbers, none of them 0, by which some equations add up to a relation, or nil.
func (s *search) multipliers(relation *term.Term, equations []state) []float64 {
	want, n := s.probe.of(relation), len(equations)
	if !s.budget.Spend(50) {
		return nil
	}
	if want.isZero() && n == 2 { // two equations that say the same leave 0 = 0
		if k, ok := s.probe.of(equations[0].line.Meaning).over(s.probe.of(equations[1].line.Meaning)).constant(); ok {
			return []float64{1, -k}
		}
	}
	a := mat.NewDense(n, n, nil)
	for j, e := range equations {
		v := s.probe.of(e.line.Meaning)
		a.SetCol(j, v[:n])
	}
	var x mat.VecDense
	if err := x.SolveVec(a, mat.NewVecDense(n, want[:n])); err != nil {
		return nil
	}
	var sum values
	multipliers := x.RawVector().Data
	for j, e := range equations {
		if !(math.Abs(multipliers[j]) > 1e-9 && math.Abs(multipliers[j]) < 1e9) {
			return nil
		}
		sum = sum.plus(s.probe.of(e.line.Meaning).scaled(multipliers[j]))
	}
	if !sum.equals(want) {
		return nil
	}
	return multipliers
}

// isolated returns the side of an equation that is an unknown alone and not on the other side, or -1.
func isolated(equation *term.Term, unknowns []string) int {
	return slices.IndexFunc(equation.Args, func(side *term.Term) bool {
		return side.Op == term.Symbol && side.Mentions(unknowns...) && equation.Args[0].Mentions(side.Name) != equation.Args[1].Mentions(side.Name)
	})
}

// substitutions returns what comes of putting one equation of a system into another, of putting
// in all the values that are known, and of multiplying or dividing one equation by another.
func (s *search) substitutions() []state {
	equations := s.equations()
	var states []state
	add := func(equation *term.Term, id string, from ...state) {
		if !term.Same(equation, from[0].line.Meaning) {
			states = append(states, state{NewLine(equation, nil), joint(id, from...)})
		}
	}
	for i, target := range equations {
		all, used := target.line.Meaning, []state{target}
		for j, source := range equations {
			from, into := source.line.Meaning, target.line.Meaning
			if i == j {
				continue
			}
			for k, side := range from.Args {
				if side.Mentions(s.task.Unknowns...) && (side.Op == term.Symbol || from.Args[1-k].IsConstant()) {
					add(into.Replace(side, from.Args[1-k]), "put-in", target, source)
				}
			}
			for _, unknown := range s.unknownsIn(from) {
				if value := s.solvedFor(from, unknown); value != nil && !s.isLinear(into) {
					add(into.Substitute(unknown, value), "put-in", target, source)
				}
			}
			if root := s.Root(from); root != nil && len(s.unknownsIn(all)) > 1 {
				all, used = all.Substitute(s.unknownsIn(from)[0], root), append(used, source)
			}
			if from.Args[1].IsConstant() && into.Args[1].IsConstant() && from.Args[0].Op != term.Symbol && (from.Has(term.Pow) || from.Args[0].Op == term.Mul) {
				for _, op := range []term.Op{term.Div, term.Mul} {
					add(term.New(term.Equal, term.New(op, into.Args[0], from.Args[0]), term.New(op, into.Args[1], from.Args[1])), "eliminate", target, source)
				}
			}
		}
		if len(used) > 2 {
			add(all, "put-in", used...)
		}
	}
	return states
}

// isLinear reports whether an equation is, so that putting another into it is a mere sum of multiples.
func (s *search) isLinear(equation *term.Term) bool {
	p, ok := poly.NewRing(s.budget).Poly(equation.Gap())
	return ok && p.TotalDegree() <= 1 && len(p.Vars()) == len(s.unknownsIn(equation)) && !equation.Has(term.Call) && !equation.Has(term.Pow)
}

// solvedFor returns what an equation makes an unknown that it is linear in, or nil.
func (s *search) solvedFor(equation *term.Term, unknown string) *term.Term {
	ring := poly.NewRing(s.budget)
	p, _, ok := ring.Fraction(equation.Gap())
	v := ring.Var(term.Letter(unknown))
	if !ok || p.Degree(v) != 1 {
		return nil
	}
	k := p.Coefficients(v)
	value := term.Tidy(term.New(term.Div, ring.Term(k[0].Neg()), ring.Term(k[1])))
	if value.Mentions(unknown) {
		return nil
	}
	return value
}
