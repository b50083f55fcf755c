package notation

import (
	"math"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// IsFunctionWord reports whether a word is the name of one of the language's functions, as "sqrt" is.
func IsFunctionWord(word string) bool { return isFunction(words[word]) }

// application reads what follows the name of a function: its base, its power and its arguments.
func (p *parser) application(from int, f *function) *Node {
	var base, power *Node
	if f.fn == Log {
		base = p.logBase()
	}
	if p.accept('^') {
		power = p.functionPower()
	}
	fn := f.fn
	if inverse, ok := inverseOf(fn); ok && power != nil && f.form == plainCall {
		if value, whole := power.integer(); whole && value == -1 {
			fn, power = inverse, nil
		}
	}
	if base != nil {
		f = &functions[Ln] // for its one argument
	}
	args := p.arguments(from, f)
	if base != nil {
		args = append(args, base)
	}
	n := p.apply(from, fn, f.form, args)
	if power != nil {
		return p.node(Pow, from, n, power)
	}
	return n
}

func (p *parser) apply(from int, fn Func, f form, args []*Node) *Node {
	switch {
	case f == absolute:
		return p.node(Bars, from, args...)
	case f == transposed:
		return p.node(Transpose, from, args...)
	case f == inverted:
		return p.node(Pow, from, args[0], p.node(Neg, from, p.literal(from, "1")))
	case f == polar:
		return p.cis(from, p.angle(from, args[0]))
	case f == cubeRoot:
		return p.call(Root, from, args[0], p.literal(from, "3"))
	case fn == Log && len(args) == 1 && p.either(logBase, from, p.vocabulary.open && !p.vocabulary.commonLog):
		return p.call(Ln, from, args...)
	case fn == Log && len(args) == 1, f == decimalLog:
		return p.call(Log, from, args[0], p.literal(from, "10"))
	case takesAngle(fn):
		return p.call(fn, from, p.angle(from, args[0]))
	}
	return p.call(fn, from, args...)
}

// logBase reads the base of log_2 x or log2(x), if there is one.
func (p *parser) logBase() *Node {
	if p.accept('_') {
		return p.functionScript()
	}
	if p.peek().tightDigit() && !p.tokens[p.at-1].is(command) && p.tokens[digitsEnd(p.tokens, p.at)].tight('(') {
		return p.number(false)
	}
	return nil
}

// functionPower reads the 2 of sin^2 x.
func (p *parser) functionPower() *Node {
	from := p.at
	negative, _ := p.sign()
	return p.negated(negative, from, p.functionScript())
}

// functionScript reads a function's base or power. Digits that run on into
// the argument give it only the first, as in LaTeX: \sin^23x, \log_28.
func (p *parser) functionScript() *Node {
	if !isDigit(p.peek().r) {
		return p.latexArgument()
	}
	end := digitsEnd(p.tokens, p.at)
	next := p.tokens[end]
	endsHere := p.startsOperand(end) && (next.is(spaced) || !isLetter(next.r)) || next.r == '^'
	if end == p.at+1 || endsHere || p.source(p.at, end) == "10" {
		return p.number(false)
	}
	return p.latexArgument()
}

// arguments reads the arguments of the function at tokens[from], with or without brackets.
func (p *parser) arguments(from int, f *function) []*Node {
	var args []*Node
	switch opener := p.peek().r; {
	case f.fn == Binomial && opener != '(':
		args = []*Node{p.latexArgument(), p.latexArgument()}
	case opener != '(' && opener != '{':
		args = []*Node{p.bareArgument(f)}
	case p.tokens[p.at+1].r == closerOf(opener):
		p.fail(from, p.at+2, message.New("notation.no-argument").With("function", f.spellings[0]))
	case f.least > 1, f.most > 1 && p.vocabulary.open && p.tokens[p.at+1].r != '0': // log(81,3)
		args = p.table(severalEntries, ',', ';', table{}).entries
	case f.most > 1:
		args = p.table(anyEntries, ',', ';', table{}).entries
	default:
		args = []*Node{p.soleArgument(f)}
	}
	if len(args) < f.least || len(args) > f.most {
		id := "notation.argument-count"
		if f.most > 2 {
			id = "notation.too-few-arguments"
		}
		p.fail(from, p.at, message.New(id).With("function", f.spellings[0]).With("count", strconv.Itoa(f.least)))
	}
	return args
}

// soleArgument reads a bracket after a function of one argument. It may
// belong to the argument itself, as in sqrt(c,c) and abs(3, 4).
func (p *parser) soleArgument(f *function) *Node {
	end := groupEnd(p.tokens, p.at)
	var buffer [4]match
	for _, m := range p.matches(p.at, buffer[:0]) {
		if m.end == end && m.name != nil {
			return p.word(m)
		}
	}
	for i := p.at + 1; i < end-1; i = groupEnd(p.tokens, i) {
		if r := p.tokens[i].r; r == ';' || r == ',' && (f.form == absolute || !p.commaInNumber(i)) {
			return p.group()
		}
	}
	return p.enclosed()
}

// bareArgument reads an argument that has no brackets: sin 4t, cos 30°, √2.
func (p *parser) bareArgument(f *function) *Node {
	from := p.at
	negative, _ := p.sign()
	n := p.power(exponential)
	for more := true; more; {
		if takesAngle(f.fn) && n.numeric() && p.accept('°') {
			return p.negated(negative, from, p.measured(n, unit.Degree()))
		}
		if u, end := p.unitAfter(n); u != nil {
			if u.Angle && takesAngle(f.fn) {
				p.at = end
				n = p.measured(n, u)
			}
			break
		}
		n, more = p.extendArgument(f, n)
	}
	return p.negated(negative, from, n)
}

// extendArgument adds the next factor to a bare argument, if it belongs there.
func (p *parser) extendArgument(f *function, n *Node) (*Node, bool) {
	t := p.peek()
	isRoot := f.fn == Sqrt && f.form != decimalLog
	coefficient := n.Op == Number && (!takesAngle(f.fn) || n.Number.Value <= fullTurn)
	switch {
	case takesAngle(f.fn) && t.r == '/' && isDigit(p.tokens[p.at+1].r) && (n.has(Pi) || p.either(reach, p.at, false)):
		p.at++
		return p.binary(Div, n, p.power(exponential)), true
	case takesAngle(f.fn) && t.r == '*' && coefficient && p.either(reach, p.at, false):
		p.at++
		return p.binary(Mul, n, p.power(exponential)), true
	case !p.continuesProduct() || p.seesFunction() || isDigit(t.r) || isRoot && t.is(spaced):
		return n, false
	}
	tight := !t.is(spaced) && closerOf(t.r) == 0
	ordinary := !isRoot && (coefficient || tight && (n.Op != Number || p.vocabulary.open) || n.numeric() && n.has(Pi))
	if coefficient && takesAngle(f.fn) || p.either(reach, p.at, ordinary) {
		return p.binary(Mul, n, p.power(exponential)), true
	}
	return n, false
}

func (p *parser) seesFunction() bool {
	var buffer [4]match
	found := p.matches(p.at, buffer[:0])
	i := slices.IndexFunc(found, p.fits)
	return i >= 0 && isFunction(found[i].word) || slices.Contains([]rune{'√', '∫', '∑', limit, diffWord}, p.peek().r)
}

// fullTurn is the largest number that is ordinarily an angle in radians.
const fullTurn = 2*math.Pi + 0.1

// angle returns the argument of a trigonometric function, with its bare numbers
// in degrees if this reading takes them so.
func (p *parser) angle(from int, n *Node) *Node {
	var buffer [4]**Node
	bare := bareAngles(&n, buffer[:0])
	if len(bare) == 0 || n.has(Pi) {
		return n
	}
	large := func(n *Node) bool { return n.Number.Value > fullTurn }
	anyLarge := slices.ContainsFunc(bare, func(at **Node) bool { return (*at).Contains(large) })
	if (anyLarge || !p.vocabulary.open) && p.either(degrees, from, anyLarge && !p.vocabulary.open) {
		for _, at := range bare {
			*at = p.nodeOver(Measure, (*at).Span, *at)
			(*at).Unit = unit.Degree()
		}
	}
	return n
}

// bareAngles appends the places in an angle that hold a term made of numbers alone.
func bareAngles(at **Node, found []**Node) []**Node {
	n := *at
	if !n.Contains(func(n *Node) bool { return n.Op == Symbol || n.Op == Blank || n.Op == Measure || n.Op == Call }) {
		if n.Op == Number && n.Number.Value == 0 {
			return found
		}
		return append(found, at)
	}
	for i := range n.Args {
		isTerm := n.Op == Add || n.Op == Sub || n.Op == Neg
		isScaled := (n.Op == Mul || n.Op == Div && i == 0) && n.Args[1-i].Op == Number
		if isTerm || isScaled {
			found = bareAngles(&n.Args[i], found)
		}
	}
	return found
}
