package lint

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/spell"
)

//go:embed commands.txt
var commandList string

// commands are the names that KaTeX knows, without their backslashes, and its environments, in braces.
var commands = sync.OnceValue(func() []string { return strings.Fields(commandList) })

// A flaw is something wrong with a text's LaTeX, at an offset in runes.
type flaw struct {
	at       int
	severity review.Severity
	why      message.Phrase
}

// markdownFlaws checks the formulas between dollar signs, and that no LaTeX strays outside them.
func markdownFlaws(markdown string) []flaw {
	var flaws []flaw
	text := []rune(markdown)
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '`':
			fence := run(text, i, len(text))
			i = max(i, closing(text, i+len(fence), fence)) + len(fence) - 1
		case '$':
			fence := run(text, i, 2)
			start := i + len(fence)
			end := closing(text, start, fence)
			if fence == "$" && end >= 0 && isGivenPrice(string(text[max(i-2, 0):i]), string(text[start:end]), string(text[end+1:min(end+3, len(text))])) {
				return append(flaws, flaw{i, review.Fault, message.New("lint.money")})
			}
			if isPrice(text, i, end) {
				continue
			}
			if end < 0 {
				return append(flaws, flaw{i, review.Fault, message.New("lint.open-dollar").With("mark", fence)})
			}
			flaws = append(flaws, mathFlaws(text[:end], start)...)
			i = end + len(fence) - 1
		case '\\':
			name := commandAt(text, i)
			if name == "(" || len(name) > 1 && slices.Contains(commands(), name) {
				flaws = append(flaws, flaw{i, review.Warning, message.New("lint.outside-dollars").With("command", `\`+name)})
			}
			i += len([]rune(name))
		}
	}
	return flaws
}

var priceAhead = lazyregexp.New(`^\d[\d.,]*([;:?!)]|\s*$|\s+\pL{2})`)

// isPrice reports whether the dollar sign at i is money, as in "$5 or $6" and "5$", which pages leave alone.
// The next sign is at end, or there is none.
func isPrice(text []rune, i, end int) bool {
	const longest = 30
	digitAt := func(i int) bool { return 0 <= i && i < len(text) && unicode.IsDigit(text[i]) }
	after := text[i+1 : min(i+longest, len(text))]
	if digitAt(i-1) && (len(after) == 0 || strings.ContainsRune(" \n.,;:?!)", after[0])) {
		return true
	}
	return (end < 0 || digitAt(end+1)) && priceAhead.MatchString(string(after))
}

// isGivenPrice reports whether two dollar signs are money, as in "${{p}} or $5" and "{{p}}$ or {{b}}$",
// by the text before, between and after them. Pages would take that for a formula.
func isGivenPrice(before, between, after string) bool {
	isGiven := func(text string) bool { return strings.HasPrefix(text, "{{") }
	isNumber := func(text string) bool { return strings.IndexFunc(text, unicode.IsDigit) == 0 }
	return isGiven(between) && (isGiven(after) || isNumber(after)) || isNumber(between) && isGiven(after) ||
		before == "}}" && strings.HasSuffix(between, "}}") && strings.IndexAny(between, " ,.;") == 0
}

// run returns the copies of the rune at i, up to a limit.
func run(text []rune, i, limit int) string {
	n := 1
	for n < limit && i+n < len(text) && text[i+n] == text[i] {
		n++
	}
	return string(text[i : i+n])
}

// closing returns the index of the next fence that is not escaped, or -1.
func closing(text []rune, from int, fence string) int {
	for i := from; i < len(text); i++ {
		switch {
		case text[i] == '\\' && fence[0] == '$':
			i++
		case text[i] == rune(fence[0]) && run(text, i, len(fence)) == fence:
			return i
		}
	}
	return -1
}

// commandAt returns the name after the backslash at i: a word, one other character, or "" at the end.
func commandAt(text []rune, i int) string {
	end := i + 1
	for end < len(text) && text[end] <= unicode.MaxASCII && unicode.IsLetter(text[end]) {
		end++
	}
	return string(text[i+1 : min(max(end, i+2), len(text))])
}

// A formulaReader follows the groups of one LaTeX formula.
type formulaReader struct {
	text    []rune
	i       int
	open    []group
	defined []string // by the formula itself
	flaws   []flaw
}

// A group is a brace, a \left or an environment that waits to be closed.
type group struct {
	at             int
	opener, closer string
}

// mathFlaws checks the formula text[start:]. After one fault in its structure the rest is anyone's guess.
func mathFlaws(text []rune, start int) []flaw {
	r := formulaReader{text: text, i: start}
	for r.i < len(text) {
		at := r.i
		if why := r.token(); why != nil {
			return append(r.flaws, flaw{at, review.Fault, why})
		}
	}
	if n := len(r.open); n > 0 {
		g := r.open[n-1]
		return append(r.flaws, flaw{g.at, review.Fault, message.New("lint.unclosed").With("opener", g.opener).With("closer", g.closer)})
	}
	return r.flaws
}

// token reads one token, and says what is wrong with it.
func (r *formulaReader) token() message.Phrase {
	at, c := r.i, r.text[r.i]
	r.i++
	switch c {
	case '\\':
		return r.command(at)
	case '{':
		r.open = append(r.open, group{at, "{", "}"})
	case '}':
		return r.close("}")
	case '^', '_':
		return r.operand(string(c))
	case '%':
		return message.New("lint.special").With("mark", "%")
	case '#':
		if r.defined == nil && !r.inArgumentOf("color") {
			return message.New("lint.special").With("mark", "#")
		}
	case '&':
		if !slices.ContainsFunc(r.open, func(g group) bool { return strings.HasPrefix(g.opener, `\begin`) }) {
			return message.New("lint.special").With("mark", "&")
		}
	}
	return nil
}

func (r *formulaReader) command(at int) message.Phrase {
	name := commandAt(r.text, at)
	r.i += len([]rune(name))
	switch name {
	case "left":
		r.open = append(r.open, group{at, `\left`, `\right`})
	case "right":
		if why := r.close(`\right`); why != nil {
			return why
		}
		return r.operand(`\right`)
	case "begin":
		environment := r.braced()
		r.open = append(r.open, group{at, `\begin` + environment, `\end` + environment})
		r.mustKnow(at, `\begin`, environment)
	case "end":
		return r.close(`\end` + r.braced())
	case "newcommand", "renewcommand", "providecommand", "def", "gdef", "let":
		if next := slices.Index(r.text[r.i:], '\\'); next >= 0 {
			r.defined = append(r.defined, commandAt(r.text, r.i+next))
		}
	case "frac", "dfrac", "tfrac", "cfrac", "binom", "sqrt", "vec", "text", "mathrm":
		return r.operand(`\` + name)
	default:
		if !slices.Contains(r.defined, name) && !strings.ContainsAny(name, "\\ \n\t,;:!>{}|%$&#_'`^~=.\"") {
			r.mustKnow(at, `\`, name)
		}
	}
	return nil
}

// mustKnow only warns, as a newer KaTeX may know more than the list does.
func (r *formulaReader) mustKnow(at int, prefix, name string) {
	if slices.Contains(commands(), name) {
		return
	}
	why := message.New("lint.unknown-command")
	if near := spell.Nearest(name, commands()); near != "" {
		why = message.New("lint.misspelt-command").With("near", prefix+near)
	}
	r.flaws = append(r.flaws, flaw{at, review.Warning, why.With("command", prefix+name)})
}

func (r *formulaReader) close(closer string) message.Phrase {
	if len(r.open) == 0 {
		return message.New("lint.unopened").With("closer", closer)
	}
	last := r.open[len(r.open)-1]
	if last.closer != closer {
		return message.New("lint.unclosed").With("opener", last.opener).With("closer", last.closer)
	}
	r.open = r.open[:len(r.open)-1]
	return nil
}

func (r *formulaReader) skipSpaces() {
	for r.i < len(r.text) && unicode.IsSpace(r.text[r.i]) {
		r.i++
	}
}

// operand checks that something follows a mark that needs it.
func (r *formulaReader) operand(mark string) message.Phrase {
	if r.skipSpaces(); r.i == len(r.text) || strings.ContainsRune("}^_&", r.text[r.i]) {
		return message.New("lint.no-operand").With("mark", mark)
	}
	return nil
}

// braced reads a word in braces, and returns it with them.
func (r *formulaReader) braced() string {
	r.skipSpaces()
	length := slices.Index(r.text[r.i:], '}') + 1
	if length == 0 || r.text[r.i] != '{' {
		return "{}"
	}
	r.i += length
	return string(r.text[r.i-length : r.i])
}

// inArgumentOf reports whether the innermost group follows a command whose name has a word in it.
func (r *formulaReader) inArgumentOf(word string) bool {
	if len(r.open) == 0 {
		return false
	}
	before := string(r.text[:r.open[len(r.open)-1].at])
	return strings.Contains(before[strings.LastIndex(before, `\`)+1:], word)
}
