// Package markdown turns authors' text into HTML that is safe to put in a page.
//
// Whatever goes in, what comes out holds no raw HTML, no script address, and nothing
// that a browser would fetch by itself. Mathematics between dollar signs is kept
// character for character in <span class="math">, for the page's script to typeset.
package markdown

import (
	"html"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// converter is CommonMark with tables and mathematics. It has no parsers for HTML,
// so a < b and <b> are text like any other.
var converter = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(
				util.Prioritized(parser.NewThematicBreakParser(), 200),
				util.Prioritized(parser.NewListParser(), 300),
				util.Prioritized(parser.NewListItemParser(), 400),
				util.Prioritized(parser.NewCodeBlockParser(), 500),
				util.Prioritized(parser.NewATXHeadingParser(), 600),
				util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
				util.Prioritized(parser.NewBlockquoteParser(), 800),
				util.Prioritized(parser.NewParagraphParser(), 1000),
			),
			parser.WithInlineParsers(
				util.Prioritized(parser.NewCodeSpanParser(), 100),
				util.Prioritized(mathSyntax{}, 150),
				util.Prioritized(parser.NewLinkParser(), 200),
				util.Prioritized(parser.NewEmphasisParser(), 500),
			),
			parser.WithASTTransformers(util.Prioritized(tamer{}, 100)),
		)),
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(mathSyntax{}, 100))),
	)
})

// HTML renders Markdown with $inline$ and $$displayed$$ LaTeX.
func HTML(source string) string {
	var out strings.Builder
	if err := converter().Convert([]byte(source), &out); err != nil {
		return "<p>" + Line(source) + "</p>"
	}
	return out.String()
}

// Line renders plain text that may hold $LaTeX$, such as a hint or a verdict's message.
// Nothing else in it is markup.
func Line(source string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(source, "$")
		if !found {
			return out.String() + html.EscapeString(source)
		}
		source = source[len(before):]
		before, escaped := strings.CutSuffix(before, `\`)
		out.WriteString(html.EscapeString(before))
		if f, length := scanFormula(source); length > 0 && !escaped {
			out.WriteString(f.html())
			source = source[length:]
		} else {
			out.WriteByte('$')
			source = after
		}
	}
}

// tamer keeps an author's text in its place on our page.
type tamer struct{}

func (tamer) Transform(document *ast.Document, _ text.Reader, _ parser.Context) {
	var unwrap []ast.Node
	_ = ast.Walk(document, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.Heading:
			n.Level = 3 // below the page's own two levels
		case *ast.Image: // it would be fetched from another host, so its description stands in
			unwrap = append(unwrap, n)
		case *ast.Link:
			if !isWebAddress(string(n.Destination)) { // most likely mathematics: [a + b](c)
				unwrap = append(unwrap, n)
			}
			n.SetAttributeString("rel", "noopener noreferrer")
		}
		return ast.WalkContinue, nil
	})
	for _, n := range unwrap {
		parent := n.Parent()
		link, isLink := n.(*ast.Link)
		if isLink {
			parent.InsertBefore(parent, n, ast.NewString([]byte("[")))
			n.AppendChild(n, ast.NewString([]byte("]("+string(link.Destination)+")")))
		}
		for n.HasChildren() {
			parent.InsertBefore(parent, n, n.FirstChild())
		}
		parent.RemoveChild(parent, n)
	}
}

func isWebAddress(address string) bool {
	return strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
}
