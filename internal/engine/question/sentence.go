package question

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A sentence picks an option if it says that what the question asks about is that option:
//
//	Which gas is it?        The gas is most likely argon
//	Is the beam stable?     M < 40, so the beam isn't stable
//
// A wrong pick costs marks and no pick costs nothing. So a sentence picks nothing if it has a word
// that the question lacks, a denial that the option lacks, a condition or a second option.

var (
	linkingWords = strings.Fields("is are was were be это — – является")
	idleWords    = strings.Fields("a an the to most likely probably therefore")
	leadingWords = strings.Fields("it this they these must will so hence thus answer ответ значит поэтому")

	spelledOut = strings.NewReplacer("n't", " not", "n’t", " not", "it's", "it is", "it’s", "it is", "$", "", "*", "")
	supposing  = lazyregexp.New(`(?i)(?:^|\PL)(?:if|when|whenever|unless|whether|either|neither|or|suppose|assume|assuming|если|когда|ли|или|пусть)\PL`)
	// What only a comma parts from a sentence may limit it: "at 900 K, it is a gas".
	givingReason = lazyregexp.New(`(?i)^\s*(?:(?:since|because|as|так как|поскольку) |(?:yes|no|да|нет)$)`)
	asking       = lazyregexp.New(`[^.?!]*\?`)
	// What a thing is compared with is not what is asked about.
	comparing = lazyregexp.New(`(?i) (?:than|чем) .*`)
)

// wordsOf returns the words of a text, in lower case and without punctuation.
func wordsOf(text string) []string {
	words := strings.Fields(spelledOut.Replace(strings.ToLower(text)))
	for i, word := range words {
		words[i] = strings.TrimRight(word, ".,:!")
	}
	return words
}

// bySentence reads a line that is such a sentence, or ends in one after its reason.
func (c *Choice) bySentence(text string) Pick {
	if c.Source.Several || supposing.MatchString(text) {
		return nil
	}
	if pick := c.namedBy("", text); pick != nil {
		return pick
	}
	found := lastClause.FindStringSubmatch(text)
	if found == nil {
		return nil
	}
	reason, sentence := found[1], found[2]
	if joint := text[len(reason) : len(text)-len(sentence)]; strings.Trim(joint, ",;:. ") == "" && !givingReason.MatchString(reason) {
		return nil
	}
	return c.namedBy(reason, sentence)
}

// namedBy returns the one option that a sentence ends in, unless it or its reason has another.
func (c *Choice) namedBy(reason, sentence string) (pick Pick) {
	words := wordsOf(sentence)
	for place := range c.Options {
		if slices.ContainsFunc(c.wordings(place), func(option []string) bool {
			at := len(words) - len(option)
			return at > 0 && slices.Equal(words[at:], option) && c.leadsToOption(words[:at]) && !c.hasOther(place, append(wordsOf(reason), words[:at]...))
		}) {
			pick = append(pick, place)
		}
	}
	if len(pick) != 1 {
		return nil
	}
	return pick
}

// wordings returns the words of an option in each language. A lone letter has none, as it could be a key.
func (c *Choice) wordings(place int) (all [][]string) {
	for _, lang := range message.Languages() {
		if words := wordsOf(c.Text(place).In(lang)); len([]rune(strings.Join(words, ""))) > 1 {
			all = append(all, words)
		}
	}
	return all
}

// hasOther reports whether some words include an option besides the one in a place.
func (c *Choice) hasOther(place int, words []string) bool {
	spaced := func(words []string) string { return " " + strings.Join(words, " ") + " " }
	for other := range c.Options {
		if other != place && slices.ContainsFunc(c.wordings(other), func(option []string) bool { return strings.Contains(spaced(words), spaced(option)) }) {
			return true
		}
	}
	return false
}

// leadsToOption reports whether some words are like "the gas is", in a question about a gas.
func (c *Choice) leadsToOption(words []string) bool {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(idleWords, word) })
	if len(words) == 0 || !slices.Contains(linkingWords, words[len(words)-1]) || denying.MatchString(strings.Join(words, " ")) {
		return false
	}
	known := slices.Concat(linkingWords, leadingWords, c.askedWords())
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(known, word) })
}

// askedWords returns the words of the question itself, without the sentences that set its scene.
func (c *Choice) askedWords() (words []string) {
	ask := c.variant.File.Statement
	for _, part := range c.variant.File.Parts {
		if part.Choice == c.Source && part.Ask.Texts != nil {
			ask = part.Ask
		}
	}
	for _, lang := range message.Languages() {
		text := ask.In(lang)
		if questions := asking.FindAllString(text, -1); questions != nil {
			text = strings.TrimSuffix(questions[len(questions)-1], "?")
		}
		words = append(words, wordsOf(comparing.ReplaceAllString(text, ""))...)
	}
	return words
}
