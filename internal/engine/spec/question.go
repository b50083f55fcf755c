package spec

import (
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

var forms = []string{"expanded", "factored", "lowest-terms", "with-unit"}

// maxDigits is all that a float64 is sure of.
const maxDigits = 15

func (r *reader) question(file record) *Question {
	answer, fill := file.get("answer"), file.get("fill")
	switch {
	case !answer.isAbsent() && !fill.isAbsent():
		r.fault(fill.Pos, message.New("spec.either").With("one", "answer").With("other", "fill"))
	case !answer.isAbsent():
		c := r.shortRecord(answer, answerKeys)
		return &Question{Answers: []Answer{r.answer(c)}, Hints: r.hints(c.get("hints"))}
	case !fill.isAbsent():
		c := r.record(fill, fillKeys)
		blanks := r.numbers(r.require(c, "blanks"))
		q := &Question{
			Template: r.scalar(r.require(c, "template")),
			Answers:  each(blanks, func(n *node) Answer { return r.answer(r.shortRecord(n, blankKeys)) }),
			Hints:    r.hints(c.get("hints")),
		}
		r.checkBlanks(q.Template, blanks)
		return q
	}
	return nil
}

func (r *reader) answer(c record) Answer {
	a := Answer{
		Formula: r.scalar(r.require(c, "formula")),
		Forms:   r.scalars(c.get("form")),
		Digits:  int(r.whole(c.get("digits"), 1, maxDigits)),
		From:    r.scalar(c.get("from")),
		Wrong: each(r.list(c.get("wrong")), func(n *node) WrongAnswer {
			c := r.record(n, wrongKeys)
			return WrongAnswer{r.scalar(r.require(c, "formula")), r.prose(r.require(c, "message"))}
		}),
	}
	for _, form := range a.Forms {
		if form.Text != "" && !slices.Contains(forms, form.Text) {
			r.fault(form.Pos, notOneOf(form.Text, forms))
		}
	}
	return a
}

var blankMark = lazyregexp.New(`\?\d*`)

// checkBlanks checks that the template has a ?N for each blank, and no other.
func (r *reader) checkBlanks(template Scalar, blanks []*node) {
	if template.Text == "" || len(blanks) == 0 {
		return
	}
	used := make([]bool, len(blanks))
	for _, match := range blankMark.FindAllStringIndex(template.Text, -1) {
		mark := template.Text[match[0]:match[1]]
		if n, err := strconv.Atoi(mark[1:]); err == nil && 1 <= n && n <= len(blanks) {
			used[n-1] = true
		} else if len(r.faults) < maxFaults {
			place := template.Pos
			place.Column += len([]rune(template.Text[:match[0]]))
			r.fault(place, withNumber(message.New("spec.unknown-blank").With("mark", mark), "count", len(blanks)))
		}
	}
	for i, blank := range blanks {
		if !used[i] {
			r.fault(blank.Pos, withNumber(message.New("spec.unused-blank"), "number", i+1))
		}
	}
}
