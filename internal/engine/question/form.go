package question

import (
	"context"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/form"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A requirement is a way of writing that a question may ask for.
type requirement struct {
	has           func(*notation.Node) bool
	demand, lacks message.Message
}

const withUnit = "with-unit"

func asks(a spec.Answer, name string) bool {
	return slices.ContainsFunc(a.Forms, func(asked spec.Scalar) bool { return asked.Text == name })
}

func (a *answer) forms() []requirement {
	var forms []requirement
	add := func(asked bool, has func(*notation.Node) bool, demand, lacks string) {
		if digits := strconv.Itoa(a.Digits); asked {
			forms = append(forms, requirement{has, message.New(demand).With("digits", digits), message.New(lacks).With("digits", digits)})
		}
	}
	add(asks(a.Answer, "expanded"), inForm(form.Expanded), "question.ask-expanded", "question.not-expanded")
	add(asks(a.Answer, "factored"), inForm(form.Factored), "question.ask-factored", "question.not-factored")
	add(asks(a.Answer, "lowest-terms"), inForm(form.LowestTerms), "question.ask-lowest-terms", "question.not-lowest-terms")
	add(a.Digits > 0, a.hasDigits, "question.ask-digits", "question.not-digits")
	add(asks(a.Answer, withUnit), hasUnit, "question.ask-unit", "question.no-unit")
	return forms
}

// inForm makes a test of terms into one of trees, which looks through the unit of each entry.
func inForm(has func(*budget.Budget, *term.Term) bool) func(*notation.Node) bool {
	const operations = 2_000_000 // too few to need cancelling
	return func(n *notation.Node) bool {
		t := termOf(withoutUnits(n))
		return t != nil && has(budget.New(context.Background(), operations), t)
	}
}

func withoutUnits(n *notation.Node) *notation.Node {
	if n, _ = splitUnit(n); n.Op == notation.Matrix || n.Op == notation.Tuple {
		return withArgs(n, withoutUnits)
	}
	return n
}

func hasUnit(n *notation.Node) bool { return find(isMeasure, n) != nil }

func (a *answer) hasDigits(n *notation.Node) bool {
	amount, _ := splitUnit(n)
	least, most, ok := significant(amount)
	return ok && least <= a.Digits && a.Digits <= most
}

func (a *answer) demands() message.Phrase {
	var all message.Sentences
	for _, f := range a.forms() {
		all = append(all, f.demand)
	}
	if all == nil {
		return nil
	}
	return all
}

// checkForm judges the writing of an answer whose meaning is right.
func (a *answer) checkForm(given statement) Outcome {
	if a.from != nil && sameWriting(given.line(), a.from) {
		return outcome(verdict.Unsupported, Copy, "question.copy")
	}
	for _, f := range a.forms() {
		for _, n := range given.nodes() {
			if !f.has(n) {
				return Outcome{Verdict: verdict.Unsupported, Code: Form, Message: f.lacks, Span: n.Span}
			}
		}
	}
	if a.dressesUp(given.nodes()...) {
		return outcome(verdict.Unsupported, Copy, "question.copy")
	}
	return right()
}
