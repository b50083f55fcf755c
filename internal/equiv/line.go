package equiv

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/expr"
)

// A line is the points that differ from one point in one variable.
type line struct {
	*space
	at   []float64
	slot int32
	grid []float64 // sorted; it grows finer around each zero that is found
}

// Of the zeros of one expression, so many nearest to the origin are kept, and so many farthest.
const (
	nearZeros = 10
	farZeros  = 2
)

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

func (s *space) line(at []float64, slot int32) *line {
	l := &line{space: s, at: slices.Clone(at), slot: slot, grid: slices.Clone(baseGrid())}
	l.extend(append([]float64{at[slot]}, s.landmarks...))
	return l
}

// extend adds values to the grid.
func (l *line) extend(values []float64) {
	for _, x := range values {
		if i, found := slices.BinarySearch(l.grid, x); !found && finite(x) {
			l.grid = slices.Insert(l.grid, i, x)
		}
	}
}

func (l *line) value(e expr.Expr, x float64) float64 {
	l.at[l.slot] = x
	return l.scout(e, l.at)
}

// A bracket is a stretch of the line where an expression may be zero.
type bracket struct {
	low, high float64
	crosses   bool // the sign changes; otherwise the size dips
}

// zeros returns places where e is, or may be, zero. Poles and jumps may be among them.
func (l *line) zeros(e expr.Expr) []float64 {
	switch {
	case e.Count(l.slot) == 0 || l.budget.spent():
		return nil
	case len(e) == 1:
		return []float64{0}
	}
	brackets := l.brackets(e)
	slices.SortStableFunc(brackets, func(a, b bracket) int { return cmp.Compare(math.Abs(a.low), math.Abs(b.low)) })
	var zeros []float64
	for i, b := range brackets {
		// A wave has endless zeros, and a float64 cannot place the far ones.
		if len(zeros) < nearZeros && i < 4*nearZeros || i >= len(brackets)-farZeros && len(brackets) < 3*nearZeros {
			zeros = append(zeros, l.search(e, b)...)
		}
	}
	for _, x := range zeros {
		near := math.Abs(x) * 1e-9
		l.extend([]float64{x, x - near, x + near, x - 1e5*near, x + 1e5*near, x - 0.4, x + 0.4})
	}
	return zeros
}

func (l *line) brackets(e expr.Expr) []bracket {
	ys := make([]float64, len(l.grid))
	for i, x := range l.grid {
		ys[i] = l.value(e, x)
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
			x := l.grid[(start+i)/2]
			if l.grid[start] <= 0 && 0 <= l.grid[i] {
				x = 0
			}
			found = append(found, bracket{low: x, high: x})
		case y < 0 && after > 0, y > 0 && after < 0:
			found = append(found, bracket{l.grid[i], l.grid[i+1], true})
		case before/y >= 1 && after/y >= 1 && max(before/y, after/y) > 1+1e-6:
			found = append(found, bracket{low: l.grid[i-1], high: l.grid[i+1]})
		}
	}
	return found
}

// search returns the zeros in a bracket. A dip may touch zero once, cross it twice or miss it.
func (l *line) search(e expr.Expr, b bracket) []float64 {
	switch {
	case b.low == b.high:
		return []float64{b.low}
	case b.crosses:
		return []float64{l.bisect(e, b.low, b.high)}
	}
	rim := l.value(e, b.low)
	low, high := b.low, b.high
	for range 64 {
		left, right := low+0.48*(high-low), low+0.52*(high-low)
		switch y := l.value(e, left) / rim; {
		case y == 0:
			return []float64{left}
		case y < 0:
			return []float64{l.bisect(e, b.low, left), l.bisect(e, left, b.high)}
		case y < l.value(e, right)/rim:
			high = right
		default:
			low = left
		}
	}
	if l.value(e, low)/rim < 1e-3 {
		return []float64{low}
	}
	return nil
}

func (l *line) bisect(e expr.Expr, low, high float64) float64 {
	negative := l.value(e, low) < 0
	for {
		middle := low/2 + high/2
		if low*high > 0 && max(low/high, high/low) > 4 {
			middle = math.Copysign(math.Sqrt(math.Abs(low))*math.Sqrt(math.Abs(high)), low)
		}
		switch y := l.value(e, middle); {
		case y == 0 || middle <= low || middle >= high:
			return middle
		case (y < 0) == negative:
			low = middle
		default:
			high = middle
		}
	}
}
