package view_test

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/view"
)

type say = message.Verbatim

// around renders children inside a parent, as braces do in a template.
func around(parent templ.Component, children ...templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return parent.Render(templ.WithChildren(ctx, templ.Join(children...)), w)
	})
}

// gallery is a page with one of everything.
func gallery() templ.Component {
	var tones []templ.Component
	for _, tone := range []view.Tone{view.Neutral, view.Info, view.Good, view.Warning, view.Bad} {
		tones = append(tones, around(view.Notice(tone), templ.Raw("A notice "), view.Badge(tone, say(tone))))
	}
	return around(view.Layout(view.Page{Title: say("Gallery")}),
		around(view.Heading(say("Gallery of $x^2$"), &view.Link{Label: say("Back"), URL: "/"}), templ.Raw(
			`<button class="button primary">Save</button><button class="button">Copy</button><button class="button danger">Erase</button>`)),
		around(view.Card("form", say("A form")),
			view.Input("text", view.Field{Name: "name", Label: say("Name"), Help: say("As in the register."), Error: say("That one is taken.")}),
			view.TextArea(view.Field{Name: "note", Label: say("Note"), Value: "\n</textarea>"}),
			view.Select(view.Field{Name: "role", Label: say("Role")}, []view.Option{{Value: "a", Label: say("Teacher")}}),
			view.Checkbox(view.Field{Name: "exam", Label: say("Exam")}, true),
		),
		around(view.Card("tones", say("Tones")), tones...),
		around(view.Card("marks", say("Marks")),
			view.Progress(say("Done"), 0.4),
			around(view.Table(say("Marks"), say("Student"), say("Score")), templ.Raw(`<tr><th scope="row">First</th><td>80%</td></tr>`)),
		),
		around(view.Empty(say("Nothing yet")), view.Math(`\frac12`)),
	)
}
