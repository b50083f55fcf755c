package form

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A node is a YAML value, with the field that it comes from. A nil node is left out.
// It is printed here, as no encoder tells where it put each value.
type node struct {
	field    Field
	text     string
	isList   bool
	children []*node // of a list or a map
	tall     bool    // it takes a line for each child, even if they would fit on one
	prose    bool

	key      string // in a map
	keyField Field
	note     Note
}

// A place is where in a file a field's text starts.
type place struct {
	spec.Position
	field Field
}

type printer struct {
	out    strings.Builder
	at     spec.Position
	places []place
}

// width is where a line is long enough.
const width = 110

func printFile(root *node) *printer {
	p := &printer{at: spec.Position{Line: 1, Column: 1}}
	p.comment(root.note.Comment, "")
	p.block(root, "", false)
	return p
}

// fieldAt returns the field whose text is at a position, or "" for the file as a whole.
func (p *printer) fieldAt(pos spec.Position) Field {
	if pos == (spec.Position{Line: 1, Column: 1}) {
		return ""
	}
	for _, place := range slices.Backward(p.places) {
		if cmp.Or(place.Line-pos.Line, place.Column-pos.Column) <= 0 {
			return place.field
		}
	}
	return ""
}

func (p *printer) put(text string) {
	p.out.WriteString(text)
	if last := strings.LastIndexByte(text, '\n'); last >= 0 {
		p.at, text = spec.Position{Line: p.at.Line + strings.Count(text, "\n"), Column: 1}, text[last+1:]
	}
	p.at.Column += utf8.RuneCountInString(text)
}

func (p *printer) mark(field Field) { p.places = append(p.places, place{p.at, field}) }

func (p *printer) comment(text, indent string) {
	for line := range strings.Lines(clean(text)) {
		p.put(indent + strings.TrimSpace("# "+line) + "\n")
	}
}

// block prints a child on each line. The first goes on after a list's dash if indented is set.
func (p *printer) block(n *node, indent string, indented bool) {
	for i, child := range n.children {
		if i > 0 || !indented {
			p.comment(child.note.Comment, indent)
			p.put(indent)
		}
		if n.isList {
			p.put("-")
		} else {
			p.key(child)
		}
		p.value(child, indent+"  ", n.isList)
	}
}

func (p *printer) key(n *node) {
	p.mark(cmp.Or(n.keyField, n.field))
	p.put(quote(n.key, true) + ":")
}

// value prints the rest of a line, and those that belong to it.
func (p *printer) value(n *node, indent string, afterDash bool) {
	switch allowed := strings.Join(strings.Fields(clean(n.note.Allow)), " "); {
	case allowed != "": // it holds for one line, so the row must be on one
		p.put(" ")
		p.inline(n, false)
		p.put(" # lint: allow " + allowed + "\n")
	case n.children == nil && n.text == "":
		p.put("\n")
	case n.children == nil && strings.Contains(n.text, "\n"):
		p.put(" ")
		p.mark(n.field)
		p.put("|\n")
		for line := range strings.SplitSeq(n.text, "\n") {
			if line != "" {
				p.put(indent + line)
			}
			p.put("\n")
		}
	case n.children == nil || p.at.Column+n.length() <= width:
		p.put(" ")
		p.inline(n, false)
		p.put("\n")
	case afterDash:
		p.put(" ")
		p.block(n, indent, true)
	default:
		p.put("\n")
		p.block(n, indent, false)
	}
}

// length returns about how long a node is on one line, which is too long if it must not be on one.
func (n *node) length() int {
	if n.tall || strings.Contains(n.text, "\n") {
		return width
	}
	length := utf8.RuneCountInString(n.key+n.text) + len(": , ")
	for _, child := range n.children {
		if length += child.length(); child.note != (Note{}) {
			return width
		}
	}
	return length
}

func (p *printer) inline(n *node, inBrackets bool) {
	p.mark(n.field)
	if n.children == nil {
		p.put(quote(n.text, inBrackets))
		return
	}
	opening, closing := "{", "}"
	if n.isList {
		opening, closing = "[", "]"
	}
	p.put(opening)
	for i, child := range n.children {
		if i > 0 {
			p.put(", ")
		}
		switch {
		case !n.isList:
			p.key(child)
			p.put(" ")
			p.inline(child, true)
		case child.prose: // two bare hints could be taken for one sentence
			p.mark(child.field)
			p.put(quoted(child.text))
		default:
			p.inline(child, true)
		}
	}
	p.put(closing)
}

var (
	bareInBrackets = lazyregexp.New(`^-?[\pL\d][\pL\d _.+*/^=<>%°()-]*$`)
	bareOnItsLine  = lazyregexp.New(`^-?[\pL\d(][\pL\d _.+*/^=<>%°(),;$\\{}'?!-]*$`)
)

// quote returns text as it is if YAML is sure to read it so.
func quote(text string, inBrackets bool) string {
	bare := bareOnItsLine.MatchString(text)
	if inBrackets {
		bare = bareInBrackets.MatchString(text) && strings.Count(text, "(") == strings.Count(text, ")")
	}
	if bare && !strings.EqualFold(text, "null") && !strings.Contains(text, "<<") {
		return text
	}
	return quoted(text)
}

func quoted(text string) string {
	if strings.Contains(text, "\n") { // \n before a letter would look like LaTeX
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\u000a`).Replace(text) + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// clean drops what cannot be seen and that a file cannot hold, as text pasted from a PDF may have.
func clean(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\ufeff' || r == '\u200b':
			return -1
		case r != '\n' && unicode.IsControl(r), r == '\u2028', r == '\u2029':
			return ' '
		}
		return r
	}, text))
}
