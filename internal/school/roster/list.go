package roster

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/sheet"
)

// This file reads a list that was typed or pasted. Its commas mark no columns: they stand
// inside a name, as in "Smith, Anna Maria", or between names.

// recipient ends a name that was copied from an e-mail's header.
var recipient = lazyregexp.New(`<[^ @]+@[^ >]+>`)

// isList reports whether rows without a header are lines of text rather than a table.
func isList(rows []sheet.Row) bool {
	return len(rows) == 1 || mostly(rows, func(row sheet.Row) bool {
		return len(row.Cells) == 1 || recipient.MatchString(row.Cell(len(row.Cells)-1))
	})
}

// listed returns the students on one line.
func listed(row sheet.Row) (found []Entry) {
	if pieces := recipient.Split(strings.Join(row.Cells, " "), -1); len(pieces) > 1 {
		for _, piece := range pieces {
			if name := strings.Trim(bare(strings.TrimSpace(piece)), `"',; `); name != "" {
				found = append(found, entryOf(row, name))
			}
		}
		return found
	}
	var names []string
	for _, cell := range row.Cells {
		if name := bare(cell); mayBePart(name) && (names == nil || hasCapital(name) || !hasCapital(names[0])) {
			names = append(names, name)
		}
	}
	areWhole := !slices.ContainsFunc(names, func(name string) bool { return !isPhrase(name) })
	switch {
	case len(names) == 0:
		return []Entry{entryOf(row, bare(strings.Join(row.Cells, " ")))}
	case len(names) > mostParts, len(names) == mostParts && areWhole:
		for _, name := range names {
			found = append(found, entryOf(row, name))
		}
		return found
	}
	e := entryOf(row, names...)
	if (len(names) == mostParts || len(names) == 2 && areWhole) && e.Doubt == nil {
		e.Doubt = message.New("roster.one-or-several")
	}
	return []Entry{e}
}
