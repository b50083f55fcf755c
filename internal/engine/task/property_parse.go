package task

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A property is known by its phrase, wherever that stands. All other words only part the operands,
// and those are told apart by their shapes. So these are one task:
//
//	find the area between y = x^2 and y = 2x on [0, 1]
//	Given y = x^2, y = 2x, x = 0 and x = 1, calculate the area of the region.

var (
	// joints are the words that may stand between operands.
	joints = anywhere(`find|determine|calculate|compute|evaluate|simplify|solve|write|rewrite|express|convert|give|state|list|approximate|estimate|differentiate|` +
		`slope-intercept form|its radius if it is a circle|а для окружности и радиус|sigma notation|cent(?:e?red|er|re)|about|around|разложите|verify|show|check|test|use|using|what|whether|does|is|that|which|the|all|any|each|its|this|these|following|given|let|if|when|where|then|` +
		`of|for|at|on|over|from|to|and|through|with|between|by|in|under|(?:an? )?(?:equation|function|formula|line|curve|graph|point|interval|parabola|ellipse|hyperbola|circle|conic|derivative|` +
		`serie|sequence|number|fraction|polynomial|integral|region|solid|segment|slope|gradient|condition|coordinate|subinterval|strip|value)s?|` +
		`(?:that )?(?:passes|passing|goes|going)|joining|containing|bounded|enclosed|generated|obtained|formed|revolving|rotating|[xy][- ]axis|` +
		`arithmetic|geometric|quadratic|parametric|polar|differential|initial(?:[- ]value problem)?|` +
		`най(?:ди|дите|ти)|вычисли(?:те|ть)?|реши(?:те|ть)?|запи(?:ши|шите|сать)|составьте|исследуйте|проверьте|покажите|что|если|где|при|для|на|в|к|с|и|от|до|через|между|вращения|осью Ox|` +
		`(?:уравнени|функци|график|крив|прям|лини|точк|отрезк|парабол|эллипс|гипербол|окружност|производн|последовательност|прогресси|ряд|чис|многочлен|интеграл|фигур|тел|ограниченн|проходящ|углов|коэффициент|остатк|дифференциальн|услови)[а-яё]{0,4}`)
	// defined finds the names of functions: the f of f(x) =, and the y of y′ and of dy/dx.
	defined        = lazyregexp.New(`(?:^|\PL)(\pL)\s*(?:\\left)?\(\s*\pL\s*(?:\\right)?\)\s*=`)
	differentiated = lazyregexp.New(`(\pL)['′’]|d(\pL)\s*(?:/|\}\{)\s*d\pL|\bd(y)\b`)
	// definesLater is the keyword before the functions of "find f(2) if f(x) = …", or the verb after them.
	definesLater = lazyregexp.New(`(?i)(?:where|if|given|for|when|let|если|где|дана?)[\pL\s]*\s(?:\pL\s*(?:\\left)?\(\s*\pL\s*(?:\\right)?\)|\pL_\{?[nk]\}?)\s*=`)
	counted      = lazyregexp.New(`(?i)\d+|two|three|four|five|six`)
	endless      = lazyregexp.New(`(,\s*(?:\.{3}|…|\\[lc]?dots))`)
)

// parseProperty reads a task that asks for a property. It returns nil and no error if the line names none.
// If it returns an error, the line may still be a task of another kind.
func parseProperty(line piece, method string, givens []string) (t *Task, err error) {
	if t, ok := parseConversion(line); ok {
		return t.checked(line.trimmed(), givens)
	}
	if t := cmp.Or(parseSentence(line, givens), parseVariation(line), parseSequence(line)); t != nil {
		return t, nil
	}
	for _, kind := range propertyKinds {
		rest, said := kind.in(line, method)
		if said == nil {
			continue
		}
		t, fault := kind.read(rest, counted.FindString(said[0]), givens)
		if t != nil && !strings.Contains(method, said[0]) {
			t.method = method
		}
		if t != nil {
			return t, nil
		}
		if kind.property != "angles" && kind.property != "solution" || kind.property == "solution" && differentiated.MatchString(line.text()) && strings.Contains(line.text(), "=") {
			err = cmp.Or(err, fault)
		}
	}
	if definesLater.MatchString(line.text()) {
		t, fault := propertyKind{property: Values}.read(line, "", givens)
		if err = cmp.Or(err, fault); t != nil {
			return t, nil
		}
	}
	return nil, err
}

// read reads the operands of a line that has lost its phrases. Count is any number that those had.
// It returns nil and no error if they are those of another kind of task.
func (k propertyKind) read(line piece, count string, givens []string) (*Task, error) {
	t := &Task{Verb: Determine, Property: k.property, Where: term.True, Decimals: -1}
	line, err := t.withoutPrecision(line)
	if err != nil {
		return nil, err
	}
	if dots, ok := line.find(endless); ok && k.style == listing {
		line = line.without(dots)
	}
	if k.property == "angles" {
		text := quadrant.ReplaceAllStringFunc(line.line, withinQuadrant)
		line = piece{text, line.from, line.to + len(text) - len(line.line)}
	}
	vocabulary := k.vocabularyOf(line.text())
	var o operandList
	for _, p := range line.operands() {
		if k.property == Values || k.property == "domain" {
			text := WithoutFunctionAlgebra(p.text())
			if k.property == "domain" {
				text = WithoutFunctionAlgebra(bareCombination.ReplaceAllString(text, "($1)(x)"))
			}
			p = piece{p.line[:p.from] + text, p.from, p.from + len(text)}
		}
		operand, _, err := p.readIn(vocabulary, term.Setting{})
		if err != nil {
			return nil, err
		}
		o.add(k, operand, givens)
	}
	if n, err := strconv.Atoi(count); err == nil {
		o.singles = append(o.singles, term.Int(n))
	} else if count != "" {
		o.singles = append(o.singles, term.Int(2+slices.Index([]string{"two", "three", "four", "five", "six"}, strings.ToLower(count))))
	}
	numbers := slices.Concat(o.pairs, o.singles)
	switch {
	case k.property != "vector-angle" && slices.ContainsFunc(slices.Concat(o.formulas, numbers), isCompound):
		return nil, nil
	case k.property == "domain" && len(numbers) == 0 && Combination(o.formulas) != nil:
	case k.property != Values && !k.fits(len(o.formulas), len(numbers)):
		return nil, line.trimmed().fault(message.New("task.property-needs").WithPhrase("example", message.New("task.example-"+string(k.property))))
	case !k.suits(o.formulas):
		return nil, nil
	}
	t.Subject, t.formulas, t.Where = term.New(term.Tuple, slices.Concat(o.formulas, numbers)...), len(o.formulas), term.All(o.conditions...)
	t.Variable = variableOf(o.formulas, givens)
	return t, nil
}

// withoutPrecision reads any clause that asks for a rounded answer, and returns the line without it.
func (t *Task) withoutPrecision(line piece) (piece, error) {
	for _, kind := range []clauseKind{digitsClause, decimalsClause} {
		if keyword, ok := line.find(keywords[kind]); ok {
			if err := t.readPrecision(clause{kind: kind, keyword: keyword}); err != nil {
				return line, err
			}
			line = line.without(keyword)
		}
	}
	return line, nil
}

var quadrant = lazyregexp.New(`(\pL+|\\\pL+)\s+(?:is\s+|lies\s+)?in\s+[qQ]uadrant\s+(IV|I+|[1-4])`)

// withinQuadrant writes "t is in quadrant II" as an inequality.
func withinQuadrant(words string) string {
	found := quadrant.FindStringSubmatch(words)
	n := slices.Index([]string{"I", "II", "III", "IV", "1", "2", "3", "4"}, found[2]) % 4
	ends := []string{"0", "pi/2", "pi", "3pi/2", "2pi"}
	return ends[max(n, 0)] + " < " + found[1] + " < " + ends[max(n, 0)+1]
}

func isVector(t *term.Term) bool {
	return t.Op == term.Tuple || t.Op == term.Matrix && (t.Columns == 1 || t.Columns == len(t.Args))
}

func isCompound(t *term.Term) bool { return t.Has(term.Matrix) || t.Has(term.Tuple) }

// Operated returns the formulas and the numbers that a task to [Determine] is about.
// A point or an interval is two numbers, and those come first.
func (t *Task) Operated() (formulas, numbers []*term.Term) {
	return slices.Clip(t.Subject.Args[:t.formulas]), slices.Clip(t.Subject.Args[t.formulas:])
}

func (k propertyKind) isDifferential() bool {
	return k.property == "solution" || k.property == "verified-solution"
}

func (k propertyKind) vocabularyOf(text string) *notation.Vocabulary {
	v, patterns := notation.OpenVocabulary(), []*lazyregexp.Regexp{defined}
	if k.isDifferential() {
		v, patterns = v.WithCalculus(), append(patterns, differentiated)
	}
	for _, pattern := range patterns {
		for _, found := range pattern.FindAllStringSubmatch(text, maxListed) {
			v = v.WithFunctions(cmp.Or(found[1:]...))
		}
	}
	return v
}

// operands parts a piece at its joints, commas and colons, other than those in brackets.
func (p piece) operands() (all []piece) {
	depth, from := 0, p.from
	cut := func(to, next int) {
		if one := (piece{p.line, from, to}).trimmed(); strings.Trim(one.text(), "?. ") != "" {
			one.to = one.from + len(strings.TrimRight(one.text(), "? "))
			all = append(all, one)
		}
		from = next
	}
	before := ' '
	for i, r := range p.text() {
		switch at := p.from + i; {
		case at < from:
		case strings.ContainsRune("([{", r) || strings.HasPrefix(p.line[at:], `\begin`):
			depth++
		case strings.ContainsRune(")]}", r) || strings.HasPrefix(p.line[at:], `\end`):
			depth--
		case depth > 0:
		case r == ';' || r == ':' || r == ',' && before != '\\' && !isDecimalComma(p.line, at):
			cut(at, at+1)
		case unicode.IsLetter(r) && !unicode.IsLetter(before) && before != '\\' && before != '_':
			if rest := (piece{p.line, at, p.to}); rest.startsWith(joints) {
				word, _ := rest.find(joints)
				cut(at, word.to)
			}
		}
		before = r
	}
	cut(max(from, p.to), p.to)
	return all
}

// isDecimalComma reports whether a comma is the only one in a run of digits, as in 2,5 and not in 2,5,8.
func isDecimalComma(line string, at int) bool {
	const digits = "0123456789"
	left, right := strings.TrimRight(line[:at], digits), strings.TrimLeft(line[at+1:], digits)
	return len(left) < at && len(right) < len(line)-at-1 && !strings.HasSuffix(left, ",") && !strings.HasPrefix(right, ",")
}

// An operandList sorts operands by their shapes.
type operandList struct{ formulas, pairs, singles, conditions []*term.Term }

func (o *operandList) add(k propertyKind, t *term.Term, givens []string) {
	isNumber := func(t *term.Term) bool {
		return !t.IsStatement() && !t.Has(term.Applied) && !t.Contains((*term.Term).IsOperator) &&
			!slices.ContainsFunc(term.Letters(t), func(letter string) bool { return !slices.Contains(givens, letter) })
	}
	switch {
	case k.property == "vector-angle":
		o.formulas = append(o.formulas, t)
	case (t.Op == term.Tuple || t.Op == term.Matrix) && len(t.Args) == 2:
		o.pairs = append(o.pairs, t.Args...)
	case t.Op == term.Equal && t.Args[0].Op == term.Symbol && t.Args[1].Op == term.Tuple: // A = (1, 2)
		o.add(k, t.Args[1], givens)
	case t.Chained && len(t.Args) == 2 && t.Args[0].IsInequality() && k.style == places && k.fits(1, 2):
		o.pairs = append(o.pairs, t.Args[0].Args[0], t.Args[1].Args[1])
	case t.IsStatement() && !t.Has(term.Equal):
		o.conditions = append(o.conditions, t)
	case t.Op == term.Integral && t.Binds() && k.fits(1, 3):
		o.formulas, o.pairs = append(o.formulas, t.Body()), append(o.pairs, t.Bounds()...)
	case k.property == Values:
		o.formulas = append(o.formulas, t)
	case isNumber(t):
		o.singles = append(o.singles, t)
	case t.Op == term.Equal && t.Args[0].Op == term.Symbol && isNumber(t.Args[1]) && t.Args[0].Name != "y" && !strings.HasPrefix(k.shapes, "10 02"):
		o.singles = append(o.singles, t.Args[1]) // x = 3, but y = 3 and r = 3 are curves
	case k.isDifferential():
		o.formulas = append(o.formulas, t.Rewrite(AsProduct))
	default:
		o.formulas = append(o.formulas, t)
	}
}

// AsProduct is a replacement that reads the y(1 - y) of a differential equation as the product that it is.
func AsProduct(t *term.Term) *term.Term {
	if t.Op != term.Applied || len(t.Args) != 1 || t.Args[0].IsConstant() || t.Args[0].Op == term.Symbol {
		return nil
	}
	factor := term.ValueOf(t.Name, t.Primes)
	if t.Primes == 0 {
		factor = term.Letter(t.Name)
	}
	return term.Product(factor, t.Args[0].Rewrite(AsProduct)).At(t.Span)
}

// suits reports whether formulas are of this kind, where its words also open a task of another.
func (k propertyKind) suits(formulas []*term.Term) bool {
	switch {
	case k.property == Values:
		asked := slices.DeleteFunc(slices.Clone(formulas), IsDefinition)
		isDerivative := len(asked) == 1 && asked[0].Op == term.Applied && asked[0].Primes > 0 && !slices.ContainsFunc(asked[0].Args, (*term.Term).IsConstant)
		return !isDerivative && len(asked) > 0 && len(asked) < len(formulas) && len(asked) <= maxListed
	case k.isDifferential():
		return slices.ContainsFunc(formulas, func(t *term.Term) bool {
			return t.Op == term.Equal && (isDifferentialEquation(t) || t.Has(term.Differential))
		})
	case k.property == "angles":
		isKnown := func(t *term.Term) bool { return t.Op == term.Equal && t.Args[0].IsTrig() && t.Args[1].IsConstant() }
		asked := slices.DeleteFunc(slices.Clone(formulas), isKnown)
		return len(asked) > 0 && len(asked) < len(formulas) && !slices.ContainsFunc(asked, func(t *term.Term) bool { return t.IsStatement() || !t.IsCircular() })
	case k.property == "vector-angle":
		return !slices.ContainsFunc(formulas, func(t *term.Term) bool { return !isVector(t) && (t.Op != term.Equal || !isVector(t.Args[1])) })
	case k.property == "standard-form":
		return formulas[0].Op == term.Equal && formulas[0].Has(term.Pow) && formulas[0].Mentions("y")
	case k.property == "division":
		return leavesQuotient(formulas)
	case k.property == "range": // "the range of values of x for which…" is an inequality to solve
		return formulas[0].Op != term.Symbol
	case k.property == "inverse":
		return formulas[0].Op == term.Equal || formulas[0].Mentions("x")
	case k.property == "polar", k.property == "rectangular", k.property == "exponential-form", k.property == "logarithmic-form":
		return len(formulas) == 0 || formulas[0].Op == term.Equal && !formulas[0].Mentions("i")
	}
	return true
}

// IsDefinition reports whether an operand gives a function or a sequence its meaning: f(x) = x², or aₙ = 2n.
func IsDefinition(t *term.Term) bool {
	if t.Op != term.Equal || t.Args[1].Has(term.Applied) {
		return false
	}
	head := t.Args[0]
	return head.Op == term.Applied && head.Primes == 0 && len(head.Args) == 1 && head.Args[0].Op == term.Symbol && t.Args[1].Mentions(head.Args[0].Name) ||
		head.Op == term.Symbol && (strings.HasSuffix(head.Name, "_n") || strings.HasSuffix(head.Name, "_k"))
}

// Combination returns the one formula, such as f(g(x)), that is made of the functions which all the others define, or nil.
func Combination(formulas []*term.Term) *term.Term {
	rest := slices.DeleteFunc(slices.Clone(formulas), IsDefinition)
	if len(rest) != 1 || len(formulas) == 1 || rest[0].IsStatement() || !rest[0].Has(term.Applied) {
		return nil
	}
	return rest[0]
}

// leavesQuotient reports whether two polynomials are divided in the long way. One fraction of them is, if nothing cancels.
func leavesQuotient(formulas []*term.Term) bool {
	whole := formulas[0]
	if len(formulas) == 2 {
		whole = term.New(term.Div, formulas...)
	}
	if whole.Op != term.Div || whole.Args[1].Op != term.Add || len(term.Letters(whole)) != 1 {
		return false
	}
	ring := poly.NewRing(budget.New(context.Background(), matrixOperations))
	above, okAbove := ring.Poly(whole.Args[0])
	below, okBelow := ring.Poly(whole.Args[1])
	return okAbove && okBelow && !ring.Failed() && slices.Equal(ring.Mul(above, below).Vars(), []int{0}) && ring.Kernel(0).Op == term.Symbol && above.Degree(0) >= below.Degree(0) && below.Degree(0) > 0 &&
		(len(formulas) == 2 || ring.GCD(above, below).Const() != nil)
}

// variableOf returns the letter that some formulas are functions of.
func variableOf(formulas []*term.Term, givens []string) string {
	all := term.New(term.Tuple, formulas...)
	for part := range all.Parts() {
		switch {
		case part.IsOperator():
			return part.Variable()
		case part.Op == term.Applied && len(part.Args) == 1 && part.Args[0].Op == term.Symbol && slices.ContainsFunc(formulas, func(f *term.Term) bool { return IsDefinition(f) && f.Args[0] == part }):
			return part.Args[0].Name
		}
	}
	letters := slices.DeleteFunc(term.Letters(all), func(letter string) bool {
		return slices.Contains(givens, letter) || all.Contains(func(part *term.Term) bool { return part.Op == term.Applied && part.Name == letter }) ||
			slices.ContainsFunc(formulas, func(f *term.Term) bool {
				return f.Op == term.Equal && term.Same(f.Args[0], term.Letter(letter)) && !f.Args[1].IsConstant()
			})
	})
	for _, usual := range []string{"x", "t", "n", "theta"} {
		if slices.Contains(letters, usual) {
			return usual
		}
	}
	switch {
	case len(letters) == 1 && !isDifferentialEquation(all):
		return letters[0]
	case all.Contains(func(part *term.Term) bool {
		return part.Op == term.Applied && part.Primes > 0 && part.Name != "y" && part.Name != "f"
	}):
		return "t"
	}
	return "x"
}

var functionAlgebra = lazyregexp.New(`\(\s*([fghpq])\s*(∘|○|o|\\circ|\+|-|−|/|\*|·|\\cdot|)\s*([fghpq])\s*\)\s*\(((?:[^()]|\([^()]*\))*)\)`)

// bareCombination is f ∘ g or f/g with no variable.
var bareCombination = lazyregexp.New(`^\(?([fgh]\s*(?:[∘○o+−/*·-]|\\circ|\\cdot)\s*[fgh])\)?$`)

// WithoutFunctionAlgebra writes (f ∘ g)(x) as f(g(x)), and (f + g)(x) as (f(x) + g(x)).
func WithoutFunctionAlgebra(text string) string {
	return functionAlgebra.ReplaceAllStringFunc(text, func(found string) string {
		parts := functionAlgebra.FindStringSubmatch(found)
		f, sign, g := parts[1], cmp.Or(parts[2], "*"), parts[3]+"("+parts[4]+")"
		if slices.Contains([]string{"∘", "○", "o", `\circ`}, sign) {
			return f + "(" + g + ")"
		}
		return "(" + f + "(" + parts[4] + ") " + sign + " " + g + ")"
	})
}
