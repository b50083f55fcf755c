package naming

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A student names an answer after the question, and not after the author's table:
//
//	Find the peak current.                      I_peak
//	Find the half-life.                         t_1/2
//	Find the probability of fewer than 10.      P(X < 10)
//
// So each sought quantity keeps the words that ask for it.

// A Sign is what says that a name is for an answer. The later, the more telling.
type Sign uint8

// The signs.
const (
	NoSign   Sign = iota
	ByLetter      // it is the quantity's letter with no index, or the usual one for what is asked
	ByWords       // its words are the question's
	ByEvent       // it is the probability of the very event that is asked about
)

// Answers returns the sought quantities that a name alone on the left may be for, with the most telling sign of any.
func (t *Table) Answers(u Use) (symbols []*problem.Symbol, best Sign) {
	for _, q := range t.quantities {
		if !q.sought || !u.Alone || u.Gloss != "" || !u.agrees(q) {
			continue
		}
		sign := q.signOf(u)
		if sign > best {
			symbols, best = nil, sign
		}
		if sign == best && sign != NoSign {
			symbols = append(symbols, q.symbol)
		}
	}
	return symbols, best
}

func (q *quantity) signOf(u Use) Sign {
	hasUnit := u.Dim.Known && q.dim.Known && u.Dim.Dimension != pure
	ofStem := strings.EqualFold(u.Stem, q.spelling.Stem)
	isUsual := func(k *law.Kind) bool { return !k.IsConstant() && hasUnit && q.measures(k) }
	words, head := telling(u.Words()), q.asked[:min(len(q.asked), headWords)]
	switch {
	case q.event != "" && strings.EqualFold(u.Stem, "p") && strings.TrimLeft(u.Index, "xX") == q.event:
		return ByEvent
	case u.Ratio:
		if len(head) > 0 && slices.Contains(ratioWords, head[0]) && q.dim.Dimension == pure {
			return ByLetter
		}
		return NoSign
	case len(words) > 0 && !slices.ContainsFunc(u.Words(), isMark) && countAkin(words, q.asked) == len(words):
		if u.IsWords() && q.isHeadedBy(words) || !u.IsWords() && (ofStem || slices.ContainsFunc(u.StemKinds(), isUsual)) {
			return ByWords
		}
	case hasUnit && u.Stem == q.spelling.Stem && (u.hasIdleIndex() || q.spelling.Index == "" && len(head) > 1 && strings.HasPrefix(head[0], u.Index)): // E_a, for the activation energy
		return ByLetter
	}
	if slices.ContainsFunc(law.KindsOf(u.Spelling), func(k *law.Kind) bool {
		isFirst := strings.EqualFold(u.Stem, notation.SpellingOf(k.Letter()).Stem) || u.Index != "" || u.IsWords()
		return k.IsSpelled(u.Spelling) && k.ID != "length" && k.IsDescribedBy(head) && (isUsual(k) || k.Unit.Dimension == pure && !k.Unit.Angle && (q.fits(k) || ofStem) && isFirst)
	}) {
		return ByLetter
	}
	return NoSign
}

// isHeadedBy reports whether some words, which are all the question's, start as it does, but for an adjective.
// Asked for the perimeter of a field of some width, a student does not mean that by "width".
func (q *quantity) isHeadedBy(words []string) bool {
	i := slices.IndexFunc(q.asked, func(word string) bool { return !slices.Contains(adjectives, word) })
	return i >= 0 && len(words) > 0 && countAkin(words[:1], q.asked[:i+1]) == 1 && countAkin(q.asked[i:i+1], words) == 1
}

var adjectives = strings.Fields("new final molar")

// askedFor returns the sought quantities that a student's words for a letter repeat the question about.
func (t *Table) askedFor(gloss string) []*quantity {
	words := telling(wordsOf(gloss))
	return keep(t.quantities, func(q *quantity) bool { return countAkin(words, q.asked) == len(words) && q.isHeadedBy(words) })
}

// IsSize reports whether the words for a quantity say which way it goes, so that it has no sign: the heat released.
func (t *Table) IsSize(s *problem.Symbol) bool {
	return slices.ContainsFunc(t.quantities, func(q *quantity) bool {
		return q.symbol == s && countAkin(directedWords, slices.Concat(q.words, q.asked)) > 0
	})
}

var directedWords = strings.Fields(`released evolved liberated off lost loss removed combustion deceleration retardation decrease magnitude
	выделится выделяется выделившаяся выделившееся сгорания потеря замедление торможения модуль`)

var ratioWords = strings.Fields("fraction ratio share доля долю часть отношение")

// headWords is how many of a question's first words say what kind of thing it asks for.
const headWords = 3

var (
	asking    = lazyregexp.New(`(?i)(?:^|[^\pL])(?:find|calculate|compute|determine|estimate|work out|what|how|найдите|найти|вычислите|определите|рассчитайте|чему|как[оа]\pL*|сколько)\s((?:[^.?]|\.\d)*)`)
	nextAsked = lazyregexp.New(`(?:,? (?:and|и)|[,;]) `)
	condition = lazyregexp.New(`(?i)\s(?:if|when|after|given|assuming|если|когда|после)\s.*`)
	formula   = lazyregexp.New(`\$[^$]*\$`)
)

// askingWords say nothing of what is asked for.
var askingWords = strings.Fields("size magnitude value number find what how much many does did was were are has have will would must the their this then равна равен равно найдите")

// readAsks gives the sought quantities the words that ask for them: their part's, or else their share of the statement's.
func (t *Table) readAsks(v *problem.Variant) {
	for _, lang := range message.Languages() {
		var rest []*quantity
		for _, part := range v.File.Asked() {
			var sought []*quantity
			for _, name := range part.Find {
				sought = append(sought, keep(t.quantities, func(q *quantity) bool { return q.symbol == v.Named(name.Text) })...)
			}
			if asks := asksIn(v.Fill(part.Ask).In(lang)); len(asks) > 0 {
				share(asks, sought)
			} else {
				rest = append(rest, sought...)
			}
		}
		share(asksIn(v.Fill(v.File.Statement).In(lang)), rest)
	}
}

// asksIn returns what follows each asking word of a text, to the end of its sentence. A bare "Find $x$" is none.
func asksIn(text string) (asks []string) {
	for _, found := range asking.FindAllStringSubmatch(text, -1) {
		if len(askedWords(found[1])) > 0 {
			asks = append(asks, found[1])
		}
	}
	return asks
}

func askedWords(ask string) []string {
	return telling(wordsOf(formula.ReplaceAllString(condition.ReplaceAllString(ask, ""), " ")))
}

// telling returns the words that say what is asked for.
func telling(words []string) []string {
	return slices.DeleteFunc(content(words), func(word string) bool { return slices.Contains(askingWords, word) })
}

// isMark reports whether a word of a name is too short to be matched, and yet tells it from others: "speed A".
func isMark(word string) bool {
	return len(content([]string{word})) == 0 && !slices.Contains(idleWords, word) || word == "a"
}

// share gives each of some quantities one of the asks, or one item of their lists, if there are just as many.
func share(asks []string, sought []*quantity) {
	if len(asks) < len(sought) {
		asks = nextAsked.Split(strings.Join(asks, ", "), -1)
	}
	if len(asks) != len(sought) {
		return
	}
	for i, q := range sought {
		if q.asked == nil { // a text in one language is that in the others too
			q.asked, q.event = askedWords(asks[i]), eventIn(asks[i])
		} else if words := askedWords(asks[i]); !slices.Equal(words, q.asked) {
			q.asked = append(q.asked, words...)
		}
	}
}

var (
	bound = lazyregexp.New(`(?i)(?:(no more than|at most|не более|не больше)|(no (?:less|fewer) than|at least|не менее|не меньше)|` +
		`((?:less|fewer|shorter|lower) than|below|under|менее|меньше)|((?:more|greater|longer|higher) than|above|over|exceeds|более|больше)|(exactly|ровно))` +
		`\s+\$?(-?\d+(?:\.\d+)?|\pL+)`)
	boundSigns   = []string{"≤", "≥", "<", ">", "="}
	smallNumbers = strings.Fields("zero one two three four five six seven eight nine")
)

// eventIn returns the one bound that a question sets a variable, as "<10" is, or "".
func eventIn(ask string) string {
	found := bound.FindAllStringSubmatch(ask, -1)
	if len(found) != 1 || condition.MatchString(ask) {
		return ""
	}
	groups := found[0][1:]
	number := groups[len(boundSigns)]
	if digit := slices.Index(smallNumbers, number); digit >= 0 {
		number = string(rune('0' + digit))
	}
	return boundSigns[slices.IndexFunc(groups, func(group string) bool { return group != "" })] + number
}
