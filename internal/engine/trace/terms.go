package trace

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A term is something that a number in a step may stand for: a quantity, or a part of a
// formula as it is written or solved for one of its quantities.
type term struct {
	expr     expr.Expr
	slots    []int32
	quantity bool // it is slots[0] itself
	framed   bool // it is in other units than SI
	value    float64
	generic  [2]float64 // its value in each generic stance
}

// listTerms returns every term, in the order of their sizes.
func (t *Tracer) listTerms() []term {
	l := termList{Tracer: t, seen: map[uint64]bool{}}
	for slot := range t.Quantities {
		l.add(expr.Variable(int32(slot)))
	}
	l.quantities = judge.NewNumbers(slices.Clone(t.generic[len(t.generic)-1].point))
	for _, row := range t.Rows {
		left, right := row.Operands()
		l.addParts(left)
		l.addParts(right)
		const mostSolved = 12
		for _, slot := range row.Slots[:min(len(row.Slots), mostSolved)] {
			if branches := expr.Isolate(row.Expr, slot); len(branches) > 0 && len(row.Expr) < maxPart {
				l.addParts(branches[0].Expr)
			}
		}
	}
	for slot, q := range t.Quantities {
		if q.Angle {
			l.addAngle(expr.Variable(int32(slot)))
		}
	}
	slices.SortStableFunc(l.terms, func(a, b term) int { return cmp.Compare(math.Abs(a.value), math.Abs(b.value)) })
	return l.terms
}

// maxPart is the size of the largest part that anyone would work out as one number.
const maxPart = 64

type termList struct {
	*Tracer
	tape       expr.Tape
	terms      []term
	quantities judge.Numbers // their generic values
	seen       map[uint64]bool
}

// addAngle adds what trigonometry puts in place of an angle's own functions.
func (l *termList) addAngle(angle expr.Expr) {
	double, right := expr.Binary(expr.Mul, expr.Number(2), angle), expr.Binary(expr.Div, expr.Pi(), expr.Number(2))
	for _, e := range []expr.Expr{double, expr.Binary(expr.Sub, right, angle), expr.Binary(expr.Sub, expr.Pi(), angle)} {
		l.add(e)
	}
	for _, f := range []notation.Func{notation.Sin, notation.Cos, notation.Tan} {
		l.add(expr.Apply(f, angle))
		l.add(expr.Apply(f, double))
	}
}

// addParts adds e and its parts, with sums and products taken as sets of their operands.
func (l *termList) addParts(e expr.Expr) {
	l.add(e)
	a, b := e.Operands()
	switch e.Root().Op {
	case expr.Add, expr.Sub:
		l.addSubsets(e.Terms(), expr.Add, expr.Sub)
	case expr.Mul, expr.Div:
		l.addSubsets(e.Factors(), expr.Mul, expr.Div)
	default:
		for _, operand := range []expr.Expr{a, b} {
			if operand != nil {
				l.addParts(operand)
			}
		}
	}
}

func (l *termList) addSubsets(operands iter.Seq2[expr.Expr, bool], op, inverse expr.Op) {
	const most = 6
	var parts []expr.Expr
	var ops []expr.Op
	for part, inverted := range operands {
		l.addParts(part)
		if parts, ops = append(parts, part), append(ops, op); inverted {
			ops[len(ops)-1] = inverse
		}
	}
	for set := uint(1); len(parts) <= most && set < 1<<len(parts); set++ {
		first := bits.TrailingZeros(set)
		e := parts[first]
		if ops[first] == expr.Sub {
			e = expr.Negate(e)
		} else if ops[first] == expr.Div {
			e = expr.Binary(expr.Div, expr.Number(1), e)
		}
		for i := first + 1; i < len(parts); i++ {
			if set&(1<<i) != 0 {
				e = expr.Binary(ops[i], e, parts[i])
			}
		}
		l.add(e)
	}
}

func (l *termList) add(e expr.Expr) {
	if len(e) > maxPart {
		return
	}
	_, quantity := e.Lone()
	if quantity = quantity && l.quantities == nil; !quantity {
		// A part that is always equal to a quantity is better read as the quantity.
		free, generic := math.Abs(l.tape.Eval(e, l.Loose())), l.tape.Eval(e, l.generic[len(l.generic)-1].point)
		isWhole := !e.Has(expr.Var) && generic == math.Trunc(generic)
		if l.seen[fingerprintOf(free)] || isWhole || l.quantities.Has(generic, expr.Same) {
			return
		}
		l.seen[fingerprintOf(free)] = true
	}
	if slices.ContainsFunc(e.Slots(), l.isLetter) {
		return
	}
	first := len(l.terms)
	l.addInFrame(first, e, quantity, false)
	for _, f := range judge.Frames() {
		if framed := l.InFrame(e, f); framed != nil {
			l.addInFrame(first, framed, quantity, true)
		}
	}
}

// fingerprintOf keeps the first eleven digits or so of a number.
func fingerprintOf(x float64) uint64 { return math.Float64bits(x) >> 16 }

// addInFrame adds a term unless one since first has its value.
func (l *termList) addInFrame(first int, e expr.Expr, quantity, framed bool) {
	t := l.termOf(e, &l.tape)
	t.quantity, t.framed = quantity, framed
	same := func(other term) bool { return expr.Near(other.value, t.value, expr.Same) }
	if sum := t.value + t.generic[0] + t.generic[1]; !math.IsNaN(sum-sum) && (t.value != 0 || t.quantity) && !slices.ContainsFunc(l.terms[first:], same) {
		l.terms = append(l.terms, t)
	}
}

func (t *Tracer) termOf(e expr.Expr, tape *expr.Tape) term {
	made := term{expr: e, slots: e.Slots(), value: tape.Eval(e, t.Point)}
	for i, at := range t.generic {
		made.generic[i] = tape.Eval(e, at.point)
	}
	return made
}

// termsNear returns the terms whose size is within a relative distance of a number's, or the nearest few of them.
func (t *Tracer) termsNear(number, tolerance float64) []term {
	const most = 24
	terms, number := t.terms(), math.Abs(number)
	middle, _ := slices.BinarySearchFunc(terms, number*(1-expr.Same), func(t term, size float64) int { return cmp.Compare(math.Abs(t.value), size) })
	from, to := middle, middle
	for from > 0 && middle-from < most/2 && math.Abs(terms[from-1].value) >= number*(1-tolerance) {
		from--
	}
	for to < len(terms) && to-middle < most && math.Abs(terms[to].value) <= number*(1+tolerance) {
		to++
	}
	return terms[from:to]
}
