package roster

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/sheet"
)

// This file finds the names in a table that has no header.

// mostParts is how many cells one name may take.
const mostParts = 3

// guessLayouts takes the first column of names, with those beside it that go on with the name.
// Further columns of whole names may be more students, or their parents, so they are doubted.
func guessLayouts(rows []sheet.Row) (found []layout) {
	const widest = 20
	l, isWhole := layout{login: none}, false
	for column := range widest {
		phrases, adjoins := holdsWholeNames(rows, column), slices.Contains(l.name, column-1) && len(l.name) < mostParts
		switch {
		case !holds(rows, column, mayBePart):
		case adjoins && holds(rows, column-1, hasCapital) && !holds(rows, column, hasCapital): // logins or remarks
		case l.name == nil, adjoins && !isWhole,
			adjoins && len(l.name) == 1 && !phrases && varies(rows, column): // García López, Ana
			l.name, isWhole = append(l.name, column), isWhole || phrases
		case phrases && varies(rows, column):
			found = append(found, layout{name: []int{column}, login: none, doubt: message.New("roster.other-column")})
		}
	}
	if l.name == nil {
		return nil
	}
	l.required = l.name[:min(len(l.name), 2)]
	return slices.Insert(found, 0, l)
}

// holds reports whether most cells of a column are of some kind.
func holds(rows []sheet.Row, column int, is func(string) bool) bool {
	return mostly(rows, func(row sheet.Row) bool { return is(bare(row.Cell(column))) })
}

func mostly(rows []sheet.Row, is func(sheet.Row) bool) bool {
	count := 0
	for _, row := range rows {
		if is(row) {
			count++
		}
	}
	return 2*count >= len(rows)
}

// holdsWholeNames reports whether nearly all the names in a column have several words. Some surnames and first names do too.
func holdsWholeNames(rows []sheet.Row, column int) bool {
	names, phrases := 0, 0
	for _, row := range rows {
		if cell := bare(row.Cell(column)); mayBePart(cell) {
			names++
			if isPhrase(cell) {
				phrases++
			}
		}
	}
	return 3*phrases > 2*names
}

// varies reports whether most cells of a column are new, as names are and a group or a house is not.
func varies(rows []sheet.Row, column int) bool {
	seen := map[string]bool{}
	for _, row := range rows {
		seen[row.Cell(column)] = true
	}
	return 2*len(seen) > len(rows)
}

// mayBePart reports whether a cell could be some of a name, and not a mark or a sex.
func mayBePart(cell string) bool { return isName(cell) && !initial.MatchString(cell) }

func isPhrase(cell string) bool { return strings.Contains(cell, " ") }

func hasCapital(cell string) bool { return strings.ContainsFunc(cell, unicode.IsUpper) }
