package moodle

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// A key is a question's answers: the right one, and the wrong ones that have feedback.
type key struct {
	right     formula
	source    answer // of the right one
	wrong     []wrongAnswer
	tolerance float64 // relative
}

type wrongAnswer struct {
	formula
	feedback form.Text
}

// Moodle's kinds of tolerance, besides the relative one.
const (
	nominal   = 2
	geometric = 3
)

// readKey reads the answers of a calculated or a numerical question.
func (c *conversion) readKey() (k key, err error) {
	first := slices.IndexFunc(c.Answers, answer.isRight)
	if first < 0 || c.Answers[first].text() == "*" {
		return k, message.New("moodle.no-right")
	}
	k.source = c.Answers[first]
	if k.right, err = c.parseAnswer(k.source); err != nil {
		return k, err
	}
	c.table.rows = slices.DeleteFunc(c.table.rows, func(row []float64) bool { return !expr.Finite(k.right.value(row)) })
	if len(c.table.rows) == 0 {
		return k, message.New("moodle.no-value").With("formula", k.source.text())
	}
	k.tolerance = c.tolerance(k)
	for _, a := range slices.Delete(slices.Clone(c.Answers), first, first+1) {
		feedback := c.write(a.Feedback, asPlain)
		if a.share() > 0 && !a.isRight() {
			c.note(message.New("moodle.part-marks"))
		}
		if a.text() == "*" {
			if feedback != (form.Text{}) {
				c.note(message.New("moodle.other-feedback"))
			}
			continue
		}
		f, err := c.parseAnswer(a)
		if err != nil {
			return k, err
		}
		isSame := countOf(c.table.rows, func(row []float64) bool {
			return expr.Near(f.value(row), k.right.value(row), max(k.tolerance, expr.Same))
		}) == len(c.table.rows)
		switch {
		case isSame:
		case a.isRight():
			return k, message.New("moodle.several-right")
		case feedback != (form.Text{}):
			k.wrong = append(k.wrong, wrongAnswer{f, feedback})
		}
	}
	return k, nil
}

func (c *conversion) parseAnswer(a answer) (formula, error) {
	if x, ok := number(a.text()); ok {
		return constant(x, nil), nil
	}
	return c.table.parse(a.text())
}

// tolerance returns the right answer's as a share of it. An absolute one is another share in each
// variant. The greatest is taken, within reason, so that no answer which Moodle took is refused.
func (c *conversion) tolerance(k key) float64 {
	const widest = 0.5
	allowed, _ := number(k.source.Tolerance)
	allowed = math.Abs(allowed)
	if kind := whole(k.source.ToleranceType); allowed == 0 || c.Type != "numerical" && kind != nominal {
		if allowed > widest || kind == geometric && allowed > 0.05 {
			c.note(message.New("moodle.tolerance").With("share", percentage(min(allowed, widest))))
		}
		return min(allowed, widest)
	}
	var shares []float64
	for _, row := range c.table.rows {
		if x := k.right.value(row); x != 0 {
			shares = append(shares, allowed/math.Abs(x))
		}
	}
	share := 0.0
	if slices.Sort(shares); len(shares) > 0 {
		share = toDigits(min(shares[len(shares)-1], 3*shares[len(shares)/2], widest), 3)
	}
	if len(shares) == 0 || share == widest || !expr.Near(shares[0], shares[len(shares)-1], expr.Same) {
		c.note(message.New("moodle.absolute-tolerance").With("allowed", written(allowed)).With("share", percentage(share)))
	}
	return share
}

func percentage(share float64) string { return written(100*share) + "%" }

// answerUnit returns the unit that the answer's number is in, as Moodle has it and as we read it. The second may be nil.
func (c *conversion) answerUnit() (string, *unit.Unit) {
	const unused = "3"
	i := slices.IndexFunc(c.Units, func(u answerUnit) bool {
		multiplier, ok := number(u.Multiplier)
		return strings.TrimSpace(u.Name) != "" && (!ok || multiplier == 1)
	})
	if i < 0 || strings.TrimSpace(c.UnitsDisplay) == unused {
		return "", nil
	}
	name := strings.TrimSpace(c.Units[i].Name)
	if u, ok := unit.Lookup(name); ok {
		return name, &u
	}
	return name, nil
}

// askInUnit ends the statement with the answer's unit, where the problem cannot hold that itself.
func (c *conversion) askInUnit(name string) {
	if name == "" {
		return
	}
	ask := message.New("moodle.answer-in").With("unit", strings.NewReplacer("$", `\$`, "*", `\*`).Replace(name))
	s := &c.Form.Statement
	if s.EN += "\n\n" + ask.In(c.language()); s.RU != "" {
		s.RU += "\n\n" + ask.In(message.Russian)
	}
	c.note(message.New("moodle.unit-as-words").With("unit", name))
}

func (c *conversion) numerical() error {
	c.table.rows = [][]float64{nil}
	hints := c.word()
	k, err := c.readKey()
	if err == nil {
		err = c.singleAnswer(k, hints)
	}
	return err
}

// singleAnswer asks for the number alone. It is worked out for each row, and so are the wrong ones.
func (c *conversion) singleAnswer(k key, hints []form.Text) error {
	t, f := &c.table, c.Form
	name, u := c.answerUnit()
	result := t.compute("x", k.right.value)
	answers := []*column{result}
	a := form.Answer{Formula: result.name.Text, WithUnit: u != nil && whole(c.UnitsAreDue) != 0}
	for _, wrong := range k.wrong {
		answers = append(answers, t.compute("wrong", wrong.value))
		a.Wrong = append(a.Wrong, form.Wrong{Formula: answers[len(answers)-1].name.Text, Message: wrong.feedback})
	}
	if len(t.rows) == 0 {
		return message.New("moodle.no-value").With("formula", k.source.text())
	}
	if u == nil {
		c.askInUnit(name)
	} else {
		for _, col := range answers {
			col.unit = u.Text
		}
	}
	f.Quantities, f.Givens = t.writeRows(func(col *column, x float64) string {
		if col == result && k.tolerance > 0 && isWhole(x) && math.Abs(x) < 1e9 {
			return strconv.FormatFloat(x, 'f', 1, 64) // a whole number would have to be exact
		}
		return written(x)
	})
	f.Kind, f.Answers, f.Hints, f.Tolerance = form.SingleAnswer, []form.Answer{a}, hints, percentage(k.tolerance)
	return nil
}
