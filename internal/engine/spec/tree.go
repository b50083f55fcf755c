package spec

import (
	"errors"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/steptrace/steptrace/internal/message"
)

type kind int

const (
	nullKind kind = iota
	scalarKind
	listKind
	mapKind
)

// A node is a YAML value with its place, and with aliases resolved.
// A nil node is a key that was left out.
type node struct {
	Scalar // only Pos, unless it is a scalar
	span
	kind    kind
	style   token.Type // of a scalar: string (no quotes), quoted, literal or folded
	flow    bool       // a list or a map in brackets
	items   []*node
	entries []entry
	size    int // about how many bytes it would take to write out
}

// An entry has a nil value if it is in brackets and has no colon.
type entry struct{ key, value *node }

func (n *node) is(k kind) bool { return n != nil && n.kind == k }

func (n *node) isAbsent() bool { return n == nil || n.kind == nullKind }

func (n *node) isUnquoted() bool { return n.is(scalarKind) && n.style == token.StringType }

// document parses the source. It returns nil if there is a fault that leaves nothing to read.
func (r *reader) document() *node {
	tokens := r.firstDocument(r.tokenize())
	if invalid := tokens.InvalidToken(); invalid != nil {
		if len(r.faults) == 0 { // else it is a backslash, and has been explained
			r.syntaxFault(invalid, invalid.Error)
		}
		return nil
	}
	batches, ok := r.batches(tokens)
	if !ok {
		return nil
	}
	var root *node
	for _, batch := range batches {
		next := r.parse(batch)
		switch {
		case next == nil:
			return nil
		case root == nil:
			root = next
		case !root.extend(next):
			r.syntaxFault(batch[min(2, len(batch)-1)], "unexpected key")
			return nil
		}
	}
	return root
}

// extend adds a batch, whose first section goes on from n's last, and reports whether it fits.
func (n *node) extend(batch *node) bool {
	if len(n.entries) == 0 || len(batch.entries) == 0 {
		return false
	}
	section, rest := n.entries[len(n.entries)-1].value, batch.entries[0].value
	if !section.is(mapKind) || !rest.is(mapKind) {
		return false
	}
	section.entries = append(section.entries, rest.entries...)
	section.size += rest.size
	n.entries = append(n.entries, batch.entries[1:]...)
	return true
}

// firstDocument drops directives and document marks, and refuses a second document.
func (r *reader) firstDocument(tokens token.Tokens) token.Tokens {
	isMark := func(tk *token.Token) bool {
		return tk.Type == token.DocumentHeaderType || tk.Type == token.DocumentEndType
	}
	for directive := 0; len(tokens) > 0; tokens = tokens[1:] {
		if tk := tokens[0]; tk.Type == token.DirectiveType {
			directive = tk.Position.Line
		} else if !isMark(tk) && tk.Position.Line != directive {
			break
		}
	}
	for len(tokens) > 0 && isMark(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	for i, tk := range tokens {
		if isMark(tk) {
			r.fault(r.placeOf(tk), message.New("spec.second-document"))
			return tokens[:i]
		}
	}
	return tokens
}

func (r *reader) parse(tokens token.Tokens) *node {
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if syntax, ok := errors.AsType[yaml.Error](err); ok {
		r.syntaxFault(syntax.GetToken(), syntax.GetMessage())
		return nil
	}
	if err != nil {
		r.syntaxFault(nil, err.Error())
		return nil
	}
	if len(file.Docs) == 0 || file.Docs[0].Body == nil {
		return &node{Scalar: Scalar{Pos: Position{1, 1}}}
	}
	return r.convert(file.Docs[0].Body)
}

func (r *reader) spanOf(tk *token.Token) span {
	at, ok := r.spans[tk]
	if !ok && tk != nil && tk.Position != nil { // the parser made it up
		at.start = r.offset(Position{tk.Position.Line, tk.Position.Column})
		at.end = at.start
	}
	return at
}

func (r *reader) placeOf(tk *token.Token) Position { return r.position(r.spanOf(tk).start) }

func (r *reader) convert(tree ast.Node) *node {
	tk := tree.GetToken()
	n := &node{Scalar: Scalar{Pos: r.placeOf(tk)}, span: r.spanOf(tk), size: 1}
	switch tree := tree.(type) {
	case *ast.NullNode:
		if tk.Type == token.NullType {
			n.Text = tk.Value // for a key
		}
	case *ast.MappingNode:
		r.convertMap(n, tree)
	case *ast.SequenceNode:
		n.kind, n.flow = listKind, tree.IsFlowStyle
		for _, value := range tree.Values {
			item := r.convert(value)
			n.items, n.size = append(n.items, item), n.size+item.size
		}
	case *ast.LiteralNode:
		n = r.convert(tree.Value)
		n.style = tk.Type
	case *ast.MappingKeyNode:
		return r.convert(tree.Value)
	case *ast.TagNode:
		if tk.Value != "!!str" || tree.Value == nil {
			r.needsQuotes(n.start)
			return r.broken(n)
		}
		return r.convert(tree.Value)
	case *ast.AnchorNode:
		n = r.convert(tree.Value)
		r.anchors[tree.Name.GetToken().Value] = n
	case *ast.AliasNode:
		return r.resolve(n, tree.Value.GetToken().Value)
	case *ast.MergeKeyNode:
		r.fault(n.Pos, message.New("spec.merge"))
		return r.broken(n)
	default:
		n.kind, n.style, n.size = scalarKind, token.StringType, 1+len(tk.Value)
		n.Text = strings.Trim(tk.Value, " \n")
		if isQuoted(tk) {
			n.style, n.Pos = tk.Type, r.position(r.skipSpaces(n.start+1))
		}
	}
	return n
}

func (r *reader) convertMap(n *node, tree *ast.MappingNode) {
	n.kind, n.flow = mapKind, tree.IsFlowStyle
	for _, pair := range tree.Values {
		e := entry{r.convert(pair.Key), r.convert(pair.Value)}
		n.size += e.key.size + e.value.size
		if pair.Start.Type != token.MappingValueType {
			e.value = nil
		}
		n.entries = append(n.entries, e)
	}
	if !n.flow && len(n.entries) > 0 {
		n.Pos, n.span = r.position(n.entries[0].key.start), n.entries[0].key.span
	}
}

func (r *reader) resolve(alias *node, name string) *node {
	target, ok := r.anchors[name]
	if !ok {
		r.needsQuotes(alias.start)
		return r.broken(alias)
	}
	if r.aliased <= MaxAliasedBytes {
		if r.aliased += target.size; r.aliased <= MaxAliasedBytes {
			return target
		}
		r.fault(alias.Pos, message.New("spec.too-many-aliases"))
	}
	return r.broken(alias)
}

// broken marks the tree as not worth reading, since more faults would only follow from n's.
func (r *reader) broken(n *node) *node {
	r.unreadable = true
	return n
}
