package task

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// propertySentence words a task to [Determine].
func (t *Task) propertySentence(show printer) message.Phrase {
	say := message.New("task.say-"+string(t.Property)).WithPhrase("clauses", t.conditions(show))
	formulas, numbers := t.Operated()
	listed := func(terms []*term.Term) message.Phrase {
		var all message.List
		for _, one := range terms {
			all = append(all, message.Verbatim(show(one, nil)))
		}
		if last := len(all) - 1; last > 0 && t.Property != "general-term" && t.Property != "term" {
			return message.New("task.and").WithPhrase("first", all[:last]).WithPhrase("second", all[last])
		}
		return all
	}
	var at run
	switch style := t.Property.kind().style; {
	case slices.Contains([]Property{Rounding, PercentRate, PercentBase, PercentChange}, t.Property):
		return t.sentenceOf(say, show)
	case t.Property == Variation:
		model, known, others := t.Varying()
		if len(others) > 0 {
			say.ID = "task.say-varied-value"
		}
		return say.With("letter", show(known[0].Args[0], nil)).With("model", show(model, nil)).With("of", show(known[0], nil)).
			WithPhrase("at", listed(known[1:])).WithPhrase("others", listed(others))
	case t.Property == Conversion, t.Property == Temperature:
		quantity, target := t.conversionLines()
		return say.With("of", show(nil, quantity)).With("at", strings.Replace(show(nil, target), "1", "", 1))
	case t.Property == Values, t.Property == "domain" && len(formulas) > 1:
		asked := slices.DeleteFunc(slices.Clone(formulas), IsDefinition)
		if asked[0].IsStatement() {
			say.ID = "task.say-roots"
		} else if t.Property != Values {
			say.ID = "task.say-combined-domain"
		}
		return say.WithPhrase("of", listed(asked)).WithPhrase("at", listed(slices.DeleteFunc(slices.Clone(formulas), func(f *term.Term) bool { return !IsDefinition(f) })))
	case t.Property == "angles", t.Property == Arithmetic, t.Property == Geometric, t.Property == Recursion:
		isAsked := func(f *term.Term) bool { return !f.IsStatement() }
		return say.WithPhrase("of", listed(slices.DeleteFunc(slices.Clone(formulas), (*term.Term).IsStatement))).WithPhrase("at", listed(slices.DeleteFunc(slices.Clone(formulas), isAsked)))
	case t.Property == "verified-solution", t.Property == "division":
		if len(formulas) == 1 {
			formulas = formulas[0].Args
		}
		return say.With("of", show(formulas[0], nil)).With("at", show(formulas[1], nil))
	case t.Property == "first-terms", t.Property == "term":
		last := len(numbers) - 1
		return say.WithPhrase("of", listed(slices.Concat(formulas, numbers[:last]))).With("count", numbers[last].String())
	case style == listing:
		formulas = numbers
	case style == points:
		var pairs []*term.Term
		for pair := range slices.Chunk(numbers[:len(numbers)/2*2], 2) {
			pairs = append(pairs, term.New(term.Tuple, pair...))
		}
		if len(formulas) == 0 {
			formulas, pairs = pairs, nil
		}
		if at = (run{listed(pairs)}); len(numbers)%2 == 1 {
			at = run{message.New("task.with-slope").With("slope", show(numbers[len(numbers)-1], nil))}
		} else if t.Property == "slope" && len(numbers) > 0 {
			say.ID = "task.say-slope-through"
		}
	case len(numbers) == 2 && t.Property.kind().fits(1, 1) && t.Property.kind().shapes != regions:
		at = run{message.New("task.at").With("place", show(term.New(term.Tuple, numbers...), nil))}
	case len(numbers) == 1:
		at = run{message.New("task.at").With("place", show(term.New(term.Equal, term.Letter(t.Variable), numbers[0]), nil))}
	case len(numbers) > 1:
		at = run{message.New("task.from-to").With("from", show(numbers[0], nil)).With("to", show(numbers[1], nil))}
		if len(numbers) == 3 {
			at = append(at, message.New("task.with-strips").With("count", show(term.New(term.Equal, term.Letter("n"), numbers[2]), nil)))
		}
	}
	if isRegion := t.Property.kind().shapes == regions; isRegion && len(formulas) == 1 && t.Variable != "y" && t.Variable != "theta" {
		formulas = append(slices.Clip(formulas), term.New(term.Equal, term.Letter("y"), term.Int(0)))
	}
	return say.WithPhrase("of", listed(formulas)).WithPhrase("at", at)
}
