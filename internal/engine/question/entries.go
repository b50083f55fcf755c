package question

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// An entry is what a line offers for one blank.
type entry struct {
	blank int
	text  string // after as many spaces as keep its columns
}

var blankLabel = lazyregexp.New(`^\s*\?_?\{?(\d+)\}?\s*[=:]`)

// entries splits a line into its answers: "6; 9", "; 9" or "?2 = 9". The error is a [*notation.Error].
func (s *Sheet) entries(line string) ([]entry, error) {
	if s.template == nil {
		return []entry{{0, line}}, nil
	}
	count, whole := len(s.answers), notation.Span{End: len([]rune(line))}
	howTo := &notation.Error{Span: whole, Message: message.New("question.how-to-fill").With("count", strconv.Itoa(count))}
	if whole.End > notation.MaxRunes {
		return nil, howTo
	}
	line, _, _ = strings.Cut(line, "#")
	pieces := split(line, func(c rune, rest string) bool { return c == ';' || c == ',' && blankLabel.MatchString(rest) })
	if len(pieces) == 1 && count > 1 {
		if byCommas := split(line, func(c rune, rest string) bool { return c == ',' && strings.HasPrefix(rest, " ") }); len(byCommas) == count {
			pieces = byCommas
		}
	}
	for len(pieces) > count && strings.TrimSpace(pieces[len(pieces)-1]) == "" {
		pieces = pieces[:len(pieces)-1]
	}
	places := s.placesFor(len(pieces))
	var entries []entry
	for i, piece := range pieces {
		blank := -1
		if label := blankLabel.FindStringSubmatch(piece); label != nil {
			number, _ := strconv.Atoi(label[1]) // one that is too long is out of range
			blank, piece = number-1, spaces(label[0])+piece[len(label[0]):]
		} else if places != nil {
			blank = places[i]
		}
		switch {
		case strings.TrimSpace(piece) == "":
		case blank < 0 || blank >= count || slices.ContainsFunc(entries, func(e entry) bool { return e.blank == blank }):
			return nil, howTo
		default:
			entries = append(entries, entry{blank, piece})
		}
	}
	if entries == nil {
		return nil, howTo
	}
	return entries, nil
}

// placesFor returns the blanks that so many answers without numbers go to: all, or all that are still open.
func (s *Sheet) placesFor(answers int) []int {
	var all, open []int
	for blank, value := range s.accepted {
		if all = append(all, blank); value == nil {
			open = append(open, blank)
		}
	}
	switch answers {
	case len(all):
		return all
	case len(open):
		return open
	}
	return nil
}

// split cuts a line at the separators that are outside brackets. Each piece keeps its columns.
func split(line string, separates func(c rune, rest string) bool) []string {
	var pieces []string
	start, depth := 0, 0
	for i, c := range line {
		switch {
		case strings.ContainsRune("([{", c):
			depth++
		case strings.ContainsRune(")]}", c):
			depth--
		case depth <= 0 && (c == ';' || c == ',') && !strings.HasSuffix(line[:i], `\`) && separates(c, line[i+1:]):
			pieces, start = append(pieces, spaces(line[:start])+line[start:i]), i+1
		}
	}
	return append(pieces, spaces(line[:start])+line[start:])
}

// commasAsSemicolons replaces the commas that are outside brackets.
func commasAsSemicolons(line string) string {
	runes := []rune(line)
	for _, piece := range split(line, func(c rune, _ string) bool { return c == ',' }) {
		if end := len([]rune(piece)); end < len(runes) {
			runes[end] = ';'
		}
	}
	return string(runes)
}

func spaces(inPlaceOf string) string { return strings.Repeat(" ", len([]rune(inPlaceOf))) }
