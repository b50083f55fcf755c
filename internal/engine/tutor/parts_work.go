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
type partsWork struct {
	kind    *partsKind
	method  string
	works   []work // by section
	results results

	last    int      // the section of the line before
	picking int      // the choice that the student last turned to, or -1
	typing  int      // likewise among the other sections
	named   bool     // the student turned to that by its label, or has tried an answer there
	recent  []string // the latest lines that went to it
}

func (w *partsWork) finished(section int) bool {
	return w.works[section].solved() && w.works[section].progress() == 1
}

// atHand returns the section that the student is taken to be working on.
func (w *partsWork) atHand() int {
	return w.firstOpen(w.last, func(manner) bool { return true })
}

// firstOpen returns the first section of some manner that is not finished, from one on, or else that one.
func (w *partsWork) firstOpen(from int, suits func(manner) bool) int {
	for _, section := range w.kind.from(from) {
		if suits(w.mannerOf(section)) && !w.finished(section) {
			return section
		}
	}
	return from
}

func (w *partsWork) mannerOf(section int) manner { return w.kind.sections[section].kind.manner() }

func (w *partsWork) step(ctx context.Context, text string, m mode) (reply Reply, err error) {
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
	if reply, err = w.works[line.section].step(ctx, line.text, m); err != nil {
		return Reply{}, err
	}
	if !named && reply.tries != nil && reply.Verdict < verdict.Correct && w.finished(line.section) && !w.solved() {
		next := w.kind.sections[w.firstOpen(line.section, func(manner) bool { return true })]
		reply.Message = message.Sentences{reply.Message, message.New("parts.use-label").With("label", next.label)}
	}
	w.turnTo(line, named || len(reply.tries) > 0)
	w.keepResults(line.section, &reply)
	reply.strays = w.strayTries(line.section, &reply)
	reply.Part, reply.Message = line.label, w.about(line.section, reply.Message)
	return reply, nil
}

// keepResults notes the values that a line of a section gives to what that section asks for.
func (w *partsWork) keepResults(section int, reply *Reply) {
	e := w.kind.exercise
	for _, r := range e.Results {
		if w.kind.sectionWith(r.Part) != section || !w.results.note(e, r, reply) {
			continue
		}
		for i, own := range w.works {
			if finding, ok := own.(*working); ok && slices.Contains(w.kind.sections[i].uses, r.Slots()[0]) {
				finding.tell(r.Slots()[0], w.results[r.Slots()[0]])
			}
		}
	}
}

// strayTries returns the wrong values that a line of working gives to the answers of other parts.
// Its verdict says as much as one there would, and so they count as tries there.
func (w *partsWork) strayTries(section int, reply *Reply) (tries []strayTry) {
	if _, finds := w.works[section].(*working); !finds || reply.Verdict != verdict.Incorrect || reply.carriesOn {
		return nil
	}
	for _, r := range w.kind.exercise.Results {
		asker := w.kind.sectionWith(r.Part)
		for _, s := range reply.states {
			if s.name == r.Text && w.mannerOf(asker) == byAnswers && constantCells(s.value) != nil {
				tries = append(tries, strayTry{w.kind.sections[asker].label, try{blank: r.Blank, text: squeezed(s.value.Text())}})
			}
		}
	}
	return tries
}

// toHint returns the section at hand, or else an earlier one whose result it still lacks, and its hints would give away.
func (w *partsWork) toHint(section int) int {
	for _, r := range slices.Backward(w.kind.sections[section].needs) {
		if giver := w.kind.sectionWith(r.Part); !w.results.areRight(r) && !w.finished(giver) {
			return w.toHint(giver)
		}
	}
	return section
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
	section := w.toHint(w.atHand())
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
			for i, answer := range r.gives.Answers {
				if w.mannerOf(section) != byWorking { // whose answers have names
					r.gives.Answers[i] = withLabel(label, answer)
				}
			}
			return revelation{w.about(section, r.text), withLabel(label, r.step), r.gives}
		}
	}
	return l
}

func (w *partsWork) plan(ctx context.Context) message.Phrase {
	section := w.toHint(w.atHand())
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
	all, reasons := Score{Parts: make([]PartScore, len(parts))}, make(message.List, len(parts))
	for i, s := range w.kind.sections {
		rule.part = s.label
		own := w.works[i].score(rule, given.about(s.label))
		if part := parts[s.parts[0]]; own.Parts == nil {
			solved := own.solved || w.mannerOf(i) == byWorking && w.works[i].solved()
			own.Parts = []PartScore{{part.Label, part.Marks * own.Value, part.Marks, solved}}
		}
		for j, part := range s.parts {
			earned := own.Parts[j]
			all.Parts[part], reasons[part] = earned, message.New("score.part").With("label", earned.Label).With("share", percent(earned.Earned/earned.Marks))
			if own.caveat != nil {
				reasons[part] = message.New("parts.score-because").WithPhrase("part", reasons[part]).WithPhrase("why", own.caveat)
			}
		}
		all.Value += s.share * own.Value
	}
	all.Explanation = reasons
	return all
}

// about returns the giveaway with only the lines and the blanks of one part, and those without their label.
func (g *giveaway) about(label string) *giveaway {
	unlabelled := func(texts []string) (own []string) {
		for _, text := range texts {
			if text, ok := strings.CutPrefix(text, withLabel(label, "")); ok {
				own = append(own, text)
			}
		}
		return own
	}
	return &giveaway{Formulas: g.Formulas, Answers: append(unlabelled(g.Answers), g.Answers...), Rewrites: unlabelled(g.Rewrites)}
}

func (w *partsWork) explain(reply Reply) message.Phrase { return w.works[w.last].explain(reply) }

func (w *partsWork) shown() (all []int) {
	for _, own := range w.works {
		all = append(all, own.shown()...)
	}
	return all
}
