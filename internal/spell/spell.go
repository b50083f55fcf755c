// Package spell finds the known word that a misspelt one was meant to be.
package spell

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the first of the known words that are closest to word, whatever
// their case, or "" if none is close enough to be worth suggesting.
func Nearest(word string, known []string) string {
	const longest = 64
	length := utf8.RuneCountInString(word)
	if length > longest {
		return ""
	}
	best, limit := "", min((length+1)/3, 3)
	for _, candidate := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best
}
