package cli

import (
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// A style is the parameters of a terminal's "select graphic rendition" sequence.
type style string

const (
	normal  style = ""
	bold    style = "1"
	faint   style = "2"
	red     style = "31"
	green   style = "32"
	yellow  style = "33"
	magenta style = "35"
	cyan    style = "36"
)

// A palette is true where colour is wanted.
type palette bool

func (p palette) paint(s style, text string) string {
	if !bool(p) || s == normal || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// palette has colour only for a terminal, and not under NO_COLOR.
func (a *app) palette(out *os.File) palette {
	return palette(a.getenv("NO_COLOR") == "" && a.isScreen(out))
}

// isScreen reports whether out is a terminal that understands escape sequences.
func (a *app) isScreen(out *os.File) bool {
	return term.IsTerminal(int(out.Fd())) && a.getenv("TERM") != "dumb" && enableEscapes(out)
}

// printable replaces what could command a terminal or reorder its text. It keeps line
// breaks, and one rune stays one rune, so that columns still count.
func printable(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == '\t':
			return ' '
		case c != '\n' && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)):
			return unicode.ReplacementChar
		}
		return c
	}, text)
}
