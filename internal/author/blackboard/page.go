package blackboard

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/steps"
)

// A page is a text cut into its title, its statement and its working.
type page struct {
	whole     string
	language  message.Language
	title     string
	statement string
	working   []line
	// commas is set if its numbers have decimal commas, so that 1,500 is not in thousands.
	commas bool
}

// A line is one of the working, without its heading.
type line struct {
	steps.Line
	section section
}

// A section is what the last heading said of the lines under it.
type section uint8

const (
	inSolution section = iota
	inGiven
	inFind
	inAnswer
)

var (
	heading = lazyregexp.New(`(?i)^[#*\s]*(?:(given|data|known|дано|си|si)|(find|to find|required|unknown|найти)|(answers?|ответы?)|solution|working|решение|вычисления)[*\s]*(?:[:.]|$)[*\s]*`)
	// Without its colon, a heading is one only before a formula: "Given m = 2 kg".
	bareHeading    = lazyregexp.New(`(?i)^(?:(given|дано)|(find|найти))\s+([^\s=]+\s*=)`)
	titleLabel     = lazyregexp.New(`(?i)^(?:#+\s*|(?:title|название|заголовок)\s*:\s*)`)
	statementLabel = lazyregexp.New(`(?i)^[#*\s]*(?:problem|statement|question|exercise|задача|условие)(?:\s*№?\s*\d+)?\s*(?:[:.]|$)[*\s]*`)
	opensSolution  = lazyregexp.New(`(?i)^(?:let|we|by|using|пусть|обозначим|запишем|по)\s`)
	rule           = lazyregexp.New(`^[-_=—–─*\s]{3,}$`)
	word           = lazyregexp.New(`\pL{3,}`)
	decimalComma   = lazyregexp.New(`\d,(?:\d{1,2}|\d{4,})\b|\b0,\d`)
)

// layOut reads a text. The language is the user's.
func layOut(r io.Reader, lang message.Language) (*page, error) {
	var lines []steps.Line
	p := &page{}
	for l, err := range steps.Lines(r, lang) {
		switch {
		case err != nil:
			return nil, err
		case len(lines) == MaxLines:
			return nil, tooMany("blackboard.many-lines", MaxLines)
		case !rule.MatchString(l.Text):
			l.Text = strings.Join(strings.Fields(partColumns(norm.NFC.String(l.Text))), " ")
			lines, p.whole = append(lines, l), p.whole+l.Text+"\n"
		}
	}
	p.language = cmp.Or(languageOf(p.whole), lang, message.English)
	p.commas = p.language == message.Russian || decimalComma.MatchString(p.whole)
	start := 0
	for start < len(lines) && !startsWorking(lines, start) {
		start++
	}
	for start > 1 && start < len(lines) && !heading.MatchString(lines[start].Text) && leadsIn(lines[start-2], lines[start-1]) {
		start--
	}
	p.readStatement(lines[:start])
	p.readWorking(lines[start:])
	return p, nil
}

var column = lazyregexp.New(`([^\s=+\-−*·×/,;:(⇒>])(?:\s{2,}|\t)(\pL\S*\s?(?:=|[-–—]\s?\?))|(\?)\s(\pL\S*\s?[-–—=]\s?\?)`)

// partColumns puts a semicolon between givens that only a gap sets apart.
func partColumns(text string) string {
	first := strings.IndexAny(text, "=?")
	for first >= 0 && column.MatchString(text[first:]) {
		text = text[:first] + column.ReplaceAllString(text[first:], "$1$3; $2$4")
	}
	return text
}

// languageOf returns the language of most of a text's words, or "" if it has none.
func languageOf(text string) message.Language {
	lead := 0
	for _, w := range word.FindAllString(text, -1) {
		if unicode.Is(unicode.Cyrillic, []rune(w)[0]) {
			lead++
		} else if len(w) > len("sqrt") {
			lead--
		}
	}
	switch {
	case lead > 0:
		return message.Russian
	case lead < 0:
		return message.English
	}
	return ""
}

// startsWorking tells a line of working from a sentence that has a formula in it.
func startsWorking(lines []steps.Line, i int) bool {
	const fewWords = 3
	text := lines[i].Text
	before, _, equates := strings.Cut(questionMark.ReplaceAllString(text, "="), "=")
	switch {
	case heading.MatchString(text), i > 0 && supposition.MatchString(text):
		return true
	case !equates, i == 0 && endsSentence(text) && countWords(text) > fewWords && len(lines) > 1:
		return false
	case i > 0 && lines[i-1].Number+1 == lines[i].Number && !endsSentence(lines[i-1].Text) && countWords(text) > fewWords:
		return false // the statement's last sentence goes on
	}
	return countWords(before) < 2 || !endsSentence(text) && strings.Contains(before, ":") ||
		!endsSentence(text) && i > 0 && endsSentence(lines[i-1].Text) && countWords(text)-countWords(before) < fewWords
}

// leadsIn reports whether the words just above the first formula are the solution's: "Momentum is conserved:".
func leadsIn(before, l steps.Line) bool {
	if !endsSentence(before.Text) || strings.HasSuffix(l.Text, "?") || partAsk.MatchString("\n"+l.Text) {
		return false
	}
	return opensSolution.MatchString(l.Text) || !strings.ContainsAny(l.Text, "0123456789") && !strings.HasSuffix(l.Text, ".")
}

func countWords(text string) int { return len(word.FindAllString(text, -1)) }

func endsSentence(text string) bool {
	return strings.ContainsAny(text[len(text)-1:], ".?!:)") && !questionMark.MatchString(text)
}

func (p *page) readStatement(lines []steps.Line) {
	if len(lines) > 0 && !statementLabel.MatchString(lines[0].Text) && (titleLabel.MatchString(lines[0].Text) || len(lines) > 1 && isTitle(lines[0].Text, lines[1].Text)) {
		p.title, lines = titleLabel.ReplaceAllString(lines[0].Text, ""), lines[1:]
	}
	var text strings.Builder
	for i, l := range lines {
		switch {
		case i == 0:
			l.Text = statementLabel.ReplaceAllString(l.Text, "")
		case l.Number > lines[i-1].Number+1:
			text.WriteString("\n\n")
		default:
			text.WriteString("\n")
		}
		text.WriteString(l.Text)
	}
	p.statement = escapeCurrency(strings.TrimSpace(text.String()))
}

// isTitle reports whether a first line is a few words that the next does not continue.
func isTitle(first, next string) bool {
	const mostWords = 7
	const digits = "0123456789"
	hasData := strings.ContainsAny(strings.TrimRight(first, digits), digits) // a number at its end only counts it
	return !endsSentence(first) && len(strings.Fields(first)) <= mostWords && !hasData && unicode.IsUpper([]rune(next)[0])
}

func (p *page) readWorking(lines []steps.Line) {
	at := inSolution
	for _, l := range lines {
		l.Text = bareHeading.ReplaceAllString(l.Text, "$1$2: $3")
		for _, l.Text = range cutAtHeadings(l.Text) {
			if found := heading.FindStringSubmatch(l.Text); found != nil {
				at = section(1 + slices.IndexFunc(found[1:], func(group string) bool { return group != "" }))
				l.Text = l.Text[len(found[0]):]
			} else if at == inFind && strings.Contains(questionMark.ReplaceAllString(l.Text, ""), "=") {
				at = inSolution
			}
			if l.Text = strings.TrimSpace(l.Text); l.Text != "" {
				p.working = append(p.working, line{l, at})
			}
		}
	}
}

var innerHeading = lazyregexp.New(`(?i)\s(find|найти|solution|решение|answer|ответ)\s*:`)

// cutAtHeadings parts a line such as "Given: m = 2 kg. Find: a".
func cutAtHeadings(text string) []string {
	return strings.Split(innerHeading.ReplaceAllString(text, "\n$1:"), "\n")
}
