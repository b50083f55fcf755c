package derive

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// spokenOperator matches "the derivative of x² is " and its like. Its groups are the two kinds of operator, and the operand.
var spokenOperator = lazyregexp.New(`(?i)(?:^|\s)(?:(derivative of|производная(?: от| функции)?)|(anti-?derivative of|integral of|первообразная(?: от| для| функции)?|интеграл от))` +
	` (.+?) (?:is|equals|равна|равен|есть|=) `)

// withSpokenOperator writes such words as the equation that they say, if the operand is a function of the task's variable.
// What follows them keeps its columns.
func (j *judging) withSpokenOperator(text string) string {
	if at := j.spokenOrder(text); at != nil {
		name := map[bool]string{true: "y' = ", false: "y'' = "}[at[2] >= 0]
		return strings.Repeat(" ", utf8.RuneCountInString(text[:at[1]])-len(name)) + name + text[at[1]:]
	}
	if !strings.Contains(text, " of ") && len(text) == utf8.RuneCountInString(text) {
		return text
	}
	at := spokenOperator.FindStringSubmatchIndex(text)
	if at == nil {
		return text
	}
	operand, x := text[at[6]:at[7]], j.task.Variable
	isForeign := func(letter string) bool { return !j.task.Subject.Mentions(letter) && letter != x }
	if f := parse(j.task, operand); f == nil || longWord.MatchString(operand) || f.IsStatement() || f.Has(term.Applied) || !f.Mentions(x) || slices.ContainsFunc(term.Letters(f), isForeign) {
		return text
	}
	equation := "(" + operand + ")' = "
	if at[4] >= 0 {
		equation = "∫(" + operand + ") d" + x + " = "
	}
	room := utf8.RuneCountInString(text[at[0]:at[1]]) - utf8.RuneCountInString(equation)
	return text[:at[0]] + strings.Repeat(" ", max(room, 1)) + equation + text[at[1]:]
}

var orderOfDerivative = lazyregexp.New(`(?i)^[\pL ,]*?(?:(first derivative|первая производная)|second derivative|вторая производная)(?::| is| равна| =) `)

// spokenOrder finds the "first derivative:" that opens a line of a task on a higher one, unless an equation follows. Its group is set for the first.
func (j *judging) spokenOrder(text string) []int {
	if j.task.Verb != task.Evaluate || j.task.Subject.Op != term.Derivative {
		return nil
	}
	if at := orderOfDerivative.FindStringSubmatchIndex(text); at != nil && !strings.Contains(text[at[1]:], "=") {
		return at
	}
	return nil
}

// longWord matches letters that are likelier a word than a function's name.
var longWord = lazyregexp.New(`(?:^|\s)(?:\pL{5,}|the|and|with)(?:\s|$)|[а-яё]{2}`)
