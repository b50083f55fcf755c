package sheet

import (
	"cmp"
	"encoding/csv"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// The media types of what is written.
const (
	CSVType  = "text/csv; charset=utf-8"
	XLSXType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// A Cell is some text or a number. The zero Cell is empty.
type Cell struct {
	text    string
	number  float64
	numeric bool
}

// Text returns a cell that no spreadsheet will take for a formula.
func Text(text string) Cell { return Cell{text: text} }

// Number returns a cell that can be added up, or an empty one if the number is not finite.
func Number(n float64) Cell { return Cell{number: n, numeric: !math.IsNaN(n) && !math.IsInf(n, 0)} }

// A Sheet is a named table whose first row is its header.
type Sheet struct {
	Name string // at most 31 characters, and none of :\/?*[]
	Rows [][]Cell
}

// A Dialect is the punctuation that a country's spreadsheets expect of CSV.
type Dialect struct{ separator, decimal rune }

// Commas returns the dialect of RFC 4180: a,1.5
func Commas() Dialect { return Dialect{',', '.'} }

// Semicolons returns the dialect of countries with a decimal comma: a;1,5
func Semicolons() Dialect { return Dialect{';', ','} }

// WriteCSV writes rows in UTF-8, with the mark by which Excel knows that encoding.
func WriteCSV(w io.Writer, rows [][]Cell, d Dialect) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	records := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			records[i] = append(records[i], d.field(cell))
		}
	}
	out := csv.NewWriter(w)
	out.Comma, out.UseCRLF = d.separator, true
	return out.WriteAll(records)
}

func (d Dialect) field(c Cell) string {
	if c.numeric {
		return strings.Replace(strconv.FormatFloat(c.number, 'f', -1, 64), ".", string(d.decimal), 1)
	}
	return defuse(c.text)
}

// defuse puts an apostrophe before a sign that would start a formula: at the start of
// the text, and wherever a spreadsheet that expects another separator would start a cell.
func defuse(text string) string {
	var out strings.Builder
	starting := true
	for _, r := range text {
		if starting && strings.ContainsRune("=+-@＝＋－＠", r) {
			out.WriteByte('\'')
		}
		out.WriteRune(r)
		starting = strings.ContainsRune(",;\t\r\n", r) || starting && (r == '"' || unicode.IsSpace(r) || !unicode.IsPrint(r))
	}
	return out.String()
}

// WriteXLSX writes a workbook. Its text is stored as text, and so needs no apostrophe.
func WriteXLSX(w io.Writer, sheets ...Sheet) error {
	book := excelize.NewFile()
	defer book.Close()
	for i, s := range sheets {
		var err error
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), s.Name)
		} else {
			_, err = book.NewSheet(s.Name)
		}
		if err := cmp.Or(err, s.fill(book)); err != nil {
			return err
		}
	}
	return book.Write(w)
}

func (s Sheet) fill(book *excelize.File) error {
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return err
	}
	out, err := book.NewStreamWriter(s.Name)
	if err != nil {
		return err
	}
	err = out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	for i, width := range s.widths() {
		err = cmp.Or(err, out.SetColWidth(i+1, i+1, float64(width)))
	}
	for i, row := range s.Rows {
		cells := make([]any, len(row))
		for j, c := range row {
			cell := excelize.Cell{Value: c.value()}
			if i == 0 {
				cell.StyleID = bold
			}
			cells[j] = cell
		}
		err = cmp.Or(err, out.SetRow("A"+strconv.Itoa(i+1), cells))
	}
	return cmp.Or(err, out.Flush())
}

func (c Cell) value() any {
	switch {
	case c.numeric:
		return c.number
	case c.text != "":
		return c.text
	}
	return nil
}

// widths returns how many characters each column should show.
func (s Sheet) widths() []int {
	const narrowest, widest, margin = 10, 50, 2
	var widths []int
	for _, row := range s.Rows {
		for i, c := range row {
			if i == len(widths) {
				widths = append(widths, narrowest)
			}
			widths[i] = min(max(widths[i], utf8.RuneCountInString(c.text)+margin), widest)
		}
	}
	return widths
}
