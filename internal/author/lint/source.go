package lint

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A source is the lines of a problem file.
type source []string

func newSource(data []byte) source {
	text := charset.Unicode(data).Decode(data) // the loader reports a bad encoding
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
}

// place finds the rune at an offset of a scalar's text. YAML may have folded, indented
// and escaped that text, but it kept its visible runes in order.
func (s source) place(text spec.Scalar, offset int) spec.Position {
	wanted := slices.DeleteFunc([]rune(text.Text)[:offset+1], unicode.IsSpace)
	column := text.Pos.Column - 1
	for line := text.Pos.Line - 1; 0 <= line && line < len(s) && len(wanted) > 0; line, column = line+1, 0 {
		for runes := []rune(s[line]); column < len(runes); column++ {
			if runes[column] != wanted[0] {
				continue
			}
			if wanted = wanted[1:]; len(wanted) == 0 {
				return spec.Position{Line: line + 1, Column: column + 1}
			}
		}
	}
	return text.Pos
}

var allowance = lazyregexp.New(`#[\s\pZ]*lint:[\s\pZ]*allow(.*)`)

// allows reports whether a comment on a line accepts the warnings of a check.
func (s source) allows(line int, check review.Check) bool {
	if line > len(s) {
		return false
	}
	match := allowance.FindStringSubmatch(s[line-1])
	return match != nil && slices.Contains(strings.Fields(strings.ReplaceAll(match[1], ",", " ")), string(check))
}
