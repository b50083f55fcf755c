package tutor

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// partsWork is the work on a [partsKind].
//
// A line goes to the part that its label names, and so do the next until that part is finished.
// Where no label holds, a line stays with the part at hand, which is that of the line before
// until it is finished and then the next that is not. But if it is not true there and is true
// of another part, it goes to that one.
type partsWork struct {
	kind   *partsKind
	method string
	works  []work   // by section
	last   int      // the section of the line before
	named  bool     // the student turned to it by its label
	recent []string // the latest lines that went to it
}

func (w *partsWork) finished(section int) bool {
	return w.works[section].solved() && w.works[section].progress() == 1
}

// atHand returns the section that the student is taken to be working on.
func (w *partsWork) atHand() int {
	for _, section := range w.kind.from(w.last) {
		if !w.finished(section) {
			return section
		}
	}
	return w.last
}

// sectionOf returns the section for a line without a label.
func (w *partsWork) sectionOf(ctx context.Context, text string) (int, error) {
	atHand := w.atHand()
	if w.named && !w.finished(w.last) {
		return atHand, nil
	}
	for _, section := range w.kind.from(atHand) {
		if ok, err := w.isTrueOf(ctx, section, nil, text); ok || err != nil {
			return section, err
		}
	}
	// It may go on from the lines of a part that has just been finished, or use their letters.
	if w.last != atHand {
		if ok, err := w.isTrueOf(ctx, w.last, w.recent, text); ok || err != nil {
			return w.last, err
		}
	}
	return atHand, nil
}

// isTrueOf tries a line after some others on fresh work, which leaves the student's own untouched.
func (w *partsWork) isTrueOf(ctx context.Context, section int, before []string, text string) (bool, error) {
	trial, err := w.kind.sections[section].kind.start(w.method)
	if err != nil {
		return false, err
	}
	var reply Reply
	for _, line := range append(slices.Clip(before), text) {
		if reply, err = trial.step(ctx, line, replayed); err != nil {
			return false, err
		}
	}
	// Any part would take a letter that is new to it for a definition.
	return reply.Verdict >= verdict.Unsupported && reply.Code != verdict.Definition, nil
}

// turnTo notes that a line has gone to a section.
func (w *partsWork) turnTo(line partLine, named bool) {
	const kept = 12 // as many as a part usually has
	if line.section != w.last {
		w.last, w.named, w.recent = line.section, false, nil
	}
	w.named = w.named || named
	if !line.isHeading() {
		w.recent = append(w.recent[max(len(w.recent)+1-kept, 0):], line.text)
	}
}

func (w *partsWork) step(ctx context.Context, text string, s standing) (reply Reply, err error) {
	line := w.kind.unlabel(text)
	named := line.section >= 0
	if !named {
		if line.section, err = w.sectionOf(ctx, text); err != nil {
			return Reply{}, err
		}
		line.label = w.kind.sections[line.section].label
	} else if line.isHeading() {
		w.turnTo(line, named)
		read, _ := w.read(text) // a heading is always read
		said := message.New("deriving.turn-to-part").With("label", line.label)
		return Reply{Verdict: verdict.Correct, Code: verdict.Remark, Formulas: []string{}, Part: line.label, Message: said, Line: read}, nil
	}
	if reply, err = w.works[line.section].step(ctx, line.text, s); err != nil {
		return Reply{}, err
	}
	w.turnTo(line, named)
	reply.Part, reply.Message = line.label, w.about(line.section, reply.Message)
	return reply, nil
}

// about says which parts a phrase is about.
func (w *partsWork) about(section int, said message.Phrase) message.Phrase {
	var labels message.List
	for _, part := range w.kind.sections[section].parts {
		labels = append(labels, message.Verbatim(w.kind.exercise.File.Parts[part].Label))
	}
	return message.New("deriving.in-part").WithPhrase("label", labels).WithPhrase("said", said)
}

func (w *partsWork) read(text string) (*notation.Line, error) {
	line := w.kind.unlabel(text)
	return readIn(line, w.kind.from(w.atHand()), func(section int) (*notation.Line, error) { return w.works[section].read(line.text) })
}

// nextHints are those of the part at hand. Their topics and their lines bear its label, which tells the parts' receipts apart.
func (w *partsWork) nextHints(ctx context.Context) ladder {
	section := w.atHand()
	own, label := w.works[section].nextHints(ctx), w.kind.sections[section].label
	l := ladder{topic: withLabel(label, own.topic), formula: own.formula, rule: own.rule, part: label}
	for _, rung := range own.rungs {
		l.rungs = append(l.rungs, w.about(section, rung))
	}
	if own.reveal != nil {
		l.reveal = func() revelation {
			r := own.reveal()
			for i, line := range r.gives.Rewrites {
				r.gives.Rewrites[i] = withLabel(label, line)
			}
			return revelation{w.about(section, r.text), withLabel(label, r.step), r.gives}
		}
	}
	return l
}

func (w *partsWork) plan(ctx context.Context) message.Phrase {
	section := w.atHand()
	if plan := w.works[section].plan(ctx); plan != nil {
		return w.about(section, plan)
	}
	return nil
}

func (w *partsWork) progress() float64 {
	left := 0.0 // so that it ends at exactly 1
	for i, s := range w.kind.sections {
		left += s.share * (1 - w.works[i].progress())
	}
	return max(math.Round((1-left)*1e9)/1e9, 0)
}

func (w *partsWork) solved() bool {
	return !slices.ContainsFunc(w.works, func(own work) bool { return !own.solved() })
}

func (w *partsWork) score(rule marking, given *giveaway) Score {
	parts := w.kind.exercise.File.Parts
	all := Score{Parts: make([]PartScore, len(parts))}
	for i, s := range w.kind.sections {
		own := w.works[i].score(rule, given.about(s.label))
		if part := parts[s.parts[0]]; own.Parts == nil {
			own.Parts = []PartScore{{part.Label, part.Marks * own.Value, part.Marks, w.works[i].solved()}}
		}
		for j, part := range s.parts {
			all.Parts[part] = own.Parts[j]
		}
		all.Value += s.share * own.Value
	}
	var reasons message.List
	for _, part := range all.Parts {
		reasons = append(reasons, message.New("score.part").With("label", part.Label).With("share", percent(part.Earned/part.Marks)))
	}
	all.Explanation = reasons
	return all
}

// about returns the giveaway with only the lines of one part, and those without their label.
func (g *giveaway) about(label string) *giveaway {
	own := giveaway{Formulas: g.Formulas, Answers: g.Answers}
	for _, line := range g.Rewrites {
		if text, ok := strings.CutPrefix(line, withLabel(label, "")); ok {
			own.Rewrites = append(own.Rewrites, text)
		}
	}
	return &own
}

func (w *partsWork) explain(reply Reply) message.Phrase { return w.works[w.last].explain(reply) }

func (w *partsWork) shown() (all []int) {
	for _, own := range w.works {
		all = append(all, own.shown()...)
	}
	return all
}
