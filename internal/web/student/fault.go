package student

import (
	"regexp"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/study"
)

// typesetSteps returns each step for typesetting, in the reader's units and with its fault marked where that can be done.
func typesetSteps(a *study.Attempt, readings []tutor.Preview, lang message.Language) []string {
	all := make([]string, len(a.Steps))
	for i, step := range a.Steps {
		all[i] = latexOf(step)
		switch read := readings[i]; {
		case all[i] == "":
		case step.LaTeX == "":
			all[i] = markedSource(step.Text, step.Span)
		case read.LaTeX == step.LaTeX: // the verdict may rest on another reading
			all[i] = notation.MarkedLaTeX(read.Line.In(lang), step.Span)
		}
	}
	return all
}

func hasFault(step study.Step) bool { return step.Span.End > step.Span.Start }

func isMarked(latex string) bool { return strings.Contains(latex, notation.FaultClass) }

var (
	// structural matches what cannot be taken out of its place in LaTeX, and awaiting what the next token belongs to.
	structural = regexp.MustCompile(`\\left|\\right|\\begin|\\end|\\\\|&|^[_^{]|[_^]$|^\\(?:frac|sqrt)$`)
	awaiting   = regexp.MustCompile(`(?:[_^\\]|\\left|\\right|\\frac.?|\\sqrt)$`)
)

// markedSource returns LaTeX that could not be read with a span of it marked, if it will still typeset.
func markedSource(latex string, span notation.Span) string {
	before, fault, after := split(latex, span)
	opens, closes := strings.Count(fault, "{"), strings.Count(fault, "}")
	if fault == "" || opens != closes || strings.Index(fault, "}") < strings.Index(fault, "{") || structural.MatchString(fault) || awaiting.MatchString(before) {
		return latex
	}
	return before + notation.FaultClass + fault + "}" + after
}
