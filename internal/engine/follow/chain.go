package follow

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A chain is one of a line's, as terms.
type chain struct {
	start *notation.Node
	head  *term.Term   // its first side, which may be on an earlier line
	sides []*term.Term // the rest
	spans []notation.Span
	where *term.Term
	on    int // the thread that it has come to, or -1
}

// termOf reads a side. A constant of integration stays a letter, and so does one that the current thread has been given. It returns nil if it cannot.
func (j *judging) termOf(side *notation.Node) *term.Term {
	t, _ := j.notes.TermOf(side, func(letter string) bool {
		return j.isConstant(letter) && side.Contains(j.isVariable) || j.current >= 0 && j.threads[j.current].derivation.Knows(letter)
	})
	return t
}

// readChain reports whether a chain is of equations that the threads can read.
func (j *judging) readChain(written notation.Chain) (c chain, ok bool) {
	c = chain{start: written.Sides[0], where: term.True, on: -1}
	switch {
	case j.line.Let != nil:
		c.start = &notation.Node{Op: notation.Symbol, Name: j.line.Let}
		written.Sides = slices.Insert(slices.Clone(written.Sides), 0, c.start)
		fallthrough
	case c.start != nil:
		c.head = j.termOf(c.start)
	case j.current >= 0:
		t := j.threads[j.current]
		c.start, c.head, c.where, c.on = t.start, t.head, t.where, j.current
	case j.notes.ChainStart() != nil:
		c.start = j.notes.ChainStart()
		c.head = j.termOf(c.start)
	}
	for _, side := range written.Sides[1:] {
		t := j.termOf(side)
		if t != nil && t.Op == term.Piecewise && len(t.Args) == 2 {
			t, c.where = t.Args[0], j.withNumbers(t.Args[1])
		}
		c.sides, c.spans = append(c.sides, t), append(c.spans, side.Span)
	}
	return c, c.head != nil && !slices.Contains(c.sides, nil) && !c.where.Has(term.Equal) // which is about one point
}

// chain gives each side to the thread that it belongs to, if any.
func (j *judging) chain(written notation.Chain) {
	c, ok := j.readChain(written)
	j.current = -1
	switch isInequality := func(r notation.Relation) bool { return r > notation.Approx }; {
	case !ok:
		return
	case slices.ContainsFunc(written.Relations, isInequality):
		j.comparison(written, c.where)
		return
	case written.Sides[0] == nil:
	case j.needsWork(c.head):
		j.open(&c, c.head)
	case c.head.Op != term.Applied && c.head.Op != term.Symbol:
		j.openUnnamed(&c)
	}
	for i, side := range c.sides {
		if !j.link(&c, side, c.spans[i]) || j.err != nil {
			break
		}
	}
	if j.current = c.on; c.on >= 0 {
		j.alone = j.alone || j.threads[c.on].alone
	}
}

// link judges one side after the first, and reports whether the chain may go on.
func (j *judging) link(c *chain, side *term.Term, span notation.Span) bool {
	if j.followsSlip(c, side) {
		c.on = -1
		return false
	}
	if c.on < 0 {
		fits := func(t thread) bool {
			isGeneral := calculus.HasIndefinite(t.subject)
			return term.Same(t.head, c.head) && term.Same(t.where, c.where) && (!t.offTrack || !j.isTrue()) &&
				(!isGeneral || j.constantIn(side) != "" || calculus.HasIndefinite(side))
		}
		// A later thread that pays for nothing must not take the lines of one that does.
		c.on = j.find(fits)
		if paying := j.find(func(t thread) bool { return fits(t) && t.pays != nil }); paying != c.on && j.isTrue() && j.explains(paying, side) {
			c.on = paying
		}
	}
	if j.needsWork(side) && !j.explains(c.on, side) {
		return j.restart(c, side, span)
	}
	if c.on < 0 || j.constantIn(side) != "" && !j.threads[c.on].alone {
		j.openUnwritten(c, side)
	}
	if c.on < 0 {
		return j.holdsEverywhere(c, side, span)
	}
	return j.extend(c, side, span)
}

// find returns the latest thread that passes a test, or -1.
func (j *judging) find(test func(thread) bool) int {
	for i, t := range slices.Backward(j.threads) {
		if t.ownUnits == j.ownUnits && test(t) {
			return i
		}
	}
	return -1
}

// try returns a thread's derivation with one more side, and what it says of that.
func (j *judging) try(on int, side *term.Term) (*derive.Derivation, derive.Outcome) {
	d := j.threads[on].derivation
	if side = j.working(side); side == nil {
		return d, derive.Outcome{Verdict: verdict.Suspicious, Code: verdict.Undecided, Message: message.New("derive.undecided")}
	}
	return j.with(d, term.New(term.Equal, term.Ditto, side))
}

func (j *judging) with(d *derive.Derivation, t *term.Term) (*derive.Derivation, derive.Outcome) {
	next, said, err := d.With(j.ctx, derive.Reading{Line: j.line, Terms: []*term.Term{t}}, false)
	if err != nil {
		j.err = err
		return d, derive.Outcome{Verdict: verdict.Invalid}
	}
	return next, said
}

func (j *judging) explains(on int, side *term.Term) bool {
	if on < 0 {
		return false
	}
	_, said := j.try(on, side)
	return said.Verdict == verdict.Correct || said.Code == verdict.FollowThrough
}

// extend judges a side as a line of the chain's thread.
func (j *judging) extend(c *chain, side *term.Term, span notation.Span) bool {
	t := &j.threads[c.on]
	next, said := j.try(c.on, side)
	isAccident := j.step.Outcome.Verdict == verdict.Suspicious && j.isDerivative(c.head) && side.Mentions(j.variable()) && !side.Has(term.Applied)
	if said.Verdict <= verdict.Suspicious && j.isTrue() && !t.alone && !isAccident && !j.mayBeOnePiece(c.head, side) {
		// It holds at this point only, or by the problem's own rules for units and rounding.
		value := j.notes.WrittenOut(t.subject)
		if value == nil || !value.IsConstant() || !side.IsConstant() || t.offTrack {
			c.on = -1
			return false
		}
		if next, said = j.try(c.on, term.Tidy(value)); said.Verdict <= verdict.Suspicious || calculus.HasOperator(side) {
			return false
		}
	}
	t.derivation = next
	switch {
	case said.Verdict == verdict.Incorrect:
		j.carry(c.head, side)
		if said.Span.End == 0 {
			said.Span = span
		}
	case t.offTrack:
		return true
	case said.Verdict == verdict.Unsupported && !t.alone && !slices.ContainsFunc(t.pays, j.isUnpaid):
		return true // there is nothing left that it could leap over
	case said.Verdict == verdict.Correct && t.pays != nil:
		j.vouched = append(j.vouched, span)
	}
	if j.note(said); said.Verdict > verdict.Suspicious && !calculus.HasOperator(side) {
		j.noteResult(t, side)
	}
	return said.Verdict > verdict.Incorrect || said.Code == verdict.FollowThrough
}

// isAboutEveryPoint reports whether a side has a variable that stays a letter.
func (j *judging) isAboutEveryPoint(side *term.Term) bool {
	s := j.model.Named(j.variable())
	return s != nil && j.model.RoleOf(s) == problem.Letter && !side.Has(term.Applied) && side.Mentions(s.Text)
}

// mayBeOnePiece reports whether a side says what a function is whose formula changes over its range.
// The notebook tests it at one point only, where the function is but one of its pieces.
func (j *judging) mayBeOnePiece(head, side *term.Term) bool {
	isFork := func(t *term.Term) bool { return t.Op == term.Piecewise || t.Op == term.Abs }
	return j.notes.Functions().IsWhole(head) && j.isAboutEveryPoint(side) && j.notes.Functions().Inlined(head).Contains(isFork)
}

// holdsEverywhere tests a side that is on no thread, if it says what a function is.
func (j *judging) holdsEverywhere(c *chain, side *term.Term, span notation.Span) bool {
	isPiece := !term.Same(c.where, term.True)
	if !j.notes.Functions().IsWhole(c.head) || !isPiece && !j.isAboutEveryPoint(side) {
		return true
	}
	if j.agree(c.head, side, c.where) {
		if j.alone = j.alone || isPiece; isPiece {
			j.note(trueAside)
		}
		return true
	}
	if !j.isTrue() {
		j.carry(c.head, side)
	}
	if isPiece || j.isTrue() && j.mayBeOnePiece(c.head, side) {
		j.alone = true
		j.note(j.notEverywhere(span))
	}
	return false
}

// noteResult tells the notebook what a worked-out side says beyond the solution point:
// the student's name for an antiderivative, and the value of its constant.
func (j *judging) noteResult(t *thread, side *term.Term) {
	if !calculus.HasIndefinite(t.subject) {
		t.stated = true
		return
	}
	constant := j.constantIn(side)
	body := j.notes.WrittenOut(side.Substitute(constant, term.Int(0)))
	switch {
	case body == nil:
	case t.head.Op == term.Applied && j.model.Named(t.head.Name) == nil:
		j.notes.DefineFunction(t.head.Name, function.Function{Variable: j.variable(), Body: body})
	case constant != "" && j.notes.Functions().IsWhole(t.head):
		if whole := j.notes.WrittenOut(t.head); whole != nil {
			if value := term.Difference(whole, body).Float(j.point); expr.Finite(value) {
				j.notes.DefineConstant(constant, value)
			}
		}
	}
}
