package recipe

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the stages of a differential equation, and the tutor's own way through them.

var constant = term.Letter("C")

// A way is how the tutor integrates an equation. It comes to left = right + C.
type way struct {
	rule        string
	opening     []*term.Term // its lines before that
	left, right *term.Term
}

func differentialEquation(m *maker) {
	e, others := m.differentialIn()
	if e == nil {
		return
	}
	gap := e.plain(e.whole.Gap())
	factor := term.Tidy(calculus.Derivative(gap, prime.Name))
	if !m.need(!gap.Has(term.Applied) && !calculus.HasOperator(gap) && !factor.Is(0) && !factor.Mentions(prime.Name), "recipe.first-order") {
		return
	}
	e.slope = m.simplest(term.Tidy(over(calculus.Scaled(term.Tidy(gap.Substitute(prime.Name, zero)), term.Int(-1)), factor)))
	own := term.Letter(e.y)
	for _, initial := range others {
		if !m.need(initial.Op == term.Equal && initial.Args[0].Op == term.Applied && len(initial.Args[0].Args) == 1 && initial.Args[0].Primes == 0, notOfKind) {
			return
		}
		e.x0, e.y0 = initial.Args[0].Args[0], initial.Args[1]
		m.Notes = []*term.Term{equal(m.x, e.x0), equal(own, e.y0)}
	}
	if !e.whole.Mentions(e.x) { // the variable may then have either name
		m.let(map[bool]string{true: "t", false: "x"}[e.x == "x"], m.x)
	}
	m.Holds, m.sought = e.holds, e.y
	w := m.separated(e)
	if linear := m.linear(e); w.left == nil {
		w = linear
	}
	general, value, answer := m.solutionOf(e, w)
	isWorked := func(line *term.Term) bool {
		line = e.plain(line)
		return line.Mentions(e.y) && line.Mentions(e.x) && !line.Mentions(prime.Name) && !calculus.HasOperator(line)
	}
	isGeneral := func(line *term.Term) bool { return isWorked(line) && len(e.constantsIn(line)) > 0 }
	isExplicit := func(line *term.Term) bool {
		return !slices.ContainsFunc(e.plain(line).Cases(), func(one *term.Term) bool { return !term.Same(one.Args[0], own) || one.Args[1].Mentions(e.y) })
	}
	// Where the tutor cannot solve for y, or only with a sign to choose, neither need the student.
	mayBeImplicit := answer == nil || !isExplicit(answer[0]) || e.x0 == nil && w.left.Contains(func(t *term.Term) bool {
		return t.Op == term.Pow && t.Args[0].Mentions(e.y) && t.Args[1].Float(nil) > 1
	})
	var before *Stage
	if e.slope.Mentions(e.y) || slices.ContainsFunc(e.slope.Terms(), func(t *term.Term) bool { return calculus.FromTable(t, e.x) == nil }) {
		before = m.test(Working, w.rule, e.isPrepared, w.opening...)
		if last := m.Stages[max(len(m.Stages)-2, 0)]; !e.slope.Mentions(e.y) && last.Task != nil { // any work on the integral will do
			last.InPlaceOf, before.Brief = before, true
		}
	}
	if e.x0 != nil {
		before = m.test(Working, "integrate-both-sides", isGeneral, general...).after(before)
		m.test(Working, "initial-value", func(line *term.Term) bool { return !e.plain(line).Mentions(e.x, e.y) && len(e.constantsIn(line)) > 0 }, value...).after(before)
		bounded := m.test(Spare, "integrate-both-sides", func(line *term.Term) bool { return line.Contains((*term.Term).Binds) })
		m.test(Answer, "solve-for-function", func(line *term.Term) bool {
			return line.Op == term.Equal && isWorked(line) && !isGeneral(line) && (isExplicit(line) || mayBeImplicit)
		}, answer...).after(before, bounded)
		return
	}
	if answer != nil && !term.Same(answer[0], general[0]) {
		m.test(Working, "integrate-both-sides", isGeneral, general...).after(before)
	}
	m.test(Answer, "solve-for-function", func(line *term.Term) bool { return isGeneral(line) && (isExplicit(line) || mayBeImplicit) }, answer...).after(before)
}

// isPrepared reports whether a true line has the variables apart, or has the integrating factor.
func (e *equation) isPrepared(line *term.Term) bool {
	if line.Op != term.Equal || term.Same(line, e.whole) {
		return false
	}
	if line.Has(term.Integral) {
		return line.Contains(func(t *term.Term) bool { return t.Op == term.Integral && !t.Body().Is(0) })
	}
	left, right := e.plain(line).Sides()
	if left.Mentions(e.x) {
		left, right = right, left
	}
	if !left.Mentions(e.x) && !right.Mentions(e.y, prime.Name) && left.Mentions(prime.Name) {
		return true
	}
	gap := e.plain(line.Gap())
	return e.factor != nil && (!gap.Mentions(e.y, prime.Name) && len(e.constantsIn(gap)) == 0 || areProportional(calculus.Derivative(gap, prime.Name), e.factor, e.x))
}

// antiderivative adds a spare stage for an integral, in which a substitution or parts may be worked. It returns the value, or nil.
func (m *maker) antiderivative(f *term.Term, letter string) *term.Term {
	if alike(f, zero) { // there is nothing to earn
		return zero
	}
	s := m.pose(Spare, "integrate-both-sides", &task.Task{Verb: task.Integrate, Subject: term.IntegralOf(f, letter), Variable: letter}).given()
	if calculus.HasOperator(s.Value) {
		return nil
	}
	return s.Value
}

// separated returns the way for y' = g(x)h(y).
func (m *maker) separated(e *equation) way {
	w := way{rule: "separate-variables"}
	factored, _ := m.endOf(&task.Task{Verb: task.Factor, Subject: e.slope, Where: term.True, Decimals: -1})
	for _, slope := range []*term.Term{e.slope, factored} {
		f := slope.Rewrite(apart).Factors()
		g, inverse := term.Factors{Coefficient: f.Coefficient}, one.Factors()
		for _, p := range f.Powers {
			if p.Base.Mentions(e.y) {
				inverse.Powers = append(inverse.Powers, term.Factor{Base: p.Base, Exponent: -p.Exponent})
			} else {
				g.Powers = append(g.Powers, p)
			}
		}
		if inverse.Term().Mentions(e.x) {
			continue
		}
		w.opening = []*term.Term{equal(term.IntegralOf(inverse.Term(), e.y), term.IntegralOf(g.Term(), e.x))}
		if left, right := m.antiderivative(inverse.Term(), e.y), m.antiderivative(g.Term(), e.x); left != nil && right != nil {
			w.left, w.right = left, right
		}
		break
	}
	return w
}

// apart is a replacement that writes e^(a + b) as a product.
func apart(t *term.Term) *term.Term {
	base, exponent := t.AsPower()
	if !base.IsConstant() || exponent.Op != term.Add {
		return nil
	}
	return term.Product(exponent.Map(func(addend *term.Term) *term.Term { return term.New(term.Pow, base, addend) }).Args...)
}

// linear returns the way for y' + p(x)y = q(x), and names p, q and the integrating factor.
func (m *maker) linear(e *equation) way {
	w := way{rule: "integrating-factor"}
	p := m.simplest(term.Tidy(term.Negated(calculus.Derivative(e.slope, e.y))))
	if p.Mentions(e.y) || p.Is(0) {
		return w
	}
	q := m.simplest(e.slope.Substitute(e.y, zero))
	exponent := calculus.Antiderivative(m.budget, p, e.x)
	if exponent == nil {
		return w
	}
	e.factor = one
	for _, addend := range exponent.Rewrite(withoutBars).Terms() {
		e.factor = times(e.factor, exponential(addend))
	}
	e.factor = term.Tidy(e.factor)
	for name, value := range map[string]*term.Term{"p": p, "P": p, "q": q, "Q": q, "mu": e.factor, "I": e.factor, "rho": e.factor} {
		if !e.isOwn(name) {
			m.letters[name] = value
		}
	}
	product, source := term.Product(e.factor, term.Letter(e.y)), m.simplest(term.Product(e.factor, q))
	w.opening = []*term.Term{equal(term.DerivativeOf(product, e.x), source)}
	if w.right = m.antiderivative(source, e.x); w.right != nil {
		w.left = product
	}
	return w
}

func withoutBars(t *term.Term) *term.Term {
	if t.Op == term.Abs {
		return t.Args[0].Rewrite(withoutBars)
	}
	return nil
}

// exponential returns e to a power, and xᵏ for the power k ln x.
func exponential(t *term.Term) *term.Term {
	f := t.Factors()
	if i := slices.IndexFunc(f.Powers, func(p term.Factor) bool { return p.Exponent == 1 && term.Same(p.Base, logarithm(term.LastArg(p.Base))) }); i >= 0 && len(f.Powers) == 1 {
		return term.Power(f.Powers[i].Base.Args[0], term.Rat(f.Coefficient))
	}
	return term.Power(term.New(term.Euler), t)
}

// solutionOf returns the tutor's lines for the integrated equation, for the constant and for the answer. They are nil if it has no way.
func (m *maker) solutionOf(e *equation, w way) (general, value, answer []*term.Term) {
	if w.left == nil {
		return nil, nil, nil
	}
	right := term.Tidy(term.Sum(w.right, constant))
	general = []*term.Term{equal(w.left, right)}
	if e.x0 != nil {
		c := m.simplest(minus(w.left, w.right).Substitute(e.x, e.x0).Substitute(e.y, e.y0))
		if !m.need(expr.Finite(c.Float(anywhere)), tooHard) {
			return nil, nil, nil
		}
		value, right = []*term.Term{equal(constant, c)}, term.Tidy(term.Sum(w.right, c))
	}
	own := term.Letter(e.y)
	var candidates []*term.Term
	for _, left := range []*term.Term{w.left.Rewrite(withoutBars), w.left.Rewrite(func(t *term.Term) *term.Term {
		if t.Op == term.Abs {
			return term.Negated(t.Args[0])
		}
		return nil
	})} {
		if solved := calculus.Solved(left, right, e.y); solved != nil {
			candidates = append(candidates, m.simplest(solved), m.simplest(term.Negated(solved)))
		}
	}
	for _, solved := range candidates {
		if line := equal(own, solved); e.holds(m.budget, line, nil, nil).Truth == True {
			if e.x0 != nil {
				e.solved = solved
			}
			return general, value, []*term.Term{line}
		}
	}
	return general, value, []*term.Term{equal(w.left, right)}
}

// verification differentiates a function, and puts it into each side of the equation that has it.
func verification(m *maker) {
	e, others := m.differentialIn()
	if e == nil || !m.need(others[0].Op == term.Equal && others[0].Args[0].Name == e.y, notOfKind) {
		return
	}
	m.functions[e.y], m.main = function{e.x, others[0].Args[1]}, e.y
	last := m.derivativesIn(e.whole)
	if !m.need(last != nil && alike(m.writtenOut(e.whole).Sides()), "recipe.not-a-solution") {
		return
	}
	for _, side := range e.whole.Args {
		if written := m.writtenOut(side); written != side && !m.Calls(side, last) {
			s := m.value(Answer, "put-into-equation", written, side, term.Letter([]string{"LHS", "RHS"}[slices.Index(e.whole.Args, side)]))
			s.Routine, s.Brief, last = true, true, nil
			break
		}
	}
	if last != nil {
		last.Role = Answer
	}
}
