package diagnose

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// propose finds the value that each part of a false claim should have had, and offers
// the repairs that would give it that value. Nothing is built for those that would not.
func (s *search) propose(c *judge.Claim) {
	const exact, rounded = 1e-8, 0.03
	s.claim, s.e, s.slack = c, c.Expr, exact
	for i := range s.e {
		if digits, decimal := s.e[i].Written(); digits > 0 && s.e[i+1].Op != expr.Pow && (decimal && s.e[i].Value != 0.5 || (s.model.Measured || c.Approximate) && !isPlain(s.e[i].Value)) {
			s.slack = rounded
		}
	}
	s.analysis.tape.Eval(s.e, s.model.Point)
	s.nodes = survey(s.nodes, s.e, &s.analysis.tape, s.slack)
	for i := range s.parts {
		switch s.e[i].Op {
		case expr.Var:
			s.names(i)
		case expr.Call:
			s.functions(i)
		case expr.Measure:
			s.units(i)
		case expr.Num:
			s.numbers(i)
		}
	}
	for i := range s.operands {
		if s.isTerm(i) {
			s.signs(i)
			s.factors(i)
		} else if above := &s.e[i+1]; above.Op == expr.Measure && above.Unit().Offset != 0 {
			s.signs(i) // of a temperature
		}
		s.powers(i)
	}
	// The wider searches are made only while they could still come first.
	if s.bestMerit() < ifGeneral+ifOneFormula+ifAsWritten+ifUndoes-missingTerm.cost {
		for i := range s.operands {
			s.terms(i, &missingTerm, s.known.terms)
		}
	}
	if s.bestMerit() < ifGeneral/2 {
		own := s.ownTerms()
		for i := range s.operands {
			s.lostFactors(i)
			s.terms(i, &droppedTerm, own)
			s.terms(i, &missingName, s.known.quantities)
		}
	}
	if len(s.repairs) == 0 {
		s.exchanges()
		s.arrays()
		s.arraySigns()
	}
}

func (s *search) bestMerit() int {
	best := math.MinInt
	for i := range s.repairs {
		best = max(best, s.repairs[i].merit)
	}
	return best
}

// parts yields, from the outside in, the parts of the claim that some other value would mend it with.
func (s *search) parts(yield func(int) bool) {
	for i := len(s.e) - 2; i >= 0; i-- {
		if !math.IsNaN(s.nodes[i].wanted[0].value) && s.e[i].Source != nil && !yield(i) {
			return
		}
	}
}

// operands yields the parts as they take part in the arithmetic, which is after any change of frame.
func (s *search) operands(yield func(int) bool) {
	for i := range s.parts {
		if s.e[i+1].Op != expr.InUnit && !yield(i) {
			return
		}
	}
}

// isTerm reports whether part i is a whole product, the place for a sign or a factor.
func (s *search) isTerm(i int) bool {
	op := s.e[s.nodes[i].parent].Op
	return op != expr.Mul && op != expr.Div && op != expr.Neg && op != expr.Measure
}

func (s *search) isExponent(i int) bool { return s.e[i+1].Op == expr.Pow }

func (s *search) signs(i int) {
	if !s.nodes[i].wants(-s.nodes[i].value) {
		return
	}
	merit := 0
	for j := i; s.e[j].Op == expr.Neg || s.e[j].Op == expr.Mul || s.e[j].Op == expr.Div; j -= 1 + len(s.e.At(j-1)) {
		if s.e[j].Op == expr.Neg {
			merit = ifUndoes
			break
		}
	}
	if !isSum(&s.e[i+1]) || i+2 == len(s.e) {
		s.offer(&wrongSign, i, expr.Negate(s.e.At(i)), merit)
		return
	}
	op := expr.Sub
	if s.e[i+1].Op == expr.Sub {
		op, merit = expr.Add, ifUndoes-1
	}
	before, term := s.e.At(i + 1).Operands()
	s.offerFor(&wrongSign, i, i+1, expr.Binary(op, before, term), merit)
}

// arraySigns offers the other sign between two vectors or matrices, which is one sign in each of their entries.
func (s *search) arraySigns() {
	const most = 8
	var tried []*notation.Node
	for i := range len(s.e) - 1 {
		sum := s.e[i].Source
		if !isWrittenSum(&s.e[i]) || len(tried) == most || slices.Contains(tried, sum) {
			continue
		}
		isAgain := func(in expr.Instr) bool { return in.Source == sum && in.Op == s.e[i].Op }
		if !slices.ContainsFunc(s.e[i+1:], isAgain) {
			continue
		}
		tried = append(tried, sum)
		mended := slices.Clone(s.e)
		for j := range mended {
			if isAgain(mended[j]) {
				mended[j].Op = expr.Add + expr.Sub - mended[j].Op
			}
		}
		s.keep(&wrongSign, mended, sum.Span, 0)
	}
}

// isWrittenSum tells a sum that the student wrote from one inside a scalar product or a determinant.
func isWrittenSum(in *expr.Instr) bool {
	return isSum(in) && in.Source != nil && (in.Source.Op == notation.Add || in.Source.Op == notation.Sub)
}

// commonFactors are those that students lose or gain.
var commonFactors = [...]float64{2, 3, 4, 10, 100, 1000, 1.5, 4.0 / 3, math.Pi, 2 * math.Pi, 5, 6, 8}

func (s *search) factors(i int) {
	n, term := &s.nodes[i], s.e.At(i)
	if s.isExponent(i) && !term.Has(expr.Var) {
		return
	}
	for rank, k := range commonFactors {
		for _, op := range [2]expr.Op{expr.Mul, expr.Div} {
			if op == expr.Mul && !n.wants(n.value*k) || op == expr.Div && !n.wants(n.value/k) {
				continue
			}
			if !s.dropFactor(i, k, op == expr.Mul) {
				s.offer(&wrongFactor, i, expr.Binary(op, term, expr.Number(k)), -1-rank/3)
			}
		}
	}
}

// lostFactors offers to multiply or to divide a term by a quantity, or by a ratio of an angle.
func (s *search) lostFactors(i int) {
	n, term := &s.nodes[i], s.e.At(i)
	if !s.isTerm(i) || s.isExponent(i) {
		return
	}
	for _, wanted := range n.wanted {
		ratio := wanted.over(n.value)
		inverse := target{1 / ratio.value, ratio.leeway / (ratio.value * ratio.value)}
		if !expr.Finite(ratio.value) || !expr.Finite(inverse.value) {
			continue
		}
		for _, parts := range [2]partsBySize{s.known.quantities, s.known.ratios} {
			for _, p := range parts.near(ratio) {
				s.offer(&missingFactor, i, expr.Binary(expr.Mul, term, p.Expr), 0)
			}
			for _, p := range parts.near(inverse) {
				s.offer(&missingFactor, i, expr.Binary(expr.Div, term, p.Expr), 0)
			}
		}
	}
}

// dropFactor offers to take the number k out of product i, and reports whether it is written there.
func (s *search) dropFactor(i int, k float64, divisor bool) bool {
	for j := i; j > i-len(s.e.At(i)); j-- {
		if s.e[j].Op != expr.Num || s.e[j].Value != k {
			continue
		}
		at, divides := j, false
		for ; at != i && !s.isTerm(at); at = s.nodes[at].parent {
			divides = divides != (s.e[at+1].Op == expr.Div)
		}
		if at != i || j == i || divides != divisor {
			continue
		}
		parent, first := s.nodes[j].parent, i+1-len(s.e.At(i))
		rest, other := s.e.At(parent).Operands()
		switch {
		case other == nil || parent != j+1 && s.e[parent].Op == expr.Div:
			parent, rest = j, expr.Number(1)
		case parent != j+1:
			rest = other
		}
		s.offer(&wrongFactor, i, s.e.At(i).Replace(parent-first, rest), ifUndoes)
		return true
	}
	return false
}

// powers offers another exponent for a power or a root, and one for a part that has none.
func (s *search) powers(i int) {
	in, base, at := &s.e[i], s.e.At(i), i
	switch parent := s.nodes[i].parent; {
	case in.Op == expr.Pow && !rightOf(base).Has(expr.Var):
		at = i - 1 - len(s.e.At(i-1))
	case in.Op == expr.Call && in.Func == notation.Sqrt:
		at = i - 1
	case s.e[parent].Op == expr.Pow, s.e[parent].Op == expr.Measure, in.Op == expr.Neg && s.isTerm(i) && !isNumeral(base):
		return
	}
	base, x := s.e.At(at), s.nodes[at].value
	for rank, p := range [...]struct{ exponent, value float64 }{{1, x}, {2, x * x}, {0.5, math.Sqrt(x)}, {3, x * x * x}, {4, x * x * x * x}, {-1, 1 / x}} {
		switch {
		case p.value == s.nodes[i].value && s.analysis.faults[0].Clash == nil || !s.nodes[i].wants(p.value):
		case p.exponent == 1:
			s.offer(&wrongPower, i, base, ifUndoes)
		case p.exponent == 0.5:
			s.offer(&wrongPower, i, expr.Apply(notation.Sqrt, base), -1)
		case p.exponent == -1:
			s.offer(&upsideDown, i, expr.Binary(expr.Div, expr.Number(1), base), 0)
		case at != i:
			s.offer(&wrongPower, i, expr.Binary(expr.Pow, base, expr.Number(p.exponent)), ifUndoes-1)
		default:
			s.offer(&wrongPower, i, expr.Binary(expr.Pow, base, expr.Number(p.exponent)), 1-rank)
		}
	}
}
