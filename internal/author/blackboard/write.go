package blackboard

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/message"
)

// write returns the problem's form, with its ranges or with the teacher's numbers alone,
// and the line that each row came from.
func (b *board) write(varied bool) (*form.Form, map[form.Field]int) {
	f, lines := &form.Form{Title: text(b.writeTitle()), Random: b.writeRandom()}, map[form.Field]int{}
	if b.statistics {
		f.Topic = "statistics"
	}
	for _, q := range b.declared() {
		lines[form.Field("quantities").Row(len(f.Quantities))] = q.line
		row := form.Quantity{Name: q.Text, About: text(b.aboutOf(q)), Where: strings.Join(q.where, "; "), Integer: q.integer}
		if q.unit != nil {
			row.Unit = q.unit.Text
		}
		if f.Quantities = append(f.Quantities, row); q.isGiven() {
			lines[form.Field("givens").Row(len(f.Givens))] = q.line
			f.Givens = append(f.Givens, q.writeGiven(varied))
		}
	}
	for i, formula := range b.formulas {
		lines[form.Field("formulas").Row(i)] = formula.claim.line.Number
		f.Formulas = append(f.Formulas, b.writeFormula(f, formula))
	}
	statement, parts := b.divide(b.writeStatement())
	parts = b.withConclusion(parts)
	if f.Statement = text(statement); len(parts) > 1 {
		f.Parts = parts
	} else {
		f.Find = parts[0].Find
	}
	return f, lines
}

func text(words string) form.Text { return form.Text{EN: words} }

// declared returns the quantities of the problem. A name that only a remark or a check had is none.
func (b *board) declared() []*quantity {
	return b.having(func(q *quantity) bool {
		return q.list == nil && (q.source == sought || q.source == fromTeacher || b.isInFormula(q))
	})
}

// aboutOf describes a quantity in the teacher's words, or by its kind, or by the words around its number.
func (b *board) aboutOf(q *quantity) string {
	switch decided, _ := b.decision(); {
	case q.about == "" && decided != question.NoDecision && q.source == sought && strings.EqualFold(q.Text, "p"):
		return message.New("blackboard.p-value").In(b.language)
	case q.about == "" && q.kind != nil && (q.kind.ID != "number" || !b.statistics):
		return q.kind.In(b.language)
	case q.about == "" && q.mention != nil:
		return q.mention.phrase
	}
	return q.about
}

// writeTitle falls back on what is sought, so that a list of problems tells them apart.
func (b *board) writeTitle() string {
	q := b.sought()[len(b.sought())-1]
	if about := b.aboutOf(q); b.title == "" && about != "" {
		return capitalised(strings.TrimPrefix(about, "the "))
	}
	return cmp.Or(b.title, message.New("blackboard.title").With("name", q.spoken()).In(b.language))
}

// spoken returns a name for plain text: ω, and not omega.
func (q *quantity) spoken() string {
	if s := notation.SpellingOf(q.Text); s.Index == "" {
		return s.Stem
	}
	return q.Text
}

func (q *quantity) writeGiven(varied bool) form.Given {
	g := form.Given{Name: q.Text, Value: q.writeValue(varied)}
	if q.values[0].number == 0 && q.bounds == nil {
		g.Allow = string(review.Coincidence) // a start from rest is no accident
	}
	return g
}

func (q *quantity) writeValue(varied bool) form.Value {
	switch {
	case q.entries != nil:
		return form.Value{Value: q.writeList()}
	case q.mention != nil && q.mention.given != q && q.bounds == nil:
		return form.Value{Value: q.mention.given.Text}
	case varied && q.bounds != nil:
		return form.Value{Draw: form.Range, From: q.inUnitOfRange(q.bounds.from), To: q.inUnitOfRange(q.bounds.to), Step: q.inUnitOfRange(q.bounds.step)}
	}
	return form.Value{Value: q.values[0].text()}
}

// inUnitOfRange writes an end of a range, with its unit if that is not the quantity's.
func (q *quantity) inUnitOfRange(number string) string {
	number = strings.Replace(number, ",", ".", 1)
	if u := q.bounds.unit; number != "" && u != nil && u.Text != q.unit.Text {
		return number + " " + u.Text
	}
	return number
}

// writeFormula calls a formula by its law, or else by the few words beside it. Any other words are its hint.
func (b *board) writeFormula(f *form.Form, formula *formula) form.Formula {
	const fewWords, sentence = 8, 3
	row := form.Formula{ID: f.FreeID(), Formula: notation.Text(formula.line())}
	var words []string
	if c := formula.claim; slices.IndexFunc(b.formulas, formula.sharesClaim) == slices.Index(b.formulas, formula) {
		words = slices.DeleteFunc([]string{c.remark, c.preface}, func(w string) bool { return w == "" })
	}
	if m := formula.law; m != nil {
		row.About = text(m.Law.In(b.language))
		words = slices.DeleteFunc(words, func(w string) bool { return reason.MatchString(" "+w) && len(strings.Fields(w)) < fewWords }) // they only name it
		if !slices.ContainsFunc(f.Formulas, func(other form.Formula) bool { return other.ID == m.Law.ID }) {
			row.ID = m.Law.ID
		}
	} else if len(words) > 0 && len(strings.Fields(words[0])) <= fewWords {
		row.About, words = text(midSentence(words[0])), words[1:]
	}
	for _, hint := range slices.Backward(words) {
		if len(strings.Fields(hint)) >= sentence && !strings.ContainsAny(hint, "0123456789$") && !strings.EqualFold(hint, row.About.EN) {
			if !endsSentence(hint) {
				hint += "."
			}
			row.Hints = append(row.Hints, text(capitalised(hint)))
		}
	}
	return row
}

func (f *formula) sharesClaim(other *formula) bool { return f.claim == other.claim }
