// Package sheet reads and writes tables as CSV and XLSX.
//
// [Read] takes a file as any spreadsheet saved it, and tells its kind, encoding and
// separator from its content. What is written holds no formula, whatever its text.
package sheet

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"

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

// Read returns the tables of a file: one for CSV, and one for each visible sheet of a
// workbook. None is empty, and every cell is as [school.Tidy] leaves it.
func Read(file []byte) ([][]Row, error) {
	switch {
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return readWorkbook(file)
	case bytes.HasPrefix(file, []byte("\xD0\xCF\x11\xE0")): // .xls, or a workbook with a password
		return nil, school.Invalid.Because(message.New("sheet.old-workbook"))
	}
	rows, err := readCSV(file)
	if len(rows) == 0 {
		return nil, err
	}
	return [][]Row{rows}, nil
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

func readSheet(book *excelize.File, name string) (rows []Row, err error) {
	stream, err := book.Rows(name)
	if err != nil {
		return nil, unreadable()
	}
	defer stream.Close()
	for number := 1; number <= excelize.TotalRows && stream.Next(); number++ {
		cells, err := stream.Columns()
		if err != nil {
			return nil, unreadable()
		}
		if rows, err = appendRow(rows, number, cells); err != nil {
			return nil, err
		}
	}
	return rows, nil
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
