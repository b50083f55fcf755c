package task

import (
	"fmt"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

const (
	anAmount    = `[£€]?(\d+(?:[.,]\d+)?)`
	aPercentage = `(\d+(?:[.,]\d+)?\s*\\?%)`
)

// percentChange matches "increase 80 by 35%". Its groups are the word for an increase, the amount and the percentage.
var percentChange = spaced(`(?:(increase|увелич(?:ь|ьте|ить))|decrease|reduce|уменьш(?:и|ите|ить))(?: число)? ` + anAmount + ` (?:by|на) ` + aPercentage + `[\s.]*$`)

var endsInShare = lazyregexp.New(`(?:%|/\d+)\s*$`)

// takesShare reports whether a keyword is the "от" of "20% от 350", which opens no clause.
func (p piece) takesShare() bool {
	return p.text() == "от" && endsInShare.MatchString(p.line[:p.from]) && !upTo.MatchString(p.line[p.to:])
}

// parsePercentChange reads a change by a percentage as the product that it is. It returns nil and no error if the line is none.
func parsePercentChange(line piece) (*Task, error) {
	at := percentChange.FindStringSubmatchIndex(line.text())
	if at == nil {
		return nil, nil
	}
	// The words give way to signs, and the numbers keep their columns.
	opening := "(1 -"
	if at[2] >= 0 {
		opening = "(1 +"
	}
	text := line.text()
	columns := func(from, to int) int { return utf8.RuneCountInString(text[from:to]) }
	product := fmt.Sprintf("%*s%s%-*s%s)", columns(0, at[4]), "", text[at[4]:at[5]], columns(at[5], at[6]), opening, text[at[6]:at[7]])
	t := &Task{Verb: Evaluate, Where: term.True, Decimals: -1}
	if err := t.readSubject(piece{product, 0, len(product)}); err != nil {
		return nil, err
	}
	return t, nil
}

// Whole returns the amount that a task takes a percentage of, or changes by one, and otherwise nil.
func (t *Task) Whole() *term.Term {
	if t.Verb != Evaluate || t.Subject.Op != term.Mul || len(t.Subject.Args) != 2 {
		return nil
	}
	for i, factor := range t.Subject.Args {
		if whole := t.Subject.Args[1-i]; whole.Op == term.Number && factor.Contains(IsPercentage) {
			return whole
		}
	}
	return nil
}

// IsPercentage reports whether a term is a number of hundredths.
func IsPercentage(t *term.Term) bool {
	return t.Op == term.Div && t.Args[0].Op == term.Number && t.Args[1].Is(100)
}
