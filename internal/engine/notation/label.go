package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file finds where the units and the labels of a line on paper end.

// unitEndAt returns the end of the unit at tokens[i], or i if there is none. It leaves
// the words that could be units too: the "in" of "5 m in all", and the "Al" of "2 mol Al".
func (p *parser) unitEndAt(i int, spoken []bool) int {
	before := p.token(i - 1)
	if before.r == '[' || before.r == '(' { // 5 [m]
		before = p.token(i - 2)
	}
	if i == 0 || spoken[i-1] || !isDigit(before.r) && !isCloser(before.r) && before.r != 'π' {
		return i
	}
	for _, m := range p.unitsAt(i) {
		last := m.end - 1
		for last > i && !p.tokens[last].is(spaced) {
			last--
		}
		word := p.spelling(last, m.end)
		speaks := (last > i || word == "in") && cuesOf(word) != 0 && (p.tokens[m.end].typed() || p.compoundEnd(last) > m.end)
		if !speaks && !p.tokens[m.end-1].joins(p.tokens[m.end]) && (last == i || p.substanceEnd(i, last) == last) {
			return m.end
		}
	}
	return i
}

// substanceEnd passes the chemical formula that may follow the unit tokens[from:end].
func (p *parser) substanceEnd(from, end int) int {
	amounts := strings.Fields("mol mmol kmol moles mole g mg kg L mL l ml моль г кг л мл atoms molecules")
	if t := p.tokens[end]; !slices.Contains(amounts, p.source(from, end)) || !t.is(spaced) || !unicode.IsUpper(t.r) || p.reads(end) && !p.tokens[end+1].tightDigit() && !p.isOwnElement(end) {
		return end
	}
	return p.formulaEnd(end)
}

// isOwnElement reports whether the letter at tokens[i] is an element's, and only the student has made a name of it, as in "mol O = 0.8".
func (p *parser) isOwnElement(i int) bool {
	name := p.vocabulary.exact(key{p.tokens[i].r})
	return name != nil && name.ID < 0 && p.formulaEnd(i) == i+1 && isSpecies(name.Text)
}

// formulaEnd passes a chemical formula, such as O2, Al_2O_3 or Ca(OH)2.
func (p *parser) formulaEnd(i int) int {
	for i++; !p.tokens[i].is(spaced); {
		switch r := p.tokens[i].r; {
		case r == '(' || r == '{':
			i = groupEnd(p.tokens, i)
		case isLatin(r) || isDigit(r) || r == '_':
			i++
		default:
			return i
		}
	}
	return i
}

// tagEnd returns the end of the tag that heads an equation, as in "Oy: N = mg" and "N2L: F = ma", or 0.
// After one of the problem's names, other than that of an axis, the colon divides.
func (p *parser) tagEnd() int {
	end := 0
	for isLetter(p.tokens[0].r) && (end == 0 || !p.tokens[end].is(spaced)) && !p.isColon(end) && !p.isOperatorAt(end) && p.tokens[end].r != endOfLine {
		end = groupEnd(p.tokens, end)
	}
	if end == 0 || !p.isColon(end) || p.tokens[end].is(spaced) || !p.tokens[end+1].is(spaced) || !p.relates(end, p.end()) && !p.seesInterval(end+1) {
		return 0
	}
	if p.looksLikeWord(0, wordEnd(p.tokens, 0)) || p.readsAsNames(0, end) && !slices.Contains([]string{"x", "y", "z"}, p.source(0, end)) {
		return 0
	}
	return end
}

// labelledEnd returns the end of the n(Al), Mr(CO2), P(Y > 3) or P(red) at tokens[i], or i if there is none.
func (p *parser) labelledEnd(i int) int {
	if _, end := p.eventEnd(i); end > i {
		return end
	}
	if p.tokens[i].r == 'P' && p.tokens[i+1].tight('(') && p.tokens[i+2].tightDigit() && p.token(digitsEnd(p.tokens, i+2)).r == ')' && i > 0 {
		if p.tokens[0].r == 'P' && p.tokens[1].tight('(') && p.find(1, '=', '<', '>', '≤', '≥') { // P(x ≤ 2) = P(1) + P(2)
			return groupEnd(p.tokens, i+1)
		}
	}
	open := i + 1
	if r := p.tokens[i].r; (r == 'A' || r == 'M') && p.tokens[open].tight('r') { // the relative masses Ar(Mg) and Mr(H2O)
		open++
	}
	if !p.tokens[open].tight('(') || !p.token(open+1).typed() {
		return i
	}
	end := groupEnd(p.tokens, open)
	if _, known := p.knownAt(i); known >= end || p.tokens[end-1].r != ')' {
		return i
	}
	first, _ := utf8.DecodeRuneInString(p.source(open+1, open+2))
	inner := p.tokens[open+1 : end-1]
	operates := slices.ContainsFunc(inner, func(t token) bool { return isOperator(t.r) || isRelation(t.r) || t.r == ',' || t.r == ';' })
	isLabel := unicode.IsUpper(first) || p.looksLikeWord(open+1, wordEnd(p.tokens, open+1))
	if operates || !isLabel || p.readsAsNames(open+1, end-1) {
		return i
	}
	return end
}

// percentageEnd returns the end of a name such as %N, "% yield" or "mass %" that starts the line's equation, or i if there is none.
func (p *parser) percentageEnd(i int) int {
	if i > 0 {
		return i
	}
	leads := p.tokens[0].r == '%'
	end := count(leads)
	if !isLetter(p.tokens[end].r) {
		return i
	}
	for isAlphanumeric(p.tokens[end].r) || p.tokens[end].r == '_' {
		end++
	}
	trails := !leads && p.tokens[end].r == '%' && isLetter(p.tokens[end-1].r) && p.looksLikeWord(0, wordEnd(p.tokens, 0))
	if end += count(trails); !leads && !trails || !isEquality(p.tokens[end].r) {
		return i
	}
	return end
}
