package student

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/study"
)

// optionsField names the radio buttons or checkboxes of a part, or with no label those of the whole problem.
func optionsField(part string) string { return "options-" + part }

// pickOf returns the line that a form makes of the options that are ticked in a part.
func pickOf(values url.Values, part string) (string, error) {
	keys := strings.Join(values[optionsField(part)], ", ")
	if keys == "" {
		return "", school.Invalid.Because(message.New("choice.tick-first"))
	}
	return inPart(part, keys), nil
}

// inPart puts a label before a line, unless it has one of its own, or asks for a hint.
func inPart(label, text string) string {
	if trimmed := strings.TrimSpace(text); label == "" || trimmed == "" || trimmed == tutor.AskHint || trimmed == tutor.AskPlan || tutor.MayBeLabelled(text) {
		return text
	}
	return headingOf(label) + " " + text
}

// labelNeeded returns the label that the next line needs in order to reach the part at hand, or "".
// The tutor keeps lines with the last answer that was tried, though it is right and the page has moved on.
func (s *sheet) labelNeeded() string {
	for _, step := range slices.Backward(s.Steps) {
		if prompt := s.asked.PromptOf(step.Part); step.Part != "" && prompt.Choice == nil {
			if next := s.partAtHand(); prompt.Answers && next != step.Part && s.asked.PromptOf(next).Choice == nil {
				return next
			}
			break
		}
	}
	return ""
}

// A pick is a step that names options.
type pick struct {
	study.Step
	part    string
	options []tutor.OptionView
}

func pickIn(e *tutor.Exercise, step study.Step) (p pick, ok bool) {
	if e == nil {
		return p, false
	}
	part, options := e.Picked(step.Part, step.Text)
	return pick{step, part, options}, options != nil
}

// lastPick returns the latest step that picks in a part. It has no options if there is none.
func (s *sheet) lastPick(part string) pick {
	for _, step := range slices.Backward(s.Steps) {
		if p, ok := pickIn(s.Exercise, step); ok && p.part == part {
			return p
		}
	}
	return pick{}
}

func (p pick) has(o tutor.OptionView) bool {
	return slices.ContainsFunc(p.options, func(own tutor.OptionView) bool { return own.Key == o.Key })
}

// takesPicks is false where the statement is only there to be read, as in a teacher's replay.
func (s *sheet) takesPicks() bool { return s.key != "" }

// partID returns the ID of something in a part. A label could be any text.
func partID(part int, what string) string { return "part-" + strconv.Itoa(part+1) + "-" + what }

// priceOfTries says what wrong tries at a prompt cost, or is nil if that is nothing.
func (s *sheet) priceOfTries(p tutor.Prompt) message.Phrase {
	switch marking := s.Rules.Marking; {
	case p.Choice == nil && !p.Answers:
		return nil
	case p.Choice == nil && (marking.Lenient || marking.RuleFor(s.Problem).ErrorCost == 0):
		return nil
	case marking.Exam:
		return message.New("parts.last-counts")
	case p.Choice != nil:
		return p.Choice.Price
	case marking.RuleFor(s.Problem).FreeErrors == 0:
		return message.New("parts.each-try-halves")
	}
	return message.New("parts.later-tries-halve")
}

// pickPlace returns the fragment that brings a page back to the options of a part.
func pickPlace(a *study.Attempt, part string) string {
	if i := slices.IndexFunc(a.Problem.File.Parts, func(p spec.Part) bool { return p.Label == part }); i >= 0 {
		return "#" + partID(i, "label")
	}
	return "#work"
}
