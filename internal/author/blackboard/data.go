package blackboard

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A list of data is a quantity that is in no formula. Its entries are givens, which the reader puts in for Σx.

const datum = `[-−]?\d+(?:[.,]\d+)??`

var (
	summing = lazyregexp.New(`(?i)[Σ∑]|\b(?:sum|mean|average)\b|средн`)
	// dataList matches three numbers or more, with their name if they have one.
	dataList = lazyregexp.New(`(?:(?:^|[,;] )(\pL+(?:\([xX]\))?) ?[=:] ?)?[\[({]?((?:` + datum + `(?:, |; ?)){2,}(?:and |и )?[-−]?\d+(?:[.,]\d+)?)[\])}]?`)
	summed   = lazyregexp.New(`(?:[Σ∑] ?\(?|(?:mean|median|stdev|variance|sum)\()(\pL)`)
)

func (b *board) hasData(lines []line) bool {
	return dataList.MatchString(b.statement) || slices.ContainsFunc(lines, func(l line) bool { return dataList.MatchString(l.Text) })
}

// takeData takes the lists out of some lines. If they have none, a letter that they sum over stands for the statement's one list.
func (b *board) takeData(lines []line) (rest []line) {
	for _, l := range lines {
		for _, found := range dataList.FindAllStringSubmatch(l.Text, -1) {
			if name := listName(found[1]); name != "" && b.vocabulary.Lookup(name) == nil && b.takeList(name, found[2], l.Number) {
				l.Text = strings.TrimLeft(strings.Replace(l.Text, found[0], "", 1), ",; ")
			}
		}
		if strings.ContainsAny(l.Text, "=?<>~∼±(") || !dataList.MatchString(b.lineAt(l.Number)) {
			rest = append(rest, l)
		}
	}
	if stated := dataList.FindAllStringSubmatch(b.statement, -1); len(b.lists()) == 0 && len(stated) == 1 {
		for _, l := range rest {
			if found := summed.FindStringSubmatch(l.Text); found != nil && b.takeList(found[1], stated[0][2], l.Number) {
				break
			}
		}
	}
	return rest
}

func (p *page) lineAt(number int) string {
	return p.working[slices.IndexFunc(p.working, func(l line) bool { return l.Number == number })].Text
}

// listName returns the letter that the reader knows a list by, or "" if it was not named.
func listName(written string) string {
	switch {
	case strings.EqualFold(written, "p(x)"):
		return "p"
	case word.MatchString(written): // data: 12, 15, 9
		return "x"
	}
	return written
}

// takeList declares a list with its entries, and reports whether it could.
func (b *board) takeList(name, numbers string, line int) bool {
	separator := ", "
	if strings.Contains(numbers, ";") {
		separator = ";"
	}
	var values []amount
	for text := range strings.SplitSeq(strings.NewReplacer("and ", "", "и ", "", "−", "-").Replace(numbers), separator) {
		a, ok := amountIn(strings.Replace(strings.TrimSpace(text), ",", ".", 1), nil)
		if !ok || len(values) == spec.MaxData {
			return false
		}
		values = append(values, a)
	}
	list := b.quantity(&notation.Name{Text: name})
	list.source, list.line, list.values = fromTeacher, line, []amount{{tree: values[0].tree, number: math.NaN()}}
	for i, a := range values {
		entry := b.quantity(&notation.Name{Text: name + "_{" + strconv.Itoa(i+1) + "}"})
		entry.source, entry.line, entry.values, entry.list = fromTeacher, line, []amount{a}, list
		list.entries = append(list.entries, entry)
	}
	return true
}

func (b *board) lists() (lists []notation.List) {
	for _, q := range b.having(func(q *quantity) bool { return q.entries != nil }) {
		list := notation.List{Name: q.Name}
		for _, entry := range q.entries {
			list.Entries = append(list.Entries, entry.Name)
		}
		lists = append(lists, list)
	}
	return lists
}

// mentionLists makes one mention of each list that the statement has in a row.
func (b *board) mentionLists() {
	for _, q := range b.having(func(q *quantity) bool { return q.entries != nil }) {
		for i := 0; i+len(q.entries) <= len(b.mentions); i++ {
			run := b.mentions[i : i+len(q.entries)]
			first, last := run[0], run[len(run)-1]
			if slices.EqualFunc(run, q.entries, func(m *mention, entry *quantity) bool { return same(m.number, entry.values[0].number) }) &&
				dataList.FindString(b.statement[first.start:last.numberEnd]) == b.statement[first.start:last.numberEnd] {
				q.mention = &mention{amount: q.values[0], start: first.start, numberEnd: last.numberEnd, end: last.numberEnd, given: q}
				b.mentions = slices.Replace(b.mentions, i, i+len(run), q.mention)
				break
			}
		}
	}
}

func (q *quantity) writeList() string {
	texts := make([]string, len(q.entries))
	for i, entry := range q.entries {
		texts[i] = entry.values[0].text()
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// totalFor returns the sum over the data that an earlier claim has worked out to a number, or nil: Σx = 120.
func (b *board) totalFor(a amount) *notation.Node {
	for _, c := range b.claims {
		if stated, ok := amountOf(c.Sides[len(c.Sides)-1]); ok && b.statistics && c.equates() && c.Sides[0].IsShorthand() && stated.agrees(a) {
			return c.Sides[0]
		}
	}
	return nil
}

// countsData reports whether a given is the length of a list, which a student can see.
func (b *board) countsData(q *quantity) bool {
	return slices.ContainsFunc(b.quantities, func(list *quantity) bool { return float64(len(list.entries)) == q.values[0].number })
}

// isFull reports whether there is no room for another letter. The entries of lists take none.
func (b *board) isFull() bool { return b.letters() >= MaxQuantities }

func (b *board) letters() int { return len(b.having(func(q *quantity) bool { return q.list == nil })) }
