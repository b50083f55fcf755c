package slip

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

func hasCalculus(line *term.Term) bool { return line.Contains((*term.Term).IsOfCalculus) }

// findInCalculus is [Find] for lines with derivatives or integrals. They are garbled as they are
// written, so the errors of algebra are found under an integral too, and are then compared worked out.
func findInCalculus(b *budget.Budget, sources []*term.Term, wrong, where *term.Term) (d Diagnosis, found bool) {
	const operations = 150_000
	b.Within(operations, func(b *budget.Budget) {
		w := calculus.Worker{Budget: b, Where: cmp.Or(where, term.True)}
		plain := plainBy(w, calculus.VariableOf(term.New(term.Tuple, append(slices.Clip(sources), wrong)...)))
		right := calculus.AsLetters(w.WorkOut(sources[0]))
		if !hasCalculus(wrong) && !calculus.HasOperator(right) && !right.IsConstant() {
			sources = append(slices.Clip(sources), term.Tidy(right))
		}
		line := newFalseLine(plain(wrong), newSampler(b, where, nil))
		line.term, line.size = wrong, wrong.Size()
		for _, rules := range [][]*Rule{calculusRules, specific, generic} {
			for _, source := range sources {
				if source.IsStatement() != wrong.IsStatement() {
					continue
				}
				s := &search{budget: b, source: source, size: source.Size(), places: placesIn(source), wrong: line, plain: plain}
				s.faulty = line.notFrom(plain(source))
				if r := s.closest(rules); r != nil {
					d, found = Diagnosis{Rule: r, Span: wrong.Span, Message: message.New("slip." + r.ID)}, true
					if !hasCalculus(wrong) && !wrong.IsStatement() && !right.IsConstant() {
						d.Span = spanOf(line.changed(term.Tidy(right), wrong)...)
					}
					return
				}
			}
		}
	})
	return d, found
}

// plainBy returns what makes a line fit to be sampled: its value or, if a variable is given, its derivative.
func plainBy(w calculus.Worker, x string) func(*term.Term) *term.Term {
	return func(line *term.Term) *term.Term {
		if x != "" && !line.IsStatement() {
			line = term.DerivativeOf(line, x)
		} else if line.Has(term.Integral) && line.IsConstant() && !line.Has(term.Limit) {
			if e := w.Estimate(line, nil); e.IsSharp() {
				return term.Rat(new(big.Rat).SetFloat64(e.Value))
			}
		}
		return calculus.AsLetters(w.WorkOut(line))
	}
}

var calculusRules = slices.Concat(derivativeRules, integralRules)
