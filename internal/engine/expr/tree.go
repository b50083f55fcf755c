package expr

import (
	"math"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// Tree turns e back into a syntax tree, for printing. The function gives the tree of each quantity.
func (e Expr) Tree(quantity func(slot int32) *notation.Node) *notation.Node {
	in := e.Root()
	a, b := e.Operands()
	if in.Op == Distribution || e.IsOrderStatistic() {
		return e.statisticTree(quantity)
	}
	if in.Op == Where {
		step := Binary(Add, Apply(notation.Floor, b), Number(1))
		return Binary(Mul, a, Binary(Max, Number(0), Binary(Min, Number(1), step))).Tree(quantity)
	}
	node := &notation.Node{Op: treeOps[in.Op], Func: in.Func}
	for _, operand := range []Expr{a, b}[:in.Op.Arity()] {
		node.Args = append(node.Args, operand.Tree(quantity))
	}
	switch in.Op {
	case Div:
		if in.Source != nil && in.Source.Op == notation.Call && in.Source.Func == notation.Log && a.Root().Op == Call && b.Root().Op == Call {
			return &notation.Node{Op: notation.Call, Func: notation.Log, Args: []*notation.Node{node.Args[0].Args[0], node.Args[1].Args[0]}}
		}
	case Var:
		return quantity(in.Slot)
	case Num:
		if digits, _ := in.Written(); digits == 0 {
			return Numeral(in.Value, 12, nil)
		}
		node.Number = in.Source.Number
	case Const:
		if in.Value == math.E {
			node.Op = notation.Euler
		}
	case Measure:
		node.Unit = in.Unit()
	case InUnit:
		node.Args = append(node.Args, Numeral(1, 1, in.Unit()))
	case Min:
		node.Func = notation.Min
	case Max:
		node.Func = notation.Max
	case Binomial:
		node.Func = notation.Binomial
	}
	return node
}

var treeOps = [...]notation.Op{
	Num: notation.Number, Const: notation.Pi, Neg: notation.Neg, Abs: notation.Bars, Call: notation.Call,
	Measure: notation.Measure, InUnit: notation.Div, Add: notation.Add, Sub: notation.Sub, Mul: notation.Mul,
	Div: notation.Div, Pow: notation.Pow, Min: notation.Call, Max: notation.Call, Binomial: notation.Call,
}

// Numeral returns the tree of a number rounded to so many significant digits, followed by a unit if u is not nil.
func Numeral(value float64, digits int, u *unit.Unit) *notation.Node {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Abs(value), 'e', digits-1, 64), 64) // it was just printed
	text := strconv.FormatFloat(rounded, 'f', -1, 64)
	if rounded != 0 && (rounded < 1e-4 || rounded >= 1e9) {
		text = strings.NewReplacer("e+0", "e", "e+", "e", "e-0", "e-").Replace(strconv.FormatFloat(rounded, 'e', -1, 64))
	}
	node := &notation.Node{Op: notation.Number, Number: notation.Numeral{Text: text, Value: rounded}}
	if value < 0 {
		node = &notation.Node{Op: notation.Neg, Args: []*notation.Node{node}}
	}
	if u != nil {
		node = &notation.Node{Op: notation.Measure, Args: []*notation.Node{node}, Unit: u}
	}
	return node
}
