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
		if digits, decimal := s.e[i].Written(); digits > 0 && s.e[i+1].Op != expr.Pow && (decimal && s.e[i].Value != 0.5 || (s.Measured || c.Approximate) && !isPlain(s.e[i].Value)) {
			s.slack = rounded
		}
	}
	s.tape.Eval(s.e, s.Point)
	s.nodes = survey(s.nodes, s.e, &s.tape, s.slack)
	for i := len(s.e) - 2; i >= 0; i-- {
		if n := &s.nodes[i]; math.IsNaN(n.wanted[0].value) || s.e[i].Source == nil || s.e[i].Op == expr.InUnit {
			continue
		}
		if s.isTerm(i) {
			s.signs(i)
			s.factors(i)
			s.terms(i)
		} else if above := &s.e[i+1]; above.Op == expr.Measure && above.Unit().Offset != 0 {
			s.signs(i) // of a temperature
		} else if isNumeral(s.e.At(i)) || s.e[i].Op == expr.Var || isSum(&s.e[i]) || s.e[i].Op == expr.Call {
			s.terms(i) // a factor may be what is left of a bracket
		}
		s.powers(i)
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
	if len(s.repairs) == 0 {
		s.exchanges()
		s.arrays()
	}
}

// above returns the instruction that takes part i as an operand, past any change of frame.
func (s *search) above(i int) int {
	for i = s.nodes[i].parent; s.e[i].Op == expr.InUnit; {
		i = s.nodes[i].parent
	}
	return i
}

// isTerm reports whether part i is a whole product, the place for a sign or a factor.
func (s *search) isTerm(i int) bool {
	op := s.e[s.above(i)].Op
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
	for _, wanted := range n.wanted {
		ratio := wanted.over(n.value)
		inverse := target{1 / ratio.value, ratio.leeway / (ratio.value * ratio.value)}
		if !finite(ratio.value) || !finite(inverse.value) {
			continue
		}
		for _, parts := range [2]shelf{s.quantities, s.ratios} {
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

// terms offers a term of some formula to a sum that lacks it.
func (s *search) terms(i int) {
	if parent := s.above(i); isSum(&s.e[parent]) && parent < len(s.e)-1 || s.e[i].Op == expr.Num && (s.isExponent(i) || s.e[i].Value == 0) {
		return
	}
	for _, wanted := range s.nodes[i].wanted {
		gap := target{wanted.value - s.nodes[i].value, wanted.leeway + s.slack*math.Abs(s.nodes[i].value)}
		if !finite(gap.value) {
			continue
		}
		for _, p := range s.stock.terms.near(gap) {
			op, merit := expr.Add, 0
			if p.value*gap.value < 0 {
				op = expr.Sub
			}
			switch {
			case isSum(&s.e[i]) && s.nodes[i].value == 0:
				merit = ifCancelled
			case expr.Near(math.Abs(wanted.value), math.Abs(p.sum), s.slack) && s.isKin(i, p):
				merit = ifUndoes
			case isSum(&s.e[i]):
				merit = 1
			case !s.isTerm(i):
				merit = -1
			}
			s.offer(&missingTerm, i, expr.Binary(op, s.e.At(i), p.Expr), merit)
		}
	}
}

// isKin reports whether part i is what is left of a term's own sum. Either side of an
// equation can make up the same value, so it must have a name of that sum, or none at all.
func (s *search) isKin(i int, term part) bool {
	e := s.e.At(i)
	return !e.Has(expr.Var) || slices.ContainsFunc(e, func(in expr.Instr) bool { return in.Op == expr.Var && term.sumOf.Count(in.Slot) > 0 })
}

// powers offers another exponent for a power or a root, and one for a part that has none.
func (s *search) powers(i int) {
	in, base, at := &s.e[i], s.e.At(i), i
	switch parent := s.above(i); {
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
		case p.value == s.nodes[i].value || !s.nodes[i].wants(p.value):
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

func (s *search) names(i int) {
	for _, wanted := range s.nodes[i].wanted {
		for _, p := range s.quantities.near(wanted) {
			if wanted.has(p.value) && p.Root().Slot != s.e[i].Slot {
				s.offer(&wrongName, i, p.Expr, 0)
			}
		}
	}
}

// exchanges offers to put two names in each other's places.
func (s *search) exchanges() {
	const most = 8
	slots := s.e.Slots()
	if len(slots) > most {
		return
	}
	x := append(s.scratch[:0], s.Point...)
	s.scratch = x
	for n, a := range slots {
		for _, b := range slots[:n] {
			x[a], x[b] = x[b], x[a]
			if s.tape.Residual(s.e, x).Within(s.slack) {
				s.keep(&exchangedNames, exchanged(s.e, a, b), s.within(placeOf(s.e, a), placeOf(s.e, b)), 0)
			}
			x[a], x[b] = x[b], x[a]
		}
	}
}

// arrays offers another vector or matrix of the same shape for each that is named.
func (s *search) arrays() {
	var tried *notation.Node
	for i := range s.e {
		use := s.e[i].Source
		if s.e[i].Op != expr.Var || use == nil || use == tried || use.Name == nil || use.Name.ID < 0 || s.Symbols[use.Name.ID].Value.IsScalar() {
			continue
		}
		tried = use
		written := s.Symbols[use.Name.ID]
		for _, other := range s.Symbols {
			if other == written || other.Value.Rows != written.Value.Rows || other.Value.Columns != written.Value.Columns || len(s.repairs) == maxRepairs || s.budget.Spent() {
				continue
			}
			from := written.Slots()
			s.keep(&wrongName, s.e.Rewrite(func(j int) expr.Expr {
				if cell := slices.Index(from, s.e[j].Slot); s.e[j].Source == use && cell >= 0 {
					return other.Value.Cells[cell]
				}
				return nil
			}), use.Span, 0)
		}
	}
}

// placeOf returns where a quantity is last written in e.
func placeOf(e expr.Expr, slot int32) notation.Span {
	for i := range slices.Backward(e) {
		if e[i].Op == expr.Var && e[i].Slot == slot {
			return e.At(i).Span()
		}
	}
	return notation.Span{}
}

// families are the functions that are taken for one another.
var families = [...][]notation.Func{
	{notation.Sin, notation.Cos, notation.Tan, notation.Cot},
	{notation.Asin, notation.Acos, notation.Atan, notation.Acot},
	{notation.Sinh, notation.Cosh, notation.Tanh},
	{notation.Exp, notation.Ln},
	{notation.Floor, notation.Ceil},
}

func (s *search) functions(i int) {
	n, argument := &s.nodes[i], s.e.At(i-1)
	for _, family := range families {
		if !slices.Contains(family, s.e[i].Func) {
			continue
		}
		for _, f := range family {
			if f != s.e[i].Func && n.wants(apply(f, s.nodes[i-1].value)) {
				s.offer(&wrongFunction, i, expr.Apply(f, argument), 0)
			}
		}
	}
	if s.e[i].Func == notation.Ln && n.wants(n.value/math.Ln10) {
		s.offer(&wrongFunction, i, expr.Binary(expr.Div, s.e.At(i), expr.Apply(notation.Ln, expr.Number(10))), 0)
	}
}
