package notation

import (
	"slices"
	"strconv"
	"strings"
)

// Row operations are named alone, or in the gaps beside and between matrices:
//
//	A ~ [1, 2; 3, 4]  →(R₂ - 3R₁)  [1, 2; 0, -2]  R2 : (-2)
//	                  └──────────┘                └───────┘
//
// A gap is taken out of the line if it holds nothing but operations, arrows and punctuation.
// Any other gap is left as it is, since R_1 may be a resistance and I the identity.

// A RowOperation is a step of row reduction, as the student named it. Rows count from 1.
type RowOperation struct {
	// Row is the row that changes. It is 0 where that is left unsaid, as in "R_2 - 2R_1":
	// any row in Value may be meant, and the first most likely is.
	Row int
	// Swap is the row that it changes places with, or 0.
	Swap int
	// Value is what it becomes, unless it is swapped: a sum of multiples of the symbols R_1, R_2…
	Value *Node
	// Columns is set if it is on columns, C_2 - C_1. Value's symbols are R_1, R_2… all the same.
	Columns bool
	Span    Span
}

// The words that may stand around operations. Those of a swap come first.
var (
	swapWords = strings.Fields("swap switch interchange exchange меняем поменяем поменять переставим")
	rowFiller = strings.Fields("apply applying do using use with by then next now rows gives giving yields to we get obtain first finally затем местами строки даёт дает получим получаем")
	rowWords  = strings.Fields("row стр строка")
	romans    = strings.Fields("I II III IV V VI VII VIII")
)

// A gap is the stretch between two matrices, as it is being read.
type gap struct {
	*parser
	operations []RowOperation
	connector  rune // the relation among the operations, if there is one
	columns    bool
	arrowed    bool // some operation has an arrow of its own
}

// takeRowOperations reads the gaps of the line, the last first.
func (p *parser) takeRowOperations() {
	if !p.vocabulary.rows && !slices.ContainsFunc(p.tokens, func(t token) bool { return t.r == '⇒' || t.r == '⇔' || t.r == '←' || t.r == '<' || t.r == '≈' }) {
		return
	}
	edges := []int{0}
	for i := 0; p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		if end := groupEnd(p.tokens, i); p.isMatrixAt(i) && !slices.ContainsFunc(p.tokens[i:end], func(t token) bool { return t.r == 'R' }) {
			edges = append(edges, i, end)
		}
	}
	edges = append(edges, p.end())
	for i := len(edges) - 2; i >= 0; i -= 2 {
		p.takeGap(edges[i], edges[i+1])
	}
}

func (p *parser) takeGap(from, to int) {
	leads := to < p.end()
	if r := p.token(from + 1).r; from == 0 && leads && isLetter(p.tokens[0].r) && (r == '⇒' || r == '≈' || r == '{') {
		from++ // the A of A ~
	}
	beside := leads || from > 0
	g := gap{}
	tokens := g.withRows(p, from, to, beside)
	if tokens == nil {
		return
	}
	g.parser = &parser{scanner: scanner{text: p.text, tokens: tokens}, vocabulary: LettersVocabulary()}
	if !g.list(0, g.end(), p.vocabulary.rows || beside) || !p.vocabulary.rows && !g.arrowed && (!beside || g.connector != rowEquivalent && !p.hasTilde()) {
		return
	}
	p.rowOperations = append(g.operations, p.rowOperations...)
	switch {
	case leads && g.connector == '=':
		p.merge(from, to, '=')
	case leads && (from > 0 || g.connector != 0):
		p.merge(from, to, rowEquivalent)
	default:
		p.drop(from, to)
	}
}

// withRows returns a copy of tokens[from:to] with one token for each row that is named, or nil if none is.
func (g *gap) withRows(p *parser, from, to int, beside bool) (tokens []token) {
	// (2) is a row only where an arrow says that this is no arithmetic.
	numbers := slices.ContainsFunc(p.tokens[from:to], func(t token) bool { return t.r == '⇔' || beside && (t.r == '⇒' || t.r == '≈') }) && (beside || p.vocabulary.rows)
	for _, numbered := range []bool{false, numbers} {
		for i := from; i < to; i++ {
			if number, end := g.rowAt(p, i, beside || p.vocabulary.rows, numbered); number > 0 && number <= MaxMatrix && end <= to {
				if tokens == nil {
					tokens = slices.Clone(p.tokens[from:i])
				}
				tokens, i = append(tokens, token{firstRow + rune(number-1), p.tokens[i].flags & spaced, p.span(i, end)}), end-1
			} else if tokens != nil {
				tokens = append(tokens, p.tokens[i])
			}
		}
		if tokens != nil {
			return append(tokens, token{r: endOfLine, Span: Span{p.tokens[to].Start, p.tokens[to].Start}})
		}
	}
	return nil
}

// rowAt returns the row that is named at tokens[i], as R_2, r2, row 2, 2 стр., II or (2), and where its name ends.
func (g *gap) rowAt(p *parser, i int, roman, numbered bool) (number, end int) {
	digits := func(i int) (int, int) {
		if !isDigit(p.token(i).r) {
			return 0, i
		}
		n, end := 0, digitsEnd(p.tokens, i)
		for _, digit := range p.tokens[i:end] {
			n = min(10*n+int(digit.r-'0'), MaxMatrix+1)
		}
		return n, end
	}
	withDot := func(end int) int { return end + count(p.tokens[end].tight('.')) }
	switch t := p.tokens[i]; {
	case numbered:
		if number, end = digits(i + 1); t.r == '(' && p.token(end).r == ')' {
			return number, end + 1
		}
	case isDigit(t.r):
		if number, end = digits(i); p.isAnyWord(end, rowWords[1:]) && !isDigit(p.tokens[withDot(wordEnd(p.tokens, end))].r) {
			return number, withDot(wordEnd(p.tokens, end))
		}
	case p.isAnyWord(i, rowWords):
		return digits(withDot(wordEnd(p.tokens, i)))
	case strings.ContainsRune("RrLCS", t.r):
		end = i + 1 + count(p.tokens[i+1].r == '_')
		braced := count(end > i+1 && p.tokens[end].r == '{')
		if number, end = digits(end + braced); number == 0 || p.tokens[i+1].is(spaced) || p.isDeclared(i, i+1) || t.r != 'R' && !roman {
			return 0, 0
		}
		g.columns = g.columns || p.text[t.Start] == 'C' // the Cyrillic one is a строка
		return number, end + braced + count(p.token(end+braced).r == '\'')
	case roman && (t.r == 'I' || t.r == 'V') && !p.token(i-1).joins(t) && !p.isDeclared(i, i+1):
		end = wordEnd(p.tokens, i)
		return 1 + slices.Index(romans, p.source(i, end)), end
	}
	return 0, 0
}

func isRow(r rune) bool { return firstRow <= r && r < firstRow+MaxMatrix }

// row reads the token of a row.
func (p *parser) row() *Node {
	p.at++
	n := p.node(Symbol, p.at-1)
	n.Name = LettersVocabulary().Lookup("R_" + strconv.Itoa(p.rowNumber(p.at-1)))
	return n
}

func (p *parser) rowNumber(i int) int { return int(p.tokens[i].r-firstRow) + 1 }

// list reads tokens[from:to] as operations with punctuation between them, and reports whether they are that.
func (g *gap) list(from, to int, loosely bool) bool {
	for from < to {
		if g.isAnyWord(from, swapWords) {
			if from = g.swapInWords(from, to); from == 0 {
				return false
			}
			continue
		}
		end := from
		for end < to && !g.parts(end) {
			end = groupEnd(g.tokens, end)
		}
		if end > to || !g.item(from, end, loosely) {
			return false
		}
		if end < to && g.tokens[end].r == '≈' {
			g.connector = rowEquivalent
		}
		from = wordEnd(g.tokens, min(end, g.end()-1))
	}
	return true
}

// parts reports whether tokens[i] stands between two operations.
func (g *gap) parts(i int) bool {
	joint, joins := g.jointAt(i)
	return joins && joint <= And && !g.commaInNumber(i) || g.tokens[i].r == '≈' || g.tokens[i].r == '|' || g.isAnyWord(i, rowFiller)
}

// swapInWords reads "swap R_1 and R_2", and returns where that ends, or 0.
func (g *gap) swapInWords(from, to int) int {
	var rows []int
	for i := wordEnd(g.tokens, from); i < to && (isRow(g.tokens[i].r) || g.parts(i) || g.tokens[i].r == '⇔' || g.tokens[i].r == '&'); i = wordEnd(g.tokens, i) {
		if isRow(g.tokens[i].r) {
			if rows = append(rows, g.rowNumber(i)); len(rows) == 2 {
				g.arrowed = true
				g.add(RowOperation{Row: rows[0], Swap: rows[1]}, from, i+1)
				return i + 1
			}
		}
	}
	return 0
}

func (g *gap) add(op RowOperation, from, to int) bool {
	op.Columns, op.Span = g.columns, g.span(from, to)
	g.operations = append(g.operations, op)
	return true
}

// item reads one operation, or brackets around some, with any arrows before and after.
func (g *gap) item(from, to int, loosely bool) bool {
	trims := func(i int, last bool) bool {
		switch r := g.tokens[i].r; r {
		case '⇒', '⇔':
			g.connector = rowEquivalent
		case '=':
			g.connector = r
		default:
			return r == '&' || r == '-' && (last || g.tokens[i+1].r == '⇒' || g.tokens[i+1].r == '-') || g.isColon(i) || r == '.' && last
		}
		return true
	}
	for from < to && trims(from, false) {
		from++
	}
	for from < to && trims(to-1, true) {
		to--
	}
	if from == to || g.operation(from, to, loosely) {
		return true
	}
	for ; from < to; from = groupEnd(g.tokens, from) {
		if end := groupEnd(g.tokens, from); closerOf(g.tokens[from].r) == 0 || !isCloser(g.tokens[end-1].r) || !g.list(from+1, end-1, loosely) {
			return false
		}
	}
	return true
}

// operation reads tokens[from:to] as R_1 ↔ R_2, R_2 ← X, X → R_2, R_2 → X, R_2 = X, R_2 -= X or a bare X.
func (g *gap) operation(from, to int, loosely bool) bool {
	arrow, after := from, 0
	for ; arrow < to && after == 0; arrow = groupEnd(g.tokens, arrow) {
		switch r, next := g.tokens[arrow].r, g.tokens[arrow+1]; {
		case r == '<' && (next.tight('-') || next.tight('⇒')), isOperator(r) && next.tight('='):
			after = arrow + 2
		case r == '←' || r == '⇒' || r == '⇔' || r == '=':
			after = arrow + 1
		}
	}
	if after == 0 {
		value := g.combination(from, to)
		// A multiple of I is likelier the identity, and "- 2II" after a matrix is no sum.
		isIdentity := !slices.ContainsFunc(g.tokens[from:to], func(t token) bool { return isRow(t.r) && (t.r != firstRow || g.text[t.Start] != 'I') }) &&
			(!isRow(g.tokens[from].r) || to == from+1 || slices.ContainsFunc(g.tokens[from:to], func(t token) bool { return isLetter(t.r) }))
		return value != nil && value.Op != Symbol && !isIdentity && g.add(RowOperation{Value: value}, from, to)
	}
	arrow--
	sign, onLeft, onRight := g.tokens[arrow].r, arrow == from+1 && isRow(g.tokens[from].r), after == to-1 && isRow(g.tokens[after].r)
	var op RowOperation
	switch {
	case onLeft && onRight && g.tokens[after-1].r != '=' && g.tokens[after-1].r != '-' && sign != '←':
		op = RowOperation{Row: g.rowNumber(from), Swap: g.rowNumber(after)}
	case onLeft && isOperator(sign):
		op = RowOperation{Row: g.rowNumber(from), Value: g.inPlace(from, after, to)}
	case onLeft:
		op = RowOperation{Row: g.rowNumber(from), Value: g.combination(after, to)}
	case onRight && (sign == '⇒' || sign == '='):
		op = RowOperation{Row: g.rowNumber(after), Value: g.combination(from, arrow)}
	}
	keepsRow := func(t token) bool { return t.r == firstRow+rune(op.Row-1) }
	if op.Swap == 0 && (op.Value == nil || !loosely && len(slices.DeleteFunc(slices.Clone(g.tokens[from:to]), keepsRow))+2 > to-from) {
		return false
	}
	g.arrowed = g.arrowed || sign != '='
	return g.add(op, from, to)
}

// inPlace returns what R_2 -= 2R_1 makes of the row at tokens[row].
func (g *gap) inPlace(row, from, to int) *Node {
	target, operand := g.expression(row, row+1), g.expression(from, to)
	op, ok := map[rune]Op{'+': Add, '-': Sub, '*': Mul, '×': Mul, '/': Div}[g.tokens[row+1].r]
	if !ok || operand == nil {
		return nil
	}
	if n := g.binary(op, target, operand); isCombination(n) {
		return n
	}
	return nil
}

// combination returns tokens[from:to] if they are a sum of multiples of rows, and else nil.
func (g *gap) combination(from, to int) *Node {
	if n := g.expression(from, to); n != nil && isCombination(n) {
		return n
	}
	return nil
}

// expression returns tokens[from:to] if they are one, and else nil.
func (g *gap) expression(from, to int) (n *Node) {
	for i := from; i < to; i = wordEnd(g.tokens, i) {
		if g.startsWord(i) { // no multiplier is a word
			return nil
		}
	}
	g.pass, g.factors = pass{at: from}, g.factors[:0]
	catch(func() { n = g.upTo(to, g.sum) })
	return n
}

func isCombination(n *Node) bool {
	isRow := func(n *Node) bool { return strings.HasPrefix(symbolText(n), "R_") }
	switch n.Op {
	case Neg, Add, Sub:
		return !slices.ContainsFunc(n.Args, func(arg *Node) bool { return !isCombination(arg) })
	case Mul, Times, Div:
		left, right := n.Args[0], n.Args[1]
		return isCombination(left) && !right.Contains(isRow) || n.Op != Div && isCombination(right) && !left.Contains(isRow)
	}
	return isRow(n)
}
