package spec

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/message"
)

// A source is the text of a file, as if it had been saved in plain UTF-8.
type source struct {
	text  []rune
	lines []int // where each starts
}

func newSource(text string) source {
	s := source{text: []rune(text), lines: []int{0}}
	for i, r := range s.text {
		if r == '\n' {
			s.lines = append(s.lines, i+1)
		}
	}
	return s
}

func (s source) position(offset int) Position {
	line, _ := slices.BinarySearch(s.lines, offset+1)
	return Position{line, offset - s.lines[line-1] + 1}
}

func (s source) offset(p Position) int {
	line := min(max(p.Line, 1), len(s.lines))
	return min(s.lines[line-1]+max(p.Column, 1)-1, len(s.text))
}

// at returns the rune at offset. The text seems to lie between line breaks.
func (s source) at(offset int) rune {
	if offset < 0 || offset >= len(s.text) {
		return '\n'
	}
	return s.text[offset]
}

func (s source) lineEnd(offset int) int {
	if line := s.position(offset).Line; line < len(s.lines) {
		return s.lines[line] - 1
	}
	return len(s.text)
}

func (s source) skipSpaces(offset int) int {
	for s.at(offset) == ' ' {
		offset++
	}
	return offset
}

func (s source) restOfLine(offset int) string { return string(s.text[offset:s.lineEnd(offset)]) }

// decode turns the bytes of a file into its source, and reports whether it could.
func (r *reader) decode(data []byte) bool {
	if len(data) > MaxBytes {
		r.fault(Position{1, 1}, withNumber(message.New("spec.too-large"), "limit", MaxBytes>>20))
		return false
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "").Replace(charset.Unicode(data).Decode(data))
	r.source = newSource(text)
	offset, punctuation := 0, 0
	for i, c := range text {
		switch {
		case c == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd"):
			r.fault(r.position(offset), message.New("spec.encoding"))
			return false
		case c < ' ' && c != '\n' && c != '\t':
			r.fault(r.position(offset), message.New("spec.control-character"))
			return false
		case strings.ContainsRune(`[]{},:?#&*!|>"'`, c) || c == '-' && !isWordLike(r.at(offset+1)):
			if punctuation++; punctuation > maxPunctuation {
				r.fault(r.position(offset), message.New("spec.too-many-values"))
				return false
			}
		}
		offset++
	}
	return r.tidySpaces(strings.HasPrefix(strings.TrimSpace(text), "{"))
}

// tidySpaces turns tabs and no-break spaces into spaces wherever YAML needs a
// space. It reports false for a tab that indents, whose width nobody knows.
func (r *reader) tidySpaces(isJSON bool) bool {
	for _, start := range r.lines {
		line := r.text[start:r.lineEnd(start)]
		indent := slices.IndexFunc(line, func(c rune) bool { return !unicode.IsSpace(c) })
		if indent > 0 && line[indent] != '#' && !isJSON {
			if tab := slices.Index(line[:indent], '\t'); tab >= 0 {
				r.fault(r.position(start+tab), message.New("spec.tab"))
				return false
			}
		}
		for i, c := range line {
			if c == ' ' || !unicode.IsSpace(c) {
				continue
			}
			if binds := c != '\t' && isWordLike(r.at(start+i-1)) && isWordLike(r.at(start+i+1)); !binds {
				line[i] = ' '
			}
		}
	}
	return true
}

func isWordLike(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }
