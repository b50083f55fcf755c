package notation

import (
	"slices"
	"strings"
)

// This file reads the distributions as calculators and tables write them: normalcdf(…), Φ(z), t_{0.025, 9}.

// A law is a family of distributions.
type law struct {
	parameters int
	// below returns the probability of a value or less, and exactly that of the value itself, if the law is discrete.
	below, exactly func(x *Node, parameters []*Node) *Node
	// quantile undoes below. It is nil if the law is discrete.
	quantile func(p *Node, parameters []*Node) *Node
}

func isStandard(parameters []*Node) bool { return parameters[0].is(0) && parameters[1].is(1) }

// withFreedom returns a law whose one parameter is its degrees of freedom.
func withFreedom(below, quantile Func) *law {
	return &law{
		parameters: 1,
		below:      func(x *Node, df []*Node) *Node { return callOf(below, x, df[0]) },
		quantile:   func(p *Node, df []*Node) *Node { return callOf(quantile, p, df[0]) },
	}
}

var (
	student, chiSquared = withFreedom(TCDF, InvT), withFreedom(ChiCDF, InvChi)

	normal = &law{
		parameters: 2,
		below: func(x *Node, of []*Node) *Node {
			if isStandard(of) {
				return callOf(Phi, x)
			}
			return callOf(Phi, operation(Div, operation(Sub, x, of[0]), of[1]))
		},
		quantile: func(p *Node, of []*Node) *Node {
			if isStandard(of) {
				return callOf(InvNorm, p)
			}
			return operation(Add, of[0], operation(Mul, callOf(InvNorm, p), of[1]))
		},
	}
	binomial = &law{
		parameters: 2,
		below:      func(k *Node, of []*Node) *Node { return callOf(BinomCDF, of[0], of[1], k) },
		exactly: func(k *Node, of []*Node) *Node {
			hits, misses := operation(Pow, of[1], k), operation(Pow, complement(of[1]), operation(Sub, of[0], k))
			return operation(Mul, operation(Mul, callOf(Binomial, of[0], k), hits), misses)
		},
	}
	poisson = &law{
		parameters: 1,
		below:      func(k *Node, of []*Node) *Node { return callOf(PoissonCDF, of[0], k) },
		exactly: func(k *Node, of []*Node) *Node {
			none := callOf(Exp, &Node{Op: Neg, Args: of})
			return operation(Div, operation(Mul, operation(Pow, of[0], k), none), callOf(Factorial, k))
		},
	}
)

func complement(p *Node) *Node { return operation(Sub, constant(1), p) }

// between returns the probability of more than one value, up to another. Either may be nil.
func (l *law) between(low, high *Node, parameters []*Node) *Node {
	upTo := constant(1)
	if high != nil {
		upTo = l.below(high, parameters)
	}
	if low == nil {
		return upTo
	}
	return operation(Sub, upTo, l.below(low, parameters))
}

// A key of a calculator gives a distribution's probabilities, or their inverse.
type calculatorKey struct {
	law   *law
	gives answer
	usage string // its first spelling, with its arguments
}

type answer uint8

const (
	area answer = iota
	quantile
	point
)

var calculator = byWord(map[calculatorKey]string{
	{normal, area, "normalcdf(a, b, μ, σ)"}:   "normalcdf normcdf",
	{normal, quantile, "invNorm(p, μ, σ)"}:    "invnorm norminv",
	{student, area, "tcdf(a, b, df)"}:         "tcdf",
	{student, quantile, "invT(p, df)"}:        "invt",
	{chiSquared, area, "chi2cdf(a, b, df)"}:   "chi2cdf chisqcdf χ2cdf x2cdf",
	{chiSquared, quantile, "invChi2(p, df)"}:  "invchi2 invchisq invχ2",
	{binomial, area, "binomcdf(n, p, k)"}:     "binomcdf",
	{binomial, point, "binompdf(n, p, k)"}:    "binompdf",
	{poisson, area, "poissoncdf(lambda, k)"}:  "poissoncdf",
	{poisson, point, "poissonpdf(lambda, k)"}: "poissonpdf",
})

// markDistribution marks the word before the bracket at tokens[open], if it is a calculator's or is Φ.
func (p *parser) markDistribution(i, open int, word string) {
	if k, ok := calculator[strings.ToLower(word)]; ok {
		p.markAs(i, open, func(from int) *Node { return p.calculated(from, k) })
		return
	}
	head := strings.NewReplacer("Phi", "Φ", "Ф", "Φ").Replace(word)
	if head != "Φ" && head != "Φ0" {
		return
	}
	p.markAs(i, open, func(from int) *Node {
		z := p.enclosed()
		if head == "Φ" && !p.either(laplace, from, false) {
			return p.call(Phi, from, z)
		}
		// Russian tables give the area from the middle.
		text, latex := callSpelling("Φ_0", []*Node{z})
		return p.shorthand(Shorthand, from, text, latex, operation(Sub, callOf(Phi, z), constant(0.5)))
	})
}

// markInversePhi finds Φ^-1(p).
func (p *parser) markInversePhi(i int) {
	end := p.letterEnd(i)
	if k := keyOf(p.tokens, i, end); len(k) != 1 || k[0] != 'Φ' && k[0] != 'Ф' || p.isKnown(i, end) {
		return
	}
	for _, power := range []string{"^-1(", "^{-1}(", "^(-1)("} {
		if p.spells(end, power) {
			p.markAs(i, end+len(power)-1, func(from int) *Node { return p.call(InvNorm, from, p.enclosed()) })
			return
		}
	}
}

// calculated reads the arguments of a calculator's key.
func (p *parser) calculated(from int, k calculatorKey) *Node {
	holds := severalEntries
	if k.law == normal && k.gives == quantile {
		holds = anyEntries
	}
	args := p.table(holds, ',', ';', table{}).entries
	word, _, _ := strings.Cut(k.usage, "(")
	text, latex := callSpelling(word, args)
	if k.law == normal && len(args) <= 2 {
		args = append(slices.Clip(args), constant(0), constant(1))
	}
	values := len(args) - k.law.parameters
	var meaning *Node
	switch l := k.law; {
	case values != 1 && (values != 2 || k.gives != area || l.exactly != nil):
		p.fail(from, p.at, usage(k.usage))
	case k.gives == point:
		meaning = l.exactly(args[l.parameters], args[:l.parameters])
	case l.exactly != nil:
		meaning = l.below(args[l.parameters], args[:l.parameters])
	case k.gives == quantile:
		meaning = l.quantile(args[0], args[1:])
	case values == 1:
		meaning = l.below(args[0], args[1:])
	default:
		meaning = l.between(unlessEndless(args[0]), unlessEndless(args[1]), args[2:])
	}
	return p.shorthand(Shorthand, from, text, latex, meaning)
}

// unlessEndless returns a bound, or nil for one that is none: ∞, or the 1E99 that a calculator takes for it.
func unlessEndless(bound *Node) *Node {
	size := bound
	if size.Op == Neg {
		size = size.Args[0]
	}
	if size.Op == Infinity || size.Number.Value >= 1e50 || size.isPowerOfTen() && size.Args[1].Number.Value >= 50 {
		return nil
	}
	return bound
}

// markCritical finds z_{0.025}, t_{0.025, 9} and χ²_{0.05, 20}.
func (p *parser) markCritical(i int) {
	if !isLetter(p.tokens[i].r) || !p.startsName(i) {
		return
	}
	if p.markInversePhi(i); p.tokens[i].r == shorthandSign {
		return
	}
	script := wordEnd(p.tokens, i)
	letter := string(keyOf(p.tokens, i, script))
	l := map[string]*law{"z": normal, "Z": normal, "t": student, "χ": chiSquared}[letter]
	if l == nil || p.tokens[script].r != '_' || p.namedPast(i, script) {
		return
	}
	open := script + 1
	end := groupEnd(p.tokens, open)
	isBare := closerOf(p.tokens[open].r) == 0
	for isBare && (p.tokens[end].tightDigit() || p.tokens[end].tight('.')) {
		end++
	}
	isLevel := func(t token) bool { return t.r == '.' || t.r == ',' || t.r == '/' || t.r == '%' }
	if !slices.ContainsFunc(p.tokens[open:end], isLevel) || !p.readsAsNames(open, end) {
		return
	}
	if isBare {
		p.brace(open, end)
		end += 2
	}
	if l == chiSquared && p.tokens[end].r == '^' {
		p.drop(end, groupEnd(p.tokens, end+1))
	}
	p.markAs(i, open, func(from int) *Node { return p.critical(from, l) })
}

// The areas that the subscript of a critical value is, in one book or another.
const (
	upperTail = iota
	lowerTail
	bothTails
	middle
)

// critical reads the subscript of a critical value: an area, and any degrees of freedom before or after it.
func (p *parser) critical(from int, l *law) *Node {
	args := p.table(anyEntries, ',', ';', table{}).entries
	var texts, latexes []string
	for _, arg := range args {
		texts, latexes = append(texts, arg.Text()), append(latexes, arg.LaTeX())
	}
	v := p.vocabulary.statistics.tabled(l)
	level, parameters := args[0], v.parameters
	switch {
	case len(args) == 2 && l != normal && isFreedom(args[0]):
		level, parameters = args[1], args[:1]
	case len(args) == 2 && l != normal:
		parameters = args[1:]
	case len(args) > 1 || parameters == nil || level.Op == Number && level.Number.Value >= 1:
		p.fail(from, p.at, usage("z_{0.025}, t_{0.025, 9}, χ^2_{0.05, 20}"))
	}
	conventions, usual := middle+1, upperTail
	if l == chiSquared {
		conventions = bothTails
	} else if level.Number.Value > 0.5 {
		usual = lowerTail
	}
	switch p.choose(tail, from, conventions, usual) {
	case upperTail:
		level = complement(level)
	case bothTails:
		level = complement(operation(Div, level, constant(2)))
	case middle:
		level = operation(Div, operation(Add, constant(1), level), constant(2))
	}
	head := map[*law][2]string{normal: {"z", "z"}, student: {"t", "t"}, chiSquared: {"χ^2", `\chi^2`}}[l]
	return p.shorthand(Shorthand, from, head[0]+"_{"+strings.Join(texts, ", ")+"}", head[1]+"_{"+strings.Join(latexes, ", ")+"}", l.quantile(level, parameters))
}

// isFreedom reports whether an entry of a subscript is the degrees of freedom: 9, n - 1 or df.
func isFreedom(n *Node) bool {
	return n.Op == Number && n.Number.Value >= 1 || n.Op == Sub && !n.Args[0].is(1) || slices.Contains([]string{"df", "nu", "ν", "k"}, symbolText(n))
}

// markHabits reads df as one name and no differential, and x̄ as one subscript, and passes over the star of the critical t* and z*.
func (p *parser) markHabits(i int) {
	switch r := p.tokens[i].r; {
	case r == 'd' && p.vocabulary.paper != nil && p.startsName(i) && p.isWord(i, "df"):
		p.declare(i, i+len("df"))
	case r == '_' && isAccent(p.tokens[i+1].r) && isLetter(p.tokens[i+2].r): // σ_x̄
		p.brace(i+1, i+3)
	case r != 't' && r != 'z' || p.namedPast(i, i+1):
	case p.spells(i+1, "^*") && !p.tokens[i+1].is(spaced):
		p.drop(i+1, i+3)
	case p.spells(i+1, "^{*}"):
		p.drop(i+1, i+5)
	case p.tokens[i+1].tight('*') && isRelation(p.tokens[i+2].r):
		p.drop(i+1, i+2)
	}
}

// seesInterval reports whether tokens[i] opens what in statistics is a confidence interval: (49.7, 55.1).
func (p *parser) seesInterval(i int) bool {
	return p.vocabulary.statistics != nil && closerOf(p.tokens[i].r) != 0 && p.holdsSeparator(i)
}
