package matrix

import (
	"iter"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

const (
	// maxSources is the most rows that one new row is made of: its own, and one for each move of a line.
	maxSources = 4
	// smallMultiplier is the greatest number that a row is multiplied by for no visible purpose.
	smallMultiplier = 12
)

// A Change is how the rows of one matrix were made of those of another.
type Change struct {
	Cleared         []int // the columns in which zeros were made
	Scaled, Swapped bool
	Mixed           bool // rows were added, and made no zero
	// Unit is set if a row has come to start with 1.
	Unit bool
	// Strange are the new rows that no operation that anyone would choose gives.
	Strange []int
}

// Moves counts a change: one move for each column, and one for all else.
func (c Change) Moves() int {
	if c.Scaled || c.Swapped || c.Mixed {
		return len(c.Cleared) + 1
	}
	return len(c.Cleared)
}

// Kinds returns the kinds of operation in a change.
func (c Change) Kinds() (kinds []Kind) {
	for kind, made := range []bool{Swap: c.Swapped, Scale: c.Scaled, Clear: len(c.Cleared) > 0, Mix: c.Mixed} {
		if made {
			kinds = append(kinds, Kind(kind))
		}
	}
	return kinds
}

func (c *Change) add(d Change) {
	for _, j := range d.Cleared {
		if !slices.Contains(c.Cleared, j) {
			c.Cleared = append(c.Cleared, j)
		}
	}
	c.Scaled, c.Swapped, c.Mixed, c.Unit = c.Scaled || d.Scaled, c.Swapped || d.Swapped, c.Mixed || d.Mixed, c.Unit || d.Unit
}

// Recognise says how each row of a matrix was made of those of an earlier one of the same width,
// or of its own new rows. It does not check that none of the old rows was lost.
func (k *Field) Recognise(from, to Matrix) (c Change) {
	written := to.Height()
	to = to.Padded(from.Height())
	zeros := countZeroRows(to) - countZeroRows(from)
	var made []Vector
	var later []int // the rows that may have been made of new ones
	for i, row := range to.rows {
		if row.IsZero() {
			continue
		}
		if d, ok := k.combination(from.rows, row, i, maxSources); ok {
			if c.add(d); !slices.ContainsFunc(from.rows, func(old Vector) bool { return k.SameVector(old, row) }) {
				made = append(made, row)
			}
		} else {
			later = append(later, i)
		}
	}
	for _, i := range later {
		if d, ok := k.combination(slices.Concat(from.rows, made), to.rows[i], i, 2); ok {
			c.add(d)
		} else {
			c.Strange = append(c.Strange, i)
		}
	}
	if zeros > 0 {
		d, ok := k.vanishing(from.rows, zeros)
		if c.add(d); !ok {
			c.Strange = append(c.Strange, newZeroRow(from, to))
		}
	}
	c.Swapped = c.Swapped && written >= from.Height() // rows move up when one is struck out
	return c
}

func countZeroRows(m Matrix) (n int) {
	for _, row := range m.rows {
		if row.IsZero() {
			n++
		}
	}
	return n
}

// newZeroRow returns the first row that has become 0, of which there is one.
func newZeroRow(from, to Matrix) int {
	for i, row := range to.rows {
		if row.IsZero() && (i >= from.Height() || !from.rows[i].IsZero()) {
			return i
		}
	}
	return to.Height() - 1
}

// vanishing returns the columns that must be cleared for so many rows to become 0, if that many can.
func (k *Field) vanishing(rows []Vector, count int) (c Change, ok bool) {
	rows = slices.DeleteFunc(slices.Clone(rows), Vector.IsZero)
	for size := 2; size <= len(rows) && count > 0 && !k.Failed(); {
		found := false
		for places := range subsets(len(rows), size) {
			if r := k.Reduce(OfRows(pick(rows, places)...)); len(r.Pivots) < size || k.Failed() {
				c.add(Change{Cleared: r.Pivots})
				rows, count, found = slices.Delete(rows, places[size-1], places[size-1]+1), count-1, true
				break
			}
		}
		if !found {
			size++
		}
	}
	return c, count == 0
}

// Combination says how a row was made of the fewest of some others, if anyone would make it so.
func (k *Field) Combination(rows []Vector, row Vector) (Change, bool) {
	return k.combination(rows, row, -1, maxSources)
}

// combination is Combination of at most so many rows, for one that stands in a place.
func (k *Field) combination(rows []Vector, row Vector, place, most int) (best Change, found bool) {
	if place >= 0 && place < len(rows) && k.SameVector(rows[place], row) {
		return Change{}, true
	}
	for size := 1; size <= most && !found; size++ {
		for places := range subsets(len(rows), size) {
			if k.Failed() {
				return Change{}, false
			}
			sources := pick(rows, places)
			weights, ok := k.Weights(sources, row)
			if !ok || slices.ContainsFunc(weights, Number.IsZero) {
				continue
			}
			c, ok := k.purpose(sources, weights, row)
			if c.Swapped = place >= 0 && !slices.Contains(places, place); ok && (!found || c.Moves() < best.Moves()) {
				best, found = c, true
			}
			if found && best.Moves() < size {
				break
			}
		}
	}
	return best, found
}

// purpose says what a combination of rows does, and reports whether that, or the smallness of its weights, accounts for it.
func (k *Field) purpose(sources []Vector, weights, row Vector) (c Change, ok bool) {
	for j, x := range row {
		met := 0
		for _, source := range sources {
			if !source[j].IsZero() {
				met++
			}
		}
		if x.IsZero() && met > 1 && len(c.Cleared) < len(sources)-1 {
			c.Cleared = append(c.Cleared, j)
		}
	}
	lead := row[row.Lead()]
	keeps := slices.ContainsFunc(weights, func(w Number) bool { return w.IsWhole(1) })
	within := func(most int64) bool {
		return !slices.ContainsFunc(weights, func(w Number) bool { return !w.IsWhole(most) })
	}
	c.Unit = lead == one && !slices.ContainsFunc(sources, func(source Vector) bool { return source.Lead() == row.Lead() && source[row.Lead()] == one })
	c.Mixed = len(c.Cleared) < len(sources)-1
	c.Scaled = len(sources) == 1 && weights[0] != one || !keeps && !within(math.MaxInt32)
	switch {
	case !lead.IsConstant() && !slices.ContainsFunc(weights, func(w Number) bool { return isPolynomial(w) || isPolynomial(k.Quo(one, w)) }):
		return c, false // any entry with a letter is some multiple of any other
	case !c.Mixed:
		return c, true
	case len(sources) == 2:
		return c, slices.Contains(weights, one) || within(smallMultiplier)
	}
	return c, keeps && within(2) && len(c.Cleared) >= len(sources)-2
}

// isPolynomial reports whether x has no letter below a line.
func isPolynomial(x Number) bool {
	return x.other == nil || !x.other.Contains(func(part *term.Term) bool { return part.Op == term.Div && !part.Args[1].IsConstant() })
}

// isIntegral reports whether x is written with no fraction.
func isIntegral(x Number) bool {
	return x.belowLessOne == 0 && (x.other == nil || !x.other.Has(term.Div))
}

func pick(rows []Vector, places []int) []Vector {
	picked := make([]Vector, len(places))
	for i, place := range places {
		picked[i] = rows[place]
	}
	return picked
}

// subsets yields each choice of so many places out of n, in rising order. It reuses the slice.
func subsets(n, size int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		places := make([]int, size)
		var fill func(i, from int) bool
		fill = func(i, from int) bool {
			if i == size {
				return yield(places)
			}
			for places[i] = from; places[i] < n; places[i]++ {
				if !fill(i+1, places[i]+1) {
					return false
				}
			}
			return true
		}
		fill(0, 0)
	}
}
