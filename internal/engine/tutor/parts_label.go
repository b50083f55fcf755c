package tutor

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
)

// A partLine is a line of input, parted from its label.
type partLine struct {
	section int    // -1 if it has no label
	label   string // as the file has it
	text    string // with spaces for the label, so that columns stay as they were typed
}

// A label is "b)" or "(b)". The second is none if a formula could go on from it: (a) + b, (a)(b).
var labelPattern = regexp.MustCompile(`^\s*(?:([^\s()][^()]*)\)|\(([^()]+)\)(?:\s*$|\s+[^\s+*/^·×<>]))`)

func withLabel(label, text string) string { return label + ") " + text }

func (k *partsKind) unlabel(text string) partLine {
	if match := labelPattern.FindStringSubmatch(text); match != nil {
		typed, parts := strings.TrimSpace(match[1]+match[2]), k.exercise.File.Parts
		part := slices.IndexFunc(parts, func(p spec.Part) bool { return p.Label == typed })
		if part < 0 {
			part = slices.IndexFunc(parts, func(p spec.Part) bool { return strings.EqualFold(p.Label, typed) })
		}
		if section := slices.IndexFunc(k.sections, func(s section) bool { return slices.Contains(s.parts, part) }); section >= 0 {
			before, after, _ := strings.Cut(text, ")")
			return partLine{section, parts[part].Label, strings.Repeat(" ", utf8.RuneCountInString(before)+1) + after}
		}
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
