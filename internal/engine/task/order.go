package task

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// An order is the words of a task that say what to do.
type order struct {
	verb  Verb
	words piece
	// rest is what follows them: the subject and the clauses.
	rest piece
	// letters are the unknowns or the variable, if the words name them: "make x the subject", "find dy/dt".
	letters piece
	// outcome is the words that tell what a vague verb means: "as a single fraction".
	outcome string
	// operation is set if the words only name one, such as "divide", and leave the verb to the operands.
	operation bool
	form      Form // that the words ask for
	complex   bool // they ask for a complex number
	twice     bool // the second derivative is asked for
	vague     bool // it is a bare "find", which fits only what has a value
}

const (
	aLetter     = `(?:\pL(?:_\w+)?|\\[a-z]+|theta|alpha)`
	anOperation = `(?:add|subtract|divide)`
	endOfWord   = `(?:\s*[:.,]| |$)`
	anObject    = `(?:the |each |these )?(?:following )?`
)

// spaced is a pattern that opens a piece, whatever its capitals and spacing.
func spaced(pattern string) *lazyregexp.Regexp {
	return lazyregexp.New(`(?i)^[\s:,]*` + strings.ReplaceAll(pattern, " ", `\s+`))
}

// paraphrases say a verb in other words. A group is the letters that they name.
var paraphrases = []struct {
	pattern *lazyregexp.Regexp
	order
}{
	{spaced(`(?:(?:rearrange|transpose)(?: \pL{2,})*? to )?make (` + aLetter + `) the subject(?: of| in)?`), order{verb: Solve}},
	{spaced(`(?:rearrange|transpose|change the subject|make the (?:\pL+ )+subject)`), order{verb: Solve}},
	{spaced(`(?:express|find|write) (` + aLetter + `) in terms of ` + aLetter + `(?:(?:,| and) ` + aLetter + `)*(?: if| when| given(?: that)?| from)?`), order{verb: Solve}},
	{spaced(`вырази(?:те|ть)?(?: переменную)? (` + aLetter + `)(?: через \pL(?:(?:,| и) \pL)*)?(?: из|\s*[:.]|\s*,\s*если|\s*$)`), order{verb: Solve}},
	{spaced(`(?:find|work out|най(?:ди|дите|ти))(?: (?:the|all)(?: set of| range of)? values? of| (?:все )?значени[ея])? (` + aLetter + `(?:(?:,| and| и) ` + aLetter + `)*)` +
		`(?:,? (?:if|when|given(?: that)?|such that|for which|in|если|из|при которых)(?:[\s:]|$)|\s*[:.]|\s*$)`), order{verb: Solve}},
	{spaced(`(?:factor(?:i[sz]e)? and (?:hence )?solve|find (?:all )?(?:the )?(?:real )?(?:roots|solutions)(?: to)?)`), order{verb: Solve}},
	{spaced(compute + `(?:the second derivatives?|d(?:\^2|²)y/d(\pL)(?:\^2|²)|\pL(?:''|″)(?:\((\pL)\))?)` + forFunction), order{verb: Differentiate, twice: true}},
	{spaced(`(?:multiply|find (?:the|each) products?|выполни(?:те|ть)? умножение)(?: out)?` + endOfWord), order{verb: Expand, operation: true}},
	{spaced(`(?:` + anOperation + `(?:(?:,| or| and) ` + anOperation + `)*|find (?:the|each) (?:sum or difference|difference|quotient)s?|perform the (?:indicated )?operations?|` +
		`выполни(?:те|ть)? (?:действи[ея]|сложение|вычитание|деление))` + endOfWord), order{verb: Simplify, operation: true}},
	{spaced(`(?:complete the square|выдели(?:те|ть)? (?:полный )?квадрат(?: двучлена)?)(?: for| in| on| в)?` + endOfWord), order{verb: Simplify, form: CompletedSquare}},
	{spaced(`(?:find the (?:partial fraction )?decomposition(?: of the partial fractions?| into partial fractions)?|разложи(?:те|ть)? на простейшие(?: дроби)?)` + endOfWord), order{verb: Simplify, form: PartialFractions}},
	{spaced(`factor(?: out)? the (?:greatest common factor|GCF)(?: from| of)?` + endOfWord), order{verb: Factor}},
	{spaced(`what (?:number )?is` + endOfWord), order{verb: Evaluate, vague: true}},
	{spaced(`find the prime (?:factori[sz]ations?|factors)` + endOfWord), order{verb: Factor}},
	{spaced(computeRu + `(?:вторую производную|производную второго порядка)`), order{verb: Differentiate, twice: true}},
	{spaced(`(?:find|най(?:ди|дите|ти)) (?:d\pL/d(\pL)|\\[dt]?frac\{d\pL\}\{d(\pL)\}|\pL['′’](?:\((\pL)\))?)` + forFunction), order{verb: Differentiate}},
}

const forFunction = `(?:,? (?:if|when|given(?: that)?|where|если|для)(?: |$)|\s*[:.]| |$)`

// as opens the name of a form.
const as = `(?:as|to|into|in) (?:an? )?`

// outcomes tell what a vague verb, such as "write", asks for.
var outcomes = []struct {
	phrase *lazyregexp.Regexp
	order
}{
	{anywhere(as + `(?:sum of )?partial fractions|в виде суммы простейших дробей|на простейшие(?: дроби)?`), order{verb: Simplify, form: PartialFractions}},
	{anywhere(as + `(?:vertex|completed[- ]square) form|in the form a?\s*\(x\s*[-+−]\s*\pL\)(?:\^2|²)\s*[-+]\s*\pL|с выделенным полным квадратом`), order{verb: Simplify, form: CompletedSquare}},
	{anywhere(as + `(?:(?:simplified |reduced |improper |common )?fractions?(?: in (?:its |their )?(?:lowest terms|simplest form))?)|в (?:виде )?(?:обыкновенн|неправильн)(?:ой|ую) дроб[иь]`), order{verb: Evaluate, form: Fraction}},
	{anywhere(as + `decimal(?:s| form| notation| number)?|в (?:виде )?десятичн(?:ой|ую) дроб[иь]`), order{verb: Evaluate, form: Decimal}},
	{anywhere(as + `mixed numbers?|в виде смешанного числа|в смешанное число`), order{verb: Evaluate, form: Mixed}},
	{anywhere(as + `per(?: )?cent(?:age)?s?|в процент(?:ах|ы)`), order{verb: Evaluate, form: Percent}},
	{anywhere(as + `(?:scientific notation|standard index form)|в стандартном виде`), order{verb: Evaluate, form: Scientific}},
	{anywhere(`(?:(?:from |in )?rad(?:ians?)? )?(?:to|into|in) degree(?:s| measure)|в градус(?:ах|ы)`), order{verb: Evaluate, form: Degrees}},
	{anywhere(`(?:from degrees |in degrees )(?:to|into) radians|(?:to|into|in) radian(?:s| measure)|в радиан(?:ах|ы)`), order{verb: Evaluate, form: Radians}},
	{anywhere(as + `(?:(?:simplified )?complex number|rectangular form)|in the form [ax]\s*\+\s*(?:[by]i|i[by])|в алгебраической форме`), order{verb: Evaluate, complex: true}},
	{anywhere(`as (?:a single|one) (?:fraction|logarithm|log|power)|(?:in|to) (?:its |their )?(?:simplest (?:radical |surd )?form|lowest terms)|to a single logarithm|` +
		`(?:with|using)(?: only)? positive (?:exponents|indices)|в виде (?:дроби|степени)|подобные(?: слагаемые| члены)?`), order{verb: Simplify}},
	{anywhere(`as (?:a )?products? of (?:its |their )?(?:primes|(?:prime |linear )?factors)`), order{verb: Factor}},
	{anywhere(`as a sum(?: or (?:a )?difference)?(?: of logarithms| of logs| of two functions)?|в виде суммы|в сумму`), order{verb: Simplify, form: SumOfWaves}},
	{anywhere(`as a product|в виде произведения|в произведение`), order{verb: Simplify, form: ProductOfWaves}},
	{anywhere(`and (?:then )?(?:find its value|evaluate(?: it)?)|и (?:найди|вычисли)те его значение`), order{verb: Evaluate}},
	{anywhere(`without brackets|в виде многочлена|в многочлен(?: стандартного вида)?`), order{verb: Expand}},
}

var (
	vagueVerb = opening(`(?:re)?write|express|convert|change|decompose|resolve|split|reduce|переведи(?:те)?|вырази(?:те|ть)?|запи(?:ши|шите|сать)|предста(?:вь|вьте|вить)|приве(?:ди|дите|сти)|преобраз(?:уй|уйте|овать)`)
	// forNamed is the "for y =" of "find dy/dx for y = x²", or the same before an implicit equation.
	forNamed = spaced(`for ([^=:,]+=)`)
	// subjectFirst is "If 2x = 6, find x", and "Rearrange v = u + at to make t the subject".
	subjectFirst = lazyregexp.New(`(?i)^\s*(?:if|given(?:\s+that)?|let|rearrange|transpose|дано|дана)[\s:]+(.*=.*?)(?:[,.;]\s*|\s+to\s+)((?:find|make|express|най[дт]|вырази).*)$`)
)

// readOrder returns the order that a line gives.
func readOrder(line piece) (order, error) {
	if at := subjectFirst.FindStringSubmatchIndex(line.text()); at != nil {
		if o, err := readOrder(line.part(at[4], at[5])); err == nil && o.rest.trimmed().text() == "" {
			o.rest = line.part(at[2], at[3]).afterFiller()
			return o, nil
		}
	}
	o, ok := paraphrase(line)
	if !ok {
		o, ok = plainOrder(line)
	}
	if !ok {
		return o, noVerb(line)
	}
	o.rest = o.rest.afterFiller()
	if at := forNamed.FindStringSubmatchIndex(o.rest.text()); at != nil && o.verb == Differentiate {
		o.rest.from += at[2]
	}
	if words, ok := o.rest.find(operatorName); ok {
		o.rest.from = words.to
	}
	return o, nil
}

func paraphrase(line piece) (order, bool) {
	for _, p := range paraphrases {
		at := p.pattern.FindStringSubmatchIndex(line.text())
		if at == nil {
			continue
		}
		o := p.order
		o.words, o.rest = line.part(at[0], at[1]), piece{line.line, line.from + at[1], line.to}
		for group := range slices.Chunk(at[2:], 2) {
			if group[0] >= 0 {
				o.letters = line.part(group[0], group[1])
			}
		}
		return o, true
	}
	return order{}, false
}

func plainOrder(line piece) (order, bool) {
	after := func(words piece) piece { return piece{line.line, words.to, line.to} }
	if words, ok := line.find(balanceVerb); ok {
		o := order{verb: Balance, words: words, rest: after(words)}
		for _, medium := range media {
			if phrase, ok := line.find(medium.words); ok {
				o.outcome = phrase.text()
			}
		}
		return o, true
	}
	for _, outcome := range outcomes {
		phrase, ok := line.find(outcome.phrase)
		if !ok {
			continue
		}
		for _, pattern := range []*lazyregexp.Regexp{vagueVerb, verbs[outcome.verb], verbs[Evaluate], verbs[Simplify], verbs[Factor]} {
			if words, ok := line.find(pattern); ok && words.to <= phrase.from {
				bare := phrase.blanked()
				rest := piece{bare, words.to, len(bare) - (len(line.line) - line.to)}
				o := outcome.order
				o.words, o.rest, o.outcome = words, rest, phrase.text()
				return o, true
			}
		}
	}
	for verb, pattern := range slices.Backward(verbs[:]) { // "вычислите производную" is no mere "вычислите"
		if words, ok := line.find(pattern); ok {
			return order{verb: Verb(verb), words: words, rest: after(words)}, true
		}
	}
	words, ok := line.find(findVerb)
	return order{verb: Evaluate, words: words, rest: after(words), vague: true}, ok
}

// verbFor returns the verb of an order that names an operation: numbers are worked out, and fractions are not expanded.
func (o order) verbFor(subject *term.Term) Verb {
	switch {
	case !o.operation:
		return o.verb
	case subject.IsConstant():
		return Evaluate
	case subject.Contains(func(part *term.Term) bool { return part.Op == term.Div && !part.Args[1].IsConstant() }):
		return Simplify
	}
	return o.verb
}

func noVerb(line piece) error {
	first := line.trimmed()
	if space := strings.IndexFunc(first.text(), unicode.IsSpace); space >= 0 {
		first.to = first.from + space
	}
	return first.fault(message.New("task.no-verb"))
}

// part returns the bytes [from, to) of a piece.
func (p piece) part(from, to int) piece { return piece{p.line, p.from + from, p.from + to} }

func (p piece) afterFiller() piece {
	for words, ok := p.find(filler); ok; words, ok = p.find(filler) {
		p.from = words.to
	}
	return p
}
