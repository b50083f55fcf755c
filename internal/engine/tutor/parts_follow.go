package tutor

import (
	"cmp"
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// following is the work on a part that uses earlier results, whatever its kind. Each line is judged
// twice: in the part as it is set, and in the same part set again with the student's own results.
//
// Say that v is 20 m/s, and part b asks how far the car goes in 3 s. A student who found v = 25 m/s
// and answers 75 m is wrong in the first and right in the second, which earns the share for follow-through.
// Where the student's results are right but rounded, the second counts in full.
type following struct {
	work    // on the part as it is set
	parts   *partsKind
	section *section
	results results
	lines   []string // the latest
	own     *track   // that took the last of them, or nil
	tracks  []*track // it and those before, which keep what they have earned
}

// A track is the part as it would be with some results of the student's.
type track struct {
	work
	values []float64 // of what the part uses
	right  bool      // the results are
}

// rank orders the tracks, so that those which are dropped have the least to lose.
func (t *track) rank() float64 {
	if t.right && t.progress() > 0 {
		return 1 + t.progress()
	}
	return t.progress()
}

// These bound the work of a student who keeps changing their results.
const (
	tracksKept = 4
	linesKept  = 24
)

// current returns the track for the student's results as they stand, which has had the lines so far.
// It is nil if they make no difference, or the part cannot be set with them.
func (w *following) current(ctx context.Context) (*track, error) {
	e := w.parts.exercise
	point, basis := w.results.pointFrom(e, w.section.uses, w.section.earlier)
	if point == nil || !slices.ContainsFunc(w.section.uses, func(slot int32) bool { return !expr.Near(point[slot], e.Point[slot], 1e-12) }) {
		return nil, nil
	}
	t := &track{right: w.results.areRight(basis...)}
	for _, slot := range w.section.uses {
		t.values = append(t.values, point[slot])
	}
	if w.own != nil && w.own.right == t.right && slices.Equal(w.own.values, t.values) {
		return w.own, nil
	}
	variant, ok := e.Supposing(ctx, point)
	if !ok {
		return nil, ctx.Err()
	}
	k, err := kindOf(ctx, &Exercise{Variant: variant, Model: e.Model}, e.File.Parts[w.section.parts[0]])
	if err != nil {
		return nil, ctx.Err()
	}
	t.work, err = k.start(defaultMethod)
	for i := 0; i < len(w.lines) && err == nil; i++ {
		_, err = t.step(ctx, w.lines[i], replayed)
	}
	return t, err
}

func (w *following) step(ctx context.Context, text string, m mode) (Reply, error) {
	own, err := w.current(ctx)
	if err != nil {
		return Reply{}, err
	}
	reply, err := w.work.step(ctx, text, m)
	if err != nil {
		return Reply{}, err
	}
	w.lines = append(w.lines[max(len(w.lines)+1-linesKept, 0):], text)
	if own != nil && own != w.own {
		slices.SortStableFunc(w.tracks, func(a, b *track) int { return cmp.Compare(b.rank(), a.rank()) })
		w.tracks = append(w.tracks[:min(len(w.tracks), tracksKept-1)], own)
	}
	w.own = own
	if own != nil {
		theirs, _ := own.step(context.WithoutCancel(ctx), text, m) // the other work has taken the line, so this must too
		reply = w.reconcile(reply, theirs, own.right)
	}
	reply.mended = w.results.areRight(w.section.needs...)
	return reply, nil
}

// reconcile makes one reply of those from the part as it is set and from the student's own track.
func (w *following) reconcile(set, own Reply, ownIsRight bool) Reply {
	tries := slices.Clone(set.tries)
	for i, t := range tries {
		if !t.right && slices.ContainsFunc(own.tries, func(o try) bool { return o.blank == t.blank && o.right }) {
			tries[i].right, tries[i].carried = ownIsRight, !ownIsRight
		}
	}
	reply := own // which speaks of the student's own numbers, and so gives no result away
	switch {
	case set.Verdict > own.Verdict, !ownIsRight && set.Verdict > verdict.Incorrect:
		reply = set
	case !ownIsRight && own.Verdict >= verdict.Unsupported:
		said := message.Sentences{message.New("parts.follows").WithPhrase("label", w.wrongParts())}
		if own.Verdict < verdict.Correct {
			said = append(said, own.Message)
		}
		reply.Verdict, reply.Code, reply.Message, reply.Rules = verdict.Incorrect, verdict.FollowThrough, said, own.Rules[:0]
	}
	for _, t := range own.tries {
		if ownIsRight && t.right && !slices.Contains(tries, t) {
			tries = append(tries, t)
		}
	}
	reply.tries = tries
	return reply
}

// wrongParts returns the labels of the parts whose wrong results this one rests on.
func (w *following) wrongParts() (labels message.List) {
	e := w.parts.exercise
	_, basis := w.results.pointFrom(e, w.section.uses, w.section.earlier)
	for _, r := range slices.Backward(basis) {
		if label := message.Verbatim(e.File.Parts[r.Part].Label); !w.results.areRight(r) && !slices.Contains(labels, message.Phrase(label)) {
			labels = append(labels, label)
		}
	}
	return labels
}

// lead returns the work that has come farthest with right results.
func (w *following) lead() work {
	lead := w.work
	for _, t := range w.tracks {
		if t.right && (t.progress() > lead.progress() || t.solved() && !lead.solved()) {
			lead = t.work
		}
	}
	return lead
}

func (w *following) progress() float64                       { return w.lead().progress() }
func (w *following) solved() bool                            { return w.lead().solved() }
func (w *following) nextHints(ctx context.Context) ladder    { return w.lead().nextHints(ctx) }
func (w *following) plan(ctx context.Context) message.Phrase { return w.lead().plan(ctx) }
func (w *following) next(ctx context.Context) Move           { return w.lead().next(ctx) }

// score takes the best of the tracks. A marker of an exam sees only the results that stand at the end.
func (w *following) score(rule marking, given *giveaway) Score {
	tracks := w.tracks
	if rule.exam {
		tracks = nil
		if own, _ := w.current(context.Background()); own != nil { // the work on it is bounded
			tracks = append(tracks, own)
		}
	}
	best, strict := w.work.score(rule, given), rule
	strict.FollowThrough = 0 // or the same lines would be paid twice for it
	sure := w.work.score(strict, given).Value
	for _, t := range tracks {
		rule.carried = !t.right
		s := t.score(rule, given)
		if !t.right {
			s = Score{Value: sure + rule.FollowThrough*(s.Value-sure), caveat: message.New("parts.score-follows"), solved: best.solved}
		}
		if s.Value > best.Value {
			best = s
		}
	}
	return best
}
