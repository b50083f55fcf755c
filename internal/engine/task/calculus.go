package task

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// withoutName returns the function of "y = x²" or "s(t) = t²", and takes its variable. With y on both sides it is an equation.
func (t *Task) withoutName(subject piece, givens []string) piece {
	found := named.FindStringSubmatch(subject.text())
	if found == nil || t.Verb != Differentiate && t.Verb != Integrate && !t.Form.IsOfFunction() || slices.Contains(givens, found[2]) {
		return subject
	}
	function := piece{subject.line, subject.from + len(found[1]), subject.to}.trimmed()
	if f, _, err := function.read(term.Setting{}); err != nil || f.Mentions(found[2]) || found[2] == "x" && f.Mentions("y") {
		return subject
	}
	if letter := notation.OpenVocabulary().Lookup(found[3]); letter != nil {
		t.Variable = letter.Text
	}
	return function
}

// applyVerb settles the variable, and makes the subject the derivative or the integral that the verb asks for.
func (t *Task) applyVerb(subject piece, givens []string) error {
	if t.Verb != Differentiate && t.Verb != Integrate || t.Verb == Integrate && t.Subject.Op == term.Integral {
		for part := range t.Subject.Parts() {
			if part.IsOperator() {
				t.Variable = part.Variable()
				break
			}
		}
		if t.Verb == Integrate {
			t.writtenSubject = nil
		}
		return nil
	}
	letters := slices.DeleteFunc(term.Letters(t.Subject), func(l string) bool {
		return slices.Contains(givens, l) || l == "y" && t.Subject.Op == term.Equal
	})
	switch {
	case t.Variable != "":
	case len(letters) == 0 || slices.Contains(letters, "x"):
		t.Variable = "x"
	case len(letters) == 1:
		t.Variable = letters[0]
	case slices.Contains(letters, "t"):
		t.Variable = "t"
	default:
		return subject.fault(message.New("task.which-variable").With("letters", strings.Join(letters, ", ")).With("letter", letters[0]))
	}
	if t.Verb == Integrate {
		t.Subject = term.IntegralOf(t.Subject, t.Variable)
	} else if t.Subject.Op != term.Equal {
		t.Subject = term.DerivativeOf(t.Subject, t.Variable)
	}
	return nil
}

// readBounds reads "from A to B".
func (t *Task) readBounds(c clause) error {
	to, found := c.body.find(upTo)
	if !found || t.Verb != Integrate || t.Subject.Binds() {
		return c.keyword.fault(message.New("task.needs-bounds"))
	}
	var bounds []*term.Term
	for _, end := range []piece{{c.body.line, c.body.from, to.from}, {c.body.line, to.to, c.body.to}} {
		bound, _, err := end.trimmed().read(term.Setting{Variable: t.Variable})
		if end.trimmed().text() == "" || err == nil && (bound.IsStatement() || bound.Has(term.Tuple) || bound.Has(term.Matrix)) {
			return c.keyword.fault(message.New("task.needs-bounds"))
		} else if err != nil {
			return err
		}
		bounds = append(bounds, bound)
	}
	t.Subject = term.IntegralOf(t.Subject.Body(), t.Variable, bounds...)
	return nil
}

// readApproach reads the "x → 1" of "find the limit of (x² - 1)/(x - 1) as x → 1".
func (t *Task) readApproach(p piece) error {
	at := approach.FindStringSubmatchIndex(p.text())
	letters := p.part(at[2], at[3]).letters()
	point, _, err := p.part(at[4], at[5]).read(term.Setting{})
	if err != nil {
		return err
	}
	if letters == nil || point.IsStatement() || point.Has(term.Tuple) || point.Has(term.Matrix) || t.Subject.Op == term.Limit {
		return p.fault(message.New("task.unsupported").With("text", p.text()))
	}
	t.Variable = letters[0]
	t.Subject, t.writtenSubject = term.LimitOf(t.Subject, t.Variable, point, 0), nil
	return nil
}

// operand returns what the verb acts on: the subject, less the operator that the verb stands for.
func (t *Task) operand() *term.Term {
	if (t.Verb == Differentiate || t.Verb == Integrate) && t.Subject.IsOperator() {
		return t.Subject.Body()
	}
	return t.Subject
}
