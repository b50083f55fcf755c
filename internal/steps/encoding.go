package steps

import (
	"bufio"
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/message"
)

// open looks at the bytes that have already arrived. It refuses what is no text at all, and
// converts UTF-16, whose lines could not be found otherwise.
func open(r *bufio.Reader, lang message.Language) (splitter, error) {
	first, err := r.Peek(1)
	if err != nil {
		return splitter{}, err
	}
	if first[0] >= 0xfe {
		_, _ = r.Peek(2) // wait for the rest of a byte-order mark; an error will come again
	}
	head, _ := r.Peek(r.Buffered())
	if isDocument(head) {
		return splitter{}, message.New("load.not-text")
	}
	s := splitter{source: r, head: slices.Clone(head), lang: lang}
	if e := charset.Unicode(head); e.Decode(head) != string(head) {
		s.source = bufio.NewReader(e.Reader(r))
	}
	return s, nil
}

// isDocument recognises what students hand in by mistake: office files, PDFs and photographs.
func isDocument(head []byte) bool {
	signatures := []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", `{\rtf`, "%PDF-", "\x89PNG", "\xff\xd8\xff", "GIF8", "\x1f\x8b"}
	return slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(head, []byte(s)) })
}

// text decodes a line. One line has too few letters to show a code page, so the head of the file helps.
func (s *splitter) text(line []byte) string {
	if utf8.Valid(line) {
		return string(line)
	}
	return strings.ToValidUTF8(charset.Detect(slices.Concat(s.head, line), s.lang).Decode(line), "\ufffd")
}
