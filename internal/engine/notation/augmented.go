package notation

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// This file reads the bar of an augmented matrix, and the sign between row equivalent ones.

// markMatrices gives those their tokens, and takes the named row operations out of the line.
func (p *parser) markMatrices() {
	if !p.vocabulary.rows && !p.hasAny(func(r rune) bool { return r == '<' || r >= '|' }) {
		return // it has no bar, tilde or arrow
	}
	for i := 0; p.tokens[i].r != endOfLine; i++ {
		if r := p.tokens[i].r; (r == '[' || r == '(' || r == beginMatrix) && p.find(i, '|') {
			p.markColumnBars(i)
		}
	}
	p.takeRowOperations()
	for i := 0; p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		if r := p.tokens[i].r; (r == '⇒' || r == '⇔' || p.isTilde(i)) && p.relatesMatrices(i) {
			p.tokens[i].r = rowEquivalent
		}
	}
}

// markColumnBars marks the bars in the bracket at tokens[open] if each of its rows has one to spare.
func (p *parser) markColumnBars(open int) {
	var marked []int
	for from := open + 1; p.tokens[from].r != endOfLine && !isCloser(p.tokens[from].r); {
		var bars []int
		to := p.rowEnd(from)
		for i := from; i < to; i = groupEnd(p.tokens, i) {
			if t := p.tokens[i]; t.r == '|' && !t.is(opening|closing) {
				bars = append(bars, i)
			}
		}
		if len(bars)%2 == 0 {
			return
		}
		if len(bars) > 1 {
			bars = slices.DeleteFunc(bars, func(i int) bool { return !p.tokens[i].is(spaced) || !p.tokens[i+1].is(spaced) })
		}
		if len(bars) != 1 || bars[0] == from || bars[0] == to-1 {
			return
		}
		marked, from = append(marked, bars[0]), to+count(p.tokens[to].r == ';' || p.tokens[to].r == endRow)
	}
	// One row may be the name P(A|B), or a slip.
	isLone := len(marked) == 1 && p.tokens[open+1].r != beginMatrix
	if isLone && (isLetter(p.token(open-1).r) && !p.tokens[open].is(spaced) || p.isDeclared(open, open+1) || p.tokens[open].r == '(' && isSign(p.tokens[marked[0]-1].r)) {
		return
	}
	for _, bar := range slices.Backward(marked) {
		isSeparator := func(i int) int { return count(p.tokens[i].r == ',' || p.tokens[i].r == '&') }
		p.merge(bar-isSeparator(bar-1), bar+1+isSeparator(bar+1), columnBar)
	}
}

func (p *parser) isTilde(i int) bool {
	if p.tokens[i].r != '≈' {
		return false
	}
	text := p.source(i, i+1)
	return text == "~" || text == "∼" || text == `\sim`
}

func (p *parser) hasTilde() bool {
	for i := range p.tokens {
		if p.isTilde(i) {
			return true
		}
	}
	return false
}

// isMatrixAt reports whether tokens[i] opens a matrix that is more than a vector.
func (p *parser) isMatrixAt(i int) bool {
	if r := p.tokens[i].r; r != '[' && r != '(' && r != beginMatrix && r != beginDeterminant {
		return false
	}
	var rows, columns bool
	round := p.tokens[i].r == '(' // whose (1,5; 2,5) has decimals
	for end := groupEnd(p.tokens, i); i < end; i++ {
		r := p.tokens[i].r
		if isRelation(r) {
			return false
		}
		rows = rows || r == ';' || r == endRow || r == columnBar || r == ',' && p.tokens[i+1].r == '['
		columns = columns || r == ',' && (!round || !p.commaInNumber(i)) || r == '&' || r == columnBar
	}
	return rows && columns
}

// relatesMatrices reports whether the arrow or the tilde at tokens[i] stands between two matrices, or leads to one.
func (p *parser) relatesMatrices(i int) bool {
	isCapital := func(i int) bool { return 'A' <= p.token(i).r && p.token(i).r <= 'Z' }
	before := 0
	for next := 0; next < i; next = groupEnd(p.tokens, next) {
		before = next
	}
	afterMatrix := i > 0 && p.isMatrixAt(before)
	afterName := isCapital(0) && p.letterEnd(0) == i
	if !p.isMatrixAt(i + 1) {
		toName := isCapital(i+1) && (p.tokens[p.letterEnd(i+1)].r == endOfLine || p.isTilde(i) && p.endsSide(p.letterEnd(i+1)))
		return toName && (afterMatrix || afterName && (p.vocabulary.open || p.vocabulary.options.Matrices))
	}
	end := groupEnd(p.tokens, i+1)
	if !p.isTilde(i) {
		return (i == 0 || afterMatrix || afterName) && (p.endsSide(end) && p.tokens[end].r != '=' || p.tokens[end].is(spaced) && p.tokens[end].r == '(')
	}
	// Before decimals a tilde may be "about".
	return !slices.ContainsFunc(p.tokens[i:end], func(t token) bool { return t.r == '.' }) || p.either(punctuation, i, i == 0 || afterMatrix || afterName)
}

// acceptColumnBar reads a bar after so many entries of a row.
func (p *parser) acceptColumnBar(t *table, entries int) bool {
	if !p.accept(columnBar) {
		return false
	}
	if t.bar != 0 && t.bar != entries {
		p.fail(p.bracket.from, groupEnd(p.tokens, p.bracket.from), message.New("notation.ragged-matrix"))
	}
	t.bar = entries
	return true
}

// barOfArray returns the columns before the bar that the \begin{array}{cc|c} at tokens[i] draws, or 0.
func (p *parser) barOfArray(i int) int {
	_, alignment, _ := strings.Cut(p.source(i, i+1), "}{")
	if bar := strings.IndexAny(alignment, "|:"); bar > 0 {
		return len(strings.ReplaceAll(alignment[:bar], " ", ""))
	}
	return 0
}

// sideBySide reads [M | N], of two matrices that are written out, as one.
func sideBySide(t table) table {
	if t.bar != 1 || len(t.entries) != 2 || t.entries[0].Op != Matrix || t.entries[1].Op != Matrix {
		return t
	}
	left, right := t.entries[0], t.entries[1]
	rows := len(left.Args) / left.Columns
	if len(right.Args) != rows*right.Columns {
		return t
	}
	whole := table{columns: left.Columns + right.Columns, bar: left.Columns}
	for row := range rows {
		for _, half := range t.entries {
			whole.entries = append(whole.entries, half.Args[row*half.Columns:(row+1)*half.Columns]...)
		}
	}
	return whole
}
