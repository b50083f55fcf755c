package sheet

import (
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
)

const byteOrderMark = "\ufeff"

// declaration is the first line by which a file tells Excel its separator.
var declaration = regexp.MustCompile(`(?i)^"?sep=(.)"?[,;\t ]*\n`)

func readCSV(text string) ([]Row, error) {
	text = strings.TrimLeft(strings.TrimRight(text, "\x00\x1a"), byteOrderMark)
	if strings.ContainsRune(text, 0) || strings.HasPrefix(text, "%PDF") || strings.HasPrefix(strings.TrimSpace(text), "<") {
		return nil, unreadable()
	}
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	if declared := declaration.FindStringSubmatch(text); declared != nil {
		separator, _ := utf8.DecodeRuneInString(declared[1])
		return split(text[len(declared[0]):], separator)
	}
	return split(text, separatorOf(text))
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
