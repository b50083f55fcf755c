package exact

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Truth is ordered so that "and" is min and "or" is max.
type Truth uint8

// The truths.
const (
	Senseless Truth = iota // false, because something is undefined
	False
	Unsure
	True
)

// Truth tells whether a statement holds at a point. With a [term.Index], an equation or a chain
// holds if it does for some whole number, and x ≠ πk if it does for all.
func (c *Calculator) Truth(t *term.Term, at Point) Truth {
	if t.Op == term.Or {
		some := Senseless
		for i := 0; i < len(t.Args) && some != True; i++ {
			some = max(some, c.Truth(t.Args[i], at))
		}
		if len(t.Args) == 0 {
			return False
		}
		return some
	}
	if excludesFamily(t) {
		equation := term.New(term.Equal, t.Args...)
		return [...]Truth{Senseless, True, Unsure, False}[c.forSome(freeIndex(equation, nil), equation, at)]
	}
	if index := freeIndex(t, at); index != "" {
		return c.forSome(index, t, at)
	}
	switch t.Op {
	case term.And:
		all := True
		for i := 0; i < len(t.Args) && all > False; i++ {
			all = min(all, c.Truth(t.Args[i], at))
		}
		return all
	case term.Whole:
		return c.Truth(term.New(term.Equal, t.Args[0], term.Apply(notation.Floor, t.Args[0])), at)
	}
	if !t.IsRelation() {
		return Unsure
	}
	switch order := c.Order(t.Args[0], t.Args[1], at); {
	case order.Flaw == Undefined, order.NotReal && t.Op != term.Equal && t.Op != term.NotEqual:
		return Senseless
	case order.Flaw != Sound:
		return Unsure
	case t.Op.Allows(order.Sign):
		return True
	}
	return False
}

func excludesFamily(t *term.Term) bool {
	return t.Op == term.NotEqual && t.Has(term.Index) && t.Has(term.Symbol)
}

// freeIndex returns an index that the conditions of t share and the point does not fix, or "".
func freeIndex(t *term.Term, at Point) (name string) {
	isFree := func(part *term.Term) bool {
		if part.Op == term.Index && at.Of(part.Name) == nil {
			name = part.Name
		}
		return name != ""
	}
	if t.Op != term.And {
		t.Contains(isFree)
		return name
	}
	for _, condition := range t.Args {
		if condition.IsRelation() && !excludesFamily(condition) && condition.Contains(isFree) {
			break
		}
	}
	return name
}

// forSome tells whether a statement holds for some whole value of an index.
func (c *Calculator) forSome(index string, t *term.Term, at Point) Truth {
	values, all := c.indexValues(index, t, at)
	some := Senseless
	if !all {
		some = Unsure
	}
	for _, k := range values {
		if some = max(some, c.Truth(t, at.With(index, c.Value(term.Int(k), nil)))); some == True || c.Budget.Spent() {
			return max(some, Unsure)
		}
	}
	return some
}

// indexValues returns the whole numbers around those at which a relation of t changes, and whether
// that is all of them. It is if each relation is linear in the even ones and in the odd, as with (-1)ⁿ.
func (c *Calculator) indexValues(index string, t *term.Term, at Point) (values []int, all bool) {
	values, all = []int{0}, true
	for _, relation := range t.Relations() {
		if !relation.Contains(func(part *term.Term) bool { return part.Op == term.Index && part.Name == index }) {
			continue
		}
		difference := relation.Gap()
		gap := func(k int) float64 {
			v := c.Value(difference, at.With(index, c.Value(term.Int(k), nil)))
			if !v.interval.isKnown() {
				return c.Float(v)
			}
			return v.interval.low
		}
		for parity := range 2 {
			first, second := gap(parity), gap(parity+2)
			switch steps := first / (first - second); {
			case math.Abs(first) > 1e9:
				all = false // floats cannot count the steps
			case first == second:
				values = append(values, parity)
			case math.Abs(steps) < 1e6 && math.Abs((gap(parity+4)-second)/(second-first)-1) < 1e-6:
				k := parity + 2*int(math.Round(steps))
				values = append(values, k, k-2, k+2)
			default:
				all = false
			}
		}
	}
	if !all {
		const reach = 16
		for k := range reach {
			values = append(values, k, -k)
		}
	}
	slices.Sort(values)
	return slices.Compact(values), all
}
