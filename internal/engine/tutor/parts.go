package tutor

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/message"
)

// partsKind is the kind of problem whose parts are worked apart, since some of them are tasks.
type partsKind struct {
	exercise *Exercise
	sections []section
}

// A section is the parts that share their working: one task, or all those that find quantities.
type section struct {
	kind  kind
	parts []int   // among the file's
	label string  // of the first
	share float64 // of all the marks
}

func newPartsKind(e *Exercise) *partsKind {
	k := &partsKind{exercise: e}
	tasks, finding, marks := e.Tasks, -1, 0.0
	for _, part := range e.File.Parts {
		marks += part.Marks
	}
	for i, part := range e.File.Parts {
		at := len(k.sections)
		switch {
		case part.Task != nil:
			k.sections, tasks = append(k.sections, section{kind: newTaskKind(e, tasks[0]), label: part.Label}), tasks[1:]
		case finding < 0:
			k.sections, finding = append(k.sections, section{kind: newFormulaKind(e), label: part.Label}), at
		default:
			at = finding
		}
		k.sections[at].parts = append(k.sections[at].parts, i)
		k.sections[at].share += part.Marks / marks
	}
	return k
}

// show takes what each section would say of itself for its first part's question.
func (k *partsKind) show(v *View) {
	v.Working, v.Labelled = true, true
	for _, s := range k.sections {
		first := &v.Parts[s.parts[0]]
		own := View{Statement: first.Ask}
		s.kind.show(&own)
		first.Ask, v.ListsNames = own.Statement, v.ListsNames || own.ListsNames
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
	w := &partsWork{kind: k, method: method}
	for _, s := range k.sections {
		own, err := s.kind.start(method)
		if err != nil {
			return nil, err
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
	last := 0
	return func(text string, keep bool) (*notation.Line, error) {
		line := k.unlabel(text)
		if line.section >= 0 && keep {
			last = line.section
		}
		return readIn(line, k.from(last), func(section int) (*notation.Line, error) { return readers[section](line.text, keep) })
	}
}

func (k *partsKind) traced() bool {
	return slices.ContainsFunc(k.sections, func(s section) bool { return s.kind.traced() })
}

func (k *partsKind) flaws(ctx context.Context) (all []review.Flaw) {
	for _, s := range k.sections {
		all = append(all, s.kind.flaws(ctx)...)
	}
	return all
}

// solutions lists one: the first of each section.
func (k *partsKind) solutions(ctx context.Context, limit int) Listing {
	var outlines []string
	for _, s := range k.sections {
		own := s.kind.solutions(ctx, 1)
		if len(own.Outlines) == 0 {
			return own
		}
		outlines = append(outlines, withLabel(s.label, own.Outlines[0]))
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
