package recipe

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A series converges or not by any test that decides it. Each test is a stage, and the conclusion comes after those that do.

// A series is the terms of one, by their index.
type series struct {
	n, from, whole *term.Term
	// size is the absolute value of a term, and alternates whether their signs do.
	size       *term.Term
	alternates bool
}

func (m *maker) series() series {
	s := series{n: m.x, from: one, whole: m.formulas[0]}
	switch s.whole.Op {
	case term.Series:
		s.whole, s.from = s.whole.Body(), s.whole.Bounds()[0]
	case term.Equal:
		s.whole = s.whole.Args[1]
	}
	m.need(s.whole.Mentions(s.n.Name) && !s.whole.IsStatement(), notOfKind)
	s.size = s.whole.Rewrite(withoutSigns)
	if s.alternates = s.size != s.whole; s.alternates {
		s.size = term.Tidy(s.size)
	}
	m.functions["a_"], m.functions["u_"] = function{s.n.Name, s.whole}, function{s.n.Name, s.whole}
	if s.alternates {
		m.functions["b_"] = function{s.n.Name, s.size}
	}
	m.where = term.All(m.where, term.New(term.GreaterEqual, s.n, slices.MaxFunc([]*term.Term{s.from, one}, byValue)))
	return s
}

// withoutSigns is a replacement that writes (-1)ⁿ as 1, and (-2)ⁿ as 2ⁿ.
func withoutSigns(t *term.Term) *term.Term {
	switch {
	case t.Op != term.Pow || t.Args[1].IsConstant() || !(t.Args[0].Float(nil) < 0):
		return nil
	case t.Args[0].Is(-1):
		return one
	}
	return term.Power(term.Tidy(term.Negated(t.Args[0])), t.Args[1])
}

func (s series) calls(f notation.Func) bool {
	return s.size.Contains(func(t *term.Term) bool { return t.Calls(f) })
}

func (s series) limitOf(t *term.Term) *term.Term { return term.LimitOf(t, s.n.Name, infinity, 0) }
func (s series) ratio() *term.Term {
	above, below := s.size.Factors().Fraction()
	next := s.size.Substitute(s.n.Name, term.Sum(s.n, one))
	if below.Is(1) {
		return over(next, above)
	}
	return term.Product(next, over(below, above))
}
func (s series) root() *term.Term { return term.Power(s.size, over(one, s.n)) }

// tends returns the limit of an expression in the index, or NaN.
func (s series) tends(b *budget.Budget, t *term.Term) float64 {
	if value := limit.Value(b, s.limitOf(t), nil); value != nil {
		return value.Float(nil)
	}
	return math.NaN()
}

// power returns the p for which the terms fall as 1/nᵖ does, but for slower factors.
func (s series) power(b *budget.Budget) float64 {
	return -s.tends(b, over(logarithm(s.size), logarithm(s.n)))
}

// verdict says whether the sizes of the terms add up, or is empty if it cannot.
func (s series) verdict(b *budget.Budget) Word {
	scaled := term.Product(s.n, s.size)
	for _, beyond := range []func() float64{
		func() float64 { return 1 - s.tends(b, s.ratio()) },
		func() float64 { return s.power(b) - 1 },
		func() float64 { return -s.tends(b, over(logarithm(scaled), logarithm(logarithm(s.n)))) - 1 },
		func() float64 { return -s.tends(b, term.Product(scaled, logarithm(s.n))) },
	} {
		if margin := beyond(); margin > 1e-9 {
			return Converges
		} else if margin < -1e-9 {
			return Diverges
		}
	}
	return ""
}

func convergence(m *maker) {
	s := m.series()
	m.need(len(term.Letters(s.whole)) == 1, notOfKind)
	last, sizes := s.tends(m.budget, s.size), s.verdict(m.budget)
	word := sizes
	if last != 0 && !math.IsNaN(last) {
		word = Diverges
	} else if s.alternates && last == 0 && !s.size.IsCircular() { // such terms fall steadily in the end
		word = Converges
	}
	if !m.need(word != "", tooHard) {
		return
	}
	var deciding []*Stage
	try := func(decides bool, id string, t *term.Term, heads string) {
		stage := m.value(Spare, id, t, letters(heads)...)
		if stage.Routine = true; decides {
			deciding = append(deciding, stage)
		}
		if id == "ratio-test" || id == "root-test" { // what stands under the limit may be simplified first
			body := m.value(Spare, id, t.Body())
			body.Brief = true
			stage.after(body)
		}
	}
	ratio, p := s.tends(m.budget, s.ratio()), s.power(m.budget)
	isGeometric := areProportional(s.ratio(), one, s.n.Name)
	isPower := expr.Finite(p) && areProportional(s.size, term.Power(s.n, numeral(-p, 12)), s.n.Name)
	switch {
	case isGeometric:
		r := m.simplest(over(s.whole.Substitute(s.n.Name, two), s.whole.Substitute(s.n.Name, one)))
		deciding = append(deciding, m.value(Spare, "common-ratio", r, letters("r q")...).given())
		deciding = append(deciding, m.value(Spare, "common-ratio", m.simplest(absolute(r)), absolute(term.Letter("r")), absolute(term.Letter("q"))).given())
	case expr.Finite(p) && sizes == word && (isPower || last == 0):
		stage := m.value(Spare, "p-series", limit.Value(m.budget, s.limitOf(over(term.Negated(logarithm(s.size)), logarithm(s.n))), nil), letters("p")...).given()
		if isPower {
			deciding = append(deciding, stage)
		}
	}
	if !math.IsNaN(last) {
		try(last != 0 || s.alternates && word == Converges, "limit-of-terms", s.limitOf(s.size), "")
	}
	if !math.IsNaN(ratio) {
		try(!agree(ratio, 1), "ratio-test", s.limitOf(s.ratio()), "L rho r q")
	}
	if !s.calls(notation.Factorial) && !agree(ratio, 1) {
		try(true, "root-test", s.limitOf(s.root()), "L rho r q")
	}
	var lines []*term.Term
	if model := term.Power(s.n, numeral(-p, 12)); expr.Finite(p) && sizes == word {
		if value := limit.Value(m.budget, s.limitOf(over(s.size, model)), nil); value != nil && limit.IsFinite(value) && !value.Is(0) {
			lines = append(lines, equal(s.limitOf(over(s.size, term.Tidy(model))), value))
		}
	}
	compared := m.add(Spare, "comparison-test", &Stage{Lines: lines, Test: func(b *budget.Budget, line *term.Term) bool { return sizes == word && s.isCompared(b, line, word) }})
	if lines != nil {
		deciding = append(deciding, compared)
	}
	if last == 0 && sizes == word && !s.calls(notation.Factorial) && !s.size.IsCircular() {
		m.where = m.task.Where
		try(true, "integral-test", term.IntegralOf(s.size.Substitute(s.n.Name, x), "x", s.from, infinity), "I")
		m.functions["f"] = function{"x", s.size.Substitute(s.n.Name, x)}
	}
	if i := slices.IndexFunc(deciding, func(s *Stage) bool { return s.Task == nil || !calculus.HasOperator(s.Value) }); i >= 0 {
		deciding[i].Role = Working // the one that the hints take
	}
	m.add(Answer, "conclude-test", &Stage{Word: word}).after(deciding...).after(compared)
	m.Holds = s.holds
}

// holds takes an inequality between terms to be meant for all that are far enough out.
func (s series) holds(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
	if premise != nil || len(line.Relations()) == 0 || line.Has(term.Equal) || !slices.Equal(term.Letters(line), []string{s.n.Name}) || line.Contains((*term.Term).IsOperator) {
		return Finding{}
	}
	for _, n := range []float64{12, 19, 30, 47} {
		for _, r := range line.Relations() {
			if gap := r.Gap().Float(pointWith(s.n.Name, n)); !expr.Finite(gap) {
				return Finding{Truth: Unknown}
			} else if !r.Holds(pointWith(s.n.Name, n)) {
				return Finding{False, "recipe.not-for-large"}
			}
		}
	}
	return Finding{Truth: True}
}

// isCompared reports whether a true line sets the terms against simpler ones that behave as they do, by an inequality or by the limit of their ratio.
func (s series) isCompared(b *budget.Budget, line *term.Term, word Word) bool {
	isModel := func(t *term.Term) bool {
		t = term.Tidy(t)
		hasSum := slices.ContainsFunc(t.Factors().Powers, func(p term.Factor) bool { return p.Base.Op == term.Add })
		return t.Mentions(s.n.Name) && !hasSum && !areProportional(t, s.size, s.n.Name) && series{n: s.n, size: t}.verdict(b) == word
	}
	isOwn := func(t *term.Term) bool {
		return agree(math.Abs(t.Float(pointWith(s.n.Name, 7))), s.size.Float(pointWith(s.n.Name, 7)))
	}
	for _, r := range line.Relations() {
		small, large := r.Sides()
		switch {
		case r.Op == term.Equal && small.Op == term.Limit && !large.Contains((*term.Term).IsOperator):
			p := series{n: s.n, size: small.Body()}.power(b)
			if quotient := small.Body(); large.Float(nil) > 0 && expr.Finite(large.Float(nil)) && p == 0 && !areProportional(quotient, s.ratio(), s.n.Name) &&
				(isLike(b, s, over(s.size, quotient)) || isLike(b, s, term.Product(s.size, quotient))) && !areProportional(quotient, one, s.n.Name) {
				return true
			}
			continue
		case !r.IsInequality():
			continue
		case (r.Op == term.Greater || r.Op == term.GreaterEqual) == (word == Converges):
			small, large = large, small
		}
		if isOwn(small) && isModel(large) {
			return true
		}
	}
	return false
}

// isLike reports whether terms are those of a p-series or of a geometric one.
func isLike(b *budget.Budget, s series, terms *term.Term) bool {
	model := series{n: s.n, size: terms}
	if areProportional(model.ratio(), one, s.n.Name) {
		return true
	}
	p := s.power(b)
	return expr.Finite(p) && areProportional(terms, term.Power(s.n, numeral(-p, 12)), s.n.Name)
}
