package school

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/steptrace/steptrace/internal/school/store"
)

// Tidy returns text as it looks: composed, on one line, with single spaces and nothing invisible.
func Tidy(text string) string {
	const joiners = "\u200c\u200d" // which some scripts spell with
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf) && !strings.ContainsRune(joiners, r) {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Trim(strings.Join(strings.Fields(text), " "), joiners+" "))
}

// TidyLines returns the text of a box of several lines as it will be stored.
func TidyLines(text string) string {
	return strings.TrimSpace(strings.ReplaceAll(store.Text(text), "\r\n", "\n"))
}
