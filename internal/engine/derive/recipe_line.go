package derive

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/recipe"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// readInStages judges each chain of a stretch by itself.
func (j recipeJudge) readInStages(t *term.Term) ruling {
	if j.sizeOf(t) > maxSize {
		return tooLarge()
	}
	var r ruling
	switch chains, others := chainsOf(t); {
	case !t.IsStatement():
		r = j.chainInStages([]*term.Term{t})
	case len(chains) == 0 && !t.Has(term.RowEquivalent):
		for _, part := range j.byUnknown(t) {
			r = r.and(j.offer(part))
		}
	default:
		for _, sides := range chains {
			r = r.and(j.chainInStages(sides))
		}
		for _, links := range groupLinks(others, term.Less, term.LessEqual, term.Greater, term.GreaterEqual) {
			r = r.and(j.offer(term.Chain(links...)))
		}
	}
	j.settleStages()
	return r
}

// byUnknown parts conditions on x from those on y, where each has its own stage: x >= 1, y >= 0.
func (j recipeJudge) byUnknown(t *term.Term) []*term.Term {
	without := func(letter string) []*term.Term {
		return slices.DeleteFunc(slices.Clone(t.Conditions()), func(c *term.Term) bool { return c.Mentions(letter) })
	}
	across, up := without("y"), without(j.task.Variable)
	if len(across) == 0 || len(up) == 0 || len(across)+len(up) != len(t.Conditions()) || !j.isUnknown("y") {
		return []*term.Term{t}
	}
	return []*term.Term{term.All(across...), term.All(up...)}
}

// chainInStages judges a chain of equations, or an expression alone.
func (j recipeJudge) chainInStages(sides []*term.Term) (r ruling) {
	w, last := &j.recipe, len(sides)-1
	if term.Same(sides[0], term.Ditto) && j.end.first != nil {
		sides = slices.Concat([]*term.Term{j.end.first}, sides[1:])
	}
	if lines := j.restated(sides[last]); lines != nil {
		for _, line := range lines {
			r = r.and(j.readInStages(line))
		}
		j.end = ending{}
		return r
	}
	head := sides[0]
	if stem, number, _ := strings.Cut(head.Name, "_"); head.Op == term.Symbol && len(number) == 1 && number > "0" && number <= "9" && last > 0 && j.isUnknown(stem) && j.writtenOut(head) == head && j.owners(head) == nil {
		head = term.Letter(stem).At(head.Span) // x₁ = 2 states a root
		sides = slices.Concat([]*term.Term{head}, sides[1:])
	}
	if last > 0 && sides[last].Is(0) && head.Op != term.Symbol && j.writtenOut(head).Mentions(j.task.Variable) && j.writtenOut(head) != head && w.Holds == nil { // f'(x) = 2x - 4 = 0
		if last > 1 {
			r = j.chainInStages(sides[:last])
		}
		return r.and(j.offerTo(nil, term.New(term.Equal, sides[last-1], sides[last])))
	}
	owners := j.owners(head)
	if owners == nil && last > 0 && head.IsOperator() && slices.ContainsFunc(w.Stages, func(s *recipe.Stage) bool { return s.Task != nil && !s.Given && term.Same(s.Task.Subject, head) }) {
		r = j.offerTo(nil, head) // to write the integral sets its stage up, whatever follows
	}
	for i, s := range w.Stages { // x = y³ - 4 is also an equation for y
		if owners != nil && s.Task != nil && !slices.Contains(owners, i) && (isImplicit(s.Task) || s.Task.Subject.Contains(head.SameAs) && sides[last].Mentions(s.Task.Unknowns...)) {
			owners = append(owners, i)
		}
	}
	if last == 0 || owners == nil && w.Holds == nil || term.Same(head, term.Ditto) && w.at >= 0 {
		r = r.and(j.offerTo(nil, chainOf(sides)))
	} else {
		for _, side := range sides[1:] {
			r = r.and(j.offerTo(owners, term.New(term.Equal, head, side).At(side.Span)))
		}
	}
	if j.end = (ending{}); last > 0 && !term.Same(head, term.Ditto) && (owners != nil || w.at < 0) {
		j.end.first = head
	}
	return r
}

// restated returns the lines that a point, a list or a list of points stands for, or nil.
func (j recipeJudge) restated(t *term.Term) (lines []*term.Term) {
	if j.recipe.Restate == nil {
		return nil
	}
	if t.Op == term.Tuple && t.Args[0].Op == term.Tuple {
		for _, point := range t.Args {
			lines = append(lines, j.recipe.Restate(point)...)
		}
		return lines
	}
	return j.recipe.Restate(t)
}

func (j recipeJudge) isUnknown(letter string) bool {
	return slices.ContainsFunc(j.recipe.Stages, func(s *recipe.Stage) bool { return s.Task != nil && slices.Contains(s.Task.Unknowns, letter) })
}

// owners returns the stages that a side names the value of.
func (j recipeJudge) owners(side *term.Term) (all []int) {
	for i, s := range j.recipe.Stages {
		if j.recipe.Calls(side, s) {
			all = append(all, i)
		}
	}
	return all
}

// writtenOut returns a term without the recipe's names, and without the letters that the student has defined at any stage.
func (j recipeJudge) writtenOut(t *term.Term) *term.Term {
	t, _ = j.recipe.WriteOut(j.withoutLets(t, -1), nil)
	return t
}

// withoutLets writes out the student's letters, but for those of one stage.
func (j recipeJudge) withoutLets(t *term.Term, but int) *term.Term {
	t = j.meaningOf(t)
	for i, n := range j.recipe.notes {
		if n.sheet != nil && i != but {
			t = move.NewLine(t, n.sheet.lets).Meaning
		}
	}
	return t
}

// offer judges a statement that is no chain of equations.
func (j recipeJudge) offer(t *term.Term) ruling {
	j.end = ending{}
	return j.offerTo(nil, t)
}

// isFact reports whether a statement is true whatever the task, but for the rounding of its decimals.
func (j recipeJudge) isFact(t *term.Term) bool {
	if !t.IsStatement() || t.Op == term.Or || len(t.Relations()) == 0 || t.Mentions(term.Ditto.Name) || t.Has(term.Applied) || t.Has(term.Tuple) || t.Has(term.Matrix) {
		return false
	}
	return !slices.ContainsFunc(t.Relations(), func(r *term.Term) bool {
		if r.Op == term.Equal && r.IsConstant() && recipe.IsNearly(r.Sides()) {
			return false
		}
		holds, _ := j.main[0].holds(j.budget, r)
		return !holds
	})
}

// unclaimed judges a line that no stage can read. It may define a letter.
func (j recipeJudge) unclaimed(t, written *term.Term, refusal ruling) ruling {
	j.recipe.at = -1
	if written.Op == term.Equal && t.Args[0].Op == term.Symbol && written.Args[0].Op == term.Symbol && len(j.newLetters(written)) == 1 && len(j.newLetters(written.Args[1])) == 0 {
		return j.let(t.Args[0].Name, written.Args[1])
	}
	switch strange := j.newLetters(written); {
	case refusal.code != "":
		return refusal
	case len(strange) > 0:
		return invalid(Letter, t.Span, message.New("derive.unknown-letter").With("letter", strange[0]))
	case written.Op == term.Equal && !written.Mentions(term.Ditto.Name) && !written.Has(term.Applied):
		return j.falseAside(written)
	}
	return undecided()
}

// found rules on a line by what the recipe has found of it.
func (j recipeJudge) found(t *term.Term, f recipe.Finding) ruling {
	w := &j.recipe
	switch w.at = -1; f.Truth {
	case recipe.Unknown:
		return undecided()
	case recipe.Beside:
		return correct(Aside, cmp.Or(f.Note, "derive.aside"))
	case recipe.True:
		w.page = appended(lastOf(w.page, maxOrigins), t)
		return correct(Aside, "derive.aside").and(j.pass(t, true))
	}
	follows := w.wrong != nil && !term.Same(w.wrong, t) && w.Holds(j.budget, t, w.wrong, nil).Truth == recipe.True
	for i, s := range w.Stages {
		if n := w.notes[i]; s.Test != nil && s.Test(j.budget, t) {
			n.answered, n.carried = false, n.carried || follows && j.progress() > 0
			w.note(i, n)
		}
	}
	if follows {
		return followThrough()
	}
	w.wrong = t
	return ruling{verdict: verdict.Incorrect, code: verdict.False, why: message.New(cmp.Or(f.Note, "derive.false-aside")), span: t.Span}
}

// pass notes the tests that a true line passes. Only an explained line can earn one.
func (j recipeJudge) pass(t *term.Term, explained bool) (r ruling) {
	w := &j.recipe
	if j.task.Property != task.Conversion { // whose factors have ones in them
		t = unpadded(t)
	}
	saysNothing := t.Op == term.Equal && !t.IsConstant() && term.Same(t.Sides())
	for i, s := range w.Stages {
		if s.Test != nil && !saysNothing && s.Test(j.budget, t) {
			r = r.and(j.state(i, explained && (s.After == nil || w.isPlain(s))))
		}
	}
	if r.code == "" {
		return correct(verdict.Remark, "derive.remark")
	}
	return r
}

// state notes that a stage with no task has been passed.
func (j recipeJudge) state(i int, explained bool) ruling {
	w := &j.recipe
	n, s := w.notes[i], w.Stages[i]
	was := n.explained
	n.stated, n.answered, n.explained = true, true, was || explained || j.allowed
	switch w.note(i, n); {
	case was:
		return correct(Aside, "derive.aside")
	case !n.explained:
		return ruling{verdict: verdict.Unsupported, code: Leap}
	}
	return ruling{verdict: verdict.Correct, code: Move, rules: []*rule.Rule{s.Rule}}
}

// carry opens follow-through in the stages that rest on one whose value has been stated wrongly.
func (j recipeJudge) carry(from stageRuling, value *term.Term) {
	w := &j.recipe
	own := w.Stages[from.stage]
	if own.Value.IsStatement() || value.Contains((*term.Term).IsOperator) || from.sheet == nil {
		return
	}
	paid := len(from.sheet.slips) > 0 && !from.sheet.slips[len(from.sheet.slips)-1].unpaid
	for i, s := range w.Stages {
		if s.Task == nil || s == own {
			continue
		}
		subject := s.Task.Subject.Rewrite(func(part *term.Term) *term.Term {
			if part == own.Value {
				return value
			}
			return nil
		})
		if subject != s.Task.Subject {
			inner := j.inStage(i)
			inner.foresee(move.NewLine(subject, nil), paid)
			w.note(i, stageNotes{sheet: &inner.sheet})
		}
	}
}
