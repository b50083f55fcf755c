package graph

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A layout is a System arranged for elimination. Each formula that may matter
// has a level, and each unknown a column, in the order in which the levels are
// done with them.
type layout struct {
	levels  []level
	levelOf []int   // by formula; -1 if it is not connected to anything sought
	unknown []int   // by column
	sought  []int32 // columns, in the System's order
}

type level struct {
	formula int
	rows    []vector
	live    int32 // the first column that later levels mention
}

func newLayout(s System) *layout {
	formulas := order(s)
	l := &layout{
		levels:  make([]level, len(formulas)),
		levelOf: slices.Repeat([]int{-1}, len(s.Formulas)),
		unknown: make([]int, s.Unknowns),
	}
	columns := slices.Repeat([]int32{-1}, s.Unknowns)
	live := int32(s.Unknowns)
	columnOf := func(u int) int32 {
		if columns[u] < 0 {
			live--
			columns[u], l.unknown[live] = live, u
		}
		return columns[u]
	}
	random := rand.New(rand.NewPCG(1, 2)) // arbitrary, but the same every time
	for i, f := range slices.Backward(formulas) {
		l.levelOf[f] = i
		l.levels[i] = level{formula: f, live: live}
		for _, row := range s.Formulas[f].Rows {
			l.levels[i].rows = append(l.levels[i].rows, newVector(row, columnOf, random))
		}
	}
	for _, u := range s.Sought {
		l.sought = append(l.sought, columnOf(u))
	}
	return l
}

func newVector(row Row, columnOf func(int) int32, random *rand.Rand) vector {
	terms := make(vector, len(row))
	for i, e := range row {
		slope := number{frac: e.Slope, drift: 2*random.Float32() - 1}
		terms[i] = term{columnOf(e.Unknown), slope.inRange()}
	}
	slices.SortFunc(terms, func(a, b term) int { return cmp.Compare(a.column, b.column) })
	v := terms[:0]
	for _, t := range terms {
		if last := len(v) - 1; last >= 0 && v[last].column == t.column {
			t.number, _ = t.plus(v[last].number) // fresh slopes leave no doubt
			v = v[:last]
		}
		if !t.isZero() {
			v = append(v, t)
		}
	}
	return v
}
