package equiv

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/sampling"
	"github.com/steptrace/steptrace/internal/engine/sets"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// evidence is what is known so far of two solution sets.
type evidence struct {
	lost, gained exact.Point // only in the first, and only in the second; nil if none is known
	coverage     sets.Coverage
}

func (e *evidence) add(other evidence) {
	if e.lost == nil {
		e.lost = other.lost
	}
	if e.gained == nil {
		e.gained = other.gained
	}
	e.coverage = min(e.coverage, other.coverage)
}

func (e *evidence) relation() Relation {
	switch {
	case e.lost != nil && e.gained != nil:
		return Differs
	case e.lost != nil:
		return Loses
	case e.gained != nil:
		return Gains
	case e.coverage > sets.Partly:
		return Same
	}
	return Unknown
}

// A problem is the part that each letter plays in some statements.
type problem struct {
	unknowns, parameters []string
	where                *term.Term // the conditions on the unknowns
}

func (c *Comparer) problemOf(statements ...*term.Term) problem {
	p := problem{unknowns: c.unknowns}
	if p.unknowns == nil {
		p.unknowns = term.Letters(statements...)
	}
	p.parameters = without(term.Letters(append(statements, c.where)...), p.unknowns)
	p.where = c.conditions(func(t *term.Term) bool { return t.Mentions(p.unknowns...) })
	return p
}

func (c *Comparer) isOnLine(p problem) bool { return len(p.unknowns) == 1 && !c.calc.Complex }

func (c *Comparer) statements(from, to *term.Term) Comparison {
	if term.Same(from, to) {
		return Comparison{Relation: Same, Proved: true}
	}
	p := c.problemOf(from, to)
	if c.calc.Complex && NeedsParts(term.New(term.Tuple, from, to, c.where), p.unknowns) {
		return c.byParts(from, to, p)
	}
	plain := c.isOnLine(p) && len(p.parameters) == 0
	if !plain && c.proportional(from, to) {
		return Comparison{Relation: Same, Proved: true}
	}
	a, b := term.All(p.where, from), term.All(p.where, to)
	seeds := c.seedsFor(p.parameters)
	if len(seeds) == 0 {
		return Comparison{}
	}
	e := evidence{coverage: sets.Wholly}
	for i := 0; i < len(seeds) && e.relation() != Differs; i++ {
		e.add(c.solve(p, a, b, seeds[i]))
	}
	if e.relation() != Differs && (e.coverage == sets.Partly || c.thorough && e.coverage == sets.Sampled && !c.calc.Complex) {
		if plain && c.proportional(from, to) {
			return Comparison{Relation: Same, Proved: true}
		}
		e = c.sample(e, a, b, seeds)
	}
	if c.calc.Budget.Spent() && e.relation() != Differs {
		return Comparison{}
	}
	result := Comparison{Relation: e.relation(), Proved: e.relation() == Differs || e.coverage == sets.Wholly && len(p.parameters) == 0}
	if result.Relation > Same {
		result.Witness = c.witness(c.tidiest(e, p, a, b))
	}
	return result
}

// tidiest returns the witness of some evidence, with small whole parameters if they show the same.
func (c *Comparer) tidiest(e evidence, p problem, a, b *term.Term) exact.Point {
	witnessOf := func(found evidence) exact.Point {
		if e.gained != nil {
			return found.gained
		}
		return found.lost
	}
	if len(p.parameters) > 0 {
		for at := range c.tidyPoints(p.parameters) {
			if tidy := witnessOf(c.solve(p, a, b, at)); tidy != nil {
				return tidy
			}
		}
	}
	return witnessOf(e)
}

// solve compares two statements by algebra, at some values of the parameters.
func (c *Comparer) solve(p problem, a, b *term.Term, at exact.Point) (e evidence) {
	needsWhole := func(t *term.Term) bool {
		part, needed := sets.NeedsWhole(t)
		return needed && part.Mentions(p.unknowns...)
	}
	switch {
	case a.Contains(needsWhole) || b.Contains(needsWhole):
		return e // the search keeps such letters whole
	case !c.isOnLine(p):
		return c.solveSystems(p, a, b, at)
	}
	x := p.unknowns[0]
	onlyA, onlyB, sure := c.solver.Difference(c.solver.Solve(a, x, at), c.solver.Solve(b, x, at))
	if onlyA != nil {
		e.lost = at.With(x, onlyA)
	}
	if onlyB != nil {
		e.gained = at.With(x, onlyB)
	}
	if sure {
		e.coverage = sets.Wholly
	}
	return e
}

type systemKey struct {
	statement, at term.Key
	unknowns      string
}

func (c *Comparer) system(statement *term.Term, unknowns []string, at exact.Point) *sets.System {
	key := systemKey{statement.Key(), at.Key(), strings.Join(unknowns, " ")}
	system := c.systems[key]
	if system == nil {
		if system = c.solver.SolveSystem(statement, unknowns, at); !c.calc.Budget.Spent() {
			c.systems[key] = system
		}
	}
	return system
}

// solveSystems tries the solutions of each statement in the other.
func (c *Comparer) solveSystems(p problem, a, b *term.Term, at exact.Point) evidence {
	e := evidence{coverage: sets.Wholly}
	outside := func(statement, other *term.Term) exact.Point {
		system := c.system(statement, p.unknowns, at)
		for _, point := range system.Points {
			switch truth := c.calc.Truth(other, point); {
			case truth == exact.True:
			case truth == exact.Unsure:
				e.coverage = sets.Partly
			case truth == exact.Senseless && c.unknowns == nil && len(p.unknowns) > 1:
				// Between formulas, a hole where a divisor happens to be zero is no difference. The search can tell.
				if !c.calc.Complex {
					e.coverage = sets.Partly
				}
			default:
				return append(exact.Point{}, point...)
			}
		}
		// A few points do not show where a region ends.
		if e.coverage = min(e.coverage, system.Coverage); system.Coverage == sets.Sampled && hasInequality(other, p) && !c.calc.Complex {
			e.coverage = sets.Partly
		}
		return nil
	}
	e.lost = outside(a, b)
	e.gained = outside(b, a)
	return e
}

// hasInequality reports whether a statement has one besides those of Where.
func hasInequality(t *term.Term, p problem) bool {
	return slices.ContainsFunc(t.Relations()[len(p.where.Relations()):], func(r *term.Term) bool { return r.Op != term.Equal })
}

// sample adds what the search finds to evidence that algebra left incomplete.
func (c *Comparer) sample(e evidence, a, b *term.Term, seeds []exact.Point) evidence {
	known := e.coverage
	e.coverage = sets.Sampled
	for _, at := range seeds[:min(len(seeds), 4)] {
		found := c.search(func(calc *exact.Calculator) sampling.Finding { return sampling.Solutions(calc, at.Into(a), at.Into(b)) })
		more := evidence{coverage: known}
		if found.Lost != nil {
			more.lost = append(slices.Clip(found.Lost), at...)
		}
		if found.Gained != nil {
			more.gained = append(slices.Clip(found.Gained), at...)
		}
		if found.Finished {
			more.coverage = sets.Sampled
		}
		e.add(more)
	}
	return e
}

// proportional reports whether two relations have the same domain, and gaps that differ by a number that keeps them alike.
func (c *Comparer) proportional(a, b *term.Term) bool {
	identity := term.New(term.Equal, term.Int(0), term.Int(0))
	a, b = a.Replace(term.True, identity), b.Replace(term.True, identity)
	if !a.IsRelation() || !b.IsRelation() || a.Has(term.Index) || !term.Same(Domain(a), Domain(b)) {
		return false
	}
	r := poly.NewRing(c.calc.Budget)
	p, belowP, okP := r.Fraction(a.Gap())
	q, belowQ, okQ := r.Fraction(b.Gap())
	timesP, p := r.Primitive(p)
	timesQ, q := r.Primitive(q)
	op := b.Op
	if timesP.Sign() != timesQ.Sign() {
		op = op.Mirrored()
	}
	return okP && okQ && op == a.Op && p.Equal(q) && belowP.Equal(belowQ) && !r.Failed()
}

// Solutions returns the solution set of a statement under Where, as an explicit statement: x = 2 or x = 3,
// 1 < x ≤ 4, x = π/6 + 2πk, x = 4 + 3y, [term.True] or [term.False]. It reports false if there is no closed form.
func (c *Comparer) Solutions(b *budget.Budget, statement *term.Term) (*term.Term, bool) {
	c.calc.Budget = b
	p := c.problemOf(statement)
	whole, best := term.All(p.where, statement), (*term.Term)(nil)
	certain := len(p.parameters) == 0
	for _, at := range c.seedsFor(p.parameters) {
		var explicit *term.Term
		var ok bool
		if c.isOnLine(p) {
			explicit, ok = c.solver.Explicit(c.solver.Solve(whole, p.unknowns[0], at))
		} else {
			system := c.system(whole, p.unknowns, at)
			explicit, ok = system.Explicit()
			certain = certain && system.Coverage == sets.Wholly
		}
		if !ok {
			return nil, false
		}
		if best == nil || explicit.Size() > best.Size() {
			best = explicit
		}
	}
	if best == nil || !certain && c.statements(statement, best).Relation != Same {
		return nil, false
	}
	return best, true
}
