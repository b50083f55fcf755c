package drawing

import (
	"fmt"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/problem"
)

// DOT writes the graph for Graphviz.
func DOT(v *problem.Variant, o Options) string {
	d := newDiagram(v, &o)
	var out strings.Builder
	openDOT(&out, d.title())
	ids := map[*node]int{}
	for i, n := range d.nodes {
		ids[n] = i + 1
		fmt.Fprintf(&out, "  n%d [%s]\n", ids[n], d.attributes(n))
	}
	for _, e := range d.edges {
		fmt.Fprintf(&out, "  n%d -> n%d\n", ids[e.from], ids[e.to])
	}
	return out.String() + "}\n"
}

func openDOT(out *strings.Builder, title string) {
	fmt.Fprintf(out, "digraph problem {\n  label=<%s>\n  rankdir=BT\n", escape(title))
}

func (d *diagram) attributes(n *node) string {
	if n.kind == move {
		var rows []string
		for _, f := range n.formulas {
			rows = append(rows, row(d.linesOf(n, f), d.paintOf(n, f)))
		}
		return table(rows...)
	}
	attributes := map[kind]string{sought: "peripheries=2 ", givens: "shape=plaintext "}[n.kind] + "label=<" + markup(n.names()) + ">"
	if n.ways > 1 {
		attributes += " xlabel=<" + escape(d.text("graph.or")) + ">"
	}
	return attributes
}

func table(rows ...string) string {
	return `shape=plain label=<<table border="0" cellborder="1" cellspacing="0" cellpadding="5">` + strings.Join(rows, "") + `</table>>`
}

func row(text []line, p paint) string {
	var lines []string
	for _, l := range text {
		lines = append(lines, markup(l.label))
	}
	tint := ""
	if p.colour != ink {
		tint = fmt.Sprintf(` bgcolor="%s%02x"`, p.colour, int(255*p.tint))
	}
	return "<tr><td" + tint + ">" + strings.Join(lines, "<br/>") + "</td></tr>"
}

// markup writes a label in Graphviz's HTML.
func markup(l label) string {
	var out strings.Builder
	for _, run := range l.runs() {
		switch text := escape(run.String()); {
		case run[0].rise > 0:
			out.WriteString("<sup>" + text + "</sup>")
		case run[0].rise < 0:
			out.WriteString("<sub>" + text + "</sub>")
		default:
			out.WriteString(text)
		}
	}
	return out.String()
}
