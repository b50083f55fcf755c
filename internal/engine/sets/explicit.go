package sets

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A piece is a point or an interval. Each end is its boundary, or nil if there is none.
type piece struct {
	low, high             *cell
	closedLow, closedHigh bool
}

// pieces joins the neighbouring cells that are in a set.
func pieces(cells []cell, in []bool) (all []piece) {
	for first := 0; first < len(cells); first++ {
		if !in[first] {
			continue
		}
		last := first
		for last+1 < len(cells) && in[last+1] {
			last++
		}
		end := func(i, outwards int) *cell {
			if !cells[i].boundary {
				i += outwards
			}
			if i < 0 || i == len(cells) {
				return nil
			}
			return &cells[i]
		}
		all = append(all, piece{end(first, -1), end(last, 1), cells[first].boundary, cells[last].boundary})
		first = last
	}
	return all
}

// statement says that x is in a piece. The function writes an end.
func (p piece) statement(x *term.Term, write func(end *term.Term) *term.Term) *term.Term {
	less := map[bool]term.Op{false: term.Less, true: term.LessEqual}
	switch {
	case p.low == nil && p.high == nil:
		return term.True
	case p.low == p.high:
		return term.New(term.Equal, x, write(p.low.value.Term()))
	case p.high == nil:
		return term.New(less[p.closedLow].Mirrored(), x, write(p.low.value.Term()))
	}
	below := term.New(less[p.closedHigh], x, write(p.high.value.Term()))
	if p.low == nil {
		return below
	}
	return term.Chain(term.New(less[p.closedLow], write(p.low.value.Term()), x), below)
}

func union(x *term.Term, cells []cell, in []bool) *term.Term {
	var cases []*term.Term
	for _, p := range pieces(cells, in) {
		cases = append(cases, p.statement(x, func(end *term.Term) *term.Term { return end }))
	}
	return term.Any(cases...)
}

// Explicit writes a set as roots, intervals and families. It reports false if there is no such closed form.
func (s *Solver) Explicit(set *Set) (*term.Term, bool) {
	cells, sure := s.chart(true, set)
	in := make([]bool, len(cells))
	for i, c := range cells {
		truth := s.has(set, c.value)
		in[i], sure = truth == exact.True, sure && truth != exact.Unsure
	}
	if !sure {
		return nil, false
	}
	// Beyond the single boundaries, at each end, the set is either periodic or all alike.
	first, last := slices.IndexFunc(cells, func(c cell) bool { return c.single }), len(cells)-1
	for last >= 0 && !cells[last].single {
		last--
	}
	varies := func(in []bool) bool { return slices.Contains(in, true) && slices.Contains(in, false) }
	left, right, x := first > 0 && varies(in[:first]), varies(in[last+1:]), term.Letter(set.letter)
	var t *term.Term
	switch {
	case !left && !right:
		t = union(x, cells, in)
		return t, isClosed(t)
	case left && !right:
		periodic := term.All(s.periodic(set, cells[:first], in[:first]), term.New(term.Less, x, cells[first].value.Term()))
		t = term.Any(periodic, union(x, cells[first:], in[first:]))
	case !left && first > 0:
		periodic := term.All(s.periodic(set, cells[last+1:], in[last+1:]), term.New(term.Greater, x, cells[last].value.Term()))
		t = term.Any(union(x, cells[:last+1], in[:last+1]), periodic)
	default:
		t = s.withExceptions(set, s.periodic(set, cells[last+1:], in[last+1:]), cells, in)
	}
	if first < 0 {
		return t, isClosed(t)
	}
	missing, extra, sure := s.Difference(set, s.Solve(t, set.letter, set.at))
	return t, missing == nil && extra == nil && sure && isClosed(t)
}

// withExceptions mends a periodic statement at the single boundaries where the set departs from it.
func (s *Solver) withExceptions(set *Set, periodic *term.Term, cells []cell, in []bool) *term.Term {
	x := term.Letter(set.letter)
	conditions, points := []*term.Term{periodic}, []*term.Term(nil)
	for i, c := range cells {
		switch {
		case !c.single || in[i] == (s.calc.Truth(periodic, set.at.With(set.letter, c.value)) == exact.True):
		case in[i]:
			points = append(points, term.New(term.Equal, x, c.value.Term()))
		default:
			conditions = append(conditions, term.New(term.NotEqual, x, c.value.Term()))
		}
	}
	return term.Any(append(points, term.All(conditions...))...)
}

// periodic writes the pattern of two periods of a chart as families, with periods as short as they can be.
func (s *Solver) periodic(set *Set, cells []cell, in []bool) *term.Term {
	period, _ := commonPeriod(set.families)
	unit := set.families[0]
	// congruent reports whether p is q moved by some steps.
	congruent := func(p, q piece, step float64) bool {
		return p.closedLow == q.closedLow && p.closedHigh == q.closedHigh &&
			math.Abs(math.Remainder(p.low.x-q.low.x, step))+math.Abs(p.high.x-p.low.x-q.high.x+q.low.x) < 1e-9*period
	}
	var pattern []piece
	for _, p := range pieces(cells, in) {
		if p.low != nil && p.high != nil && !slices.ContainsFunc(pattern, func(q piece) bool { return congruent(p, q, period) }) {
			pattern = append(pattern, p)
		}
	}
	var cases []*term.Term
	for parts, left := len(pattern), slices.Clone(pattern); parts > 0; parts-- {
		step := period / float64(parts)
		for {
			i := slices.IndexFunc(left, func(p piece) bool {
				return len(slices.DeleteFunc(slices.Clone(pattern), func(q piece) bool { return !congruent(p, q, step) })) == parts
			})
			if i < 0 {
				break
			}
			p, length := left[i], term.Product(term.Rat(big.NewRat(int64(math.Round(period/unit.step)), int64(parts))), unit.period)
			back := term.Int(-int(math.Ceil((p.low.x+p.high.x)/2/step - 0.5 - 1e-9)))
			cases = append(cases, p.statement(term.Letter(set.letter), func(end *term.Term) *term.Term {
				return term.Tidy(term.Sum(s.tidy(term.Sum(end, term.Product(back, length))), term.Product(length, freshIndex(set.statement))))
			}))
			left = slices.DeleteFunc(left, func(q piece) bool { return congruent(p, q, step) })
		}
	}
	return term.Any(cases...)
}

// freshIndex returns an index that is not a letter of t.
func freshIndex(t *term.Term) *term.Term {
	for _, name := range []string{"k", "n", "m"} {
		if !t.Mentions(name) {
			return term.AnyWhole(name)
		}
	}
	return term.AnyWhole("k_0")
}
