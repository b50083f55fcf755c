package blackboard

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// An ask is a question on a line of its own at the end of the statement, such as "b) Find the speed."
type ask struct {
	label, words string
	sought       []string
}

var partAsk = lazyregexp.New(`\n+\(?([a-zа-я\d])\) +(.*)`)

// divide makes parts of what is sought, with the statement's asks if it can tell which is whose.
// A single part stands for a problem that has none. An ask that nothing answers is left out.
func (b *board) divide(statement string) (rest string, parts []form.Part) {
	rest, asks := cutAsks(statement)
	sought := b.sought()
	if !b.allot(sought, asks) {
		for i, q := range sought {
			if i > 0 && b.otherEnd(q) == sought[i-1] {
				last := &parts[len(parts)-1]
				last.Find, last.Ask = last.Find+", "+q.Text, text(message.New("blackboard.find-interval").In(b.language))
				continue
			}
			words := message.New("blackboard.find").With("name", "$"+q.LaTeX+"$")
			parts = append(parts, form.Part{Find: q.Text, Ask: text(words.In(b.language))})
		}
		return statement, parts
	}
	for _, a := range asks {
		if len(a.sought) > 0 {
			parts = append(parts, form.Part{Find: strings.Join(a.sought, ", "), Ask: text(a.words)})
		}
	}
	if len(parts) == 1 {
		rest += " " + parts[0].Ask.EN
	}
	return rest, parts
}

// cutAsks takes the asks off a statement. It has none if other words stand after one.
func cutAsks(statement string) (rest string, asks []ask) {
	rest = statement
	for _, found := range slices.Backward(partAsk.FindAllStringSubmatch(statement, -1)) {
		var last bool
		if rest, last = strings.CutSuffix(rest, found[0]); !last {
			return statement, nil
		}
		asks = slices.Insert(asks, 0, ask{label: found[1], words: found[2]})
	}
	return rest, asks
}

// allot gives each sought quantity to an ask, by the labels in the working or, where those
// do not tell them apart, in order. It reports whether every one has found its ask.
func (b *board) allot(sought []*quantity, asks []ask) bool {
	places := make([]int, len(sought))
	for i, q := range sought {
		label := b.labelOf(q)
		places[i] = slices.IndexFunc(asks, func(a ask) bool { return a.label == label })
	}
	unlabelled := slices.Contains(places, -1)
	if len(asks) == len(sought) && (unlabelled || slices.Min(places) == slices.Max(places)) {
		for i := range places {
			places[i] = i
		}
	} else if unlabelled {
		return false
	}
	for i, q := range sought {
		asks[places[i]].sought = append(asks[places[i]].sought, q.Text)
	}
	return true
}

// labelOf returns the label under which the working last states a quantity, or "".
func (b *board) labelOf(q *quantity) (label string) {
	current := ""
	for _, c := range b.claims {
		if found := partLabel.FindString(c.line.Text); found != "" {
			current = strings.Trim(found, "()")
		}
		if b.resultOf(c) == q {
			label = current
		}
	}
	return label
}

// warnOfAsks tells the teacher of the questions that students would read and could not answer.
func (b *board) warnOfAsks() {
	_, asks := cutAsks(b.statement)
	if !b.allot(b.sought(), asks) {
		if len(asks) > 0 {
			b.warn(0, message.New("blackboard.unlabelled"))
		}
		return
	}
	for _, a := range asks {
		if len(a.sought) == 0 {
			b.warn(0, message.New("blackboard.unanswered").With("label", a.label).With("ask", a.words))
		}
	}
}
