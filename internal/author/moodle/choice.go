package moodle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// choice makes one of a multiple-choice or a true/false question.
func (c *conversion) choice() error {
	if count := len(c.Answers); count < 2 || count > spec.MaxOptions {
		return message.New("moodle.option-count").With("count", strconv.Itoa(count)).With("limit", strconv.Itoa(spec.MaxOptions))
	}
	if err := c.readTable(); err != nil {
		return err
	}
	f, single := c.Form, isSet(c.Single, true)
	f.Kind, f.Hints = form.Pick, c.word()
	f.Choice = form.Options{Several: strconv.FormatBool(!single), Ordered: c.Type == "truefalse" || !isSet(c.Shuffle, true)}
	for i, a := range c.Answers {
		o := form.Option{Text: c.optionText(i), Right: a.isRight() || !single && a.share() > 0, Message: c.write(a.Feedback, asPlain)}
		switch {
		case !single:
			c.note(message.New("moodle.several-marks"))
		case o.Right:
			o.Message = cmp.Or(o.Message, c.write(c.WhenRight, asPlain))
		case a.share() > 0:
			c.note(message.New("moodle.part-marks"))
		default:
			o.Message = cmp.Or(o.Message, c.write(c.WhenWrong, asPlain))
		}
		if o.Text == (form.Text{}) {
			c.refuse(message.New("moodle.empty-option"))
		}
		f.Choice.Options = append(f.Choice.Options, o)
	}
	if !slices.ContainsFunc(f.Choice.Options, func(o form.Option) bool { return o.Right }) {
		return message.New("moodle.no-right")
	}
	if c.refusal == nil {
		f.Quantities, f.Givens = c.table.writeRows(plainly)
	}
	return nil
}

func (c *conversion) optionText(i int) form.Text {
	a := c.Answers[i]
	if c.Type == "truefalse" { // Moodle goes by the words, or in old exports by the order
		if word := strings.ToLower(a.text()); word == "true" || word != "false" && i == 0 {
			return c.say(message.New("moodle.true"))
		}
		return c.say(message.New("moodle.false"))
	}
	c.format = format{whole(a.LengthType), whole(a.Length)}
	defer func() { c.format = format{} }()
	a.Text = a.text()
	return c.write(a.richText, asOption)
}
