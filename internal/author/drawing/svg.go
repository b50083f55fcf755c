package drawing

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/problem"
)

// Sizes, in pixels.
const (
	margin    = 16
	mathSize  = 17
	smallSize = 12
	badge     = 17 // the height of the "or" under a quantity
	arrow     = 7
	portGap   = 9
)

const (
	mathFont  = `'STIX Two Text', Cambria, 'Times New Roman', 'Liberation Serif', serif`
	wordsFont = `system-ui, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif`
)

// SVG draws the graph, ready to be a file or to be put in a page. It is empty if there is no formula to draw.
func SVG(v *problem.Variant, o Options) string {
	d := newDiagram(v, &o)
	if len(d.nodes) == 0 {
		return ""
	}
	for _, n := range d.nodes {
		d.measure(n)
	}
	l := arrange(d.nodes, d.edges)
	legend := d.legend()
	const narrowest = 300
	width := max(l.width, narrowest)
	legendHeight := flow(legend, width)
	c := &canvas{id: cmp.Or(o.ID, "graph")}
	c.open(d.title(), d.description(), d.Paper, width+2*margin, l.height+legendHeight+2*margin)
	c.printf(`<g transform="translate(%s %d)">`, px(margin+(width-l.width)/2), margin)
	for _, p := range l.paths {
		c.edge(p)
	}
	for _, n := range d.nodes {
		c.node(d, n)
	}
	c.printf(`</g>`)
	c.legend(legend, margin, margin+l.height)
	c.printf(`</svg>`)
	return c.String()
}

// A canvas is an SVG being written.
type canvas struct {
	strings.Builder
	id string
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func px(x float64) string { return strconv.FormatFloat(math.Round(x*10)/10, 'f', -1, 64) }

// escape makes text safe in XML, which has no place for control characters.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(c rune) rune {
		if unicode.IsControl(c) || c == 0xfffe || c == 0xffff {
			return ' '
		}
		return c
	}, text))
}

func (c *canvas) open(title, description string, paper bool, width, height float64) {
	ink, id := "", escape(c.id)
	if paper {
		ink = ` color="#1c2430"`
	}
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" class="st-graph" role="img" aria-labelledby="%[1]s-title" aria-describedby="%[1]s-desc" `+
		`viewBox="0 0 %[2]s %[3]s" width="%[2]s" height="%[3]s"%[4]s fill="currentColor" text-anchor="middle" font-family="%[5]s">`,
		id, px(width), px(height), ink, wordsFont)
	c.printf(`<title id="%s-title">%s</title>`, id, escape(title))
	c.printf(`<desc id="%s-desc">%s</desc>`, id, escape(description))
	if paper {
		c.printf(`<rect width="100%%" height="100%%" fill="#fff"/>`)
	}
}

// text writes a label with the middle of its baseline at x, y.
func (c *canvas) text(l label, x, y, size float64, attributes string) {
	fmt.Fprintf(c, `<text x="%s" y="%s" font-size="%s"%s>`, px(x), px(y), px(size), attributes)
	rise := 0.0
	runs := l.runs()
	for i, run := range runs {
		g, style := run[0], ""
		if g.rise > 0 && rise < 0 && len(runs[i-1]) == 1 {
			style = fmt.Sprintf(` dx="%s"`, px(-0.8*runs[i-1].width()*size)) // an exponent stands over a subscript
		}
		if g.rise != rise {
			style, rise = style+fmt.Sprintf(` dy="%s"`, px((rise-g.rise)*size)), g.rise
		}
		if g.scale != 1 {
			style += fmt.Sprintf(` font-size="%s"`, px(g.scale*size))
		}
		if g.italic {
			style += ` font-style="italic"`
		}
		if text := escape(run.String()); style == "" {
			c.WriteString(text)
		} else {
			fmt.Fprintf(c, `<tspan%s>%s</tspan>`, style, text)
		}
	}
	c.printf(`</text>`)
}

// box draws a rectangle about its centre. Its tint is translucent, so that it suits any page.
func (c *canvas) box(x, y, width, height, radius float64, p paint) {
	dashes := ""
	if p.dashed {
		dashes = ` stroke-dasharray="5 3"`
	}
	c.printf(`<rect class="%s" x="%s" y="%s" width="%s" height="%s" rx="%s" fill="%s" fill-opacity="%.2f" stroke="%[7]s" stroke-opacity="%.2[9]f" stroke-width="%[10]s"%[11]s/>`,
		p.class, px(x-width/2), px(y-height/2), px(width), px(height), px(radius), p.colour, p.tint, p.edge, px(p.weight), dashes)
}

func (c *canvas) edge(p path) {
	top, bottom := p.nodes[0], p.nodes[len(p.nodes)-1]
	x, y := port(top, top.below, p.nodes[1]), top.y+top.height/2
	tipX, tipY, sense := x, y, 1.0
	if !p.downward {
		y += arrow
	}
	course := []string{"M" + px(x) + " " + px(y)}
	for i, n := range p.nodes[1:] {
		toX, toY := port(n, n.above, p.nodes[i]), n.y-n.height/2
		if n == bottom && p.downward {
			tipX, tipY, sense, toY = toX, toY, -1, toY-arrow
		}
		// Between layers an edge may swing sideways. Within one it keeps to its own column, clear of the boxes.
		from, to := max(y, p.nodes[i].floor), min(toY, n.ceiling)
		course = append(course, fmt.Sprintf("V%sC%s %s %s %[3]s %[4]s %sV%s", px(from), px(x), px((from+to)/2), px(toX), px(to), px(toY)))
		x, y = toX, toY
	}
	dashes := ""
	if top.unused || bottom.unused {
		dashes = ` stroke-dasharray="3 4"`
	}
	c.arrow(strings.Join(course, ""), dashes, tipX, tipY, sense)
}

// arrow draws a path and its tip, which points up if sense is 1 and down if it is -1.
func (c *canvas) arrow(course, dashes string, tipX, tipY, sense float64) {
	c.printf(`<g class="st-edge" opacity="0.55"><path d="%s" fill="none" stroke="currentColor" stroke-width="1.3"%s/><path d="M%s %sl-3.5 %sh7z"/></g>`,
		course, dashes, px(tipX), px(tipY), px(sense*(arrow+0.5)))
}

// port returns where the edge to one of a node's neighbours meets it: as near that neighbour
// as the node's flat part allows, while the edges keep their order and stay apart.
func port(n *node, neighbours []*node, to *node) float64 {
	count := float64(len(neighbours))
	reach := (count - 1) * portGap / 2
	if n.kind == move {
		reach = n.width/2 - padding - spacing
	}
	reach = max(min(reach, n.width/2-padding), 0)
	pitch := min(portGap, 2*reach/max(count-1, 1))
	before := float64(len(slices.DeleteFunc(slices.Clone(neighbours), func(m *node) bool { return m.index >= to.index })))
	return min(max(to.x, n.x-reach+before*pitch), n.x+reach-(count-1-before)*pitch)
}
