package tutor

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/notation"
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
		typed := strings.TrimSpace(match[1] + match[2])
		for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
			for i, s := range k.sections {
				for _, part := range s.parts {
					if label := k.exercise.File.Parts[part].Label; same(label, typed) {
						before, after, _ := strings.Cut(text, ")")
						return partLine{i, label, strings.Repeat(" ", utf8.RuneCountInString(before)+1) + after}
					}
				}
			}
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
