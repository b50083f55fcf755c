package message

import (
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A grammar says which of a word's forms, in the catalogue's order, goes with each class of numbers.
type grammar struct {
	tag   language.Tag
	forms map[plural.Form]int
}

var grammars = map[Language]grammar{
	English: {language.English, map[plural.Form]int{plural.One: 0, plural.Other: 1}},
	// Fractions are the other numbers, and take the form of a few: 2,5 балла.
	Russian: {language.Russian, map[plural.Form]int{plural.One: 0, plural.Few: 1, plural.Many: 2, plural.Other: 1}},
}

// agreeing returns the form of a word that goes with a decimal numeral.
func agreeing(forms []string, numeral string, lang Language) string {
	whole, fraction, _ := strings.Cut(numeral, ".")
	i, _ := strconv.Atoi(strings.TrimPrefix(whole, "-")) // what is no number counts as 0
	f, _ := strconv.Atoi(fraction)
	g := grammars[lang]
	class := plural.Cardinal.MatchPlural(g.tag, i, len(fraction), len(fraction), f, f)
	return forms[min(g.forms[class], len(forms)-1)]
}
