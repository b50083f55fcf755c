package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// statement judges a claim in a task that is to be solved.
func (j *judging) statement(c claim) ruling {
	main := &j.main[0]
	if c.Meaning.Has(term.Applied) && !j.task.Subject.Has(term.Applied) { // y′ has no value here, so no point could refute it
		return undecided()
	}
	if j.line.Rejects {
		return j.afterCheck(j.rejection(c))
	}
	if term.Same(c.Meaning, term.True) && main.hasFreeUnknown(j.budget) {
		return correct(Aside, "derive.free-unknown")
	}
	if j.hasNegativeDiscriminant(c.Meaning) {
		return ruling{verdict: verdict.Correct, code: Move, rules: []*rule.Rule{rule.ByID("quadratic-formula")}}
	}
	if r, ok := j.onTrack(main, c); ok {
		j.noteStated(main, c, r)
		return j.awaitCheck(c, r)
	}
	if main.isFailedCheck(c.Meaning) {
		return j.afterCheck(correct(Aside, "derive.failed-check"))
	}
	if r, ok := j.onTheSide(c); ok {
		return r
	}
	return j.falseStatement(c)
}

// rejection judges a statement that the student turns down: rightly, if it holds no solution.
func (j *judging) rejection(c claim) ruling {
	main := &j.main[0]
	switch main.compare(j.budget, term.All(main.premise.Meaning, c.Meaning), term.False) {
	case equiv.Unknown:
		return undecided()
	case equiv.Same:
		if r, ok := j.onTrack(main, c); ok && r.code == Move && !main.isRoots(c.Meaning) { // 3 = -10 is working, and false
			return r
		}
		return correct(Aside, "derive.rejected")
	}
	return ruling{verdict: verdict.Incorrect, code: LostRoot, why: message.New("derive.not-to-reject")}
}

// onTrack writes a statement on a track, if it is true there or cannot be decided. It asks the three
// questions in turn: whether it is true (assess), whether it is work (explain), and how far it has come (record).
func (j *judging) onTrack(t *track, c claim) (ruling, bool) {
	w := t.assess(j.budget, c, j.line.Answer)
	switch w.truth {
	case untrue:
		return j.inCase(t, c)
	case aside:
		if !t.isEquation() && !c.Meaning.Has(term.Equal) && !c.Meaning.Has(term.NotEqual) && !c.Meaning.IsConstant() && t.implies(j.budget, t.premise.Meaning, c.Meaning) {
			t.domain = appended(lastOf(t.domain, maxOrigins), c.Meaning)
		}
		return j.aside(t, sidesOf(c.Meaning)), true
	}
	c.Partial = w.truth == partial
	path, explained := j.explain(t, c)
	switch {
	case w.truth == unknown && (!explained || c.Meaning.Op != term.Equal || path.Gains()):
		return undecided(), true
	case w.ifExplained && (!explained || w.truth == wider && !path.Gains() && !path.From.Advanced):
		return ruling{}, false
	case !explained && len(c.Meaning.Relations()) > 0 && !t.isFinished(c) && t.isIdentity(j.budget, c.Meaning):
		return j.aside(t, sidesOf(c.Meaning)), true // of a task that every number solves
	}
	r := t.record(j.budget, c, path, explained)
	if w.truth == wider && explained {
		r.code = GainsRoots
	}
	return r, true
}

// explain finds the moves to a true claim of a track.
func (j *judging) explain(t *track, c claim) (move.Path, bool) {
	if t.isHidden() && !j.allowed && t.givesAway(j.budget, c) {
		return move.Path{}, false
	}
	origins := t.origins()
	if bare := move.NewLine(unpadded(c.Meaning), nil); j.task.Form != "" && t.progress == 0 && t.isFinished(claim{Line: bare}) && !j.task.Form.IsOfNumber() {
		c.Line = bare // the answer in disguise needs the moves that the answer does
	}
	// Where rounding is asked, an exact value such as ln 7/ln 2 is working, and not yet the answer.
	if asksRounding(j.task) && c.typed == c.Written && (c.Written.Has(term.Call) || c.Written.Has(term.Pow)) {
		for i := range origins {
			origins[i].Advanced = origins[i].Advanced || t.isFinished(c)
		}
	}
	path, explained := t.recogniser.Explain(j.budget, origins, c.Line)
	switch {
	case !explained && (j.allowed || t.routine && !t.isHidden() || t.hidden && t.hasIntegrandOf(c) || j.isReadOff(t, c)):
		return move.Path{From: t.current, Taught: true}, true
	case !explained || path.From.Advanced || term.Same(path.From.Written, t.premise.Written):
		return path, explained
	}
	// Taking off one's own padding is no work, so a line counts for what it does to the premise.
	if direct, ok := t.recogniser.Explain(j.budget, []move.Line{t.premise}, c.Line); ok {
		return direct, true
	}
	return move.Path{From: t.premise, Moves: path.Moves, Rules: path.Rules}, true
}

// noteStated keeps the score's answer to the one that was stated last.
func (j *judging) noteStated(t *track, c claim, r ruling) {
	last := len(t.answers) - 1
	if r.verdict < verdict.Unsupported || last < 0 || t.answers[last].meaning != c.Meaning {
		return
	}
	stated := t.answers
	if j.line.Answer && !t.isSystem() {
		t.answers[last].marked = true
	}
	// Roots that were found on the way are not in an answer that leaves them out.
	if i := slices.IndexFunc(stated, func(a answer) bool { return a.marked }); i >= 0 {
		stated, j.answered = stated[i:], false
	}
	j.answered = j.answered || t.solved && t.completes(j.budget, stated)
}

// onTheSide judges an equation that is solved for the sake of the task: an inequality's
// boundary, the zeros of a denominator or of a modulus, or a trinomial that is to be factored.
func (j *judging) onTheSide(c claim) (ruling, bool) {
	if j.line.Answer || !c.Meaning.Has(term.Equal) {
		return ruling{}, false
	}
	main := &j.main[j.lane]
	open := len(j.sides)
	tracks := slices.Concat(j.sides, j.sideTracks(c))
	for i := range tracks {
		t := &tracks[i]
		// An equation's own excluded point must not pass for a root until the student has asked for it.
		roots := t.isRoots(c.Meaning)
		if roots && i >= open && main.isEquation() {
			continue
		}
		r, ok := j.onTrack(t, c)
		if !ok || r.code == Aside || r.verdict != verdict.Correct && (!roots || r.code != Leap) {
			continue
		}
		if j.sides = tracks[:open:open]; i >= open {
			j.sides = appended(j.sides[max(open-maxOrigins, 0):], *t)
		}
		if r.code == Move && t.progress == 1 && !main.isEquation() {
			main.prepare(j.budget, main.current)
		}
		side := correct(Aside, "derive.on-the-side")
		side.rules = r.rules
		return side, true
	}
	return j.criticalPoints(c, tracks)
}

// criticalPoints accepts a list of the roots of several such equations.
func (j *judging) criticalPoints(c claim, tracks []track) (ruling, bool) {
	var equations []*term.Term
	for _, t := range tracks {
		equations = append(equations, t.premise.Meaning)
	}
	main := &j.main[j.lane]
	isCritical := func(one *term.Term) bool {
		return slices.ContainsFunc(equations, func(e *term.Term) bool { return main.implies(j.budget, one, e) }) && main.isPossible(j.budget, one)
	}
	cases := c.Meaning.Cases()
	if c.Meaning.Op == term.And && !main.isSystem() {
		cases = c.Meaning.Args
	}
	return correct(Aside, "derive.on-the-side"), !main.isEquation() && len(cases) > 1 && !slices.ContainsFunc(cases, func(one *term.Term) bool { return !isCritical(one) })
}

// sideTracks returns a track for each equation that the page invites, and that is not open yet.
func (j *judging) sideTracks(c claim) []track {
	const most = 12
	main := &j.main[j.lane]
	var tracks []track
	add := func(equation *term.Term, lets []rule.Let) {
		line := move.NewLine(equation, lets)
		unknowns := j.task.Unknowns
		if j.task.Verb != task.Solve {
			unknowns = term.Letters(line.Meaning)
		}
		known := func(t track) bool { return main.probe.Proportional(t.premise.Meaning, line.Meaning) }
		if len(unknowns) == 1 && c.Meaning.Mentions(unknowns...) && line.Meaning.Mentions(unknowns...) && len(tracks) < most &&
			!slices.ContainsFunc(j.sides, known) && !slices.ContainsFunc(tracks, known) {
			tracks = append(tracks, newTrack(&task.Task{Verb: task.Solve, Subject: line.Meaning, Unknowns: unknowns, Where: term.True, Decimals: -1}, line, main.probe))
		}
	}
	for _, line := range main.origins() {
		zeros := slices.Concat(move.Denominators(line.Written), move.Moduli(line.Written))
		if !main.isEquation() {
			for _, r := range slices.Concat(line.Written.Relations(), equiv.Domain(line.Written).Relations()) {
				add(term.New(term.Equal, r.Args...), line.Lets)
			}
			for part := range line.Written.Parts() {
				if part.Op == term.Add && j.task.Verb != task.Solve {
					zeros = append(zeros, part)
				} else if part.Op == term.Div {
					zeros = append(zeros, part.Args[0])
				}
			}
		}
		for _, zero := range zeros {
			add(term.New(term.Equal, zero, term.Int(0)), line.Lets)
		}
	}
	return tracks
}
