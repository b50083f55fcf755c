package spec

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// OfTask returns the file that one task makes, with no YAML around it.
func OfTask(line string) *File {
	return &File{Task: &Task{Line: Scalar{line, Position{1, 1}}}, Scoring: DefaultScoring(), Tolerance: defaultTolerance}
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

// exclude reports the keys of a map that cannot stand beside one.
func (r *reader) exclude(c record, one string, others ...string) {
	for _, other := range others {
		if n := c.get(other); !isEmpty(n) {
			r.fault(n.Pos, message.New("spec.either").With("one", one).With("other", other))
		}
	}
}
