package form

import (
	"context"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// Reword puts what is said of a file's keys and lines in terms of a form's fields.
func Reword(p message.Phrase) message.Phrase {
	switch p := p.(type) {
	case message.Sentences:
		return message.Sentences(each(p, Reword))
	case message.Message:
		if id, ok := rewordings[p.ID]; ok {
			p.ID = id
		}
		return p
	}
	return p
}

var rewordings = map[string]string{
	"notation.unknown-name":  "form.unknown-name",
	"problem.undeclared":     "form.undeclared",
	"problem.nested":         "form.nested",
	"problem.given-value":    "form.given-value",
	"problem.twin-not-given": "form.twin-not-given",
	"problem.sought-given":   "form.sought-given",
	"problem.components":     "form.components",
	"problem.no-quantity":    "form.no-quantity",
	"problem.placeholder":    "form.placeholder",
	"problem.several-roots":  "form.several-roots",
	"problem.too-hard":       "form.too-hard",
	"spec.twice":             "form.twice",
	"spec.small-group":       "form.small-group",
	"spec.no-formulas":       "form.no-such-formula",
	"spec.unknown-blank":     "form.unknown-blank",
	"spec.picture-missing":   "form.picture-missing",
	"lint.saved-test":        "form.saved-test",
	"lint.untranslated":      "form.untranslated",
	"lint.given-once":        "form.untranslated",
	"lint.unused-formula":    "form.unused-formula",
	"lint.undetermined":      "form.undetermined",
	"lint.equal-givens":      "form.equal-givens",
	"lint.two-angles":        "form.two-angles",
	"lint.one-variant":       "form.one-variant",
	"lint.on-purpose":        "", // the form has a button for that
}

// A wording rewords findings with what a form shows: a formula for its ID, and numbers for a seed.
type wording struct {
	form    *Form
	problem *problem.Problem          // may be nil
	numbers map[uint64]message.Phrase // by seed
}

func (w wording) of(ctx context.Context, check review.Check, p message.Phrase) message.Phrase {
	switch p := p.(type) {
	case message.Sentences:
		return message.Sentences(each(p, func(p message.Phrase) message.Phrase { return w.of(ctx, check, p) }))
	case message.Message:
		switch p.ID {
		case "lint.in-seed":
			seed, _ := strconv.ParseUint(p.Value("seed").In(message.English), 10, 64)
			return w.when(ctx, check, seed)
		case "lint.saved-test":
			p = p.WithPhrase("why", w.of(ctx, check, p.Value("why")))
		case "step.unexpected":
			switch p.Value("what") {
			case message.Verbatim("formulas"):
				p = w.spellOut(p, "got", "want")
			case message.Verbatim("solved"):
				return message.New("form.solved-otherwise")
			}
		case "problem.dimensions":
			if check == review.Dimensions {
				p.ID = "form.hidden-unit"
			}
		}
		return Reword(w.spellOut(p, "id", "others", "formulas"))
	}
	return p
}

var listedID = lazyregexp.New(`[^\s,\[\]]+`)

// spellOut puts formulas for their IDs in some of a message's placeholders.
func (w wording) spellOut(m message.Message, placeholders ...string) message.Message {
	for _, name := range placeholders {
		ids := m.Value(name).In(message.English)
		spelt := listedID.ReplaceAllStringFunc(ids, func(id string) string {
			if i := slices.IndexFunc(w.form.Formulas, func(f Formula) bool { return f.ID == id }); i >= 0 {
				return `"` + w.form.Formulas[i].Formula + `"`
			}
			return id
		})
		if spelt != ids {
			m = m.With(name, spelt)
		}
	}
	return m
}

// when names a variant by the givens that vary. One that could not be made has none to show.
func (w wording) when(ctx context.Context, check review.Check, seed uint64) message.Phrase {
	if w.numbers[seed] != nil {
		return w.numbers[seed]
	}
	if check == review.Unsolvable || w.problem == nil {
		return message.New("form.some-numbers")
	}
	e, err := tutor.NewExercise(ctx, w.problem, seed)
	if err != nil {
		return message.New("form.some-numbers")
	}
	var values message.List
	for _, g := range w.form.Givens {
		if name := e.Vocabulary.Lookup(clean(g.Name)); name != nil && name.ID >= 0 && g.Draw != Fixed && g.Draw != Letter {
			values = append(values, given{name.Text, e.Written(e.Symbols[name.ID])})
		}
	}
	if len(values) == 0 {
		return message.Verbatim("")
	}
	w.numbers[seed] = message.New("form.with-numbers").WithPhrase("values", values)
	return w.numbers[seed]
}

type given struct {
	name  string
	value *notation.Node
}

func (g given) In(lang message.Language) string { return g.name + " = " + g.value.In(lang).Text() }
