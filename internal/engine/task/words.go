package task

import (
	"regexp"
	"strings"
)

// word returns a pattern for any of some phrases, whatever their capitals and spacing. Its first
// group is the phrase, which is no part of a longer word or of a LaTeX command.
func word(before, phrases string) *regexp.Regexp {
	phrases = strings.ReplaceAll(phrases, " ", `\s+`)
	return regexp.MustCompile(`(?i)` + before + `(` + phrases + `)(?:$|[^\pL_])`)
}

func opening(phrases string) *regexp.Regexp { return word(`^[\s:,]*`, phrases) }

func anywhere(phrases string) *regexp.Regexp { return word(`(?:^|[^\pL\\_])`, phrases) }

// These verbs leave it to their object to say what is to be done.
const (
	compute   = `(?:find|evaluate|calculate|compute|work out) `
	computeRu = `(?:най(?:ди|дите|ти)|вычисли(?:те|ть)?) `
)

var verbs = [...]*regexp.Regexp{
	Solve:    opening(`solve|реши(?:те|ть)?|най(?:ди|дите|ти) (?:корни|корень|решения|решение)`),
	Simplify: opening(`simplify|упрости(?:те|ть)?|сократи(?:те|ть)?`),
	Expand:   opening(`expand(?: and simplify)?|multiply out|раскр(?:ой|ойте|ыть)`),
	Factor:   opening(`factor(?:i[sz]e)?|разложи(?:те|ть)?`),
	Evaluate: opening(`evaluate|calculate|compute|work out|find the value|write|express|convert|запи(?:ши|шите|сать)|предста(?:вь|вьте|вить)|вычисли(?:те|ть)?|най(?:ди|дите|ти) (?:значение|предел)`),
	Show:     opening(`show|prove|verify|(?:до|по)ка(?:жи|жите|зать)`),

	Differentiate: opening(`differentiate|` + compute + `the derivative|(?:про)?дифференцир(?:уй|уйте|овать)|` + computeRu + `производную`),
	Integrate: opening(`integrate|` + compute + `(?:(?:the|an) antiderivative|(?:the )?(?:(?:in)?definite )?integral of)|(?:про)?интегрир(?:уй|уйте|овать)|` +
		computeRu + `(?:(?:не)?определ[её]нный )?(?:интеграл(?: от)?|первообразную)`),
	Reduce: opening(`(?:row[- ]?)?reduce|rref|приве(?:ди|дите|сти)`),
}

var (
	// operatorName is filler too, unless it is the operator itself: limit(f, x, 0).
	operatorName = regexp.MustCompile(`(?i)^[\s:,]*(limit|integral|sum|determinant)[\s:]+[^\s(_]`)

	// filler is what a textbook says between the verb and the subject.
	filler = opening(`the|this|that|of|following|simultaneous(?:ly)?|fully|completely|equations?|inequalit(?:y|ies)|` +
		`system|expression|identity|fraction|polynomial|brackets|function|(?:augmented )?matrix|implicitly|(?:in)?definite|` +
		`(?:complex )?number|(?:комплексное )?число|функци[юи]|матрицу|интеграл|предел|сумму|(?:не)?определ[её]нный|` + echelon + `|` +
		`уравнени[еяй]|неравенств[оа]?|систем[уы]|выражени[ея]|тождество|дробь|многочлен|скобки|на множители|что`)
)

// A clauseKind is what a clause tells about a task.
type clauseKind uint8

const (
	forClause clauseKind = iota // the unknowns, or else a condition: for x > 0
	whereClause
	onClause // the interval of the one unknown
	digitsClause
	decimalsClause
	overClause
	polarClause
	fromClause // the bounds of an integral
	formClause // it only spells out what the verb means
)

const echelon = `to (?:an |reduced )?(?:row )?echelon form|к (?:привед[её]нному |улучшенному )?ступенчатому виду`

const precisely = `(?:(?:correct )?to|(?:с точностью )?до) -?\d+ `

// keywords open the clauses. Those of a precision are the whole clause.
var keywords = [...]*regexp.Regexp{
	forClause:   anywhere(`for|with respect to|w\.?r\.?t\.?|относительно|для|по`),
	whereClause: anywhere(`where|if|given(?: that)?|при(?: условии)?|где|если`),
	onClause:    anywhere(`on(?: the interval)?|in the interval|на (?:отрезке|промежутке|интервале)`),
	digitsClause: anywhere(precisely +
		`(?:(?:significant )?(?:digits?|figures?)|s\.?f\.?|(?:значащ(?:их|ей) )?цифры?)`),
	decimalsClause: anywhere(precisely +
		`(?:decimal (?:places?|digits?)|decimals?|places?|d\.?p\.?|(?:десятичн(?:ых|ого) )?знак(?:а|ов)(?: после запятой)?)`),
	overClause:  anywhere(`over|над`),
	polarClause: anywhere(`(?:in|into|to) (?:polar|trigonometric|exponential|modulus[- ]argument) form|в (?:тригонометрической|показательной) форме`),
	fromClause:  anywhere(`from|от`),
	formClause:  anywhere(echelon + `|implicitly`),
}

var (
	number     = regexp.MustCompile(`-?\d+`)
	separator  = regexp.MustCompile(`\s*(?:[,;]|\sand\s|\sи\s)\s*`)
	reals      = regexp.MustCompile(`^(?:R|ℝ|\\mathbb\s*\{?R\}?)$`)
	complexes  = regexp.MustCompile(`^(?:[CСℂ]|\\mathbb\s*\{?C\}?|the complex numbers|полем комплексных чисел)$`)
	anyEchelon = anywhere(`to (?:an )?(?:row )?echelon form|к ступенчатому виду`)
	upTo       = anywhere(`to|до`)
	// named is the "y =" or "f(x) =" before a function.
	named = regexp.MustCompile(`^(([a-zA-Z])\s*(?:(?:\\left)?\(\s*(\pL+)\s*(?:\\right)?\))?\s*=)[^=]*$`)
	// wholeRow is a line that could be one equation of a system.
	wholeRow      = regexp.MustCompile(`^\s*[^\s=<>≤≥≠].*[=<>≤≥≠].*[\pL\pN)|}]\s*$`)
	wordOrCommand = regexp.MustCompile(`\\(?:begin|end)(?:\{\w*\*?\})+|\\\pL*|\pL{2,}`)
	joining       = anywhere(`and|or|и|или`)
	usualNames    = regexp.MustCompile(`^(?:[xyz]|x_\d+)$`)
)
