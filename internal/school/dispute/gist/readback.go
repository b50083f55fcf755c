package gist

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// The bounds of the search for what a line's numbers stand for.
const (
	maxSize  = 500 // instructions in the faulty part of a line; a longer one is known by its spelling
	maxWidth = 256 // readings of each part of a short line
	maxKept  = 12
)

// A reading is an expression with some of its numbers written back as names.
type reading struct {
	expr.Expr
	doubt int // how far-fetched it is
}

// What each choice adds to the doubt of a reading.
const (
	asGiven     = 0
	asUnknown   = 1
	asNumber    = 2 // that could have been a name
	asConverted = 2 // arithmetic that comes to a given, as 72/3.6 does
	asSquare    = 3
	asExponent  = 4 // a name in place of a power
)

// readBack returns the formulas that an equation may be a use of: at least one, the likeliest
// first. If some of them hold whatever the numbers are, it returns only those.
func (l *Lens) readBack(e *tutor.Exercise, equation expr.Expr) []expr.Expr {
	equation = inSI(equation)
	s := search{Exercise: e, named: equation.Slots(), width: min(1+maxSize*maxSize/(len(equation)*len(equation)), maxWidth)}
	var general, always, others []expr.Expr
	for _, r := range s.readings(equation) {
		if l.isIdentity(e, r.Expr) {
			continue
		}
		switch t := l.try([]expr.Expr{r.Expr}); {
		case t.General:
			general = append(general, r.Expr)
		case t.Held == t.Tried && t.Tried > 1:
			always = append(always, r.Expr)
		default:
			others = append(others, r.Expr)
		}
	}
	for _, found := range [][]expr.Expr{general, always, others} {
		if found != nil {
			return found[:min(len(found), maxKept)]
		}
	}
	return []expr.Expr{equation}
}

// inSI takes away the changes of unit by which the judge made bare numbers fit.
func inSI(e expr.Expr) expr.Expr {
	return e.Rewrite(func(i int) expr.Expr {
		if e[i].Op == expr.InUnit {
			return inSI(e.At(i - 1))
		}
		return nil
	})
}

func (l *Lens) isIdentity(e *tutor.Exercise, equation expr.Expr) bool {
	for _, x := range e.Model.RandomPoints {
		if r := l.tape.Residual(equation, x); r.Defined() {
			return r.Zero()
		}
	}
	return false
}

// A search looks for what the numbers of one equation stand for.
type search struct {
	*tutor.Exercise
	named []int32 // no number stands for these, or x = 3*7 and x = 5*7 would both say that x is 0
	width int     // how many readings of a part it keeps: fewer for a long equation
	tape  expr.Tape
}

// readings returns the least doubtful readings of a part of a line.
func (s *search) readings(part expr.Expr) []reading {
	root := *part.Root()
	a, b := part.Operands()
	if number := literal(part); number != nil {
		names := s.names(part, number)
		return s.best(append(names, reading{part, min(len(names), 1) * asNumber}))
	}
	if a == nil {
		return []reading{{Expr: part}}
	}
	seconds := []reading{{}}
	if b != nil {
		seconds = s.readings(b)
	}
	if root.Op == expr.Pow {
		for i := range seconds {
			if seconds[i].doubt += asExponent; seconds[i].Equal(b) {
				seconds[i].doubt = 0
			}
		}
		seconds = s.best(seconds)
	}
	var all []reading
	for i, first := range s.readings(a) {
		// A pair cannot be among the best if too many others are better in both halves.
		for _, second := range seconds[:min(len(seconds), s.width/(i+1))] {
			all = append(all, reading{root.Over(first.Expr, second.Expr), first.doubt + second.doubt})
		}
	}
	if (root.Op == expr.Mul || root.Op == expr.Div) && !part.Has(expr.Var) {
		value := s.tape.Eval(part, nil)
		for slot, q := range s.Quantities {
			if q.Role == problem.Given && !slices.Contains(s.named, int32(slot)) && value != 0 && expr.Near(value, s.Point[slot], expr.Exact) {
				all = append(all, reading{expr.Variable(int32(slot)), asConverted})
			}
		}
	}
	return s.best(all)
}

func (s *search) best(all []reading) []reading {
	slices.SortStableFunc(all, func(a, b reading) int { return cmp.Compare(a.doubt, b.doubt) })
	return all[:min(len(all), s.width)]
}

// literal returns the number that a part is, perhaps with a sign and a unit, or else nil.
func literal(part expr.Expr) *expr.Instr {
	if part[0].Op != expr.Num || slices.ContainsFunc(part[1:], func(in expr.Instr) bool { return in.Op != expr.Neg && in.Op != expr.Measure }) {
		return nil
	}
	return &part[0]
}

// names returns the quantities that a literal may stand for.
func (s *search) names(part expr.Expr, number *expr.Instr) []reading {
	written, measured := s.tape.Eval(part, nil), part.Has(expr.Measure)
	rounded := expr.Exact
	if digits, decimal := number.Written(); digits >= 2 && (decimal || s.Measured) && number.Value != 0 {
		_, above := expr.Rounding(number.Value, digits)
		rounded = max(above/number.Value, s.File.Tolerance)
	}
	var names []reading
	for i, q := range s.Quantities {
		slot := int32(i)
		if s.Model.IsSymbolic(slot) || slices.Contains(s.named, slot) || measured && s.Dims != nil && s.Dims[slot].Known && s.Dims[slot].Dimension != dimensionOf(part) {
			continue
		}
		name, tolerance := reading{expr.Variable(slot), asUnknown}, rounded
		if q.Role == problem.Given {
			name.doubt, tolerance = asGiven, expr.Exact
		}
		values := []float64{s.Point[slot]}
		if !measured {
			values = s.Model.Values(slot, s.Point[slot])
		}
		is := func(x float64) bool {
			return slices.ContainsFunc(values, func(value float64) bool { return expr.Near(x, value, tolerance) })
		}
		switch {
		case is(written):
			names = append(names, name)
		case is(-written):
			names = append(names, reading{expr.Negate(name.Expr), name.doubt + 1})
		case !measured && written > 0 && (is(math.Sqrt(written)) || is(-math.Sqrt(written))):
			names = append(names, reading{expr.Binary(expr.Pow, name.Expr, expr.Number(2)), name.doubt + asSquare})
		}
	}
	return names
}

// dimensionOf returns that of a literal which has a unit.
func dimensionOf(part expr.Expr) unit.Dimension {
	return part[slices.IndexFunc(part, func(in expr.Instr) bool { return in.Op == expr.Measure })].Unit().Dimension
}
