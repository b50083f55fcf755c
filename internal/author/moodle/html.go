package moodle

import (
	"slices"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	tables "github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"github.com/steptrace/steptrace/internal/message"
)

// asHTML returns a text in any of Moodle's formats as Moodle would show it.
func asHTML(text, format string) string {
	switch format {
	case "plain_text":
		return strings.ReplaceAll(html.EscapeString(strings.TrimSpace(text)), "\n", "<br>")
	case "moodle_auto_format":
		if !tag.MatchString(text) {
			return strings.ReplaceAll(strings.TrimSpace(text), "\n", "<br>")
		}
	case "markdown":
		var out strings.Builder
		renderer := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(goldhtml.WithUnsafe()))
		_ = renderer.Convert([]byte(text), &out) // a builder takes all that it is given
		return out.String()
	}
	return text
}

// fromFormat returns a text as Markdown, or as its words alone.
func (c *conversion) fromFormat(text string, t richText, as use, held *pieces) string {
	root, err := html.Parse(strings.NewReader(asHTML(text, t.Format)))
	if err != nil {
		c.refuse(message.New("moodle.bad-html"))
		return ""
	}
	for _, n := range slices.Backward(slices.Collect(root.Descendants())) {
		if n.Type == html.ElementNode {
			c.simplify(n, t, as, held)
		}
	}
	if as >= asPlain {
		return wordsIn(root)
	}
	markdown, err := converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(),
		commonmark.NewCommonmarkPlugin(commonmark.WithListEndComment(false)),
		tables.NewTablePlugin(tables.WithHeaderPromotion(true), tables.WithPresentationTables(true)),
	)).ConvertNode(root)
	if err != nil {
		c.refuse(message.New("moodle.bad-html"))
	}
	return string(markdown)
}

func wordsIn(root *html.Node) string {
	var words strings.Builder
	for n := range root.Descendants() {
		switch {
		case n.Type == html.TextNode:
			words.WriteString(n.Data)
		case n.Data == "br", dom.NameIsBlockNode(n.Data), n.Data == "td":
			words.WriteString("\n")
		}
	}
	return words.String()
}

// simplify replaces an element that Markdown lacks, or refuses the question for it.
func (c *conversion) simplify(n *html.Node, t richText, as use, held *pieces) {
	becomes := func(text string) { dom.ReplaceNode(n, &html.Node{Type: html.TextNode, Data: text}) }
	loses := func(why message.Message) {
		if becomes(""); as <= asOption {
			c.refuse(why)
		} else if as == asPlain {
			c.note(message.New("moodle.feedback-media"))
		}
	}
	switch n.Data {
	case "style":
		becomes("")
	case "sub", "sup":
		becomes(script(n.Data == "sup", strings.TrimSpace(wordsIn(n)), held))
	case "pre", "code":
		if heldPiece.MatchString(wordsIn(n)) {
			openCode(n)
		}
	case "td", "th": // a cell of Markdown is one line
		for _, inner := range slices.Collect(n.Descendants()) {
			if inner.Type == html.ElementNode && (inner.Data == "br" || inner.Data == "p" || inner.Data == "div") {
				inner.Data = "span"
				inner.AppendChild(&html.Node{Type: html.TextNode, Data: " "})
			}
		}
	case "a":
		if strings.Contains(dom.GetAttributeOr(n, "href", ""), ownFile) {
			loses(message.New("moodle.attachment"))
		}
	case "img":
		if as != asStatement {
			loses(message.New("moodle.option-picture"))
			break
		}
		c.takePicture(dom.GetAttributeOr(n, "src", ""), dom.GetAttributeOr(n, "alt", ""), t)
		becomes("")
	case "audio", "video", "iframe", "object", "embed", "applet", "canvas", "svg", "math", "script", "input", "select", "textarea":
		loses(message.New("moodle.element").With("tag", n.Data))
	}
}

// script writes a subscript or a superscript in Unicode's own signs, or else as a formula.
func script(raised bool, text string, held *pieces) string {
	const plain = "0123456789+-−"
	signs, mark := []rune("₀₁₂₃₄₅₆₇₈₉₊₋₋"), "_"
	if raised {
		signs, mark = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"), "^"
	}
	switch {
	case raised && text == "o":
		return "°"
	case strings.Trim(text, plain) == "":
		return strings.Map(func(r rune) rune { return signs[slices.Index([]rune(plain), r)] }, text)
	}
	text = strings.NewReplacer("$\uE002", "", "$", "", "%", `\%`, "#", `\#`, "&", `\&`).Replace(held.restore(text))
	return held.holdFormula("{}" + mark + "{" + text + "}")
}

// openCode makes ordinary lines of a program that has wildcards in it, since code would show their values as LaTeX.
func openCode(n *html.Node) {
	lines := strings.Split(strings.Trim(wordsIn(n), "\n"), "\n")
	for n.FirstChild != nil {
		n.RemoveChild(n.FirstChild)
	}
	if n.Data == "pre" {
		n.Data = "p"
	} else {
		n.Data = "span"
	}
	for i, line := range lines {
		if i > 0 {
			n.AppendChild(&html.Node{Type: html.ElementNode, Data: "br"})
		}
		code := strings.TrimLeft(line, " \t")
		n.AppendChild(&html.Node{Type: html.TextNode, Data: strings.Repeat("\u00a0", len(line)-len(code)) + code})
	}
}
