package drawing

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// A Chain is the graph of a task: the task at the bottom, and above it one move after another.
// Of its Options, those that pick or mark formulas mean nothing.
type Chain struct {
	Options
	Title string
	Task  string // LaTeX
	Moves []Move
	// Made is how many of the moves a student has behind them, or negative if there is no student.
	Made int
}

// A Move is one link of a [Chain].
type Move struct {
	Name  string
	LaTeX string // of the line that it gives
}

// A link is one box of a chain.
type link struct {
	lines []line
	paint paint
}

func (ch *Chain) links() []link {
	formula := func(latex string) line { return line{typeset(latex).shortened(), mathSize, mathStyle} }
	links := []link{{[]line{formula(ch.Task)}, givenPaint}}
	for i, m := range ch.Moves {
		p := formulaPaint
		if i < ch.Made {
			p = statePaints[Shown]
		} else if i == ch.Made {
			p = statePaints[Next]
		}
		lines := []line{{words(p.sign + m.Name), smallSize, ` opacity="0.8"`}}
		if ch.Equations {
			lines = append(lines, formula(m.LaTeX))
		}
		links = append(links, link{lines, p})
	}
	return links
}

// SVG draws the chain, as [SVG] draws a problem's graph.
func (ch *Chain) SVG() string {
	const radius = 6
	links := ch.links()
	width, height := 0.0, float64(-layerGap)
	for _, l := range links {
		w, h := sizeOf(l.lines)
		width, height = max(width, w), height+h+layerGap
	}
	var names message.List
	for _, m := range ch.Moves {
		names = append(names, message.Verbatim(m.Name))
	}
	c := &canvas{id: cmp.Or(ch.ID, "graph")}
	c.open(ch.Title, names.In(ch.Language), ch.Paper, width+2*margin, height+2*margin)
	x, bottom := margin+width/2, margin+height
	for i, l := range links {
		if i > 0 {
			c.arrow(fmt.Sprintf("M%s %sv%d", px(x), px(bottom+arrow), layerGap-arrow), "", x, bottom, 1)
		}
		w, h := sizeOf(l.lines)
		c.box(x, bottom-h/2, w, h, radius, l.paint)
		c.lines(l.lines, x, bottom-h)
		bottom -= h + layerGap
	}
	c.printf(`</svg>`)
	return c.String()
}

// DOT writes the chain for Graphviz.
func (ch *Chain) DOT() string {
	var out strings.Builder
	openDOT(&out, ch.Title)
	for i, l := range ch.links() {
		fmt.Fprintf(&out, "  n%d [%s]\n", i+1, table(row(l.lines, l.paint)))
		if i > 0 {
			fmt.Fprintf(&out, "  n%d -> n%d\n", i, i+1)
		}
	}
	return out.String() + "}\n"
}
