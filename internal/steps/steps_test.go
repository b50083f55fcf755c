package steps

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/steptrace/steptrace/internal/message"
)

// numbered writes what Lines yields as "1:first|3:third".
func numbered(r io.Reader) string { return numberedIn(message.English, r) }

func numberedIn(lang message.Language, r io.Reader) string {
	var got []string
	for line, err := range Lines(r, lang) {
		if err != nil {
			got = append(got, "error")
		} else {
			got = append(got, fmt.Sprintf("%d:%s", line.Number, line.Text))
		}
	}
	return strings.Join(got, "|")
}

func TestLines(t *testing.T) {
	t.Parallel()
	for input, want := range map[string]string{
		"":                                 "",
		"a\n\n# b\nc":                      "1:a|3:# b|4:c",
		"a\r\n\r\nb\r\n":                   "1:a|3:b",
		"a\r\rb\r":                         "1:a|3:b",
		"\ufeff# a\n\ufeffb":               "1:# a|2:b",
		" \ta = 1\u00a0\n\u200b\n\x1a":     "1:a = 1",
		"a\x00 = \x1b[2J1\nb = 2":          "1:a\x00 = \x1b[2J1|2:b = 2",
		"PK\x03\x04word/document.xml":      "error",
		"%PDF-1.7\n":                       "error",
		"\xff\xfea\x00\n\x00\x00\xd8b\x00": "1:a|2:\ufffdb",
	} {
		if got := numbered(strings.NewReader(input)); got != want {
			t.Errorf("%q gave %q, want %q", input, got, want)
		}
	}
}

func TestEncodings(t *testing.T) {
	t.Parallel()
	const russian, western = "скорость = 72 км/ч\nt = 2 ч\nFтр = 5 Н\nα = 30°", "v² = 2×a × s\nx = 1÷2 # café, déjà"
	for name, c := range map[string]struct {
		encoding.Encoding
		text string
	}{
		"UTF-16LE":           {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), russian},
		"UTF-16BE":           {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), russian},
		"UTF-16LE, unmarked": {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), russian},
		"UTF-16BE, unmarked": {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), western},
		"Windows-1251":       {charmap.Windows1251, strings.Replace(russian, "α", "a", 1)},
		"Windows-1252":       {charmap.Windows1252, western},
	} {
		saved, err := c.NewEncoder().String(c.text)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := numbered(strings.NewReader(saved)), numbered(strings.NewReader(c.text)); got != want {
			t.Errorf("%s gave %q, want %q", name, got, want)
		}
	}
}

func TestUnitsAloneAreReadInTheUsersLanguage(t *testing.T) {
	t.Parallel()
	for _, input := range []string{"v = 2 \xec/\xf1\nv = 2 \xec/\xf1\n", "v = 2 м/с\nv = 2 \xec/\xf1\n"} {
		if got := numberedIn(message.Russian, strings.NewReader(input)); got != "1:v = 2 м/с|2:v = 2 м/с" {
			t.Errorf("%q gave %q", input, got)
		}
	}
}

func TestALongLineStaysTooLongToJudge(t *testing.T) {
	t.Parallel()
	got := numbered(strings.NewReader("x = 1" + strings.Repeat(" ", 10*maxLineBytes) + "+ 1\ny = 2"))
	if len(got) < maxLineBytes || len(got) > 2*maxLineBytes || !strings.HasSuffix(got, "…|2:y = 2") {
		t.Errorf("got %d bytes that end in %q", len(got), got[max(len(got)-20, 0):])
	}
}

func TestALineIsYieldedBeforeMoreIsRead(t *testing.T) {
	t.Parallel()
	for _, input := range []string{"?\n", "?\r", "\xff\xfe?\x00\n\x00"} {
		stream := &countingReader{Reader: io.MultiReader(strings.NewReader(input), iotest.ErrReader(io.ErrClosedPipe))}
		next, stop := iter.Pull2(Lines(stream, message.English))
		if line, err, _ := next(); line.Text != "?" || err != nil || stream.reads != 1 {
			t.Errorf("%q gave %q and %v after %d reads", input, line.Text, err, stream.reads)
		}
		if _, err, _ := next(); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%q then gave the error %v", input, err)
		}
		stop()
	}
}

type countingReader struct {
	io.Reader
	reads int
}

func (r *countingReader) Read(p []byte) (int, error) {
	r.reads++
	return r.Reader.Read(p)
}

func FuzzLines(f *testing.F) {
	f.Add("\xff\xfea\x00\r\x00\xd7")
	f.Add("a\xd7\r\n\xf7")
	f.Fuzz(func(t *testing.T, input string) {
		if got := numbered(strings.NewReader(input)); !utf8.ValidString(got) || strings.ContainsAny(got, "\r\n") {
			t.Errorf("got %q", got)
		}
	})
}
