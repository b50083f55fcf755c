package form

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// FileName makes the name of a file from a title.
func FileName(title, otherwise string) string {
	const longest = 48
	words := strings.FieldsFunc(strings.ToLower(norm.NFC.String(title)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return otherwise
	}
	name := []rune(strings.Join(words, "-"))
	return strings.TrimSuffix(string(name[:min(len(name), longest)]), "-")
}
