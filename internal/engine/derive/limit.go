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
)

// This file reads the chains of a limit as they are written on paper: through its logarithm, or without the sign "lim".

func limitsAndSums() subject {
	return subject{
		takes: func(t *task.Task) bool { return t.Verb != task.Solve && t.Subject.Contains((*term.Term).IsLimiting) },
		read:  (*judging).readLimiting,
	}
}

func (j *judging) near(of *term.Term) *limit.Near { return j.main[0].solver.Near(j.budget, of) }

// operator returns the task's outermost limit, sum or Taylor polynomial.
func (j *judging) operator() *term.Term { return j.task.Subject.First((*term.Term).IsLimiting) }

// latestLimit returns the limit that the working has come to, or nil.
func (j *judging) latestLimit() *term.Term {
	isLimit := func(t *term.Term) bool { return t.Op == term.Limit }
	for _, line := range j.main[j.lane].page() {
		if found := line.Meaning.First(isLimit); found != nil {
			return found
		}
	}
	return nil
}

func (j *judging) readLimiting(t *term.Term) (*term.Term, ruling) {
	if t.Op == term.And && !t.Chained {
		if parts := listedChains(t); len(parts) > 1 && t.Contains(func(part *term.Term) bool {
			return part.Op == term.Applied || part.Op == term.RowEquivalent || part.Approximate || isRemainder(part) || part.IsLimiting()
		}) {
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

func (j *judging) limitLine(t *term.Term) ruling {
	at := j.latestLimit()
	if t.Op == term.RowEquivalent {
		return j.tending(cmp.Or(at, term.LimitOf(t.Args[0], "n", limit.Infinity, 0)), t.Args[0], t.Args[1])
	}
	if t = withoutProviso(t); j.holdsNearby(t) {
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
	head := sides[0]
	if sides = j.withoutForms(sides); len(sides) == 0 || len(sides) == 1 && sides[0] == head && (t.IsStatement() || term.Same(head, term.Ditto)) {
		return correct(Aside, "limit.indeterminate")
	}
	for i, side := range sides {
		if sides[i] = j.withoutRemainders(side); sides[i] == nil {
			return unsure("limit.remainder-counts")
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

// withoutProviso returns a chain without the "x ≠ 3" that is noted after a factor has been cancelled.
func withoutProviso(t *term.Term) *term.Term {
	if chains := listedChains(t); t.Op == term.And && len(chains) == 2 && chains[1].Op == term.NotEqual && chains[1].Args[0].Op == term.Symbol {
		return chains[0]
	}
	return t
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
		if r.code == Aside && head.Op == term.Derivative && slices.ContainsFunc(at.Body().Args, head.Body().SameAs) {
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
