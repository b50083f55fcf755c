package task

import (
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// word returns a pattern for any of some phrases, whatever their capitals and spacing. Its first
// group is the phrase, which is no part of a longer word or of a LaTeX command.
func word(before, phrases string) *lazyregexp.Regexp {
	phrases = strings.ReplaceAll(phrases, " ", `\s+`)
	return lazyregexp.New(before + `((?i)` + phrases + `)(?:$|[^\pL_])`)
}

func opening(phrases string) *lazyregexp.Regexp { return word(`^[\s:,]*`, phrases) }

func anywhere(phrases string) *lazyregexp.Regexp { return word(`(?:^|[^\pL\\_])`, phrases) }

// These verbs leave it to their object to say what is to be done.
const (
	compute   = `(?:find|evaluate|calculate|compute|work out) `
	computeRu = `(?:най(?:ди|дите|ти)|вычисли(?:те|ть)?) `
)

var verbs = [...]*lazyregexp.Regexp{
	Solve: opening(`solve|реши(?:те|ть)?|най(?:ди|дите|ти) (?:корни|корень|решения|решение)`),
	Simplify: opening(`simplify|condense|cancel(?: down)?|(?:collect|combine) (?:the )?like terms|rationali[sz]e|` +
		`упрости(?:те|ть)?|сократи(?:те|ть)?|(?:избавь|освободи)тесь от иррациональности`),
	Expand:   opening(`expand|remove the (?:brackets|parentheses)|раскр(?:ой|ойте|ыть)(?: скобки)?`),
	Factor:   opening(`factor(?:i[sz]e)?|разложи(?:те|ть)?(?: на множители)?|вынес(?:и|ите|ти) (?:за скобки )?общий множитель(?: за скобки)?`),
	Evaluate: opening(`evaluate|calculate|compute|work out|find the (?:exact )?values?|find the limit of|write|express|convert|round|approximate|округли(?:те|ть)?|запи(?:ши|шите|сать)|предста(?:вь|вьте|вить)|вычисли(?:те|ть)?|най(?:ди|дите|ти) (?:значени[ея]|пределы?)`),
	Show:     opening(`show|prove|verify|(?:до|по)ка(?:жи|жите|зать)`),

	Differentiate: opening(`differentiate|` + compute + anObject + `(?:first )?derivatives?|(?:про)?дифференцир(?:уй|уйте|овать)|` + computeRu + `производн(?:ую|ые)`),
	Integrate: opening(`integrate|` + compute + `(?:(?:the|an) antiderivatives?|` + anObject + `(?:(?:in)?definite )?integral(?:s| of))|(?:про)?интегрир(?:уй|уйте|овать)|` +
		computeRu + `(?:(?:не)?определ[её]нны[йе] )?(?:интегралы?(?: от)?|первообразн(?:ую|ые))`),
	Reduce: opening(`(?:row[- ]?)?reduce|rref|приве(?:ди|дите|сти)`),
}

var (
	// operatorName is filler too, unless it is the operator itself: limit(f, x, 0).
	operatorName = lazyregexp.New(`(?i)^[\s:,]*(limit|integral|sum|determinant)[\s:]+[^\s(_]`)

	// filler is what a textbook says between the verb and the subject.
	filler = opening(`the given|the|this|that|of|following|simultaneous(?:ly)?|fully|completely|equations?|inequalit(?:y|ies)|` +
		`identity|brackets|(?:augmented )?matrix|implicitly|(?:in)?definite|` +
		`(?:complex )?number|(?:комплексное )?число|функци[юи]|матрицу|интеграл|предел|сумму|(?:не)?определ[её]нный|` + echelon + `|` +
		`(?:for |in )?(?:each|these|the following)|below|chemical|reactions?|pairs?|(?:exact )?values?|as indicated|and simplify|and collect like terms|out|matrices|parentheses|` +
		`(?:system|expression|fraction|polynomial|trinomial|function|number|surd|radical|denominator|quadratic|formula|decimal|percent|angle|product|mixed number|improper fraction|logarithm)s?|formulae|identities|limits|integrals|sums|` +
		`(?:linear|cubic|rational|exponential|logarithmic|trigonometric|trig|algebraic|absolute value|(?:one|two|multi)-step)|` +
		`кажд(?:ое|ую|ый|ой|ого)|(?:следующ|данн|линейн|квадратн|биквадратн|неполн|(?:дробно-|ир)?рациональн|показательн|логарифмическ|тригонометрическ)[а-яё]{2,3}|` +
		`функций|выражений|дроби|многочлены|тр[её]хчлен|тождества|пределы|формулы|в знаменателе|на простые множители|и упростите|и приведите подобные(?: слагаемые| члены)?|` +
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
	asClause   // where a limit is taken
	fromClause // the bounds of an integral
	formClause // it only spells out what the verb means
)

const tendsTo = `(?:→|->|\\to\b|approaches|(?:tends|goes)\s+to)`

const echelon = `to (?:an |reduced )?(?:row )?echelon form|к (?:привед[её]нному |улучшенному )?ступенчатому виду`

const precisely = `(?:(?:correct |rounded )?to|(?:с точностью )?до) (?:-?\d+\s*|(?:one|two|three|four) )`

// numberWords spell out a precision, each at its own index.
var numberWords = []*lazyregexp.Regexp{
	anywhere(`whole number|integer|целых`), anywhere(`one|tenth|десятых`), anywhere(`two|hundredth|сотых`), anywhere(`three|thousandth|тысячных`), anywhere(`four`),
}

// keywords open the clauses. Those of a precision are the whole clause.
var keywords = [...]*lazyregexp.Regexp{
	forClause:   anywhere(`for|with respect to|w\.?r\.?t\.?|относительно|для|по`),
	whereClause: anywhere(`where|when|if|given(?: that)?|при(?: условии)?|где|если`),
	onClause:    anywhere(`on(?: the interval)?|in the interval|на (?:отрезке|промежутке|интервале)`),
	digitsClause: anywhere(precisely +
		`(?:(?:significant )?(?:digits?|figures?)|s\.?f\.?|(?:значащ(?:их|ей) )?цифры?)`),
	decimalsClause: anywhere(precisely +
		`(?:decimal (?:places?|digits?)|decimals?|places?|d\.?p\.?|(?:десятичн(?:ых|ого) )?знак(?:а|ов)(?: после запятой)?)|` +
		`(?:correct |rounded )?to the nearest (?:whole number|integer|tenth|hundredth|thousandth)|(?:с точностью )?до (?:целых|десятых|сотых|тысячных)`),
	overClause:  anywhere(`over|над`),
	polarClause: anywhere(`(?:in|into|to) (?:polar|trigonometric|exponential|modulus[- ]argument) form|в (?:тригонометрической|показательной) форме`),
	asClause:    lazyregexp.New(`(?:^|\PL)(as)\s+\pL\s*` + tendsTo),
	fromClause:  anywhere(`from|от`),
	formClause:  anywhere(echelon + `|implicitly`),
}

var (
	// dividedByMonomial is the divisor of 48b⁸ ÷ 6b², which books mean whole.
	dividedByMonomial = lazyregexp.New(`(÷\s*|\\div\s*)(\d+(?:[a-z](?:\^(?:\d+|\{\d+\})|[²³⁴⁵⁶⁷⁸⁹]|\b))+)`)
	number            = lazyregexp.New(`-?\d+`)
	separator         = lazyregexp.New(`\s*(?:[,;]|\sand\s|\sи\s)\s*`)
	reals             = lazyregexp.New(`^(?:R|ℝ|\\mathbb\s*\{?R\}?)$`)
	complexes         = lazyregexp.New(`^(?:[CСℂ]|\\mathbb\s*\{?C\}?|the complex numbers|полем комплексных чисел)$`)
	anyEchelon        = anywhere(`to (?:an )?(?:row )?echelon form|к ступенчатому виду`)
	approach          = lazyregexp.New(`^(\pL)\s*` + tendsTo + `\s*(.+)`)
	upTo              = anywhere(`to|до`)
	// named is the "y =" or "f(x) =" before a function.
	named = lazyregexp.New(`^(([a-zA-Z])\s*(?:(?:\\left)?\(\s*(\pL+)\s*(?:\\right)?\))?\s*=)[^=]*$`)
	// wholeRow is a line that could be one equation of a system.
	wholeRow      = lazyregexp.New(`^\s*[^\s=<>≤≥≠].*[=<>≤≥≠].*[\pL\pN)|}]\s*$`)
	wordOrCommand = lazyregexp.New(`\\(?:begin|end)(?:\{\w*\*?\})+|\\\pL*|\pL{2,}`)
	joining       = anywhere(`and|or|и|или`)
	usualNames    = lazyregexp.New(`^(?:[xyz]|x_\d+)$`)
)
