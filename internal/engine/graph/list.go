package graph

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
)

// maxSpares bounds the depth of the listing, and so its memory. With more rows to
// spare than this, a tangle has too many solutions to list.
const maxSpares = 16

// A lister finds solutions one by one, by leaving formulas out. It suits what
// the search does not: a tangle with a wide frontier but few formulas to spare.
//
// It works on combinations of rows. The spare ones add up to nothing, and each of
// the others adds up to a sought unknown. A row can be left out as long as spare
// combinations can cancel its part in the others.
type lister struct {
	square
	*layout
	spares    int32
	solutions [][]bool // by level
}

// A stake is the part that a formula's rows play in the combinations: a vector
// for each row, with a column for each combination, the spare ones first.
type stake struct {
	level int
	rows  []vector
}

// list returns the diagram of all solutions, unless the budget runs out.
func list(l *layout, b *budget.Budget) (d diagram, ok bool) {
	s := &lister{square: *emptySquare(l, b), layout: l}
	stakes, ok := s.stakes()
	if !ok || !s.visit(stakes, 0) {
		return diagram{}, false
	}
	d = newDiagram(l, s.forks(), !s.unsure)
	return d, d.exact
}

func (s *lister) stopped() bool {
	return s.budget.Spent() || s.unsure
}

// stakes finds the combinations by elimination, with an extra column for each
// row to record its part.
func (s *lister) stakes() (stakes []stake, ok bool) {
	var combinations []vector
	var levelOf []int // by row
	for i, level := range s.levels {
		for _, row := range level.rows {
			if s.stopped() || len(combinations) > maxSpares {
				return nil, false
			}
			rest := s.residue(slices.Concat(row, unit(int32(len(s.columns)+len(levelOf)))))
			if levelOf = append(levelOf, i); !s.add(rest) {
				combinations = append(combinations, rest)
			}
		}
	}
	s.spares = int32(len(combinations))
	for _, c := range s.sought {
		rest := s.residue(unit(c))
		if s.stopped() || s.holds(rest) {
			return nil, false
		}
		combinations = append(combinations, rest)
	}
	for row, v := range transpose(combinations, len(s.columns)+len(levelOf))[len(s.columns):] {
		if len(v) == 0 {
			continue
		}
		if len(stakes) == 0 || stakes[len(stakes)-1].level != levelOf[row] {
			stakes = append(stakes, stake{level: levelOf[row]})
		}
		last := &stakes[len(stakes)-1]
		last.rows = append(last.rows, v)
	}
	return stakes, true
}

func transpose(rows []vector, width int) []vector {
	columns := make([]vector, width)
	for i, row := range rows {
		for _, t := range row {
			columns[t.column] = append(columns[t.column], term{int32(i), t.number})
		}
	}
	return columns
}

// visit records the solutions among the kept formulas that leave out none before
// the given level. It reports false if it was stopped.
func (s *lister) visit(kept []stake, from int) bool {
	s.budget.Spend(len(kept))
	minimal, tried := true, make([]bool, len(kept))
	for i, k := range kept {
		if tried[i] {
			continue
		}
		lost, ok := s.loss(k)
		minimal = minimal && !ok
		if !ok || k.level < from {
			continue
		}
		rest, ok := s.without(kept, i, lost, tried)
		if s.stopped() || ok && !s.visit(rest, k.level+1) {
			return false
		}
	}
	if minimal {
		s.budget.Spend(4 * len(s.levels))
		solution := make([]bool, len(s.levels))
		for _, k := range kept {
			solution[k.level] = true
		}
		s.solutions = append(s.solutions, solution)
	}
	return true
}

// loss returns the span of a stake, and whether the spares can make up for it.
func (s *lister) loss(k stake) (lost space, ok bool) {
	for _, row := range k.rows {
		if row = s.reduce(row, lost); len(row) > 0 && row.pivot() >= s.spares {
			return nil, false
		}
		lost = s.extend(lost, row)
	}
	return lost, true
}

// without leaves out kept[i], and the formulas that this makes idle. It fails if
// one of those comes earlier, as leaving that out has led here already. It marks
// as tried the later ones that are sure to fail so.
func (s *lister) without(kept []stake, i int, lost space, tried []bool) (rest []stake, ok bool) {
	rest, rows := make([]stake, 0, len(kept)), make([]vector, 0, len(kept))
	s.budget.Spend(len(kept))
	for j, k := range kept {
		start := len(rows)
		for _, row := range k.rows {
			if row = s.reduce(row, lost); len(row) > 0 {
				rows = append(rows, row)
			}
		}
		switch {
		case len(rows) > start:
			rest = append(rest, stake{k.level, rows[start:]})
		case j < i:
			return nil, false
		case len(lost) == 1:
			tried[j] = true
		}
	}
	return rest, true
}

// forks arranges the solutions as a tree in which they share their beginnings.
func (s *lister) forks() [][]fork {
	forks := make([][]fork, len(s.levels))
	at, states := make([]int32, len(s.solutions)), int32(1)
	for level := range forks {
		forks[level], states = slices.Repeat([]fork{{none, none}}, int(states)), 0
		for i, solution := range s.solutions {
			next := &forks[level][at[i]].skip
			if solution[level] {
				next = &forks[level][at[i]].take
			}
			if *next == none {
				*next = states
				if level < len(forks)-1 { // all paths end in the same state
					states++
				}
			}
			at[i] = *next
		}
	}
	return forks
}
