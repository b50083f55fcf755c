package recipe

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the methods for the sentences of arithmetic: a rounding, and the questions on percentages.

var hundred = term.Int(100)

// rounding takes a number to the nearest ten or hundred, which needs no working.
func rounding(m *maker) {
	number, place := m.numbers[0].Float(nil), m.numbers[1].Float(nil)
	if !m.need(task.IsPlaceValue(m.numbers[1]) && expr.Finite(number), notOfKind) {
		return
	}
	answer := numeral(math.Round(number/place)*place, 15)
	isStated := func(line *term.Term) bool {
		return lastSide(line).Rat() != nil && !alike(lastSide(line), m.numbers[0]) || alike(line, answer)
	}
	m.test(Answer, "rounding", isStated, answer)
	m.Holds = func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
		switch {
		case premise != nil || !isStated(line) || line.Op == term.Equal && line.Args[0].IsConstant() && !alike(line.Args[0], m.numbers[0]) && line.Holds(nil):
			return Finding{}
		case lastSide(line).Float(nil) == answer.Float(nil):
			return Finding{Truth: True}
		}
		return Finding{False, "recipe.other-rounding"}
	}
}

// A percentQuestion is worked by arithmetic, or by an equation in a letter of the student's choice.
// So its lines are judged by their values. A rate may be a fraction or a count of hundredths: 0.36, 36% or 36.
type percentQuestion struct {
	*maker
	answer float64
	whole  *term.Term
	scales []float64 // by which a value may be the answer
	known  []float64 // the numbers that a line may set out from
}

func percentage(m *maker) {
	a, b := m.numbers[0], m.numbers[1]
	q := percentQuestion{maker: m, scales: []float64{1, 100}, known: []float64{1, 100, a.Float(nil), b.Float(nil)}}
	setUp := over(a, b)
	q.whole = b
	switch m.task.Property {
	case task.PercentBase:
		share := numeral(b.Float(nil)/100, 9)
		setUp, q.scales, q.known = over(a, share), q.scales[:1], append(q.known, share.Float(nil), a.Float(nil)/b.Float(nil), 100*a.Float(nil))
		q.whole = setUp
	case task.PercentChange:
		change := minus(b, a)
		q.whole = a
		if byValue(b, a) < 0 {
			change, q.scales = minus(a, b), append(q.scales, -1, -100)
		}
		setUp, q.known = over(change, a), append(q.known, change.Float(nil), b.Float(nil)/a.Float(nil), 100*b.Float(nil)/a.Float(nil))
	}
	if q.answer = setUp.Float(nil); !m.need(expr.Finite(q.answer) && q.answer > 0, noneExists) {
		return
	}
	stated := q.asAsked(q.count())
	if !m.asks(task.PercentBase) {
		stated = term.Percentage(stated)
	}
	working := m.test(Working, "percent-equation", q.setsUp, setUp)
	m.test(Answer, "arithmetic", q.states, stated).after(working)
	m.Holds = q.holds
}

// count returns the answer, and of a rate its hundredths.
func (q percentQuestion) count() float64 {
	if len(q.scales) > 1 {
		return 100 * q.answer
	}
	return q.answer
}

// isAnswer reports whether a side has the answer's value, but for its rounding.
func (q percentQuestion) isAnswer(side *term.Term) bool {
	return slices.ContainsFunc(q.scales, func(scale float64) bool {
		rounded := q.asAsked(q.count()).Float(nil) * q.answer / q.count()
		return (math.Abs(scale) == 1 || !side.Percent) && (IsNearly(side, numeral(scale*q.answer, 15)) || agree(side.Float(nil), scale*rounded))
	})
}

// isSolved reports whether the answer satisfies an equation in one letter, and not every number does.
func (q percentQuestion) isSolved(line *term.Term) bool {
	letters := term.Letters(line)
	if line.Op != term.Equal || len(letters) != 1 || alike(line.Sides()) {
		return false
	}
	return line.Args[0].Op == term.Symbol && q.isAnswer(line.Args[1]) || slices.ContainsFunc(q.scales, func(scale float64) bool {
		return agree(line.Args[0].Float(pointWith(letters[0], scale*q.answer)), line.Args[1].Float(pointWith(letters[0], scale*q.answer)))
	})
}

func (q percentQuestion) holds(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
	letters := term.Letters(line)
	switch {
	case premise != nil || line.IsStatement() && line.Op != term.Equal:
		return Finding{}
	case q.isSolved(line), !line.IsStatement() && q.isAnswer(line):
		return Finding{Truth: True}
	case len(letters) > 1, len(letters) == 1 && (line.Op != term.Equal || alike(line.Sides())):
		return Finding{Beside, "derive.unchecked"}
	case line.Op == term.Equal && letters == nil:
		left, right := line.Sides()
		switch isTrue := IsNearly(left, right) || right.Percent && left.Contains(hundred.SameAs) && IsNearly(left, term.Product(right, hundred)); {
		case isTrue && right.Percent && !q.isAnswer(right):
			return Finding{Beside, "recipe.other-percentage"}
		case isTrue, q.isAnswer(left) && q.isAnswer(right), q.isShare(line):
			return Finding{Truth: True}
		}
	case (!line.IsStatement() || line.Args[0].Op == term.Symbol) && q.isKnown(lastSide(line).Float(nil)) && !lastSide(line).Percent:
		return Finding{Truth: Beside}
	}
	return Finding{Truth: False}
}

// isShare reports whether a line says how much some percentage of the whole is: 10% = 24.
func (q percentQuestion) isShare(line *term.Term) bool {
	return line.Op == term.Equal && line.Args[0].Percent && IsNearly(term.Product(line.Args[0], q.whole), line.Args[1])
}

func (q percentQuestion) isKnown(x float64) bool {
	return slices.ContainsFunc(q.known, func(known float64) bool { return agree(known, math.Abs(x)) })
}

// setsUp reports whether a line makes the answer of the task's own numbers.
func (q percentQuestion) setsUp(line *term.Term) bool {
	isOwn := func(t *term.Term) bool {
		return t.Count(isNumeral) > 1 && !t.Percent && !t.Contains(func(part *term.Term) bool {
			return isNumeral(part) && !q.isKnown(part.Float(nil)) && !q.task.Subject.Contains(part.SameAs)
		})
	}
	if line.Op != term.Equal {
		return isOwn(line) && q.isAnswer(line)
	}
	return q.isShare(line) && !q.states(line) && !q.task.Subject.Contains(line.Args[1].SameAs) ||
		isOwn(line) && q.isSolved(line) && !q.states(line) || slices.ContainsFunc(line.Args, func(side *term.Term) bool { return isOwn(side) && q.isAnswer(side) })
}

// states reports whether a line ends with a number that is put forward as the answer.
func (q percentQuestion) states(line *term.Term) bool {
	side := lastSide(line)
	if side.Op == term.Neg {
		side = side.Args[0]
	}
	if line.Op == term.Equal && !line.Args[0].IsConstant() && line.Args[0].Op != term.Symbol {
		return false
	}
	if side.Percent {
		side = side.Args[0]
	}
	if q.task.Digits > 0 || q.task.Decimals >= 0 {
		return isNumeral(side) && agree(side.Float(nil), q.asAsked(q.count()).Float(nil))
	}
	return (isNumeral(side) || lastSide(line).Percent) && IsNearly(side, numeral(q.count(), 15))
}
