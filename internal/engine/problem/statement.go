package problem

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// Written returns the value of a symbol as the statement gives it, or nil if it is not given.
// A letter is its own value.
func (v *Variant) Written(s *Symbol) *notation.Node {
	slots := s.Slots()
	if slices.ContainsFunc(slots, func(slot int32) bool { return slot < 0 || v.Quantities[slot].Role == Unknown }) {
		return nil
	}
	cells := make([]*notation.Node, len(slots))
	for i, slot := range slots {
		a, ok := v.written[slot]
		switch {
		case !ok:
			cells[i] = v.Tree(slot)
		case a.unit == nil || a.unit.Text == "1":
			cells[i] = a.tree
		default:
			cells[i] = &notation.Node{Op: notation.Measure, Args: []*notation.Node{a.tree}, Unit: a.unit}
		}
	}
	return s.Arrange(cells)
}

// Arrange puts a tree for each of a symbol's slots into the symbol's shape.
func (s *Symbol) Arrange(cells []*notation.Node) *notation.Node {
	if s.Value.IsScalar() {
		return cells[0]
	}
	return &notation.Node{Op: notation.Matrix, Args: cells, Columns: s.Value.Columns}
}

// Fill returns an author's text with each {{given}} replaced by its value in LaTeX.
func (v *Variant) Fill(prose spec.Prose) message.Phrase { return filled{v, prose} }

type filled struct {
	variant *Variant
	prose   spec.Prose
}

func (f filled) In(lang message.Language) string {
	text := f.prose.In(lang)
	var out strings.Builder
	done := 0
	for _, at := range placeholders(text) {
		s := f.variant.givenNamed(text[at[2]:at[3]])
		if s == nil {
			continue
		}
		value := cmp.Or(f.variant.data(s, lang), cmp.Or(f.variant.body(s), f.variant.Written(s)).In(lang).LaTeX())
		before, after := strings.TrimRight(text[:at[0]], " "), text[at[1]:]
		switch {
		case !inMath(before):
			value = "$" + value + "$"
		case strings.HasPrefix(value, "-") && (strings.HasPrefix(after, "^") || !startsTerm(before)):
			value = `\left(` + value + `\right)`
		case startsTerm(before):
		default:
			value = "{" + value + "}"
		}
		out.WriteString(text[done:at[0]])
		out.WriteString(value)
		done = at[1]
	}
	out.WriteString(text[done:])
	return out.String()
}

// inMath reports whether text ends between dollar signs.
func inMath(text string) bool {
	return strings.Count(strings.NewReplacer(`\$`, "", "$$", "$").Replace(text), "$")%2 == 1
}

// startsTerm reports whether a minus sign may follow text without brackets.
func startsTerm(text string) bool {
	return strings.ContainsAny(text[max(len(text)-1, 0):], `=$([{,;&<>\`)
}
