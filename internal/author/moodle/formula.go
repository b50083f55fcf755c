package moodle

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A formula is one of Moodle's, which are PHP with wildcards in braces: 0.5*{m}*pow({v}, 2).
type formula struct {
	// value computes it for a row of the table, as PHP would.
	value func(row []float64) float64
	// tree is the same in our notation, or nil if it has no place in a student's working, as a remainder has not.
	tree *notation.Node
	// unrounded is set if its last step is round(unrounded, places).
	unrounded *formula
	places    int
}

var token = lazyregexp.New(`\{[^{}]*\}|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[A-Za-z_]\w*|\*\*|\S`)

// A parser reads a formula by recursive descent.
type parser struct {
	tokens []string
	table  *table
	fault  message.Message // the first
}

// parse reads a formula in the wildcards of a table. The error is a [message.Message].
func (t *table) parse(text string) (formula, error) {
	if len(text) > notation.MaxRunes {
		return formula{}, message.New("moodle.long-formula")
	}
	p := &parser{tokens: token.FindAllString(text, -1), table: t}
	f := p.sum()
	if len(p.tokens) > 0 {
		p.fail(p.tokens[0])
	}
	if p.fault.ID != "" {
		return f, p.fault.With("formula", strings.TrimSpace(text))
	}
	return f, nil
}

func (p *parser) fail(at string) formula {
	if p.fault.ID == "" {
		switch {
		case at == "^":
			p.fault = message.New("moodle.caret")
		case at == "":
			p.fault = message.New("moodle.formula-ends")
		case at[0] == '{':
			p.fault = message.New("moodle.no-dataset").With("name", at)
		default:
			p.fault = message.New("moodle.formula").With("text", at)
		}
	}
	p.tokens = nil
	return constant(math.NaN(), nil)
}

// take consumes the next token and returns it, if it is one of some.
func (p *parser) take(wanted ...string) string {
	if len(p.tokens) == 0 || wanted != nil && !slices.Contains(wanted, p.tokens[0]) {
		return ""
	}
	next := p.tokens[0]
	p.tokens = p.tokens[1:]
	return next
}

func (p *parser) sum() formula     { return p.chain(p.product, "+", "-") }
func (p *parser) product() formula { return p.chain(p.signed, "*", "/", "%") }

func (p *parser) chain(operand func() formula, signs ...string) formula {
	f := operand()
	for sign := p.take(signs...); sign != ""; sign = p.take(signs...) {
		f = operations[sign+"2"].of(f, operand())
	}
	return f
}

func (p *parser) signed() formula {
	switch p.take("+", "-") {
	case "+":
		return p.signed()
	case "-":
		return operations["-1"].of(p.signed())
	}
	f := p.operand()
	if p.take("**") != "" {
		return operations["pow2"].of(f, p.signed())
	}
	return f
}

func (p *parser) operand() formula {
	text := p.take()
	if x, ok := number(text); ok {
		return constant(x, expr.Numeral(x, digits, nil))
	}
	if i := p.table.wildcard(text); i >= 0 {
		return formula{value: func(row []float64) float64 { return row[i] }, tree: &notation.Node{Op: notation.Symbol, Name: p.table.columns[i].name}}
	}
	switch name := strings.ToLower(text); {
	case name == "(":
		f := p.sum()
		p.close()
		return f
	case name == "m_pi", name == "pi" && p.take("(") != "" && p.take(")") != "":
		return constant(math.Pi, &notation.Node{Op: notation.Pi})
	case p.take("(") != "":
		return p.call(name)
	}
	return p.fail(text)
}

func (p *parser) close() {
	if p.take(")") == "" {
		p.fail(p.take())
	}
}

func (p *parser) call(name string) formula {
	args := []formula{p.sum()}
	for p.take(",") != "" {
		args = append(args, p.sum())
	}
	p.close()
	for (name == "min" || name == "max") && len(args) > 2 {
		args = append([]formula{operations[name+"2"].of(args[:2]...)}, args[2:]...)
	}
	if name == "round" && len(args) == 1 {
		args = append(args, constant(0, expr.Numeral(0, 1, nil)))
	}
	op, ok := operations[name+strconv.Itoa(len(args))]
	if !ok {
		return p.fail(name)
	}
	f := op.of(args...)
	if name == "round" && args[1].tree != nil && args[1].tree.Op == notation.Number {
		f.places, f.unrounded = int(args[1].tree.Number.Value), &args[0]
	}
	return f
}

func constant(x float64, tree *notation.Node) formula {
	return formula{value: func([]float64) float64 { return x }, tree: tree}
}

// An operation is an operator or a function of PHP's.
type operation struct {
	compute func(a, b float64) float64
	// write returns it in our notation. It is nil for one that we lack.
	write func(args ...*notation.Node) *notation.Node
}

func (op operation) of(args ...formula) formula {
	a, b := args[0], args[len(args)-1]
	f := formula{value: func(row []float64) float64 {
		x := a.value(row)
		if len(args) == 1 {
			return op.compute(x, 0)
		}
		return op.compute(x, b.value(row))
	}}
	if op.write != nil && a.tree != nil && b.tree != nil {
		f.tree = op.write([]*notation.Node{a.tree, b.tree}[:len(args)]...)
	}
	return f
}

func operator(op notation.Op) func(...*notation.Node) *notation.Node {
	return func(args ...*notation.Node) *notation.Node { return &notation.Node{Op: op, Args: args} }
}

func call(f notation.Func) func(...*notation.Node) *notation.Node {
	return func(args ...*notation.Node) *notation.Node {
		return &notation.Node{Op: notation.Call, Func: f, Args: args}
	}
}

func unary(compute func(float64) float64, write func(...*notation.Node) *notation.Node) operation {
	return operation{func(x, _ float64) float64 { return compute(x) }, write}
}

// scaled writes a product with one number over another.
func scaled(above, below *notation.Node) func(...*notation.Node) *notation.Node {
	return func(args ...*notation.Node) *notation.Node {
		return operator(notation.Div)(operator(notation.Mul)(args[0], above), below)
	}
}

var (
	pi       = &notation.Node{Op: notation.Pi}
	halfTurn = expr.Numeral(180, digits, nil)
)

// operations are listed by their names and the number of their operands.
var operations = map[string]operation{
	"+2":     {func(a, b float64) float64 { return a + b }, operator(notation.Add)},
	"-2":     {func(a, b float64) float64 { return a - b }, operator(notation.Sub)},
	"*2":     {func(a, b float64) float64 { return a * b }, operator(notation.Mul)},
	"/2":     {func(a, b float64) float64 { return a / b }, operator(notation.Div)},
	"%2":     {func(a, b float64) float64 { return math.Mod(math.Trunc(a), math.Trunc(b)) }, nil},
	"-1":     unary(func(x float64) float64 { return -x }, operator(notation.Neg)),
	"pow2":   {math.Pow, operator(notation.Pow)},
	"fmod2":  {math.Mod, nil},
	"atan22": {math.Atan2, nil},
	"round2": {func(x, places float64) float64 { return rounded(x, int(places)) }, nil},
	"min2":   {math.Min, call(notation.Min)},
	"max2":   {math.Max, call(notation.Max)},
	"log2":   {func(x, base float64) float64 { return math.Log(x) / math.Log(base) }, call(notation.Log)},
	"log101": unary(math.Log10, func(args ...*notation.Node) *notation.Node {
		return call(notation.Log)(args[0], expr.Numeral(10, digits, nil))
	}),
	"deg2rad1": unary(func(x float64) float64 { return x * math.Pi / 180 }, scaled(pi, halfTurn)),
	"rad2deg1": unary(func(x float64) float64 { return x * 180 / math.Pi }, scaled(halfTurn, pi)),
	"abs1":     unary(math.Abs, operator(notation.Bars)),
	"sqrt1":    unary(math.Sqrt, call(notation.Sqrt)),
	"exp1":     unary(math.Exp, call(notation.Exp)),
	"log1":     unary(math.Log, call(notation.Ln)),
	"expm11":   unary(math.Expm1, nil),
	"log1p1":   unary(math.Log1p, nil),
	"floor1":   unary(math.Floor, call(notation.Floor)),
	"ceil1":    unary(math.Ceil, call(notation.Ceil)),
	"sin1":     unary(math.Sin, call(notation.Sin)),
	"cos1":     unary(math.Cos, call(notation.Cos)),
	"tan1":     unary(math.Tan, call(notation.Tan)),
	"asin1":    unary(math.Asin, call(notation.Asin)),
	"acos1":    unary(math.Acos, call(notation.Acos)),
	"atan1":    unary(math.Atan, call(notation.Atan)),
	"sinh1":    unary(math.Sinh, call(notation.Sinh)),
	"cosh1":    unary(math.Cosh, call(notation.Cosh)),
	"tanh1":    unary(math.Tanh, call(notation.Tanh)),
	"asinh1":   unary(math.Asinh, call(notation.Asinh)),
	"acosh1":   unary(math.Acosh, call(notation.Acosh)),
	"atanh1":   unary(math.Atanh, call(notation.Atanh)),
}

// digits are those that a computed number is written to.
const digits = 12

func written(x float64) string { return expr.Numeral(x, digits, nil).Text() }

func toDigits(x float64, n int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', n-1, 64), 64) // it has just been written
	return x
}

// rounded goes half away from zero by the decimal digits, as PHP does: 1.005 is 1.01.
func rounded(x float64, places int) float64 {
	scale := math.Pow10(places)
	return math.Round(toDigits(x*scale, 15)) / scale
}

func isWhole(x float64) bool { return expr.Near(x, math.Round(x), expr.Same) }
