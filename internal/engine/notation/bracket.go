package notation

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// A bracket is an open one, or the line itself.
type bracket struct {
	from       int
	holds      contents
	separating tristate // its commas between digits part entries
	bars       int      // open directly inside it
}

// The contents of a bracket are how many entries are expected in it.
type contents uint8

const (
	wholeLine contents = iota
	oneEntry
	anyEntries
	severalEntries
	members // of a set, or the ends of an interval
)

func (b bracket) open() bool { return b.holds != wholeLine }

// enter opens the bracket at hand and returns the one around it, for leave.
func (p *parser) enter(holds contents) bracket {
	outer := p.bracket
	p.bracket = bracket{from: p.at, holds: holds}
	p.at++
	return outer
}

func (p *parser) leave(outer bracket) {
	from := p.bracket.from
	if !p.accept(closerOf(p.tokens[from].r)) {
		p.unclosed(from)
	}
	p.bracket = outer
}

// enclosed reads one expression in brackets.
func (p *parser) enclosed() *Node {
	from := p.at
	p.descend()
	outer := p.enter(oneEntry)
	n := p.sum()
	p.leave(outer)
	p.ascend()
	n.Span = p.span(from, p.at)
	return n
}

// A table is the entries of a bracket, by rows.
type table struct {
	entries []*Node
	columns int // 0 while the first row is unfinished
	bar     int // the columns before it, or 0
}

// table reads the entries of a bracket, parted by the given tokens.
func (p *parser) table(holds contents, nextEntry, nextRow rune, t table) table {
	from := p.at
	outer := p.enter(holds)
	for row := 1; ; row++ {
		if t.entries = append(t.entries, p.sum()); p.accept(nextEntry) || p.acceptColumnBar(&t, row) {
			continue
		}
		more := p.accept(nextRow)
		if t.columns == 0 && more {
			t.columns = row
		}
		last := !more || isCloser(p.peek().r)
		if last {
			p.leave(outer)
		}
		if t.columns != 0 && row != t.columns {
			p.fail(from, groupEnd(p.tokens, from), message.New("notation.ragged-matrix"))
		}
		if last {
			return t
		}
		row = 0
	}
}

// group reads brackets: an expression, a tuple or a matrix.
func (p *parser) group() *Node {
	from, opener := p.at, p.peek().r
	if opener == '{' {
		return p.enclosed()
	}
	var buffer [4]*Node
	t := p.table(anyEntries, ',', ';', table{entries: buffer[:0]})
	switch {
	case len(t.entries) == 1 && t.columns == 0:
		t.entries[0].Span = p.span(from, p.at)
		return t.entries[0]
	case t.bar > 0:
		return p.matrix(from, sideBySide(t))
	case opener == '[' || t.columns > 1 || len(t.entries) == 1:
		return p.matrix(from, flattenRows(t))
	case len(t.entries) > MaxMatrix:
		p.fail(from, p.at, overLimit("notation.matrix-size", MaxMatrix))
	}
	return p.node(Tuple, from, t.entries...)
}

// flattenRows reads [[1, 2], [3, 4]] as one matrix.
func flattenRows(t table) table {
	columns := t.entries[0].Columns
	isRow := func(n *Node) bool { return n.Op == Matrix && n.Columns == columns && len(n.Args) == columns }
	if t.columns > 1 || slices.ContainsFunc(t.entries, func(n *Node) bool { return !isRow(n) }) {
		return t
	}
	flat := table{columns: columns, bar: t.entries[0].Bar}
	for _, row := range t.entries {
		flat.entries = append(flat.entries, row.Args...)
	}
	return flat
}

func (p *parser) matrix(from int, t table) *Node {
	if t.columns == 0 {
		t.columns = len(t.entries)
	}
	if t.columns > MaxMatrix || len(t.entries) > t.columns*MaxMatrix {
		p.fail(from, p.at, overLimit("notation.matrix-size", MaxMatrix))
	}
	n := p.node(Matrix, from, t.entries...)
	if n.Columns = t.columns; t.bar < t.columns {
		n.Bar = t.bar
	}
	return n
}

func (p *parser) environmentMatrix() *Node {
	from := p.at
	n := p.matrix(from, p.table(oneEntry, '&', endRow, table{bar: p.barOfArray(from)}))
	if p.tokens[from].r == beginDeterminant {
		return p.node(Bars, from, n)
	}
	return n
}

func (p *parser) bars() *Node {
	from := p.at
	p.at++
	p.bracket.bars++
	n := p.sum()
	p.bracket.bars--
	if !p.accept('|') {
		p.unclosed(from)
	}
	return p.node(Bars, from, n)
}

// barOpens reports whether the bar after an operand starts another factor.
// Inside bars it closes them, except after a coefficient, as in |2|x| - 1|.
func (p *parser) barOpens() bool {
	t := p.peek()
	if t.is(opening|closing) || p.bracket.bars == 0 {
		return !t.is(closing)
	}
	if next := p.tokens[p.at+1]; !isLetter(next.r) || next.is(spaced) {
		return false
	}
	left := 0
	for i := p.at + 1; !p.endsSide(i) && !isCloser(p.tokens[i].r); i = groupEnd(p.tokens, i) {
		if p.tokens[i].r != '|' {
			continue
		}
		if before := p.tokens[i-1].r; left == 0 && !isAlphanumeric(before) && !isCloser(before) {
			return false
		}
		if left++; left > p.bracket.bars {
			return p.either(punctuation, p.at, p.afterNumber())
		}
	}
	return false
}
