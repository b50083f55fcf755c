package question

import (
	"context"
	"math"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A precision says how closely a number must match.
type precision struct {
	digits      int // significant; 0 for any number of them
	approximate bool
	tolerance   float64 // relative, if approximate
	where       *term.Term
}

// match compares one of the student's values with one of the author's.
func (p precision) match(ctx context.Context, given, wanted *notation.Node) Outcome {
	out := p.matchAsWritten(ctx, given, wanted)
	if _, u := splitUnit(wanted); u != nil && out.Verdict == verdict.Incorrect && find(isMeasure, given) == nil {
		// A bare number is in the author's unit.
		if out = p.matchAsWritten(ctx, measure(given, u), wanted); out.Code == verdict.False && !u.Angle {
			out = outcome(verdict.Incorrect, verdict.False, "question.wrong-unitless")
		}
	}
	return out
}

func (p precision) matchAsWritten(ctx context.Context, given, wanted *notation.Node) Outcome {
	exact := sameUnder(ctx, lineOf(given), lineOf(wanted), equiv.Assumptions{Where: p.where})
	if exact.Verdict != verdict.Incorrect && exact.Verdict != verdict.Suspicious {
		return exact
	}
	if p.approximate && len(given.Args) == len(wanted.Args) && isArray(given) && isArray(wanted) {
		return p.matchEntries(ctx, given, wanted)
	}
	x, xs, ok := evaluate(given)
	y, ys, also := evaluate(wanted)
	if !ok || !also {
		return exact
	}
	mine, theirs := dimension(given, xs), dimension(wanted, ys)
	amount, u := splitUnit(given)
	x, y = inUnit(x, u), inUnit(y, u)
	digits, _, isNumeral := significant(amount)
	switch near := expr.Near(x, y, p.tolerance); {
	case mine != theirs && u != nil:
		return outcome(verdict.Incorrect, judge.Dimensions, "question.dimensions")
	case mine != theirs:
	case p.digits > 0 && isNumeral && (roundsTo(y, x, max(digits, 1)) || roundsTo(y, x, p.digits) || roundsTo(y, round(x, p.digits), p.digits)):
		return right()
	case p.digits == 0 && p.approximate && near:
		return right()
	case p.digits > 0 && near:
		return outcome(verdict.Incorrect, Rounding, "question.misrounded")
	case near && isNumeral && digits > 1 && roundsTo(y, x, digits) && strings.Contains(amount.Text(), "."):
		return outcome(verdict.Unsupported, Rounding, "question.inexact")
	}
	return exact
}

func isArray(n *notation.Node) bool { return n.Op == notation.Matrix || n.Op == notation.Tuple }

func (p precision) matchEntries(ctx context.Context, given, wanted *notation.Node) Outcome {
	if given.Columns != wanted.Columns && given.Op == wanted.Op {
		return wrong()
	}
	for i, entry := range given.Args {
		if out := p.match(ctx, entry, wanted.Args[i]); out.Verdict != verdict.Correct {
			return out
		}
	}
	return right()
}

// agree reports whether one side of a student's chain may stand before the last.
func (p precision) agree(ctx context.Context, earlier, last *notation.Node) bool {
	p.approximate, p.digits = p.approximate || p.digits > 0, 0
	return p.match(ctx, earlier, last).Verdict >= verdict.Unsupported
}

func dimension(n *notation.Node, e expr.Expr) unit.Dimension {
	if find(isMeasure, n) == nil {
		return unit.Dimension{}
	}
	return expr.Dimensions{}.Dim(e).Dimension
}

func inUnit(si float64, u *unit.Unit) float64 {
	if u == nil {
		return si
	}
	return (si - u.Offset) / u.Scale
}

func round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x*(1+1e-13), 'e', digits-1, 64), 64) // it was just printed
	return rounded
}

// roundsTo reports whether a value may be written as a number of so many digits. A half may go either way.
func roundsTo(value, written float64, digits int) bool {
	return expr.Near(round(value, digits), written, 1e-12) || expr.Near(round(value*(1-1e-12), digits), written, 1e-12)
}

// significant returns how many significant digits a numeral may have: 1200 has from 2 to 4.
func significant(n *notation.Node) (least, most int, ok bool) {
	switch n.Op {
	case notation.Neg:
		return significant(n.Args[0])
	case notation.Mul, notation.Times:
		if power := n.Args[1]; power.Op == notation.Pow && power.Args[0].Number.Value == 10 {
			return significant(n.Args[0])
		}
	case notation.Number:
		mantissa, _, _ := strings.Cut(strings.ToLower(n.Number.Text), "e")
		digits := strings.TrimLeft(strings.ReplaceAll(mantissa, ".", ""), "0")
		switch {
		case digits == "":
			return 0, math.MaxInt, true
		case strings.Contains(mantissa, "."):
			return len(digits), len(digits), true
		}
		return len(strings.TrimRight(digits, "0")), len(digits), true
	}
	return 0, 0, false
}

// rounded writes a number as the question wants it, and leaves anything else as it is.
func (p precision) rounded(n *notation.Node) *notation.Node {
	const long, enough = 8, 4
	amount, u := splitUnit(n)
	x, _, ok := evaluate(amount)
	switch written, _, _ := significant(amount); {
	case !ok:
		return n
	case p.digits > 0:
		amount = signed(x, withDigits(math.Abs(x), p.digits))
	case p.approximate && (written > long || u != nil && amount.Op == notation.Div):
		amount = expr.Numeral(x, max(enough, 2-int(math.Log10(max(p.tolerance, 1e-12)))), nil)
	}
	if u != nil {
		return measure(amount, u)
	}
	return amount
}

// withDigits writes a positive number to so many significant digits, and keeps the zeros among them.
func withDigits(x float64, digits int) *notation.Node {
	x = round(x, digits)
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(x, 'e', digits-1, 64), "e")
	exponent, _ := strconv.Atoi(power) // it was just printed
	text := mantissa + "e" + strconv.Itoa(exponent)
	if -5 < exponent && exponent < digits {
		text = strconv.FormatFloat(x, 'f', digits-1-exponent, 64)
	}
	return &notation.Node{Op: notation.Number, Number: notation.Numeral{Text: text, Value: x}}
}
