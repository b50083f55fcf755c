package linear

import "math"

// firstTag is the first of the columns that record which vectors went into a combination.
const firstTag = 1 << 30

// A Span is the combinations of some numbered vectors. Unlike a [Basis] it chooses
// its own pivots, and remembers what each of its vectors was made from.
type Span struct {
	basis   Basis
	Members []int   // the numbers of the independent vectors
	Pivots  []int32 // a column for each member
}

// A Share is how much of one vector a combination takes.
type Share struct {
	Member int
	Factor float64
}

// Reset empties the span and keeps its memory.
func (s *Span) Reset() {
	s.basis.Undo(Mark{})
	s.Members, s.Pivots = s.Members[:0], s.Pivots[:0]
}

// Add offers the columns of v that are free to move, and reports whether they add anything.
// Size gives the magnitude of each column's quantity.
func (s *Span) Add(member int, v Vector, free func(column int32) bool, size []float64) bool {
	mark := s.basis.Mark()
	v = s.restrict(v, free, Entry{Column: firstTag + int32(member), Value: 1})
	v = s.basis.Reduce(v)
	pivot, largest := int32(-1), 0.0
	for _, e := range v {
		if e.Column < firstTag && math.Abs(e.Value)*size[e.Column] > largest {
			pivot, largest = e.Column, math.Abs(e.Value)*size[e.Column]
		}
	}
	if pivot < 0 {
		s.basis.Undo(mark)
		return false
	}
	s.basis.Push(v, pivot)
	s.Members, s.Pivots = append(s.Members, member), append(s.Pivots, pivot)
	return true
}

// Express writes the free columns of v as a combination of the members, as far as it
// can, and reports whether nothing is left over.
func (s *Span) Express(v Vector, free func(column int32) bool) (shares []Share, whole bool) {
	defer s.basis.Undo(s.basis.Mark())
	whole = true
	for _, e := range s.basis.Reduce(s.restrict(v, free)) {
		if e.Column < firstTag {
			whole = false
		} else {
			shares = append(shares, Share{int(e.Column - firstTag), -e.Value})
		}
	}
	return shares, whole
}

func (s *Span) restrict(v Vector, free func(int32) bool, tag ...Entry) Vector {
	start := len(s.basis.memory)
	for _, e := range v {
		if free(e.Column) {
			s.basis.memory = append(s.basis.memory, e)
		}
	}
	s.basis.memory = append(s.basis.memory, tag...)
	return s.basis.memory[start:]
}
