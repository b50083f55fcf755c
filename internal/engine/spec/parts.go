package spec

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// A Part is a question within the problem, with marks of its own.
type Part struct {
	Pos   Position
	Label string // "a", "b", … unless the file says otherwise
	Ask   Prose
	Marks float64 // 1 unless the file says otherwise

	// It has one of these.
	Find     []Scalar
	Task     *Task
	Question *Question
	Choice   *Choice

	// Gives is the quantity that its answer is, for later parts to use.
	Gives Scalar
	// Uses are the quantities that its task takes from earlier parts.
	Uses []Scalar
}

// Finds reports whether the part is worked by the file's formulas. All such parts share their lines.
func (p Part) Finds() bool { return p.Task == nil && p.Question == nil && p.Choice == nil }

// Asked returns all that the file asks: its parts, or else the whole of it as one part with no label.
func (f *File) Asked() []Part {
	whole := Part{Marks: 1, Task: f.Task, Question: f.Question, Choice: f.Choice}
	switch {
	case !whole.Finds():
	case len(f.Parts) > 0:
		return f.Parts
	default:
		whole.Find = f.Find
	}
	return []Part{whole}
}

// OnlyFinds reports whether all that the file asks is worked by its formulas.
func (f *File) OnlyFinds() bool {
	return !slices.ContainsFunc(f.Asked(), func(p Part) bool { return !p.Finds() })
}

// Tasks returns the file's task, or else those of its parts.
func (f *File) Tasks() []*Task { return asked(f, func(p Part) *Task { return p.Task }) }

// Questions returns the file's single answer or blanks, or else those of its parts.
func (f *File) Questions() []*Question {
	return asked(f, func(p Part) *Question { return p.Question })
}

// Choices returns the file's choice, or else those of its parts.
func (f *File) Choices() []*Choice { return asked(f, func(p Part) *Choice { return p.Choice }) }

func asked[T any](f *File, of func(Part) *T) (all []*T) {
	for _, part := range f.Asked() {
		if one := of(part); one != nil {
			all = append(all, one)
		}
	}
	return all
}

// askingKeys are those that say what a part, or a whole file, asks.
var askingKeys = []string{"task", "choice", "answer", "fill", "find"}

// askingKey returns the first of them that a map has, or that a fault has asked for.
func askingKey(c record) string {
	for _, key := range askingKeys {
		if !isEmpty(c.get(key)) || slices.Contains(c.excused, key) {
			return key
		}
	}
	return ""
}

func (r *reader) parts(n *node) []Part {
	lines, count := map[string]int{}, 0
	return each(r.list(n), func(n *node) Part {
		c := r.record(n, partKeys)
		label := r.scalar(c.get("label"))
		if label.Text == "" {
			label = Scalar{defaultLabel(count), n.Pos}
		}
		if line, twice := lines[label.Text]; twice {
			r.twice(label, line)
		}
		lines[label.Text] = label.Pos.Line
		count++
		return r.part(c, label.Text)
	})
}

func (r *reader) part(c record, label string) Part {
	part := Part{
		Pos: c.Pos, Label: label, Ask: r.prose(c.get("ask")), Marks: r.weight(c.get("marks")),
		Find: r.scalars(c.get("find")), Task: r.task(c), Question: r.question(c), Choice: r.choice(c.get("choice")),
		Gives: r.scalar(c.get("gives")), Uses: r.scalars(c.get("uses")),
	}
	switch key := askingKey(c); key {
	case "task":
		r.exclude(c, key, "choice", "answer", "fill", "find")
	case "choice":
		r.exclude(c, key, "answer", "fill", "find", "gives")
	case "answer":
		r.exclude(c, key, "find")
	case "fill":
		r.exclude(c, key, "find", "gives")
	case "find":
		r.exclude(c, key, "gives")
	default:
		if part.Task == nil { // else it has said that its line is missing
			r.fault(c.Pos, message.New("parts.asks-nothing"))
		}
	}
	return part
}

func defaultLabel(index int) string {
	if index < 26 {
		return string(rune('a' + index))
	}
	return strconv.Itoa(index + 1)
}

// sought lists the names that the problem and its parts ask for, each once.
func sought(names []Scalar, parts []Part) []Scalar {
	for _, part := range parts {
		names = append(names, part.Find...)
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name Scalar) bool {
		twice := seen[name.Text]
		seen[name.Text] = true
		return twice
	})
}

// checkAsked finds the keys that would ask for something besides what the file does, and earn nothing.
func (r *reader) checkAsked(c record, f *File) {
	apart := slices.DeleteFunc(slices.Clone(f.Parts), Part.Finds)
	switch {
	case len(apart) > MaxTasks:
		r.fault(c.get("parts").Pos, withNumber(message.New("parts.too-many"), "limit", MaxTasks))
	case f.Task != nil:
		r.exclude(c, "task", "parts", "find", "answer", "fill", "choice", "stated", "interchangeable", "mistakes")
	case f.Choice != nil:
		r.exclude(c, "choice", "parts", "find", "answer", "fill", "mistakes")
	case len(apart) > 0 && len(f.Find) == 0 && len(f.Tasks()) > 0:
		r.exclude(c, "task", "answer", "fill", "stated", "interchangeable", "mistakes")
	case len(apart) > 0:
		r.exclude(c, "parts", "find", "answer", "fill")
	}
	// A student turns to a part by its label and a bracket.
	bracketed := func(p Part) bool { return strings.ContainsAny(p.Label, "()") }
	if i := slices.IndexFunc(f.Parts, bracketed); i >= 0 && len(apart) > 0 {
		r.fault(c.get("parts").Pos, message.New("spec.bracket-in-label").With("label", f.Parts[i].Label))
	}
}
