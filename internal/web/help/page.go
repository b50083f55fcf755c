package help

import (
	"bytes"
	"io/fs"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"github.com/steptrace/steptrace/internal/message"
)

// A page is one file of the manual, ready to show.
type page struct {
	name     string // of its English original
	language message.Language
	title    string
	html     string
}

// open returns a page in the reader's language if it has been translated, and otherwise
// in English. The name may be that of any of its versions.
func open(manual fs.FS, name string, language message.Language) (page, error) {
	stem, _, _ := strings.Cut(name, ".")
	p := page{name: stem + ".md", language: language}
	source, err := fs.ReadFile(manual, stem+"."+string(language)+".md")
	if err != nil {
		p.language = message.English
		if source, err = fs.ReadFile(manual, p.name); err != nil {
			return page{}, err
		}
	}
	heading, body, _ := bytes.Cut(source, []byte("\n"))
	p.title = strings.Trim(string(heading), "# \r")
	p.html, err = render(body)
	return p, err
}

// scrolling lets what is wider than a phone scroll by itself.
var scrolling = strings.NewReplacer("<pre>", `<pre class="sideways">`, "<table>", `<div class="sideways"><table>`, "</table>", "</table></div>")

// render is not [markdown.HTML], which tames strangers' text: ours has headings, pictures and links within the site.
func render(source []byte) (string, error) {
	converter := goldmark.New(
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	)
	var html strings.Builder
	err := converter.Convert(source, &html, parser.WithContext(parser.NewContext(parser.WithIDs(anchors{}))))
	return scrolling.Replace(html.String()), err
}

// anchors names headings as a git host does. Goldmark's own names drop Cyrillic.
type anchors struct{}

var notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)

func (anchors) Generate(heading []byte, _ ast.NodeKind) []byte {
	return bytes.ReplaceAll(notInAnchor.ReplaceAll(bytes.ToLower(heading), nil), []byte(" "), []byte("-"))
}

func (anchors) Put([]byte) {}
