package recipe

import (
	"math"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// expansion finds the whole Taylor series of a function. A line with Σ is judged by its sums near the centre,
// and any other as working towards the first terms.
func expansion(m *maker) {
	f, centre := m.function(), zero
	if len(m.numbers) == 1 {
		centre = m.numbers[0]
	}
	degree, ends := 5, degreeOf(f.body, m.x) >= 0
	if ends {
		degree = degreeOf(f.body, m.x)
	}
	first := m.pose(Spare, "taylor-formula", &task.Task{Verb: task.Evaluate, Subject: term.New(term.Taylor, f.body, m.x, centre, term.Int(degree)), Variable: m.x.Name}).given()
	first.Brief = true
	if !m.need(!calculus.HasOperator(m.worker().WorkOut(first.Task.Subject)), tooHard) {
		return
	}
	near := func(t *term.Term, i int) float64 {
		return sumAt(t, pointWith(m.x.Name, centre.Float(nil)+[]float64{0.031, 0.047}[i]))
	}
	isFunction := func(t *term.Term) bool {
		return areClose(near(t, 0), near(f.body, 0)) && areClose(near(t, 1), near(f.body, 1))
	}
	m.Holds = func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
		left, right := f.body, lastSide(line)
		if line.Op == term.Equal && !term.Same(line.Args[0], term.Ditto) {
			left = line.Args[0]
		}
		switch {
		case premise != nil || !line.Has(term.Series):
			return Finding{}
		case line.IsStatement() && line.Op != term.Equal:
			return Finding{Truth: Unknown}
		}
		for _, other := range slices.DeleteFunc(term.Letters(line), func(l string) bool { return l == m.x.Name || f.body.Mentions(l) }) { // a standard series in u
			left, right = left.Substitute(other, minus(m.x, centre)), right.Substitute(other, minus(m.x, centre))
		}
		switch {
		case !expr.Finite(near(left, 0) + near(right, 0)):
			return Finding{Truth: Unknown}
		case areClose(near(left, 0), near(right, 0)) && areClose(near(left, 1), near(right, 1)):
			return Finding{Truth: True}
		}
		return Finding{False, "limit.not-its-series"}
	}
	isAnswer := func(line *term.Term) bool {
		side := lastSide(line)
		return side.Mentions(m.x.Name) && side.Count(func(t *term.Term) bool { return t.Op == term.Series }) == 1 && isFunction(side) && side.Rewrite(withoutSums).IsConstant()
	}
	standard, answer := m.standardSeries(f, centre)
	known := m.test(Working, "known-series", func(line *term.Term) bool { return line.Has(term.Series) && !isAnswer(line) }, standard...)
	m.test(Answer, "general-term", isAnswer, answer...).after(known, first)
	if ends {
		first.Role, m.Stages = Answer, m.Stages[:1]
	}
}

func areClose(a, b float64) bool { return math.Abs(a-b) <= 1e-11*max(math.Abs(a), 1e-6) }

// withoutSums is a replacement that leaves of a series what stands outside its Σ, but for whole terms of a polynomial.
func withoutSums(t *term.Term) *term.Term {
	switch {
	case t.Op == term.Series:
		return one
	case t.Op == term.Add && t.Has(term.Series):
		return term.Sum(slices.DeleteFunc(slices.Clone(t.Args), func(addend *term.Term) bool { return !addend.Has(term.Series) && !addend.Has(term.Call) })...).Rewrite(withoutSums)
	}
	return nil
}

// sumAt returns the value of an expression whose power series have terms that fall fast at a point.
func sumAt(t *term.Term, at term.Point) float64 {
	const count = 30
	return t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Series {
			return nil
		}
		sum, from, to := 0.0, part.Args[2].Float(nil), part.Args[3].Float(nil)
		for k := from; k <= min(to, from+count); k++ {
			sum += part.Body().Float(with(at, part.Variable(), k))
		}
		if math.IsNaN(from + to) {
			sum = math.NaN()
		}
		return numeral(sum, 17)
	}).Float(at)
}

// standard has the series that are learnt by heart, in u.
var standard = sync.OnceValue(func() (all []*term.Term) {
	for _, text := range []string{
		"e^u = sum(u^n/n!, n, 0, inf)",
		"sin(u) = sum((-1)^n u^(2n + 1)/(2n + 1)!, n, 0, inf)",
		"cos(u) = sum((-1)^n u^(2n)/(2n)!, n, 0, inf)",
		"sinh(u) = sum(u^(2n + 1)/(2n + 1)!, n, 0, inf)",
		"cosh(u) = sum(u^(2n)/(2n)!, n, 0, inf)",
		"arctan(u) = sum((-1)^n u^(2n + 1)/(2n + 1), n, 0, inf)",
		"ln(1 + u) = sum((-1)^(n + 1) u^n/n, n, 1, inf)",
		"1/(1 - u) = sum(u^n, n, 0, inf)",
		"ln((1 + u)/(1 - u)) = sum(2u^(2n + 1)/(2n + 1), n, 0, inf)",
	} {
		all = append(all, term.MustParse(text))
	}
	return all
})

// standardSeries returns the tutor's lines for a function that is a power times a standard one of a power, and else none.
func (m *maker) standardSeries(f curve, centre *term.Term) (quoted, answer []*term.Term) {
	shift := term.Difference(m.x, centre)
	inner := []*term.Term{shift}
	for part := range f.body.Parts() {
		if part.Mentions(m.x.Name) && !part.Has(term.Add) && !part.Has(term.Call) && centre.Is(0) {
			inner = append(inner, part)
		}
		if part.Op == term.Add { // a + u is a(1 + u/a)
			at := m.simplest(part.Substitute(m.x.Name, centre))
			inner = append(inner, m.simplest(over(minus(part, at), at)), m.simplest(over(minus(at, part), at)))
		}
	}
	for _, u := range inner {
		for _, known := range standard() {
			function, sum := known.Substitute("u", u).Sides()
			for _, power := range []int{0, 1, 2, 3, 4, -1, -2} {
				factor := term.Power(shift, term.Int(power))
				if power == 0 {
					factor = one
				}
				k := calculus.Ratio(f.body, term.Product(factor, function), m.x.Name)
				if k == nil {
					continue
				}
				return []*term.Term{known}, []*term.Term{equal(f.body, sum.WithBody(times(k, factor, sum.Body())))}
			}
		}
	}
	return nil, nil
}
