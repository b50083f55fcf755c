package worksheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/task"
)

// A heading is what is said above some exercises.
type heading struct {
	text        string
	instruction *task.Instruction // nil if it asks for something unknown
	used        bool
}

// A node is a labelled cell, or else all that is under a heading with no label.
type node struct {
	label      label
	heading    *heading // of what is under it; may be nil
	marks      float64  // which the exercises under it share
	isExercise bool
	each       bool // or else each of them has
}

type reader struct {
	Sheet
	path     []*node // to the last label
	topic    string  // the verb that the last title implies
	headings []*heading
	drafts   []*draft
	above    []*draft // those of the last row
	spaced   bool     // a blank line has followed it
}

func read(rows []row) Sheet {
	r := reader{path: []*node{{}}}
	inKey := false
	for _, cells := range rows {
		switch {
		case len(r.drafts) > 2*MaxExercises: // with their headings, it is too many already
		case len(cells) == 0:
			r.spaced = true
		case inKey || len(r.drafts) > 0 && !cells[0].label.exists() && answerKey.MatchString(cells[0].text):
			inKey = true
			r.leaveOut(cells...)
		case len(cells) == 1 && !cells[0].label.exists() && furniture.MatchString(cells[0].text):
			r.leaveOut(cells...)
		case !r.continues(cells):
			r.above, r.spaced = nil, false
			for _, c := range cells {
				r.cell(c)
			}
		}
	}
	for _, h := range r.headings {
		if !h.used {
			r.Notes = append(r.Notes, h.text)
		}
	}
	r.Exercises = exercisesOf(slices.DeleteFunc(slices.Clone(r.drafts), r.isParent))
	return r.Sheet
}

// isParent reports whether a draft is only the words above its parts.
func (r *reader) isParent(d *draft) bool {
	isPart := func(other *draft) bool { return other != d && slices.Contains(other.path, d.node()) }
	return d.isWords && slices.ContainsFunc(r.drafts, isPart)
}

func (r *reader) leaveOut(cells ...cell) {
	var texts []string
	for _, c := range cells {
		if c.label.text != "" {
			texts = append(texts, c.label.text+")")
		}
		texts = append(texts, c.text)
	}
	if text := oneLine(strings.Join(texts, " ")); strings.Trim(text, "-–_.…=* ") != "" {
		r.LeftOut = append(r.LeftOut, text)
	}
}

// continues adds a row with no labels to the exercises above it, column by column, if it is more of them.
func (r *reader) continues(cells row) bool {
	if len(cells) > 1 || cells[0].label.exists() || len(r.above) == 0 {
		return false
	}
	text, points, _ := cutMarks(cells[0].text)
	columns := gap.Split(text, -1)
	if len(columns) != len(r.above) {
		columns = []string{text}
	}
	drafts := r.above[len(r.above)-len(columns):]
	joint, ok := drafts[0].jointWith(columns[0], r.spaced)
	if !ok {
		return false
	}
	for i, d := range drafts {
		d.extend(joint, columns[i])
		d.marks = cmp.Or(points, d.marks)
	}
	return true
}

func (r *reader) cell(c cell) {
	text, points, each := cutMarks(c.text)
	h, exercise := headingOf(text)
	switch last := len(r.drafts) - 1; {
	case c.label.exists():
		r.open(c.label)
	case h == nil:
		r.unlabelled(cmp.Or(exercise, text), c.line, points)
		return
	case r.here().heading != nil && !r.here().heading.used && h.instruction == nil && exercise == "":
		r.here().heading.add(h.text)
		return
	case last < 0 || !r.drafts[last].isWords || r.drafts[last].node().heading != nil: // else it is for the label on the line above
		r.path = []*node{{}}
	}
	n := r.here()
	if h != nil {
		n.heading, r.headings = h, append(r.headings, h)
	}
	n.marks, n.each = cmp.Or(points, n.marks), each
	switch {
	case exercise != "":
		r.add(exercise, c.line)
	case c.label.exists() && c.label.text == "" && h == nil && !hasMathematics(text):
		r.Notes = append(r.Notes, oneLine(text)) // a bullet among the rules
	case c.label.exists():
		// If no parts follow, it is an exercise in words, and the teacher must hear of it.
		d := r.add(text, c.line)
		if d.isWords = h != nil || !hasMathematics(text); d.isWords {
			r.topic = cmp.Or(verbOfTopic(text), r.topic)
		}
		n.isExercise = !d.isWords
	}
}

// unlabelled takes a text that has no label and is no heading.
func (r *reader) unlabelled(text string, line int, points float64) {
	isTop := len(r.drafts) == 0 && len(r.headings) == 0
	switch columns := gap.Split(text, -1); {
	case text == "":
	case hasMathematics(text) && (!isTop || wordsIn(text) == 0 || task.HasOrder(text)):
		for _, column := range columnsOf(text) {
			r.add(column, line).marks = points
		}
	case isTop && r.Title == "":
		r.Title, r.topic = columns[0], verbOfTopic(text)
		r.leaveOut(cell{text: strings.Join(columns[1:], " ")})
	case isTop || strings.HasSuffix(text, ".") || strings.HasSuffix(text, "!"):
		r.Notes, r.topic = append(r.Notes, oneLine(text)), cmp.Or(verbOfTopic(text), r.topic)
	default: // such as "Section B"
		r.leaveOut(cell{text: text})
		if verb := verbOfTopic(text); verb != "" {
			r.topic, r.path = verb, []*node{{}}
		}
	}
}

// columnsOf parts exercises that stand side by side with no labels. A gap beside a sign is only padding.
func columnsOf(text string) []string {
	columns := gap.Split(text, -1)
	if slices.ContainsFunc(columns, func(c string) bool {
		return !signs.MatchString(c) || endsWithSign.MatchString(c) || goesOn.MatchString(c) || tidy(c) == ""
	}) {
		return []string{text}
	}
	return columns
}

func (r *reader) here() *node { return r.path[len(r.path)-1] }

// open moves to a label's node: beside the last one of its style, or else under the present one.
// A number that does not start a run is beside any exercise, or the number before it, whatever their style.
func (r *reader) open(l label) {
	i := slices.IndexFunc(r.path, func(n *node) bool { return n.label.style == l.style })
	if i < 0 && l.style.alphabet == 0 && l.style.dots == 0 && l.place > 1 {
		i = slices.IndexFunc(r.path, func(n *node) bool {
			return n.isExercise || n.label.style.alphabet == 0 && n.label.place+1 == l.place
		})
	}
	if i > 0 {
		r.path = r.path[:i]
	}
	r.path = append(slices.Clip(r.path), &node{label: l})
}

func (r *reader) add(text string, line int) *draft {
	d := &draft{path: r.path, topic: r.topic, text: strings.TrimSpace(text), line: line}
	for _, n := range r.path {
		d.heading = cmp.Or(n.heading, d.heading)
	}
	if d.heading != nil {
		d.heading.used = true
	}
	r.drafts, r.above = append(r.drafts, d), append(r.above, d)
	return d
}

// headingOf returns the heading that a text is, or that it has before a colon and an exercise.
func headingOf(text string) (h *heading, exercise string) {
	read := func(text string) *heading {
		if instruction, ok := task.ReadInstruction(oneLine(text)); ok {
			return &heading{text: oneLine(text), instruction: &instruction}
		} else if !hasMathematics(text) && imperative.MatchString(text) && !housekeeping.MatchString(text) {
			return &heading{text: oneLine(text)}
		}
		return nil
	}
	if before, after, ok := strings.Cut(text, ":"); ok && hasMathematics(after) {
		if h := read(before); h != nil {
			return h, after
		} else if !hasMathematics(before) && task.HasOrder(after) { // "Bonus: Solve…"
			return nil, after
		}
	}
	return read(text), ""
}

// add takes a heading's second line, which its tasks will lack.
func (h *heading) add(text string) {
	if h.text += " " + text; h.instruction != nil {
		h.instruction.Partial = true
	}
}
