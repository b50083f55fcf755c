package diagnose_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// An injection is a step with one slip in it, and where that is.
type injection struct {
	text string
	site notation.Span
}

// An injector edits the text of a correct step. It knows nothing of how slips are diagnosed.
type injector struct {
	*tutor.Exercise
	text   []rune
	line   *notation.Line
	random *rand.Rand
	found  map[verdict.Code][]injection
}

// inject returns every slip that can be made in a step, by kind.
func inject(e *tutor.Exercise, text string, line *notation.Line, random *rand.Rand) map[verdict.Code][]injection {
	in := injector{e, []rune(text), line, random, map[verdict.Code][]injection{}}
	for _, chain := range line.Chains {
		for i, side := range chain.Sides {
			switch {
			case side == nil:
			case numberIn(side) != nil:
				in.result(side, i > 1 && !hasName(chain.Sides[i-1]))
			case side.Op != notation.Symbol || i > 0:
				in.term(side)
				in.walk(side)
			}
		}
	}
	return in.found
}

// numberIn returns the number of a node that is no more than one, with its sign and unit.
func numberIn(n *notation.Node) *notation.Node {
	for n.Op == notation.Measure || n.Op == notation.Neg {
		n = n.Args[0]
	}
	if n.Op != notation.Number {
		return nil
	}
	return n
}

func hasName(n *notation.Node) bool {
	return n.Op == notation.Symbol || slices.ContainsFunc(n.Args, hasName)
}

// at returns the text of a span. Operands that share their text, as in a ±, have none between them.
func (in *injector) at(s notation.Span) string { return string(in.text[min(s.Start, s.End):s.End]) }

// edit replaces a span. The slip is in the new text and in whatever else is around.
func (in *injector) edit(kind verdict.Code, s notation.Span, with string, around notation.Span) {
	if s.Start > s.End {
		return
	}
	grown := len([]rune(with)) - (s.End - s.Start)
	site := notation.Span{Start: min(s.Start, around.Start), End: max(s.End, around.End) + grown}
	in.found[kind] = append(in.found[kind], injection{string(in.text[:s.Start]) + with + string(in.text[s.End:]), site})
}

func (in *injector) replace(kind verdict.Code, n *notation.Node, with string) {
	in.edit(kind, n.Span, with, n.Span)
}

func figures(x float64, digits int) string { return expr.Numeral(x, digits, nil).Text() }

// result spoils a side that is a number.
func (in *injector) result(side *notation.Node, afterArithmetic bool) {
	number := numberIn(side)
	value := number.Number.Value
	if value == 0 {
		return
	}
	if text := in.at(side.Span); strings.HasPrefix(text, "-") {
		in.replace(diagnose.Sign, side, text[1:])
	} else {
		in.replace(diagnose.Sign, side, "-"+text)
	}
	if value != math.Trunc(value) || in.Measured {
		in.replace(diagnose.Rounding, number, figures(value, 1))
	}
	if afterArithmetic {
		spoilt := value * (1.15 + 0.6*in.random.Float64())
		if value == math.Trunc(value) {
			spoilt = math.Ceil(spoilt)
		}
		in.replace(diagnose.Arithmetic, number, figures(spoilt, 4))
	} else {
		in.garble(number)
	}
	switch {
	case side.Op != notation.Measure || side.Unit.Offset != 0:
	case side.Unit.Angle && side.Unit.Scale != 1:
		in.replace(diagnose.Degrees, side, figures(value, 4)+" rad")
		in.replace(diagnose.Degrees, side, figures(value*math.Pi/180, 4)+"°")
	default:
		in.replace(diagnose.Unit, number, figures(value*[]float64{1000, 100, 0.01, 0.001}[in.random.IntN(4)], 6))
	}
}

// term spoils a whole product.
func (in *injector) term(n *notation.Node) {
	if n.Op == notation.Add || n.Op == notation.Sub || n.Op == notation.Neg || n.Op == notation.Matrix || n.Op == notation.Tuple {
		return
	}
	in.replace(diagnose.Factor, n, []string{"2*" + in.at(n.Span), "(" + in.at(n.Span) + ")/2"}[in.random.IntN(2)])
}

func (in *injector) walk(n *notation.Node) {
	switch n.Op {
	case notation.Add, notation.Sub:
		left, right := n.Args[0], n.Args[1]
		operator := notation.Span{Start: left.Span.End, End: right.Span.Start}
		if sign := strings.TrimSpace(in.at(operator)); sign == "+" || sign == "-" || sign == "−" {
			in.edit(diagnose.Sign, operator, map[notation.Op]string{notation.Add: " - ", notation.Sub: " + "}[n.Op], right.Span)
			in.edit(diagnose.MissingTerm, notation.Span{Start: left.Span.End, End: right.Span.End}, "", n.Span)
		}
		in.term(left)
		in.term(right)
	case notation.Neg:
		if text := in.at(n.Span); strings.HasPrefix(text, "-") {
			in.replace(diagnose.Sign, n, text[1:])
		}
	case notation.Div:
		if by := n.Args[1]; by.Op == notation.Number && by.Number.Value == 2 && in.at(notation.Span{Start: n.Args[0].Span.End, End: by.Span.End}) == "/2" {
			in.edit(diagnose.Factor, notation.Span{Start: by.Span.Start - 1, End: by.Span.End}, "", n.Span)
		}
	case notation.Pow:
		if exponent := n.Args[1]; exponent.Op == notation.Number && n.Args[0].Span.End+1 == exponent.Span.Start && in.at(n.Args[0].Span) != "10" {
			in.edit(diagnose.Power, notation.Span{Start: n.Args[0].Span.End, End: exponent.Span.End}, "", n.Span)
			in.edit(diagnose.Power, exponent.Span, strconv.Itoa(int(exponent.Number.Value)+1), n.Span)
		}
		if n.Args[0].Op == notation.Symbol {
			in.name(n.Args[0])
		} else {
			in.walk(n.Args[0])
		}
		return
	case notation.Symbol:
		in.name(n)
		if in.isScalar(n.Name) {
			in.replace(diagnose.Power, n, " "+in.at(n.Span)+"^2 ")
		}
	case notation.Number:
		in.number(n)
		in.garble(n)
	case notation.Measure:
		return
	case notation.Call:
		in.call(n)
	}
	for _, arg := range n.Args {
		in.walk(arg)
	}
}

func (in *injector) isScalar(name *notation.Name) bool {
	return name.ID >= 0 && in.Symbols[name.ID].Value.IsScalar() && in.Symbols[name.ID].Slots()[0] >= 0
}

func (in *injector) name(n *notation.Node) {
	if other := in.Quantities[in.random.IntN(len(in.Quantities))].Symbol.Name; in.isScalar(n.Name) && other != n.Name {
		in.replace(diagnose.SwappedName, n, " "+other.Text+" ")
	}
}

// garble changes a number at random. That is no slip of any kind, so it should get no slip's name.
func (in *injector) garble(n *notation.Node) {
	if x := n.Number.Value; x == 0.5 || x <= 4 && x == math.Trunc(x) {
		return // that would be a wrong factor
	}
	in.replace(verdict.False, n, " "+figures(n.Number.Value*(1.15+1.5*in.random.Float64()), 3)+" ")
}

// number puts in a given as the statement writes it, where the step has it in SI.
func (in *injector) number(n *notation.Node) {
	for slot, q := range in.Quantities {
		if u := q.GivenIn; u != nil && !q.Angle && (u.Scale != 1 || u.Offset != 0) && expr.Near(n.Number.Value, in.Point[slot], 1e-6) {
			in.replace(diagnose.Unit, n, "("+figures((in.Point[slot]-u.Offset)/u.Scale, 6)+")")
		}
	}
}

func (in *injector) call(n *notation.Node) {
	text := in.at(n.Span)
	if rest, ok := strings.CutPrefix(text, "sqrt("); ok {
		in.replace(diagnose.Power, n, "("+rest)
	}
	for _, pair := range [][2]string{{"sin", "cos"}, {"cos", "sin"}, {"tan", "sin"}} {
		if strings.HasPrefix(strings.TrimLeft(text, `\arc`), strings.TrimLeft(pair[0], "c")) {
			in.replace(diagnose.SwappedFunction, n, strings.Replace(text, pair[0], pair[1], 1))
		}
	}
	if call := (expr.Instr{Op: expr.Call, Func: n.Func}); call.Trigonometric() {
		if angle, err := expr.Lower(n.Args[0], in.meaning); err == nil && !slices.ContainsFunc(in.ForEachRoot(angle.Cells[0])[0].Slots(), in.Model.IsSymbolic) { // nobody can key in a letter
			degrees := new(expr.Tape).Eval(in.ForEachRoot(angle.Cells[0])[0], in.Point) * 180 / math.Pi
			in.replace(diagnose.Degrees, n, " ("+figures(call.Compute(degrees, 0), 4)+") ")
		}
	}
}

// meaning is the problem's scope, in which a student's own name is just some number.
func (in *injector) meaning(name *notation.Name) expr.Value {
	if name.ID < 0 {
		return expr.Scalar(expr.Number(1))
	}
	return in.Meaning(name)
}
