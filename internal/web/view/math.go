package view

import (
	"context"
	"strings"
)

// mathWords are the messages for the words that the engine prints in formulas.
var mathWords = map[string]string{
	"or": "math.or", "and": "math.and", "let": "math.let", "no solution": "math.no-solution", "all real numbers": "math.all-reals",
	"if": "math.if", "otherwise": "math.otherwise", "does not exist": "math.undefined",
}

// InLanguage returns a formula with its words and its sets in the reader's language. Formulas are stored in English.
func InLanguage(ctx context.Context, latex string) string {
	const opening = `\text{`
	if strings.Contains(latex, `\in \left`) {
		latex = strings.ReplaceAll(latex, ", ", T(ctx, "math.separator")+" ")
	}
	pieces := strings.Split(latex, opening)
	for i, piece := range pieces[1:] {
		words, _, _ := strings.Cut(piece, "}")
		if words = strings.TrimSpace(words); mathWords[words] != "" {
			pieces[i+1] = strings.Replace(piece, words, T(ctx, mathWords[words]), 1)
		}
	}
	return strings.Join(pieces, opening)
}
