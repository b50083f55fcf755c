package notation

import "slices"

// This file puts the habits of the working of a task as the grammar knows them.

// respell rewrites each habit that the line has.
func (p *parser) respell() {
	v := p.vocabulary
	for i := 0; p.tokens[i].r != endOfLine; i++ {
		switch t := p.tokens[i]; {
		case p.spells(i, "L.H.S"), p.spells(i, "R.H.S"):
			p.drop(i+5, i+5+count(p.tokens[i+5].tight('.')))
			p.drop(i+3, i+4)
			p.drop(i+1, i+2)
		case p.spells(i, "i.e."):
			p.merge(i, i+len("i.e.")+count(p.tokens[i+len("i.e.")].r == ','), '⇒')
		case v.complex && p.isWord(i, "xi"): // x times i, and no Greek letter
			p.tokens[i+1].flags |= spaced
		case v.calculus && p.token(i-1).r == '+' && p.isAnyWord(i, []string{"const", "constant"}):
			p.merge(i, wordEnd(p.tokens, i), 'C')
		case v.calculus && t.r == '0' && !isDigit(p.token(i-1).r):
			p.dropSideOfZero(i)
		case v.rows && t.r == '|':
			p.bracketDeterminant(i)
		case t.r == '[' || t.r == '(':
			p.partEntries(i)
		case p.takesShare(i):
			p.merge(i, i+len("of"), '×')
		case v.rows && p.spells(i, "diag("):
			p.writeOutDiagonal(i)
		case v.rows && p.subscriptEnd(i) > 0:
			p.lower(i+1, p.subscriptEnd(i))
		case v.rows:
			p.supplyMatrix(i)
		default:
			p.declareCommon(i)
		}
	}
}

// spells reports whether the tokens from tokens[i] on are those of some ASCII text, with no space among them.
func (p *parser) spells(i int, text string) bool {
	for n, r := range text {
		if t := p.token(i + n); t.r != r || n > 0 && t.is(spaced) {
			return false
		}
	}
	return true
}

// dropSideOfZero removes the sign of the 0⁻ in "10/0⁻" or "x - 5 → 0⁻". Under "lim" the sign is read.
func (p *parser) dropSideOfZero(zero int) {
	isHead := slices.ContainsFunc(p.tokens[:zero], func(t token) bool { return t.r == limit || t.r == 'm' })
	if before := p.token(zero - 1 - count(p.token(zero-1).r == '(' || p.token(zero-1).r == '{')).r; before != '/' && before != '}' && (before != '⇒' || isHead) {
		return
	}
	for _, side := range []string{"^+", "^-", "^{+}", "^{-}", "+", "-"} {
		if end := zero + 1 + len(side); p.spells(zero, "0"+side) && (p.endsSide(end) || isCloser(p.tokens[end].r)) {
			p.drop(zero+1, end)
			return
		}
	}
}

// bracketDeterminant makes |[1, 2; 3, 4]| of |1, 2; 3, 4|.
func (p *parser) bracketDeterminant(open int) {
	if open > 0 && !isRelation(p.tokens[open-1].r) && !isOperator(p.tokens[open-1].r) && (!isDigit(p.tokens[open-1].r) || p.isInBrackets(open)) || p.tokens[open+1].is(spaced) {
		return
	}
	end, hasRows := open+1, false
	for ; p.tokens[end].r != '|'; end = groupEnd(p.tokens, end) {
		r := p.tokens[end].r
		if hasRows = hasRows || r == ';'; r == endOfLine || isRelation(r) || isCloser(r) {
			return
		}
	}
	if hasRows && !p.tokens[end].is(spaced) && p.endsOperand(end-1) {
		p.tokens = slices.Insert(p.tokens, end, token{']', 0, p.tokens[end].Span})
		p.tokens = slices.Insert(p.tokens, open+1, token{'[', 0, p.tokens[open].Span})
	}
}

func (p *parser) isInBrackets(i int) bool {
	depth := 0
	for _, t := range p.tokens[:i] {
		depth += depthChange(t.r)
	}
	return depth > 0
}

// partEntries puts commas into [1 2 -1; 0 1 3]. There a sign with a space before it alone starts an entry.
func (p *parser) partEntries(open int) {
	if !p.find(open, ';') || p.find(open, ',') {
		return
	}
	var starts []int
	sideBySide := false
	for i := open + 1; p.tokens[i].r != endOfLine && !isCloser(p.tokens[i].r); i = groupEnd(p.tokens, i) {
		t, before := p.tokens[i], p.tokens[i-1].r
		if t.is(spaced) && p.endsOperand(i-1) && before != '|' && (isAlphanumeric(t.r) || t.r == '-' && !p.tokens[i+1].is(spaced)) {
			starts, sideBySide = append(starts, i), sideBySide || isDigit(t.r) && isDigit(before)
		}
	}
	// (1 1/2; 2) is likelier a pair, with a mixed number.
	if !sideBySide || !p.either(comma, open, len(starts) > 2 || !p.find(open, '/')) {
		return
	}
	for _, i := range slices.Backward(starts) {
		at := p.tokens[i].Start
		p.tokens = slices.Insert(p.tokens, i, token{',', 0, Span{at, at}})
	}
}

// takesShare reports whether tokens[i] starts the "of" in "15% of 240" or "3/4 of 80".
func (p *parser) takesShare(i int) bool {
	before := p.token(i - 1)
	if before.r != '%' && !isDigit(before.r) || !p.isAnyWord(i, []string{"of", "от"}) || !isDigit(p.tokens[i+len("of")].r) {
		return false
	}
	for i--; isDigit(p.token(i).r); {
		i--
	}
	return before.r == '%' || p.token(i).r == '/'
}

// writeOutDiagonal makes [3, 0; 0, -1] of diag(3, -1).
func (p *parser) writeOutDiagonal(at int) {
	open := at + len("diag")
	end := groupEnd(p.tokens, open)
	var entries [][]token
	for from, i := open+1, open+1; i < end; i = groupEnd(p.tokens, i) {
		if r := p.tokens[i].r; r == ',' || r == ';' || i == end-1 {
			entries, from = append(entries, p.tokens[from:i]), i+1
		}
	}
	if len(entries) < 2 || len(entries) > MaxMatrix || p.tokens[end-1].r != ')' {
		return
	}
	written := []token{{'[', p.tokens[at].flags & spaced, p.span(at, open+1)}}
	for row, entry := range entries {
		for column := range entries {
			sign, here := ',', written[len(written)-1].Span
			if column == row {
				written = append(written, entry...)
			} else {
				written = append(written, token{'0', spaced, here})
			}
			if column == len(entries)-1 {
				sign = ';'
			}
			written = append(written, token{sign, 0, here})
		}
	}
	written[len(written)-1] = token{']', 0, p.tokens[end-1].Span}
	p.tokens = slices.Replace(p.tokens, at, end, written...)
}
