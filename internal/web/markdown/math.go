package markdown

import (
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// maxFormula bounds the search for a closing dollar sign, so that a text full of them takes linear time.
const maxFormula = 4096

var kindFormula = ast.NewNodeKind("Formula")

// A formula is the LaTeX between dollar signs.
type formula struct {
	ast.BaseInline
	latex     string
	displayed bool
}

func (*formula) Kind() ast.NodeKind { return kindFormula }

func (f *formula) Dump(source []byte, level int) {
	ast.DumpHelper(f, source, level, map[string]string{"LaTeX": f.latex}, nil)
}

func (f *formula) html() string {
	class := "math"
	if f.displayed {
		class = "math displayed"
	}
	return `<span class="` + class + `">` + html.EscapeString(f.latex) + "</span>"
}

// scanFormula reads the formula that starts a text, and returns its length there, or 0 if there is none.
// Prices are not formulas: in "$5 or $6" the second sign has a digit after it, and in "5$ or 6$" the
// first has a space after it and the second none before it.
func scanFormula(source string) (f *formula, length int) {
	fence := "$"
	if strings.HasPrefix(source, "$$") {
		fence = "$$"
	}
	for end := len(fence); end < min(len(source), maxFormula); end++ {
		if source[end] == '\\' {
			end++
			continue
		}
		after, closed := strings.CutPrefix(source[end:], fence)
		if !closed {
			continue
		}
		inside := source[len(fence):end]
		f = &formula{latex: strings.TrimSpace(inside), displayed: fence == "$$"}
		if f.latex == "" || !f.displayed && isPrice(inside, after) {
			break
		}
		return f, end + len(fence)
	}
	return nil, 0
}

// WithFormulas returns a text with the LaTeX of each of its formulas changed.
func WithFormulas(source string, change func(latex string) string) string {
	var out strings.Builder
	for {
		start := strings.IndexByte(source, '$')
		if start < 0 {
			return out.String() + source
		}
		end := start + 1
		if f, length := scanFormula(source[start:]); length > 0 && !strings.HasSuffix(source[:start], `\`) {
			end = start + length
			out.WriteString(source[:start] + strings.Replace(source[start:end], f.latex, change(f.latex), 1))
		} else {
			out.WriteString(source[:end])
		}
		source = source[end:]
	}
}

func isPrice(inside, after string) bool {
	return after != "" && util.IsNumeric(after[0]) && util.IsNumeric(inside[0]) ||
		util.IsSpace(inside[0]) && util.IsNumeric(inside[len(inside)-1]) && !strings.ContainsAny(inside, `=\^_`)
}

// mathSyntax teaches goldmark to parse and render formulas.
type mathSyntax struct{}

func (mathSyntax) Trigger() []byte { return []byte{'$'} }

// Parse looks to the end of the paragraph, since a formula may take several lines.
func (mathSyntax) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, position := block.Position()
	var rest []byte
	for len(rest) < maxFormula {
		next, _ := block.PeekLine()
		if next == nil {
			break
		}
		rest = append(rest, next[:min(len(next), maxFormula)]...)
		block.AdvanceLine()
	}
	block.SetPosition(line, position)
	f, length := scanFormula(string(rest))
	if length == 0 {
		return nil
	}
	block.Advance(length)
	return f
}

func (mathSyntax) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(kindFormula, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		f, ok := n.(*formula)
		if !ok || !entering {
			return ast.WalkContinue, nil
		}
		_, err := w.WriteString(f.html())
		return ast.WalkContinue, err
	})
}
