package notation

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/spell"
)

// unknownName explains the letters at tokens[at], which are no name of the vocabulary.
func (p *parser) unknownName(at int) *Error {
	first := at
	for isAccent(p.tokens[first].r) && p.tokens[first+1].r != endOfLine {
		first++
	}
	stemEnd := wordEnd(p.tokens, first)
	from, end := p.skipKnown(at, stemEnd), p.nameEnd(stemEnd)
	word, rest := p.source(first, stemEnd), p.source(from, stemEnd)
	blame := func(from int, id string) *Error {
		return &Error{p.span(from, end), message.New(id).With("text", p.source(from, end))}
	}
	suggestions := p.vocabulary.similar(keyOf(p.tokens, from, end).text())
	switch {
	case unsupportedWords[word] != 0:
		return blame(at, unsupported[unsupportedWords[word]])
	case word == "i" && end == stemEnd && len(suggestions) == 0:
		return blame(at, "notation.no-complex")
	case isFunction(p.tokens[first].r) || isFunction(words[rest]):
		return &Error{p.span(from, end), message.New("notation.no-argument").With("function", strings.TrimPrefix(rest, `\`))}
	case p.tokens[stemEnd].tightDigit() && p.isKnown(from, stemEnd) && len(p.vocabulary.similar(rest+"_")) <= 1:
		return &Error{p.span(from, end), message.New("notation.name-and-number").With("name", rest).With("number", p.source(stemEnd, end))}
	case end == stemEnd && p.vocabulary.options.Units && stemEnd > at+1 && isUnit(word):
		return blame(at, "notation.stray-unit")
	case end == stemEnd && !p.vocabulary.options.Units && isUnit(word) && p.tokens[at].is(spaced) && isDigit(p.token(at-1).r) && len(p.vocabulary.similar(word)) == 0:
		return blame(at, "notation.no-units")
	case end == stemEnd && !isGreek(words[rest]) && isProse(word, rest):
		if suggestions = p.vocabulary.similar(word); len(suggestions) == 0 {
			return blame(at, "notation.words")
		}
		from = at
	case len(suggestions) == 0:
		return blame(from, "notation.unknown-name")
	}
	err := blame(from, "notation.did-you-mean")
	err.Message = err.Message.With("names", strings.Join(suggestions, ", "))
	return err
}

// skipKnown passes the names that start a word, so that only the x of mgx is blamed.
func (p *parser) skipKnown(at, stemEnd int) int {
	for stemEnd-at > len("varepsilon") || !isGreek(words[p.source(at, stemEnd)]) {
		found := p.matches(at, nil)
		i := slices.IndexFunc(found, func(m match) bool { return m.end <= stemEnd && m.word != 'e' })
		if i < 0 || found[i].end == stemEnd {
			break
		}
		at = found[i].end
	}
	return at
}

// nameEnd passes the subscript, digits and primes that follow a stem.
func (p *parser) nameEnd(i int) int {
	if p.tokens[i].r == '_' {
		i = scriptEnd(p.tokens, i+1)
	}
	if p.tokens[i].tightDigit() {
		i = digitsEnd(p.tokens, i)
	}
	for p.tokens[i].r == '\'' {
		i++
	}
	return i
}

func (p *parser) isKnown(from, to int) bool {
	return slices.ContainsFunc(p.matches(from, nil), func(m match) bool { return m.end == to && m.isName() })
}

func isUnit(word string) bool {
	_, ok := unit.Lookup(word)
	return ok
}

// isProse reports whether a word, whose end is unknown, looks like speech rather than a product.
func isProse(word, unknown string) bool {
	return len([]rune(unknown)) > 1 && strings.ContainsAny(word, "aeiouyаеёиоуыэюя") ||
		slices.Contains([]string{"so", "to", "the"}, word)
}

const maxSuggestions = 3

// similar returns the declared names that text is likeliest to be a slip for.
func (v *Vocabulary) similar(text string) []string {
	typed := []rune(strings.ToLower(text))
	if len(typed) > maxName {
		return nil
	}
	stem, _, _ := strings.Cut(strings.TrimRight(text, "0123456789"), "_")
	var best []string
	nearest := 1 + min(len(typed)*2/5, 3) // the longer the word, the more slips it may hold
	for _, name := range slices.Concat(v.declared, v.added) {
		distance := spell.Distance(typed, []rune(strings.ToLower(name.Text)), max(nearest-1, 0))
		if other, _, _ := strings.Cut(name.Text, "_"); other == stem {
			distance = min(distance, 1)
		} else if distance > 0 {
			distance++
		}
		if distance < nearest {
			nearest, best = distance, best[:0]
		}
		if distance == nearest && len(best) < maxSuggestions {
			best = append(best, name.Text)
		}
	}
	return best
}
