package cli

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"
)

// columns returns how wide a terminal shows text.
func columns(text string) int {
	n := 0
	for _, c := range text {
		switch kind := width.LookupRune(c).Kind(); {
		case unicode.In(c, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// shorten cuts text to at most limit runes.
func shorten(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

// lineWidth is where text for out is wrapped. Text for a file or a pipe is not.
func lineWidth(out *os.File) int {
	const narrowest, widest = 20, 100
	if n, _, err := term.GetSize(int(out.Fd())); err == nil && n >= narrowest {
		return min(n-1, widest)
	}
	return math.MaxInt
}

// wrap indents the lines of text, and breaks those that are too wide between words.
func wrap(text, indent string, limit int) string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, used := indent, len(indent)
		for word := range strings.SplitAfterSeq(paragraph, " ") {
			if line != indent && used+columns(strings.TrimSuffix(word, " ")) > limit {
				lines = append(lines, strings.TrimRight(line, " "))
				line, used = indent, len(indent)
			}
			line, used = line+word, used+columns(word)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n")
}

// bar draws a share from 0 to 1. It is full only at 1.
func bar(colour palette, share float64) string {
	const length = 20
	done := min(max(int(share*length+1e-9), 0), length)
	return colour.paint(green, strings.Repeat("█", done)) + colour.paint(faint, strings.Repeat("░", length-done))
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", math.Round(100*share)) }

// decimal writes a number to at most two places.
func decimal(x float64) string { return strconv.FormatFloat(math.Round(100*x)/100, 'f', -1, 64) }
