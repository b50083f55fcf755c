package derive

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// rounded judges a term as it stands and, if it is false so, with each rounded
// decimal read as the number of the working that it stands for.
func (j *judging) rounded(t *term.Term, judge func(claim) ruling) ruling {
	type reading struct {
		written, typed *term.Term
		slack          float64
	}
	readings := func(yield func(reading) bool) {
		for _, typed := range j.withAndWithoutDegrees(t) {
			if !yield(reading{typed, typed, j.slack}) {
				return
			}
			if !typed.Contains(j.mayBeRounded) {
				continue
			}
			if exact, slack := j.unround(typed); exact != typed && !yield(reading{exact, typed, slack}) {
				return
			}
		}
	}
	return bestFrom(j, j.skipSlips || t.Contains(j.mayBeRounded), readings, func(r reading) ruling {
		j.slack = r.slack
		return judge(claim{move.NewLine(r.written, j.lets), r.typed})
	})
}

// withAndWithoutDegrees returns a term and, where the angles are in degrees, the same with the signs that were left out.
func (j *judging) withAndWithoutDegrees(t *term.Term) []*term.Term {
	if j.task.InDegrees() && !j.claimOf(t).Meaning.IsCircular() {
		return slices.CompactFunc([]*term.Term{term.WithDegreeSigns(t), t}, term.Same)
	}
	return []*term.Term{t}
}

// mayBeRounded reports whether a part is a decimal of two digits or more, or any numeral where rounding is announced.
func (j *judging) mayBeRounded(t *term.Term) bool {
	if t.Op != term.Number {
		return false
	}
	digits, _ := precisionOf(t)
	return asksRounding(j.task) || j.isApproximate() || t.Name != "" && digits >= 2
}

func (j *judging) isApproximate() bool {
	return slices.ContainsFunc(j.line.Chains, func(c notation.Chain) bool { return slices.Contains(c.Relations, notation.Approx) })
}

// precisionOf returns the significant digits and the decimal places that a numeral is written with.
func precisionOf(numeral *term.Term) (digits, places int) {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(numeral.Node().Number.Text), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	shift, _ := new(big.Int).SetString(exponent, 10)
	if places = len(fraction); shift != nil {
		places -= int(shift.Int64())
	}
	return len(strings.TrimLeft(whole+fraction, "0")), places
}

// unround returns a term with its rounded numerals made exact, and the relative error that later lines may then carry.
func (j *judging) unround(t *term.Term) (exact *term.Term, slack float64) {
	const growth = 4 // of an error, in the rest of a school exercise
	numbers, slack := j.numbers(t), j.slack
	exact = t.Rewrite(func(part *term.Term) *term.Term {
		x := math.Abs(part.Float(nil))
		tolerance := j.slack * x
		switch {
		case part.Op == term.Number && part.Name == "" && t.Contains(isLongDecimal):
			return nil // the 1 of 1/1.4281 is no rounding
		case j.mayBeRounded(part):
			tolerance += roundingOf(part)
		case part.DegreeCount() != nil && j.mayBeRounded(part.DegreeCount()):
			tolerance += roundingOf(part.DegreeCount()) * math.Pi / 180
		case part.Op == term.Div && isLongDecimal(part.Args[0]) && isLongDecimal(part.Args[1]) && !slices.ContainsFunc(numbers, isNear(part.Args[1])):
			// Logarithms from a calculator may be to any base, so only their quotient is known.
			tolerance += x * (roundingOf(part.Args[0])/part.Args[0].Float(nil) + roundingOf(part.Args[1])/part.Args[1].Float(nil))
		default:
			return nil
		}
		miss := func(number *term.Term) float64 { return math.Abs(math.Abs(number.Float(nil)) - x) }
		mayBeCut := j.isApproximate() && isLongDecimal(part) // as 11.644… is
		i := slices.IndexFunc(numbers, func(number *term.Term) bool {
			isCut := mayBeCut && math.Abs(number.Float(nil)) > x && miss(number) < 2*roundingOf(part)
			return (miss(number) <= tolerance || isCut) && !number.Contains(part.SameAs)
		})
		if i < 0 || x == 0 || term.Near(math.Abs(numbers[i].Float(nil)), x) || j.task.Subject.Contains(part.SameAs) && part.Name == "" {
			return nil
		}
		slack = max(slack, min(growth*miss(numbers[i])/x, 0.02))
		if numbers[i].Float(nil) < 0 {
			return term.Negated(numbers[i])
		}
		return numbers[i]
	})
	return exact.Rewrite(withoutDoubleMinus), slack
}

func withoutDoubleMinus(t *term.Term) *term.Term {
	if t.Op == term.Neg && t.Args[0].Op == term.Neg {
		return t.Args[0].Args[0]
	}
	return nil
}

// roundingOf returns the most that a numeral can have lost in being rounded.
func roundingOf(numeral *term.Term) float64 {
	_, places := precisionOf(numeral)
	return 0.5000001 * math.Pow10(-places)
}

func isLongDecimal(t *term.Term) bool {
	if t.Op != term.Number || t.Name == "" {
		return false
	}
	digits, _ := precisionOf(t)
	return digits >= 3
}

// isNear returns a test for the numbers, other than itself, that a numeral may have been rounded from.
func isNear(numeral *term.Term) func(*term.Term) bool {
	return func(number *term.Term) bool {
		return number.Span != numeral.Span && math.Abs(math.Abs(number.Float(nil))-numeral.Float(nil)) <= roundingOf(numeral)
	}
}

// numbers returns the constants that a student may have rounded: those of the answers first, then of the working.
func (j *judging) numbers(t *term.Term) []*term.Term {
	var lines []*term.Term
	for _, tr := range slices.Concat(j.main, j.sides, j.slips) {
		plan, _ := tr.solver.Plan(j.budget, tr.current.Written, tr.current.Lets)
		for _, step := range slices.Backward(plan) {
			lines = append(lines, step.Line)
		}
		lines = append(lines, tr.current.Written)
		if whole := tr.premise.Meaning; whole.Has(term.Integral) && whole.IsConstant() { // which may have no closed form
			if e := (calculusJudge{j}).worker().Estimate(whole, nil); e.IsSharp() {
				lines = append(lines, term.Rat(new(big.Rat).SetFloat64(e.Value)))
			}
		}
		if j.task.Verb == task.Solve && (len(plan) == 0 || !tr.solver.Finished(plan[len(plan)-1].Line)) {
			if solutions, ok := tr.comparer.Solutions(j.budget, tr.premise.Meaning); ok {
				lines = append(lines, solutions)
			}
		}
	}
	if j.end.last != nil {
		lines = append(lines, j.end.last)
	}
	var numbers []*term.Term
	for _, line := range append(lines, t) {
		for part := range line.Parts() {
			switch {
			case part.IsStatement():
			case part.HasImaginary():
				if re, im, ok := part.RealAndImaginary(); ok && part.IsConstant() {
					numbers = append(numbers, re, im)
				}
			case part.IsConstant():
				numbers = append(numbers, part)
			case part.Op == term.Div || part.Op == term.Mul:
				numbers = append(numbers, term.Rat(part.Factors().Coefficient))
			}
		}
	}
	return numbers
}

// asksRounding reports whether the task's answer must be a rounded decimal.
func asksRounding(t *task.Task) bool { return t.Digits > 0 || t.Decimals >= 0 }

// roundedAsAsked returns a finished line with its values rounded as the task asks.
func roundedAsAsked(t *task.Task, line *term.Term) *term.Term {
	if !asksRounding(t) {
		return line
	}
	return line.Rewrite(func(part *term.Term) *term.Term {
		if part.IsStatement() {
			return nil
		}
		if part.HasImaginary() {
			return roundedComplex(t, part)
		}
		if t.Form == task.Percent && part.IsConstant() {
			return term.Percentage(round(t, term.Product(part, term.Int(100))))
		}
		if (t.InDegrees() || t.Form == task.Degrees) && part.IsConstant() {
			return term.WithDegreeSigns(round(t, term.New(term.Div, part, term.Degrees(term.Int(1)))))
		}
		return round(t, part)
	})
}

// round returns a value as a decimal of the precision that the task asks.
func round(t *task.Task, value *term.Term) *term.Term {
	x := value.Float(nil)
	exact := new(big.Rat).SetFloat64(x)
	switch {
	case exact == nil:
		return value
	case x == 0:
		return term.Int(0)
	}
	if r := term.Tidy(value).Rat(); r != nil {
		exact = r
	}
	places := t.Decimals
	if t.Digits > 0 {
		places = t.Digits - 1 - int(math.Floor(math.Log10(math.Abs(x))))
	}
	if places >= 0 {
		return term.Decimal(exact, places)
	}
	unit := term.RatPower(big.NewRat(10, 1), big.NewRat(int64(-places), 1))
	return term.Decimal(new(big.Rat).Mul(term.Decimal(new(big.Rat).Quo(exact, unit), 0).Rat(), unit), 0)
}

// isRoundedWell reports whether a claim that is finished in form is written as precisely as the task wants.
// Where it does not say, a rounded decimal will do for a number that is asked for and has no short one.
func isRoundedWell(t *task.Task, c claim) bool {
	if asksRounding(t) {
		return term.Same(term.Tidy(roundedAsAsked(t, c.Written)), term.Tidy(c.typed)) &&
			!c.typed.Contains(func(part *term.Term) bool {
				return part.Op == term.Div && part.IsConstant() && part.DegreeCount() == nil && !part.Percent
			})
	}
	if term.Same(c.Written, c.typed) {
		return true
	}
	const short = 1e4
	return (t.Verb == task.Solve || t.Verb == task.Evaluate || t.Verb == task.Integrate) && (term.IsTidy(term.InRadians(c.typed)) || c.typed.Percent) && c.Written.Contains(func(part *term.Term) bool {
		x := part.Float(nil) * short
		return !part.IsStatement() && !math.IsNaN(x) && !term.Near(x, math.Round(x))
	})
}
