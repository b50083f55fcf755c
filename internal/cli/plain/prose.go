// Package plain makes an author's Markdown and LaTeX readable on a terminal.
//
// Text with $formulas$ goes in, and text with Unicode formulas comes out: \frac{v_0^2}{2g}
// becomes v₀²/(2g). Nothing is refused, and a command that is unknown keeps its name.
package plain

import (
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

var (
	// markup is whatever Prose rewrites. Each alternative has one group, named by the constants below.
	markup = lazyregexp.New(`(?s)\\([$*_\\#` + "`" + `])|` + "`([^`]+)`" +
		`|\$\$(.+?)\$\$|\$((?:\\.|[^$\\])+)\$|\*\*(\S.*?)\*\*|\B\*(\pL[^*\n]*[\pL.!?])\*\B`)
	// needlessSpace is replaced by whichever of its groups matched.
	needlessSpace = lazyregexp.New(` *(·) *|([(\[]) +| +([,;)\]°])| *( )`)
)

const (
	escaped = iota + 1
	code
	display
	inline
	strong
	emphasis
)

// Prose writes the formulas of a Markdown text in Unicode, and drops its emphasis.
func Prose(markdown string) string {
	return strings.TrimSpace(markup.ReplaceAllStringFunc(markdown, func(match string) string {
		switch groups := markup.FindStringSubmatch(match); {
		case groups[display]+groups[inline] != "":
			return Formula(groups[display] + groups[inline])
		case groups[strong]+groups[emphasis] != "":
			return Prose(groups[strong] + groups[emphasis])
		default:
			return groups[escaped] + groups[code]
		}
	}))
}

// Formula writes LaTeX in Unicode, on one line. A matrix is written as it is typed: [1, 2; 3, 4].
func Formula(latex string) string {
	r := reader{rest: []rune(latex)}
	var out strings.Builder
	for len(r.rest) > 0 {
		out.WriteString(r.group())
	}
	return strings.TrimSpace(needlessSpace.ReplaceAllString(out.String(), "$1$2$3$4"))
}
