package blackboard

import (
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

var (
	// connectives lead from one line to the next, and say nothing of either.
	connectives = lazyregexp.New(`(?i)^(?:[\s,;:.•\-–—#(]|\w\)|(?:so|then|hence|thus|therefore|and|but|also|now|here|where|with|let|take|taking|we have|we get|we know|which gives|gives|giving|given|since|as|that|` +
		`значит|тогда|отсюда|откуда|следовательно|поэтому|итак|и|а|но|где|пусть|примем|получаем|получим|имеем|так как)(?:[\s,:]|$))+`)
	// A remark after a formula is set off from it. Words straight after a number are its label.
	setOff  = lazyregexp.New(`^\s*(?:[(#\-–—]|//)`)
	copula  = lazyregexp.New(`(?i)^(?:be|is|are|это|равн\pL*)\s|\s(?:is|are|of|and|и|а|равн\pL*)$`)
	reason  = lazyregexp.New(`(?i)\b(?:law|rule|theorem|by|from|since|as|because|using|along|across)\b|закон|теорем|правил|так как|т\. ?к\.|[ (]по |[ (]из `)
	oneSign = lazyregexp.New(`^\s*\(\pL+\.\)`) // (руб.)
)

// remarksBeside returns the words that go with each of a line's chains, and whether they say what its subject is. Between two
// chains, those before the last comma are the first one's.
func remarksBeside(spans []notation.Span, text []rune) (remarks []string, glosses []bool) {
	remarks, glosses = make([]string, len(spans)), make([]bool, len(spans))
	before := string(text[:spans[0].Start])
	for i, span := range spans {
		after, next := string(text[span.End:]), ""
		if i+1 < len(spans) {
			after, next = "", string(text[span.End:max(span.End, spans[i+1].Start)])
			if at := strings.LastIndexAny(next, ",;"); at >= 0 {
				after, next = next[:at], next[at:]
			}
		}
		if remarks[i] = tidy(before); setOff.MatchString(after) && !oneSign.MatchString(after) && tidy(after) != "" {
			remarks[i], glosses[i] = tidy(after), !reason.MatchString(after)
		}
		before = next
	}
	return remarks, glosses
}

// tidy returns words without the signs and connectives around them, or "" if no word is left.
func tidy(words string) string {
	words = strings.TrimRight(connectives.ReplaceAllString(strings.TrimLeft(words, " /"), ""), " ,;:.-–—⇒→=>")
	if strings.Count(words, ")") > strings.Count(words, "(") {
		words = strings.TrimSuffix(words, ")")
	}
	if !word.MatchString(words) {
		return ""
	}
	return words
}

// meaning returns the words that say what a letter is, as a description.
func meaning(words string) string {
	return midSentence(tidy(copula.ReplaceAllString(tidy(words), "")))
}

// midSentence takes the capital off words that started a line, unless they may be a name or an abbreviation.
func midSentence(words string) string {
	runes := []rune(words)
	first, _, _ := strings.Cut(words, " ")
	if len(runes) < 2 || unicode.IsUpper(runes[1]) || strings.ContainsAny(first, "'’") {
		return words
	}
	return string(unicode.ToLower(runes[0])) + string(runes[1:])
}

func capitalised(words string) string {
	runes := []rune(words)
	return string(unicode.ToUpper(runes[0])) + string(runes[1:])
}

// wordsOf cuts a text into words, in lower case.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}
