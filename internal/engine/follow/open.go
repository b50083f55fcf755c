package follow

import (
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// This file finds the thread that a chain is on, or starts one.

// open puts a chain on the thread of an expression, which is new unless there is one already.
func (j *judging) open(c *chain, source *term.Term) bool {
	t, ok := j.newThread(source, c.where)
	if !ok {
		return false
	}
	if c.on = j.find(func(old thread) bool { return term.Same(old.subject, t.subject) && term.Same(old.where, t.where) }); c.on < 0 {
		c.on = j.keep(t)
	}
	on := &j.threads[c.on]
	on.start, on.head, on.offTrack = c.start, c.head, false
	return true
}

// openUnwritten puts a chain that has no operator on the thread which the student has in mind, if that is plain.
func (j *judging) openUnwritten(c *chain, side *term.Term) {
	if source := j.antiderivativeFor(c.head, side); source != nil && side.Mentions(j.variable()) {
		if j.open(c, source) {
			j.threads[c.on].alone = j.step.Outcome.Code != verdict.Definition || j.constantIn(side) != ""
		}
	} else if source := j.sourceFor(c.head); source != nil && (source.Mentions(j.variable()) || !side.IsConstant() || !term.IsTidy(side) || side.Has(term.Evaluated)) {
		j.open(c, source) // a number alone is a bare answer, however few the moves
	}
}

// restart starts a thread at a side that no earlier one leads to: the student's own way to set the calculation up.
func (j *judging) restart(c *chain, side *term.Term, span notation.Span) bool {
	before := c.on
	if before >= 0 && !j.threads[before].offTrack && !j.isSetUp(c.head, side, c.where) && j.threads[before].head == j.threads[before].source {
		return j.extend(c, side, span) // the thread can say what is wrong
	}
	if !j.open(c, side) {
		return false
	}
	t := &j.threads[c.on]
	if t.offTrack = !j.isSetUp(c.head, side, c.where) && (t.alone || !j.isTrue()); t.offTrack {
		if t.alone {
			j.note(notSetUp(span))
		}
		return true
	}
	if t.pays != nil || t.alone {
		j.vouched = append(j.vouched, span)
		j.note(derive.Outcome{Verdict: verdict.Correct, Code: judge.Derived, Message: message.New("step.derived")})
		j.showLaw(t)
	}
	return true
}

// isSetUp reports whether a side with an operator has the value of the head. An indefinite integral
// need only have its slope, or else stand for the definite one that a formula gives the head by.
func (j *judging) isSetUp(head, side, where *term.Term) bool {
	if j.isOwnName(head) {
		return true
	}
	if !calculus.HasIndefinite(side) {
		return j.agree(head, side, where)
	}
	if source := j.sourceFor(head); source != nil && !source.Mentions(j.variable()) {
		head = source.Rewrite(func(part *term.Term) *term.Term {
			if part.Op == term.Integral {
				return term.IntegralOf(part.Body().Substitute(part.Variable(), term.Letter(j.variable())), j.variable())
			}
			return nil
		})
	}
	return j.agree(term.DerivativeOf(head, j.variable()), term.DerivativeOf(side, j.variable()), where)
}

func (j *judging) isOwnName(head *term.Term) bool {
	_, isFunction := j.notes.Functions()[head.Name]
	return (head.Op == term.Symbol || head.Op == term.Applied) && j.model.Named(head.Name) == nil && !isFunction
}

// openUnnamed credits a first side that does an operation without naming it, as in 3x² - 12 = 0 and [x³/3]₀ᵇ = 9.
func (j *judging) openUnnamed(c *chain) {
	if c.head.IsConstant() && !c.head.Has(term.Evaluated) {
		return
	}
	for _, o := range j.model.Calculus.Operations {
		if !j.isUnpaid(o) || j.waitsForFunction(o.Term) || !j.agree(o.Term, c.head, term.True) {
			continue
		}
		own := chain{on: j.threadOf(o, term.True), head: o.Term, where: term.True}
		if j.explains(own.on, c.head) && j.extend(&own, c.head, c.start.Span) && o.Term.Binds() {
			c.on = own.on
		}
	}
}
