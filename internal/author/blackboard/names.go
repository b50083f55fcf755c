package blackboard

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// learnNames declares those of a line, or only those that it gives a value.
func (b *board) learnNames(l line, valuesOnly bool) {
	text, _ := b.unmark(l)
	read, err := b.reading(text)
	if err != nil || b.letters() > MaxQuantities {
		return
	}
	for _, chain := range withLet(read) {
		c := claim{Chain: chain}
		switch {
		case chain.Sides[0] != nil && c.isValue():
			b.quantity(c.subject())
		case !valuesOnly && len(chain.Sides) > 1:
			for _, side := range chain.Sides {
				b.quantitiesIn(side)
			}
		}
	}
}

// A Russian index follows its letter with no "_", or stands in brackets: Fтр, m(р-ра).
var russianIndex = lazyregexp.New(`(?:^|[^\pL\d/ ]|\D )([\p{Latin}\p{Greek}](?:\p{Cyrillic}{1,5}\d?|\(\p{Cyrillic}[\p{Cyrillic}. -]*\)))(?: ?[-+*·/=≈,;)^²]|$)`)

// chargeSquared matches the e² that is no power of Euler's number in a problem with units.
var chargeSquared = lazyregexp.New(`e(?:\^2|²) ?/`)

// standard matches a line that gives a standard value. Its name is the plain letter, unless that is taken too: E°.
var standard = lazyregexp.New(`^(\pL+)° ?=`)

// learnEvidentNames declares those that a line alone would show as products: the AB of the statement's "AB = 7 cm".
func (b *board) learnEvidentNames(lines []line) {
	var names []string
	for _, m := range b.mentions {
		if m.name != "" && isLetterName(m.name) {
			names = append(names, m.name)
		}
	}
	for _, l := range lines {
		for _, found := range russianIndex.FindAllStringSubmatch(l.Text, -1) {
			names = append(names, found[1])
		}
		if chargeSquared.MatchString(l.Text) && slices.ContainsFunc(b.mentions, func(m *mention) bool { return hasDimension(m.unit) }) {
			names = append(names, "e")
		}
		if found := standard.FindStringSubmatch(l.Text); found != nil && slices.ContainsFunc(lines, func(l line) bool { return strings.HasPrefix(l.Text, found[1]+" =") }) {
			names = append(names, found[1]+"°")
		}
		if found := workedOut.FindStringSubmatch(l.Text); found != nil && b.isOneName(found[1]) {
			names = append(names, found[1])
		}
	}
	for _, text := range names[:min(len(names), 2*MaxQuantities)] {
		if _, err := notation.NewVocabulary([]*notation.Name{{Text: text}}, notation.Options{}); err == nil {
			b.quantity(&notation.Name{Text: text})
		}
	}
}

// workedOut matches a line that leads from some letters or words to a number.
var workedOut = lazyregexp.New(`^(?:\S{1,3}[).] )?(?i:(?:so|then|hence|and|the|тогда|значит) )*(\pL[\pL ]*\pL) ?=(?:.*[=≈])? ?[-−$£€]?\d[^=]*$`)

// isOneName reports whether what such a line works out is one name: "Energy lost", or the vx of a working that has no other x.
func (b *board) isOneName(text string) bool {
	if words := strings.Fields(text); len(words) > 1 {
		return !slices.ContainsFunc(words, func(w string) bool { return !word.MatchString(w) && w != "of" && w != "in" }) && law.IsName(words[0]) ||
			!slices.ContainsFunc(words, func(w string) bool { return utf8.RuneCountInString(w) <= len("mgh") })
	}
	stem, axis := text[:len(text)-1], text[len(text)-1:]
	return utf8.RuneCountInString(stem) == 1 && strings.ContainsAny(axis, "xyz") && !slices.ContainsFunc(b.working, func(l line) bool {
		return strings.Contains(word.ReplaceAllString(strings.ReplaceAll(l.Text, text, " "), ""), axis)
	})
}

// dropSlogans takes for words the equations whose names lead nowhere: "PE lost = KE gained", "the price = x".
func (b *board) dropSlogans() {
	isElsewhere := func(c *claim, q *quantity) bool {
		return slices.ContainsFunc(b.claims, func(other *claim) bool { return other != c && slices.Contains(b.quantitiesIn(other.Sides...), q) })
	}
	for i := len(b.claims) - 2; i >= 0; i-- {
		c := b.claims[i]
		if !c.equates() || slices.ContainsFunc(c.Sides, func(side *notation.Node) bool { return !hasNames(side) }) {
			continue
		}
		names := b.quantitiesIn(c.Sides...)
		alone := slices.DeleteFunc(slices.Clone(names), func(q *quantity) bool { return isElsewhere(c, q) })
		switch isLabel := len(c.Sides) == 2 && c.Sides[0].Op == notation.Symbol && c.Sides[1].Op == notation.Symbol; {
		case len(alone) == len(names) && word.MatchString(c.text):
			b.claims[i+1].preface = cmp.Or(b.claims[i+1].preface, c.line.Text)
		case isLabel && len(alone) == 1 && notation.SpellingOf(alone[0].Text).IsWords():
			names[1-slices.Index(names, alone[0])].about = midSentence(alone[0].Text)
		default:
			continue
		}
		b.claims = slices.Delete(b.claims, i, i+1)
	}
}
