// Package moodle makes problems of the questions in a Moodle XML export.
//
//	calculated, calculatedsimple  a problem whose working is checked, or else a single answer
//	numerical                     a single answer
//	multichoice, truefalse        a choice
//	calculatedmulti               a choice, with its numbers worked out for each variant
//
// A question keeps its meaning or is refused, and whatever is marked otherwise here is said in
// a note. A calculated question's problem is solved and compared with Moodle's own formula
// before it is accepted, so units are only ever added where they change no answer.
package moodle

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/message"
)

// A Problem is what a question became.
type Problem struct {
	Form *form.Form
	// Picture is the data of the file that the form names, or nil.
	Picture []byte
	// Notes say how it differs from the question.
	Notes []message.Phrase
}

// Convert makes the problem of a question, and has lint look at it. The error is a
// [message.Message] that says why the question cannot be taken, or that of the context.
func (q *Question) Convert(ctx context.Context) (Problem, error) {
	c := &conversion{Question: q, Problem: Problem{Form: &form.Form{Topic: q.topic}}}
	var err error
	switch q.Type {
	case "calculated", "calculatedsimple":
		err = c.calculated(ctx)
	case "numerical":
		err = c.numerical()
	case "multichoice", "truefalse", "calculatedmulti":
		err = c.choice()
	case "description":
		err = message.New("moodle.description")
	default:
		err = message.New("moodle.type").With("type", q.Type)
	}
	if err = cmp.Or(c.refusal, err); err == nil {
		err = c.check(ctx)
	}
	return c.Problem, cmp.Or(ctx.Err(), err)
}

// A conversion is one question on its way to a problem.
type conversion struct {
	*Question
	Problem
	table  table
	format format // of the option at hand
	// refusal is the first reason, met in any of its texts, not to take it.
	refusal error
}

func (c *conversion) refuse(why error) { c.refusal = cmp.Or(c.refusal, why) }

func (c *conversion) note(what message.Phrase) {
	if !slices.ContainsFunc(c.Notes, func(n message.Phrase) bool { return n.In(message.English) == what.In(message.English) }) {
		c.Notes = append(c.Notes, what)
	}
}

// word writes the texts that every kind of question has, and returns its hints.
func (c *conversion) word() (hints []form.Text) {
	f := c.Form
	f.Title = c.write(richText{Text: c.Title.Text}, asName)
	if strings.TrimSpace(c.Image) != "" {
		c.setPicture(strings.TrimSpace(c.Image), c.ImageData, "")
	}
	if f.Statement = c.write(c.Text, asStatement); f.Statement == (form.Text{}) && c.Picture == nil {
		c.refuse(message.New("moodle.no-text"))
	}
	if c.Picture != nil && f.Picture.Alt.EN == "" {
		f.Picture.Alt = f.Title
		c.note(message.New("moodle.no-alt"))
	}
	f.Bilingual = f.Statement.RU != ""
	for _, hint := range c.Hints {
		if text := c.write(hint, asPlain); text != (form.Text{}) {
			hints = append(hints, text)
		}
	}
	if feedback := c.write(c.GeneralFeedback, asComment); feedback != (form.Text{}) {
		f.Comment = strings.TrimSpace(feedback.EN + "\n" + feedback.RU)
		c.note(message.New("moodle.general-feedback"))
	}
	return hints
}

// check refuses a problem that has a fault.
func (c *conversion) check(ctx context.Context) error {
	const seeds = 5
	report, err := c.Form.Check(ctx, c.Picture, seeds)
	if i := slices.IndexFunc(report.Findings, form.Finding.Blocks); i >= 0 {
		return message.New("moodle.faulty").WithPhrase("why", report.Findings[i].Message)
	}
	return err
}
