package task

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// Some exercises of arithmetic tell their numbers apart only by their places in a sentence: "12 is what percent of 80?"

// The properties that such sentences ask for, with their numbers in order.
const (
	Rounding      Property = "rounding"       // a number, and the 10, 100… that it is rounded to
	PercentRate   Property = "percent-rate"   // a part and the whole
	PercentBase   Property = "percent-base"   // a part, and the percentage that it is
	PercentChange Property = "percent-change" // the old amount and the new
)

// sentences are their wordings. A and B stand for the first and the second number, and P for a second that is a percentage.
var sentences = []struct {
	property Property
	pattern  *lazyregexp.Regexp
}{
	{Rounding, sentence(`round A to the nearest B`)},
	{Rounding, sentence(`round to the nearest B:? A`)},
	{Rounding, sentence(`округли(?:те|ть)?(?: число)? A до B`)},
	{PercentRate, sentence(`(?:find )?what per\s?cent(?:age)? of B is A`)},
	{PercentRate, sentence(`A is what per\s?cent(?:age)? of B`)},
	{PercentRate, sentence(`(?:write|express|find) A as a per\s?cent(?:age)? of B`)},
	{PercentRate, sentence(`сколько процентов (?:от )?(?:числа )?B составляет A`)},
	{PercentRate, sentence(`сколько процентов составляет A от B`)},
	{PercentBase, sentence(`A is P of what(?: number| amount)?`)},
	{PercentBase, sentence(`P of what(?: number| amount)? is A`)},
	{PercentBase, sentence(`find (?:the|a) number if P of it is A`)},
	{PercentBase, sentence(`найди(?:те)? число, (?:если )?P (?:которого|его) равны A`)},
	{PercentChange, sentence(`(?:find|what is) the per\s?cent(?:age)? (?:increase|decrease|change) from A to B`)},
	{PercentChange, sentence(`на сколько процентов величина (?:выросла|уменьшилась) с A до B`)},
}

// placeValues are the words for what a number is rounded to, from the tens.
var placeValues = [][]string{
	{"ten", "десятков"}, {"hundred", "сотен"}, {"thousand", "тысяч"}, {"ten thousand", "десятков тысяч"}, {"hundred thousand", "сотен тысяч"}, {"million", "миллионов"},
}

func sentence(words string) *lazyregexp.Regexp {
	const number = `-?\d(?:[\d.,]*\d)?(?:(?:\s\d+)?/\d+)?|\pL`
	words = strings.NewReplacer(
		"A", `[£€]?(?P<A>`+number+`)`, "B", `[£€]?(?P<B>`+number+`|\pL+(?: \pL+)?)`, "P", `(?P<B>`+number+`)\s*\\?%`,
	).Replace(words)
	return spaced(words + `[\s.?]*$`)
}

// grouped is a number with commas between its thousands.
var grouped = lazyregexp.New(`^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)

// parseSentence reads such a task, or returns nil.
func parseSentence(whole piece, givens []string) *Task {
	t := &Task{Verb: Determine, Where: term.True, Decimals: -1, Variable: "x"}
	line, err := t.withoutPrecision(whole)
	if err != nil {
		return nil
	}
	for _, s := range sentences {
		at := s.pattern.FindStringSubmatchIndex(strings.ReplaceAll(line.text(), ";", " "))
		if at == nil {
			continue
		}
		numbers := []*term.Term{line.part(at[2], at[3]).amount(givens), line.part(at[4], at[5]).amount(givens)}
		if pattern := s.pattern.String(); strings.Index(pattern, "<B>") < strings.Index(pattern, "<A>") {
			slices.Reverse(numbers)
		}
		if slices.Contains(numbers, nil) {
			return nil
		}
		t.Property, t.Subject = s.property, term.New(term.Tuple, numbers...)
		return t
	}
	return nil
}

// amount reads a number of a sentence, a place value or a given, or returns nil.
func (p piece) amount(givens []string) *term.Term {
	words, value := strings.ToLower(strings.Join(strings.Fields(p.text()), " ")), 1
	for _, names := range placeValues {
		if value *= 10; slices.Contains(names, words) {
			return term.Int(value)
		}
	}
	for line, err := range notation.Readings(strings.Repeat(" ", p.span().Start)+p.text(), notation.LettersVocabulary()) {
		if err != nil {
			break
		}
		terms, _ := term.Setting{}.Read(line)
		if len(terms) != 1 || !terms[0].IsConstant() && !slices.Contains(givens, p.text()) {
			continue
		}
		// The commas of 13,748 part its thousands here, whatever they may do elsewhere.
		if size := terms[0].Float(nil); !grouped.MatchString(p.text()) || size*size >= 1e6 {
			return terms[0]
		}
	}
	return nil
}

// sentenceOf words a task that a sentence states.
func (t *Task) sentenceOf(say message.Message, show printer) message.Phrase {
	_, numbers := t.Operated()
	say = say.With("of", show(numbers[0], nil)).With("at", show(numbers[1], nil))
	if t.Property == Rounding && IsPlaceValue(numbers[1]) {
		return say.WithPhrase("at", message.New("task.nearest-"+numbers[1].String()))
	} else if t.Property == PercentChange && numbers[1].Float(nil) < numbers[0].Float(nil) {
		say.ID = "task.say-percent-decrease"
	}
	return say
}

// IsPlaceValue reports whether a number is one of 10, 100… that has a name.
func IsPlaceValue(t *term.Term) bool {
	zeros, ok := strings.CutPrefix(t.String(), "1")
	return ok && zeros != "" && len(zeros) <= len(placeValues) && strings.Trim(zeros, "0") == ""
}
