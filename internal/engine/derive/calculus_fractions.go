package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// WrongForm is the code of partial fractions that no coefficients make true.
const WrongForm verdict.Code = "wrong-form"

// fractions is an identity with coefficients to be found. Their true values are among the student's letters.
type fractions struct {
	line     *term.Term // the host, with the fractions put in; nil if it has no place for them
	believed []rule.Let // the values, as the student has stated them
}

func (f fractions) has(letter string) bool {
	return slices.ContainsFunc(f.believed, func(let rule.Let) bool { return let.Letter == letter })
}

func isCoefficient(letter string) bool {
	stem, _, _ := strings.Cut(letter, "_")
	return len(stem) == 1 && strings.ContainsAny(stem, "ABCDEFGHKLMNPQRabcd")
}

// findCoefficients rules on an identity with new coefficients, if it is one, and gives them their values.
// Under integrals, the identity is that of the integrands.
func (j calculusJudge) findCoefficients(head, side *term.Term) (ruling, bool) {
	main, x := &j.main[0], j.task.Variable
	unknowns := j.newLetters(term.New(term.Tuple, head, side))
	if !j.integrates() && !j.task.Subject.Has(term.Series) && j.task.Form != task.PartialFractions || len(unknowns) == 0 || slices.ContainsFunc(unknowns, func(l string) bool { return !isCoefficient(l) }) {
		return ruling{}, false
	}
	gap := term.Difference(side, head)
	if gap.Contains(func(part *term.Term) bool {
		return part.Binds() && term.New(term.Tuple, part.Bounds()...).Mentions(unknowns...)
	}) {
		return ruling{}, false
	}
	if shares, rest := calculus.Shares(gap); shares != nil {
		var terms []*term.Term
		for _, share := range shares {
			terms = append(terms, share.Integrand())
		}
		if gap = term.Sum(terms...); calculus.HasIndefinite(side) {
			gap = term.Sum(gap, calculus.Derivative(term.Sum(rest...), x))
		}
	}
	equations, ok := j.coefficientEquations(gap, unknowns)
	if !ok || len(equations) < 2 && len(unknowns) > 1 {
		return ruling{}, false
	}
	solutions, ok := equiv.NewComparer(equiv.Assumptions{Unknowns: unknowns}).Solutions(j.budget, term.All(equations...))
	switch {
	case ok && term.Same(solutions, term.False) && side.Has(term.Div) && !head.Mentions(unknowns...) && head.Has(term.Integral) == side.Has(term.Integral):
		return ruling{verdict: verdict.Incorrect, code: WrongForm, why: message.New("calculus.wrong-form"), span: side.Span}, true
	case !ok || solutions.Op == term.Or || len(solutions.Conditions()) != len(unknowns) || len(j.lets)+len(unknowns) > maxLets:
		return ruling{}, false
	}
	var values []rule.Let
	for _, one := range solutions.Conditions() {
		if one.Op != term.Equal || one.Args[1].Mentions(unknowns...) {
			return ruling{}, false
		}
		values = append(values, rule.Let{Letter: one.Args[0].Name, Value: one.Args[1]})
	}
	line := side
	if !side.Has(term.Integral) {
		line = j.putIn(head, side)
	}
	if j.lets, j.calculus.fractions = appended(j.lets, values...), (fractions{line, values}); line != nil {
		main.prepare(j.budget, main.current)
	}
	return ruling{verdict: verdict.Correct, code: verdict.Definition, why: message.New("calculus.coefficients")}, true
}

// coefficientEquations returns the linear equations that make an expression 0 for every x.
func (j calculusJudge) coefficientEquations(gap *term.Term, unknowns []string) (equations []*term.Term, ok bool) {
	ring := poly.NewRing(j.budget)
	above, below, ok := ring.Fraction(gap)
	if !ok || ring.Term(below).Mentions(unknowns...) {
		return nil, false
	}
	coefficients := []poly.Poly{above}
	for _, v := range above.Vars() {
		switch kernel := ring.Kernel(v); {
		case kernel.Mentions(unknowns...):
			ok = ok && kernel.Op == term.Symbol && above.Degree(v) == 1
		case j.claimOf(kernel).Meaning.Mentions(j.task.Variable):
			var next []poly.Poly
			for _, p := range coefficients {
				next = append(next, p.Coefficients(v)...)
			}
			coefficients = next
		}
	}
	for _, p := range coefficients {
		equations = append(equations, term.New(term.Equal, ring.Term(p), term.Int(0)))
	}
	return equations, ok && !ring.Failed()
}

// withCoefficient returns the line that the fractions make once the student has stated a false value of a coefficient.
func (j calculusJudge) withCoefficient(letter string, value *term.Term) []*term.Term {
	f := &j.calculus.fractions
	f.believed = slices.Clone(f.believed)
	line := f.line
	for i, let := range f.believed {
		if let.Letter == letter {
			f.believed[i].Value = value
		}
		if line != nil {
			line = line.Substitute(let.Letter, f.believed[i].Value)
		}
	}
	if line == nil {
		return nil
	}
	return []*term.Term{line}
}
