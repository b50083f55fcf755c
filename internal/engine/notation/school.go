package notation

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/unit"
)

// This file reads the habits of the classroom that look like something else.
// None of them applies where a declared name is spelled the same way.

// combinations reads C(6,2), C_6^2, 6C2 or nCk, or returns nil.
func (p *parser) combinations() *Node {
	from, letter := p.at, p.at
	if t := p.peek(); isDigit(t.r) {
		letter = digitsEnd(p.tokens, from)
	} else if t.r == 'n' {
		letter++
	}
	if p.tokens[letter].r != 'C' || p.vocabulary.open || p.namedPast(from, letter+1) || p.namedPast(letter, letter+1) {
		return nil
	}
	var args []*Node
	switch next := p.tokens[letter+1]; {
	case letter > from:
		if !p.seesInfixChoice(letter) {
			return nil
		}
		n := p.functionIndex()
		p.at++
		args = []*Node{n, p.functionIndex()}
	case next.r == '(' && p.holdsSeparator(letter+1):
		if p.isKnown(letter, letter+1) && !p.either(split, letter, !p.vocabulary.options.Units) {
			return nil
		}
		p.at++
		args = p.arguments(from, &functions[Binomial])
	case p.seesScripts(letter+1, '_', '^'), p.seesScripts(letter+1, '^', '_'):
		p.at += 2
		first := p.functionIndex()
		p.at++
		if args = []*Node{first, p.functionIndex()}; next.r == '^' {
			slices.Reverse(args)
		}
	default:
		return nil
	}
	return p.call(Binomial, from, args...)
}

// seesInfixChoice reports whether the C at tokens[i] is that of 6C2, nCk or nCr.
func (p *parser) seesInfixChoice(i int) bool {
	next := p.tokens[i+1]
	if isDigit(p.peek().r) {
		return next.tightDigit() && !p.tokens[i].is(spaced)
	}
	if !next.tight('k') && (!next.tight('r') || p.token(i+2).tight('(')) || !p.isKnown(p.at, i) || !p.isKnown(i+1, i+2) {
		return false
	}
	return !p.isKnown(i, i+1) || p.either(split, i, !p.vocabulary.options.Units)
}

// seesScripts reports whether two scripts with these signs start at tokens[i].
func (p *parser) seesScripts(i int, first, second rune) bool {
	if p.tokens[i].r != first {
		return false
	}
	end := groupEnd(p.tokens, i+1)
	if isDigit(p.tokens[i+1].r) {
		end = digitsEnd(p.tokens, i+1)
	}
	return p.tokens[end].r == second
}

// functionIndex reads a whole number, one letter or a group.
func (p *parser) functionIndex() *Node {
	from := p.at
	if isDigit(p.peek().r) {
		return p.literal(from, string(p.digits(nil)))
	}
	return p.latexArgument()
}

// holdsSeparator reports whether the bracket at tokens[open] has a comma or a semicolon of its own.
func (p *parser) holdsSeparator(open int) bool { return p.find(open, ',', ';') }

// namedPast reports whether a name starts at tokens[from] and takes in tokens[i].
func (p *parser) namedPast(from, i int) bool {
	var buffer [4]match
	return slices.ContainsFunc(p.matches(from, buffer[:0]), func(m match) bool { return m.isName() && m.end > i })
}

// isTimesLetter reports whether tokens[i] is the x of "20 x 1.2".
func (p *parser) isTimesLetter(i int) bool {
	t := p.tokens[i]
	if t.r != 'x' && t.r != 'X' || p.vocabulary.open {
		return false
	}
	before, next := p.token(i-1), p.tokens[i+1]
	setOff := t.is(spaced) && next.is(spaced)
	follows := isDigit(before.r) || isCloser(before.r) || before.r == '°' || before.r == '%' || setOff && isLetter(before.r)
	return follows && (isDigit(next.r) || next.r == '.' && p.tokens[i+2].tightDigit() || setOff && next.r == '(') && !p.namedPast(i, i)
}

// identityLetter stands in a match for an E or an I that is the identity matrix.
const identityLetter = 'I'

// mayBeIdentity reports whether tokens[i] is an E or an I with a matrix about.
func (p *parser) mayBeIdentity(i int) bool {
	if r := p.tokens[i].r; r != 'E' && r != 'I' || p.vocabulary.open || p.vocabulary.exact(key{r}) != nil {
		return false
	}
	writesMatrix := func(t token) bool { return t.r == beginMatrix || t.r == '[' }
	return p.vocabulary.options.Matrices || !p.vocabulary.options.Units && slices.ContainsFunc(p.tokens, writesMatrix)
}

// numberedRoot reads the x_2 of "x_2 = 4" as x, if x has several roots, or returns nil.
// Elsewhere it stays unknown: x_1 + x_2 is not 2x.
func (p *parser) numberedRoot() *Node {
	if len(p.vocabulary.manyValued) == 0 {
		return nil
	}
	from := p.at
	for _, m := range p.matches(from, nil) {
		digit, end := m.end, m.end+1
		if p.tokens[m.end].r == '_' {
			digit, end = m.end+1, groupEnd(p.tokens, m.end+1)
			if p.tokens[digit].r == '{' && end == digit+3 {
				digit++
			}
		}
		t := p.token(digit)
		if t.tightDigit() && t.r != '0' && isRelation(p.token(end).r) && slices.Contains(p.vocabulary.manyValued, m.name) && !p.namedPast(from, m.end) {
			p.at = end
			n := p.node(Symbol, from)
			n.Name, n.Numbered = m.name, true
			return n
		}
	}
	return nil
}

// withMinutes adds the 15' 20" that may follow a number of degrees.
func (p *parser) withMinutes(n *Node, u *unit.Unit) *Node {
	if n.Op == Neg {
		if whole := p.withMinutes(n.Args[0], u); whole != n.Args[0] {
			return p.nodeOver(Neg, Span{n.Span.Start, whole.Span.End}, whole)
		}
	}
	if n.Op != Number || u.Text != "°" {
		return n
	}
	for _, parts := range []string{"60", "3600"} {
		from, end := p.at, p.at
		for isDigit(p.tokens[end].r) || end > from && (p.tokens[end].tight('.') || p.commaInNumber(end)) {
			end++
		}
		marks := 0
		for p.tokens[end+marks].r == '\'' {
			marks++
		}
		seconds := marks == 2 || p.tokens[end].r == '"'
		if end == from || seconds != (parts == "3600") || !seconds && marks != 1 {
			continue
		}
		count := p.number(false)
		if p.at != end {
			p.unexpected()
		}
		p.at += max(marks, 1)
		n = p.mixed(n, p.binary(Div, count, p.literal(from, parts)))
	}
	return n
}

// mixed returns a sum that was written as one number.
func (p *parser) mixed(whole, part *Node) *Node {
	n := p.binary(Add, whole, part)
	n.Mixed = true
	return n
}
