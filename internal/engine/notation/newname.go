package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/message"
)

// This file reads the names that a student brings in with no "let".

// maxNewNames bounds them in one line.
const maxNewNames = 12

// declare makes a new name of tokens[from:to] for the rest of the parse, and reports whether it could.
func (p *parser) declare(from, to int) bool {
	k := keyOf(p.tokens, from, to)
	if forms := k.subscriptForms(); forms != nil && isDigit(k[len(k)-1]) { // R2 is R_2
		k = forms[0]
	}
	name := newName(k)
	if to > from+2 && p.tokens[from].joins(p.tokens[from+1]) && words[p.source(from, wordEnd(p.tokens, from))] == 0 {
		text := []rune(strings.Join(strings.Fields(p.source(from, to)), " "))
		if !slices.Contains(text, '\\') && !slices.Contains(text, '}') {
			name.Text = string(text)
		}
		if text = []rune(name.Text); p.looksLikeWord(from, wordEnd(p.tokens, from)) {
			text[0] = unicode.SimpleFold(text[0]) // a sentence starts with a capital
			name.Aliases = []string{string(text)}
		}
		if slices.Contains(k, ' ') {
			name.LaTeX = `\text{` + strings.NewReplacer("_", "", "{", "", "}", "").Replace(name.Text) + `}`
		}
	}
	wider := p.vocabulary.With(name)
	if wider == p.vocabulary || len(k) > 2*maxOwnName || len(wider.added) > len(p.given.added)+maxNewNames {
		return false
	}
	p.vocabulary, p.readable = wider, p.readable[:0]
	return true
}

// learnLetters declares what is unknown in the word at tokens[at], and reports whether there was anything.
func (p *parser) learnLetters(at int) (learnt bool) {
	if p.vocabulary.paper == nil {
		return false
	}
	if end := p.nameEnd(wordEnd(p.tokens, at)); p.isOneName(at, end) {
		return p.declare(at, end)
	}
	for i := at; ; {
		end := p.newLetterEnd(i)
		if end == i+len("mu") && p.tokens[i].joins(p.tokens[i+1]) && isGreek(words[p.source(i, end)]) && p.isKnownLetter(i) && p.either(split, i, false) {
			end = i + 1 // a mass and a speed
		}
		var buffer [4]match
		found := p.matches(i, buffer[:0])
		known := slices.IndexFunc(found, func(m match) bool { return m.end >= end && (m.isName() || m.word != 'e') && p.mayEnd(m) })
		switch {
		case known >= 0:
			end = found[known].end
		case !p.mayBeNew(i, end) || !p.declare(i, end):
			return learnt
		default:
			learnt = true
		}
		if !p.tokens[end-1].joins(p.tokens[end]) {
			return learnt
		}
		i = end
	}
}

// mayEnd is fits for a word whose other letters may yet be declared.
func (p *parser) mayEnd(m match) bool {
	return p.tokens[m.end-1].joins(p.tokens[m.end]) && m.how != runTogether || p.fits(m)
}

// newLetterEnd returns the end of the letter at tokens[i], with all that belongs to it: ΔT, x̄, v_0', theta.
func (p *parser) newLetterEnd(i int) int {
	for isAccent(p.tokens[i].r) && p.tokens[i+1].r != endOfLine {
		i++
	}
	end, word := i+1, ""
	if p.tokens[i].typed() {
		word = p.source(i, wordEnd(p.tokens, i))
	}
	switch r := p.tokens[i].r; {
	case strings.HasPrefix(word, "Delta") && len(word) <= len("DeltaT"):
		if end = wordEnd(p.tokens, i); word == "Delta" && isLetter(p.tokens[end].r) {
			return p.newLetterEnd(end)
		}
	case isGreek(words[word]):
		end = wordEnd(p.tokens, i)
	case (r == 'Δ' || r == 'Σ') && (isLetter(p.tokens[end].r) || isAccent(p.tokens[end].r)):
		return p.newLetterEnd(end)
	}
	return p.nameEnd(end)
}

// isOneName reports whether the letters tokens[from:end] are taken for one new name and not for a product:
// KE, Fnet, AB. It is likeliest of a whole first side.
func (p *parser) isOneName(from, end int) bool {
	stem := wordEnd(p.tokens, from)
	text := p.source(from, stem)
	if stem < from+2 || words[text] != 0 || p.newLetterEnd(from) >= stem || p.token(from-1).joins(p.tokens[from]) {
		return false
	}
	declared := false
	for i := from; i < stem; i++ {
		declared = declared || p.isKnownLetter(i)
	}
	alone := from == p.chainStart && isEquality(p.tokens[end].r)
	switch capitals := text == strings.ToUpper(text); {
	case capitals && !declared:
		return p.either(split, from, alone && end == stem)
	case capitals:
		return alone && p.either(split, from, false)
	case unicode.IsUpper(p.tokens[from].r) && text[1:] == strings.ToLower(text[1:]) && end == stem && (alone || slices.Contains(gluedIndices, text[1:])):
		return p.either(split, from, !declared || alone && !p.isKnownLetter(from+1) || stem-from > len("Ek"))
	}
	return alone && (isShortWord(text) || stem-from > 2 && isPronounceable(text)) && p.either(split, from, !declared)
}

func (p *parser) isKnownLetter(i int) bool { return p.vocabulary.exact(key{p.tokens[i].r}) != nil }

// mayBeNew reports whether tokens[from:end] can be a new letter. They cannot if they are likelier
// a slip for a declared name, a derivative or the value of a function.
func (p *parser) mayBeNew(from, end int) bool {
	k, next := keyOf(p.tokens, from, end), p.tokens[end]
	alone := from == p.chainStart && isEquality(next.r)
	isApplied := next.tight('(') && groupEnd(p.tokens, end) > end+2 && !p.token(from-1).joins(p.tokens[from]) &&
		!slices.ContainsFunc(p.tokens[end+2:groupEnd(p.tokens, end)], func(t token) bool { return isOperator(t.r) || end == from+1 && t.r == k[0] }) // x(2x) is a product
	switch last := p.tokens[end-1]; {
	case isFunction(k[0]), unsupported[k[0]] != "", isApplied, k[len(k)-1] == '_':
		return false
	case last.r == '\'':
		return alone && p.token(end-2).r != '\''
	case isDigit(last.r) && !slices.Contains(k, '_') && p.isKnownLetter(from): // v2
		return (alone || p.countsFromOne(from)) && !p.vocabulary.extendsFamily(k.text())
	}
	return !p.vocabulary.extendsFamily(k.text())
}

// countsFromOne reports whether the line has the letter at tokens[i] with a 1 glued to it. That is
// no power and no factor, so its digits are indices: M1V1 = M2V2.
func (p *parser) countsFromOne(i int) bool {
	for j := 0; p.tokens[j].r != endOfLine; j++ {
		if p.tokens[j].r == p.tokens[i].r && p.tokens[j+1].tight('1') && !p.tokens[j+2].tightDigit() && !p.tokens[j+2].tight('.') {
			return true
		}
	}
	return false
}

// extendsFamily reports whether a name is a further number of declared ones: x_3 beside x_1 and x_2.
// R_12 is not, since it joins two of them, and nor is T_0.
func (v *Vocabulary) extendsFamily(text string) bool {
	cut := func(name string) (stem, index string) {
		stem = strings.TrimRight(name, "0123456789{}")
		return strings.TrimSuffix(stem, "_"), strings.Trim(name[len(stem):], "{}")
	}
	stem, index := cut(text)
	var members []string
	for _, name := range v.declared {
		if other, number := cut(name.Text); other == stem && number != "" && number != "0" {
			members = append(members, number)
		}
	}
	joinsMembers := len(index) > 1 && !strings.ContainsFunc(index, func(digit rune) bool { return !slices.Contains(members, string(digit)) })
	return len(members) > 1 && index != "" && index != "0" && !joinsMembers
}

// claimsE makes a new name of an "e" that is raised to no power, as a charge or an extension is not.
func (p *parser) claimsE(m match) bool {
	return p.vocabulary.paper != nil && m.word == 'e' && p.tokens[m.end].r != '^' && p.either(split, p.at, p.vocabulary.paper.measured) && p.declare(p.at, m.end)
}

// mayBeNewLetters reports whether the unit that ends before tokens[end] could be letters
// that are yet to be declared: 2l + 2w, 1/2 m v^2, 2mg.
func (p *parser) mayBeNewLetters(end int) bool {
	if p.vocabulary.paper == nil {
		return false
	}
	for i := p.at; i < end; i++ {
		if t := p.tokens[i]; t.is(upright) || p.isRussian(i) || !isLatin(t.r) && !isDigit(t.r) && t.r != '^' || t.typed() && wordEnd(p.tokens, i) > i+2 {
			return false
		}
	}
	return !p.peek().is(spaced) || p.startsOperand(end) || p.sideHasNames || slices.ContainsFunc(p.tokens[p.at+1:end], func(t token) bool { return t.is(spaced) })
}

// Unknown says that a name is not among the vocabulary's, and which it may be a slip for.
func (v *Vocabulary) Unknown(name *Name) message.Message {
	if similar := v.similar(name.Text); len(similar) > 0 {
		return message.New("notation.did-you-mean").With("text", name.Text).With("names", strings.Join(similar, ", "))
	}
	return message.New("notation.unknown-name").With("text", name.Text)
}
