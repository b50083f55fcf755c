package spec

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/spell"
)

// The readers in this file give the zero value for a node that is absent or at fault.

// A record is a map whose keys the format fixes.
type record struct {
	*node
	fields  map[string]*node
	excused []string // keys that a fault has already asked for
}

func (c record) get(key string) *node { return c.fields[key] }

// record reads a map with the given keys.
func (r *reader) record(n *node, keys []string) record {
	c := record{node: n, fields: map[string]*node{}}
	if !n.is(mapKind) {
		r.fault(n.Pos, message.New("spec.want-map").With("keys", strings.Join(keys, ", ")))
		c.excused = keys
		return c
	}
	for _, e := range r.entries(n, func(text string) bool { return slices.Contains(keys, text) }) {
		switch key := e.key.Text; {
		case !slices.Contains(keys, key):
			c.excused = append(c.excused, r.unknownKey(e, keys))
		case e.value == nil:
			r.fault(e.key.Pos, message.New("spec.no-value").With("key", key))
			c.excused = append(c.excused, key)
		default:
			c.fields[key] = e.value
		}
	}
	return c
}

// shortRecord reads a map with the given keys, or a scalar that stands for the first of them.
func (r *reader) shortRecord(n *node, keys []string) record {
	if n.is(mapKind) {
		return r.record(n, keys)
	}
	return record{node: n, fields: map[string]*node{keys[0]: n}}
}

// synonyms are the words that authors try before they know the keys.
var synonyms = map[string][]string{
	"description": {"about", "statement"}, "text": {"statement", "ask", "message"}, "name": {"title", "label", "about"},
	"question": {"statement", "ask"}, "equation": {"formula"}, "equations": {"formulas"}, "variables": {"quantities"},
	"unknowns": {"find"}, "min": {"from"}, "max": {"to"}, "image": {"picture"}, "points": {"marks"},
	"scoring": {"score"}, "feedback": {"message"}, "correct": {"right"}, "choices": {"choice", "options"},
}

// unknownKey reports a key, and returns the one that it suggests in its place.
func (r *reader) unknownKey(e entry, keys []string) string {
	key := e.key.Text
	if before, _, found := strings.Cut(key, ":"); found && slices.Contains(keys, before) {
		r.fault(e.key.Pos, message.New("spec.space-after-colon"))
		return before
	}
	near := spell.Nearest(key, keys)
	if i := slices.IndexFunc(synonyms[key], func(s string) bool { return slices.Contains(keys, s) }); i >= 0 {
		near = synonyms[key][i]
	}
	if near == "" {
		r.fault(e.key.Pos, message.New("spec.unknown-key").With("key", key).With("keys", strings.Join(keys, ", ")))
	} else {
		r.fault(e.key.Pos, message.New("spec.misspelt-key").With("key", key).With("suggestion", near))
	}
	return near
}

// require returns the value of a key that must have one.
func (r *reader) require(c record, key string) *node {
	n := c.get(key)
	if isEmpty(n) {
		if !slices.Contains(c.excused, key) {
			r.fault(c.Pos, message.New("spec.missing-key").With("key", key))
		}
		return nil
	}
	return n
}

func isEmpty(n *node) bool {
	return n.isAbsent() || strings.TrimSpace(n.Text) == "" && len(n.items) == 0 && len(n.entries) == 0
}

// entries returns the entries of a map, each key once.
func (r *reader) entries(n *node, mayBeKey func(string) bool) []entry {
	seen := make(map[string]int, len(n.entries))
	return slices.DeleteFunc(r.rejoinValues(r.rejoinKeys(n.entries), mayBeKey), func(e entry) bool {
		line, twice := seen[e.key.Text]
		switch {
		case strings.TrimSpace(e.key.Text) == "":
			r.fault(e.key.Pos, message.New("spec.empty"))
			return !r.keepsBlanks
		case twice:
			r.twice(e.key.Scalar, line)
		default:
			seen[e.key.Text] = e.key.Pos.Line
		}
		return twice
	})
}

func (r *reader) twice(s Scalar, line int) {
	r.fault(s.Pos, withNumber(message.New("spec.twice").With("key", s.Text), "line", line))
}

// named reads a map whose keys the author chooses, such as the one in example.
func (r *reader) named(n *node, example string, needsValues bool) []entry {
	if n.isAbsent() {
		return nil
	}
	if !n.is(mapKind) {
		r.fault(n.Pos, message.New("spec.want-names").With("example", example))
		return nil
	}
	mayBeKey := func(text string) bool { return !needsValues && !strings.Contains(text, " ") }
	return slices.DeleteFunc(r.entries(n, mayBeKey), func(e entry) bool {
		missing := needsValues && isEmpty(e.value)
		if missing {
			r.fault(e.key.Pos, message.New("spec.no-value").With("key", e.key.Text))
		}
		return missing && !r.keepsBlanks
	})
}

// list reads a list, or one value that stands for a list of one.
func (r *reader) list(n *node) []*node {
	switch {
	case n.isAbsent():
		return nil
	case !n.is(listKind):
		return []*node{n}
	}
	return slices.DeleteFunc(r.items(n), func(item *node) bool {
		if isEmpty(item) {
			r.fault(item.Pos, message.New("spec.empty"))
		}
		return isEmpty(item)
	})
}

// each reads every item of a list.
func each[T any](items []*node, read func(*node) T) []T {
	var all []T
	for _, item := range items {
		all = append(all, read(item))
	}
	return all
}

func (r *reader) scalar(n *node) Scalar {
	switch {
	case n.isAbsent():
	case n.is(scalarKind):
		return n.Scalar
	case n.flow:
		r.needsQuotes(n.start)
	case n.is(mapKind):
		r.fault(n.Pos, message.New("spec.colon"))
	default:
		r.fault(n.Pos, message.New("spec.want-text"))
	}
	return Scalar{}
}

func (r *reader) scalars(n *node) []Scalar { return each(r.list(n), r.scalar) }

func languageKeys() []string {
	var keys []string
	for _, lang := range message.Languages() {
		keys = append(keys, string(lang))
	}
	return keys
}

var languageTag = lazyregexp.New(`^(?:[a-z]{2}|EN|RU|eng|rus)(?:[-_][a-zA-Z]{2})?$`)

// isByLanguage reports whether n is a map that starts with the name of a language.
func isByLanguage(n *node) bool {
	return n.is(mapKind) && len(n.entries) > 0 && languageTag.MatchString(n.entries[0].key.Text) && !slices.Contains(quantityKeys, n.entries[0].key.Text)
}

func (r *reader) prose(n *node) Prose {
	if isEmpty(n) {
		return Prose{}
	}
	p := Prose{Texts: map[message.Language]Scalar{}, Pos: n.Pos}
	if !isByLanguage(n) {
		p.Texts[""] = r.scalar(n)
		return p
	}
	c := r.record(n, languageKeys())
	for _, lang := range message.Languages() {
		if text := c.get(string(lang)); !isEmpty(text) {
			p.Texts[lang] = r.scalar(text)
		}
	}
	return p
}

func (r *reader) hints(n *node) []Prose { return each(r.sentences(r.list(n)), r.prose) }

func (r *reader) boolean(n *node) bool {
	switch s := r.scalar(n); strings.ToLower(s.Text) {
	case "true", "yes":
		return true
	case "false", "no", "":
	default:
		r.fault(s.Pos, message.New("spec.want-boolean"))
	}
	return false
}

func notOneOf(word string, choices []string) message.Message {
	if near := spell.Nearest(word, choices); near != "" {
		return message.New("spec.misspelt-word").With("word", word).With("suggestion", near)
	}
	return message.New("spec.unknown-word").With("word", word).With("choices", strings.Join(choices[:min(len(choices), 12)], ", "))
}
