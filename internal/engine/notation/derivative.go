package notation

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// maxOrder is the highest derivative that may be written.
const maxOrder = 12

// derivative reads dy/dx or d/dx f, as markDerivatives left them.
func (p *parser) derivative() *Node {
	from := p.at
	p.at++
	order := p.order()
	per := p.at + slices.IndexFunc(p.tokens[p.at:], func(t token) bool { return t.r == perSign || t.r == perPartial })
	defer p.binding(per + 1)()
	var body *Node
	if !p.seesPer() {
		body = p.product(p.at, false, nil)
	}
	var variables []*Node
	partial := p.peek().r == perPartial
	for p.seesPer() {
		p.at++
		x := p.variable()
		times := 1
		if len(variables)+1 < order {
			times = p.order()
		}
		variables = append(variables, slices.Repeat([]*Node{x}, times)...)
	}
	if len(variables) != order {
		p.fail(from, p.at, message.New("notation.bad-derivative"))
	}
	if body == nil {
		body = p.differentiated()
	}
	for _, x := range slices.Backward(variables) {
		body = p.node(Derivative, from, body, x)
		body.Partial = partial
	}
	return body
}

func (p *parser) seesPer() bool { return p.peek().r == perSign || p.peek().r == perPartial }

// order reads the ² of d², if it is there.
func (p *parser) order() int {
	if !p.accept('^') {
		return 1
	}
	if p.peek().r == '(' {
		return p.orderOf(p.enclosed())
	}
	return p.orderOf(p.latexArgument())
}

func (p *parser) orderOf(n *Node) int {
	order, whole := n.integer()
	if !whole || order < 1 || order > maxOrder {
		p.fail(p.at-1, p.at, overLimit("notation.derivative-order", maxOrder))
	}
	return int(order)
}

// differentiated reads what d/dx acts on: the product that follows, up to the next derivative.
// After a bracket that may be too much, as in d/dx(x²)·sin x.
func (p *parser) differentiated() *Node {
	bracketed := p.peek().r == '(' || p.peek().r == '['
	return p.signedProduct(func(factors []factor) bool {
		t := p.peek()
		if p.seesFactor(derivativeSign) {
			return true
		}
		goesOn := t.r == '*' || t.r == '×' || t.r == '/' || p.continuesProduct()
		return t.r == evaluationBar || t.r == differential || bracketed && len(factors) == 1 && goesOn && !p.either(reach, p.at, t.tight('(') || t.r == '/')
	})
}

// differentiation reads the bracket of diff(f, x), diff(f, x, 2) or diff(f, x, y).
func (p *parser) differentiation() *Node {
	from := p.at
	p.at++
	if p.secondEntry(p.at) == 0 {
		p.fail(from, p.at, message.New("notation.bad-derivative"))
	}
	defer p.binding(p.secondEntry(p.at))()
	args := p.table(severalEntries, ',', ';', table{}).entries
	n := args[0]
	for i, x := range args[1:] {
		times := 1
		if x.Op == Number && i > 0 {
			x, times = args[i], p.orderOf(x)-1
		}
		if x.Op != Symbol || i > maxOrder {
			p.fail(from, p.at, message.New("notation.bad-derivative"))
		}
		for range times {
			n = p.node(Derivative, from, n, x)
		}
	}
	if n == args[0] {
		p.fail(from, p.at, message.New("notation.bad-derivative"))
	}
	return n
}

// dotted reads ẋ or ẍ, which are derivatives in time.
func (p *parser) dotted() *Node {
	from, twice := p.at, p.peek().r == ddotAccent
	p.at++
	n, time := p.variable(), p.node(Unsaid, from)
	if time.Name = p.vocabulary.Lookup("t"); time.Name != nil {
		time.Op = Symbol
	}
	if twice {
		n = p.node(Derivative, from, n, time)
	}
	return p.node(Derivative, from, n, time)
}

// differential reads dx, d(x²) or d sin x.
func (p *parser) differential() *Node {
	from := p.at
	p.at++
	if m, ok := p.bestMatch(atomic); ok && m.isName() && p.tokens[m.end].r != '^' {
		return p.node(Differential, from, p.variable())
	}
	return p.node(Differential, from, p.power(exponential))
}

// variable reads one name.
func (p *parser) variable() *Node {
	m, ok := p.bestMatch(atomic)
	if !ok && isLetter(p.peek().r) {
		panic(&fault{at: p.at})
	}
	if !ok || !m.isName() {
		p.fail(p.at, p.at+1, message.New("notation.needs-variable"))
	}
	return p.symbol(m)
}

// usualFunctions are the letters that are taken for functions before a bracket, when they have primes.
const usualFunctions = "fghFGH"

// applied reads what may follow the name n: the primes of y”, and the arguments of f(3) or f'(x).
func (p *parser) applied(from int, n *Node) *Node {
	if r := p.peek().r; r != '\'' && r != '(' && r != '^' {
		return n
	}
	primes := p.primes(n.Name)
	var args []*Node
	if p.peek().r == '(' && p.takesArguments(from, n.Name, primes > 0) {
		args = p.table(anyEntries, ',', ';', table{}).entries
	}
	if primes == 0 && args == nil {
		return n
	}
	value := p.node(Applied, from, args...)
	value.Name, value.Primes = n.Name, uint8(primes)
	return value
}

// primes reads those of f”', or the order of f^(4)(x).
func (p *parser) primes(name *Name) (count int) {
	for count < maxOrder && p.accept('\'') {
		count++
	}
	open := p.at + 1
	if p.token(open).r == '{' {
		open++
	}
	if count > 0 || p.peek().r != '^' || p.token(open).r != '(' || !isDigit(p.token(open+1).r) || p.token(open+2).r != ')' {
		return count
	}
	end := groupEnd(p.tokens, p.at+1)
	if p.tokens[open+1].r != '0' && (open > p.at+1 && end == open+4 && p.vocabulary.calculus || p.tokens[end].r == '(' && p.vocabulary.isFunction(name)) {
		p.at = end
		return int(p.tokens[open+1].r - '0')
	}
	return 0
}

// takesArguments reports whether the bracket at hand belongs to the name before it, and is no factor.
func (p *parser) takesArguments(from int, name *Name, primed bool) bool {
	isUsual := len(name.Text) == 1 && strings.Contains(usualFunctions, name.Text)
	end := groupEnd(p.tokens, p.at)
	holdsLetter := isLetter(p.tokens[p.at+1].r) && p.letterEnd(p.at+1) == end-1
	holdsNumber := !slices.ContainsFunc(p.tokens[p.at:end], func(t token) bool { return isPlainLetter(t.r) })
	switch {
	case p.peek().is(spaced) && !p.peek().is(opening) && !p.vocabulary.isFunction(name):
		return false
	case p.vocabulary.isFunction(name):
		return true
	case primed:
		return holdsLetter || p.either(split, p.at, isUsual || holdsNumber)
	case !p.vocabulary.open:
		return false
	case isUsual && p.hasPrimed(p.tokens[from].r):
		return true
	}
	return p.vocabulary.calculus && holdsLetter && p.tokens[p.at+1].r != p.tokens[from].r && p.tokens[end].r != '^' && p.tokens[end].r != '\'' &&
		p.either(split, p.at, p.tokens[from].r != 'x')
}

// hasPrimed reports whether a letter has a prime anywhere in the line.
func (p *parser) hasPrimed(letter rune) bool {
	for i, t := range p.tokens[1:] {
		if t.r == '\'' && p.tokens[i].r == letter {
			return true
		}
	}
	return false
}
