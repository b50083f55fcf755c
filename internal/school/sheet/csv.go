package sheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
)

const byteOrderMark = "\ufeff"

// declaration is the first line by which a file tells Excel its separator.
var declaration = regexp.MustCompile(`(?i)^"?sep=(.)"?[,;\t ]*\n`)

func readCSV(file []byte) ([]Row, error) {
	decoded, err := encodingOf(file).NewDecoder().Bytes(file)
	text := strings.TrimLeft(strings.TrimRight(string(decoded), "\x00\x1a"), byteOrderMark)
	if err != nil || strings.ContainsRune(text, 0) || strings.HasPrefix(text, "%PDF") || strings.HasPrefix(strings.TrimSpace(text), "<") {
		return nil, unreadable()
	}
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	if declared := declaration.FindStringSubmatch(text); declared != nil {
		separator, _ := utf8.DecodeRuneInString(declared[1])
		return split(text[len(declared[0]):], separator)
	}
	return split(text, separatorOf(text))
}

// encodingOf tells Unicode by its mark or its form, and else picks a Windows code page.
func encodingOf(file []byte) encoding.Encoding {
	var small [2]int // bytes that are the upper half of a Latin or Cyrillic letter in UTF-16, at even and odd places
	for i, b := range file {
		if b == 0 || b == 4 {
			small[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(file, []byte("\xff\xfe")), small[1] > len(file)/3:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(file, []byte("\xfe\xff")), small[0] > len(file)/3:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(file), bytes.HasPrefix(file, []byte(byteOrderMark)):
		return unicode.UTF8
	case looksCyrillic(file):
		return charmap.Windows1251
	}
	return charmap.Windows1252
}

// looksCyrillic reports whether letters beyond ASCII make whole words, as accented ones do not.
func looksCyrillic(file []byte) bool {
	high := func(b byte) bool { return b >= 0xC0 }
	latin := func(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }
	lead := 0
	for i := 1; i < len(file); i++ {
		switch a, b := file[i-1], file[i]; {
		case high(a) && high(b):
			lead++
		case high(a) && latin(b), latin(a) && high(b):
			lead--
		}
	}
	return lead > 0
}

// separatorOf returns the separator that most lines have. A comma loses a tie, since names have commas too.
func separatorOf(text string) rune {
	best, most := ',', 0
	for _, separator := range "\t;,|" {
		lines := 0
		for line := range strings.Lines(text) {
			if strings.ContainsRune(line, separator) {
				lines++
			}
		}
		if lines > most {
			best, most = separator, lines
		}
	}
	return best
}

func split(text string, separator rune) ([]Row, error) {
	in := csv.NewReader(strings.NewReader(text))
	in.Comma, in.FieldsPerRecord, in.LazyQuotes, in.TrimLeadingSpace = separator, -1, true, separator != '\t' && separator != ' '
	var rows []Row
	for folded := 0; in.InputOffset() < int64(len(strings.TrimRight(text, "\n"))); {
		start := in.InputOffset()
		cells, err := in.Read()
		if err != nil {
			return nil, unreadable()
		}
		line, _ := in.FieldPos(0)
		number, breaks := line-folded, strings.Count(strings.TrimSpace(strings.Join(cells, "")), "\n")
		if breaks > 0 && strings.Count(text[start:in.InputOffset()], `"`)%2 == 1 { // it has swallowed the rows below
			return nil, school.Invalid.Because(message.New("sheet.open-quote").With("row", strconv.Itoa(number)))
		}
		if rows, err = appendRow(rows, number, cells); err != nil {
			return nil, err
		}
		folded += breaks
	}
	return rows, nil
}
