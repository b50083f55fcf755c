package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/unit"
)

// LaTeX writes a line for typesetting, as it was read.
func LaTeX(line *Line) string { return latexStyle.printLine(line) }

// LaTeX writes an expression for typesetting.
func (n *Node) LaTeX() string { return latexStyle.printNode(n) }

var latexStyle = &style{
	left: `\left(`, right: `\right)`, let: `\text{let } `,
	relations: []string{Equal: "=", Approx: `\approx`, NotEqual: `\ne`, Less: "<", LessEqual: `\le`, Greater: ">", GreaterEqual: `\ge`, RowEquivalent: `\sim`, In: `\in`, NotIn: `\notin`},
	joints:    []string{Comma: `,\quad `, And: ` \text{ and } `, Or: ` \text{ or } `, Implies: ` \Rightarrow `, Iff: ` \Leftrightarrow `, Twin: ` \text{ or } `},
	signs: map[rune]string{
		'(': `\left(`, ')': `\right)`, '[': `\left[`, ']': `\right]`, '{': `\left\{`, '}': `\right\}`, suchThat: ` \mid `,
		'∪': ` \cup `, '∩': ` \cap `, '∖': ` \setminus `, '±': `\pm `, '∞': `\infty`, ',': `,\quad `,
		'∅': `\varnothing`, reals: `\mathbb{R}`, integers: `\mathbb{Z}`, naturals: `\mathbb{N}`,
		truth: `\text{all real numbers}`, falsehood: `\text{no solution}`,
	},
	remark:    func(words string) string { return ` \quad \#\ \text{` + escaper.Replace(words) + `}` },
	name:      latexName,
	node:      (*printer).latex,
	operators: &latexOperators,
}

func latexName(name *Name) string {
	if name.LaTeX != "" {
		return name.LaTeX
	}
	if k, ok := nameKey(name.Text); ok {
		return k.latex()
	}
	return `\text{` + escaper.Replace(name.Text) + `}`
}

func (p *printer) latex(n *Node) {
	switch n.Op {
	case Number:
		if mantissa, exponent, ok := strings.Cut(n.Number.spelling(), "e"); ok {
			p.put(mantissa, `{\times}10^{`, exponent, `}`)
		} else {
			p.put(mantissa)
		}
	case Blank:
		if len(n.Args) > 0 {
			p.command(`\boxed`, n.Args[0])
		} else {
			p.put(`\boxed{?_{`, n.Number.Text, `}}`)
		}
	case Pi:
		p.put(`\pi`)
	case Euler:
		p.put("e")
	case Measure:
		p.latexMeasure(n)
	case Mul, Times:
		p.latexProduct(n)
	case Div:
		p.command(`\frac`, n.Args...)
	case Pow:
		p.latexPower(n.Args[0], n.Args[1])
	case Transpose:
		p.latexBase(n.Args[0])
		p.put(`^{\mathsf{T}}`)
	case Bars:
		if inner := n.Args[0]; inner.Op == Matrix && inner.Columns > 1 && len(inner.Args) == inner.Columns*inner.Columns {
			p.latexMatrix("vmatrix", inner)
		} else {
			p.between(`\left|`, inner, `\right|`)
		}
	case Tuple:
		p.tuple(n.Args)
	case Matrix:
		p.latexMatrix("bmatrix", n)
	case Call:
		p.latexCall(n)
	}
}

func (p *printer) between(left string, n *Node, right string) {
	p.put(left)
	p.print(n)
	p.put(right)
}

func (p *printer) command(name string, args ...*Node) {
	p.put(name)
	for _, arg := range args {
		p.between("{", arg, "}")
	}
}

// latexPower writes sin²(x) as books do, since sin(x)² looks like the sine of a square.
func (p *printer) latexPower(base, exponent *Node) {
	if base.Op == Call && exponent.Op == Number && slices.Contains([]Func{Sin, Cos, Tan, Cot, Sec, Csc}, base.Func) {
		if _, whole := exponent.integer(); whole {
			p.command(latexOperator(functions[base.Func].spellings[0])+"^", exponent)
			p.tuple(base.Args)
			return
		}
	}
	p.latexBase(base)
	p.put("^{")
	p.bracketIf(symbolText(exponent) == "T", exponent)
	p.put("}")
}

// latexBase writes what a superscript or a factorial follows.
func (p *printer) latexBase(n *Node) {
	p.bracketIf(n.binding() < atomic || n.Op == Number && strings.Contains(n.Number.spelling(), "e"), n)
}

func (p *printer) latexMeasure(n *Node) {
	amount, text := n.Args[0], n.Unit.LaTeX
	if n.Unit.Angle && n.Unit.Scale == unit.Degree().Scale {
		p.bracketIf(!amount.isPlainAmount() || amount.has(Pow), amount)
		p.put(`^{\circ}`)
		return
	}
	p.bracketIf(!amount.isPlainAmount() && amount.Op != Div, amount)
	if text != "" {
		p.put(`\,`, text)
	}
}

// latexProduct leaves the dot out before a letter, a function or a bracket.
func (p *printer) latexProduct(n *Node) {
	left, right := n.Args[0], n.Args[1]
	p.bracketIf(left.isOpenFactor() && left.Op != Div || n.absorbs() && left.Op != Div, left)
	text := p.sub(right)
	if right.binding() <= multiplicative && right.Op != Div {
		text = p.left + text + p.right
	}
	switch {
	case n.Op == Times:
		p.put(` \times `)
	case needsDot(right, text) || strings.HasPrefix(text, p.left) && left.lastFactor().mayBeFunction():
		p.put(` \cdot `)
	case left.Op != Div && !left.lastFactor().numeric() || isLatin(rune(p.String()[p.Len()-1])): // a space after a number would suggest a unit
		p.put(" ")
	}
	p.put(text)
}

// mayBeFunction reports whether a bracket after n could be taken for its argument.
func (n *Node) mayBeFunction() bool {
	return n.Op == Applied && len(n.Args) == 0 || n.Op == Differential
}

func needsDot(n *Node, text string) bool {
	text = strings.TrimPrefix(text, FaultClass)
	if n.Op == Div || n.signed() || n.Op == Measure || text == "" || isDigit(rune(text[0])) {
		return true
	}
	return slices.ContainsFunc([]string{`\mathrm`, `\text`, `\begin`, `\left(-`}, func(prefix string) bool {
		return strings.HasPrefix(text, prefix)
	})
}

func (p *printer) latexMatrix(environment string, n *Node) {
	begin, end := `\begin{`+environment+`} `, ` \end{`+environment+`}`
	if n.Bar > 0 && environment == "bmatrix" {
		begin, end = `\left[\begin{array}{`+strings.Repeat("c", n.Bar)+"|"+strings.Repeat("c", n.Columns-n.Bar)+`} `, ` \end{array}\right]`
	}
	p.put(begin)
	p.entries(n, " & ", " & ", ` \\ `)
	p.put(end)
}

func (p *printer) latexCall(n *Node) {
	switch n.Func {
	case Sqrt:
		p.command(`\sqrt`, n.Args...)
	case Root:
		if degree := p.sub(n.Args[1]); strings.Contains(degree, "]") {
			p.put(`\sqrt[{`, degree, `}]`)
		} else {
			p.put(`\sqrt[`, degree, `]`)
		}
		p.command("", n.Args[0])
	case Log:
		p.command(`\log_`, n.Args[1])
		p.tuple(n.Args[:1])
	case Factorial:
		p.latexBase(n.Args[0])
		p.put("!")
	case Binomial:
		p.command(`\binom`, n.Args...)
	case Conj:
		p.command(`\overline`, n.Args...)
	case Floor:
		p.between(`\left\lfloor `, n.Args[0], `\right\rfloor`)
	case Ceil:
		p.between(`\left\lceil `, n.Args[0], `\right\rceil`)
	default:
		p.put(latexOperator(functions[n.Func].spellings[0]))
		p.tuple(n.Args)
	}
}

func latexOperator(word string) string {
	switch word {
	case "exp", "ln", "lg", "log", "sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan",
		"sinh", "cosh", "tanh", "coth", "min", "max", "det", "arg":
		return `\` + word
	}
	return `\operatorname{` + word + `}`
}

// latexSigns spells the signs of a name that LaTeX does not take as they are.
var latexSigns = map[rune]string{
	'*': `\cdot`, '×': `\times`, ' ': `\,`, '°': `{}^{\circ}`, '⊤': `\top`, '∠': `\angle`, '△': `\triangle`,
	'∩': `\cap`, '∪': `\cup`, '∑': `\sum`, '∂': `\partial`, '∏': `\prod`, '∇': `\nabla`, '∫': `\int`, '∞': `\infty`, '√': `\surd`, 'ħ': `\hbar`,
	'φ': `\varphi`, 'ε': `\varepsilon`, '%': `\%`, '&': `\&`, '_': `\_`, fraction: `\frac`,

	arrowAccent: `\vec`, barAccent: `\bar`, hatAccent: `\hat`, tildeAccent: `\tilde`, dotAccent: `\dot`, ddotAccent: `\ddot`,
}

// latex typesets a name. Words are upright, and single letters are not.
func (k key) latex() string {
	var text string
	for i := 0; i < len(k); {
		piece, n := k.latexPiece(i)
		if endsWithCommand(text) && isLatin(rune(piece[0])) {
			text += " "
		}
		text += piece
		i += n
	}
	return text
}

// latexPiece typesets what starts at k[i], and returns how many runes that is.
func (k key) latexPiece(i int) (string, int) {
	r := k[i]
	switch {
	case r == '_' && len(k.script(i+1)) > 0:
		script := k.script(i + 1)
		return "_{" + script.latex() + "}", 1 + len(script)
	case r == '^':
		exponent := k[i+1:]
		if inner, ok := exponent.within('(', ')'); ok {
			return "^{" + inner.latex() + "}", len(k) - i
		}
		return "^{" + exponent.latex() + "}", len(k) - i
	case isAccent(r) && i+1 < len(k):
		marked, n := k.latexPiece(i + 1)
		return latexSigns[r] + "{" + marked + "}", 1 + n
	case latexSigns[r] != "":
		return latexSigns[r], 1
	case isFunction(r):
		return latexOperator(wordsFor(r)[0]), 1
	case greek[r] != nil:
		return `\` + greek[r][0], 1
	case isPlainLetter(r):
		return k[i:].latexWord()
	case r < unicode.MaxASCII && r > ' ':
		return string(r), 1
	}
	return `\text{` + string(r&^lowered) + `}`, 1
}

// latexWord typesets the run of letters that starts k.
func (k key) latexWord() (string, int) {
	n := slices.IndexFunc(k, func(r rune) bool { return !isPlainLetter(r) })
	if n < 0 {
		n = len(k)
	}
	word := string(k[:n])
	switch {
	case len(word) > n:
		return `\text{` + strings.Map(toCyrillic, word) + `}`, n
	case n > 1:
		return `\mathrm{` + word + `}`, n
	}
	return word, 1
}

// toCyrillic undoes the folding of look-alikes in a Russian word.
func toCyrillic(r rune) rune {
	if i := strings.IndexRune(latinTwins, r); i >= 0 {
		return []rune(cyrillicTwins)[i]
	}
	return r
}

func endsWithCommand(text string) bool {
	word := strings.TrimRightFunc(text, isLatin)
	return len(word) < len(text) && strings.HasSuffix(word, `\`)
}
