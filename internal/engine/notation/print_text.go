package notation

import (
	"strconv"
	"strings"
)

// Text writes a line as calculator text that reads back as the same line.
// Two things have no spelling of their own, and come back as a later reading:
// a large bare angle in radians, and a difference in °C.
func Text(line *Line) string { return textStyle.printLine(line) }

// Text writes an expression as calculator text: m*g*cos(alpha).
func (n *Node) Text() string { return textStyle.printNode(n) }

// Text is like the function [Text], but leaves out the brackets around units
// where this vocabulary reads the line the same without them.
func (v *Vocabulary) Text(line *Line) string {
	safe := Text(line)
	if !strings.Contains(safe, " [") {
		return safe
	}
	meant, err := Read(safe, v)
	if err != nil {
		return safe
	}
	for _, units := range []fencing{unfenced, roundOnly} {
		plain := *textStyle
		plain.units = units
		text := plain.printLine(line)
		if read, err := Read(text, v); err == nil && fingerprint(read) == fingerprint(meant) {
			return text
		}
	}
	return safe
}

var textStyle = &style{
	left: "(", right: ")", let: "let ",
	relations: []string{Equal: "=", Approx: "≈", NotEqual: "≠", Less: "<", LessEqual: "<=", Greater: ">", GreaterEqual: ">=", RowEquivalent: "~", In: "∈", NotIn: "∉"},
	joints:    []string{Comma: "; ", And: " and ", Or: " or ", Implies: " => ", Iff: " <=> ", Twin: " or "},
	signs: map[rune]string{
		'(': "(", ')': ")", '[': "[", ']': "]", '{': "{", '}': "}", suchThat: " | ", '∪': " ∪ ", '∩': " ∩ ", '∖': ` \ `, '±': "±", '∞': "∞", ',': ", ",
		'∅': "∅", reals: "ℝ", integers: "Z", naturals: "N", truth: "all real numbers", falsehood: "no solution",
	},
	remark:    func(words string) string { return " # " + words },
	name:      func(name *Name) string { return name.Text },
	node:      (*printer).text,
	operators: &textOperators,
}

func (p *printer) text(n *Node) {
	switch n.Op {
	case Number:
		p.put(n.Number.spelling())
	case Blank:
		p.put("?", n.Number.Text)
	case Pi:
		p.put("pi")
	case Euler:
		p.put("e")
	case Measure:
		p.textMeasure(n)
	case Mul, Times, Div:
		if n.Book {
			p.textBookProduct(n)
			return
		}
		p.bracketIf(n.Args[0].isOpenFactor() && !p.standsBare(n.Args[0]) || n.Op != Div && n.absorbs(), n.Args[0])
		p.put([]string{Mul: "*", Times: " × ", Div: "/"}[n.Op])
		p.bracketIf(n.Args[1].binding() <= multiplicative && (n.Op == Div || !p.standsBare(n.Args[1])) || n.Op == Div && n.Args[1].IsOperator(), n.Args[1])
	case Pow:
		p.operand(n.Args[0], atomic)
		p.put("^")
		p.bracketIf(n.Args[1].binding() < atomic || strings.HasPrefix(symbolText(n.Args[1]), "T"), n.Args[1])
	case Transpose:
		p.operand(n.Args[0], atomic)
		p.put("^T")
	case Bars:
		if inner := p.sub(n.Args[0]); strings.Contains(inner, "|") {
			p.put("abs(", inner, ")")
		} else {
			p.put("|", inner, "|")
		}
	case Tuple:
		p.tuple(n.Args)
	case Matrix:
		p.put("[")
		if p.entries(n, ", ", " | ", "; "); len(n.Args) == 1 {
			p.put(";")
		}
		p.put("]")
	case Call:
		p.textCall(n)
	}
}

// textBookProduct writes 2x, 3(x + 1) and x y. Letters are kept apart, lest they spell a word.
func (p *printer) textBookProduct(n *Node) {
	left, right := n.Args[0], n.Args[1]
	p.bracketIf(left.isOpenFactor() || left.Op == Div, left)
	text := p.sub(right)
	if right.binding() <= multiplicative {
		text = "(" + text + ")"
	}
	end, start := rune(p.String()[p.Len()-1]), rune(text[0])
	switch before := left.lastFactor(); {
	case isDigit(start) || right.signed() || right.Op == Div || right.Op == Tuple || right.Op == Matrix || start == '(' && (before.Op == Applied || before.Op == Differential) || before.Op == Evaluated:
		p.put("*")
	case right.Op == Pi || right.IsCalculus() && start != '(':
		p.put(" ")
	case before.Op == Number && isDigit(end), end == ')' && before.Op != Call && before.Op != Pow, start == '(' && before.Op == Symbol:
	default:
		p.put(" ")
	}
	p.put(text)
}

// standsBare reports whether n is a measure that is clear as a factor with no brackets: 150 g, but not 2 mol/L.
func (p *printer) standsBare(n *Node) bool {
	return p.units == unfenced && n.Op == Measure && !n.signed() && n.Args[0].Op == Number && !strings.ContainsAny(n.Unit.Text, "/·^ ")
}

// symbolText returns the text of a symbol, and nothing for any other node.
func symbolText(n *Node) string {
	if n.Op != Symbol {
		return ""
	}
	return n.Name.Text
}

// textMeasure writes a unit in square brackets wherever its letters could be taken for names.
func (p *printer) textMeasure(n *Node) {
	p.bracketIf(!n.Args[0].isPlainAmount(), n.Args[0])
	last := n.Args[0]
	if last.Op == Neg {
		last = last.Args[0]
	}
	switch text := n.Unit.Text; {
	case text == "1":
	case text == "°" || text == "%":
		p.put(text)
	case n == p.root && !last.isConstant() && !strings.Contains(text, " ") || n.Unit.Angle || p.units != squareAndRound:
		p.put(" ", text)
	default:
		p.put(" [", text, "]")
	}
}

func (p *printer) textCall(n *Node) {
	switch n.Func {
	case Factorial:
		p.operand(n.Args[0], atomic)
		p.put("!")
	case Log:
		p.put("log_")
		p.bracketIf(n.Args[1].Op != Number || len(n.Args[1].Number.spelling()) > len("10"), n.Args[1])
		p.tuple(n.Args[:1])
	default:
		p.put(functions[n.Func].spellings[0])
		p.tuple(n.Args)
	}
}

// spelling returns the numeral's text, which one made by a program may lack.
func (n Numeral) spelling() string {
	if n.Text == "" {
		return strconv.FormatFloat(n.Value, 'g', -1, 64)
	}
	return n.Text
}

// text writes a key as it is easiest to type.
func (k key) text() string {
	var b strings.Builder
	for i := 0; i < len(k); i++ {
		switch r := k[i]; {
		case r == '_':
			script := k.script(i + 1)
			if i += len(script); len(script) == 0 || script.isRun() { // empty inside another subscript
				b.WriteString("_" + script.text())
			} else {
				b.WriteString("_{" + script.text() + "}")
			}
		case isAccent(r) && i+1 < len(k):
			i++
			b.WriteString(string([]rune{k[i], r}))
		case len(wordsFor(r)) > 0 && !k.touchesLetter(i):
			b.WriteString(wordsFor(r)[0])
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// script returns the subscript that starts at k[i], raised to the base line.
func (k key) script(i int) key {
	var script key
	for ; i < len(k) && k[i]&lowered != 0; i++ {
		script = append(script, k[i]^lowered)
	}
	return script
}

// isRun reports whether k is all digits or all letters.
func (k key) isRun() bool {
	for _, r := range k {
		if !isAlphanumeric(r) || isDigit(r) != isDigit(k[0]) || isGreek(r) && len(k) > 1 {
			return false
		}
	}
	return len(k) > 0
}

func (k key) touchesLetter(i int) bool {
	return i > 0 && isLetter(k[i-1]) || i+1 < len(k) && isLetter(k[i+1])
}
