// Package roster finds the students in a spreadsheet.
//
// A file goes in, with a header in English or Russian or with none, and names come out, with
// logins if it has them. A row that may not be a student is kept with a doubt, for the teacher to decide.
package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/sheet"
)

// An Entry is a row of a roster.
type Entry struct {
	Row         int
	Name, Login string         // either may be empty
	Doubt       message.Phrase // why it may not be a student; nil if it seems to be
}

// A Roster is the rows of a file below its header.
type Roster struct {
	Entries []Entry
	Note    message.Phrase // what the reader had to choose; may be nil
}

// Read returns the roster in a CSV or XLSX file. Of several sheets it takes the first with a header.
func Read(file []byte) (Roster, error) {
	tables, err := sheet.Read(file)
	if err != nil {
		return Roster{}, err
	}
	var r Roster
	chosen := max(slices.IndexFunc(tables, func(rows []sheet.Row) bool { _, below := findHeader(rows); return below > 0 }), 0)
	if len(tables) > 0 {
		r.Entries = entries(tables[chosen])
	}
	if len(r.Entries) == 0 {
		return Roster{}, school.Invalid.Because(message.New("roster.no-names"))
	}
	if len(tables) > 1 {
		r.Note = message.New("roster.one-sheet").With("number", strconv.Itoa(chosen+1))
	}
	return r, nil
}

func entries(rows []sheet.Row) []Entry {
	l, below := findHeader(rows)
	if below == 0 {
		l = guessLayout(rows)
	}
	if len(l.name) == 0 {
		return nil
	}
	var found []Entry
	for _, row := range rows[below:] {
		if below > 0 && slices.Equal(row.Cells, rows[below-1].Cells) { // as on each printed page
			continue
		}
		// Lists are often numbered further than they are filled in.
		if strings.ContainsFunc(strings.Join(row.Cells, ""), func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(lost, r) }) {
			found = append(found, l.entry(row))
		}
	}
	return found
}

// A layout says which columns hold what.
type layout struct {
	name     []int // the parts, in the order in which they are written
	required []int // those of them that every student has
	login    int   // or none
}

const none = -1

// lost is what stands for a letter that an encoding lacked.
const lost = "?\ufffd"

var (
	numbering = regexp.MustCompile(`^(\d+[.)] ?|\d+ |[-•*] )`)
	summary   = regexp.MustCompile(`^(total|average|count|sum|teacher|итого|всего|среднее|учитель|классный руководитель)([ :]|$)`)
)

func (l layout) entry(row sheet.Row) Entry {
	parts := make([]string, len(l.name))
	for i, column := range l.name {
		parts[i] = unnumbered(row.Cell(column))
	}
	e := Entry{Row: row.Number, Name: school.Tidy(strings.Join(parts, " ")), Login: row.Cell(l.login)}
	switch {
	case strings.ContainsAny(e.Name, lost):
		e.Doubt = message.New("roster.lost-letters")
	case !isName(e.Name), summary.MatchString(strings.ToLower(e.Name)):
		e.Doubt = message.New("roster.not-a-name")
	case slices.ContainsFunc(l.required, func(column int) bool { return row.Cell(column) == "" }):
		e.Doubt = message.New("roster.half-a-name")
	}
	return e
}

func unnumbered(cell string) string { return numbering.ReplaceAllString(cell, "") }

// isName reports whether text has a letter, and nothing that names do not have.
func isName(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) &&
		!strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || strings.ContainsRune("@:;/=#<>_|\t", r) })
}
