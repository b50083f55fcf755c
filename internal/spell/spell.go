// Package spell finds the known word that a misspelt one was meant to be.
package spell

import "strings"

// Nearest returns the first of the known words that are closest to word, whatever
// their case, or "" if none is close enough to be worth suggesting.
func Nearest(word string, known []string) string {
	const longest = 64
	letters := []rune(strings.ToLower(word))
	if len(letters) > longest {
		return ""
	}
	best, limit := "", min((len(letters)+1)/3, 3)
	for _, candidate := range known {
		if d := Distance(letters, []rune(strings.ToLower(candidate)), limit); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best
}

// Distance counts the slips that turn a into b: a letter added, dropped or changed,
// or two neighbours swapped. Above limit, it returns some number above limit.
func Distance(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	gap := max(len(a)-len(b), len(b)-len(a))
	if len(a) == 0 || len(b) == 0 || gap > limit {
		return gap
	}
	if limit == 0 {
		return 1
	}
	rest := min(Distance(a[1:], b[1:], limit-1), Distance(a[1:], b, limit-1), Distance(a, b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = min(rest, Distance(a[2:], b[2:], limit-1))
	}
	return 1 + rest
}
