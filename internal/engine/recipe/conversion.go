package recipe

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A quantity is the value of a side with units, in SI.
type quantity struct {
	value float64
	// kind is the same for quantities of one dimension, and 1 for a number.
	kind float64
}

func quantityOf(t *term.Term) quantity {
	scaled := func(stretch float64) term.Point {
		return func(letter string) float64 {
			u, ok := task.UnitOf(letter)
			if !ok {
				return math.NaN()
			}
			scale := u.Scale
			for i, power := range u.Dimension {
				scale *= math.Pow(1+stretch*math.Sqrt(float64(i)+math.Pi), float64(power))
			}
			return scale
		}
	}
	value := t.Float(scaled(0))
	return quantity{value, t.Float(scaled(0.01)) / value}
}

// conversion changes a unit. Only a shift of the decimal point needs no working.
func conversion(m *maker) {
	from, to, amount := m.formulas[0], m.formulas[1], m.numbers[0]
	given, unit := quantityOf(term.Product(amount, from)), quantityOf(to)
	factor := quantityOf(from).value / unit.value
	if !m.need(expr.Finite(given.kind), notOfKind) {
		return
	}
	count := given.value / unit.value
	// A book's factors are rounded, as 1.61 km is for a mile, unless they are whole.
	slack := 4e-3
	if isWhole(factor) || isWhole(1/factor) {
		slack = 1e-9
	}
	near := func(want float64, side *term.Term, value float64) bool {
		number := side.Rewrite(withoutUnit)
		return math.Abs(value-want) <= slack*math.Abs(want)+roundingIn(number)*math.Abs(value/number.Float(nil)) || side.Op == term.Number && (m.task.Digits > 0 || m.task.Decimals >= 0) && agree(m.asAsked(want).Float(nil), value)
	}
	isTask := func(side *term.Term) bool {
		q := quantityOf(side)
		if number := side.Rewrite(withoutUnit); agree(q.kind, given.kind) && term.Same(side, term.Product(number, to)) {
			return near(count, number, number.Float(nil))
		}
		return agree(q.kind, given.kind) && near(given.value, side, q.value) || side.IsConstant() && near(count, side, q.value)
	}
	m.Holds = func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
		side := lastSide(line)
		a, b := quantityOf(side), quantityOf(side)
		if line.Op == term.Equal {
			a = quantityOf(line.Args[0])
		}
		switch {
		case premise != nil:
			return Finding{}
		case !expr.Finite(b.kind):
			return Finding{Truth: Unknown}
		case isTask(side) && (!expr.Finite(a.kind) || line == side || isTask(line.Args[0])):
			return Finding{Truth: True}
		case line != side && agree(a.kind, b.kind) && math.Abs(a.value/b.value-1) < 4e-3,
			isTask(side) && IsNearly(line.Args[0].Rewrite(withoutUnit), side.Rewrite(withoutUnit)), // 3 yd × 3 = 9 ft
			line != side && IsNearly(line.Args[0].Rewrite(withoutUnit), side.Rewrite(withoutUnit)) && line.Args[0].IsConstant() && !slices.Contains(term.Letters(side), to.Name):
			return Finding{Truth: True} // a fact about units, or the way to one that lies between
		case agree(b.kind, given.kind) && agree(b.value*factor*factor, given.value), side.IsConstant() && agree(b.value*factor*factor, count):
			return Finding{False, "recipe.factor-upside-down"}
		}
		return Finding{Truth: False}
	}
	exact := numeral(count, 9)
	if m.task.Digits > 0 || m.task.Decimals >= 0 || !agree(numeral(count, 6).Float(nil), count) {
		exact = m.asAsked(count)
	}
	ratio := over(term.Product(numeral(factor, 6), to), term.Product(one, from))
	if factor < 1 {
		ratio = over(term.Product(one, to), term.Product(numeral(1/factor, 6), from))
	}
	working := m.test(Working, "conversion-factor", func(line *term.Term) bool {
		numerals := line.Count(isNumeral) - 2*line.Count(func(t *term.Term) bool { return t.Op == term.Pow })
		return numerals > 2 || numerals == 2 && (line.Op != term.Equal || !isTask(lastSide(line)))
	}, term.New(term.Mul, term.Product(amount, from), ratio))
	answer := m.test(Answer, "arithmetic", func(line *term.Term) bool {
		side := lastSide(line)
		number := side.Rewrite(withoutUnit)
		isPlain := number.Rat() != nil || number.Op == term.Mul && len(number.Args) == 2 && number.Args[1].Op == term.Pow
		return isTask(side) && isPlain && (side.IsConstant() || slices.Equal(term.Letters(side), []string{to.Name})) && (m.task.Digits == 0 && m.task.Decimals < 0 || m.isAsAsked(number, count))
	}, term.Product(exact, to))
	if working.Role = Spare; !isWhole(math.Log10(factor) + 100) {
		working.Role = Working
		answer.after(working)
	}
}

func isNumeral(t *term.Term) bool { return t.Op == term.Number }

func isWhole(x float64) bool { return math.Abs(x-math.Round(x)) < 1e-9*x }

// withoutUnit is a replacement that leaves only the numbers of a side.
func withoutUnit(t *term.Term) *term.Term {
	if t.Op != term.Mul {
		return nil
	}
	factors := slices.DeleteFunc(slices.Clone(t.Args), func(factor *term.Term) bool { return factor.Op == term.Symbol })
	for i, factor := range factors {
		factors[i] = factor.Rewrite(withoutUnit)
	}
	return term.Product(factors...)
}

// numeral returns a decimal of at most so many digits.
func numeral(x float64, digits int) *term.Term {
	r, finite := new(big.Rat).SetString(strconv.FormatFloat(x, 'g', digits, 64))
	if !finite {
		return limit.None
	}
	if places, _ := r.FloatPrec(); places > 0 {
		return term.Decimal(r, places)
	}
	return term.Rat(r)
}

// asAsked rounds a value as the task asks, or else to four digits.
func (m *maker) asAsked(x float64) *term.Term {
	switch {
	case m.task.Decimals >= 0:
		return term.Decimal(numeral(x, 12).Rat(), m.task.Decimals)
	case m.task.Digits > 0:
		return numeral(x, m.task.Digits)
	}
	return numeral(x, 4)
}

// isAsAsked reports whether a number is a value as the task rounds it, or one off in its last place by a rounded factor.
func (m *maker) isAsAsked(number *term.Term, x float64) bool {
	written := number.Float(nil)
	return agree(m.asAsked(written).Float(nil), written) && (agree(m.asAsked(x).Float(nil), written) || math.Abs(written/x-1) < 4e-3)
}
