package steps

import (
	"bufio"
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/steptrace/steptrace/internal/message"
)

// asText converts UTF-16 and refuses what is no text at all. It looks only at
// the bytes that have already arrived.
func asText(r *bufio.Reader) (*bufio.Reader, error) {
	first, err := r.Peek(1)
	if err != nil {
		return nil, err
	}
	if first[0] >= 0xfe {
		_, _ = r.Peek(2) // wait for the rest of a byte-order mark; an error will come again
	}
	head, _ := r.Peek(r.Buffered())
	if isDocument(head) {
		return nil, message.New("load.not-text")
	}
	if order, ok := utf16Order(head); ok {
		return bufio.NewReader(transform.NewReader(r, unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder())), nil
	}
	return r, nil
}

// isDocument recognises what students hand in by mistake: office files, PDFs and photographs.
func isDocument(head []byte) bool {
	signatures := []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", `{\rtf`, "%PDF-", "\x89PNG", "\xff\xd8\xff", "GIF8", "\x1f\x8b"}
	return slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(head, []byte(s)) })
}

// utf16Order goes by the byte-order mark, or else by the zero halves of ASCII characters.
func utf16Order(head []byte) (order unicode.Endianness, ok bool) {
	var zeros [2]int
	for i, c := range head {
		if c == 0 {
			zeros[i%2]++
		}
	}
	many := max(len(head)/16, 1)
	switch {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}):
		return unicode.BigEndian, true
	case zeros[1] > many+4*zeros[0]:
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, zeros[0] > many+4*zeros[1]
}

// toUTF8 reads a line that is not UTF-8 in the Windows code page that suits it.
func toUTF8(line []byte) string {
	if utf8.Valid(line) {
		return string(line)
	}
	page := charmap.Windows1252
	if looksCyrillic(line) {
		page = charmap.Windows1251
	}
	text := make([]rune, len(line))
	for i, c := range line {
		text[i] = page.DecodeByte(c)
	}
	return string(text)
}

// looksCyrillic reports whether a line has Russian letters: two in a row, or one that
// is no part of a Latin word. The pages share their codes with × and ÷, which are
// letters only where no operand follows.
func looksCyrillic(line []byte) bool {
	at := func(i int) byte {
		if i < 0 || i >= len(line) {
			return 0
		}
		return line[i]
	}
	latin := func(i int) bool { return 'a' <= at(i)|0x20 && at(i)|0x20 <= 'z' }
	for i, c := range line {
		switch {
		case c < 0xc0:
		case at(i+1) >= 0xc0:
			return true
		case c == 0xd7 || c == 0xf7:
			if rest := bytes.TrimLeft(line[i+1:], " "); len(rest) == 0 || bytes.IndexByte([]byte("=#,;)*/"), rest[0]) >= 0 {
				return true
			}
		case !latin(i+1) && (!latin(i-1) || !latin(i-2) && at(i-2) < 0xc0):
			return true
		}
	}
	return false
}
