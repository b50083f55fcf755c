package blackboard

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/author/prose"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A mention is a number in the statement.
type mention struct {
	amount
	// The bytes of the statement that it takes, without its unit and with it.
	start, numberEnd, end int
	name                  string   // that it is set equal to there, if any
	around                []string // the words beside it, the nearest first
	phrase                string   // the same words as they stand, with … for the number
	isMoney               bool

	given *quantity
	// bare is set if the given has no unit, so that the statement keeps its own.
	bare bool
}

var (
	numeral = lazyregexp.New(`([-−–]?)([1-9]\d{0,2}(?:(?:[ ,]|\\,)\d{3})+\b(?:[.,]\d+)?|\d+(?:(?:[.,]|\{,\})\d+)?)` +
		`(?:\s?(?:\.\.\.?|…)\s?-?[\d.,]*\d)?` + // the rest of a range
		`(?:[eE]([-+]?\d+)|\s?(?:[×x*·⋅∙]|\\times|\\cdot)\s?10(?:\^[({]?([-−–+]?\d+)[)}]?|([⁻⁰¹²³⁴-⁹]+)))?`)
	superscripts = strings.NewReplacer("⁻", "-", "−", "-", "–", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
	nameBefore   = lazyregexp.New(`([\\\pL][\pL\pN_{}\\]*)\$?\s?=\s?\$?$`)
	// The number after "=" may only start a formula: s = 4.9t^2, C = 20 + 3n.
	restOfFormula = lazyregexp.New(`^(?:[txyzn]\b[^\s$]*|(?:\pL\S*)? [-+] [^\s$]+)(?: [-+] [^\s$]+)*`)
	moneyWord     = lazyregexp.New(`(?i)^\s?(?:[£€₽]|руб|р\.|ro?ubles|dollar|euro)`)
	currency      = lazyregexp.New(`(?i)\\\$|\$\d|[£€₽]|руб|dollar|euro|pound|cent\b|cents|cost|price|стои|цен[аеуы]`)
)

func (b *board) findMentions() {
	text, done := b.statement, 0
	b.mentions = nil
	for _, at := range numeral.FindAllStringSubmatchIndex(text, -1) {
		group := func(i int) string { return text[max(at[2*i], 0):max(at[2*i+1], 0)] }
		m, sign := &mention{start: at[0], numberEnd: at[1], end: at[1]}, superscripts.Replace(group(1))
		if sign != "" && endsName(text[:m.start]) { // a hyphen
			m.start, sign = at[4], ""
		}
		if m.start < done || m.start == at[0] && endsName(text[:m.start]) || m.start != at[0] && !unicode.IsDigit(lastRune(text[:at[0]])) || isPartLabel(text, m) {
			continue
		}
		digits := strings.NewReplacer(" ", "", `\,`, "", "{,}", ".").Replace(group(2))
		if !b.commas {
			digits = strings.ReplaceAll(digits, ",", "")
		}
		digits = sign + strings.Replace(digits, ",", ".", 1)
		if exponent := superscripts.Replace(cmp.Or(group(3), group(4), group(5))); exponent != "" {
			digits += "e" + exponent
		}
		var ok bool
		if m.amount, ok = amountIn(digits, b.unitAfter(m)); !ok {
			continue
		}
		m.isMoney = strings.ContainsRune("£€₽", lastRune(text[:m.start])) || strings.HasSuffix(text[:m.start], `\$`) || moneyWord.MatchString(text[m.end:])
		if found := nameBefore.FindStringSubmatch(text[:m.start]); found != nil {
			if rest := restOfFormula.FindString(text[m.numberEnd:]); rest != "" {
				done = m.numberEnd + len(rest)
				continue
			}
			m.name = found[1]
		}
		around := prose.Around(text[done:m.start], text[m.end:])
		if isCalendar(m.unit) { // it may be a mere count, which only its unit describes
			around = prose.Around(text[done:m.start], text[m.numberEnd:])
		}
		m.around, m.phrase = around.Words(), midSentence(tidy(around.String()))
		b.mentions, done = append(b.mentions, m), m.end
	}
	b.mentionLists()
}

func lastRune(text string) rune {
	runes := []rune(" " + text[max(len(text)-4, 0):])
	return runes[len(runes)-1]
}

// endsName reports whether a number after some text would be an index, an exponent or part of a formula such as H2O.
func endsName(text string) bool {
	last := lastRune(strings.TrimSuffix(text, "{"))
	return unicode.IsLetter(last) || unicode.IsDigit(last) || last == '_' || last == '^'
}

func isPartLabel(text string, m *mention) bool {
	return (m.start == 0 || text[m.start-1] == '\n') && (strings.HasPrefix(text[m.end:], ") ") || strings.HasPrefix(text[m.end:], ". "))
}

// unitAfter reads a mention's unit, which may stand after a hyphen or outside its formula: "a 2-kg block", "$m = 2$ kg".
func (b *board) unitAfter(m *mention) *unit.Unit {
	rest := b.statement[m.numberEnd:]
	after := strings.TrimPrefix(strings.TrimPrefix(rest, "$"), "-")
	found := prose.UnitsAt(after)
	if len(found) == 0 || b.plain && hasDimension(&found[0].Unit) {
		return nil
	}
	m.end += len(rest) - len(after) + len(string([]rune(after)[:found[0].Len]))
	return &found[0].Unit
}

// mentionOf returns where the statement has a value, or nil. It prefers a place that no given
// has taken, that names the quantity, and whose unit suits it. The quantity may be nil.
func (b *board) mentionOf(a amount, q *quantity) (best *mention) {
	most := -1
	for _, m := range b.mentions {
		if !m.agrees(a) || a.unit != nil && m.unit == nil && (a.number != 0 && hasDimension(a.unit) || !same(a.number, m.number)) {
			continue
		}
		fit := 0
		for _, holds := range []bool{
			q != nil && b.vocabulary.Lookup(m.name) == q.Name,
			m.given == nil,
			(a.unit == nil) == (m.unit == nil) || q != nil && m.suits(q),
			same(a.number, m.number),
		} {
			if fit *= 2; holds {
				fit++
			}
		}
		if fit > most {
			best, most = m, fit
		}
	}
	return best
}

// suits reports whether the mention's unit is one for a quantity with such a letter.
func (m *mention) suits(q *quantity) bool {
	return m.unit != nil && slices.ContainsFunc(kindsOf(q.Name), func(k *law.Kind) bool {
		return k.Unit.Dimension == m.unit.Dimension && k.Unit.Angle == m.unit.Angle
	})
}

// attach makes the mention that of a given, whose value the teacher wrote as some amount.
func (m *mention) attach(q *quantity, written amount) {
	if m.given != nil {
		if written.unit != nil || !hasDimension(m.unit) || m.suits(q) { // two givens of one number: each resistor is 6 Ω
			q.mention, q.values = m, slices.Insert(q.values, 0, m.given.values[0])
		}
		return
	}
	m.given, q.mention = q, m
	// The teacher's n = 3 of "3 years" counts them, and the r = 5 of "5%" is divided by 100 later.
	isCount := written.unit == nil && same(written.number, m.number) && (isPercent(m.unit) || isCalendar(m.unit))
	if m.bare = isCount; !isCount && m.unit != nil && (written.unit == nil || written.unit.Text != m.unit.Text || written.tree != q.values[0].tree) {
		q.values = slices.Insert(q.values, 0, m.amount)
	}
}

// takeNamedMentions takes the givens that only the statement states: "a block of mass m = 2 kg".
func (b *board) takeNamedMentions() {
	for _, m := range b.mentions {
		isTwice := slices.ContainsFunc(b.mentions, func(other *mention) bool { return other.name == m.name && !other.agrees(m.amount) })
		if name := b.vocabulary.Lookup(m.name); name != nil && !isTwice {
			if q := b.quantity(name); q.source == fromFormulas && !b.hasValueClaim(q) {
				b.give(q, q.line, m.amount)
			}
		}
	}
}

// takeFittingMentions gives an open quantity the one number left in the statement that can be
// its value, if that can be no other's: the 2 kg of "a 2 kg block" is m.
func (b *board) takeFittingMentions() {
	open := b.having(func(q *quantity) bool { return q.source == fromFormulas && !b.isFixed(q) && b.isInFormula(q) })
	undefined := slices.DeleteFunc(slices.Clone(open), b.isDefined)
	for _, rivals := range [][]*quantity{undefined, open} {
		for _, m := range b.mentions {
			isLike := func(other *mention) bool {
				return other != m && other.given == nil && other.unit != nil && other.unit.Dimension == m.unit.Dimension
			}
			fitting := slices.DeleteFunc(slices.Clone(rivals), func(q *quantity) bool { return q.isGiven() || !m.suits(q) })
			if m.given == nil && len(fitting) == 1 && !slices.ContainsFunc(b.mentions, isLike) {
				b.give(fitting[0], fitting[0].line, m.amount)
			}
		}
	}
}

// pickFromRange takes for a given's own value the statement's number that lies in its range.
func (b *board) pickFromRange(q *quantity) {
	from := q.values[0]
	to, _ := strconv.ParseFloat(strings.Replace(q.bounds.to, ",", ".", 1), 64)
	for _, m := range b.mentions {
		if m.given == nil && measure(m.number, from.unit).agrees(m.amount) && (m.unit != nil || !hasDimension(from.unit)) && from.number <= m.number && m.number <= to {
			q.values = []amount{measure(m.number, from.unit)}
			m.attach(q, q.values[0])
			return
		}
	}
}

// nameFor declares a quantity for a number that the working uses with no name.
func (b *board) nameFor(m *mention) *quantity {
	if m.name != "" && b.vocabulary.Lookup(m.name) == nil {
		return b.quantity(&notation.Name{Text: m.name})
	}
	letter := letterFor(m.unit, m.around, "n_1") // a plain n is the student's, for what they seek
	if m.isMoney {
		letter = "c_1"
	}
	q := b.freshQuantity(letter)
	if prose.KindOf(m.unit, m.around) == nil {
		q.about = m.phrase
	}
	return q
}

// letterFor returns the usual letter for a quantity in some unit, which some words describe.
func letterFor(u *unit.Unit, words []string, otherwise string) string {
	if k := prose.KindOf(u, words); k != nil && k.Letter() != "" {
		return k.Letter()
	}
	if isPercent(u) {
		return "p"
	}
	return otherwise
}
