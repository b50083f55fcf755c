// Package sheet reads and writes tables as CSV and XLSX.
//
// [Read] takes a file as any spreadsheet saved it, and tells its kind, encoding and
// separator from its content. What is written holds no formula, whatever its text.
package sheet

import (
	"bytes"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
)

// A Row is a row that is not blank.
type Row struct {
	Number int // as a spreadsheet shows it, from 1
	Cells  []string
}

// Cell returns the text in a column, or "" if the row has no such column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// What is read is bounded, since a small workbook can unpack to a vast one.
const (
	maxRows     = 5_000
	maxColumns  = 256
	maxUnpacked = 32 << 20
)

// A Book is what a file holds.
type Book struct {
	Tables [][]Row // one for CSV, and one for each visible sheet of a workbook; none is empty
	// Encoding names the one that the file was read in, if it may as well be in another.
	Encoding string
}

// Read returns the tables of a file, with every cell as [school.Tidy] leaves it.
// CSV is read in the named encoding, or else in the likeliest.
func Read(file []byte, encoding string) (book Book, err error) {
	switch {
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		book.Tables, err = readWorkbook(file)
		return book, err
	case bytes.HasPrefix(file, []byte("\xD0\xCF\x11\xE0")): // .xls, or a workbook with a password
		return book, school.Invalid.Because(message.New("sheet.old-workbook"))
	}
	e := charset.Named(encoding)
	if encoding == "" {
		e = charset.Detect(file, "")
	}
	text := e.Decode(file)
	if e.IsCodePage() || !utf8.ValidString(text) {
		book.Encoding = e.Name
	}
	rows, err := readCSV(text)
	if len(rows) > 0 {
		book.Tables = [][]Row{rows}
	}
	return book, err
}

func unreadable() error { return school.Invalid.Because(message.New("sheet.unreadable")) }

func readWorkbook(file []byte) (tables [][]Row, err error) {
	defer func() {
		if recover() != nil { // excelize trusts the indices in a file
			tables, err = nil, unreadable()
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, unreadable()
	}
	defer book.Close()
	if book.SheetCount == 0 {
		return nil, unreadable()
	}
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		rows, err := readSheet(book, name)
		if err != nil {
			return nil, err
		}
		if len(rows) > 0 {
			tables = append(tables, rows)
		}
	}
	return tables, nil
}

// readSheet goes through a sheet twice at once: as it is shown, and as it is stored.
func readSheet(book *excelize.File, name string) (rows []Row, err error) {
	var streams [2]*excelize.Rows
	for i := range streams {
		if streams[i], err = book.Rows(name); err != nil {
			return nil, unreadable()
		}
		defer streams[i].Close()
	}
	shown, stored := streams[0], streams[1]
	for number := 1; number <= excelize.TotalRows && shown.Next() && stored.Next(); number++ {
		cells, badCells := shown.Columns()
		values, badValues := stored.Columns(excelize.Options{RawCellValue: true})
		if badCells != nil || badValues != nil {
			return nil, unreadable()
		}
		for i := range min(len(cells), len(values), maxColumns) {
			cells[i] = inFull(cells[i], values[i])
		}
		if rows, err = appendRow(rows, number, cells); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

var shortened = lazyregexp.New(`^\d(\.\d+)?[eE]\+\d\d$`)

// inFull writes out a long number, such as a login, that a spreadsheet shows as 2.024E+11.
func inFull(shown, stored string) string {
	if number, err := strconv.ParseFloat(stored, 64); err == nil && shortened.MatchString(shown) {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return shown
}

// appendRow adds a row unless it is blank.
func appendRow(rows []Row, number int, cells []string) ([]Row, error) {
	row := Row{Number: number}
	for _, cell := range cells[:min(len(cells), maxColumns)] {
		row.Cells = append(row.Cells, school.Tidy(cell))
	}
	switch {
	case !slices.ContainsFunc(row.Cells, func(cell string) bool { return cell != "" }):
		return rows, nil
	case len(rows) == maxRows:
		return nil, school.TooLarge.Because(message.New("sheet.too-long").With("most", strconv.Itoa(maxRows)))
	}
	return append(rows, row), nil
}
