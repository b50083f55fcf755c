package notation

import (
	"slices"
	"strings"
)

// This file reads the names that the working of a task uses without defining them: A12, Δx, a bare det, and LCM.

// subscriptEnd returns the end of the name at tokens[i] if it lacks only its "_", as the cofactor A12 and Cramer's Δx do, or else 0.
func (p *parser) subscriptEnd(i int) int {
	t, next := p.tokens[i], p.tokens[i+1]
	switch {
	case p.token(i-1).joins(t) || p.token(i-1).r == '_' || next.is(spaced):
	case strings.ContainsRune("AMCalm", t.r) && next.tightDigit() && digitsEnd(p.tokens, i+1) == i+3:
		return i + 3
	case (t.r == 'Δ' || t.r == 'D') && strings.ContainsRune("xyz123", next.r) && (p.endsSide(i+2) || p.tokens[i+2].r == '/'):
		return i + 2
	}
	return 0
}

// lower makes a subscript of tokens[from:to].
func (p *parser) lower(from, to int) {
	start, end := p.tokens[from].Start, p.tokens[to-1].End
	p.tokens = slices.Insert(p.tokens, to, token{'}', command, Span{end, end}})
	p.tokens = slices.Insert(p.tokens, from, token{'_', 0, Span{start, start}}, token{'{', command, Span{start, start}})
}

// ofTheMatrix are the words that mean a number of the task's own matrix, if they name no other.
var ofTheMatrix = byWord(map[Func]string{Det: "det determinant определитель", Rank: "rank rang rk rg ранг", Trace: "tr trace след"})

// supplyMatrix makes det A of the "det" in "det = 5" or "the determinant is 5". Unless the task needs no other, a determinant may be a minor.
func (p *parser) supplyMatrix(i int) {
	if !p.tokens[i].joins(p.tokens[i+1]) || p.token(i-1).joins(p.tokens[i]) || p.isOperatorAt(i-1) {
		return
	}
	end := wordEnd(p.tokens, i)
	fn, ok := ofTheMatrix[p.spelling(i, end)]
	for ok && p.isAnyWord(end, []string{"of", "the", "matrix", "a", "матрицы", "а"}) {
		end = wordEnd(p.tokens, end)
	}
	if !ok || p.spelling(i, end) == "deta" || !isRelation(p.tokens[end].r) && !p.isAnyWord(end, []string{"is", "equals", "равен"}) {
		return
	}
	if p.asserts(i, sureIf(fn != Det || slices.Contains(p.vocabulary.sought, "det"))) {
		span := p.span(i, end)
		p.merge(i, end, firstFunction+rune(fn))
		p.tokens = slices.Insert(p.tokens, i+1, token{'A', spaced | command, Span{span.End - 1, span.End}})
	}
}

// A Common is a function of whole numbers that a task's working may use. It is read as an [Applied] with the name as it was typed.
type Common uint8

// The common multiple and divisor.
const (
	LeastMultiple Common = iota + 1
	GreatestDivisor
)

var commons = byWord(map[Common]string{LeastMultiple: "lcm lcd нок ноз", GreatestDivisor: "gcd gcf hcf нод"})

// CommonOf returns the function that a name spells, or 0.
func CommonOf(name string) Common { return commons[strings.ToLower(name)] }

// declareCommon makes a function, for this parse, of the word in "LCM(6, 8)" or "the HCF of 6 and 8".
func (p *parser) declareCommon(i int) {
	open := i + len("lcm")
	if !p.tokens[i].joins(p.tokens[i+1]) || p.token(i-1).joins(p.tokens[i]) || wordEnd(p.tokens, i) != open || p.tokens[open].r != '(' && p.tokens[open].r != 'o' || commons[p.spelling(i, open)] == 0 {
		return
	}
	var numbers []token
	end := wordEnd(p.tokens, open)
	for isDigit(p.tokens[end].r) {
		last := digitsEnd(p.tokens, end)
		numbers, end = append(numbers, p.tokens[end:last]...), last
		if joint, joins := p.jointAt(end); joins && joint <= And && isDigit(p.tokens[wordEnd(p.tokens, end)].r) {
			numbers, end = append(numbers, token{';', 0, p.tokens[end].Span}), wordEnd(p.tokens, end)
		}
	}
	if p.tokens[open].r == '(' && p.tokens[end].r == ')' {
		end++
	} else if !p.isWord(open, "of") || !isRelation(p.tokens[end].r) && !p.isWord(end, "is") {
		return
	}
	if !slices.ContainsFunc(numbers, func(t token) bool { return t.r == ';' }) {
		return
	}
	text := p.source(i, open)
	p.vocabulary = p.vocabulary.With(&Name{ID: -1, Text: text, LaTeX: `\text{` + text + `}`}).WithFunctions(text)
	p.tokens = slices.Replace(p.tokens, open, end, slices.Concat([]token{{'(', 0, p.tokens[open].Span}}, numbers, []token{{')', 0, p.tokens[end-1].Span}})...)
}
