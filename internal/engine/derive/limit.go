package derive

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// This file reads what is written beside a limit on paper: its form [0/0], sin x ~ x, a series cut
// short, its logarithm, and a line that has lost its sign "lim".

func limitsAndSums() subject {
	return subject{
		takes: func(t *task.Task) bool { return t.Verb != task.Solve && t.Subject.Contains(rule.IsLimiting) },
		read:  (*judging).readLimiting,
	}
}

// endlessValues reads "diverges" and "∞" in any task that may have no number for its value.
func endlessValues() subject {
	return subject{
		takes: func(t *task.Task) bool { return !t.Subject.IsStatement() && t.Subject.Contains((*term.Term).Binds) },
		read:  (*judging).readEndless,
	}
}

// readEndless lets "does not exist" and "diverges" stand for ±∞, as many books do. Others write
// ∞ for a limit that is +∞ on one side and -∞ on the other, so that is not called wrong.
func (j *judging) readEndless(t *term.Term) (*term.Term, ruling) {
	sides := slices.Clone(linksOf(t))
	if len(sides) == 0 || limit.IsFinite(sides[len(sides)-1]) {
		return t, ruling{}
	}
	of, last := j.task.Subject, len(sides)-1
	if last > 0 && sides[0].Contains((*term.Term).Binds) {
		of = j.meaningOf(sides[0])
	}
	var value *term.Term
	for _, candidate := range []*term.Term{limit.Infinity, term.Negated(limit.Infinity), limit.None} {
		if holds, _ := j.main[0].holds(j.budget, term.New(term.Equal, of, candidate)); holds {
			value = candidate
		}
	}
	switch {
	case value != nil && sides[last].Op == term.Undefined:
		sides[last] = value
		return chainOf(sides), ruling{}
	case value == limit.None && sides[last].Op == term.Infinity && of.Op == term.Limit && j.near(of).Grows(of.Body()):
		return nil, ruling{verdict: verdict.Suspicious, code: verdict.Undecided, why: message.New("limit.two-infinities")}
	}
	return t, ruling{}
}

// linksOf returns the sides of a chain of equations, or an expression alone, or else nil.
func linksOf(t *term.Term) []*term.Term {
	if !t.IsStatement() {
		return []*term.Term{t}
	}
	return sidesOf(t)
}

// chainOf undoes [linksOf].
func chainOf(sides []*term.Term) *term.Term {
	if len(sides) == 1 {
		return sides[0]
	}
	links := make([]*term.Term, len(sides)-1)
	for i := range links {
		links[i] = term.New(term.Equal, sides[i], sides[i+1])
	}
	return term.Chain(links...)
}

func (j *judging) meaningOf(t *term.Term) *term.Term { return j.claimOf(t).Meaning }

func (j *judging) near(of *term.Term) *limit.Near { return j.main[0].solver.Near(j.budget, of) }

// operator returns the task's outermost limit, sum or Taylor polynomial.
func (j *judging) operator() *term.Term { return firstPart(j.task.Subject, rule.IsLimiting) }

func firstPart(t *term.Term, test func(*term.Term) bool) *term.Term {
	for part := range t.Parts() {
		if test(part) {
			return part
		}
	}
	return nil
}

// latestLimit returns the limit that the working has come to, or nil.
func (j *judging) latestLimit() *term.Term {
	isLimit := func(t *term.Term) bool { return t.Op == term.Limit }
	for _, line := range j.main[j.lane].page() {
		if found := firstPart(line.Meaning, isLimit); found != nil {
			return found
		}
	}
	return nil
}

func (j *judging) readLimiting(t *term.Term) (*term.Term, ruling) {
	if t.Op == term.And && !t.Chained {
		if parts := listedChains(t); len(parts) > 1 && (t.Has(term.Applied) || t.Has(term.RowEquivalent) || t.Contains(rule.IsLimiting)) {
			var r ruling
			for _, part := range parts {
				r = r.and(j.stretch(part))
			}
			return nil, r
		}
	}
	shown := t
	t, r := j.withFunctions(t)
	if t == nil {
		return nil, r
	}
	if j.operator().Op == term.Taylor {
		return nil, j.taylorLine(t, shown)
	}
	if j.task.Subject.Has(term.Series) {
		return nil, j.sumLine(t)
	}
	return nil, j.limitLine(t)
}

// listedChains returns the chains that a list joins: its links are put together again.
func listedChains(list *term.Term) (chains []*term.Term) {
	for links := list.Args; len(links) > 0; {
		n := 1
		for n < len(links) && links[n].Op == term.Equal && links[n-1].Op == term.Equal && links[n].Args[0] == links[n-1].Args[1] {
			n++
		}
		chains, links = append(chains, term.Chain(links[:n]...)), links[n:]
	}
	return chains
}

func (j *judging) limitLine(t *term.Term) ruling {
	at := j.latestLimit()
	if t.Op == term.RowEquivalent {
		return j.tending(cmp.Or(at, term.LimitOf(t.Args[0], "n", limit.Infinity, 0)), t.Args[0], t.Args[1])
	}
	if j.holdsNearby(t) {
		return j.usefulAside(false)
	}
	sides := slices.Clone(linksOf(t))
	if sides == nil || at == nil {
		return j.plainStretch(t)
	}
	// L is the limit that is asked for, so a wrong number for it is no definition.
	if term.Same(sides[0], term.Letter("L")) && len(j.newLetters(t)) == 1 && j.operator().Op == term.Limit && !t.Has(term.Limit) && !t.Mentions(at.Variable()) {
		sides[0] = term.Ditto
	}
	if r, ok := j.approximation(t, at); ok {
		return r
	}
	if sides = j.withoutForms(sides); len(sides) == 0 || len(sides) == 1 && (t.IsStatement() || term.Same(sides[0], term.Ditto)) {
		return correct(Aside, "limit.indeterminate")
	}
	for i, side := range sides {
		if sides[i] = j.withoutRemainders(side); sides[i] == nil {
			return ruling{verdict: verdict.Suspicious, code: verdict.Undecided, why: message.New("limit.remainder-counts")}
		}
	}
	j.nameLogarithm(sides, at)
	restored := j.restoreLimits(sides, at)
	r := j.limitChain(sides, at)
	if restored && r.verdict == verdict.Correct {
		r.note = "limit.keep-lim"
	}
	return r
}

// holdsNearby reports whether a line only tries a value of the variable, or says what is true on a side of the point
// and not everywhere: x - 2 < 0, or |x - 2| = 2 - x.
func (j *judging) holdsNearby(t *term.Term) bool {
	at := j.operator()
	if t.Op == term.Equal && term.Same(t.Args[0], at.Args[1]) && t.Args[1].IsConstant() && !t.Has(term.Limit) {
		return true
	}
	if t = j.meaningOf(t); at.Op != term.Limit || !t.IsStatement() || t.Op == term.Or || t.Contains((*term.Term).IsOperator) || t.Contains(isRemainder) ||
		len(j.newLetters(t)) > 0 || t.Mentions(term.Ditto.Name) || len(t.Relations()) == 0 {
		return false
	}
	return slices.ContainsFunc(limit.Sides(at), func(side int8) bool {
		near := j.near(term.LimitOf(at.Body(), at.Variable(), at.Args[2], side))
		everywhere := true
		return !slices.ContainsFunc(t.Relations(), func(r *term.Term) bool {
			if r.Op != term.Equal {
				everywhere = false
				return !r.Mentions(at.Variable()) || !near.Holds(r)
			}
			if !near.Sample(r.Args[0]).Equals(near.Sample(r.Args[1])) {
				return true
			}
			holds, _ := j.main[0].holds(j.budget, r)
			everywhere = everywhere && holds
			return !r.Mentions(at.Variable())
		}) && !everywhere
	})
}

// withoutForms leaves out the links that only name a form: 0/0, [∞ - ∞], or 5/0 in a limit that is no number.
func (j *judging) withoutForms(sides []*term.Term) []*term.Term {
	of := j.main[j.lane].current.Meaning
	if sides[0].Has(term.Limit) {
		of = j.meaningOf(sides[0])
	}
	return slices.DeleteFunc(sides, func(side *term.Term) bool {
		for (side.Op == term.Matrix || side.Op == term.Tuple) && len(side.Args) == 1 {
			side = side.Args[0]
		}
		if !side.IsConstant() || side.Contains((*term.Term).IsOperator) || len(side.Args) < 2 && side.Op != term.Neg {
			return false
		}
		plan, _ := j.main[j.lane].solver.Plan(j.budget, of, nil)
		readOff := len(plan) > 0 && plan[0].Rule == rule.ByID("put-in-point")
		return side.Contains(func(part *term.Term) bool {
			if len(part.Args) < 2 {
				return false
			}
			values := make([]*term.Term, len(part.Args))
			for i, arg := range part.Args {
				values[i] = j.near(term.LimitOf(arg, "·", limit.Infinity, 0)).Tends(arg.Replace(limit.Infinity, term.Letter("·")))
			}
			switch {
			case slices.Contains(values, nil):
				return false
			case limit.IsIndeterminate(part.Op, values):
				return !readOff || len(j.slips) > 0
			}
			return part.Op == term.Div && values[1].Is(0) && !limit.IsFinite(j.valueOf(of))
		})
	})
}

// nameLogarithm gives its meaning to the new letter of "ln y = …", which is the body, or of "ln L = lim …", which is the limit.
func (j *judging) nameLogarithm(sides []*term.Term, at *term.Term) {
	head := sides[0]
	if head.Op == term.Limit {
		head = head.Body()
	}
	if len(sides) < 2 || !head.Calls(notation.Ln) || head.Args[0].Op != term.Symbol || len(j.newLetters(head)) != 1 {
		return
	}
	value := at.Body()
	if sides[0] == head && !sides[1].Mentions(at.Variable()) {
		value = at
	}
	j.lets = appended(j.lets, rule.Let{Letter: head.Args[0].Name, Value: value})
}

// restoreLimits puts the sign back before each side that goes on with a limit and still has its variable. It reports whether there was one.
func (j *judging) restoreLimits(sides []*term.Term, at *term.Term) (restored bool) {
	x := at.Variable()
	isFree := func(side *term.Term) bool { return j.meaningOf(side).Mentions(x) }
	if slices.Contains(term.Letters(j.task.Subject), x) || !slices.ContainsFunc(sides, isFree) {
		return false
	}
	switch head := sides[0]; {
	case len(sides) == 1, head.Has(term.Limit):
	case term.Same(head, term.Ditto):
		if j.end.aside && j.end.last != nil && isFree(j.end.last) && j.main[0].probe.Equal(j.meaningOf(j.end.last), j.meaningOf(sides[1])) {
			return false
		}
	case isFree(sides[len(sides)-1]) || len(j.newLetters(head)) > 0 || head.Op == term.Symbol ||
		!j.near(at).Sample(j.meaningOf(head)).Equals(j.near(at).Sample(at.Body())):
		return false
	}
	for i, side := range sides {
		if isFree(side) {
			sides[i] = at.WithBody(side)
		}
	}
	return true
}

// limitChain judges a chain. One that starts with a limit of its own is an aside, even if that has the task's value.
func (j *judging) limitChain(sides []*term.Term, at *term.Term) ruling {
	main, head := &j.main[j.lane], j.meaningOf(sides[0])
	if len(sides) < 2 || len(j.newLetters(chainOf(sides))) > 0 || j.sizeOf(chainOf(sides)) > maxSize || len(j.main) > 1 {
		return j.plainStretch(chainOf(sides))
	}
	if head.Calls(notation.Ln) && head.Args[0].Op == term.Limit { // ln L = lim …
		head = head.Args[0].WithBody(term.Apply(notation.Ln, head.Args[0].Body()))
	}
	if head.Op != term.Limit {
		r := j.plainStretch(chainOf(sides))
		if r.code == Aside && head.Op == term.Derivative && slices.ContainsFunc(at.Body().Args, isPart(head.Body())) {
			j.payAside()
		}
		return r
	}
	// The limit of the logarithm is the task again, as an exponent.
	if near := j.near(at); main.current.Meaning.Op == term.Limit && limit.SameApproach(head, at) && near.Sample(head.Body()).Equals(near.Sample(term.Apply(notation.Ln, at.Body()))) {
		j.mainChain([]*term.Term{term.New(term.Pow, term.New(term.Euler), head)}, true)
		sides[0] = head
	} else if _, explained := j.explain(main, j.claimOf(sides[0])); explained && main.hasValue(j.budget, head) && head.Side == at.Side {
		return j.mainChain(sides, false)
	} else if !j.isAbout(head, at) && main.hasValue(j.budget, head) && len(sides) > 2 {
		return j.mainChain(sides, false)
	}
	r := j.asideChain(sides[0], sides[0], sides[1:])
	if r.verdict == verdict.Correct && j.isAbout(head, at) && !sides[len(sides)-1].Has(term.Limit) {
		j.payAside()
	}
	return r
}

// isAbout reports whether a limit on the side is one that a limit needs: one side of a corner, or a standard limit of one of its functions.
func (j *judging) isAbout(aside, at *term.Term) bool {
	if aside.Side != 0 && at.Side == 0 && limit.SameApproach(aside, at) {
		return at.Body().Has(term.Abs) || at.Body().Has(term.Piecewise) || !limit.IsFinite(j.valueOf(at))
	}
	if j.near(at).Sample(aside.Body()).Equals(j.near(at).Sample(at.Body())) {
		return false
	}
	return (aside.Body().Op == term.Div || aside.Body().Op == term.Pow) && sharesFunction(aside.Body(), at.Body())
}

// sharesFunction reports whether two expressions have a function of one kind, other than a polynomial.
func sharesFunction(a, b *term.Term) bool {
	isFunction := func(t *term.Term) bool {
		n, whole := t.Args[len(t.Args)-1].Int()
		return !t.IsConstant() && (t.Op == term.Call || t.Op == term.Pow && (!whole || n < 0))
	}
	return a.Contains(func(p *term.Term) bool {
		return len(p.Args) > 0 && isFunction(p) && b.Contains(func(q *term.Term) bool { return q.Op == p.Op && q.Func == p.Func && isFunction(q) })
	})
}

// withTending returns a line in which an arrow between two bare expressions says "tends to", if the task has a limit or a sum.
func (j *judging) withTending(line *notation.Line) *notation.Line {
	if j.operator() == nil || j.task.Subject.IsStatement() {
		return line
	}
	isBare := func(c notation.Chain) bool { return len(c.Sides) == 1 && !c.Sides[0].IsStatement() }
	other := *line
	other.Chains = nil
	for _, c := range line.Chains {
		if last := len(other.Chains) - 1; last >= 0 && c.Joint == notation.Implies && isBare(c) && isBare(other.Chains[last]) {
			before := &other.Chains[last]
			before.Sides, before.Relations = []*notation.Node{before.Sides[0], c.Sides[0]}, []notation.Relation{notation.RowEquivalent}
		} else {
			other.Chains = append(other.Chains, c)
		}
	}
	return &other
}

// tending judges "t → 3". Between two lines of the working, the arrow only stands for "=".
func (j *judging) tending(at, left, right *term.Term) ruling {
	x := at.Variable()
	switch meaning := j.meaningOf(left); {
	case left.Op == term.Symbol && (left.Name == x || len(j.newLetters(left)) > 0):
		return correct(verdict.Remark, "derive.remark")
	case meaning.IsConstant() || meaning.Has(term.Limit) || j.meaningOf(right).Mentions(x):
		return j.limitLine(left).and(j.limitLine(right))
	}
	approach := j.approachOf(left, at)
	if own := j.operator(); own.Op == term.Limit && j.meaningOf(left).Mentions(own.Variable()) {
		approach = own
	}
	return j.limitChain([]*term.Term{approach.WithBody(left), right}, at)
}

// approachOf returns the limit that an aside is meant in. A letter that is not the variable is taken to be small.
func (j *judging) approachOf(t, at *term.Term) *term.Term {
	if letters := term.Letters(t); len(letters) == 1 && letters[0] != at.Variable() {
		return term.LimitOf(t, letters[0], term.Int(0), 0)
	}
	return at
}

// payAside pays for an aside that the method needs.
func (j *judging) payAside() {
	main := &j.main[j.lane]
	main.prepare(j.budget, main.current)
}

func (j *judging) usefulAside(needed bool) ruling {
	if needed {
		j.payAside()
	}
	j.end = ending{}
	return correct(Aside, "derive.aside")
}
