package drawing

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A paint is how one kind of box looks.
type paint struct {
	class      string
	colour     string
	tint, edge float64 // opacities
	weight     float64 // of the outline
	dashed     bool
	sign       string // that tells a state without its colour
}

// Colours of middling lightness, which show on dark pages and on light ones.
const (
	blue   = "#3b82f6"
	green  = "#16a34a"
	amber  = "#d97706"
	violet = "#8b5cf6"
	red    = "#ef4444"
	ink    = "currentColor"
)

var (
	soughtPaint   = paint{class: "st-quantity st-sought", colour: blue, tint: 0.24, edge: 1, weight: 2.4}
	quantityPaint = paint{class: "st-quantity", colour: blue, tint: 0.08, edge: 0.8, weight: 1.2}
	givenPaint    = paint{class: "st-given", colour: ink, tint: 0.09}
	formulaPaint  = paint{class: "st-formula", colour: ink, tint: 0.025, edge: 0.5, weight: 1.1}
	unusedPaint   = paint{class: "st-formula st-unused", colour: ink, edge: 0.5, weight: 1.1, dashed: true}
	togetherPaint = paint{class: "st-together", colour: ink, edge: 0.35, weight: 1.1}
	orPaint       = paint{class: "st-or", colour: violet, tint: 0.2, edge: 0.8, weight: 1}

	statePaints = map[State]paint{
		Shown: {class: "st-formula st-shown", colour: green, tint: 0.16, edge: 1, weight: 1.6, sign: "✓ "},
		Next:  {class: "st-formula st-next", colour: amber, tint: 0.14, edge: 1, weight: 1.6, sign: "→ "},
		Stuck: {class: "st-formula st-stuck", colour: red, tint: 0.16, edge: 1, weight: 1.6, sign: "! "},
	}
)

func heatPaint(heat float64) paint {
	heat = min(heat, 1)
	return paint{class: "st-formula st-heat", colour: red, tint: 0.06 + 0.44*heat, edge: 0.6 + 0.4*heat, weight: 1.1 + heat}
}

func (d *diagram) paintOf(n *node, formula int) paint {
	switch mark := d.Marks[formula]; {
	case mark.State != Unmarked:
		return statePaints[mark.State]
	case mark.Heat > 0:
		return heatPaint(mark.Heat)
	case n.unused:
		return unusedPaint
	}
	return formulaPaint
}

// A line is one line of text in a formula's box.
type line struct {
	label
	size       float64
	attributes string
}

const mathStyle = ` font-family="` + mathFont + `"`

func (l line) height() float64 { return l.size * 1.4 }

func (d *diagram) linesOf(n *node, formula int) []line {
	var lines []line
	name := d.name(formula)
	if d.About && d.Equations && Nameless(d.Formulas[formula].Formula) {
		name = ""
	}
	for _, words := range prose(d.paintOf(n, formula).sign + name).shortened().wrapped() {
		switch {
		case len(words) == 0:
		case d.Equations:
			lines = append(lines, line{words, smallSize, ` opacity="0.8"`})
		default:
			lines = append(lines, line{words, smallSize + 2, ""})
		}
	}
	if d.Equations {
		lines = append(lines, line{typeset(notation.LaTeX(d.Formulas[formula].Line)).shortened(), mathSize, mathStyle})
	}
	if caption := d.Marks[formula].Caption; caption != "" {
		lines = append(lines, line{words(caption).shortened(), smallSize, ` font-weight="600"`})
	}
	return lines
}

// The room round the text in a box, and between the formulas that are solved together.
const (
	padding = 11
	spacing = 6
)

func sizeOf(lines []line) (width, height float64) {
	for _, l := range lines {
		width, height = max(width, l.width()*l.size), height+l.height()
	}
	return width + 2*padding, height + padding
}

// names lists the symbols of a quantity or of givens.
func (n *node) names() label {
	var l label
	for i, s := range n.symbols {
		if i > 0 {
			l = append(l, words(", ")...)
		}
		l = append(l, typeset(s.LaTeX)...)
	}
	return l.shortened()
}

func (d *diagram) measure(n *node) {
	const round, flat = 38, 28
	switch n.kind {
	case givens:
		n.width, n.height = max(n.names().width()*mathSize+padding*1.5, flat), flat
	case move:
		for _, f := range n.formulas {
			width, height := sizeOf(d.linesOf(n, f))
			n.width, n.height = max(n.width, width), n.height+height
		}
		if count := float64(len(n.formulas)); count > 1 {
			n.width, n.height = n.width+2*spacing, n.height+(count+1)*spacing
		}
	default:
		n.width, n.height = max(n.names().width()*mathSize+2*padding, round), round
		if n.ways > 1 {
			n.height += badge
		}
	}
}

func (c *canvas) node(d *diagram, n *node) {
	if n.kind == move {
		c.move(d, n)
		return
	}
	y, height := n.y, n.height
	if n.ways > 1 {
		y, height = y-badge/2.0, height-badge
		or := words(d.text("graph.or"))
		c.box(n.x, y+(height+badge)/2, max(or.width()*smallSize+padding, 9*float64(n.ways)+padding), badge-2, badge/2.0, orPaint)
		c.text(or, n.x, y+height/2+badge*0.72, smallSize-1, ` font-weight="600"`)
	}
	c.printf(`<g>`)
	if about := d.Fill(n.symbols[0].About).In(d.Language); about != "" && len(n.symbols) == 1 {
		c.printf(`<title>%s</title>`, escape(about))
	}
	c.box(n.x, y, n.width, height, height/2, map[kind]paint{sought: soughtPaint, quantity: quantityPaint, givens: givenPaint}[n.kind])
	c.text(n.names(), n.x, y+mathSize*0.28, mathSize, mathStyle)
	c.printf(`</g>`)
}

func (c *canvas) move(d *diagram, n *node) {
	const radius = 6
	top, width := n.y-n.height/2, n.width
	if len(n.formulas) > 1 {
		c.box(n.x, n.y, n.width, n.height, radius+spacing, togetherPaint)
		top, width = top+spacing, width-2*spacing
	}
	for _, f := range n.formulas {
		lines := d.linesOf(n, f)
		_, height := sizeOf(lines)
		c.printf(`<g data-formula="%s">`, escape(d.Formulas[f].ID.Text))
		c.box(n.x, top+height/2, width, height, radius, d.paintOf(n, f))
		c.lines(lines, n.x, top)
		c.printf(`</g>`)
		top += height + spacing
	}
}

// lines fills a box, given the middle of its top.
func (c *canvas) lines(lines []line, x, top float64) {
	y := top + padding/2.0
	for _, l := range lines {
		c.text(l.label, x, y+l.size*1.03, l.size, l.attributes)
		y += l.height()
	}
}

// A key explains one kind of box in the legend.
type key struct {
	paint  paint
	radius float64
	words  label
	x, y   float64
}

// legend explains what the drawing has, and nothing else.
func (d *diagram) legend() []*key {
	var keys []*key
	add := func(p paint, radius float64, id string, needed func(*node) bool) {
		if slices.ContainsFunc(d.nodes, needed) {
			keys = append(keys, &key{paint: p, radius: radius, words: words(p.sign + d.text(id))})
		}
	}
	is := func(k kind) func(*node) bool { return func(n *node) bool { return n.kind == k } }
	painted := func(p paint) func(*node) bool {
		return func(n *node) bool {
			return slices.ContainsFunc(n.formulas, func(f int) bool { return d.paintOf(n, f).class == p.class })
		}
	}
	const round, square = 7, 3
	add(soughtPaint, round, "graph.key-sought", is(sought))
	add(quantityPaint, round, "graph.key-quantity", is(quantity))
	add(givenPaint, round, "graph.key-given", is(givens))
	add(formulaPaint, square, "graph.key-formula", painted(formulaPaint))
	add(statePaints[Shown], square, "graph.key-shown", painted(statePaints[Shown]))
	add(statePaints[Next], square, "graph.key-next", painted(statePaints[Next]))
	add(statePaints[Stuck], square, "graph.key-stuck", painted(statePaints[Stuck]))
	add(heatPaint(0.7), square, "graph.key-heat", painted(heatPaint(0)))
	add(unusedPaint, square, "graph.key-unused", painted(unusedPaint))
	add(togetherPaint, round-1, "graph.key-together", func(n *node) bool { return len(n.formulas) > 1 })
	add(orPaint, round, "graph.key-or", func(n *node) bool { return n.ways > 1 })
	return keys
}

const swatch = 20

// flow sets the keys in rows of a width, and returns their height.
func flow(keys []*key, width float64) float64 {
	const above, row = 34, 22
	x, y := 0.0, float64(above)
	for _, k := range keys {
		length := swatch + spacing + k.words.width()*smallSize
		if x > 0 && x+length > width {
			x, y = 0, y+row
		}
		k.x, k.y, x = x, y, x+length+2*padding
	}
	return y + row/2.0
}

func (c *canvas) legend(keys []*key, left, top float64) {
	c.printf(`<g class="st-legend" text-anchor="start">`)
	for _, k := range keys {
		c.box(left+k.x+swatch/2, top+k.y, swatch, 14, k.radius, k.paint)
		c.text(k.words, left+k.x+swatch+spacing, top+k.y+4, smallSize, ` opacity="0.8"`)
	}
	c.printf(`</g>`)
}
