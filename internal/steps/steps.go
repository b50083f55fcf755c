// Package steps reads a student's working from a file or a stream.
//
// Bytes go in, however an editor saved them: in any encoding that package charset
// can tell, with any line endings. Lines of valid UTF-8 come out, each as soon as
// it is complete, so that a program at the other end of a pipe can wait for the reply.
// The memory used does not depend on the input.
package steps

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"os"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
)

// maxLineBytes is what is kept of a line. It is far more than a step may have,
// so that a line which was cut is refused and never judged in part.
const maxLineBytes = 64 << 10

// A Line is a line that is not blank, without the spaces around it.
type Line struct {
	Number int // from 1
	Text   string
}

// IsComment reports whether the line is neither a step nor a request for a hint.
func (l Line) IsComment() bool { return strings.HasPrefix(l.Text, "#") }

var seedComment = lazyregexp.New(`(?i)^#+[\s\pZ]*(?:seed|variant|вариант)[\s\pZ:=№#]*(\d+)(?:$|[^\d.,]|[.,](?:$|\D))`)

// Seed returns the digits of the variant that a comment such as "# seed: 7" names, or "".
func (l Line) Seed() string {
	if match := seedComment.FindStringSubmatch(l.Text); match != nil {
		return match[1]
	}
	return ""
}

// Lines yields the lines of r, comments included, and stops at the first error.
// A document or a picture is refused with a [message.Message]. The user's language helps to tell the encoding.
func Lines(r io.Reader, lang message.Language) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		lines, err := open(bufio.NewReader(r), lang)
		for number := 1; err == nil; number++ {
			var raw []byte
			raw, err = lines.next()
			if err != nil && !errors.Is(err, io.EOF) {
				break
			}
			if line := lines.tidy(raw); line != "" && !yield(Line{number, line}, nil) {
				return
			}
		}
		if !errors.Is(err, io.EOF) {
			yield(Line{}, err)
		}
	}
}

// File is like [Lines] for the file at a path. Its error is a [message.Message] that names the file.
func File(path string, lang message.Language) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		file, err := os.Open(path)
		if err != nil {
			yield(Line{}, load.Unreadable(path, err))
			return
		}
		defer file.Close()
		for line, err := range Lines(file, lang) {
			if _, refused := errors.AsType[message.Message](err); refused {
				err = load.InFile(path, err)
			} else if err != nil {
				err = load.Unreadable(path, err)
			}
			if !yield(line, err) {
				return
			}
		}
	}
}

// A splitter cuts text at LF, CRLF and CR. Unlike [bufio.Scanner] it survives a line
// of any length, and does not wait to see what follows a CR.
type splitter struct {
	source  *bufio.Reader
	head    []byte // the start of the file
	lang    message.Language
	line    []byte
	afterCR bool
}

// next returns a line, which is valid until the next call. The last comes with [io.EOF].
func (s *splitter) next() ([]byte, error) {
	s.line = s.line[:0]
	for {
		c, err := s.source.ReadByte()
		endsCRLF := s.afterCR && c == '\n'
		s.afterCR = c == '\r'
		switch {
		case endsCRLF:
		case err != nil || c == '\n' || c == '\r':
			return s.line, err
		case len(s.line) < maxLineBytes:
			s.line = append(s.line, c)
		}
	}
}

func (s *splitter) tidy(raw []byte) string {
	if len(raw) == maxLineBytes {
		return strings.ToValidUTF8(string(raw), "\ufffd") + "…"
	}
	return strings.TrimFunc(s.text(raw), isBlank)
}

// isBlank reports whether c is a space, or one of the invisible marks that editors leave.
func isBlank(c rune) bool {
	const endOfFile = '\x1a'
	return unicode.IsSpace(c) || c == endOfFile || c > unicode.MaxASCII && unicode.Is(unicode.Cf, c)
}
