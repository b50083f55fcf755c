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

// A cell is one line of text in a table.
type cell struct {
	text  string
	style style
}

// A table lines up its columns by what a terminal shows, which [text/tabwriter] cannot
// do for coloured text.
type table [][]cell

func (t *table) add(cells ...cell) { *t = append(*t, cells) }

// addHeading adds a row of bold cells.
func (t *table) addHeading(texts ...string) {
	cells := make([]cell, len(texts))
	for i, text := range texts {
		cells[i] = cell{text, bold}
	}
	t.add(cells...)
}

func (t table) render(colour palette, indent string) string {
	var widths []int
	for _, row := range t {
		for i, c := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], columns(oneLine(c.text)))
		}
	}
	var out strings.Builder
	for _, row := range t {
		var line strings.Builder
		for i, c := range row {
			if text := oneLine(c.text); widths[i] > 0 {
				line.WriteString(colour.paint(c.style, text) + strings.Repeat(" ", widths[i]-columns(text)+2))
			}
		}
		out.WriteString(strings.TrimRight(indent+line.String(), " ") + "\n")
	}
	return out.String()
}

func oneLine(text string) string { return strings.ReplaceAll(printable(text), "\n", " ") }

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
