package limit

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Near studies expressions near the point of one limit. It serves one goroutine.
type Near struct {
	field  *field
	limit  *term.Term
	values Memory
	way    term.Key // of the approach
}

// A Memory holds the limits that have been found under one set of conditions.
type Memory map[[2]term.Key]*term.Term

// NewNear returns the surroundings of a limit's point, on the limit's side. The memory may be nil.
func NewNear(b *budget.Budget, limit, where *term.Term, m Memory) *Near {
	if m == nil {
		m = Memory{}
	}
	return &Near{newField(b, where), limit, m, limit.WithBody(limit.Args[1]).Key()}
}

// Tends returns the limit of an expression, as [Value] does.
func (n *Near) Tends(t *term.Term) *term.Term {
	key := [2]term.Key{n.way, t.Key()}
	value, known := n.values[key]
	if known {
		return value
	}
	switch value = t; {
	case t.Op == term.Symbol && t.Name == n.limit.Variable():
		value = n.Tends(n.limit.Args[2])
	case t.Mentions(n.limit.Variable()):
		if value = n.byArithmetic(t); value == nil {
			value = n.field.limit(n.limit.WithBody(t))
		}
	case IsFinite(t):
		value = n.field.number(t).term()
	}
	if !n.field.budget.Spent() {
		n.values[key] = value
	}
	return value
}

// byArithmetic is the short way to the limit of an operation on parts that tend to fractions. It may return nil.
func (n *Near) byArithmetic(t *term.Term) *term.Term {
	if power, whole := term.LastArg(t).Int(); t.Op < term.Neg || t.Op > term.Pow || t.Op == term.Pow && (!whole || power < 1) {
		return nil
	}
	values := make([]*term.Term, len(t.Args))
	for i, arg := range t.Args {
		if values[i] = n.Tends(arg); values[i] == nil || values[i].Rat() == nil || t.Op == term.Div && i == 1 && values[i].Is(0) {
			return nil
		}
	}
	if value := term.Tidy(term.New(t.Op, values...)).Rat(); value != nil {
		return term.Rat(value)
	}
	return nil
}

// TendsTo reports whether an expression tends to a whole number.
func (n *Near) TendsTo(t *term.Term, k int) bool {
	value := n.Tends(t)
	return value != nil && value.Is(k)
}

// Grows reports whether the size of an expression tends to infinity.
func (n *Near) Grows(t *term.Term) bool {
	value := n.Tends(t)
	return value != nil && (InfiniteSign(value) != 0 || value == None && n.TendsTo(term.New(term.Div, term.Int(1), t), 0))
}

// IsIndeterminate reports whether the limits of the arguments of an operation say nothing of its own.
func (n *Near) IsIndeterminate(t *term.Term) bool {
	values := make([]*term.Term, len(t.Args))
	twoWays := false
	for i, arg := range t.Args {
		if values[i] = n.Tends(arg); values[i] == nil {
			return true
		} else if values[i] == None && n.Grows(arg) {
			values[i], twoWays = Infinity, true
		}
	}
	if t.Op == term.Add && twoWays {
		return len(slices.DeleteFunc(values, IsFinite)) > 1
	}
	return IsIndeterminate(t.Op, values)
}

// Holds reports whether a condition is true all the way to the point. It reports false in doubt.
func (n *Near) Holds(condition *term.Term) bool {
	return !slices.ContainsFunc(Sides(n.limit), func(side int8) bool {
		e := newExpander(n.field, approach{letter: n.limit.Variable(), point: n.limit.Args[2], side: side}, precisions[1])
		return !e.holds(condition) || e.trouble != noTrouble
	})
}

// A Sample is the values of an expression at a few points near that of a limit. They only name work.
type Sample [3]float64

// Sample evaluates an expression. Any other letter has a fixed value.
func (n *Near) Sample(t *term.Term) (s Sample) {
	parameter := func(letter string) float64 {
		return 1.1 + math.Mod(0.37*float64(letter[0])+0.19*float64(letter[len(letter)-1]), 1)
	}
	sides, point, x := Sides(n.limit), n.limit.Args[2].Float(parameter), n.limit.Variable()
	n.field.budget.Spend(t.Size())
	for i, offset := range [...]float64{0.23, 0.11, 0.17} {
		at := point + offset*float64(sides[i/2%len(sides)])
		if math.IsInf(point, 0) {
			at = math.Copysign(math.Round(1.5/offset), point)
		}
		s[i] = t.Float(func(letter string) float64 {
			if letter == x {
				return at
			}
			return parameter(letter)
		})
	}
	return s
}

// Ratio returns the number that another sample is multiplied by to give s, or NaN if there is none.
func (s Sample) Ratio(other Sample) float64 {
	ratio, shared := math.NaN(), 0
	for i := range s {
		r := s[i] / other[i]
		if s[i] == other[i] {
			r = 1
		}
		switch {
		case math.IsNaN(s[i]) || math.IsNaN(other[i]):
		case shared > 0 && !(math.Abs(r-ratio) <= 1e-8*math.Abs(r)):
			return math.NaN()
		default:
			ratio, shared = r, shared+1
		}
	}
	if shared < 2 {
		return math.NaN()
	}
	return ratio
}

// Equals reports whether two samples seem to be of one function.
func (s Sample) Equals(other Sample) bool { return math.Abs(s.Ratio(other)-1) < 1e-8 }

// IsConstant reports whether a sample seems to be of a constant.
func (s Sample) IsConstant() bool { return !math.IsNaN(s.Ratio(Sample{1, 1, 1})) }

// Bare returns a line without its signs of limits, and the first of those, or nil.
// It reports false if they are not all taken in one way.
func Bare(line *term.Term) (bare, first *term.Term, ok bool) {
	ok = true
	var strip func(*term.Term) *term.Term
	strip = func(part *term.Term) *term.Term {
		if part.Op != term.Limit {
			return nil
		}
		if first == nil {
			first = part
		}
		ok = ok && SameApproach(first, part)
		return part.Body().Rewrite(strip)
	}
	return line.Rewrite(strip), first, ok
}

// SameApproach reports whether one variable tends to one point in two limits, from whatever sides.
func SameApproach(a, b *term.Term) bool {
	return a.Variable() == b.Variable() && term.Same(term.Tidy(a.Args[2]), term.Tidy(b.Args[2]))
}
