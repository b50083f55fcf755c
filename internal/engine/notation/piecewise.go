package notation

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// The words that stand between a piece's value and its condition, and those that are the condition of the last.
var (
	provisoWords   = strings.Fields("if for when если при")
	otherwiseWords = strings.Fields("otherwise else иначе")
)

func (p *parser) isAnyWord(i int, list []string) bool {
	return p.tokens[i].typed() && slices.ContainsFunc(list, func(word string) bool { return p.isWord(i, word) })
}

// markPieces finds whether the brace or the environment at tokens[open] defines a value piece by piece:
// it has two rows or more, each a value and then a condition. It leaves a provided between those.
func (p *parser) markPieces(open int) {
	if !p.find(open, ';', endRow) && !p.hasWord(open) {
		return
	}
	end := groupEnd(p.tokens, open) - 1
	if !isCloser(p.tokens[end].r) {
		return
	}
	var gaps [][2]int
	for from := open + 1; from < end; {
		to := p.rowEnd(from)
		gap, ok := p.proviso(from, to)
		if !ok {
			return
		}
		gaps, from = append(gaps, gap), to+1
	}
	if len(gaps) < 2 && !p.hasWord(open) {
		return
	}
	p.tokens[open].r, p.tokens[end].r = beginPieces, endMatrix
	for _, gap := range slices.Backward(gaps) {
		p.merge(gap[0], gap[1], provided)
	}
}

// hasWord reports whether the bracket at tokens[open] has an "if" or the like, which makes even one row a piece.
func (p *parser) hasWord(open int) bool {
	for i := open + 1; p.tokens[i].r != endOfLine && !isCloser(p.tokens[i].r); i = groupEnd(p.tokens, i) {
		if p.tokens[i].joins(p.tokens[i+1]) && p.isAnyWord(i, provisoWords) {
			return true
		}
	}
	return false
}

// rowEnd returns the end of the row that starts at tokens[i].
func (p *parser) rowEnd(i int) int {
	for r := p.tokens[i].r; r != ';' && r != endRow && r != endOfLine && !isCloser(r); r = p.tokens[i].r {
		i = groupEnd(p.tokens, i)
	}
	return i
}

// proviso returns the punctuation and the words between the value and the condition of the row tokens[from:to].
func (p *parser) proviso(from, to int) (gap [2]int, ok bool) {
	parts := func(i int) bool {
		r := p.tokens[i].r
		return r == '&' || r == ',' && !p.commaInNumber(i) || p.isAnyWord(i, provisoWords) || p.isAnyWord(i, otherwiseWords)
	}
	start := from
	for start < to && !parts(start) {
		start = groupEnd(p.tokens, start)
	}
	end, isLast := start, false
	for end < to && (parts(end) || p.tokens[end].r == '.' && isLast) {
		end, isLast = wordEnd(p.tokens, end), isLast || p.isAnyWord(end, otherwiseWords)
	}
	states := end < to && !isRelation(p.tokens[end].r) && p.relates(end, to)
	return [2]int{start, end}, from < start && start < to && !p.relates(from, start) && (states || isLast && end == to)
}

// piecewise reads what markPieces marked.
func (p *parser) piecewise() *Node {
	from := p.at
	outer, signs := p.enter(oneEntry), p.signs
	var args []*Node
	for more := true; more && p.peek().r != endMatrix; more = p.accept(';') || p.accept(endRow) {
		if args = append(args, p.sum()); !p.accept(provided) {
			p.unexpected()
		}
		condition := p.junction(And, p.at-1)
		if end := p.rowEnd(p.at); end > p.at {
			condition = p.upTo(end, p.condition)
		}
		args = append(args, condition)
	}
	p.signs = signs
	p.leave(outer)
	return p.node(Piecewise, from, args...)
}

func (p *parser) condition() *Node {
	from, outer, chainStart, sideStart := p.at, p.bracket, p.chainStart, p.sideStart
	p.bracket = bracket{}
	chains := p.joinedChains(nil, nil)
	p.bracket, p.chainStart, p.sideStart = outer, chainStart, sideStart
	if slices.ContainsFunc(chains, func(c Chain) bool { return c.startsStretch() || c.Sides[0] == nil }) {
		p.fail(from, p.at, message.New("notation.arrow-in-brackets"))
	}
	if p.atEnd() && p.peek().r != endOfLine {
		p.at++
	}
	return joined(chains)
}

// markProviso finds the "for" of "s(t) = 4t for t <= 2", which defines one piece of a function.
func (p *parser) markProviso() {
	for i := 0; p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		if end := wordEnd(p.tokens, i); i > 0 && p.isAnyWord(i, provisoWords) && p.relates(0, i) && p.relates(end, p.rowEnd(end)) {
			from := i - count(p.tokens[i-1].r == ',')
			p.merge(from, end, provided)
			i = from
		}
	}
}

// withProviso returns a value as the one piece of a function, if a condition follows it.
func (p *parser) withProviso(value *Node) *Node {
	if !p.accept(provided) {
		return value
	}
	signs := p.signs
	n := p.binary(Piecewise, value, p.upTo(p.rowEnd(p.at), p.condition))
	p.signs = signs
	return n
}
