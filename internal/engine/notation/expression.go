package notation

import "github.com/steptrace/steptrace/internal/message"

// A precedence is how tightly an operator binds.
type precedence uint8

const (
	additive precedence = iota
	multiplicative
	exponential
	atomic
)

// sum reads terms joined by signs. A leading minus covers the whole first term.
func (p *parser) sum() *Node {
	n := p.signedProduct(nil)
	for isSign(p.peek().r) {
		n = p.nextTerm(n, nil)
	}
	return p.gathered(n)
}

// An ending reports whether a product is over, given its factors so far. If it is nil, the product goes on while it can.
type ending func(factors []factor) bool

func (p *parser) signedProduct(ends ending) *Node {
	from := p.at
	negative, _ := p.sign()
	return p.product(from, negative, ends)
}

// nextTerm reads a sign and a term, and returns them joined to the sum so far.
func (p *parser) nextTerm(left *Node, ends ending) *Node {
	op := Add
	if negative, _ := p.sign(); negative {
		op = Sub
	}
	right := p.product(p.at, false, ends)
	if right.Op == Evaluated && p.barEnd == p.at {
		return p.underBar(op, left, right)
	}
	return p.addTerm(op, left, right)
}

// sign reads a plus or a minus, or the half of ± that is being written out.
func (p *parser) sign() (negative, ok bool) {
	if !isSign(p.peek().r) {
		return false, false
	}
	r := p.peek().r
	if r == '+' && p.tokens[p.at+1].tight('-') && (p.at == p.sideStart || p.either(punctuation, p.at, p.looksLikePlusMinus())) {
		r = '±'
		p.at++
	}
	p.at++
	if r == '±' || r == '∓' {
		p.sawMinusPlus = p.sawMinusPlus || r == '∓'
		return p.signs.next() == (r == '±'), true
	}
	return r == '-', true
}

func isSign(r rune) bool { return r == '+' || r == '-' || r == '±' || r == '∓' }

// looksLikePlusMinus tells "5 +- 1" and "5+-sqrt(D)" from "5+-1".
func (p *parser) looksLikePlusMinus() bool {
	next := p.tokens[p.at+2]
	return next.is(spaced) || next.r == '√' || p.isWord(p.at+2, "sqrt")
}

// A factor is an operand of a product, with the operator before it.
type factor struct {
	op      Op
	implied bool
	node    *Node
}

// product reads factors. They wait on a stack, as a unit may yet claim the last few.
func (p *parser) product(from int, negative bool, ends ending) *Node {
	base := len(p.factors)
	next := factor{op: Mul, node: p.scientific(additive, false)}
	for {
		p.factors = append(p.factors, next)
		if p.attachUnit(base, from, negative) {
			negative = false
		}
		switch r := p.peek().r; {
		case ends != nil && ends(p.factors[base:]):
			return p.negated(negative, from, p.fold(base))
		case r == '|' && p.parallelEnd(p.at) > p.at:
			left := p.negated(negative, from, p.fold(base))
			p.at = p.parallelEnd(p.at)
			return p.inParallel(left, p.product(p.at, false, ends))
		case r == evaluationBar:
			next = factor{op: Mul, node: p.evaluated(from, p.negated(negative, from, p.fold(base)), p.at)}
			negative, p.barEnd = false, p.at
		case p.accept('*'):
			next = factor{op: Mul, node: p.scientific(multiplicative, false)}
		case p.accept('×'):
			next = factor{op: Times, node: p.scientific(multiplicative, false)}
		case p.isTimesLetter(p.at):
			p.at++
			next = factor{op: Times, node: p.scientific(multiplicative, false)}
		case p.accept('/'):
			next = factor{op: Div, node: p.divisor()}
		case r == differential || r == derivativeSign || p.continuesProduct(): // a dx is no part of a divisor or an argument
			next = factor{op: Mul, implied: true, node: p.adjacent()}
		default:
			return p.negated(negative, from, p.fold(base))
		}
	}
}

// fold takes factors[base:] off the stack and returns their product.
func (p *parser) fold(base int) *Node {
	n := p.factors[base].node
	for _, f := range p.factors[base+1:] {
		n = p.binary(f.op, n, f.node)
	}
	clear(p.factors[base:])
	p.factors = p.factors[:base]
	return n
}

// continuesProduct reports whether a factor follows with no sign before it.
func (p *parser) continuesProduct() bool {
	if p.peek().r == '|' {
		return p.barOpens()
	}
	if t := p.peek(); t.r == '(' && t.is(spaced) && p.holdsStatement(p.at) {
		return false
	}
	return p.startsOperand(p.at)
}

func (p *parser) startsOperand(i int) bool {
	switch r := p.tokens[i].r; r {
	case endOfLine, '=', '+', '-', '*', '/', ')':
		return false
	case '|', '√', '∛', '∜', '∞', fraction, '∫', '∑', limit, diffWord, taylorWord, shorthandSign:
		return true
	case '∠':
		return p.vocabulary.open || p.vocabulary.root.child(r) != nil
	case '.':
		return p.tokens[i+1].tightDigit()
	case '?':
		return p.seesBlank(i)
	default:
		if isLetter(r) {
			_, joins := p.jointAt(i)
			return !joins && !p.isTimesLetter(i)
		}
		return isDigit(r) || isRow(r) || isFunction(r) || isAccent(r) || closerOf(r) != 0 || p.vocabulary.root.child(r) != nil && !isSign(r)
	}
}

// adjacent reads a factor that has no sign before it. Two numbers need one.
func (p *parser) adjacent() *Node {
	if t := p.peek(); (isDigit(t.r) || t.r == '.') && p.afterNumber() {
		p.fail(p.at-1, p.at+1, message.New("notation.two-numbers"))
	}
	return p.scientific(multiplicative, false)
}

// afterNumber reports whether the last thing read was a number on the base line.
func (p *parser) afterNumber() bool {
	i := p.at - 1
	for isDigit(p.token(i).r) || p.token(i).r == '.' {
		if i--; p.tokens[i+1].is(spaced) {
			return true
		}
	}
	before := p.token(i).r
	return i < p.at-1 && before != '_' && before != '?' && before != '^' && before != fraction && !isLetter(before) && p.measureEnd != p.at
}

// The ways to read a/bc d.
const (
	firstFactor  = iota // (a/b)·c·d
	allFactors          // a/(b·c·d)
	tightFactors        // a/(b·c)·d
)

// divisor reads what follows a slash.
func (p *parser) divisor() *Node {
	dividend := p.factors[len(p.factors)-1].node
	bracketed := closerOf(p.peek().r) != 0
	isSlash := p.text[p.tokens[p.at-1].Start] == '/'
	n := p.scientific(exponential, true)
	if !isSlash && p.peek().tight('/') && p.text[p.peek().Start] == '/' && p.either(slash, p.at, true) { // 6 ÷ 2/3
		p.at++
		n = p.binary(Div, n, p.scientific(exponential, true))
	}
	if !p.adjoins(n) {
		return n
	}
	tight := !p.peek().is(spaced)
	coefficient := dividend.Op == Number && n.Op == Number
	branches, ordinary := 2, firstFactor
	if tight {
		branches = 3
	}
	if tight && !coefficient && !bracketed && !p.vocabulary.open {
		ordinary = tightFactors
	}
	branch := p.choose(slash, p.at, branches, ordinary)
	for branch != firstFactor && p.adjoins(n) && (branch == allFactors || !p.peek().is(spaced)) {
		n = p.binary(Mul, n, p.adjacent())
	}
	return n
}

// adjoins reports whether n is followed by another factor, and not by its unit.
func (p *parser) adjoins(n *Node) bool {
	if !p.continuesProduct() {
		return false
	}
	u, _ := p.unitAfter(n)
	return u == nil
}

// scientific reads a signed power, and keeps 6.02*10^23 together.
func (p *parser) scientific(within precedence, divides bool) *Node {
	from := p.at
	if negative, ok := p.sign(); ok {
		p.descend()
		defer p.ascend()
		return p.negated(negative, from, p.scientific(exponential, divides))
	}
	n := p.power(within)
	if n.Op != Number || !isDigit(p.tokens[p.at-1].r) || !p.seesPowerOfTen() {
		return n
	}
	if divides && !p.either(slash, p.at, !p.vocabulary.open) {
		return n
	}
	p.at++
	return p.binary(Mul, n, p.power(exponential))
}

// seesPowerOfTen reports whether a times sign, 10 and a whole exponent come next.
func (p *parser) seesPowerOfTen() bool {
	sign, i := p.peek().r, p.at+1
	if sign != '*' && sign != '×' && (sign != 'x' || p.vocabulary.open) {
		return false
	}
	if p.token(i).r != '1' || !p.token(i+1).tight('0') || p.token(i+2).r != '^' {
		return false
	}
	i += 3
	closer := closerOf(p.token(i).r)
	if closer != 0 {
		i++
	}
	if r := p.token(i).r; r == '-' || r == '+' {
		i++
	}
	if !isDigit(p.token(i).r) {
		return false
	}
	end := digitsEnd(p.tokens, i)
	if closer != 0 {
		return p.tokens[end].r == closer
	}
	return p.tokens[end].r != '^' && (p.tokens[end].r != '.' || !p.token(end+1).tightDigit())
}

func (p *parser) negated(negative bool, from int, n *Node) *Node {
	if negative {
		return p.node(Neg, from, n)
	}
	return n
}
