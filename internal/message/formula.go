package message

import (
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A Typesetter is a phrase that reads otherwise on a page, where its formulas can be typeset.
type Typesetter interface {
	Phrase
	// Typeset is In, with each formula as $LaTeX$.
	Typeset(Language) string
}

// Typeset words a phrase for a page: as text in which formulas are $LaTeX$.
func Typeset(p Phrase, lang Language) string {
	if t, ok := p.(Typesetter); ok {
		return t.Typeset(lang)
	}
	return p.In(lang)
}

// A Formula is a phrase of mathematics, with a form to type and a form to typeset.
type Formula struct {
	Text string
	// LaTeX is called only for a page. If it returns "", the text is shown there too.
	LaTeX func(Language) string
}

// In returns the formula as it is typed.
func (f Formula) In(Language) string { return f.Text }

// Typeset returns the formula as $LaTeX$.
func (f Formula) Typeset(lang Language) string {
	if latex := f.LaTeX(lang); latex != "" {
		return "$" + latex + "$"
	}
	return f.Text
}

// What the catalogue's own formulas write otherwise than LaTeX does. KaTeX takes the rest as it is: ², ±, α, ∫.
var (
	function     = lazyregexp.New(`sin|cosh?|tan|tg|ch|ln|log`)
	exponent     = lazyregexp.New(`\^\(([^()]*)\)`)
	radical      = lazyregexp.New(`√(?:\(([^()]*)\)|(\w))`)
	differential = lazyregexp.New(` (d[a-z])\b`)
)

// written returns a formula of the catalogue, which is written there as a terminal shows it.
func written(text string) Formula {
	return Formula{text, func(Language) string {
		latex := exponent.ReplaceAllString(text, `^{$1}`)
		latex = radical.ReplaceAllString(latex, `\sqrt{$1$2}`)
		latex = function.ReplaceAllString(latex, `\operatorname{$0}`)
		return strings.ReplaceAll(differential.ReplaceAllString(latex, `\,$1`), "·", `\cdot `)
	}}
}
