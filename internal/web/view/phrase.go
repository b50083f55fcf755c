package view

import (
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/message"
)

// Phrases returns the catalogue's messages with some IDs.
func Phrases(ids ...string) []message.Phrase {
	all := make([]message.Phrase, len(ids))
	for i, id := range ids {
		all[i] = message.New(id)
	}
	return all
}

// Counted returns the catalogue's message with an ID, and fills in its count.
func Counted(id string, count int) message.Message {
	return message.New(id).With("count", strconv.Itoa(count))
}

// Percent writes a share from 0 to 1 in whole percent. Only the whole is 100.
func Percent(share float64) string {
	percent := int(math.Round(share * 100))
	if percent == 100 && share < 1-1e-9 {
		percent = 99
	}
	return strconv.Itoa(percent) + "%"
}

// A Number is a phrase: a figure to two decimal places at most, with the reader's decimal sign.
type Number float64

// In writes the number.
func (n Number) In(lang message.Language) string {
	text := strconv.FormatFloat(math.Round(float64(n)*100)/100, 'f', -1, 64)
	if lang == message.Russian {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// A Moment is a phrase: a time to the minute, in its own zone, which it names.
type Moment time.Time

// In writes the time as the reader's calendars do.
func (m Moment) In(lang message.Language) string {
	t, layout := time.Time(m), "2\u00a0Jan\u00a02006, 15:04"
	if lang == message.Russian {
		layout = "02.01.2006, 15:04"
	}
	zone, _ := t.Zone()
	if strings.ContainsAny(zone, "+-") { // it has no abbreviation
		zone = "UTC" + strings.TrimSuffix(t.Format("-07:00"), ":00")
	}
	return t.Format(layout) + "\u00a0" + zone
}

// Capitalised makes a heading of a name that was worded for the middle of a sentence.
func Capitalised(name message.Phrase) message.Phrase { return capitalised{name} }

type capitalised struct{ name message.Phrase }

func (c capitalised) In(lang message.Language) string { return withCapital(c.name.In(lang)) }

func (c capitalised) Typeset(lang message.Language) string {
	return withCapital(message.Typeset(c.name, lang))
}

func withCapital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// ReadNumber reads one with a decimal point or comma. Anything else is NaN, which every use case refuses.
func ReadNumber(text string) float64 {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil {
		return math.NaN()
	}
	return n
}
