package view

import (
	"context"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/markdown"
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

// typeset words a phrase, which may be nil, with its formulas as $LaTeX$ in the reader's language.
func typeset(ctx context.Context, p message.Phrase) string {
	if p == nil {
		return ""
	}
	return markdown.WithFormulas(message.Typeset(p, FrameOf(ctx).Language), func(latex string) string { return InLanguage(ctx, latex) })
}
