package move

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A line with integrals is known by what it leaves to integrate, as a function of the task's variable.
// Algebra and substitutions keep that; parts and the table change it in ways that the rules can list.
// Its value would not do: any definite integral has the value of countless others.

// A remainder is what a line has under its integrals and between its limits.
type remainder struct {
	shares []calculus.Share
	rest   []*term.Term
	each   []values // the integrand of each share
	open   values   // the sum of those that are still integrals
	all    values
}

func (s *search) remainderOf(line Line) remainder {
	var r remainder
	r.shares, r.rest = calculus.Shares(line.Written)
	for _, share := range r.shares {
		v := s.probe.of(rule.Integrand(share, s.task.Variable, line.Lets))
		if r.each, r.all = append(r.each, v), r.all.plus(v); share.Operator.Op == term.Integral {
			r.open = r.open.plus(v)
		}
	}
	return r
}

// continues reports whether a line has the remainder of another, with algebra done, or table integrals, or limits put in.
func (s *search) continues(before, line Line, to remainder) bool {
	from := s.remainderOf(before)
	if to.open.isZero() {
		return to.all.equals(from.all) && s.isAsLarge(to.shares, from.shares) || to.all.equals(from.open) && s.isAsLarge(to.shares, from.integrals())
	}
	return to.open.equals(from.open) && (line.Written.Has(term.Limit) || before.Written.Has(term.Limit) || s.isAsLarge(to.integrals(), from.integrals()))
}

func (r remainder) integrals() []calculus.Share {
	return slices.DeleteFunc(slices.Clone(r.shares), func(share calculus.Share) bool { return share.Operator.Op != term.Integral })
}

// isAsLarge reports whether nothing shows two sums of definite shares to have different values, as other limits would give them.
func (s *search) isAsLarge(a, b []calculus.Share) bool {
	x, y := s.sizeOf(a), s.sizeOf(b)
	return !expr.Finite(x) || !expr.Finite(y) || math.Abs(x-y) <= 1e-9*max(math.Abs(x), 1e-3)
}

// sizeOf returns the value of some shares, or NaN unless they are numbers.
func (s *search) sizeOf(shares []calculus.Share) (sum float64) {
	for _, share := range shares {
		if !share.Term().IsConstant() {
			return math.NaN()
		}
		sum += share.Factor.Float(nil) * s.probe.of(share.Operator)[0]
	}
	return sum
}

// integration explains a line that has integrals, or antiderivatives between limits.
func (s *search) integration(line Line) (Path, bool) {
	to := s.remainderOf(line)
	for _, states := range []func(origin Line) []state{s.planned, s.unplanned} {
		for _, origin := range s.origins {
			for _, st := range states(origin) {
				if !s.continues(st.line, line, to) && (!origin.Advanced || !s.isRescaled(st.line, line)) {
					continue
				}
				if p, ok := s.onwards(st, line); ok {
					return p, true
				}
			}
		}
	}
	// The rules do not list every honest way, so any other counts unless something is against it.
	if own, _ := s.solver.Recurring(line.Written, line.Lets); own != nil || s.isPadded(line, to) {
		return Path{}, false
	}
	for _, origin := range s.origins {
		if calculus.HasIndefinite(line.Written) || s.isTied(origin, line, to) {
			if p, ok := s.onwards(start(origin), line); ok {
				return p, true
			}
		}
	}
	return Path{}, false
}

// isRescaled reports whether two lines are one equation in the task's integral, with both sides multiplied.
func (s *search) isRescaled(from, to Line) bool {
	if from.Written = s.solver.SolvedForIntegral(from.Written, from.Lets); from.Written == nil {
		return false
	}
	to.Written = s.solver.SolvedForIntegral(to.Written, to.Lets)
	return to.Written != nil && s.remainderOf(to).open.equals(s.remainderOf(from).open)
}

func (s *search) planned(origin Line) []state { return s.reach(start(origin), onPlan) }

// unplanned returns the states that any one technique reaches. Most lead nowhere, so their plans are not followed.
func (s *search) unplanned(origin Line) []state {
	key := reachKey{line: origin.Written.Key(), advanced: origin.Advanced, breadth: offPlan}
	states, known := s.reached[key]
	if !known && s.wide < maxWide && origin.Written.Has(term.Integral) {
		s.wide++
		for _, step := range s.solver.Moves(s.budget, origin.Written, origin.Lets) {
			states = append(states, start(origin).after(step))
		}
		s.reached[key] = states
	}
	return states
}

// onwards returns the path to a line through a state, if it is short enough and uses no letter that gives the answer away.
func (s *search) onwards(st state, line Line) (Path, bool) {
	p, _ := s.saving(st.line, line)
	origin, substitution := st.path.From, rule.ByID("substitution")
	fresh := slices.DeleteFunc(variablesOf(line.Written), func(v string) bool { return slices.Contains(variablesOf(origin.Written), v) })
	if p.Moves > 0 && slices.ContainsFunc(line.Lets, func(let rule.Let) bool { return slices.Contains(fresh, let.Letter) && s.isInvented(let.Value, origin) }) {
		return Path{}, false
	}
	p = st.path.then(p)
	// The plan's rules only measure the way, and the student may have taken another.
	p.Rules = slices.DeleteFunc(slices.Clone(p.Rules), func(r *rule.Rule) bool {
		return r == substitution && len(fresh) == 0 || len(p.Rules) > 1 && r.ID == "rewrite"
	})
	switch before, _ := calculus.Shares(origin.Written); {
	case len(fresh) > 0 && !slices.Contains(p.Rules, substitution):
		p.Rules = []*rule.Rule{substitution}
	case p.Moves == 0 && p.Rewrites && len(s.remainderOf(line).shares) > len(before):
		p.Rules = by("term-by-term", 0).Rules
	case len(p.Rules) == 0 && p.Moves > 0:
		p.Rules = by("rewrite", 0).Rules
	}
	return p, p.Moves <= maxMoves
}

func variablesOf(line *term.Term) (letters []string) {
	for part := range line.Parts() {
		if calculus.IsIntegration(part) {
			letters = append(letters, part.Variable())
		}
	}
	return letters
}

// isInvented reports whether a new letter stands for what is neither on the page nor a short and usual choice.
// Whoever knows the antiderivative can call it u, and write ∫ du.
func (s *search) isInvented(value *term.Term, origin Line) bool {
	const short = 9
	x := s.task.Variable
	slope := calculus.Derivative(value, x)
	for _, share := range s.remainderOf(origin).shares {
		for part := range share.Operator.Body().Parts() {
			if s.probe.Proportional(slope, calculus.Derivative(NewLine(part, origin.Lets).Meaning, x)) {
				return false
			}
		}
	}
	k, ok := s.probe.of(slope).over(s.remainderOf(origin).open).constant()
	return value.Size() > short || ok && k != 0
}

// isPadded reports whether an integral of a line only takes back some of its other terms: F - 7x + ∫ 7 dx.
func (s *search) isPadded(line Line, r remainder) bool {
	x := s.task.Variable
	var slopes []*term.Term
	add := func(t *term.Term) {
		for _, addend := range calculus.Expanded(NewLine(t, line.Lets).Meaning, x) {
			slopes = append(slopes, calculus.Derivative(addend, x))
		}
	}
	for _, t := range r.rest {
		add(t)
	}
	for _, share := range r.shares {
		if share.Operator.Op == term.Evaluated {
			add(term.Product(share.Factor, share.Operator.Body()))
		}
	}
	group, _ := s.group(r.open.scaled(-1), slopes, len(slopes), sums)
	return group != nil && !r.open.isZero()
}

// isTied reports whether the definite integrals of a line come from those of another.
func (s *search) isTied(origin, line Line, to remainder) bool {
	from := s.remainderOf(origin)
	if math.Abs(s.sizeOf(to.shares)) < 1e-12 && !term.Near(s.sizeOf(from.shares)+1, 1) {
		return false // they only pad the answer
	}
	if to.all.equals(from.all) || to.all.equals(from.open) {
		return true
	}
	var wholes, terms []values
	var ends []float64
	for _, st := range slices.Concat(s.planned(origin), s.unplanned(origin)) {
		for _, share := range s.remainderOf(st.line).shares {
			for _, bound := range share.Operator.Bounds() {
				ends = append(ends, bound.Float(nil))
			}
			// A substitution may have been made with no word of the new letter.
			for _, lets := range [][]rule.Let{st.line.Lets, nil} {
				f := rule.Integrand(share, s.task.Variable, lets)
				wholes = append(wholes, s.probe.of(f))
				more, _ := s.leaves(f, uniform(1))
				terms = append(terms, more...)
			}
		}
	}
	isMultiple := func(v values) bool {
		_, flat := v.constant()
		return slices.ContainsFunc(wholes, func(w values) bool {
			k, ok := v.over(w).constant()
			return ok && (!flat || term.Near(k, 1))
		})
	}
	isTerm := func(v values) bool { // which an even function has twice over half its interval
		return slices.ContainsFunc(terms, func(w values) bool { return v.equals(w) || v.equals(w.scaled(2)) })
	}
	isOutside := func(bound *term.Term) bool {
		x := bound.Float(nil)
		return bound.IsConstant() && x != 0 && !slices.ContainsFunc(ends, func(end float64) bool { return term.Near(end, x) }) &&
			(len(ends) == 0 || x < slices.Min(ends) || x > slices.Max(ends))
	}
	for i, share := range to.shares {
		own, _ := s.leaves(rule.Integrand(share, s.task.Variable, line.Lets), uniform(1))
		if slices.ContainsFunc(share.Operator.Bounds(), isOutside) || !isMultiple(to.each[i]) && slices.ContainsFunc(own, func(v values) bool { return !isTerm(v) }) {
			return false
		}
	}
	return true
}
