package form

import (
	"errors"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A TaskReading is how a task is read, with its letters in place of any numbers.
type TaskReading struct {
	Statement message.Phrase // Markdown with $LaTeX$; nil if it cannot be read
	Fault     notation.Span  // where it cannot be
}

// A taskField is a field that holds a task, and what came of reading it.
type taskField struct {
	field Field
	task  *task.Task
	fault *notation.Error
}

func (f *Form) taskFields() []taskField {
	var all []taskField
	valued := f.valued()
	add := func(at Field, text string) {
		if !isBlank(text) && len(all) <= spec.MaxTasks {
			t, err := task.Parse(text, valued...)
			fault, _ := errors.AsType[*notation.Error](err)
			all = append(all, taskField{at, t, fault})
		}
	}
	if f.Kind == Task {
		add("task", f.Task)
	}
	for i, p := range f.Parts {
		if f.KindOf(p) == Task {
			add(Field("parts").Row(i).At("task"), p.Task)
		}
	}
	return all
}

// valued returns the letters that stand for values in tasks: the givens, and what helper formulas start with.
func (f *Form) valued() []string {
	letters := each(f.Givens, func(g Given) string { return strings.TrimSpace(g.Name) })
	for _, p := range f.Parts {
		letters = append(letters, names(p.Uses)...)
	}
	for _, formula := range f.Formulas {
		if left, _, _ := strings.Cut(formula.Formula, "="); f.Kind == Task {
			letters = append(letters, strings.TrimSpace(left))
		}
	}
	return letters
}

// readTasks adds the tasks to a reading, and those of their letters that may vary or take a condition.
func (f *Form) readTasks(r *Reading) {
	r.Tasks = map[Field]TaskReading{}
	known := f.valued()
	for _, q := range f.Quantities {
		known = append(known, strings.TrimSpace(q.Name))
	}
	for _, t := range f.taskFields() {
		if t.fault != nil {
			r.Tasks[t.field] = TaskReading{Fault: t.fault.Span}
			continue
		}
		r.Tasks[t.field] = TaskReading{Statement: t.task.Statement()}
		for _, letter := range term.Letters(t.task.Subject) {
			switch {
			case f.Kind != Task || slices.Contains(known, letter):
			case slices.Contains(t.task.Unknowns, letter):
				r.Unknowns = append(r.Unknowns, letter)
			default:
				r.Unassigned = append(r.Unassigned, letter)
			}
			known = append(known, letter)
		}
	}
}

// misreadTasks finds the tasks that cannot be read, while too much is missing for lint.
func (f *Form) misreadTasks() (findings []Finding) {
	for _, t := range f.taskFields() {
		if t.fault != nil {
			findings = append(findings, Finding{t.field, review.Fault, review.Unreadable, Reword(t.fault.Message)})
		}
	}
	return findings
}

// variants writes those of the form's own task.
func (f *Form) variants() *node {
	if f.Kind != Task || isBlank(f.Task) {
		return nil
	}
	return section(scalars("variants", strings.Split(f.Variants, "\n")), true)
}

var digits = lazyregexp.New(`[\d\s]+`)

// staleVariants warns of variants that the task has left behind: it has been rewritten, or has become a part.
func (f *Form) staleVariants() []Finding {
	for line := range strings.Lines(f.Variants) {
		if f.Kind == Task && !isBlank(line) && digits.ReplaceAllString(line, "") != digits.ReplaceAllString(f.Task, "") {
			return []Finding{{"variants", review.Warning, Incomplete, message.New("variants.stale")}}
		}
	}
	return nil
}

// makeFirstPart turns what the form itself asks into its first part, when it gets parts.
func (f *Form) makeFirstPart() {
	if f.Kind == Task && len(f.Parts) == 0 {
		f.Parts, f.Task, f.Hints = []Part{{Task: f.Task, Hints: f.Hints}}, "", nil
	}
	if f.Kind == Working && len(f.Parts) == 0 && !isBlank(f.Find) {
		f.Parts, f.Find = []Part{{Find: f.Find}}, ""
	}
}

// Heading returns what its author knows the problem by: its title, or else its task.
func (f *Form) Heading() Text {
	if f.Kind == Task && isBlank(f.Title.EN, f.Title.RU) {
		return Text{EN: strings.TrimSpace(f.Task)}
	}
	return f.Title
}
