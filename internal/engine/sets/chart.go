package sets

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// maxBoundaries bounds the points on one chart.
const maxBoundaries = 512

// A cell is a boundary, or a point that stands for the stretch between two.
type cell struct {
	value    *exact.Value
	x        float64 // near the value
	boundary bool
	single   bool // it is a boundary of no family
}

// untidiness ranks witnesses: short terms first, and then small positive numbers.
func (c cell) untidiness() int {
	size := c.value.Term().Size()
	if r := c.value.Term().Rat(); r != nil {
		size = r.Denom().BitLen()
	}
	if c.x < 0 {
		size++
	}
	return size<<8 + int(min(math.Abs(c.x), 255))
}

// chart returns the cells of some sets in order, from a stretch to a stretch, and whether they are all
// there. Families are followed for one period in each stretch between single boundaries. To be
// written out in full, they are followed through each bounded stretch, and for two periods beyond.
func (s *Solver) chart(inFull bool, sets ...*Set) (cells []cell, sure bool) {
	var boundaries []cell
	var families []family
	sure = true
	for _, set := range sets {
		for _, v := range set.points {
			boundaries = append(boundaries, cell{value: v, x: s.calc.Float(v), boundary: true, single: true})
		}
		for _, f := range set.families {
			if !slices.ContainsFunc(families, func(g family) bool { return term.Same(f.offset, g.offset) && term.Same(f.period, g.period) }) {
				families = append(families, f)
			}
		}
		sure = sure && set.Complete
	}
	cells, ordered := s.arrange(boundaries)
	if families == nil {
		return cells, sure && ordered
	}
	period, periodic := commonPeriod(families)
	for i := 0; i < len(cells); i += 2 {
		if !slices.ContainsFunc(sets, func(set *Set) bool { return s.mayMeet(set, cells[i].value) }) {
			continue
		}
		low, high := stretch(cells, i)
		low, high = window(low, high, period, inFull)
		for _, f := range families {
			first, last := math.Ceil((low-f.start)/f.step-1e-6), math.Floor((high-f.start)/f.step+1e-6)
			if !(max(-first, last) < 1e9) {
				sure = false
				continue
			}
			for k := int(first); k <= int(last) && len(boundaries) < maxBoundaries; k++ {
				v := s.calc.Value(f.member(k), sets[0].at)
				boundaries = append(boundaries, cell{value: v, x: s.calc.Float(v), boundary: true})
			}
		}
	}
	cells, ordered = s.arrange(boundaries)
	return cells, sure && ordered && periodic && len(boundaries) < maxBoundaries
}

func (f family) member(k int) *term.Term {
	if k == 0 {
		return f.offset
	}
	return term.Tidy(term.Sum(f.offset, term.Product(term.Int(k), f.period)))
}

// mayMeet reports false if the stretch around a value, between single boundaries, lies outside a set.
func (s *Solver) mayMeet(set *Set, v *exact.Value) bool {
	return s.calc.Truth(term.All(set.outline...), set.at.With(set.letter, v)) > exact.False
}

// stretch returns the ends of the stretch that a cell stands for.
func stretch(cells []cell, i int) (low, high float64) {
	low, high = math.Inf(-1), math.Inf(1)
	if i > 0 {
		low = cells[i-1].x
	}
	if i+1 < len(cells) {
		high = cells[i+1].x
	}
	return low, high
}

// window returns the part of a stretch in which to follow the families, as near to zero as it can be.
func window(low, high, period float64, inFull bool) (from, to float64) {
	width := 1.01 * period
	if inFull {
		if !math.IsInf(high-low, 1) {
			return low, high
		}
		width *= 2
	}
	from = max(low, min(0, high-width))
	return from, min(high, from+width)
}

// commonPeriod returns the least period of all the families or, if they have none, a length to try.
func commonPeriod(families []family) (period float64, ok bool) {
	period, ok = families[0].step, true
	for _, f := range families[1:] {
		ratio := period / f.step
		if r := exact.Simplest(ratio, 1e-12*ratio); r != nil && r.Sign() > 0 && r.Denom().Int64() <= maxBoundaries {
			period *= float64(r.Denom().Int64())
		} else {
			period, ok = 4*max(period, f.step), false
		}
	}
	return period, ok
}

// arrange sorts boundaries, drops the repeats and puts a cell in each stretch.
func (s *Solver) arrange(boundaries []cell) (cells []cell, ok bool) {
	ok = true
	var sorted []cell
	for _, b := range boundaries {
		i, repeated := slices.BinarySearchFunc(sorted, b, func(c, d cell) int {
			order := s.calc.Compare(c.value, d.value)
			ok = ok && order.Flaw == exact.Sound
			return order.Sign
		})
		if !repeated {
			sorted = slices.Insert(sorted, i, b)
		} else if b.value.Term().Size() < sorted[i].value.Term().Size() || !isClosed(sorted[i].value.Term()) {
			sorted[i].value = b.value
		}
	}
	cells = make([]cell, 2*len(sorted)+1)
	for i, b := range sorted {
		cells[2*i+1] = b
	}
	for i := 0; i < len(cells); i += 2 {
		cells[i].value = s.tidiestIn(cells, i)
		cells[i].x = s.calc.Float(cells[i].value)
	}
	return cells, ok
}

// tidiestIn returns a short number in a stretch.
func (s *Solver) tidiestIn(cells []cell, i int) *exact.Value {
	if t := shortest(stretch(cells, i)); t != nil {
		return s.calc.Value(t, nil)
	}
	// Floats cannot tell the ends apart, or cannot hold them.
	beyond := func(end *term.Term) *term.Term { return term.Sum(term.New(term.Abs, end), term.Int(1)) }
	switch {
	case i == 0:
		return cells[1].value.Map(s.calc, func(end *term.Term) *term.Term { return term.Product(term.Int(-2), beyond(end)) })
	case i == len(cells)-1:
		return cells[i-1].value.Map(s.calc, func(end *term.Term) *term.Term { return term.Product(term.Int(2), beyond(end)) })
	}
	return cells[i-1].value.Map(s.calc, func(end *term.Term) *term.Term {
		return term.Product(half, term.Sum(end, cells[i+1].value.Term()))
	})
}

// genericIn returns a number in a stretch at which nothing happens by chance. Each letter gets its own.
func (s *Solver) genericIn(cells []cell, i int, letter string) *exact.Value {
	low, high := stretch(cells, i)
	switch {
	case len(cells) == 1:
		low, high = 1, 2
	case i == 0:
		low = high - math.E - math.Abs(high)
	case i == len(cells)-1:
		high = low + math.Pi + math.Abs(low)
	}
	const slack = 1e-6
	share := 0.25 + float64(term.Letter(letter).Key()>>44)/(1<<21)
	if t := shortest(low+share*(high-low), low+(share+slack)*(high-low)); t != nil {
		return s.calc.Value(t, nil)
	}
	return cells[i].value
}

// shortest returns a number with few digits that is safely between two floats, or nil.
func shortest(low, high float64) *term.Term {
	const margin = 1e-10
	switch {
	case low < -1e-200 && high > 1e-200:
		return term.Int(0)
	case low < 0 && high <= 1e-200:
		if t := shortest(-high, -low); t != nil {
			return term.Negated(t)
		}
		return nil
	}
	low, high = low*(1+margin)+1e-200, high*(1-margin)
	if n := math.Floor(low) + 1; n < high && n < 1<<30 {
		return term.Int(int(n))
	}
	for scale := int64(2); scale < 1e15 && low < high; scale = max(10, scale/10*100) {
		if n := math.Floor(low*float64(scale)) + 1; n/float64(scale) < high && n < 1<<53 {
			return term.Rat(big.NewRat(int64(n), scale))
		}
	}
	return nil
}
