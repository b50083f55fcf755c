package calculus

import (
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Varies reports whether t depends on x. A named function with no arguments, such as y', is a function of any letter.
func Varies(t *term.Term, x string) bool {
	return t.Mentions(x) || t.Contains(func(part *term.Term) bool { return part.Op == term.Applied && len(part.Args) == 0 })
}

// Derivative returns d/dx f as the rules leave it, with other letters held constant.
// A part that no rule fits, such as x!, stays under d/dx, and so does a higher derivative that grows too large.
func Derivative(f *term.Term, x string) *term.Term {
	return Unfold(f, x, func(part *term.Term) *term.Term { return Derivative(part, x) })
}

// Unfold applies the rule of differentiation for the outermost operation of f.
// The derivatives of its parts are what the given function says.
func Unfold(f *term.Term, x string, of func(part *term.Term) *term.Term) *term.Term {
	if !Varies(f, x) {
		return zero
	}
	d := func(part *term.Term) *term.Term {
		if !Varies(part, x) {
			return zero
		}
		return of(part)
	}
	var unfolded *term.Term
	switch f.Op {
	case term.Symbol:
		return one
	case term.Neg:
		return term.Negated(d(f.Args[0]))
	case term.Add, term.Mul:
		terms := make([]*term.Term, len(f.Args))
		for i, arg := range f.Args {
			if terms[i] = d(arg); f.Op == term.Mul {
				terms[i] = times(slices.Replace(slices.Clone(f.Args), i, i+1, terms[i])...)
			}
		}
		return plus(terms...)
	case term.Div:
		u, v := f.Sides()
		if !Varies(v, x) {
			return over(d(u), v)
		}
		if v.Op == term.Pow && v.Args[1].Rat() != nil && !Varies(u, x) {
			base, n := v.Sides()
			return term.Negated(over(times(u, n, d(base)), raised(base, term.Tidy(plus(n, one)))))
		}
		return over(minus(times(d(u), v), times(u, d(v))), term.Power(v, two))
	case term.Pow:
		return ofPower(f, d)
	case term.Abs:
		return over(times(f.Args[0], d(f.Args[0])), f)
	case term.Call:
		unfolded = ofCall(f, d)
	case term.Applied:
		unfolded = ofNamed(f, d)
	case term.Piecewise:
		args := slices.Clone(f.Args)
		for i := 0; i < len(args); i += 2 {
			args[i] = d(args[i])
		}
		return f.WithArgs(args...)
	case term.Derivative:
		if inner := Derivative(f.Body(), f.Variable()); inner.Size() <= maxDifferentiated && !inner.Has(term.Derivative) {
			return d(inner)
		}
	case term.Integral, term.Evaluated:
		unfolded = ofIntegral(f, x, d)
	}
	if unfolded == nil {
		return term.DerivativeOf(f, x)
	}
	return unfolded
}

func ofPower(f *term.Term, d func(*term.Term) *term.Term) *term.Term {
	base, exponent := f.AsPower()
	switch dBase, dExponent := d(base), d(exponent); {
	case dExponent.Is(0):
		return times(exponent, raised(base, term.Tidy(minus(exponent, one))), dBase)
	case dBase.Is(0):
		return times(f, logarithm(base), dExponent)
	default:
		return times(f, plus(times(dExponent, logarithm(base)), over(times(exponent, dBase), base)))
	}
}

// slopes is the table of derivatives, in the letter u.
var slopes = sync.OnceValue(func() map[notation.Func]*term.Term {
	table := map[notation.Func]*term.Term{}
	for f, text := range map[notation.Func]string{
		notation.Sqrt: "1/(2sqrt(u))", notation.Exp: "exp(u)", notation.Ln: "1/u",
		notation.Sin: "cos(u)", notation.Cos: "-sin(u)", notation.Tan: "1/cos(u)^2", notation.Cot: "-1/sin(u)^2",
		notation.Sec: "sec(u)*tan(u)", notation.Csc: "-csc(u)*cot(u)",
		notation.Asin: "1/sqrt(1 - u^2)", notation.Acos: "-1/sqrt(1 - u^2)",
		notation.Atan: "1/(1 + u^2)", notation.Acot: "-1/(1 + u^2)",
		notation.Asec: "1/(abs(u)*sqrt(u^2 - 1))", notation.Acsc: "-1/(abs(u)*sqrt(u^2 - 1))",
		notation.Sinh: "cosh(u)", notation.Cosh: "sinh(u)", notation.Tanh: "1/cosh(u)^2", notation.Coth: "-1/sinh(u)^2",
		notation.Sech: "-sech(u)*tanh(u)", notation.Csch: "-csch(u)*coth(u)",
		notation.Asinh: "1/sqrt(u^2 + 1)", notation.Acosh: "1/sqrt(u^2 - 1)",
		notation.Atanh: "1/(1 - u^2)", notation.Acoth: "1/(1 - u^2)",
		notation.Asech: "-1/(u*sqrt(1 - u^2))", notation.Acsch: "-1/(abs(u)*sqrt(1 + u^2))",
		notation.Floor: "0", notation.Ceil: "0",
	} {
		table[f] = term.MustParse(text)
	}
	return table
})

func ofCall(f *term.Term, d func(*term.Term) *term.Term) *term.Term {
	u := f.Args[0]
	if (f.Func == notation.Ln || f.Func == notation.Log) && u.Op == term.Abs {
		u = u.Args[0]
	}
	switch slope := slopes()[f.Func]; {
	case f.Func == notation.Root:
		return ofPower(f, d)
	case f.Func == notation.Log && d(f.Args[1]).Is(0):
		return over(d(u), times(u, logarithm(f.Args[1])))
	case f.Func == notation.Log:
		return d(over(logarithm(f.Args[0]), logarithm(f.Args[1])))
	case slope != nil:
		return times(slope.Substitute("u", u), d(u))
	}
	return nil
}

func ofNamed(f *term.Term, d func(*term.Term) *term.Term) *term.Term {
	switch next := term.ValueOf(f.Name, f.Primes+1, f.Args...); len(f.Args) {
	case 0:
		return next
	case 1:
		return times(next, d(f.Args[0]))
	}
	return nil
}

// ofIntegral is the fundamental theorem, with Leibniz's rule for what varies under the sign.
func ofIntegral(f *term.Term, x string, d func(*term.Term) *term.Term) *term.Term {
	body, v, bounds := f.Body(), f.Variable(), f.Bounds()
	switch {
	case len(bounds) == 0 && v == x:
		return body
	case len(bounds) == 0:
		return f.WithBody(d(body))
	case f.Op == term.Evaluated && len(bounds) == 1 && HasIndefinite(body):
		// The student has substituted v, so any x that is left beside it is a function of v.
		return times(Derivative(body, v).Substitute(v, bounds[0]), d(bounds[0]))
	case f.Op == term.Evaluated && HasOperator(body), f.Has(term.Infinity):
		return nil
	case f.Op == term.Evaluated:
		return d(between(bounds, func(bound *term.Term) *term.Term { return body.Substitute(v, bound) }))
	}
	moving := between(bounds, func(bound *term.Term) *term.Term { return times(body.Substitute(v, bound), d(bound)) })
	if v == x || !Varies(body, x) {
		return moving
	}
	return plus(moving, f.WithBody(d(body)))
}

// between returns a value at the upper bound less that at the lower, or the value at the only one.
func between(bounds []*term.Term, at func(bound *term.Term) *term.Term) *term.Term {
	if len(bounds) == 1 {
		return at(bounds[0])
	}
	return minus(at(bounds[1]), at(bounds[0]))
}

// IsIndefinite reports whether t is an integral without limits.
func IsIndefinite(t *term.Term) bool { return t.Op == term.Integral && !t.Binds() }

// HasIndefinite reports whether t has an integral that leaves it known only up to a constant.
func HasIndefinite(t *term.Term) bool { return VariableOf(t) != "" }

// VariableOf returns the letter that the indefinite integrals in t are functions of, or "" if it has none.
// Those that are differentiated, or taken between limits, do not count.
func VariableOf(t *term.Term) string {
	switch {
	case IsIndefinite(t):
		return t.Variable()
	case t.Op == term.Evaluated && len(t.Bounds()) == 1 && VariableOf(t.Body()) == t.Variable():
		return likeliestVariable(term.Letters(t.Bounds()[0]))
	case t.IsOperator() && (t.Op != term.Evaluated || len(t.Bounds()) == 2):
		return ""
	}
	for _, arg := range t.Args {
		if x := VariableOf(arg); x != "" {
			return x
		}
	}
	return ""
}

// likeliestVariable picks x, or else the last of some letters in the alphabet, since parameters come early in it.
func likeliestVariable(letters []string) string {
	switch {
	case len(letters) == 0:
		return ""
	case slices.Contains(letters, "x"):
		return "x"
	}
	return letters[len(letters)-1]
}
