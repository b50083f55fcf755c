package cli

import "strings"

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
