package task

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// Statement returns the task as a sentence for a page: Markdown with $LaTeX$.
func (t *Task) Statement() message.Phrase {
	switch {
	case t.Verb == Balance:
		return t.Reaction.sentence("$" + t.Reaction.Written.LaTeX() + "$")
	case isSystem(t.Subject) && (t.writtenSubject == nil || !strings.Contains(notation.Text(t.writtenSubject), "[")) && t.Named == nil:
		return t.sentence(braced(t.Subject), typeset)
	case t.Verb == Integrate: // with its sign, as a book sets it
		return message.New("task.say-evaluate").With("subject", typeset(t.Subject, nil)).WithPhrase("clauses", t.conditions(typeset))
	}
	return t.sentence(typeset(t.operand(), t.writtenSubject), typeset)
}

// Text returns the task as a sentence of plain text, which Parse reads back in any language.
func (t *Task) Text() message.Phrase {
	if t.Verb == Balance {
		return t.Reaction.sentence(t.Reaction.Written.String())
	}
	return t.sentence(typed(t.operand(), t.writtenSubject), typed)
}

// String returns the task as it is typed in English.
func (t *Task) String() string {
	if t.Verb == Balance || t.Verb == Determine {
		return t.Text().In(message.English)
	}
	if t.Verb == Find {
		return "find " + run{t.goals(typed), t.conditions(typed)}.In(message.English)
	}
	if t.Form != "" {
		return "write " + typed(t.Subject, t.writtenSubject) + " " + run{t.Form.phrase(), t.clauses(typed)}.In(message.English)
	}
	if t.Echelon {
		return "reduce " + typed(t.Subject, t.writtenSubject) + " to echelon form" + t.clauses(typed).In(message.English)
	}
	return t.Verb.String() + " " + typed(t.operand(), t.writtenSubject) + t.clauses(typed).In(message.English)
}

// Title returns what kind of task it is: "Solve an inequality".
func (t *Task) Title() message.Phrase {
	if kind, ok := operatorKinds[t.Subject.Op]; ok && t.Verb == Evaluate {
		return message.New("task.title-" + kind)
	}
	return message.New("task.title-" + t.kind())
}

// operatorKinds name what is evaluated.
var operatorKinds = map[term.Op]string{
	term.Derivative: "differentiate", term.Integral: "integrate", term.Limit: "limit", term.Series: "sum", term.Taylor: "taylor",
}

// kind names the verb and, for Solve, what is solved.
func (t *Task) kind() string {
	switch {
	case t.Verb == Find:
		return "find"
	case t.Verb == Determine:
		return string(t.Property)
	case t.Form != "":
		return "form"
	case t.Echelon:
		return "echelon"
	case t.Verb != Solve:
		return t.Verb.String()
	case isSystem(t.Subject):
		return "system"
	case t.Subject.Has(term.Equal):
		return "equation"
	}
	return "inequality"
}

func isSystem(t *term.Term) bool { return t.Op == term.And && !t.Chained && len(t.Args) > 1 }

// A printer prints a term, as it was written if that is not nil.
type printer func(t *term.Term, written *notation.Line) string

func typed(t *term.Term, written *notation.Line) string {
	if written != nil {
		return notation.Text(written)
	}
	return t.String()
}

func typeset(t *term.Term, written *notation.Line) string {
	if written != nil {
		return "$" + notation.LaTeX(written) + "$"
	}
	return "$" + t.LaTeX() + "$"
}

// braced typesets a system with a row for each of its conditions.
func braced(system *term.Term) string {
	var rows []string
	for _, condition := range system.Args {
		rows = append(rows, condition.LaTeX())
	}
	return `$\begin{cases} ` + strings.Join(rows, ` \\ `) + ` \end{cases}$`
}

func (t *Task) sentence(subject string, show printer) message.Phrase {
	if t.Verb == Determine {
		return t.propertySentence(show)
	}
	if t.Verb == Find {
		return message.New("task.say-find").WithPhrase("subject", t.goals(show)).WithPhrase("clauses", t.conditions(show))
	}
	say := message.New("task.say-"+t.kind()).With("subject", subject).WithPhrase("clauses", t.clauses(show))
	if t.Form != "" {
		return say.WithPhrase("form", t.Form.phrase())
	}
	return say
}

// clauses words what follows the subject, each clause with the space or the comma before it.
func (t *Task) clauses(show printer) message.Phrase {
	var all run
	letters := term.Letters(t.Subject)
	if plain := slices.Equal(letters, t.Unknowns) && slices.Equal(letters, usualUnknowns(letters, t.Subject)); t.Verb == Solve && !plain {
		var unknowns []string
		for _, letter := range t.Unknowns {
			unknowns = append(unknowns, show(term.Letter(letter), nil))
		}
		all = append(all, message.New("task.for").With("letters", strings.Join(unknowns, ", ")))
	}
	if t.Verb == Differentiate && t.Subject.Op == term.Equal && t.Variable != "x" || t.operand() != t.Subject && (t.Variable != "x" || len(letters) > 1) {
		all = append(all, message.New("task.with-respect-to").With("letter", show(term.Letter(t.Variable), nil)))
	}
	if t.Verb == Integrate && t.Subject.Binds() {
		bounds := t.Subject.Bounds()
		all = append(all, message.New("task.from-to").With("from", show(bounds[0], nil)).With("to", show(bounds[1], nil)))
	}
	return append(all, t.conditions(show))
}

// conditions words the clauses that any task may have.
func (t *Task) conditions(show printer) message.Phrase {
	var all run
	if t.PutsValues() {
		all = append(all, message.New("task.where").With("condition", show(nil, t.writtenValues)))
	}
	if t.method != "" {
		all = append(all, message.Verbatim(" "+t.method))
	}
	if t.Polar {
		all = append(all, message.New("task.in-polar-form"))
	} else if t.Complex {
		all = append(all, message.New("task.over-complex"))
	}
	if t.Named != nil {
		all = append(all, message.New("task.where").With("condition", t.names(show)))
	}
	if t.Where != nil && !term.Same(t.Where, term.True) {
		all = append(all, message.New("task.where").With("condition", show(t.Where, t.writtenWhere)))
	}
	switch {
	case t.Digits == 1:
		all = append(all, message.New("task.to-one-digit"))
	case t.Digits > 1:
		all = append(all, message.New("task.to-digits").With("count", strconv.Itoa(t.Digits)))
	case t.Decimals == 1:
		all = append(all, message.New("task.to-one-decimal"))
	case t.Decimals >= 0:
		all = append(all, message.New("task.to-decimals").With("count", strconv.Itoa(t.Decimals)))
	}
	return all
}

// A run is phrases with nothing between them.
type run []message.Phrase

func (r run) In(lang message.Language) string {
	var text strings.Builder
	for _, phrase := range r {
		text.WriteString(phrase.In(lang))
	}
	return text.String()
}
