package derive

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// arrows judges a stretch with "→" in it. An arrow may stand for "=", for "tends to", or for "has the derivative".
func (j calculusJudge) arrows(t *term.Term) ruling {
	var r ruling
	for _, condition := range t.Conditions() {
		if condition.Op == term.RowEquivalent {
			r = r.and(j.arrow(condition.Sides()))
		} else {
			r = r.and(j.stretch(condition))
		}
	}
	return r
}

func (j calculusJudge) arrow(left, right *term.Term) ruling {
	main, x := &j.main[0], j.task.Variable
	from, to := j.claimOf(j.resolved(left, sense{by: x})).Meaning, j.claimOf(j.resolved(right, sense{by: x})).Meaning
	aside, letters := correct(Aside, "derive.aside"), term.Letters(from)
	switch {
	case left.Op == term.Symbol && to.IsConstant() && (left.Name == x || j.isFree(left.Name) && from.Op == term.Symbol):
		j.calculus.point = to
		return aside
	case from.IsConstant() && !calculus.HasOperator(from) && (!j.integrates() && to.Is(0) || main.probe.Equal(term.DerivativeOf(to, x), from)):
		return aside
	case calculus.HasOperator(from) || from.IsConstant() || term.Same(from, term.Ditto):
		return j.calculusChain([]*term.Term{left, right})
	case main.hasValue(j.budget, from) && main.hasValue(j.budget, to):
		return j.calculusChain([]*term.Term{left}).and(j.calculusChain([]*term.Term{right}))
	case main.probe.Equal(term.DerivativeOf(from, x), to) || main.probe.Equal(term.DerivativeOf(to, x), from):
		if main.probe.Equal(from, j.operand()) && main.hasValue(j.budget, to) {
			return j.calculusChain([]*term.Term{right})
		}
		return aside
	case len(letters) == 1:
		for _, point := range j.points() {
			if main.compare(j.budget, term.LimitOf(from, letters[0], point, 0), to) == same {
				return aside
			}
		}
	}
	return undecided()
}

// inChain matches a substitution that is noted inside a chain, as Russian books do: ∫ … = |t = x², dt = 2x dx| = ∫ …
var inChain = lazyregexp.New(`=(\s*[|\[{]\s*(\pL\s*=[^|\[\]{}]+)[|\]}]\s*=)`)

// noteInChain returns such a note and the chain without it. Blanks keep each in its columns.
func noteInChain(text string) (note, rest string, ok bool) {
	at := inChain.FindStringSubmatchIndex(text)
	if at == nil {
		return "", "", false
	}
	blank := func(s string) string { return strings.Repeat(" ", utf8.RuneCountInString(s)) }
	return blank(text[:at[4]]) + text[at[4]:at[5]], text[:at[2]] + blank(text[at[2]:at[3]]) + text[at[3]:], true
}

// judgeWithNote judges the note and then the chain, which is shown with the note after it.
func (j calculusJudge) judgeWithNote(note, rest string) ruling {
	r := j.judge(note)
	noted := j.line
	if r.verdict == verdict.Invalid {
		return r
	}
	if r = r.and(j.judge(rest)); j.line != nil && noted != nil {
		whole := *j.line
		whole.Chains = slices.Concat(whole.Chains, noted.Chains)
		j.line = &whole
	}
	return r
}
