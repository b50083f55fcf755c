package plain

import (
	"slices"
	"strings"
	"unicode"
)

// maxDepth bounds the recursion. What is nested deeper is copied as it stands.
const maxDepth = 50

// A reader rewrites LaTeX from left to right.
type reader struct {
	rest  []rune
	depth int
	cell  string // what "&" stands for in the current environment
}

func (r *reader) take() rune {
	if len(r.rest) == 0 {
		return ' '
	}
	c := r.rest[0]
	r.rest = r.rest[1:]
	return c
}

// accept consumes c if it comes next.
func (r *reader) accept(c rune) bool {
	found := len(r.rest) > 0 && r.rest[0] == c
	if found {
		r.take()
	}
	return found
}

func (r *reader) takeWhile(is func(rune) bool) string {
	end := slices.IndexFunc(r.rest, func(c rune) bool { return !is(c) })
	if end < 0 {
		end = len(r.rest)
	}
	taken := string(r.rest[:end])
	r.rest = r.rest[end:]
	return taken
}

// group reads up to the closing brace, or to the end.
func (r *reader) group() string {
	var out strings.Builder
	for len(r.rest) > 0 && !r.accept('}') {
		out.WriteString(r.atom())
	}
	return out.String()
}

func (r *reader) argument() string {
	r.takeWhile(unicode.IsSpace)
	return strings.TrimSpace(r.atom())
}

func (r *reader) atom() string {
	c := r.take()
	if r.depth == maxDepth {
		return string(c)
	}
	r.depth++
	defer func() { r.depth-- }()
	switch c {
	case '{':
		return r.group()
	case '\\':
		return r.command()
	case '^':
		return script("^", r.argument(), superscripts)
	case '_':
		return script("_", r.argument(), subscripts)
	case '&':
		return r.cell
	case '~', '\n', '\t':
		return " "
	}
	return string(c)
}

func (r *reader) command() string {
	name := r.takeWhile(func(c rune) bool { return c <= unicode.MaxASCII && unicode.IsLetter(c) })
	if name == "" {
		name = string(r.take())
	}
	switch name {
	case "frac", "dfrac", "tfrac", "cfrac":
		return r.apart(operand(r.argument(), true) + "/" + operand(r.argument(), false))
	case "binom":
		return "binomial(" + r.argument() + ", " + r.argument() + ")"
	case "boxed", "fbox":
		return "[" + r.argument() + "]"
	case "sqrt":
		return r.apart(r.radical() + operand(r.argument(), false))
	case "begin", "end":
		return r.environment(name == "begin")
	case "left", "right":
		r.accept('.')
		return ""
	}
	if text, ok := symbols[name]; ok {
		return text
	}
	if mark, ok := accents[name]; ok {
		text := r.argument()
		if len([]rune(text)) > 1 {
			return text
		}
		return text + mark
	}
	if slices.Contains(fonts, name) {
		return ""
	}
	if len(name) > 1 {
		return r.apart(name) // a function, such as \sin
	}
	return name
}

// apart adds a space to text that would run into the operand after it.
func (r *reader) apart(text string) string {
	if len(r.rest) > 0 && (isAlphanumeric(r.rest[0]) || r.rest[0] == '\\' && !strings.HasPrefix(string(r.rest[:min(len(r.rest), 5)]), `\left`)) {
		return text + " "
	}
	return text
}

func (r *reader) radical() string {
	if !r.accept('[') {
		return "√"
	}
	degree := r.takeWhile(func(c rune) bool { return c != ']' })
	r.accept(']')
	return script("^", degree, superscripts) + "√"
}

// environment returns the bracket that begins or ends one.
func (r *reader) environment(begins bool) string {
	name := r.argument()
	brackets, cell := [2]string{"", ""}, " "
	switch {
	case name == "vmatrix":
		brackets, cell = [2]string{"det[", "]"}, ", "
	case name == "array" && begins:
		r.argument() // the alignment of its columns
		cell = ", "
	case name != "matrix" && strings.HasSuffix(name, "matrix"):
		brackets, cell = [2]string{"[", "]"}, ", "
	}
	if r.cell = cell; begins {
		return brackets[0]
	}
	return brackets[1]
}

// operand brackets text unless it is one number or one name. A numerator may be a product too.
func operand(text string, numerator bool) string {
	stem, _, _ := strings.Cut(text, "_")
	letters := 0
	for _, c := range stem {
		if unicode.IsLetter(c) && !unicode.Is(unicode.Lm, c) {
			letters++
		}
	}
	isProduct := letters > 1 || letters == 1 && strings.ContainsAny(stem, "0123456789")
	if strings.ContainsAny(strings.TrimPrefix(text, "-"), "+-±∓/·× ") || isProduct && !numerator {
		return "(" + text + ")"
	}
	return text
}

// script raises or lowers text if Unicode has all its characters, and else keeps the mark.
func script(mark, text string, table [2]string) string {
	if text == "∘" {
		return "°"
	}
	from, to := []rune(table[0]), []rune(table[1])
	moved := []rune(text)
	for i, c := range moved {
		at := slices.Index(from, c)
		if at >= 0 {
			moved[i] = to[at]
			continue
		}
		if len(moved) == 1 || mark == "_" && !strings.ContainsFunc(text, func(c rune) bool { return !isAlphanumeric(c) }) {
			return mark + text
		}
		return mark + "(" + text + ")"
	}
	return string(moved)
}

func isAlphanumeric(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }
