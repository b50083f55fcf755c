package follow

import (
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// carry has the notebook remember a false function at each point where the problem takes it, so that its values follow through.
func (j *judging) carry(head, side *term.Term) {
	body := j.notes.WrittenOut(side)
	if body == nil || !j.notes.Functions().IsWhole(head) {
		return
	}
	j.slip = term.New(term.Equal, head, body)
	for _, o := range j.model.Calculus.Operations {
		if o.IsCalculus || o.Term.Op != term.Applied || !j.agree(o.Term.WithArgs(head.Args...), head, term.True) {
			continue
		}
		if value := j.model.Lower(body.Substitute(j.variable(), o.Term.Args[0])); value != nil {
			j.carried = append(j.carried, expr.Binary(expr.Sub, expr.Variable(o.Slot), value))
		}
	}
}

// followsSlip takes a side that is the derivative of the student's false function, as the head is of the true one,
// and reports whether it is. That is paid as follow-through, even if it happens to be right.
func (j *judging) followsSlip(c *chain, side *term.Term) bool {
	if j.slip == nil || !j.notes.Functions().IsWhole(c.head) || j.needsWork(side) {
		return false
	}
	slope := func(t *term.Term) *term.Term { return term.DerivativeOf(t, j.variable()) }
	right, wrong := j.slip.Sides()
	if !j.agree(slope(right), c.head, term.True) || !j.agree(slope(wrong), side, term.True) {
		return false
	}
	if j.isTrue() && (j.sourceFor(c.head) != nil || c.head.Primes > 0 && !j.waitsForFunction(c.head)) {
		return false // it can be had from the true function too
	}
	own := chain{start: c.start, head: c.head, where: term.True}
	if !j.open(&own, slope(wrong)) {
		return false
	}
	t := &j.threads[own.on]
	t.pays, t.whole = j.standsFor(slope(right), term.True)
	t.derivation, _ = j.try(own.on, side)
	if t.offTrack = true; j.isTrue() {
		j.vouched = append(j.vouched, c.spans...)
		j.note(trueAside)
		return true
	}
	j.carry(c.head, side)
	j.note(derive.Outcome{Verdict: verdict.Incorrect, Code: verdict.FollowThrough, Message: message.New("derive.follow-through")})
	return true
}
