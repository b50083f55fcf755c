package notation

// parallelEnd returns the end of the sign of resistors in parallel at tokens[i], or i if there is none.
// Bars are that sign only in a problem with units, and if every one of the line can be.
func (p *parser) parallelEnd(i int) int {
	if !p.vocabulary.options.Units || p.vocabulary.open {
		return i
	}
	for at := 0; p.tokens[at].r != endOfLine; at++ {
		if p.tokens[at].r == '|' {
			end := p.doubleBarEnd(at)
			if end == at || p.tokens[at].is(opening|closing) || !p.endsOperand(at-1) || !p.startsOperand(end) {
				return i
			}
			at = end - 1
		}
	}
	return p.doubleBarEnd(i)
}

func (p *parser) doubleBarEnd(i int) int {
	switch t := p.tokens[i]; {
	case p.text[t.Start] == '∥' || p.text[t.Start] == '‖':
		return i + 1
	case p.tokens[i+1].tight('|'):
		return i + 2
	}
	return i
}

// inParallel returns 1/(1/a + 1/b).
func (p *parser) inParallel(a, b *Node) *Node {
	reciprocal := func(n *Node) *Node {
		one := p.nodeOver(Number, n.Span)
		one.Number = Numeral{Text: "1", Value: 1}
		return p.binary(Div, one, n)
	}
	return reciprocal(p.binary(Add, reciprocal(a), reciprocal(b)))
}
