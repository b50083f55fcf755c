package notation

import "slices"

// conjugate reads z̄ or \overline{a + bi}, or returns nil. The braces of an accent leave no tokens, so they are found in the text.
func (p *parser) conjugate() *Node {
	from, brace := p.at, p.peek().End
	for brace < len(p.text) && p.text[brace] == ' ' {
		brace++
	}
	if !p.vocabulary.open {
		return nil
	}
	if !p.peek().is(command) || brace == len(p.text) || p.text[brace] != '{' {
		p.at++
		return p.call(Conj, from, p.latexArgument())
	}
	for depth := 0; brace < len(p.text); brace++ {
		if depth += count(p.text[brace] == '{') - count(p.text[brace] == '}'); depth == 0 {
			break
		}
	}
	end := from + 1
	for p.tokens[end].r != endOfLine && p.tokens[end].Start < brace {
		end++
	}
	if !slices.ContainsFunc(p.tokens[from:end], func(t token) bool { return isLetter(t.r) }) && (isDigit(p.token(from-1).r) || p.token(from-1).r == '.') {
		return nil // the period of a decimal
	}
	p.at++
	n := p.call(Conj, from, p.upTo(end, p.sum))
	n.Span = Span{p.tokens[from].Start, min(brace+1, len(p.text))}
	return n
}

// acceptStar reads the * of z^*, which is its conjugate.
func (p *parser) acceptStar() bool {
	end := groupEnd(p.tokens, p.at)
	if !p.vocabulary.open || p.peek().r != '*' && (p.peek().r != '{' || end != p.at+3 || p.tokens[p.at+1].r != '*') {
		return false
	}
	p.at = end
	return true
}

// cis returns cos θ + i sin θ.
func (p *parser) cis(from int, angle *Node) *Node {
	i := p.node(Symbol, from)
	i.Name = newName(key{'i'})
	return p.node(Add, from, p.call(Cos, from, angle), p.node(Mul, from, i, p.call(Sin, from, angle)))
}
