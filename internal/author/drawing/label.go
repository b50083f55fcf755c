package drawing

import (
	"html"
	"slices"
	"strings"
	"unicode"
)

// A label is a formula set on one line.
type label []glyph

type glyph struct {
	char   rune
	rise   float64 // above the baseline, in ems of the label
	scale  float64
	italic bool
}

// typeset sets the LaTeX that the engine prints. Fractions get a slash, and matrices commas.
func typeset(latex string) label {
	t := typesetter{rest: []rune(latex)}
	return t.until(0, glyph{scale: 1, italic: true})
}

// words sets plain text.
func words(text string) label { return set(text, glyph{scale: 1}) }

// prose sets text that may have formulas between dollar signs.
func prose(text string) label {
	var l label
	for i, part := range strings.Split(text, "$") {
		if i%2 == 0 {
			l = append(l, words(part)...)
		} else {
			l = append(l, typeset(part)...)
		}
	}
	return l
}

func set(text string, style glyph) label {
	var l label
	for _, c := range text {
		g, greekCapital := style, unicode.Is(unicode.Greek, c) && unicode.IsUpper(c)
		g.char, g.italic = c, style.italic && unicode.IsLetter(c) && !greekCapital
		l = append(l, g)
	}
	return l
}

type typesetter struct{ rest []rune }

func (t *typesetter) next() rune {
	if len(t.rest) == 0 {
		return 0
	}
	c := t.rest[0]
	t.rest = t.rest[1:]
	return c
}

// until sets everything up to a closing bracket.
func (t *typesetter) until(closer rune, style glyph) label {
	var l label
	for len(t.rest) > 0 && t.rest[0] != closer {
		switch c := t.rest[0]; {
		case style.scale == 1 && strings.ContainsRune("+-=", c) && len(l) > 0 && !strings.ContainsRune(" ([", l[len(l)-1].char):
			l = slices.Concat(l, set(" ", style), t.token(style), set(" ", style))
		case c == ' ':
			if t.next(); closer == '}' && !style.italic {
				l = append(l, set(" ", style)...)
			}
		default:
			l = append(l, t.token(style)...)
		}
	}
	t.next()
	return l
}

// token sets one character, group or command.
func (t *typesetter) token(style glyph) label {
	const scriptScale = 0.72
	switch c := t.next(); c {
	case 0:
		return nil
	case '{':
		return t.until('}', style)
	case '^', '_':
		if string(t.rest[:min(len(t.rest), 7)]) == `{\circ}` {
			t.rest = t.rest[7:]
			return set("°", style)
		}
		if c == '^' {
			style.rise += 0.4 * style.scale
		} else {
			style.rise -= 0.22 * style.scale
		}
		style.scale *= scriptScale
		return t.token(style)
	case '\\':
		return t.command(style)
	case ' ':
		return t.token(style)
	case '-':
		return set("−", style)
	case '&':
		return set(", ", style)
	case ',':
		return set(",\u2009", style)
	default:
		return set(string(c), style)
	}
}

// signs are the commands whose names are not those of HTML entities, as the Greek letters' are.
var signs = map[string]string{
	"cdot": "\u2009·\u2009", "times": "\u2009×\u2009", "approx": " ≈ ", "circ": "°", "partial": "∂", "infty": "∞", "varphi": "φ", "varepsilon": "ε",
	",": "\u2009", ";": " ", " ": " ", "quad": "  ", "!": "", `\`: "; ", "|": "‖", "left": "", "right": "",
}

var accents = map[string]string{"vec": "\u20d7", "bar": "\u0304", "overline": "\u0304", "hat": "\u0302", "tilde": "\u0303", "dot": "\u0307", "ddot": "\u0308"}

func (t *typesetter) command(style glyph) label {
	name := string(t.next())
	for unicode.IsLetter(rune(name[0])) && len(t.rest) > 0 && t.rest[0] < unicode.MaxASCII && unicode.IsLetter(t.rest[0]) {
		name += string(t.next())
	}
	upright := style
	upright.italic = false
	if sign, ok := signs[name]; ok {
		return set(sign, style)
	}
	switch name {
	case "frac", "dfrac", "tfrac":
		fraction := slices.Concat(bracketed(t.token(style), style, isSum), set("/", style), bracketed(t.token(style), style, isCompound))
		if len(t.rest) > 0 && !strings.ContainsRune(" }", t.rest[0]) && !strings.HasPrefix(string(t.rest), `\right`) {
			return append(fraction, set("\u2009·\u2009", style)...)
		}
		return fraction
	case "sqrt":
		var degree label
		if len(t.rest) > 0 && t.rest[0] == '[' {
			t.next()
			degree = t.until(']', glyph{rise: style.rise + 0.4, scale: style.scale * 0.72})
		}
		return slices.Concat(degree, set("√", style), bracketed(t.token(style), style, isCompound))
	case "binom":
		return slices.Concat(set("C(", upright), t.token(style), set(", ", style), t.token(style), set(")", style))
	case "begin", "end":
		if strings.HasPrefix(t.token(style).String(), "v") {
			return set("|", style)
		}
		return set(map[string]string{"begin": "[", "end": "]"}[name], style)
	}
	switch entity := html.UnescapeString("&" + name + ";"); {
	case accents[name] != "":
		return append(t.token(style), set(accents[name], style)...)
	case strings.HasPrefix(name, "math"), strings.HasPrefix(name, "text"), strings.HasPrefix(name, "bold"), name == "operatorname":
		return t.token(upright)
	case len([]rune(entity)) == 1 && !slices.Contains([]string{"lg", "sup", "deg"}, name):
		return set(entity, style)
	}
	return set("\u200a"+name, upright)
}

// bracketed puts brackets round a label if what it has outside its own brackets and scripts needs them.
func bracketed(l label, style glyph, needs func(outside label) bool) label {
	var outside label
	depth := 0
	for _, g := range l {
		if g.rise == style.rise && depth == 0 {
			outside = append(outside, g)
		}
		switch g.char {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
	}
	if !needs(outside) {
		return l
	}
	return slices.Concat(set("(", style), l, set(")", style))
}

func isSum(l label) bool { return len(l) > 1 && strings.ContainsAny(l[1:].String(), "+−") }

// isCompound reports whether a label is more than one number, one letter, one function or one bracket.
func isCompound(l label) bool {
	text := strings.Trim(l.String(), "|\u200a")
	number := strings.Trim(text, "0123456789.") == ""
	function := !slices.ContainsFunc(l, func(g glyph) bool {
		return g.italic || !unicode.IsLetter(g.char) && !strings.ContainsRune("(\u200a", g.char)
	})
	return len([]rune(text)) > 1 && !number && !function
}

// String returns the label's characters, all on the baseline.
func (l label) String() string {
	var text strings.Builder
	for _, g := range l {
		text.WriteRune(g.char)
	}
	return text.String()
}

// width estimates the label's length in ems. It errs on the long side, since the font is the reader's.
func (l label) width() float64 {
	sum := 0.0
	for _, g := range l {
		width := 0.56
		switch {
		case unicode.Is(unicode.Mn, g.char):
			width = 0
		case g.char == '\u2009' || g.char == '\u200a':
			width = 0.18
		case strings.ContainsRune(" ,.:;|·'()[]/ijlftr", g.char):
			width = 0.34
		case strings.ContainsRune("mwMWжшщюфы%…", g.char), g.char >= '⺀':
			width = 0.92
		case unicode.IsUpper(g.char), unicode.IsSymbol(g.char):
			width = 0.72
		case !g.italic && unicode.IsLetter(g.char):
			width = 0.63
		}
		sum += width * g.scale
	}
	return sum
}

// shortened cuts a label that would make its box absurdly wide.
func (l label) shortened() label {
	const longest = 72
	if len(l) <= longest {
		return l
	}
	return append(l[:longest-1:longest-1], words("…")...)
}

// wrapped breaks a long label at its spaces.
func (l label) wrapped() []label {
	const longest = 26
	for end := min(longest, len(l)-1); len(l) > longest && end > 0; end-- {
		if l[end].char == ' ' {
			return append([]label{l[:end]}, l[end+1:].wrapped()...)
		}
	}
	return []label{l}
}

// runs splits the label where its style changes.
func (l label) runs() []label {
	var runs []label
	for start, i := 0, 1; i <= len(l); i++ {
		if i == len(l) || !unicode.Is(unicode.Mn, l[i].char) && (l[i].rise != l[start].rise || l[i].italic != l[start].italic) {
			runs, start = append(runs, l[start:i]), i
		}
	}
	return runs
}
