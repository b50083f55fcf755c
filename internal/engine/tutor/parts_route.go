package tutor

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A line goes to the part that its label names, and so do the next until that part is finished.
// Where no label holds, a line stays with the part at hand, which is that of the line before
// until it is finished and then the next that is not. But if it is not true there and is true
// of the working of another part, it goes to that one.
//
// A try never goes to a part for being right there, and once a part has had one, only a label
// takes tries elsewhere. Otherwise a run of guesses would sort itself into the parts that it fits.
// But a line that names what a part of working seeks is no try: it goes there, right or wrong.

// sectionOf returns the section for a line without a label.
func (w *partsWork) sectionOf(ctx context.Context, text string) (int, error) {
	if choice, ok := w.choiceFor(text); ok {
		return w.unlessReasonIsFalse(ctx, choice, text)
	}
	home := w.firstOpen(w.typing, func(m manner) bool { return m != byPicks })
	if w.named && home == w.typing && w.mannerOf(home) == byWorking && !w.finished(home) {
		return home, nil
	}
	if section, ok := w.seekerOf(text); ok && (w.mannerOf(home) == byAnswers || w.mannerOf(w.typing) == byAnswers) {
		return section, nil
	}
	for _, section := range []int{w.typing, home} {
		if w.mannerOf(section) != byAnswers || section != home && !w.named {
			continue
		}
		reply, err := w.trial(ctx, section, nil, text)
		if err != nil || reply.Verdict == verdict.Correct {
			return section, err
		}
		if reply.Verdict != verdict.Invalid {
			home = section
			break
		}
	}
	for _, section := range w.kind.from(home) {
		if ok, err := w.isTrueOf(ctx, section, nil, text); ok || err != nil {
			return section, err
		}
	}
	// It may go on from the lines of a part that has just been finished, or use their letters.
	if w.typing != home {
		if ok, err := w.isTrueOf(ctx, w.typing, w.recent, text); ok || err != nil {
			return w.typing, err
		}
	}
	if w.mannerOf(home) == byPicks {
		return w.atHand(), nil // nothing that is left takes such a line
	}
	return home, nil
}

// seekerOf returns the section of working that seeks the quantity with which a line opens. Once that
// is solved its letter may be used again, unless no answer is a quantity of its dimension.
func (w *partsWork) seekerOf(text string) (section int, ok bool) {
	e := w.kind.exercise
	for _, r := range e.Results {
		section := w.kind.sectionWith(r.Part)
		if _, finds := w.works[section].(*working); !finds || w.works[section].solved() && !w.asksOtherDimension(r) {
			continue
		}
		if line, err := w.works[section].read(text); err == nil && len(line.Chains) > 0 {
			if sides := line.Chains[0].Sides; len(sides) > 1 && sides[0] != nil && sides[0].Op == notation.Symbol && sides[0].Name.Text == r.Text {
				return section, true
			}
		}
	}
	return 0, false
}

// asksOtherDimension reports whether each part that takes answers is known to ask for another dimension than a result has.
func (w *partsWork) asksOtherDimension(r problem.Result) bool {
	e := w.kind.exercise
	for section := range w.works {
		if w.mannerOf(section) == byAnswers && !slices.ContainsFunc(e.Results, func(asked problem.Result) bool {
			return w.kind.sectionWith(asked.Part) == section && e.Dims != nil && e.Dims[asked.Slots()[0]] != e.Dims[r.Slots()[0]]
		}) {
			return false
		}
	}
	return true
}

var keysAlone = lazyregexp.New(`^[\s,;A-Z]+$`)

// choiceFor returns the choice that a line is a pick of, if it is one.
func (w *partsWork) choiceFor(text string) (section int, ok bool) {
	if section = w.picking; section < 0 {
		section = w.firstOpen(w.last, func(m manner) bool { return m == byPicks })
	}
	if w.mannerOf(section) != byPicks {
		return 0, false
	}
	_, err := w.works[section].read(text)
	return section, err == nil && (section == w.last || section == w.atHand() || keysAlone.MatchString(text))
}

// unlessReasonIsFalse returns the choice that a line picks from, or else the working in which the reason before its pick is false.
func (w *partsWork) unlessReasonIsFalse(ctx context.Context, choice int, text string) (int, error) {
	k, ok := w.kind.sections[choice].kind.(*choiceKind)
	if !ok || k.choice.Reason(text) == "" || w.mannerOf(w.typing) != byWorking {
		return choice, nil
	}
	reply, err := w.trial(ctx, w.typing, w.recent, k.choice.Reason(text))
	if reply.Verdict == verdict.Incorrect {
		return w.typing, err
	}
	return choice, err
}

// trial tries a line after some others on fresh work, which leaves the student's own untouched.
func (w *partsWork) trial(ctx context.Context, section int, before []string, text string) (reply Reply, err error) {
	fresh, err := w.kind.sections[section].kind.start(w.method)
	for _, line := range append(slices.Clip(before), text) {
		if err == nil {
			reply, err = fresh.step(ctx, line, replayed)
		}
	}
	return reply, err
}

// isTrueOf reports whether a line is true of the working of a section.
func (w *partsWork) isTrueOf(ctx context.Context, section int, before []string, text string) (bool, error) {
	if w.mannerOf(section) != byWorking {
		return false, nil
	}
	reply, err := w.trial(ctx, section, before, text)
	// Any part would take a letter that is new to it for a definition, and what it does not check for a remark.
	return reply.Verdict >= verdict.Unsupported && reply.Code != verdict.Definition && reply.Code != verdict.Remark, err
}

// turnTo notes that a line has gone to a section. A pick leaves the typing where it was.
func (w *partsWork) turnTo(line partLine, named bool) {
	const kept = 12 // as many as a part usually has
	if w.last = line.section; w.mannerOf(line.section) == byPicks {
		w.picking = line.section
		return
	}
	if line.section != w.typing {
		w.typing, w.named, w.recent = line.section, false, nil
	}
	w.named = w.named || named
	if !line.isHeading() {
		w.recent = append(w.recent[max(len(w.recent)+1-kept, 0):], line.text)
	}
}
