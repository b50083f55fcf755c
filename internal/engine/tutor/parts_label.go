package tutor

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A partLine is a line of input, parted from its label.
type partLine struct {
	section int    // -1 if it has no label
	label   string // as the file has it
	text    string // with spaces for the label, so that columns stay as they were typed
}

// A label is "b)" or "(b)". The second is none if a formula could go on from it: (a) + b, (a)(b).
var labelPattern = lazyregexp.New(`^\s*(?:([^\s()][^()]*)\)|\(([^()]+)\)(?:\s*$|\s+[^\s+*/^·×<>]))`)

func withLabel(label, text string) string { return label + ") " + text }

// unlabel returns the part that a line's label names, or -1, and the line with spaces for that label.
func (e *Exercise) unlabel(text string) (part int, rest string) {
	match := labelPattern.FindStringSubmatch(text)
	if match == nil {
		return -1, text
	}
	typed, parts := strings.TrimSpace(match[1]+match[2]), e.File.Parts
	if part = slices.IndexFunc(parts, func(p spec.Part) bool { return p.Label == typed }); part < 0 {
		part = slices.IndexFunc(parts, func(p spec.Part) bool { return strings.EqualFold(p.Label, typed) })
	}
	if part < 0 {
		return -1, text
	}
	before, after, _ := strings.Cut(text, ")")
	return part, strings.Repeat(" ", utf8.RuneCountInString(before)+1) + after
}

// MayBeLabelled reports whether a line starts with something like the label of a part.
func MayBeLabelled(text string) bool {
	match := labelPattern.FindStringSubmatch(text)
	return match != nil && match[1] != ""
}

func (k *partsKind) unlabel(text string) partLine {
	if part, rest := k.exercise.unlabel(text); part >= 0 {
		return partLine{k.sectionWith(part), k.exercise.File.Parts[part].Label, rest}
	}
	return partLine{section: -1, text: text}
}

// isHeading reports whether the line is a label alone, which only turns to its part.
func (l partLine) isHeading() bool { return l.section >= 0 && strings.TrimSpace(l.text) == "" }

// readIn reads a line in its own section, or else in the first of some that can read it.
func readIn(line partLine, sections []int, read func(section int) (*notation.Line, error)) (*notation.Line, error) {
	switch {
	case line.isHeading():
		return &notation.Line{Remark: line.label + ")"}, nil
	case line.section >= 0:
		return read(line.section)
	}
	var first error
	for _, section := range sections {
		got, err := read(section)
		if err == nil {
			return got, nil
		}
		first = cmp.Or(first, err)
	}
	return nil, first
}
