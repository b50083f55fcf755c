package student

import (
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/study"
)

// typesetStep returns a step for typesetting, in the reader's units and with its fault marked where that can be done.
func typesetStep(step study.Step, read tutor.Preview, lang message.Language) string {
	switch latex := latexOf(step); {
	case latex == "":
		return ""
	case step.LaTeX == "":
		return markedSource(step.Text, step.Span)
	case read.LaTeX != step.LaTeX: // the verdict may rest on another reading
		return latex
	}
	return notation.MarkedLaTeX(read.Line.In(lang), step.Span)
}

func hasFault(step study.Step) bool { return step.Span.End > step.Span.Start }

func isMarked(latex string) bool { return strings.Contains(latex, notation.FaultClass) }

var (
	// structural matches what cannot be taken out of its place in LaTeX, and awaiting what the next token belongs to.
	structural = lazyregexp.New(`\\left|\\right|\\begin|\\end|\\\\|&|^[_^{]|[_^]$|^\\(?:frac|sqrt)$`)
	awaiting   = lazyregexp.New(`(?:[_^\\]|\\left|\\right|\\frac.?|\\sqrt)$`)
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
