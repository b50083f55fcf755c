package worksheet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A cell is a label, if there is one, and the text up to the next.
type cell struct {
	label label
	text  string
	line  int
}

// A row is the cells that stand side by side. A blank line has none.
type row []cell

// gap parts two columns.
var gap = lazyregexp.New(`\s*\t\s*|\s{3,}`)

// marksAlone is how an examination paper gives them, under the room for the answer.
var marksAlone = lazyregexp.New(`^\(\d\)$`)

// rowsOf cuts lines into cells.
func rowsOf(lines []string) (rows []row) {
	c := cutter{trusted: trustedStyles(lines)}
	for i, line := range lines {
		for text := range strings.SplitSeq(strings.TrimPrefix(line, joined), rowBreak) {
			if text = strings.TrimSpace(text); text != "" && text != "{" || strings.TrimSpace(line) == "" {
				rows = append(rows, c.cut(text, i+1))
			}
		}
	}
	return rows
}

// laterLetter is where the b of "a 2x + 1 b 3x - 2" may stand: after a space, and beside no sign.
var laterLetter = lazyregexp.New(`[\pL\pN)|]\s+([b-z]\s+[\pL\pN(√|−–-])`)

// trustedStyles returns the doubtful labels that are labels in this text, because they count up from one exercise to the next.
func trustedStyles(lines []string) map[style]bool {
	steps, last := map[style]int{}, map[style]label{}
	note := func(text string) {
		for _, pattern := range doubtfulLabels {
			if l, length := labelAt(text+" x", []*lazyregexp.Regexp{pattern}, nil); length > 0 {
				if l.follows(last[l.style]) {
					steps[l.style]++
				}
				last[l.style] = l
			}
		}
	}
	for _, line := range lines {
		for _, text := range gap.Split(strings.TrimSpace(line), -1) {
			_, length := labelAt(text, sureLabels, nil)
			note(strings.TrimSpace(text[length:]))
			for _, at := range laterLetter.FindAllStringSubmatchIndex(text, -1) {
				note(text[at[2]:at[3]])
			}
		}
	}
	trusted := map[style]bool{}
	for s, n := range steps {
		// Any two lines may start with 1 and 2, but hardly with a and b, with 3.1 and 3.2, or with a dash and a space.
		trusted[s] = n > 1 || s.alphabet > 0 || s.dots > 0 || !strings.HasPrefix(s.marks, "_")
	}
	return trusted
}

// A cutter cuts one row after another.
type cutter struct {
	trusted map[style]bool
	last    []label // of each style
}

func (c *cutter) cut(text string, line int) (cells row) {
	for text != "" {
		l, length := c.label(text)
		if cells == nil && marksAlone.MatchString(text) {
			return row{{text: "[" + strings.Trim(text, "()") + "]", line: line}}
		} else if l.exists() {
			c.last = append(slices.DeleteFunc(c.last, func(old label) bool { return old.style == l.style }), l)
		}
		rest := strings.TrimLeft(text[length:], " \t")
		end := c.next(rest, l)
		cells, text = append(cells, cell{l, strings.TrimSpace(rest[:end]), line}), rest[end:]
	}
	return cells
}

// label reads the one that a text starts with, if any.
func (c *cutter) label(text string) (label, int) {
	if l, length := labelAt(text, sureLabels, c.last); length > 0 {
		return l, length
	}
	for i, pattern := range doubtfulLabels {
		l, length := labelAt(text+" x", []*lazyregexp.Regexp{pattern}, c.last)
		// Nobody puts one letter in brackets to multiply by it, but (2) may be a factor.
		isSpaced := i == 0 && length > 0 && (l.style.alphabet > 0 || length == len(text) || unicode.IsSpace(rune(text[length])))
		if length > 0 && (isSpaced || c.trusted[l.style] && (l.place == 1 || c.hasSeen(l.style))) {
			return l, min(length, len(text))
		}
	}
	return label{}, 0
}

func (c *cutter) hasSeen(s style) bool {
	return slices.ContainsFunc(c.last, func(l label) bool { return l.style == s })
}

// next returns where the next cell starts in the text after a label. Inside a row, a label is
// outside all brackets, has something after it, and either stands after a gap or is the one that is due.
func (c *cutter) next(text string, own label) int {
	const longest = 2000 // bytes of an exercise; it bounds the search
	depth := 0
	for i, r := range text[:min(len(text), longest)] {
		before := strings.TrimRight(text[:i], " \t")
		isStart := i == 0 && own.exists() || i > 0 && (len(before) < i || strings.ContainsAny(text[i-1:i], ";:"))
		if depth <= 0 && isStart && !unicode.IsSpace(r) {
			l, length := c.label(text[i:min(len(text), i+40)])
			isBare, afterGap := l.isBare() && l.style.alphabet == 0, gap.MatchString(text[len(before):i])
			isFirst := l.place == 1 && l.style != own.style && (i == 0 || !hasMathematics(before) || strings.HasSuffix(before, ":"))
			switch {
			case l.text == "" || strings.TrimSpace(text[i+length:]) == "" || endsWithSign.MatchString(before):
			case afterGap && (l.style == own.style || !isBare), l.follows(own) && !isBare, isFirst && (!l.isBare() || !isBare && (i == 0 || strings.HasSuffix(before, ":"))):
				return i
			}
		}
		switch r {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
	}
	return len(text)
}

var endsWithSign = lazyregexp.New(`[=<>≤≥+*/×÷·^−–-]$`)
