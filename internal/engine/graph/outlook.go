package graph

import (
	"context"
	"slices"
)

// An outlook knows what the formulas after each level can still do.
type outlook struct {
	// motions holds, by level, the ways in which the unknowns can move under all
	// later formulas, but not under this one too. A relation that is not
	// orthogonal to them is beyond the reach of the later formulas.
	motions [][]vector
	// ties is a union-find forest over columns that remembers its history.
	ties []tie
}

type tie struct {
	parent, size int32
	level        int // whose row tied the column to its parent; -1 for a root
}

// lookAhead goes through the levels backwards, keeping the relations that they
// imply among the unknowns that are sought or that earlier levels mention.
func lookAhead(ctx context.Context, l *layout, a *algebra) (*outlook, error) {
	o := &outlook{
		motions: make([][]vector, len(l.levels)),
		ties:    slices.Repeat([]tie{{size: 1, level: -1}}, len(l.unknown)),
	}
	var implied space
	for i, columns := range slices.Backward(l.introductions()) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, row := range l.levels[i].rows {
			o.join(row, i)
			if rest := a.reduce(row, implied); len(rest) > 0 {
				o.motions[i] = append(o.motions[i], a.motion(implied, rest.pivot()))
				implied = a.extend(implied, rest)
			}
		}
		for _, c := range columns {
			implied, _ = a.orthogonal(implied, unit(c))
		}
	}
	for _, c := range l.sought {
		if len(a.reduce(unit(c), implied)) > 0 {
			return nil, &OpenError{l.unknown[c]}
		}
	}
	return o, ctx.Err()
}

// introductions returns, by level, the columns that it is the first to mention,
// except the sought ones, which matter from the start.
func (l *layout) introductions() [][]int32 {
	met := make([]bool, len(l.unknown))
	for _, c := range l.sought {
		met[c] = true
	}
	columns := make([][]int32, len(l.levels))
	for i, level := range l.levels {
		for _, row := range level.rows {
			for _, t := range row {
				if !met[t.column] {
					met[t.column] = true
					columns[i] = append(columns[i], t.column)
				}
			}
		}
	}
	return columns
}

func (o *outlook) join(row vector, level int) {
	for _, t := range row {
		big, small := o.island(row.pivot(), level-1), o.island(t.column, level-1)
		if big == small {
			continue
		}
		if o.ties[big].size < o.ties[small].size {
			big, small = small, big
		}
		o.ties[small].parent, o.ties[small].level = big, level
		o.ties[big].size += o.ties[small].size
	}
}

// island names the set of columns that the rows after the level connect to this
// one.
func (o *outlook) island(column int32, level int) int32 {
	for o.ties[column].level > level {
		column = o.ties[column].parent
	}
	return column
}
