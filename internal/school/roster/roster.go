// Package roster finds the students in a spreadsheet.
//
// A file goes in, with a header in English or Russian or with none, and names come out, with
// logins if it has them. A row that may not be a student is kept with a doubt, for the teacher to decide.
package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/lazyregexp"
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
	Entries  []Entry
	Note     message.Phrase // what the reader had to choose; may be nil
	Encoding string         // as in [sheet.Book]
}

// Read returns the roster in a CSV or XLSX file. Of several sheets it takes the first with a header.
// The encoding is empty unless the teacher has chosen one.
func Read(file []byte, encoding string) (Roster, error) {
	book, err := sheet.Read(file, encoding)
	if err != nil {
		return Roster{}, err
	}
	r, tables := Roster{Encoding: book.Encoding}, book.Tables
	chosen := max(slices.IndexFunc(tables, func(rows []sheet.Row) bool { _, below := findHeader(rows); return below > 0 }), 0)
	if len(tables) > 0 {
		r.Entries = entries(tables[chosen])
	}
	if len(r.Entries) == 0 {
		return Roster{}, school.Invalid.Because(message.New("roster.no-names"))
	}
	if r.Encoding != "" && slices.ContainsFunc(r.Entries, func(e Entry) bool { return isName(e.Name) && garbled.MatchString(e.Name) }) {
		doubtAccents(r.Entries)
	}
	if len(tables) > 1 {
		r.Note = message.New("roster.one-sheet").With("number", strconv.Itoa(chosen+1))
	}
	return r, nil
}

// doubtAccents doubts each name that depends on the code page, since a wrong one can also give likely letters.
func doubtAccents(entries []Entry) {
	for i, e := range entries {
		if utf8.RuneCountInString(e.Name) < len(e.Name) {
			entries[i].Doubt = message.New("roster.lost-letters")
		}
	}
}

func entries(rows []sheet.Row) (found []Entry) {
	layouts, below := findHeader(rows)
	var header []string
	if below > 0 {
		header = rows[below-1].Cells
	}
	rows = slices.DeleteFunc(rows[below:], func(row sheet.Row) bool {
		// Each printed page repeats the header, and lists are often numbered further than they are filled in.
		return slices.Equal(row.Cells, header) || !strings.ContainsFunc(strings.Join(row.Cells, ""), isLetterOrLost)
	})
	hasColumns := len(header) > 1 // one heading may be a title, and says nothing of the columns
	if !hasColumns && isList(rows) {
		for _, row := range rows {
			found = append(found, listed(row)...)
		}
		return found
	}
	if !hasColumns {
		layouts = guessLayouts(rows)
	} else if l, ok := layouts[0].spread(header, rows); ok {
		layouts = []layout{l}
	}
	for _, l := range layouts {
		for _, row := range rows {
			if e := l.entry(row); e.Name+e.Login != "" || len(layouts) == 1 {
				found = append(found, e)
			}
		}
	}
	return found
}

// A layout says which columns hold a student. A table may have several side by side.
type layout struct {
	name     []int // the parts, in the order in which they are written
	required []int // those of them that every student has
	login    int   // or none
	doubt    message.Phrase
}

const none = -1

// lost is what stands for a letter that an encoding lacked.
const lost = "?\ufffd"

func isLetterOrLost(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(lost, r) }

var (
	numbering = lazyregexp.New(`^(\d+[.)] ?|\d+ |[-•*] )`)
	address   = lazyregexp.New(` ?[<(][^ @]+@[^ >)]+[>)]| [^ @]+@\S+$`)
	summary   = lazyregexp.New(`^(total|average|count|sum|teacher|class list|список|points possible|student, test|test student|итого|всего|среднее|учитель|классный руководитель)([ :]|$)`)
	// garbled matches what the wrong code page makes of a letter: a sign, or a second alphabet in a word.
	garbled = lazyregexp.New(`[^\x00-\x7f\pL\pM’‘´“”«»·・‐–—\x{200c}\x{200d}]|\p{Latin}\p{Cyrillic}|\p{Cyrillic}\p{Latin}`)
)

func (l layout) entry(row sheet.Row) Entry {
	parts := make([]string, len(l.name))
	for i, column := range l.name {
		parts[i] = bare(row.Cell(column))
	}
	e := entryOf(row, parts...)
	if e.Login = row.Cell(l.login); e.Doubt != nil {
		return e
	}
	if e.Doubt = l.doubt; slices.ContainsFunc(l.required, func(column int) bool { return row.Cell(column) == "" }) {
		e.Doubt = message.New("roster.half-a-name")
	}
	return e
}

func entryOf(row sheet.Row, parts ...string) Entry {
	e := Entry{Row: row.Number, Name: school.Tidy(strings.Join(parts, " "))}
	switch {
	case strings.ContainsAny(e.Name, lost), garbled.MatchString(e.Name):
		e.Doubt = message.New("roster.lost-letters")
	case !isName(e.Name), summary.MatchString(strings.ToLower(e.Name)):
		e.Doubt = message.New("roster.not-a-name")
	}
	return e
}

// bare returns a name without the number before it and the e-mail address after it.
func bare(cell string) string {
	return address.ReplaceAllString(numbering.ReplaceAllString(cell, ""), "")
}

// isName reports whether text has a letter, and nothing that names do not have.
func isName(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) &&
		!strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || strings.ContainsRune("@:;/=#<>_|\t", r) })
}
