package tutor

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/message"
)

// partsKind is the kind of problem whose parts are worked apart, each as an exercise of its own kind,
// with its own lines, progress and marks.
type partsKind struct {
	exercise *Exercise
	sections []section
}

// A section is the parts that share their lines: all those that find quantities, or else just one.
type section struct {
	kind  kind
	parts []int   // among the file's
	label string  // of the first
	share float64 // of all the marks

	uses    []int32          // the unknowns that it takes as known
	earlier []problem.Result // of the parts before it
	needs   []problem.Result // those of them that it rests on
}

func newPartsKind(ctx context.Context, e *Exercise) (*partsKind, error) {
	k := &partsKind{exercise: e}
	finding, marks := -1, 0.0
	for _, part := range e.File.Parts {
		marks += part.Marks
	}
	for i, part := range e.File.Parts {
		at := finding
		if !part.Finds() || finding < 0 {
			s, err := newSection(ctx, e, i)
			if err != nil {
				return nil, err
			}
			at, k.sections = len(k.sections), append(k.sections, s)
		}
		if part.Finds() {
			finding = at
		}
		k.sections[at].parts = append(k.sections[at].parts, i)
		k.sections[at].share += part.Marks / marks
	}
	return k, nil
}

func newSection(ctx context.Context, e *Exercise, part int) (section, error) {
	own, err := kindOf(ctx, e, e.File.Parts[part])
	if err != nil {
		return section{}, err
	}
	s := section{kind: own, label: e.File.Parts[part].Label}
	isKnown := func(slot int32) bool { return slot < 0 || e.Quantities[slot].Role != problem.Unknown }
	s.uses = slices.Compact(slices.DeleteFunc(slices.Sorted(slices.Values(own.uses())), isKnown))
	s.earlier = slices.DeleteFunc(slices.Clone(e.Results), func(r problem.Result) bool { return r.Part >= part })
	if len(s.uses) > 0 && len(s.earlier) > 0 {
		_, s.needs = e.trueResults().pointFrom(e, s.uses, s.earlier)
	}
	return s, nil
}

// sectionWith returns the section that a part is in, or -1.
func (k *partsKind) sectionWith(part int) int {
	return slices.IndexFunc(k.sections, func(s section) bool { return slices.Contains(s.parts, part) })
}

// show takes what each section would say of itself for its first part's question.
func (k *partsKind) show(v *View) {
	v.Labelled = true
	for _, s := range k.sections {
		first := &v.Parts[s.parts[0]]
		own := View{Statement: first.Ask}
		s.kind.show(&own)
		if first.Ask, first.Prompt = own.Statement, own.Prompt; !own.Working {
			continue
		}
		v.Working, v.ListsNames = true, v.ListsNames || own.ListsNames
		for _, t := range own.Tasks {
			t.Part = s.label
			v.Tasks = append(v.Tasks, t)
		}
		for _, name := range own.Names {
			if at := slices.IndexFunc(v.Names, func(n Notation) bool { return n.Name == name.Name }); at < 0 {
				v.Names = append(v.Names, name)
			} else if own.ListsNames {
				v.Names[at] = name // it has the author's description
			}
		}
	}
}

func (k *partsKind) start(method string) (work, error) {
	w := &partsWork{kind: k, method: method, picking: -1, results: results{}}
	for i, s := range k.sections {
		own, err := s.kind.start(method)
		if err != nil {
			return nil, err
		}
		if s.needs != nil && !s.kind.traced() { // the notebook follows a wrong value through by itself
			own = &following{work: own, parts: k, section: &k.sections[i], results: w.results}
		}
		w.works = append(w.works, own)
	}
	return w, nil
}

// reader cannot know which part a line without a label will go to, so any part may read it.
func (k *partsKind) reader() lineReader {
	var readers []lineReader
	for _, s := range k.sections {
		readers = append(readers, s.kind.reader())
	}
	return k.readerWith(readers, 0)
}

// readerWith takes the reader of each section, and the section that was named last.
func (k *partsKind) readerWith(readers []lineReader, last int) lineReader {
	return func(text string) (*notation.Line, lineReader, error) {
		line, named, later := k.unlabel(text), last, slices.Clone(readers)
		if line.section >= 0 {
			named = line.section
		}
		read, err := readIn(line, k.from(last), func(section int) (*notation.Line, error) {
			read, next, err := readers[section](line.text)
			if next != nil {
				later[section] = next
			}
			return read, err
		})
		return read, k.readerWith(later, named), err
	}
}

func (k *partsKind) manner() manner { return byWorking }

func (k *partsKind) uses() []int32 { return nil }

func (k *partsKind) traced() bool {
	return slices.ContainsFunc(k.sections, func(s section) bool { return s.kind.traced() })
}

func (k *partsKind) flaws(ctx context.Context) (all []review.Flaw) {
	for _, s := range k.sections {
		all = append(all, s.kind.flaws(ctx)...)
	}
	return append(all, k.wrongGives(ctx)...)
}

// wrongGives finds the parts whose own answer is not the quantity that they say they give.
func (k *partsKind) wrongGives(ctx context.Context) (flaws []review.Flaw) {
	for _, r := range k.exercise.Results {
		gives, s := k.exercise.File.Parts[r.Part].Gives, k.sections[k.sectionWith(r.Part)]
		if gives.Text == "" {
			continue
		}
		solution, ok := s.kind.solution(ctx, 0)
		w, err := s.kind.start(defaultMethod)
		if !ok || err != nil {
			continue
		}
		got := results{}
		if reply, err := w.step(ctx, solution.Answers[0].Text.In(message.English), replayed); err == nil && !got.note(k.exercise, r, &reply) {
			flaws = append(flaws, review.Flaw{Severity: review.Fault, Check: review.Answer, Pos: gives.Pos, Message: message.New("parts.lint-gives").With("name", gives.Text)})
		}
	}
	return flaws
}

// solutions lists one: the first of each section.
func (k *partsKind) solutions(ctx context.Context, limit int) Listing {
	var outlines []string
	for _, s := range k.sections {
		own := s.kind.solutions(ctx, 1)
		switch {
		case s.kind.manner() != byWorking:
		case len(own.Outlines) == 0:
			return own
		default:
			outlines = append(outlines, withLabel(s.label, own.Outlines[0]))
		}
	}
	if outlines == nil {
		return Listing{Count: big.NewInt(1), Exact: true}
	}
	return Listing{Outlines: []string{strings.Join(outlines, "; ")}[:min(limit, 1)], Count: big.NewInt(1), Exact: true}
}

func (k *partsKind) solution(ctx context.Context, index int) (Solution, bool) {
	var all Solution
	for _, s := range k.sections {
		own, ok := s.kind.solution(ctx, 0)
		if !ok || index > 0 {
			return Solution{}, false
		}
		if s.kind.manner() != byWorking { // its answers are its lines, and stand in their turn among the others
			own.Steps = [][]WorkedLine{slices.Clone(own.Answers)}
			for i, line := range own.Answers {
				own.Steps[0][i].Line, _, _ = s.kind.reader()(line.Text.In(message.English)) // the tutor wrote it
			}
		}
		for _, line := range append(own.Steps, own.Answers) {
			line[0].Text = message.Sentences{message.Verbatim(s.label + ")"), line[0].Text}
			line[0].Move.Part = s.label
		}
		all = Solution{append(all.Givens, own.Givens...), append(all.Steps, own.Steps...), append(all.Answers, own.Answers...)}
	}
	return all, true
}

// from returns all the sections in turn, starting at one.
func (k *partsKind) from(first int) []int {
	order := make([]int, len(k.sections))
	for i := range order {
		order[i] = (first + i) % len(order)
	}
	return order
}
