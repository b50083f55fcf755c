package student

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/study"
)

// solves reports whether some lines are to be statements whose answer is a set.
func (s *sheet) solves() bool {
	return slices.ContainsFunc(s.asked.Tasks, func(t tutor.TaskView) bool { return t.Solves })
}

// balances reports whether some lines are to be chemical equations.
func (s *sheet) balances() bool {
	return slices.ContainsFunc(s.asked.Tasks, func(t tutor.TaskView) bool { return t.Balances })
}

// rewrites reports whether some lines are to be those of any other task.
func (s *sheet) rewrites() bool {
	return slices.ContainsFunc(s.asked.Tasks, func(t tutor.TaskView) bool { return !t.Balances })
}

// lineRules returns the IDs of the messages that say what the lines of the tasks are to be.
func (s *sheet) lineRules() (ids []string) {
	for _, t := range s.asked.Tasks {
		for _, id := range lineRulesOf(t) {
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func lineRulesOf(t tutor.TaskView) []string {
	switch {
	case t.Solves:
		return []string{"working.rule-statement", "working.rule-answer"}
	case t.Reduces:
		return []string{"working.rule-matrix"}
	case t.Balances:
		return []string{"working.rule-reaction"}
	case t.Finds:
		return []string{"working.rule-results"}
	}
	return []string{"working.rule-expression"}
}

// headingOf returns the line that turns to a part, as its label does on paper.
func headingOf(label string) string { return label + ")" }

// turnedTo returns the label of the part that a step is the heading of, or "".
func (s *sheet) turnedTo(step study.Step) string {
	for _, part := range s.asked.Parts {
		if s.asked.Labelled && step.Text == headingOf(part.Label) {
			return part.Label
		}
	}
	return ""
}

// partAtHand returns the label of the part that the next line is for, or "" if parts are not worked apart.
// An exam cannot say that a part is finished, so there only the student's own headings count.
func (s *sheet) partAtHand() string {
	if !s.asked.Labelled || s.Route.Next.Part != "" {
		return s.Route.Next.Part
	}
	for _, step := range slices.Backward(s.Steps) {
		if label := s.turnedTo(step); label != "" {
			return label
		}
	}
	return s.asked.Parts[0].Label
}

// origin returns the line of which the next one is likely to be a small change, and what to call it:
// the last of the task at hand that is not known to be wrong, or else the task. It is "" if there is no task.
func (s *sheet) origin() (text string, label message.Phrase) {
	part := s.partAtHand()
	task, ok := s.asked.Task(part)
	if !ok {
		return "", nil
	}
	for i, step := range slices.Backward(s.Steps) {
		isHeading := s.turnedTo(step) != ""
		if isHeading && step.Part == "" {
			break // in an exam, the lines before it were for some other part
		}
		isWrong := step.Verdict == verdict.Incorrect.String() || step.Verdict == verdict.Invalid.String()
		if !isHeading && !isWrong && step.Code != string(verdict.Remark) && (step.Part == "" || step.Part == part) {
			return step.Text, numbered("working.from-step", i+1)
		}
	}
	return task.Opening, message.New("working.from-task")
}

// offersSolution reports whether the tutor's own working may be shown: only when it has nothing left to give away.
func (s *sheet) offersSolution() bool {
	return len(s.asked.Tasks) > 0 && !s.Exercise.Traced() && s.Progress == 1 && !slices.ContainsFunc(s.Steps, isAllowed)
}
