package graph

import (
	"math/big"
	"math/rand/v2"
	"slices"
)

// A shape is a system that is built to have a known number of solutions.
type shape struct {
	System
	random *rand.Rand
	count  *big.Int
}

// newShape starts a system that seeks unknown 0.
func newShape() *shape {
	return &shape{System{Unknowns: 1, Sought: []int{0}}, rand.New(rand.NewPCG(3, 4)), big.NewInt(1)}
}

func (s *shape) fresh() int {
	s.Unknowns++
	return s.Unknowns - 1
}

func (s *shape) add(rows ...Row) { s.Formulas = append(s.Formulas, Formula{1, rows}) }

// generic returns a row with arbitrary slopes.
func (s *shape) generic(unknowns ...int) Row {
	row := make(Row, len(unknowns))
	for i, u := range unknowns {
		row[i] = Entry{u, (0.5 + s.random.Float64()) * float64(1-2*s.random.IntN(2))}
	}
	return row
}

// multiple returns a row that says the same, to twelve digits.
func (s *shape) multiple(row Row) Row {
	row = slices.Clone(row)
	k := 0.5 + s.random.Float64()
	for i := range row {
		row[i].Slope *= k * (1 + 1e-12*s.random.Float64())
	}
	return row
}

// shuffled renumbers the formulas and the unknowns.
func (s *shape) shuffled() *shape {
	name := s.random.Perm(s.Unknowns)
	out := &shape{System{Unknowns: s.Unknowns}, s.random, s.count}
	for _, u := range s.Sought {
		out.Sought = append(out.Sought, name[u])
	}
	for _, f := range s.random.Perm(len(s.Formulas)) {
		var rows []Row
		for _, row := range s.Formulas[f].Rows {
			row = slices.Clone(row)
			for i := range row {
				row[i].Unknown = name[row[i].Unknown]
			}
			rows = append(rows, row)
		}
		out.add(rows...)
	}
	return out
}

func (s *shape) counting(n int64) *shape {
	s.count = big.NewInt(n)
	return s
}

// ladder links unknown 0 to a given one through rungs. Each rung has two ways,
// and may have so many more that end the solution there.
func ladder(rungs int, endings int64, rung func(s *shape, upper, lower int)) *shape {
	s, upper := newShape(), 0
	for range rungs {
		lower := s.fresh()
		rung(s, upper, lower)
		upper = lower
		s.count.Lsh(s.count, 1).Add(s.count, big.NewInt(endings))
	}
	s.add(s.generic(upper))
	return s
}

func dependentLadder(rungs int) *shape {
	return ladder(rungs, 0, func(s *shape, upper, lower int) {
		row := s.generic(upper, lower)
		s.add(row)
		s.add(s.multiple(row))
	})
}

func independentLadder(rungs int) *shape {
	return ladder(rungs, 1, func(s *shape, upper, lower int) {
		s.add(s.generic(upper, lower))
		s.add(s.generic(upper, lower))
	})
}

func detourLadder(rungs int) *shape {
	return ladder(rungs, 1, func(s *shape, upper, lower int) {
		middle := s.fresh()
		s.add(s.generic(upper, lower))
		s.add(s.generic(upper, middle))
		s.add(s.generic(middle, lower))
	})
}

// sharedLadder has one more unknown, which every rung mentions.
func sharedLadder(rungs int) *shape {
	shared := 0
	return ladder(rungs, 0, func(s *shape, upper, lower int) {
		if shared == 0 {
			shared = s.fresh()
			s.add(s.generic(shared))
		}
		row := s.generic(upper, lower, shared)
		s.add(row)
		s.add(s.multiple(row))
	})
}

func chain(formulas int) *shape {
	s := newShape()
	for u := range formulas - 1 {
		s.add(s.generic(u, s.fresh()))
	}
	s.add(s.generic(formulas - 1))
	return s
}

// ring is two chains between the same ends, each a factor of 1000 a link. They
// agree if last is 1000, and then only a given end determines the other.
func ring(links int, last float64) *shape {
	s := newShape()
	end := s.fresh()
	for _, slope := range []float64{1000, last} {
		at := 0
		for range links - 1 {
			next := s.fresh()
			s.add(Row{{at, -1}, {next, 1000}})
			at = next
		}
		s.add(Row{{at, -1}, {end, slope}})
	}
	s.add(s.generic(end))
	return s
}

// tree gives each unknown so many alternatives, each with inputs of its own.
func tree(depth, ways, inputs int) *shape {
	s := newShape()
	var grow func(u, depth int) *big.Int
	grow = func(u, depth int) *big.Int {
		count := new(big.Int)
		for range ways {
			unknowns, product := []int{u}, big.NewInt(1)
			for range inputs * min(depth, 1) {
				input := s.fresh()
				unknowns = append(unknowns, input)
				product.Mul(product, grow(input, depth-1))
			}
			s.add(s.generic(unknowns...))
			count.Add(count, product)
		}
		return count
	}
	s.count = grow(0, depth)
	return s
}

// randomTree is lopsided: it shares the formulas out at random.
func randomTree(formulas int, seed uint64) *shape {
	s := newShape()
	s.random = rand.New(rand.NewPCG(seed, 5))
	split := func(n, most int) (parts []int) {
		for ; n > 0 && most > 1; most-- {
			part := 1 + s.random.IntN(n)
			parts, n = append(parts, part), n-part
		}
		if n > 0 {
			parts = append(parts, n)
		}
		return parts
	}
	var grow func(u, formulas int) *big.Int
	grow = func(u, formulas int) *big.Int {
		count := new(big.Int)
		for _, way := range split(formulas, 1+s.random.IntN(3)) {
			unknowns, product := []int{u}, big.NewInt(1)
			for _, size := range split(way-1, 1+s.random.IntN(4)) {
				input := s.fresh()
				unknowns = append(unknowns, input)
				product.Mul(product, grow(input, size))
			}
			s.add(s.generic(unknowns...))
			count.Add(count, product)
		}
		return count
	}
	s.count = grow(0, formulas)
	return s
}

// dense has every unknown in every formula, and seeks them all.
func dense(unknowns, spare int) *shape {
	s := newShape()
	for range unknowns - 1 {
		s.Sought = append(s.Sought, s.fresh())
	}
	for range unknowns + spare {
		s.add(s.generic(s.Sought...))
	}
	s.count.Binomial(int64(unknowns+spare), int64(spare))
	return s
}

// grid has a solution for each self-avoiding path between opposite corners.
func grid(side int) *shape {
	s := newShape()
	s.Unknowns = side * side
	for u := range s.Unknowns {
		if u%side > 0 {
			s.add(s.multiple(Row{{u, 1}, {u - 1, -1}}))
		}
		if u >= side {
			s.add(s.multiple(Row{{u, 1}, {u - side, -1}}))
		}
	}
	s.add(s.generic(s.Unknowns - 1))
	return s
}

// clique has a solution for each simple path between two of its unknowns.
func clique(unknowns int) *shape {
	s := newShape()
	for range unknowns - 1 {
		u := s.fresh()
		for v := range u {
			s.add(s.multiple(Row{{u, 1}, {v, -1}}))
		}
	}
	s.add(s.generic(1))
	return s
}
