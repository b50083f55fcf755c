// Package view is what every page is made of: the layout, and a few components that
// carry the wiring for screen readers. What needs no wiring is a class in site.css:
//
//	button           with primary, danger, quiet or small
//	card, tiles      a raised panel, and a grid of them
//	stack, row       children one under another, or side by side; spread pushes them apart
//	muted, unseen    secondary text, and text for screen readers alone
//
// Components word their phrases in the language of the [Frame] in their context.
// Text is always escaped; only [Prose] and [Text] read any markup.
package view

//go:generate go tool templ generate -path ../../..

import (
	"context"
	"maps"
	"net/url"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/markdown"
)

// A Frame is what surrounds any page that one reader asks for.
type Frame struct {
	Language message.Language
	Path     string          // where a change of language leads; empty for this page's own
	Query    url.Values      // of this page's address, which a change of language keeps
	Links    []Link          // the header's navigation
	Account  templ.Component // the header's far end; may be nil
	Help     string          // the page of the manual that is about this one; empty for the reader's first page
	Disputes int             // that wait in the class which the page is of
}

// A Link is an entry of a navigation.
type Link struct {
	Label   message.Phrase
	URL     string
	Current bool
	Count   int // of what awaits the reader there
}

// A Page is what the layout must know of its content.
type Page struct {
	Title  message.Phrase
	Styles []string // names for static.URL, beside the site's own
	Script string   // likewise: a module, or ""
	Narrow bool     // for a page that is one form or one message
}

// A Tone is the colour of a notice or a badge. Words or an icon must say the same.
type Tone string

// The tones.
const (
	Neutral Tone = "neutral"
	Info    Tone = "info"
	Good    Tone = "good"
	Warning Tone = "warning"
	Bad     Tone = "bad"
)

type frameKey struct{}

// WithFrame returns a context in which to render a page.
func WithFrame(ctx context.Context, f Frame) context.Context {
	return context.WithValue(ctx, frameKey{}, f)
}

// FrameOf returns the context's frame, or a bare English one.
func FrameOf(ctx context.Context) Frame {
	if f, ok := ctx.Value(frameKey{}).(Frame); ok {
		return f
	}
	return Frame{Language: message.English}
}

// Say words a phrase, which may be nil, for the reader.
func Say(ctx context.Context, p message.Phrase) string {
	if p == nil {
		return ""
	}
	return p.In(FrameOf(ctx).Language)
}

// T words the catalogue's message with the given ID.
func T(ctx context.Context, id string) string { return Say(ctx, message.New(id)) }

// Prose renders an author's Markdown.
func Prose(ctx context.Context, p message.Phrase) templ.Component {
	return templ.Raw(markdown.HTML(typeset(ctx, p)))
}

// Text renders a phrase with its formulas typeset, and any $LaTeX$ in it.
func Text(ctx context.Context, p message.Phrase) templ.Component {
	return templ.Raw(markdown.Line(typeset(ctx, p)))
}

// languageNames are never translated: a reader looks for their own.
var languageNames = map[message.Language]string{message.English: "English", message.Russian: "Русский"}

// inLanguage returns the address of the same page in another language.
func (f Frame) inLanguage(lang message.Language) string {
	query := url.Values{}
	maps.Copy(query, f.Query)
	query.Set("lang", string(lang))
	return f.Path + "?" + query.Encode()
}
