package spec

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// OfTask returns the file that one task makes, with no YAML around it.
func OfTask(line string) *File {
	return &File{Task: &Task{Line: Scalar{line, Position{1, 1}}}, Scoring: DefaultScoring(), Tolerance: defaultTolerance}
}

// Tasks returns the file's task, or else those of its parts.
func (f *File) Tasks() []*Task {
	if f.Task != nil {
		return []*Task{f.Task}
	}
	var tasks []*Task
	for _, part := range f.Parts {
		if part.Task != nil {
			tasks = append(tasks, part.Task)
		}
	}
	return tasks
}

// task reads the task of a file or of a part, if it has one.
func (r *reader) task(c record) *Task {
	if c.get("task") != nil {
		return &Task{Line: r.scalar(r.require(c, "task")), Variants: r.variants(c.get("variants")), Hints: r.hints(c.get("hints"))}
	}
	if variants := c.get("variants"); variants != nil && !slices.Contains(c.excused, "task") {
		r.fault(variants.Pos, message.New("variants.without-task"))
	}
	if hints := c.get("hints"); hints != nil && !slices.Contains(c.excused, "task") {
		r.fault(hints.Pos, message.New("spec.hints-without-task"))
	}
	return nil
}

// MaxVariants bounds those of a task.
const MaxVariants = 100

func (r *reader) variants(n *node) []Scalar {
	lines := r.scalars(n)
	if len(lines) > MaxVariants {
		r.fault(lines[MaxVariants].Pos, withNumber(message.New("variants.too-many"), "limit", MaxVariants))
	}
	return lines
}

// checkTasks finds the keys that would ask for something besides the file's tasks, and earn nothing.
func (r *reader) checkTasks(c record, f *File) {
	switch tasks := f.Tasks(); {
	case len(tasks) > MaxTasks:
		r.fault(tasks[MaxTasks].Line.Pos, withNumber(message.New("spec.many-tasks"), "limit", MaxTasks))
	case f.Task != nil:
		r.exclude(c, "task", "parts", "find", "answer", "fill", "stated", "interchangeable", "mistakes")
	case len(tasks) > 0 && len(f.Find) == 0:
		r.exclude(c, "task", "answer", "fill", "stated", "interchangeable", "mistakes")
	case len(tasks) > 0:
		r.exclude(c, "parts", "find", "answer", "fill")
	}
	// A student turns to a part by its label and a bracket.
	bracketed := func(p Part) bool { return strings.ContainsAny(p.Label, "()") }
	if i := slices.IndexFunc(f.Parts, bracketed); i >= 0 && len(f.Tasks()) > 0 {
		r.fault(c.get("parts").Pos, message.New("spec.bracket-in-label").With("label", f.Parts[i].Label))
	}
}

// exclude reports the keys of a map that cannot stand beside one.
func (r *reader) exclude(c record, one string, others ...string) {
	for _, other := range others {
		if n := c.get(other); !isEmpty(n) {
			r.fault(n.Pos, message.New("spec.either").With("one", one).With("other", other))
		}
	}
}
