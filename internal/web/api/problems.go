package api

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
)

type catalogue struct {
	Problems []listing `json:"problems" nullable:"false"`
}

type listing struct {
	Name   string    `json:"name"`
	Title  string    `json:"title"`
	Topic  string    `json:"topic"`
	Varies bool      `json:"varies" doc:"Whether its numbers, or the order of its options, depend on the seed."`
	Best   *standing `json:"best,omitempty" doc:"Of the caller's attempts, if there are any."`
}

type standing struct {
	Progress float64 `json:"progress" minimum:"0" maximum:"1"`
	Score    float64 `json:"score" minimum:"0" maximum:"1"`
	Solved   bool    `json:"solved"`
}

func (h handlers) problems(ctx context.Context, _ *struct{}) (*response[catalogue], error) {
	listings, err := h.study.Catalogue(ctx, kit.User(ctx).ID)
	return respond(catalogue{each(listings, func(l study.Listing) listing {
		out := listing{Name: l.Name, Title: word(ctx, l.Title()), Topic: l.File.Topic.Text, Varies: l.Varies()}
		if l.Started {
			out.Best = new(standing(l.Standing))
		}
		return out
	})}), err
}

type problem struct {
	Name      string `json:"name"`
	Version   string `json:"version" doc:"Changes whenever the problem's file does."`
	Seed      uint64 `json:"seed"`
	Title     string `json:"title"`
	Topic     string `json:"topic"`
	Statement string `json:"statement" doc:"Markdown with $LaTeX$, as its author wrote it: sanitise what you render."`
	Prompt
	Parts    []part     `json:"parts,omitempty"`
	Picture  *picture   `json:"picture,omitempty"`
	Notation []notation `json:"notation" nullable:"false" doc:"The names that steps may use."`
}

type part struct {
	Label string  `json:"label"`
	Ask   string  `json:"ask" doc:"Markdown with $LaTeX$."`
	Marks float64 `json:"marks"`

	Kind string `json:"kind" enum:"working,task,answer,fill,choice" doc:"Where kinds differ, a step says which part it is for by its label: \"b) 12 m\"."`
	Prompt
}

// A Prompt is what stands below the words of a problem, or of a part. It is exported only so that its fields are described.
type Prompt struct {
	Template string  `json:"template,omitempty" doc:"The formula to complete, with its blanks written ?1, ?2 and so on."`
	Display  string  `json:"display,omitempty" doc:"LaTeX to set below the question: that formula with its numbers, or one that is handed over."`
	Demands  string  `json:"demands,omitempty" doc:"The form that the answer must take, in words."`
	Choice   *choice `json:"choice,omitempty"`
}

type choice struct {
	Several bool     `json:"several" doc:"Whether a step may pick more than one: \"A, C\"."`
	Options []option `json:"options" nullable:"false" doc:"In the order of this variant."`
}

type option struct {
	Key  string `json:"key" doc:"What a step calls it."`
	Text string `json:"text" doc:"Markdown with $LaTeX$."`
}

type picture struct {
	MediaType string `json:"media_type" enum:"image/svg+xml,image/png"`
	Data      []byte `json:"data"`
	Alt       string `json:"alt"`
}

type notation struct {
	Name       string     `json:"name" doc:"What to type."`
	LaTeX      string     `json:"latex"`
	About      string     `json:"about"`
	Unit       string     `json:"unit,omitempty"`
	Sought     bool       `json:"sought"`
	Components []notation `json:"components,omitempty"`
}

func (h handlers) problem(ctx context.Context, in *struct {
	Name string `path:"name"`
	Seed uint64 `query:"seed"`
},
) (*response[problem], error) {
	p, e, err := h.study.Variant(ctx, in.Name, in.Seed)
	if err != nil {
		return nil, err
	}
	return respond(problemOf(ctx, p, e, e.Seed)), nil
}

func (h handlers) attemptProblem(ctx context.Context, in *AttemptPath) (*response[problem], error) {
	a, err := h.study.Attempt(ctx, kit.User(ctx).ID, in.ID)
	if err != nil {
		return nil, err
	}
	return respond(problemOf(ctx, a.Problem, a.Exercise, a.Seed)), nil
}

func problemOf(ctx context.Context, p *study.Problem, e *tutor.Exercise, seed uint64) problem {
	view := e.View()
	out := problem{
		Name: p.Name, Version: string(p.Version), Seed: seed, Title: word(ctx, p.Title()), Topic: p.File.Topic.Text,
		Statement: word(ctx, view.Statement), Prompt: promptOf(ctx, view.Prompt), Notation: notationOf(ctx, view.Names),
		Parts: each(view.Parts, func(p tutor.PartView) part { return partOf(ctx, p) }),
	}
	if image := p.File.Picture; image != nil {
		out.Picture = &picture{image.MediaType, image.Data, word(ctx, e.Fill(image.Alt))}
	}
	return out
}

func partOf(ctx context.Context, p tutor.PartView) part {
	out := part{p.Label, word(ctx, p.Ask), p.Marks, "task", promptOf(ctx, p.Prompt)}
	switch {
	case p.Finds != nil:
		out.Kind = "working"
	case p.Choice != nil:
		out.Kind = "choice"
	case p.Blanks > 0:
		out.Kind = "fill"
	case p.Answers:
		out.Kind = "answer"
	}
	return out
}

func promptOf(ctx context.Context, p tutor.Prompt) Prompt {
	out := Prompt{Template: p.Template, Display: p.Display}
	if p.Demands != nil {
		out.Demands = word(ctx, p.Demands)
	}
	if c := p.Choice; c != nil {
		out.Choice = &choice{c.Several, each(c.Options, func(o tutor.OptionView) option { return option{o.Key, word(ctx, o.Text)} })}
	}
	return out
}

func notationOf(ctx context.Context, rows []tutor.Notation) []notation {
	return each(rows, func(n tutor.Notation) notation {
		return notation{n.Name, n.LaTeX, word(ctx, n.About), n.Unit, n.Sought, notationOf(ctx, n.Components)}
	})
}
