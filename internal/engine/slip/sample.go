package slip

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/term"
)

const (
	samples    = 6  // the points at which two lines are compared
	minSamples = 3  // of which both must be defined at so many
	draws      = 56 // the points that are tried, to find those
)

// A sampler has the fixed points that meet a task's conditions.
type sampler struct {
	budget *budget.Budget
	where  *term.Term
	points []term.Point
}

func newSampler(b *budget.Budget, where *term.Term, lines []*term.Term) *sampler {
	if where == nil {
		where = term.True
	}
	var indexes []string
	for _, line := range lines {
		for part := range line.Parts() {
			if part.Op == term.Index {
				indexes = append(indexes, part.Name)
			}
		}
	}
	s := &sampler{budget: b, where: where}
	b.Spend(draws * where.Size())
	for i := range draws {
		at := func(letter string) float64 {
			if slices.Contains(indexes, letter) {
				letter = "" // πk and πn are one family
			}
			return draw(i, letter)
		}
		if where.Holds(at) {
			s.points = append(s.points, at)
		}
	}
	return s
}

// draw returns a letter's value at the i-th point. The points go through several
// sizes, and in half of them all letters are positive, as roots and logarithms need.
func draw(i int, letter string) float64 {
	h := uint64(i+1) * 0x9e3779b97f4a7c15
	for _, c := range []byte(letter) {
		h = (h ^ h>>29 ^ uint64(c)) * 0xbf58476d1ce4e5b9
	}
	h = (h ^ h>>32) * 0x94d049bb133111eb
	sizes := [...]float64{1.3, 2.1, 9, 0.6, 12, 3.7, 0.25}
	x := sizes[i%len(sizes)] * (0.5 + float64(h>>11)/(1<<53))
	if i%4 == 0 || i%4 == 2 && h&(1<<10) != 0 {
		return -x
	}
	return x
}

// A sample is a point, with the values of a claim's sides there.
type sample struct {
	at          term.Point
	left, right float64
}

// A claim is one relation of a false line, or all of it if it is an expression.
type claim struct {
	term    *term.Term
	samples []sample
	// slack is how far off each side may be, if it is a rounded decimal.
	slack [2]float64
}

func (s *sampler) claim(t *term.Term) *claim {
	left, right := sidesOf(t)
	c := &claim{term: t, slack: [2]float64{lastPlace(left), lastPlace(right)}}
	size := t.Size()
	for _, at := range s.points {
		if len(c.samples) == samples || !s.budget.Spend(size) {
			break
		}
		if l, r := left.Float(at), right.Float(at); defined(l - r) {
			c.samples = append(c.samples, sample{at, l, r})
		}
	}
	return c
}

// sidesOf returns the sides of a relation, or an expression and zero.
func sidesOf(t *term.Term) (left, right *term.Term) {
	if t.IsRelation() {
		return t.Sides()
	}
	return t, term.Int(0)
}

// lastPlace returns nearly the unit of a decimal's last place, if it has enough places to be a rounding.
func lastPlace(t *term.Term) float64 {
	t, _ = unsigned(t)
	_, places, _ := strings.Cut(t.Name, ".")
	if t.Op != term.Number || len(places) < 2 || strings.ContainsAny(places, "eE") {
		return 0
	}
	return min(0.99*math.Pow10(-len(places)), 0.02*t.Float(nil))
}

// A falseLine is the line that is to be explained.
type falseLine struct {
	term   *term.Term
	size   int
	claims []*claim
	points []term.Point
	// probes are points that pin down the solutions of an explicit line, such as "x = 2 or x = 3".
	probes []term.Point
	operators
}

func newFalseLine(t *term.Term, s *sampler) *falseLine {
	line := &falseLine{term: t, size: t.Size(), points: s.points, operators: operators{calculus.Worker{Budget: s.budget, Where: s.where}, t}}
	for _, part := range claimsOf(t) {
		line.claims = append(line.claims, s.claim(part))
	}
	line.probes = line.findProbes()
	return line
}

// claimsOf returns an expression alone, or the relations of a statement.
// Inequalities beside an equation are conditions on it, and are left out.
func claimsOf(t *term.Term) []*term.Term {
	if !t.IsStatement() {
		return []*term.Term{t}
	}
	relations := t.Relations()
	if t.Has(term.Equal) {
		return slices.DeleteFunc(relations, func(r *term.Term) bool { return r.Op != term.Equal })
	}
	return relations
}

// ratio returns the number that b must be multiplied by to give a, if there is one.
func (w *falseLine) ratio(a, b *term.Term) (k float64, ok bool) {
	seen := 0
	for _, at := range w.points {
		x, y := a.Float(at), b.Float(at)
		r := x / y
		if x == y {
			r = 1
		}
		switch {
		case !defined(x - y):
			continue
		case !defined(r), seen > 0 && !term.Near(r, k):
			return 0, false
		}
		if k, seen = r, seen+1; seen == samples {
			break
		}
	}
	return k, seen >= minSamples
}

// sameValue reports whether two expressions agree wherever both are defined.
func (w *falseLine) sameValue(a, b *term.Term) bool {
	if term.Same(a, b) {
		return true
	}
	k, ok := w.ratio(a, b)
	return ok && term.Near(k, 1)
}

func defined(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func isWhole(x float64) bool { return defined(x) && term.Near(x, math.Round(x)) }

// number returns a finite float as a term.
func number(x float64) *term.Term {
	if isWhole(x) && math.Abs(x) < 1<<31 {
		return term.Int(int(math.Round(x)))
	}
	return term.Rat(new(big.Rat).SetFloat64(x))
}
