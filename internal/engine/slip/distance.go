package slip

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A distance tells how much right work lies between a garbled line and the false one.
type distance uint8

const (
	sameSides distance = iota // each side kept its value
	gathered                  // terms crossed from side to side
	solved                    // both sides were also scaled, or the solutions were found
	unrelated
)

// distance compares the false line with a garbled source.
func (s *search) distance(garbled *term.Term) distance {
	if len(s.wrong.claims) == 0 && term.Same(garbled, s.wrong.term) { // "no solution", or "all numbers"
		return sameSides
	}
	if d := s.byClaims(garbled); d != unrelated {
		return d
	}
	if s.wrong.solves(garbled) && !s.wrong.solves(s.source) && !s.undone(s.wrong.claims[0], garbled) {
		return solved
	}
	return unrelated
}

// byClaims looks for each faulty claim among the relations of a garbled line.
func (s *search) byClaims(garbled *term.Term) distance {
	parts := claimsOf(garbled)
	otherwiseJoined := len(parts) > 1 && len(s.wrong.claims) > 1 && garbled.Op != s.wrong.term.Op
	if len(s.faulty) == 0 || otherwiseJoined {
		return unrelated
	}
	worst := sameSides
	for _, c := range s.faulty {
		least := unrelated
		for _, part := range parts {
			if d, factor := c.compare(part); d < least && (d == sameSides || s.plausible(c, part, factor)) {
				least = d
			}
		}
		worst = max(worst, least)
	}
	return worst
}

// notFrom returns the claims that follow from no relation of a source.
func (w *falseLine) notFrom(source *term.Term) []*claim {
	parts := claimsOf(source)
	return slices.DeleteFunc(slices.Clone(w.claims), func(c *claim) bool {
		return slices.ContainsFunc(parts, func(part *term.Term) bool {
			d, _ := c.compare(part)
			return d != unrelated
		})
	})
}

// compare tells how far a claim is from a relation or an expression, and by what factor it was scaled.
func (c *claim) compare(t *term.Term) (d distance, factor float64) {
	left, right := sidesOf(t)
	straight, swapped, scaled := true, t.IsRelation(), t.IsRelation()
	seen := 0
	for _, p := range c.samples {
		l, r := left.Float(p.at), right.Float(p.at)
		if !defined(l - r) {
			continue
		}
		if seen++; seen == 1 {
			factor = (p.left - p.right) / (l - r)
		}
		straight = straight && within(l, p.left, c.slack[0]) && within(r, p.right, c.slack[1])
		swapped = swapped && within(r, p.left, c.slack[0]) && within(l, p.right, c.slack[1])
		scaled = scaled && defined(factor) && within(factor*(l-r), p.left-p.right, 1e-10*math.Abs(p.left))
		if !straight && !swapped && !scaled {
			return unrelated, 0
		}
	}
	sameWay, otherWay := !t.IsRelation() || t.Op == c.term.Op, t.Op.Mirrored() == c.term.Op
	switch {
	case seen < minSamples:
	case straight && sameWay, swapped && otherWay:
		return sameSides, 1
	case scaled && (factor > 0 && sameWay || factor < 0 && otherWay):
		if factor = math.Abs(factor); term.Near(factor, 1) {
			return gathered, 1
		}
		return solved, factor
	}
	return unrelated, 0
}

func within(a, b, slack float64) bool { return term.Near(a, b) || math.Abs(a-b) <= slack }

// plausible reports whether a student would go from a garbled relation to a claim that is a
// multiple of it. Any two linear equations with one root are multiples, so that alone is little.
func (s *search) plausible(c *claim, garbled *term.Term, factor float64) bool {
	if c.term.IsConstant() || c.padded(garbled) || s.undone(c, garbled) {
		return false
	}
	_, _, explicit := isolated(c.term)
	return explicit || isWhole(1/factor) || isWhole(factor) && isWhole(denominators(garbled)/factor)
}

// padded reports whether a claim has like terms on both sides with numbers from nowhere: x + 1000 = 1004.
func (c *claim) padded(garbled *term.Term) bool {
	known := numerals(garbled)
	foreign := func(t *term.Term) bool {
		return slices.ContainsFunc(numerals(t), func(x float64) bool { return !slices.Contains(known, x) })
	}
	for _, l := range c.term.Args[0].Terms() {
		for _, r := range c.term.Args[1].Terms() {
			if alike(l, r) && foreign(l) && foreign(r) {
				return true
			}
		}
	}
	return false
}

// undone reports whether a claim still has a side that the garbled line has lost:
// one of the source, or one of a likelier source, copied as it was written.
func (s *search) undone(c *claim, garbled *term.Term) bool {
	if !s.source.IsRelation() || !garbled.IsRelation() {
		return false
	}
	has := func(relation, side *term.Term) bool {
		return slices.ContainsFunc(relation.Args, func(t *term.Term) bool { return s.wrong.sameValue(t, side) })
	}
	left, right := s.source.Sides()
	return slices.ContainsFunc(c.term.Args, func(side *term.Term) bool {
		isolatedAnew := side.Op == term.Symbol && left.Mentions(side.Name) && right.Mentions(side.Name)
		copied := side.Op != term.Symbol && !side.IsConstant() && slices.ContainsFunc(s.likelier, func(line *term.Term) bool {
			return line.IsRelation() && (term.Same(line.Args[0], side) || term.Same(line.Args[1], side))
		})
		return (copied || !isolatedAnew && has(s.source, side)) && !has(garbled, side)
	})
}

// denominators returns the product of the numbers that a line divides by, a decimal's power of ten among them.
func denominators(t *term.Term) float64 {
	product := 1.0
	for part := range t.Parts() {
		switch {
		case part.Op == term.Div && part.Args[1].IsConstant():
			product *= part.Args[1].Float(nil)
		case isDecimal(part):
			product *= 100
		}
	}
	return product
}

// isolated returns the letter that stands alone on one side of a relation and is not on the other, and that other side.
func isolated(relation *term.Term) (letter string, value *term.Term, ok bool) {
	if !relation.IsRelation() {
		return "", nil, false
	}
	for i, side := range relation.Args {
		if other := relation.Args[1-i]; side.Op == term.Symbol && !other.Mentions(side.Name) {
			return side.Name, other, true
		}
	}
	return "", nil, false
}

// findProbes returns the roots that a line lists, or the points at, around and far from the ends of its intervals.
func (w *falseLine) findProbes() []term.Point {
	var probes []term.Point
	for _, alternative := range w.term.Cases() {
		values := map[string]float64{}
		for _, relation := range claimsOf(alternative) {
			letter, value, ok := isolated(relation)
			if !ok || !value.IsConstant() {
				return nil
			}
			x := value.Float(nil)
			values[letter] = x
			if relation.Op != term.Equal {
				step := 1e-5 * max(1, math.Abs(x))
				probes = append(probes, pointAt(letter, x), pointAt(letter, x-step), pointAt(letter, x+step))
			}
		}
		if alternative.Has(term.Equal) {
			probes = append(probes, pointOf(values))
		}
	}
	return probes
}

func pointAt(letter string, x float64) term.Point { return pointOf(map[string]float64{letter: x}) }

func pointOf(values map[string]float64) term.Point {
	return func(letter string) float64 {
		if x, ok := values[letter]; ok {
			return x
		}
		return math.NaN()
	}
}

// solves reports whether an explicit line has the solutions of a statement, as far as the points tell.
func (w *falseLine) solves(statement *term.Term) bool {
	if len(w.probes) == 0 || statement.Has(term.Equal) != w.term.Has(term.Equal) {
		return false
	}
	differ := func(at term.Point) bool { return statement.Holds(at) != w.term.Holds(at) }
	return !slices.ContainsFunc(w.probes, differ) && !slices.ContainsFunc(w.points[:min(len(w.points), 2*samples)], differ)
}
