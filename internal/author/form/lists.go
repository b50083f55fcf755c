package form

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// This file reads and writes the lists that are typed into one field.

// split cuts text at each of the marks that is outside all brackets, and drops what is blank.
func split(text, marks string) []string {
	var pieces []string
	depth, start := 0, 0
	for i, c := range text {
		switch {
		case strings.ContainsRune("([{", c):
			depth++
		case strings.ContainsRune(")]}", c):
			depth--
		case depth <= 0 && strings.ContainsRune(marks, c):
			pieces, start = append(pieces, strings.TrimSpace(text[start:i])), i+1
		}
	}
	pieces = append(pieces, strings.TrimSpace(text[start:]))
	return slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" })
}

func names(text string) []string { return split(text, ",;") }

// numbers cuts "2; 3", "2, 3" and "2,3,5" alike, and keeps the decimal commas of "2,5; 3" and "2,5, 3".
func numbers(text string) []string {
	if pieces := split(text, ";"); len(pieces) != 1 || strings.HasSuffix(strings.TrimSpace(text), ";") {
		return pieces
	}
	if pieces := split(strings.ReplaceAll(text, ", ", "\n"), "\n"); len(pieces) > 1 {
		for i, piece := range pieces {
			pieces[i] = strings.ReplaceAll(piece, "\n", ", ")
		}
		return pieces
	}
	return split(text, ",")
}

// unbracket returns what is inside the square brackets around text, if it has them.
func unbracket(text string) (inside string, ok bool) {
	text = strings.TrimSpace(text)
	if len(text) < 2 || text[0] != '[' || text[len(text)-1] != ']' || len(split(text, ",;")) > 1 {
		return text, false
	}
	return text[1 : len(text)-1], true
}

// rowsOf reads "1, 2; 3, 4" or "[1, 2], [3, 4]". A vector, "1, 2", has one cell in each row.
func rowsOf(text string) (rows [][]string) {
	lines := split(text, ";")
	if len(lines) == 1 {
		lines = numbers(lines[0])
	}
	hasDecimalCommas := strings.Contains(text, ", ") || len(lines) == 1
	for _, line := range lines {
		inside, _ := unbracket(line)
		if hasDecimalCommas && decimal.MatchString(line) {
			rows = append(rows, []string{line})
		} else {
			rows = append(rows, numbers(inside))
		}
	}
	return rows
}

var decimal = lazyregexp.New(`^[-−+]?\d+,\d[^,]*$`)

// gridText writes a vector or a matrix as rowsOf reads it.
func gridText(g spec.Grid[spec.Scalar]) string {
	if g.Rows == 0 {
		return joined(g.Cells, "")
	}
	var rows []string
	for row := range slices.Chunk(g.Cells, g.Columns) {
		rows = append(rows, joined(row, ", "))
	}
	switch {
	case g.Columns == 1:
		return strings.Join(rows, ", ")
	case g.Rows == 1:
		return "[" + rows[0] + "]"
	}
	return strings.Join(rows, "; ")
}

func bracketed(g spec.Grid[spec.Scalar]) string {
	if g.Rows == 0 {
		return gridText(g)
	}
	return "[" + gridText(g) + "]"
}

func joined(scalars []spec.Scalar, between string) string {
	return strings.Join(each(scalars, func(s spec.Scalar) string { return s.Text }), between)
}

func each[T, U any](items []T, convert func(T) U) []U {
	var all []U
	for _, item := range items {
		all = append(all, convert(item))
	}
	return all
}
