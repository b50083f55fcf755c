package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	logValueRule     = define(Rule{ID: "log-value", task: "evaluate log_3(27)", gives: "3"})
	logSumRule       = define(Rule{ID: "log-sum", Gains: true, Undone: "log-split", task: "simplify 2ln(x) - ln(y)", gives: "ln(x^2/y)"})
	logSplitRule     = define(Rule{ID: "log-split", Undone: "log-sum", task: "expand ln(x y) where x > 0, y > 0", gives: "ln(x) + ln(y)"})
	logPowerRule     = define(Rule{ID: "log-power", Gains: true, task: "expand ln(x^3)", gives: "3ln(x)"})
	changeOfBaseRule = define(Rule{ID: "change-of-base", task: "simplify log_2(x) + log_4(x)", gives: "log_2(x) + log_2(x)/2"})
)

var (
	logValues = together(logValueRule,
		deep(logValueRule, (*rewriter).logValue),
		deep(logValueRule, (*rewriter).powerOfLogarithm))

	combineLogs = shallow(logSumRule, (*rewriter).oneLogarithm)

	// logsInside takes the coefficient of a logarithm inside it.
	logsInside = shallow(logPowerRule, func(w *rewriter, t *term.Term) *term.Term {
		if l, ok := asLogTerm(t); ok && l.coefficient.IsInt() && !isUnit(l.coefficient) {
			return negatedIf(l.coefficient.Sign() < 0, logarithm(w.logPower(l), l.base))
		}
		return nil
	})

	splitLogs = together(logSplitRule,
		shallow(logPowerRule, (*rewriter).exponentInFront),
		shallow(logSplitRule, (*rewriter).sumOfLogarithms))

	toNaturalLogs = deep(changeOfBaseRule, func(_ *rewriter, t *term.Term) *term.Term {
		if !t.Calls(notation.Log) {
			return nil
		}
		return quotientOf(logarithm(t.Args[0], euler), logarithm(t.Args[1], euler))
	})

	changeBase = together(changeOfBaseRule,
		shallow(changeOfBaseRule, (*rewriter).inOneBase),
		deep(changeOfBaseRule, (*rewriter).logarithmsCancelled))
)

func asLogarithm(t *term.Term) (argument, base *term.Term, ok bool) {
	switch {
	case t.Calls(notation.Ln):
		return t.Args[0], euler, true
	case t.Calls(notation.Log):
		return t.Args[0], t.Args[1], true
	}
	return nil, nil, false
}

func isLogarithm(t *term.Term) bool { return t.Calls(notation.Ln) || t.Calls(notation.Log) }

func logarithm(argument, base *term.Term) *term.Term {
	if base.Op == term.Euler {
		return term.Apply(notation.Ln, argument)
	}
	return term.Apply(notation.Log, argument, base)
}

// leastPower writes t as a rational power of the simplest base that it can: 4√2 is 2^(5/2), and 1/a³ is a⁻³.
// The base of 1 is nil.
func leastPower(t *term.Term) (base *term.Term, exponent *big.Rat) {
	if r := t.Rat(); r != nil && r.Sign() > 0 {
		if t.Is(1) {
			return nil, new(big.Rat)
		}
		least, n := leastBase(r)
		return term.Rat(least), ratOf(n)
	}
	if inner, power := t.AsPower(); inner != t && isPlain(power) {
		base, exponent = leastPower(inner)
		return base, ratTimes(exponent, power.Rat())
	}
	if t.Op != term.Mul && t.Op != term.Div || isPlain(t) {
		return t, ratOne
	}
	exponent = new(big.Rat)
	if anyFactor(t, func(factor *term.Term, below bool) bool {
		b, e := leastPower(factor)
		if base == nil {
			base = b
		}
		if below {
			e = new(big.Rat).Neg(e)
		}
		exponent.Add(exponent, e)
		return b != nil && !term.Same(b, base)
	}) || t.Factors().Coefficient.Sign() <= 0 {
		return t, ratOne
	}
	return base, exponent
}

// rationalLog returns the logarithm of an argument to a base if that is a rational number, and otherwise nil.
func rationalLog(argument, base *term.Term) *big.Rat {
	a, m := leastPower(argument)
	b, n := leastPower(base)
	if b == nil || n.Sign() == 0 || isPlain(b) && b.Rat().Sign() <= 0 || a != nil && !term.Same(a, b) {
		return nil
	}
	return ratOver(m, n)
}

func (w *rewriter) logValue(t *term.Term) *term.Term {
	argument, base, ok := asLogarithm(t)
	if !ok {
		return nil
	}
	if r := rationalLog(argument, base); r != nil {
		return term.Rat(r)
	}
	if inner, exponent := argument.AsPower(); inner != argument {
		if r := rationalLog(inner, base); r != nil {
			return w.multiplied(term.Product(term.Rat(r), exponent))
		}
	}
	return nil
}

// A logTerm is a number times a logarithm.
type logTerm struct {
	coefficient    *big.Rat
	argument, base *term.Term
}

func asLogTerm(t *term.Term) (logTerm, bool) {
	if countFactors(t, isLogarithm) != 1 {
		return logTerm{}, false
	}
	f := t.Factors()
	if len(f.Powers) != 1 || f.Powers[0].Exponent != 1 || f.Coefficient.Sign() == 0 {
		return logTerm{}, false
	}
	argument, base, ok := asLogarithm(f.Powers[0].Base)
	return logTerm{f.Coefficient, argument, base}, ok
}

// logPower returns the argument raised to the coefficient, without its sign.
func (w *rewriter) logPower(l logTerm) *term.Term {
	return w.power(l.argument, term.Rat(new(big.Rat).Abs(l.coefficient)))
}

// powerOfLogarithm uses b^(log_b x) = x.
func (w *rewriter) powerOfLogarithm(t *term.Term) *term.Term {
	base, exponent := t.AsPower()
	for i, addend := range exponent.Terms() {
		l, ok := asLogTerm(addend)
		if !ok {
			continue
		}
		if k := rationalLog(base, l.base); k != nil {
			value := w.power(l.argument, term.Rat(ratTimes(k, l.coefficient)))
			if exponent.Op != term.Add {
				return value
			}
			return term.Product(term.Power(base, term.Sum(slices.Delete(slices.Clone(exponent.Args), i, i+1)...)), value)
		}
	}
	return nil
}

// oneLogarithm joins the logarithms with one base in a sum, and takes their coefficients inside.
func (w *rewriter) oneLogarithm(t *term.Term) *term.Term {
	if t.Op != term.Add || !t.Contains(isLogarithm) {
		return nil
	}
	for i, first := range t.Args {
		model, ok := asLogTerm(first)
		if !ok {
			continue
		}
		var above, below, rest []*term.Term
		for _, addend := range t.Args[i:] {
			switch l, ok := asLogTerm(addend); {
			case !ok || !term.Same(l.base, model.base):
				rest = append(rest, addend)
			case l.coefficient.Sign() > 0:
				above = append(above, w.logPower(l))
			default:
				below = append(below, w.logPower(l))
			}
		}
		if len(above)+len(below) > 1 {
			joined := logarithm(quotientOf(term.Product(above...), term.Product(below...)), model.base)
			return term.Sum(slices.Concat(t.Args[:i], []*term.Term{joined}, rest)...)
		}
	}
	return nil
}

func (w *rewriter) exponentInFront(t *term.Term) *term.Term {
	argument, base, ok := asLogarithm(t)
	if !ok {
		return nil
	}
	inner, exponent := argument.AsPower()
	if r := argument.Rat(); r != nil && r.Sign() > 0 {
		least, n := leastBase(r)
		inner, exponent = term.Rat(least), term.Int(n)
	}
	if exponent.Is(1) {
		return nil
	}
	if isPlain(exponent) && isEven(exponent.Rat().Num()) && w.sign(inner) <= 0 {
		inner = term.New(term.Abs, inner)
	}
	return tidied(term.Product(exponent, logarithm(inner, base)))
}

// sumOfLogarithms splits the logarithm of a product. Factors that may both be negative go inside bars.
func (w *rewriter) sumOfLogarithms(t *term.Term) *term.Term {
	argument, base, ok := asLogarithm(t)
	if !ok || argument.Op != term.Mul && argument.Op != term.Div {
		return nil
	}
	doubtful := func(factor *term.Term) bool { return w.sign(factor) <= 0 }
	needsBars := countFactors(argument, doubtful) > 1 || argument.Factors().Coefficient.Sign() < 0
	var terms []*term.Term
	anyFactor(argument, func(factor *term.Term, below bool) bool {
		if needsBars && doubtful(factor) {
			factor = term.New(term.Abs, factor)
		}
		if !factor.Is(1) {
			terms = append(terms, negatedIf(below, logarithm(factor, base)))
		}
		return false
	})
	return term.Sum(terms...)
}

// inOneBase brings a logarithm to the base of another in the line: log_4 x to log_2, and log_x 2 to 1/log_2 x.
func (w *rewriter) inOneBase(t *term.Term) *term.Term {
	argument, base, ok := asLogarithm(t)
	if !ok {
		return nil
	}
	for part := range w.line.Parts() {
		other, otherBase, ok := asLogarithm(part)
		if !ok || term.Same(base, otherBase) {
			continue
		}
		if k := rationalLog(base, otherBase); k != nil && k.Sign() != 0 && (k.Num().CmpAbs(k.Denom()) > 0 || isUnit(k) && base.Size() > otherBase.Size()) {
			return scaled(logarithm(argument, otherBase), new(big.Rat).Inv(k))
		}
		if k := rationalLog(argument, otherBase); k != nil && otherBase.IsConstant() && !base.IsConstant() && term.Same(base, other) {
			return term.Tidy(quotientOf(term.Rat(k), part))
		}
	}
	return nil
}

// logarithmsCancelled writes each logarithm of a product as a quotient of natural ones, if some then cancel.
func (w *rewriter) logarithmsCancelled(t *term.Term) *term.Term {
	if countFactors(t, isLogarithm) < 2 {
		return nil
	}
	f := t.Factors()
	rest, logs := term.Factors{Coefficient: f.Coefficient}, term.Factors{Coefficient: ratOne}
	for _, p := range f.Powers {
		argument, base, ok := asLogarithm(p.Base)
		if !ok || p.Exponent*p.Exponent != 1 {
			rest.Powers = append(rest.Powers, p)
			continue
		}
		for i, side := range []*term.Term{argument, base} {
			least, n := leastPower(side)
			if least == nil || n.Sign() == 0 {
				return nil
			}
			if isEven(n.Num()) && w.sign(least) <= 0 {
				least = term.New(term.Abs, least)
			}
			natural := term.Factors{Coefficient: n, Powers: []term.Factor{{Base: least, Exponent: 1}}}
			if (i == 0) != (p.Exponent > 0) {
				natural = inverse(natural)
			}
			logs = logs.Times(natural)
		}
	}
	// ln 5/ln 2 is as good as log_2 5.
	switch logs = netted(logs); {
	case len(logs.Powers) == 0:
	case len(logs.Powers) == 2 && logs.Powers[0].Exponent*logs.Powers[1].Exponent == -1 && !isChangeOfBase(f):
		argument, base := logs.Powers[0].Base, logs.Powers[1].Base
		if logs.Powers[0].Exponent < 0 {
			argument, base = base, argument
		}
		rest.Powers = append(rest.Powers, term.Factor{Base: logarithm(argument, base), Exponent: 1})
	default:
		return nil
	}
	return scaled(rest.Term(), logs.Coefficient)
}

// isChangeOfBase reports whether the only logarithms in a product are a quotient of two with one base.
func isChangeOfBase(f term.Factors) bool {
	logs := slices.DeleteFunc(slices.Clone(f.Powers), func(p term.Factor) bool { return !isLogarithm(p.Base) })
	if len(logs) != 2 {
		return false
	}
	_, a, _ := asLogarithm(logs[0].Base)
	_, b, _ := asLogarithm(logs[1].Base)
	return term.Same(a, b)
}
