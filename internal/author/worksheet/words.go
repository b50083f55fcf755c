package worksheet

import (
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// This file tells what kind of thing a cell's text is.

var (
	// signs are those that no sentence or title has. A hyphen counts only between single letters or numbers.
	signs = lazyregexp.New(`[=<>≤≥≠→+*×÷·^√∫∑²³|]|\\[a-zA-Z]|[\d)]\s*[/−]\s*[\pL\d(]|(?:^|\PL)[a-z]\d?\s*[-–−/]\s*(?:[\d(]|[a-z](?:\PL|$))|\d[a-z](?:\PL|$)|[a-z]\([a-z\d]|\[.*[,;].*\]`)
	word  = lazyregexp.New(`\pL{3,}`)
	// notWords are those of formulas.
	notWords = lazyregexp.New(`\\[a-zA-Z]+(?:\{[a-z]+\})?|(?:arc)?(?:sin|cos|tan|cot|sec|csc|ctg)h?|log|sqrt|lim|exp|abs|det|inf|sum`)

	// furniture is what a page has for the pen or the printer.
	furniture = lazyregexp.New(`(?i)^(?:(?:(?:student|first|last|full|your) )?(?:name|date|class|period|teacher|score|mark|grade|total|answer|` +
		`ф\.? ?и\.?(?: ?о\.?)?|фамилия(?:,? имя)?|имя|дата|класс|группа|оценка|ответ)\s*(?:[:_]|\.{3}|…|$)|\(?total\b.*\d|всего.*\d|` +
		`(?:page|стр\.?|страница) *\d+|©|copyright|https?://|www\.|(?:\pL\s*=)?[-–_.…=*\s]+$|-? ?\d{1,2} ?-$)`)
	// answerKey is the heading after which all is answers.
	answerKey = lazyregexp.New(`(?i)^(?:answers(?: to .*)?|answer key|solutions|mark scheme|ответы|ключи?)\s*(?::|\.?$)`)
	// imperative opens a heading that asks for something. One that is no known task must not pass for "solve".
	imperative = lazyregexp.New(`(?i)^(?:(?:sketch|draw|plot|graph|find|write|complete|convert|round|state|determine|estimate|calculate|express|` +
		`identify|classify|compare|order|describe|explain|match|list|divide|add|subtract|check|decide)\b|[а-яё]+(?:ите|йте|ьте)(?:сь)?(?:\PL|$))`)
	// housekeeping makes such a heading a mere note: "Write your answers in pen."
	housekeeping = lazyregexp.New(`(?i)\b(?:your|questions|problems|exercises|tasks|worksheet|homework|calculators?)\b|задани|тетрад|работу`)

	marks = lazyregexp.New(`(?i)[(\[]\s*(?:total[^()]* )?(\d+(?:[.,]\d)?)\s*(?:marks?|points?|pts?|балл\pL*|б)\.?( each| за каждое)?\s*[)\]]|` +
		`(?:^|\s)\[(\d+)\]\s*$|(?:\t|\s\s)\((\d)\)\s*$|(?:\t|\s\s)(\d+) (?:marks?|points?|балл\pL*)\s*$`)
	// blank is the room for an answer.
	blank = lazyregexp.New(`(?i)(?:(?:\t|\s\s)(?:[a-z]\s*=|answer:?|ответ:?)|\s*=)?\s*(?:_{3,}|\.{4,}|…{2,})[_.…\s]*$|\s*=\s*\??$`)
)

// topics are titles that say what to do where no heading does.
var topics = []struct {
	*lazyregexp.Regexp
	verb string
}{
	{lazyregexp.New(`(?i)\bfactor(?:i[sz]ing|i[sz]ation|ing)\b`), "Factorise"},
	{lazyregexp.New(`(?i)\bexpan(?:ding|sion)\b`), "Expand"},
	{lazyregexp.New(`(?i)\bsimplif(?:ying|ication)\b`), "Simplify"},
	{lazyregexp.New(`(?i)\b(?:differentiation|derivatives)\b`), "Differentiate"},
	{lazyregexp.New(`(?i)разложение`), "Разложите на множители"},
	{lazyregexp.New(`(?i)упрощение`), "Упростите"},
	{lazyregexp.New(`(?i)производн`), "Найдите производную"},
}

// verbOfTopic returns the verb that a title implies, or "".
func verbOfTopic(title string) (verb string) {
	for _, topic := range topics {
		if !topic.MatchString(title) {
			continue
		} else if verb != "" {
			return ""
		}
		verb = topic.verb
	}
	return verb
}

// hasMathematics reports whether a text has a formula, or is nothing but numbers and letters.
func hasMathematics(text string) bool {
	return signs.MatchString(text) || strings.ContainsAny(text, "0123456789") && wordsIn(text) == 0
}

func wordsIn(text string) int {
	return len(word.FindAllString(notWords.ReplaceAllString(text, " "), -1))
}

// cutMarks returns a text without its marks, and whether they are for each exercise under it.
func cutMarks(text string) (rest string, points float64, each bool) {
	found := marks.FindStringSubmatch(text)
	if found == nil {
		return text, 0, false
	}
	points, _ = strconv.ParseFloat(strings.Replace(found[1]+found[3]+found[4]+found[5], ",", ".", 1), 64) // the pattern has seen to it
	return strings.TrimSpace(strings.Replace(text, found[0], " ", 1)), points, found[2] != ""
}

// tidy returns an exercise on one line, without the punctuation of its list or the room for its answer.
func tidy(text string) string {
	text = blank.ReplaceAllString(strings.TrimRight(text, " \t,;"), "")
	if strings.Count(text, "{") > strings.Count(text, "}") && !strings.Contains(text, `\`) {
		text = strings.ReplaceAll(text, "{", "") // the brace of a system
	}
	return strings.TrimRight(oneLine(text), " ,;.")
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
