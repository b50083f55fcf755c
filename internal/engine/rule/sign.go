package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var absoluteValueRule = define(Rule{ID: "absolute-value", task: "simplify |x - 5| where x < 5", gives: "5 - x"})

var absoluteValue = deep(absoluteValueRule, (*rewriter).withoutBars)

func (w *rewriter) withoutBars(t *term.Term) *term.Term {
	if base, n := wholePower(t); base.Op == term.Abs && n%2 == 0 {
		return term.Power(base.Args[0], term.Int(n))
	}
	if t.Op != term.Abs {
		return nil
	}
	switch w.sign(t.Args[0]) {
	case 1:
		return t.Args[0]
	case -1:
		return opposite(t.Args[0])
	}
	return nil
}

func (w *rewriter) sign(t *term.Term) int { return w.solver.sign(w.budget, t) }

// sign returns 1 if t is never negative under the task's conditions, -1 if it is never positive, and otherwise, or in doubt, 0.
func (s *Solver) sign(b *budget.Budget, t *term.Term) int {
	if !b.Spend(1) {
		return 0
	}
	if sign := s.signByShape(b, t); sign != 0 || t.IsConstant() {
		return sign
	}
	facts := s.facts()
	for _, fact := range facts {
		if sign := signBeside(t, fact); sign != 0 {
			return sign
		}
	}
	letters := term.Letters(t)
	if len(letters) != 1 || !s.task.Where.Mentions(letters...) || t.Op == term.Symbol {
		return 0
	}
	for sign, op := range []term.Op{term.Greater, term.Less} {
		if set, ok := s.comparer.Solutions(b, term.New(op, t, term.Int(0))); ok && term.Same(set, term.False) {
			return 2*sign - 1
		}
	}
	return 0
}

func (s *Solver) signByShape(b *budget.Budget, t *term.Term) int {
	if r := t.Rat(); r != nil {
		return r.Sign()
	}
	if t.IsConstant() {
		const margin = 1e-9 // nearer to 0, rounding may have decided
		switch x := t.Float(nil); {
		case x > margin:
			return 1
		case x < -margin:
			return -1
		}
		return 0
	}
	switch base, exponent := t.AsPower(); {
	case t.Op == term.Abs, t.Calls(notation.Cosh):
		return 1
	case t.Op == term.Neg:
		return -s.sign(b, t.Args[0])
	case t.IsProduct():
		sign := 1
		for _, arg := range t.Args {
			sign *= s.sign(b, arg)
		}
		return sign
	case t.Op == term.Add:
		if sign := s.sign(b, t.Args[0]); every(t.Args[1:], func(arg *term.Term) bool { return s.sign(b, arg) == sign }) {
			return sign
		}
	case base == t:
	case !isPlain(exponent):
		return max(s.sign(b, base), 0)
	case isEven(exponent.Rat().Num()), isEven(exponent.Rat().Denom()):
		return 1
	default:
		return s.sign(b, base)
	}
	return 0
}

// facts returns expressions that are never negative: by the task's where, or because it takes their roots or logarithms.
func (s *Solver) facts() []*term.Term {
	var facts []*term.Term
	for _, condition := range s.task.Where.Conditions() {
		switch condition.Op {
		case term.Greater, term.GreaterEqual:
			facts = append(facts, condition.Gap())
		case term.Less, term.LessEqual:
			facts = append(facts, term.Difference(condition.Args[1], condition.Args[0]))
		}
	}
	if s.task.Subject.IsStatement() {
		return facts
	}
	for part := range s.task.Subject.Parts() {
		if argument, _, ok := asLogarithm(part); ok {
			facts = append(facts, argument)
		} else if base, exponent := part.AsPower(); isPlain(exponent) && isEven(exponent.Rat().Denom()) {
			facts = append(facts, base)
		}
	}
	return facts
}

// signBeside returns the sign of t if it is k·fact + c, with k and c of one sign. The fact is never negative.
func signBeside(t, fact *term.Term) int {
	own, known := factorsOfTerms(term.Tidy(t)), factorsOfTerms(term.Tidy(fact))
	i := slices.IndexFunc(known, func(f term.Factors) bool { return !f.Term().IsConstant() })
	if i < 0 {
		return 0
	}
	j := slices.IndexFunc(own, func(f term.Factors) bool { return f.Kind() == known[i].Kind() })
	if j < 0 {
		return 0
	}
	k, rest := ratOver(own[j].Coefficient, known[i].Coefficient), []*term.Term{t}
	for _, f := range known {
		rest = append(rest, scaled(f.Term(), new(big.Rat).Neg(k)))
	}
	if c := term.Tidy(term.Sum(rest...)); c.IsConstant() && c.Float(nil)*float64(k.Sign()) >= 0 {
		return k.Sign()
	}
	return 0
}
