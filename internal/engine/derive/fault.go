package derive

import (
	"maps"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/slip"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// maxSlips is the most tracks of false lines that are kept.
const maxSlips = 8

func followThrough() ruling {
	return ruling{verdict: verdict.Incorrect, code: verdict.FollowThrough, why: message.New("derive.follow-through")}
}

// openSlip starts a track from a false line. What follows from it is paid only if a slip explains
// the line, or else any easy equation would do. In a system the other equations go with it.
func (j *judging) openSlip(line move.Line, paid bool) {
	main := &j.main[j.lane]
	premises := []move.Line{line}
	if equations := main.premise.Written.Conditions(); main.isSystem() && len(line.Written.Conditions()) < len(equations) {
		premises = nil
		for _, others := range withoutOne(equations) {
			premises = append(premises, move.NewLine(distributed(term.All(append(others, line.Written)...)), line.Lets))
		}
	}
	for _, premise := range premises {
		if len(premises) > 1 && !main.isPossible(j.budget, premise.Meaning) {
			continue
		}
		subject := premise.Meaning
		if len(j.main) > 1 {
			subject = term.New(term.Equal, subject, main.task.Subject.Args[1])
		}
		t := newTrack(withSubject(j.task, subject), premise, main.probe)
		t.prepared, t.unpaid = true, !paid
		if premise.Written != line.Written {
			line.Partial = true
			t.lines = []entry{{line, true}}
		}
		j.slips = appended(lastOf(j.slips, maxSlips-1), t)
	}
}

// foresee is openSlip for a line that a false aside leads to, and that has not been written. Writing it is follow-through.
func (j *judging) foresee(line move.Line, paid bool) {
	if j.openSlip(line, paid); len(j.slips) > 0 {
		j.slips[len(j.slips)-1].foreseen = true
	}
}

// isRepeated reports whether a claim only writes a false line again.
func (j *judging) isRepeated(c claim) bool {
	return slices.ContainsFunc(j.slips, func(t track) bool {
		return !t.foreseen && term.Same(t.premise.Meaning, c.Meaning) || t.isSystem() && len(t.lines) > 0 && term.Same(t.lines[0].Meaning, c.Meaning)
	})
}

func (j *judging) falseStatement(c claim) ruling {
	main := &j.main[0]
	if main.isFinished(c) && !c.Meaning.IsConstant() || len(c.Meaning.Relations()) == 0 {
		j.answered = false
	}
	repeated := j.isRepeated(c)
	for i := len(j.slips) - 1; i >= 0 && !repeated; i-- {
		t := j.slips[i]
		if r, ok := j.onTrack(&t, c); ok && r.verdict >= verdict.Unsupported && r.code != Aside && (r.code != Leap || c.Meaning.Mentions(j.task.Unknowns...) || t.isFinished(c)) {
			j.slips[i] = t
			return followThrough()
		}
	}
	if j.skipsSlip() {
		return ruling{verdict: verdict.Incorrect, code: verdict.False, why: message.New("derive.false")}
	}
	diagnosis, found := j.findSlip(c)
	if !found && !c.Meaning.Mentions(j.task.Unknowns...) && c.Meaning.IsRelation() {
		return j.falseAside(c.Meaning)
	}
	comparison := main.literal.Compare(j.budget, main.target, c.Meaning)
	r := ruling{verdict: verdict.Incorrect, code: verdict.False, span: diagnosis.Span}
	var said message.Sentences
	if found {
		r.code, said = verdict.Code(diagnosis.Rule.ID), append(said, diagnosis.Message)
	}
	switch code := j.rootFault(c, comparison.Relation, found); {
	case code == LostRoot && main.isEquation() && c.Meaning.Has(term.Equal) && !c.Meaning.Has(term.Index) && !found:
		r.code, said = code, append(said, message.New("derive.lost-root"), message.New("derive.how-lost"))
	case code == LostRoot:
		r.code, said = code, append(said, message.New("derive.lost-root"))
	case code == ExtraRoot && main.isFinished(c) && main.isEquation():
		r.code, said = code, append(said, message.New("derive.false-root"))
	case code == ExtraRoot:
		r.code, said = code, append(said, message.New("derive.extra-root"))
	case !found:
		said = append(said, message.New("derive.false"))
	}
	if comparison.Relation != equiv.Loses && isEasy(comparison.Witness) && !main.isRoots(c.Meaning) && !main.isSystem() {
		said = append(said, message.New("derive.witness").WithPhrase("point", pointOf(comparison.Witness)))
	}
	if r.why = said; !repeated && len(c.Meaning.Relations()) > 0 {
		j.openSlip(c.Line, found)
	}
	return r
}

// rootFault returns the code of a false statement whose fault is that it has too many solutions, or too few, and otherwise "".
// A named slip that happens to end so is the better news, unless it brings in a point that the task excludes.
func (j *judging) rootFault(c claim, relation equiv.Relation, slipped bool) verdict.Code {
	main := &j.main[0]
	m := c.Meaning
	switch {
	case relation == equiv.Loses && (!slipped || main.isEquation() && main.isPossible(j.budget, m)):
		return LostRoot
	case relation == equiv.Gains && (!slipped || main.isEquation() && main.isPossible(j.budget, main.target)):
		return ExtraRoot
	case relation == equiv.Gains && !main.isEquation() && main.compare(j.budget, main.premise.Meaning, term.All(m, equiv.Domain(main.premise.Meaning))) == equiv.Same:
		return ExtraRoot
	case main.isRoots(m) && main.isEquation() && main.isAmongCandidates(j.budget, m, main.literal) && relation != equiv.Loses:
		return ExtraRoot
	}
	return ""
}

func (j *judging) falseExpression(c claim, comparison equiv.Comparison) ruling {
	main := &j.main[j.lane]
	if main.solved && main.isFinished(c) {
		j.answered = false
	}
	repeated := j.isRepeated(c)
	for i := len(j.slips) - 1; i >= 0 && !repeated; i-- {
		if t := &j.slips[i]; t.hasValue(j.budget, c.Meaning) {
			path, explained := j.explain(t, c)
			t.record(j.budget, c, path, explained)
			return followThrough()
		}
	}
	r := ruling{verdict: verdict.Incorrect, code: verdict.False}
	said := message.Sentences{message.New("derive.false-expression")}
	diagnosis, found := j.findSlip(c)
	if found {
		r.code, r.span, said = verdict.Code(diagnosis.Rule.ID), diagnosis.Span, message.Sentences{diagnosis.Message}
	}
	if len(comparison.Witness) > 0 {
		said = append(said, message.New("derive.differs-at").WithPhrase("point", pointOf(comparison.Witness)))
	}
	if r.why = said; !repeated {
		j.openSlip(c.Line, found)
	}
	return r
}

// falseAside rules on a false statement that is not meant to be the task again.
func (j *judging) falseAside(statement *term.Term) ruling {
	r := ruling{verdict: verdict.Incorrect, code: verdict.False, why: message.New("derive.false-aside")}
	if statement.Op == term.Equal {
		r.span = statement.Args[1].Span
		if isRunOn(statement.Sides()) {
			r.code, r.why = RunOn, message.New("derive.run-on")
			return r
		}
		if d, found := slip.Find(j.budget, statement.Args[:1], statement.Args[1], j.task.Where); found {
			r.code, r.why, r.span = verdict.Code(d.Rule.ID), d.Message, d.Span
		}
	}
	return r
}

// isRunOn reports whether a side goes on from the value of the one before, as on a calculator: 5·4 = 20 + 3.
func isRunOn(before, side *term.Term) bool {
	for before.IsConstant() && (side.Op == term.Add || side.Op == term.Mul || side.Op == term.Div) {
		if side = side.Args[0]; side.Rat() != nil && term.Near(side.Float(nil), before.Float(nil)) {
			return true
		}
	}
	return false
}

// skipsSlip reports whether the line is judged without the search for a slip, and notes that it will then lack its slip.
func (j *judging) skipsSlip() bool {
	j.lacksSlip = j.lacksSlip || j.skipSlips
	return j.skipSlips
}

// findSlip looks for the wrong rule behind a false claim: in the latest lines, true or false, and in what the plan makes of them.
func (j *judging) findSlip(c claim) (slip.Diagnosis, bool) {
	const latest, ahead = 3, 2
	if j.skipsSlip() {
		return slip.Diagnosis{}, false
	}
	main := &j.main[j.lane]
	origins := main.origins()
	lines := appended(origins[:min(len(origins), latest)], main.current)
	if len(j.slips) > 0 {
		lines = append(lines, j.slips[len(j.slips)-1].current)
	}
	if main.isSystem() {
		lines = append(lines, main.premise, move.NewLine(term.All(origins[0].Written, origins[min(1, len(origins)-1)].Written), origins[0].Lets))
	}
	plan, _ := main.solver.Plan(j.budget, main.current.Written, main.current.Lets)
	for _, step := range plan[:min(len(plan), ahead)] {
		if !main.solver.Finished(step.Line) {
			lines = append(lines, move.NewLine(step.Line, step.Lets))
		}
	}
	var sources []*term.Term
	for _, line := range lines {
		source := line.Meaning
		if c.Written != c.Meaning && !isCalculus(j.task) { // the slip was made in the student's own letters
			source = line.Written
			for _, let := range c.Lets {
				source = source.Replace(let.Value, term.Letter(let.Letter))
			}
		}
		if !slices.ContainsFunc(sources, source.SameAs) {
			sources = append(sources, source)
		}
	}
	if isCalculus(j.task) { // where a change of letter is itself a step that may go wrong
		return slip.Find(j.budget, sources, c.Meaning, j.task.Where)
	}
	return slip.Find(j.budget, sources, c.Written, j.task.Where)
}

// isEasy reports whether there is a witness, and it is worth a student's while to put it in.
func isEasy(witness map[string]*term.Term) bool {
	for _, value := range witness {
		if value.Has(term.Add) {
			return false
		}
	}
	return len(witness) > 0
}

func pointOf(witness map[string]*term.Term) message.Phrase {
	var list message.List
	for _, letter := range slices.Sorted(maps.Keys(witness)) {
		list = append(list, term.New(term.Equal, term.Letter(letter), witness[letter]).Formula())
	}
	return list
}
