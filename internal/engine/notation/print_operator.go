package notation

import (
	"slices"
	"strconv"
	"strings"
)

// An operatorStyle is how a style spells calculus and row operations.
type operatorStyle struct {
	integral, limit, series     string
	taylor, undefined, ellipsis string
	partial                     string
	thinSpace                   string
	tendsTo, becomes, swaps     string
	script                      func(text string) string // sets off a bound
	fraction                    func(above, below string) string
	pieces                      [5]string // the start, "if", "otherwise", between rows, the end
}

var textOperators = operatorStyle{
	taylor: "taylor", undefined: "does not exist", ellipsis: "...",
	integral: "∫", limit: "lim", series: "∑", partial: "∂", thinSpace: " ", tendsTo: "->", becomes: " <- ", swaps: " <-> ",
	script: func(text string) string {
		if len([]rune(text)) == 1 || text == "pi" || strings.Trim(text, "0123456789") == "" {
			return text
		}
		return "(" + text + ")"
	},
	fraction: func(above, below string) string { return above + "/" + below },
	pieces:   [5]string{"{", " if ", " otherwise", "; ", "}"},
}

var latexOperators = operatorStyle{
	taylor: `\operatorname{taylor}`, undefined: `\text{does not exist}`, ellipsis: `\dots`,
	integral: `\int`, limit: `\lim`, series: `\sum`, partial: `\partial `, thinSpace: `\,`, tendsTo: ` \to `, becomes: ` \leftarrow `, swaps: ` \leftrightarrow `,
	script:   func(text string) string { return "{" + text + "}" },
	fraction: func(above, below string) string { return `\frac{` + above + `}{` + below + `}` },
	pieces:   [5]string{`\begin{cases} `, ` & \text{if } `, ` & \text{otherwise}`, ` \\ `, ` \end{cases}`},
}

func (p *printer) calculus(n *Node) {
	switch n.Op {
	case Applied:
		if p.put(p.name(n.Name), strings.Repeat("'", int(n.Primes))); len(n.Args) > 0 {
			p.tuple(n.Args)
		}
	case Undefined:
		p.put(p.operators.undefined)
	case Ellipsis:
		p.put(p.operators.ellipsis)
	case Taylor:
		p.put(p.operators.taylor)
		p.tuple(n.Args)
	case Piecewise:
		p.piecewise(n)
	case Differential:
		p.put(p.differential("d", n.Args[0]))
	case Derivative:
		p.derivative(n)
	case Integral:
		p.put(p.operators.integral, p.scripts("", n.Args[2:]), " ")
		body := n.Args[0]
		if p.bracketIf(body.binding() == additive || body.has(Differential) || body.Contains((*Node).runsOn), body); n.Args[1].Op != Unsaid {
			p.put(p.operators.thinSpace, p.differential("d", n.Args[1]))
		}
	case Evaluated:
		p.between(p.signs['['], n.Args[0], p.signs[']'])
		p.put(p.scripts(p.sub(n.Args[1]), n.Args[2:]))
	case Limit:
		p.put(p.operators.limit)
		if n.Args[1].Op != Unsaid {
			side := []string{"^-", "", "^+"}[n.Side+1]
			point := p.sub(n.Args[2])
			if n.Args[2].Op == Add || n.Args[2].Op == Sub || n.Args[2].Op == Neg && n.Args[2].Args[0].Op == Number && n.Args[2].Args[0].Number.Value == 0 {
				point = p.left + point + p.right
			}
			p.put("_", p.operators.script(p.sub(n.Args[1])+p.operators.tendsTo+point+side))
		}
		p.body(n)
	case Series:
		if p.put(p.operators.series); n.Args[1].Op != Unsaid {
			p.put(p.scripts(p.sub(n.Args[1]), n.Args[2:]))
		}
		p.body(n)
	}
}

// body writes what a limit or a sum acts on.
func (p *printer) body(n *Node) {
	p.put(" ")
	body := n.Args[0]
	p.bracketIf(body.binding() == additive || body.has(Differential) || body.Op != Integral && body.Contains((*Node).runsOn), body)
}

// scripts returns _a^b, or _{x=a}^b if a variable is named.
func (p *printer) scripts(variable string, bounds []*Node) (text string) {
	for i, bound := range bounds {
		script := p.sub(bound)
		if i == 0 && variable != "" {
			script = variable + "=" + script
		}
		text += "_^"[i:i+1] + p.operators.script(script)
	}
	return text
}

func (p *printer) differential(d string, n *Node) string {
	if n.Op == Symbol && n.binding() == atomic {
		return d + p.sub(n)
	}
	return d + p.left + p.sub(n) + p.right
}

func (p *printer) derivative(n *Node) {
	body, variable, order := n.Args[0], n.Args[1], 1
	if variable.Op == Unsaid {
		p.bracketIf(body.Op != Derivative || body.Args[1].Op != Unsaid, body)
		p.put("'")
		return
	}
	for body.Op == Derivative && SameTree(body.Args[1], variable) && order < 9 {
		body, order = body.Args[0], order+1
	}
	d, power := "d", ""
	if n.Partial {
		d = p.operators.partial
	}
	if order > 1 {
		power = "^" + p.operators.script(strconv.Itoa(order))
	}
	below := p.differential(d, variable) + power
	if body.Op == Symbol && body.binding() == atomic {
		p.put(p.operators.fraction(d+power+p.sub(body), below))
		return
	}
	p.put(p.operators.fraction(d+power, below), " ")
	p.bracketIf(true, body)
}

func (p *printer) piecewise(n *Node) {
	words := p.operators.pieces
	before := words[0]
	for piece := range slices.Chunk(n.Args, 2) {
		p.put(before)
		p.print(piece[0])
		if condition := piece[1]; condition.Op == Junction && len(condition.Args) == 0 && !condition.IsOr() {
			p.put(words[2])
		} else {
			p.put(words[1])
			p.bracketIf(condition.Contains(func(n *Node) bool { return n.Op == Junction && n.Joint == Comma }), condition)
		}
		before = words[3]
	}
	p.put(words[4])
}

func (p *printer) rowOperations(operations []RowOperation) {
	for i, op := range operations {
		if i > 0 {
			p.put(", ")
		}
		letter := "R_"
		if op.Columns {
			letter = "C_"
		}
		row := func(number int) string { return p.name(&Name{Text: letter + strconv.Itoa(number)}) }
		switch {
		case op.Swap != 0:
			p.put(row(op.Row), p.operators.swaps, row(op.Swap))
			continue
		case op.Row != 0:
			p.put(row(op.Row), p.operators.becomes)
		}
		p.put(strings.ReplaceAll(p.sub(op.Value), "R_", letter))
	}
}

// runsOn reports whether n is an operator that would take in a factor written after it.
func (n *Node) runsOn() bool {
	switch n.Op {
	case Derivative:
		body := n
		for body.Op == Derivative && SameTree(body.Args[1], n.Args[1]) {
			body = body.Args[0]
		}
		return n.Args[1].Op != Unsaid && (body.Op != Symbol || body.binding() < atomic)
	case Integral, Limit, Series:
		return true
	}
	return false
}

// wouldCapture reports whether a limit or a sum among the terms of n would take in a term that followed.
func (n *Node) wouldCapture(next *Node) bool {
	switch n.Op {
	case Add, Sub, Neg, Mul, Times, Div:
		return slices.ContainsFunc(n.Args, func(arg *Node) bool { return arg.wouldCapture(next) })
	case Limit, Series:
		return n.Args[1].Op == Symbol && next.shows(n.Args[1].Name)
	}
	return false
}

// shows reports whether a name is written in n outside any operator that binds.
func (n *Node) shows(name *Name) bool {
	if n.Op == Integral || n.Op == Limit || n.Op == Series {
		return false
	}
	return n.Name != nil && n.Name.Text == name.Text || slices.ContainsFunc(n.Args, func(arg *Node) bool { return arg.shows(name) })
}
