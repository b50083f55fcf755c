package blackboard

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A blackboard has two things that a student's line has not: the "= ?" of what is sought, and
// the "2..5" of a range. Each is replaced by a plain number of the same length, so that the
// line reads as any other and keeps its columns:
//
//	m = 2..5 kg (the trolley), a - ? m/s^2
//	m = 2    kg (the trolley), a = 0 m/s^2

const rangeEnd = `(-?\d+(?:[.,]\d+)?)`

var (
	questionMark = lazyregexp.New(`[=\-–—−]\s?\?`)
	// A range stands in place of the value, or after it in brackets.
	valueRange = lazyregexp.New(rangeEnd + `(\s?(?:\.\.\.?|…)\s?` + rangeEnd + `)`)
	asideRange = lazyregexp.New(`\(` + valueRange.String() + `[^()]*\)`)
	rangeStep  = lazyregexp.New(`^[^=]*?(,? (?:in steps of|step|с шагом|шаг) ` + rangeEnd + `°?)`)
	thousands  = lazyregexp.New(`\b[1-9]\d{0,2}(?:,\d{3})+\b`)
	listSign   = lazyregexp.New(`[,;]| and | и `)
)

// A mark is a question or a range that was taken out of a line.
type mark struct {
	at     int // in runes
	asks   bool
	bounds *bounds
}

// bounds are those of a range, as they were written.
type bounds struct {
	from, to, step string
	unit           *unit.Unit
	// alone is set if no value of the teacher's stands beside the range.
	alone bool
}

// unmark returns a line without its marks.
func (p *page) unmark(l line) (text string, marks []mark) {
	if text = l.Text; l.section == inFind && !questionMark.MatchString(text) {
		text = askFor(text)
	}
	text = formulaOrDollar.ReplaceAllStringFunc(text, func(found string) string {
		if strings.Count(found, "$") < 2 {
			return found // a price
		}
		return strings.ReplaceAll(found, "$", "") // or "$u = 30$ cm" would not end in a unit
	})
	if !p.commas {
		text = thousands.ReplaceAllStringFunc(text, func(number string) string { return strings.ReplaceAll(number, ",", " ") })
	}
	replace := func(from, to int, with string) {
		text = text[:from] + with + strings.Repeat(" ", utf8.RuneCountInString(text[from:to])-len(with)) + text[to:]
	}
	for at := questionMark.FindStringIndex(text); at != nil; at = questionMark.FindStringIndex(text) {
		marks = append(marks, mark{at: utf8.RuneCountInString(text[:at[0]]), asks: true})
		replace(at[0], at[1], "="+strings.Repeat(" ", utf8.RuneCountInString(text[at[0]:at[1]])-2)+"0")
	}
	for _, pattern := range []*lazyregexp.Regexp{asideRange, valueRange} {
		for at := pattern.FindStringSubmatchIndex(text); at != nil; at = pattern.FindStringSubmatchIndex(text) {
			r := &bounds{from: text[at[2]:at[3]], to: text[at[6]:at[7]], alone: pattern == valueRange}
			marks = append(marks, mark{at: utf8.RuneCountInString(text[:at[0]]), bounds: r})
			if step := rangeStep.FindStringSubmatchIndex(text[at[7]:]); step != nil {
				r.step = text[at[7]:][step[4]:step[5]]
				replace(at[7]+step[2], at[7]+step[3], "")
				at = pattern.FindStringSubmatchIndex(text)
			}
			if r.alone { // the number moves up to its unit
				replace(at[0], at[1], strings.Repeat(" ", utf8.RuneCountInString(text[at[4]:at[5]]))+r.from)
			} else {
				replace(at[0], at[1], "")
			}
		}
	}
	return text, marks
}

// askFor writes "= ?" after each name in a list such as "the time t, s and v".
func askFor(list string) string {
	items := listSign.Split(strings.TrimRight(list, ".? "), -1)
	for i, item := range items {
		item, aside, hasAside := strings.Cut(item, " (")
		words := strings.Fields(item)
		for j, w := range slices.Backward(words) {
			if isLetterName(w) {
				words[j] += " = ?"
				break
			}
		}
		if items[i] = strings.Join(words, " "); hasAside {
			items[i] += " (" + aside
		}
	}
	return strings.Join(items, ", ")
}

var letterName = lazyregexp.New(`^\$?(?:Δ?\pL[\d₀-₉']*|\pL+[_(]\S+|\\?(?:alpha|beta|gamma|theta|phi|lambda|mu|nu|rho|omega|eta)|[A-Z]\pL{1,3})\$?$`)

func isLetterName(text string) bool { return letterName.MatchString(text) }

// markOf returns the mark of the chain that has a span. The next chain starts at a rune.
func markOf(marks []mark, span notation.Span, next int) mark {
	for _, m := range marks {
		if span.Start <= m.at && m.at < next {
			return m
		}
	}
	return mark{}
}
