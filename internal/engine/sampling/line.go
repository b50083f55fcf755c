package sampling

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A line is the points that differ from one point in one variable.
type line struct {
	*space
	at   []float64
	slot int
	grid []float64 // sorted; it grows finer around each zero that is found
}

// farZeros is how many of the farthest zeros of an expression are kept, besides the nearest.
const farZeros = 2

// nearZeros is how many of the nearest are. With several variables there are many lines to pay for.
func (l *line) nearZeros() int {
	if len(l.slots) > 1 {
		return 4
	}
	return 12
}

// baseGrid is even near the origin and ever coarser away from it.
var baseGrid = sync.OnceValue(func() []float64 {
	grid := []float64{0}
	for x := 0.125; x < 8; x += 0.125 {
		grid = append(grid, x, -x)
	}
	for x := 8.0; x < 1e300; x *= max(1.1, math.Pow(x, 0.2)/2) {
		grid = append(grid, x, -x, 1/x, -1/x)
	}
	slices.Sort(grid)
	return slices.Compact(grid)
})

func (s *space) line(at []float64, slot int) *line {
	l := &line{space: s, at: slices.Clone(at), slot: slot, grid: slices.Clone(baseGrid())}
	l.extend(append([]float64{at[slot]}, s.landmarks...))
	return l
}

// extend adds values to the grid.
func (l *line) extend(values []float64) {
	for _, x := range values {
		if i, found := slices.BinarySearch(l.grid, x); !found && expr.Finite(x) {
			l.grid = slices.Insert(l.grid, i, x)
		}
	}
}

// A curve is a function along the line.
type curve func(x float64) float64

// deflated returns e with its known zeros divided out, which lays bare any others near them.
func (l *line) deflated(e *term.Term, zeros []float64) curve {
	at, cost := l.floats(l.at), scoutCost(e)
	return func(x float64) float64 {
		l.at[l.slot] = x
		l.budget.Spend(cost)
		y := e.Float(at)
		for _, zero := range zeros {
			if y == 0 || nearby(x, zero) {
				return math.NaN() // it is all rounding noise here
			}
			y /= x - zero
		}
		return y
	}
}

// A bracket is a stretch of the line where an expression may be zero.
type bracket struct {
	low, high float64
	crosses   bool // the sign changes; otherwise the size dips
}

// zeros returns places where e is, or may be, zero. Poles and jumps may be among them.
func (l *line) zeros(e *term.Term) []float64 {
	switch {
	case !e.Mentions(l.letters[l.slot]) || l.budget.Spent():
		return nil
	case e.Op == term.Symbol:
		return []float64{0}
	}
	zeros, count := l.moreZeros(e, nil), 0
	for part := range e.Parts() {
		if part.Op == term.Symbol && part.Name == l.letters[l.slot] {
			count++
		}
	}
	for known := 0; known < len(zeros) && len(zeros) < l.nearZeros() && count > 1; {
		known, zeros = len(zeros), l.moreZeros(e, zeros)
	}
	return zeros
}

// moreZeros adds those that the grid shows to the zeros that are known.
func (l *line) moreZeros(e *term.Term, zeros []float64) []float64 {
	known := len(zeros)
	f := l.deflated(e, zeros)
	brackets := l.brackets(f)
	slices.SortStableFunc(brackets, func(a, b bracket) int { return cmp.Compare(math.Abs(a.low), math.Abs(b.low)) })
	for i, b := range brackets {
		// A wave has endless zeros, and a float64 cannot place the far ones.
		if len(zeros) < l.nearZeros() && i < 4*l.nearZeros() || i >= len(brackets)-farZeros && len(brackets) < 3*l.nearZeros() {
			zeros = append(zeros, f.search(b)...)
		}
	}
	for _, x := range zeros[known:] {
		near := math.Abs(x) * 1e-9
		l.extend([]float64{x, x - near, x + near, x - 1e5*near, x + 1e5*near, x - 0.4, x + 0.4})
	}
	return zeros
}

func (l *line) brackets(f curve) []bracket {
	ys := make([]float64, len(l.grid))
	for i, x := range l.grid {
		ys[i] = f(x)
	}
	var found []bracket
	for i := 1; i < len(ys)-1; i++ {
		before, y, after := ys[i-1], ys[i], ys[i+1]
		switch {
		case y == 0:
			start := i
			for i < len(ys)-1 && ys[i+1] == 0 {
				i++
			}
			for _, x := range representatives(l.grid[start : i+1]) {
				found = append(found, bracket{low: x, high: x})
			}
		case y < 0 && after > 0, y > 0 && after < 0:
			found = append(found, bracket{l.grid[i], l.grid[i+1], true})
		case before/y >= 1 && after/y >= 1 && max(before/y, after/y) > 1+1e-6:
			found = append(found, bracket{low: l.grid[i-1], high: l.grid[i+1]})
		}
	}
	return found
}

// representatives picks from a run of grid points that are all zeros. A short run is
// roots that happen to be neighbours; a long one is a plateau, or an underflow.
func representatives(run []float64) []float64 {
	switch {
	case len(run) <= 4:
		return run
	case slices.Contains(run, 0):
		return []float64{0}
	}
	return run[len(run)/2:][:1]
}

// search returns the zeros in a bracket. A dip may touch zero once, cross it twice or miss it.
func (f curve) search(b bracket) []float64 {
	switch {
	case b.low == b.high:
		return []float64{b.low}
	case b.crosses:
		return []float64{f.bisect(b.low, b.high)}
	}
	rim := f(b.low)
	low, high := b.low, b.high
	for range 64 {
		left, right := low+0.48*(high-low), low+0.52*(high-low)
		switch y := f(left) / rim; {
		case y == 0:
			return []float64{left}
		case y < 0:
			return []float64{f.bisect(b.low, left), f.bisect(left, b.high)}
		case y < f(right)/rim:
			high = right
		default:
			low = left
		}
	}
	if f(low)/rim < 1e-3 {
		return []float64{low}
	}
	return nil
}

func (f curve) bisect(low, high float64) float64 {
	negative := f(low) < 0
	for {
		middle := low/2 + high/2
		if low*high > 0 && max(low/high, high/low) > 4 {
			middle = math.Copysign(math.Sqrt(math.Abs(low))*math.Sqrt(math.Abs(high)), low)
		}
		switch y := f(middle); {
		case y == 0 || middle <= low || middle >= high:
			return middle
		case (y < 0) == negative:
			low = middle
		default:
			high = middle
		}
	}
}
