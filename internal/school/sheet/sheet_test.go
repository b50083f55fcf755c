package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/steptrace/steptrace/internal/school"
)

// read writes what a file holds as "1:a|b 2:c|d", or its refusal.
func read(file []byte) string {
	book, err := Read(file, "")
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, rows := range book.Tables {
		for _, row := range rows {
			lines = append(lines, fmt.Sprintf("%d:%s", row.Number, strings.Join(row.Cells, "|")))
		}
	}
	return strings.Join(lines, " ")
}

func TestRead(t *testing.T) {
	t.Parallel()
	in := func(e encoding.Encoding, text string) string {
		encoded, _ := e.NewEncoder().String(text)
		return encoded
	}
	const russian, asRead = "Фамилия\tИмя\r\nЁлкина\tЯна\r\n", "1:Фамилия|Имя 2:Ёлкина|Яна"
	for name, c := range map[string]struct{ file, want string }{
		"mark":                {"\ufeffa,b\nc,d", "1:a|b 2:c|d"},
		"UTF-16":              {in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), russian), asRead},
		"unmarked UTF-16":     {in(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), russian), asRead},
		"big-endian UTF-16":   {in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), russian), asRead},
		"Windows-1251":        {in(charmap.Windows1251, russian), asRead},
		"Windows-1252":        {in(charmap.Windows1252, "Zoë;Conceição"), "1:Zoë|Conceição"},
		"commas in cells":     {"King, Ada;9\nWu, Li;8", "1:King, Ada|9 2:Wu, Li|8"},
		"declared separator":  {"sep=:\r\na,b:c", "1:a,b|c"},
		"blank rows":          {"\na;b\n;\n \nc;d\n\n\x1a", "2:a|b 5:c|d"},
		"old Mac lines":       {"a\rb\r", "1:a 2:b"},
		"break in a cell":     {"\"a\nb\",c\nd,e", "1:a b|c 2:d|e"},
		"unseen characters":   {" a\u00a0 b\u200b,e\u0301", "1:a b|é"},
		"empty first cell":    {"\ta\nb\tc", "1:|a 2:b|c"},
		"quotes in a name":    {`Bob "Red" Lee,9`, `1:Bob "Red" Lee|9`},
		"quote never closed":  {"a\n\"b\nc\nd", "A quotation mark in row 2"},
		"old workbook":        {"\xD0\xCF\x11\xE0\xA1", "This workbook is in the old XLS format"},
		"damaged workbook":    {"PK\x03\x04 and no more", "This file is not a table"},
		"picture":             {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "This file is not a table"},
		"more rows than read": {strings.Repeat("a\n", maxRows+1), "This table has more than"},
	} {
		if got := read([]byte(c.file)); got != c.want && (c.want[0] <= '9' || !strings.HasPrefix(got, c.want)) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestLongNumbersKeepTheirDigits(t *testing.T) {
	t.Parallel()
	book := excelize.NewFile()
	padded, badStyle := book.NewStyle(&excelize.Style{CustomNumFmt: new("000")})
	badRow := book.SetSheetRow("Sheet1", "A2", &[]int64{202400012345, 123456789012345, 7})
	badCell := book.SetCellStyle("Sheet1", "C2", "C2", padded)
	file, err := book.WriteToBuffer()
	if err = errors.Join(badStyle, badRow, badCell, err); err != nil {
		t.Fatal(err)
	}
	if got, want := read(file.Bytes()), "2:202400012345|123456789012345|007"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("sep=;\n\"a\";b\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := Read(file, ""); err != nil && !errors.Is(err, school.Invalid) && !errors.Is(err, school.TooLarge) {
			t.Errorf("not a refusal: %v", err)
		}
	})
}

func TestCSVHoldsNoFormula(t *testing.T) {
	t.Parallel()
	row := []Cell{Text("=1+1"), Text(" @a"), Text("a,-b"), Text("Anne-Marie"), Number(-1.5), Number(math.NaN()), {}}
	for d, want := range map[Dialect]string{
		Commas():     `'=1+1," '@a","a,'-b",Anne-Marie,-1.5,,`,
		Semicolons(): `'=1+1;" '@a";a,'-b;Anne-Marie;-1,5;;`,
	} {
		var file strings.Builder
		if err := WriteCSV(&file, [][]Cell{row}, d); err != nil || file.String() != byteOrderMark+want+"\r\n" {
			t.Errorf("got %q and %v, want %q", file.String(), err, want)
		}
	}
}

func TestAWorkbookReadsBackAndHoldsNoFormula(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	err := WriteXLSX(&file, Sheet{"Marks", [][]Cell{{Text("Имя"), Text("Mark")}, {}, {Text("=1+1"), Number(1.5)}}}, Sheet{"More", [][]Cell{{Text("x")}}})
	if got, want := read(file.Bytes()), "1:Имя|Mark 3:=1+1|1.5 1:x"; err != nil || got != want {
		t.Fatalf("got %q and %v, want %q", got, err, want)
	}
	book, err := excelize.OpenReader(&file)
	if err != nil {
		t.Fatal(err)
	}
	if formula, err := book.GetCellFormula("Marks", "A3"); formula != "" || err != nil {
		t.Errorf("got the formula %q and %v", formula, err)
	}
}
