package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A function is a name that is written out wherever it is used: f(u) = u⁴, I₁ = ∫ x eˣ dx, or the v of dv = eˣ dx.
type function struct {
	name, parameter string
	body            *term.Term
}

// A sense is one way to take the primes and the names of a line.
type sense struct {
	by    string     // the letter that a prime differentiates by
	whole bool       // f is the task's function, although the student has called a part of it so
	head  *term.Term // if set, it is meant by the first side
}

// senses returns the ways to take a chain, the usual one first.
func (j calculusJudge) senses(sides []*term.Term) []sense {
	all := []sense{{by: j.task.Variable}}
	if head := j.misread(sides[0]); head != nil {
		all = slices.Insert(all, 0, sense{by: j.task.Variable, head: head})
	}
	line := term.New(term.Tuple, sides...)
	if !line.Has(term.Applied) && !line.Has(term.Derivative) {
		return all
	}
	for _, let := range j.lets {
		if let.Value.Op != term.Symbol && let.Value.Mentions(j.task.Variable) && line.Mentions(let.Letter) && len(all) < 3 {
			all = append(all, sense{by: let.Letter})
		}
	}
	if _, named := j.functionOf("f"); named && sides[0].Op == term.Applied && sides[0].Name == "f" && !j.integrates() {
		all = append(all, sense{by: j.task.Variable, whole: true})
	}
	return all
}

// misread returns what a first side may mean instead, or nil: t(0) is no product,
// and where coefficients are compared, the "x²:" of "x²: A + B = 3" is a heading and no division.
func (j calculusJudge) misread(head *term.Term) *term.Term {
	if head.Op == term.Mul && head.Args[0].Op == term.Symbol && j.letValue(head.Args[0].Name) != nil && term.Product(head.Args[1:]...).IsConstant() {
		return term.ValueOf(head.Args[0].Name, 0, term.Product(head.Args[1:]...))
	}
	if len(j.calculus.fractions.believed) == 0 {
		return nil
	}
	for first := head; len(first.Args) > 0; first = first.Args[0] {
		if x := term.Letter(j.task.Variable); first.Op == term.Div && (term.Same(first.Args[0], x) || first.Args[0].Op == term.Pow && term.Same(first.Args[0].Args[0], x)) {
			return head.Replace(first, first.Args[1])
		}
	}
	return nil
}

func (j calculusJudge) integrates() bool { return j.task.Subject.Has(term.Integral) }

// operand returns the function that the task differentiates, or the integrand.
func (j calculusJudge) operand() *term.Term {
	for part := range j.task.Subject.Parts() {
		if part.Op == term.Integral && j.task.Subject.Op != term.Derivative || part.Op == term.Derivative && part.Body().Op != term.Derivative {
			return part.Body()
		}
	}
	return j.task.Subject
}

func (j *judging) letValue(letter string) *term.Term {
	if i := slices.IndexFunc(j.lets, func(let rule.Let) bool { return let.Letter == letter }); i >= 0 {
		return j.lets[i].Value
	}
	return nil
}

func (j calculusJudge) functionOf(name string) (function, bool) {
	i := slices.IndexFunc(j.calculus.functions, func(f function) bool { return f.name == name })
	if i < 0 {
		return function{}, false
	}
	return j.calculus.functions[i], true
}

// isFree reports whether a name has been given no meaning, by the task or by the student.
func (j calculusJudge) isFree(name string) bool {
	_, named := j.functionOf(name)
	return !named && name != j.task.Variable && name != term.Ditto.Name && !slices.Contains(j.letters(), name)
}

// usual returns what a free name means by custom, or nil: I is the integral and F an antiderivative,
// and whatever is differentiated is the task's function, unless it is one of the letters for its parts.
func (j calculusJudge) usual(name string, differentiated bool) *term.Term {
	stem, by, _ := strings.Cut(name, "_")
	switch isDerivative := j.task.Subject.Op == term.Derivative || !j.integrates(); {
	case !j.isFree(name):
	case isDerivative && by != "" && j.usual(stem, true) != nil && strings.Trim(by, strings.Join(term.Letters(j.task.Subject), "")) == "":
		f := j.operand()
		for _, letter := range by { // z_xy
			f = term.DerivativeOf(f, string(letter))
		}
		return f
	case isDerivative && (name == "y" || name == "f" || differentiated && !slices.Contains([]string{"u", "v", "w", "t"}, name)), !isDerivative && name == "f":
		return j.operand()
	case !isDerivative && name == "I":
		return j.task.Subject
	case !isDerivative && name == "F":
		return term.IntegralOf(j.operand(), j.task.Variable)
	}
	return nil
}

// resolved returns a side with its names and differentials written out. The student's letters stay, but not
// where they would pass for constants: under a derivative, or under an integral in another letter.
func (j calculusJudge) resolved(t *term.Term, s sense) *term.Term {
	x := j.task.Variable
	var out *term.Term
	switch t.Op {
	case term.Symbol:
		if f, named := j.functionOf(t.Name); named {
			out = j.claimOf(f.body).Meaning
		} else if out = j.usual(t.Name, false); t.Name == "y" && out != nil {
			j.lets, out = appended(j.lets, rule.Let{Letter: "y", Value: out}), nil // an answer may not keep it
		}
	case term.Applied:
		out = j.applied(t, s)
	case term.Differential:
		out = j.derivativeOf(t.Args[0], x, sense{by: x})
	case term.Derivative:
		out = j.derivativeOf(t.Body(), t.Variable(), s)
	default:
		if t.IsOperator() {
			args := slices.Clone(t.Args)
			for i, arg := range args {
				if i != 1 {
					args[i] = j.resolved(arg, s)
				}
			}
			out = j.inOneLetter(t.WithArgs(args...))
		} else {
			out = t.Map(func(arg *term.Term) *term.Term { return j.resolved(arg, s) })
		}
	}
	if out == nil || out == t {
		return t
	}
	return out.At(t.Span)
}

// derivativeOf returns the derivative of a body as it was typed, by the task's letter or by one of the student's.
func (j calculusJudge) derivativeOf(body *term.Term, by string, s sense) *term.Term {
	x := j.task.Variable
	f := j.resolved(body, s)
	if body.Op == term.Symbol && j.usual(body.Name, true) != nil {
		f = j.usual(body.Name, true)
	}
	if by == x && body.Op != term.Symbol && !f.Mentions(x) && f.Mentions(s.by) {
		by = s.by
	}
	inner := j.letValue(by)
	if f = j.claimOf(f).Meaning; inner != nil {
		return term.New(term.Div, term.DerivativeOf(f, x), term.DerivativeOf(inner, x))
	}
	if term.Same(f, term.Letter(by)) && body.Op == term.Symbol && body.Name == by {
		return term.Int(1)
	}
	return term.DerivativeOf(f, by)
}

// applied writes out f(3), f'(x), u' or y″. It returns nil if the name has no meaning.
func (j calculusJudge) applied(t *term.Term, s sense) *term.Term {
	x := j.task.Variable
	f, named := j.functionOf(t.Name)
	switch own := j.letValue(t.Name); {
	case s.whole && t.Name == "f":
		f = function{parameter: x, body: j.operand()}
	case named:
	case own != nil:
		f = function{parameter: x, body: own}
	case t.Name == x && len(t.Args) == 0:
		f = function{parameter: x, body: term.Letter(x)}
	case j.usual(t.Name, true) != nil:
		f = function{parameter: x, body: j.usual(t.Name, true)}
	default:
		return nil
	}
	by, at := s.by, term.Letter(f.parameter)
	if t.Name == by || term.Same(f.body, j.operand()) && !j.integrates() {
		by = x
	}
	if len(t.Args) == 1 {
		at = j.resolved(t.Args[0], s)
	}
	if at.Op == term.Symbol && f.parameter == x && j.letValue(at.Name) != nil && j.letValue(at.Name).Mentions(x) {
		by, at = at.Name, term.Letter(x) // y'(u) is dy/du
	}
	value := f.body
	for range t.Primes {
		if value = term.DerivativeOf(value, f.parameter); f.parameter == x && by != x {
			value = term.New(term.Div, value, term.DerivativeOf(j.letValue(by), x))
		}
	}
	if term.Same(at, term.Letter(f.parameter)) {
		return value
	}
	return value.Substitute(f.parameter, at)
}

// inOneLetter returns an integral in the task's variable if it mixes that with the student's letters: ∫ x u⁵ du/(2x).
func (j calculusJudge) inOneLetter(t *term.Term) *term.Term {
	x, own := j.task.Variable, j.letValue(t.Variable())
	isOther := func(letter string) bool {
		return letter != t.Variable() && j.claimOf(term.Letter(letter)).Meaning.Mentions(x)
	}
	if !calculus.IsIntegration(t) || !slices.ContainsFunc(term.Letters(t.Body()), isOther) || own == nil && t.Variable() != x {
		return t
	}
	body, bounds := j.claimOf(t.Body()).Meaning, t.Bounds()
	if own == nil {
		return t.WithBody(body)
	}
	if t.Op == term.Integral {
		body = term.Product(body, term.Tidy(calculus.Derivative(own, x)))
	}
	if old := j.task.Subject; t.Binds() && old.Op == term.Integral && old.Binds() && j.areImages(bounds, own) {
		bounds = old.Bounds()
	}
	return term.New(t.Op, slices.Concat([]*term.Term{body, term.Letter(x)}, bounds)...)
}

// isName reports whether a side is a letter or a function's value, with no primes.
func isName(t *term.Term) bool { return t.Op == term.Symbol || t.Op == term.Applied && t.Primes == 0 }

// withoutConstant takes the constant of integration out of an antiderivative, and reports whether it had one.
// Any new letter will do but those that are in use beside it, and so will a C that also names a coefficient.
func (j calculusJudge) withoutConstant(t *term.Term, inUse ...string) (*term.Term, bool) {
	if !j.integrates() {
		return t, false
	}
	x := j.task.Variable
	unused := slices.DeleteFunc(j.newLetters(t), func(l string) bool { return slices.Contains(inUse, l) })
	isConstant := func(addend *term.Term) bool {
		letters := term.Letters(addend)
		return len(letters) > 0 && !calculus.HasOperator(addend) && !addend.Has(term.Add) && !slices.ContainsFunc(letters, func(l string) bool { return !slices.Contains(unused, l) })
	}
	if terms := t.Terms(); len(terms) > 1 && term.Same(terms[len(terms)-1], term.Letter(rule.Constant)) && j.calculus.fractions.has(rule.Constant) {
		return term.Sum(terms[:len(terms)-1]...).At(t.Span), true
	}
	for part := range t.Parts() { // in ∫ u du = u²/2 + C, u is no constant
		if calculus.IsIndefinite(part) {
			unused = slices.DeleteFunc(unused, func(l string) bool { return l == part.Variable() })
		}
	}
	var without func(*term.Term) *term.Term
	without = func(t *term.Term) *term.Term {
		if calculus.IsIndefinite(t) {
			return t
		}
		if t.Op == term.Add && slices.ContainsFunc(t.Args, isConstant) && slices.ContainsFunc(t.Args, func(arg *term.Term) bool { return !isConstant(arg) }) {
			t = term.Sum(slices.DeleteFunc(slices.Clone(t.Args), isConstant)...).At(t.Span)
		}
		if t.Op == term.Mul && slices.ContainsFunc(t.Args, isConstant) { // ln|Cx|
			t = term.Product(slices.DeleteFunc(slices.Clone(t.Args), isConstant)...).At(t.Span)
		}
		return t.Map(without)
	}
	if len(unused) == 0 {
		return t, false
	}
	bare := without(t)
	slope := func(t *term.Term) *term.Term { return term.DerivativeOf(j.claimOf(t).Meaning, x) }
	if bare == t || !j.main[0].probe.Equal(slope(t), slope(bare)) {
		return t, false
	}
	return bare, true
}
