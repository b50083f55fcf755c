package notation

import (
	"regexp"
	"slices"
	"unicode"
	"unicode/utf8"
)

// A chemical equation looks like algebra, and claims nothing that can be checked here.

const (
	element = `(?:A[glrsu]|B[aer]?|C[adlorsu]?|F[e]?|H[eg]?|I|K|Li|M[gn]|N[aei]?|O|P[bt]?|S[in]?|Zn)`
	atoms   = `(?:_?\{?[2-9]\d?\}?|[₂-₉][₀-₉]?)?`
	species = `(?:\d+ ?)?(?:(?:` + element + `|\((?:` + element + atoms + `)+\))` + atoms + `)+(?: ?\((?:s|l|g|aq|т|ж|г)\))?[↑↓]?`
	mixture = species + `(?: *\+ *` + species + `)*`
)

var (
	reaction  = regexp.MustCompile(`(?:^|[ :])(` + mixture + ` *(?:→|->|=|⇌|⟶|\\to|\\rightarrow) *` + mixture + `)(?:$|[,.;]| \pL{2})`)
	substance = regexp.MustCompile(`^(?:[A-Z][a-z]|[A-Z]+[2-9₂-₉])` + `(?:` + species + `)?$`)
	dissolved = regexp.MustCompile(`^\[` + species + `[-+⁺⁻^{}2-4²³]*\]$`)
	molecule  = regexp.MustCompile(`^` + species + `$`)
	compound  = regexp.MustCompile(`[A-Z][a-z][A-Z(]|[A-Z]{2}[2-9₂-₉_]|[A-Z][2-9₂-₉][A-Z]`)
)

// markReaction takes a chemical equation for words.
func (p *parser) markReaction(spoken []bool) {
	if !slices.ContainsFunc(p.tokens, func(t token) bool { return t.r == '+' }) {
		return
	}
	text := string(p.text)
	if !slices.ContainsFunc(p.text, unicode.IsUpper) || !compound.MatchString(text) { // which is quicker to tell
		return
	}
	at := reaction.FindStringSubmatchIndex(text)
	if at == nil || !compound.MatchString(text[at[2]:at[3]]) {
		return
	}
	start, end := utf8.RuneCountInString(text[:at[2]]), utf8.RuneCountInString(text[:at[3]])
	first := slices.IndexFunc(p.tokens, func(t token) bool { return t.Start >= start })
	if first < 0 || p.isKnown(first, p.formulaEnd(first)) {
		return
	}
	for i := first; i < p.end() && p.tokens[i].Start < end; i++ {
		p.tokens[i].r, spoken[i] = '…', true
	}
}

// isCompound reports whether tokens[from:end] are a chemical formula such as CaCO3, whose digits are no numbers.
func (p *parser) isCompound(from, end int) bool {
	text := p.source(from, end)
	return compound.MatchString(text) && molecule.MatchString(text) && !p.isKnown(from, end)
}

// isConcentration reports whether the bracket at tokens[open] is a new name such as [NaOH] or [H+].
func (p *parser) isConcentration(open int) bool {
	end := groupEnd(p.tokens, open)
	_, known := p.knownAt(open)
	return known < end && p.tokens[open+1].typed() && !isDigit(p.token(open-1).r) && !p.reads(open+1) && dissolved.MatchString(p.source(open, end))
}
