package graph

import "github.com/steptrace/steptrace/internal/engine/budget"

// A square is a largest regular part of the rows of some formulas, with each row
// matched to a column that it is solved for. The other columns are free.
type square struct {
	algebra
	columns []column
}

type column struct {
	echelon vector    // the eliminated row that has its pivot here; nil if free
	solver  *equation // nil if free
	visitor *equation // the last one to look here for a match
	value   vector    // in terms of the free columns, once solved
	solved  bool
}

type equation struct {
	formula int
	row     vector
}

func emptySquare(l *layout, b *budget.Budget) *square {
	return &square{algebra: algebra{budget: b}, columns: make([]column, len(l.unknown))}
}

func newSquare(l *layout, formulas []int) *square {
	chosen := make([]bool, len(l.levels))
	for _, f := range formulas {
		if f >= 0 && f < len(l.levelOf) && l.levelOf[f] >= 0 {
			chosen[l.levelOf[f]] = true
		}
	}
	s := emptySquare(l, budget.Unlimited())
	equations := make([]equation, 0, len(formulas))
	// In the order of the levels, fill-in stays within the frontier.
	for i, level := range l.levels {
		for _, row := range level.rows {
			if chosen[i] && s.add(s.residue(row)) {
				equations = append(equations, equation{level.formula, row})
			}
		}
	}
	for i := range equations {
		s.match(&equations[i], &equations[i])
	}
	return s
}

// residue eliminates the leading columns of a row for as long as it can.
func (s *square) residue(row vector) vector {
	for s.holds(row) && s.columns[row.pivot()].echelon != nil {
		by := s.columns[row.pivot()].echelon
		row = s.subtract(nil, row[1:], row[0].over(by[0].number), by[1:])
	}
	return row
}

// add keeps a residue, and reports whether its row was independent of the others.
func (s *square) add(residue vector) bool {
	if !s.holds(residue) {
		return false
	}
	s.columns[residue.pivot()].echelon = residue
	return true
}

// holds reports whether the row mentions any of the square's columns.
func (s *square) holds(row vector) bool { return len(row) > 0 && int(row.pivot()) < len(s.columns) }

// match finds e a column, moving other equations to new ones if it must, in
// order to make room for the newcomer.
func (s *square) match(e, newcomer *equation) bool {
	for _, t := range e.row {
		if c := &s.columns[t.column]; c.echelon != nil && c.solver == nil {
			c.solver = e
			return true
		}
	}
	for _, t := range e.row {
		if c := &s.columns[t.column]; c.solver != nil && c.visitor != newcomer {
			c.visitor = newcomer
			if s.match(c.solver, newcomer) {
				c.solver = e
				return true
			}
		}
	}
	return false
}

// determined reports whether the column stays still however the free ones move.
func (s *square) determined(column int32) bool { return len(s.inFree(column)) == 0 }

// inFree returns the column as a combination of the free ones.
func (s *square) inFree(column int32) vector {
	c := &s.columns[column]
	if c.echelon == nil {
		return unit(column)
	}
	if !c.solved {
		c.solved = true
		for _, t := range c.echelon[1:] {
			c.value = s.subtract(nil, c.value, t.over(c.echelon[0].number), s.inFree(t.column))
		}
	}
	return c.value
}
